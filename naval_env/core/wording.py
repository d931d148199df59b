"""The wording that every ruleset's log shares, above all a roll with each die and each modifier by name."""

import re
from collections.abc import Mapping

from naval_env.core.dice import hits
from naval_env.core.event_kinds import Reports
from naval_env.core.records import Code
from naval_env.core.table import Roll


def listed(words: list[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 box" or "2 boxes"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def opens_round(line: str) -> bool:
    """Whether a line of a log is a heading. Every ruleset words those as "Round 3." or "Round 3: ..."."""
    return re.match(r"Round \d+[.:]", line) is not None


def from_round_start(log: list[str], line: int) -> list[str]:
    """The log from the heading of the round that this line is in."""
    return log[max((at for at, each in enumerate(log[: line + 1]) if opens_round(each)), default=0) :]


def shortened(line: str) -> str:
    """A line of a log without its roll's arithmetic, if it has any."""
    return re.sub(r"( rolls [^:(,]+?)(?: with (?:dis)?advantage.*|, advantage.*)?: \d.* = ", r"\1: ", line)


def describe_roll(roll: Roll, who: str, reports: Reports, renamed: Mapping[Code, str] | None = None) -> str:
    """One sentence: "`who` rolls to hit: ...", or what is asked for if the roll is still to be made.

    A reason goes by its own words, unless `renamed`. An attack is against an AC, and a natural 20 or 1 decides it.
    """
    terms = [(reason, (renamed or {}).get(reason, reason.words), amount) for reason, amount in roll.terms]
    who = next((f"The {name} of {who}" for reason, name, _ in terms if reason in reports.rollers), who)
    edges = [(reason, name) for reason, name, amount in terms if amount is None and reason not in reports.rollers]
    helps = [name for reason, name in edges if reason in reports.advantages]
    hinders = [name for reason, name in edges if reason not in reports.advantages]
    parts = [(amount, f" {name}") for _, name, amount in terms if amount]
    if unnamed := roll.modifier - sum(amount for amount, _ in parts):
        parts.append((unnamed, ""))
    modifiers = "".join(f" {'+' if amount > 0 else '-'} {abs(amount)}{name}" for amount, name in parts)
    attack = roll.purpose in reports.attacks
    against = "" if roll.dc is None else f" against {'AC' if attack else 'DC'} {roll.dc}"
    asked = roll.purpose.words + _edge(roll.edge, helps, hinders)
    if not roll.faces:
        return f"{who} must roll {asked}: {roll.dice}{modifiers}{against}."
    total = f" = {roll.result + roll.modifier}" if parts else ""
    natural = f" on a natural {roll.result}" * (attack and roll.result in (1, 20))
    verdict = "" if roll.dc is None else f", a {outcome_of(roll, attack)}{natural}"
    return f"{who} rolls {asked}: {_dice(roll)}{modifiers}{total}{against}{verdict}."


def outcome_of(roll: Roll, is_attack: bool) -> str | None:
    if roll.dc is None or not roll.faces:
        return None
    if is_attack:
        return "hit" if hits(roll.result, roll.modifier, roll.dc) else "miss"
    return "success" if roll.result + roll.modifier >= roll.dc else "failure"


def _edge(edge: int, helps: list[str], hinders: list[str]) -> str:
    advantage = "advantage" + f" ({', '.join(helps)})" * bool(helps)
    disadvantage = "disadvantage" + f" ({', '.join(hinders)})" * bool(hinders)
    if edge:
        return f" with {advantage if edge > 0 else disadvantage}"
    return f", {advantage} cancelling {disadvantage}" if helps and hinders else ""


def _dice(roll: Roll) -> str:
    shown = str(roll.result) if roll.dice == "d20" else f"{roll.result} on {roll.dice}"
    if len(roll.faces) == 1:
        return shown
    faces = [str(face) for face in roll.faces]
    if roll.edge:
        return f"{shown} (the {'higher' if roll.edge > 0 else 'lower'} of {listed(faces)})"
    return f"{shown} ({', '.join(faces)})"
