"""Under the rulesets for two ships, the log tells only what happened."""

import random
from functools import cache

import pytest

from naval_env import Battle
from naval_env.battles.scenarios import generator_name
from naval_env.core.streams import Stream, Use, seed_stream

RULESETS = ("chase", "spelljammer", "d20", "lite")
# By ruleset and kind: the key of the ship's condition that the event's `left` gives.
LEFT = {
    "chase": dict.fromkeys(("damaged", "repaired"), "hit_points"),
    "spelljammer": {"damaged": "hull", "sr-loss": "ship_rating"},
    "d20": {"damaged": "hit_points", "patched": "hit_points", "hero-wounded": "hero_hit_points"},
    "lite": {"damaged": "hit_points"},
}
FATES = {
    **dict.fromkeys(("escapes", "has-kept-away", "both-escape"), "escaped"),
    **dict.fromkeys(("captured", "surrenders", "collapses"), "captured"),
    **{"sinks": "sunk", "destroyed": "destroyed"},
}
DEEDS = ("order", "attacks", "fires", "rams", "boards", "moves", "throws-hooks", "grapples", "chooses", "works-on")


@cache
def battles(name, *favourites):
    """Each script against the next, with some choices at random, and any favourites whenever they are legal."""
    found = []
    for seed in range(16):
        battle, rng, stream = Battle(generator_name(name), seed), random.Random(seed), Stream()
        rules = battle.ruleset
        seed_stream(stream, seed, Use.CAPTAIN)
        while not battle.result:
            script = rules.script(battle.state, (seed + battle.to_move * seed // 4) % len(rules.captains), stream)
            usual = rules.actions[script] if rng.random() < 0.9 else rng.choice(battle.legal())
            battle.play(next((each for each in favourites if each in battle.legal()), usual))
        found.append((battle.opening, battle.events, battle.sheet()))
    return found


def fates_told(name, event):
    fate = (
        "captured"
        if (name, event["kind"]) == ("spelljammer", "adrift")
        else event.get("fate", FATES.get(event["kind"]))
    )
    return dict.fromkeys((0, 1) if event["kind"] == "both-escape" else (event["ship"],), fate) if fate else {}


@pytest.mark.parametrize("name", RULESETS)
def test_a_fate_is_told_once_if_it_is_met_and_the_ship_then_does_nothing(name):
    for _, events, closing in battles(name):
        told = {}
        for event in events:
            assert not (event["kind"] in DEEDS and event["ship"] in told), event["text"]
            assert not told.keys() & fates_told(name, event), event["text"]
            told |= fates_told(name, event)
        assert [told.get(index, "fighting") for index in (0, 1)] == [
            ship["condition"]["fate"] for ship in closing["ships"]
        ]
        assert (events[-1]["kind"] == "round-limit") == (closing["ending"] == "round-limit")


@pytest.mark.parametrize("name", RULESETS)
def test_the_damage_and_repairs_that_are_told_add_up_to_the_last_position(name):
    entries = 0
    for opening, events, closing in battles(name):
        keys = set(LEFT[name].values())
        books, last = (
            [{key: ship["condition"].get(key) for key in keys} for ship in sheet["ships"]]
            for sheet in (opening, closing)
        )
        for event in events:
            if (key := LEFT[name].get(event["kind"])) and event.get("part", "hull") == "hull":
                change = event.get("amount", 1) * (1 if event["kind"] in ("repaired", "patched") else -1)
                assert event["left"] == max(0, books[event["ship"]][key] + change), event["text"]
                books[event["ship"]][key] = event["left"]
                entries += 1
        assert books == last
    assert entries > 30


@pytest.mark.parametrize("name", RULESETS)
def test_each_advantage_and_disadvantage_that_is_told_is_rolled(name):
    for _, events, _ in battles(name):
        for roll in (event["roll"] for event in events if event["roll"]):
            assert roll["edge"] == bool(roll["advantages"]) - bool(roll["disadvantages"])
            assert len(roll["faces"]) == roll["count"] + abs(roll["edge"])


def test_a_chase_ship_that_is_told_of_a_disadvantage_has_it_on_each_attack_until_it_lapses():
    hindered = 0
    for _, events, _ in battles("chase", "evasive", "gnome-it"):
        in_force = set()
        for event in events:
            ship, roll = event["ship"], event["roll"]
            if event["kind"] in ("takes-effect", "lapses"):
                (in_force.add if event["kind"] == "takes-effect" else in_force.discard)((ship, event["order"]))
            elif roll and roll["attack"] and roll["attack"]["means"] != "officer":
                causes = in_force & {(ship, "evasive"), (1 - ship, "gnome-it"), (1 - ship, "dead-stop")}
                assert {order for _, order in causes} <= set(roll["disadvantages"]), event["text"]
                hindered += len(causes)
    assert hindered > 5
