"""Marks as they are typed and listed in `naval play`."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from naval_env.core.errors import NavalError, bare_name, brief

if TYPE_CHECKING:
    from naval_env.battles.battle import Battle

MARK_HELP = 'To mark, type "mark SHIP NAME=VALUE", with the ship\'s number or name and any further NAME=VALUE.'
LONGEST_LINE = 1000
_PAIR = re.compile(r"[\s,;]*([^\W\d][\w :-]*?)\s*=\s*([\w-]+)[\s,;.]*")
_CHANGE = re.compile(r"[+-]\s*=")
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


def typed_mark(typed: str, names: list[str]) -> tuple[int, dict[str, Any]] | None:
    """The ship and the values in "mark 1 integrity=2 breaches=1". None for any other line, and for "mark" alone."""
    command, rest = (*typed.split(maxsplit=1), "", "")[:2]
    if command.casefold() not in ("mark", "marks") or not rest:
        return None
    if len(rest) > LONGEST_LINE:
        raise NavalError(f"A mark has at most {LONGEST_LINE:,} characters.")
    ship, rest = _ship(rest.split(), names)
    values: dict[str, Any] = {}
    if change := _CHANGE.search(rest):
        raise NavalError(f"{brief(change[0])}: a mark is what the ship has now, not a change, as in integrity=2.")
    while rest:
        if not (pair := _PAIR.match(rest)):
            raise NavalError(f"{brief(rest)} is not NAME=VALUE. {MARK_HELP}")
        name, word = pair.groups()
        if name in values:
            raise NavalError(f"{name} is marked twice.")
        values[name] = int(word) if re.fullmatch(r"-?[0-9]+", word) else _TRUTHS.get(word.casefold(), word)
        rest = rest[pair.end() :]
    return ship, values


def _ship(words: list[str], names: list[str]) -> tuple[int, str]:
    """The ship that the first words name, and the rest."""
    known = {bare_name(name): ship for ship, name in enumerate(names)} | {str(ship): ship for ship in range(len(names))}
    for count in range(len(words), 0, -1):
        if (name := bare_name(" ".join(words[:count]).rstrip(":,"))) in known:
            return known[name], " ".join(words[count:])
    ships = ", ".join(f"{ship} is {name}" for ship, name in enumerate(names))
    raise NavalError(f"{brief(words[0])} is not a ship: {ships}. {MARK_HELP}")


def markable_lines(battle: "Battle", ship: int, every: bool = True) -> Iterator[str]:
    yield f"\nShip {ship}, {battle.names[ship]}:"
    for mark in battle.marks(ship):
        if every or mark["at_hand"]:
            value = ("yes" if mark["value"] else "no") if isinstance(mark["value"], bool) else mark["value"]
            allowed = f"{mark['least']} to {mark['most']}" if mark["type"] == "number" else "yes or no"
            allowed = ", ".join(map(str, mark["choices"])) if mark["choices"] else allowed
            yield f"  {mark['name'] + '=' + str(value):<28} {mark['label']}: {allowed}"
