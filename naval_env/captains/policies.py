"""A user's own Python as a captain: a batched function, or an object that chooses for one position at a time."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from naval_env.captains.base import Masks, Observations, PolicyCaptain
from naval_env.core.errors import NavalError, bare_name, brief
from naval_env.core.views import DECISIONS, View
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

    def act(self, observations: Observations, masks: Masks, luck: NDArray[np.uint32]) -> Any:
        if not self._is_bot:
            return self._guarded(self.policy, observations, masks, **({"luck": luck} if self._takes_luck else {}))
        view, actions = self._views[observations.shape[1], masks.shape[1]], []
        try:
            for observation, mask, bits in zip(observations, masks, luck.tolist(), strict=True):
                actions.append(self._choose(Turn(observation, mask, view, bits)))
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
            return function(*arguments, **named)
        except (Exception, SystemExit) as error:
            raise PolicyError(f"the captain {self.name} raised {describe_error(error)}") from error


def describe_error(error: BaseException) -> str:
    """An exception from a user's code, in one inert line."""
    return f"{type(error).__name__}: {str(error)[:300]!r}."
