"""The stock ships and the suite keep to the bounds that make the game a good one."""

from functools import cache

import pytest

from naval_env.arena import duel
from naval_env.battles.scenarios import load_scenario
from naval_env.battles.suites import load_suite
from naval_env.core.stock import stock, stock_names
from naval_env.rules.hybrid.sheet.models import TRAITS, UPGRADES, stock_weapons
from naval_env.rules.hybrid.terms import CRUSHING_SALVO, HEAVY_SALVO, MAX_HIT_DAMAGE

# The SRD's ships follow its table, and not our design.
SHIPS = [name for name in stock_names(stock() / "hybrid" / "ships") if not name.startswith("srd-")]
SUITE = {each.name: each for each in load_suite("standard-v1").scenarios}


@cache
def stat_block(name):
    return load_scenario({"ships": [{"base": name}, {"base": "brig"}]}).sheet.ships[0]


@cache
def veterans(name):
    return duel("veteran", "veteran", name, 4000)


def salvos(ship):
    return [battery.salvo * battery.count for battery in ship.batteries]


@pytest.mark.parametrize("name", SHIPS)
def test_a_stock_ship_keeps_the_design_bounds(name):
    ship = stat_block(name)
    assert ship.description
    assert ship.max_integrity > MAX_HIT_DAMAGE + 1, "one hit must not leave it Crippled"
    assert len(ship.batteries) >= 2, "two called shots must not disarm it"
    assert ship.ram_salvo < HEAVY_SALVO, "only a Naval Ram opens breaches"
    assert sum(salvo >= CRUSHING_SALVO for salvo in salvos(ship)) <= 1
    assert ship.sailors > ship.sailing_crew - ship.automation, "the first casualty must not cost an Order"
    assert all(battery.gunners > battery.count * battery.crew for battery in ship.batteries)


def test_the_stock_ships_use_all_of_the_armory():
    ships = [stat_block(name) for name in SHIPS]
    batteries = [battery for ship in ships for battery in ship.batteries]
    officers = [officer for ship in ships for officer in ship.officers]
    assert len(ships) >= 10
    assert {upgrade for ship in ships for upgrade in ship.upgrades} == set(UPGRADES)
    assert {trait for battery in batteries for trait in battery.traits} == set(TRAITS)
    assert {battery.weapon for battery in batteries} == set(stock_weapons())
    for key in ("oars", "automation", "max_armor_integrity", "resistances"):
        assert any(getattr(ship, key) for ship in ships), key
    for key in ("modifier", "attack", "mending"):
        assert any(getattr(officer, key) for officer in officers), key


@pytest.mark.parametrize("name", SUITE)
def test_a_scenario_is_rated_and_each_ship_can_hurt_its_enemy(name):
    lone, *others = SUITE[name].sheet.ships
    for other in others:
        objectives = {lone.objective, other.objective}
        assert objectives == {"plunder", "run"} if name == "piracy" else objectives in ({"fight"}, {"hunt", "run"})
        for ship, enemy in ((lone, other), (other, lone)):
            assert max(*salvos(ship), ship.ram_salvo) >= enemy.damage_threshold


@pytest.mark.parametrize("name", SUITE)
def test_between_veterans_a_scenario_is_short_decisive_and_open(name):
    result = veterans(name)
    assert 4 <= result.rounds["median"] <= 12
    assert result.endings.get("round-limit", 0) < 0.02 * result.battles
    assert -0.4 < result.payoff_ci[0] < result.payoff_ci[1] < 0.4


@pytest.mark.parametrize("ending", ["escaped", "struck", "foundered", "captured"])
def test_each_of_the_four_outcomes_is_common(ending):
    assert sum(veterans(name).endings.get(ending, 0) for name in SUITE) > 0.05 * 4000 * len(SUITE)
