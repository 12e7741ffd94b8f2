"""Copies of the sample programs, with their pictures and with small edits."""

import random
from pathlib import Path

from PIL import Image, ImageDraw

PROGRAMS = Path(__file__).with_name("programs")
CORPUS = Path(__file__).parents[1] / "corpus"


def write_program(folder, name, edits=()):
    """Copy a sample, with edits that must each fit in exactly one place."""
    (original,) = [*PROGRAMS.glob(f"{name}.py"), *CORPUS.glob(f"*/{name}.py")]
    source = original.read_text(encoding="utf-8")
    for old, new in edits:
        assert source.count(old) == 1, f"{old!r} is {source.count(old)} times in {name}"
        source = source.replace(old, new)
    if "lawn.png" in source:
        _paint_pictures(folder)
    path = folder / original.name
    path.write_text(source, encoding="utf-8")
    return path


def _paint_pictures(folder):
    noise = Image.frombytes("L", (90, 70), random.Random(1).randbytes(90 * 70))
    greens = (Image.new("RGB", noise.size, c) for c in ("#2a6a20", "#5aa040"))
    Image.composite(*greens, noise).resize((720, 560)).save(folder / "lawn.png")
    for name, colour in ("block", "gold"), ("apple", "red"):
        sprite = Image.new("RGBA", (40, 40))
        ImageDraw.Draw(sprite).rounded_rectangle((1, 1, 38, 38), 12, colour)
        sprite.save(folder / f"{name}.png")
