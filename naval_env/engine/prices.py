"""The `reward` option: a price for any of a ruleset's tallies and actions."""

import math
from collections.abc import Mapping
from fnmatch import fnmatchcase
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from naval_env.core.errors import NavalError, brief, choices, plain_name, spelled
from naval_env.rules.ruleset import Ruleset

PriceList = Mapping[str, float]


class Prices(NamedTuple):
    tallies: NDArray[np.float64]  # a row for the ship's own, and one for its enemies'
    actions: NDArray[np.float64]


def read_prices(given: PriceList, ruleset: Ruleset) -> Prices:
    """Prices that cover the same action add up."""
    if not isinstance(given, Mapping):
        raise NavalError(f'reward = {brief(given)}: should be a table of prices, such as {{"ram": 0.1}}.')
    tallies = [*ruleset.tallies, *(f"enemy_{name}" for name in ruleset.tallies)]
    prices = Prices(np.zeros((2, len(ruleset.tallies))), np.zeros(len(ruleset.actions)))
    for key, price in given.items():
        if not isinstance(price, Real) or isinstance(price, bool) or not math.isfinite(price):
            raise NavalError(f"reward: {brief(key)} = {brief(price)}: should be a number.")
        if tally := spelled(key, tallies):
            prices.tallies.flat[tallies.index(tally)] += price
        elif covered := actions_named(key, ruleset):
            prices.actions[covered] += price
        else:
            names = dict.fromkeys([*tallies, *(action.partition(":")[0] for action in ruleset.actions)])
            raise NavalError(
                f"reward: {brief(key)} is no tally or action of the {ruleset.name} rules. {choices(key, names)}"
            )
    return prices


def actions_named(name: str, ruleset: Ruleset) -> list[int]:
    """A name covers its variants, as "ram" does "ram:second", and `*` stands for any text."""
    return [at for at, action in enumerate(ruleset.actions) if fnmatchcase(f"{action}:", f"{plain_name(str(name))}:*")]
