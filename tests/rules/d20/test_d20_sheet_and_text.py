"""The d20 sheet, its secrets and its words."""

import pytest
from support.d20_positions import ANNE, BESS, CREW, CRITICAL, MISS, damaged, play, position, sheet, won_by

from naval_env import Battle, SheetError
from naval_env.battles.scenarios import load_scenario
from naval_env.core.table import Happening, Roll
from naval_env.rules.d20 import RULESET
from naval_env.rules.d20.actions import Action
from naval_env.rules.d20.events import Event, Purpose
from naval_env.sheets.base import stock_ships

HERO = {"hero": {"max_hit_points": 50, "repair": 12}}


def warnings(given):
    scenario = load_scenario(given)
    return RULESET.warnings(scenario.state, scenario.sheet)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"ruleset": "d20", "ships": [{}, {}, {}]}, "one ship against one, so give 2 ships, not 3"),
        (sheet(round=61), "round = 61: should be at most 60"),
        (sheet({"crew": "supperior"}), "Did you mean 'superior'"),
        (sheet({"speed": 3}), "unknown rating 3.*hopeless"),
        (sheet({"speed": True}), "unknown rating true"),
        (sheet({"technology": 5}), "1 to 4"),
        (sheet({"hardness": 41}), "0 to 40"),
        (sheet({"weapons": {"larboard": 3}}), "unknown key 'larboard'"),
        (sheet({"drive": 1}), r"goes in `ships\[\].condition`"),
        (sheet(damaged(fire=6)), "0 to 5"),
        (sheet(None, damaged(hit_points=401)), r"ships\[1\].condition.hit_points = 401: should be at most 400"),
        (sheet(damaged(hero_hit_points=5)), "at most 0, the max_hit_points of its `hero`"),
        (sheet(damaged(ammunition=2)), "only at cargo = 4"),
        (sheet(damaged(weapons=1, failed_primary="port")), "only at weapons = 2"),
        (sheet(damaged(weapons=3, failed_secondary="port")), "Allowed: bow, stern"),
        (sheet(HERO | damaged(crew_hits=1), victor=1, option="swift-attack"), "give both"),
        (sheet(HERO | damaged(crew_hits=1, base_damage=20)), "only during an `option`"),
        (sheet(damaged(crew_hits=1, base_damage=20), victor=1, option="swift-attack"), "has a hero"),
        (sheet(margin=5), "victor is missing"),
        (sheet(victor=0), "victor = 0: the maneuver phase has none"),
        (sheet(victor=0, margin=5, option="double-fire"), "margin = 5: the engagement phase has none"),
        (sheet(victor=0, margin=5, range="out"), "fought at range = 'combat'"),
        (sheet(damaged(steering=4), victor=0, margin=5), "cannot win a Maneuver check"),
        (sheet(step=1), "option is missing"),
        (sheet(victor=0, option="swift-attack", step=2), "step = 2: should be at most 1"),
        (sheet(victor=0, option="selective-fire", step=2), "arc is missing"),
        (sheet({"declared": "flee"}), "not at combat range"),
        (sheet({"declared": "flee"}, range="boarding"), "'melee' or 'break-off'"),
        (sheet({"declared": "flee"} | damaged(drive=4), range="out"), "not while drifting"),
        (sheet(damaged(fate="sunk")), "leave it fighting"),
        (sheet(damaged(fate="escaped"), damaged(hit_points=0)), "no battle has one ship escaped and the other sunk"),
        (sheet(ending="round-limit"), "make it 'none'"),
        (sheet(damaged(hit_points=0), victor=0, margin=5), "conditions end the battle"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(given, message):
    with pytest.raises(SheetError, match=message):
        Battle(given)


@pytest.mark.parametrize(("given", "name"), [(2, "superior"), ("+5", "astounding"), (-5, "hopeless"), ("0", "average")])
def test_a_rating_may_be_given_as_its_modifier(given, name):
    assert position({"speed": given}).opening["ships"][ANNE]["speed"] == name


@pytest.mark.parametrize("name", stock_ships("d20"))
def test_each_stock_ship_is_within_its_technology_level(name):
    assert warnings({"ruleset": "d20", "ships": [{"base": name}] * 2}) == []


@pytest.mark.parametrize(
    ("given", "warning"),
    [
        (sheet({"max_hit_points": 100}), "max_hit_points = 100: a Military ship of technology level 1 has 360 to 480"),
        (sheet({"hardness": 12}), "level 1 have 5 to 8"),
        (sheet(None, {"weapons": {}}), "ships[1]: has no weapon"),
        (sheet(None, {"armor_class": 25}), "hits Bess only on a natural 20"),
        (sheet({"crew": "hopeless"}), "one crew hit"),
        (sheet(None, {"ship_handling": 19, "tactics": 19, "piloting": 19}), "can never win a Maneuver check"),
        (sheet(damaged(unaware=True)), "no hazard"),
        (sheet(damaged(drive=5), damaged(drive=4), range="out"), "Nobody can attack"),
    ],
)
def test_a_likely_slip_is_warned_of(given, warning):
    assert warning in " ".join(warnings(given))


@pytest.mark.parametrize(("band", "courses"), [("out", ("close", "flee")), ("boarding", ("melee", "break-off"))])
def test_nothing_shown_to_the_second_ship_tells_of_the_firsts_course(band, courses):
    shown = []
    for course in courses:
        battle = play(position(range=band), course)
        assert battle.sheet(viewer=ANNE)["ships"][ANNE]["declared"] == course
        explained = [battle.explain(action) for action in courses]
        shown.append((battle.sheet(viewer=BESS), battle.log, battle.stat_block(ANNE), battle.scene(), explained))
    assert shown[0] == shown[1]


def test_the_log_shows_each_roll_and_modifier():
    anne = {"ship_handling": 8, "tactics": 7, "piloting": 4, "crew": "superior", "gunnery_proficiency": False}
    battle = position(anne, HERO, [9, 15, CRITICAL, (1, 2, 3, 4, 5, 6), 3, CREW, MISS, 17])
    assert play(battle, "victor-fires-first fire:port stand-aside fire:bow repair:crew").log == [
        "Round 1.",
        "Anne rolls a Maneuver check: 9 + 7 command + 2 Crew = 18.",
        "Bess rolls a Maneuver check: 15.",
        "Anne wins the Maneuver check by 3.",
        "Anne chooses Victor Fires First.",
        "Anne fires its port arc: Military, 6d6 x 3.",
        "Anne rolls to hit: 20 + 2 Crew - 4 not proficient = 18 against AC 15, a hit on a natural 20.",
        "Anne rolls damage: 21 on 6d6 (1, 2, 3, 4, 5, 6).",
        "Bess takes (21 - 6 hardness) x 3 = 45 damage, which leaves it 355 hit points.",
        "The hit is critical: one shot strikes a player character, if Bess has one standing.",
        "The hero of Bess takes 21 damage, and is left with 29.",
        "Bess rolls for special effects: 3 on d6.",
        "From a Military hit, that is 1 special effect.",
        "Bess rolls for the kind of damage: 6 on d12.",
        "Bess takes a crew hit, which its hero may take instead.",
        "The hero of Bess leaves the hit to the crew.",
        "Bess is at crew damage 1: one rating down.",
        "Bess fires its bow arc: Minimal, 6d6 x 1.",
        "Bess rolls to hit: 2 - 2 Crew = 0 against AC 15, a miss.",
        "The crew of Bess sees to the wounded.",
        "Bess rolls a repair check: 17 + 10 mutual assistance - 2 Crew = 25 against DC 25, a success.",
        "The crew damage of Bess is made good.",
    ]


def test_every_kind_of_event_and_roll_has_words():
    labels = load_scenario("d20-duel").sheet
    for kind in Event:
        details = (Action.FLEE,) if kind == Event.DECLARES else (1,) * len(kind.emitted)
        assert RULESET.narrate(Happening(kind, 0, details), labels).endswith(".")
    for purpose in Purpose:
        assert RULESET.narrate(Roll(purpose, 0, 1, 20, 0, 0, None), labels).startswith("Resolute must roll")


def test_a_name_with_braces_stays_as_it_is():
    assert play(won_by(4, {"name": "{0} {ship}"}), "evasive-maneuver").log[1] == "{0} {ship} chooses Evasive Maneuver."


def test_every_action_is_explained():
    hurt = damaged(
        hit_points=9, drive=1, fire=1, instruments=1, crew=1, steering=1, environment=1, weapons=1, wreckage=1
    )
    battles = [
        won_by(31),
        position(hurt, phase="repair"),
        position(range="out"),
        position(range="boarding"),
        position({"torpedoes": 1}, victor=ANNE, option="swift-attack"),
        position(victor=ANNE, option="selective-fire", step=1),
        position(victor=ANNE, option="close-under-primary", step=1),
        position(victor=ANNE, option="driven-opponent", hazard=True),
        position(HERO | damaged(crew_hits=1, base_damage=20), victor=BESS, option="swift-attack", step=1),
    ]
    explained = {action: battle.explain(action) for battle in battles for action in battle.legal()}
    assert explained.keys() == set(RULESET.actions)
    assert explained["repair:drive"] == "Have the crew see to the drive (Speed -2): DC 25, 20% to remove a level."
    assert explained["board"] == "Board: 48% to cost the enemy a crew level, and 48% to lose one."
