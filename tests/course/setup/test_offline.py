"""`offline` for other computers. test_environment.py installs from its folder."""

import sys
import zipfile

import pytest

from snake_course.commands import cli, hub, offline
from snake_course.paths import notebook_paths
from snake_course.setup import installer
from snake_course.setup.requirements import name_of, requirements
from tests.course.setup.copies import AWKWARD, NO_INDEX, course


def make_wheel(folder, name, tag="py3-none-any", requires=()):
    lines = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1"]
    lines += [f"Requires-Dist: {line}" for line in requires]
    with zipfile.ZipFile(folder / f"{name}-1-{tag}.whl", "w") as wheel:
        wheel.writestr(f"{name}-1.dist-info/METADATA", "\n".join(lines))
        wheel.writestr(f"{name}-1.dist-info/WHEEL", "Wheel-Version: 1.0")


@pytest.mark.slow
@pytest.mark.parametrize(
    "platform, python, expected",
    [("win_amd64", "3.14", "app for_windows"), ("macos", "3.10.4", "app for_old unix")],
)
def test_markers_are_decided_for_the_target(
    platform, python, expected, tmp_path, monkeypatch
):
    requires = [
        "for_windows; sys_platform == 'win32' and platform_machine == 'AMD64'",
        "unix; os_name != 'nt'",
        "for_old; python_version < '3.11'",
    ]
    make_wheel(tmp_path, "app", requires=requires)
    make_wheel(tmp_path, "for_windows", "cp314-cp314-win_amd64")
    make_wheel(tmp_path, "unix", "cp310-cp310-macosx_11_0_arm64")
    make_wheel(tmp_path, "for_old")
    for name, value in {**NO_INDEX, "PIP_FIND_LINKS": tmp_path.as_uri()}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(offline, "requirements", lambda needs: ["app"])
    target = ["--platform", platform, "--python", python]
    assert cli.main(["offline", str(tmp_path / "usb"), *target]) == 0
    got = [wheel.name.split("-")[0] for wheel in tmp_path.glob("usb/wheels/*")]
    assert sorted(got) == expected.split()


@pytest.mark.slow
def test_the_whole_checker_installs_and_runs_with_no_index(ready):
    lesson = ready / "lessons" / "01_window" / "main.py"
    done = course(ready, "check", lesson.relative_to(ready.parent), "--lesson", "1")
    assert "Installing rich" in done.stderr


@pytest.mark.slow
def test_the_stick_holds_the_pygame_for_its_python(stick):
    expected = "pygame" if sys.version_info < (3, 14) else "pygame_ce"
    assert [w.name.split("-")[0] for w in stick.glob("wheels/pygame*")] == [expected]


@pytest.mark.slow
def test_a_small_stick_has_the_lessons_as_pages_and_no_keys(tmp_path, monkeypatch):
    stick = tmp_path / AWKWARD
    monkeypatch.setattr(installer, "download_for", lambda *arguments: None)
    assert cli.main(["offline", str(stick), "--small"]) == 0
    contents = (stick / "pages/index.html").read_text(encoding="utf-8")
    for notebook in notebook_paths():
        page = f"notebooks/{notebook.stem}.html"
        assert page in contents and "<h1" in (stick / "pages" / page).read_text("utf-8")
    assert not list(stick.glob("pages/**/solution_*"))


def test_a_stick_and_a_hub_have_jupyterlabs_chinese_menus(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(offline, "lay_out", str)
    monkeypatch.setattr(installer, "download", lambda _, words: asked.extend(words))
    assert cli.main(["offline", str(tmp_path)]) == 0
    for lines in map(str, asked), requirements(hub.NEEDS.split()):
        assert "jupyterlab-language-pack-zh-cn" in map(name_of, lines)


@pytest.mark.parametrize("wrong", [["--platform", "amiga"], ["--python", "3.9"]])
def test_an_unknown_target_is_refused_before_anything_is_made(wrong, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["offline", str(tmp_path / "usb"), *wrong])
    assert wrong[1] in capsys.readouterr().err
    assert not (tmp_path / "usb").exists()
