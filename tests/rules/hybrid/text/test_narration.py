import re

import pytest
from support.sample_battles import generated_battles, play_randomly, sheet

from naval_env import Battle
from naval_env.core.table import Happening, Roll
from naval_env.rules.hybrid.actions import ACTION_NAMES, DUTY_NAMES, FIRE, HELMS, ORDER, ORDERS, SHOTS
from naval_env.rules.hybrid.events import REPORTS, Event, Purpose
from naval_env.rules.hybrid.terms import Blaze, Critical, Ending, Fate, Hazard
from naval_env.rules.hybrid.text.narration import SENTENCES

GUNS = [{"count": 2}, {"count": 2, "traits": ["indirect"]}, {"count": 2, "traits": ["indirect"]}, {"name": "Betsy"}]
OFFICERS = [{"stations": ["helm", "captain"], "attack": {"name": "Fireball", "damage": "8d6"}}]


def is_a_sentence(line):
    return re.fullmatch(r"[A-Z][ -~]*\.", line) and not re.search(r"[{}_]|None|  ", line)


def test_everything_that_the_rules_report_has_words():
    assert set(SENTENCES) == set(Event)


def test_a_round_reads_as_a_gm_would_tell_it():
    battle = Battle(sheet(), dice=[14, 4, 12, (18, 5)])
    battle.play("close", "hold-range", "fire:0", "aim:0", "done", "fire:0", "done")
    assert battle.log == [
        "Round 1.",
        "Alpha declares Close on Bravo.",
        "Bravo declares Hold Range against Alpha.",
        "Alpha rolls a Helm Check: 14 + 3 Crew Quality + 2 Handling = 19.",
        "Bravo rolls a Helm Check: 4 + 3 Crew Quality + 2 Handling = 9.",
        "Alpha beats Bravo by 10.",
        "Alpha will move one band closer to Bravo at the end of the round.",
        "Alpha fires its Cannon at Bravo (Salvo 60).",
        "Alpha rolls to hit, advantage (Aim) cancelling disadvantage (range): 12 + 3 Crew Quality = 15 against AC 15,"
        " a hit.",
        "Bravo fires its Cannon at Alpha (Salvo 60).",
        "Bravo rolls to hit with disadvantage (range): 5 (the lower of 18 and 5) + 3 Crew Quality = 8 against AC 15,"
        " a miss.",
        "Bravo loses 2 Integrity to a battery's hit, leaving 4 of 6.",
        "Alpha and Bravo are now at Short range.",
        "Round 2.",
    ]


def test_a_hero_is_named_with_their_modifier():
    battle = Battle(sheet({"officers": [{"name": "Mara", "stations": ["helm"], "modifier": 7}]}), dice="manual")
    battle.play("evade", "hold-range")
    assert battle.request == "Alpha must roll a Helm Check: d20 + 7 from Mara + 2 Handling against DC 12."


def test_batteries_and_officers_without_names_get_ones_that_tell_them_apart():
    battle = Battle(sheet({"batteries": GUNS, "officers": [*OFFICERS, *[{"stations": ["gunnery"]}] * 2]}))
    names = re.findall(r"(?:Battery|Officer) \d +([^:\[]+?)(?::| \[)", battle.stat_block(0))
    assert names[:4] == ["Main battery", "Catapults (1)", "Catapults (2)", "Betsy"]
    assert names[4:] == ["Captain", "Gunnery Officer (1)", "Gunnery Officer (2)"]


@pytest.mark.parametrize(
    ("kind", "variants"),
    [
        (Event.DECLARES, [(helm, 1) for helm in range(HELMS)]),
        (Event.FIRES, [(3, 1, shot, 30) for shot in range(SHOTS)]),
        (Event.ORDER, [(order,) for order in range(ORDERS)]),
        (Event.ORDER_LOST, [(action,) for action in (*range(FIRE, ORDER, SHOTS), *range(ORDER, ORDER + ORDERS))]),
        (Event.DUTY, [(0, duty, 1) for duty in range(1, len(DUTY_NAMES))]),
        (Event.HAZARD, [(hazard,) for hazard in list(Hazard)[1:]]),
        (Event.CRITICAL, [(critical, 1, harms) for critical in Critical for harms in (0, 1)]),
        (Event.BURNS, [(blaze,) for blaze in Blaze]),
        (Event.SECURED, [(component,) for component in range(1, 7)]),
        (Event.FATE, [*((fate, 0) for fate in list(Fate)[1:]), (Fate.STRUCK, 1)]),
        (Event.ENDING, [(ending,) for ending in list(Ending)[Ending.BOTH_ESCAPED :]]),
    ],
)
def test_each_variant_of_an_event_has_a_sentence_of_its_own(kind, variants):
    ship = {"batteries": GUNS, "officers": OFFICERS}
    lines = Battle(sheet(ship, ship)).narrate(Happening(kind, 0, details) for details in variants)
    assert all(map(is_a_sentence, lines))
    second_enemys = sum(":second" in name for name in ACTION_NAMES[:HELMS]) if kind == Event.DECLARES else 0
    assert len(set(lines)) == len(variants) - second_enemys


def test_whole_battles_are_told_in_sentences():
    assert [line for battle in generated_battles() for line in battle.log if not is_a_sentence(line)] == []


def test_every_modifier_and_every_edge_has_its_reason():
    rolls = [event for battle in generated_battles() for event in battle.history if isinstance(event, Roll)]
    assert {roll.edge for roll in rolls} == {-1, 0, 1}
    for roll in rolls:
        helps = {reason in REPORTS.advantages for reason, amount in roll.terms if amount is None}
        assert roll.edge == (True in helps) - (False in helps), roll
        if roll.purpose != Purpose.CHARACTER_DAMAGE:  # its bonus is part of the dice
            assert roll.modifier == sum(amount or 0 for _, amount in roll.terms), roll


def test_every_legal_action_is_explained_apart_from_the_others():
    def check(battle):
        lines = [battle.explain(action) for action in battle.legal()]
        assert all(map(is_a_sentence, lines)), lines
        assert len(set(lines)) == len(lines), lines

    for seed in range(8):
        ships = sheet({"batteries": GUNS, "officers": OFFICERS, "condition": {"hazard_due": True}})["ships"]
        play_randomly(Battle(sheet(ships=[*ships, ships[1]], range="short", round_limit=3), seed), seed, each=check)
