import numpy as np
import pytest
from support.lite_positions import sheet

from naval_env import Battle, load_captain
from naval_env.arena import duel, luck
from naval_env.battles.scenarios import default_scenario
from naval_env.cli import main
from naval_env.rules import ruleset_names
from naval_env.solver import Game


def test_without_luck_a_duel_finds_the_exact_payoff_from_fewer_battles():
    """Anne does not know what Bess has chosen, and neither of them plays as `veteran` does."""
    guns = {
        "max_hit_points": 25,
        "intelligence": 5,
        "guns_per_side": 3,
        "objective": {"escaped": 0, "enemy_escaped": 0},
    }
    game = Game(sheet(guns | {"main_deck_guns": 1}, guns | {"crew": 90, "helm": 4}, round_limit=5))
    exact, result = game.payoff("gunner", "boarder"), duel("gunner", "boarder", game.scenario, 120, remove_luck=True)
    found = result.without_luck
    assert found["payoff_ci"][0] < exact < found["payoff_ci"][1]
    assert abs(exact - game.payoff("veteran", "veteran")) > np.diff(found["payoff_ci"])  # so the moves had to count
    assert found["opponent_payoff"] == pytest.approx(-found["payoff"], abs=1e-5)
    assert found["variance_ratio"] > 10
    assert result.payoff == duel("gunner", "boarder", game.scenario, 120).payoff


def test_a_bot_is_judged_rightly_where_the_objectives_are_neither_opposed_nor_of_the_usual_scale(monkeypatch):
    class Grappler:
        def choose(self, turn):
            wishes = ["grapple", "close", "fire:0", "fire:1", "fight", "done"]
            return next((wish for wish in wishes if wish in turn.legal), turn.legal[0])

    monkeypatch.setattr(luck, "TRIALS", 64)
    ships = [{"base": "sloop", "objective": {"enemy_captured": 3}}, {"base": "sloop", "objective": "plunder"}]
    scenario = {"ships": ships, "round_limit": 6}
    plain, found = duel(Grappler, "gunner", scenario, 1500), duel(Grappler, "gunner", scenario, 30, remove_luck=True)
    for key in ("payoff", "opponent_payoff"):
        low, high = found.without_luck[f"{key}_ci"]
        assert low < getattr(plain, key) < high


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_no_move_goes_on_past_a_roll_and_veterans_own_gain_nothing(ruleset, monkeypatch):
    monkeypatch.setattr(luck, "TRIALS", 16)
    opening, veteran = Battle(default_scenario(ruleset), seed=3), load_captain("veteran")
    battle = opening.clone()
    while battle.result is None:
        battle.play(*veteran.move(battle, 0))
    moves = list(luck.moves_of(opening, battle.actions))
    assert sum(len(move.actions) for move in moves) == len(battle.actions) - len(opening.actions)
    for state, actions in moves:
        before = state.to_move, state.dice.counter
        for action in actions:
            assert (state.to_move, state.dice.counter) == before
            opening.ruleset.apply(state, action)
    # From both seats, all that is left is the opening's value and its negative.
    found = duel(veteran, veteran, default_scenario(ruleset), 2, swap=True, remove_luck=True)
    assert found.without_luck["payoff"] == pytest.approx(0, abs=1e-5)
    whole, begun = (luck.luck_of(opening, each, np.zeros(2)) for each in (battle.actions, battle.actions[:3]))
    assert whole == pytest.approx(begun)


def test_luck_counts_for_as_much_as_it_did_in_the_other_groups():
    sizes, lucky = np.array([1, 1, 2, 1, 0]), np.array([0.5, -0.5, 0.4, -0.1, 0])
    assert luck.less_luck(-1.0 * sizes, lucky, sizes) == pytest.approx(-sizes)  # a rout, whatever the dice
    assert luck.less_luck(0.2 * sizes + lucky / 2, lucky, sizes) == pytest.approx(0.2 * sizes)
    odd = 0.2 * sizes + lucky / 2 + [9, 0, 0, 0, 0]
    assert luck.less_luck(odd, lucky, sizes)[0] == pytest.approx(9.2)  # its own result has no say


def test_the_command_prints_both_estimates(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["duel", "boarder", "veteran", "--scenario", "lite-duel", "--battles", "1", "--remove-luck"])
    printed = capsys.readouterr().out
    assert printed.index("Mean payoff") < printed.index("Without the luck")
