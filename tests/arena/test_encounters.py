"""The enemy's captain is a script here, so that no test depends on a network's numbers."""

import json
import tomllib

import pytest

from naval_env import Battle, NavalError, encounter
from naval_env.arena import duel
from naval_env.arena.lineups import enemies_of, load_party, sheet_of
from naval_env.battles.scenarios import stock_scenarios
from naval_env.cli import main
from naval_env.rules import load_ruleset, ruleset_names
from naval_env.sheets.dials import TURNS, adjusted
from naval_env.sheets.objectives import TEMPERAMENTS

HERO = {"modifier": 11, "hit_points": 150, "attack": {"damage": "12d10", "to_hit": 13, "max_range": "long"}}
POSTS = ("captain", "helm", "gunnery", "bosun", "lookout")
HEROES = {"base": "frigate", "breaks": False, "officers": [HERO | {"stations": [post]} for post in POSTS]}
FEW = [{"base": name} for name in ("srd-keelboat", "cutter", "brig", "frigate", "srd-galley")]


@pytest.mark.parametrize(
    ("party", "win", "ships"),
    [("caravel", 70, None), ({"base": "srd-keelboat", "name": "Tub"}, 80, FEW), (HEROES | {"name": "Us"}, 20, FEW)],
)
def test_three_different_fights_are_won_as_often_as_asked_on_other_seeds(party, win, ships):
    made = encounter(party, win, ships=ships, enemy_captain="veteran")
    assert (len({fight.title for fight in made.fights}), made.shortfall) == (3, None)
    for fight in made.fights:
        again = duel("veteran", "veteran", fight.sheet, 4000, seed=987_654)
        assert again.wins / 40 == pytest.approx(win, abs=5)
        assert again.mean_rounds == pytest.approx(fight.rounds, rel=0.1)
        owed = again.ships[0]["repair_liability"]["mean"]
        assert fight.repairs["gold"] == pytest.approx(20 * owed, rel=0.15, abs=20)
        assert {ship["temperament"] for ship in fight.sheet["ships"][1:]} <= {*TEMPERAMENTS}
    assert bool(made.fights[0].adjustments) == (ships is not None)


def test_each_step_turns_the_next_dial_and_says_so():
    dials, brig = load_ruleset("hybrid").ship.dials, Battle().opening["ships"][0]
    keys, told = adjusted(brig, brig, dials, 3)
    assert told == ["Integrity 8 (was 7)", "Crew Quality +4 (was +3)", "Salvo 34/23 (was 30/20)"]  # by 15%
    assert (keys["max_integrity"], keys["crew_quality"], keys["batteries"][1]["salvo"]) == (8, 4, 23)
    assert adjusted(brig, brig, dials, -1) == ({"max_integrity": 6}, ["Integrity 6 (was 7)"])


@pytest.mark.parametrize("ruleset", ruleset_names())
@pytest.mark.parametrize("way", [-1, 1])
def test_a_ship_is_valid_at_either_end_of_its_dials(ruleset, way):
    dials, (first, second) = load_ruleset(ruleset).ship.dials, Battle({"ruleset": ruleset}).opening["ships"]
    del second["condition"]
    keys, _ = adjusted(second, second, dials, way * TURNS * len(dials))
    turned = Battle({"ruleset": ruleset, "ships": [first, second | keys]}).opening["ships"][1]
    assert way * (turned[dials[0].key] - second[dials[0].key]) > 0


def test_a_party_that_cannot_win_is_told_why(monkeypatch):
    monkeypatch.setattr("naval_env.arena.encounters.PATIENCE", 0)
    raft = {"name": "Raft", "speed": 0, "ram_salvo": 0}
    made = encounter({"boarding": "ends", "ships": [raft, {}]}, ships=[{"base": "cutter"}], enemy_captain="veteran")
    assert made.fights == []
    assert made.shortfall.startswith("No fight was found that Raft wins 70% of the time. The nearest was")
    assert any("no weapon" in warning for warning in made.warnings)


def test_the_command_takes_a_folder_and_writes_a_sheet_that_stands_alone(tmp_path, capsys):
    (folder := tmp_path / "ships").mkdir()
    (folder / "hull.toml").write_text('base = "brig"\nname = "Petrel"')
    (folder / "party.toml").write_text('base = "hull.toml"\ncrew_quality = 4')
    (folder / "shrike.json").write_text('{"base": "corsair", "name": "Shrike", "condition": {"integrity": 1}}')
    (folder / "lite.toml").write_text('ruleset = "lite"')
    command = ["encounter", str(folder / "party.toml"), "--win=60", f"--ships={folder}", "--enemy-captain=veteran"]
    with pytest.raises(SystemExit, match="0"):
        main([*command, f"--out={tmp_path / 'fight.toml'}", "--json"])
    fights = json.loads(capsys.readouterr().out)["fights"]
    assert all("Shrike" in fight["title"] for fight in fights)
    assert tomllib.loads((tmp_path / "fight.toml").read_text("utf-8")) == fights[0]["sheet"]
    party, enemy, *_ = Battle(tmp_path / "fight.toml").opening["ships"]
    assert (party["name"], party["crew_quality"]) == ("Petrel", 4)
    assert enemy["condition"]["integrity"] == enemy["max_integrity"]
    with pytest.raises(SystemExit, match="2"):
        main([*command, f"--out={tmp_path / 'fight.toml'}"])
    assert "already exists" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("party", "options", "message"),
    [
        ("brig", {"win": 0.7}, "percentage from 1 to 99"),
        ("brig", {"captain": "navigator"}, "too slow"),
        ("brig", {"ships": [{"base": "brig"}]}, "no ship of the hybrid rules but the party's"),
        ("brig", {"ships": [{"sped": 3}]}, r"ships\[0\].*sped"),
        ({"round": 3, "ships": [{}, {}]}, {}, "has begun"),
        ({"phase": "orders", "ships": [{"declared": "close"}] * 2}, {}, "has begun"),
        ({"declares_first": 0, "ships": [{"declared": "close"}, {}]}, {}, "has begun"),
        ({"ruleset": "chase", "turn": "surgeon", "to_move": 1}, {}, "has begun"),
        ("brig", {"ships": 5}, "should be a folder, or a list"),
        ("brig", {"ships": "no-such-folder"}, "is not a folder"),
    ],
)
def test_a_mistake_is_named(party, options, message):
    with pytest.raises(NavalError, match=message):
        encounter(party, **options)


@pytest.mark.parametrize("scenario", stock_scenarios())
def test_any_enemy_takes_the_place_that_a_scenario_gives_its_own(scenario):
    party, own = load_party(scenario, None), Battle(scenario, 0).opening
    assert any("distance" in each for each in party.warnings) == (scenario == "chase-deep")
    for enemy in enemies_of(party, None, None)[:3]:
        made = Battle(sheet_of(party, (enemy,), "cautious", 0)[0], 0).opening
        for key in ("range", "hex", "facing", "heading", "declares_first"):
            assert (made.get(key), made["ships"][1].get(key)) == (own.get(key), own["ships"][1].get(key))


def test_a_folders_replays_are_passed_over_and_its_ships_told_apart(tmp_path):
    Battle("duel", 0).save(tmp_path / "last-week.json")
    for name, text in {"plain": "", "stout": "max_integrity = 9", "named": 'name = "Gull"'}.items():
        (tmp_path / f"{name}.toml").write_text(f'base = "sloop"\n{text}')
    assert [each.name for each in enemies_of(load_party("brig", None), tmp_path, None)] == ["Gull", "plain", "stout"]
