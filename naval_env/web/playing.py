"""A battle a request at a time, with all of its state in the request and the answer."""

from collections import deque
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import numpy as np

from naval_env.battles.aftermath import repair_bills
from naval_env.battles.battle import Battle
from naval_env.captains.base import Captain, warnings_of
from naval_env.core.errors import NavalError
from naval_env.core.wording import opens_round
from naval_env.web.errors import Refusal, about
from naval_env.web.messages import MAX_MOVES, ROLLOUTS_A_MOVE, SEED_LIMIT, Mark, PlayRequest, Position, RecordRequest
from naval_env.web.roster import Roster


def play(request: PlayRequest, roster: Roster) -> Position:
    battle = Battle(roster.scenario(request.sheet), request.seed, "auto" if request.rolls is None else "manual")
    if len(request.captains) > len(battle.names):
        raise Refusal(f"captains: {len(request.captains)} are given for {len(battle.names)} ships.", "captains")
    captains: list[Captain | None] = [None] * len(battle.names)
    for ship, name in enumerate(request.captains):
        captains[ship] = None if name is None else roster.captain(name, battle.ruleset, f"captains[{ship}]")
    stretch, luck = _Stretch(battle, request), np.random.default_rng(battle.seed)
    next_seed, warnings = int(luck.integers(SEED_LIMIT)), [*battle.misreadings, *warnings_of(captains, battle)]
    stretch.mark(request.marks)
    stretch.take(request.actions)
    for move in _moves(battle, captains, luck, request.stop):
        stretch.take(move)
    if stretch.rolls:
        first, _ = stretch.rolls[0]
        raise Refusal(f"rolls: {first + len(stretch.rolls)} are given, and only {first} are needed.", f"rolls[{first}]")
    return Position(seed=next_seed, warnings=warnings, **_position(battle), **stretch.news())


def record(request: RecordRequest, roster: Roster) -> str:
    """The text of the replay that these stretches make."""
    scenario = roster.scenario(request.sheet)
    with about("rolls"):
        battle = Battle(scenario, 0, request.rolls)
    with about("steps"):
        for step in request.steps[len(battle.steps) :]:
            battle.take(step)
        if battle.steps != request.steps:
            raise NavalError("these steps and rolls are not those of a battle from this sheet.")
    if battle.unused_dice:
        raise Refusal(f"rolls: {len(battle.unused_dice)} more are given than the steps need.", "rolls")
    return battle.replay(request.captains).as_text()


def _moves(
    battle: Battle, captains: list[Captain | None], luck: np.random.Generator, stop: str | None
) -> Iterator[list[str]]:
    """The captains' moves. Each must be played before the next is asked for."""
    first_round, work = battle.round, 0
    while work < MAX_MOVES and battle.to_move is not None and (captain := captains[battle.to_move]):
        with about("captains"):
            move = captain.move(battle, luck)
        yield move
        if stop == "move" or (stop == "round" and battle.round != first_round):
            return
        work += 1 + captain.rollouts // ROLLOUTS_A_MOVE


class _Stretch:
    """What one request plays of a battle."""

    def __init__(self, battle: Battle, request: PlayRequest) -> None:
        self.battle = battle
        self.rolls = deque(enumerate(request.rolls or ()))
        self.played: list[dict[str, Any]] = []
        self.waiting: list[str] = []  # actions that are not on the sheet, for want of a roll
        self.waiting_marks: list[Mark] = []  # likewise
        # Taking up a sheet announces its round, which is no news.
        self._old = sum(map(opens_round, battle.narrate(battle.history[:1])))
        self._roll()

    def _roll(self) -> None:
        while self.battle.pending_roll and self.rolls:
            index, faces = self.rolls.popleft()
            with about(f"rolls[{index}]"):
                self.battle.roll(*faces)

    def mark(self, marks: list[Mark]) -> None:
        for index, mark in enumerate(marks):
            if not self.battle.pending_roll:
                with about(f"marks[{index}]"):
                    self.battle.mark(mark.ship, **mark.values)
                self._roll()
            if self.battle.pending_roll:
                self.waiting_marks = marks[index:]
                return

    def take(self, actions: list[str]) -> None:
        for index, action in enumerate(actions):
            ship, taken = self.battle.to_move, len(self.battle.actions)
            if not self.battle.pending_roll:
                with about(f"actions[{index}]"):
                    self.battle.play(action)
                self._roll()
            if self.battle.pending_roll:
                self.waiting = actions[index:]
                return
            self.played.append({"ship": ship, "action": self.battle.actions[taken]})

    def news(self) -> dict[str, Any]:
        battle, every = self.battle, self.battle.events
        cut = len(every) - len(battle.pending_history)
        settled, unsettled = every[self._old : cut], every[max(cut, self._old) :]
        asked = battle.pending_event
        pending = asked and {
            "roll": asked["roll"],
            "text": asked["text"],
            "marks": self.waiting_marks,
            "actions": self.waiting,
            "rolls": [event["roll"]["faces"] for event in unsettled if event["roll"]],
            "log": _log(unsettled),
            "events": unsettled,
        }
        rolls = [event["roll"]["faces"] for event in every[:cut] if event["roll"]]
        news = {"played": self.played, "events": settled, "log": _log(settled), "pending": pending}
        return news | {"stretch": {"steps": battle.steps, "rolls": rolls}}


def _log(events: list[dict[str, Any]]) -> list[str]:
    return [event["text"] for event in events if event["text"]]


def _position(battle: Battle) -> dict[str, Any]:
    return {
        "sheet": battle.sheet(),
        "names": battle.names,
        "round": battle.round,
        "to_move": battle.to_move,
        "legal": battle.choices(),
        "markable": [battle.marks(ship) for ship in range(len(battle.names))],
        "result": battle.result,
        "bills": repair_bills(battle),
        "scene": asdict(battle.scene()),
        "status": battle.status(),
        "stat_blocks": [battle.stat_block(ship) for ship in range(len(battle.names))],
    }
