import csv
import json
import math
from contextlib import contextmanager
from html.parser import HTMLParser

import pytest
from filelock import FileLock

from naval_env import Battle, NavalError
from naval_env.arena import duel, matches, ratings, tournament
from naval_env.arena.matches import Match
from naval_env.battles.suites import load_suite, stock_suites
from naval_env.captains.policies import PythonCaptain

SUITE = ["duel", "piracy"]
BOTS = """
import numpy as np

class Dicer:
    def __init__(self):
        self.rng = np.random.default_rng(0)

    def __call__(self, observations, masks):
        return (masks * (self.rng.random(masks.shape) + np.random.random(masks.shape))).argmax(axis=1)

def brittle(observations, masks):
    raise KeyError("lost")
"""


def first(observations, masks):
    return masks.argmax(axis=1)


def by_name(results):
    return {row["captain"]: row for row in results["standings"]}


@pytest.fixture(autouse=True)
def _small_pieces(monkeypatch):
    monkeypatch.setattr(ratings, "RESAMPLES", 100)
    monkeypatch.setattr(matches, "PIECE_SEEDS", 50)


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


@pytest.fixture
def played(monkeypatch):
    """Every piece that is played from now on."""
    pieces, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda match, piece: pieces.append(piece) or play(match, piece))
    return pieces


def test_each_match_is_the_duel_of_the_same_seed_and_the_standings_add_them_up():
    results = tournament(["random", "gunner"], SUITE, 200, 3)
    assert len(results["matches"]) == 3 * 2
    for match in results["matches"]:
        assert match == duel(match["a"], match["b"], match["scenario"], 200, 3, swap=True).as_dict()
    own = [duel("random", other, each, 200, 3, True) for other in ("gunner", "veteran") for each in SUITE]
    last = results["standings"][-1]
    assert (last["captain"], last["battles"], last["level_with"]) == ("random", 800, [])
    assert last["payoff"] == pytest.approx(sum(each.payoff for each in own) / 4)
    assert (last["wins"], last["losses"]) == (sum(each.wins for each in own), sum(each.losses for each in own))
    verdicts = {(row["a"], row["b"]): row["verdict"] for row in results["head_to_head"]}
    assert (verdicts["random", "gunner"], verdicts["gunner", "random"]) == ("worse", "better")


def test_ratings_come_from_the_zero_sum_scenarios_alone():
    results = tournament(["random"], SUITE, 200)
    assert [each["rated"] for each in results["scenarios"]] == [True, False]
    score = (200 * (1 + duel("random", "veteran", "duel", 200, swap=True).payoff) / 2 + 0.5) / 201
    assert by_name(results)["veteran"]["rating"] == 1000
    assert by_name(results)["random"]["rating"] == pytest.approx(1000 + 400 * math.log10(score / (1 - score)))


def test_without_a_zero_sum_scenario_the_order_is_by_payoff(tmp_path):
    results = tournament(["random"], ["piracy"], 100, out=tmp_path)
    assert [(row["captain"], row["rating"]) for row in results["standings"]] == [("veteran", None), ("random", None)]
    assert "no ratings" in (tmp_path / "report.html").read_text()


def test_twins_cannot_be_told_apart():
    results = tournament([PythonCaptain(first, "castor"), PythonCaptain(first, "pollux")], SUITE, 100)
    assert by_name(results)["castor"]["level_with"] == ["pollux"]
    level = {(row["a"], row["b"]) for row in results["head_to_head"] if row["verdict"] == "cannot be told apart"}
    assert level == {("castor", "pollux"), ("pollux", "castor")}


def test_habits_belong_to_their_captain_from_either_seat():
    habits = {name: row["habits"] for name, row in by_name(tournament(["boarder", "gunner"], ["duel"], 100)).items()}
    grapples = {name: sum(uses for action, uses in own.items() if "grapple" in action) for name, own in habits.items()}
    assert grapples["gunner"] == 0 < grapples["boarder"]


def test_a_sample_battle_replays_from_its_seed_and_actions():
    samples = tournament(["random"], SUITE, 4)["samples"]
    assert [each["scenario"] for each in samples] == SUITE
    for sample in samples:
        battle = Battle(sample["scenario"], sample["seed"])
        battle.follow(sample["actions"])
        assert (battle.log, battle.result.ending) == (sample["log"], sample["ending"])


def test_neither_the_workers_nor_the_order_of_captains_change_a_number(bots):
    captains = ["bots.py:Dicer", "gunner", "bots.py:brittle"]
    assert tournament(captains, SUITE, 220, workers=2) == tournament(captains[::-1], SUITE, 220, workers=1)


def test_a_failing_captain_is_reported_and_the_others_results_survive(bots):
    results = tournament(["gunner", "bots.py:brittle"], SUITE, 120, out="out")
    (failure,) = results["failures"]
    assert (failure["captain"], failure["error"], failure["matches"]) == ("bots.py:brittle", "KeyError: 'lost'", 4)
    assert Battle(failure["sheet"]).to_move == failure["ship"]
    assert results["standings"] == tournament(["gunner"], SUITE, 120)["standings"]
    assert "bots.py:brittle</b>: KeyError" in (bots.parent / "out/report.html").read_text()
    assert tournament(["bots.py:brittle"], SUITE, 4, out="alone")["standings"] == []


def test_an_interrupted_run_resumes_without_replaying_what_it_kept(tmp_path, played):
    @contextmanager
    def impatient(battles):
        def advance(done):
            if len(played) == 5:
                raise KeyboardInterrupt

        yield advance

    with pytest.raises(KeyboardInterrupt):
        tournament(["gunner", "random"], SUITE, 200, out=tmp_path, progress=impatient)
    damaged = next(tmp_path.glob("progress/*.npz"))
    damaged.write_bytes(damaged.read_bytes()[:100])
    resumed = tournament(["random", "gunner"], SUITE, 200, out=tmp_path, resume=True)
    assert len(played) == 12 + 1
    assert resumed == tournament(["gunner", "random"], SUITE, 200)
    assert json.loads((tmp_path / "results.json").read_text()) == resumed


def test_a_captain_that_has_changed_is_played_afresh(bots, played):
    tournament(["bots.py:Dicer", "gunner"], ["duel"], 20, out="out")
    bots.write_text(BOTS + "# changed\n")
    tournament(["bots.py:Dicer", "gunner"], ["duel"], 20, out="out", resume=True)
    assert len(played) == 3 + 2


def test_results_under_other_rules_are_kept_apart_and_a_later_package_alone_changes_nothing(tmp_path, played, capsys):
    def resume(**versions):
        settings = json.loads((path := tmp_path / "progress/settings.json").read_text())
        path.write_text(json.dumps(settings | {"versions": settings["versions"] | versions}))
        return tournament(["gunner"], ["duel"], 20, out=tmp_path, resume=True)

    tournament(["gunner"], ["duel"], 20, out=tmp_path)
    written = {path.name for path in tmp_path.iterdir()}
    resume(**{"naval-env": "0.0.1"})
    assert (len(played), capsys.readouterr().err) == (1, "")
    for number in (1, 2):
        resume(rules={"hybrid": "other"})
        kept = tmp_path / f"earlier-{number}"
        assert (len(played), {path.name for path in kept.iterdir()}) == (1 + number, written)
        assert str(kept) in capsys.readouterr().err
    with pytest.raises(NavalError, match="needs a newer naval-env"):
        resume(format=3)


def test_a_second_run_never_overwrites_a_first(tmp_path):
    tournament(["gunner"], ["duel"], 20, out=tmp_path)
    before = (tmp_path / "results.json").read_bytes()
    with pytest.raises(NavalError, match=r"not empty.*--resume"):
        tournament(["gunner"], ["duel"], 20, out=tmp_path)
    with pytest.raises(NavalError, match="it has seed = 0, not 1"):
        tournament(["gunner"], ["duel"], 20, 1, out=tmp_path, resume=True)
    with pytest.raises(NavalError, match="it has captains"):
        tournament(["kiter"], ["duel"], 20, out=tmp_path, resume=True)
    with FileLock(tmp_path / "progress/lock"), pytest.raises(NavalError, match="another arena"):
        tournament(["gunner"], ["duel"], 20, out=tmp_path, resume=True)
    assert (tmp_path / "results.json").read_bytes() == before


def test_names_stay_text_in_the_page_and_the_spreadsheets(tmp_path):
    name, ship = '=1+1<img src="x">', "<script>alert(1)</script>"
    sheet = {"description": ship, "ships": [{"base": "brig", "name": ship}, {"base": "brig"}]}
    tournament([PythonCaptain(first, name)], [sheet], 20, out=tmp_path)
    tags, texts, page = [], [], HTMLParser()
    page.handle_starttag, page.handle_data = lambda tag, attributes: tags.append((tag, dict(attributes))), texts.append
    page.feed((tmp_path / "report.html").read_text())
    assert not {"script", "img", "link"} & {tag for tag, _ in tags}
    assert all(attributes.get("href", "#").startswith("#") for _, attributes in tags)
    assert name in texts
    assert any(ship in text for text in texts)
    with (tmp_path / "matches.csv").open(newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["a"] == f"'{name}"
    assert float(row["payoff_ci_low"]) <= float(row["payoff"]) <= float(row["payoff_ci_high"])


@pytest.mark.parametrize("suite", stock_suites())
def test_every_stock_suite_runs_with_all_of_its_scripted_captains(suite):
    rules = load_suite(suite).scenarios[0].ruleset
    assert set(by_name(tournament(suite=suite, battles=4))) == {"random", *rules.captains}


def test_a_suite_of_ones_own_finds_its_sheets_beside_it(tmp_path):
    (tmp_path / "ambush.toml").write_text('range = "short"')
    (tmp_path / "mine.toml").write_bytes(b'\xef\xbb\xbfScenarios = ["Galley Ram", "ambush.toml", "lite-duel"]\r\n')
    results = tournament(["random"], tmp_path / "mine.toml", 4)
    assert [each["name"] for each in results["scenarios"]] == ["galley-ram", "ambush", "lite-duel"]
    assert (results["suite"], set(results["versions"]["rulesets"])) == ("mine", {"hybrid", "lite"})


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"captains": ["gunner", "Gunner"]}, "two captains"),
        ({"captains": ["veteran"]}, "somebody to fight"),
        ({"captains": ["gunner"] * 33}, "limit is 32"),
        ({"captains": [lambda observations, masks: 0], "workers": 2}, "cannot be sent to a worker"),
        ({"captains": ["kiter"], "suite": "lite-v1"}, "lite rules"),
        ({"suite": "standard"}, "standard-v1"),
        ({"suite": []}, "from 1 to 64"),
        ({"suite": ["duel", "Duel"]}, "two scenarios"),
        ({"battles": 2}, "4 or more"),
        ({"battles": 11}, "even"),
        ({"workers": 0}, "workers"),
    ],
)
def test_mistakes_are_refused_before_anything_is_written(tmp_path, given, message):
    with pytest.raises(NavalError, match=message):
        tournament(**given, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_trained_captains_of_one_name_go_by_their_folders(tmp_path, monkeypatch):
    torch = pytest.importorskip("torch")
    from naval_env.learning.export import export_captain

    view = Battle().ruleset.view("NavalCombat-v0")
    for folder in ("veteran-too", "other"):
        export_captain(
            torch.nn.Linear(len(view.fields), sum(view.sizes)), tmp_path / folder, view.env_id, name="veteran"
        )
    monkeypatch.chdir(tmp_path)
    results = tournament(["veteran-too", "other"], ["duel"], 20)
    assert set(by_name(results)) == {"veteran-too", "other", "veteran"}
    assert len({each["sha256"] for each in results["captains"]}) == 3
