"""What a game master types from habit gets a message, and is never taken silently for something else."""

import json

import gymnasium
import pytest
from support.foundry_actors import petrel

from naval_env import Battle, SheetError
from naval_env.battles.authoring import check_table
from naval_env.battles.scenarios import generator_name, stock_scenarios
from naval_env.cli import main
from naval_env.rules import load_ruleset, ruleset_names
from naval_env.sheets.base import stock_ships


def checked(ruleset, ship):
    return check_table(ship, "ship.toml", load_ruleset(ruleset), None)


def mistakes(ruleset, ship):
    with pytest.raises(SheetError) as refusal:
        checked(ruleset, ship)
    return str(refusal.value).splitlines()


@pytest.mark.parametrize(
    ("ruleset", "ship", "key", "modifier"),
    [
        ("hybrid", {"constitution": 8}, "constitution = 8", "-1"),
        ("hybrid", {"officers": [{"modifier": 18}]}, "officers[0].modifier = 18", "+4"),
        ("lite", {"helm": 14}, "helm = 14", "+2"),
        ("lite", {"intelligence": 10}, "intelligence = 10", "+0"),
        ("chase", {"constitution": 8}, "constitution = 8", "-1"),
        ("chase", {"strength": 20}, "strength = 20", "+5"),
        ("chase", {"officers": {"bosun": {"modifier": 18}}}, "officers.bosun.modifier = 18", "+4"),
    ],
)
def test_a_score_in_place_of_a_modifier_is_warned_of(ruleset, ship, key, modifier):
    warning = checked(ruleset, ship).warnings[0]
    assert warning.startswith(f"{key}: this is the modifier, not the score.")
    assert warning.endswith(f"gives {modifier}.")


@pytest.mark.parametrize(
    ("ruleset", "key", "name", "advice"),
    [
        ("hybrid", "batteries", "Ballista", 'salvo = 25. Give weapon = "ballista", or'),
        ("hybrid", "batteries", "Heavy cannons", 'Give weapon = "heavy-cannon", or'),
        ("spelljammer", "weapons", "Ballista", 'Give weapon = "light-ballista" or weapon = "medium-ballista" or'),
    ],
)
def test_a_stock_weapons_name_alone_is_warned_of_even_once_spelled_out(ruleset, key, name, advice):
    typed = checked(ruleset, {key: [{"name": name}]})
    for warning in (typed.warnings[0], checked(ruleset, typed.spelled_out).warnings[0]):
        assert warning.startswith(f"{key}[0].name = {name!r}: a name sets no figures")
        assert advice in warning


def test_only_a_name_with_no_salvo_is_warned_of():
    guns = [{"name": "Ballista", "weapon": "ballista"}, {"name": "Long nines", "salvo": 25}, {}, {"name": "Nines"}]
    with pytest.warns(UserWarning, match="a name sets no figures"):
        [warning] = Battle({"ships": [{"batteries": guns}, {}]}).misreadings
    assert warning.startswith("ships[0].batteries[3].name = 'Nines'")


def test_a_command_that_fights_gives_the_warning(tmp_path, capsys):
    ships = [{"batteries": [{"name": "Ballista", "count": 4}]}, {}]
    (sheet := tmp_path / "fight.json").write_text(json.dumps({"round_limit": 1, "ships": ships}))
    with pytest.raises(SystemExit):
        main(["watch", "veteran", "veteran", "--scenario", str(sheet)])
    assert "Warning: ships[0].batteries[0].name = 'Ballista'" in capsys.readouterr().err


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_no_stock_or_generated_ship_is_warned_of(ruleset):
    sheets = [{"ruleset": ruleset, "ships": [{"base": name}] * 2} for name in stock_ships(ruleset)]
    sheets += [generator_name(ruleset)] * 10 + stock_scenarios() * (ruleset == "hybrid")
    assert [each for seed, sheet in enumerate(sheets) for each in Battle(sheet, seed).misreadings] == []


def test_every_mistake_is_told_at_once_with_the_right_key():
    ship = {"hull": 500, "hit_points": 500, "speed": "35 ft.", "batteries": [{"damage": "3d10", "count": 0}]}
    speed, count, damage, hull, hit_points = mistakes("hybrid", ship)
    assert "speed = '35 ft.': should be a whole number" in speed
    assert "batteries[0].count = 0" in count
    assert "batteries[0]: unknown key 'damage' = '3d10'. Give its average as `salvo`" in damage
    assert "unknown key 'hull' = 500. A ship has `max_integrity`" in hull
    assert "unknown key 'hit_points' = 500. A ship has `max_integrity`" in hit_points
    assert all("`naval import`" in each for each in (damage, hull, hit_points))
    assert ("Allowed:" in hull, "Allowed:" in hit_points) == (False, True)


@pytest.mark.parametrize(
    ("ruleset", "whole", "damage"),
    [
        ("lite", "max_hit_points", "guns_per_side"),
        ("chase", "max_hit_points", "damage_dice"),
        ("d20", "max_hit_points", "artillery"),
        ("spelljammer", "max_hull", "weapons[]"),
    ],
)
def test_the_other_rulesets_point_to_their_own_keys(ruleset, whole, damage):
    found = mistakes(ruleset, {"name": "Gull", "hull": 500, "Hit Points": 500, "damage": "3d10"})
    assert all(f"`{key}`" in line for key, line in zip((whole, whole, damage), found, strict=True))


def test_a_foundry_export_is_refused_in_one_line_as_a_ship_or_a_sheet():
    [message] = mistakes("hybrid", petrel())
    assert "`naval import`" in message
    with pytest.raises(SheetError, match=r"^sheet: this is an export from Foundry VTT\. `naval import` [^\n]*$"):
        Battle(petrel())


def test_an_environment_warns_of_them_too():
    with pytest.warns(UserWarning, match=r"ships\[0\].constitution = 8: this is the modifier"):
        gymnasium.make("NavalCombat-v0", scenario={"ships": [{"constitution": 8}, {}]})
