"""Hands an edit from each step to the next, until the last or an obstacle."""

from dataclasses import dataclass, field, replace

from snake_course.authoring.carry.baseline import Baseline
from snake_course.authoring.carry.hunks import Hunk, Place, Program, hunks
from snake_course.authoring.carry.obstacles import Obstacle, mistakes, note, notes
from snake_course.authoring.carry.step_files import StepFile, step_files
from snake_course.content.steps import Step, all_steps, step_before
from snake_course.errors import CourseError
from snake_course.paths import command, course_root


@dataclass
class Journey:
    """What became of the edits."""

    edited: list[Step]  # by hand, since they were last carried
    changed: list[Step] = field(default_factory=list)
    passed_over: list[Step] = field(default_factory=list)
    stopped_at: Step | None = None
    obstacles: list[Obstacle] = field(default_factory=list)


def carry(first: Step) -> Journey:
    """Carry the edits of this step, and of those after it, through the later steps."""
    steps = all_steps()[all_steps().index(first) :]
    baseline = Baseline(course_root())
    before = _before(steps, baseline)
    journey = Journey([step for step in steps if _edit(before[step], step_files(step))])
    for number, step in enumerate(steps, 1):
        files = step_files(step)
        edit = _edit(before[step], files)
        journey.obstacles = list(notes(files))
        if edit and not journey.obstacles:
            journey.obstacles = list(mistakes({file.path: file.text for file in files}))
        if journey.obstacles:
            journey.stopped_at = step
            break
        if edit:
            next_two = steps[number : number + 2]
            for later in next_two:  # A step that is new to git has no other record.
                baseline.keep(before[later])
            _hand_on(edit, next_two, journey)
            baseline.keep(files)
    return journey


def _before(steps: list[Step], baseline: Baseline) -> dict[Step, list[StepFile]]:
    """Each step before its edit. A later step that is not known counts as unedited."""
    known = {
        step: baseline.before(step, steps[number : number + 2])
        for number, step in enumerate(steps, 1)
    }
    known[steps[0]] = known[steps[0]] or _before_a_new_step(steps[0], baseline)
    return {step: files or step_files(step) for step, files in known.items()}


def _before_a_new_step(step: Step, baseline: Baseline) -> list[StepFile]:
    """A new step is an edit of the step before it."""
    previous = step_before(step)
    if not previous or not baseline.before(previous, []):
        raise CourseError(
            f"There is no record of step {step.name} before your edit, as git does not "
            f"know it. Undo the edit, make a copy with `{command('new DIR')}`, and "
            "edit and carry there. Or install git, and work in a clone."
        )
    earlier = {file.path.name: file for file in step_files(previous)}
    if len(step.files) == len(earlier) == 1:
        earlier = {step.path.name: earlier[previous.path.name]}
    return [
        replace(earlier.get(file.path.name, file), path=file.path)
        for file in step_files(step)
    ]


def _edit(before: list[StepFile], after: list[StepFile]) -> list[Hunk]:
    return [
        hunk for old, new in zip(before, after) for hunk in hunks(old.code, new.code)
    ]


def _hand_on(edit: list[Hunk], next_two: list[Step], journey: Journey) -> None:
    """Put each hunk into the next step, or else leave it there as a note.

    If the step after that has the old lines back, as 4.6 does after the tiny board
    of 4.5, the hunk goes there and the next step keeps its own lines.
    """
    if not next_two:
        return
    step, *beyond = next_two
    program, left = _applied(edit, _program(step))
    for later in beyond if left else []:
        rewrites = [hunk for hunk in left if hunk.old.lines]
        later_program, still_left = _applied(rewrites, _program(later))
        if len(still_left) < len(rewrites):
            left = [hunk for hunk in left if hunk in still_left or hunk not in rewrites]
            journey.passed_over.append(step)
            _record_change(later, later_program, journey)
            _save(later, later_program)
    _record_change(step, program, journey)
    for hunk in left:
        place = hunk.likeliest_place(program)
        lines = [" " * place.deeper + line.rstrip() for line in note(hunk)]
        program = _spliced(program, place, lines)
    _save(step, program)


def _applied(edit: list[Hunk], program: Program) -> tuple[Program, list[Hunk]]:
    """The program with each hunk that finds a place, and the hunks that find none."""
    placed: dict[Place, Hunk] = {}
    left = []
    for hunk in edit:
        fitted = hunk.with_comment_of(program)
        place = fitted.place_in(program)
        if place and not any(map(place.overlaps, placed)):
            placed[place] = fitted
        elif not hunk.is_in(program):
            left.append(hunk)
    for place in sorted(placed, reverse=True):
        program = _spliced(program, place, placed[place].lines_for(place))
    return program, left


def _spliced(program: Program, place: Place, lines: list[str]) -> Program:
    old = program[place.path]
    return {**program, place.path: [*old[: place.start], *lines, *old[place.end :]]}


def _program(step: Step) -> Program:
    return {file.path: file.code for file in step_files(step)}


def _record_change(step: Step, program: Program, journey: Journey) -> None:
    if program != _program(step) and step not in journey.changed:
        journey.changed.append(step)


def _save(step: Step, program: Program) -> None:
    for file in step_files(step):
        if program[file.path] != file.code:
            file.save(program[file.path])
