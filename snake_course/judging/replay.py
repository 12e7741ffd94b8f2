"""Play a faulty run again, key for key, and film its last seconds."""

from contextlib import suppress
from pathlib import Path

from snake_course.runner import scratch_copy
from snake_course.runner.recording import Camera, Film
from snake_course.runner.trial import BUDGET, Action, Trial
from snake_course.saving import write_whole

LONGEST = 2500  # ms of play that lead up to the fault
LEAD_IN = 500  # ms before the check began
STILL = 1500  # ms for which the last picture stays
FASTEST = 40  # ms between pictures


def save_replay(
    script: Path, play: Trial | None, target: Path, since: float = 0
) -> Path | None:
    """Write a GIF of how `play`, a run of the script, came to its present moment.

    Gives the GIF's path, or None if there is no film.
    """
    if not play or not play.frame_count:
        return None
    if play.ending and play.ending.kind not in ("exit", "crash"):
        return None  # it would only hang again
    with suppress(OSError):  # the verdict matters more than its film
        write_whole(target, _film(script, play, since).gif())
        return target
    return None


def _film(script: Path, play: Trial, since: float) -> Film:
    start = max(play.now - LONGEST, since - LEAD_IN)
    with scratch_copy(script) as copy:
        with Camera(copy, seed=play.seed, confined=True, budget=BUDGET) as camera:
            camera.rolling = False
            for action in play.history:
                _reach(camera, action, start)
                _repeat(camera, action)
            _reach(camera, Action(play.frame_count, play.now, "", ()), start)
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
    if action.verb == "press":
        camera.press(action.arguments[0], position=action.arguments[1])
    elif action.verb == "load_dice":
        camera.load_dice(*action.arguments[0])
    else:
        getattr(camera, action.verb)(*action.arguments)
