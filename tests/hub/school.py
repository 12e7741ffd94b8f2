"""Throwaway accounts, the hub that .ci/hub installs, and a learner with no page."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress

import psutil
import requests
import websocket

from snake_course.paths import originals

FOLDER = originals().parent
HOMES = FOLDER.parent / "homes"
PASSWORD = secrets.token_hex(16)
PATIENCE = 240  # seconds


def login_of(name):
    return f"snaketest{os.getpid()}-{name}"


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.2)
    return result


@contextmanager
def accounts(names):
    """Their homes are open to all, so that any privacy is the hub's own doing."""
    assert os.environ.get("CI"), "System users are made only in CI."
    HOMES.mkdir(exist_ok=True)
    made = []
    try:
        for name in names:
            login = login_of(name)
            subprocess.run(["useradd", "-m", "-d", HOMES / name, login], check=True)
            made.append(login)
            (HOMES / name).chmod(0o755)
            secret = f"{login}:{PASSWORD}"
            subprocess.run(
                ["chpasswd", "-c", "SHA512"], input=secret.encode(), check=True
            )
        yield
    finally:
        failed = [login for login in made if subprocess.call(["userdel", "-f", login])]
        assert not failed, "These accounts are left."


def enrol(names):
    logins = "\n".join(map(login_of, names))
    (FOLDER / "classes" / "7a.txt").write_text(logins, encoding="utf-8")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Hub:
    """The hub as it was laid out, but on free ports and under a prefix."""

    def __init__(self):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}/snake"
        self.config = FOLDER.parent / "test_config.py"
        self.config.write_text(
            (FOLDER / "jupyterhub_config.py").read_text("utf-8")
            + "hub, proxy = c.JupyterHub, c.ConfigurableHTTPProxy\n"
            + f"hub.bind_url = hub.bind_url.replace('8000', '{port}/snake/')\n"
            + f"hub.hub_port = {free_port()}\n"
            + f"proxy.api_url = 'http://127.0.0.1:{free_port()}'\n",
            encoding="utf-8",
        )
        self.log = FOLDER.parent / "hub.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        command = [sys.executable, "-I", "-m", "jupyterhub", "-f", self.config]
        with self.log.open("ab") as log:
            self.process = psutil.Popen(command, stdout=log, stderr=log, cwd="/")
        until(self._answers)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text("utf-8")
        with suppress(requests.ConnectionError):
            return requests.get(f"{self.url}/hub/health").ok

    def processes(self):
        return [self.process, *self.process.children(recursive=True)]

    def stop(self):
        started = self.processes()
        self.process.terminate()
        self.process.wait(PATIENCE)
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()


class Visitor:
    """Speaks to the hub as a browser does."""

    def __init__(self, hub, name):
        self.hub, self.login = hub, login_of(name)
        self.url = f"{hub.url}/user/{self.login}"
        self.web = requests.Session()

    def log_in(self, password=PASSWORD):
        page = f"{self.hub.url}/hub/login"
        check = self.web.get(page).cookies["_xsrf"]
        form = {"username": self.login, "password": password, "_xsrf": check}
        return self.web.post(page, form, allow_redirects=False).status_code

    def open_lab(self):
        self.web.get(f"{self.hub.url}/hub/spawn")
        until(lambda: "snakeCourse" in self.web.get(f"{self.url}/lab").text)
        path = self.url[self.url.index("/snake/") :] + "/"
        cookies = {c.name: c.value for c in self.web.cookies if c.path == path}
        self.web.headers["X-XSRFToken"] = cookies["_xsrf"]
        return cookies

    def open_kernel(self):
        cookies = self.open_lab()
        answer = self.web.post(f"{self.url}/api/kernels", json={"path": "my_work"})
        address = f"{self.url}/api/kernels/{answer.json()['id']}/channels"
        self.socket = websocket.create_connection(
            address.replace("http", "ws", 1),
            timeout=PATIENCE,
            cookie="; ".join(f"{name}={value}" for name, value in cookies.items()),
            skip_utf8_validation=True,
        )

    def send(self, kind, **content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "version": "5.3"}
        header |= {"session": self.login, "username": ""}
        message = {"header": header, "parent_header": {}, "metadata": {}}
        self.socket.send(json.dumps(message | {"content": content, "channel": "shell"}))
        return header["msg_id"]

    def run(self, code):
        """Run a cell, and give the contents of the messages that it causes."""
        cell = self.send("execute_request", code=code, silent=False)
        said = []
        while not said or said[-1].get("execution_state") != "idle":
            if isinstance(text := self.socket.recv(), str):  # Bytes hold a still.
                message = json.loads(text)
                if message["parent_header"].get("msg_id") == cell:
                    said += [message["content"]] * (message["channel"] == "iopub")
        return said
