import json
import re
import shlex
from pathlib import Path

import pytest

from naval_env.cli import main

PAGE = Path(__file__).parents[2] / "docs/arena.md"
QUICK = "--scenario duel --battles 20 --workers 1"


@pytest.fixture
def naval(capsys, tmp_path, monkeypatch):
    def run(line, status=0):
        with pytest.raises(SystemExit) as exit:
            main(shlex.split(line))
        printed = capsys.readouterr()
        assert exit.value.code == status, printed.err
        return printed

    monkeypatch.chdir(tmp_path)
    Path("noisy.py").write_text(
        "print('loaded')\n"
        "def contrary(observations, masks):\n    print('thinking')\n    return masks.argmin(axis=1)\n"
        "def brittle(observations, masks):\n    raise ValueError('\\x1b[2J')\n"
    )
    return run


def test_a_duel_prints_json_alone_whatever_the_policy_prints(naval):
    result = json.loads(naval("duel noisy.py:contrary veteran --battles 10 --swap --json").out)
    assert result["battles"] == result["wins"] + result["losses"] + result["draws"] == sum(result["endings"].values())
    assert result["payoff_ci"][0] <= result["payoff"] <= result["payoff_ci"][1]
    assert result["versions"]["format"] == 2


def test_a_duel_answers_the_game_master_with_names_as_typed(naval):
    Path("fight.toml").write_text('[[ships]]\nbase = "brig"\nname = "[/red]:ship:"\n[[ships]]\nbase = "sloop"')
    printed = naval("duel veteran veteran --scenario fight.toml").out
    for words in ("[/red]:ship:", "Chance", "Rounds", "Casualties", "Repair liability"):
        assert words in printed


def test_an_arena_shows_illegal_choices_and_names_a_failure(naval):
    printed = naval(f"arena noisy.py:contrary noisy.py:brittle {QUICK}", status=1)
    assert re.search(r"noisy.py:contrary made \d+ illegal choices", printed.out)
    assert "noisy.py:brittle failed" in printed.err
    assert "\x1b" not in printed.err
    assert json.loads(printed.err.partition("The position is ")[2])["ruleset"] == "hybrid"


def test_an_arena_prints_what_it_writes(naval):
    printed = naval(f"arena noisy.py:contrary {QUICK} --out here --json").out
    assert json.loads(printed) == json.loads(Path("here/results.json").read_text())
    assert "| veteran | 1000 |" in naval(f"arena noisy.py:contrary {QUICK} --out here --resume --markdown").out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("arena model.zip", "--trust-checkpoints"),
        ("duel model.zip veteran", "--trust-checkpoints"),
        ("arena gunner --resume", "--out"),
        ("arena gunner --out model.zip", "is a file"),
        ("arena gunner --suite lite-v1 --scenario duel", "not both"),
        ("duel noisy.py:brittle veteran", '"ships"'),
    ],
)
def test_mistakes_get_a_message(naval, line, message):
    Path("model.zip").touch()
    assert message in naval(line, status=2).err


def test_the_manuals_own_policy_runs_as_written(naval):
    section = PAGE.read_text().partition("## Bring your own policy")[2].partition("\n## ")[0]
    module, _ = re.findall(r"```python\n(.*?)```", section, re.DOTALL)
    Path("mine.py").write_text(module)
    (line,) = re.findall(r"^naval (arena .*)", section, re.MULTILINE)
    naval(f"{line} --workers 1")
    standings = json.loads(Path("mine-results/results.json").read_text())["standings"]
    assert {row["captain"] for row in standings} == {"mine.py:Broadside", "mine.py:coin", "gunner", "veteran"}
    assert not any(row["illegal_choices"] for row in standings)
