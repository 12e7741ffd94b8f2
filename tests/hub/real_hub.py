"""A real hub, with real accounts and browsers. Only .ci/hub runs this file."""

import csv
import json
import pwd
import shlex
import shutil
import subprocess
import sys
from zipfile import ZipFile

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright
from school import (
    FOLDER,
    HOMES,
    PASSWORD,
    PATIENCE,
    Hub,
    Visitor,
    accounts,
    enrol,
    login_of,
    until,
)

from snake_course.authoring.lab import choose
from snake_course.content.steps import find_step

PROGRAMS = {
    "ann": find_step("1.1").code() + "# Ann wrote this.\n",
    "bob": "print(bob_wrote_this)\n",
}


def work_of(name):
    return HOMES / name / "snake" / "my_work"


def course(*arguments):
    command = [sys.executable, FOLDER / "course" / "course.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def hub():
    with accounts(["ann", "bob", "ANN", "blank", "absent", "marker"]):
        subprocess.run(["passwd", "-qd", login_of("blank")], check=True)
        enrol(["ann", "bob", "blank", "absent", "misspelt"])
        with Hub() as hub:
            yield hub


@pytest.fixture(scope="module")
def pages(hub):
    """Each learner has logged in, in a browser of their own, and typed a program."""
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        pages = {}
        for name in PROGRAMS:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium")
            )
            pages[name] = browser.new_page(viewport={"width": 1366, "height": 650})
            pages[name].set_default_timeout(1000 * PATIENCE)
            log_in(hub, pages[name], name)
        for name, page in pages.items():
            page.get_by_text("| Idle").wait_for()
            editor(page).click()
            page.keyboard.insert_text(PROGRAMS[name])
            page.get_by_role("tab", name="00_start").click()
            choose(page, "Run", "Run All Cells")
        yield pages


def log_in(hub, page, name):
    page.context.clear_cookies()
    page.goto(hub.url + "/")
    page.get_by_label("Username").fill(login_of(name))
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()


def editor(page):
    return page.locator(".jp-FileEditor .cm-content")


def click(thing):
    thing.evaluate("thing => thing.scrollIntoView({block: 'center'})")
    thing.click()


def steers(page, key, direction):
    if f"direction {direction}" in page.locator(".snake-variables").text_content():
        return True
    page.keyboard.press("Enter")  # It may have met the wall by now.
    page.keyboard.press(key)


@pytest.mark.parametrize(
    "name, password",
    [
        ("ann", ""),
        ("ann", "wrong"),
        ("ANN", PASSWORD),  # another account, which JupyterHub would take for ann
        ("blank", "anything"),  # listed, but it has no password
        ("marker", PASSWORD),  # not listed
        ("misspelt", PASSWORD),  # listed, but there is no such account
    ],
    ids=["no password", "wrong", "capitals", "blank", "unlisted", "no account"],
)
def test_it_lets_nobody_else_in(hub, name, password):
    assert Visitor(hub, name).log_in(password) == 403


def test_two_learners_play_and_check_at_once(hub, pages):
    for name, page in pages.items():
        assert page.url.startswith(f"{hub.url}/user/{login_of(name)}/lab")
        expect(page.locator(".snake-panel")).to_have_count(2)
        click(page.locator(".snake-play canvas"))
    for page in pages.values():
        expect(page.locator(".snake-variables")).to_contain_text("direction")
    until(lambda: steers(pages["ann"], "ArrowUp", "(0, -1)"))
    until(lambda: steers(pages["bob"], "ArrowDown", "(0, 1)"))

    for page in pages.values():
        click(page.get_by_role("button", name="Check snake.py"))
    expect(pages["ann"].locator(".panel-pass")).to_contain_text("passed")
    expect(pages["bob"].locator(".snake-panel").first).to_contain_text("NameError")
    for name, program in PROGRAMS.items():
        file = work_of(name) / "snake.py"
        assert (file.owner(), file.read_text("utf-8")) == (login_of(name), program)


def test_a_learner_has_the_course_to_read_and_nothing_of_anybody_else(hub, pages):
    ann = Visitor(hub, "ann")
    assert ann.log_in() == 302
    ann.open_kernel()
    for name in "my_work/snake.py", "docs/rules.md", "final/README.md":
        assert ann.web.get(f"{ann.url}/api/contents/{name}").json()["content"]
    assert ann.web.get(f"{Visitor(hub, 'bob').url}/lab").status_code == 403

    for code, error in [
        (f"open({str(work_of('bob') / 'snake.py')!r})", "PermissionError"),
        (f"open({str(FOLDER / 'state' / 'hub.sqlite')!r})", "PermissionError"),
        ("open('../final/main.py', 'a')", "PermissionError"),
        ("bytearray(2 << 30)", "MemoryError"),
    ]:
        assert [said["ename"] for said in ann.run(code) if "ename" in said] == [error]
    assert "passed" in str(ann.run("!cd .. && python course.py check --lesson 1.1"))


def test_it_listens_on_loopback_and_no_kernel_has_a_port_for_its_messages(hub, pages):
    for name in PROGRAMS:
        files = list(HOMES.glob(f"{name}/snake/.run/kernel-*.json"))
        assert {json.loads(file.read_bytes())["transport"] for file in files} == {"ipc"}
    listening = []
    for process in hub.processes():
        try:
            ports = process.net_connections("tcp")
            listening += [p.laddr.ip for p in ports if p.status == psutil.CONN_LISTEN]
        except psutil.NoSuchProcess:
            continue
    assert set(listening) == {"127.0.0.1"}


def test_each_finds_their_own_work_after_a_restart(hub, pages):
    for page in pages.values():
        page.goto("about:blank")
    hub.stop()
    hub.start()
    log_in(hub, pages["ann"], "ann")
    bob = Visitor(hub, "bob")  # A second page would cost CI much more.
    assert bob.log_in() == 302
    bob.open_lab()
    file = bob.web.get(f"{bob.url}/api/contents/my_work/snake.py").json()
    assert file["content"] == PROGRAMS["bob"]
    expect(editor(pages["ann"])).to_contain_text("Ann wrote this.")


def test_the_work_is_copied_without_following_links_and_marked_not_by_root(hub, pages):
    secret = FOLDER / "state" / "secret.py"
    secret.write_text("only_root = 1", encoding="utf-8")
    (work_of("bob") / "link.py").symlink_to(secret)
    (work_of("absent")).parent.mkdir()
    work_of("absent").symlink_to(work_of("ann"))
    for unfit in "root", login_of("ann"):
        assert "cannot mark" in course("hub", FOLDER, "--collect", unfit).stderr

    done = course("hub", FOLDER, "--collect", login_of("marker"))
    assert f"Nothing was copied for {login_of('absent')}" in done.stderr
    [copies] = FOLDER.glob("collected/*/7a")
    assert sorted(p.stem for p in copies.iterdir()) == list(map(login_of, PROGRAMS))
    assert ZipFile(copies / f"{login_of('bob')}.zip").read("link.py") == bytes(secret)
    ann = pwd.getpwnam(login_of("ann"))
    assert subprocess.call(["ls", copies], user=ann.pw_uid, group=ann.pw_gid) != 0

    refused = course("grade", copies, "--lesson", "1.1", "--out", FOLDER / "marks")
    assert "root must not" in refused.stderr
    printed = done.stdout.splitlines()[-1].replace(" N ", " 1.1 ")
    subprocess.run(shlex.split(printed), check=True, stdin=subprocess.DEVNULL)
    grades = copies.with_name("7a_marks") / "grades.csv"
    rows = csv.DictReader(grades.read_text("utf-8-sig").splitlines())
    assert grades.owner() == login_of("marker")
    assert {row["name"]: row["result"] for row in rows} == {
        login_of("ann"): "passed",
        login_of("bob"): "failed",
    }
