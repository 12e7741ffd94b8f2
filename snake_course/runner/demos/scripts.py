"""What the player does in each step's demonstration, and what that shows."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from snake_course.messages import N_
from snake_course.runner.demos.steering import Showing, chase, eat, go, tour_tiny_board
from snake_course.runner.recording import SHUTTER, Camera

Routine = Callable[[Camera], None]


class Demo(NamedTuple):
    """A way to play a step, and what is then seen."""

    play: Routine
    shows: str


def keys(*script: str | int) -> Routine:
    """A number waits for so many ms; "*" is the still; other words are keys."""

    def play(camera: Camera) -> None:
        for item in script:
            if isinstance(item, int):
                camera.advance(item)
            elif item == "*":
                camera.mark_poster()
            else:
                camera.press(*item.split())

    return play


def then(*plays: Callable[[Camera], object]) -> Routine:
    """Let the first frame appear, and then do these things in order."""

    def play(camera: Camera) -> None:
        camera.advance(40)
        for part in plays:
            part(camera)

    return play


def unseen(play: Callable[[Camera], object]) -> Routine:
    """Start the film only when this has been done."""

    def skip(camera: Camera) -> None:
        camera.cut()
        camera.set_frame_time(SHUTTER)  # Nobody sees the frames in between.
        play(camera)
        camera.set_frame_time(0)
        camera.rolling = True

    return skip


def route(way: str) -> Callable[[Camera], Showing]:
    """Follow a route such as "up 3 left 1"."""
    return lambda camera: go(camera, way)


def meals(number: int) -> Callable[[Camera], Showing]:
    """Eat so much food."""
    return lambda camera: eat(camera, number)


def find_bonus(camera: Camera) -> None:
    """Eat until a bonus appears."""
    chase(camera, lambda showing: showing.bonus)


def eat_bonus(camera: Camera) -> None:
    """Steer onto the bonus. The still is taken on the way."""
    steps = count()
    chase(camera, lambda showing: next(steps) == 6, bonus=True)
    camera.mark_poster()
    chase(camera, lambda showing: not showing.bonus, bonus=True)


def fidget(camera: Camera) -> None:
    """Move the mouse and press a key."""
    camera.note("the mouse moves")
    camera.move_mouse((100, 100))
    keys(700, "space", 700)(camera)


def close(camera: Camera) -> None:
    """Click the close button."""
    camera.note("the close button")
    camera.mark_poster()
    camera.linger(800)
    camera.close_window()
    camera.advance(100)


def slow_machine(camera: Camera) -> None:
    """Cross the field on a fast computer, and come back on a slow one."""
    unseen(keys("left", 2500, "right"))(camera)
    camera.note("60 frames a second", 2000)
    camera.advance(2000)
    camera.set_frame_time(125)
    camera.press("left")
    camera.note("8 frames a second", 2500)
    keys(1000, "*", 1000)(camera)


def drag(camera: Camera) -> None:
    """Hold the program up for two seconds."""
    camera.note("held up for 2 seconds", 2200)
    camera.linger(2000)
    camera.stall(2000)
    keys(40, "*", 500)(camera)


def win(camera: Camera) -> None:
    """Fill the tiny board. Only the last few meals are filmed."""

    def roll_near_the_end(showing: Showing) -> None:
        camera.rolling = len(showing.body) >= 12

    camera.cut()
    tour_tiny_board(camera, roll_near_the_end)


STILL = keys(100)
SQUARE = "3 up 4 left 7 down 7 right 4"
CIRCLE = "up 1 left 2 down 2 right 2 up 1 "
FLURRY = "up left down left up left down left up"
CRASH = keys(2300)
FULL_GAME = then(unseen(meals(5)), meals(1), find_bonus, eat_bonus, meals(2))

DEMOS = {
    "1.1": Demo(keys(1900, "*", 200), N_("A black window opens, and soon closes.")),
    "1.2": Demo(
        then(keys(500), fidget, close, keys("*")),
        N_("The console names each event. The close button only prints Quit."),
    ),
    "1.3": Demo(then(keys(1500), close), N_("The window stays until it is closed.")),
    "1.4": Demo(STILL, N_("The whole window is green.")),
    "1.5": Demo(keys(400), N_("The console shows that each frame takes 16 or 17 ms.")),
    "1.6": Demo(STILL, N_("A dark field, under a band with a thin green line.")),
    "1.7": Demo(STILL, N_("A pale green block in the middle of the dark field.")),
    "2.1": Demo(
        keys(1200, "*", 1300), N_("The block glides right, out of the window.")
    ),
    "2.2": Demo(
        keys(400, "a", 400, "up", 400, "space", 300, "*", 300, "escape", 100),
        N_("The console names each key. Esc closes the window."),
    ),
    "2.3": Demo(
        keys(800, "up", 400, "*", 600, "left", 1400, "down", 1000),
        N_("The arrow keys steer the block up, left and down."),
    ),
    "2.4": Demo(
        keys(800, "w", 400, "*", 600, "a", 1400, "s", 1000, "d", 600),
        N_("W, A, S and D steer the block round a rectangle."),
    ),
    "2.5": Demo(
        keys(2500, "up", 2700),
        N_("The block stops at the right edge, and then under the band."),
    ),
    "2.6": Demo(
        then(slow_machine),
        N_("At 8 frames a second the block jerks, but it is as fast as at 60."),
    ),
    "2.7": Demo(
        keys(700, "up", 700, "*", "left", 1300, "down", 1300, "right", 700),
        N_("The block moves, and the title bar shows its position and the frame rate."),
    ),
    "3.1": Demo(keys(500, "*", 600), N_("The block glides over grid lines.")),
    "3.2": Demo(
        keys(600, "up", 600, "*", "left", 900),
        N_(
            "The block hops from cell to cell. "
            "The title bar gives its pixel and its cell."
        ),
    ),
    "3.3": Demo(then(route(SQUARE)), N_("The block takes eight steps a second.")),
    "3.4": Demo(
        then(route("3 up 2"), keys("*"), route("2 left 7 down 7 right 4")),
        N_("A snake of five cells. The body follows the head round each corner."),
    ),
    "3.5": Demo(
        then(route("3 up 2")), N_("The snake moves, and the console shows the Game.")
    ),
    "3.6": Demo(then(route("3 up 2")), N_("The snake moves exactly as it did before.")),
    "3.7": Demo(
        keys(400, "left", 270, "*", 300),
        N_("Left is pressed while the snake heads right. Nothing happens."),
    ),
    "3.8": Demo(
        then(route("4"), keys("up left", 420, "*", 700)),
        N_("Up and Left are pressed within one step. The snake makes a neat U-turn."),
    ),
    "3.9": Demo(
        then(route("5"), keys(FLURRY, 420, "*", 900)),
        N_("Nine keys are pressed at once. The snake obeys the first two."),
    ),
    "3.10": Demo(
        then(route("2"), drag),
        N_(
            "The program is held up for two seconds. "
            "The snake then jumps only two cells."
        ),
    ),
    "3.11": Demo(
        keys(900, "right", 1600),
        N_("The snake waits for a key. It stops with its head against the right wall."),
    ),
    "3.12": Demo(
        then(route("right 4 up 1 left 1"), keys("down", 700)),
        N_("The snake turns into its own body, and stops."),
    ),
    "4.1": Demo(
        then(keys("*"), meals(1), keys(700)),
        N_("The snake runs over a red disc. The disc stays where it is."),
    ),
    "4.2": Demo(
        then(meals(3)), N_("The food moves each time that the head reaches it.")
    ),
    "4.3": Demo(then(meals(4)), N_("The snake grows by one cell at each meal.")),
    "4.4": Demo(
        then(unseen(meals(12)), meals(3)),
        N_("A long snake eats. The new food never lands on its body."),
    ),
    "4.5": Demo(
        then(win), N_("The snake fills a 4 by 4 board. The console says You win!")
    ),
    "4.6": Demo(
        keys(600), N_("The full board again, with the word Snake in the band.")
    ),
    "4.7": Demo(then(meals(3)), N_("The score in the band rises by ten at each meal.")),
    "4.8": Demo(
        then(meals(2), CRASH),
        N_("The snake hits a wall. The picture dims, and says Game over."),
    ),
    "4.9": Demo(
        then(unseen(meals(2)), CRASH, keys("r", 400, "*", "right", 500)),
        N_("After Game over, R starts a new game with a score of 0."),
    ),
    "4.10": Demo(
        then(meals(2), keys("p", 1200, "*", "p", 80), meals(1)),
        N_("The snake eats. P stops the game under the word Paused, and P resumes it."),
    ),
    "5.1": Demo(
        then(meals(2), CRASH, keys("r", 600)),
        N_("After a restart the score is 0, and the best score is still there."),
    ),
    "5.2": Demo(
        then(unseen(meals(8)), meals(3)),
        N_("At 100 points the level becomes 2, and the next food is worth 20."),
    ),
    "5.3": Demo(
        then(unseen(meals(15)), meals(3)), N_("At level 3 the snake is much faster.")
    ),
    "5.4": Demo(
        then(find_bonus, keys("*"), meals(1)),
        N_("After a meal, a golden disc appears."),
    ),
    "5.5": Demo(
        then(find_bonus, eat_bonus, keys(120, "*")),
        N_("The snake eats the golden disc, and the score jumps by 50."),
    ),
    "5.6": Demo(
        then(unseen(find_bonus), route(CIRCLE * 3), keys("*"), route(CIRCLE * 6)),
        N_("A golden bar shrinks for eight seconds. Then the bonus is gone."),
    ),
    "5.7": Demo(
        then(find_bonus, keys(120)), N_("The bonus has a five-pointed star on it.")
    ),
    "5.8": Demo(
        then(unseen(find_bonus), route(CIRCLE * 2)), N_("The bonus glows and dims.")
    ),
    "5.9": Demo(
        then(unseen(meals(8)), meals(2)),
        N_("The body fades from bright green at the neck to dark green at the tail."),
    ),
    "5.10": Demo(
        FULL_GAME,
        N_(
            "The finished game: a snake with eyes and a fading body eats food and a "
            "star."
        ),
    ),
}
