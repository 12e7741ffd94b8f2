"""English, Chinese, and never an empty box."""

import os
from pathlib import Path

import pygame
import pytest

from pysnake.extras import storage, text, words

PHRASES = [each for each in vars(words).values() if isinstance(each, words.Phrase)]
PHRASES += words.THEMES.values()
LATIN_FONT = str(Path(pygame.__file__).with_name("freesansbold.ttf"))


@pytest.fixture
def chinese_font():
    font = text.find_chinese_font()
    if font is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no Chinese font is installed")
    return font


@pytest.fixture
def match_font(monkeypatch):
    """Replace pygame's search for system fonts."""
    return lambda search: monkeypatch.setattr(pygame.font, "match_font", search)


def test_each_phrase_takes_the_same_values_in_both_languages():
    assert [
        each for each in PHRASES if each.en.count("{}") != each.zh.count("{}")
    ] == []
    assert words.THEME.format(words.THEMES["sky"]) == ("Theme: sky", "主题：天空")


def test_the_title_screen_changes_the_language(chinese_font, sit_down):
    player = sit_down()
    player.click("Language: English")
    assert player.labels()[0] == "开始游戏"
    assert pygame.display.get_caption()[0] == "贪吃蛇"
    assert storage.load_preferences() == {"language": "zh"}
    font = text.open_font(player.window.canvas.font, text.TRIAL_SIZE)
    for letter in "".join(each.zh for each in PHRASES):
        assert text.has_letter(font, letter), letter


def damaged_font_list(name, bold):
    raise TypeError


@pytest.mark.parametrize(
    "search",
    [lambda name, bold: None, lambda name, bold: LATIN_FONT, damaged_font_list],
)
def test_with_no_chinese_font_it_speaks_english_and_says_why(
    match_font, sit_down, capsys, search
):
    match_font(search)
    player = sit_down(language="zh")
    assert player.labels()[0] == "Play"
    assert "--font FILE" in player.window.canvas.notice
    assert "--font FILE" in capsys.readouterr().err


def test_the_players_font_needs_no_system_font(chinese_font, match_font, sit_down):
    match_font(lambda name, bold: None)
    assert sit_down(language="zh", font=chinese_font).labels()[0] == "开始游戏"


def test_a_missing_letter_becomes_a_question_mark(sit_down):
    def pixels(words):
        picture = window.canvas.render(words, 20, (255, 255, 255))
        return pygame.image.tobytes(picture, "RGBA")

    window = sit_down().window
    assert pixels("蛇é🐍\0.py") == pixels("?é??.py")
    assert pixels("é") != pixels("?")


@pytest.mark.parametrize(
    ("setting", "language"),
    [("zh_CN.UTF-8", "zh"), ("zh_SG", "zh"), ("fr_FR.UTF-8", "en"), ("C", "en")],
)
def test_the_default_language_is_the_systems(monkeypatch, setting, language):
    monkeypatch.delenv("LC_ALL")
    monkeypatch.delenv("LC_MESSAGES", raising=False)
    monkeypatch.setenv("LANG", setting)
    assert words.system_language() == language
