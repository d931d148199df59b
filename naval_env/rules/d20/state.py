"""The state of a battle."""

from typing import Annotated

from naval_env.core.objectives import Combatant
from naval_env.core.records import Int8
from naval_env.core.state import BaseState
from naval_env.rules.d20.terms import TRACKS, WEAPONS


class Ship(Combatant):
    technology: Int8  # its level's Artillery
    size: Int8  # a Rating
    max_hit_points: int
    hardness: Int8
    armor_class: Int8
    speed: Int8  # a Quality, like the next two
    maneuver: Int8
    crew: Int8
    ship_handling: Int8
    tactics: Int8
    piloting: Int8
    dedicated_pilot: bool
    base_attack_bonus: Int8
    gunnery_proficiency: bool
    weapons: Annotated[list[int], WEAPONS]  # how many; torpedoes are used up
    artillery: Annotated[list[Int8], WEAPONS]
    max_hero_hit_points: int  # 0 with no hero aboard
    hero_repair: Int8

    hit_points: int
    damage: Annotated[list[Int8], TRACKS]  # levels
    failed_primary: Int8  # the first such arc to fail, or NONE
    failed_secondary: Int8
    ammunition: Int8  # rounds of it, once its store is destroyed
    repairs: Int8  # successful ones, counted as far as its limit
    crew_repairs: Int8
    hero_hit_points: int
    crew_hits: Int8  # that wait for the hero to take them or not
    base_damage: int  # of those
    unaware: bool  # of the hazard
    fate: Int8
    declared: Int8  # this round's course as an Action, or NONE; a secret until both ships have one


class State(BaseState):
    round_limit: int
    range: Int8
    hazard: bool
    phase: Int8
    victor: Int8  # of the Maneuver check; in an Exchange of Fire, the quicker ship
    margin: int  # until an option is chosen
    option: Int8
    step: Int8  # how many of the option's steps are done
    arc: Int8  # that the victor last fired from or selected, or NONE
    ships: Annotated[list[Ship], 2]
