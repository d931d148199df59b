"""A replay's file: what was done and rolled, and how that looked. Reading one runs no rule."""

import base64
import hashlib
import json
import os
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, RootModel

from naval_env.battles.results import Result
from naval_env.core.errors import NavalError, brief, inert
from naval_env.core.state import MAX_SHIPS
from naval_env.core.table import Roll
from naval_env.drawing import Scene
from naval_env.sheets.files import parse_data, read_data, write_text
from naval_env.sheets.models import Model, Name, validate

FORMAT = "naval-env-replay"
FORMAT_VERSION = 2
MAX_REPLAY_BYTES = 10_000_000
MAX_FRAMES_BYTES = 30_000_000  # unpacked
MAX_ACTIONS = 100_000

Step = str | dict[str, Any]  # an action's name, or a `mark` with its `ship`
Printable = Annotated[str, AfterValidator(inert)]


class RecordedRoll(Model):
    purpose: Name
    ship: int
    dice: Name
    faces: list[int]
    modifier: int
    dc: int | None

    @classmethod
    def of(cls, roll: Roll) -> Self:
        facts = {"dice": roll.dice, "faces": list(roll.faces), "modifier": roll.modifier, "dc": roll.dc}
        return cls(purpose=roll.purpose.label, ship=roll.ship, **facts)

    def told(self, names: Sequence[str]) -> str:
        who = dict(enumerate(names)).get(self.ship, f"ship {self.ship}")
        modifier = f" {'+' if self.modifier > 0 else '-'} {abs(self.modifier)}" if self.modifier else ""
        against = "" if self.dc is None else f" against {self.dc}"
        faces = " and ".join(map(str, self.faces))
        return f"{who}'s roll for {self.purpose.replace('-', ' ')} ({faces} on {self.dice}{modifier}{against})"


class RecordedEvent(BaseModel, extra="allow"):
    kind: str
    ship: int
    text: Printable
    roll: dict[str, Any] | None


def _drawable(scene: Scene) -> Scene:
    if not 2 <= len(scene.cards) <= MAX_SHIPS:
        raise ValueError(f"should have from 2 to {MAX_SHIPS} cards.")
    return scene


class Frame(BaseModel):
    """A moment of a battle, with the events since the one before."""

    round: int
    steps: int  # how many have been taken
    events: list[RecordedEvent]
    scene: Annotated[Scene, AfterValidator(_drawable)]

    @property
    def log(self) -> list[str]:
        return [event.text for event in self.events if event.text]


class _Shown(Model):
    frames: list[Frame] = Field(min_length=1)


def packed(frames: Sequence[Frame]) -> str | None:
    """One frame is much like the next, so they pack well. None if they would be too large to read back."""
    text = _Shown(frames=list(frames)).model_dump_json().encode()
    return base64.b64encode(zlib.compress(text)).decode() if len(text) < MAX_FRAMES_BYTES else None


class Replay(Model):
    format: str
    format_version: int
    package_version: Name
    ruleset: Name
    layout_version: int
    captains: list[Name | None] = Field(max_length=2, description="By side, where known. None is a person.")
    seed: int
    dice: Literal["auto", "manual"]
    opening: dict[str, Any]
    actions: Annotated[list[Step], Field(max_length=MAX_ACTIONS)]
    pending_action: Step | None
    rolls: list[RecordedRoll]
    closing: dict[str, Any]
    result: dict[str, Any] | None = None  # version 1 has neither this nor the next
    shown: str | None = None
    checksum: str = ""

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        return cls.from_data(read_data(_json_path(path), MAX_REPLAY_BYTES), str(path))

    @classmethod
    def from_data(cls, data: dict[str, Any], source: str) -> Self:
        if data.get("format") != FORMAT:
            raise NavalError(f"{source}: this is not a replay. `naval watch --save` and `battle.save` make those.")
        if isinstance(version := data.get("format_version"), int) and version > FORMAT_VERSION:
            raise NavalError(f"{source}: format_version = {brief(version)}: this replay needs a newer naval-env.")
        replay = validate(cls, data, source)
        if replay.checksum != replay.digest():
            raise NavalError(f"{source}: this replay has been changed since it was saved: its checksum does not match.")
        return replay

    def digest(self) -> str:
        """It catches edits and damage, whatever the file's spacing. It is no signature: anybody can compute it."""
        table = self.model_dump(exclude={"checksum"}, exclude_unset=True)
        return hashlib.sha256(json.dumps(table, sort_keys=True).encode()).hexdigest()

    def as_text(self) -> str:
        """A line for each key and each roll."""
        table = self.model_dump(exclude_unset=True) | {"checksum": self.digest()}
        values = {key: json.dumps(value) for key, value in table.items()}
        values["rolls"] = "[" + ",".join(f"\n    {json.dumps(roll)}" for roll in table["rolls"]) + "\n  ]"
        return "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n"

    def write(self, path: str | os.PathLike[str]) -> None:
        write_text(checked_destination(path), self.as_text())

    def frames(self, source: str) -> list[Frame]:
        """There are none in version 1. `source` names the replay in errors."""
        if self.shown is None:
            return []
        unpacker = zlib.decompressobj()
        try:
            text = unpacker.decompress(base64.b64decode(self.shown), MAX_FRAMES_BYTES).decode()
        except (ValueError, zlib.error):
            raise NavalError(f"{source}: shown: this is damaged.") from None
        if not unpacker.eof:
            raise NavalError(f"{source}: shown: this is cut short, or unpacks to over {MAX_FRAMES_BYTES:,} bytes.")
        return validate(_Shown, parse_data(text, f"{source}: shown", is_json=True), f"{source}: shown").frames

    def recorded_result(self, source: str, ships: int) -> Result | None:
        if self.result is None:
            return None
        result = validate(RootModel[Result], self.result, f"{source}: result").root
        if len(result.payoffs) != ships or len(result.tallies) != ships:
            raise NavalError(f"{source}: result: should have a payoff and tallies for each ship.")
        tallies = tuple({inert(name): amount for name, amount in each.items()} for each in result.tallies)
        return replace(result, text=inert(result.text), tallies=tallies)


def as_json(data: Any) -> Any:
    """As it will be read back: a tuple becomes a list, and a key becomes text."""
    return json.loads(json.dumps(data))


def _json_path(path: str | os.PathLike[str]) -> Path:
    if Path(path).suffix.lower() != ".json":
        raise NavalError(f"{path}: a replay is a JSON file, so its name should end in .json.")
    return Path(path)


def checked_destination(path: str | os.PathLike[str]) -> Path:
    """A replay may take the place of another, but of nothing else, such as the sheet that it began from."""
    file = _json_path(path)
    if file.exists() and (file.is_dir() or file.stat().st_size):
        try:
            is_replay = read_data(file, MAX_REPLAY_BYTES).get("format") == FORMAT
        except NavalError:
            is_replay = False
        if not is_replay:
            raise NavalError(f"{path} already exists and is not a replay, so it is left alone. Choose another name.")
    return file
