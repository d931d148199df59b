"""The log tells only what happened."""

from collections import Counter

import pytest
from support.hybrid_positions import (
    HIT,
    NATURAL_20,
    THEM,
    THIRD,
    US,
    critical,
    deck_hazard,
    flooding_save,
    gun,
    guns,
    helm,
    play_round,
    position,
    said,
    which_station,
)
from support.positions import positions, rich_sheet

from naval_env.core.table import Roll
from naval_env.rules.hybrid.events import Purpose, Reason
from naval_env.rules.hybrid.terms import Critical, Fate, Hazard

SPENT = {
    **dict.fromkeys(("morale_shaken", "rigging_damaged", "rigging_disabled"), True),
    **{"fires": ["new"] * 3, "maneuverability": "F", "batteries": [gun(damage="disabled")], "overboard": 20},
    **{"blocked_stations": ["lookout"], "max_integrity": 20},
}


def test_a_grapple_by_one_enemy_is_told_in_place_of_an_escape_from_the_other():
    battle = position(them={"range": "extreme"}, third={})
    dice = [helm(US, 12), helm(THEM, 2), helm(THIRD, 19)]
    play_round(battle, "parting-shot", "close", "grapple", dice)
    assert said(battle, "escape") + said(battle, "advantage") == []
    assert said(battle, "nothing") == ["Ship 0 is Grappled, so its Parting Shot comes to nothing."]


def test_two_moves_are_not_promised_where_there_is_room_for_one():
    battle = play_round(position(range="long"), "close", "close", dice=[helm(US, 7), helm(THEM, 7)])
    assert (len(said(battle, "will move")), len(said(battle, "can change no further"))) == (1, 1)


@pytest.mark.parametrize(
    ("them", "left"),
    [
        ({}, "2 Orders a round, and its Maneuverability is D"),
        ({"orders": 1, "maneuverability": "F"}, "1 Order a round, and its Maneuverability is F"),
    ],
)
def test_crippled_tells_what_the_ship_has_left(them, left):
    battle = play_round(position(them=them | {"integrity": 2}), "fire:0", dice=[HIT])
    assert said(battle, "Crippled") == [f"Ship 1 is Crippled: it has {left}."]


@pytest.mark.parametrize(
    ("them", "dice", "words"),
    [
        ({"speed": 5}, [critical(US, 6)], "its Speed is 0 ft."),
        ({"maneuverability": "E"}, [critical(US, 7)], "its Maneuverability is F"),
        ({"rigging_tangled": True}, [critical(US, 6)], "its Speed is 20 ft."),
        (
            {"rigging_tangled": True, "rigging_disabled": True},
            [critical(US, 3), flooding_save(THEM, 1)],
            "its Speed is 15 ft.",
        ),
    ],
)
def test_a_penalty_is_told_as_what_it_leaves(them, dice, words):
    assert said(play_round(position(them=them), "fire:0", dice=[NATURAL_20, *dice]), words)


def test_a_ship_loses_no_more_integrity_than_it_had():
    battle = play_round(position(guns(50, 50), {"integrity": 1}), "fire:0 fire:1", dice=[HIT, HIT])
    assert said(battle, "Integrity") == ["Ship 1 loses 1 Integrity to a battery's hit, leaving 0 of 6."]


@pytest.mark.parametrize("face", [1, 2, 4, 5, 6, 7, 10], ids=lambda face: Critical(face).label)
@pytest.mark.parametrize("them", [{}, SPENT], ids=["sound", "spent"])
def test_a_critical_with_nothing_to_strike_is_told_as_such(face, them):
    battle = play_round(position(them=them), "fire:0", dice=[NATURAL_20, critical(US, face)])
    assert bool(said(battle, "no further harm")) == (them is SPENT)


def test_a_ship_is_not_told_to_lose_an_order_that_it_does_not_have():
    battle = position(guns(25, 25), {"orders": 1})
    play_round(battle, "fire:0 fire:1", dice=[NATURAL_20, NATURAL_20, critical(US, 8), critical(US, 8)])
    assert (len(said(battle, "loses one Order")), len(said(battle, "no further harm"))) == (1, 1)


@pytest.mark.parametrize("face", [2, 3, 4, 5, 6, 8], ids=lambda face: Hazard(face).label)
@pytest.mark.parametrize("us", [{}, SPENT], ids=["sound", "spent"])
def test_a_hazard_with_nothing_to_strike_is_told_as_such(face, us):
    battle = position(us | {"hazard_due": True}, hazards=True)
    play_round(battle, dice=[deck_hazard(US, face), *[which_station(US, 5)] * (face == Hazard.FALLING_SPAR)])
    assert bool(said(battle, "no further harm")) == (us is SPENT)


def untruths(before, events, after):
    """What the events of one round claim, and the positions on either side of it deny."""
    told, gave_up, stances = Counter(), set(), {}
    for event in events:
        if isinstance(event, Roll):
            reasons = {reason for reason, _ in event.terms}
            promised = {"steady": Reason.HOLD_STEADY, "parting": Reason.PARTING_SHOT}.get(stances.get(event.ship))
            if event.purpose == Purpose.ATTACK and promised and promised not in reasons:
                yield f"{event} lacks its advantage"
            if (
                event.purpose in (Purpose.ATTACK, Purpose.CHARACTER_ATTACK, Purpose.CREW_BATTLE)
                and event.ship in gave_up
            ):
                yield f"{event} follows a surrender"
            continue
        kind, fields, ship = event.kind.label, event.kind.read(event.details), after.ships[event.ship]
        told[kind, event.ship] += fields.get("amount", 1)
        if kind == "stance":
            stances[event.ship] = fields["stance"]
        elif kind == "moves":
            told["bands", event.ship | fields["enemy"]] += fields["bands"]
        elif (
            kind == "gets-away"
            and Fate.FIGHTING == after.ships[0].fate == after.ships[event.ship | fields["enemy"]].fate
        ):
            yield f"{event} came to nothing"
        elif kind in ("gives-up", "outnumbered", "leaderless"):
            gave_up.add(event.ship)
            if ship.fate == Fate.FIGHTING:
                yield f"{event} came to nothing"
        elif kind == "critical" and fields["harms"] and fields["critical"] == "morale-shaken":
            told["shaken", event.ship] += 1
    for at in range(after.ship_count):
        old, new = before.ships[at], after.ships[at]
        changes = {
            "Integrity": (new.integrity - old.integrity, told["regains-integrity", at] - told["loses-integrity", at]),
            "Armor": (old.armor_integrity - new.armor_integrity, told["armor-absorbs", at]),
            "crew": (old.active_crew - new.active_crew, told["casualties", at]),
            "Flooding": (new.flooding - old.flooding, told["floods", at]),
            "morale": (new.morale_shaken - old.morale_shaken, told["shaken", at] - told["morale-restored", at]),
            "fate": (new.fate != old.fate, told["fate", at]),
        }
        if at > 0 and Fate.FIGHTING == after.ships[0].fate == new.fate:
            changes["range"] = (after.contacts[at - 1].range - before.contacts[at - 1].range, told["bands", at])
        yield from (f"ship {at}'s {what}: {pair}" for what, pair in changes.items() if pair[0] != pair[1])


@pytest.mark.parametrize("scenario", ["generated", "rich"])
def test_each_rounds_log_accounts_for_the_next_position(scenario):
    rounds = 0
    for seed in range(75):
        before, told = None, 0
        for battle in positions(rich_sheet(seed) if scenario == "rich" else scenario, seed):
            if before is None or battle.round > before.round or battle.result:
                if before is not None:
                    assert list(untruths(before, battle.history[told:], battle.state)) == [], f"seed {seed}"
                    rounds += 1
                before, told = battle.state.copy(), len(battle.history)
    assert rounds > 300
