"""What the rules report, what a roll is for, and why it has its modifier."""

from naval_env.core.event_kinds import FLAG, NUMBER, SHIP, EventKind, Reports, kind, label, member
from naval_env.core.records import Worded
from naval_env.core.rule import rule
from naval_env.rules.lite.state import RANGES, Course, State

REPORTED_RANGES = RANGES[3] + RANGES[4]


@rule
def reported_range(state: State) -> int:
    """An index into REPORTED_RANGES."""
    return state.range + 3 * (state.ranges == 4)


class Event(EventKind):
    ROUND = kind("A round begins.", round=NUMBER)
    DECLARES = kind("The ship shows its course.", course=member(Course))
    OUTSAILS = kind("The ship wins the contest of courses by its speed alone.")
    WINS_CONTEST = kind("The ship wins the contest of courses.")
    TIED_CONTEST = kind("The contest of courses is tied.")
    FIRES = kind("The ship fires this many guns, with a roll for each.", main_deck=NUMBER, gun_deck=NUMBER, target=SHIP)
    ALL_MISS = kind("No shot of the ship hits.")
    BELOW_THRESHOLD = kind("Damage to the ship is below its Damage Threshold.", amount=NUMBER, threshold=NUMBER)
    DAMAGED = kind("The ship loses hit points.", amount=NUMBER, left=NUMBER)
    SLOWED = kind("The ship is down to half its hit points, and slows.")
    SINKS = kind("The ship sinks.")
    RANGE_CHANGES = kind("The ships close or open to this range.", range=label(REPORTED_RANGES), closed=FLAG)
    RANGE_HOLDS = kind("The ships stay at this range.", range=label(REPORTED_RANGES))
    TAKES_POSITION = kind("The ship is in position, with its gun deck bearing.")
    LOSES_POSITION = kind("The ship is no longer in position.")
    ESCAPES = kind("The ship escapes.")
    BOTH_ESCAPE = kind("Both ships sail off.")
    BOARDING = kind("The crews fight.")
    BOARDING_UNDECIDED = kind("Neither crew gives way.")
    CAPTURED = kind("The ship is captured.")
    HAS_KEPT_AWAY = kind("At the round limit the ship escapes, having kept away this many rounds more.", rounds=NUMBER)
    ROUND_LIMIT = kind("The round limit ends the battle.")


class Purpose(Worded):
    VEHICLE_CHECK = "a vehicle check"
    ATTACK = "to hit"
    DAMAGE = "damage"
    BOARDING = "for the deck"


class Reason(Worded):
    HELM = "helm"
    INTELLIGENCE = "Intelligence"
    LONG_RANGE = "long range"
    CREW = "crew"


REPORTS = Reports(Event, Purpose, Reason, attacks={Purpose.ATTACK: Event.FIRES, Purpose.DAMAGE: Event.FIRES})
