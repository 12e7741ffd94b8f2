"""Play a faulty run again, key for key, and film its last seconds."""

from contextlib import suppress
from pathlib import Path

from snake_course.judging.examiner import Examiner
from snake_course.judging.report import Result
from snake_course.runner import scratch_copy
from snake_course.runner.recording import Camera, Film
from snake_course.runner.trial import BUDGET, INPUTS, Action, Trial
from snake_course.saving import write_whole

LONGEST = 2500  # ms of play that lead up to the fault
LEAD_IN = 500  # ms before the check began
LEAD_OUT = 700  # ms after the last key or step
STILL = 1500  # ms for which the last picture stays
FASTEST = 40  # ms between pictures


def save_replay(
    witness: Examiner, fault: Result, target: Path
) -> tuple[Path | None, Path | None]:
    """Write a GIF of how an examiner's last run came to its fault.

    Gives the GIF's path, or None if there is no film.
    """
    run = witness.run
    if not run or not run.frame_count:
        return None, None
    if run.ending and run.ending.kind not in ("exit", "crash"):
        return None, None  # it would only hang again
    end = run.now
    if witness.playing and witness.playing.steps:  # Leave out a wait for a dead snake.
        inputs = (action.time for action in run.history if action.verb in INPUTS)
        end = min(end, max([witness.playing.moved_at, *inputs]) + LEAD_OUT)
    start = max(end - LONGEST, witness.began - LEAD_IN)
    with suppress(OSError):  # the verdict matters more than its film
        write_whole(target, _film(witness.script, run, start, end).gif())
        return target, None
    return None, None


def _film(script: Path, run: Trial, start: float, end: float) -> Film:
    with scratch_copy(script) as copy:
        with Camera(copy, seed=run.seed, confined=True, budget=BUDGET) as camera:
            camera.rolling = False
            for action in run.history:
                if action.time <= end:
                    _reach(camera, action, start)
                    _repeat(camera, action)
            if end == run.now:
                _reach(camera, Action(run.frame_count, end, "", ()), start)
            else:
                camera.advance(max(0, start - camera.now))
                camera.rolling = True
                camera.advance(end - camera.now)
            camera.linger(STILL)
            return camera.film()


def _reach(camera: Camera, action: Action, filming_from: float) -> None:
    """Stop in the very frame, and at the very time, at which the action came."""
    shot_at = camera.now
    while camera.frame_count < action.frame and camera.next_frame(action.time + 1):
        if camera.now >= filming_from and camera.now - shot_at >= FASTEST:
            camera.linger(min(camera.now - shot_at, 250))
            shot_at = camera.now
    if camera.now < action.time:
        camera.advance(action.time - camera.now)
    if camera.now >= filming_from and camera.now > shot_at:
        camera.linger(min(camera.now - shot_at, 250))


def _repeat(camera: Camera, action: Action) -> None:
    if action.verb in ("press", "hold"):
        camera.note(action.arguments[0].title())
    action.repeat(camera)
