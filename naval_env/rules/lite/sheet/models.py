"""The lite sheet: its keys, their defaults and their limits. A key left as None is derived from the others."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from naval_env.rules.lite.state import (
    MAX_CREW,
    MAX_DAMAGE_THRESHOLD,
    MAX_GUNS_PER_SIDE,
    MAX_MAIN_DECK_GUNS,
    NONE,
    RANGES,
    Course,
    Ending,
    Fate,
    Weather,
)
from naval_env.sheets.base import HIT_POINT_WORDS, MAX_ROUND_LIMIT, BaseShip, DuelSheet, Round
from naval_env.sheets.dials import Dial
from naval_env.sheets.links import READ_BY_HAND, SAME_RECORD, Form, Kept, left_of
from naval_env.sheets.misreadings import ABILITY, CHECK, scores
from naval_env.sheets.models import Model, one_of, within

MAX_HIT_POINTS = 2000

Modifier = Annotated[int, within(-10, 30)]
Crew = Annotated[int, within(0, MAX_CREW)]
HitPoints = Annotated[int, within(0, MAX_HIT_POINTS), left_of("max_hit_points", "its max_hit_points")]


class Condition(Model):
    hit_points: HitPoints | None = Field(default=None, description="All, unless given.")
    in_position: bool = Field(default=False, description="Its gun deck bears on the enemy.")
    exhausted: bool = Field(default=False, description="Its crew cannot row.")
    rounds_kept_away: Annotated[int, within(0, MAX_ROUND_LIMIT)] = Field(
        default=0, description="Rounds that it ended out of range by its own choice."
    )
    fate: Annotated[str, one_of("fate", Fate)] = "fighting"


class ShipSheet(BaseShip):
    dials: ClassVar = (
        Dial("max_hit_points", "hit points", 10, MAX_HIT_POINTS, times=1.12),
        Dial("armor_class", "Armor Class", 8, 22, plus=1),
        Dial("intelligence", "gunners' modifier", -3, 5, plus=1, is_modifier=True),
    )
    other_words: ClassVar = {
        HIT_POINT_WORDS: "Give `max_hit_points`, and those left as `condition.hit_points`.",
        "damage weapons": "Every gun does the same damage. Give `main_deck_guns` and `guns_per_side`.",
    }
    max_hit_points: Annotated[int, within(1, MAX_HIT_POINTS)] = 150
    armor_class: Annotated[int, within(1, 40)] = 14
    damage_threshold: Annotated[int, within(0, MAX_DAMAGE_THRESHOLD)] = 10
    top_speed: Annotated[int, within(0, 500)] = Field(default=24, description="In miles a day.")
    oars: bool = False
    helm: Modifier = Field(default=3, description="The modifier of its vehicle checks.")
    intelligence: Modifier = Field(default=2, description="Its gunners' modifier.")
    crew: Crew = 30
    gunners: Annotated[Crew, Kept(most="crew", why="its crew")] | None = Field(
        default=None, description="One for each gun of a broadside, unless given or short of crew."
    )
    main_deck_guns: Annotated[int, within(0, MAX_MAIN_DECK_GUNS)] = 0
    guns_per_side: Annotated[int, within(0, MAX_GUNS_PER_SIDE)] = Field(default=0, description="On the gun deck.")

    condition: Annotated[Condition, SAME_RECORD] = Field(default_factory=Condition)
    declared: Annotated[str, one_of("course", Course), Kept(absent=NONE)] | None = None

    def misread(self) -> Iterable[str]:
        return scores(self, helm=CHECK, intelligence=ABILITY)


class Sheet(DuelSheet):
    key_order = "ranges range weather round round_limit ending to_move ships"
    ranges: Annotated[int, within(3, 4)] | None = Field(
        default=None, description="Three, unless `range` is short or long."
    )
    range: Annotated[str, one_of("range", RANGES[3] + RANGES[4]), Form.BY_HAND] = "out"
    weather: Annotated[str, one_of("weather", reversed(Weather))] = "ideal"
    round: Round = 1
    to_move: Annotated[int, within(0, 1)] = Field(
        0, description="The ship that is asked first, unless it has declared."
    )
    ending: Annotated[str, one_of("ending", Ending), READ_BY_HAND] = "none"
    ships: list[ShipSheet] = Field(min_length=2, max_length=2)

    @property
    def range_names(self) -> tuple[str, ...]:
        return RANGES[self.ranges or (3 if self.range in RANGES[3] else 4)]
