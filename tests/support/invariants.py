"""What must hold of every hybrid battle at every step, over a whole batch at once. benchmarks/soak.py uses it too."""

from collections import Counter
from functools import cache
from types import SimpleNamespace

import numpy as np

from naval_env.battles.authoring import sheet_schema
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.objectives import MIRRORED, PAYOFF_UNIT
from naval_env.core.records import dtype_of, fields
from naval_env.core.views import OBSERVATION_LIMIT
from naval_env.rules.hybrid import terms
from naval_env.rules.hybrid.actions import HELMS, SHOTS, Duty, Helm
from naval_env.rules.hybrid.sheet.models import Sheet, ShipSheet
from naval_env.rules.hybrid.state import Battery, Officer, Ship, State
from naval_env.rules.hybrid.terms import NONE, Damage, Ending, Fate, Phase, Range, Station
from naval_env.sheets.links import Form, links_of

STATE = dtype_of(State)
MOST_DECISIONS = 3 * (5 + 20 + terms.MAX_OFFICERS + 20)  # in a round: each ship's Orders, officers and offers

# A field is bounded as the sheet's key of its name is. These have no such key, or another name there.
BOUNDED_LIKE = {
    **dict.fromkeys(("full_gunners", "full_sailors", "full_marines"), "gunners"),
    **dict.fromkeys(("orders_left", "support_orders", "plan.orders", "contained_fires"), "budget"),
    **{"max_hit_points": "hit_points", "attack_bonus": "to_hit", "moves": "move", "aimed": "spotted"},
    **{"range": "max_range", "holding": "stations"},
    **{"present_speed": "speed", "max_orders": "orders", "boxes_after_firing": "reload"},
}
BOUNDS = {
    **dict.fromkeys(("to_move", "assessed", "watching"), (NONE, 2)),
    **dict.fromkeys(("index", "helm_target"), (0, 2)),
    **dict.fromkeys(("fires", "older_fires", "fresh_fires"), (0, terms.MAX_FIRES)),
    **dict.fromkeys(("attack_dice", "attack_sides"), (0, 99)),
    **dict.fromkeys(("rammed", "harpoons"), (0, 1)),
    "ship_count": (2, 3),
    "active_crew": (0, 12_000),
    "crewing": (0, 3),
    **dict.fromkeys(("hull_damage", "ram_blow", "ram_recoil"), (0, terms.MAX_HIT_DAMAGE)),
    "handling": (-3 - terms.MAX_BREACHES, 4),
    "crewed_weapons": (0, 60),
    "declares_first": (NONE, 1),
    "declared": (NONE, HELMS - 1),
    "objective": (-10 * PAYOFF_UNIT, 10 * PAYOFF_UNIT),
    "battery_count": (0, terms.MAX_BATTERIES),
    "officer_count": (0, terms.MAX_OFFICERS),
    **dict.fromkeys(("holders", "fallen", "attackers"), (0, 2**terms.MAX_OFFICERS - 1)),
    "officer": (0, terms.MAX_OFFICERS - 1),
    "attack_plus": (-99, 99),
    "attack_uses": (-1, 100),
    "shot": (0, SHOTS - 1),
    "duty": (0, Duty.ATTACK),
    "tasks.damage": (0, terms.MAX_HIT_DAMAGE),
    "volleys.salvo": (0, 30_000),
}
NEVER_RISES = ("armor_integrity", "sailors", "marines", "supply")
NEVER_FALLS = ("flooding", "rigging_disabled", "ram_disabled", "emergency_repair_used", "patched", "broken", "pressed")
NEVER_FALLS += ("battered_tested", "crippled_tested", "rally_used")


class Broken(AssertionError):
    pass


def _leaves(dtype=STATE, path=(), offset=0):
    """Each number in the state: the names that lead to it, where it lies and its type."""
    if dtype.subdtype:
        for at in range(dtype.shape[0]):
            yield from _leaves(dtype.base, path, offset + at * dtype.base.itemsize)
    elif dtype.names:
        for name, (inner, start) in dtype.fields.items():
            yield from _leaves(inner, (*path, name), offset + start)
    elif path[0] != "dice":
        yield path, offset, dtype


def _sheet_bounds():
    schema, bounds = sheet_schema("hybrid"), {}
    for table in (schema, *schema["$defs"].values()):
        for key, rule in table["properties"].items():
            if (rule := rule.get("anyOf", [rule])[0]).get("type") == "integer":
                bounds[key] = (min(rule["minimum"], 0), rule["maximum"])  # what is absent is all zero
    return bounds | dict(_named_bounds(Sheet, State)) | dict(_named_bounds(ShipSheet, Ship))


def _named_bounds(model, record):
    for link in links_of(model, record):
        if link.form in (Form.TABLE, Form.TABLES):
            yield from _named_bounds(link.table, link.places[0].kind)
        elif link.form in (Form.NAME, Form.BITS):
            most = len(link.numbers) - 1 if link.form is Form.NAME else 2 ** len(link.numbers) - 1
            yield link.places[0].steps[-1], (0, most)


@cache
def _ranges():
    """For fields of one byte and of two: their names, their bytes, and their least and greatest values."""
    bounds, by_size = _sheet_bounds() | BOUNDS, {1: [], 2: []}
    bounds |= {key: bounds[like] for key, like in BOUNDED_LIKE.items()}
    for path, offset, dtype in _leaves():
        low, high = (0, 1) if dtype.kind == "b" else bounds.get(".".join(path[-2:])) or bounds[path[-1]]
        by_size[dtype.itemsize].append((".".join(path), range(offset, offset + dtype.itemsize), low, high))
    # Making these arrays fails if a limit does not fit its field.
    return [
        (names, np.ravel(places), np.array(lows, f"i{size}"), np.array(highs, f"i{size}"))
        for size, rows in by_size.items()
        for names, places, lows, highs in [zip(*rows, strict=True)]
    ]


@cache
def _fixed_bytes():
    """The settings, and each record's stat block, which is declared before its condition."""
    fixed = {(key,) for key in ("ship_count", "round_limit", "criticals", "hazards", "extinguish", "boarding_ends")}
    fixed.add(("foul_wind",))
    for path, record, first in (
        (("ships",), Ship, "holders"),
        (("ships", "batteries"), Battery, "gunners"),
        (("ships", "officers"), Officer, "hit_points"),
    ):
        names = [field.name for field in fields(record)]
        fixed |= {(*path, name) for name in names[: names.index(first)]}
    mask = np.zeros(STATE.itemsize, np.uint8)
    for path, offset, dtype in _leaves():
        mask[offset : offset + dtype.itemsize] = 255 * (path in fixed)
    return mask


def _bytes(states):
    return states.view(np.uint8).reshape(len(states), -1)


def implies(condition, consequence):
    return ~condition | consequence


def _total(items):
    """Over the last axis, which is too short for `sum` to be quick."""
    return sum(items[..., at].astype(np.int16) for at in range(items.shape[-1]))


def _of_stock(states):
    """What the rules keep worked out is as the ship's present condition gives it."""
    ships = states["ships"]
    absent = np.arange(3) >= states["ship_count"][:, None]
    crippled = (ships["integrity"] <= 1) & (ships["integrity"] < ships["max_integrity"])
    rating = np.minimum(ships["maneuverability"] + 2 * ships["rigging_tangled"] + crippled, 5)
    handling = 4 - np.maximum(rating, 4 * ships["knocked_off_course"]) - ships["critical_breaches"]
    yield "Handling is up to date", absent | (ships["handling"] == handling - 2 * (ships["helm_damage"] >= 2))
    skeleton, becalmed = ships["crewing"] == 3, states["foul_wind"][:, None] & ~ships["oars"]
    feet = np.maximum(0, ships["speed"] - 10 * (ships["flooding"] + ships["rigging_damaged"] + becalmed))
    feet = (feet >> ships["rigging_disabled"] >> skeleton) * (ships["flooding"] < 2)
    yield "Speed is up to date", ships["present_speed"] == feet
    orders = np.maximum(1, (ships["orders"] - crippled - ships["crewing"]) * ~skeleton)
    yield "Orders are up to date", absent | (ships["max_orders"] == orders)
    salvo = ships["ram_salvo"] + 30 * (ships["naval_ram"] & ~ships["ram_disabled"])
    passes = salvo >= np.maximum(1, ships["damage_threshold"][:, [1, 0, 0]])
    yield "the ram's blow is up to date", ships["ram_blow"][..., 0] == passes * (1 + np.digitize(salvo, (50, 100)))


def _of_officers(states):
    officers = states["ships"]["officers"]
    standing, holding = officers["hit_points"] > 0, officers["holding"]
    yield "a standing officer keeps their stations", implies(standing, officers["stations"] & ~holding == 0)
    yield "a fallen officer holds none", implies(~standing, holding == 0)
    places, ships = np.arange(terms.MAX_OFFICERS), states["ships"]
    by_station = [((holding >> station & 1) << places).sum(axis=-1) for station in Station]
    yield "a station knows its holders", ships["holders"] == np.stack(by_station, axis=-1)
    is_listed, is_armed = places < ships["officer_count"][..., None], officers["attack_dice"] > 0
    yield "the fallen are known", ships["fallen"] == ((is_listed & ~standing) << places).sum(axis=-1)
    yield "those who can attack are known", ships["attackers"] == ((standing & is_armed) << places).sum(axis=-1)
    listed, held = (np.bitwise_or.reduce(officers[key], axis=-1) for key in ("stations", "holding"))
    yield "no station is vacant while an officer stands", implies(standing.any(axis=-1), listed == held)

    # In a duel, where nothing has happened since. Otherwise listing an officer could be what lost the ship.
    ships, standing, listed = states["ships"][:, :2], standing[:, :2], listed[:, :2]
    gave_up = (states["ship_count"] == 2)[:, None] & np.isin(ships["fate"], (Fate.CAPTURED, Fate.SURRENDERED))
    chose_to = (ships["declared"] == Helm.SURRENDER) | ships["breaks"] | (ships["integrity"] == 0)
    outnumbered = ships["active_crew"][:, ::-1] >= 3 * ships["active_crew"]
    leaderless = (listed >> Station.CAPTAIN & 1 == 1) & (ships["officer_count"] > 1) & ~standing.any(axis=-1)
    yield "a crew gives up only for the rulebook's reasons", implies(gave_up, chose_to | outnumbered | leaderless)


def _of_prizes(states):
    ships = states["ships"]
    fighting = (np.arange(3) < states["ship_count"][:, None]) & (ships["fate"] == Fate.FIGHTING)
    aboard = (ships["active_crew"] > 0) | (ships["officers"]["hit_points"] > 0).any(axis=-1)
    needs_crew, opening = ships["sailing_crew"] > ships["automation"], (states["phase"] == Phase.HELM)[:, None]
    yield "no ship begins a round with nobody aboard", implies(opening & fighting & needs_crew, aboard)
    captors, taken = fighting & (ships["active_crew"] > 0), ships["fate"] == Fate.CAPTURED
    alongside = (captors[:, 1:] & states["contacts"]["grappled"]).any(axis=1)
    yield "whoever takes ship 0 has a crew, and is not beaten", implies(taken[:, 0], alongside)
    # Against two, ship 0 may since have lost its crew to the other: see `of_steps`.
    yield (
        "whoever takes ship 1 has a crew, and is not beaten",
        implies(taken[:, 1] & (states["ship_count"] == 2), captors[:, 0]),
    )


def of_positions(states, marked=False):
    """Each of these generators yields an invariant and where it holds, by row first.

    A ship that is `marked` as Defeated in the Orders Phase stays until the round's end.
    """
    for names, places, lows, highs in _ranges():
        values = _bytes(states).take(places, axis=1).view(lows.dtype)
        inside = (lows <= values) & (values <= highs)
        yield f"{names[0 if inside.all() else inside.all(axis=0).argmin()]} is within its limits", inside

    ships, contacts, phase = states["ships"], states["contacts"], states["phase"]
    batteries, officers, plan = ships["batteries"], ships["officers"], ships["plan"]
    present = np.arange(3) < states["ship_count"][:, None]
    fighting, going = present & (ships["fate"] == Fate.FIGHTING), phase != Phase.OVER
    yield "a battle has an ending once it is over, and not before", going == (states["ending"] == Ending.NONE)
    yield "somebody is to move until it is over", going == (states["to_move"] != NONE)
    yield "the ship to move is fighting", implies(going, fighting[np.arange(len(states)), states["to_move"]])
    yield "it goes on only while both sides do", implies(going, fighting[:, 0] & (fighting[:, 1] | fighting[:, 2]))
    yield "the round is within the limit", states["round"] - states["boarding_rounds"] <= states["round_limit"]
    stays = fighting & marked & (going & (phase != Phase.HELM))[:, None]
    yield "a ship at 0 Integrity has left", implies(fighting, ships["integrity"] > 0) | stays
    yield (
        "a ship at Flooding 2 has foundered",
        ((ships["flooding"] == terms.FOUNDERING) == (ships["fate"] == Fate.FOUNDERED)) | stays,
    )
    for key, whole in (
        ("integrity", "max_integrity"),
        ("armor_integrity", "max_armor_integrity"),
        ("sailors", "full_sailors"),
        ("marines", "full_marines"),
        ("critical_breaches", "breaches"),
        ("nets_raised", "deck_nets"),
    ):
        yield f"{key} is at most {whole}", ships[key] <= ships[whole]
    yield "gunners are at most the full crew", batteries["gunners"] <= batteries["full_gunners"]
    crew = ships["sailors"] + ships["marines"] + _total(batteries["gunners"])
    yield "the muster has the crew's present size", ships["active_crew"] == crew
    yield from _of_stock(states)
    yield from _of_officers(states)
    yield from _of_prizes(states)
    silenced = batteries["damage"] == Damage.DISABLED
    yield "a Disabled battery works no weapon", implies(silenced, batteries["crewed_weapons"] == 0)
    manning = batteries["crewed_weapons"].astype(np.int16) * batteries["crew"]
    yield "each weapon that is worked has its crew", manning <= batteries["gunners"]
    yield "hit points are at most the maximum", officers["hit_points"] <= officers["max_hit_points"]
    yield "Fires are within their limit", _total(ships["fires"]) <= terms.MAX_FIRES

    touching = contacts["grappled"] | contacts["boarding"] | (_total(contacts["harpoons"] + contacts["rammed"]) > 0)
    yield "ships touch only at Short range", implies(touching, contacts["range"] == Range.SHORT)
    yield "only a grapple's lines are cut", implies(contacts["lines_cut"], contacts["grappled"])
    yield "a ship that has left is not Grappled", implies(contacts["grappled"], fighting[:, 1:])
    yield "Grappled ships do not move", implies(contacts["grappled"], _total(contacts["moves"] != 0) == 0)

    spent = plan["support_orders"] + _total(plan["volleys"]["ordered"]) + plan["orders_left"]
    yield "support_orders counts the Orders", plan["support_orders"] == plan["orders"].sum(axis=-1, dtype=np.int8)
    yield "a plan is within the budget", implies(going[:, None], spent <= ships["budget"])
    yield "nothing is planned in the Helm Phase", implies((phase == Phase.HELM)[:, None], ships["budget"] + spent == 0)
    yield "a hazard waits only in the Orders Phase", implies(ships["hazard"] > 0, (phase == Phase.ORDERS)[:, None])


def of_steps(before, after):
    """From one position of a battle to a later one."""
    old, new = before["ships"], after["ships"]
    yield "stat blocks and settings never change", (_bytes(before) ^ _bytes(after)) & _fixed_bytes() == 0
    rounds = after["round"] - before["round"]
    yield "time runs forward", (rounds > 0) | ((rounds == 0) & (after["phase"] >= before["phase"]))
    yield "boarding rounds are rounds", after["boarding_rounds"] - before["boarding_rounds"] <= rounds
    yield (
        "initiative is kept",
        implies(before["declares_first"] != NONE, before["declares_first"] == after["declares_first"]),
    )
    yield "a fate is final", implies(old["fate"] != Fate.FIGHTING, old["fate"] == new["fate"])
    yield (
        "a ship that has left is not hurt",
        implies(old["fate"] != Fate.FIGHTING, old["integrity"] == new["integrity"]),
    )
    for key in NEVER_RISES:
        yield f"{key} never rises", new[key] <= old[key]
    for key in NEVER_FALLS:
        yield f"{key} never falls", new[key] >= old[key]
    repaired = new["emergency_repair_used"] & ~old["emergency_repair_used"]
    yield "Integrity rises only by an Emergency Repair", new["integrity"] <= old["integrity"] + repaired
    yield "an Emergency Repair costs 1 Supply", new["supply"] == old["supply"] - repaired
    opened = (new["budget"] > old["budget"]) & ((rounds > 0) | (before["phase"] == Phase.HELM))[:, None]
    yield "a budget rises only as Orders open", (new["budget"] <= old["budget"]) | opened
    yield "a round's budget is at most the ship's Orders", implies(opened, new["budget"] <= new["orders"])
    yield "gunners never return", new["batteries"]["gunners"] <= old["batteries"]["gunners"]
    disabled = old["batteries"]["damage"] == Damage.DISABLED
    yield "a Disabled battery stays so", implies(disabled, new["batteries"]["damage"] == Damage.DISABLED)
    taken = (new["fate"] == Fate.CAPTURED) & (old["fate"] == Fate.FIGHTING)
    yield "whoever takes a prize had a crew", implies(taken[:, 1:], old["active_crew"][:, :1] > 0)
    # A battery that has fired in this step is left with its Reload boxes, unless a later round has begun to clear them.
    guns = new["batteries"]
    fired = ((guns["count"] > 0) & (guns["reload_boxes"] >= old["batteries"]["boxes_after_firing"])).any(axis=-1)
    under_fire = np.stack([fired[:, 1] | fired[:, 2], fired[:, 0], fired[:, 0]], axis=1) | (rounds > 1)[:, None]
    hurt = (new["officers"]["hit_points"] < old["officers"]["hit_points"]).any(axis=-1)
    yield "an officer is hurt only by a battery", implies(hurt, under_fire | (after["phase"] != Phase.HELM)[:, None])
    yield "officers never heal", new["officers"]["hit_points"] <= old["officers"]["hit_points"]
    yield "an attack's uses never return", new["officers"]["attack_uses"] <= old["officers"]["attack_uses"]


def of_views(view, observations, masks):
    yield "an observation is inside its space", np.abs(observations) <= OBSERVATION_LIMIT
    for head, part in zip(view.heads, view.slices, strict=True):
        yield f"the {head} mask is never empty, and holds 0 or 1", masks[:, part].view(np.uint8).max(axis=1) == 1


def of_results(states, payoffs):
    """`payoffs` is by ship. Against two, each is the mean of two entries."""
    tables, three = states["ships"]["objective"].astype(np.int32), states["ship_count"] == 3
    doubled = np.round(2 * PAYOFF_UNIT * payoffs.astype(np.float64))
    pairs = tables[..., :, None] + tables[..., None, :] == doubled[..., None, None]
    listed = np.where(three[:, None], pairs.any(axis=(2, 3)), pairs.diagonal(axis1=2, axis2=3).any(axis=2))
    yield "a payoff is in the ship's objective", listed
    opposed = (tables[:, :1] + tables[:, :, MIRRORED] == 0).all(axis=2)
    opposed[:, 0], opposed[:, 2] = False, opposed[:, 2] & three
    yield "opposed objectives give opposite payoffs", implies(opposed, doubled + doubled[:, :1] == 0)


@cache
def _ways_out(view):
    names = next(iter(view.heads.values()))
    return [at for at, name in enumerate(names) if name.split(":")[0] in ("flee", "parting-shot", "surrender", "done")]


def random_choices(view, masks, rng):
    """Uniform play soon flees or surrenders. So every other row does neither, and gives every Order, while it can."""
    weights = masks * rng.integers(2, 2**15, masks.shape, dtype=np.int16)
    weights[1::2, _ways_out(view)] = masks[1::2, _ways_out(view)]
    return np.stack([weights[:, part].argmax(axis=1) for part in view.slices], axis=1)


def _require(batch, invariants, rows):
    for invariant, holds in invariants:
        if not holds.all():
            row = rows[holds.reshape(len(holds), -1).all(axis=1).argmin()]
            where = f"seed {batch.seeds[row]}, scenario {batch.scenario_numbers[row]}"
            raise Broken(f"{invariant}: not so in the battle of {where}")


HYBRID = SimpleNamespace(of_positions=of_positions, of_steps=of_steps, of_results=of_results)


def play_randomly(scenario, env_id, size, seed, checks=HYBRID):
    """Play both sides at random without end, checking every step. Yields the endings that each step brought."""
    batch, rng = CaptainedBatch(scenario, size, env_id, learner="both", checked=True), np.random.default_rng(seed)
    observations, masks = batch.buffers()
    batch.seed(seed)
    batch.begin(observations, masks)
    rows, states, this_round = batch.every_row, batch.states(), np.zeros(size, int)
    while True:
        _require(batch, checks.of_positions(states), rows)
        _require(batch, of_views(batch.view, observations, masks), rows)
        over = np.flatnonzero(states["ending"])
        if len(over):
            _require(batch, checks.of_results(states[over], batch.score(over)[:, :, 0]), over)
        yield Counter(batch.ruleset.endings[ending] for ending in states["ending"][over].tolist())

        batch.answer(random_choices(batch.view, masks, rng), observations, masks)
        before, states = states, batch.states()
        _bytes(before)[over] = _bytes(states)[over]  # those rows have begun another battle
        _require(batch, checks.of_steps(before, states), rows)
        this_round = (this_round + 1) * (states["round"] == before["round"])
        this_round[over] = 0
        # Rounds are limited too, so every battle ends.
        _require(batch, [("every round ends", this_round <= MOST_DECISIONS)], rows)
        _require(batch, [("what the mask allows is legal", ~batch.illegal)], rows)
