"""A trained captain that tries its likelier moves on other dice before it chooses."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle
from naval_env.captains.base import Luck, Masks, Observations, PolicyCaptain, luck_for_one
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.trials import Judge, worths_of
from naval_env.core.errors import NavalError
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.core.rule import Choice
from naval_env.core.state import BaseState, side_of
from naval_env.core.stock import stock
from naval_env.core.views import View
from naval_env.engine.batch import Batch, Rows
from naval_env.engine.stopping import raise_if_abandoned
from naval_env.engine.trials import Asked, Found
from naval_env.rules import DEFAULT_RULESET, ruleset_names
from naval_env.rules.ruleset import Ruleset

Floats = NDArray[np.float64]

# Sequential halving: how many moves are left at each stage, and how many more trials each of them gets.
STAGES = ((24, 8), (10, 16), (5, 40), (3, 96))
# A move that the policy finds e times as likely gains this share of the objective's range, and the second share divided
# by its number of trials. So a lead must be larger than the errors of the value and of the dice to overrule the policy.
PRIOR, EARLY_PRIOR = 0.001, 0.05
FIRST_HEAD_WEIGHT = 0.5  # in picking plans to try: the rest of a plan is chosen again after the dice
NEVER = 1e-20  # below this chance, an action is one that the captain's recipe forbade it
OTHER_SCRIPT_EVERY = 4  # trials. In the others the enemy is `veteran`.
POSITIONS_AT_ONCE = 16


class Lookahead(PolicyCaptain):
    """Each trial plays a move to the end of the round, and takes the network's value of what follows."""

    rollouts = sum(moves * trials for moves, trials in STAGES)

    def __init__(self, captain: ExportedCaptain) -> None:
        if not captain.has_value or (captain.manifest.training or {}).get("gamma", 1) != 1:
            raise NavalError(
                f"the captain {captain.name} has no value for the payoff, free of discount and prices,"
                " so it cannot look ahead."
            )
        self._captain, self.name = captain, f"{captain.manifest.name}@lookahead"

    def captain_for(self, ruleset: Ruleset) -> ExportedCaptain:
        return self._captain

    @property
    def network(self) -> bytes:
        """What its play depends on, for a digest."""
        return self._captain.network

    def plays(self, ruleset: Ruleset) -> bool:
        return self.captain_for(ruleset).plays(ruleset)

    def view(self, ruleset: Ruleset, usual: View | None = None) -> View:
        return self.captain_for(ruleset).view(ruleset)

    def warnings(self, battle: Battle, ship: int) -> list[str]:
        return self.captain_for(battle.ruleset).warnings(battle, ship)

    def judge(self, ruleset: Ruleset) -> Judge | None:
        return self.captain_for(ruleset).judge(ruleset)

    def act(self, observations: Observations, masks: Masks, luck: Luck) -> Rows:
        raise NavalError(f"{self.name} looks ahead in a battle, so an observation is not enough for it.")

    def act_in(self, batch: Batch, rows: Rows, observations: Observations, masks: Masks, luck: Luck) -> Rows:
        captain = self.captain_for(batch.ruleset)
        moves, priors = likeliest_moves(captain.view(batch.ruleset), captain.probabilities(observations, masks), masks)
        chosen = np.empty_like(moves[:, 0])
        for start in range(0, len(rows), POSITIONS_AT_ONCE):
            raise_if_abandoned()
            part = slice(start, start + POSITIONS_AT_ONCE)
            chosen[part] = _Search(captain, batch, rows[part], luck[part]).best(moves[part], priors[part])
        return chosen if chosen.shape[1] > 1 else chosen[:, 0]

    def _ask(self, view: View, state: BaseState, rng: np.random.Generator) -> Choice:
        assert isinstance(view.ruleset, Ruleset)
        batch = Batch(view.ruleset, [state], 1)
        batch.place(0, state)
        observations, masks, _ = batch.observe(view, batch.every_row)
        return view.to_driver_actions(self.act_in(batch, batch.every_row, observations, masks, luck_for_one(rng)), 1)[0]


class FleetAdmiral(Lookahead):
    """The strongest captain that ships for each ruleset, looking ahead."""

    name = "fleet-admiral"
    description = "The strongest trained captain of the rules, trying its likelier moves on other dice first."

    def __init__(self) -> None:
        pass

    def captain_for(self, ruleset: Ruleset) -> ExportedCaptain:
        if not self.plays(ruleset):
            raise NavalError(f"{self.name} needs a shipped captain, and the {ruleset.name} rules have none.")
        return _loaded(_strongest(ruleset.name))

    def plays(self, ruleset: Ruleset) -> bool:
        return _strongest(ruleset.name).exists()

    @property
    def network(self) -> bytes:
        return b"".join(_loaded(folder).network for folder in map(_strongest, ruleset_names()) if folder.exists())


def _strongest(ruleset: str) -> Path:
    return stock("agents") / ("admiral" if ruleset == DEFAULT_RULESET else f"{ruleset}-captain")


_loaded = cache(ExportedCaptain.load)


def likeliest_moves(view: View, probabilities: NDArray[np.float32], masks: Masks) -> tuple[Rows, Floats]:
    """By position and rank: a choice for each head, and its log-probability. That is -inf where there are no more."""
    logs = np.where((masks != 0) & (probabilities > NEVER), np.log(probabilities.astype(np.float64) + 1e-9), -np.inf)
    each, most = np.arange(len(logs))[:, None], STAGES[0][0]
    moves, ranks = np.zeros((len(logs), 1, 0), np.int64), np.zeros((len(logs), 1))
    for head, part in enumerate(view.slices):
        entries = _best_first(logs[:, part], most)
        joint = ranks[:, :, None] + logs[:, part][each, entries][:, None] * (1 if head else FIRST_HEAD_WEIGHT)
        kept = _best_first(joint := joint.reshape(len(logs), -1), most)
        before, entry = np.divmod(kept, entries.shape[1])
        moves, ranks = np.dstack([moves[each, before], entries[each, entry]]), joint[each, kept]
    starts: Rows = np.array([part.start for part in view.slices])
    return moves, logs[each[:, :, None], moves + starts].sum(axis=2)


def _best_first(scores: Floats, count: int) -> Rows:
    return np.argsort(-scores, axis=1, kind="stable")[:, :count]


class _Search:
    """For some battles of a batch. All moves of one battle meet the same dice and the same enemies."""

    def __init__(self, captain: ExportedCaptain, batch: Batch, rows: Rows, luck: Luck) -> None:
        self.captain, self.batch, self.rows, self.view = captain, batch, rows, captain.view(batch.ruleset)
        self.first_seeds = luck.astype(np.int64) << 16
        self.sides = np.array([side_of(ship) for ship in batch.to_move[rows]])
        self.ranges = np.ptp(batch.objectives[rows, batch.to_move[rows]], axis=1).clip(1)[:, None] / PAYOFF_UNIT

    def best(self, moves: Rows, priors: Floats) -> Rows:
        each, totals, tried = np.arange(len(moves))[:, None], np.zeros_like(priors), 0
        for (_, trials), (kept, _) in zip(STAGES, [*STAGES[1:], (1, 0)], strict=True):
            is_open = np.isfinite(priors)
            is_open &= is_open.sum(axis=1, keepdims=True) > 1
            if is_open.any():
                signatures = np.zeros_like(totals)
                sums, signatures[is_open] = self._sums(is_open.nonzero()[0], moves[is_open], tried, trials)
                totals[is_open] += sums
                priors = _merged(priors, _same(totals) & _same(signatures))
            tried += trials
            order = _best_first(totals / tried / self.ranges + (PRIOR + EARLY_PRIOR / tried) * priors, kept)
            moves, priors, totals = moves[each, order], priors[each, order], totals[each, order]
        return moves[:, 0]

    def _sums(self, battles: Rows, moves: Rows, tried: int, trials: int) -> tuple[Floats, Floats]:
        """Of each move's worths and signatures, over so many more trials."""
        numbers, heads = np.arange(tried, tried + trials), self.view.to_driver_actions(moves, len(moves))
        requests = np.zeros((len(moves), trials, Asked.MOVE + heads.shape[1]), np.int64)
        requests[:, :, Asked.SEED] = self.first_seeds[battles, None] + numbers
        requests[:, :, Asked.ENEMY] = _enemies(self.batch.ruleset, numbers)
        requests[:, :, Asked.BY_PLAN] = self.view.by_round
        requests[:, :, Asked.MOVE :] = heads[:, None]
        battles = battles.repeat(trials)
        tried_out = self.batch.try_out(self.rows[battles], requests.reshape(len(battles), -1), self.view)
        worths = worths_of(tried_out, self.sides[battles], self.captain, self.view)
        signatures = tried_out.found[:, Found.SIGNATURE]
        return worths.reshape(-1, trials).sum(1, np.float64), signatures.reshape(-1, trials).sum(1, np.float64)


def _enemies(ruleset: Ruleset, numbers: Rows) -> Rows:
    """The script for each trial. A move that only works against one way of playing is worth less."""
    others, place = np.divmod(numbers, OTHER_SCRIPT_EVERY)
    return np.where(place == 0, others % len(ruleset.captains), list(ruleset.captains).index("veteran"))


def _same(numbers: Floats) -> NDArray[np.bool_]:
    return numbers[:, :, None] == numbers[:, None, :]


def _merged(priors: Floats, is_same: NDArray[np.bool_]) -> Floats:
    """Plans that come to the same actions are one move. The first of them takes the others' probability."""
    is_same = is_same & np.isfinite(priors)[:, None]
    is_first = np.isfinite(priors) & (is_same.argmax(axis=2) == np.arange(priors.shape[1]))
    return np.where(is_first, np.logaddexp.reduce(np.where(is_same, priors[:, None], -np.inf), axis=2), -np.inf)
