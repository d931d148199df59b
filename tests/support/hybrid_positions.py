"""Positions and scripted dice for the tests of the hybrid rules.

The test ship steers at +5 and shoots at +3, so a 7 just makes a DC 12 Helm Check, and a 12 just hits the Hull or makes
any DC 15 check or save. Its 20 sailors are its whole crew.
"""

from dataclasses import dataclass
from functools import partial

from naval_env.battles.battle import Battle
from naval_env.core.dice import FLAT
from naval_env.rules.hybrid.events import Purpose
from naval_env.rules.hybrid.sheet.models import BatteryCondition, BatterySheet, Condition, ShipSheet

US, THEM, THIRD = 0, 1, 2
PASSIVE = ("hold-range", "fight", "no-maneuver", "ignore-hazard", "done")


def _sorted_into_condition(keys, model, condition_model):
    passing = {key for key in keys if key in condition_model.model_fields and key not in model.model_fields}
    condition = {key: keys[key] for key in passing} | keys.get("condition", {})
    return {key: value for key, value in keys.items() if key not in passing} | {"condition": condition}


def gun(salvo=25, **keys):
    usual = {"salvo": salvo, "count": 1, "reload": 1, "max_range": "long", "crew": 0}
    return _sorted_into_condition(usual | keys, BatterySheet, BatteryCondition)


def guns(*salvos, **keys):
    """A ship's keys: a battery for each Salvo."""
    return {"batteries": [gun(salvo, **keys) for salvo in salvos]}


def officer(*stations, **keys):
    return {"stations": list(stations), "armor_class": 15, "hit_points": 30} | keys


def fallen(*stations, **keys):
    return officer(*stations, condition={"hit_points": 0}, **keys)


def officers(*stations):
    """A ship's keys: an officer for each station, who rolls Crew Quality."""
    return {"officers": [officer(station) for station in stations]}


def ship(**keys):
    """The test ship. The keys of a condition may stand beside those of the stat block."""
    usual = {
        "max_integrity": 6,
        "armor_class": 15,
        "damage_threshold": 15,
        "constitution": 3,
        "speed": 40,
        "maneuverability": "C",
        "orders": 3,
        "crew_quality": 3,
        "sailing_crew": 20,
        "ram_salvo": 30,
        "supply": 1,
        "hull_segment": 50,
        "breaks": False,
        "batteries": [gun()],
    }
    return _sorted_into_condition(usual | keys, ShipSheet, Condition)


def sheet(us=None, them=None, third=None, **keys):
    """At Short range, with ship 0 declaring first and no Deck Hazards, unless the keys say otherwise."""
    ships = [ship(**us or {}), ship(**them or {}), *([] if third is None else [ship(**third)])]
    return {"range": "short", "declares_first": 0, "hazards": False, "ships": ships} | keys


def position(us=None, them=None, third=None, **keys):
    return Battle(sheet(us, them, third, **keys), seed=0, dice="manual")


@dataclass(frozen=True)
class Die:
    """A roll that the rules must ask for, and the face that counts. Whatever is None is not checked."""

    purpose: Purpose
    ship: int
    face: int | tuple[int, ...]
    edge: int = FLAT
    modifier: int | None = None
    dc: int | None = None
    dice: str | None = None


initiative = partial(Die, Purpose.INITIATIVE)
helm = partial(Die, Purpose.HELM_CHECK)
attack = partial(Die, Purpose.ATTACK)
critical = partial(Die, Purpose.CRITICAL, dice="d10")
flooding_save = partial(Die, Purpose.FLOODING_SAVE, dc=15)
helm_shock_save = partial(Die, Purpose.HELM_SHOCK_SAVE, dc=12)
break_test = partial(Die, Purpose.BREAK_TEST)
damage_control = partial(Die, Purpose.DAMAGE_CONTROL, dc=15)
emergency_repair = partial(Die, Purpose.EMERGENCY_REPAIR, dc=15)
rescue = partial(Die, Purpose.RESCUE, dc=12)
cut_lines = partial(Die, Purpose.CUT_LINES, dc=15)
crew_battle = partial(Die, Purpose.CREW_BATTLE)
who_falls = partial(Die, Purpose.WHO_FALLS, face=50, dice="d100")
which_battery = partial(Die, Purpose.WHICH_BATTERY)
which_station = partial(Die, Purpose.WHICH_STATION, dice="d5")
deck_hazard = partial(Die, Purpose.DECK_HAZARD, dice="d8")
hazard_response = partial(Die, Purpose.HAZARD_RESPONSE, dc=15)
officer_action = partial(Die, Purpose.OFFICER_ACTION, dc=15)
rally = partial(Die, Purpose.OFFICER_ACTION, dc=13)
rally_die = partial(Die, Purpose.RALLY_DIE, dice="d6")
watch_die = partial(Die, Purpose.WATCH_DIE, dice="d4")
character_attack = partial(Die, Purpose.CHARACTER_ATTACK)
character_damage = partial(Die, Purpose.CHARACTER_DAMAGE)

HIT, MISS, NATURAL_20 = attack(US, 12), attack(US, 2), attack(US, 20)
EVEN_CLASH = (crew_battle(US, 10), crew_battle(THEM, 10))


def boarding(us=None, them=None, lines_cut=False, **keys):
    return position(us, (them or {}) | {"contact": {"grappled": True, "lines_cut": lines_cut}}, **keys)


def clash(ours, theirs):
    return [crew_battle(US, ours), crew_battle(THEM, theirs)]


def _throw(battle, dice):
    asked = battle.pending_roll
    assert dice, f"a die is missing: {asked}"
    die = dice.pop(0)
    for key in ("purpose", "ship", "edge", "modifier", "dc", "dice"):
        assert getattr(die, key) in (None, getattr(asked, key)), f"{key} differs: expected {die}, asked for {asked}"
    battle.roll(*die.face if isinstance(die.face, tuple) else [die.face])


def _play(battle, scripts, dice, is_finished):
    scripts, dice = [script.split() for script in scripts], list(dice)
    while battle.pending_roll or not (battle.result or is_finished(scripts)):
        if battle.pending_roll:
            _throw(battle, dice)
            continue
        script, legal = scripts[battle.to_move], battle.legal()
        if script and script[0] in legal:
            battle.play(script.pop(0))
        else:
            passive = [action for action in PASSIVE if action in legal]
            assert passive, f"ship {battle.to_move} must choose from {legal}"
            battle.play(passive[0])
    assert not any(scripts), f"never legal: {scripts}"
    assert not dice, f"dice are left over: {dice}"
    return battle


def mark(battle, ship, *dice, **values):
    """The mark must use up the dice exactly."""
    battle.mark(ship, **values)
    return _play(battle, (), dice, lambda _: True)


def play_round(battle, us="", them="", third="", dice=()):
    """Play to the end of the round. Each ship takes its actions in order as they become legal, and otherwise passes.

    It fails if an action is never legal, or a die is missing, left over, or not the roll that it says.
    """
    number = battle.round
    return _play(battle, (us, them, third), dice, lambda _: battle.round > number)


def play_until(battle, ship, phase, us="", them="", third="", dice=()):
    """Like `play_round`, but stop once the actions are taken and this ship must decide in this phase."""

    def has_arrived(scripts):
        return not any(scripts) and battle.to_move == ship and battle.sheet()["phase"] == phase

    number = battle.round
    _play(battle, (us, them, third), dice, lambda scripts: battle.round > number or has_arrived(scripts))
    assert battle.round == number, f"ship {ship} had no decision left in the {phase} phase"
    return battle


def choices(battle, us="", them="", dice=()):
    """What ship 0 may do in the Orders Phase, after these actions."""
    return set(play_until(battle, US, "orders", us, them, dice=dice).legal())


def orders_of(battle, ship=US, us="", them="", dice=()):
    """How many Orders the ship has this round. The battle is left as it is."""
    twin = play_until(battle.clone(), ship, "orders", us, them, dice=dice)
    return twin.state.ships[ship].plan.orders_left


def _pick(table, keys):
    return table[keys[0]] if len(keys) == 1 else tuple(table[key] for key in keys)


def condition(battle, ship, *keys):
    return _pick(battle.sheet()["ships"][ship]["condition"], keys)


def battery(battle, ship, index, *keys):
    return _pick(battle.sheet()["ships"][ship]["batteries"][index]["condition"], keys)


def contact(battle, *keys, ship=THEM):
    return _pick(battle.sheet()["ships"][ship]["contact"], keys)


def hit_points(battle, ship):
    return [each["condition"]["hit_points"] for each in battle.sheet()["ships"][ship]["officers"]]


def band(battle, ship=THEM):
    table = battle.sheet()
    return table["ships"][ship].get("range", table["range"])


def fates(battle):
    return [entry["condition"]["fate"] for entry in battle.sheet()["ships"]]


def said(battle, words):
    return [line for line in battle.log if words in line]


def result(battle):
    """The ending and the payoffs, or None."""
    return battle.result and (battle.result.ending, *battle.result.payoffs)
