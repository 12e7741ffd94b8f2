"""Best scores and preferences."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from pysnake.app import snake_parser
from pysnake.extras import options, storage
from pysnake.extras.storage import BestScores
from pysnake.rules import Settings

USUAL = Settings()
SAVED = {"version": 1, "scores": {"18x18, length 3, speed 8": 70}}


def options_for(*flags):
    return options.read_flags(snake_parser().parse_args(flags))


def test_a_best_score_is_saved_at_once_and_for_its_setting_only(playing, pysnake_home):
    playing.game.score = 60
    playing.eat()
    assert json.loads((pysnake_home / "scores.json").read_bytes()) == SAVED
    assert BestScores().best(Settings(cell=50)) == 70
    for other in (Settings(cols=12), Settings(speed=9), Settings(length=4)):
        assert BestScores().best(other) == 0


def test_a_lower_score_in_another_window_does_not_replace_it():
    BestScores().record(USUAL, 70)
    BestScores().record(USUAL, 30)
    assert BestScores().best(USUAL) == 70


def test_games_that_save_at_the_same_moment_lose_nothing():
    program = """
import sys
from pysnake.rules import Settings
from pysnake.extras.storage import BestScores
print(flush=True)
input()
for rows in range(2, 62):
    BestScores().record(Settings(int(sys.argv[1]), rows), rows)
"""
    final = Path(__file__).parents[3] / "final"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": final}
    games = [
        subprocess.Popen([sys.executable, "-c", program, n], **pipes) for n in "678"
    ]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"\n")
        game.stdin.flush()
    for game in games:
        game.communicate(timeout=60)
    for cols in (6, 7, 8):
        saved = [BestScores().best(Settings(cols, rows)) for rows in range(2, 62)]
        assert saved == list(range(2, 62))


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"version": 1, "sco',
        b"\xff\xfe\x00",
        b"[]",
        b"[" * 100_000,
        b'{"version": "1"}',
        b'{"version": 1, "scores": []}',
        b'{"version": 1, "scores": {"18x18, length 3, speed 8": "70"}}',
    ],
    ids=range(8),
)
def test_a_damaged_file_is_set_aside(pysnake_home, capsys, damage):
    for number in (1, 2):
        (pysnake_home / "scores.json").write_bytes(damage)
        assert BestScores().best(USUAL) == 0
        assert (pysnake_home / f"scores.damaged-{number}.json").read_bytes() == damage
    assert "scores.damaged-2.json" in capsys.readouterr().err
    BestScores().record(USUAL, 70)
    assert BestScores().best(USUAL) == 70


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(pysnake_home, encoding):
    text = json.dumps(SAVED, indent=2).replace("\n", "\r\n")
    (pysnake_home / "scores.json").write_bytes(text.encode(encoding))
    assert BestScores().best(USUAL) == 70


def test_a_newer_versions_file_is_left_alone(pysnake_home, capsys):
    file = pysnake_home / "scores.json"
    file.write_bytes(b'{"version": 2}')
    BestScores().record(USUAL, 70)
    assert file.read_bytes() == b'{"version": 2}'
    assert "newer version" in capsys.readouterr().err


def test_a_write_that_fails_half_way_leaves_the_old_file(monkeypatch):
    def disk_full(path, text, encoding):
        path.write_bytes(text[:9].encode(encoding))
        raise OSError(28, "No space left on device")

    BestScores().record(USUAL, 70)
    monkeypatch.setattr(Path, "write_text", disk_full)
    BestScores().record(USUAL, 80)
    assert BestScores().best(USUAL) == 70


def test_a_home_that_cannot_be_written_does_not_stop_play(
    sit_down, tmp_path, monkeypatch, capsys
):
    (tmp_path / "file").touch()  # Not even root can make a folder inside a file.
    monkeypatch.setenv("PYSNAKE_HOME", str(tmp_path / "file" / "home"))
    player = sit_down().press("return", "right")
    player.eat()
    player.eat()
    assert player.press("backspace", "return").screen.best == 20
    assert capsys.readouterr().err.count("Cannot save") == 1


def test_choices_on_the_title_screen_are_remembered_but_flags_win(sit_down):
    player = sit_down(mute=False)
    player.click("Theme: night")
    player.click("Sound: on")
    assert player.labels()[1:] == ["Theme: garden", "Language: English", "Sound: off"]
    assert options_for() == options.Options(theme="garden", mute=True)
    assert options_for("--theme", "sky").theme == "sky"
    assert options_for().theme == "garden"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 1,\n"scores": {"a": 1}\n oops}', "line 3 is not JSON"),
        ('{"version": 1, "scores": {"a": "1"}}', "'a' has the wrong kind of value"),
        ("[450]", "does not hold a version and scores"),
    ],
)
def test_the_damage_is_named(capsys, content, cause):
    storage.path_of("scores").parent.mkdir(exist_ok=True)
    storage.path_of("scores").write_text(content, encoding="utf-8")
    assert BestScores().best(USUAL) == 0
    assert cause in capsys.readouterr().err


def test_a_preference_may_be_typed_with_capitals_and_spaces():
    storage.save_preference("theme", " Sky ")
    assert options.read_flags(snake_parser().parse_args([])).theme == "sky"


def test_unknown_preferences_mean_the_defaults(pysnake_home):
    saved = {"version": 1, "preferences": {"theme": "mud", "language": "xx"}}
    (pysnake_home / "preferences.json").write_bytes(json.dumps(saved).encode())
    assert options_for() == options.Options()
