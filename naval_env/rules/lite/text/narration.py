"""Events in words."""

from naval_env.core.records import Code
from naval_env.core.table import Happening, Roll
from naval_env.core.wording import counted, describe_roll, listed
from naval_env.rules.lite.events import REPORTED_RANGES, REPORTS, Event
from naval_env.rules.lite.sheet.models import Sheet
from naval_env.rules.lite.state import Course
from naval_env.sheets.base import ship_names

RANGE_WORDS = {
    "boarding": "boarding range",
    "firing": "firing range",
    "short": "short firing range",
    "long": "long firing range",
    "out": "out of range",
}

_COURSES = {
    Course.POSITION: "{ship} chooses Position.",
    Course.CLOSE: "{ship} chooses to Close.",
    Course.OPEN: "{ship} chooses to Open the range.",
}
# A kind that has no words here is told by its own `sentence`.
_SENTENCES: dict[Code, str] = {
    Event.ROUND: "Round {round}.",
    Event.OUTSAILS: "{ship} is so much the faster that it wins the contest without a roll.",
    Event.WINS_CONTEST: "{ship} wins the contest.",
    Event.TIED_CONTEST: "The contest is tied.",
    Event.BELOW_THRESHOLD: "{ship} is unharmed: {amount} damage is below its Damage Threshold of {threshold}.",
    Event.DAMAGED: "{ship} takes {amount} damage, which leaves it {left} of {most} hit points.",
    Event.SLOWED: "{ship} is down to half its hit points, and slows to three-quarter speed.",
    Event.BOARDING: "The ships come alongside, and their crews fight.",
    Event.HAS_KEPT_AWAY: "At the round limit {ship} has kept out of range for so long that it has escaped.",
}


def narrate(event: Happening | Roll, sheet: Sheet) -> str:
    name = ship_names(sheet)[event.ship]
    if isinstance(event, Roll):
        return describe_roll(event, name, REPORTS)
    fields = event.fields
    if event.kind == Event.DECLARES:
        return _COURSES[Course(fields["course"])].format(ship=name)
    if event.kind == Event.FIRES:
        decks = {"main-deck gun": fields["main_deck"], "gun-deck gun": fields["gun_deck"]}
        return f"{name} fires {listed([counted(guns, deck) for deck, guns in decks.items() if guns])}."
    if "range" in fields:
        return _range(REPORTED_RANGES[fields["range"]], fields.get("closed"))
    sentence = _SENTENCES.get(event.kind, event.kind.sentence)
    return sentence.format(**fields, ship=name, most=sheet.ships[event.ship].max_hit_points)


def _range(name: str, closed: int | None) -> str:
    if name == "out":
        return f"The ships {'stay' if closed is None else 'draw'} out of range."
    return f"The ships {'stay at' if closed is None else 'close to' if closed else 'open to'} {RANGE_WORDS[name]}."
