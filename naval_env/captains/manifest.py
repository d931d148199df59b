"""captain.json: what an exported captain plays, and where it came from."""

from itertools import zip_longest
from pathlib import Path
from typing import Any, Self

from naval_env.core.errors import NavalError, brief
from naval_env.core.views import OBSERVATION_LIMIT, View
from naval_env.rules import load_ruleset
from naval_env.sheets.files import read_data
from naval_env.sheets.models import Model, Name, validate

FORMAT_VERSION = 1
MANIFEST_FILE = "captain.json"
NETWORK_FILE = "captain.onnx"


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
    known: dict[str, tuple[float, float]] | None = None  # the lowest and highest that it met of each ship's field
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

    def view(self) -> View:
        """The view that it was made for. Raises unless the installed one is laid out exactly the same."""
        view = load_ruleset(self.ruleset).view(self.env_id)
        installed = Manifest.for_view(view, name=self.name)
        for theirs, ours in zip_longest(self._layout(), installed._layout()):
            if theirs != ours:
                raise NavalError(
                    f"it was made for another layout of {view.env_id} in the {view.ruleset.name} rules:"
                    f" it has {theirs or 'nothing'} where this version of naval-env has {ours or 'nothing'}."
                )
        return view

    def _layout(self) -> list[str]:
        return [
            f"layout version {self.layout_version}",
            f"observations clipped at {self.observation_limit:g}",
            *(f"the field {brief(field.name)} in units of {field.unit}" for field in self.observation_fields),
            *(f"the action {brief(name)} in head {brief(head.head)}" for head in self.actions for name in head.names),
        ]
