"""Many battles at once, with any captains: what environments and the arena are made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle, checked_seed
from naval_env.battles.curricula import Curriculum, CurriculumLike, check_weights, load_curriculum
from naval_env.battles.scenarios import Scenario
from naval_env.captains import CaptainLike, load_captain
from naval_env.captains.base import Captain, CompiledCaptain, Masks, Observations, PolicyCaptain
from naval_env.captains.rosters import Roster
from naval_env.core.errors import IllegalActionError, NavalError, brief
from naval_env.core.state import NOBODY
from naval_env.core.streams import SEED_LIMIT
from naval_env.core.views import DECISIONS, View
from naval_env.engine.batch import Batch, PoolMember, Rows
from naval_env.engine.batch_records import BOTH_SIDES, MAX_CAPTAINS, NO_SIDE, PLAN_HEADS, RANDOM_SIDE, CaptainKind
from naval_env.engine.buffers import Recycler
from naval_env.engine.prices import PriceList, read_prices
from naval_env.engine.stopping import raise_if_abandoned

MAX_BATTLES = 2**22
MAX_THREADS = 256

# One captain, several to draw from with equal chances, or several with weights.
Opponents = CaptainLike | Sequence[CaptainLike] | Mapping[Any, float]
Learner = Literal[0, 1, "random", "both", "paired", None]
_SIDES: dict[Any, int] = {0: 0, 1: 1, "random": RANDOM_SIDE, "both": BOTH_SIDES, "paired": BOTH_SIDES, None: NO_SIDE}


def checked_count(name: str, value: object, most: int) -> int:
    if not isinstance(value, Integral) or not 1 <= int(value) <= most:
        raise NavalError(f"{name} = {brief(value)}: should be a whole number from 1 to {most:,}.")
    return int(value)


def plain_seed(seed: Any) -> Any:
    """A NumPy number, or an array of no dimensions, as Python's own."""
    return seed.item() if isinstance(seed, np.ndarray | np.generic) and seed.ndim == 0 else seed


def _battle_seed(seed: Any) -> int:
    """Gymnasium's own seeds have 128 bits."""
    seed = plain_seed(seed)
    return checked_seed(seed % SEED_LIMIT if isinstance(seed, int) and seed > 0 else seed)


@dataclass(frozen=True)
class Outcomes:
    """Finished battles, a row each."""

    endings: NDArray[np.int8]  # indices into the ruleset's endings
    rounds: NDArray[np.int16]
    payoffs: NDArray[np.float64]  # by side
    tallies: NDArray[np.float32]  # by ship, then by the ruleset's tallies
    winners: Rows  # a side, or NOBODY
    escaped: Rows  # likewise


class CaptainedBatch(Batch):
    """`size` battles, in which the caller, the learner, commands one side, both or neither.

    A side is ship 0, or ships 1 and 2. Any other side is commanded by a captain from its pool: see `set_captains`.
    A learner of "both" is shown the ship to move. One that is "paired" has two rows a battle, and is shown each side.
    """

    def __init__(
        self,
        scenario: CurriculumLike,
        size: int,
        env_id: str = DECISIONS,
        learner: Learner = 0,
        *,
        captains: Opponents = "veteran",
        threads: int = 1,
        shaping: float = 0.0,
        gamma: float = 1.0,
        reward: PriceList | None = None,
        tracing: bool = False,
        checked: bool = False,
    ) -> None:
        curriculum = load_curriculum(scenario)
        ruleset = curriculum.scenarios[0].ruleset
        self.view, size = ruleset.view(env_id), checked_count("the number of battles", size, MAX_BATTLES)
        super().__init__(ruleset, [], size, checked_count("threads", threads, MAX_THREADS), checked)
        # By number: those that may be drawn, or are still in a battle.
        self.captains, self.scenario_roster = Roster[Captain](), Roster[Scenario]()
        self._mask_width = sum(self.view.driver_sizes)
        shown = size * (2 if learner == "paired" else 1)
        self._new_observations = Recycler((shown, len(self.view.fields)), np.float32)
        self._new_masks = Recycler((shown, self._mask_width), np.int8)
        self.choices = np.zeros((self.size, len(self.view.driver_sizes)), np.int64)  # for the caller to fill
        self.tracing = tracing
        self.set_seat(learner)
        self.set_shaping(shaping, gamma)
        self.set_reward(reward)
        self.set_scenarios(curriculum)
        self.set_captains(captains)
        self.seed(None)

    def set_seat(self, learner: Learner) -> None:
        """The learner's, from each battle's next start."""
        self.learner = learner
        self.set_learner(_SIDES[learner], self.view.by_round, self.tracing, learner == "paired")

    def set_scenarios(self, given: CurriculumLike) -> None:
        """What each battle is drawn from, from its next start."""
        scenarios, weights = curriculum = load_curriculum(given)
        self.check_rules(curriculum)
        self.curriculum, self.scenarios = curriculum, scenarios
        self.set_openings([each.state for each in scenarios], weights, self.scenario_roster.enrol(scenarios))
        self.scenario_roster.keep(self.scenarios_in_use())

    def check_rules(self, curriculum: Curriculum) -> None:
        if (first := curriculum.scenarios[0]).ruleset is not self.ruleset:
            raise NavalError(
                f"{first.name} is for the {first.ruleset.name} rules, and this environment has the spaces of the"
                f" {self.ruleset.name} rules. Make another for it."
            )

    def scenario_of(self, row: int) -> Scenario:
        return self.scenario_roster[self.scenario_numbers[row]]

    def set_shaping(self, shaping: float, gamma: float = 1.0) -> None:
        for name, value in (("shaping", shaping), ("gamma", gamma)):
            if not isinstance(value, Real) or not np.isfinite(float(value)):
                raise NavalError(f"{name} = {brief(value)}: should be a number.")
        self.shaping, self.gamma = shaping, gamma
        super().set_shaping(shaping, gamma)

    def set_reward(self, reward: PriceList | None) -> None:
        """From the next step."""
        self.set_prices(None if reward is None else read_prices(reward, self.ruleset))
        self.reward = reward if reward is None else dict(reward)

    def set_captains(self, pool: Opponents, sides: Sequence[int] = (0, 1)) -> None:
        """Who commands these sides, where the learner does not, from each battle's next start."""
        if isinstance(pool, Mapping):
            members, weights = list(pool), list(pool.values())
        else:
            members = list(pool) if isinstance(pool, list | tuple | np.ndarray) else [pool]
            weights = [1.0] * len(members)
        checked_count("the number of captains in a pool", len(members), MAX_CAPTAINS)
        check_weights(weights, "a pool's")
        captains = list(map(load_captain, members))
        kinds = list(map(self._kind, captains))
        thresholds = np.round(np.cumsum(weights) / sum(weights) * 2**32).astype(np.int64)
        rollouts = [each.rollouts for each in captains]
        entries = list(map(PoolMember, kinds, self.captains.enrol(captains), rollouts, thresholds))
        for side in sides:
            self.set_pool(side, entries)
        self.captains.keep(self.captains_in_use())
        self.pool = dict.fromkeys(captains, 0.0)  # the latest that was set
        for captain, weight in zip(captains, weights, strict=True):
            self.pool[captain] += weight

    def _kind(self, captain: Any) -> int:
        if isinstance(captain, CompiledCaptain):
            return captain.kind(self.ruleset)
        return CaptainKind.BY_ROUND if captain.view(self.ruleset, self.view).by_round else CaptainKind.BY_DECISION

    def seed(self, seeds: Any, rows: Rows | None = None) -> None:
        """Seed each row's next battle, which seeds the one after. One seed `s` gives row `i` the seed `s + i`."""
        rows = self.every_row if rows is None else rows
        if isinstance(seeds := plain_seed(seeds), Sequence | np.ndarray):
            if len(seeds) != self.size:
                raise NavalError(f"{len(seeds)} seeds are given for {self.size} battles.")
            for row in rows:
                if seeds[row] is not None:
                    self.next_seeds[row] = _battle_seed(seeds[row])
        else:
            self.next_seeds[rows] = self.seeds_for(seeds, self.size)[rows]

    def seeds_for(self, given: Any, count: int) -> Rows:
        """From one seed, which counts up, or from as many."""
        if not isinstance(given := plain_seed(given), Sequence | np.ndarray):
            counted = np.uint64(_battle_seed(given)) + np.arange(count, dtype=np.uint64)
            return counted.view(np.int64) & SEED_LIMIT - 1
        seeds = np.asarray(given)
        if seeds.shape != (count,) or seeds.dtype.kind not in "iu" or (seeds < 0).any():
            raise NavalError(f"seed = {brief(given)}: should be one whole number of 0 or more, or {count:,} of them.")
        return seeds.astype(np.int64) & SEED_LIMIT - 1

    def buffers(self) -> tuple[Observations, Masks]:
        """Fresh arrays for `begin` and `answer` to fill. Pass the masks through `view.from_driver_masks`."""
        return self._new_observations(), self._new_masks()

    def begin(self, observations: Observations, masks: Masks, rows: Rows | None = None) -> None:
        """Start a new battle in these rows, or in all, and run to the learner's first choice."""
        rows = self.every_row if rows is None else rows
        self.abandon(rows)
        self.answer_some(rows, self.choices, observations, masks)

    def answer(self, choices: Rows, observations: Observations, masks: Masks) -> None:
        """Take the learner's `view.to_driver_actions`. A row whose battle is over begins its next one instead."""
        if self.step(self.every_row, choices, observations, masks):
            self.serve(self.every_row, observations, masks)

    def answer_some(self, rows: Rows, choices: Rows, observations: Observations, masks: Masks) -> None:
        if self.step(rows, choices, observations, masks):
            self.serve(rows, observations, masks)

    def serve(self, rows: Rows, observations: Observations, masks: Masks) -> None:
        """Let Python captains answer, a batch at a time, until each battle waits for the learner or is over."""
        waiting_for = self.waiting_for
        while True:
            raise_if_abandoned()
            if self.stuck[rows].any():
                raise NavalError("this scenario ends before the learner has any choice to make.")
            if not len(rows := rows[waiting_for[rows] != NOBODY]):
                return
            for number in np.unique(waiting_for[rows]).tolist():
                captain, its_rows = self.captains[number], rows[waiting_for[rows] == number]
                assert isinstance(captain, PolicyCaptain)
                view = captain.view(self.ruleset, self.view)
                self.step(its_rows, self.ask(captain, view, its_rows), observations, masks)

    def ask(self, captain: PolicyCaptain, view: View, rows: Rows) -> Rows:
        actions = captain.act_in(self, rows, *self.observe(view, rows))
        try:
            return view.to_driver_actions(actions, len(rows))
        except ValueError as error:
            raise NavalError(f"the captain {captain.name}: {error}") from None

    def present(self) -> tuple[Observations, Masks]:
        """What the learner was last shown, in fresh arrays like those of `buffers`."""
        observations, masks = self.buffers()
        self.show(observations, masks)
        return observations, masks

    def present_masks(self) -> Masks:
        """Of each battle's ship to move."""
        return self.legal_masks[:, : self._mask_width] | self.over[:, None]

    def view_of(self, captain: Captain) -> View:
        """The one that it answers in. Raises if it does not play these rules."""
        self._kind(captain)
        if isinstance(captain, PolicyCaptain):
            return captain.view(self.ruleset, self.view)
        return self.ruleset.view(DECISIONS)

    def consult(self, given: CaptainLike, seed: int | None, rows: Rows | None = None) -> Any:
        """What a captain would do in the learner's place, in its own view. The battles are left as they are."""
        captain, rng = load_captain(given), np.random.default_rng(checked_seed(seed))
        view, rows = self.view_of(captain), self.every_row if rows is None else rows
        if isinstance(captain, CompiledCaptain):
            seeds = rng.integers(2**53, size=len(rows))
            return self.decide(captain.kind(self.ruleset), captain.rollouts, seeds, rows)
        assert isinstance(captain, PolicyCaptain)
        if not (live := ~self.over[rows]).all():  # a finished battle has nothing to choose
            actions = np.zeros((len(rows), len(view.sizes)) if len(view.sizes) > 1 else len(rows), np.int64)
            if live.any():
                view.to_driver_actions(chosen := self.consult(captain, seed, rows[live]), int(live.sum()))
                actions[live] = chosen
            return actions
        observations, masks, _ = self.observe(view, rows, self.ships[rows])
        if view.by_round and not self.view.by_round:  # the learner may be in the middle of its Orders
            masks = view.from_driver_masks(self.follow(np.zeros((len(rows), PLAN_HEADS), np.int64), rows)[1])
        luck = rng.integers(2**32, size=len(rows), dtype=np.uint32)
        return np.asarray(captain.act_in(self, rows, observations, masks, luck))

    def refuse_illegal(self, choices: Rows) -> None:
        """Raise, before anything is played, if the mask forbids any of these."""
        columns = np.cumsum((0, *self.view.driver_sizes[:-1])) + choices
        legal = np.take_along_axis(self.legal_masks, columns, axis=1).all(axis=1) | self.over
        if not legal.all():
            row = int(np.argmin(legal))
            heads = self.ruleset.plan_heads.values() if self.view.by_round else [self.ruleset.actions]
            names = [head[at] for head, at in zip(heads, choices[row], strict=True)]
            raise IllegalActionError(f"the mask of environment {row} forbids {' / '.join(names)}.")

    def play_out(self) -> Outcomes:
        """With no learner: play one whole battle in each row."""
        raise_if_abandoned()
        self.begin(np.empty((0, 0), np.float32), np.empty((0, 0), np.int8))
        return self.outcomes(self.every_row)

    def outcomes(self, rows: Rows) -> Outcomes:
        scores = self.score(rows)
        payoffs = scores[:, :, 0].astype(np.float64).round(6)
        by_side = np.stack([payoffs[:, 0], payoffs[:, 1:].sum(axis=1) / (self.ship_counts[rows] - 1)], axis=1)
        return Outcomes(self.endings[rows], self.rounds[rows], by_side, scores[:, :, 1:], *self.judge(rows).T)

    def sheet(self, row: int, viewer: int | None = None) -> dict[str, Any]:
        """One battle's position."""
        labels = self.scenario_of(row).sheet
        return self.ruleset.describe(self.state(row), labels, viewer)

    def opening(self, row: int) -> Battle:
        """One row's battle as it began, for people. With `tracing`, it can `follow(batch.trace)`."""
        return Battle(self.scenario_of(row), int(self.seeds[row]))
