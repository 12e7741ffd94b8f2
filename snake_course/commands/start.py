"""Copy an exercise or a step into my_work/. Nothing there is overwritten."""

import argparse
import sys
from pathlib import Path

from snake_course.commands.showing import show_prose, show_title
from snake_course.content.exercise_files import make_file
from snake_course.content.exercises import Exercise, find_exercise
from snake_course.content.steps import Step, find_step
from snake_course.content.workspace import hand_out, prepare_my_work
from snake_course.paths import command
from snake_course.setup.shell import typed


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=command("start"), description=__doc__)
    parser.add_argument("name", help="an exercise such as 3b, or a step such as 3.4")
    name = parser.parse_args(argv).name
    if name[-1:].isalpha():
        _start_exercise(find_exercise(name))
    else:
        _start_step(find_step(name))
    return 0


def _start_exercise(exercise: Exercise) -> None:
    starter = exercise.starter().encode("utf-8")
    show_title(exercise)
    show_prose(exercise.task)
    folder = prepare_my_work()
    for name in exercise.files:
        _put(folder / name, make_file(name))
    _put_program(folder / f"exercise_{exercise.name}.py", starter)
    print(f"For a hint:    {command(f'hint {exercise.name}')}")


def _start_step(step: Step) -> None:
    print(f"{step.name} {step.title}. {step.aim}\n")
    program = prepare_my_work() / f"step_{step.lesson}_{step.number}.py"
    if step.path.parent.parent.name == "steps":  # a folder of several files
        program = program.with_suffix("") / step.path.name
        for path in sorted(set(step.path.parent.glob("*.py")) - {step.path}):
            _put(program.with_name(path.name), path.read_bytes())
    _put_program(program, step.path.read_bytes())


def _put_program(path: Path, code: bytes) -> None:
    if not _put(path, code):
        print("To begin afresh, rename that file and run this command again.")
    name = path.relative_to(prepare_my_work()).as_posix()
    # Plain `python` may be one that has no pygame.
    print(f"\nTo run it:     {typed(_short(Path(sys.executable)), _short(path))}")
    print(f"To check it:   {command(f'check {name}')}")


def _short(path: Path) -> Path:
    """The path from the working folder, if it lies in a folder below that."""
    return path.relative_to(Path.cwd()) if Path.cwd() in path.parent.parents else path


def _put(path: Path, contents: bytes) -> bool:
    """Make a file. False if something has that name already."""
    if not hand_out(path, contents):
        print(f"Kept {path}, which is there already.")
        return False
    print(f"Made {path}")
    return True
