"""Lesson 1: the window, the loop and the clock."""

from contextlib import suppress
from typing import NamedTuple

from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.judging.check import check
from snake_course.judging.endings import explain
from snake_course.judging.verdicts import Fault
from snake_course.runner.trial import Ended, Trial
from snake_course.sight.board import GRID, WINDOW, Board

WATCH = 500  # ms
SLOWEST, FASTEST = 25, 130  # frames a second that pass for the lesson's 60


class Loop(NamedTuple):
    """What the loop did in half a second."""

    calls: dict[str, int]
    frames: list[bytes]


def running(examiner: LessonExaminer) -> Trial:
    """A new run, past its title screen if the game can be got to move."""
    if examiner.taught("2.1") and examiner.step != "4.5":
        with suppress(Fault):
            return examiner.woken_run()
    run = examiner.new_run()
    run.next_frame()
    return run


def watch_loop(examiner: LessonExaminer) -> Loop:
    run = running(examiner)
    before = run.calls
    frames = [Board(run).pixels.tobytes() for _ in run.frames(WATCH)]
    return Loop(
        {name: n - before.get(name, 0) for name, n in run.calls.items()}, frames
    )


def must_end(run: Trial, cause: str, advice: str) -> None:
    """After `cause`, the program should end cleanly, and soon."""
    run.may_end = True
    run.advance(3000)
    if not run.ending:
        raise Fault(f"The program goes on after {cause}. {advice}")
    if run.ending.kind != "exit":
        raise Ended(run.ending)


@check("window", "1.1", "A window of 540 x 600 pixels opens", vital=True)
def window(examiner: LessonExaminer) -> None:
    run = examiner.new_run()
    run.may_end = True
    run.advance(WATCH)
    if not run.size:
        run.advance(5000)
    if not run.size:
        raise Fault(
            "No window opens. Call pygame.display.set_mode((540, 600)). If that is in "
            "a function such as main(), call the function at the end of the file."
        )
    if run.size != WINDOW:
        raise Fault(
            f"The window is {run.size[0]} x {run.size[1]} pixels. The lessons use "
            "540 x 600: 18 cells of 30 pixels each way, under a band of 60."
        )
    if run.calls["set_mode"] > 3:
        raise Fault(
            "The window is opened again and again, so it flickers. Call "
            "pygame.display.set_mode() once, before the loop."
        )
    if run.ending and run.now < WATCH:
        raise Fault(
            "The window closes as soon as it opens. The program must wait or loop "
            "before it reaches pygame.quit() or its last line."
            if not run.frame_count
            else explain(run.ending)
        )


@check("events", "1.2", "The loop reads the window's events", vital=True)
def events(examiner: LessonExaminer) -> None:
    if not examiner.once(watch_loop).calls.get("events"):
        raise Fault(
            "The program never reads its events, so the window hangs and cannot be "
            "closed. Put `for event in pygame.event.get():` inside the loop."
        )


@check("closes", "1.3", "The close button ends the program cleanly")
def closes(examiner: LessonExaminer) -> None:
    run = running(examiner)
    if not examiner.taught("2.1"):
        run.advance(12_000)  # longer than the timed loop of step 1.2
    run.close_window()
    must_end(
        run,
        "its close button is clicked",
        "When event.type is pygame.QUIT, end the outer loop: `break` leaves only the "
        "`for`. Call pygame.event.get() only once in each frame.",
    )


@check("flip", "1.4", "The picture is shown, and does not flicker", vital=True)
def flip(examiner: LessonExaminer) -> None:
    frames = examiner.once(watch_loop).frames
    if not frames and not running(examiner).frame_count:
        raise Fault(
            "The window stays black, because no picture is ever shown. Call "
            "pygame.display.flip(), with its brackets, after drawing each frame."
        )
    blinks = sum(a == c != b for a, b, c in zip(frames, frames[1:], frames[2:]))
    if blinks > max(2, len(frames) // 4):
        running(examiner).advance(WATCH)
        raise Fault(
            "The picture flickers, because it is shown half drawn. Call "
            "pygame.display.flip() once in each frame, after all the drawing."
        )


@check("clock", "1.5", "A clock keeps the loop near 60 frames a second", vital=True)
def clock(examiner: LessonExaminer) -> None:
    loop = examiner.once(watch_loop)
    rate = len(loop.frames) * 1000 / WATCH
    if not loop.calls.get("wait"):
        raise Fault(
            "The loop never waits, so it runs as fast as the computer can. Make one "
            "Clock before the loop, and call clock.tick(60) in each frame."
        )
    if rate > FASTEST:
        raise Fault(
            f"The loop shows about {rate:.0f} frames a second, not 60. Call "
            "clock.tick(60) and pygame.display.flip() once each in every frame."
        )
    # A loop that sleeps until an event comes may draw seldom, yet answers at once.
    if max(rate, loop.calls["events"] * 1000 / WATCH) < SLOWEST:
        advice = (
            "The frame rate should not be the snake's speed, or keys are answered "
            "late. Tick at 60, add up the time, and step when a step is due (3.3)."
            if examiner.taught("3.3")
            else "Call clock.tick(60) once in each frame, and wait nowhere else."
        )
        raise Fault(f"The loop runs about {rate:.0f} times a second, not 60. {advice}")


@check("escape", "2.2", "Esc ends the program")
def escape(examiner: LessonExaminer) -> None:
    run = running(examiner)
    run.hold("escape")
    must_end(
        run,
        "Esc is pressed",
        "End the loop when event.type is pygame.KEYDOWN and event.key is "
        "pygame.K_ESCAPE.",
    )


def is_smeared(run: Trial) -> bool:
    """Whether a dot on an empty part of the field outlasts the next frames."""
    point, colour = (
        (GRID.box((1, 16))[0] + 15, GRID.box((1, 16))[1] + 15),
        (251, 3, 247),
    )
    run.smudge(point, colour)
    run.advance(200)
    return run.pixel(*point) == colour


SMEARS = (
    "The old pictures stay on the screen, so whatever moves leaves a smear. Begin "
    "each frame with screen.fill(), inside the loop."
)

CHECKS = [window, events, closes, flip, clock, escape]
