"""Notes what the script plays. The dummy audio driver does the rest."""

from collections import Counter
from typing import Any

import pygame


class Speaker:
    """`music` is the `loops` of the music that is playing, or None."""

    def __init__(self, calls: Counter[str]) -> None:
        self.music: int | None = None
        self._calls = calls

    def install(self) -> None:
        """Listen to pygame.mixer."""
        calls = self._calls
        real = dict(vars(pygame.mixer.music))

        class Sound(pygame.mixer.Sound):
            def play(self, *args: Any, **kwargs: Any) -> Any:
                calls["sound"] += 1
                return super().play(*args, **kwargs)

        def play(loops: int = 0, *args: Any, **kwargs: Any) -> None:
            real["play"](loops, *args, **kwargs)
            calls["music"] += 1
            self.music = loops

        def stop() -> None:
            real["stop"]()
            self.music = None

        vars(pygame.mixer).update(Sound=Sound)
        vars(pygame.mixer.music).update(play=play, stop=stop)
