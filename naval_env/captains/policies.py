"""A user's own Python as a captain: a batched function, or an object that chooses for one position at a time."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Protocol, cast

import numpy as np

from naval_env.battles.battle import Battle, fork_of
from naval_env.battles.scenarios import Scenario
from naval_env.captains.base import Luck, Masks, Observations, PolicyCaptain, luck_for_one, made_legal
from naval_env.captains.deadlines import within_limit
from naval_env.core.errors import NavalError, bare_name, brief
from naval_env.core.records import from_numpy
from naval_env.core.rule import Choice
from naval_env.core.state import BaseState
from naval_env.core.streams import Stream
from naval_env.core.views import DECISIONS, View
from naval_env.engine.batch import Batch, Rows
from naval_env.rules.ruleset import Ruleset


class PolicyError(NavalError):
    """A user's policy raised, or gave nonsense. `row` is the position in its batch, where that is known."""

    row: int | None = None


@dataclass(frozen=True)
class Turn:
    """One position, as a bot's `choose` is given it."""

    observation: Observations
    mask: Masks
    view: View
    luck: int
    # The state without its dice or the enemy's secrets. A turn holds nothing else of its battle.
    _known: Callable[[], BaseState] | None = field(default=None, repr=False)

    @cached_property
    def seen(self) -> dict[str, float]:
        """The observation by field name, in the rulebook's units."""
        return self.view.read(self.observation)

    @cached_property
    def legal(self) -> Any:
        """The names of the legal actions: a list, or where there are several heads a list for each by its name."""
        by_head = self.view.legal_names(self.mask)
        return by_head if len(by_head) > 1 else next(iter(by_head.values()))

    @cached_property
    def rng(self) -> np.random.Generator:
        """Seeded from the battle, so that a bot which uses it is reproducible."""
        return np.random.default_rng(self.luck)

    def fork(self, seed: int | None = None) -> Battle:
        """This position as a battle to plan on: see `Battle.fork`. Without a seed, one is drawn from `rng`."""
        position = self._position
        return fork_of(position, position.state.to_move, int(self.rng.integers(2**53)) if seed is None else seed)

    @cached_property
    def _position(self) -> Scenario:
        if self._known is None:
            raise NavalError("this turn was made from an observation alone, so it has no battle to fork.")
        rules, state = cast(Ruleset, self.view.ruleset), self._known()
        return Scenario("sheet", rules, rules.sheet.model_validate(rules.describe(state, None, None)), state)


class Bot(Protocol):
    def choose(self, turn: Turn) -> Any: ...


class PythonCaptain(PolicyCaptain):
    """Any `policy(observations, masks) -> actions`, or any `Bot`. A class is made with no arguments.

    It plays in the view that `env_id`, or its own attribute of that name, gives. With neither, it plays in the view of
    the environment that it is the opponent in, and elsewhere one decision at a time.
    """

    def __init__(self, policy: Any, name: str | None = None, env_id: str | None = None) -> None:
        self.name = name or getattr(policy, "__name__", type(policy).__name__)
        self.policy = self._guarded(policy) if isinstance(policy, type) else policy
        self.env_id = env_id or getattr(self.policy, "env_id", None)
        self._is_bot = hasattr(self.policy, "choose")
        if not self._is_bot and not callable(self.policy):
            raise NavalError(
                f"{brief(policy)} is not a captain. Give a name, a folder, a function `policy(observations, masks)`"
                " or an object with a method `choose(turn)`."
            )
        self._takes_luck = not self._is_bot and "luck" in inspect.signature(self.policy).parameters
        self._views: dict[tuple[int, int], View] = {}  # those that it has agreed to play, by their widths

    def plays(self, ruleset: Ruleset) -> bool:
        return bare_name(str(self.env_id or DECISIONS)) in map(bare_name, ruleset.views)

    def view(self, ruleset: Ruleset, usual: View | None = None) -> View:
        view = usual if usual and not self.env_id else ruleset.view(self.env_id or DECISIONS)
        self._views[len(view.fields), sum(view.sizes)] = view
        return view

    def act(self, observations: Observations, masks: Masks, luck: Luck) -> Any:
        if not self._is_bot:
            return self._guarded(self.policy, observations, masks, **({"luck": luck} if self._takes_luck else {}))
        return self._choose_each(observations, masks, luck, [None] * len(luck))

    def act_in(self, batch: Batch, rows: Rows, observations: Observations, masks: Masks, luck: Luck) -> Any:
        if not self._is_bot:
            return self.act(observations, masks, luck)
        known = [partial(from_numpy, batch.ruleset.state, state) for state in batch.disclosed(rows)]
        return self._choose_each(observations, masks, luck, known)

    def _ask(self, view: View, state: BaseState, rng: np.random.Generator) -> Choice:
        if not self._is_bot:
            return super()._ask(view, state, rng)
        known, mask = state.copy(), view.mask(state)
        known.dice = Stream()
        view.ruleset.redraw(known, state.to_move)
        observations = view.observe(state, state.to_move)[None]
        given = self._choose_each(observations, mask[None], luck_for_one(rng), [known.copy])
        return made_legal(given, view, mask, state)

    def _choose_each(self, observations: Observations, masks: Masks, luck: Luck, known: Iterable[Any]) -> Any:
        view, actions = self._views[observations.shape[1], masks.shape[1]], []
        try:
            for observation, mask, bits, state in zip(observations, masks, luck.tolist(), known, strict=True):
                actions.append(self._choose(Turn(observation, mask, view, bits, state)))
        except PolicyError as error:
            error.row = len(actions)
            raise
        return np.array(actions)

    def _choose(self, turn: Turn) -> Any:
        given = self._guarded(self.policy.choose, turn)
        names = [given] if isinstance(given, str) else given
        try:
            if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
                return turn.view.action(*names)
            turn.view.to_driver_actions([given], 1)
        except ValueError as error:
            raise PolicyError(f"the captain {self.name} chose {brief(given)}: {error}") from None
        return np.asarray(given, np.int64).squeeze()

    def _guarded(self, function: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        try:
            return within_limit(lambda: function(*arguments, **named))
        except (Exception, SystemExit) as error:
            raise PolicyError(f"the captain {self.name} raised {describe_error(error)}") from error


def describe_error(error: BaseException) -> str:
    """An exception from a user's code, in one inert line."""
    return f"{type(error).__name__}: {str(error)[:300]!r}."
