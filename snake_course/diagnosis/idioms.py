"""How the lines behind each check usually look when they are right."""

import re

from snake_course.diagnosis.edits import Edit

UNSEEN = 20  # how much likelier an edit is if it brings in what the program lacks
SEEN = 5  # or what it has only elsewhere

# Regular expressions, in which a space stands for any number of spaces.
BY_LEVEL = r"\* [\w.]*(level|lvl|stage)"
BY_SPEED = r"\* [\w.]*(speed|pace|rate)"
BY_TIME = [r"/ 1000", r"\* (dt|sec|delta)"]
DIES = r"(over|dead|lost|ended|crashed) = True|(alive|playing) = False"
ENDS = [r"(run\w*|going|playing|open) = False|done = True"]
IN_TURN = [r"\[-1\]", r"pop\(0\)", r"[<=] 2\b"]
IDIOMS = {
    "clock": [r"tick\((60|FPS)|FPS = 60\b"],
    "closes": ENDS,
    "escape": [*ENDS, "KEYDOWN"],
    "band": [r"0, 0, (540|w\w*),"],
    "moves": [*BY_TIME, r"min\("],
    "steady": BY_TIME,
    "by-time": BY_TIME,
    "stall": [r"min\(", r"= 2\b"],
    "no-reverse": [r"\(-[^,]*, -"],
    "quick-turns": IN_TURN,
    "keeps-turns": IN_TURN,
    "short-queue": IN_TURN,
    "walls": [
        r">=",
        r"< 0|0 <=",
        r"> 17\b|(>=|<|range\() (18|540|600|height)\b",
        DIES,
        r"return$",
    ],
    "bite": [r"\bin\b.*\[(:-1|1:)\]", DIES, r"return$"],
    "tail": [r"(\bin\b|=).*\[:-1\]", r"len\(.*\) - 1"],
    "eats": [r"randint.*(- 1|17)\)", r"==.*\band\b.*=="],
    "food-free": [r"not\sin\b"],
    "score": [r"[+=] 10\b", r"// \w+ \+ 1"],
    "best": [r"max\(", r"score\S* > \S*(best|high|record)"],
    "levels": [r"(//|=) 100\b", r"// \w+ \+ 1", r"min\(.*level", BY_LEVEL],
    "speed": [r"\+ \w+ \* \(.*- 1\)", BY_SPEED],
    "bonus": [r"0\.35", r"random\(\) <"],
    "bonus-eaten": [r"[=*] 50\b", BY_LEVEL],
    "bonus-time": [r"[=*] 8(000)?\b", r"-= 1\b", r"<= 0", BY_SPEED],
}
_PATTERNS = {
    check: [re.compile(one.replace(" ", " *"), re.I | re.M) for one in idioms]
    for check, idioms in IDIOMS.items()
}


def idiomatic(check: str, text: str, edit: Edit) -> float:
    """How much likelier an edit is, for making a line look as it usually does."""
    old, new = edit.old_and_new(text)
    factors = [
        SEEN if idiom.search(text) else UNSEEN
        for idiom in _PATTERNS.get(check, [])
        if len(idiom.findall(new)) > len(idiom.findall(old))
    ]
    return max(factors, default=1)
