"""What a picture shows, as data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tone = Literal["good", "plain", "warning", "bad", "water"]


@dataclass(frozen=True)
class Track:
    label: str
    value: int
    most: int
    tone: Tone = "good"


@dataclass(frozen=True)
class Card:
    """One ship: where it is drawn, and its panel, which has room for four tracks and four rows."""

    name: str
    summary: str  # one line under the name
    band: int = 0  # its range from ship 0, as an index into the scene's bands
    tracks: Sequence[Track] = ()
    rows: Sequence[tuple[str, str, Tone]] = ()  # a battery, say, and its state
    conditions: Sequence[tuple[str, Tone]] = ()
    caption: str = ""  # under the ship: its maneuver, or its fate
    fleeing: bool = False
    grappled: bool = False  # to ship 0
    burning: bool = False
    torn_sails: bool = False
    sinking: bool = False
    beaten: bool = False

    # On a map, in place of `band`. Hexes are pointy-topped: the first axis runs east, and the second south-east.
    hex: tuple[int, int] | None = None
    facing: int = 0  # hex sides clockwise from east
    speed: int = 0  # hexes a turn, negative astern
    reach: int = 0  # of its weapons, in hexes


@dataclass(frozen=True)
class Scene:
    title: str
    note: str  # across from the title
    bands: Sequence[str]  # the ranges, nearest first; none on a map
    cards: Sequence[Card]
