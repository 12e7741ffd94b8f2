"""Lesson 1: the window, the loop and the clock."""

from typing import NamedTuple

from PIL.Image import Image

from snake_course.checks.playing.games import find_start
from snake_course.checks.playing.start import hunt_snake
from snake_course.judging.check import check
from snake_course.judging.endings import explain
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, must_not_have_broken
from snake_course.messages import N_, _
from snake_course.runner.trial import Trial
from snake_course.sight.pixels import colour_at

WINDOW = (540, 600)  # that of the lessons
WATCH = 500  # ms
SLOWEST, FASTEST = 25, 130  # frames a second that pass for the lesson's 60
SMUDGE = (251, 3, 247)  # a colour that nobody uses
SMEARS = N_(
    "The old pictures stay on the screen, so whatever moves leaves a smear. Each frame "
    "should show things only where they are now."
)


class Loop(NamedTuple):
    """What the loop did in half a second."""

    calls: dict[str, int]
    frames: list[bytes]  # a sample of the pixels of each


def running(examiner: Examiner) -> Trial:
    """A new run, past its title screen if the game can be got to move."""
    if not examiner.taught("2.1") or not examiner.once(hunt_snake).start:
        run = examiner.new_run()
        run.next_frame()
        return run
    run = find_start(examiner).bookmark.revisit(examiner).run
    run.may_end = False
    return run


def watch_loop(examiner: Examiner) -> Loop:
    """Watch the loop while nothing is done to it."""
    run = running(examiner)
    before, (width, height) = run.calls, run.size or WINDOW
    spots = range(7, width, 15), range(7, height, 15)
    frames = [run.sample(*spots).tobytes() for _time in run.frames(WATCH)]
    calls = {name: count - before.get(name, 0) for name, count in run.calls.items()}
    return Loop(calls, frames)


def must_end(run: Trial, complaint: str) -> None:
    """The program should now end cleanly, and soon."""
    run.may_end = True
    run.advance(3000)
    if not run.ending:
        raise Fault(complaint)
    must_not_have_broken(run)


def is_smeared(run: Trial) -> bool:
    """Whether dots on the lower part of the window outlast the next frames."""
    width, height = run.size or WINDOW
    points = [(width * n // 7 + 3, height * (n + 8) // 16 + 3) for n in range(1, 6)]
    for point in points:
        run.smudge(point, SMUDGE)
    run.advance(200)
    picture = run.image()
    return sum(colour_at(picture, point) == SMUDGE for point in points) > 2


@check("window", "1.1", N_("A window opens"), vital=True)
def window(examiner: Examiner) -> None:
    run = examiner.new_run()
    run.may_end = True
    run.set_frame_time(WATCH / 8)
    run.advance(WATCH)
    if not run.size:
        run.advance(5000)
    if not run.size:
        raise Fault(_("No window opens."))
    if run.calls["set_mode"] > 3:
        raise Fault(
            _(
                "The window is opened again and again, so it flickers. It should be "
                "opened once."
            )
        )
    if run.ending and run.now < WATCH:
        at_once = _("The window closes as soon as it opens. It should stay open.")
        raise Fault(explain(run.ending) if run.frame_count else at_once)
    (width, height), ours = run.size, examiner.constants
    if (width, height) != (ours.width, ours.height):
        note = _(
            "Your window is {width} x {height} pixels. "
            "The lessons use {our_width} x {our_height}."
        )
        examiner.notes.append(
            note.format(
                width=width, height=height, our_width=ours.width, our_height=ours.height
            )
        )


@check("events", "1.2", N_("The loop reads the window's events"), vital=True)
def events(examiner: Examiner) -> None:
    if not examiner.once(watch_loop).calls.get("events"):
        raise Fault(
            _(
                "The program never reads its events, so the window hangs and cannot be "
                "closed. It should read them in every frame."
            )
        )


@check("closes", "1.3", N_("The close button ends the program cleanly"))
def closes(examiner: Examiner) -> None:
    run = running(examiner)
    if not examiner.taught("2.1"):
        run.set_frame_time(250)
        run.advance(12_000)  # longer than the timed loop of step 1.2
    run.close_window()
    must_end(
        run, _("The program goes on after its close button is clicked. It should end.")
    )


@check("flip", "1.4", N_("The picture is shown, and does not flicker"), vital=True)
def flip(examiner: Examiner) -> None:
    frames = examiner.once(watch_loop).frames
    if _waits_for_events(examiner):
        raise Fault(
            _(
                "The picture changes only when an event comes, as when the mouse "
                "moves. It should be drawn in every frame, with or without an event."
            )
        )
    if not frames and not running(examiner).frame_count:
        raise Fault(_("The window stays black, because no picture is ever shown."))
    blinks = [(a, b) for a, b, c in zip(frames, frames[1:], frames[2:]) if a == c != b]
    if len(blinks) > max(2, len(frames) // 4) and _is_half_drawn(running(examiner)):
        raise Fault(
            _(
                "The picture flickers: it changes back and forth from one frame to the "
                "next. Each frame should show one whole picture."
            )
        )


def _is_half_drawn(run: Trial) -> bool:
    """Whether some frames lack what others have."""
    counts = {len(run.shapes) + len(run.texts) for _time in run.frames(WATCH)}
    return len(counts) > 1 or run.frame_count > 1.5 * run.calls.get("wait", 0)


def _waits_for_events(examiner: Examiner) -> bool:
    """Whether the picture is drawn, or moves on, only when the mouse does."""
    if examiner.taught("2.1") and examiner.once(hunt_snake).start:
        return False
    calls = examiner.once(watch_loop).calls
    is_unclocked = not examiner.taught("1.5") and not calls.get("wait")
    if calls.get("events", 0) > FASTEST and not is_unclocked:
        return False  # It sleeps until an event comes, on purpose.
    pictures = []
    for nudges in 0, 15, 30:
        run = running(examiner)
        run.may_end = True
        if examiner.taught("3.11"):
            run.press("right")  # The snake may wait for a key.
        run.advance(100)
        run.smudge((3, (run.size or WINDOW)[1] - 3), SMUDGE)
        frames = run.frame_count
        for frame in range(30):
            if frame < nudges:
                run.move_mouse((1, 1 + frame % 2))
            run.advance(17)
        pictures.append((run.image(), run.frame_count > frames))
    quiet, some, more = pictures
    if examiner.taught("2.1"):
        return some != more
    return _is_idle(*quiet) and not _is_idle(*more)


def _is_idle(picture: Image, has_flipped: bool) -> bool:
    return not has_flipped or colour_at(picture, (3, picture.height - 3)) == SMUDGE


@check("clock", "1.5", N_("A clock keeps the loop near 60 frames a second"), vital=True)
def clock(examiner: Examiner) -> None:
    loop = examiner.once(watch_loop)
    rate = len(loop.frames) * 1000 / WATCH
    if not loop.calls.get("wait"):
        raise Fault(
            _(
                "The loop never waits, so it runs as fast as the computer can. It "
                "should show about 60 frames a second."
            )
        )
    if rate > FASTEST:
        raise Fault(
            _("The loop shows about {rate:.0f} frames a second, not 60.").format(
                rate=rate
            )
        )
    # A loop that sleeps until an event comes may draw seldom, yet answers at once.
    if max(rate, loop.calls["events"] * 1000 / WATCH) >= SLOWEST:
        return
    if examiner.taught("3.3"):
        raise Fault(
            _(
                "The loop runs about {rate:.0f} times a second, not 60. It should run "
                "at 60 however slow the snake is, or keys are answered late."
            ).format(rate=rate)
        )
    raise Fault(
        _("The loop runs about {rate:.0f} times a second, not 60.").format(rate=rate)
    )


@check("escape", "2.2", N_("Esc ends the program"))
def escape(examiner: Examiner) -> None:
    run = running(examiner)
    run.hold("escape")
    must_end(run, _("The program goes on after Esc is pressed. It should end."))


CHECKS = [window, events, closes, flip, clock, escape]
