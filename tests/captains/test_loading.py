import copy
import pickle
import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import pytest
from support.stepping import play_on, untrained_captain

from naval_env import Battle, NavalError, captains, load_captain
from naval_env.captains.imported import split_reference
from naval_env.core.views import COMBAT
from naval_env.rules import load_ruleset, ruleset_names

SOURCE = """
import dataclasses

def first_legal(observations, masks):
    return masks.argmax(axis=1)

@dataclasses.dataclass
class Counter:
    turns: int = 0
    ballast = bytes(100_000)

    def choose(self, turn):
        self.turns += 1
        return turn.legal[0]

class Batched:
    def __call__(self, observations, masks):
        return masks.argmax(axis=1)

class Fussy:
    def __init__(self, needed): ...

counter = Counter()
counter.load = Counter.ballast
number = 3
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "my_bots.py").write_text(SOURCE, encoding="utf-8-sig", newline="\r\n")
    yield tmp_path
    sys.modules.pop("my_bots", None)


@pytest.mark.parametrize(
    ("given", "name"),
    [("Random", "random"), (" GUNNER ", "gunner"), ("Navigator", "navigator"), ("navigator@50", "navigator@50")],
)
def test_names_match_in_any_case(given, name):
    assert load_captain(given).name == name


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_rulesets_scripts_are_known(ruleset):
    rules = load_ruleset(ruleset)
    assert len({load_captain(name).kind(rules) for name in rules.captains}) == len(rules.captains)


def test_a_shipped_captain_is_found_by_its_name(tmp_path, monkeypatch):
    untrained_captain(COMBAT).save(tmp_path / "old-salt")
    monkeypatch.setattr(captains, "stock", lambda _: tmp_path)
    assert load_captain("Old Salt").network == untrained_captain(COMBAT).network
    with pytest.raises(NavalError, match="Did you mean 'old-salt'"):
        load_captain("old-slat")


def test_a_folder_is_found_however_it_is_given(bots, monkeypatch):
    folder = untrained_captain(COMBAT).save("run/captain")
    monkeypatch.setenv("HOME", str(bots))
    monkeypatch.setenv("USERPROFILE", str(bots))
    for given in (folder, "run/captain/", "run", "./run", "~/run", "run/captain/captain.onnx", str(bots / "run")):
        assert load_captain(given).name == "cadet"


def test_a_name_comes_before_a_folder_of_that_name(bots):
    untrained_captain(COMBAT).save("gunner")
    assert [load_captain(each).name for each in ("gunner", "./gunner", Path("gunner"))] == ["gunner", "cadet", "cadet"]


@pytest.mark.parametrize("source", ["my_bots", "my_bots.py", "{}/my_bots.py"])
@pytest.mark.parametrize("attribute", ["first_legal", "Counter", "counter", "Batched"])
def test_a_function_class_or_instance_is_imported(bots, source, attribute):
    battle = Battle(seed=0)
    assert load_captain(f"{source.format(bots)}:{attribute}").move(battle) == battle.legal()[:1]


def test_a_bot_can_import_its_neighbours_while_it_plays(bots):
    (bots / "mine").mkdir()
    (bots / "mine/late_neighbour.py").write_text("WISH = 'evade'")
    (bots / "mine/bot.py").write_text("class Bot:\n def choose(self, turn): return __import__('late_neighbour').WISH")
    assert load_captain("mine/bot.py:Bot").move(Battle(seed=0)) == ["evade"]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (r"C:\bots\mine.py:Bot", (r"C:\bots\mine.py", "Bot")),
        ("package.module:Outer.inner", ("package.module", "Outer.inner")),
        (r"C:\runs\captain", None),
        ("C:/runs/captain", None),
        ("runs/12:30", None),
        ("gunner", None),
    ],
)
def test_a_drives_colon_is_not_a_reference(text, parts):
    assert split_reference(text) == parts


def test_an_imported_captain_travels_to_a_worker_as_its_reference(bots, tmp_path_factory):
    sent = pickle.dumps([load_captain("my_bots:counter"), load_captain("my_bots.py:counter")])
    assert len(sent) < 1000
    code = (
        "import pickle, sys, naval_env\n"
        "print(*(each.move(naval_env.Battle(seed=0))[0] for each in pickle.load(sys.stdin.buffer)))"
    )
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    moves = subprocess.check_output([sys.executable, "-c", code], input=sent, cwd=elsewhere).decode().split()
    assert moves == Battle(seed=0).legal()[:1] * 2


def test_a_deep_copy_keeps_an_imported_bots_state_apart(bots):
    captain = load_captain("my_bots.py:Counter")
    captain.move(Battle(seed=0))
    twin = copy.deepcopy(captain)
    twin.move(Battle(seed=0))
    assert (captain.policy.turns, twin.policy.turns) == (1, 2)


def test_an_environment_with_an_imported_opponent_pickles(bots):
    env = gym.make("NavalDecisions-v0", opponent="my_bots.py:Counter")
    env.reset(seed=0)
    twin = pickle.loads(pickle.dumps(env))
    assert [step[1] for step in play_on(twin, 50)] == [step[1] for step in play_on(env, 50)]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("vetran", "Did you mean 'veteran'"),
        ("", "unknown captain"),
        ("x" * 5000, "unknown captain"),
        ("navigator@0", "from 1 to"),
        ("navigator@many", "whole number of rollouts"),
        ("gunner@greedy", "for trained captains"),
        ("runs/none", "no such file or folder"),
        (r"C:\runs\none", "no such file or folder"),
        (".", "has no captain.json"),
        ("my_bots.py", "my_bots.py:policy"),
        ("absent:policy", "No module named"),
        ("absent.py:policy", "FileNotFoundError"),
        ("broken.py:policy", "SyntaxError"),
        ("my_bots:Bached", "Did you mean 'Batched'"),
        ("my_bots:number", "3 is not a captain"),
        ("my_bots:Fussy", "my_bots:Fussy raised TypeError"),
        (None, "None is not a captain"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_captain_is_refused_with_the_reason(bots, given, message):
    (bots / "broken.py").write_text("def policy(:")
    with pytest.raises(NavalError, match=message):
        load_captain(given)
