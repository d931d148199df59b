"""Conformance vectors: positions with what Python makes of them, for a port to another language to be held to."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Any

from naval_env.battles.battle import Battle
from naval_env.battles.scenarios import (
    Scenario,
    ScenarioLike,
    generator_name,
    load_scenario,
    load_scenarios,
    stock_scenarios,
)
from naval_env.captains.exported import ExportedCaptain
from naval_env.core.errors import NavalError
from naval_env.core.streams import SEED_LIMIT
from naval_env.rules import load_ruleset
from naval_env.rules.ruleset import Ruleset

_USUAL_SHARE = 0.1  # of the positions that offer nothing rare
_EAGERNESS = 4  # an action is rare until about this many picked positions have offered it
_TWENTIES = 0.5  # fair dice would seldom reach the critical table, and what follows from it


def conformance_vectors(
    captain: ExportedCaptain, count: int, seed: int = 0, scenarios: Sequence[ScenarioLike] = ()
) -> Iterator[dict[str, Any]]:
    loaded = load_scenarios(scenarios) if scenarios else every_scenario(load_ruleset(captain.manifest.ruleset))
    view = captain.view(loaded[0].ruleset)
    for scenario, battle in islice(positions(loaded, seed), count):
        sheet, ship = battle.sheet(), int(battle.state.to_move)
        observation, mask = view.observe(battle.state, ship), view.mask(battle.state)
        yield {
            "scenario": scenario,
            "sheet": sheet,
            "ship": ship,
            "observation": observation.tolist(),
            "mask": mask.tolist(),
            "probabilities": captain.probabilities(observation, mask).tolist(),
            "advice": captain.advise(battle, ship, likeliest=True, worths=False).as_dict(),
        }


def positions(scenarios: Sequence[Scenario], seed: int) -> Iterator[tuple[str, Battle]]:
    """Endless decisions from random battles, one from each scenario in turn."""
    luck, played, offered = random.Random(seed), Counter[str](), Counter[str]()
    return map(next, cycle([_picked(scenario, luck, played, offered) for scenario in scenarios]))


def _picked(
    scenario: Scenario, luck: random.Random, played: Counter[str], offered: Counter[str]
) -> Iterator[tuple[str, Battle]]:
    """The dice, the play and the pick all lean to what is rare."""
    while True:
        battle, is_first = Battle(scenario, luck.randrange(SEED_LIMIT), "manual"), True
        while legal := _legal_after_rolls(battle, luck):
            rarest = min(offered[action] for action in legal)
            if is_first or luck.random() < _USUAL_SHARE + _EAGERNESS / (1 + rarest):
                offered.update(legal)
                yield scenario.name, battle
            (action,) = luck.choices(legal, [1 / (1 + played[action]) for action in legal])
            played[action] += 1
            is_first = False
            battle.play(action)
        if is_first:
            raise NavalError(f"a battle of the scenario {scenario.name} was over before any ship had a choice.")


def _legal_after_rolls(battle: Battle, luck: random.Random) -> list[str]:
    while roll := battle.pending_roll:
        is_loaded = roll.sides == 20 and luck.random() < _TWENTIES
        battle.roll(roll.count * (roll.sides if is_loaded else luck.randint(1, roll.sides)))
    return battle.legal()


def every_scenario(rules: Ruleset) -> list[Scenario]:
    """Every stock one, each followed by a generated one, which has the odd ships and options."""
    stock = [scenario for scenario in map(load_scenario, stock_scenarios()) if scenario.ruleset is rules]
    generated = [load_scenario(generator_name(rules.name))] if rules.has_generator else []
    return [each for scenario in stock for each in (scenario, *generated)]
