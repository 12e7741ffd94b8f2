"""Puts paragraphs and pictures on slides, through the master's placeholders."""

import io
from pathlib import Path
from typing import Any

from PIL import Image
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.util import Pt

from snake_course.authoring.handouts.outline import Picture
from snake_course.authoring.slides import master
from snake_course.authoring.slides.text import Block, pages, plain
from snake_course.messages import language_tag
from snake_course.saving import write_whole

COLOURS = {
    "added": MSO_THEME_COLOR.ACCENT_3,
    "removed": MSO_THEME_COLOR.ACCENT_2,
    "faint": MSO_THEME_COLOR.TEXT_2,
}
WIDE = 1.5  # A picture that is this many times as wide as high goes below the text.


class Deck:
    """A presentation that grows at its end."""

    def __init__(self, title: str) -> None:
        self._file = master.new_presentation()
        about = self._file.core_properties
        about.title, about.author, about.last_modified_by = title, "", ""
        about.comments, about.language = "", language_tag()
        self._latest: list[Any] = []

    def add(
        self,
        title: str,
        blocks: list[Block],
        picture: Picture | None = None,
        layout: master.Layout | None = None,
    ) -> None:
        """Add a slide, or as many as the text needs."""
        layout = layout or _layout_for(picture)
        page_layout = self._file.slide_layouts[master.LAYOUTS.index(layout)]
        texts = pages(blocks, layout.text.width, layout.text.height)
        self._latest = [self._file.slides.add_slide(page_layout) for _text in texts]
        for number, (slide, text) in enumerate(zip(self._latest, texts), 1):
            # A count of slides would be taken for the count of changes below it.
            slide.shapes.title.text = f"{title} …" if number < len(texts) else title
            _write(slide.placeholders[1].text_frame, text)
            if picture and layout.picture:
                _show(slide.placeholders[2], picture, layout.picture)
            for shape in list(slide.placeholders):
                if shape.has_text_frame and not shape.text_frame.text:
                    slide.shapes.element.remove(shape.element)

    def note(self, *texts: str) -> None:
        """Add Markdown to the notes of the slides that were added last."""
        for slide in self._latest if any(texts) else []:
            notes = slide.notes_slide.notes_text_frame
            notes.text = "\n\n".join(filter(None, [notes.text, *map(plain, texts)]))

    def save(self, path: Path) -> None:
        """Write the .pptx file."""
        for slide in self._file.slides:
            _tag_language(slide)
            if slide.has_notes_slide:
                _tag_language(slide.notes_slide)
        contents = io.BytesIO()
        self._file.save(contents)
        write_whole(path, contents.getvalue())


def _tag_language(page: Any) -> None:
    """The viewer chooses its Chinese font by this, and where a line may break."""
    for run in page.element.xpath(".//a:r"):
        run.get_or_add_rPr().set("lang", language_tag())


def _size(picture: Picture) -> tuple[int, int]:
    return Image.open(io.BytesIO(picture.image)).size


def _layout_for(picture: Picture | None) -> master.Layout:
    if not picture:
        return master.TEXT
    width, height = _size(picture)
    return master.BELOW if width > WIDE * height else master.BESIDE


def _write(frame: Any, paragraphs: Block) -> None:
    for number, line in enumerate(paragraphs):
        style, spans, tone = line
        paragraph = frame.add_paragraph() if number else frame.paragraphs[0]
        paragraph.level = style.level
        for text, is_code, is_bold in spans:
            run = paragraph.add_run()
            run.text = text
            if is_code:
                run.font.name = master.CODE_FONT
            if is_code or is_bold:
                run.font.bold = True
            if tone:
                run.font.color.theme_color = COLOURS[tone]
            if line.is_context:
                run.font.bold = False


def _show(placeholder: Any, picture: Picture, box: master.Box) -> None:
    """The whole picture, where the placeholder would crop it."""
    shape = placeholder.insert_picture(io.BytesIO(picture.image))
    shape.crop_left = shape.crop_right = shape.crop_top = shape.crop_bottom = 0
    width, height = _size(picture)
    scale = min(box.width / width, box.height / height)
    shape.width, shape.height = Pt(width * scale), Pt(height * scale)
    shape.left, shape.top = Pt(box.left + (box.width - width * scale) / 2), Pt(box.top)
    shape.element.xpath(".//p:cNvPr")[0].set("descr", picture.alt)
