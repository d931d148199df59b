import json
import pickle
from collections import defaultdict
from functools import cache
from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog
from support.linear_captains import linear_captain
from support.lite_positions import sheet

from naval_env import Battle, NavalError, load_captain
from naval_env.arena import duel, tournament
from naval_env.battles.scenarios import load_scenario
from naval_env.cli import main
from naval_env.core.records import as_tuple
from naval_env.core.table import Roll
from naval_env.rules import tabular
from naval_env.rules.lite import RULESET, tables
from naval_env.solver import Game, Unsolvable
from naval_env.solver.matrix_games import equilibria

GUNS = {"damage_threshold": 4, "intelligence": 4, "main_deck_guns": 1}
SKIRMISH = sheet(
    GUNS | {"max_hit_points": 24, "guns_per_side": 1, "helm": 2},
    GUNS | {"max_hit_points": 18, "guns_per_side": 2, "crew": 10, "top_speed": 28},
    range="long",
    round_limit=6,
)


@pytest.fixture(scope="module")
def game():
    return Game(SKIRMISH)


@pytest.fixture(scope="module")
def perfect(game):
    return game.solve()


def value_by_linear_program(payoffs):
    rows, columns = payoffs.shape
    bounds = [(0, 1)] * rows + [(None, None)]
    at_most = np.c_[-payoffs.T, np.ones(columns)]
    return -linprog([0] * rows + [-1], at_most, np.zeros(columns), [[1] * rows + [0]], [1], bounds).fun


def test_a_matrix_games_strategies_each_guarantee_its_value():
    rng = np.random.default_rng(0)
    games = np.concatenate([rng.uniform(-1, 1, (3, 3, 2000)), rng.integers(-1, 2, (3, 3, 2000))], axis=2)
    games[:, :, 0] = [[0, -1, 2], [1, 0, -1], [-2, 1, 0]]  # rock, paper and scissors, with rock's win doubled
    values, (first, second) = equilibria(games.astype(np.float32))
    assert (values[0], *first[:, 0]) == pytest.approx((0, 0.25, 0.5, 0.25))
    assert first.min() >= 0 <= second.min()
    assert np.allclose([first.sum(axis=0), second.sum(axis=0)], 1)
    assert np.allclose(np.einsum("an,abn->bn", first, games).min(axis=0), values, atol=1e-5)
    assert np.allclose(np.einsum("bn,abn->an", second, games).max(axis=0), values, atol=1e-5)


@pytest.mark.parametrize(
    ("count", "sides", "edge", "expected"),
    [(2, 2, 0, [0, 0, 1 / 4, 1 / 2, 1 / 4]), (1, 3, 1, [0, 1 / 9, 3 / 9, 5 / 9]), (1, 3, -1, [0, 5 / 9, 3 / 9, 1 / 9])],
)
def test_the_chances_of_a_roll(count, sides, edge, expected):
    assert tabular.chances_of(Roll(None, 0, count, sides, edge, 0, None)) == pytest.approx(expected)


def test_the_tables_agree_with_throwing_every_die_of_every_round(monkeypatch):
    """The dice are loaded, to keep the throws few. This search knows nothing of stances, leads or grids."""

    def loaded(roll):
        if roll.sides == 20:
            return np.bincount([4, 18], [0.3, 0.7])
        return np.bincount([5 * roll.count], [1.0])

    for module in (tabular, tables):
        monkeypatch.setattr(module, "chances_of", loaded)
    first, second = {"max_hit_points": 10, "guns_per_side": 1, "crew": 10}, {"max_hit_points": 10, "main_deck_guns": 1}
    scenario, states = load_scenario(sheet(first, second, round_limit=3)), {}

    @cache
    def following(key, courses):
        def play(state):
            for course in courses:
                RULESET.apply(state, course)
            states[after := repr(as_tuple(state))] = state
            return after

        return tabular.every_throw(states[key], play)

    @cache
    def value(key, choose):
        if states[key].ending:
            return RULESET.payoff(states[key], 0)
        payoffs = np.zeros((3, 3))
        for courses in product(range(3), repeat=2):
            payoffs[courses] = sum(each.chance * value(at, choose) for at, each in following(key, courses).items())
        return choose(payoffs)

    def minimax(payoffs):
        floor = payoffs.min(axis=1).max()
        return floor if floor == payoffs.max(axis=0).min() else value_by_linear_program(payoffs)

    states["start"], game = scenario.state, Game(scenario)
    assert game.solve().value == pytest.approx(value("start", minimax), abs=1e-5)
    as_first, as_second = (lambda each: each.mean(axis=1).max()), (lambda each: each.mean(axis=0).min())
    expected = value("start", as_first), -value("start", as_second)
    assert game.exploitability("random").payoffs == pytest.approx(expected, abs=1e-5)
    assert game.payoff("random", "random") == pytest.approx(value("start", np.mean), abs=1e-5)
    endings = defaultdict(set)
    for state in states.values():
        endings[RULESET.endings[state.ending]].add(
            abs(state.ships[0].rounds_kept_away - state.ships[1].rounds_kept_away)
        )
    assert endings.keys() == set(RULESET.endings)
    assert max(endings["escaped"]) > 1  # so the lead was put to the test


def test_one_round_alongside_is_worth_what_the_boarding_roll_gives():
    """Anne wins every contest, and boards at +3 against +1: 229 throws of 400 are for her, and 153 against."""
    alongside = sheet({"top_speed": 40}, {"crew": 10}, range="boarding", round_limit=1)
    assert Game(alongside).solve().value == pytest.approx((229 - 153) / 400)


def test_the_engine_plays_as_the_solver_says(game, perfect):
    cadet = linear_captain(ruleset="lite")
    assert game.payoff(perfect, perfect) == pytest.approx(perfect.value, abs=1e-4)
    for a, b in [(perfect, perfect), ("random", perfect), ("veteran", "random"), (cadet, cadet.greedy())]:
        result = duel(a, b, game.scenario, 10_000)
        assert result.payoff == pytest.approx(game.payoff(a, b), abs=np.diff(result.payoff_ci)[0] * 0.75)


def test_the_perfect_captain_alone_gives_nothing_away(game, perfect):
    assert game.exploitability(perfect).payoffs == pytest.approx((perfect.value, -perfect.value), abs=1e-4)
    found = game.exploitability("veteran")
    assert found.payoffs[0] >= game.payoff(perfect, "veteran") >= perfect.value
    assert found.gain == pytest.approx(np.mean(found.payoffs), abs=1e-6)
    assert found.gain > 0.01


class Stated:
    def __init__(self, *shares):
        self.shares = shares

    def __call__(self, observations, masks):
        return np.zeros(len(masks), int)

    def probabilities(self, observations, masks):
        return np.tile(self.shares, (len(masks), 1))


def test_a_policy_may_state_its_own_probabilities(game):
    assert game.exploitability(Stated(0, 1, 0)) == game.exploitability("boarder")
    for wrong in (Stated(1, 1, 0), Stated(2, -1, 0), Stated(1, 0), Stated(np.nan, 0, 0)):
        with pytest.raises(NavalError, match="each row adding up to 1"):
            game.exploitability(wrong)
    for silent in ("navigator", lambda observations, masks: masks.argmax(axis=1)):
        with pytest.raises(Unsolvable, match="does not state its probabilities"):
            game.exploitability(silent)
    with pytest.raises(NavalError, match="plays the hybrid rules"):
        game.exploitability(linear_captain())


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        ("duel", "hybrid rules have too many"),
        ("lite-generated", "other ships for every seed"),
        (sheet({"objective": "plunder", "top_speed": 40}), "not zero-sum"),
        (sheet({"max_hit_points": 2000}), "2,000 hit points, and the limit is 400"),
        (sheet(round_limit=200), "200 rounds, and the limit is 60"),
        (sheet({"declared": "close"}), "its round has begun"),
        (sheet({"hit_points": 0}), "the battle is over"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_the_reason(scenario, reason):
    with pytest.raises(Unsolvable, match=reason):
        Game(scenario)


def test_too_many_positions_are_refused(monkeypatch):
    monkeypatch.setattr("naval_env.solver.games.MAX_POSITIONS", 3)
    with pytest.raises(Unsolvable, match="positions, and the limit is 3"):
        Game(sheet({"top_speed": 40}, round_limit=2))


def test_the_perfect_captain_plays_from_its_folder_and_only_its_own_scenario(game, perfect, tmp_path):
    captain = pickle.loads(pickle.dumps(load_captain(perfect.save(tmp_path / "perfect"))))
    assert duel(captain, "random", game.scenario, 200) == duel(perfect, "random", game.scenario, 200)
    assert tournament([captain], [game.scenario], 20)["failures"] == []
    battle = Battle(game.scenario, seed=0)
    while battle.result is None:
        assert sum(each.probability for each in captain.advise(battle).alternatives) == pytest.approx(1)
        battle.play(*captain.move(battle, 0))
    first, second = SKIRMISH["ships"]
    for other in ({"helm": 3}, {"condition": {"hit_points": 23}}):  # a scratch is below the Damage Threshold
        with pytest.raises(NavalError, match="knows only the positions"):
            duel(captain, "random", SKIRMISH | {"ships": [first | other, second]}, 2)
    with pytest.raises(NavalError, match="not empty"):
        perfect.save(tmp_path / "perfect")
    (tmp_path / "perfect" / "strategies.npz").write_bytes(perfect.strategies[:-1])
    with pytest.raises(NavalError, match="is damaged"):
        load_captain(tmp_path / "perfect")


def test_the_commands_solve_and_exploit(game, perfect, tmp_path, monkeypatch, capsys):
    def naval(line, status=0):
        with pytest.raises(SystemExit) as exit:
            main(line.split())
        assert exit.value.code == status
        return capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("naval_env.solver.Game", lambda scenario: game)  # which is built already
    (tmp_path / "fight.json").write_text(json.dumps(SKIRMISH))
    assert f"Anne gets {perfect.value:+.4f}" in naval("solve fight.json").out
    assert "is taken" in naval("solve fight.json", status=2).err
    assert "gains exactly +0.0000" in naval("exploit runs/fight-perfect --scenario fight.json").out
    report = json.loads(naval("exploit gunner --scenario fight.json --json").out)
    assert report["gain"] == report["exact"]["gain"] == game.exploitability("gunner").gain
