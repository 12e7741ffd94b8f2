"""Play a faulty run again, key for key, to film its last seconds and look inside."""

from contextlib import suppress
from pathlib import Path

from snake_course.inside.moments import Diary, Moment
from snake_course.inside.page import inside_page
from snake_course.judging.examiner import Examiner
from snake_course.judging.report import Result
from snake_course.judging.words import key_name
from snake_course.runner import scratch_copy
from snake_course.runner.recording import Camera
from snake_course.runner.trial import BUDGET, INPUTS, Action, Trial
from snake_course.saving import write_whole

LONGEST = 2500  # ms of play that lead up to the fault
LEAD_IN = 500  # ms before the check began
LEAD_OUT = 700  # ms after the last key or step
STILL = 1500  # ms for which the last picture stays
FASTEST = 40  # ms between pictures of the film
CLOSEST = 8  # ms between moments of the page, on average
BURST = 20  # ms by which they may run ahead of that, so that a flicker is seen
HEAVIEST = 8_000_000  # bytes of pictures in the page, which skips frames to keep to it


def save_replay(
    examiner: Examiner, fault: Result, target: Path
) -> tuple[Path | None, Path | None]:
    """Write a GIF of how an examiner's run came to its fault, and a page of it.

    Gives their paths, or None for both if there is nothing to show.
    """
    run = examiner.run
    if not run or not run.frame_count:
        return None, None
    if run.ending and run.ending.kind not in ("exit", "crash"):
        return None, None  # it would only hang again
    end, crashed = run.now, run.ending and run.ending.kind == "crash"
    if examiner.snake and examiner.snake.steps and not crashed:
        # Leave out a wait for a dead snake.
        inputs = (action.time for action in run.history if action.verb in INPUTS)
        end = min(end, max([examiner.snake.moved_at, *inputs]) + LEAD_OUT)
    start = max(end - LONGEST, examiner.began - LEAD_IN)
    page = target.with_suffix(".html")
    # If the files cannot be written, the verdict still stands.
    with suppress(OSError), scratch_copy(examiner.script) as copy:
        with Camera(copy, seed=run.seed, confined=True, budget=BUDGET) as camera:
            moments = Replay(camera, start).follow(run, end)
            write_whole(target, camera.film().gif())
            write_whole(page, inside_page(camera, moments, fault.title, fault.message))
            return target, page
    return None, None


class Replay:
    """Does to a camera what was done to another run, and records it from `start` on."""

    def __init__(self, camera: Camera, start: float) -> None:
        camera.rolling = False
        self._camera, self._start = camera, start
        self._diary = Diary(camera)
        self._moments: list[Moment] = []
        self._shot_at = self._note_at = max(start, 0)  # No window is open at 0.

    def follow(self, run: Trial, end: float) -> list[Moment]:
        """Go as far as a time, and give the moments. The camera has the film."""
        camera = self._camera
        for action in run.history:
            if action.time <= end:
                self._reach(action.frame, action.time)
                self._repeat(action)
        self._reach(run.frame_count, end)
        if run.ending and end == run.now:
            camera.next_frame()  # It ended on its way to the next one.
        if self._diary.has_news():
            self._note()
        camera.linger(STILL)
        return self._moments

    def _reach(self, frame: int, time: float) -> None:
        """Stop in the very frame, and at the very time, at which an action came."""
        camera = self._camera
        if camera.now < (unseen := min(time, self._start) - 1):
            camera.advance(unseen - camera.now)
        while camera.frame_count < frame and camera.next_frame(time + 1 - camera.now):
            if camera.now >= self._note_at:
                self._note()
            self._shoot(FASTEST)
        if camera.now < time:
            camera.advance(time - camera.now)
        self._shoot(1)

    def _note(self) -> None:
        self._moments.append(moment := self._diary.note())
        weight = sum(len(band) for band in moment["bands"] if band)
        gap = max(CLOSEST, LONGEST * weight / HEAVIEST)
        self._note_at = max(self._note_at, self._camera.now - BURST) + gap

    def _shoot(self, least: float) -> None:
        now = self._camera.now
        if (passed := now - self._shot_at) >= least:
            self._camera.linger(min(passed, 250))
            self._shot_at = now

    def _repeat(self, action: Action) -> None:
        if action.verb in ("press", "hold"):
            key = action.arguments[0]
            self._camera.note(key_name(key))
            if action.time >= self._start:
                self._diary.keys.append(key.title())
        action.repeat(self._camera)
