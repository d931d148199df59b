import random
import re
import tracemalloc
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from naval_env import Battle, NavalError
from naval_env.arena import CaptainError, duel, matches
from naval_env.arena.intervals import chance_interval, mean_interval
from naval_env.arena.matches import Match
from naval_env.arena.terminal import show_duel
from naval_env.battles.scenarios import load_scenario
from naval_env.captains import load_captain
from naval_env.rules import load_ruleset, ruleset_names


def one_by_one(a, b, scenario, seeds, side, seed=0):
    match = Match(load_captain(a), load_captain(b), load_scenario(scenario), seed, seeds, True)
    return [match.sample(number, side).result for number in range(seeds)]


def test_a_duel_reports_what_its_battles_give_when_replayed_uncompiled():
    result, battles = duel("boarder", "gunner", "piracy", 40), one_by_one("boarder", "gunner", "piracy", 40, 0)
    payoffs = np.array([battle.payoffs for battle in battles])
    assert (result.payoff, result.opponent_payoff) == pytest.approx(payoffs.mean(axis=0))
    assert [result.losses, result.draws, result.wins] == [
        sum(each.winner == side for each in battles) for side in (1, None, 0)
    ]
    assert result.escapes == tuple(sum(each.escaped == side for each in battles) for side in (0, 1))
    assert result.endings == Counter(battle.ending for battle in battles)
    assert result.mean_rounds == pytest.approx(np.mean([battle.rounds for battle in battles]))
    for ending, chances in result.chances.items():
        assert chances["won"] == sum(each.ending == ending and each.winner == 0 for each in battles) / 40
    for ship, costs in enumerate(result.ships):
        for tally in battles[0].tallies[0]:
            values = sorted(battle.tallies[ship][tally] for battle in battles)
            expected = {"mean": np.mean(values), "p10": values[3], "median": values[19], "p90": values[35]}
            assert costs[tally] == pytest.approx(expected)


def test_with_swap_the_interval_is_students_over_pairs_of_battles():
    result = duel("boarder", "gunner", "pursuit", 120, swap=True)
    seats = [[each.payoffs[side] for each in one_by_one("boarder", "gunner", "pursuit", 60, side)] for side in (0, 1)]
    paired = stats.ttest_1samp(np.mean(seats, axis=0), 0).confidence_interval()
    assert result.battles == result.wins + result.losses + result.draws == 120
    assert result.payoff_ci == pytest.approx(paired)


def test_a_captain_against_itself_from_both_seats_comes_out_even():
    result = duel("veteran", "veteran", "pursuit", 2000, swap=True)
    assert result.payoff == 0
    assert 0 < result.payoff_ci[1] < 0.005  # unpaired, it would be ten times as wide


@pytest.mark.parametrize("swap", [False, True])
def test_the_intervals_of_small_duels_cover_a_long_duels_payoff(swap):
    scenario, captains = load_scenario("duel"), (load_captain("boarder"), load_captain("gunner"))
    truth = duel(*captains, scenario, 100_000, seed=10**6, swap=swap).payoff
    intervals = [duel(*captains, scenario, 100, seed, swap).payoff_ci for seed in range(1000)]
    assert 930 <= sum(low <= truth <= high for low, high in intervals) <= 970


def test_a_clean_sweep_leaves_room_for_a_loss():
    mean, (low, high) = mean_interval(np.ones(100), np.ones(100, int), 100, (-1, 1))
    assert (mean, high) == (1, 1)
    assert (low + 1) / 2 == pytest.approx(stats.binomtest(100, 100).proportion_ci().low)
    assert duel("gunner", "veteran", battles=1).payoff_ci == (-1, 1)


@pytest.mark.parametrize("hits", [0, 7, 50])
def test_a_chance_has_the_exact_binomial_interval(hits):
    assert chance_interval(hits / 50, 50) == pytest.approx(stats.binomtest(hits, 50).proportion_ci())


def test_neighbouring_seeds_share_no_battles():
    firsts = sorted(Match(None, None, None, seed, 1, False).battle_seed(0) for seed in range(100))
    assert np.diff(firsts).min() > matches.MAX_BATTLES


def test_the_size_of_the_pieces_changes_nothing(monkeypatch):
    whole = duel("random", "gunner", "one-against-two", 2400, 5, swap=True)
    monkeypatch.setattr(matches, "PIECE_SEEDS", 77)
    assert duel("random", "gunner", "one-against-two", 2400, 5, swap=True) == whole


def test_memory_does_not_grow_with_the_battles(monkeypatch):
    def peak(battles):
        tracemalloc.start()
        duel("gunner", "gunner", battles=battles)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    monkeypatch.setattr(matches, "PIECE_SEEDS", 500)
    duel("gunner", "gunner", battles=1)
    assert peak(20_000) < 2 * peak(2000)


@pytest.mark.parametrize("scenario", ["generated", "lite-duel", "lite-generated"])
def test_any_ruleset_and_generator_can_be_fought(scenario):
    assert duel("veteran", "random", scenario, 400, swap=True).payoff_ci[0] > 0


def test_a_policy_on_the_global_generators_is_reproducible_and_leaves_them_as_they_were():
    def dicer(observations, masks):
        return (masks * (random.random() + np.random.random(masks.shape))).argmax(axis=1)

    first = duel(dicer, "random", battles=50)
    np.random.seed(1)
    assert duel(dicer, "random", battles=50) == first
    assert np.random.random() == np.random.RandomState(1).random()


def test_illegal_choices_are_counted_for_the_captain_that_made_them():
    made = []

    def contrary(observations, masks):
        made.append(len(masks))
        return masks.argmin(axis=1)

    assert duel("gunner", contrary, battles=20, swap=True).illegal_choices == (0, sum(made))


def test_a_failure_names_the_one_position_that_caused_it():
    view = load_scenario("duel").ruleset.view("NavalDecisions-v0")
    seen = []

    def brittle(observations, masks):
        if len(seen) < 5:
            seen.append(observations[-1].copy())
        if len(seen) == 5 and (observations == seen[-1]).all(axis=1).any():
            raise ZeroDivisionError("too far")
        return masks.argmax(axis=1)

    with pytest.raises(CaptainError, match=r"brittle failed as ship 0 .* ZeroDivisionError: too far") as caught:
        duel(brittle, "gunner", battles=200)
    assert caught.value.failure["positions"] == 1
    assert (view.observe(Battle(caught.value.failure["sheet"]).state, 0) == seen[-1]).all()


@pytest.mark.parametrize("nonsense", [None, "fire", [0.5], [-1], [10**6], [[1], [2, 3]], [float("nan")]])
def test_nonsense_is_reported_by_name(nonsense):
    def babbler(observations, masks):
        return nonsense * len(masks) if isinstance(nonsense, list) else nonsense

    with pytest.raises(CaptainError, match="babbler failed"):
        duel("gunner", babbler, battles=8)


@pytest.mark.parametrize("given", [{"battles": 0}, {"battles": 10**10}, {"battles": 3, "swap": True}, {"seed": -1}])
def test_bad_numbers_are_refused(given):
    with pytest.raises(NavalError, match=next(iter(given))):
        duel("gunner", "veteran", **given)


def test_deeds_and_habits_belong_to_their_captain():
    """The cutter outsails the merchantman, opens twice from firing range, and is gone."""
    ships = [{"base": "cutter", "max_hit_points": 2000}, {"base": "merchantman"}]
    result = duel("runner", "gunner", {"ruleset": "lite", "range": "firing", "ships": ships}, 10)
    assert result.habits == ({"open": 2}, {"position": 1, "close": 1})
    assert [{deed for deed, share in each.items() if share} for each in result.deeds] == [{"escapes"}, set()]


def test_the_table_of_habits_tells_sinking_from_taking_and_keeps_a_rare_surrender(capsys):
    result = duel("veteran", "random", "duel", 300)
    won = {ending: chances["won"] for ending, chances in result.chances.items()}
    assert result.deeds[0]["sinks"] == pytest.approx(won["foundered"] + won.get("burned", 0))
    assert result.deeds[0]["captures"] == pytest.approx(won.get("captured", 0) + won["surrendered"])
    assert sum(result.deeds[0].values()) == pytest.approx((result.wins + result.escapes[0]) / 300)
    show_duel(replace(result, habits=(result.habits[0], result.habits[1] | {"surrender": 0.001})))
    habits = capsys.readouterr().out.partition("Habits")[2]
    assert re.search(rf"Sinks the enemy +{result.deeds[0]['sinks']:.3f}", habits)
    assert re.search(r"surrender +0\.001", habits)


@pytest.mark.parametrize("name", ruleset_names())
def test_a_rulesets_sinkings_and_captures_are_endings_of_its_own(name):
    rules = load_ruleset(name)
    assert {*rules.sinkings, *rules.captures} <= {*rules.endings}


def test_an_interval_reaches_as_far_as_a_temperament_takes_the_payoffs():
    ships = [{"base": "sloop", "temperament": "fanatic", "condition": {"broken": True}}, {"base": "galleon"}]
    result = duel("runner", "gunner", {"range": "extreme", "ships": ships}, 100)  # it flees, which costs 1.5
    assert -1.5 <= result.payoff_ci[0] <= result.payoff < -1
