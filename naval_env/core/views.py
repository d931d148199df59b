"""A view is one layout of a ruleset's observations and actions, with their names."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate, pairwise, product
from operator import methodcaller
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naval_env.core.errors import NavalError, brief, match_name
from naval_env.core.mechanics import Mechanics
from naval_env.core.records import flatten, leaves
from naval_env.core.state import BaseState

DECISIONS = "NavalDecisions-v0"
COMBAT = "NavalCombat-v0"
FLAT = "NavalCombatFlat-v0"

OBSERVATION_LIMIT = 10.0  # scaled fields are clipped to this, either way


class View:
    def __init__(self, ruleset: Mechanics, env_id: str, heads: Mapping[str, tuple[str, ...]]) -> None:
        self.ruleset = ruleset
        self.env_id = env_id
        self.by_round = env_id != DECISIONS
        self.is_flat = env_id == FLAT
        # The driver knows the heads as the rules have them. The flat view pairs two, and leaves the third at 0.
        self.driver_sizes = tuple(map(len, heads.values()))
        if self.is_flat:
            first, second, _ = heads.values()
            heads = {"action": tuple(map("/".join, product(first, second)))}
        self.heads = dict(heads)
        self.sizes = tuple(map(len, heads.values()))
        self.slices = tuple(slice(*ends) for ends in pairwise(accumulate(self.sizes, initial=0)))

    def __reduce__(self) -> tuple[Any, ...]:
        return methodcaller("view", self.env_id), (self.ruleset,)

    @cached_property
    def _leaves(self) -> list[tuple[str, int]]:
        every = list(leaves(self.ruleset.observation))
        return every[: self.ruleset.plan_fields] if self.by_round else every

    @cached_property
    def fields(self) -> tuple[str, ...]:
        """The name of each number in an observation."""
        return tuple(name for name, _ in self._leaves)

    @cached_property
    def units(self) -> tuple[int, ...]:
        """What each field is divided by."""
        return tuple(unit for _, unit in self._leaves)

    @cached_property
    def scales(self) -> NDArray[np.float32]:
        return (1 / np.array(self.units)).astype(np.float32)

    def observe(self, state: BaseState, ship: int) -> NDArray[np.float32]:
        """What `ship` sees of an uncompiled state."""
        seen = self.ruleset.observation()
        self.ruleset.observe(state, ship, seen, self.by_round)
        numbers = np.array(flatten(seen)[: len(self.fields)], np.float32)
        return np.clip(numbers * self.scales, -OBSERVATION_LIMIT, OBSERVATION_LIMIT)

    def mask(self, state: BaseState) -> NDArray[np.int8]:
        """What the ship to move may do in an uncompiled state."""
        return self.from_driver_masks(self._driver_mask(state)[None])[0]

    def _driver_mask(self, state: BaseState) -> NDArray[np.int8]:
        if not self.by_round:
            return self.ruleset.mask(state)
        mask = np.zeros(sum(self.driver_sizes), np.int8)
        self.ruleset.legal_plans(state, state.to_move, mask)
        return mask

    def within_mask(self, heads: NDArray[np.int64], state: BaseState) -> NDArray[np.int64]:
        """One of the driver's actions, with the harmless choice in each head that an uncompiled state forbids."""
        mask = self._driver_mask(state)
        allowed = mask[np.cumsum((0, *self.driver_sizes[:-1])) + heads] == 1
        return np.where(allowed, heads, [self.ruleset.harmless(mask), 0, 0][: len(heads)])

    def from_driver_masks(self, masks: NDArray[np.int8]) -> NDArray[np.int8]:
        if not self.is_flat:
            return masks
        first, second, _ = self.driver_sizes
        return (masks[:, :first, None] & masks[:, None, first : first + second]).reshape(len(masks), first * second)

    def to_driver_actions(self, actions: Any, count: int) -> NDArray[np.int64]:
        """A batch of actions as one row of heads each. Anything outside the action space raises."""
        given = np.asarray(actions)
        shape = (count,) if len(self.sizes) == 1 else (count, len(self.sizes))
        if given.shape not in (shape, (count, len(self.sizes))) or given.dtype.kind not in "iu":
            raise NavalError(f"expected whole numbers of shape {shape} as actions, not {brief(actions)}.")
        rows = np.ascontiguousarray(given, np.int64).reshape(count, len(self.sizes))
        unsigned = rows.view(np.uint64)  # a negative action becomes a huge one
        for head, size in enumerate(self.sizes):
            if count and unsigned[:, head].max() >= size:
                outside = rows[np.argmax(unsigned[:, head])]
                raise NavalError(f"action {outside.tolist()} is outside the action space, of sizes {self.sizes}.")
        if self.is_flat:
            first, second = np.divmod(rows[:, 0], self.driver_sizes[1])
            return np.stack([first, second, np.zeros_like(first)], axis=1)
        return rows

    def action(self, *names: str) -> Any:
        """The action with these names, one for each head. Later heads that are left out take their first entry."""
        if self.is_flat:
            names = ("/".join(names),)
        if not 1 <= len(names) <= len(self.heads):
            raise NavalError(f"give a name for each of: {', '.join(self.heads)}.")
        chosen = [0] * len(self.heads)
        for at, ((head, allowed), name) in enumerate(zip(self.heads.items(), names, strict=False)):
            chosen[at] = allowed.index(match_name(name, allowed, head))
        return chosen[0] if len(chosen) == 1 else np.array(chosen)

    def names(self, action: Any) -> tuple[str, ...]:
        """The name of each head's choice in an action."""
        self.to_driver_actions([action], 1)
        return tuple(allowed[at] for allowed, at in zip(self.heads.values(), np.ravel(action), strict=True))

    def legal_names(self, mask: Any) -> dict[str, list[str]]:
        """For each head, the names that a mask allows."""
        heads = zip(self.heads.items(), self.slices, strict=True)
        return {head: [names[at] for at in np.flatnonzero(mask[part])] for (head, names), part in heads}

    def read(self, observation: Any) -> dict[str, float]:
        """An observation by field name, in the rulebook's units."""
        values = zip(self.fields, np.asarray(observation).tolist(), self.units, strict=True)
        # The state keeps a payoff in thousandths, which are its unit.
        return {name: round(value * (1 if name.startswith("objective.") else unit), 3) for name, value, unit in values}
