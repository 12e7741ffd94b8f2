"""Chance: seeded, and on request loaded."""

import itertools
import random
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from typing import Any

from snake_course.runner.child.patching import take_names
from snake_course.runner.child.places import Places

MOST_THROWS = 2000  # that are noted


class Dice:
    """A loaded throw is still one that could have come up by itself."""

    def __init__(self, places: Places) -> None:
        self.throws: list[tuple[str, float, int]] = []  # see `results.Throw`
        self._places = places
        self._loaded: deque[float] = deque()
        self._aimed: Mapping[str, float] | None = None
        self._counts: Counter[int] = Counter()

    def load(self, fractions: Sequence[float]) -> None:
        """Make the next throws land this far along their ranges."""
        self._loaded = deque(fractions)

    def aim(self, outcomes: Mapping[str, float] | None) -> None:
        """Load some throws, and note all of them from now on."""
        self.throws, self._aimed, self._counts = [], outcomes, Counter()

    def install(self, seed: int) -> None:
        """Seed `random`, and every generator that the script leaves unseeded."""
        seeds = itertools.count(seed, 1_000_003)
        generator: Any = random.Random
        real_seed, real_random = generator.seed, generator.random
        real_below = generator._randbelow

        def seeded(rng: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(rng, next(seeds) if a is None else a, version)

        def fraction(rng: random.Random) -> float:
            return self._throw(real_random(rng), 0)

        def below(rng: random.Random, n: int) -> int:
            return int(self._throw(real_below(rng, n), n))

        random.seed(seed)
        generator.seed, generator.random, generator._randbelow = seeded, fraction, below
        take_names(generator)
        shared = vars(random)["_inst"]
        vars(random).update(
            seed=shared.seed,
            random=shared.random,
            _urandom=random.Random(seed).randbytes,
        )

    def _throw(self, fair: float, sides: int) -> float:
        """A fraction if the die has no sides, and else a whole number below them."""
        value = _landed(self._loaded.popleft(), sides) if self._loaded else fair
        if self._aimed is not None and len(self.throws) < MOST_THROWS:
            place = self._places.here()
            self._counts[place] += 1
            name = f"{self._places.names[place]}#{self._counts[place]}"
            if name in self._aimed:
                value = _landed(self._aimed[name], sides)
            self.throws.append((name, value, sides))
        return value


def _landed(wish: float, sides: int) -> float:
    """A whole number names a side, and a fraction goes that far along the range."""
    if not sides:
        return min(float(wish), 0.999999)
    return max(0, min(wish if isinstance(wish, int) else int(wish * sides), sides - 1))
