"""The package gives what Python gives, on 1,000 vectors."""

import json
import random

import numpy as np
import pytest
from support.javascript import TOLERANCE, ask_node, assert_same_advice, cadet, needs_node, wreck
from support.stepping import view_of

from naval_env.battles.scenarios import load_scenario, stock_scenarios
from naval_env.cli import main
from naval_env.core.views import COMBAT, DECISIONS, FLAT
from naval_env.sheets.files import write_json

_OFFERED = {"effects": {"coordination": "offered"}, "plan": ["fire:0", "fire:0:second", "aim:0"]}
COORDINATING = {"phase": "resolution", "ships": [{"base": "caravel"} | _OFFERED, {"base": "brig"}, {"base": "brig"}]}


def write_vectors(folder, count, *options):
    file = folder.parent / "vectors.jsonl"
    with pytest.raises(SystemExit, match="0"):
        main(["vectors", *map(str, [folder, "--out", file, "--count", count, *options])])
    return [json.loads(line) for line in file.read_text().splitlines()]


@needs_node
@pytest.mark.parametrize(("env_id", "usual", "wrecked"), [(DECISIONS, 350, 250), (COMBAT, 290, 90), (FLAT, 10, 10)])
def test_it_matches_the_vectors(env_id, usual, wrecked, tmp_path):
    folder, luck, wrecks = cadet(env_id).save(tmp_path / "cadet"), random.Random(env_id), []
    for number, sheet in enumerate([COORDINATING, *(wreck(luck) for _ in range(wrecked // 10))]):
        write_json(tmp_path / f"wreck-{number}.json", sheet)
        wrecks += ["--scenario", tmp_path / f"wreck-{number}.json"]
    vectors = write_vectors(folder, usual, "--seed", usual) + write_vectors(folder, wrecked, *wrecks)
    assert len(vectors) == usual + wrecked

    options = {"likeliest": True, "worths": False}
    answers = ask_node((folder, vector["sheet"], options | {"ship": vector["ship"]}) for vector in vectors)
    view = view_of(env_id)
    for vector, answer in zip(vectors, answers, strict=True):
        assert "error" not in answer, answer["message"]
        ours, theirs = (dict(zip(view.fields, each["observation"], strict=True)) for each in (answer, vector))
        assert ours == theirs
        assert view.legal_names(answer["mask"]) == view.legal_names(vector["mask"])
        np.testing.assert_allclose(answer["probabilities"], vector["probabilities"], rtol=0, atol=TOLERANCE)
        assert_same_advice(answer["advice"], vector["advice"])
    if env_id != FLAT:
        assert_they_cover_the_game(vectors)
    if env_id == DECISIONS:
        kinds = {name.split(":")[0] for vector in vectors for name in view.legal_names(vector["mask"])["action"]}
        assert kinds >= {"ram", "cut-lines", "fire", "reload", "repair", "attack", "respond", "target", "withdraw"}


def assert_they_cover_the_game(vectors):
    hybrid = {name for name in stock_scenarios() if load_scenario(name).ruleset.name == "hybrid"}
    assert {vector["scenario"] for vector in vectors} >= hybrid | {"generated"}
    assert {vector["sheet"]["phase"] for vector in vectors} == {"helm", "orders", "resolution"}
    assert {vector["ship"] for vector in vectors} == {0, 1, 2}
    assert {bool(vector["advice"]["warnings"]) for vector in vectors} == {True, False}


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [(["veteran"], "veteran is not one"), (["cadet", "--scenario", "lite-duel"], "plays the hybrid rules, not lite")],
)
def test_vectors_that_cannot_be_made_leave_the_file_as_it_was(arguments, problem, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    cadet(COMBAT).save("cadet")
    (tmp_path / "kept.jsonl").write_text("{}")
    with pytest.raises(SystemExit, match="2"):
        main(["vectors", *arguments, "--out", "kept.jsonl"])
    assert problem in capsys.readouterr().err
    assert (tmp_path / "kept.jsonl").read_text() == "{}"
