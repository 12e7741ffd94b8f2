"""Real windows on a virtual screen, driven with real key presses and clicks."""

import ctypes
import ctypes.util
import os
import subprocess
import sys
import time

from PIL import ImageGrab

PATIENCE = 60  # seconds; only a failing test waits this long


def wait_for(condition, what):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.01)
    return result


class Desktop:
    """An Xvfb screen with no window manager, and the one program that runs on it."""

    def __init__(self):
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="ascii",
        )
        self.display = ":" + self._server.stdout.readline().strip()
        self.env = {**os.environ, "DISPLAY": self.display}
        del self.env["SDL_VIDEODRIVER"]
        self.env.pop("WAYLAND_DISPLAY", None)
        self.program = None
        self.window = None

    def start(self, *arguments):
        """Run Python with these arguments, wait for its window and give it the keys."""
        self.program = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            env=self.env,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        wait_for(self._focus_window, "a window")

    def _focus_window(self):
        assert self.program.poll() is None, self.program.stderr.read()
        found = self.xdotool("search", "--onlyvisible", "--pid", self.program.pid)
        self.window = found.split()[-1] if found else None
        if self.window:
            self.xdotool("windowfocus", self.window)
        return self.window and self.xdotool("getwindowfocus", "-f") == self.window

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.env, capture_output=True, encoding="utf-8"
        )
        return done.stdout.strip()

    def press(self, *keys):
        """Press keys by their X names, such as "Up", "Escape" or "w"."""
        self.xdotool("key", *keys)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)

    def picture(self):
        """What the window shows, read from the screen."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        box = (at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"])
        return ImageGrab.grab(box, xdisplay=self.display).convert("RGB")

    def click_close_button(self):
        """Send the message that a window manager sends; xdotool has no word for it."""
        x11 = ctypes.CDLL(ctypes.util.find_library("X11"))
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        window = int(self.window)
        event = (ctypes.c_long * 24)()  # an XClientMessageEvent, field by field
        event[0] = 33  # type: ClientMessage
        event[4] = window
        event[5] = x11.XInternAtom(display, b"WM_PROTOCOLS", 0)
        event[6] = 32  # format
        event[7] = x11.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
        x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)

    def ended_cleanly(self):
        """Wait for the program to end. Did it exit with 0 and no traceback?"""
        errors = self.program.communicate(timeout=PATIENCE)[1]
        return self.program.returncode == 0 and "Traceback" not in errors

    def close(self):
        if self.program:
            self.program.kill()
            self.program.communicate()
        self._server.terminate()
        self._server.communicate()
