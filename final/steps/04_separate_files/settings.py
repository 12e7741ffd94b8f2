"""The numbers that shape the game."""

COLS = 18
ROWS = 18
CELL = 30  # pixels
HUD_HEIGHT = 60  # the band above the field
WIDTH = COLS * CELL
HEIGHT = HUD_HEIGHT + ROWS * CELL
FPS = 60  # frames a second
SPEED = 8  # steps a second, at level 1
SPEED_PER_LEVEL = 2
START_LENGTH = 3
MAX_TURNS = 2  # enough for a U-turn
MAX_STEPS_DUE = 2  # or a dragged window would end in a burst of steps
FOOD_POINTS = 10  # times the level
POINTS_PER_LEVEL = 100
MAX_LEVEL = 10
BONUS_CHANCE = 0.35
BONUS_POINTS = 50  # times the level
BONUS_SECONDS = 8
PULSE_TIME = 600  # milliseconds from dim to bright and back
