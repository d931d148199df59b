import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest
from support.linear_captains import linear_captain
from support.sample_battles import play_randomly, sheet
from support.serving import client_of, post

from naval_env import Battle, NavalError, load_captain, sheet_schema
from naval_env.arena import duel
from naval_env.battles.scenarios import default_scenario
from naval_env.core.views import COMBAT
from naval_env.core.wording import opens_round
from naval_env.rules import ruleset_names
from naval_env.web import make_app

DUELS = [default_scenario(name) for name in ruleset_names()]
CADET = linear_captain(COMBAT, known={"own.max_integrity": (1, 10)})


def broken(observations, masks):
    raise RuntimeError("no wind")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ships")
    (folder / "Sea Wolf.toml").write_text('\ufeffbase = "brig.json"\r\nname = "Sea Wolf"\r\n', encoding="utf-8")
    (folder / "brig.json").write_text('{"base": "brig", "speed": 55}')
    (folder / "ambush.toml").write_text('range = "short"\nships = [{base = "Sea Wolf.toml"}, {base = "sloop"}]')
    (folder / "notes.txt").write_text("Not a ship.")
    with client_of(make_app({"cadet": CADET, "broken": broken}, [folder])) as client:
        yield client


@pytest.mark.parametrize("scenario", DUELS)
def test_advice_is_what_python_gives(client, scenario):
    position = Battle(scenario, seed=1).sheet()
    expected = load_captain("random").advise(position, seed=5).as_dict()
    assert post(client, "advise", captain="Random", sheet=position, seed=5) == expected


def test_fifty_clients_at_once_each_get_their_own_advice(client):
    def asked(seed):
        return {"sheet": sheet({"name": f"Ship {seed}"}), "seed": seed, "worths": seed % 10 == 0}

    def ask(seed):
        return post(client, "advise", captain="cadet", **asked(seed))

    with ThreadPoolExecutor(50) as pool:
        answers = list(pool.map(ask, range(50)))
    assert answers == [CADET.advise(**asked(seed)).as_dict() for seed in range(50)]


@pytest.mark.parametrize("scenario", DUELS)
def test_with_no_actions_play_gives_the_position(client, scenario):
    answer, battle = post(client, "play", sheet=scenario, seed=1), Battle(scenario, seed=1)
    assert (answer["sheet"], answer["to_move"], answer["names"]) == (battle.sheet(), battle.to_move, battle.names)
    assert answer["legal"] == battle.choices()
    assert answer["scene"] == json.loads(json.dumps(asdict(battle.scene())))
    assert answer["log"] == [line for line in battle.log if not line.startswith("Round 1")]
    assert (answer["played"], answer["pending"], answer["result"]) == ([], None, None)


@pytest.mark.parametrize("scenario", [*DUELS, "heroes", "one-against-two"])
def test_a_battle_fought_a_request_at_a_time_with_real_dice_is_the_one_that_python_plays(client, scenario):
    opening = Battle(scenario).opening | {"round_limit": 2}
    luck, battle, log, events = random.Random(1), Battle(opening, dice="manual"), [], []
    answer = post(client, "play", sheet=opening, rolls=[])
    while True:
        log += answer["log"]
        told = log + (answer["pending"]["log"] if answer["pending"] else [])
        assert (told, answer["to_move"]) == (battle.log[opens_round(battle.log[0]) :], battle.to_move)
        events += answer["events"]
        so_far = events + (answer["pending"]["events"] if answer["pending"] else [])
        assert so_far == battle.events[opens_round(battle.log[0]) :]
        if answer["result"]:
            break
        if pending := answer["pending"]:
            assert (pending["text"], pending["roll"]) == (battle.request, battle.pending_event["roll"])
            roll = pending["roll"]
            faces = [luck.randint(1, roll["sides"]) for _ in range(roll["count"] + abs(roll["edge"]))]
            battle.roll(*faces)
            step = {"actions": pending["actions"], "rolls": [*pending["rolls"], faces]}
        else:
            action = luck.choice([each["action"] for each in answer["legal"] if each["action"] != "surrender"])
            battle.play(action)
            step = {"actions": [action], "rolls": []}
        answer = post(client, "play", sheet=answer["sheet"], **step)
    assert (answer["sheet"], answer["result"]["payoffs"]) == (battle.sheet(), list(battle.result.payoffs))


def test_a_pending_roll_says_whose_it_is_and_keeps_the_actions_that_wait(client):
    answer = post(client, "play", sheet=sheet(), actions=["Close", "flee", "fire:0"], rolls=[17])
    assert answer["played"] == [{"ship": 0, "action": "close"}]
    pending, roll = answer["pending"], answer["pending"]["roll"]
    assert (pending["actions"], pending["rolls"]) == (["flee", "fire:0"], [[17]])
    assert (roll["ship"], roll["dice"], roll["modifier"], roll["result"]) == (1, "d20", 5, None)
    answer = post(client, "play", sheet=answer["sheet"], actions=pending["actions"], rolls=[[17], 3])
    assert [event["roll"]["result"] for event in answer["events"] if event["kind"] == "roll"] == [17, 3]
    assert answer["sheet"]["ships"][0]["plan"] == ["fire:0"]


def test_a_seed_repeats_the_dice_and_gives_the_next(client):
    first, again, other = (post(client, "play", sheet="duel", captains=["random"] * 2, seed=s) for s in (1, 1, 2))
    assert first == again
    assert first["log"] != other["log"]
    assert len({1, 2, first["seed"], other["seed"]}) == 4
    assert max(first["seed"], other["seed"]) < 2**53


def test_captains_play_their_own_ships_and_stop_where_they_are_told(client):
    answer = post(client, "play", sheet=sheet(), actions=["hold-range"], captains=[None, "cadet"], seed=1)
    assert ([each["ship"] for each in answer["played"]], answer["to_move"]) == ([0, 1], 0)
    both = {"sheet": sheet(round_limit=3), "captains": ["gunner", "gunner"], "seed": 1}
    assert len(post(client, "play", **both, stop="move")["played"]) == 1
    assert post(client, "play", **both, stop="round")["round"] == 2
    assert post(client, "play", **both)["result"]["rounds"] == 3


def test_captains_make_a_limited_number_of_moves_a_request(client, monkeypatch):
    monkeypatch.setattr("naval_env.web.playing.MAX_MOVES", 2)
    answer = post(client, "play", sheet=sheet(), captains=["gunner", "gunner"])
    assert (len(answer["played"]), answer["to_move"]) == (2, 0)


def test_a_score_typed_for_a_modifier_is_warned_of_in_play(client):
    (warning,) = post(client, "play", sheet=sheet(second={"constitution": 18}))["warnings"]
    assert warning.startswith("ships[1].constitution = 18: this is the modifier, not the score")


def test_a_captains_warnings_come_with_its_play(client):
    (warning,) = post(client, "play", sheet=sheet(second={"max_integrity": 20}), captains=[None, "cadet"])["warnings"]
    assert "own.max_integrity is 20" in warning


@pytest.mark.parametrize("scenario", DUELS)
def test_odds_are_a_duel_from_the_position(client, scenario):
    position = play_randomly(Battle(scenario, seed=1), moves=1).sheet()
    expected = duel("veteran", "random", position, 50, seed=3).as_dict()
    assert post(client, "odds", sheet=position, captains=["veteran", "random"], battles=50, seed=3) == expected


def test_text_is_checked_as_toml_or_as_json(client):
    ship = post(client, "check", text='\ufeffbase = "sea wolf"\r\nArmor-Class = 18\r\n')
    assert (ship["kind"], ship["spelled_out"]["armor_class"], ship["spelled_out"]["speed"]) == ("ship", 18, 55)
    assert post(client, "check", text="\ufeff\n" + json.dumps(sheet()))["spelled_out"] == Battle(sheet()).opening
    assert post(client, "check", text="max_hit_points = 90", ruleset="lite")["ruleset"] == "lite"
    assert post(client, "check", 422, text="speed = -1", name="a.toml")["error"].startswith("a.toml: speed = -1")


@pytest.mark.parametrize("dice", ["auto", "manual"])
@pytest.mark.parametrize("scenario", DUELS)
def test_a_replay_comes_back_as_frames(client, tmp_path, scenario, dice):
    battle = play_randomly(Battle(scenario, 1, dice), moves=25)
    battle.save(tmp_path / "a.json")
    text = (tmp_path / "a.json").read_text()
    answer = post(client, "replay", text=text)
    assert [line for frame in answer["frames"] for line in frame["log"]] == battle.log
    assert (answer["sheet"], answer["frames"][0]["round"]) == (battle.sheet(), 1)
    assert "checksum" in post(client, "replay", 422, text=text.replace('"seed": 1', '"seed": 2'))["error"]


def test_the_users_own_come_first_and_hide_their_namesakes(client):
    def names(kind, own):
        return [each["name"] for each in client.get(f"/v1/{kind}?ruleset=hybrid").json() if each["own"] == own]

    assert (names("captains", True), names("scenarios", True)) == (["cadet", "broken"], ["ambush"])
    assert sorted(names("ships", True)) == ["Sea Wolf", "brig"]
    assert "brig" not in names("ships", False)
    assert client.get("/v1/ships").json()[0]["own"]
    assert "cadet" not in [each["name"] for each in client.get("/v1/captains?ruleset=lite").json()]
    for position in ("ambush", {"ships": [{"base": "sea-wolf"}, {"base": "brig"}]}):
        assert post(client, "play", sheet=position)["sheet"]["ships"][0]["speed"] == 55


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_all_that_is_listed_can_be_named(client, ruleset):
    def listed(kind):
        return client.get(f"/v1/{kind}", params={"ruleset": ruleset}).json()

    (rules,) = listed("rulesets")
    for each in listed("scenarios"):
        assert post(client, "play", sheet=each["name"], seed=1)["sheet"]["ruleset"] == ruleset
        assert "sheet" not in each or Battle(each["sheet"]).opening == Battle(each["name"]).opening
    for each in listed("ships"):
        assert post(client, "check", text=json.dumps({"base": each["name"]}), ruleset=ruleset)["kind"] == "ship"
    position = post(client, "play", sheet=rules["default_scenario"], seed=1)["sheet"]
    for name in {each["name"] for each in listed("captains")} - {"broken", "navigator"}:
        assert post(client, "advise", captain=name, sheet=position)["actions"]
    assert client.get(f"/v1/rulesets/{ruleset}/schema").json() == sheet_schema(ruleset)


@pytest.mark.parametrize(
    ("route", "body", "field", "message"),
    [
        ("advise", {"sheet": "duel"}, "captain", "captain is missing"),
        ("advise", {"captain": "veteren", "sheet": "duel"}, "captain", "Did you mean 'veteran'"),
        ("advise", {"captain": "cadet", "sheet": "lite-duel"}, "captain", "for the lite rules"),
        ("advise", {"captain": "random", "sheet": 3}, "sheet", "or a scenario's name"),
        ("advise", {"captain": "random", "sheet": "duel", "ship": 2}, "ship", "from 0 to 1"),
        ("advise", {"captain": "random", "sheet": "duel", "sead": 2}, "sead", "Did you mean 'seed'"),
        ("advise", {"captain": "random", "sheet": "duel", "seed": 2**53}, "seed", "whole number from 0"),
        ("play", {"sheet": sheet(second={"speed": -1})}, "sheet.ships[1].speed", "from 0 to 1,000"),
        ("play", {"sheet": sheet({"condition": {"integrity": 7}})}, "sheet.ships[0].condition.integrity", "at most 6"),
        ("play", {"sheet": {"weather": 1}}, "sheet", "unknown key 'weather'"),
        ("play", {"sheet": sheet(), "actions": ["close", "ram"]}, "actions[1]", "not legal for Bravo"),
        ("play", {"sheet": sheet(), "actions": [1]}, "actions[0]", "should be text"),
        ("play", {"sheet": sheet(), "actions": ["done"] * 1001}, "actions", "limit of 1,000"),
        ("play", {"sheet": "duel", "rolls": [3, 21]}, "rolls[1]", "from 1 to 20"),
        ("play", {"sheet": "duel", "rolls": [True]}, "rolls[0]", "from 1 to 20"),
        ("play", {"sheet": "duel", "rolls": [1, 20, 5]}, "rolls[2]", "only 2 are needed"),
        ("play", {"sheet": "duel", "captains": [None, "nobody"]}, "captains[1]", "unknown captain"),
        ("play", {"sheet": "duel", "captains": [None] * 3}, "captains", "for 2 ships"),
        ("encounter", {"party": {"base": "../brig.toml"}}, "party", "only a stock ship"),
        ("encounter", {"party": {"base": "brig"}, "ships": [{"base": "brig.toml"}]}, "ships", "only a stock ship"),
        ("encounter", {"party": {"base": "brig"}, "enemy_captain": "navigator"}, "enemy_captain", "too slow"),
        ("odds", {"sheet": "duel", "battles": 10_001}, "battles", "to 10,000"),
        ("odds", {"sheet": {"round_limit": 200}, "battles": 1501}, "battles", "limit is 1,500"),
        ("odds", {"sheet": "duel", "captains": ["navigator", "random"]}, "battles", "limit is 20"),
        ("odds", {"sheet": play_randomly(Battle(sheet(), 1)).sheet()}, "sheet", "is over"),
        ("check", {"text": "speed = "}, "text", "not valid TOML"),
        ("check", {"text": "a." * 400_000 + "a = 1"}, "text", "nested too deeply"),
        ("check", {"text": "x = {" + "'a' . \"b\"." * 50_000 + "a = 1}"}, "text", "nested too deeply"),
        ("replay", {"text": '{"opening": ' + "[" * 500 + "]" * 500 + "}"}, "text", "nested too deeply"),
        ("check", {"text": "speed = 1", "ruleset": "os"}, "ruleset", "unknown ruleset"),
        ("replay", {"text": "{}"}, "text", "not a replay"),
    ],
)
def test_a_mistake_is_refused_by_its_field(client, route, body, field, message):
    answer = post(client, route, 422, **body)
    assert answer["field"] == field
    assert message in answer["error"]


def test_asking_out_of_turn_is_a_conflict(client):
    assert "Alpha is to choose" in post(client, "advise", 409, captain="veteran", sheet=sheet(), ship=1)["error"]


def test_a_captain_that_raises_is_the_servers_fault(client):
    assert "no wind" in post(client, "advise", 500, captain="broken", sheet=sheet())["error"]
    assert "no wind" in post(client, "play", 500, captains=["broken"], sheet=sheet())["error"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": ""}, "has no ships"),
        ({"a.toml": "speed = -1"}, r"a\.toml: speed = -1"),
        ({"a-b.toml": "speed = 1", "A B.json": '{"speed": 1}'}, "two of your ships"),
    ],
)
def test_a_bad_folder_of_ships_is_refused_at_the_start(tmp_path, files, message):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(NavalError, match=message):
        make_app(ships=[tmp_path])


def test_marks_come_before_the_actions_as_in_python(client):
    battle = Battle(sheet(None, {"breaks": True}), seed=3)
    battle.mark(1, integrity=2, breaches=1)
    battle.play("evade")
    marks = [{"ship": 1, "values": {"Integrity": 2, "breaches": 1}}]
    position = post(client, "play", sheet=battle.opening, seed=3, marks=marks, actions=["evade"])
    assert (position["sheet"], position["events"]) == (battle.sheet(), battle.events[1:])
    assert position["markable"] == [battle.marks(0), battle.marks(1)]


def test_a_mark_that_needs_a_real_roll_waits_with_all_that_follows_it(client):
    marks = [{"ship": ship, "values": {"integrity": left}} for ship, left in ((0, 5), (1, 2), (0, 4))]
    first = post(client, "play", sheet=sheet(None, {"breaks": True}), rolls=[], marks=marks, actions=["evade"])
    pending = first["pending"]
    assert (pending["marks"], pending["actions"], pending["roll"]["purpose"]) == (marks[1:], ["evade"], "break-test")
    second = post(client, "play", sheet=first["sheet"], rolls=[20], marks=pending["marks"], actions=pending["actions"])
    assert ([ship["condition"]["integrity"] for ship in second["sheet"]["ships"]], second["to_move"]) == ([4, 2], 1)


@pytest.mark.parametrize("values", [{}, {"integrity": 7}, {"self": 1}, {"ship": 1}, {"range": {}}, {"broken": None}])
def test_a_bad_mark_is_refused_by_its_place(client, values):
    marks = [{"ship": 0, "values": {"integrity": 5}}, {"ship": 1, "values": values}]
    answer = client.post("/v1/play", json={"sheet": sheet(), "marks": marks})
    assert (answer.status_code, answer.json()["field"]) == (422, "marks[1]")
