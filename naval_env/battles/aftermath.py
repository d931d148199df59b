"""A ship out of a finished battle, ready for the next."""

import copy
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from naval_env.battles.authoring import check_ship
from naval_env.battles.battle import Battle
from naval_env.battles.replay_format import MAX_REPLAY_BYTES, Replay
from naval_env.battles.scenarios import read_sheet
from naval_env.core.errors import NavalError, match_name
from naval_env.rules import DEFAULT_RULESET
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.files import read_data
from naval_env.sheets.ship_files import ShipFile, Table, ship_text
from naval_env.sheets.upkeep import paired, pruned

REPAIRS = ("none", "sea", "port")


@dataclass(frozen=True)
class Aftermath(ShipFile):
    bill: dict[str, int]  # before any repairs: `hit_points`, and `gold` and `days` where there is a rate
    repaired: list[str]
    remaining: list[str]
    notes: dict[str, list[str]]  # all of it in words, by heading


def aftermath(
    battle: Battle | str | os.PathLike[str] | Mapping[str, Any], ship: int | str = 0, repairs: str = "none"
) -> Aftermath:
    """From a finished battle, its replay or its last sheet. `ship` is an index or a name.

    Lasting damage and losses are kept, but for the `repairs` that are made at "sea" or in "port".
    """
    (finished, opening), repairs = _opened(battle), match_name(repairs, REPAIRS, "place for repairs")
    if not (result := finished.result):
        raise NavalError(f"the battle is not over: it stands in round {finished.round}. Fight it out first.")
    index, rules = _index(finished, ship), finished.ruleset
    last, first, upkeep = finished.sheet()["ships"][index], opening["ships"][index], rules.upkeep
    kept = upkeep.carried(last)
    sound = _spelled_out(pruned(kept, lambda path: path in upkeep.lasting), rules)
    damage, was = dict(_damage(kept, sound, rules)), copy.deepcopy(kept)
    _restore(kept, first, upkeep.rested)
    if repairs == "port":
        kept = pruned(kept, lambda path: path in upkeep.lasting)
        _restore(kept, first, upkeep.stores)
    elif repairs == "sea" and upkeep.at_sea:
        upkeep.at_sea(kept)
    elif repairs == "sea":
        raise NavalError(f"the {rules.name} rules have no repairs but those in port.")
    left, bill = dict(_damage(kept, sound, rules)), upkeep.bill(last, result.tallies[index])
    repaired = [words + ", in part" * (place in left) for place, words in damage.items() if left.get(place) != words]
    remaining = list(left.values())
    notes = {
        "Repair bill": [bill.text],
        f"Repaired {'at' if repairs == 'sea' else 'in'} {repairs}": repaired,
        "Remaining": remaining,
        "Stores": list(_stores(first, was, kept, rules)),
        "Also": list(_remarks(last, rules)),
    }
    kept = {"ruleset": rules.name} | _shortened(kept, sound, rules)
    warnings = check_ship(kept, finished.names[index], rules, None).warnings
    if Battle({"ruleset": rules.name, "ships": [kept, sound]}, 0, "manual").result:
        warnings = ["It is beaten as a battle starts, and cannot fight until it is repaired in port."]
    if rules.name == DEFAULT_RULESET:
        del kept["ruleset"]
    return Aftermath(kept, ship_text(kept, notes, {}), warnings, bill.figures, repaired, remaining, notes)


def repair_bills(battle: Battle) -> list[dict[str, int] | None]:
    """Each ship's `bill`, or None for one that is lost. Empty while the battle goes on."""
    if not (result := battle.result):
        return []
    upkeep, ships = battle.ruleset.upkeep, zip(battle.sheet()["ships"], result.tallies, strict=True)
    return [None if ship["condition"]["fate"] in upkeep.lost else upkeep.bill(ship, own).figures for ship, own in ships]


def _opened(given: Battle | str | os.PathLike[str] | Mapping[str, Any]) -> tuple[Battle, Table]:
    """The battle at its last position, and its first. A replay is not played again, so its rules do not matter."""
    is_file = isinstance(given, str | os.PathLike)
    if is_file and "format" in (data := read_data(Path(str(given)), MAX_REPLAY_BYTES)):
        record = Replay.from_data(data, str(given))
        return Battle(read_sheet(record.closing, f"{given}: closing", None), 0), record.opening
    battle = given if isinstance(given, Battle) else Battle(given, 0)
    return battle, battle.opening


def _index(battle: Battle, ship: int | str) -> int:
    if not isinstance(ship, str):
        return battle.checked_ship(ship)
    if ship.strip().isdecimal() and len(ship) < 10:
        return battle.checked_ship(int(ship))
    return battle.names.index(match_name(ship, battle.names, "ship"))


def _spelled_out(ship: Table, rules: Ruleset) -> Table:
    return rules.upkeep.carried(check_ship(ship, "ship", rules, None).spelled_out)


def _restore(ship: Table, first: Table, paths: tuple[str, ...]) -> None:
    for path in paths:
        for _, now, then, key in paired(ship, first, path):
            if key in now:
                now[key] = max(now[key], then.get(key, 0))


def _said(owner: str, key: str, value: str) -> str:
    words = f"{key.replace('_', ' ')} {value}".strip()
    return f"{owner}: {words}" if owner else words[0].upper() + words[1:]


def _damage(ship: Table, sound: Table, rules: Ruleset) -> Iterator[tuple[tuple[str, int], str]]:
    """Each place in which the ship is not whole, with the words for it."""
    for path in rules.upkeep.lasting:
        for at, (owner, now, whole, key) in enumerate(paired(ship, sound, path)):
            if (value := now.get(key, whole.get(key))) == (usual := whole.get(key)):
                continue
            if isinstance(value, int) and usual:
                yield (path, at), _said(owner, key, f"{value:,} of {usual:,}")
            else:
                yield (path, at), _said(owner, "" if key == "damage" else key, "" if value is True else str(value))


def _stores(first: Table, last: Table, kept: Table, rules: Ruleset) -> Iterator[str]:
    for path in rules.upkeep.stores:
        for (owner, then, left, key), (_, now, *_) in zip(
            paired(first, last, path), paired(kept, last, path), strict=True
        ):
            if not then[key] == left[key] == now[key]:
                after = f", and {now[key]:,} now" * (now[key] != left[key])
                yield _said(owner, key, f"{then[key]:,} before the battle, {left[key]:,} after it{after}")


def _remarks(last: Table, rules: Ruleset) -> Iterator[str]:
    condition = last["condition"]
    if any(condition[mark] for mark, _ in rules.upkeep.patches):
        yield "What was patched in the battle is lost again."
    if any(condition.get(key) for key in rules.upkeep.fires):
        yield "It was still burning. The fire is taken as put out, with no further damage."
    if condition["fate"] in rules.upkeep.taken:
        yield f"It was beaten ({condition['fate']}), so its enemy may hold it now."


def _shortened(ship: Table, sound: Table, rules: Ruleset) -> Table:
    """Without what is whole, and without the defaults that say there is none of something."""
    for path in rules.upkeep.lasting:
        for _, now, whole, key in list(paired(ship, sound, path)):
            if now.get(key) == whole.get(key):
                now.pop(key, None)
    defaults = rules.ship.model_fields
    ship = {key: value for key, value in ship.items() if value or key == "meta" or value != defaults[key].default}
    return _tidied(ship)


def _tidied(value: Any, is_mark: bool = False) -> Any:
    """Without the conditions that have become empty."""
    if isinstance(value, list):
        entries = [_tidied(each, is_mark) for each in value]
        return entries if any(entries) or not is_mark else []
    if not isinstance(value, dict):
        return value
    marks = {key: is_mark or key == "condition" for key in value}
    inner = {key: each if key == "meta" else _tidied(each, marks[key]) for key, each in value.items()}
    return {key: each for key, each in inner.items() if not (marks[key] and each in ({}, []))}
