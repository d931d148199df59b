"""Positions for the lite rules' tests: two plain, unarmed ships, and dice given in the order that they are rolled."""

from naval_env import Battle

HIT, MISS = 19, 2
FIRST_WINS, SECOND_WINS, TIED = [15, 5], [5, 15], [10, 10]

PLAIN = {"max_hit_points": 100, "armor_class": 15, "damage_threshold": 0, "helm": 0, "intelligence": 0, "crew": 30}
CONDITION = ("hit_points", "in_position", "exhausted", "fate")


def sheet(first=None, second=None, **keys):
    ships = []
    for name, given in (("Anne", first or {}), ("Bess", second or {})):
        own = {key: value for key, value in given.items() if key not in CONDITION}
        ships.append({"name": name} | PLAIN | own | {"condition": {key: given[key] for key in given.keys() - own}})
    return {"ruleset": "lite", "range": "firing", "ships": ships} | keys


def position(first=None, second=None, dice=(), **keys):
    return Battle(sheet(first, second, **keys), dice=list(dice))


def play(battle, courses):
    """One round, which must use up the dice exactly."""
    battle.play(*courses.split())
    assert battle.pending_roll is None
    assert battle.unused_dice == []
    return battle


def condition(battle, ship, key):
    return battle.sheet()["ships"][ship]["condition"][key]
