"""How the window looks and sounds: from the flags, or else as it did last time."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import dataclass
from pathlib import Path

import pygame

from pysnake.extras import pictures, sound, storage, text, words
from pysnake.extras.themes import THEMES

MAX_FILE_MB = 50


@dataclass(frozen=True)
class Options:
    """How the game looks and sounds."""

    theme: str = "night"
    language: str = "en"
    mute: bool = False
    background: Path | None = None
    head: Path | None = None
    font: str | None = None
    music: pygame.mixer.Sound | None = None


def add_flags(parser: ArgumentParser) -> None:
    """Teach a parser the flags for these options."""
    add = parser.add_argument_group("look and sound").add_argument
    add("--theme", choices=THEMES, help="colours and shapes (night)")
    add("--background", metavar="IMAGE", type=Path, help="a picture for the field")
    add("--head", metavar="IMAGE", type=Path, help="a picture of a head facing right")
    add("--lang", choices=words.LANGUAGES, help="English or Chinese (the system's)")
    add("--font", metavar="FILE", type=Path, help="a .ttf, .ttc or .otf font")
    add("--music", metavar="FILE", type=Path, help="an Ogg, MP3 or WAV file to loop")
    add("--mute", action="store_true", help="start with the sound off")


def read_size(size: str) -> tuple[int, int]:
    """Columns and rows from a flag's text, such as "12x12"."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", size)
    if match is None:
        raise ArgumentTypeError(f"{size!r} is not a size. Write it like 12x12.")
    return int(match[1]), int(match[2])


def read_flags(flags: Namespace) -> Options:
    """The options that the flags ask for. Raises ValueError if a file is no good."""
    check_files(flags)
    saved = storage.load_preferences()
    theme = flags.theme or saved.get("theme")
    language = flags.lang or saved.get("language")
    return Options(
        theme=theme if theme in THEMES else "night",
        language=language if language in words.LANGUAGES else words.system_language(),
        mute=flags.mute or saved.get("sound") == "off",
        background=flags.background,
        head=flags.head,
        font=str(flags.font) if flags.font else None,
        music=sound.load_music(flags.music) if flags.music else None,
    )


def check_files(flags: Namespace) -> None:
    """Try each of the player's files now, so that none fails in mid-game."""
    for path in filter(None, (flags.background, flags.head, flags.font, flags.music)):
        if not os.path.isfile(path):
            raise ValueError(f"There is no file {path}. Check its name and folder.")
        if path.stat().st_size > MAX_FILE_MB * 1_000_000:
            raise ValueError(f"{path} is over {MAX_FILE_MB} MB. Use a smaller file.")
    for path in filter(None, (flags.background, flags.head)):
        pictures.load(path)
    pygame.font.init()
    if flags.font and not text.can_write(str(flags.font), "en"):
        raise ValueError(
            f"{flags.font} is not a font with the letters A to Z. "
            "Use another .ttf, .ttc or .otf file."
        )
