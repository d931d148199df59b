"""Events and rolls as plain data, which is the same in Python, over HTTP and in JavaScript."""

from collections.abc import Callable, Iterable
from typing import Any

from naval_env.core.event_kinds import Reports
from naval_env.core.records import Code
from naval_env.core.table import Marked, Occurrence, Roll
from naval_env.core.wording import outcome_of


def event_data(
    history: Iterable[Occurrence], reports: Reports, narrate: Callable[[Occurrence], str]
) -> list[dict[str, Any]]:
    events: list[dict[str, Any]] = []
    latest: dict[Code | None, dict[str, Any]] = {}  # the fields of the latest event of each kind
    for event in history:
        told = {"ship": event.ship, "text": narrate(event)}
        if isinstance(event, Roll):
            attack = latest.get(reports.attacks.get(event.purpose))
            events.append({"kind": "roll", **told, "roll": _roll_data(event, reports, attack)})
        elif isinstance(event, Marked):
            fields = {"mark": event.mark, "value": event.value, "before": event.before}
            events.append({"kind": "marked", **told, "roll": None, **fields})
        else:
            latest[event.kind] = event.kind.read(event.details)
            events.append({"kind": event.kind.label, **told, "roll": None, **latest[event.kind]})
    return events


def _roll_data(roll: Roll, reports: Reports, attack: dict[str, Any] | None) -> dict[str, Any]:
    edges = [reason for reason, amount in roll.terms if amount is None and reason not in reports.rollers]
    return {
        "purpose": roll.purpose.label,
        "ship": roll.ship,
        "dice": roll.dice,
        "count": roll.count,
        "sides": roll.sides,
        "edge": roll.edge,
        "advantages": [reason.label for reason in edges if reason in reports.advantages],
        "disadvantages": [reason.label for reason in edges if reason not in reports.advantages],
        "modifier": roll.modifier,
        "terms": [{"reason": reason.label, "amount": amount} for reason, amount in roll.terms if amount is not None],
        "dc": roll.dc,
        "faces": list(roll.faces),
        "result": roll.result if roll.faces else None,
        "total": roll.result + roll.modifier if roll.faces else None,
        "outcome": outcome_of(roll, roll.purpose in reports.attacks),
        "attack": attack and dict(attack),
    }
