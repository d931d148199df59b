"""A battle that was played a request at a time becomes a replay, and that is reviewed."""

import json

import pytest
from support.sample_battles import sheet
from support.serving import client_of, post

from naval_env import Battle, load_replay, review
from naval_env.web import make_app


@pytest.fixture(scope="module")
def client():
    with client_of(make_app()) as client:
        yield client


def record_of(first, positions):
    steps, rolls = ([each for at in positions for each in at["stretch"][key]] for key in ("steps", "rolls"))
    return {"sheet": first, "steps": steps, "rolls": rolls, "captains": [None, "veteran"]}


@pytest.mark.parametrize("scenario", ["heroes", "d20-duel"])
def test_the_stretches_of_a_battle_make_its_replay(client, scenario, tmp_path):
    first = Battle(scenario).opening | {"round_limit": 2}
    positions = [{"sheet": first, "seed": 1, "result": None}]
    while not (last := positions[-1])["result"]:
        positions.append(
            post(client, "play", sheet=last["sheet"], seed=last["seed"], captains=["veteran"] * 2, stop="round")
        )
    (file := tmp_path / "replay.json").write_text(post(client, "record", **record_of(first, positions[1:]))["text"])
    battle = load_replay(file)
    assert json.loads(json.dumps(battle.sheet())) == last["sheet"]
    assert battle.log[1:] == [line for each in positions[1:] for line in each["log"]]


def test_real_dice_and_marks_are_recorded_once_and_reviewed_as_in_python(client, tmp_path, monkeypatch):
    monkeypatch.setattr("naval_env.arena.reviews.DECISIONS", 100_000)
    first, move = sheet(), {"actions": ["close", "hold-range"], "rolls": []}
    positions = [waiting := post(client, "play", sheet=first, **move)]
    assert waiting["stretch"] == {"steps": ["close"], "rolls": []}
    while pending := positions[-1]["pending"]:
        again = {"actions": pending["actions"], "rolls": [*pending["rolls"], 15]}
        positions.append(post(client, "play", sheet=positions[-1]["sheet"], **again))
    sunk = [{"ship": 1, "values": {"integrity": 0}}]
    positions.append(post(client, "play", sheet=positions[-1]["sheet"], marks=sunk, rolls=[]))
    text = post(client, "record", **record_of(first, positions))["text"]
    (file := tmp_path / "replay.json").write_text(text)
    assert load_replay(file).steps[:3] == ["close", "hold-range", {"ship": 1, "mark": {"integrity": 0}}]
    assert post(client, "review", text=text) == json.loads(json.dumps(review(file).as_dict()))


@pytest.mark.parametrize(
    ("route", "body", "field", "message"),
    [
        ("record", {"steps": ["ram"], "rolls": []}, "steps", "'ram' is not legal"),
        ("record", {"steps": ["close", "close"], "rolls": []}, "steps", "not those of a battle from this sheet"),
        ("record", {"steps": ["close"], "rolls": [3]}, "rolls", "1 more are given"),
        ("review", {"text": "{}"}, "text", "this is not a replay"),
    ],
)
def test_what_is_no_battle_is_refused(client, route, body, field, message):
    refusal = post(client, route, 422, **body | ({"sheet": sheet()} if route == "record" else {}))
    assert (refusal["field"], message in refusal["error"]) == (field, True)
