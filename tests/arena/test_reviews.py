import json

import numpy as np
import pytest
from support.sample_battles import play_randomly, sheet

from naval_env import Battle, NavalError, load_captain, review
from naval_env.battles.scenarios import default_scenario
from naval_env.cli import main
from naval_env.rules import ruleset_names

HIT, MISS = 20, 2


def last_shot(orders, roll):
    """One hit wins, and a miss draws. +3 against AC 15 hits 45% of the time, and without an Aim 20.25%."""
    held = {"declared": "hold-range"}
    wreck = held | {"batteries": [], "budget": 0, "condition": {"integrity": 1}}
    battle = Battle(sheet(held | {"budget": 2}, wreck, round_limit=1, phase="orders", criticals=False), dice="manual")
    battle.play(*orders)
    while asked := battle.pending_roll:
        battle.roll(min(roll, asked.sides))
    return battle


@pytest.mark.parametrize(("roll", "payoff"), [(HIT, 1), (MISS, 0)])
def test_the_parts_of_a_result_are_what_the_rules_make_them(roll, payoff):
    reviewed = review(last_shot(["fire:0", "done"], roll), effort=0.5)
    own, enemy = reviewed.sides
    parts = [own.expected, own.choices, own.enemy_choices, own.marks, own.luck, own.payoff]
    assert parts == pytest.approx([0.45, 0.2025 - 0.45, 0, 0, payoff - 0.2025, payoff], abs=0.03)
    assert (enemy.choices, enemy.enemy_choices, enemy.luck) == (0, -own.choices, -own.luck)
    assert [each.wins for each in reviewed.chances] == [[pytest.approx(0.45, abs=0.03), 0], [payoff, 0]]
    assert reviewed.text == f"The dice favoured {'Alpha' if payoff else 'Bravo'}, and Bravo chose better."

    (costly,) = own.costliest
    assert (costly.round, costly.actions, costly.better_actions[-2:]) == (1, ["fire:0", "done"], ["fire:0", "aim:0"])
    assert [costly.cost, costly.win, costly.better_win] == pytest.approx([0.2475, 0.2025, 0.45], abs=0.03)


def test_a_best_choice_costs_nothing_however_it_turns_out():
    own, _ = review(last_shot(["fire:0", "aim:0"], MISS), effort=0.5).sides
    assert (own.choices, own.costliest, own.luck) == (0, [], pytest.approx(-0.45, abs=0.03))


def test_the_ship_that_gives_its_orders_last_has_them_judged_as_one_plan():
    battle = Battle(sheet(round_limit=1, range="short"), seed=1)
    battle.play("hold-range", "hold-range", "done")
    battle.mark(0, integrity=1)
    battle.play("brace", "done")
    (costly, *_) = review(battle, effort=0.1).sides[1].costliest
    assert (costly.actions, len(costly.better_actions) > 1) == (["brace", "done"], True)


def test_a_mark_is_neither_luck_nor_choice():
    battle = Battle(sheet(), seed=1)
    battle.mark(1, integrity=0)
    own, _ = review(battle, effort=0.1).sides
    assert (own.choices, own.enemy_choices, own.payoff) == (0, 0, 1)
    assert [own.marks, own.luck] == pytest.approx([1 - own.expected, 0], abs=0.002)


@pytest.mark.parametrize("scenario", ["one-against-two", *map(default_scenario, ruleset_names())])
def test_any_battle_is_reviewed_even_unfinished_and_its_parts_add_up(scenario):
    battle = play_randomly(Battle(scenario, seed=2), moves=14)
    reviewed = review(battle, effort=0.02)
    for side in reviewed.sides:
        assert side.expected + side.choices + side.enemy_choices + side.luck == pytest.approx(side.payoff, abs=0.002)
    rounds = [each.round for each in reviewed.chances]
    assert rounds == sorted(set(rounds))
    assert reviewed.result == battle.result
    json.dumps(reviewed.as_dict(), allow_nan=False)


def test_luck_averages_zero_and_takes_none_of_a_poor_captains_blame():
    captains, accounts = [load_captain("random"), load_captain("veteran")], []
    for seed in range(25):
        battle = Battle("lite-duel", seed)
        while battle.result is None:
            battle.play(*captains[battle.to_move].move(battle, seed + battle.round))
        accounts.append(review(battle, seed=seed, effort=0.005, costliest=0).sides[0])
    luck, choices = (np.array([getattr(each, part) for each in accounts]) for part in ("luck", "choices"))
    assert abs(luck.mean()) < 3 * luck.std() / 5
    assert choices.mean() < -3 * choices.std() / 5
    assert {each.enemy_choices for each in accounts} == {0}


def test_what_cannot_be_reviewed_is_refused():
    with pytest.raises(NavalError, match="nobody has chosen anything yet"):
        review(Battle("duel"))
    with pytest.raises(NavalError, match="effort = 0: should be a number above 0"):
        review(Battle("duel"), effort=0)
    with pytest.raises(NavalError, match=r"cannot be reviewed\. Today's rules part"):
        review("tests/released/0.1-mended-rules/hybrid-crewless-ship-rams.json")


def test_the_command_shows_what_python_gives(tmp_path, capsys):
    last_shot(["fire:0", "done"], HIT).save(file := tmp_path / "fight.json")
    reviewed = review(file, effort=0.1)
    for options in (["--json"], []):
        with pytest.raises(SystemExit, match="0"):
            main(["review", str(file), "--effort", "0.1", *options])
        shown = capsys.readouterr().out
        assert not options or json.loads(shown) == json.loads(json.dumps(reviewed.as_dict()))
    lines, own = [" ".join(line.split()) for line in shown.splitlines()], reviewed.sides[0]
    assert lines[0] == f"{reviewed.result.text} {reviewed.text}"
    assert {f"End 100% {'#' * 40} 0%", f"Luck {own.luck:+.2f} {-own.luck:+.2f}"} <= set(lines)
    assert f"Chose: {own.costliest[0].text}" in lines


def test_the_dice_favour_nobody_before_any_has_mattered():
    (battle := Battle("duel", seed=1)).play("close")
    assert review(battle, costliest=0).text.startswith("The dice were about even")
    with pytest.raises(NavalError, match="a replay's path"):
        review(None)
