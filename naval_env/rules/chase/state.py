"""The state of a battle."""

from typing import Annotated

from naval_env.core.objectives import Combatant
from naval_env.core.records import Int8, Int32, Record
from naval_env.core.state import BaseState
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.terms import MAX_WEAPONS, PARTS, ROLES, TURNS


class Component(Record):
    max_hit_points: int  # 0 for one that the ship does not have
    armor_class: Int8
    damage_threshold: Int8
    hit_points: int


class Weapon(Record):
    """What a weapon component has besides its hit points."""

    kind: Int8
    count: Int8
    damage_dice: Int8  # d10s
    attack_bonus: Int8
    normal_range: int
    long_range: int
    ammunition: int  # shots
    volleys: Int8  # this round


class Officer(Record):
    role: Int8
    max_hit_points: int  # 0 for an empty post
    armor_class: Int8
    modifier: Int8  # of the post's skills, and of attacks
    dexterity: Int8

    hit_points: int
    temporary_hit_points: Int8
    exhaustion: Int8
    initiative: Int8
    place: Int8  # in the order of turns
    standing: Int8  # the Order that lapses at this officer's next turn, or PASS
    busy: bool  # the next turn is already spent


class Ship(Combatant):
    size: Int8
    strength: Int8
    dexterity: Int8
    constitution: Int8
    charisma: Int8
    speed: int
    propelled_by: Int8
    submersible: bool
    bilge_pump: bool
    undead: bool
    challenge_rating: Int8  # NONE unless it is a sea creature
    orders: Int8
    crew: int
    crew_quality: Int8
    guards: int
    mounts: Int8
    rowboats: Int8
    components: Annotated[list[Component], PARTS]
    weapons: Annotated[list[Weapon], MAX_WEAPONS]
    officers: Annotated[list[Officer], ROLES]

    # Stores, and the uses that are left.
    supplies: int
    medical: int
    cargo: int
    gold: Int32
    improvised_shots: Int8
    winds: Int8
    workforces: Int8
    mendings: Int8
    attack_spells: Int8
    lay_on_hands: int

    fate: Int8
    fleeing: bool  # it heads away from the enemy
    submerged: bool
    way: Int8
    orders_left: Int8
    disordered: bool  # it has no orders next round
    holed: bool  # its hull has been at 0 this round
    overexerted: bool
    casualties: int
    detached: int  # hands who are out of the fight, but are no casualties for a surgeon
    sacrifices: Int8
    rally: Int8
    fire: Int8
    harpoons: Int8  # its own, in the enemy's hull
    squadron: int  # its mounts' hit points
    lasting_spell: Int8  # the DC to shake it off, or 0
    cannibalizing: Int8  # a Part, or NONE
    in_force: Annotated[list[bool], len(Order)]

    # Rounds left, this one included.
    concentration: Int8
    insanity: Int8
    ramming_speed: Int8
    stalled: Int8
    hidden: Int8


class State(BaseState):
    round_limit: int
    distance: int  # in feet, always a mark of the tracker
    hold: Int8
    parley: bool  # nobody has attacked yet, or hoisted false colors
    hiding_spot: bool
    storm: bool
    flotsam: int
    wins_ties: Int8  # the ship that goes first when two officers of one post tie, or NONE until that is rolled
    turn: Int8  # an index into `initiative`, or NONE before the round's first
    initiative: Annotated[list[Int8], TURNS]  # each is a ship's index times ROLES, plus a Role
    ships: Annotated[list[Ship], 2]
