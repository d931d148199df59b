"""The rules' terms, and the numbers that go with them."""

from naval_env.core.records import Code, Worded

NONE = -1
ROUND_LIMIT = 60  # Ruling: twice the other games', since a round may pass with no shot and a ship outlasts ten hits.


class Range(Code):
    """The fourth, lost to sight, ends the battle."""

    BOARDING = 0
    COMBAT = 1
    OUT = 2


class Quality(Code):
    """A Speed, Maneuver or Crew rating."""

    HOPELESS = 0
    INFERIOR = 1
    AVERAGE = 2
    SUPERIOR = 3
    ASTOUNDING = 4


QUALITY_MODIFIERS = (-5, -2, 0, 2, 5)


class Rating(Code):
    """Of an arc's armament, or of a ship's Size. Each is worth its multiplier."""

    NONE = 0
    MINIMAL = 1
    MODEST = 2
    MILITARY = 3
    MASSIVE = 4
    CAPITAL = 5


class Artillery(Code):
    """One for each technology level."""

    LIGHT = 0
    HEAVY = 1
    ULTRAHEAVY = 2
    SUPERHEAVY = 3


DAMAGE_DICE = (6, 8, 10, 15)  # of d6, by Artillery
MAX_HARDNESS = 40
MAX_TORPEDOES = 100


class Weapon(Code):
    """The four arcs, and a torpedo. Ruling: port and starboard are primary arcs, and bow and stern secondary."""

    PORT = 0
    STARBOARD = 1
    BOW = 2
    STERN = 3
    TORPEDO = 4


WEAPONS = Weapon.labels()
ARCS = WEAPONS[: Weapon.TORPEDO]
WEAPON_COUNT, ARC_COUNT = len(WEAPONS), len(ARCS)

# Sets of arcs, with a bit for each.
PRIMARY_ARCS = 0b0011
SECONDARY_ARCS = 0b1100
ANY_ARC = PRIMARY_ARCS | SECONDARY_ARCS


class Track(Code):
    """A kind of special damage."""

    CARGO = 0
    DRIVE = 1
    FIRE = 2
    INSTRUMENTS = 3
    CREW = 4
    STEERING = 5
    ENVIRONMENT = 6
    WEAPONS = 7
    WRECKAGE = 8


TRACKS = Track.labels()
TRACK_COUNT = len(TRACKS)
CRIPPLING = 4
WORST = 5


class Option(Worded):
    """The rows of the Maneuver chart. Where it uses a name again, the row is named for what sets it apart."""

    NO_OPPORTUNITY = "No Opportunity"
    EXCHANGE_OF_FIRE = "Exchange of Fire"
    VICTOR_FIRES_FIRST = "Victor Fires First"
    EVASIVE_MANEUVER = "Evasive Maneuver"
    DOUBLE_FIRE = "Double Fire"
    CLOSE_UNDER_BOTH = "Close to Board, under fire from a primary and a secondary arc"
    SELECTIVE_FIRE = "Selective Fire"
    CLOSE_UNDER_PRIMARY = "Close to Board, under fire from a primary arc"
    DRIVEN_OPPONENT = "Driven Opponent"
    SWIFT_ATTACK = "Swift Attack"
    EVASIVE_STRIKE = "Evasive Strike"
    UNANSWERED_DOUBLE_FIRE = "Double Fire, with no answer"
    CLOSE_UNDER_SECONDARY = "Close to Board, under fire from a secondary arc"


OPTION_COUNT = len(Option)


class Phase(Code):
    MANEUVER = 0  # a round's start: the opposed check at combat range, and secret courses at the others
    OPTION = 1
    ENGAGEMENT = 2  # the option's steps
    REPAIR = 3
    HERO_REPAIR = 4


class Fate(Code):
    FIGHTING = 0
    SUNK = 1
    DISABLED = 2
    CAPTURED = 3
    ESCAPED = 4


class Ending(Code):
    NONE = 0
    SUNK = 1
    DISABLED = 2
    CAPTURED = 3
    ESCAPED = 4
    BOTH_BEATEN = 5
    BOTH_ESCAPED = 6
    ROUND_LIMIT = 7
