"""What every typed file shares: forgiving names, strict keys, and errors that say where and why."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from naval_env.core.errors import SheetError, bare_name, brief, choices, match_name, nearest
from naval_env.sheets.links import Form, Names

M = TypeVar("M", bound=BaseModel)
SCHEMA_KEY = "$schema"  # tells an editor where the JSON Schema is

_REPORTED = 20
_DICE = re.compile(r"(\d{1,2})d(\d{1,2})([+-]\d{1,2})?", re.ASCII)
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# In place of pydantic's words, where those are a programmer's.
_EXPECTED = {
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "dict_type": "should be a table of keys and values",
    "list_type": "should be a list, in square brackets",
    "model_type": "should be a table of keys and values",
    "string_type": "should be text, in quotes",
    "string_too_long": "is longer than the limit of {max_length:,} characters",
    "too_long": "has more entries than the limit of {max_length:,}",
    "too_short": "should have at least {min_length} entries",
}


@dataclass(repr=False)  # pydantic would print it, and it may be huge or no valid text
class _UnknownKey:
    key: str
    value: object
    model: "type[Model]"
    is_last: bool


class Model(BaseModel):
    """A table whose keys match whatever their case or spacing, and in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
    key_order: ClassVar[str] = "..."  # see `described_order`
    other_words: ClassVar[Mapping[str, str]] = {}  # keys that people try, with spaces between, and what to give instead

    @model_validator(mode="before")
    @classmethod
    def _know_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        table, known = plain_keys(data, cls), cls.model_fields
        unknown = [key for key in table if key not in known][:_REPORTED]
        # Pydantic refuses each of these along with every other mistake in the table.
        refused = {f"?{at}": _UnknownKey(key, table[key], cls, key == unknown[-1]) for at, key in enumerate(unknown)}
        return {key: value for key, value in table.items() if key in known} | refused

    def misread(self) -> Iterable[str]:
        """See `misreadings`."""
        return ()


@cache
def _spellings(model: type[BaseModel]) -> dict[str, str]:
    return {spelling: key for key in model.model_fields for spelling in (key, bare_name(key))}


def plain_keys(data: Mapping[Any, Any], model: type[BaseModel] | None = None) -> dict[str, Any]:
    """The table with each of `model`'s keys spelled as it is there. Without a model, all keys in snake case."""
    table: dict[str, Any] = {}
    spellings = _spellings(model) if model else {}
    for given, value in data.items():
        key = given if isinstance(given, str) else brief(given)
        key = spellings.get(key) or spellings.get(bare_name(key), key if model else _snake_case(key))
        if key in table:
            raise ValueError(f"the key {brief(key)} is given twice, in different spellings.")
        if key != SCHEMA_KEY:
            table[key] = value
    return table


def _snake_case(key: str) -> str:
    return "_".join(key.casefold().replace("-", " ").replace("_", " ").split())


def one_of(what: str, names: Iterable[Any]) -> Any:
    """Annotates a `str` field that holds one of these names, or the label of one of these Codes."""
    allowed = tuple((named := Names(names)).numbers)
    return _Group(
        named,
        BeforeValidator(lambda given: match_name(given, allowed, what)),
        WithJsonSchema({"type": "string", "enum": list(allowed)}),
    )


def some_of(what: str, names: Iterable[Any], most: int | None = None) -> Any:
    """Annotates a `list[str]` field that holds up to `most` of these names, or up to as many as there are."""
    allowed = tuple((named := Names(names)).numbers)
    limit = len(allowed) if most is None else most

    def matched(given: Any) -> list[str]:
        if not isinstance(given, list | tuple | set | frozenset) or len(given) > limit:
            raise _unfit(f'should be a list of at most {limit}, such as ["{allowed[0]}"]. {choices("", allowed)}')
        return [match_name(name, allowed, what) for name in given]

    schema = {"type": "array", "items": {"type": "string", "enum": list(allowed)}, "maxItems": limit}
    return _Group(named, BeforeValidator(matched), WithJsonSchema(schema))


def within(low: int, high: int) -> Any:
    """Annotates an `int` field with its limits."""
    problem = f"should be a whole number from {low:,} to {high:,}" if low < high else f"should be {low:,}"

    def whole(given: Any) -> int:
        try:
            number = int(given)
        except (TypeError, ValueError, OverflowError):
            raise _unfit(problem) from None
        if isinstance(given, bool) or not (isinstance(given, str) or number == given) or not low <= number <= high:
            raise _unfit(problem)
        return number

    return _Group(BeforeValidator(whole), WithJsonSchema({"type": "integer", "minimum": low, "maximum": high}))


def _unfit(problem: str) -> PydanticCustomError:
    """An error that is reported with its key and its value."""
    return PydanticCustomError("unfit", "{problem}", {"problem": problem})


class _Group:
    """Several annotations as one, by the protocol that pydantic takes from annotated-types."""

    __is_annotated_types_grouped_metadata__ = True

    def __init__(self, *annotations: Any) -> None:
        self._annotations = annotations

    def __iter__(self) -> Any:
        return iter(self._annotations)


def _one_line(text: str) -> str:
    if not text.strip():
        raise _unfit("should not be empty. Leave the key out for its default")
    if _UNPRINTABLE.search(text):
        raise _unfit("should be one line of text, without control characters")
    return text.strip()


def _printable(text: str) -> str:
    if _UNPRINTABLE.search(re.sub(r"\r?\n|\t", "", text)):
        raise _unfit("should be text without control characters")
    return text


def _dice(text: str) -> str:
    plain = "".join(text.lower().split())
    match = _DICE.fullmatch("1" + plain if plain.startswith("d") else plain)
    if not match or int(match[1]) < 1 or int(match[2]) < 2:
        raise ValueError(f'{brief(text)} is not dice. Write it like "8d6" or "2d10+4", with numbers up to 99.')
    return match[0]


def dice_in(text: str) -> tuple[int, int, int]:
    """The count, the sides and the bonus of a `Dice` field."""
    count, sides, bonus = _DICE.findall(text)[0]
    return int(count), int(sides), int(bonus or 0)


Dice = Annotated[str, AfterValidator(_dice), Form.DICE]
Name = Annotated[str, Field(max_length=100), AfterValidator(_one_line), Form.LABEL]
Prose = Annotated[str, Field(max_length=1000), AfterValidator(_printable), Form.LABEL]


def validate(model: type[M], data: Any, source: str) -> M:
    """`data` as a `model`, or an error that names the source, each bad key, its value and what is allowed."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        problems = [f"{source}: {describe_problem(error, model)}" for error in failure.errors()[:_REPORTED]]
        raise SheetError("\n".join(problems)) from None


def key_of(error: Mapping[str, Any]) -> str:
    """Where one of pydantic's errors is, as in "ships[0].speed"."""
    parts = error["loc"][:-1] if unknown_key(error) is not None else error["loc"]
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts).lstrip(".")


def unknown_key(error: Mapping[str, Any]) -> str | None:
    return error["input"].key if isinstance(error.get("input"), _UnknownKey) else None


def describe_problem(error: Mapping[str, Any], root: type[BaseModel]) -> str:
    key = key_of(error)
    if (is_unknown := unknown_key(error) is not None) or error["type"] == "value_error":
        problem = _describe_unknown(error["input"], root) if is_unknown else str(error["ctx"]["error"])
        return f"{key}: {problem}" if key else problem
    if error["type"] == "missing":
        return f"{key} is missing."
    expected = _EXPECTED.get(error["type"], "").format_map(error.get("ctx", {})) or error["msg"].removeprefix("Input ")
    return f"{key or 'the file'} = {brief(error['input'])}: {expected[0].lower()}{expected[1:].rstrip('.')}."


def _describe_unknown(unknown: _UnknownKey, root: type[BaseModel]) -> str:
    """A key in the wrong table is as common as a misspelt one, above all in TOML."""
    bare, model = bare_name(unknown.key), unknown.model
    homes = [path for path, table in _tables(root) if bare in _spellings(table)]
    places = " or ".join(f"in `{home}`" if home else "at the top, before any table," for home in homes).rstrip(",")
    guess = nearest(unknown.key, model.model_fields)
    guessed = f"That key goes {places}. " * bool(homes) + f"Did you mean {guess!r}?" * bool(guess)
    advice = next((text for words, text in model.other_words.items() if bare in map(bare_name, words.split())), guessed)
    allowed = choices(None, model.model_fields) * unknown.is_last
    parts = f"unknown key {brief(unknown.key)} = {brief(unknown.value)}.", advice.strip(), allowed
    return " ".join(filter(None, parts))


def _tables(hint: Any, path: str = "") -> Iterator[tuple[str, type[BaseModel]]]:
    """A model and every model within it, each with the keys that lead to it."""
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        yield path, hint
        for key, field in hint.model_fields.items():
            yield from _tables(field.annotation, f"{path}.{key}".lstrip("."))
    for inner in get_args(hint):
        yield from _tables(inner, f"{path}[]" if get_origin(hint) is list else path)


def refuse_newer(table: Mapping[str, Any], reads: int, source: object = None) -> None:
    """Before any other key is read, since a newer format may have keys that this one lacks."""
    if isinstance(table.get("version"), int) and table["version"] > reads:
        where = f"{source}: " if source else ""
        raise SheetError(f"{where}version = {brief(table['version'])}: needs a newer naval-env. This reads {reads}.")
