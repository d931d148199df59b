"""The rules' terms, and the state of a battle."""

from typing import Annotated

from naval_env.core.objectives import Combatant
from naval_env.core.records import Code, Int8, Int32, Record, Worded
from naval_env.core.rule import rule
from naval_env.core.state import BaseState

NONE = -1
MAX_WEAPONS = 6
DAMAGE_UNIT = 800  # mean damage is kept whole: 20 faces of each of two d20s, and half points
MAX_SHOCK = 8  # rounds
OPEN_SPACE = 10_000  # hexes each way, within which a ship may be placed
MAX_SHIP_RATING = 10  # a major helm at level 20
FACINGS = ("east", "south-east", "south-west", "west", "north-west", "north-east")


class Quality(Code):
    """Each is worth its modifier."""

    GREEN = -2
    AVERAGE = 0
    TRAINED = 1
    CRACK = 2


class Maneuverability(Code):
    """The Maneuverability Class, or MC, best first."""

    A = 0
    B = 1
    C = 2
    D = 3
    E = 4
    F = 5


class Helm(Code):
    MINOR = 0
    MAJOR = 1


class Ram(Code):
    NONE = 0
    BLUNT = 1
    PIERCING = 2


class Boarding(Code):
    CREW_BATTLE = 0
    ENDS = 1


class Phase(Code):
    """A turn runs through these, and goes back to FIRE with each hex entered."""

    ORDERS = 0  # as SPEED, but a weapon's crew may be made up first
    SPEED = 1
    FIRE = 2
    RAM = 3
    COUNTER_RAM = 4
    GRAPPLE = 5
    MOVE = 6


class Critical(Worded):
    LIGHT_DAMAGE = "5 more damage"
    HEAVY_DAMAGE = "10 more damage"
    DECK_CASUALTY = "deck casualty"
    INTERIOR_CASUALTY = "interior casualty"
    SHIP_SHAKEN = "Ship Shaken"
    WEAPON_DAMAGED = "weapon damaged"
    HOLED = "holed"
    MC_LOSS = "MC loss"
    FIRE = "fire"
    SR_LOSS = "SR loss"
    SPELLJAMMER_SHOCK = "Spelljammer Shock"


class Fate(Code):
    FIGHTING = 0
    DESTROYED = 1
    CAPTURED = 2
    ESCAPED = 3


class Ending(Code):
    NONE = 0
    DESTROYED = 1
    CAPTURED = 2
    ESCAPED = 3
    BOTH_BEATEN = 4
    GRAPPLED = 5
    ROUND_LIMIT = 6


class Weapon(Record):
    range: Int8  # in hexes
    dice: Int8
    sides: Int8
    bonus: Int8
    critical: Int8  # the lowest natural roll that is a critical hit
    rate_of_fire: Int8  # once in this many rounds
    crew: Int8
    specialist: Int8  # the proficiency bonus of whoever commands it

    hands: Int8  # of its crew, those who are at it
    rounds_loading: Int8
    short_by: Int8  # the hands that it lacked in the last of those rounds
    loaded: bool
    fired: bool  # this round
    damaged: bool

    mean_damage: Int32  # see `odds.take_stock`


class Ship(Combatant):
    tons: int
    max_hull: int
    armor_class: Int8
    helm: Int8
    max_ship_rating: Int8
    best_maneuverability: Int8
    proficiency: Int8  # its helmsman's
    ram: Int8
    max_crew: int
    sailors: int  # who work the rigging, and so neither weapons nor hooks
    hooks: Int8
    quality: Int8
    groundlings: bool
    weapon_count: Int8
    weapons: Annotated[list[Weapon], MAX_WEAPONS]

    q: int
    r: int
    facing: Int8
    speed: Int8  # negative astern
    hexes_fled: int  # those that took it further from its enemy, less those that brought it back
    hull: int
    crew: int
    grapplers: Int8  # this round
    ship_rating: Int8
    maneuverability: Int8
    shock: Int8  # rounds left
    shaken: bool
    holed: bool
    burning: bool
    fate: Int8

    # Of the weapons that have hands. These are read at every step, so `crews.rate_weapons` keeps them.
    firepower: float  # mean damage a round, from the next hex
    shortest_range: Int8
    longest_range: Int8


class State(BaseState):
    round_limit: int
    crashes: bool
    boarding: Int8
    initiative: Int8  # the ship that won it, or NONE
    turn: Int8  # the ship whose turn it is
    phase: Int8
    sr_left: Int8  # of this turn's speed
    turns_made: Int8  # in this hex
    slowed: bool  # on this turn, by choice
    may_ram: bool
    grappled: bool
    first_clash: bool  # the crews have yet to fight
    distance: Int32  # between the ships, kept by `hexes.measure`
    ships: Annotated[list[Ship], 2]


@rule
def enemy_of(state: State, ship: Ship) -> Ship:
    return state.ships[1 - ship.index]
