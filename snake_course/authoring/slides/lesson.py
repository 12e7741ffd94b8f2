"""Which slides a lesson has, and what the teacher reads under each."""

from itertools import groupby, pairwise
from pathlib import Path

from snake_course.authoring.handouts.guide import Activity, LessonGuide
from snake_course.authoring.handouts.outline import Outline, Part, groundwork, text_of
from snake_course.authoring.handouts.veiling import veiled
from snake_course.authoring.slides.deck import Deck
from snake_course.authoring.slides.master import COVER
from snake_course.authoring.slides.text import (
    CAPTION,
    QUESTION,
    Block,
    change,
    code,
    prose,
)
from snake_course.content.exercises import Exercise, lesson_exercises
from snake_course.content.steps import Step, lesson_heading
from snake_course.content.turns import Turn, find_turn
from snake_course.messages import _
from snake_course.notebook.listings import step_listings
from snake_course.notebook.your_turn import scaffold


def write_deck(lesson: int, outline: Outline, guide: LessonGuide, path: Path) -> None:
    """The slides, in the order in which the lesson is taught."""
    deck, steps = Deck(lesson_heading(lesson)), list(outline.steps)
    films = [p for p in outline.steps[steps[-1]] if p.kind == "see" and p.pictures]
    course = prose(_("Learn to program a game: Snake"))
    deck.add(
        lesson_heading(lesson), course, films[0].pictures[0] if films else None, COVER
    )
    deck.note(guide.plan)
    # Translators: This heads a list of skills.
    deck.add(_("By the end of this lesson you can"), _blocks(outline.objectives))
    for step, parts in outline.steps.items():
        if guide.activity and guide.activity.before == step.name:
            _activity(deck, guide.activity)
        _step(deck, step, parts, guide)
        _exercises(deck, [e for e in lesson_exercises(lesson) if e.step == step.name])
    if guide.activity and guide.activity.before not in [step.name for step in steps]:
        _activity(deck, guide.activity)
    deck.add(_("Key points"), _blocks(outline.key_points))
    _quiz(deck, guide.quiz)
    deck.save(path)


def _step(deck: Deck, step: Step, parts: list[Part], guide: LessonGuide) -> None:
    """What gets no slide goes into the notes of the slide before it."""
    kinds = [part.kind for part in parts]
    problem = parts[: kinds.index("Predict")] if "Predict" in kinds else []
    name = f"{step.name} {step.title}"
    if "Predict" in kinds:
        _predict(deck, name, parts, problem, _from_guide(guide, step))
    needed = groundwork(parts)
    rest = [part for part in parts[len(problem) :] if part.kind != "Try it"]
    title = _("{step}: what you need")
    for is_needed, group in groupby(rest, needed.__contains__):
        run = list(group)
        if is_needed:
            _groundwork(deck, title.format(step=name), run)
            deck.note(*_things_to_try(parts, run))
            continue
        for part in run:
            if part.kind in ("diff", "your_turn"):
                _change(deck, name, step, text_of(parts, "Where it goes"))
                title = _("{step}: how it works")
            elif part.kind in ("see", "see_bug", "diagram") and part.pictures:
                words = text_of(parts, "You should see") if part.kind == "see" else ""
                deck.add(name, prose(words or part.pictures[0].alt), part.pictures[0])
            elif part.kind in ("text", "aside"):
                deck.note(part.text)
            elif part.kind == "example":
                shown = f"```\n{part.text}\n\n{part.printed}\n```"
                deck.note(_("An example to run in the notebook:"), shown)
                deck.note(*_things_to_try(parts, [part]))


def _from_guide(guide: LessonGuide, step: Step) -> str:
    demonstration = guide.demonstrations.get(step.name, "")
    if number := guide.periods.get(step.name):
        period = _("This is the first step of period {number}.").format(number=number)
        return f"{period}\n\n{demonstration}"
    return demonstration


def _things_to_try(parts: list[Part], examples: list[Part]) -> list[str]:
    """Each "Try it" is about the example that follows it."""
    pairs = pairwise(parts)
    return [
        one.text for one, then in pairs if one.kind == "Try it" and then in examples
    ]


def _predict(
    deck: Deck, name: str, parts: list[Part], problem: list[Part], advice: str
) -> None:
    """A question leans on the picture before it, or else on the last paragraph."""
    question, story = text_of(parts, "Predict"), text_of(problem, "text")
    if pictures := [picture for part in problem for picture in part.pictures]:
        deck.add(name, prose(question), pictures[-1])
    else:
        deck.add(name, prose(story)[-1:] + prose(question, style=QUESTION))
    deck.note(story, advice)
    answer = prose(question, "faint") + prose(text_of(parts, "Answer"))
    deck.add(_("{step}: the answer").format(step=name), answer)


def _groundwork(deck: Deck, title: str, parts: list[Part]) -> None:
    start = 0
    for end, part in enumerate(parts, 1):
        if part.pictures or end == len(parts):
            deck.add(title, _blocks(parts[start:end]))
            start = end
        for picture in part.pictures:
            deck.add(title, prose(_("The example draws this.")), picture)


def _blocks(parts: list[Part]) -> list[Block]:
    blocks = []
    for part in parts:
        if part.kind == "example":
            printed = code(part.printed, _("It prints:"))
            blocks.append(code(part.text, _("Example:")) + printed)
        else:
            blocks += prose(part.text)
    return blocks


def _change(deck: Deck, name: str, step: Step, where: str) -> None:
    if turn := find_turn(step.name):
        _turn(deck, name, step, turn)
        return
    listings = veiled(step, step_listings(step))
    title = _("{step}: the change").format(step=name)
    deck.add(title, prose(where) + [change(listing) for listing in listings])


def _turn(deck: Deck, name: str, step: Step, turn: Turn) -> None:
    """The hints and the answer are for the teacher's eyes."""
    start = [change(listing) for listing in veiled(step, scaffold(turn))]
    deck.add(_("{step}: your turn").format(step=name), prose(turn.task) + start)
    hint = _("Hint {number}: {hint}")
    deck.note(*(hint.format(number=n, hint=h) for n, h in enumerate(turn.hints, 1)))
    ours = "\n".join(listing.text() for listing in step_listings(step))
    deck.note(_("Our answer:"), f"```\n{ours}\n```", turn.why)


def _activity(deck: Deck, activity: Activity) -> None:
    deck.add(_("On paper"), prose(activity.task))
    if activity.answer:
        deck.add(_("On paper: the answer"), prose(activity.answer))


def _exercises(deck: Deck, exercises: list[Exercise]) -> None:
    for exercise in exercises:
        title = _("Exercise {name} {title}").format(
            name=exercise.name, title=exercise.title
        )
        where = _("Its *Start* button is at the end of the lesson's notebook.")
        deck.add(title, prose(exercise.task) + prose(where, style=CAPTION))
        deck.note(exercise.kind_title, *exercise.hints, exercise.explanation)


def _quiz(deck: Deck, quiz: list[list[str]]) -> None:
    if not quiz:
        return
    questions = [f"**{n}.** {question}" for n, (question, _a) in enumerate(quiz, 1)]
    deck.add(_("Exit quiz"), prose("\n\n".join(questions)))
    pairs = [
        sum(prose(question, "faint") + prose(answer), [])
        for question, (_question, answer) in zip(questions, quiz)
    ]
    deck.add(_("Exit quiz: the answers"), pairs)
