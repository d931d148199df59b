"""Sheets that no battle reaches but a person might type: each is refused, or plays alike compiled and uncompiled."""

import copy
import random

import pytest
from support.d20_positions import sheet

from naval_env import Battle, SheetError
from naval_env.battles.scenarios import load_scenario
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.streams import Stream
from naval_env.rules.d20.terms import ARCS, TRACKS, Option, Phase

SKILLS = ("ship_handling", "tactics", "piloting", "base_attack_bonus")
SHIP = {
    "technology": (1, 4),
    "size": ("minimal", "capital"),
    "max_hit_points": (1, 5000),
    "hardness": (0, 40),
    "armor_class": (1, 40),
    "weapons": ({}, dict.fromkeys(ARCS, 1000)),
    "torpedoes": (1, 100),
    "hero": ({"max_hit_points": 1, "repair": 0}, {"max_hit_points": 500, "repair": 40}),
    **dict.fromkeys(("speed", "maneuver", "crew"), ("hopeless", "astounding")),
    **dict.fromkeys(SKILLS, (-5, 40)),
}
CONDITION = {"ammunition": (6,), "repairs": (1000,), "unaware": (True,), **dict.fromkeys(TRACKS, (2, 3, 4, 5))}


def strange_sheet(rng):
    option = {"victor": 1, "option": rng.choice(Option.labels()), "step": rng.randrange(2), "arc": rng.choice(ARCS)}
    elsewhere = {"range": rng.choice(("boarding", "out")), "phase": rng.choice((Phase.MANEUVER, Phase.REPAIR)).label}
    start = rng.choice(({"victor": 0, "margin": 120}, option, elsewhere))
    start = {"victor": 0, "margin": 1} if start.get("option") == "no-opportunity" else start
    kept = sheet({"condition": {}}, {"condition": {}}, round_limit=6, hazard=rng.random() < 0.5, **start)
    for _ in range(25):
        edited, choices = copy.deepcopy(kept), rng.choice((SHIP, SHIP, CONDITION))
        ship, key = rng.choice(edited["ships"]), rng.choice(list(choices))
        (ship if choices is SHIP else ship["condition"])[key] = rng.choice(choices[key])
        try:
            kept = kept if load_scenario(edited).state.ending else edited
        except SheetError:
            continue
    return kept


@pytest.mark.parametrize("seed", range(25))
def test_a_sheet_at_its_limits_plays_alike_compiled_and_uncompiled(seed):
    given = strange_sheet(random.Random(seed))
    battle, batch = Battle(given, seed), CaptainedBatch(given, 1, learner=None)
    rules = battle.ruleset
    while battle.result is None:
        assert Battle(battle.sheet(), dice="manual").sheet() == battle.sheet()
        assert all(battle.explain(action) for action in battle.legal())
        battle.play(rules.actions[rules.script(battle.state, list(rules.captains).index("veteran"), Stream())])
    batch.set_captains("veteran")
    batch.seed(seed)
    batch.play_out()
    assert batch.state(0) == battle.state
    assert Battle(battle.sheet()).result == battle.result
    assert all(line.endswith(".") for line in battle.log)
