"""The tune and the sound effects. With no audio device, they play to nobody."""

import os
from pathlib import Path

import pygame

from pysnake.extras import storage, synth

EFFECTS = {  # seconds a beat, and the notes
    "click": (0.04, "G5"),
    "eat": (0.05, "E5 A5-"),
    "bonus": (0.05, "C5 E5 G5 C6 E6--"),
    "level": (0.08, "G4 C5 E5 G5- E5 G5--"),
    "die": (0.11, "E4 C4 A3 E3---"),
    "win": (0.11, "C5 E5 G5 C6- G5 C6 E6----"),
}

# Sixteen bars of eight beats, over the chords C, Am, F and G.
BEAT = 0.24
MELODY = """
    E5- G5 E5 D5- C5-    E5- A4 C5 E5---      F5- E5 D5 C5- A4-    D5- B4 C5 D5---
    E5- G5 E5 D5- C5-    E5- A4 C5 A5---      A5- G5 F5 D5- B4-    C5- E5 D5 C5---
    A4 C5 F5- F5- E5 D5  G4 C5 E5- E5- D5 C5  D5- F5- E5- C5-      B4 C5 D5- G5---
    E5- G5 E5 D5- C5-    E5- A4 C5 A5---      A5- G5 F5 D5- B4-    C5--- G4- D5-
"""
BASS = """
    C3- G3- E3- G3-      A2- E3- C3- E3-      F3- A3- C3- A3-      G3- D3- B2- D3-
    C3- G3- E3- G3-      A2- E3- C3- E3-      F3- A3- G3- D3-      C3- G3- E3- C3-
    F3- A3- C3- A3-      C3- G3- E3- G3-      D3- A3- C3- A3-      G3- D3- B2- D3-
    C3- G3- E3- G3-      A2- E3- C3- E3-      F3- A3- G3- D3-      C3- G3- E3- G3-
"""
MUSIC_VOLUME = 0.45
SMALLEST_MUSIC = 200  # bytes; a smaller file has room for little but its header


class Sound:
    """Plays the effects, and loops the tune or the player's own music."""

    def __init__(self, music: pygame.mixer.Sound | None, muted: bool) -> None:
        if music is None:  # Converting the tune to another rate would hold the game up.
            start_mixer(synth.RATE, channels=1, buffer=256)
        # The music has a channel to itself. pygame.mixer.music is not used, as its
        # pause() can freeze the whole program if an effect ends at that moment.
        pygame.mixer.set_reserved(1)
        self.channel = pygame.mixer.Channel(0)
        self.music = music
        self.muted = muted
        self.effects: dict[str, pygame.mixer.Sound] = {}
        self.music_playing = False

    def play(self, name: str) -> None:
        """Play one of EFFECTS."""
        if self.muted:
            return
        if name not in self.effects:
            self.effects[name] = pygame.mixer.Sound(file=synth.wav(*EFFECTS[name]))
        self.effects[name].play()

    def toggle(self) -> None:
        """Turn the sound off or on, and remember the choice."""
        self.muted = not self.muted
        storage.save_preference("sound", "off" if self.muted else "on")

    def play_music(self, wanted: bool) -> None:
        """Start, pause or resume the music, if it is not already doing as wanted."""
        wanted = wanted and not self.muted
        if wanted == self.music_playing:
            return
        self.music_playing = wanted
        if not wanted:
            self.channel.pause()
        elif self.channel.get_sound():
            self.channel.unpause()
        else:
            tune = self.music or pygame.mixer.Sound(file=synth.wav(BEAT, MELODY, BASS))
            tune.set_volume(MUSIC_VOLUME)
            self.channel.play(tune, loops=-1)


def start_mixer(rate: int, channels: int, buffer: int) -> None:
    """Open the audio device, or else a pretend one, so that no other code need ask."""
    try:
        pygame.mixer.init(rate, channels=channels, buffer=buffer, allowedchanges=0)
    except pygame.error:
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init()


def load_music(path: Path) -> pygame.mixer.Sound:
    """Read the player's own music. Raises ValueError if the file does not hold any."""
    refusal = f"{path} cannot be read as music. Use an Ogg, MP3 or WAV file."
    if path.stat().st_size < SMALLEST_MUSIC:  # Loading an empty WAV crashes pygame-ce.
        raise ValueError(refusal)
    start_mixer(44100, channels=2, buffer=512)  # the quality of a CD
    try:
        music = pygame.mixer.Sound(file=path)
    except (pygame.error, OSError):
        raise ValueError(refusal) from None
    if music.get_length() == 0:  # Playing nothing crashes pygame.
        raise ValueError(refusal)
    return music
