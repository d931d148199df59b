"""Importing a ship over HTTP and through the page."""

import json
import tomllib

import pytest
from support.browsing import DESKTOP, HOSTILE, Visitor
from support.foundry_actors import mage, petrel, pilot
from support.serving import client_of, post

from naval_env import import_ship
from naval_env.web import make_app


@pytest.fixture(scope="module")
def client():
    with client_of(make_app()) as client:
        yield client


def files(*actors):
    return [{"name": f"{at}.json", "text": json.dumps(actor)} for at, actor in enumerate(actors)]


def test_the_route_gives_what_python_does(client):
    answer = post(client, "import", files=files(mage() | {"padding": "x" * 2_000_000}, petrel()), ship={"base": "brig"})
    assert answer == vars(import_ship(petrel(), mage()))
    assert post(client, "import", files=files(mage()), ship={"base": "brig"})["ship"]["name"] == "Brig"
    assert post(client, "import", files=[{"text": "HP = 500"}])["ship"]["max_integrity"] == 9


def test_the_routes_refusals(client):
    assert post(client, "import", 409, files=[{"text": "max_integrity = 4"}])["field"] == "files"
    assert post(client, "import", 409, files=[{"text": "max_hit_points = 90"}], ruleset="lite")["field"] == "ruleset"
    assert (
        "a.toml: speed = 4"
        in post(client, "import", 422, files=[{"name": "a.toml", "text": "HP = 9\nspeed = 4"}])["error"]
    )
    assert "not a file" in post(client, "import", 422, files=files(mage()), ship={"base": "ship.toml"})["error"]
    assert "10,000,000" in post(client, "import", 413, files=[{"text": " " * 10_000_000}])["error"]


def test_the_page_loads_a_vehicle_and_its_heroes_and_keeps_the_objectives(client, browser):
    with browser.new_context(**DESKTOP, reduced_motion="reduce") as context:
        user = Visitor(context.new_page(), f"{client.base_url}/")
        user.visit("table")
        user.choose("Scenario", "pursuit")
        picked = [
            {"name": each["name"], "mimeType": "text/plain", "buffer": each["text"].encode()}
            for each in files(pilot(), petrel())
        ]
        user.card(0).get_by_label("Load a ship").set_input_files(picked)
        user.wait()
        assert "ram_salvo = 35" in user.text(".imported")
        with user.page.expect_download() as download:
            user.click("Download it as a file")
        assert tomllib.loads(download.value.path().read_text()) == import_ship(petrel(), pilot()).ship
        user.load("Load a ship", "mage.json", mage() | {"name": HOSTILE}, user.card(0))
        assert HOSTILE in user.text(".imported")
        user.load("Load a ship", "tub.toml", b"max_integrity = 11", user.card(1))
        user.begin()
        ships = [(each["max_integrity"], each["objective"], len(each["officers"])) for each in user.sheet()["ships"]]
        assert (ships, user.problems) == ([(7, "hunt", 2), (11, "run", 0)], [])
