"""What the rules report, what a roll is for, and why it has its modifier. Comments name an event's details."""

from enum import auto

from naval_env.core.records import Code


class Event(Code):
    ROUND = auto()  # round
    INITIATIVE = auto()  # Tiebreak
    SETS_SPEED = auto()  # speed, the change
    MOVES = auto()  # q, r, distance, whether astern
    TURNS = auto()  # sides to starboard, facing
    CREWS_WEAPON = auto()  # weapon, hands
    FIRES = auto()  # weapon, distance
    LOADED = auto()  # a bit for each weapon
    NOT_LOADING = auto()
    DAMAGED = auto()  # damage, hull left
    BELOW_HALF = auto()
    CRITICAL = auto()  # Critical, whether another was rolled
    CASUALTIES = auto()  # how many, crew left
    SHAKEN = auto()
    WEAPON_DAMAGED = auto()  # weapon
    HOLED = auto()
    MC_LOSS = auto()  # Maneuverability
    SR_LOSS = auto()  # SR left
    SHOCK = auto()  # rounds
    SHOCK_ENDS = auto()
    CATCHES_FIRE = auto()
    BURNS = auto()
    FIRE_OUT = auto()
    RAMS = auto()  # its speed, the target's, sides between the facings, whether a crash, whether a counter-ram
    STRIKES = auto()  # relative SR, damage, whether it is a crash
    RECOILS = auto()  # whether from a crash
    CUT_SHORT = auto()  # SR left unspent
    THROWS_HOOKS = auto()  # grapplers, hits needed
    LINES_BREAK = auto()
    GRAPPLES = auto()
    PASSES = auto()  # Phase
    CREWS_HOLD = auto()
    DESTROYED = auto()
    ADRIFT = auto()
    SURRENDERS = auto()
    ESCAPES = auto()  # distance
    HAS_KEPT_AWAY = auto()  # hexes fled, less the enemy's
    ROUND_LIMIT = auto()


class Tiebreak(Code):
    NONE = 0
    CREW_QUALITY = 1
    MC = 2


class Purpose(Code):
    INITIATIVE = auto()
    TIEBREAK = auto()
    ATTACK = auto()
    DAMAGE = auto()
    CRITICAL = auto()
    WHICH_WEAPON = auto()
    SHOCK = auto()
    FIGHT_FIRE = auto()
    RAM = auto()
    GRAPPLE = auto()
    CREW_BATTLE = auto()


class Reason(Code):
    CREW_QUALITY = auto()
    SPECIALIST = auto()
    PROFICIENCY = auto()
    GROUNDLINGS = auto()
    NUMBERS = auto()
