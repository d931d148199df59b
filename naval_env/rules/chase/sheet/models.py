"""The chase sheet: its keys, their defaults and their limits. A key left as None is derived from the others."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import Field

from naval_env.rules.chase.orders import LASTING, STANDING, Order
from naval_env.rules.chase.ships import orders_a_round
from naval_env.rules.chase.state import Ship
from naval_env.rules.chase.terms import (
    CONCENTRATION,
    HEADINGS,
    LARGE_FIRE,
    MAX_EXHAUSTION,
    MAX_HARPOONS,
    MAX_IMPROVISED,
    MAX_ORDERS,
    MAX_STORES,
    MAX_WEAPONS,
    MOST_ROUNDS,
    MOUNT_HIT_POINTS,
    NONE,
    SURFACE_RANGE,
    UNROLLED,
    Arm,
    Ending,
    Fate,
    Hold,
    Part,
    Propulsion,
    Role,
    Way,
)
from naval_env.sheets.base import HIT_POINT_WORDS, BaseShip, DuelSheet, Round
from naval_env.sheets.dials import Dial
from naval_env.sheets.links import READ_BY_HAND, SAME_RECORD, Form, Kept, Source, left_of
from naval_env.sheets.misreadings import ABILITY, CHECK, scores
from naval_env.sheets.models import Model, one_of, some_of, within

Modifier = Annotated[int, within(-10, 20)]
ArmorClass = Annotated[int, within(1, 40)]
Threshold = Annotated[int, within(0, 100)]
MostHitPoints = Annotated[int, within(1, 2000)]
HitPoints = Annotated[int, within(0, 2000)]
Hands = Annotated[int, within(0, 1000)]
Store = Annotated[int, within(0, MAX_STORES)]
Uses = Annotated[int, within(0, 20)]
Feet = Annotated[int, within(0, 2000)]
_HULL, _HELM, _PROPULSION, _RAM = (f"components.{part}" for part in (Part.HULL, Part.HELM, Part.PROPULSION, Part.RAM))
_OF_HULL = Kept(_HULL + ".{}")


def _left(whole: Source, **more: Any) -> Kept:
    return left_of(whole, "which is all that there is", why_none="since the ship has none", **more)


def _left_in(component: str) -> Kept:
    return _left(f"{component}.max_hit_points", at=f"{component}.hit_points", when=f"{component}.max_hit_points")


def _whole_squadron(ship: Ship) -> int:
    return ship.mounts * MOUNT_HIT_POINTS


class ComponentSheet(Model):
    max_hit_points: MostHitPoints = 50
    armor_class: ArmorClass = 15
    damage_threshold: Threshold = 0


class WeaponSheet(ComponentSheet):
    other_words: ClassVar = {"name weapon": "Give its `kind`.", "damage": "Give `damage_dice`, such as 3 for 3d10."}
    kind: Annotated[str, one_of("kind", Arm)] = "ballista"
    count: Annotated[int, within(1, 20)] = 1
    damage_dice: Annotated[int, within(1, 20)] | None = Field(None, description="d10s. By its kind, unless given.")
    attack_bonus: Modifier = Field(default=2, description="On top of Crew Quality.")
    normal_range: Feet | None = Field(None, description="By its kind, unless given.")
    long_range: Feet | None = Field(None, description="By its kind, unless given.")
    ammunition: Store | None = Field(None, description="Shots. Ten for each weapon, unless given.")


class OfficerSheet(Model):
    max_hit_points: MostHitPoints = 30
    armor_class: ArmorClass = 14
    modifier: Modifier = Field(default=5, description="For the skills of the post, and for attacks.")
    dexterity: Modifier = Field(default=1, description="For initiative and Acrobatics.")

    def misread(self) -> Iterable[str]:
        return scores(self, modifier=CHECK, dexterity=ABILITY)


class Officers(Model):
    """A post that is left out is empty."""

    captain: OfficerSheet | None = None
    first_mate: OfficerSheet | None = None
    bosun: OfficerSheet | None = None
    mage: OfficerSheet | None = None
    quartermaster: OfficerSheet | None = None
    surgeon: OfficerSheet | None = None


class OfficerCondition(Model):
    key_order = "... initiative standing"
    hit_points: Annotated[HitPoints, _left("max_hit_points")] | None = None
    temporary_hit_points: Annotated[int, within(0, 100)] = 0
    exhaustion: Annotated[int, within(0, MAX_EXHAUSTION)] = 0
    initiative: Annotated[int, within(-10, 50), Kept(absent=UNROLLED)] | None = None
    standing: Annotated[str, one_of("order", STANDING), Kept(absent=Order.PASS)] | None = Field(
        None, description="An order of this officer's that lapses at the officer's next turn."
    )
    busy: bool = Field(default=False, description="The officer's next turn is already spent.")


class WeaponCondition(Model):
    hit_points: Annotated[HitPoints, _left("max_hit_points")] | None = None
    volleys: Annotated[int, within(0, 2)] = Field(default=0, description="Fired this round.")


class Condition(Model):
    key_order = (
        "hit_points fate way orders_left squadron ... in_force cannibalizing helm propulsion ram weapons captain"
        " first_mate bosun mage quartermaster surgeon"
    )
    hit_points: Annotated[HitPoints, _left_in(_HULL)] | None = Field(None, description="The hull's. All, unless given.")
    helm: Annotated[HitPoints, _left_in(_HELM)] | None = None
    propulsion: Annotated[HitPoints, _left_in(_PROPULSION)] | None = None
    ram: Annotated[HitPoints, _left_in(_RAM)] | None = None
    squadron: Annotated[HitPoints, _left(_whole_squadron)] | None = Field(
        None, description="Its mounts' hit points: 10 each, unless given."
    )
    weapons: list[WeaponCondition] = Field(default_factory=list, max_length=MAX_WEAPONS)
    captain: OfficerCondition | None = None
    first_mate: OfficerCondition | None = None
    bosun: OfficerCondition | None = None
    mage: OfficerCondition | None = None
    quartermaster: OfficerCondition | None = None
    surgeon: OfficerCondition | None = None

    fate: Annotated[str, one_of("fate", Fate)] = "fighting"
    way: Annotated[str, one_of("way", Way)] = "full"
    submerged: bool = False
    orders_left: Annotated[int, within(0, MAX_ORDERS + 1), _left(orders_a_round)] | None = None
    in_force: Annotated[list[str], some_of("order", LASTING)] = Field(default_factory=list)
    casualties: Hands = 0
    detached: Hands = Field(default=0, description="Hands who protect officers, or went in a rowboat.")
    sacrifices: Uses = 0
    rally: Annotated[int, within(0, 2)] = 0
    fire: Annotated[int, within(0, LARGE_FIRE)] = 0
    harpoons: Annotated[int, within(0, MAX_HARPOONS)] = Field(default=0, description="Its own, in the enemy's hull.")
    improvised_shots: Annotated[int, within(0, MAX_IMPROVISED)] = 0
    holed: bool = Field(default=False, description="Its hull has been at 0 this round.")
    disordered: bool = Field(default=False, description="It has no Orders next round.")
    overexerted: bool = False
    lasting_spell: Annotated[int, within(0, 40)] = Field(default=0, description="The DC of a spell on its crew.")
    cannibalizing: Annotated[str, one_of("component", Part), Kept(absent=NONE)] | None = None
    concentration: Annotated[int, within(0, CONCENTRATION)] = 0
    insanity: Annotated[int, within(0, 8)] = 0
    ramming_speed: Annotated[int, within(0, 2)] = 0
    stalled: Annotated[int, within(0, MOST_ROUNDS)] = 0
    hidden: Annotated[int, within(0, MOST_ROUNDS)] = 0


def _all_officers() -> Officers:
    return Officers(**{post: OfficerSheet() for post in Officers.model_fields})


class ShipSheet(BaseShip):
    key_order = (
        "objective temperament heading ... propelled_by weapons officers challenge_rating helm propulsion ram condition"
    )
    dials: ClassVar = (
        Dial("max_hit_points", "hit points", 20, 2000, times=1.15),
        Dial("crew_quality", "Crew Quality", -2, 9, plus=1, is_modifier=True),
        Dial("armor_class", "Armor Class", 8, 22, plus=1),
    )
    other_words: ClassVar = {
        HIT_POINT_WORDS: "Give `max_hit_points`, and those left as `condition.hit_points`.",
        "damage": "Give the `damage_dice` of each of its `weapons`.",
    }
    max_hit_points: Annotated[MostHitPoints, _OF_HULL] = Field(
        default=200, description="The hull's, as are the next two."
    )
    armor_class: Annotated[ArmorClass, _OF_HULL] = 15
    damage_threshold: Annotated[Threshold, _OF_HULL] = 10
    size: Annotated[int, within(0, 20)] = Field(default=6, description="SZ, which is added to some DCs.")
    strength: Modifier = 3
    dexterity: Modifier = 0
    constitution: Modifier = 2
    charisma: Modifier = 0
    speed: Annotated[int, within(0, 300)] = Field(default=40, description="In feet a round.")
    propelled_by: Annotated[str, one_of("propulsion", Propulsion)] = "sails"
    helm: Annotated[ComponentSheet, Kept(_HELM)] = Field(default_factory=lambda: ComponentSheet(armor_class=18))
    propulsion: Annotated[ComponentSheet, Kept(_PROPULSION)] = Field(
        default_factory=lambda: ComponentSheet(max_hit_points=100, armor_class=12)
    )
    ram: Annotated[ComponentSheet, Kept(_RAM, when=f"{_RAM}.max_hit_points")] | None = None
    weapons: list[WeaponSheet] = Field(default_factory=list, max_length=MAX_WEAPONS)
    submersible: bool = False
    bilge_pump: bool = False
    challenge_rating: Annotated[int, within(0, 30), Kept(absent=NONE)] | None = Field(
        None, description="Makes it a sea creature."
    )

    orders: Annotated[int, within(1, MAX_ORDERS)] = 3
    crew: Annotated[int, within(1, 1000)] = Field(default=40, description="Without the officers.")
    crew_quality: Modifier = 3
    guards: Hands = Field(default=0, description="Those of the crew who are the ship's guard.")
    undead: bool = Field(default=False, description="The crew collapses if the mage falls.")
    mounts: Annotated[int, within(0, 50)] = 0
    rowboats: Uses = 1
    officers: Officers = Field(default_factory=_all_officers, description="All six, unless given.")

    supplies: Store = 4
    medical: Store = 2
    cargo: Store = Field(default=0, description="In tons.")
    gold: Annotated[int, within(0, 1_000_000)] = 0
    winds: Uses = Field(default=2, description="The mage's uses of Wind! that are left.")
    workforces: Uses = Field(default=2, description="Of Invisible workforce.")
    mendings: Annotated[int, within(0, 3)] = Field(default=3, description="Of Ship mending.")
    attack_spells: Uses = 0
    lay_on_hands: Store = Field(default=0, description="The points that a paladin aboard has left.")

    heading: Annotated[str, one_of("heading", HEADINGS), Kept("fleeing")] | None = Field(
        None, description="Away from the enemy if its objective is `run`, and otherwise toward it, unless given."
    )
    condition: Annotated[Condition, SAME_RECORD] = Field(default_factory=Condition)

    def misread(self) -> Iterable[str]:
        """A great ship has a Strength of up to 26."""
        return scores(self, strength=8, dexterity=ABILITY, constitution=ABILITY, charisma=ABILITY, crew_quality=CHECK)


class Sheet(DuelSheet):
    key_order = "distance hiding_spot storm flotsam round round_limit hold parley ending to_move turn wins_ties ships"
    distance: Annotated[int, within(0, SURFACE_RANGE)] = Field(default=200, description="A mark of the tracker.")
    hold: Annotated[str, one_of("hold", Hold)] = "free"
    hiding_spot: bool = False
    storm: bool = False
    flotsam: Store = Field(default=0, description="Stores that float nearby.")
    parley: bool | None = Field(None, description="Nobody has attacked or hoisted colors. So in round 1, unless given.")
    round: Round = 1
    to_move: Annotated[int, within(0, 1)] = Field(default=0, description="The ship of the officer in `turn`.")
    turn: Annotated[str, one_of("officer", Role), Form.BY_HAND] | None = Field(
        None, description="The officer who is to give an order. Left out, the round is about to begin."
    )
    wins_ties: Annotated[int, within(0, 1), Kept(absent=NONE)] | None = Field(
        None, description="The ship that goes first when two officers of one post tie. Rolled, or with `turn`, ship 0."
    )
    ending: Annotated[str, one_of("ending", Ending), READ_BY_HAND] = "none"
    ships: list[ShipSheet] = Field(min_length=2, max_length=2)


POSTS = tuple(Officers.model_fields)
