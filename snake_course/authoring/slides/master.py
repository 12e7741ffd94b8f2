"""An empty 16:9 deck. Fonts, sizes and colours are in its master, to change at once."""

from typing import Any, NamedTuple

import pptx
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from snake_course.authoring.slides.text import BULLET, CAPTION, CODE, STYLES, Style
from snake_course.messages import N_, _

CODE_FONT = "Courier New"  # With Arial, what every computer has or can stand in for.
TITLE_SIZE = 32
# Office's own, and what takes its place. All are dark enough for a projector.
THEME = {
    "Calibri": "Arial",
    "宋体": "Microsoft YaHei",  # for Chinese. It comes with Office.
    "1F497D": "454D49",  # text 2: what is less important
    "4F81BD": "0B6B4D",  # accent 1: titles
    "C0504D": "B3261E",  # accent 2: lines that go
    "9BBB59": "00591F",  # accent 3: lines that come
}


class Box(NamedTuple):
    """A place on a slide, in points."""

    left: int
    top: int
    width: int
    height: int


class Layout(NamedTuple):
    """Where the words go, and any picture."""

    name: str
    origin: int  # which of python-pptx's own layouts it is made from
    text: Box
    picture: Box | None = None


TITLE = Box(36, 18, 888, 56)
# Translators: These four name the layouts of a slide.
COVER = Layout(N_("Title"), 0, Box(36, 270, 440, 200), Box(504, 36, 420, 468))
TEXT = Layout(N_("Text and code"), 1, Box(36, 84, 888, 436))
BESIDE = Layout(N_("Picture beside"), 3, Box(36, 84, 450, 436), Box(516, 84, 408, 436))
BELOW = Layout(N_("Picture below"), 8, Box(36, 84, 888, 150), Box(36, 244, 888, 276))
LAYOUTS = COVER, TEXT, BESIDE, BELOW


def new_presentation() -> Any:
    """A presentation whose layouts are LAYOUTS, in that order."""
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height = Pt(960), Pt(540)
    deck.element.sldSz.attrib.pop("type")  # It says 4:3.
    master = deck.slide_master
    theme = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    for old, new in THEME.items():
        theme.blob = theme.blob.replace(f'"{old}"'.encode(), f'"{new}"'.encode())
    _style(master)
    ours = {layout.origin: layout for layout in LAYOUTS}
    for origin, page in list(enumerate(deck.slide_layouts)):
        if layout := ours.get(origin):
            page.name = _(layout.name)
            page.element.attrib.pop("type")
            _lay_out(page, layout)
        else:
            deck.slide_layouts.remove(page)
    _lay_out(master, TEXT)
    return deck


def _lay_out(page: Any, layout: Layout) -> None:
    """Replace the placeholders with a title, a text, and perhaps a picture."""
    for shape in list(page.shapes):
        page.shapes.element.remove(shape.element)
    title = Box(36, 140, 440, 120) if layout == COVER else TITLE
    places = [("title", title), ("body", layout.text), ("pic", layout.picture)]
    for number, (kind, box) in enumerate(places):
        if box:
            page.shapes.element.insert(2 + number, _placeholder(number, kind, box))


def _placeholder(number: int, kind: str, box: Box) -> Any:
    left, top, width, height = map(Pt, box)
    anchor = "t" if number else "b"
    return parse_xml(f"""
        <p:sp {nsdecls("p", "a")}>
          <p:nvSpPr>
            <p:cNvPr id="{number + 2}" name="{kind}"/>
            <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
            <p:nvPr><p:ph type="{kind}" idx="{number}"/></p:nvPr>
          </p:nvSpPr>
          <p:spPr>
            <a:xfrm><a:off x="{left}" y="{top}"/><a:ext cx="{width}" cy="{height}"/>
            </a:xfrm>
            <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
          </p:spPr>
          <p:txBody>
            <a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{anchor}">
              <a:noAutofit/>
            </a:bodyPr>
            <a:lstStyle/><a:p/>
          </p:txBody>
        </p:sp>""")


def _style(master: Any) -> None:
    [title] = master.element.xpath(".//p:titleStyle/a:lvl1pPr")
    title.getparent().replace(title, _level(Style(0, TITLE_SIZE, 0), "accent1"))
    for style, old in zip(STYLES, master.element.xpath(".//p:bodyStyle/*")):
        old.getparent().replace(
            old, _level(style, "tx2" if style == CAPTION else "tx1")
        )


def _level(style: Style, colour: str) -> Any:
    tag, indent = f"a:lvl{style.level + 1}pPr", Pt(style.indent)
    bullet = '<a:buChar char="•"/>' if style == BULLET else "<a:buNone/>"
    is_bold = style == CODE or style.size == TITLE_SIZE
    font = CODE_FONT if style == CODE else "+mn-lt"
    return parse_xml(f"""
        <{tag} {nsdecls("a")} algn="l" marL="{indent}" indent="{-indent}">
          <a:spcBef><a:spcPts val="{100 * style.above}"/></a:spcBef>
          {bullet}
          <a:defRPr sz="{100 * style.size}" b="{is_bold:d}">
            <a:solidFill><a:schemeClr val="{colour}"/></a:solidFill>
            <a:latin typeface="{font}"/>
            <a:ea typeface="+mn-ea"/>
          </a:defRPr>
        </{tag}>""")
