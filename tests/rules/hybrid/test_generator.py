import numpy as np
import pytest

from naval_env import Battle
from naval_env.battles.authoring import random_sheet
from naval_env.battles.scenarios import load_scenario
from naval_env.captains.batch import CaptainedBatch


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
        ("max_integrity", range(3, 10)),
        ("armor_class", range(13, 18)),
        ("damage_threshold", range(10, 26, 5)),
        ("constitution", range(1, 6)),
        ("speed", range(20, 51, 5)),
        ("orders", range(2, 5)),
        ("crew_quality", range(1, 6)),
        ("battery_count", range(1, 5)),
        ("officer_count", range(8)),
    ],
)
def test_ships_fill_the_usual_envelope_and_stay_inside_it(ships, key, values):
    assert np.unique(ships[key]).tolist() == list(values)


def test_every_feature_turns_up_and_none_is_the_rule(batch, ships):
    keys = ("max_armor_integrity", "automation", "oars", "naval_ram", "grappling_ram", "bilge_pumps", "deck_nets")
    keys += ("resistances", "marines", "breaches", "flooding", "rigging_damaged")
    shares = {key: np.mean(ships[key] > 0) for key in keys}
    shares["damaged"] = np.mean(ships["integrity"] < ships["max_integrity"])
    shares["three ships"] = np.mean(batch.ship_counts == 3)
    assert {key: share for key, share in shares.items() if not 0.02 < share < 0.5} == {}


def test_every_ship_can_hurt_its_enemy_and_few_can_be_disarmed_at_a_blow(ships):
    main = ships["batteries"][:, 0]
    assert (main["salvo"] * main["count"]).min() >= ships["damage_threshold"].max()
    assert (main["gunners"] >= main["count"] * main["crew"]).all()
    assert np.mean(ships["battery_count"] >= 2) > 0.9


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
