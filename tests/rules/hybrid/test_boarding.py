import pytest
from support.hybrid_positions import (
    EVEN_CLASH,
    HIT,
    THEM,
    US,
    attack,
    band,
    boarding,
    choices,
    clash,
    condition,
    contact,
    crew_battle,
    cut_lines,
    fallen,
    flooding_save,
    guns,
    helm,
    hit_points,
    officer,
    officers,
    orders_of,
    play_round,
    position,
    result,
    who_falls,
)

from naval_env.core.dice import DISADVANTAGE, FLAT

WE_WIN = (helm(US, 11), helm(THEM, 10))


def test_the_round_of_a_grapple_is_finished_before_boarding_begins():
    battle = position(them=guns(25, 25))
    play_round(battle, "grapple", "fire:0 fire:1", dice=[*WE_WIN, attack(THEM, 12), attack(THEM, 12)])
    assert condition(battle, US, "integrity") == 4
    assert set(battle.legal()) == {"fight", "cut-lines", "surrender"}


def test_prepared_grapples_add_two_for_one_of_this_rounds_orders():
    dice = [helm(US, 9, modifier=7), helm(THEM, 10, modifier=5)]
    assert orders_of(position(), US, "grapple:prepared", dice=dice) == 2


def test_grapples_cannot_be_prepared_without_an_order():
    assert {"grapple", "grapple:prepared"} & set(position({"orders_lost": 3}).legal()) == {"grapple"}


def _harpooned(at="short"):
    battle = position(guns(5, traits=["harpoon"]), range=at)
    return play_round(battle, "fire:0", dice=[HIT if at == "short" else attack(US, 12, DISADVANTAGE)])


@pytest.mark.parametrize(
    ("ours", "theirs", "modifier"),
    [("grapple", "", 7), ("grapple:prepared", "", 9), ("ram", "", 5), ("", "grapple", 5)],
)
def test_a_connected_harpoon_adds_two_to_its_own_ships_grapple(ours, theirs, modifier):
    play_round(_harpooned(), ours, theirs, dice=[helm(US, 10, modifier=modifier), helm(THEM, 5 + modifier, modifier=5)])


def test_a_harpoon_connects_only_at_short_range_and_until_the_range_changes():
    assert not contact(_harpooned("long"), "enemy_harpoon")
    assert not contact(play_round(_harpooned(), "flee", dice=WE_WIN), "enemy_harpoon")


def test_a_boarding_round_has_one_order_and_no_officer_action():
    battle = boarding(officers("captain", "lookout"))
    assert orders_of(battle) == 1
    assert not {"rally:crew", "assess", "coordinate"} & choices(battle)


@pytest.mark.parametrize(("traits", "fires"), [([], True), (["indirect"], False)])
def test_only_direct_weapons_fire_while_grappled(traits, fires):
    assert ("fire:0" in choices(boarding(guns(25, traits=traits)))) == fires


def test_guns_fire_and_flooding_go_on_in_a_boarding_round():
    battle = boarding(them={"fires": ["new"], "breaches": 1})
    play_round(battle, "fight fire:0", dice=[HIT, *EVEN_CLASH, flooding_save(THEM, 11)])
    assert condition(battle, THEM, "integrity", "flooding") == (4, 1)


@pytest.mark.parametrize(
    ("us", "ours", "theirs"),
    [
        ({"sailors": 29}, 3, 3),
        ({"sailors": 30}, 4, 3),
        ({"sailors": 59}, 6, 3),
        ({"sailors": 10}, 3, 4),
        (guns(25, count=5, crew=2), 4, 3),
        ({"sailors": 11, "marines": 9}, 3, 3),
        ({"marines": 20}, 3 + 2 + 2, 3),
        ({"morale_shaken": True}, 2, 3),
        ({"officers": [officer("captain", modifier=9)]}, 3, 3),
        ({"officers": [officer("captain"), fallen("helm"), fallen("bosun")]}, 1, 3),
        ({"officers": [fallen("captain"), officer("helm")]}, 0, 3),
    ],
)
def test_the_crew_battles_modifiers(us, ours, theirs):
    dice = [crew_battle(US, 10 - ours, modifier=ours), crew_battle(THEM, 10 - theirs, modifier=theirs)]
    play_round(boarding(us), dice=dice)


@pytest.mark.parametrize(
    ("dice", "left"),
    [(EVEN_CLASH, [20, 20]), ([*clash(14, 10), who_falls(THEM)], [20, 16]), ([*clash(3, 10), who_falls(US)], [13, 20])],
)
def test_the_lower_side_loses_the_difference(dice, left):
    battle = play_round(boarding(), dice=dice)
    assert [condition(battle, side, "sailors") for side in (US, THEM)] == left


def test_the_odds_are_counted_afresh_each_round():
    battle = play_round(boarding(), dice=[*clash(15, 5), who_falls(THEM)])
    play_round(battle, dice=[crew_battle(US, 9, modifier=4), crew_battle(THEM, 10, modifier=3)])


@pytest.mark.parametrize(("margin", "ending"), [(2, None), (3, ("captured", 1, -1))])
def test_a_crew_outnumbered_three_to_one_surrenders(margin, ending):
    battle = boarding({"sailors": 15}, {"sailors": 8})
    assert result(play_round(battle, dice=[*clash(10 + margin, 10), who_falls(THEM)])) == ending


def test_a_lost_clash_fells_no_officer():
    battle = play_round(
        boarding({"sailors": 60} | officers("captain"), {"sailors": 60}), dice=[*clash(1, 20), who_falls(US)]
    )
    assert (hit_points(battle, US), result(battle)) == ([30], None)


@pytest.mark.parametrize(
    ("crew", "penalty", "ending"),
    [
        ([fallen("captain"), fallen("bosun")], 4, ("captured", -1, 1)),
        ([fallen("captain"), officer("bosun")], 3, None),
        ([officer("captain"), fallen("bosun")], 1, None),
        ([fallen("helm"), fallen("bosun")], 2, None),
        ([fallen("captain", "bosun")], 3, None),
    ],
)
def test_a_crew_surrenders_only_when_both_its_captain_and_its_ranking_officers_are_down(crew, penalty, ending):
    assert result(play_round(boarding({"officers": crew}), dice=clash(10 + penalty, 10))) == ending


def test_a_boarded_ship_may_surrender():
    assert result(play_round(boarding(), "fight", "surrender")) == ("captured", 1, -1)


def test_deck_nets_hinder_the_enemys_first_crew_battle_roll():
    battle = position(them={"upgrades": ["deck-nets"]})
    play_round(battle, "grapple", "raise-nets", dice=WE_WIN)
    play_round(battle, dice=[crew_battle(US, 10, DISADVANTAGE), crew_battle(THEM, 10, FLAT)])
    play_round(battle, dice=EVEN_CLASH)


@pytest.mark.parametrize(("face", "way_out"), [(12, "break-away"), (11, "cut-lines")])
def test_cutting_the_lines_is_a_crew_check_that_hinders_the_fight(face, way_out):
    dice = [cut_lines(US, face, modifier=3), crew_battle(US, 10, DISADVANTAGE), crew_battle(THEM, 10)]
    assert set(play_round(boarding(), "cut-lines", dice=dice).legal()) == {"fight", "surrender", way_out}


def test_breaking_away_is_a_contest_without_speed_edge_that_leaves_the_ships_at_short():
    battle = boarding({"speed": 70}, lines_cut=True)
    play_round(battle, "break-away", dice=[helm(US, 20, modifier=5), helm(THEM, 10, modifier=5)])
    assert (contact(battle, "grappled", "lines_cut"), band(battle), orders_of(battle)) == ((False, False), "short", 3)


def test_a_tied_break_away_fails_and_the_fight_goes_on():
    battle = play_round(boarding(lines_cut=True), "fight", "break-away", dice=[helm(THEM, 9), helm(US, 9), *EVEN_CLASH])
    assert contact(battle, "grappled", "lines_cut") == (True, True)


def test_ships_that_both_break_away_part_without_a_roll():
    assert not contact(play_round(boarding(lines_cut=True), "break-away", "break-away"), "grappled")


def test_a_ship_with_no_helm_action_can_neither_break_away_nor_resist():
    assert "break-away" not in boarding({"helm_lost": True}, lines_cut=True).legal()
    battle = play_round(boarding(them={"helm_lost": True}, lines_cut=True), "break-away", dice=[helm(US, 7, dc=12)])
    assert not contact(battle, "grappled")


def test_boarding_rounds_do_not_count_toward_the_round_limit():
    battle = play_round(position(round_limit=1), "grapple", dice=WE_WIN)
    assert result(play_round(battle, dice=EVEN_CLASH)) is None


def test_boarding_stops_after_fifty_rounds():
    battle = play_round(boarding(round=49, boarding_rounds=49), dice=EVEN_CLASH)
    assert result(battle) is None
    assert result(play_round(battle, dice=EVEN_CLASH)) == ("round-limit", 0, 0)
