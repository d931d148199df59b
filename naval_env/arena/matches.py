"""A match is two captains in one scenario. It is played in pieces, which any worker can take in any order."""

import json
import random
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naval_env.arena.intervals import Interval
from naval_env.arena.luck import luck_of
from naval_env.arena.match_totals import DRAW, GROUPS, LOSS, PAYOFF_SCALE, WIN, Counts, MatchTotals, spreads_of
from naval_env.battles.battle import Battle
from naval_env.battles.scenarios import Scenario
from naval_env.captains.base import Captain, PolicyCaptain, warnings_of
from naval_env.captains.batch import CaptainedBatch, checked_count
from naval_env.captains.deadlines import NoAnswer
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.lookahead import Lookahead
from naval_env.core.errors import NavalError, inert
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.core.state import side_of
from naval_env.core.views import View
from naval_env.engine.batch import Rows
from naval_env.engine.stopping import Abandoned
from naval_env.sheets.objectives import payoff_table

MAX_BATTLES = 10**9
PIECE_SEEDS = 2500
PIECE_ROLLOUTS = 10_000  # seeds times rollouts a decision: some seconds of search


class CaptainError(NavalError):
    """A captain raised, or answered with something that is no action. `failure` has the position, as a sheet."""

    def __init__(self, failure: dict[str, Any]) -> None:
        if failure["sheet"] is None:
            super().__init__("the captain {captain} failed in {scenario}: {error}".format(**failure))
        else:
            told = "the captain {captain} failed as ship {ship} in round {round} of {scenario}, seed {seed}: {error}"
            super().__init__(f"{told.format(**failure)}\nThe position is {json.dumps(failure['sheet'])}")
        self.failure = failure

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.failure,)


class _Refereed(CaptainedBatch):
    """A batch that finds out which position a captain fails on."""

    def ask(self, captain: PolicyCaptain, view: View, rows: Rows) -> Rows:
        answer = self._attempt(captain, view, rows)
        if not isinstance(answer, BaseException):
            return answer
        is_late = isinstance(answer.__cause__, NoAnswer)  # and then every further try would take as long
        if is_late and (at := getattr(answer, "row", None)) is not None:
            rows = rows[at : at + 1]
        while len(rows) > 1 and not is_late:
            halves = ((half, self._attempt(captain, view, half)) for half in np.array_split(rows, 2))
            failed = next((each for each in halves if isinstance(each[1], BaseException)), None)
            if failed is None:
                break
            rows, answer = failed
        assert isinstance(answer, BaseException)
        row, cause = int(rows[0]), answer.__cause__ or answer
        failure = {
            "captain": captain.name,
            "error": inert(f"{type(cause).__name__}: {cause}"[:1000]),
            "scenario": self.scenarios[0].name,
            "seed": int(self.seeds[row]),
            "ship": int(self.to_move[row]),
            "round": int(self.rounds[row]),
            "positions": len(rows),  # more than 1 if it fails only on several at once; the sheet is then the first
            "sheet": json.loads(json.dumps(self.sheet(row), default=str)),  # `meta` may hold TOML's dates
            "timed_out": isinstance(cause, NoAnswer),
            "traceback": inert("".join(traceback.format_exception(cause, limit=-5))[-10_000:]),
        }
        raise CaptainError(failure) from answer

    def _attempt(self, captain: PolicyCaptain, view: View, rows: Rows) -> Rows | BaseException:
        try:
            return view.to_driver_actions(captain.act_in(self, rows, *self.observe(view, rows)), len(rows))
        except Abandoned:
            raise
        except (Exception, SystemExit) as error:
            return error


@contextmanager
def _global_luck(seed: int) -> Iterator[None]:
    """Seeds `random` and `numpy.random` for a while, so that a policy that draws on them plays alike on any worker."""
    before = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(divmod(seed, 2**32))
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])


def seeds_for(battles: int, swap: bool) -> int:
    if checked_count("battles", battles, MAX_BATTLES) % 2 and swap:
        raise NavalError(f"battles = {battles}: should be even, since every seed is played from both seats.")
    return int(battles) // (1 + swap)


def payoff_limits(*scenarios: Scenario) -> Interval:
    """The least and the most that a battle can pay. A generated ship's payoffs lie within those of `fight`."""
    tables = [ship.objective for each in scenarios for ship in each.state.ships[: each.state.ship_count]]
    tables += [payoff_table("fight") for each in scenarios if not each.sheet]
    payoffs = [payoff / PAYOFF_UNIT for table in tables for payoff in table]
    return min(payoffs), max(payoffs)


@dataclass(frozen=True, eq=False)
class Match:
    a: Captain
    b: Captain
    scenario: Scenario
    seed: int
    seeds: int  # how many are played
    swap: bool  # each of them from both seats
    weighs_luck: bool = False

    def pieces(self) -> Iterator[range]:
        """Of the seeds' numbers."""
        rollouts = sum(getattr(captain, "rollouts", 0) for captain in (self.a, self.b))
        most = 1 if self.weighs_luck else PIECE_SEEDS  # only a batch of one keeps its actions
        size = min(most, 1 + PIECE_ROLLOUTS // max(rollouts, 1))
        return (range(start, min(start + size, self.seeds)) for start in range(0, self.seeds, size))

    def warnings(self) -> list[str]:
        """Of what either captain never met in the seats that it takes. Generated ships are judged by the first pair."""
        if not any(isinstance(captain, ExportedCaptain | Lookahead) for captain in (self.a, self.b)):
            return []
        battle = Battle(self.scenario, self.battle_seed(0))
        seatings = [(self.a, self.b), (self.b, self.a)][: 1 + self.swap]
        by_ship = ([sides[side_of(ship)] for ship in range(len(battle.names))] for sides in seatings)
        return list(dict.fromkeys(each for captains in by_ship for each in warnings_of(captains, battle)))

    def battle_seed(self, number: int) -> int:
        """Hashing puts the battles of neighbouring seeds far apart."""
        return int(np.random.SeedSequence(self.seed).generate_state(1, np.uint64)[0]) // 2**12 + number

    def play(self, piece: range) -> MatchTotals:
        return reduce(add, (self.play_from(side, piece) for side in range(1 + self.swap)))

    def sample(self, number: int, side: int) -> Battle:
        """One of the battles in full, with A commanding `side`."""
        batch = self._fought(side, range(number, number + 1), tracing=True)
        battle = batch.opening(0)
        battle.follow(batch.trace)
        return battle

    def _fought(self, side: int, piece: range, tracing: bool = False) -> CaptainedBatch:
        batch = _Refereed(self.scenario, len(piece), learner=None, tracing=tracing)
        batch.set_captains(self.a, [side])
        batch.set_captains(self.b, [1 - side])
        batch.seed(first := self.battle_seed(piece.start))
        with _global_luck(first):
            batch.play_out()
        return batch

    def play_from(self, side: int, piece: range) -> MatchTotals:
        batch, by_captain = self._fought(side, piece, self.weighs_luck), [side, 1 - side]
        outcomes, groups = batch.outcomes(batch.every_row), np.arange(piece.start, piece.stop) % GROUPS
        luck = np.zeros_like(outcomes.payoffs)
        if self.weighs_luck:
            luck[0] = luck_of(batch.opening(0), batch.trace, outcomes.payoffs[0])

        def by_group(by_side: NDArray[np.float64]) -> Counts:
            scaled = np.rint(by_side.T[by_captain] * PAYOFF_SCALE)
            return np.array([np.bincount(groups, each, GROUPS) for each in scaled], np.int64)

        endings = np.zeros((2, len(batch.ruleset.endings), 3), np.int64)
        sides = np.array(by_captain)[:, None]
        parts = np.select([outcomes.winners == sides, outcomes.winners == 1 - sides], [WIN, LOSS], DRAW)
        np.add.at(endings, (np.arange(2)[:, None], outcomes.endings, parts), 1)
        quantities = np.column_stack([outcomes.rounds, outcomes.tallies.reshape(len(piece), -1)])
        return MatchTotals(
            sizes=np.bincount(groups, minlength=GROUPS),
            payoffs=by_group(outcomes.payoffs),
            luck=by_group(luck),
            endings=endings,
            escapes=(outcomes.escaped == sides).sum(axis=1),
            habits=batch.habits[by_captain],
            illegal=batch.illegal_choices[by_captain],
            spreads=spreads_of(quantities.astype(np.int64)),
        )
