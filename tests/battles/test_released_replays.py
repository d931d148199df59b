"""The first release's replays open whole, whatever rules have been mended since."""

import json
import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from PIL import Image
from support.sample_battles import play_randomly, sheet

from naval_env import Battle, load_replay
from naval_env.battles.replay_format import Replay
from naval_env.battles.replays import _first_change, open_replay
from naval_env.cli import main
from naval_env.rules.hybrid import helm
from naval_env.web import make_app

RELEASED = Path(__file__).parents[1] / "released"
HYBRID = RELEASED / "0.1" / "replays" / "hybrid.json"
each_replay = pytest.mark.parametrize(
    "path",
    [*sorted(RELEASED.glob("0.1/replays/*")), *sorted(RELEASED.glob("0.1-mended-rules/*"))],
    ids=lambda p: p.stem,
)
pytestmark = pytest.mark.filterwarnings("ignore:.*Today's rules part from this replay")


def shown(path):
    return open_replay(Replay.read(path), path.name, to_go_on=False)


def plays_as_recorded(recorded):
    dice = "auto" if recorded["dice"] == "auto" else [roll["faces"] for roll in recorded["rolls"]]
    try:
        battle = Battle(recorded["opening"], recorded["seed"], dice)
        battle.follow(recorded["actions"])
        battle.play(*filter(None, [recorded["pending_action"]]))
    except ValueError:
        return False
    same = (battle.actions, battle.rolls) == (recorded["actions"], recorded["rolls"])
    return same and not _first_change(recorded["closing"], battle.sheet(), "")


@each_replay
def test_it_opens_with_its_actions_rolls_last_position_and_result(path):
    battle, recorded = shown(path), json.loads(path.read_text())
    assert (battle.actions, battle.rolls) == (recorded["actions"], recorded["rolls"])
    assert _first_change(recorded["closing"], battle.sheet(), "closing") is None
    assert _first_change(recorded["opening"], battle.opening, "opening") is None
    assert (battle.result.ending if battle.result else "none") == (recorded["closing"].get("ending") or "none")
    assert sum(event["kind"] in ("roll", "recorded-roll") for event in battle.events) == len(recorded["rolls"])
    if plays_as_recorded(recorded):
        assert battle.parting is None
    else:
        assert battle.parting.startswith("Today's rules part from this replay ")


@each_replay
def test_it_is_played_to_the_end_and_saved_with_nothing_lost(path, tmp_path):
    battle, recorded = load_replay(path), json.loads(path.read_text())
    assert battle.sheet() == shown(path).sheet() or "go on from its last position at once" in battle.parting
    play_randomly(battle)
    battle.save(tmp_path / "again.json")
    again = load_replay(tmp_path / "again.json")
    assert (again.log, again.sheet(), again.result) == (battle.log, battle.sheet(), battle.result)
    for key in ("actions", "rolls"):
        assert getattr(again, key)[: len(recorded[key])] == recorded[key]


@each_replay
def test_the_command_and_the_route_show_the_same(path, client, capsys):
    battle = shown(path)
    with pytest.raises(SystemExit, match="0"):
        main(["replay", str(path), "--json"])
    printed, said = capsys.readouterr()
    printed, served = json.loads(printed), client.post("/v1/replay", json={"text": path.read_text()}).json()
    assert [line for frame in served["frames"] for line in frame["log"]] == printed["log"] == battle.log
    for key in ("actions", "rolls", "sheet", "result", "parting"):
        assert served[key] == printed[key]
    assert printed["parting"] == battle.parting
    assert (battle.parting or "") in said


@pytest.fixture(scope="module")
def client():
    return TestClient(make_app(), base_url="http://localhost")


def test_todays_rules_tell_only_the_rounds_before_they_part(tmp_path):
    battle = Battle(sheet(hazards=False), dice=[11] * 6 + [10, 2])
    battle.play(*["hold-steady", "hold-steady", "done", "done"] * 3, "close", "evade")
    old = battle.replay().model_dump(exclude={"result", "shown"}) | {"format_version": 1}
    old["rolls"][6]["dc"] = 13
    Replay(**old).write(tmp_path / "old.json")
    loaded = load_replay(tmp_path / "old.json")
    assert "in round 4, at action 14 ('evade'): roll 7 was" in loaded.parting
    *told, note, first, second = loaded.log
    assert told == battle.log[: battle.log.index("Round 4.") + 1]
    assert "the rest is its bare record" in note
    assert first == "Alpha's roll for helm check (10 on d20 + 5 against 13)."
    assert second == "Bravo's roll for helm check (2 on d20 + 5 against 12)."


def test_one_that_the_rules_part_from_is_animated_and_resumed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(helm, "ROUTINE_DC", 13)
    with pytest.raises(SystemExit, match="0"):
        main(["replay", str(HYBRID), "--gif", str(tmp_path / "a.gif")])
    assert load_replay(HYBRID).result.text in capsys.readouterr().out
    with Image.open(tmp_path / "a.gif") as animation:
        assert animation.n_frames >= 2

    unfinished = shutil.copy(HYBRID.with_name("real-dice.json"), tmp_path)
    before = load_replay(unfinished)
    monkeypatch.setattr("builtins.input", lambda prompt: "quit")
    with pytest.raises(SystemExit, match="0"):
        main(["play", "veteran", "--resume", unfinished])
    printed, said = capsys.readouterr()
    assert before.parting in said
    assert before.log[0] in printed
    assert load_replay(unfinished).rolls == before.rolls
