"""Everything that the game says, in English and in Simplified Chinese."""

import locale
import os
from typing import NamedTuple

LANGUAGES = ("en", "zh")


class Phrase(NamedTuple):
    """The same words in each language."""

    en: str
    zh: str

    def format(self, *values: object) -> "Phrase":
        """Put a value in place of each {}. A value may itself be a Phrase."""
        en = [each.en if isinstance(each, Phrase) else each for each in values]
        zh = [each.zh if isinstance(each, Phrase) else each for each in values]
        return Phrase(self.en.format(*en), self.zh.format(*zh))


SNAKE = Phrase("Snake", "贪吃蛇")
PLAY = Phrase("Play", "开始游戏")
THEME = Phrase("Theme: {}", "主题：{}")
THEMES = {
    "night": Phrase("night", "夜晚"),
    "garden": Phrase("garden", "花园"),
    "sky": Phrase("sky", "天空"),
}
LANGUAGE = Phrase("Language: English", "语言：简体中文")
SOUND_ON = Phrase("Sound: on", "声音：开")
SOUND_OFF = Phrase("Sound: off", "声音：关")
TITLE_HINT = Phrase("Arrows choose. Esc quits.", "方向键选择，Esc 退出")

SCORE = Phrase("Score", "得分")
BEST = Phrase("Best", "最高分")
LEVEL = Phrase("Level", "等级")
PAUSE = Phrase("Pause", "暂停")
RESUME = Phrase("Resume", "继续")
RESTART = Phrase("Restart", "重新开始")
MENU = Phrase("Menu", "主菜单")

PRESS_TO_START = Phrase("Press an arrow key or WASD", "按方向键或 WASD 开始")
NEW_LEVEL = Phrase("Level {}", "等级 {}")
PAUSED = Phrase("Paused", "已暂停")
GAME_OVER = Phrase("Game over", "游戏结束")
YOU_WIN = Phrase("You win!", "你赢了！")
SCORE_AND_BEST = Phrase("Score {}     Best {}", "得分 {}     最高分 {}")

HEAD = Phrase("Head: {}", "蛇头：{}")
HEADING = Phrase("Heading: {}", "方向：{}")
QUEUE = Phrase("Queue: {}", "转向队列：{}")
SPEED = Phrase("Speed: {} steps a second", "速度：每秒 {} 步")
FRAME_RATE = Phrase("Frames: {} a second", "帧率：每秒 {} 帧")


def system_language() -> str:
    """The computer's language if the game speaks it, and English if not."""
    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows has none of those settings, and says "Chinese (Simplified)_China.936".
    name = next(filter(None, settings), locale.setlocale(locale.LC_CTYPE))
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
