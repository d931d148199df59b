"""Opening a replay. Today's rules play it again if they can, and if they part from it, it stands as it was recorded."""

import os
import warnings
from dataclasses import asdict
from importlib import metadata
from typing import Any

from naval_env.battles.battle import Battle
from naval_env.battles.recorded import RecordedBattle
from naval_env.battles.replay_format import Frame, RecordedRoll, Replay, as_json
from naval_env.battles.scenarios import Scenario, read_sheet
from naval_env.core.errors import NavalError, brief, inert
from naval_env.core.table import Roll


def load_replay(path: str | os.PathLike[str]) -> Battle:
    """The battle in a file from `Battle.save`, with its log, ready to go on if it is not over.

    If today's rules would not have played it so, this warns, and the battle's `parting` says where.
    """
    battle = open_replay(Replay.read(path), str(path), to_go_on=True)
    if battle.parting:
        warnings.warn(f"{path}: {battle.parting}", stacklevel=2)
    return battle


def open_replay(record: Replay, source: str, *, to_go_on: bool) -> Battle:
    """`source` names the replay in errors. A battle that is not `to_go_on` is only for showing."""
    opening = read_sheet(record.opening, f"{source}: opening", None)
    playback, frames = _Playback(record, opening), record.frames(source)
    try:
        return playback.play(frames)
    except NavalError as difference:
        ours, theirs = metadata.version("naval-env"), record.package_version
        # A checkout's rules change before its version does.
        recorder = f"another build of naval-env {ours}" if theirs == ours else f"naval-env {theirs}, and this is {ours}"
        parting = inert(
            f"Today's rules part from this replay {playback.where}: {difference} It was recorded by {recorder}."
        )
    return RecordedBattle(record, source, frames or playback.retold(), parting, to_go_on)


class _Playback:
    """A record under today's rules."""

    def __init__(self, record: Replay, opening: Scenario) -> None:
        self.record, self.opening = record, opening
        self.where = "as it opens"
        self.rounds = [opening.state.round] * 2  # in which each step began
        self._rolls = self._events = 0  # that have been compared

    def _start(self) -> Battle:
        record = self.record
        return Battle(self.opening, record.seed, "auto" if record.dice == "auto" else [r.faces for r in record.rolls])

    def play(self, frames: list[Frame]) -> Battle:
        """The battle as it was saved. Raises at the first difference."""
        record, battle = self.record, self._start()
        self._compare(battle)
        waiting = [] if record.pending_action is None else [record.pending_action]
        for number, step in list(enumerate([*record.actions, *waiting], 1))[len(battle.steps) :]:
            if battle.pending_roll:
                raise self._other_roll(battle, battle.request)
            self.rounds.append(battle.round)
            self.where = f"in round {battle.round}, at action {number} ({brief(step)})"
            battle.take(step, run_on=number > len(record.actions))
            self._compare(battle)
        stops_alike = (battle.steps, battle.pending_step) == (record.actions, record.pending_action)
        if self._rolls < len(record.rolls) or not stops_alike:
            raise self._other_roll(battle, battle.request or "it is not made.")
        self.where = f"by its last position, in round {battle.round}"
        then = {"closing": record.closing, "result": {**record.result, "text": None} if record.result else {}}
        now = {"closing": battle.sheet(), "result": asdict(battle.result) | {"text": None} if battle.result else {}}
        for key in then:
            if changed := _first_change(then[key], as_json(now[key]), key):
                raise NavalError(f"{changed}.")
        if frames:
            self._compare_log(battle, frames)
        return battle

    def _compare_log(self, battle: Battle, frames: list[Frame]) -> None:
        """By the events' fields, so that new wording is no difference."""
        events = battle.events
        told = iter([event for event in events[: len(events) - len(battle.pending_history)] if event["text"]])
        for frame in frames:
            self.where = f"in its log, by round {frame.round}"
            for then in (event for event in frame.events if event.text):
                now = next(told, {})
                if _first_change(then.model_dump(exclude={"text"}), as_json(now), "event"):
                    raise NavalError(f"it has {brief(then.text)}, and they have {brief(now.get('text', 'no more'))}.")

    def _compare(self, battle: Battle) -> None:
        history, steps = battle.history, battle.steps
        for roll in (RecordedRoll.of(event) for event in history[self._events :] if isinstance(event, Roll)):
            if [roll] != self.record.rolls[self._rolls : self._rolls + 1]:
                raise self._other_roll(battle, f"it is {roll.told(battle.names)}.")
            self._rolls += 1
        self._events = len(history)
        if steps != self.record.actions[: len(steps)]:
            raise NavalError(f"they now go on to {brief(steps[-1])} without asking.")

    def _other_roll(self, battle: Battle, now: str | None) -> NavalError:
        rolls, number = self.record.rolls, self._rolls + 1
        then = rolls[number - 1].told(battle.names) if number <= len(rolls) else "never made"
        return NavalError(f"roll {number} was {then}, and now {now}")

    def retold(self) -> list[Frame]:
        """Version 1 has no log, so today's rules tell its earlier rounds. A difference may show a step late."""
        state, sheet, doubtful = self.opening.state, self.opening.sheet, self.rounds[-2]
        if doubtful <= max(state.round, 1):
            return [Frame(round=state.round, steps=0, events=[], scene=self.opening.ruleset.scene(state, sheet))]
        battle = self._start()
        while battle.round < doubtful:
            battle.take(self.record.actions[len(battle.steps)])
        return battle.frames()


def _first_change(then: Any, now: Any, key: str) -> str | None:
    """Keys that only `now` has are no change, so that a later version may add to the sheet."""
    if isinstance(then, dict) and isinstance(now, dict):
        parts = [(value, now.get(name), f"{key}.{name}") for name, value in then.items()]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        parts = [(value, now[index], f"{key}[{index}]") for index, value in enumerate(then)]
    else:
        return None if then == now else f"{brief(key)} was {brief(then)}, and is now {brief(now)}"
    return next(filter(None, (_first_change(*part) for part in parts)), None)
