"""The hybrid sheet: its keys, their defaults and their limits. A key left as None is derived from the others."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from naval_env.core.errors import match_name
from naval_env.core.stock import stock
from naval_env.rules.hybrid.actions import DUTY_NAMES, FIRE_NAMES, HELM_NAMES, ORDER_NAMES
from naval_env.rules.hybrid.characters import UNLIMITED
from naval_env.rules.hybrid.positions import (
    full_crew,
    is_first_clash,
    sailors_needed,
    settle_contact,
    settle_foundering,
)
from naval_env.rules.hybrid.ships import is_battered, is_crippled
from naval_env.rules.hybrid.terms import (
    CRUSHING_SALVO,
    FOUNDERING,
    HELM_DISABLED,
    MAX_ATTACK_USES,
    MAX_BATTERIES,
    MAX_BOARDING_ROUNDS,
    MAX_BREACHES,
    MAX_FIRES,
    MAX_OFFICERS,
    MAX_ORDERS,
    MAX_OVERBOARD,
    MAX_RELOAD_BOXES,
    MAX_SUPPLY,
    NONE,
    Blaze,
    Coordination,
    Damage,
    DamageType,
    Ending,
    Fate,
    Hazard,
    Maneuverability,
    Phase,
    RallyDie,
    Range,
    Stance,
    Station,
)
from naval_env.sheets.base import HIT_POINT_WORDS, MAX_ROUND_LIMIT, BaseSheet, BaseShip, Meta
from naval_env.sheets.dials import Dial
from naval_env.sheets.files import read_data
from naval_env.sheets.links import SAME_RECORD, Kept, Names, left_of
from naval_env.sheets.misreadings import ABILITY, CHECK, name_alone, scores
from naval_env.sheets.models import Dice, Model, Name, one_of, plain_keys, some_of, within

UPGRADES = ("naval-ram", "grappling-ram", "bilge-pumps", "deck-nets")
TRAITS = ("artillery", "efficient", "indirect", "harpoon")
COMPONENTS = ("none", "rigging", "helm", *(f"battery:{index}" for index in range(MAX_BATTERIES)))
PLANNED = (*ORDER_NAMES, *FIRE_NAMES, *(f"{name}:second" for name in FIRE_NAMES))
_OR_IMPORT = "`naval import` converts a whole 5e stat block."

Integrity = Annotated[int, within(0, 100)]
Modifier = Annotated[int, within(-10, 30)]
ArmorClass = Annotated[int, within(1, 40)]
Crew = Annotated[int, within(0, 2000)]
Salvo = Annotated[int, within(0, 500)]
Orders = Annotated[int, within(0, MAX_ORDERS)]
ShipIndex = Annotated[int, within(0, 2)]
OptionalShip = Annotated[ShipIndex, Kept(absent=NONE)] | None
Batteries = Annotated[list[Annotated[int, within(0, MAX_BATTERIES - 1)]], Names(range(MAX_BATTERIES))]
Band = Annotated[str, one_of("range", Range)]
Stations = Annotated[list[str], some_of("station", Station)]
DamageTypes = Annotated[list[str], some_of("damage type", DamageType)]
_OF_ARMOR = left_of("max_armor_integrity", "the ship's `max_armor_integrity`")
_UPGRADE_FIELDS = tuple(upgrade.replace("-", "_") for upgrade in UPGRADES)


@cache
def stock_weapons() -> dict[str, dict[str, Any]]:
    return read_data(stock() / "hybrid" / "weapons.toml")


class BatteryCondition(Model):
    gunners: Annotated[Crew, left_of("full_gunners", "the battery's full crew")] | None = None
    reload_boxes: Annotated[int, within(0, MAX_RELOAD_BOXES)] = 0
    damage: Annotated[str, one_of("state of damage", Damage)] = "sound"
    scattered: bool = False
    crew_wounded: bool = False
    crew_wounded_next: bool = False


class BatterySheet(Model):
    key_order = "... traits condition"
    other_words: ClassVar = {
        "damage dmg hit": f"Give its average as `salvo`, such as 16 for 3d10. {_OR_IMPORT}",
        "range reach": f"Give `max_range`: short, long or extreme. {_OR_IMPORT}",
        "to_hit attack_bonus": "A battery rolls the ship's `crew_quality`, or its gunner's `modifier`.",
        "quantity qty number": "Give `count`.",
    }
    weapon: str | None = Field(default=None, description="A stock weapon. Any other key overrides it.")
    name: Name | None = None
    count: Annotated[int, within(1, 60)] = 1
    salvo: Salvo = Field(default=25, description="For one weapon.")
    reload: Annotated[int, within(0, 10)] = 1
    max_range: Band = "long"
    crew: Annotated[int, within(0, 16)] = Field(default=2, description="For one weapon.")
    mounts: Annotated[int, within(1, 10)] = 1
    traits: Annotated[list[str], some_of("trait", TRAITS), Kept(TRAITS)] = Field(default=[])
    gunners: Annotated[Crew, Kept("full_gunners", usual=full_crew)] | None = Field(
        default=None, description="The battery's full crew: count × crew, unless given."
    )
    condition: Annotated[BatteryCondition, SAME_RECORD] = Field(default_factory=BatteryCondition)
    meta: Meta = None

    @model_validator(mode="before")
    @classmethod
    def _take_from_weapon(cls, data: Any) -> Any:
        own = plain_keys(data, cls) if isinstance(data, Mapping) else {}
        if own.get("weapon") is None:
            return data
        return plain_keys(stock_weapons()[match_name(own["weapon"], stock_weapons(), "weapon")], cls) | own

    def misread(self) -> Iterable[str]:
        return name_alone(self, stock_weapons(), "salvo")


class AttackSheet(Model):
    key_order = "... to_hit uses"
    name: Name = "Attack"
    damage: Annotated[Dice, Kept(("attack_dice", "attack_sides", "attack_plus"))] = "2d10"
    to_hit: Annotated[Modifier, Kept("attack_bonus", flag="attack_rolls")] | None = Field(
        default=None, description="Left out, it always hits, like an area spell."
    )
    type: Annotated[str, one_of("damage type", DamageType), Kept("attack_type")] = "force"
    max_range: Annotated[str, one_of("range", (Range.SHORT, Range.LONG)), Kept("attack_range")] = "short"
    uses: Annotated[int, within(0, MAX_ATTACK_USES), Kept("attack_uses", absent=UNLIMITED)] | None = Field(
        default=None, description="How many are left. Left out, unlimited."
    )


class OfficerCondition(Model):
    hit_points: Annotated[int, within(0, 1000), left_of("max_hit_points", "the officer's hit points")] | None = None
    acted: bool = False


class OfficerSheet(Model):
    key_order = "... attack condition action target"
    name: Name | None = None
    stations: Stations = Field(default=[])
    modifier: Annotated[Modifier, Kept(flag="hero")] | None = Field(
        default=None, description="A hero's own. Left out, the officer rolls Crew Quality."
    )
    armor_class: ArmorClass = 15
    hit_points: Annotated[int, within(1, 1000), Kept("max_hit_points")] = 30
    attack: Annotated[AttackSheet, Kept("", when="attack_dice")] | None = None
    mending: bool = False
    condition: Annotated[OfficerCondition, SAME_RECORD] = Field(default_factory=OfficerCondition)
    action: Annotated[str, one_of("Officer Action", DUTY_NAMES)] = Field(
        default="none", description="Planned, and secret."
    )
    target: ShipIndex | None = None
    meta: Meta = None

    def misread(self) -> Iterable[str]:
        return scores(self, modifier=CHECK)


class Condition(Model):
    key_order = "... fires"
    fate: Annotated[str, one_of("fate", Fate)] = "fighting"
    integrity: Annotated[Integrity, left_of("max_integrity", "the ship's `max_integrity`")] | None = None
    armor_integrity: Annotated[Integrity, _OF_ARMOR] | None = None
    sailors: Annotated[Crew, left_of("full_sailors", "the ship's `sailors`")] | None = None
    marines: Annotated[Crew, left_of("full_marines", "the ship's `marines`")] | None = None
    emergency_repair_used: bool = False
    patched: bool = False
    flooding: Annotated[int, within(0, FOUNDERING), Kept(then=settle_foundering)] = 0
    breaches: Annotated[int, within(0, MAX_BREACHES)] = 0
    critical_breaches: Annotated[int, within(0, MAX_BREACHES), Kept(most="breaches", why="its breaches")] = 0
    fires: Annotated[list[str], some_of("stage of a fire", Blaze, MAX_FIRES)] = Field(default=[])
    rigging_damaged: bool = False
    rigging_tangled: bool = False
    rigging_disabled: bool = False
    helm_damage: Annotated[int, within(0, HELM_DISABLED)] = 0
    helm_lost: bool = False
    knocked_off_course: bool = False
    morale_shaken: bool = False
    overboard: Annotated[int, within(0, MAX_OVERBOARD)] = 0
    blocked_stations: Stations = Field(default=[])
    ram_disabled: bool = False
    nets_raised: bool = False
    braced: bool = False
    orders_lost: Orders = 0
    hazard_due: bool = False
    hazard: Annotated[str, one_of("hazard", Hazard)] = "none"
    broken: bool = False
    # A ship that is typed in as already Battered has had its test.
    battered_tested: Annotated[bool, Kept(usual=is_battered)] | None = None
    crippled_tested: Annotated[bool, Kept(usual=is_crippled)] | None = None
    pressed: bool = False
    prepared_for_contact: bool = False
    rally_used: bool = False
    rally_die: Annotated[str, one_of("kind of roll", RallyDie)] = "none"
    assessed: OptionalShip = None
    watching: OptionalShip = None


class EffectsSheet(Model):
    """What holds for the rest of this round, once the Helm Phase is over."""

    stance: Annotated[str, one_of("stance", Stance)] = "none"
    committed: bool = False
    coordination: Annotated[str, one_of("stage of Coordinate", Coordination)] = "none"
    spotted: Batteries = Field(default=[], max_length=MAX_BATTERIES)
    ranged: Batteries = Field(default=[], max_length=MAX_BATTERIES)
    secured: Annotated[str, one_of("component", COMPONENTS)] = "none"
    protected: Stations = Field(default=[])
    surrendering: bool = False
    fresh_fires: Annotated[int, within(0, MAX_FIRES)] = Field(
        default=0, description="Of its new Fires, those from this round's hits, which wait a round."
    )


class ContactSheet(Model):
    """How this ship and ship 0, its enemy, stand to each other."""

    key_order = "grappled boarding first_clash lines_cut move ram_damage rammed harpoon enemy_move enemy_ram_damage ..."
    move: Annotated[int, within(-2, 2), Kept("moves.1")] = 0
    enemy_move: Annotated[int, within(-2, 2), Kept("moves.0")] = 0
    rammed: Annotated[bool, Kept("rammed.1")] = False
    enemy_rammed: Annotated[bool, Kept("rammed.0")] = False
    ram_damage: Annotated[int, within(0, 3), Kept("ram_damage.1")] = 0
    enemy_ram_damage: Annotated[int, within(0, 3), Kept("ram_damage.0")] = 0
    harpoon: Annotated[bool, Kept("harpoons.1")] = False
    enemy_harpoon: Annotated[bool, Kept("harpoons.0")] = False
    grappled: bool = False
    boarding: bool | None = None
    first_clash: Annotated[bool, Kept(usual=is_first_clash, then=settle_contact, when="grappled")] | None = None
    lines_cut: bool = False


class ShipSheet(BaseShip):
    key_order = "... upgrades batteries officers condition range contact declared effects budget plan at_second"
    # A figure whose most is 0 is only ever lowered.
    dials: ClassVar = (
        Dial("max_integrity", "Integrity", 2, 20, plus=1),
        Dial("crew_quality", "Crew Quality", -2, 9, plus=1, is_modifier=True),
        Dial("batteries.salvo", "Salvo", 1, CRUSHING_SALVO - 1, times=1.15),
        Dial("armor_class", "Armor Class", 8, 22, plus=1),
        Dial("marines", "marines", 0, 200, plus=5),
        Dial("damage_threshold", "Damage Threshold", 0, 0, plus=3),
        Dial("ram_salvo", "Ram Salvo", 0, 0, plus=5),
        Dial("speed", "Speed", 0, 0, plus=10, unit=10),
    )
    other_words: ClassVar = {
        HIT_POINT_WORDS: f"A ship has `max_integrity`, usually of 5 to 10, in place of hit points. {_OR_IMPORT}",
        "damage": f"A weapon's goes in `batteries`, as `salvo`, and the ship's own in `condition`. {_OR_IMPORT}",
        "weapons attacks armament": f"Give `batteries`. {_OR_IMPORT}",
        "dexterity dex": f"Give `maneuverability`, from A to F. {_OR_IMPORT}",
        "crew": "Give `sailors`, `marines` and each battery's `gunners`.",
        "passengers": "Give those who fight as `marines`.",
        "actions": "Give `orders`.",
    }
    max_integrity: Annotated[int, within(1, 100)] = 5
    max_armor_integrity: Integrity = 0
    armor_class: ArmorClass = 15
    damage_threshold: Salvo = 15
    constitution: Modifier = 3
    speed: Annotated[int, within(0, 1000)] = 40
    maneuverability: Annotated[str, one_of("class", Maneuverability.__members__)] = "C"
    orders: Annotated[int, within(1, MAX_ORDERS)] = 3
    crew_quality: Modifier = 3
    sailing_crew: Crew = Field(default=20, description="The sailors that it needs.")
    automation: Crew = Field(default=0, description="How many of them its Automation replaces.")
    sailors: Annotated[Crew, Kept("full_sailors", usual=sailors_needed)] | None = Field(
        default=None, description="The sailors that it carries: those it needs, unless given."
    )
    marines: Annotated[Crew, Kept("full_marines")] = 0
    ram_salvo: Salvo = 30
    supply: Annotated[int, within(0, MAX_SUPPLY)] = 1
    hull_segment: Annotated[int, within(0, 10_000)] = 60
    breaks: bool = True
    oars: bool = False
    upgrades: Annotated[list[str], some_of("upgrade", UPGRADES), Kept(_UPGRADE_FIELDS)] = Field(default=[])
    resistances: DamageTypes = Field(default=[])
    immunities: DamageTypes = Field(default=["poison", "psychic"])
    batteries: Annotated[list[BatterySheet], Kept(count="battery_count")] = Field(default=[], max_length=MAX_BATTERIES)
    officers: Annotated[list[OfficerSheet], Kept(count="officer_count")] = Field(default=[], max_length=MAX_OFFICERS)

    range: Band | None = Field(default=None, description="From ship 0, for ships 1 and 2.")
    contact: ContactSheet | None = None
    condition: Annotated[Condition, SAME_RECORD] = Field(default_factory=Condition)
    declared: Annotated[str, one_of("maneuver", HELM_NAMES), Kept(absent=NONE)] | None = None
    effects: EffectsSheet = Field(default_factory=EffectsSheet)
    budget: Orders | None = Field(default=None, description="This round's Orders that are not yet resolved.")
    plan: Annotated[list[str], some_of("Order", PLANNED, MAX_ORDERS)] = Field(
        default=[], description="Its Orders. Secret."
    )
    at_second: bool = Field(default=False, description="Its further Orders are against the second enemy.")

    def misread(self) -> Iterator[str]:
        yield from scores(self, constitution=ABILITY)
        if self.max_integrity > 20:
            meaning = "Integrity is a short track, usually of 3 to 9, and not the ship's hit points."
            yield f"max_integrity = {self.max_integrity}: {meaning}"
        if self.crew_quality > 9:
            yield f"crew_quality = {self.crew_quality}: this is a modifier, usually from 1 to 5."
        if 0 < self.speed < 10:
            yield f"speed = {self.speed}: Speed is in feet, usually from 20 to 50, and not in miles an hour."


class Sheet(BaseSheet):
    key_order = "range ... ships"
    range: Band = "long"
    round: Annotated[int, within(1, MAX_ROUND_LIMIT + MAX_BOARDING_ROUNDS)] = 1
    boarding_rounds: Annotated[int, within(0, MAX_BOARDING_ROUNDS)] | None = None
    phase: Annotated[str, one_of("phase", Phase)] = "helm"
    declares_first: OptionalShip = Field(default=None, description="Left out, initiative is rolled.")
    ending: Annotated[str, one_of("ending", Ending)] = "none"
    criticals: bool = True
    hazards: bool = True
    extinguish: bool = False
    boarding: Annotated[str, one_of("kind of boarding", ("crew-battle", "ends")), Kept("boarding_ends")] = "crew-battle"
    wind: Annotated[str, one_of("wind", ("fair", "foul")), Kept("foul_wind")] = "fair"
    ships: list[ShipSheet] = Field(min_length=2, max_length=3)
