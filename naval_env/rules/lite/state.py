"""The rules' terms, and the state of a battle."""

from typing import Annotated

from naval_env.core.objectives import Combatant
from naval_env.core.records import Code, Int8
from naval_env.core.state import BaseState

NONE = -1
BOARDING_RANGE = 0  # ranges count up from here, and the last is out of range
LONG_RANGE = 2  # where there are four
RANGES = {3: ("boarding", "firing", "out"), 4: ("boarding", "short", "long", "out")}

MAX_CREW = 2000
MAX_MAIN_DECK_GUNS = 20
MAX_GUNS_PER_SIDE = 60
MAX_DAMAGE_THRESHOLD = 100


class Course(Code):
    """What a ship tries to do with a round. These are the actions."""

    POSITION = 0
    CLOSE = 1
    OPEN = 2


class Weather(Code):
    """Each is worth the quarters of its top speed that a ship sails at."""

    CALM = 0
    STORM = 1
    ROUGH = 2
    POOR = 3
    IDEAL = 4


class Fate(Code):
    FIGHTING = 0
    SUNK = 1
    CAPTURED = 2
    ESCAPED = 3


class Ending(Code):
    NONE = 0
    SUNK = 1
    BOTH_SUNK = 2
    CAPTURED = 3
    ESCAPED = 4
    BOTH_ESCAPED = 5
    ROUND_LIMIT = 6


class Ship(Combatant):
    max_hit_points: int
    armor_class: int
    damage_threshold: int
    top_speed: int  # in miles a day
    oars: bool
    helm: int  # the modifier of its vehicle checks
    intelligence: int  # its gunners' modifier
    crew: int
    gunners: int
    main_deck_guns: int
    guns_per_side: int  # on the gun deck

    hit_points: int
    in_position: bool
    exhausted: bool
    rounds_kept_away: int  # that it ended out of range by its own choice
    fate: Int8
    declared: Int8  # this round's Course, or NONE; a secret until both ships have one


class State(BaseState):
    round_limit: int
    ranges: Int8  # three or four
    range: Int8
    weather: Int8
    ships: Annotated[list[Ship], 2]
