"""Threads take turns, and what cannot be simulated ends the run with its cause."""

import socket

import pygame
import pytest

from tests.course.runner.scripts import FIRST

ce = pytest.mark.skipif(not hasattr(pygame, "Window"), reason="needs pygame-ce")
LOOP = "\nwhile True: pygame.event.get(); pygame.display.flip(); clock.tick(50)"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("from tkinter import messagebox; messagebox.showinfo('a', 'b')", "dialog"),
        ("import turtle; turtle.forward(9)", "dialog"),
        ("import ctypes; ctypes.pythonapi.MessageBoxW(0, 'a', 'b', 0)", "dialog"),
        ("import webbrowser; webbrowser.open_new_tab(__file__)", "browser"),
        ("import multiprocessing; multiprocessing.Process().start()", "process"),
        ("pygame.display.set_mode((9, 9), flags=pygame.OPENGL)", "renderer"),
        ("from pygame._sdl2 import Renderer, Window; Renderer(None)", "renderer"),
        pytest.param("pygame.display.message_box('a')", "dialog", marks=ce),
        pytest.param("pygame.Window()", "windows", marks=ce),
    ],
)
def test_the_cause_and_the_line_are_named_and_cannot_be_caught(start, code, cause):
    if "tkinter" in code or "turtle" in code:
        pytest.importorskip("tkinter")
    run = start(f"try: {code}\nexcept BaseException: pass", env={"BROWSER": "true"})
    run.advance(100)
    assert run.ending[:2] == ("unsupported", cause)
    assert (run.ending.file, run.ending.line) == (str(run.script), FIRST)
    assert str(run.ending).endswith("cannot be simulated.")


def test_no_connection_is_made(start):
    with socket.create_server(("127.0.0.1", 0)) as server:
        run = start(f"import socket; socket.socket().connect({server.getsockname()})")
        run.advance(100)
        assert run.ending[:2] == ("unsupported", "network")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_an_import_alone_does_no_harm(start):
    run = start(f"import multiprocessing, socket, webbrowser, pygame._sdl2{LOOP}")
    run.advance(100)
    assert run.ending is None


@pytest.mark.parametrize(
    "job", ["time.sleep(60)", "input()", "time.sleep(0)", "pygame.mixer.get_busy()"]
)
def test_a_background_thread_does_no_harm(start, job):
    run = start(
        f"import threading\ndef work():\n    while True: {job}\n"
        f"threading.Thread(target=work, daemon=True).start(){LOOP}"
    )
    run.advance(990)
    assert (run.ending, run.frame_count) == (None, 50)


def test_a_game_on_other_threads_keeps_exact_time(start):
    run = start("""
        import threading
        steps = 0
        def move():
            global steps
            while True:
                time.sleep(0.125)
                steps += 1
        def draw():
            while True:
                clock.tick(10)
                screen.fill((steps, 0, 0))
                pygame.display.flip()
        for job in move, draw:
            threading.Thread(target=job).start()
    """)
    seen = [run.pixel(0, 0)[0] for _ in run.frames(1050)]
    assert seen == [0, 1, 2, 3, 4, 4, 5, 6, 7, 8]


@pytest.mark.slow
def test_a_thread_that_never_waits_is_not_called_a_hang(start):
    run = start(
        "import threading\ndef spin():\n    while True: pass\n"
        f"threading.Thread(target=spin).start(){LOOP}"
    )
    run.advance(100)
    assert run.ending[:2] == ("unsupported", "thread")
    assert run.ending.line == FIRST + 2
