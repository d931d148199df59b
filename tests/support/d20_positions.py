"""Positions for the d20 rules' tests: two plain ships with no modifiers, and dice in the order they are rolled."""

from naval_env import Battle

ANNE, BESS = 0, 1
HIT, MISS, CRITICAL = 19, 2, 20
NO_EFFECTS = 1  # on the d6 for special effects
NO_WORSE = 6  # on the d6 for a fire or a leak
CARGO, DRIVE, FIRE, INSTRUMENTS, CREW, STEERING, ENVIRONMENT, WEAPONS, WRECKAGE = 1, 2, 4, 5, 6, 8, 9, 11, 12

ARMED = {"port": 12, "starboard": 12, "bow": 2, "stern": 6}  # Military, Military, Minimal and Modest
PLAIN = {"max_hit_points": 400, "hardness": 6, "weapons": ARMED, "size": "military"}
PLAIN |= {"ship_handling": 0, "tactics": 0, "piloting": 0, "base_attack_bonus": 0}


def sheet(first=None, second=None, **keys):
    ships = [{"name": name} | PLAIN | (given or {}) for name, given in (("Anne", first), ("Bess", second))]
    return {"ruleset": "d20", "ships": ships} | keys


def damaged(**condition):
    return {"condition": condition}


def position(first=None, second=None, dice=(), **keys):
    return Battle(sheet(first, second, **keys), dice=list(dice))


def won_by(margin, first=None, second=None, dice=(), **keys):
    """Anne has won the Maneuver check."""
    return position(first, second, dice, victor=ANNE, margin=margin, **keys)


def play(battle, actions):
    """These actions must use up the dice. The battle then waits at its next choice or roll."""
    battle.play(*actions.split())
    assert battle.unused_dice == []
    return battle


def shot(dice, target=None, firer=None, weapon="port"):
    """Anne's Swift Attack on Bess."""
    return play(won_by(22, firer, target, dice), f"swift-attack fire:{weapon}")


def effect(track, *dice, target=None):
    """A hit for 45 damage with one special effect."""
    return shot([HIT, 21, 2, track, *dice], target)


def condition(battle, ship, *keys):
    """Call it at a choice or at the end: while a roll is pending, a sheet is that of the last choice."""
    assert battle.pending_roll is None, battle.request
    values = [battle.sheet()["ships"][ship]["condition"].get(key) for key in keys]
    return values[0] if len(keys) == 1 else tuple(values)
