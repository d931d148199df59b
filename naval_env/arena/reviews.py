"""A battle gone through again: how the chances stood, what was luck and what was choice, and the costliest choices.

A position is worth what `veteran` makes of it for both sides. A choice is credited with how far it moves that worth
before its dice are rolled, and the rest is luck. So luck averages zero, however well or badly `veteran` judges.
"""

import math
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle, checked_seed
from naval_env.battles.replay_format import Replay, Step
from naval_env.battles.replays import open_replay
from naval_env.battles.results import Result
from naval_env.captains.moves import Move, beginning_with, in_sentences, spelled_out
from naval_env.captains.reasons import is_clear, reason_for
from naval_env.captains.trials import Playouts, Trier
from naval_env.captains.worths import Weigher, Worth, Z
from naval_env.core.errors import NavalError, brief
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.core.state import side_of
from naval_env.core.wording import listed

DECISIONS = 12_000_000  # in all the playouts that tell luck from choices
FEWEST_TRIALS, MOST_TRIALS = 16, 8000  # of one move
USUAL_MOVES = 25  # a longer battle has fewer trials for each
FIRST_EFFORT, SECOND_EFFORT = 3, 12  # times that of advice
MOST_EFFORT = 100
EVEN = 0.2  # a difference in luck that is not worth naming, as a share of the largest payoff


@dataclass(frozen=True)
class Chances:
    round: int  # as it begins. After the last one played, it is where the battle ended or was left.
    wins: list[float]  # by side


@dataclass(frozen=True)
class CostlyChoice:
    round: int
    ship: int
    actions: list[str]
    text: str
    better_actions: list[str]
    better_text: str
    cost: float  # in expected payoff
    win: float  # the side's chance after the choice
    better_win: float
    reason: str


@dataclass(frozen=True)
class Account:
    """One side's payoff, in parts: `expected + choices + enemy_choices + marks + luck = payoff`."""

    name: str
    expected: float  # at the first decision
    choices: float  # beside what `veteran` would have chosen
    choices_ci: list[float]  # 95%, low and high
    enemy_choices: float
    marks: float  # what the table settled by hand
    luck: float
    payoff: float  # in an unfinished battle, the expected one
    costliest: list[CostlyChoice]  # the worst first


@dataclass(frozen=True)
class Review:
    text: str
    names: list[str]
    result: Result | None
    chances: list[Chances]
    sides: list[Account]

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


class _Turn(NamedTuple):
    before: Battle  # a rehearsal
    move: Move | None  # None for a mark
    after: Battle | None  # the position that a mark leaves


def review(
    battle: Battle | str | os.PathLike[str], *, seed: int = 0, effort: float = 1.0, costliest: int = 3
) -> Review:
    """Of a battle, finished or not, or of a replay's file. `effort` scales the trials, and so the time.

    Each side has its `costliest` choices listed, up to so many. Finding those takes half the time.
    """
    if not isinstance(effort, int | float) or not 0 < effort <= MOST_EFFORT:
        raise NavalError(f"effort = {brief(effort)}: should be a number above 0, and at most {MOST_EFFORT}.")
    if not isinstance(costliest, int) or costliest < 0:
        raise NavalError(f"costliest = {brief(costliest)}: should be a whole number, 0 or more.")
    if not isinstance(battle, Battle | str | os.PathLike):
        raise NavalError(f"a review is of a Battle or of a replay's path, not {brief(battle)}.")
    if not isinstance(battle, Battle):
        battle = open_replay(Replay.read(battle), str(battle), to_go_on=False)
    if battle.parting:
        raise NavalError(f"this battle cannot be reviewed. {battle.parting}")
    twin = Battle(battle.opening, 0, [roll["faces"] for roll in battle.rolls])
    if not (turns := list(_turns(twin, battle.steps))):
        raise NavalError("there is nothing to review: nobody has chosen anything yet.")
    books = _Books(turns, seed := checked_seed(seed), effort)
    for turn in turns:
        books.enter(turn)
    payoffs = books.close(twin)
    names = [battle.names[0], listed(battle.names[1:])]
    effort *= min(1, USUAL_MOVES / len(turns))
    found = [_costliest(turns, side, costliest, seed, effort) if costliest else [] for side in (0, 1)]
    sides = [books.account(side, names[side], payoffs[side], found[side]) for side in (0, 1)]
    return Review(_verdict(sides, _stakes(twin)), battle.names, twin.result, books.chances, sides)


class _CutShort(Exception):
    """The record has a mark, or ends, in the middle of a move."""


def _turns(twin: Battle, steps: list[Step]) -> Iterator[_Turn]:
    """Plays the steps in `twin`, a move or a mark at a time."""
    while (taken := len(twin.steps)) < len(steps) and twin.to_move is not None:
        before = twin.rehearsal()
        if not isinstance(steps[taken], str):
            twin.take(steps[taken])
            yield _Turn(before, None, twin.rehearsal())
        elif len(twin.legal()) == 1:
            twin.take(steps[taken])
        else:
            move = _recorded_move(_as_its_captain_saw_it(before), steps)
            for step in steps[taken : taken + len(move.numbers)]:
                twin.take(step)
            yield _Turn(before, move, None)


def _as_its_captain_saw_it(position: Battle) -> Battle:
    blind = position.rehearsal()
    blind.ruleset.redraw(blind.state, blind.state.to_move)
    return blind


def _recorded_move(before: Battle, steps: list[Step]) -> Move:
    trial, numbers = before.rehearsal(), before.ruleset.actions

    def choose() -> int:
        if len(trial.steps) == len(steps) or not isinstance(step := steps[len(trial.steps)], str):
            raise _CutShort
        return numbers.index(step)

    first = choose()
    try:
        move = spelled_out(trial, choose)
    except _CutShort:
        return beginning_with(before, first, False)
    recorded = steps[len(before.steps) :][: len(move.numbers)]
    return move if recorded == [numbers[each] for each in move.numbers] else beginning_with(before, first, False)


class _Books:
    """Each array is by side. Both sides' secrets stand, since hindsight may know them."""

    def __init__(self, turns: list[_Turn], seed: int, effort: float) -> None:
        self._next_seed, self._decisions = seed % 2**32 * 2**30, effort * DECISIONS / len(turns) / 2
        self._most_trials = MOST_TRIALS * effort
        self.chances: list[Chances] = []
        self.expected, self.marks, self.variances = np.zeros(2), np.zeros(2), np.zeros(2)
        self.choices = np.zeros((2, 2))  # by the side that chose, and then by the side that is paid

    def _seeds(self, count: float) -> range:
        first, self._next_seed = self._next_seed, self._next_seed + max(FEWEST_TRIALS, int(count))
        return range(first, self._next_seed)

    def _play_out(self, position: Battle, *moves: list[int]) -> list[Playouts]:
        """After `veteran`'s own move, and then after each of these."""
        trier = Trier(position.ruleset, position.state)
        (pilot,) = trier.play_out([[]], self._seeds(0), openly=True)
        seeds = self._seeds(min(self._decisions / np.mean(pilot.decisions), self._most_trials))
        return trier.play_out([[], *moves], seeds, openly=True)

    def _worths(self, position: Battle) -> NDArray[np.float64]:
        if result := position.result:
            return np.array([result.payoffs[0], np.mean(result.payoffs[1:])])
        return np.mean(self._play_out(position)[0].payoffs, axis=1)

    def _chart(self, number: int, usual: Playouts) -> None:
        self.chances.append(Chances(number, [_rounded(np.equal(usual.winners, side).mean()) for side in (0, 1)]))

    def enter(self, turn: _Turn) -> None:
        usual, *chosen = self._play_out(turn.before, *([turn.move.numbers] if turn.move else []))
        if not self.chances:
            self.expected = np.mean(usual.payoffs, axis=1)
        if not self.chances or self.chances[-1].round < turn.before.round:
            self._chart(turn.before.round, usual)
        if turn.after:
            self.marks += self._worths(turn.after) - np.mean(usual.payoffs, axis=1)
            return
        side, gains = side_of(turn.before.state.to_move), np.subtract(chosen[0].payoffs, usual.payoffs)
        self.choices[side] += gains.mean(axis=1)
        self.variances[side] += gains[side].var(ddof=1) / gains.shape[1]

    def close(self, last: Battle) -> NDArray[np.float64]:
        """Returns the payoffs."""
        number = max(last.round + bool(last.result), self.chances[-1].round + 1)
        if result := last.result:
            self.chances.append(Chances(number, [float(result.winner == side) for side in (0, 1)]))
        else:
            self._chart(number, self._play_out(last)[0])
        return self._worths(last)

    def account(self, side: int, name: str, payoff: float, costliest: list[CostlyChoice]) -> Account:
        parts = (self.expected, self.choices[side], self.choices[1 - side], self.marks)
        expected, own, enemy, marks = (_rounded(part[side]) for part in parts)
        margin, luck = Z * math.sqrt(self.variances[side]), _rounded(payoff - expected - own - enemy - marks)
        interval = [_rounded(own - margin), _rounded(own + margin)]
        return Account(name, expected, own, interval, enemy, marks, luck, _rounded(payoff), costliest)


def _rounded(number: Any) -> float:
    return round(float(number), 3) + 0.0  # which is never -0.0


def _costliest(turns: list[_Turn], side: int, count: int, seed: int, effort: float) -> list[CostlyChoice]:
    """By what the ship could know. The worst of many estimates is partly luck, so each suspect is weighed again."""
    suspects, found = [], []
    for number, (before, move, _) in enumerate(turns):
        if move and side_of(before.state.to_move) == side:
            weigher = Weigher(_as_its_captain_saw_it(before), seed + number, effort=FIRST_EFFORT * effort)
            moves = weigher.shortlist(move, {})
            if move.is_secret:  # a plan may also have gone wrong after its first action
                moves.append((beginning_with(weigher.start, move.numbers[0], True), 0))
            chosen, *rivals = weigher.weigh(moves)
            if rivals and (best := max(rivals, key=lambda each: each.payoff)).payoff > chosen.payoff:
                suspects.append((chosen.payoff - best.payoff, weigher, chosen.move, best.move))
    for _, weigher, own, other in sorted(suspects, key=lambda each: each[0])[: 2 * count]:
        weigher.effort = SECOND_EFFORT * effort
        chosen, best = weigher.weigh([(own, 0), (other, 0)])
        if best.payoff > chosen.payoff and is_clear(best, chosen, weigher):
            found.append(_costly_choice(chosen, best, weigher))
    return sorted(found, key=lambda each: -each.cost)[:count]


def _costly_choice(chosen: Worth, better: Worth, weigher: Weigher) -> CostlyChoice:
    return CostlyChoice(
        round=weigher.start.round,
        ship=int(weigher.start.state.to_move),
        actions=chosen.move.actions,
        text=in_sentences(chosen.move.lines),
        better_actions=better.move.actions,
        better_text=in_sentences(better.move.lines),
        cost=_rounded(better.payoff - chosen.payoff),
        win=chosen.chances[0],
        better_win=better.chances[0],
        reason=reason_for(better, [chosen], weigher),
    )


def _stakes(battle: Battle) -> float:
    """The largest payoff that any ship may get, or lose."""
    ships = battle.state.ships[: battle.state.ship_count]
    return max(abs(payoff) for ship in ships for payoff in ship.objective) / PAYOFF_UNIT


def _verdict(sides: list[Account], stakes: float) -> str:
    lucky, unlucky = sorted(sides, key=lambda each: -each.luck)
    better, worse = sorted(sides, key=lambda each: -each.choices)
    least = EVEN * stakes
    dice = f"The dice favoured {lucky.name}" if lucky.luck - unlucky.luck > least else "The dice were about even"
    margin = math.hypot(*(each.choices_ci[1] - each.choices for each in sides))
    is_better = better.choices - worse.choices > max(margin, least / 4)
    return f"{dice}, and {f'{better.name} chose better' if is_better else 'neither side chose clearly better'}."
