"""Replays: a battle as a JSON file, which is played back by the rules and checked against what it recorded."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from importlib import metadata
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from naval_env.battles.battle import Battle
from naval_env.battles.scenarios import read_sheet
from naval_env.core.errors import NavalError, brief
from naval_env.core.table import Roll
from naval_env.sheets.files import read_data, write_text
from naval_env.sheets.models import Model, Name, validate

FORMAT = "naval-env-replay"
FORMAT_VERSION = 1
MAX_REPLAY_BYTES = 10_000_000
MAX_ACTIONS = 100_000


class RecordedRoll(Model):
    purpose: Name
    ship: int
    dice: Name
    faces: list[int]
    modifier: int
    dc: int | None

    def __str__(self) -> str:
        against = "" if self.dc is None else f" against {self.dc}"
        return f"ship {self.ship}'s {self.purpose} of {brief(self.faces)} on {self.dice} {self.modifier:+}{against}"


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
    actions: Annotated[list[str], Field(max_length=MAX_ACTIONS)]
    pending_action: str | None
    rolls: list[RecordedRoll]
    closing: dict[str, Any]
    checksum: str = ""

    @classmethod
    def of(cls, battle: Battle, captains: Sequence[str | None] = ()) -> Self:
        return cls(
            format=FORMAT,
            format_version=FORMAT_VERSION,
            package_version=metadata.version("naval-env"),
            ruleset=battle.ruleset.name,
            layout_version=battle.ruleset.version,
            captains=[name and name[-100:] for name in captains],
            seed=battle.seed,
            dice="manual" if battle.manual_dice else "auto",
            opening=_as_json(battle.opening),
            actions=battle.actions,
            pending_action=battle.pending_action,
            rolls=[_recorded(event) for event in battle.history if isinstance(event, Roll)],
            closing=_as_json(battle.sheet()),
        )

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
        return hashlib.sha256(json.dumps(self.model_dump(exclude={"checksum"}), sort_keys=True).encode()).hexdigest()

    def write(self, path: str | os.PathLike[str]) -> None:
        """A line for each key and each roll."""
        table = self.model_dump() | {"checksum": self.digest()}
        values = {key: json.dumps(value) for key, value in table.items()}
        values["rolls"] = "[" + ",".join(f"\n    {json.dumps(roll)}" for roll in table["rolls"]) + "\n  ]"
        text = "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n"
        write_text(checked_destination(path), text)

    def start(self, source: str) -> Battle:
        """The battle before any action. `source` names the replay in errors."""
        scenario = read_sheet(self.opening, f"{source}: opening", None)
        return Battle(scenario, self.seed, "auto" if self.dice == "auto" else [roll.faces for roll in self.rolls])

    def steps(self, source: str) -> Iterator[Battle]:
        """One battle, at its start and after each action. `play` is what checks the record."""
        yield (battle := self.start(source))
        for taken in range(len(battle.actions) + 1, len(self.actions) + 1):
            battle.follow(self.actions[:taken])
            yield battle
        if self.pending_action is not None:
            battle.play(self.pending_action)
            yield battle

    def play(self, source: str) -> Battle:
        """The battle as it was saved. Raises unless every roll and the last position come out as recorded."""
        try:
            battle = self.start(source)
        except NavalError as error:
            raise self._mismatch(source, str(error).removeprefix(f"{source}: ")) from None
        refusal = None
        try:
            battle.follow(self.actions)
            if self.pending_action is not None:
                battle.play(self.pending_action)
        except NavalError as error:
            refusal = f"in round {battle.round}, {error}"
        if difference := self._difference(Replay.of(battle), refusal):
            raise self._mismatch(source, difference)
        return battle

    def _difference(self, played: "Replay", refusal: str | None) -> str | None:
        for number, (then, now) in enumerate(zip_longest(self.rolls, played.rolls), 1):
            if then != now and (now or not refusal):
                return f"roll {number} was {then or 'never made'}, and is now {now or 'never made'}."
        if refusal:
            return refusal
        if (played.actions, played.pending_action) != (self.actions, self.pending_action):
            return "it no longer stops at the same action."
        changed = _first_change(self.closing, played.closing, "closing")
        return changed and f"the last position differs: {changed}."

    def _mismatch(self, source: str, difference: str) -> NavalError:
        return NavalError(
            f"{source}: this replay does not play back as it was recorded: {difference} It was made by naval-env"
            f" {self.package_version} ({self.ruleset} layout {self.layout_version}), and this is"
            f" {metadata.version('naval-env')}."
        )


def _recorded(roll: Roll) -> RecordedRoll:
    facts = {"ship": roll.ship, "dice": roll.dice, "faces": list(roll.faces), "modifier": roll.modifier, "dc": roll.dc}
    return RecordedRoll.model_validate(facts | {"purpose": roll.purpose.label})


def _as_json(sheet: dict[str, Any]) -> Any:
    """As it will be read back: a tuple in `meta` becomes a list, and a key becomes text."""
    return json.loads(json.dumps(sheet))


def _first_change(then: Any, now: Any, key: str) -> str | None:
    """Keys that only `now` has are no change, so that a later version may add to the sheet."""
    if isinstance(then, dict) and isinstance(now, dict):
        parts = [(value, now.get(name), f"{key}.{name}") for name, value in then.items()]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        parts = [(value, now[index], f"{key}[{index}]") for index, value in enumerate(then)]
    else:
        return None if then == now else f"{brief(key)} was {brief(then)}, and is now {brief(now)}"
    return next(filter(None, (_first_change(*part) for part in parts)), None)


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


def save_replay(battle: Battle, path: str | os.PathLike[str], captains: Sequence[str | None] = ()) -> None:
    Replay.of(battle, captains).write(path)


def load_replay(path: str | os.PathLike[str]) -> Battle:
    """The battle in a file from `Battle.save`, with its log, ready to go on if it is not over."""
    return Replay.read(path).play(str(path))
