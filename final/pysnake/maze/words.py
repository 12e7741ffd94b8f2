"""What the maze says that Snake does not."""

from pysnake.extras.words import Phrase

MAZE = Phrase("Maze", "迷宫")
MOVES = Phrase("Moves", "步数")
SHORTEST = Phrase("Shortest", "最短路线")
TIME = Phrase("Time", "用时")
KEYS = Phrase(
    "Arrows: walk to the star      H: show the way      C: watch the carving",
    "方向键：走到星星处      H：显示路线      C：观看迷宫生成",
)
CARVING = Phrase(
    "Carving. Press C or an arrow key to skip.", "正在生成，按 C 或方向键跳过"
)
FOUND = Phrase("You found it!", "到达终点！")
RESULT = Phrase(
    "Moves {}     Shortest {}     Time {}", "步数 {}     最短 {}     用时 {}"
)
LARGER = Phrase("Larger maze", "更大的迷宫")
ANOTHER = Phrase("Another maze", "再来一个迷宫")
SIZE = Phrase("Size: {}x{}", "大小：{}x{}")
PLAYER = Phrase("Player: {}", "玩家：{}")
GOAL = Phrase("Goal: {}", "终点：{}")
