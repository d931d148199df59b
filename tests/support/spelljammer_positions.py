"""Positions for the spelljammer rules' tests: two plain, unarmed ships, and dice in the order that they are rolled."""

from naval_env import Battle
from naval_env.rules.spelljammer.sheet.models import Condition

HIT, MISS = 18, 2
HOLED = 7  # the critical hit that changes least

PLAIN = {"tons": 30, "max_hull": 100, "armor_class": 15, "ship_rating": 5, "proficiency": 0, "crew": 20}
BALLISTA = {"range": 6, "damage": "2d6", "rate_of_fire": "1/3", "crew": 2}
CONDITION = Condition.model_fields.keys() - {"weapons", "ship_rating", "maneuverability"}


def sheet(first=None, second=None, **keys):
    """Anne is at (0, 0) facing east and has the initiative. Bess faces west, from (12, 0) unless she is moved."""
    ships = []
    for name, given in (("Anne", first or {}), ("Bess", second or {})):
        own = {key: value for key, value in given.items() if key not in CONDITION}
        stated = given.get("condition", {}) | {key: given[key] for key in given.keys() & CONDITION}
        ships.append({"name": name} | PLAIN | own | {"condition": stated})
    return {"ruleset": "spelljammer", "initiative": 0, "ships": ships} | keys


def armed(count=1, **weapon):
    """A ship's keys for this many loaded ballistas."""
    return {"weapons": [BALLISTA | weapon] * count, "condition": {"weapons": [{"loaded": True}] * count}}


def position(first=None, second=None, dice=(), **keys):
    return Battle(sheet(first, second, **keys), dice=list(dice))


def play(battle, actions=""):
    """These actions, which must use up the dice exactly."""
    battle.play(*actions.split())
    assert battle.pending_roll is None
    assert battle.unused_dice == []
    return battle


def wait(battle, rounds=1):
    """Nobody does more than it must until this many rounds have ended."""
    rules, until = battle.ruleset, battle.round + rounds
    while battle.round < until and not battle.result:
        battle.play(rules.actions[rules.harmless(rules.mask(battle.state))])
    return battle


def ship(battle, index, *keys):
    """One value of a ship or of its condition, or several."""
    entry = battle.sheet()["ships"][index]
    values = tuple((entry | entry["condition"])[key] for key in keys)
    return values if len(keys) > 1 else values[0]


def weapons(battle, index, key):
    return [weapon[key] for weapon in ship(battle, index, "weapons")]
