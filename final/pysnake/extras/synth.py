"""Music from arithmetic: a sound is a long list of where the loudspeaker should be."""

import wave
from array import array
from functools import cache
from io import BytesIO
from math import exp, pi, sin
from operator import add

RATE = 11025  # numbers a second: few enough to be quick, enough for these soft notes
SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # from A
LOUDNESS = 7000  # A number may reach 32767, so two voices together still fit.


def frequency(note: str) -> float:
    """Waves a second for a note such as "C5". A4 has 440, and an octave doubles it."""
    letter, octave = note[0], int(note[1])
    return 440 * 2 ** (SEMITONES[letter] / 12 + octave - 4)


@cache
def envelope(length: int) -> list[float]:
    """How loud a note is at each moment. It dies away, like that of a music box."""
    return [
        exp(-3 * i / length) * min(i / 40, (length - i) / 200, 1)  # Ramps stop clicks.
        for i in range(length)
    ]


@cache
def pluck(note: str, length: int) -> "array[int]":
    """One note, with a little of the octave above to brighten its start."""
    turn = 2 * pi * frequency(note) / RATE
    samples = [
        int(LOUDNESS * loud * (sin(turn * i) + 0.4 * loud * sin(2 * turn * i)))
        for i, loud in enumerate(envelope(length))
    ]
    return array("h", samples)


def voice(notes: str, beat: float) -> "array[int]":
    """Notes one after another, each `beat` seconds long. "C5--" lasts three beats."""
    samples = array("h")
    for note in notes.split():
        samples += pluck(note[:2], (1 + note.count("-")) * round(beat * RATE))
    return samples


def wav(beat: float, melody: str, bass: str = "") -> BytesIO:
    """A WAV file, in memory, of one voice or of two together."""
    samples = voice(melody, beat)
    if bass:
        samples = array("h", map(add, samples, voice(bass, beat)))
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    file.seek(0)
    return file
