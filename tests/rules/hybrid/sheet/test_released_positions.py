"""Sheets that the first release wrote, of positions that today's rules never reach or would have played otherwise."""

import json
from pathlib import Path

import pytest
from support.hybrid_positions import THEM, US, choices, condition, fates, play_round, result
from support.sample_battles import play_randomly

from naval_env import Battle

FOLDER = Path(__file__).parents[3] / "released" / "0.1-positions"


def stored(name):
    return Battle(FOLDER / f"hybrid-{name}.json", dice="manual")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("hybrid-*.json")), ids=lambda path: path.stem)
def test_each_is_played_to_an_end_through_positions_that_load(path):
    def reloads(battle):
        assert Battle(battle.sheet()).sheet() == battle.sheet()

    assert play_randomly(Battle(path, seed=0), each=reloads).result


def test_a_crewless_ship_is_out_as_the_round_opens():
    assert result(stored("crewless")) == ("struck", 1, -1)


def test_in_mid_round_its_ram_lands_but_it_fires_no_more():
    battle = play_round(stored("crewless-with-a-ram-pending"), them="fire:0")
    assert (result(battle), condition(battle, US, "integrity")) == (("struck", 1, -1), 4)


def test_a_maneuver_that_was_meant_for_a_crewless_ship_is_declared_afresh():
    battle = stored("crewless-second-enemy-declared-at")
    assert (fates(battle), battle.to_move) == (["fighting", "fighting", "struck"], US)
    assert "ram" in battle.legal()


def test_the_shot_that_a_surrendering_ship_had_planned_is_not_fired():
    assert json.loads((FOLDER / "hybrid-pressed-with-a-shot-planned.json").read_text())["ships"][THEM]["plan"]
    assert result(play_round(stored("pressed-with-a-shot-planned"))) == ("surrendered", 1, -1)


def test_an_officer_has_stepped_in_for_a_fallen_captain():
    assert "coordinate" in choices(stored("fallen-captain"))


def test_a_finished_battle_keeps_its_fates():
    battle = stored("each-took-the-other")
    assert (fates(battle), result(battle)) == (["captured", "captured"], ("both-beaten", 0, 0))
