import json
import threading

import httpx
import pytest
from support.linear_captains import linear_captain
from support.sample_battles import sheet
from support.serving import client_of, post

from naval_env import Battle, NavalError, load_captain
from naval_env.engine import threads
from naval_env.engine.stopping import Abandoned
from naval_env.web import make_app

FRIEND = "http://tabletop.test:30000"
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def client():
    with client_of(make_app(origins=["HTTP://Tabletop.test:30000/game"])) as client:
        yield client


def test_a_request_cannot_name_a_captains_folder_or_module(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    linear_captain().save("cadet")
    (tmp_path / "planted.py").write_text("open('imported', 'w').close()\npolicy = lambda seen, masks: masks.argmax(1)")
    names = ["cadet", str(tmp_path / "cadet"), "planted:policy", "planted.py:policy", "navigator@1000000"]
    for name in names:
        for route, body in {"advise": {"captain": name}, "play": {"captains": [name]}}.items():
            assert "unknown captain" in post(client, route, 422, sheet=sheet(), **body)["error"]
        assert post(client, "odds", 422, sheet="duel", captains=[name, name])["field"] == "captains[0]"
    assert not (tmp_path / "imported").exists()
    assert all(map(load_captain, names))  # so it was the service that refused them
    assert (tmp_path / "imported").exists()


@pytest.mark.parametrize("name", ["mine.toml", "{folder}/mine.toml", " MINE.TOML ", "{folder}/mine"])
def test_a_request_cannot_name_a_file(client, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    for file in ("mine.toml", "MINE.TOML", "mine"):
        (tmp_path / file).write_text('description = "Good as a ship and as a sheet."')
    name = name.format(folder=tmp_path)
    position = sheet({"base": name})
    record = Battle(sheet()).replay().model_copy(update={"opening": position})
    record.write(tmp_path / "replay.json")
    assert "unknown scenario" in post(client, "play", 422, sheet=name)["error"]
    for route, body in [
        ("play", {"sheet": position}),
        ("odds", {"sheet": position}),
        ("advise", {"sheet": position, "captain": "random"}),
        ("check", {"text": json.dumps(position)}),
        ("check", {"text": json.dumps({"base": name})}),
        ("replay", {"text": (tmp_path / "replay.json").read_text()}),
    ]:
        error = post(client, route, 422, **body)["error"]
        assert "not a file" in error or "unknown base" in error


def test_other_sites_are_allowed_only_by_name(client):
    def allowed(origin):
        asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
        before = client.options("/v1/play", headers={"Origin": origin} | asking)
        after = client.get("/v1/ships", headers={"Origin": origin})
        return before.is_success, after.headers.get("Access-Control-Allow-Origin")

    assert allowed(FRIEND) == (True, FRIEND)
    assert allowed("http://tabletop.test") == allowed("null") == (False, None)
    with pytest.raises(NavalError, match="not an origin"):
        make_app(origins=["localhost:30000"])


@pytest.mark.parametrize(("host", "status"), [("localhost:1", 200), ("[::1]:1", 200), ("rebound.test", 400)])
def test_it_answers_under_the_names_of_loopback_alone(client, host, status):
    assert client.get("/v1/rulesets", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("content", "headers", "status", "message"),
    [
        (b'{"sheet": "duel"}', {"Content-Type": "text/plain"}, 415, "application/json"),
        (b'{"sheet": "duel"}', {}, 415, "application/json"),
        (b"", JSON, 400, "empty"),
        (b'{"sheet": "duel",}', JSON, 400, "line 1 column"),
        (b'{"sheet": "duel", "sheet": "duel"}', JSON, 400, "given twice"),
        (b'{"sheet": "\xff"}', JSON, 400, "UTF-8"),
        (b"[]", JSON, 400, "expected a table"),
        pytest.param(b"[" * 100_000, JSON, 400, "nested too deeply", id="deep"),
        pytest.param(b'{"seed": ' + b"9" * 5000 + b"}", JSON, 400, "digits", id="long number"),
        pytest.param(b'{"sheet": "duel"}'.ljust(1_000_001), JSON, 413, "1,000,000 bytes", id="large"),
        pytest.param([b" " * 600_000] * 2, JSON, 413, "1,000,000 bytes", id="large, of no stated length"),
        (b'{"sheet": {"meta": NaN}}', JSON, 422, "not data that JSON can hold"),
        (b'{"sheet": "\\ud800", "\\ud800": 1}', JSON, 422, "unknown key"),
    ],
)
def test_a_body_that_cannot_be_used_is_refused_with_the_cause(client, content, headers, status, message):
    answer = client.post("/v1/play", content=content, headers=headers)
    assert answer.status_code == status
    assert message in answer.json()["error"]


def test_a_body_at_the_limit_is_read_as_windows_saves_it(client):
    content = '\ufeff{\r\n"sheet": "duel"}'.encode().ljust(1_000_000)
    headers = {"Content-Type": "application/json; charset=utf-8"}
    assert client.post("/v1/play", content=content, headers=headers).status_code == 200


def test_nothing_is_served_but_the_page_and_the_routes(client):
    assert [client.get(path).status_code for path in ("/app.py", "/%2e%2e/app.py", "/docs", "/v1/x")] == [404] * 4
    refused = client.get("/v1/play")
    assert (refused.status_code, refused.json()["error"]) == (405, "Method Not Allowed")
    assert "default-src 'self'" in refused.headers["Content-Security-Policy"]


def test_odds_that_nobody_waits_for_are_called_off(client, monkeypatch):
    called_off, glance = threading.Event(), threads.raise_if_abandoned

    def noted():
        try:
            glance()
        except Abandoned:
            called_off.set()
            raise

    post(client, "odds", sheet="duel", battles=2)
    monkeypatch.setattr(threads, "raise_if_abandoned", noted)
    stalemate = {"round_limit": 200, "ships": [{"base": "brig", "armor_class": 30, "batteries": []}] * 2}
    request = {"sheet": stalemate, "captains": ["navigator", "veteran"], "battles": 19}
    with pytest.raises(httpx.ReadTimeout):
        client.post("/v1/odds", json=request, timeout=1)
    assert called_off.wait(120)
    assert post(client, "odds", sheet="duel", battles=2)["battles"] == 2
