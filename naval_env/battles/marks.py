"""Marks by name: what may be marked now, checking what is given, and entering it through the ruleset's rule."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np

from naval_env.core.errors import NavalError, bare_name, brief, choices, match_name
from naval_env.core.marks import Entry, Mark, Value
from naval_env.core.table import Marked
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.base import BaseSheet, ship_names


@dataclass(frozen=True)
class MarkStep:
    """One call of `Battle.mark`, with its names and values in their usual spelling."""

    ship: int
    values: dict[str, Value]
    after: int  # how many actions came before it


@dataclass(frozen=True)
class Books:
    """A battle's ruleset, and the sheet that has its names."""

    rules: Ruleset
    labels: BaseSheet

    def listed(self, state: Any, ship: int) -> list[dict[str, Any]]:
        listed = []
        for mark in self.rules.mark_table.values():
            entry = self._read(state, state, ship, mark)
            if entry.least <= entry.most and not (mark.between and ship == 0):
                is_number = mark.type == "number"
                listed.append(
                    {
                        "name": mark.name,
                        "label": self.label(ship, mark),
                        "type": mark.type,
                        "value": mark.value_of(entry.present),
                        "least": int(entry.least) if is_number else None,
                        "most": int(entry.most) if is_number else None,
                        "choices": list(_allowed(mark, entry)) if mark.choices else None,
                        "at_hand": mark.at_hand,
                        "about": mark.about,
                    }
                )
        return listed

    def checked(self, state: Any, ship: int, given: Mapping[str, object]) -> dict[str, Value]:
        """The marks in the order of writing. They are tried on a copy, since one may change another's limits."""
        if not given:
            example = next(iter(self.listed(state, ship)), None)
            raise NavalError("nothing is marked" + (f": give a value, such as {example['name']}." if example else "."))
        table, wanted = self.rules.mark_table, dict[str, object]()
        for spelling, value in given.items():
            name = self._name(state, ship, spelling)
            if name in wanted:
                raise NavalError(f"{name} is marked twice.")
            wanted[name] = value
        trial, values = state.copy(), {}
        for mark in (mark for mark in table.values() if mark.name in wanted):
            entry = self._write(trial, state, ship, mark, wanted[mark.name], is_last=False)
            values[mark.name] = mark.value_of(entry.wanted)
        return values

    def enter(self, state: Any, step: MarkStep) -> None:
        """On a state that has its table. The rules then run on until a ship must decide."""
        before = state.copy()
        del before.table
        for at, (name, value) in enumerate(step.values.items(), 1):
            mark = self.rules.mark_table[name]
            present = mark.value_of(self._read(state, before, step.ship, mark).present)
            state.table.events.append(Marked(step.ship, name, value, present))
            self._write(state, before, step.ship, mark, value, is_last=at == len(step.values))

    def label(self, ship: int, mark: Mark) -> str:
        part = self.rules.part_name(self.labels, ship, mark.parts.kind, mark.part) if mark.parts else ""
        label = mark.label.format(part=part)
        return label[:1].upper() + label[1:]

    def sentence(self, event: Marked) -> str:
        mark, names = self.rules.mark_table[event.mark], ship_names(self.labels)
        if mark.type == "skip":
            return mark.told if event.value else ""
        where = f"between {names[0]} and {names[event.ship]}" if mark.between and event.ship else ""
        was = f" (was {_in_words(event.before)})" * (event.before != event.value and mark.type != "flag")
        where = where or f"on {names[event.ship]}"
        return f"Marked {where}. {self.label(event.ship, mark)}: {_in_words(event.value)}{was}."

    def _name(self, state: Any, ship: int, spelling: str) -> str:
        names = {bare_name(name): name for name in self.rules.mark_table}
        if name := names.get(bare_name(spelling.replace(":", " "))):
            return name
        allowed = choices(spelling, (each["name"] for each in self.listed(state, ship)))
        raise NavalError(f"{brief(spelling)} is not a mark of the {self.rules.name} rules. {allowed}")

    def _read(self, state: Any, before: Any, ship: int, mark: Mark) -> Entry:
        entry = Entry()
        entry.ship, entry.mark, entry.part = ship, mark.number, mark.part
        entry.most = -1  # until the rule finds that the mark applies
        if not state.ending:
            self.rules.mark(state, entry, before, _NO_MASK)
        return entry

    def _write(self, state: Any, before: Any, ship: int, mark: Mark, value: object, is_last: bool) -> Entry:
        entry = self._read(state, before, ship, mark)
        if entry.most < entry.least:
            raise NavalError(
                f"{mark.name} cannot be marked on {ship_names(self.labels)[ship]}: {self._why(state, ship, mark)}"
            )
        entry.wanted, entry.writes, entry.is_last = _number(mark, entry, value), True, is_last
        self.rules.mark(state, entry, before, np.zeros(self.rules.mask_width, np.int8))
        return entry

    def _why(self, state: Any, ship: int, mark: Mark) -> str:
        if not self.listed(state, ship):
            return "it has left the battle."
        if mark.needs:
            return f"that needs {mark.needs}."
        return f"it has no such {mark.parts.kind}." if mark.parts else "it has none."


_NO_MASK = np.zeros(0, np.int8)  # reading needs none


def _allowed(mark: Mark, entry: Entry) -> dict[Value, int]:
    return {mark.choices[at]: at for at in range(entry.least, entry.most + 1) if not entry.barred >> at & 1}


def _number(mark: Mark, entry: Entry, value: object) -> int:
    """What the rule takes for this value."""
    given, is_truth = f"{mark.name} = {brief(value)}", isinstance(value, bool | np.bool_)
    whole = int(value) if isinstance(value, Integral) and not is_truth else None
    if mark.type == "number":
        if whole is None or not entry.least <= whole <= entry.most:
            raise NavalError(f"{given}: should be a whole number from {entry.least} to {entry.most}.")
        return whole
    if mark.type == "choice":
        allowed = {str(choice): at for choice, at in _allowed(mark, entry).items()}
        try:
            return allowed[match_name(value if whole is None else brief(whole), allowed, mark.name)]
        except NavalError:
            raise NavalError(f"{given}: is not possible here. {choices(value, allowed)}") from None
    if not is_truth and whole not in (0, 1):
        raise NavalError(f"{given}: should be true or false.")
    if not entry.least <= bool(value) <= entry.most:
        raise NavalError(f"{given}: that needs {mark.needs}.")
    return int(bool(value))


def _in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.replace("-", " ") if isinstance(value, str) else str(value)
