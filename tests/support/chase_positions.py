"""Positions for the chase rules' tests: Anne chases Bess, every modifier is 0, and dice come in the order rolled.

Officers act by seniority, Anne's before Bess's, so a round ends with the surgeon of Bess.
"""

from naval_env import Battle
from naval_env.rules.chase.sheet.models import POSTS, Condition
from naval_env.rules.chase.ships import crew_quality, speed

HIT, MISS = 19, 2
# Who gives which orders, by the source.
COMMON = "fire brace get-us-moving put-that-out"
BOARDING = "board grapple pull-away repel-boarders have-at-em strafe-the-decks protect"
COMMAND = """focus-fire reload split-your-targets sacrifice-to-the-gods kill-them-all launch-attack rip-it-open
drag-it-down ram-them hide hoist-the-colors club-hauling dead-stop gnome-it surface dive faster ramming-speed
launch-scout reduce-speed"""
OWN_ORDERS = {
    "captain": f"{COMMAND} evasive",
    "first-mate": COMMAND,
    "bosun": "debris a-little-surprise improvised-shot wet-that jury-rig all-hands-on-deck bucket-chain cannibalize",
    "mage": """distraction sparkling-lights ward disrupting-hex protection-of-magics wind invisible-workforce
        read-the-wind control-currents ship-mending""",
    "quartermaster": """target-component target-squadron weighted-shot rally-for-pay rig-for-speed lighten-the-load
        collect-flotsam""",
    "surgeon": """maximum-casualties old-sea-bones butchers-work lay-on-hands invigorating-tonic heal-up
        rest-in-a-bottle insanity""",
}
PLAIN = {
    "max_hit_points": 300,
    "armor_class": 15,
    "damage_threshold": 0,
    "size": 5,
    "strength": 0,
    "constitution": 0,
    "speed": 40,
    "orders": 4,
    "crew": 40,
    "crew_quality": 0,
    "helm": {"armor_class": 18},
    "weapons": [{"kind": "ballista", "count": 2, "attack_bonus": 0}],
    "officers": {post: {"modifier": 0, "dexterity": 0} for post in POSTS},
}


def armed(kind, count=1, **keys):
    return {"weapons": [{"kind": kind, "count": count, "attack_bonus": 0} | keys]}


def now(**condition):
    assert condition.keys() <= Condition.model_fields.keys()
    return {"condition": condition}


def sheet(anne=None, bess=None, **keys):
    ships = [{"name": "Anne"} | PLAIN | (anne or {}), {"name": "Bess", "heading": "away"} | PLAIN | (bess or {})]
    return {"ruleset": "chase", "distance": 100, "ships": ships} | keys


def position(anne=None, bess=None, dice=(), **keys):
    return Battle(sheet(anne, bess, **{"turn": "captain"} | keys), dice=list(dice))


def before(action, anne=None, bess=None, dice=(), **keys):
    """At the turn of the most senior officer who may give this order."""
    turn = next((post for post, orders in OWN_ORDERS.items() if action.split(":")[0] in orders.split()), "captain")
    return position(anne, bess, dice, **{"turn": turn} | keys)


def allowed(action, anne=None, bess=None, **keys):
    battle = before(action, anne, bess, **keys)
    return action in battle.legal()


def play(battle, *actions):
    """The actions must use up the dice exactly."""
    battle.play(*actions)
    assert battle.pending_roll is None, battle.request
    assert battle.unused_dice == []
    return battle


def give(action, dice=(), anne=None, bess=None, **keys):
    return play(before(action, anne, bess, dice, **keys), action)


def end_round(anne=None, bess=None, dice=(), **keys):
    return play(position(anne, bess, dice, to_move=1, turn="surgeon", **keys), "pass")


def pass_until(battle, round_number, ship=0, turn="captain"):
    while (battle.round, battle.to_move, battle.sheet()["turn"]) != (round_number, ship, turn):
        battle.play("pass")
    return battle


def condition(battle, ship, *keys):
    values = tuple(battle.sheet()["ships"][ship]["condition"][key] for key in keys)
    return values if len(keys) > 1 else values[0]


def statistic(battle, ship, key):
    return battle.sheet()["ships"][ship][key]


def hulls(battle):
    return tuple(condition(battle, ship, "hit_points") for ship in range(2))


def casualties(battle):
    return tuple(condition(battle, ship, "casualties") for ship in range(2))


def speeds(battle):
    return tuple(speed(battle.state, ship) for ship in battle.state.ships)


def quality(battle):
    return crew_quality(battle.state.ships[0])


def distance(battle):
    return battle.sheet()["distance"]
