"""Values that are allowed, but were probably typed with another meaning. A model declares its own."""

from collections.abc import Iterator, Mapping
from typing import Any

from naval_env.core.errors import bare_name, brief
from naval_env.sheets.models import Model

# The greatest modifiers that are usual: of a score of 20, and of that with a proficiency bonus of +6 and a magic item.
ABILITY, CHECK = 5, 13


def misreadings(value: Any, key: str = "") -> Iterator[str]:
    """Those of a table and of all within it. Each begins with its key."""
    if isinstance(value, list):
        for at, each in enumerate(value):
            yield from misreadings(each, f"{key}[{at}]")
    elif isinstance(value, Model):
        yield from (f"{key}.{slip}".lstrip(".") for slip in value.misread())
        for name, inner in value:
            yield from misreadings(inner, f"{key}.{name}") if name != "meta" else ()


def scores(table: Model, **most: int) -> Iterator[str]:
    """The modifiers that are above their `most`."""
    for key, usual in most.items():
        if (value := getattr(table, key) or 0) > usual:
            its = f"A score of {value} gives {(value - 10) // 2:+}."
            yield f"{key} = {value}: this is the modifier, not the score. {its}"


def name_alone(table: Any, stock: Mapping[str, Mapping[str, Any]], figure: str) -> Iterator[str]:
    """For a weapon that is named, but has only the defaults. `figure` is the key that says how hard it hits."""
    fields = type(table).model_fields
    figures = {key for weapon in stock.values() for key in weapon} - {"name"}
    if not table.name or getattr(table, figure) != fields[figure].default:
        return
    alike = [kind for kind in stock if kind.rpartition("-")[2] in bare_name(table.name)]
    alike = [kind for kind in alike if bare_name(table.name).startswith(bare_name(kind))] or alike
    # A sheet that is spelled out states the defaults too.
    is_spelled_out = alike and all(getattr(table, key) == fields[key].default for key in figures)
    if figure not in table.model_fields_set or is_spelled_out:
        kinds = " or ".join(f'weapon = "{kind}"' for kind in alike) or "a stock `weapon`"
        yield (
            f"name = {brief(table.name)}: a name sets no figures, so this has the default {figure} ="
            f" {brief(getattr(table, figure))}. Give {kinds}, or its own `{figure}`."
        )
