"""Positions that a fair captain cannot tell apart."""

from functools import cache

import numpy as np

from naval_env import Battle
from naval_env.core.streams import Use, seed_stream

WITH_SECRETS = ["duel", "heroes", "one-against-two", "lite-duel"]


def move_at_random(battle, rng):
    side, start = min(battle.to_move, 1), battle.round
    while battle.to_move is not None and min(battle.to_move, 1) == side and battle.round == start:
        battle.play(str(rng.choice(battle.legal())))
    return battle


@cache
def twins(scenario, count=12):
    """Pairs of positions that differ only in what the enemy of the ship to move has secretly decided."""
    rng, found = np.random.default_rng(0), []
    for seed in range(500):
        battle = Battle(scenario, seed)
        while not battle.result:
            other = move_at_random(battle.clone(), rng)
            viewer = move_at_random(battle, rng).to_move
            secret = viewer is not None and other.to_move == viewer and other.sheet() != battle.sheet()
            if secret and other.sheet(viewer) == battle.sheet(viewer):
                found.append((battle.clone(), other))
        if len(found) >= count:
            return found[:count]
    raise AssertionError("too few positions with a secret")


def with_other_dice(battle):
    other = battle.clone()
    seed_stream(other.state.dice, 987654321, Use.DICE)
    return other
