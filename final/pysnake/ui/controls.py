"""Which key does what. Every action has a key that is not a letter."""

import pygame

from pysnake.rules import DOWN, LEFT, RIGHT, UP

STEERING_KEYS = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
}
FOCUS_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
RESTART_KEYS = (pygame.K_r, pygame.K_RETURN, pygame.K_KP_ENTER)
PAUSE_KEYS = (pygame.K_p, pygame.K_SPACE)
MENU_KEYS = (pygame.K_BACKSPACE,)
MUTE_KEYS = (pygame.K_m, pygame.K_F2)
DETAILS_KEYS = (pygame.K_F3,)
QUIT_KEYS = (pygame.K_ESCAPE,)

# A scancode is a key's place on the keyboard, whatever letter is printed on it.
# These four places are W, A, S and D in Britain, but Z, Q, S and D in France.
ARROW_AT = {
    pygame.KSCAN_W: pygame.K_UP,
    pygame.KSCAN_A: pygame.K_LEFT,
    pygame.KSCAN_S: pygame.K_DOWN,
    pygame.KSCAN_D: pygame.K_RIGHT,
}


def key_down(event: pygame.event.Event) -> int | None:
    """The key that went down, or None if the event is of another kind."""
    return key_of(event) if event.type == pygame.KEYDOWN else None


def key_of(event: pygame.event.Event) -> int:
    """The key that went down or up. W, A, S and D count as the arrow keys."""
    key: int = event.key
    place: int = event.scancode
    if place in ARROW_AT:
        return ARROW_AT[place]
    if key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        # A Russian keyboard has no P, so use the key that is in P's place.
        return pygame.K_a + place - pygame.KSCAN_A
    return key
