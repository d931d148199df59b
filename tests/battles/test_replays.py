import json

import pytest
from support.sample_battles import play_randomly, sheet

from naval_env import Battle, NavalError
from naval_env.battles.replays import Replay, load_replay
from naval_env.battles.scenarios import default_scenario
from naval_env.rules import ruleset_names
from naval_env.rules.hybrid import gunnery, helm


def everything(battle):
    return battle.log, battle.actions, battle.sheet(), battle.result, battle.request, battle.pending_action


@pytest.fixture
def path(tmp_path):
    return tmp_path / "battle.json"


@pytest.fixture
def saved(path):
    """Alpha closes and hits Bravo."""
    battle = Battle(sheet(), dice=[10, 2, 15])
    battle.play("close", "evade", "fire:0", "done", "done")
    battle.save(path)
    return path


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize("dice", ["auto", "manual"])
@pytest.mark.parametrize("scenario", [*map(default_scenario, ruleset_names()), "generated"])
def test_a_battle_comes_back_exactly(path, scenario, dice):
    for seed in range(3):
        battle = play_randomly(Battle(scenario, seed, dice), seed)
        battle.save(str(path))
        assert everything(load_replay(path)) == everything(battle)


@pytest.mark.parametrize("dice", ["auto", "manual"])
def test_a_battle_saved_at_any_moment_goes_on_alike(path, dice):
    for moves in range(0, 30, 2):
        battle = play_randomly(Battle(sheet(declares_first=None, round_limit=4), 5, dice), moves=moves)
        battle.save(path)
        loaded = load_replay(path)
        assert everything(loaded) == everything(battle)
        assert everything(play_randomly(loaded)) == everything(play_randomly(battle))


def test_it_is_strict_json_with_its_versions_whatever_is_in_meta(path):
    meta = {"at": (1, 2), 10: "海", 9: None}
    Battle(sheet({"name": "Ægir"}, meta=meta), 7).save(path)
    data = json.loads(path.read_text(), parse_constant=pytest.fail)
    assert {"format_version", "package_version", "layout_version"} < set(data)
    assert (data["ruleset"], data["seed"]) == ("hybrid", 7)
    loaded = load_replay(path)
    assert (loaded.names[0], loaded.sheet()["meta"]) == ("Ægir", {"at": [1, 2], "10": "海", "9": None})


def test_an_editors_spacing_line_ends_and_bom_change_nothing(saved):
    log = load_replay(saved).log
    text = json.dumps(json.loads(saved.read_text()), indent=4, sort_keys=True)
    saved.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_replay(saved).log == log


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seed": 1}, "changed since it was saved"),
        ({"actions": ["flee"]}, "changed since it was saved"),
        ({"checksum": ""}, "changed since it was saved"),
        ({"format": "other"}, "not a replay"),
        ({"format_version": 2, "novelty": 1}, "needs a newer naval-env"),
        ({"rolls": 5}, "rolls = 5"),
    ],
)
def test_a_tampered_foreign_or_newer_file_is_refused(saved, changes, message):
    edit(saved, **changes)
    with pytest.raises(NavalError, match=rf"battle\.json.*{message}"):
        load_replay(saved)


@pytest.mark.parametrize("content", ["", "[]", '{"format": "naval-env-replay"', json.dumps(sheet())])
def test_a_file_that_is_no_replay_is_named(path, content):
    path.write_text(content)
    with pytest.raises(NavalError, match=r"battle\.json"):
        load_replay(path)


def test_a_roll_that_the_rules_now_ask_differently_is_reported(saved, monkeypatch):
    monkeypatch.setattr(helm, "ROUTINE_DC", 13)
    with pytest.raises(NavalError, match=r"roll 1 was .* against 12, and is now .* against 13\. It was made by"):
        load_replay(saved)


def test_the_same_rolls_with_another_outcome_are_reported(saved, monkeypatch):
    monkeypatch.setattr(gunnery, "hit_damage", lambda volley, target: 1)
    with pytest.raises(NavalError, match=r"ships\[1\]\.condition\.integrity' was 4, and is now 5"):
        load_replay(saved)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"actions": ["ram"]}, "'ram' is not legal"),
        ({"opening": sheet({"base": "secret.toml"})}, "not a file"),
        ({"dice": "auto", "seed": 0}, "roll 1 was"),
        ({"rolls": []}, "a roll is pending"),
    ],
)
def test_a_right_checksum_does_not_make_a_wrong_record_play(saved, changes, message):
    Replay.read(saved).model_copy(update=changes).write(saved)
    with pytest.raises(NavalError, match=f"does not play back as it was recorded.*{message}"):
        load_replay(saved)


def test_saving_replaces_nothing_but_a_replay(path):
    path.write_text(json.dumps(sheet()))
    with pytest.raises(NavalError, match="not a replay, so it is left alone"):
        Battle(path).save(path)
    assert json.loads(path.read_text()) == sheet()
    with pytest.raises(NavalError, match=r"should end in \.json"):
        Battle(path).save(path.with_suffix(".txt"))


def test_a_save_that_fails_leaves_the_last_one_whole(saved, monkeypatch):
    def full_disk(descriptor):
        raise OSError("No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises((OSError, NavalError), match="No space"):
        Battle(sheet()).save(saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])
