"""Small programs print and raise the same on the runner as on the real library."""

import os
import subprocess
import sys
import wave

import pytest

from snake_course.runner.process import ENVIRONMENT

# Real time is rough, so what these print must not depend on a few milliseconds.
PROGRAMS = {
    "datetime": """
        import datetime, pickle
        began = datetime.datetime.now()
        time.sleep(0.1)
        print((datetime.datetime.now() - began).total_seconds() > 0.09)
        print(abs(datetime.datetime.today().timestamp() - time.time()) < 5)
        print(str(datetime.date.today()) == time.strftime("%Y-%m-%d"))
        print(isinstance(began, datetime.date), isinstance(began.date(), datetime.date))
        print(pickle.loads(pickle.dumps(datetime.datetime(2000, 1, 2))).__repr__())
    """,
    "asyncio": """
        import asyncio
        async def say(word, delay):
            await asyncio.sleep(delay)
            print(word, pygame.time.get_ticks() >= 990 * delay)
        async def main():
            await asyncio.gather(say("late", 0.3), say("soon", 0.05))
            await asyncio.to_thread(time.sleep, 0.05)
        asyncio.run(main())
    """,
    "threads": """
        import concurrent.futures, queue, threading
        words, lock = queue.Queue(), threading.RLock()
        timer = threading.Timer(0.3, words.put, ["rang"])
        timer.start()
        timer.join(0.01)
        print(timer.is_alive(), words.get(timeout=5), pygame.time.get_ticks() >= 290)
        def hold():
            with lock, lock:
                words.put("held")
                time.sleep(0.1)
                print("letting go")
        concurrent.futures.ThreadPoolExecutor().submit(hold)
        print(words.get())
        with lock:
            print("got it")
        threading.Timer(0.1, print, ["after the last line"]).start()
    """,
    "console": """
        sys.stdin.reconfigure(encoding="utf-8")
        sys.stdout.reconfigure(encoding="utf-8")
        print(sys.stdin.fileno(), sys.stdout.fileno(), sys.stdout.isatty())
    """,
    "atexit": """
        import atexit
        atexit.register(print, "goodbye")
        sys.stdout = __import__("io").TextIOWrapper(sys.stdout.buffer)
        1 / 0
    """,
    "timers end with quit": """
        pygame.time.set_timer(pygame.USEREVENT, 20)
        for _ in range(2):
            time.sleep(0.2)
            print(bool(pygame.event.get(pygame.USEREVENT)))
            pygame.quit()
            pygame.init()
    """,
    "a sound ends": """
        sound = pygame.mixer.Sound("tone.wav")
        channel = sound.play()
        channel.set_endevent(pygame.USEREVENT)
        print(pygame.mixer.get_busy(), channel.get_busy(), sound.get_num_channels())
        time.sleep(0.9)
        print(pygame.mixer.get_busy(), len(pygame.event.get(pygame.USEREVENT)))
        pygame.mixer.Channel(3).play(sound, loops=-1)
        pygame.mixer.find_channel().play(sound, maxtime=20)
        time.sleep(0.5)
        print(sound.get_num_channels())
    """,
    "music ends": """
        pygame.mixer.music.load("tone.wav")
        pygame.mixer.music.set_endevent(pygame.USEREVENT)
        pygame.mixer.music.play(3)
        while pygame.mixer.music.get_busy():
            pass
        print(500 < pygame.time.get_ticks() < 5000)
        time.sleep(0.1)
        print(len(pygame.event.get(pygame.USEREVENT)))
    """,
    "a sound with a wrong keyword": "pygame.mixer.Sound('tone.wav').play(zzz=1)",
    "many threads": """
        import threading
        for _ in range(100):
            threading.Timer(0.2, int).start()
    """,
    "a loop over the keys": "print(sum(pygame.key.get_pressed()))",
    "just pressed": "print(pygame.key.get_just_pressed()[pygame.K_UP])",
    "window object": """
        pygame.quit()
        window = pygame.Window("Snake", size=(30, 20))
        print(window.title, window.get_surface().get_size(), window.flip())
    """,
    "tick with a keyword": "clock.tick(framerate=60)",
    "tick with text": "clock.tick('60')",
    "Clock without brackets": "pygame.time.Clock.tick(60)",
    "Clock without brackets or rate": "pygame.time.Clock.tick()",
    "a misspelt tick": "clock.zzz(60)",
    "a wait of a fraction": "pygame.time.wait(0.5)",
    "a timer of a fraction": "pygame.time.set_timer(pygame.USEREVENT, 0.5)",
    "a timer after quit": "pygame.quit(); pygame.time.set_timer(pygame.USEREVENT, 5)",
    "a sleep of text": "time.sleep('1')",
    "flip with an area": "pygame.display.flip(screen)",
    "update with no area": "pygame.display.update(1, 2)",
    "update with None": "pygame.display.update(None)",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_runner_agrees_with_the_real_library(start, tmp_path, name):
    with wave.open(str(tmp_path / "tone.wav"), "wb") as tone:
        tone.setparams((1, 2, 8000, 0, "NONE", ""))
        tone.writeframes(bytes(4000))  # a quarter of a second
    run = start(PROGRAMS[name], confined=True)
    run.advance(10_000)
    real = subprocess.run(
        [sys.executable, run.script],
        cwd=tmp_path,
        env={**os.environ, **ENVIRONMENT},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert run.output == real.stdout
    assert run.ending.clean == (real.returncode == 0)
    if real.returncode:
        error, _, message = real.stderr.splitlines()[-1].partition(": ")
        assert run.ending.error == error
        # Python 3.10 leaves the class out of one message.
        ours = run.ending.message.removeprefix("Clock.")
        assert ours in message
        assert "runner" not in run.ending.traceback.replace(str(tmp_path), "")


@pytest.mark.parametrize(
    "code",
    [
        "os.system('cls')",
        "os.system('clear')",
        "os.system('title My Snake')",
        "__import__('subprocess').run(['clear']).returncode",
    ],
)
def test_clearing_the_console_is_harmless(start, code):
    run = start(f"print({code})", confined=True)
    run.advance(1)
    assert (run.output, run.ending.clean) == ("0\n", True)
