"""Spelled-out ships and whole random battles, for the tests of what people read and see."""

import random
from functools import cache

from naval_env import Battle


def sheet(first=None, second=None, **keys):
    """Two like ships: +5 at the helm, and +3 with a battery of Salvo 60 against AC 15. Alpha declares first."""
    ship = {
        "max_integrity": 6,
        "armor_class": 15,
        "damage_threshold": 15,
        "maneuverability": "C",
        "crew_quality": 3,
        "orders": 3,
        "breaks": False,
        "batteries": [{"name": "Cannon", "count": 2, "salvo": 30, "reload": 1}],
    }
    ships = [ship | {"name": "Alpha"} | (first or {}), ship | {"name": "Bravo"} | (second or {})]
    return {"range": "long", "declares_first": 0, "ships": ships} | keys


def play_randomly(battle, seed=0, moves=10_000, each=lambda battle: None):
    """Rolls any manual dice too. Nobody surrenders or flees unless they must, so that more happens."""
    luck = random.Random(seed)
    while battle.result is None and moves:
        each(battle)
        if asked := battle.pending_roll:
            battle.roll(*(luck.randint(1, asked.sides) for _ in range(asked.count + abs(asked.edge))))
        else:
            legal = battle.legal()
            battle.play(luck.choice([name for name in legal if name not in ("surrender", "flee")] or legal))
        moves -= 1
    return battle


@cache
def generated_battles():
    return [play_randomly(Battle("generated", seed), seed) for seed in range(60)]
