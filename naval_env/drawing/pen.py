"""The frame, its colours, and shapes and text within it. Pillow loads on first use."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

WIDTH, HEIGHT = 1280, 800  # video encoders want multiples of 16
SCALE = 2  # drawn this much larger and then reduced, which smooths the edges
MARGIN, GAP = 16, 12
TOP = 52  # of whatever is under the title

NIGHT, PANEL, RULE, INK, FAINT, SAIL = "#0d1724", "#172538", "#2c4059", "#eef2f6", "#93a6bc", "#f4ecd8"
FLAGS = ("#f2b84b", "#6fd3c7", "#c9a0f0")  # by ship
TONES = {"good": "#7bd88f", "plain": FAINT, "warning": "#f5c063", "bad": "#ff7b6e", "water": "#62b6f7"}
_SPELLINGS = str.maketrans({"Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Ø": "O", "ø": "o", "ß": "ss", "ł": "l"})

Point = tuple[float, float]


@cache
def _font(size: int) -> Any:
    from PIL import ImageFont

    return ImageFont.load_default(size * SCALE)


def drawable(text: str) -> str:
    """The bundled font has little beyond ASCII, so accents are dropped and other letters become question marks."""
    text = text.translate(_SPELLINGS)
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return re.sub("[^ -~\xb7\u2018\u2019\u201c\u201d]", "?", re.sub("[\u2010-\u2015]", "-", "".join(letters)))


def length(text: str, size: int) -> float:
    return _font(size).getlength(text) / SCALE


def _fitted(text: str, size: int, room: float) -> str:
    text = drawable(text)
    if length(text, size) <= room:
        return text
    while text and length(text + "\u2026", size) > room:
        text = text[:-1]
    return text.rstrip() + "\u2026"


class Pen:
    """Draws in the finished picture's coordinates."""

    def __init__(self, width: int = WIDTH, height: int = HEIGHT, ground: str = NIGHT) -> None:
        from PIL import Image, ImageDraw

        self.image = Image.new("RGB", (width * SCALE, height * SCALE), ground)
        self._draw = ImageDraw.Draw(self.image, "RGBA")

    def paste(self, other: "Pen", left: int, top: int) -> None:
        self.image.paste(other.image, (left * SCALE, top * SCALE))

    def box(self, left: float, top: float, width: float, height: float, colour: str, radius: float = 0) -> None:
        corners = [round(value * SCALE) for value in (left, top, left + width, top + height)]
        self._draw.rounded_rectangle(corners, round(radius * SCALE), colour)

    def shape(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        self._draw.line([(x * SCALE, y * SCALE) for x, y in points], colour, round(width * SCALE))

    def text(
        self, at: Point, text: str, size: int, colour: str, room: float, anchor: str = "lm", bold: bool = False
    ) -> float:
        """Cut short to fit `room`. Returns its width."""
        text = _fitted(text, size, room)
        place = (at[0] * SCALE, at[1] * SCALE)
        self._draw.text(place, text, colour, _font(size), anchor, stroke_width=int(bold), stroke_fill=colour)
        return length(text, size)
