"""What each check is about, in the words that people use for those things."""

import re
from collections.abc import Iterable
from functools import lru_cache

from snake_course.diagnosis.code import words

# A word that ends in * stands for all that begin so.
SUBJECTS = {
    "window": "mode init quit main run* screen",
    "loop": "run* quit exit done going playing while escape",
    "picture": "flip display fill draw* paint* blit render show rect circle",
    "time": "clock tick* fps dt second* sec secs time* due speed delay interval "
    "elapsed acc* ms owed rate pace progress count* now passed wait",
    "place": "dx dy vx vy x y px py pos* vel* col row c r head* nose move* "
    "step advance front",
    "way": "dir* way facing heading dx dy vx vy vel* change",
    "keys": "key* k control* steer* up down left right event",
    "queue": "turn* queue* pending next last opposite* buffer* wait* moves reverse* "
    "want* before prev* back",
    "body": "snake* worm body tail seg* parts piece* cells length grow* head* nose "
    "xs ys",
    "edge": "cols rows columns width height w h board wall* inside bound* edge* grid "
    "min max clamp limit",
    "death": "over dead died alive lost ended crash* finished hit* collid* "
    "collis* bit*",
    "scale": "cell size tile side block hud bar band top panel header box sq",
    "food": "food* apple* fruit free empt* rand* choice eat* ate spot* spawn*",
    "score": "score* point* pts total",
    "best": "best high* record",
    "level": "level* lvl stage",
    "speed": "speed pace rate delay interval",
    "bonus": "bonus star gold* special chance",
    "text": "font* render blit text label write message msg caption",
    "restart": "r reset* restart* new fresh start init",
    "pause": "pause* p space stopped frozen halted",
    "grid": "grid line* range",
    "colour": "colour* color* fade shade green part",
    "eyes": "eye* forward front",
    "shine": "pulse alpha ticks glow polygon corner* angle reach",
}
TOPICS = {
    "window": "window loop",
    "events": "loop keys",
    "closes": "loop keys",
    "escape": "loop keys",
    "flip": "picture",
    "clock": "time picture",
    "band": "picture scale",
    "block": "picture scale place",
    "moves": "place time way",
    "arrows": "keys way place",
    "wasd": "keys",
    "inside": "edge place scale",
    "by-time": "time",
    "numbers": "text time",
    "grid": "grid scale",
    "snapped": "scale place",
    "body": "body picture",
    "steady": "time",
    "stall": "time",
    "no-reverse": "queue way keys",
    "quick-turns": "queue way",
    "keeps-turns": "queue way",
    "short-queue": "queue way",
    "walls": "edge death scale place",
    "stays-open": "death loop",
    "bite": "body death",
    "tail": "body death",
    "food": "food picture",
    "eats": "food place scale",
    "food-varies": "food",
    "food-free": "food body",
    "start-length": "body restart",
    "grows": "body food",
    "wins": "food edge death",
    "text": "text score",
    "score": "score text",
    "game-over": "death text",
    "restart": "restart death",
    "pause": "pause",
    "best": "best restart",
    "levels": "level score",
    "speed": "speed level time",
    "restart-speed": "restart speed level",
    **dict.fromkeys(["bonus", "bonus-free", "bonus-stays"], "bonus food"),
    "bonus-restart": "bonus restart",
    "bonus-eaten": "bonus score food",
    **dict.fromkeys(["bonus-time", "bonus-bar"], "bonus time"),
    **dict.fromkeys(["star", "pulse"], "shine bonus"),
    "fade": "colour body",
    "eyes": "eyes",
}
KEY_WORDS = {
    **dict.fromkeys(["up", "w"], "up w top y dy vy row rows height h"),
    **dict.fromkeys(["down", "s"], "down s bottom y dy vy row rows height h"),
    **dict.fromkeys(["left", "a"], "left a x dx vx col cols width"),
    **dict.fromkeys(["right", "d"], "right d x dx vx col cols width"),
}
LOOKS = ("picture", "text", "grid", "colour", "eyes", "shine", "scale")
_PATTERNS = {
    subject: re.compile("|".join(usual.split()).replace("*", r"\w*"))
    for subject, usual in SUBJECTS.items()
}


def is_about(check: str, subject: str) -> bool:
    """Whether a check has to do with a subject. An exercise's always may."""
    return subject in TOPICS.get(check, subject).split()


def is_vouched_for(passed: Iterable[str], check: str, text: str) -> bool:
    """Whether some code is about what other checks have passed, and not about this."""
    ours = TOPICS.get(check, "").split()
    theirs = {TOPICS[other].split()[0] for other in passed if other in TOPICS}
    return not _mentions(text, ours[:1]) and _mentions(text, theirs - set(ours))


@lru_cache(maxsize=20_000)
def is_of(subject: str, text: str) -> bool:
    """Whether some code has one of a subject's words."""
    return any(map(_PATTERNS[subject].fullmatch, words(text)))


def _mentions(text: str, subjects: Iterable[str]) -> bool:
    return any(is_of(subject, text) for subject in subjects)


def is_for_key(key: str, text: str) -> bool:
    """Whether some code is for a key's direction, or for its axis."""
    return bool(set(words(text)) & set(KEY_WORDS.get(key.lower(), "").split()))


def interest(check: str, text: str) -> float:
    """How much some code has to do with a check. Its first subject counts double."""
    return sum(
        1 if rank == 0 else 0.5
        for rank, subject in enumerate(TOPICS.get(check, "").split())
        if is_of(subject, text)
    )
