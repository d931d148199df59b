"""The opposed Maneuver check, and each row of its chart."""

import pytest
from support.d20_positions import ANNE, BESS, HIT, MISS, NO_EFFECTS, condition, damaged, play, position, won_by

from naval_env.rules.d20.events import Purpose

FIRE = ["hold-fire", "fire:port", "fire:starboard", "fire:bow", "fire:stern"]
PRIMARY, SECONDARY = FIRE[:3], [FIRE[0], *FIRE[3:]]
NEXT_CHECK = [15, 10]  # which leaves Anne with a choice in round 2
CHART = [
    (1, "victor-fires-first"),
    (4, "evasive-maneuver"),
    (7, "double-fire"),
    (10, "close-under-both"),
    (13, "selective-fire"),
    (16, "close-under-primary"),
    (19, "driven-opponent"),
    (22, "swift-attack"),
    (25, "evasive-strike"),
    (28, "unanswered-double-fire"),
    (31, "close-under-secondary"),
]


def victory(battle):
    return battle.to_move, battle.sheet()["margin"]


def asked(battle):
    return battle.to_move, battle.legal()


def test_the_check_adds_command_crew_and_maneuver():
    anne = {"ship_handling": 9, "tactics": 7, "piloting": 8, "crew": "superior", "maneuver": "astounding"}
    bess = {"crew": "inferior", "maneuver": "hopeless"}
    assert victory(position(anne, bess, [1, 20])) == (ANNE, (1 + 7 + 2 + 5) - (20 - 2 - 5))


@pytest.mark.parametrize(
    ("handling", "tactics", "piloting", "dedicated", "command"),
    [(5, 9, 9, False, 5), (9, 6, 9, False, 6), (9, 9, 4, False, 4), (9, 9, 4, True, 8), (10, 10, 5, True, 10)],
)
def test_command_is_the_lowest_skill_and_a_dedicated_pilots_counts_double(
    handling, tactics, piloting, dedicated, command
):
    bess = {"ship_handling": handling, "tactics": tactics, "piloting": piloting, "dedicated_pilot": dedicated}
    assert victory(position(None, bess, [10, 10])) == (BESS, command)


@pytest.mark.parametrize("dedicated", [False, True])
def test_a_poor_pilot_is_no_worse_for_being_dedicated(dedicated):
    assert victory(position(None, {"piloting": -3, "dedicated_pilot": dedicated}, [10, 10])) == (ANNE, 3)


@pytest.mark.parametrize("margin", [*range(1, 35), 120])
def test_a_margin_allows_its_own_row_and_those_above(margin):
    rows = [option for least, option in CHART if margin >= least]
    assert won_by(margin).legal() == ["no-opportunity", "exchange-of-fire", *rows]


def test_a_drifting_victor_cannot_change_the_range():
    barred = set(won_by(31).legal()) - set(won_by(31, damaged(drive=4)).legal())
    assert barred == {option for _, option in CHART if option.startswith(("evasive", "close"))}


@pytest.mark.parametrize(("die", "quicker"), [(1, ANNE), (2, BESS)])
def test_a_tie_is_an_exchange_of_fire_in_random_order(die, quicker):
    battle = position(dice=[10, 10, die, MISS])
    assert asked(battle) == (quicker, FIRE)
    assert asked(play(battle, "fire:port")) == (1 - quicker, FIRE)


def test_a_victor_that_chooses_an_exchange_may_be_the_slower():
    assert play(won_by(5, dice=[2]), "exchange-of-fire").to_move == BESS


def test_a_ship_with_no_maneuver_roll_counts_a_0_and_keeps_its_penalty():
    assert victory(position(None, damaged(steering=4), [3])) == (ANNE, 3 + 10)


def test_a_ship_with_no_maneuver_roll_cannot_win():
    legend = {"ship_handling": 30, "tactics": 30, "piloting": 30} | damaged(steering=5)
    assert position(None, legend, [1, 1]).sheet()["option"] == "exchange-of-fire"


def test_no_opportunity_ends_the_round():
    battle = play(won_by(8, dice=NEXT_CHECK), "no-opportunity")
    assert (battle.round, battle.sheet()["range"]) == (2, "combat")


def test_the_victor_fires_first_and_then_takes_an_answer():
    battle = won_by(1, dice=[MISS, MISS, *NEXT_CHECK])
    battle.play("victor-fires-first")
    assert asked(battle) == (ANNE, FIRE)
    battle.play("fire:bow")
    assert asked(battle) == (BESS, FIRE)
    assert play(battle, "fire:stern").round == 2


def test_a_ship_that_the_first_shot_sinks_gives_no_answer():
    battle = play(won_by(1, None, damaged(hit_points=45), [HIT, 21]), "victor-fires-first fire:port")
    assert (battle.result.ending, battle.result.payoffs) == ("sunk", (1, -1))


def test_an_evasive_maneuver_leaves_combat_range_with_no_fire():
    battle = play(won_by(4), "evasive-maneuver")
    assert (battle.round, battle.sheet()["range"]) == (2, "out")


@pytest.mark.parametrize(
    ("first", "second"),
    [("fire:port", SECONDARY), ("fire:starboard", SECONDARY), ("fire:bow", PRIMARY), ("fire:stern", PRIMARY)],
)
def test_double_fire_takes_an_answer_and_fires_an_adjacent_arc(first, second):
    battle = won_by(7, dice=[MISS, MISS])
    battle.play("double-fire", first)
    assert asked(battle) == (BESS, FIRE)
    assert asked(play(battle, "fire:port")) == (ANNE, second)


def test_a_victor_that_held_its_first_fire_may_use_any_arc():
    assert asked(play(won_by(7), "double-fire hold-fire hold-fire")) == (ANNE, FIRE)


@pytest.mark.parametrize(
    ("option", "answers"),
    [
        ("close-under-both", [PRIMARY, SECONDARY]),
        ("close-under-primary", [PRIMARY]),
        ("close-under-secondary", [SECONDARY]),
    ],
)
def test_closing_costs_the_enemys_fire_and_then_boards_or_rams(option, answers):
    battle = won_by(31, dice=[MISS] * len(answers))
    battle.play(option)
    for arcs in answers:
        assert asked(battle) == (BESS, arcs)
        battle.play(arcs[-1])
    assert asked(battle) == (ANNE, ["board", "ram"])


def test_a_victor_set_adrift_on_its_way_in_does_not_arrive():
    battle = play(won_by(16, damaged(drive=3), None, [HIT, 21, 2, 2]), "close-under-primary fire:port")
    assert (battle.sheet()["phase"], battle.sheet()["range"]) == ("repair", "combat")


def test_selective_fire_chooses_the_arc_of_the_answer():
    battle = play(won_by(13, dice=[MISS]), "selective-fire fire:port")
    assert asked(battle) == (ANNE, ["allow:port", "allow:starboard", "allow:bow", "allow:stern"])
    assert asked(play(battle, "allow:bow")) == (BESS, ["hold-fire", "fire:bow"])


def test_selective_fire_may_choose_an_arc_with_no_weapons():
    battle = won_by(13, None, {"weapons": {"port": 12}}, [MISS, *NEXT_CHECK])
    assert play(battle, "selective-fire fire:port allow:stern").round == 2


def test_a_driven_ship_that_keeps_clear_takes_fire_that_it_cannot_answer():
    battle = won_by(19, dice=[MISS, *NEXT_CHECK], hazard=True)
    battle.play("driven-opponent")
    assert asked(battle) == (BESS, ["receive-fire", "enter-hazard"])
    assert play(battle, "receive-fire fire:port").round == 2


def test_the_hazard_is_a_military_hit_in_place_of_the_fire():
    battle = play(won_by(19, dice=[21, NO_EFFECTS], hazard=True), "driven-opponent enter-hazard")
    assert (condition(battle, BESS, "hit_points"), battle.sheet()["phase"]) == (400 - 15 * 3, "repair")


def test_an_unaware_ship_enters_the_hazard_and_then_knows_of_it():
    battle = play(won_by(19, None, damaged(unaware=True), [21, NO_EFFECTS], hazard=True), "driven-opponent")
    assert condition(battle, BESS, "hit_points", "unaware") == (355, False)


def test_with_no_hazard_a_driven_ship_takes_the_fire():
    assert asked(play(won_by(19), "driven-opponent")) == (ANNE, FIRE)


def test_a_swift_attack_has_no_answer():
    battle = play(won_by(22, dice=[MISS]), "swift-attack fire:port")
    assert battle.pending_roll.purpose == Purpose.MANEUVER_CHECK


def test_an_evasive_strike_fires_and_leaves():
    battle = play(won_by(25, dice=[MISS]), "evasive-strike fire:port")
    assert (battle.round, battle.sheet()["range"]) == (2, "out")


def test_the_higher_double_fire_uses_any_two_arcs_with_no_answer():
    battle = won_by(28, dice=[MISS, MISS, *NEXT_CHECK])
    battle.play("unanswered-double-fire", "fire:port")
    assert asked(battle) == (ANNE, ["hold-fire", "fire:starboard", "fire:bow", "fire:stern"])
    assert play(battle, "fire:starboard").round == 2
