"""The spelljammer sheet: its keys, their defaults and their limits. A key left as None is derived from the others."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from naval_env.core.errors import match_name
from naval_env.core.stock import stock
from naval_env.rules.spelljammer.movement import MOST_ASTERN
from naval_env.rules.spelljammer.state import (
    FACINGS,
    MAX_SHIP_RATING,
    MAX_SHOCK,
    MAX_WEAPONS,
    NONE,
    OPEN_SPACE,
    Boarding,
    Ending,
    Fate,
    Helm,
    Maneuverability,
    Phase,
    Quality,
    Ram,
)
from naval_env.sheets.base import HIT_POINT_WORDS, MAX_ROUND_LIMIT, BaseShip, DuelSheet, Meta, Round
from naval_env.sheets.dials import Dial
from naval_env.sheets.files import read_data
from naval_env.sheets.links import READ_BY_HAND, Kept, left_of
from naval_env.sheets.misreadings import name_alone
from naval_env.sheets.models import Dice, Model, Name, one_of, plain_keys, within

CLASSES = tuple(each.name for each in Maneuverability)
RATES_OF_FIRE = {f"1/{rounds}": rounds for rounds in range(1, 11)}
MAX_WEAPON_CREW = 10
MAX_HOOKS = 20
MAP_EDGE = OPEN_SPACE + MAX_ROUND_LIMIT * MAX_SHIP_RATING  # a ship that starts in open space cannot pass it

Hull = Annotated[int, within(0, 1000), left_of("max_hull", "its max_hull")]
Crew = Annotated[int, within(0, 200)]
Bonus = Annotated[int, within(0, 12)]
Hooks = Annotated[int, within(0, MAX_HOOKS)]
Rating = Annotated[int, within(0, MAX_SHIP_RATING)]
Class = Annotated[str, one_of("Maneuverability Class", CLASSES)]
ShipIndex = Annotated[int, within(0, 1)]


@cache
def stock_weapons() -> dict[str, dict[str, Any]]:
    return read_data(stock() / "spelljammer" / "weapons.toml")


class WeaponSheet(Model):
    key_order = "damage rate_of_fire ..."
    weapon: str | None = Field(default=None, description="A stock weapon. Any other key overrides it.")
    name: Name | None = None
    range: Annotated[int, within(0, 24)] = Field(default=6, description="In hexes.")
    damage: Annotated[Dice, Kept(("dice", "sides", "bonus"))] = Field(default="4d6", description="In hull points.")
    critical: Annotated[int, within(2, 21)] = Field(default=20, description="The lowest natural roll. 21 is never.")
    rate_of_fire: Annotated[str, one_of("rate of fire", RATES_OF_FIRE)] = "1/3"
    crew: Annotated[int, within(1, MAX_WEAPON_CREW)] = 2
    specialist: Bonus = Field(default=0, description="The proficiency bonus of whoever commands it.")
    meta: Meta = None

    @model_validator(mode="before")
    @classmethod
    def _take_from_weapon(cls, data: Any) -> Any:
        own = plain_keys(data, cls) if isinstance(data, Mapping) else {}
        if own.get("weapon") is None:
            return data
        return stock_weapons()[match_name(own["weapon"], stock_weapons(), "weapon")] | own

    def misread(self) -> Iterable[str]:
        return name_alone(self, stock_weapons(), "damage")


class WeaponCondition(Model):
    hands: Annotated[int, within(0, MAX_WEAPON_CREW), READ_BY_HAND] | None = Field(
        default=None, description="Its share of the crew, unless given."
    )
    loaded: bool = False
    rounds_loading: Annotated[int, within(0, len(RATES_OF_FIRE) + MAX_WEAPON_CREW)] = 0
    short_by: Annotated[int, within(0, MAX_WEAPON_CREW)] | None = Field(
        default=None, description="The hands that it lacked in its last round of loading. As now, unless given."
    )
    fired: bool = Field(default=False, description="In this round.")
    damaged: bool = False


class Condition(Model):
    key_order = "hull casualties ship_rating ... maneuverability weapons fate"
    hull: Hull | None = Field(default=None, description="All, unless given.")
    casualties: Crew = 0
    grapplers: Annotated[Hooks, Kept(most="hooks", why="its hooks")] = Field(
        default=0, description="Who have thrown hooks in this round."
    )
    ship_rating: Annotated[Rating, left_of("max_ship_rating", "its rating when sound")] | None = Field(
        default=None, description="After critical hits."
    )
    maneuverability: Annotated[Class, Kept(usual="best_maneuverability")] | None = Field(
        default=None, description="After critical hits."
    )
    shock: Annotated[int, within(0, MAX_SHOCK)] = Field(
        default=0, description="Rounds of Spelljammer Shock, this included."
    )
    shaken: bool = False
    holed: bool = False
    burning: bool = False
    hexes_fled: Annotated[int, within(0, MAP_EDGE)] = Field(
        default=0, description="Hexes moved further from the enemy, less those moved back."
    )
    weapons: Annotated[list[WeaponCondition], Kept(count="weapon_count", read_by_hand=True)] = Field(
        default=[], max_length=MAX_WEAPONS, description="In the weapons' order."
    )
    fate: Annotated[str, one_of("fate", Fate)] = "fighting"


class ShipSheet(BaseShip):
    key_order = "objective temperament tons max_hull armor_class sailors groundlings ..."
    dials: ClassVar = (
        Dial("max_hull", "hull points", 5, 1000, times=1.08),
        Dial("armor_class", "Armor Class", 8, 22, plus=1),
        Dial("crew", "crew", 200, 200, times=1.1),
    )
    other_words: ClassVar = {HIT_POINT_WORDS: "Give `max_hull`, and the hull points left as `condition.hull`."}
    tons: Annotated[int, within(1, 100)] = 25
    max_hull: Annotated[int, within(1, 1000)] = 60
    armor_class: Annotated[int, within(1, 40)] = 13
    helm: Annotated[str, one_of("helm", Helm)] = "minor"
    helmsman_level: Annotated[int, within(1, 20)] = Field(default=9, description="As a spellcaster.")
    ship_rating: Annotated[Rating, Kept("max_ship_rating")] | None = Field(
        default=None, description="From the helm and the helmsman, unless given."
    )
    proficiency: Bonus | None = Field(default=None, description="For rams. From the helmsman's level, unless given.")
    maneuverability: Annotated[Class, Kept("best_maneuverability")] = "D"
    ram: Annotated[str, one_of("ram", Ram)] = "none"
    crew: Annotated[int, within(1, 200), Kept("max_crew")] = 20
    sailors: Annotated[Crew, Kept(most="max_crew", why="its crew")] = Field(
        default=0, description="Of the crew, those who work neither weapons nor hooks."
    )
    hooks: Hooks | None = Field(default=None, description="One, and one for every 10 tons or part, unless given.")
    crew_quality: Annotated[str, one_of("crew quality", Quality), Kept("quality")] = "average"
    groundlings: bool = Field(default=False, description="Its crew is not yet used to space.")
    weapons: Annotated[list[WeaponSheet], Kept(count="weapon_count")] = Field(default=[], max_length=MAX_WEAPONS)

    hex: Annotated[list[Annotated[int, within(-MAP_EDGE, MAP_EDGE)]], Kept(("q", "r"))] | None = Field(
        default=None, min_length=2, max_length=2, description="[q, r]: east, then south-east. [0, 0] and [12, 0]."
    )
    facing: Annotated[str, one_of("facing", FACINGS)] | None = Field(
        default=None, description="East for ship 0 and west for ship 1, unless given."
    )
    speed: Annotated[int, within(-MOST_ASTERN, MAX_SHIP_RATING)] = Field(default=0, description="Negative astern.")
    condition: Annotated[Condition, Kept("", read_by_hand=True)] = Field(default_factory=Condition)


class Sheet(DuelSheet):
    key_order = "boarding crashes round round_limit initiative phase ... ships"
    crashes: bool = Field(default=False, description="Whether a ship may ram when that would be a crash.")
    boarding: Annotated[str, one_of("kind of boarding", Boarding)] = "crew-battle"
    round: Round = 1
    initiative: Annotated[ShipIndex, Kept(absent=NONE)] | None = Field(
        default=None, description="The ship that won it. Rolled, unless given."
    )
    turn: ShipIndex | None = Field(default=None, description="Whose turn it is.")
    phase: Annotated[str, one_of("phase", Phase)] = "orders"
    to_move: ShipIndex | None = Field(default=None, description="The first that the phase asks, unless given.")
    sr_left: Rating | None = Field(default=None, description="Of this turn's speed. All, unless given.")
    turns_made: Annotated[int, within(0, 2)] = Field(default=0, description="In this hex, on this turn.")
    slowed: bool = Field(default=False, description="The ship whose turn it is has slowed, and so will not escape.")
    may_ram: bool | None = Field(default=None, description="False after a ram, or if the turn began in one hex.")
    grappled: bool = False
    first_clash: bool | None = Field(default=None, description="The grappled crews have yet to fight.")
    ending: Annotated[str, one_of("ending", Ending), READ_BY_HAND] = "none"
    ships: list[ShipSheet] = Field(min_length=2, max_length=2)
