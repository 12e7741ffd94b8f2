"""Chance: seeded, and on request loaded."""

import itertools
import random
from collections import deque
from collections.abc import Sequence
from typing import Any


class Dice:
    """A loaded throw is still one that could have come up by itself."""

    def __init__(self) -> None:
        self._loaded: deque[float] = deque()

    def load(self, fractions: Sequence[float]) -> None:
        """Make the next throws land this far along their ranges."""
        self._loaded = deque(fractions)

    def install(self, seed: int) -> None:
        """Seed `random`, and every generator that the script leaves unseeded."""
        seeds = itertools.count(seed, 1_000_003)
        generator: Any = random.Random
        real_seed, real_random = generator.seed, generator.random
        real_below = generator._randbelow

        def seeded(rng: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(rng, next(seeds) if a is None else a, version)

        def fraction(rng: random.Random) -> float:
            fair: float = real_random(rng)
            return self._loaded.popleft() if self._loaded else fair

        def below(rng: random.Random, n: int) -> int:
            fair: int = real_below(rng, n)
            return int(self._loaded.popleft() * n) if self._loaded else fair

        random.seed(seed)
        generator.seed, generator.random, generator._randbelow = seeded, fraction, below
        shared = vars(random)["_inst"]
        vars(random).update(
            seed=shared.seed,
            random=shared.random,
            _urandom=random.Random(seed).randbytes,
        )
