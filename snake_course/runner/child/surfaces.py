"""Surfaces that keep track of the texts and the strokes that are put on them."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

import pygame
import pygame.freetype
from pygame import Rect
from pygame import Surface as Plain
from pygame.font import Font as PlainFont

from snake_course.runner.child import drawing, texts
from snake_course.runner.child.sheets import SPRITE, Recorder
from snake_course.runner.results import PICTURE

COPIES = ("copy", "convert", "convert_alpha")
SCALINGS = ("scale", "smoothscale", "scale_by", "smoothscale_by", "scale2x")
TURNINGS = ("rotozoom", "rotate", "flip")


class AnySurface(type):
    """Surfaces that pygame makes itself must still count as pygame.Surface."""

    def __instancecheck__(cls, instance: object) -> bool:
        return type.__instancecheck__(Plain if cls is Surface else cls, instance)


class Surface(Plain, metaclass=AnySurface):
    """What the script gets for pygame.Surface."""

    _recorder: ClassVar[Recorder]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self._recorder.on:
            self._recorder.made(self, self._recorder.places.here())

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        covered = Plain.blit(self, source, dest, area, special_flags)
        part = source.get_rect() if area is None else Rect(area)
        x, y = _corner(dest)
        opaque = not special_flags and _is_opaque(source)
        if opaque:
            texts.erase(self, covered)
        texts.carry(source, self, (x - part.x, y - part.y), covered)
        recorder = self._recorder
        if recorder.on and not isinstance(source, Lettering):
            if opaque and source is not self:
                recorder.wipe(self, covered)
            pen, box = recorder.places.here(), (x, y, part.w, part.h)
            if special_flags:
                recorder.stroke(self, pen, box, 0, False)
            else:
                recorder.blit(self, pen, source, box, (part.x, part.y))
        elif recorder.thorough:
            recorder.trace(self, recorder.places.here(), covered, PICTURE)
        return covered

    def blits(self, blit_sequence: Iterable[Any], doreturn: Any = True) -> Any:
        areas = [self.blit(*arguments) for arguments in blit_sequence]
        return areas if doreturn else None

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        covered = Plain.fill(self, color, rect, special_flags)
        if not special_flags:
            texts.erase(self, covered)
        if (recorder := self._recorder).on:
            if not special_flags:
                recorder.wipe(self, covered)
            left, top, width, height = covered if rect is None else Rect(rect)
            look, solid = drawing.look_of(color)
            pen, box = recorder.places.here(), (left, top, width, height)
            recorder.stroke(self, pen, box, look, solid and not special_flags)
        return covered


class Lettering(Surface):
    """What a font renders. It is followed as a text, and not as a stroke."""


Lettering.__name__ = Lettering.__qualname__ = "Surface"  # as error messages give it


def install(recorder: Recorder) -> None:
    """Put these surfaces behind pygame's own, and behind all that makes one."""
    Surface._recorder = recorder
    drawing.install(recorder)
    _install_fonts()
    for name in COPIES:
        setattr(Surface, name, _derived(getattr(Plain, name), True))
    for name in vars(pygame.transform).keys() & {*SCALINGS, *TURNINGS}:
        function = getattr(pygame.transform, name)
        setattr(pygame.transform, name, _derived(function, name in SCALINGS))
    if hasattr(Plain, "fblits"):
        setattr(Surface, "fblits", _fblits)  # noqa: B010 (only pygame-ce has it)
    real_load = pygame.image.load

    def load(file: Any, *args: Any, **kwargs: Any) -> Plain:
        picture = _followed(real_load(file, *args, **kwargs))
        if recorder.on:
            recorder.name(picture, picture.get_buffer().raw)
        return picture

    vars(pygame.image).update(load=load)
    vars(pygame).update(Surface=Surface)


def _install_fonts() -> None:
    class Font(PlainFont):
        def render(self, text: Any, *args: Any, **kwargs: Any) -> Any:
            words = text.decode("latin-1") if isinstance(text, bytes) else text
            return _lettering(
                PlainFont.render(self, text, *args, **kwargs), words or ""
            )

    class FreeFont(pygame.freetype.Font):
        def render(self, text: Any, *args: Any, **kwargs: Any) -> Any:
            plain, rect = super().render(text, *args, **kwargs)
            return _lettering(plain, str(text or "")), rect

        def render_to(self, surf: Any, dest: Any, text: Any, *a: Any, **k: Any) -> Any:
            rect = super().render_to(surf, dest, text, *a, **k)
            area, recorder = Rect(_corner(dest), rect.size), Surface._recorder
            texts.write(surf, str(text or ""), area)
            if recorder.thorough:
                recorder.trace(surf, recorder.places.here(), area, PICTURE)
            return rect

    vars(pygame.freetype).update(Font=FreeFont)
    for module in pygame, pygame.font, pygame.sysfont:
        if hasattr(module, "Font"):
            vars(module).update(Font=Font)


def _lettering(plain: Plain, text: str) -> Lettering:
    picture = Lettering.__new__(Lettering)
    Plain.__init__(picture, plain.get_size(), pygame.SRCALPHA)
    Plain.blit(picture, plain, (0, 0))
    texts.write(picture, text, picture.get_rect())
    return picture


def _fblits(
    self: Surface, blit_sequence: Iterable[Any], special_flags: int = 0
) -> None:
    for source, dest in blit_sequence:
        self.blit(source, dest, None, special_flags)


def _derived(
    function: Callable[..., Plain], keeps_places: bool
) -> Callable[..., Plain]:
    """A function that makes one surface from another."""

    def derive(surface: Plain, *args: Any, **kwargs: Any) -> Plain:
        result = function(surface, *args, **kwargs)
        given = any(result is argument for argument in (*args, *kwargs.values()))
        if not given and not isinstance(result, Lettering):
            kind = Lettering if isinstance(surface, Lettering) else Surface
            result = _followed(result, kind)
        texts.scale(surface, result)
        if (recorder := Surface._recorder).on:
            whole = keeps_places or max(surface.get_size()) <= SPRITE
            recorder.made(result, recorder.places.here(), surface if whole else None)
        return result

    return derive


def _followed(plain: Plain, kind: type[Surface] = Surface) -> Plain:
    """An equal surface of our own kind, if its pixels can be copied as they are."""
    if type(plain) is not Plain or plain.get_bitsize() < 24 or 0 in plain.get_size():
        return plain
    copy = kind.__new__(kind)
    flags = pygame.SRCALPHA if plain.get_masks()[3] else 0
    Plain.__init__(
        copy, plain.get_size(), flags, plain.get_bitsize(), plain.get_masks()
    )
    if copy.get_pitch() != plain.get_pitch():
        return plain
    copy.get_buffer().write(plain.get_buffer().raw)
    copy.set_colorkey(plain.get_colorkey())
    if plain.get_alpha() != copy.get_alpha():
        copy.set_alpha(plain.get_alpha())
    return copy


def _corner(dest: Any) -> tuple[int, int]:
    """Where a blit goes, given as a point or as anything that makes a Rect."""
    try:
        return int(dest[0]), int(dest[1])
    except TypeError:
        return Rect(dest).topleft


def _is_opaque(surface: Plain) -> bool:
    see_through = surface.get_masks()[3] or surface.get_colorkey()
    return not see_through and surface.get_alpha() in (None, 255)
