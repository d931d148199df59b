"""The d20 sheet: its keys, their defaults and their limits. A key left as None is derived from the others."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from naval_env.rules.d20.actions import Action
from naval_env.rules.d20.chart import ROW
from naval_env.rules.d20.repairs import MOST_CREW_REPAIRS
from naval_env.rules.d20.terms import (
    DAMAGE_DICE,
    MAX_HARDNESS,
    MAX_TORPEDOES,
    NONE,
    QUALITY_MODIFIERS,
    ROUND_LIMIT,
    WORST,
    Artillery,
    Ending,
    Fate,
    Option,
    Phase,
    Quality,
    Range,
    Rating,
    Weapon,
)
from naval_env.sheets.base import HIT_POINT_WORDS, MAX_ROUND_LIMIT, BaseShip, DuelSheet, Round
from naval_env.sheets.dials import Dial
from naval_env.sheets.links import READ_BY_HAND, SAME_RECORD, Kept, Names, left_of
from naval_env.sheets.models import Model, one_of, within

MAX_HIT_POINTS = 5000
MAX_HERO_HIT_POINTS = 500
MAX_CREW_HITS = 8  # a Capital hit's five effects, and a detonation's three
COURSES = (Action.CLOSE, Action.FLEE, Action.MELEE, Action.BREAK_OFF)

_ARCS = tuple(Weapon)[: Weapon.TORPEDO]
_QUALITIES = {
    spelling: name
    for name, modifier in zip(Quality.labels(), QUALITY_MODIFIERS, strict=True)
    for spelling in (str(modifier), f"{modifier:+}")
}


def _by_name(given: Any) -> Any:
    """A rating may be given as its modifier."""
    is_modifier = isinstance(given, str) or (type(given) is int and abs(given) < 10)
    return _QUALITIES.get(str(given).strip(), given) if is_modifier else given


QualityName = Annotated[str, one_of("rating", Quality), BeforeValidator(_by_name)]
ArtilleryName = Annotated[str, one_of("artillery", Artillery), Kept("artillery.{}", usual="technology")]
Skill = Annotated[int, within(-5, 40)]
Count = Annotated[int, within(0, 1000)]
Guns = Annotated[Count, Kept("weapons.{}")]
Level = Annotated[int, within(0, WORST), Kept("damage.{}")]
HitPoints = Annotated[int, within(0, MAX_HIT_POINTS), left_of("max_hit_points", "its max_hit_points")]
_OF_HERO = left_of("max_hero_hit_points", "the max_hit_points of its `hero`")
HeroHitPoints = Annotated[int, within(0, MAX_HERO_HIT_POINTS), _OF_HERO]
Seat = Annotated[int, within(0, 1)]


class Weapons(Model):
    """How many major weapons each arc has."""

    port: Guns = 0
    starboard: Guns = 0
    bow: Guns = 0
    stern: Guns = 0


class Calibres(Model):
    """Each is that of the ship's technology level, unless given."""

    port: ArtilleryName | None = None
    starboard: ArtilleryName | None = None
    bow: ArtilleryName | None = None
    stern: ArtilleryName | None = None
    torpedo: ArtilleryName | None = None


class Hero(Model):
    """A player character with no duty aboard."""

    max_hit_points: Annotated[int, within(1, MAX_HERO_HIT_POINTS), Kept("max_hero_hit_points")] = 50
    repair: Annotated[int, within(0, 40), Kept("hero_repair")] = Field(
        default=10, description="The modifier of the hero's repair checks."
    )


class Condition(Model):
    key_order = "... hero_hit_points ammunition repairs crew_repairs crew_hits base_damage unaware fate"
    hit_points: HitPoints | None = Field(default=None, description="All, unless given.")
    cargo: Level = 0
    drive: Level = 0
    fire: Level = 0
    instruments: Level = 0
    crew: Level = 0
    steering: Level = 0
    environment: Level = 0
    weapons: Level = 0
    wreckage: Level = 0
    failed_primary: Annotated[str, one_of("primary arc", _ARCS[: Weapon.BOW]), Kept(absent=NONE)] | None = Field(
        default=None, description="The one that failed at weapons 2: port, unless given."
    )
    failed_secondary: Annotated[str, one_of("secondary arc", _ARCS[Weapon.BOW :]), Kept(absent=NONE)] | None = Field(
        default=None, description="The one that failed at weapons 3: bow, unless given."
    )
    ammunition: Annotated[int, within(0, 6)] = Field(default=0, description="The rounds that it lasts, at cargo 4.")
    repairs: Count = Field(default=0, description="Successful ones in this battle.")
    crew_repairs: Annotated[int, within(0, MOST_CREW_REPAIRS)] = 0
    hero_hit_points: HeroHitPoints | None = Field(default=None, description="All, unless given.")
    crew_hits: Annotated[int, within(0, MAX_CREW_HITS)] = Field(
        default=0, description="Those that wait for the hero to take them or not."
    )
    base_damage: Annotated[int, within(0, 6 * max(DAMAGE_DICE))] = Field(default=0, description="Of those crew hits.")
    unaware: bool = Field(default=False, description="It does not know of the hazard.")
    fate: Annotated[str, one_of("fate", Fate)] = "fighting"


class ShipSheet(BaseShip):
    key_order = "objective temperament technology size max_hit_points hardness speed maneuver crew ..."
    dials: ClassVar = (
        Dial("max_hit_points", "hit points", 20, MAX_HIT_POINTS, times=1.1),
        Dial("base_attack_bonus", "base attack bonus", 0, 20, plus=1, is_modifier=True),
        Dial("armor_class", "Armor Class", 8, 22, plus=1),
    )
    other_words: ClassVar = {
        HIT_POINT_WORDS: "Give `max_hit_points`, and those left as `condition.hit_points`.",
        "damage": "That of its guns follows from `weapons` and `artillery`. Its own goes in `condition`.",
    }
    technology: Annotated[int, within(1, len(Artillery)), Names(range(1, len(Artillery) + 1))] = 1
    size: Annotated[str, one_of("size", tuple(Rating)[Rating.MINIMAL :])] | None = Field(
        default=None, description="The rating of its best arc, unless given."
    )
    max_hit_points: Annotated[int, within(1, MAX_HIT_POINTS)] | None = Field(
        default=None, description="The middle of the range for its technology level and size, unless given."
    )
    hardness: Annotated[int, within(0, MAX_HARDNESS)] | None = Field(
        default=None, description="6, 10, 12 or 15 by its technology level, unless given."
    )
    armor_class: Annotated[int, within(1, 40)] = 15
    speed: QualityName = "average"
    maneuver: QualityName = "average"
    crew: QualityName = "average"
    ship_handling: Skill = 6
    tactics: Skill = 6
    piloting: Skill = 6
    dedicated_pilot: bool = Field(default=True, description="The commander does not steer.")
    base_attack_bonus: Skill = Field(default=6, description="The Gunnery Officer's.")
    gunnery_proficiency: bool = True
    weapons: Annotated[Weapons, SAME_RECORD] = Field(default_factory=Weapons)
    torpedoes: Annotated[int, within(0, MAX_TORPEDOES), Kept("weapons.torpedo")] = Field(
        default=0, description="Massive ones, still aboard."
    )
    artillery: Annotated[Calibres, SAME_RECORD] = Field(default_factory=Calibres)
    hero: Annotated[Hero, Kept("", when="max_hero_hit_points")] | None = None

    condition: Annotated[Condition, Kept("", read_by_hand=True)] = Field(default_factory=Condition)
    declared: Annotated[str, one_of("course", COURSES), Kept(absent=NONE)] | None = None


class Sheet(DuelSheet):
    key_order = "range hazard round round_limit ... ending to_move ships"
    round_limit: Annotated[int, within(1, MAX_ROUND_LIMIT)] = ROUND_LIMIT
    range: Annotated[str, one_of("range", Range)] = "combat"
    hazard: bool = Field(default=False, description="There is a hazardous area to drive a ship into.")
    round: Round = 1
    phase: Annotated[str, one_of("phase", Phase)] | None = Field(
        default=None, description="The round's start, unless there is a `margin` or an `option`."
    )
    victor: Seat | None = Field(default=None, description="Of the Maneuver check; in an exchange, the quicker ship.")
    margin: Annotated[int, within(1, 120)] | None = Field(default=None, description="Until the victor has chosen.")
    option: Annotated[str, one_of("option", Option)] | None = None
    step: Annotated[int, within(0, ROW - 1)] = Field(default=0, description="How many of the option's steps are done.")
    arc: Annotated[str, one_of("arc", _ARCS), Kept(absent=NONE)] | None = Field(
        default=None, description="The one that the victor last fired from or selected."
    )
    to_move: Seat = Field(default=0, description="The ship that is repairing, or is first asked for its course.")
    ending: Annotated[str, one_of("ending", Ending), READ_BY_HAND] = "none"
    ships: list[ShipSheet] = Field(min_length=2, max_length=2)
