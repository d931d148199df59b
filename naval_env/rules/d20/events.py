"""What the rules report, what a roll is for, and why it has its modifier."""

from naval_env.core.event_kinds import FLAG, NUMBER, SHIP, EventKind, Reports, kind, label, member
from naval_env.core.records import Worded
from naval_env.rules.d20.actions import Action
from naval_env.rules.d20.terms import ARCS, Fate, Option, Range, Rating, Track, Weapon

_RATING, _TRACK = member(list(Rating)[1:]), member(Track)


class Event(EventKind):
    ROUND = kind("A round begins.", round=NUMBER)
    DECLARES = kind(
        "The ship shows its course.", course=member((Action.CLOSE, Action.FLEE, Action.MELEE, Action.BREAK_OFF))
    )
    DRIFTS = kind("The ship is drifting, and has no say in the range.")
    WINS_SPEED_CHECK = kind("The ship wins the Speed check.")
    TIED_SPEED_CHECK = kind("The Speed check is tied.")
    RANGE_CHANGES = kind("The ships are at a new range.", range=member(Range))
    RANGE_HOLDS = kind("The ships stay out of combat range.")
    NO_MANEUVER_ROLL = kind("The ship cannot steer, so its Maneuver check is its modifier alone.", total=NUMBER)
    WINS_MANEUVER = kind("The ship wins the Maneuver check.", margin=NUMBER)
    NO_VICTOR = kind("Neither ship wins the Maneuver check.")
    CHOOSES = kind("The victor chooses from the Maneuver chart.", option=member(Option))
    OPTION_LAPSES = kind("After a mark, the victor loses what is left of its option.")
    QUICKER = kind("The ship fires first in an Exchange of Fire.")
    FIRES = kind("The ship fires, for this many d6.", weapon=member(Weapon), rating=_RATING, dice=NUMBER, target=SHIP)
    HOLDS_FIRE = kind("The ship holds its fire.")
    CANNOT_FIRE = kind("The ship has no weapon that bears.")
    ALLOWS = kind("The ship lets its enemy answer from one arc.", arc=label(ARCS))
    RECEIVES_FIRE = kind("The ship keeps clear of the hazard, and must take the fire.")
    NO_HAZARD = kind("The ship has no hazard to turn into, and must take the fire.")
    ENTERS_HAZARD = kind("The ship steers into the hazard.")
    BLUNDERS_INTO_HAZARD = kind("The ship runs into a hazard that it did not know of.")
    FALLS_SHORT = kind("The ship is drifting, and cannot complete its move.")
    RAMS = kind("The ship rams.", target=SHIP)
    BOARDS = kind("The ship boards.", target=SHIP)
    LOSES_MELEE = kind("The ship loses the melee.")
    TIED_MELEE = kind("Neither crew gives way.")
    DAMAGED = kind(
        "The ship loses hit points.", base=NUMBER, hardness=NUMBER, multiplier=NUMBER, amount=NUMBER, left=NUMBER
    )
    UNDAMAGED = kind("A hit's base damage does not beat the ship's hardness.", base=NUMBER, hardness=NUMBER)
    EFFECTS = kind("A hit on the ship brings this many special effects.", count=NUMBER, rating=_RATING)
    WORSENS = kind("The ship's special damage rises to this level.", track=_TRACK, level=NUMBER)
    NO_WORSE = kind("The ship's special damage is already at its worst.", track=_TRACK)
    ARC_FAILS = kind("One of the ship's arcs fails.", arc=label(ARCS))
    OUT_OF_AMMUNITION = kind("The ship is out of ammunition.")
    CRITICAL_HIT = kind("The hit on the ship is critical.")
    CREW_HIT = kind("The ship takes a crew hit, which its hero may take instead.")
    SHIELDS_CREW = kind("The hero takes the crew hit.")
    STANDS_ASIDE = kind("The hero leaves the hit to the crew.")
    HERO_WOUNDED = kind("The hero loses hit points.", amount=NUMBER, left=NUMBER)
    HERO_FALLS = kind("The hero falls.")
    NO_REPAIR = kind("The crew or the hero tries no repair.", by_hero=FLAG)
    PATCHES = kind("The crew or the hero patches the structure.", by_hero=FLAG)
    PATCHED = kind("The ship regains hit points.", amount=NUMBER, left=NUMBER)
    WORKS_ON = kind("The crew or the hero tries to repair special damage.", track=_TRACK, by_hero=FLAG)
    REPAIRED = kind("The ship's special damage falls to this level.", track=_TRACK, level=NUMBER)
    EXTINGUISHED = kind("The fire is out, and leaves this many special effects elsewhere.", effects=NUMBER)
    STOPGAPS_USED_UP = kind("The ship has made all the repairs that come easily.", repairs=NUMBER)
    MEETS_FATE = kind("The ship leaves the battle.", fate=member(list(Fate)[1:]))
    BOTH_ESCAPE = kind("Both ships sail off.")
    ROUND_LIMIT = kind("The round limit ends the battle.")


class Purpose(Worded):
    SPEED_CHECK = "a Speed check"
    MANEUVER_CHECK = "a Maneuver check"
    QUICKER = "to fire first (on a 1)"
    ATTACK = "to hit"
    DAMAGE = "damage"
    EFFECTS = "for special effects"
    TRACK = "for the kind of damage"
    PRIMARY_ARC = "for the arc (1 port, 2 starboard)"
    SECONDARY_ARC = "for the arc (1 bow, 2 stern)"
    AMMUNITION = "for the rounds that its ammunition lasts"
    MELEE = "for the melee"
    REPAIR = "a repair check"
    FIRE = "for its fire (worse on a 1)"
    ENVIRONMENT = "for its leaks (worse on a 1)"


class Reason(Worded):
    COMMAND = "command"
    PILOTING = "Piloting"
    CREW = "Crew"
    SPEED = "Speed"
    MANEUVER = "Maneuver"
    BASE_ATTACK = "base attack"
    NOT_PROFICIENT = "not proficient"
    SIZE = "Size"
    MUTUAL_ASSISTANCE = "mutual assistance"
    HERO = "hero"


REPORTS = Reports(Event, Purpose, Reason, attacks={Purpose.ATTACK: Event.FIRES})
