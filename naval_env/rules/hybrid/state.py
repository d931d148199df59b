"""A battle's state. Fields have the names that a sheet gives them."""

from typing import Annotated

from naval_env.core.objectives import Combatant
from naval_env.core.records import Int8, Record
from naval_env.core.state import MAX_SHIPS, BaseState
from naval_env.rules.hybrid.actions import ORDERS
from naval_env.rules.hybrid.terms import MAX_BATTERIES, MAX_OFFICERS, NONE, STATIONS, Blaze

BLAZES = len(Blaze)

# Most battles are between two ships with no officers, and so with nothing that only an officer brings about.
SPECIALISE_ON: dict[str, int | range] = {
    **{"ship_count": 2, "index": range(2), "at_second": 0, "officer_count": 0},
    "battery_count": range(MAX_BATTERIES + 1),
    **dict.fromkeys(
        ("coordination", "spotted", "ranged", "secured", "protected", "rally_die", "fallen", "attackers"), 0
    ),
    **dict.fromkeys(("assessed", "watching"), NONE),
}


class Battery(Record):
    count: Int8
    salvo: int  # of one weapon
    reload: Int8
    max_range: Int8
    crew: Int8  # for one weapon
    mounts: Int8
    artillery: bool
    efficient: bool
    indirect: bool
    harpoon: bool
    full_gunners: int

    gunners: int
    reload_boxes: Int8
    damage: Int8
    scattered: bool
    crew_wounded: bool  # it cannot Aim or Reload this round
    crew_wounded_next: bool
    crewed_weapons: Int8  # see `muster`, also for the next two
    boxes_after_firing: Int8
    hull_damage: Annotated[list[Int8], 2]  # against each enemy


class Officer(Record):
    stations: Int8  # a bit for each Station
    hero: bool  # rolls `modifier` in place of Crew Quality
    modifier: Int8
    armor_class: Int8
    max_hit_points: int
    mending: bool
    attack_dice: Int8  # 0 without an attack
    attack_sides: Int8
    attack_plus: Int8
    attack_rolls: bool  # to hit; otherwise it always does, like an area spell
    attack_bonus: Int8
    attack_type: Int8
    attack_range: Int8

    hit_points: int
    holding: Int8  # those stations and any taken over, or none once fallen: see `man_stations`
    attack_uses: Int8
    acted: bool


class Volley(Record):
    """One Fire Order, and then what came of it."""

    ordered: bool
    shot: Int8
    hit: bool
    critical: bool
    salvo: int
    officer: Int8


class Task(Record):
    """One officer's action for the round."""

    duty: Int8
    target: Int8
    damage: Int8  # the Integrity that an attack will cost


class Plan(Record):
    """A ship's Orders and Officer Actions that are yet to be resolved. The enemy never sees it."""

    orders_left: Int8
    at_second: bool  # further Orders are given against the second enemy
    support_orders: Int8  # the sum of `orders`
    orders: Annotated[list[Int8], ORDERS]  # how many of each Order
    volleys: Annotated[list[Volley], 2 * MAX_BATTERIES]  # see `volley_at`
    tasks: Annotated[list[Task], MAX_OFFICERS]


class Effects(Record):
    """What lasts for the rest of this round."""

    stance: Int8
    committed: bool
    coordination: Int8
    contained_fires: Int8
    fresh_fires: Int8  # those that were marked as lit by this round's hits
    older_fires: Int8  # new ones that were alight before this round's hits
    flooding_advantage: bool
    aimed: Int8  # a bit for each battery, like the next two
    spotted: Int8
    ranged: Int8
    secured: Int8  # a Component
    protected: Int8  # a bit for each Station
    surrendering: bool


class Ship(Combatant):
    max_integrity: Int8
    max_armor_integrity: Int8
    armor_class: Int8
    damage_threshold: int
    constitution: Int8
    speed: int
    maneuverability: Int8
    orders: Int8
    crew_quality: Int8
    sailing_crew: int
    automation: int
    full_sailors: int
    full_marines: int
    ram_salvo: int
    hull_segment: int
    breaks: bool
    oars: bool
    naval_ram: bool
    grappling_ram: bool
    bilge_pumps: bool
    deck_nets: bool
    resistances: int  # a bit for each DamageType, like the next
    immunities: int
    battery_count: Int8
    officer_count: Int8

    holders: Annotated[list[Int8], STATIONS]  # a bit for each officer: see `man_stations`, also for the next two
    fallen: Int8
    attackers: Int8  # those standing who have an attack
    fate: Int8
    integrity: Int8
    armor_integrity: Int8
    sailors: int
    marines: int
    active_crew: int  # see `muster`, also for the next three
    crewing: Int8  # the row of the undercrewed table
    ram_blow: Annotated[list[Int8], 2]  # the Integrity that its ram takes from each enemy, with nobody braced
    ram_recoil: Int8  # and from itself, but for a Naval Ram
    present_speed: int  # see `take_stock`, also for the next two
    handling: Int8
    max_orders: Int8
    supply: Int8
    emergency_repair_used: bool
    patched: bool
    flooding: Int8
    breaches: Int8
    critical_breaches: Int8  # those that also cost Handling
    fires: Annotated[list[Int8], BLAZES]  # how many at each Blaze
    rigging_damaged: bool
    rigging_tangled: bool
    rigging_disabled: bool
    helm_damage: Int8
    helm_lost: bool  # its next Helm action
    knocked_off_course: bool
    morale_shaken: bool
    overboard: Int8
    blocked_stations: Int8  # a bit for each Station
    ram_disabled: bool
    nets_raised: bool
    braced: bool
    orders_lost: Int8  # from the next Orders Phase
    hazard_due: bool
    hazard: Int8  # presented, and not yet answered
    broken: bool
    battered_tested: bool
    crippled_tested: bool
    pressed: bool
    prepared_for_contact: bool
    rally_used: bool
    rally_die: Int8
    assessed: Int8  # a ship, or NONE, like the next
    watching: Int8

    declared: Int8  # a Helm number, or NONE
    helm_target: Int8
    budget: Int8  # this round's Orders that are not yet resolved
    effects: Effects
    batteries: Annotated[list[Battery], MAX_BATTERIES]
    plan: Plan
    officers: Annotated[list[Officer], MAX_OFFICERS]


class Contact(Record):
    """How ship 0 and one of its enemies stand to each other. A list has an entry for each side."""

    range: Int8
    moves: Annotated[list[Int8], 2]  # pending, in bands: positive is away
    ram_damage: Annotated[list[Int8], 2]  # to be suffered in Consequences
    rammed: Annotated[list[Int8], 2]
    harpoons: Annotated[list[Int8], 2]  # that side's harpoon is connected
    grappled: bool
    boarding: bool  # they began this round Grappled
    first_clash: bool  # the crews have not yet fought
    lines_cut: bool


class State(BaseState):
    phase: Int8
    declares_first: Int8  # a side, or NONE before initiative
    round_limit: int
    boarding_rounds: Int8  # these do not count toward the limit
    criticals: bool
    hazards: bool
    extinguish: bool
    boarding_ends: bool
    foul_wind: bool
    contacts: Annotated[list[Contact], MAX_SHIPS - 1]  # see `contact_of`
    ships: Annotated[list[Ship], MAX_SHIPS]
