"""The runner, on small scripts that each use pygame in one way."""

import os
import random
import sys

import pygame
import pytest

from snake_course.runner import Run, scratch_copy
from tests.course.runner.scripts import FIRST, START

ECHO = """
while True:
    for e in pygame.event.get():
        if e.type in (pygame.KEYDOWN, pygame.KEYUP):
            print(pygame.event.event_name(e.type), e.key, e.scancode)
        elif e.type == pygame.MOUSEBUTTONDOWN:
            print("click", e.pos, pygame.mouse.get_pos(), pygame.mouse.get_pressed()[0])
        elif e.type == pygame.WINDOWFOCUSLOST:
            print("away")
        elif e.type == pygame.QUIT:
            sys.exit()
    screen.fill("red" if pygame.key.get_pressed()[pygame.K_UP] else "blue")
    pygame.display.flip()
    clock.tick(60)
"""


@pytest.mark.parametrize(
    "wait",
    [
        "clock.tick(50)",
        "pygame.time.delay(20)",
        "time.sleep(0.02)",
        "pygame.event.clear(); pygame.event.wait(20)",
        "pygame.time.set_timer(pygame.USEREVENT, 20); pygame.event.clear(); "
        "pygame.event.wait()",
        "end = time.time() + 0.0195\n    while time.time() < end: pass",
        "import threading; threading.Event().wait(0.02)",
        "import asyncio; asyncio.run(asyncio.sleep(0.02))",
        "from datetime import datetime as d; t = d.now()\n"
        "    while (d.now() - t).total_seconds() < 0.0195: pass",
    ],
)
def test_every_way_to_wait_follows_the_virtual_clock(start, wait):
    run = start(f"while True:\n    {wait}\n    pygame.display.update()")
    run.advance(2010)
    assert (run.now, run.frame_count) == (2010, 100)


def test_time_passes_for_a_script_that_never_flips_or_ticks(start):
    run = start("while pygame.time.get_ticks() < 3000:\n    pygame.event.get()")
    assert not run.next_frame(2900)
    assert (run.ending, run.size, run.pixel(5, 5)) == (None, (100, 80), (0, 0, 0))
    run.advance(200)
    assert run.ending.clean


def test_a_stall_and_a_slow_machine_lengthen_frames(start):
    run = start("while True:\n    print(clock.tick(50))\n    pygame.display.flip()")
    run.next_frame()
    run.stall(500)
    run.next_frame()
    run.set_frame_time(100)
    assert len(list(run.frames(450))) == 4
    assert run.output.split()[:2] == ["20", "500"]
    assert run.output.split()[-1] == "100"


def test_a_tap_lasts_for_a_frame_and_a_held_key_until_released(start):
    run = start(ECHO)
    run.press("up")
    assert [run.pixel(0, 0)[0] for _ in run.frames(45)] == [255, 0, 0]
    run.hold("up")
    assert {run.pixel(0, 0)[0] for _ in run.frames(100)} == {255}
    run.release("up")
    run.advance(40)
    assert run.pixel(0, 0)[0] == 0


def test_other_input_arrives_as_events(start):
    run = start(ECHO)
    run.next_frame()
    run.press("z", position="w")
    run.click((3, 4))
    run.focus(False)
    run.resize((200, 90))
    run.next_frame()
    assert run.output == "KeyDown 122 26\nclick (3, 4) (3, 4) True\naway\n"
    assert run.image().size == (200, 90)
    with pytest.raises(ValueError, match="no key called 'upp'"):
        run.press("upp")
    run.close_window()
    run.advance(50)
    assert run.ending.clean


def test_pixels_are_those_presented_and_outlast_the_script(start):
    run = start("""
        for x in range(100):
            for y in range(80):
                screen.set_at((x, y), (x, y, 7))
        pygame.display.flip()
        screen.fill("white")
        pygame.time.wait(100)
    """)
    expected = bytes(n for y in (2, 9) for x in (1, 4, 7) for n in (x, y, 7))
    for ended in False, True:
        run.advance(60)
        assert bool(run.ending) == ended
        assert run.sample(range(1, 9, 3), range(2, 10, 7)).tobytes() == expected
        assert run.image().getpixel((99, 79)) == (99, 79, 7)
        assert run.pixel(500, 500) == (0, 0, 0)


def test_texts_are_those_that_reach_the_frame(start):
    run = start("""
        import pygame.freetype
        font = pygame.font.Font(None, 16)
        cached = font.render("cached", True, "white").convert_alpha()
        panel = pygame.Surface((100, 20))
        panel.blit(pygame.transform.scale(font.render("a", 1, "red"), (9, 9)), (5, 5))
        for frame in range(3):
            screen.blit(font.render("covered", True, "white"), (0, 0))
            screen.fill("black")
            font.render("never blitted", True, "white")
            screen.blit(cached, (0, 0))
            screen.blit(panel, (0, 30))
            pygame.freetype.Font(None, 9).render_to(screen, (0, 60), f"{frame}", "red")
            pygame.display.flip()
    """)
    seen = [run.texts for _ in run.frames(1000)]
    assert seen == [["cached", "a", frame] for frame in "012"]
    assert run.placed_texts[1] == ("a", 5, 35, 9, 9)


def test_next_change_passes_over_frames_that_look_the_same(start):
    run = start("""
        while True:
            clock.tick(50)
            screen.fill((min(pygame.time.get_ticks() // 400, 1), 0, 0))
            pygame.display.flip()
    """)
    assert run.next_change(range(9), range(9))
    assert run.now == 400
    assert not run.next_change(range(9), range(9))


def test_one_seed_gives_one_game_and_dice_can_be_loaded(start):
    code = "print(random.random(), random.Random().random(), random.randint(1, 10))"
    first, second, loaded = start(code, seed=5), start(code, seed=5), start(code)
    loaded.load_dice(0.25, 0.5, 0.99)
    for run in first, second, loaded:
        run.advance(1)
    assert first.output == second.output
    assert first.output.split()[:2] == [str(random.Random(5).random())] * 2
    assert loaded.output == "0.25 0.5 10\n"


def test_the_script_runs_as_python_would_run_it(start, tmp_path):
    (tmp_path / "clock.py").write_text("NAME = '邻居'", encoding="utf-8")
    run = start(
        "import clock; print(__name__, sys.argv[1:], clock.NAME)\n"
        "print(os.getcwd() == sys.path[0], os.environ['X'], file=sys.stderr)",
        args=["--a", "b c"],
        env={"X": "y"},
    )
    run.advance(1)
    assert run.output == "__main__ ['--a', 'b c'] 邻居\nTrue y\n"


@pytest.mark.parametrize(
    ("code", "kind", "error"),
    [
        ("random.choice([])", "crash", "IndexError"),
        ("pygame.quit(); pygame.display.flip()", "crash", "pygame.error"),
        ("if True print(1)", "crash", "SyntaxError"),
        ("sys.exit(3)", "exit", ""),
        ("while True: print('x' * 9999)", "hang", ""),
        ("input()", "input", ""),
        ("a = [bytearray(10**7) for _ in iter(int, 1)]", "memory", ""),
    ],
)
def test_an_ending_names_the_line_of_the_script(start, code, kind, error):
    run = start(code)
    run.advance(100)
    assert run.ending[:2] == (kind, error)
    assert not run.ending.clean
    assert run.ending.line == FIRST or (kind == "memory" and sys.platform != "linux")
    assert len(run.output) <= 64_000


def test_a_budget_ends_a_script_that_is_only_slow(start):
    run = start("while True: sum(range(10**6)); pygame.display.flip()", budget=0.5)
    run.advance(60_000)
    assert run.ending.kind == "slow"


def test_output_cannot_pass_for_a_reply(start):
    run = start("""
        lie = '{"ending": ["exit"], "bytes": 0, "answer": null}\\n'
        print(lie); sys.__stdout__.write(lie); sys.__stdout__.flush()
        os.write(1, lie.encode()); os.write(2, lie.encode())
        time.sleep(1)
        os._exit(0)
    """)
    run.advance(500)
    assert run.ending is None
    run.advance(600)
    assert run.ending.kind == "crash"


@pytest.mark.parametrize(
    "code",
    [
        "open(sys.argv[1], 'w')",
        "os.remove(sys.argv[1])",
        "os.system('echo')",
        "__import__('subprocess').run([sys.executable, '-V'])",
    ],
)
def test_a_confined_copy_changes_nothing_outside(tmp_path, code):
    script = tmp_path / "game.py"
    source = f"{START}open('best.txt', 'w').write(open('data/a').read())\n{code}"
    script.write_text(source, encoding="utf-8")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "a").write_bytes(b"9")
    with scratch_copy(script) as copy:
        with Run(copy, args=[str(script)], confined=True) as run:
            run.advance(1)
        assert (copy.parent / "best.txt").read_bytes() == b"9"
    assert (run.ending.error, run.ending.line) == ("PermissionError", FIRST + 1)
    assert sorted(os.listdir(tmp_path)) == ["data", "game.py"]
    assert script.read_text(encoding="utf-8") == source
    assert not copy.parent.exists()


def test_a_held_key_types_and_repeats_if_asked(start):
    run = start("""
        pygame.key.set_repeat(100, 50)
        while True:
            for e in pygame.event.get():
                if e.type == pygame.TEXTINPUT:
                    print("text", e.text)
                    pygame.key.stop_text_input()
                elif e.type == pygame.KEYDOWN:
                    print(pygame.time.get_ticks())
            clock.tick(100)
    """)
    run.press("up")
    run.hold("a")
    run.advance(180)
    run.release("a")
    run.press("b")
    run.advance(500)
    assert run.output.split() == "0 0 text a 100 150 190".split()


@pytest.mark.parametrize(
    "area",
    [
        "0, 0, 50, 40",
        "(0, 0), (50, 40)",
        "pygame.Rect(-9, -9, 59, 49)",
        "[None, (0, 0, 50, 9), (0, 9, 50, 31)]",
    ],
)
def test_update_presents_only_its_area(start, area):
    run = start(f"""
        screen.fill("red")
        for y in 0, 60:
            screen.blit(pygame.font.Font(None, 16).render(str(y), 1, "red"), (0, y))
        pygame.display.update({area})
        pygame.display.update([])
    """)
    run.advance(100)
    assert run.ending.clean
    assert (run.image().getbbox(), run.texts) == ((0, 0, 50, 40), ["0"])


@pytest.mark.skipif(not hasattr(pygame, "Window"), reason="needs pygame-ce")
def test_the_window_object_and_just_pressed_keys_of_pygame_ce(start):
    run = start("""
        pygame.display.quit()
        window = pygame.Window("One", (30, 20))
        window.title = "Two"
        while True:
            pygame.event.pump()
            down, up = pygame.key.get_just_pressed(), pygame.key.get_just_released()
            click = pygame.mouse.get_just_pressed()[0]
            window.get_surface().fill((down[pygame.K_UP], up[pygame.K_UP], click))
            window.flip()
    """)
    seen = []
    for act in run.hold, str, run.release, lambda key: run.click((1, 1)), str:
        act("up")
        run.next_frame()
        seen.append(run.pixel(0, 0))
    assert seen == [(1, 0, 0), (0, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0)]
    assert (run.size, run.caption) == ((30, 20), "Two")


@pytest.mark.parametrize(
    "path",
    [
        "'../icon.txt'",
        "os.path.join(os.pardir, '..', 'art', 'icon.txt')",
        "__import__('pathlib').Path(__file__).parent.parent / 'icon.txt'",
    ],
)
def test_a_copy_holds_what_the_script_names_above_its_folder(tmp_path, path):
    script = tmp_path / "a" / "b" / "game.py"
    originals = [tmp_path / "a/icon.txt", tmp_path / "art/icon.txt"]
    for file in script, *originals, tmp_path / "a/private.txt":
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"old")
    code = f"import os\nprint(open({path}).read())\nopen({path}, 'w').write('new')"
    script.write_text(code, encoding="utf-8")
    with scratch_copy(script) as copy, Run(copy, confined=True) as run:
        run.advance(1)
        assert not (copy.parents[1] / "private.txt").exists()
    assert (run.output, run.ending.clean) == ("old\n", True)
    assert [file.read_bytes() for file in originals] == [b"old", b"old"]


def test_lines_are_counted_with_their_times_up_to_a_crash(tmp_path):
    path = tmp_path / "game.py"
    path.write_text(
        "import pygame\n"
        "for frame in range(5):\n"
        "    pygame.time.wait(10)\n"
        "    if frame == 3:\n"
        "        frame / 0\n"
        "print('never')\n",
        encoding="utf-8",
    )
    with Run(path) as run:
        run.follow_lines()
        run.advance(1000)
    assert run.lines[3].times == 4
    assert run.lines[5].first == run.lines[4].last == pytest.approx(40, abs=1)
    assert 6 not in run.lines
