"""Where a state keeps each key of a sheet, and in what form: data that is read off the models' annotations."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from naval_env.core.records import Code, Field, fields

Source = str | Callable[[Any], Any]  # a path in the record, or a function of the record

_FIRST = ("version", "ruleset", "name", "description", "meta")


class Form(Enum):
    """How a key's value becomes numbers. It follows from the key's type and its field's, unless it is annotated."""

    NUMBER = auto()
    TRUTH = auto()
    NUMBERS = auto()  # a list, with a place for each item
    NAME = auto()  # as its number
    BITS = auto()  # a list of names, with a bit for each name
    COUNTS = auto()  # a list of names, with a place for each name that says how often it is listed
    DICE = auto()  # their count, sides and bonus
    OBJECTIVE = auto()  # the payoff of each outcome
    TABLE = auto()
    TABLES = auto()
    LABEL = auto()  # in no state: it is taken from the sheet that the state was built from
    BY_HAND = auto()  # left to the ruleset, as is any key that has no field of its name and shape


class Names:
    """Annotates a key with its names' numbers: a Code's own, a mapping's values, or else counted from 0."""

    def __init__(self, names: Iterable[Any]) -> None:
        counted = ((name.label, name) if isinstance(name, Code) else (name, at) for at, name in enumerate(names))
        self.numbers: dict[Any, Any] = dict(names if isinstance(names, Mapping) else counted)


@dataclass(frozen=True)
class Kept:
    """Annotates a key with whatever sets it apart from one that is simply kept in the field of its name.

    A path such as "weapons.port" or "moves.1" leads through records and lists. In it, {} stands for the key.
    """

    at: str | tuple[str, ...] | None = None  # one path or several; "" puts a table's keys in the same record
    absent: int | None = None  # the number that stands for a key that is left out
    flag: str | None = None  # a field that says whether it was given
    count: str | None = None  # a field that says how many tables the list has
    usual: Source | None = None  # its value if it is left out
    most: Source | None = None  # a greater value is refused
    why: str = ""  # what that limit is
    why_none: str = ""  # if other words are needed for a limit of 0
    then: Callable[[Any], None] | None = None  # settles what follows from it
    read_by_hand: bool = False  # it is described, but the ruleset reads it in
    when: Source | None = None  # it is described only while this holds


SAME_RECORD = Kept("")
READ_BY_HAND = Kept(read_by_hand=True)


def left_of(whole: Source, why: str, **more: Any) -> Kept:
    """For what is left of something: all of it, unless given."""
    return Kept(usual=whole, most=whole, why=why, **more)


class Place(NamedTuple):
    steps: tuple[str | int, ...]  # from the record: the names of fields, and indices into lists
    kind: Any  # int, bool or a Record class
    length: int  # 0 for a single value


class Link(NamedTuple):
    key: str
    form: Form
    places: tuple[Place, ...]
    numbers: Mapping[Any, int]  # by name
    table: Any  # the model of a TABLE or of TABLES
    kept: Kept


@cache
def place_of(kind: Any, path: str) -> Place:
    steps: list[str | int] = []
    labels: tuple[str, ...] = ()
    for step in filter(None, path.split(".")):
        if labels:
            steps, labels = [*steps, int(step) if step.isdigit() else labels.index(step)], ()
        else:
            field: Field = {each.name: each for each in fields(kind)}[step]
            steps, kind, labels = [*steps, step], field.kind, field.labels
    return Place(tuple(steps), kind, len(labels))


@cache
def links_of(model: Any, kind: Any) -> tuple[Link, ...]:
    """A link for each key of a model, to a record of this kind. Values come first, then tables, then lists of them."""
    hints = get_type_hints(model, include_extras=True)
    links = (_link(key, hints[key], kind) for key in model.model_fields)
    return tuple(sorted(links, key=lambda link: (link.form is Form.TABLES, link.form is Form.TABLE)))


@cache
def described_order(model: Any) -> tuple[str, ...]:
    """The keys as they are written out: by the model's `key_order`, in which ... stands for all the others."""
    before, _, after = (part.split() for part in model.key_order.partition("..."))
    others = [key for key in model.model_fields if key not in after]
    return tuple(dict.fromkeys([key for key in _FIRST if key in others] + before + others + after))


def _parts(hint: Any) -> Iterator[Any]:
    """The types and the annotations that make up a hint, such as list, str and its Names."""
    origin = get_origin(hint)
    if origin not in (Annotated, Union, UnionType):
        yield origin or hint
    for part in hint if hasattr(hint, "__is_annotated_types_grouped_metadata__") else get_args(hint):
        yield from _parts(part)


def _link(key: str, hint: Any, kind: Any) -> Link:
    parts = list(_parts(hint))
    kept = next((part for part in parts if isinstance(part, Kept)), Kept())
    numbers = next((part.numbers for part in parts if isinstance(part, Names)), {})
    table = next((part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)), None)
    namesake = [field.name for field in fields(kind) if field.name == key]
    paths = (kept.at,) if isinstance(kept.at, str) else kept.at or namesake
    places = [place_of(kind, path.format(key)) for path in paths]
    form = next((part for part in parts if isinstance(part, Form)), None)
    form = form or _form(places, parts, bool(numbers), table is not None, kept)
    if form in (Form.COUNTS, Form.OBJECTIVE) and (whole := places[0]).length:
        places = [Place((*whole.steps, int(at)), whole.kind, 0) for at in numbers.values() or range(whole.length)]
    return Link(key, form, () if form in (Form.LABEL, Form.BY_HAND) else tuple(places), numbers, table, kept)


def _form(places: list[Place], parts: list[Any], is_named: bool, is_table: bool, kept: Kept) -> Form:
    if not places or is_table == (places[0].kind in (int, bool)):
        return Form.BY_HAND
    if is_table:
        return Form.TABLES if kept.count else Form.BY_HAND if places[0].length else Form.TABLE
    if list in parts and is_named:
        return Form.COUNTS if len(places) > 1 or places[0].length else Form.BITS
    return Form.NAME if is_named else Form.NUMBERS if list in parts else Form.TRUTH if bool in parts else Form.NUMBER
