"""One battle as a PettingZoo environment, in which every ship is an agent."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Dict, Space, Tuple
from numpy.typing import NDArray
from pettingzoo import AECEnv, ParallelEnv

from naval_env.battles.battle import Battle
from naval_env.battles.curricula import CurriculumLike
from naval_env.battles.scenarios import DEFAULT_SCENARIO
from naval_env.captains import CaptainLike
from naval_env.captains.base import Masks, Observations
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.consulting import Consultant
from naval_env.core.errors import IllegalActionError, NavalError, brief
from naval_env.core.state import MAX_SHIPS
from naval_env.core.views import COMBAT, DECISIONS, OBSERVATION_LIMIT
from naval_env.engine.prices import PriceList
from naval_env.envs import spaces
from naval_env.envs.common import one_choice, one_mask
from naval_env.envs.rendering import RENDER_METADATA, Renderer, check_render_mode
from naval_env.envs.settings import Settings

__all__ = ["env", "parallel_env"]

Seen = dict[str, Any]
Infos = dict[str, dict[str, Any]]

_AGENTS = tuple(f"ship_{index}" for index in range(MAX_SHIPS))


class MultiAgentBase(Settings):
    """What both forms share. A ship that has left the battle stays an agent until the end, and is paid then."""

    OPTIONS = ("scenario", "env_id", "strict", "render_mode", "numeric", "reward")

    def __init__(
        self,
        scenario: CurriculumLike,
        env_id: str,
        strict: bool,
        render_mode: str | None,
        numeric: bool,
        reward: PriceList | None,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        self.batch = CaptainedBatch(scenario, 1, env_id, "both", reward=reward, tracing=True)
        self.view, self.strict, self._numeric, self._scenario = self.batch.view, strict, bool(numeric), scenario
        self.possible_agents: list[str] = []
        self.agents: list[str] = []
        self.observation_spaces: dict[str, Space[Any]] = {}
        self.action_spaces: dict[str, Space[Any]] = {}
        self._after_change()
        self._consultant = Consultant(self.batch)
        self._renderer = Renderer(self.batch)
        self._observations, self._masks = self.batch.buffers()
        self._ships = 0
        self._over = False

    def _after_change(self) -> None:
        """`possible_agents` grows to the most ships that any scenario has had."""
        most = max(each.state.ship_count or MAX_SHIPS for each in self.batch.scenarios)  # the generator's has none
        for agent in _AGENTS[len(self.possible_agents) : most]:
            self.possible_agents = [*self.possible_agents, agent]
            self.observation_spaces[agent] = self._observation_space()
            self.action_spaces[agent] = spaces.action_space(self.view)
            shape = (len(self.possible_agents) * len(self.view.fields),)
            self.state_space = Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, shape, np.float32)

    @property
    def _mask_slices(self) -> tuple[slice, ...]:
        return (slice(0, sum(self.view.sizes)),) if self._numeric else self.view.slices

    def _observation_space(self) -> Dict:
        heads = [Box(0, 1, (part.stop - part.start,), np.int8) for part in self._mask_slices]
        mask = heads[0] if len(heads) == 1 else Tuple(heads)
        return Dict({"observation": spaces.observation_space(self.view), "action_mask": mask})

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def _begin(self, seed: int | None, options: dict[str, Any] | None) -> None:
        batch = self.batch
        if seed is not None or not self._ships:  # copies of a new environment roll their own dice
            batch.seed(seed)
        if options:
            with self._for_one_reset(options):
                batch.begin(self._observations, self._masks)
        else:
            batch.begin(self._observations, self._masks)
        scenario = self._told(batch.scenario_roster).item(batch.scenario_numbers.item())
        self._shared_info = {"scenario": scenario, "ending": 0} if self._numeric else {"scenario": scenario}
        self._renderer.forget()
        self._ships, self._over = self.batch.ship_counts.item(), False
        self.agents = self.possible_agents[: self._ships]

    def _info(self, illegal: bool = False) -> dict[str, Any]:
        if illegal:
            self._count_illegal(1)
        return {"illegal_action": illegal, **self._shared_info}

    def _ending(self) -> dict[str, Any]:
        ending = self.batch.endings.item()
        return {"ending": ending if self._numeric else self.batch.ruleset.endings[ending]}

    def _check_begun(self) -> None:
        if not self._ships:
            raise ResetNeeded("call reset() first.")

    def _look(self, ship: int) -> tuple[Observations, Masks]:
        """Once the battle is over the mask allows everything, as it does in the Gymnasium environments."""
        observations, masks, _ = self.batch.observe(self.view, self.batch.every_row, ship)
        return observations[0], np.ones_like(masks[0]) if self._over else masks[0]

    def _seen(self, observation: Observations, mask: Masks) -> Seen:
        """Unless it is to be `numeric`, the mask is in the form that the action space's `sample` takes."""
        slices = self._mask_slices
        return {"observation": observation, "action_mask": mask if len(slices) == 1 else tuple(mask[s] for s in slices)}

    def _payoffs(self) -> dict[str, float]:
        payoffs = self.batch.score(self.batch.every_row)[0, : self._ships, 0].tolist()
        return {agent: round(payoff, 6) for agent, payoff in zip(self.agents, payoffs, strict=True)}

    def _add_gains(self, rewards: dict[str, float]) -> None:
        """What the prices came to in the batch's latest step."""
        for agent, gain in zip(rewards, self.batch.gains[0].tolist(), strict=False):
            rewards[agent] += gain

    def state(self) -> NDArray[np.float32]:
        """Every ship's observation, end to end, for a centralised critic."""
        self._check_begun()
        state = np.zeros((len(self.possible_agents), len(self.view.fields)), np.float32)
        state[: self._ships] = [self._look(ship)[0] for ship in range(self._ships)]
        return state.ravel()

    def battle(self) -> Battle:
        """A copy of the battle so far, with its log and its sheet."""
        self._check_begun()
        return self._renderer.battle().clone()

    def render(self) -> Any:
        self._check_begun()
        return self._renderer.render(self.render_mode)

    def close(self) -> None:
        self._renderer.close()


class NavalAECEnv(MultiAgentBase, AECEnv):  # type: ignore[misc]
    """The game by the book: ships decide one at a time, and one may decide several times running."""

    metadata = RENDER_METADATA | {"name": "naval_v0", "is_parallelizable": False}
    _was_priced = False  # and so there may be rewards to clear, though the prices are gone

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed, options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: Infos = {agent: self._info() for agent in self.agents}
        self.agent_selection = _AGENTS[self.batch.ships.item()]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Seen:
        if self.agents and agent == self.agent_selection and not self._over:
            return self._seen(self._observations[0].copy(), one_mask(self.view, self._masks))
        self._check_begun()
        if agent not in _AGENTS[: self._ships]:
            raise NavalError(f"there is no agent {brief(agent)} in this battle.")
        observation, mask = self._look(_AGENTS.index(agent))
        return self._seen(observation, mask if self._over else np.zeros_like(mask))

    def step(self, action: Any) -> None:
        if not self.agents:
            raise ResetNeeded("no battle is under way: call reset().")
        if self._over:
            self._was_dead_step(action)
            return
        batch, choices = self.batch, one_choice(self.view, action, self.batch.choices)
        if self.strict:
            batch.refuse_illegal(choices)
        if self.render_mode:
            self._renderer.mark()
        batch.answer(choices, self._observations, self._masks)
        _, self._over, illegal, ship, _ = batch.first_step()
        self.infos[self.agent_selection] = self._info(illegal)
        if self._over or self._was_priced or batch.reward is not None:
            self._pay()
        self.agent_selection = _AGENTS[ship]
        if self._over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: info | self._ending() for agent, info in self.infos.items()}
            self.agent_selection = self.agents[0]
        if self.render_mode == "human":
            self.render()

    def _pay(self) -> None:
        self.rewards = self._payoffs() if self._over else dict.fromkeys(self.agents, 0.0)
        self._was_priced = self.batch.reward is not None
        if self._was_priced:
            self._add_gains(self.rewards)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()

    def ask(self, captain: CaptainLike, seed: int | None = None) -> Any:
        """What this captain would do in the place of `agent_selection`."""
        self._check_begun()
        return self._consultant.ask(captain, seed)[0]


class NavalParallelEnv(MultiAgentBase, ParallelEnv):  # type: ignore[misc]
    """A variant in which maneuvers are declared blind: every ship plans its round before any has declared."""

    metadata = RENDER_METADATA | {"name": "naval_parallel_v0"}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Seen], Infos]:
        self._begin(seed, options)
        return self._show(), {agent: self._info() for agent in self.agents}

    def _show(self) -> dict[str, Seen]:
        looks = {agent: self._look(ship) for ship, agent in enumerate(self.agents)}
        self._shown = {agent: mask.copy() for agent, (_, mask) in looks.items()}
        if self.render_mode == "human":
            self.render()
        return {agent: self._seen(*look) for agent, look in looks.items()}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        if not self.agents:
            raise ResetNeeded("no battle is under way: call reset().")
        if not isinstance(actions, Mapping) or set(actions) != set(self.agents):
            raise NavalError(f"give an action for each of {', '.join(self.agents)}, not {brief(actions)}.")
        batch, agents = self.batch, self.agents
        plans = [one_choice(self.view, actions[agent], self.batch.choices.copy()) for agent in agents]
        infos: Infos = {agent: self._info(self._is_illegal(agent, actions[agent])) for agent in agents}
        if self.render_mode:
            self._renderer.mark()
        rounds = batch.rounds
        begun, rewards = rounds.item(), dict.fromkeys(agents, 0.0)
        while not self._over and rounds.item() == begun:
            batch.answer(plans[batch.ships.item()], self._observations, self._masks)
            self._over = batch.over.item()
            if batch.reward is not None:
                self._add_gains(rewards)
        observations = self._show()
        if self._over:
            rewards = {agent: payoff + rewards[agent] for agent, payoff in self._payoffs().items()}
            self.agents = []
            infos = {agent: info | self._ending() for agent, info in infos.items()}
        return observations, rewards, dict.fromkeys(agents, self._over), dict.fromkeys(agents, False), infos

    def _is_illegal(self, agent: str, action: Any) -> bool:
        heads = zip(self.view.slices, np.ravel(action).tolist(), strict=True)
        illegal = not all(self._shown[agent][part.start + choice] for part, choice in heads)
        if illegal and self.strict:
            raise IllegalActionError(f"the mask of {agent} forbids {' / '.join(self.view.names(action))}.")
        return illegal


def env(
    scenario: CurriculumLike = DEFAULT_SCENARIO,
    *,
    env_id: str = DECISIONS,
    strict: bool = False,
    render_mode: str | None = None,
    numeric: bool = False,
    reward: PriceList | None = None,
) -> NavalAECEnv:
    """The turn-based environment, for any ruleset. `env_id` chooses the view."""
    return NavalAECEnv(scenario, env_id, strict, render_mode, numeric, reward)


def parallel_env(
    scenario: CurriculumLike = DEFAULT_SCENARIO,
    *,
    env_id: str = COMBAT,
    strict: bool = False,
    render_mode: str | None = None,
    numeric: bool = False,
    reward: PriceList | None = None,
) -> NavalParallelEnv:
    """The variant in which a step is a round, and maneuvers are declared blind."""
    made = NavalParallelEnv(scenario, env_id, strict, render_mode, numeric, reward)
    if not made.view.by_round:
        raise NavalError(f"ships take the steps of {DECISIONS} in turn, so use `env` for it.")
    return made
