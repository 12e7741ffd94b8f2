"""What each exercise is checked on."""

from snake_course.checks.exercises import (
    coin,
    lesson1,
    lesson2,
    lesson3,
    lesson4,
    lesson5,
)
from snake_course.checks.lessons import lesson_plan
from snake_course.content.exercises import find_exercise
from snake_course.judging.check import Check, Plan, check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Unknown
from snake_course.messages import N_, _

LOOP = "window events flip clock"

# The ids of the lesson's checks that must still pass, then the exercise's own checks.
PLANS: dict[str, tuple[str, list[Check]]] = {
    "1a": ("closes band", [lesson1.corner, lesson1.yellow]),
    "1b": ("closes band block", []),
    "1c": ("closes band", [lesson1.still_snake]),
    "1d": ("closes", [lesson1.checkerboard]),
    "1e": ("closes", [lesson1.switch]),
    "2a": ("moves arrows wasd", [lesson2.ijkl]),
    "2b": ("moves arrows by-time", [lesson2.usual_speed]),
    "2c": ("moves arrows", [lesson2.bounces]),
    "2d": ("moves", [lesson2.glides]),
    "2e": ("moves arrows", [coin.coin_shows, coin.catches, coin.time_is_up]),
    "2f": ("moves arrows wasd", [lesson2.brake]),
    "3a": ("", [lesson3.slow, lesson3.long]),
    "3b": ("moves arrows no-reverse quick-turns keeps-turns", [lesson3.quick_back]),
    "3c": ("moves arrows walls", []),
    "3d": ("moves body arrows", [lesson3.wraps, lesson3.bites_across]),
    "3e": ("moves arrows bite", [lesson3.rocks_show, lesson3.rocks_kill]),
    "3f": ("moves body arrows", [lesson3.head_turns]),
    "3h": ("moves body", [lesson3.stripes]),
    "4a": ("moves arrows food", [lesson4.richer]),
    "4b": ("moves arrows food eats food-free", []),
    "4c": ("moves arrows food bite tail", []),
    "4d": ("moves arrows", [lesson4.poison, lesson4.poison_apart]),
    "4e": ("moves pause", [lesson4.button_shows, lesson4.button_pauses]),
    "4f": ("moves arrows food wins", []),
    "4g": ("moves arrows food eats", []),
    "5a": ("moves arrows food", [lesson5.always_bonus, lesson5.short_bonus]),
    "5b": ("moves arrows food restart best bonus-restart", []),
    "5c": ("moves arrows food", [lesson5.background, lesson5.music]),
    "5d": ("moves arrows food", [lesson5.best_lasts, lesson5.bad_file]),
    "5e": ("moves arrows food grows", [lesson5.light_bonus]),
    "5f": ("moves arrows food best", []),
}


@check("by-teacher", "", N_("It does what the task asks"))
def by_teacher(examiner: Examiner) -> None:
    """For an exercise that a teacher has added. Running is no evidence of a pass."""
    raise Unknown(
        _(
            "This exercise has no automatic check. Compare your program with the task, "
            "and show it to your teacher."
        )
    )


def own_checks(name: str) -> list[Check]:
    """The checks of what an exercise adds to its lesson."""
    return PLANS[name][1] if name in PLANS else [by_teacher]


def exercise_plan(name: str) -> Plan:
    """The checks for an exercise such as "3b"."""
    exercise = find_exercise(name)
    ids, own = PLANS.get(exercise.name, ("", [by_teacher]))
    wanted = f"{LOOP} {ids}".split() if exercise.name in PLANS else []
    kept = [one for one in lesson_plan(exercise.step).checks if one.id in wanted]
    title = _("Exercise {name} {title}").format(
        name=exercise.name, title=exercise.title
    )
    return Plan(title, exercise.step, [*kept, *own])
