import numpy as np
import pytest

from naval_env import Battle
from naval_env.arena import duel
from naval_env.battles.authoring import random_sheet
from naval_env.battles.scenarios import load_scenario
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.objectives import stock_objectives


@pytest.fixture(scope="module")
def batch():
    batch = CaptainedBatch("generated", 4000, learner="both")
    batch.seed(100)
    batch.begin(*batch.buffers())
    return batch


@pytest.fixture(scope="module")
def ships(batch):
    states = batch.states()
    return states["ships"][np.arange(3) < states["ship_count"][:, None]]


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("max_integrity", range(1, 17)),
        ("armor_class", range(10, 23)),
        ("damage_threshold", range(0, 121, 5)),
        ("constitution", range(-5, 11)),
        ("speed", range(10, 81, 5)),
        ("orders", range(1, 7)),
        ("crew_quality", range(-1, 9)),
        ("battery_count", range(5)),
        ("officer_count", range(8)),
    ],
)
def test_ships_fill_the_range_that_tables_field_and_stay_inside_it(ships, key, values):
    assert np.unique(ships[key]).tolist() == list(values)


def test_every_feature_turns_up_and_none_is_the_rule(batch, ships):
    keys = ("max_armor_integrity", "automation", "oars", "naval_ram", "grappling_ram", "bilge_pumps", "deck_nets")
    keys += ("resistances", "marines", "breaches", "flooding", "rigging_damaged")
    shares = {key: np.mean(ships[key] > 0) for key in keys}
    shares["damaged"] = np.mean(ships["integrity"] < ships["max_integrity"])
    shares["three ships"] = np.mean(batch.ship_counts == 3)
    assert {key: share for key, share in shares.items() if not 0.01 < share < 0.5} == {}


def test_the_extremes_turn_up(ships):
    main, heroes = ships["batteries"][:, 0], ships["officers"]["modifier"]
    assert (ships["active_crew"].min(), heroes.max()) == (1, 13)
    assert ships["active_crew"].max() >= 250
    assert ships["ram_salvo"].max() >= 120
    assert ((ships["battery_count"] == 1) & (main["count"] == 1) & (main["salvo"] >= 200)).any()
    assert (main["gunners"] >= main["count"] * main["crew"]).all()


def test_most_objectives_are_stock_and_the_rest_put_each_outcome_anywhere(ships):
    payoffs = ships["objective"]
    assert 0.7 < np.mean([tuple(each) in stock_objectives().values() for each in payoffs.tolist()]) < 0.85
    assert (payoffs.min(axis=0).tolist(), payoffs.max(axis=0).tolist()) == ([-1000] * 12, [1000] * 12)


def test_few_fights_are_routs(batch):
    results = [duel("veteran", "veteran", batch.sheet(row), 40) for row in range(80)]
    assert np.mean([max(each.wins, each.losses) >= 38 for each in results]) < 0.25


def test_a_seed_gives_one_battle_in_a_batch_by_itself_and_as_a_sheet(batch):
    for row in range(60):
        seed = 100 + row
        assert Battle("generated", seed).state == batch.state(row) == Battle(random_sheet(seed), seed).state


def test_every_generated_scenario_is_a_valid_sheet(batch):
    for row in range(60, 360):
        state = load_scenario(batch.sheet(row)).state
        assert state.ships == batch.state(row).ships


def test_seeds_give_different_sheets():
    assert random_sheet(1) == random_sheet(1) != random_sheet(2)
    assert random_sheet() != random_sheet()
