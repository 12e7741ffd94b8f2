"""6.3 A Food class

Give the food, the bonus and all the chance a class of their own.
"""

import random
from collections import deque

import pygame

Cell = tuple[int, int]  # (column, row)
Direction = tuple[int, int]  # (dx, dy)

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

RIGHT = (1, 0)
LEFT = (-1, 0)
DOWN = (0, 1)  # y grows downwards
UP = (0, -1)

KEYS = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_w: UP,
    pygame.K_s: DOWN,
    pygame.K_a: LEFT,
    pygame.K_d: RIGHT,
}

FIELD_COLOUR = (10, 15, 13)  # red, green and blue, each from 0 to 255
GRID_COLOUR = (36, 62, 50)
HUD_COLOUR = (18, 28, 22)
LINE_COLOUR = (29, 158, 117)
HEAD_COLOUR = (93, 202, 165)
FOOD_COLOUR = (226, 75, 74)
SHINE_COLOUR = (255, 190, 180)
BONUS_COLOUR = (250, 199, 117)
STAR_COLOUR = (133, 79, 11)
TEXT_COLOUR = (220, 220, 220)
HINT_COLOUR = (140, 160, 150)
VEIL_COLOUR = (0, 0, 0, 150)  # The fourth number is alpha: 0 is clear, 255 is solid.

pygame.font.init()  # Fonts can be loaded only after this call.
FONT = pygame.font.Font(None, 28)
SMALL_FONT = pygame.font.Font(None, 20)
BIG_FONT = pygame.font.Font(None, 72)


def next_cell(cell: Cell, direction: Direction) -> Cell:
    """The neighbour of a cell in the given direction."""
    col, row = cell
    dx, dy = direction
    return (col + dx, row + dy)


def opposite(direction: Direction) -> Direction:
    """The direction that points the other way."""
    dx, dy = direction
    return (-dx, -dy)


def on_board(cell: Cell) -> bool:
    """Is this cell inside the walls?"""
    col, row = cell
    return 0 <= col < COLS and 0 <= row < ROWS


class Snake:
    """A body of cells, head first. No method gets slower as the body gets longer."""

    def __init__(self, body: list[Cell], direction: Direction = RIGHT) -> None:
        self.body = deque(body)  # A deque is quick to change at both ends.
        self.cells = set(body)  # The same cells again: a set is quick to search.
        self.direction = direction
        self.turns: list[Direction] = []

    @property
    def head(self) -> Cell:
        """The first cell of the body."""
        return self.body[0]

    @property
    def tail(self) -> Cell:
        """The last cell of the body."""
        return self.body[-1]

    def turn(self, direction: Direction) -> None:
        """Queue a turn, unless it repeats or reverses the one before it."""
        last = self.turns[-1] if self.turns else self.direction
        if direction not in (last, opposite(last)) and len(self.turns) < MAX_TURNS:
            self.turns.append(direction)

    def take_turn(self) -> None:
        """Face the way of the oldest queued turn, if there is one."""
        if self.turns:
            self.direction = self.turns.pop(0)

    def next_head(self) -> Cell:
        """The cell in front of the head."""
        return next_cell(self.head, self.direction)

    def bites(self, cell: Cell) -> bool:
        """Would a head on this cell bite the body? The tail moves away in time."""
        return cell in self.cells and cell != self.tail

    def grow(self, head: Cell) -> None:
        """Add a head and keep the tail."""
        self.body.appendleft(head)
        self.cells.add(head)

    def move(self, head: Cell) -> None:
        """Drop the tail and add a head: in that order, as they may share a cell."""
        self.cells.remove(self.body.pop())
        self.grow(head)


class Food:
    """Where the food and the bonus are. All chance in the game is in this class."""

    def __init__(self) -> None:
        self.cell: Cell | None = None  # None once the snake fills the board
        self.bonus: Cell | None = None
        self.bonus_steps = 0  # how many more steps the bonus lasts

    def free_cells(self, snake: Snake) -> list[Cell]:
        """The cells with nothing on them, row by row."""
        taken = snake.cells | {self.cell, self.bonus}
        free = []
        for row in range(ROWS):
            for col in range(COLS):
                if (col, row) not in taken:
                    free.append((col, row))
        return free

    def place(self, snake: Snake) -> None:
        """Move the food to a free cell; failing that, to the bonus's, if any."""
        free = self.free_cells(snake)
        if free:
            self.cell = random.choice(free)
        else:
            self.cell = self.bonus
            self.bonus = None

    def roll_bonus(self, snake: Snake, steps: int) -> None:
        """Perhaps put out a bonus that lasts for so many steps."""
        free = self.free_cells(snake)
        if self.bonus is None and free and random.random() < BONUS_CHANCE:
            self.bonus = random.choice(free)
            self.bonus_steps = steps

    def age_bonus(self) -> None:
        """Count the bonus down by one step, and remove it when its time is up."""
        if self.bonus_steps > 1:
            self.bonus_steps -= 1
        else:
            self.bonus = None


class Game:
    """One game of Snake: everything that changes, and the rules that change it."""

    def __init__(self, best: int) -> None:
        self.snake = Snake([(COLS // 2 - i, ROWS // 2) for i in range(START_LENGTH)])
        self.food = Food()
        self.food.place(self.snake)
        self.score = 0
        self.best = best
        self.steps_due = 0.0
        self.started = False
        self.over = False
        self.paused = False

    @property
    def level(self) -> int:
        """The level that the score has earned."""
        return min(self.score // POINTS_PER_LEVEL + 1, MAX_LEVEL)

    @property
    def speed(self) -> int:
        """How many steps a second the snake takes."""
        return SPEED + SPEED_PER_LEVEL * (self.level - 1)

    @property
    def won(self) -> bool:
        """Does the snake fill the board?"""
        return len(self.snake.body) == COLS * ROWS

    def eat_food(self, head: Cell) -> None:
        """Grow, score, and put out new food and perhaps a bonus."""
        self.snake.grow(head)
        self.score += FOOD_POINTS * self.level
        self.food.place(self.snake)
        self.food.roll_bonus(self.snake, BONUS_SECONDS * self.speed)
        if self.won:
            self.over = True

    def eat_bonus(self, head: Cell) -> None:
        """Grow, score, and take the bonus off the board."""
        self.snake.grow(head)
        self.score += BONUS_POINTS * self.level
        self.food.bonus = None

    def turn(self, direction: Direction) -> None:
        """Ask the snake to turn. It takes one turn in each step."""
        self.started = True
        self.snake.turn(direction)

    def step(self) -> None:
        """Move the snake one cell, unless that would kill it."""
        self.snake.take_turn()
        head = self.snake.next_head()
        if not on_board(head) or self.snake.bites(head):
            self.over = True
            return
        if head != self.food.bonus:
            self.food.age_bonus()
        if head == self.food.cell:
            self.eat_food(head)
        elif head == self.food.bonus:
            self.eat_bonus(head)
        else:
            self.snake.move(head)

    def update(self, seconds: float) -> None:
        """Let some time pass, and take the steps that are due."""
        if self.paused or not self.started:
            return
        self.steps_due += seconds * self.speed
        self.steps_due = min(self.steps_due, MAX_STEPS_DUE)
        while self.steps_due >= 1 and not self.over:
            self.steps_due -= 1
            self.step()
            self.best = max(self.best, self.score)


def cell_rect(cell: Cell) -> pygame.Rect:
    """The square of pixels that a cell covers."""
    col, row = cell
    return pygame.Rect(col * CELL, HUD_HEIGHT + row * CELL, CELL, CELL)


def draw_text(
    screen: pygame.Surface, text: str, font: pygame.font.Font, x: int, y: int
) -> None:
    """Draw one line of text with its centre at (x, y)."""
    colour = HINT_COLOUR if font is SMALL_FONT else TEXT_COLOUR
    picture = font.render(text, True, colour)
    screen.blit(picture, picture.get_rect(center=(x, y)))


def draw_hud(screen: pygame.Surface, game: Game) -> None:
    """Draw the band above the field, with a thin line along its lower edge."""
    pygame.draw.rect(screen, HUD_COLOUR, (0, 0, WIDTH, HUD_HEIGHT))
    pygame.draw.rect(screen, LINE_COLOUR, (0, HUD_HEIGHT - 2, WIDTH, 2))
    draw_text(screen, f"Score {game.score}", FONT, WIDTH // 6, 22)
    draw_text(screen, f"Best {game.best}", FONT, WIDTH // 2, 22)
    draw_text(screen, f"Level {game.level}", FONT, WIDTH * 5 // 6, 22)
    draw_text(screen, "R or Enter restarts", SMALL_FONT, WIDTH // 2, 45)
    if game.food.bonus is not None:
        seconds_left = game.food.bonus_steps / game.speed
        width = WIDTH * seconds_left / BONUS_SECONDS
        pygame.draw.rect(screen, BONUS_COLOUR, (0, HUD_HEIGHT - 5, width, 5))


def draw_grid(screen: pygame.Surface) -> None:
    """Draw a line along the left of each column and the top of each row."""
    for x in range(0, WIDTH, CELL):
        pygame.draw.line(screen, GRID_COLOUR, (x, HUD_HEIGHT), (x, HEIGHT))
    for y in range(HUD_HEIGHT, HEIGHT, CELL):
        pygame.draw.line(screen, GRID_COLOUR, (0, y), (WIDTH, y))


def body_colour(i: int, length: int) -> tuple[int, int, int]:
    """The colour of cell number i: green fades from 180 at the neck to 80."""
    part = (i - 1) / max(length - 2, 1)  # 0 at the neck, 1 at the tail
    return (20, round(180 - 100 * part), 60)


def draw_snake(screen: pygame.Surface, snake: list[Cell]) -> None:
    """Draw each cell of the snake as a rounded square."""
    for i, cell in enumerate(snake):
        colour = HEAD_COLOUR if i == 0 else body_colour(i, len(snake))
        square = cell_rect(cell).inflate(-4, -4)  # 2 pixels off each side
        pygame.draw.rect(screen, colour, square, border_radius=4)


def draw_eyes(screen: pygame.Surface, head: Cell, direction: Direction) -> None:
    """Draw two eyes near the front of the head, one to each side."""
    forward = pygame.Vector2(direction) * CELL / 5
    front = pygame.Vector2(cell_rect(head).center) + forward
    for angle in (-90, 90):
        eye = front + forward.rotate(angle)
        pygame.draw.circle(screen, FIELD_COLOUR, eye, CELL / 10)


def draw_food(screen: pygame.Surface, food: Cell) -> None:
    """Draw a disc with a small shine on it."""
    x, y = cell_rect(food).center
    pygame.draw.circle(screen, FOOD_COLOUR, (x, y), CELL * 0.4)
    pygame.draw.circle(screen, SHINE_COLOUR, (x - CELL / 8, y - CELL / 8), CELL / 10)


def pulse(milliseconds: int) -> int:
    """An alpha that climbs from 180 to 240 and falls back, over and over."""
    part = milliseconds % PULSE_TIME / PULSE_TIME  # from 0 to 1
    height = 1 - abs(2 * part - 1)  # from 0 up to 1, and down to 0
    return round(180 + 60 * height)


def draw_bonus(screen: pygame.Surface, bonus: Cell) -> None:
    """Draw a pulsing golden disc with a star on it."""
    picture = pygame.Surface((CELL, CELL), pygame.SRCALPHA)
    centre = (CELL / 2, CELL / 2)
    pygame.draw.circle(picture, BONUS_COLOUR, centre, CELL / 2 - 1)
    corners = []
    for i in range(10):  # five tips and five dips, 360 / 10 degrees apart
        reach = CELL * 0.38 if i % 2 == 0 else CELL * 0.16
        corners.append(centre + pygame.Vector2(UP).rotate(36 * i) * reach)
    pygame.draw.polygon(picture, STAR_COLOUR, corners)
    picture.set_alpha(pulse(pygame.time.get_ticks()))
    screen.blit(picture, cell_rect(bonus))


def draw_veil(screen: pygame.Surface, game: Game, title: str, hint: str) -> None:
    """Dim the whole picture, and write a title, the score and a hint on it."""
    veil = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    veil.fill(VEIL_COLOUR)
    screen.blit(veil, (0, 0))
    draw_text(screen, title, BIG_FONT, WIDTH // 2, HEIGHT // 2 - 60)
    draw_text(screen, f"Score {game.score}", FONT, WIDTH // 2, HEIGHT // 2)
    draw_text(screen, f"Best {game.best}", FONT, WIDTH // 2, HEIGHT // 2 + 30)
    draw_text(screen, hint, FONT, WIDTH // 2, HEIGHT // 2 + 90)


def draw(screen: pygame.Surface, game: Game) -> None:
    """Draw one whole picture, from the back to the front."""
    screen.fill(FIELD_COLOUR)
    draw_hud(screen, game)
    draw_grid(screen)
    draw_snake(screen, list(game.snake.body))
    draw_eyes(screen, game.snake.head, game.snake.direction)
    if game.food.cell is not None:
        draw_food(screen, game.food.cell)
    if game.food.bonus is not None:
        draw_bonus(screen, game.food.bonus)
    if game.over:
        title = "You win!" if game.won else "Game over"
        draw_veil(screen, game, title, "Press R or Enter to play again")
    elif game.paused:
        draw_veil(screen, game, "Paused", "Press P or Space to go on")


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Snake")
    pygame.key.stop_text_input()  # or an input method may swallow the letter keys
    clock = pygame.time.Clock()
    game = Game(best=0)

    running = True
    while running:
        seconds = clock.tick(FPS) / 1000

        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                running = False
            elif event.type == pygame.KEYDOWN:
                if event.key == pygame.K_ESCAPE:
                    running = False
                elif event.key in (pygame.K_r, pygame.K_RETURN):
                    game = Game(game.best)
                elif event.key in (pygame.K_p, pygame.K_SPACE):
                    game.paused = not game.paused
                elif event.key in KEYS and not game.paused:
                    game.turn(KEYS[event.key])

        game.update(seconds)
        draw(screen, game)
        pygame.display.flip()

    pygame.quit()


main()
