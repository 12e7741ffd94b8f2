"""The tune, the effects and silence."""

import subprocess
import sys
import wave
from array import array
from pathlib import Path

import pygame
import pytest

from pysnake.extras import sound, synth


def test_a4_has_440_waves_a_second():
    samples = synth.voice("A4", beat=1)
    rises = sum(a <= 0 < b for a, b in zip(samples, samples[1:]))
    assert rises == pytest.approx(440, abs=2)


def test_the_tune_is_sixteen_bars_in_both_voices_and_loops_without_a_click():
    length = 16 * 8 * round(sound.BEAT * synth.RATE)
    assert len(synth.voice(sound.MELODY, sound.BEAT)) == length
    assert len(synth.voice(sound.BASS, sound.BEAT)) == length
    with wave.open(synth.wav(sound.BEAT, sound.MELODY, sound.BASS)) as file:
        samples = array("h", file.readframes(length))
    assert max(samples) > 8000 and abs(samples[0] - samples[-1]) < 50


@pytest.mark.parametrize("key", ["m", "f2"])
def test_mute_silences_the_music_and_the_effects(sit_down, key):
    player = sit_down(mute=False)
    speaker = player.window.sound
    assert speaker.channel.get_sound().get_length() == pytest.approx(30.7, abs=0.1)
    player.press(key, "return", "right").eat()
    assert not speaker.music_playing and speaker.effects == {}
    player.press(key).eat()
    assert speaker.music_playing and list(speaker.effects) == ["eat"]
    assert not player.press("p").window.sound.music_playing


def test_the_players_own_music_replaces_the_tune(sit_down, tmp_path):
    music = tmp_path / "我的 song.wav"
    music.write_bytes(synth.wav(1, "A4 C5").read())
    channel = sit_down(mute=False, music=sound.load_music(music)).window.sound.channel
    assert channel.get_sound().get_length() == pytest.approx(2, abs=0.05)


def test_no_audio_device_means_silence(sit_down, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    player = sit_down(mute=False).press("return", "right")
    player.eat()
    assert player.game.score == 10


@pytest.mark.slow
def test_pausing_while_effects_end_does_not_freeze_the_game():
    program = """
import time
from pysnake.extras.sound import Sound
sound, end = Sound(None, muted=False), time.monotonic() + 1.5
while time.monotonic() < end:
    for wanted in (True, False):
        sound.play("click")
        sum(range(20_000))
        sound.play_music(wanted)
"""
    final = Path(__file__).parents[3] / "final"
    done = subprocess.run([sys.executable, "-c", program], cwd=final, timeout=60)
    assert done.returncode == 0
