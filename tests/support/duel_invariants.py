"""What must hold of every battle under the rulesets for two ships, a whole batch at once. See also `invariants`."""

from functools import partial
from types import SimpleNamespace

import numpy as np

from naval_env.core.objectives import MIRRORED, PAYOFF_UNIT
from naval_env.core.state import NOBODY
from naval_env.rules.chase import terms as chase
from naval_env.rules.chase.orders import Order
from naval_env.rules.d20 import terms as d20
from naval_env.rules.lite import state as lite
from naval_env.rules.spelljammer import state as spelljammer
from support.invariants import implies

FIGHTING = 0  # as a Fate, in each of them


def _enemys(by_ship):
    return by_ship[:, ::-1]


def _is_prize(states, terms):
    return (states["ending"] == terms.Ending.CAPTURED)[:, None] & (states["ships"]["fate"] == terms.Fate.CAPTURED)


def _within(values, most):
    return (values >= 0) & (values <= most)


def _of_any_position(states):
    fates, going = states["ships"]["fate"], states["ending"] == 0
    yield "somebody is to move until it is over", going == (states["to_move"] != NOBODY)
    yield "it goes on only while both ships do", implies(going[:, None], fates == FIGHTING)
    yield "the round is within the limit", states["round"] <= states["round_limit"]


def _hands(ships):
    return ships["crew"] - ships["casualties"] - ships["detached"]


def _of_chase(states):
    ships, going = states["ships"], states["ending"] == 0
    parts, officers, hands = ships["components"], ships["officers"], _hands(ships)
    yield "hit points are from 0 to the maximum", _within(parts["hit_points"], parts["max_hit_points"])
    yield "an officer's are too", _within(officers["hit_points"], officers["max_hit_points"])
    yield "hands are from 0 to the crew", _within(hands, ships["crew"])
    for store in ("supplies", "medical", "cargo", "gold", "orders_left", "attack_spells", "lay_on_hands"):
        yield f"{store} is never overdrawn", ships[store] >= 0
    manned = (hands > 0) & (officers["hit_points"] > 0).any(axis=-1)
    yield "a ship fights only with hands and an officer", implies(ships["fate"] == FIGHTING, manned)
    yield "whoever takes a prize has a crew", implies(_is_prize(states, chase), _enemys(manned))
    rows = np.arange(len(states))
    index, role = np.divmod(states["initiative"][rows, states["turn"]], chase.ROLES)
    is_up = (index == states["to_move"]) & (officers["hit_points"][rows, index, role] > 0)
    yield "orders come from an officer who is up", implies(going, is_up)
    touching = (states["hold"] != chase.Hold.FREE) | ships["in_force"][..., Order.BOARD].any(axis=1)
    yield "ships touch only at 0 ft", implies(touching, states["distance"] == 0)
    yield (
        "ships that touch do not escape",
        implies(states["hold"] != chase.Hold.FREE, (ships["fate"] != chase.Fate.ESCAPED).all(axis=1)),
    )


def _of_chase_steps(before, after):
    old, new = before["ships"], after["ships"]
    struck = (before["hold"] == chase.Hold.FREE) & (after["hold"] == chase.Hold.LOCKED)
    sound = old["components"]["hit_points"][..., [chase.Part.HULL, chase.Part.HELM, chase.Part.PROPULSION]] > 0
    mended = (new["components"]["hit_points"] > old["components"]["hit_points"]).any(axis=-1)
    yield "a wreck does not ram", implies(struck, (sound.all(axis=-1) | mended).any(axis=1))
    yield "initiative is kept", old["officers"]["initiative"] == new["officers"]["initiative"]


def _of_spelljammer(states):
    ships, terms = states["ships"], spelljammer
    weapons, fates = ships["weapons"], ships["fate"]
    yield "hull points are from 0 to the maximum", _within(ships["hull"], ships["max_hull"])
    yield "a ship at 0 hull points has broken up", (ships["hull"] == 0) == (fates == terms.Fate.DESTROYED)
    yield "a ship fights only with a crew", implies(fates == FIGHTING, ships["crew"] > 0)
    yield "whoever takes a prize has a crew", implies(_is_prize(states, terms), _enemys(ships["crew"]) > 0)
    yield "the weapons have no more hands than the ship", weapons["hands"].sum(axis=-1) <= ships["crew"]
    yield "a weapon lacks at most its crew", _within(weapons["short_by"], weapons["crew"])
    yield "speed is within SR", np.abs(ships["speed"]) <= ships["ship_rating"] * (ships["shock"] == 0)
    held = (states["distance"] == 0) & (ships["speed"] == 0).all(axis=1)
    yield "grappled ships lie still in one hex", implies(states["grappled"], held)
    is_free = (states["distance"] > 0)[:, None] & (ships["ship_rating"] > 0) & (ships["shock"] == 0)
    yield "a ship that escapes is clear of its enemy, and can move", implies(fates == terms.Fate.ESCAPED, is_free)


def _of_spelljammer_steps(before, after):
    old, new = before["ships"], after["ships"]
    for key in ("hull", "crew", "ship_rating"):
        yield f"{key} never rises", new[key] <= old[key]
    yield "lines are never cut", implies(before["grappled"], after["grappled"])


def _of_d20(states):
    ships = states["ships"]
    damage, fates = ships["damage"], ships["fate"]
    yield "hit points are from 0 to the maximum", _within(ships["hit_points"], ships["max_hit_points"])
    yield "a hero's are too", _within(ships["hero_hit_points"], ships["max_hero_hit_points"])
    yield "special damage is from 0 to its worst", _within(damage, d20.WORST)
    fatal = damage[..., [d20.Track.FIRE, d20.Track.ENVIRONMENT, d20.Track.WRECKAGE]] == d20.WORST
    afloat, manned = (ships["hit_points"] > 0) & ~fatal.any(axis=-1), damage[..., d20.Track.CREW] <= ships["crew"]
    settled = (ships["crew_hits"] == 0).all(axis=1)[:, None]
    yield "a wreck or a crewless ship has left", implies(settled & (fates == FIGHTING), afloat & manned)
    yield "nor is it asked for a choice", implies(np.arange(2) == states["to_move"][:, None], afloat & manned)
    yield "whoever takes a prize has a crew", implies(_is_prize(states, d20), _enemys(afloat & manned))
    yield (
        "a drifting ship does not escape",
        implies(fates == d20.Fate.ESCAPED, damage[..., d20.Track.DRIVE] < d20.CRIPPLING),
    )


def _of_d20_steps(before, after):
    old, new = before["ships"], after["ships"]
    yield "a hero never heals", new["hero_hit_points"] <= old["hero_hit_points"]
    yield "cargo is never repaired", new["damage"][..., d20.Track.CARGO] >= old["damage"][..., d20.Track.CARGO]


def _of_lite(states):
    ships = states["ships"]
    fates, manned = ships["fate"], ships["crew"] > 0
    yield "hit points are from 0 to the maximum", _within(ships["hit_points"], ships["max_hit_points"])
    yield "a ship at 0 hit points has sunk", (ships["hit_points"] == 0) == (fates == lite.Fate.SUNK)
    yield "whoever takes a prize has a crew", implies(_is_prize(states, lite), _enemys(manned))
    yield (
        "a ship with no crew does not sail",
        implies((ships["declared"] > lite.Course.POSITION) | (fates == lite.Fate.ESCAPED), manned),
    )
    yield "a ship keeps away for no more rounds than there were", ships["rounds_kept_away"] <= states["round"][:, None]


def _of_lite_steps(before, after):
    old, new = before["ships"], after["ships"]
    yield "hit points never rise", new["hit_points"] <= old["hit_points"]
    yield (
        "a ship with no crew does not fire",
        implies(_enemys(old["crew"]) == 0, new["hit_points"] == old["hit_points"]),
    )


def _of_positions(own, states):
    yield from _of_any_position(states)
    yield from own(states)


def _of_steps(own, before, after):
    yield "time runs forward", after["round"] >= before["round"]
    yield from own(before, after)


def _of_results(states, payoffs):
    tables = states["ships"]["objective"].astype(np.int32)
    paid = np.round(PAYOFF_UNIT * payoffs[:, :2].astype(np.float64))
    yield "a payoff is in the ship's objective", (tables == paid[..., None]).any(axis=2)
    opposed = (tables[:, 0] + tables[:, 1][:, MIRRORED] == 0).all(axis=1)
    yield "opposed objectives give opposite payoffs", implies(opposed, paid.sum(axis=1) == 0)


INVARIANTS = {
    ruleset: SimpleNamespace(
        of_positions=partial(_of_positions, positions), of_steps=partial(_of_steps, steps), of_results=_of_results
    )
    for ruleset, positions, steps in (
        ("chase", _of_chase, _of_chase_steps),
        ("spelljammer", _of_spelljammer, _of_spelljammer_steps),
        ("d20", _of_d20, _of_d20_steps),
        ("lite", _of_lite, _of_lite_steps),
    )
}
