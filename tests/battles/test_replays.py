import base64
import json
import re
import zlib

import pytest
from support.sample_battles import play_randomly, sheet

from naval_env import Battle, NavalError
from naval_env.battles.replay_format import MAX_FRAMES_BYTES, Replay, packed
from naval_env.battles.replays import load_replay, open_replay
from naval_env.battles.scenarios import default_scenario
from naval_env.core.wording import opens_round
from naval_env.rules import ruleset_names
from naval_env.rules.hybrid import gunnery, helm, scoring

pytestmark = pytest.mark.filterwarnings("error:.*part from this replay")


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


@pytest.mark.parametrize("changed", [False, True], ids=["same rules", "changed rules"])
def test_marks_keep_their_places_among_the_actions_even_one_that_waits_for_its_dice(path, changed, monkeypatch):
    battle = Battle(sheet(second={"breaks": True}), dice=[10, 2])
    battle.mark(0, integrity=5)
    battle.play("close", "evade")
    battle.mark(0, breaches=1)
    battle.mark(1, integrity=2)
    battle.save(path)
    data, before = json.loads(path.read_text()), as_shown(battle)
    first, second = ({"ship": 0, "mark": mark} for mark in ({"integrity": 5}, {"breaches": 1}))
    assert data["actions"] == [first, "close", "evade", second]
    assert data["pending_action"] == {"ship": 1, "mark": {"integrity": 2}}
    if changed:
        monkeypatch.setattr(helm, "ROUTINE_DC", 13)
    loaded = reopened(path) if changed else load_replay(path)
    assert as_shown(loaded) == before
    loaded.roll(20)
    loaded.mark(0, integrity=4)
    loaded.save(path)
    assert loaded.steps == [*data["actions"], data["pending_action"], {"ship": 0, "mark": {"integrity": 4}}]
    assert as_shown(reopened(path) if changed else load_replay(path)) == as_shown(loaded)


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
        ({"shown": ""}, "changed since it was saved"),
        ({"checksum": ""}, "changed since it was saved"),
        ({"format": "other"}, "not a replay"),
        ({"format_version": 3, "novelty": 1}, "needs a newer naval-env"),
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


def reopened(path):
    with pytest.warns(UserWarning, match=r"battle\.json: Today's rules part from this replay"):
        return load_replay(path)


def as_shown(battle):
    frames = [frame.model_dump(mode="json") for frame in battle.frames()]
    return *everything(battle), battle.events, battle.rolls, battle.opening, frames, battle.scene()


def test_a_roll_that_the_rules_now_ask_differently_is_reported(saved, monkeypatch):
    before = as_shown(load_replay(saved))
    monkeypatch.setattr(helm, "ROUTINE_DC", 13)
    battle = reopened(saved)
    assert re.search(
        r"in round 1, at action 2 \('evade'\): roll 1 was Alpha's roll for helm check \(10 on d20 \+ 5 against 12\),"
        r" and now it is .* against 13\)\. It was recorded by another build of naval-env [\w.+]+\.$",
        battle.parting,
    )
    assert as_shown(battle) == before


def test_a_replay_that_parts_names_both_versions_when_they_differ(saved, monkeypatch):
    Replay.read(saved).model_copy(update={"package_version": "0.0.1"}).write(saved)
    monkeypatch.setattr(helm, "ROUTINE_DC", 13)
    assert "It was recorded by naval-env 0.0.1, and this is " in reopened(saved).parting


def test_the_same_rolls_with_another_outcome_are_reported(saved, monkeypatch):
    monkeypatch.setattr(gunnery, "hit_damage", lambda volley, target: 1)
    battle = reopened(saved)
    assert "ships[1].condition.integrity' was 4, and is now 5" in battle.parting
    assert battle.sheet()["ships"][1]["condition"]["integrity"] == 4


@pytest.mark.parametrize("dice", ["auto", "manual"])
@pytest.mark.parametrize("scenario", [*map(default_scenario, ruleset_names()), "one-against-two"])
def test_a_finished_battle_is_shown_as_it_was_though_no_action_can_be_played(path, scenario, dice, monkeypatch):
    def abolished(battle, step, run_on=False):
        raise NavalError("there is no such action any more.")

    battle = play_randomly(Battle(scenario, 1, dice), 1)
    battle.save(path)
    before, file = as_shown(battle), path.read_bytes()
    monkeypatch.setattr(Battle, "take", abolished)
    loaded = reopened(path)
    assert as_shown(loaded) == before
    loaded.save(path)
    assert path.read_bytes() == file


def test_a_log_stands_if_its_facts_differ_and_takes_new_wording_if_not(saved):
    record, log = Replay.read(saved), load_replay(saved).log
    frames = record.frames("")
    frames[0].events[0].text = "The first round."
    record.model_copy(update={"shown": packed(frames)}).write(saved)
    assert (load_replay(saved).parting, load_replay(saved).log) == (None, log)
    frames[0].events[0].boarding = True
    record.model_copy(update={"shown": packed(frames)}).write(saved)
    assert "in its log, by round 1: it has 'The first round.', and they have 'Round 1.'" in reopened(saved).parting
    assert reopened(saved).log == ["The first round.", *log[1:]]


def test_a_result_stands_though_the_rules_now_count_it_otherwise(path, monkeypatch):
    battle = play_randomly(Battle(sheet(), 1))
    battle.save(path)
    result = battle.result
    monkeypatch.setattr(scoring, "casualties", lambda ship: 999)
    assert reopened(path).result == result


@pytest.mark.parametrize("dice", ["auto", "manual"])
@pytest.mark.parametrize("moves", range(6, 30, 5))
def test_a_battle_goes_on_under_changed_rules_and_keeps_its_past(path, dice, moves, monkeypatch):
    battle = Battle(sheet(round_limit=5), 5, dice)
    battle.play("close", "evade")
    play_randomly(battle, moves=moves).save(path)
    monkeypatch.setattr(helm, "ROUTINE_DC", 13)
    loaded = reopened(path)
    assert (loaded.actions, loaded.rolls, loaded.sheet()) == (battle.actions, battle.rolls, battle.sheet())
    play_randomly(loaded).save(path)
    settled = battle.narrate(battle.history[: len(battle.history) - len(battle.pending_history)])
    assert loaded.log[: len(settled)] == settled
    assert [line for line in loaded.log if opens_round(line)] == [f"Round {n + 1}." for n in range(loaded.round)]
    assert as_shown(reopened(path)) == as_shown(loaded)


def test_dice_that_were_thrown_for_a_waiting_action_stand_under_changed_rules(saved, monkeypatch):
    battle = load_replay(saved)
    battle.play("evade", "evade")
    battle.roll(17)
    assert battle.pending_roll
    battle.save(saved)
    before = as_shown(battle)
    monkeypatch.setattr(gunnery, "hit_damage", lambda volley, target: 1)
    assert as_shown(reopened(saved)) == before


def test_a_last_position_that_the_rules_now_end_is_shown_as_it_was_and_ends_when_it_is_taken_up(saved):
    record = Replay.read(saved)
    record.closing["ships"][1]["condition"]["integrity"] = 0
    record.write(saved)
    shown, taken_up = open_replay(Replay.read(saved), "", to_go_on=False), reopened(saved)
    assert (shown.sheet(), shown.result) == (record.closing, None)
    assert (taken_up.result.winner, taken_up.log[: len(shown.log)]) == (0, shown.log)
    assert "go on from its last position at once" in taken_up.parting


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"actions": ["ram"]}, "'ram' is not legal"),
        ({"actions": [{"parley": 1}]}, "{'parley': 1} is not legal"),
        ({"actions": [{"ship": 9, "mark": {"integrity": 1}}]}, "ship = 9"),
        ({"dice": "auto", "seed": 0}, "roll 1 was"),
        ({"rolls": []}, "roll 1 was never made, and now Alpha must roll"),
    ],
)
def test_a_right_checksum_does_not_pass_a_wrong_record_as_played(saved, changes, message):
    Replay.read(saved).model_copy(update=changes).write(saved)
    assert message in reopened(saved).parting


def shown(text):
    return base64.b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"opening": sheet({"base": "secret.toml"})}, "not a file"),
        ({"closing": sheet({"base": "secret.toml"})}, "not a file"),
        ({"shown": "?é"}, "damaged"),
        ({"shown": shown("{}")[:8]}, "cut short"),
        ({"shown": shown(" " * (MAX_FRAMES_BYTES + 1))}, "unpacks to over"),
        ({"shown": shown('{"frames": []}')}, "at least 1"),
        ({"shown": shown('{"frames": [{"round": 1}]}')}, "steps"),
        ({"result": {"ending": 5}}, "result"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_record_that_cannot_be_shown_is_refused(saved, changes, message):
    Replay.read(saved).model_copy(update={"actions": ["ram"], **changes}).write(saved)
    with pytest.raises(NavalError, match=rf"battle\.json.*{message}"):
        load_replay(saved)


def test_a_recorded_log_cannot_command_a_terminal(saved):
    record = Replay.read(saved)
    frames = record.frames("")
    frames[0].events[0].text = "\x1b[2J"
    record.model_copy(update={"actions": ["ram"], "shown": packed(frames)}).write(saved)
    assert reopened(saved).log[0] == r"\x1b[2J"


def test_what_is_shown_takes_less_room_than_its_log_and_scenes_would(path):
    battle = play_randomly(Battle("duel", 1), 1)
    assert len(battle.replay().shown) < sum(len(frame.model_dump_json()) for frame in battle.frames()) / 8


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
