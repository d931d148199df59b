import pytest
from support.hybrid_positions import (
    HIT,
    THEM,
    US,
    attack,
    break_test,
    flooding_save,
    guns,
    helm,
    play_round,
    position,
    result,
)

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE

WE_WIN, THEY_WIN = (helm(US, 11), helm(THEM, 10)), (helm(US, 1), helm(THEM, 20))
DISMASTED = {"rigging_damaged": True, "rigging_disabled": True}
LONG_GUN, LONG_HIT = guns(25, max_range="extreme"), attack(US, 12, DISADVANTAGE)


@pytest.mark.parametrize(
    ("them", "ours", "dice", "ending"),
    [
        ({}, "fire:0", [HIT], "struck"),
        ({"fires": ["new"]}, "", [], "struck"),
        (DISMASTED, "fire:0", [HIT], "dismasted"),
        (DISMASTED | {"fires": ["spreading"]}, "", [], "burned"),
        ({"fires": ["spreading"]}, "grapple", WE_WIN, "captured"),
        ({"fires": ["escalated"], "flooding": 1}, "grapple", [*WE_WIN, flooding_save(THEM, 11)], "foundered"),
    ],
)
def test_a_defeated_ships_fate_is_the_first_that_fits(them, ours, dice, ending):
    assert result(play_round(position(them=them | {"integrity": 1}), ours, dice=dice)) == (ending, 1, -1)


@pytest.mark.parametrize("maneuver", ["flee", "parting-shot"])
def test_a_ship_escapes_from_extreme_range_after_the_attacks(maneuver):
    battle = position(LONG_GUN, range="extreme")
    edge = DISADVANTAGE + ADVANTAGE * (maneuver == "parting-shot")
    play_round(battle, "fire:0", maneuver, dice=[*THEY_WIN, attack(US, 12, edge)])
    assert (result(battle), battle.result.tallies[THEM]["integrity_lost"]) == (("escaped", 0.5, -0.5), 1)


@pytest.mark.parametrize(("ours", "theirs", "ending"), [(7, 6, ("both-escaped", 0, 0)), (6, 6, None)])
def test_when_both_flee_either_success_parts_them(ours, theirs, ending):
    battle = play_round(position(range="extreme"), "flee", "flee", dice=[helm(US, ours), helm(THEM, theirs)])
    assert result(battle) == ending


def test_defeat_comes_before_escape():
    battle = position(LONG_GUN, {"integrity": 1}, range="extreme")
    assert result(play_round(battle, "fire:0", "flee", dice=[*THEY_WIN, LONG_HIT])) == ("struck", 1, -1)


def test_surrender_comes_before_escape():
    battle = position(LONG_GUN, {"integrity": 2, "breaks": True, "broken": True}, range="extreme")
    play_round(battle, "fire:0", "flee", dice=[*THEY_WIN, LONG_HIT, break_test(THEM, 1)])
    assert result(battle) == ("surrendered", 1, -1)


def test_escape_comes_before_the_round_limit():
    battle = play_round(position(range="extreme", round_limit=1), "flee", dice=WE_WIN)
    assert result(battle) == ("escaped", -0.5, 0.5)


def test_defeat_comes_before_a_grapple_that_would_end_the_battle():
    battle = position({"integrity": 1}, boarding="ends")
    play_round(battle, "grapple", "fire:0", dice=[helm(US, 12), helm(THEM, 10), attack(THEM, 12)])
    assert result(battle) == ("captured", -1, 1)


def test_a_grapple_can_end_the_battle_even_in_the_last_round():
    battle = position({"objective": {"grappled": 0.75}}, boarding="ends", round_limit=1)
    assert result(play_round(battle, "grapple", dice=WE_WIN)) == ("grappled", 0.75, 0)


def test_a_declared_surrender_takes_effect_before_any_roll():
    battle = position(them={"integrity": 2, "breaches": 1})
    assert result(play_round(battle, "ram", "surrender")) == ("surrendered", 1, -1)


def test_the_round_limit_is_thirty_and_damage_does_not_decide_it():
    battle = play_round(position(them={"integrity": 1}, round=29))
    assert result(battle) is None
    assert (result(play_round(battle)), battle.result.rounds) == (("round-limit", 0, 0), 30)


# Ship 0's and ship 1's keys, the sheet's, their actions and the dice.
OUTCOMES = {
    "captured": ({}, {"integrity": 2}, {}, "", "surrender", []),
    "defeated": ({}, {"integrity": 1}, {}, "fire:0", "", [HIT]),
    "foundered": ({}, {"breaches": 1, "flooding": 1}, {}, "", "", [flooding_save(THEM, 1)]),
    "burned": ({}, {"integrity": 1, "fires": ["spreading"]}, {}, "", "", []),
    "both beaten": ({"integrity": 1}, {"integrity": 1}, {}, "fire:0", "fire:0", [HIT, attack(THEM, 12)]),
    "escaped": ({}, {}, {"range": "extreme"}, "", "flee", THEY_WIN),
    "both escaped": ({}, {}, {"range": "extreme"}, "flee", "flee", [helm(US, 7), helm(THEM, 7)]),
    "grappled": ({}, {}, {"boarding": "ends"}, "grapple", "", WE_WIN),
    "round limit": ({}, {}, {"round_limit": 1}, "", "", []),
}
# By what befalls ship 1: the payoffs of ship 0, then of ship 1, under each objective.
PAYOFFS = {
    "fight": [(1, -1), (1, -1), (1, -1), (1, -1), (0, 0), (0.5, -0.5), (0, 0), (0, 0), (0, 0)],
    "hunt": [(1, -1), (1, -1), (1, -1), (1, -1), (0, 0), (-1, -1), (-1, -1), (0, 0), (-1, -1)],
    "run": [(1, -1), (1, -1), (1, -1), (1, -1), (0, 0), (1, 1), (1, 1), (0, 0), (1, 1)],
    "plunder": [(1, -1), (0.4, -1), (-0.5, -1), (-0.5, -1), (0, 0), (-1, -1), (-1, -1), (0, 0), (-1, -1)],
}


@pytest.mark.parametrize("objective", PAYOFFS)
@pytest.mark.parametrize("outcome", OUTCOMES)
def test_what_each_outcome_pays(outcome, objective):
    us, them, keys, ours, theirs, dice = OUTCOMES[outcome]
    battle = position(us | {"objective": objective}, them | {"objective": objective}, **keys)
    assert (
        play_round(battle, ours, theirs, dice=dice).result.payoffs == PAYOFFS[objective][list(OUTCOMES).index(outcome)]
    )
