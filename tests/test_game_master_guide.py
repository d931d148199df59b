"""The game master's guide runs as written, from Foundry's exports to the second battle."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest
from support.foundry_actors import mage, petrel, pilot

from naval_env import Battle, import_ship, load_replay
from naval_env.cli import main

DOCS = Path(__file__).parents[1] / "docs"
GUIDE = (DOCS / "game-master.md").read_text()


def blocks(page):
    return re.findall(r"^```(sh|toml)\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def test_the_guide_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for actor in (petrel(), pilot(), mage()):
        Path(f"fvtt-Actor-{actor['name'].lower()}.json").write_text(json.dumps(actor))
    for language, text in blocks(GUIDE):
        if language == "toml":
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text)
        for line in text.splitlines() if language == "sh" else ():
            with pytest.raises(SystemExit) as stop:
                main(shlex.split(line)[1:])
            assert stop.value.code == 0, line
    left, began = load_replay("ambush.json").sheet()["ships"][0], load_replay("blockade.json").opening["ships"][0]
    assert [each["name"] for each in began["officers"]] == ["Ilse", "Corvin"]
    assert began["condition"]["integrity"] == left["condition"]["integrity"] - left["condition"]["patched"] < 7


def test_the_guides_salvos_take_the_integrity_that_it_says():
    rows = re.findall(r"^\|[^|]+\| (\d)(, and a breach)? \|.*: (\d) × (\d+) = \d+ \|$", GUIDE, re.MULTILINE)
    assert len(rows) == 4
    for lost, breach, count, salvo in rows:
        ships = [{"batteries": [{"count": count, "salvo": salvo}]}, {"max_integrity": 7}]
        battle = Battle({"range": "short", "phase": "orders", "declares_first": 0, "ships": ships}, dice=[19, 19])
        battle.play("fire:0", "done", "done")
        condition = battle.sheet()["ships"][1]["condition"]
        assert (7 - condition["integrity"], condition["breaches"]) == (int(lost), int(bool(breach)))


def test_the_manuals_stat_block_is_imported():
    [(_, text)] = blocks((DOCS / "importing.md").read_text())
    ship = import_ship(tomllib.loads(text)).ship
    assert (ship["max_integrity"], ship["damage_threshold"], ship["marines"], len(ship["batteries"])) == (7, 15, 10, 2)
