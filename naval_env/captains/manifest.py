"""captain.json: what an exported captain plays, and where it came from."""

from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path
from typing import Any, Self

from naval_env.core.errors import NavalError, brief
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.core.views import OBSERVATION_LIMIT, View
from naval_env.rules import load_ruleset
from naval_env.sheets.files import read_data
from naval_env.sheets.models import Model, Name, validate

FORMAT_VERSION = 1
MANIFEST_FILE = "captain.json"
NETWORK_FILE = "captain.onnx"
_MOST_SPELLED_OUT = 4  # fields, in a warning. The rest are only named.


class Field(Model):
    name: str
    unit: int  # the network gets the rulebook's number divided by this


class Head(Model):
    head: str
    names: list[str]


class Manifest(Model):
    format_version: int
    name: Name
    ruleset: str
    layout_version: int
    env_id: str
    training: dict[str, Any] | None = None
    scores: dict[str, Any] | list[Any] | None = None
    known: dict[str, tuple[float, float]] | None = None  # the lowest and highest that it met of a field, times its unit
    sha256: str | None = None  # of captain.onnx
    observation_limit: float = OBSERVATION_LIMIT
    observation_fields: list[Field]
    actions: list[Head]

    @classmethod
    def for_view(cls, view: View, **details: Any) -> Self:
        layout = {
            "format_version": FORMAT_VERSION,
            "ruleset": view.ruleset.name,
            "layout_version": view.ruleset.version,
            "env_id": view.env_id,
            "observation_fields": [{"name": n, "unit": u} for n, u in zip(view.fields, view.units, strict=True)],
            "actions": [{"head": head, "names": names} for head, names in view.heads.items()],
        }
        return validate(cls, layout | details, MANIFEST_FILE)

    @classmethod
    def read(cls, path: Path) -> Self:
        data = read_data(path)
        if isinstance(version := data.get("format_version"), int) and version > FORMAT_VERSION:
            raise NavalError(f"{path}: format_version = {version}: this captain needs a newer naval-env.")
        return validate(cls, data, str(path))

    def as_text(self) -> str:
        return self.model_dump_json(indent=2) + "\n"

    def warnings(self, seen: dict[str, float]) -> list[str]:
        """Of whatever is outside what it knows. One field speaks for a whole objective, or for a ship's batteries."""
        strange: dict[str, str] = {}
        for field, (low, high) in (self.known or {}).items():
            if not low <= seen.get(field, low) <= high:
                parts = field.split(".")
                group, unit = (parts[0], PAYOFF_UNIT) if parts[0] == "objective" else (".".join(parts[:2]), 1)
                known = f"only {low / unit:g}" if low == high else f"{low / unit:g} to {high / unit:g}"
                strange.setdefault(group, f"{field} is {seen[field] / unit:g}, and it knows {known}")
        told, rest = list(strange.values())[:_MOST_SPELLED_OUT], list(strange)[_MOST_SPELLED_OUT:]
        listed = "; ".join(told + [f"likewise {', '.join(rest)}"] * bool(rest))
        warning = f"The captain {self.name} was not trained on such ships or battles, and may play badly: {listed}."
        return [warning] * bool(strange)

    def view(self) -> View:
        """The view that it was made for. Raises unless the installed one is laid out exactly the same."""
        view = load_ruleset(self.ruleset).view(self.env_id)
        check_layout(self, view)
        return view


def check_layout(manifest: Manifest, view: View) -> None:
    fields = [(field.name, field.unit) for field in manifest.observation_fields]
    heads = [(head.head, head.names) for head in manifest.actions]
    for theirs, ours in zip_longest(
        _layout(manifest.layout_version, manifest.observation_limit, fields, heads),
        _layout(view.ruleset.version, OBSERVATION_LIMIT, zip(view.fields, view.units, strict=True), view.heads.items()),
    ):
        if theirs != ours:
            raise NavalError(
                f"it was made for another layout of {view.env_id} in the {view.ruleset.name} rules:"
                f" it has {theirs or 'nothing'} where this version of naval-env has {ours or 'nothing'}."
            )


def _layout(
    version: int, limit: float, fields: Iterable[tuple[str, int]], heads: Iterable[tuple[str, Iterable[str]]]
) -> list[str]:
    return [
        f"layout version {version}",
        f"observations clipped at {limit:g}",
        *(f"the field {brief(name)} in units of {unit}" for name, unit in fields),
        *(f"the action {brief(name)} in head {brief(head)}" for head, names in heads for name in names),
    ]
