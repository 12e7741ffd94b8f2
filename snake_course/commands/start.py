"""`start 3b | 3.4`: a program to work on, in my_work/."""

import argparse
import sys
from pathlib import Path

from snake_course.commands.exercise_texts import show_prose, show_title
from snake_course.content.comments import translate_comments
from snake_course.content.exercises import Exercise, find_exercise
from snake_course.content.steps import Step, find_step
from snake_course.content.workspace import (
    OWN_GAME,
    exercise_files,
    exercise_path,
    hand_out,
    prepare_my_work,
)
from snake_course.messages import _
from snake_course.paths import command
from snake_course.setup.shell import typed


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=command("start"),
        description=_(
            "Copy an exercise or a step into my_work/. Nothing there is overwritten."
        ),
    )
    parser.add_argument("name", help=_("an exercise such as 3b, or a step such as 3.4"))
    name = parser.parse_args(argv).name
    if name[-1:].isalpha():
        _start_exercise(find_exercise(name))
    else:
        _start_step(find_step(name))
    return 0


def _start_exercise(exercise: Exercise) -> None:
    *others, program = exercise_files(exercise, exercise_path(exercise)).items()
    show_title(exercise)
    show_prose(exercise.task)
    prepare_my_work()
    for path, contents in others:
        _put(path, contents)
    _put_program(*program)
    print(
        _("For a hint:    {command}").format(command=command(f"hint {exercise.name}"))
    )
    if exercise.in_own_game:
        print()
        show_prose(exercise.in_own_game)
        there = command(f"check {OWN_GAME} --lesson {exercise.name}")
        print(_("To check it there: {command}").format(command=there))


def _start_step(step: Step) -> None:
    print(
        _("{name} {title}. {aim}").format(
            name=step.name, title=step.title, aim=step.aim
        )
    )
    print()
    program = prepare_my_work() / f"step_{step.lesson}_{step.number}.py"
    if len(step.files) > 1:
        program = program.with_suffix("") / step.path.name
        for path in sorted(set(step.files) - {step.path}):
            _put(program.with_name(path.name), _copy_of(path))
    _put_program(program, _copy_of(step.path))


def _copy_of(path: Path) -> bytes:
    return translate_comments(path.read_text("utf-8-sig", "replace")).encode("utf-8")


def _put_program(path: Path, code: bytes) -> None:
    if not _put(path, code):
        print(_("To begin afresh, rename that file and run this command again."))
    name = path.relative_to(prepare_my_work()).as_posix()
    # Plain `python` may be one that has no pygame.
    run = typed(_short(Path(sys.executable)), _short(path))
    print()
    # Translators: this command and the next two stand in one column.
    print(_("To run it:     {command}").format(command=run))
    print(_("To check it:   {command}").format(command=command(f"check {name}")))


def _short(path: Path) -> Path:
    """The path from the working folder, if it lies in a folder below that."""
    return path.relative_to(Path.cwd()) if Path.cwd() in path.parent.parents else path


def _put(path: Path, contents: bytes) -> bool:
    """Make a file. False if something has that name already."""
    if not hand_out(path, contents):
        print(_("Kept {path}, which is there already.").format(path=path))
        return False
    print(_("Made {path}").format(path=path))
    return True
