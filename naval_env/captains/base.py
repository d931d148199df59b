"""The one interface behind every captain."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle, checked_seed
from naval_env.battles.scenarios import ScenarioLike
from naval_env.captains.advice import Advice, at_turn, unweighed, weighed
from naval_env.captains.moves import in_sentences, rehearse, spelled_out
from naval_env.captains.trials import Judge
from naval_env.core.errors import NavalError
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.core.rule import Choice
from naval_env.core.state import BaseState
from naval_env.core.views import View
from naval_env.engine.batch import Batch, Rows
from naval_env.rules.ruleset import Ruleset

Observations = NDArray[np.float32]
Masks = NDArray[np.int8]
Luck = NDArray[np.uint32]
Policy = Callable[[Observations, Masks], Any]


class Opinion(NamedTuple):
    choose: Callable[[], int]
    chances: dict[int, float]  # that `choose` begins with each action; none if the captain cannot tell
    payoff: float | None
    warnings: list[str]


class Captain(ABC):
    name: str
    rollouts = 0  # a decision, for one that searches

    @property
    def has_warnings(self) -> bool:
        return type(self).warnings is not Captain.warnings

    def plays(self, ruleset: Ruleset) -> bool:
        return True

    def move(self, battle: Battle, rng: np.random.Generator | int | None = None) -> list[str]:
        """The next actions of the ship to move, up to a roll or another ship's turn. The battle is not changed."""
        if battle.to_move is None:
            raise NavalError("no ship is to move in this battle.")
        trial = battle.rehearsal()
        steps = rehearse(trial, self.chooser(trial, np.random.default_rng(rng)))
        return [action for action, is_chosen in steps if is_chosen]

    def advise(
        self,
        sheet: ScenarioLike | Battle,
        ship: int | None = None,
        *,
        seed: int | None = None,
        likeliest: bool = False,
        worths: bool = True,
    ) -> Advice:
        """The whole move of `ship`, or of the ship to move, up to the next roll. The enemy's secrets are not seen.

        Without `worths` it is quicker, and the alternatives are only the first actions that the captain might take.
        """
        captain = self.greedy() if likeliest else self
        seed = checked_seed(0 if likeliest and seed is None else seed)
        trial, supposed = at_turn(sheet, ship, seed)
        start, ship, phases = trial.rehearsal(), int(trial.state.to_move), trial.ruleset.phases
        opinion = captain.consider(trial, np.random.default_rng(seed))
        payoffs = [payoff / PAYOFF_UNIT for payoff in trial.state.ships[ship].objective]
        move = spelled_out(trial, opinion.choose)
        chances = opinion.chances or {move.numbers[0]: 1.0}
        # A value is no guide to ships that the captain never met.
        judge = captain.judge(start.ruleset) if worths and not opinion.warnings else None
        listed, reason = weighed(start, move, chances, seed, judge) if worths else (unweighed(start, chances), None)
        return Advice(
            ship=ship,
            phase=phases[start.state.phase] if phases else None,
            actions=move.actions,
            text=f"{trial.names[ship]}: {in_sentences(move.lines)}",
            alternatives=listed,
            expected_payoff=None if opinion.payoff is None else min(max(opinion.payoff, min(payoffs)), max(payoffs)),
            warnings=supposed + opinion.warnings,
            reason=reason,
            played_on_by=(self.name.removesuffix("@greedy") if judge else "veteran") if worths else None,
        )

    def judge(self, ruleset: Ruleset) -> Judge | None:
        """The network whose value is the payoff that this captain can expect, if it has one."""
        return None

    def greedy(self) -> Self:
        """The same captain, taking its likeliest action. Only a trained one has any other."""
        return self

    def consider(self, battle: Battle, rng: np.random.Generator) -> Opinion:
        """Its `chooser`, with all that it can tell about the choice."""
        return Opinion(self.chooser(battle, rng), {}, None, self.warnings(battle, battle.state.to_move))

    def warnings(self, battle: Battle, ship: int) -> list[str]:
        """Why its advice may be poor in this position."""
        return []

    @abstractmethod
    def chooser(self, battle: Battle, rng: np.random.Generator) -> Callable[[], int]:
        """A function that gives each next action of one move in this battle."""


def warnings_of(captains: Sequence[Captain | None], battle: Battle) -> list[str]:
    """Those of each ship's captain, where it has one, without repeats."""
    told = (captain.warnings(battle, ship) for ship, captain in enumerate(captains) if captain)
    return list(dict.fromkeys(warning for warnings in told for warning in warnings))


class CompiledCaptain(Captain):
    """One that the batch driver runs by itself."""

    @abstractmethod
    def kind(self, ruleset: Ruleset) -> int:
        """Its `CaptainKind`. Raises if it does not play this ruleset."""


class PolicyCaptain(Captain):
    """One that answers batches of observations from Python."""

    @abstractmethod
    def view(self, ruleset: Ruleset, usual: View | None = None) -> View:
        """The view that it plays in: `usual` if it has none of its own. Raises if it does not play this ruleset."""

    @abstractmethod
    def act(self, observations: Observations, masks: Masks, luck: Luck) -> Any:
        """An action for each row. `luck` has 32 random bits a row, from the battle's seed, for those that sample."""

    def act_in(self, batch: Batch, rows: Rows, observations: Observations, masks: Masks, luck: Luck) -> Any:
        """The same, for the ship to move in these rows. Some captains need more than the observations."""
        return self.act(observations, masks, luck)

    def chooser(self, battle: Battle, rng: np.random.Generator) -> Callable[[], int]:
        view = self.view(battle.ruleset)
        return self._going_on(view, battle, rng, self._ask(view, battle.state, rng))

    def _going_on(self, view: View, battle: Battle, rng: np.random.Generator, first: Choice) -> Callable[[], int]:
        """The chooser whose first answer is this: a plan for the whole move, or one decision of it."""
        if view.by_round:
            return lambda: int(view.ruleset.follow(battle.state, first))
        unused = [first]
        return lambda: int((unused.pop() if unused else self._ask(view, battle.state, rng))[0])

    def _ask(self, view: View, state: BaseState, rng: np.random.Generator) -> Choice:
        mask = view.mask(state)
        given = self.act(view.observe(state, state.to_move)[None], mask[None], luck_for_one(rng))
        return made_legal(given, view, mask, state)


def luck_for_one(rng: np.random.Generator) -> Luck:
    return rng.integers(2**32, size=1, dtype=np.uint32)


def made_legal(given: Any, view: View, mask: Masks, state: BaseState) -> Choice:
    """A policy's answer for one position as the driver's heads, with whatever the mask forbids made harmless."""
    heads = view.to_driver_actions(given, 1)[0]
    is_legal = all(mask[part][choice] for part, choice in zip(view.slices, np.ravel(given), strict=True))
    return heads if is_legal else view.within_mask(heads, state)
