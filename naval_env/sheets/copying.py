"""The one way between a sheet and a state: it follows the models' links, in both directions.

A table's given values are copied first. Then `usual`, `most` and `then` apply, in the order of the keys, and then the
tables within it are copied.
"""

import copy
from collections.abc import Callable, Collection, Iterator
from typing import Any

from naval_env.core.errors import NavalError
from naval_env.core.records import Code
from naval_env.core.state import NOBODY
from naval_env.sheets.base import SHEET_VERSION
from naval_env.sheets.links import Form, Link, Place, Source, described_order, links_of, place_of
from naval_env.sheets.models import Model, dice_in
from naval_env.sheets.objectives import has_temperament, objective_of, payoff_table, tempered
from naval_env.sheets.ship_files import Table


def require(holds: object, problem: str) -> None:
    if not holds:
        raise NavalError(problem)


def refuse(wrong: object, problem: str) -> None:
    require(not wrong, problem)


def at_most(key: str, value: int | None, most: int, what: str) -> None:
    refuse(value is not None and value > most, f"{key} = {value}: should be at most {most}, {what}.")


def copy_in(record: Any, table: Model, where: str = "") -> None:
    """Set what the table gives, then key by key what it leaves out, then the tables within it."""
    links = [link for link in links_of(type(table), record.__class__) if link.places and not link.kept.read_by_hand]
    for link in links:
        value, kept = getattr(table, link.key), link.kept
        if link.form in _FORMS and (value is not None or kept.absent is not None):
            numbers: Any = [kept.absent] if value is None else _FORMS[link.form][0](value, link.numbers)
            if link.form is Form.OBJECTIVE:
                numbers = tempered(numbers, table.temperament)  # type: ignore[attr-defined]
            for place, number in zip(link.places, numbers, strict=True):
                _put(record, place, number)
        if field := kept.flag or kept.count:
            _put(record, place_of(record.__class__, field), len(value) if kept.count else value is not None)
    for link in links:
        _complete(record, link, getattr(table, link.key), f"{where}.{link.key}" if where else link.key)


def _complete(record: Any, link: Link, value: Any, key: str) -> None:
    kept = link.kept
    if value is None:
        if kept.usual:
            _put(record, link.places[0], _find(record, kept.usual))
    elif kept.most:
        most = _find(record, kept.most)
        at_most(key, value, most, kept.why if most else kept.why_none or kept.why)
    elif link.form is Form.TABLE:
        copy_in(_get(record, link.places[0].steps), value, key)
    elif link.form is Form.TABLES:
        for at, entry in enumerate(value):
            copy_in(_get(record, link.places[0].steps)[at], entry, f"{key}[{at}]")
    if kept.then:
        kept.then(record)


def copy_out(record: Any, model: Any, entry: Any = None, *, without: Collection[str] = (), **own: Any) -> Table:
    """The record as a table of `model`, with the labels of the `entry` that it was built from.

    `own` has the keys that the ruleset describes by hand. One that is None is left out.
    """
    for link in links_of(model, record.__class__):
        if link.key not in own and link.key not in without:
            own[link.key] = _describe(record, link, model, entry)
    return {key: own[key] for key in described_order(model) if own.get(key) is not None and key not in without}


def _describe(record: Any, link: Link, model: Any, entry: Any) -> Any:
    kept, form = link.kept, link.form
    if form is Form.LABEL:
        label = getattr(entry, link.key) if entry else model.model_fields[link.key].default
        return copy.deepcopy(label) if label or link.key == "meta" else None
    if form is Form.BY_HAND or ((shown := kept.when or kept.flag) and not _find(record, shown)):
        return None
    if form is Form.TABLE:
        return copy_out(_get(record, link.places[0].steps), link.table, getattr(entry, link.key, None))
    if kept.count:
        items, given = _get(record, link.places[0].steps), getattr(entry, link.key, ())
        entries = [given[at] if at < len(given) else None for at in range(_find(record, kept.count))]
        return [copy_out(item, link.table, each) for item, each in zip(items, entries, strict=False)]
    if form is Form.OBJECTIVE and entry and has_temperament(entry):  # the state's payoffs have it in them already
        return objective_of(payoff_table(entry.objective))
    numbers = [place.kind(_get(record, place.steps)) for place in link.places]
    if numbers[0] == kept.absent:
        return None
    return _FORMS[form][1](numbers, link.numbers)


# For each form, the way from a value to its numbers and the way back. Both are given the numbers of the key's names.
_FORMS: dict[Form, tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any]]] = {
    Form.NUMBER: (lambda value, _: [value], lambda held, _: held[0]),
    Form.TRUTH: (lambda value, _: [value], lambda held, _: bool(held[0])),
    Form.NUMBERS: (lambda value, _: value, lambda held, _: held),
    Form.NAME: (lambda name, names: [names[name]], lambda held, names: [*names][[*names.values()].index(held[0])]),
    Form.BITS: (
        lambda listed, names: [sum(1 << names[name] for name in set(listed))],
        lambda held, names: [name for name, bit in names.items() if held[0] >> bit & 1],
    ),
    Form.COUNTS: (
        lambda listed, names: [listed.count(name) for name in names],
        lambda held, names: [name for name, count in zip(names, held, strict=True) for _ in range(count)],
    ),
    Form.DICE: (lambda text, _: dice_in(text), lambda held, _: "{}d{}{:+}".format(*held).removesuffix("+0")),
    Form.OBJECTIVE: (lambda objective, _: payoff_table(objective), lambda held, _: objective_of(held)),
}


def _get(part: Any, steps: tuple[str | int, ...]) -> Any:
    for step in steps:
        part = part[step] if isinstance(step, int) else getattr(part, step)
    return part


def _put(record: Any, place: Place, number: Any) -> None:
    owner, last = _get(record, place.steps[:-1]), place.steps[-1]
    (owner if isinstance(last, int) else vars(owner))[last] = place.kind(number)


def _find(record: Any, source: Source) -> Any:
    return source(record) if callable(source) else _get(record, place_of(record.__class__, source).steps)


def seat_ships(state: Any, sheet: Any) -> Iterator[tuple[Any, Any, str]]:
    """Each ship's record, its table, and its name in errors."""
    state.ship_count = len(sheet.ships)
    for index, entry in enumerate(sheet.ships):
        state.ships[index].index = index
        yield state.ships[index], entry, f"ships[{index}]"


def take_ending(state: Any, stated: Code, found: int, cause: str) -> None:
    """The ending is the one `found` from the position. A sheet may repeat it, or say that the last round is over."""
    if stated.label == "round-limit" and not found and state.round == state.round_limit:
        found = stated
    require(stated in (0, found), f"ending = {stated.label!r}: {cause} it {type(stated)(found).label!r}.")
    state.ending, state.to_move = found, NOBODY if found else state.to_move


def sheet_of(
    ruleset: str, state: Any, model: Any, sheet: Any, ship: Callable[[Any, Any], Table], /, **own: Any
) -> Table:
    """A whole sheet, with every default spelled out. `ship` describes a ship's record, given its table in `sheet`."""
    ships = [ship(state.ships[at], sheet.ships[at] if sheet else None) for at in range(state.ship_count)]
    ships = [table | {"after_battle": True} for table in ships] if state.ending else ships
    return copy_out(state, model, sheet, version=SHEET_VERSION, ruleset=ruleset, ships=ships, **own)
