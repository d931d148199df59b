"""The wording that every ruleset's log shares, above all a roll with each die and each modifier by name."""

import re
from collections.abc import Container, Mapping

from naval_env.core.dice import hits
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


def describe_roll(
    roll: Roll,
    who: str,
    what: str,
    reasons: Mapping[Code, str],
    advantages: Container[Code] = (),
    *,
    attack: bool = False,
) -> str:
    """One sentence: "`who` rolls `what`: ...", or what is asked for if the roll is still to be made.

    `what` reads like "a Helm Check" or "to hit". `reasons` names the roll's terms, which otherwise go by their labels.
    A term with no amount is a source of advantage if it is in `advantages`, and of disadvantage if not. An `attack` is
    against an AC, and a natural 20 or 1 decides it.
    """
    terms = [(reason, reasons.get(reason, reason.label.replace("-", " ")), amount) for reason, amount in roll.terms]
    helps = [name for reason, name, amount in terms if amount is None and reason in advantages]
    hinders = [name for reason, name, amount in terms if amount is None and reason not in advantages]
    parts = [(amount, f" {name}") for _, name, amount in terms if amount]
    if unnamed := roll.modifier - sum(amount for amount, _ in parts):
        parts.append((unnamed, ""))
    modifiers = "".join(f" {'+' if amount > 0 else '-'} {abs(amount)}{name}" for amount, name in parts)
    against = "" if roll.dc is None else f" against {'AC' if attack else 'DC'} {roll.dc}"
    asked = what + _edge(roll.edge, helps, hinders)
    if not roll.faces:
        return f"{who} must roll {asked}: {roll.dice}{modifiers}{against}."
    total = f" = {roll.result + roll.modifier}" if parts else ""
    return f"{who} rolls {asked}: {_dice(roll)}{modifiers}{total}{against}{_verdict(roll, attack)}."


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


def _verdict(roll: Roll, attack: bool) -> str:
    if roll.dc is None:
        return ""
    if not attack:
        return ", a success" if roll.result + roll.modifier >= roll.dc else ", a failure"
    natural = f" on a natural {roll.result}" if roll.result in (1, 20) else ""
    return f", a {'hit' if hits(roll.result, roll.modifier, roll.dc) else 'miss'}{natural}"
