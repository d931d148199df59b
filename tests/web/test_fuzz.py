"""Requests made from the OpenAPI document, valid and not. For a longer run: FUZZ_EXAMPLES=500 pytest THIS_FILE"""

import json
import os
import random
from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from support.linear_captains import linear_captain
from support.sample_battles import play_randomly
from support.serving import client_of

from naval_env import Battle
from naval_env.core.views import COMBAT
from naval_env.rules import ruleset_names
from naval_env.web import make_app
from naval_env.web.routes import router

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 10))
ODD_VALUES = [None, -1, 2**70, 0.5, "", "\0", "\ud800", "none", [], [[]], {}, {"\ud800": None}]
OPERATIONS = [(route.path, method) for route in router.routes for method in route.methods]


@pytest.fixture(scope="module")
def service():
    with client_of(make_app({"cadet": linear_captain(COMBAT)})) as client:
        yield client, schemathesis.openapi.from_dict(client.get("/v1/openapi.json").json())


def test_the_document_is_valid_and_has_every_route(service):
    _, document = service
    document.validate()
    assert [(path, method.upper()) for path in document for method in document[path]] == OPERATIONS


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_request_is_a_server_error_and_every_answer_is_as_documented(service, path, method, monkeypatch):
    for limit in ("MOST_ENEMIES", "LEAST_DUELS", "PATIENCE", "LAST_CHECKS"):  # so that an encounter is soon given up
        monkeypatch.setattr(f"naval_env.arena.encounters.{limit}", int(limit == "MOST_ENEMIES"))
    client, document = service
    cases = st.one_of(
        [document[path][method].as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]
    )
    checks = [not_a_server_error, status_code_conformance]
    if path not in ("/v1/odds", "/v1/encounter"):  # schemathesis misreads the `prefixItems` of their intervals
        checks.append(response_schema_conformance)
    examples = EXAMPLES if method == "POST" else 1 + EXAMPLES // 5

    @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(cases)
    def fuzz(case):
        case.call_and_validate(base_url=str(client.base_url), checks=checks, timeout=600)

    fuzz()


def places(data):
    """Each table or list within the data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_nor_is_a_real_position_with_some_values_changed(service, ruleset):
    """Few sheets made from the schema alone are positions that can be, so those seldom reach the rules."""
    client, luck, statuses = service[0], random.Random(0), Counter()
    scenarios = [each["name"] for each in client.get("/v1/scenarios", params={"ruleset": ruleset}).json()]
    for seed in range(EXAMPLES):
        battle = play_randomly(Battle(luck.choice(scenarios), seed), seed, moves=luck.randrange(12))
        sheet, later = battle.sheet(), play_randomly(battle, seed, moves=12).sheet()
        for table, key in luck.sample(list(places(sheet)), luck.randint(1, 3)):
            akin = [other[name] for other, name in places(later) if name == key]
            table[key] = luck.choice([*akin * 3, 0, 1, 2, 100, not table[key], luck.choice(ODD_VALUES)])
        bodies = {
            "advise": {"sheet": sheet, "captain": luck.choice(["veteran", "random", "cadet"]), "ship": seed % 2},
            "play": {"sheet": sheet, "captains": ["veteran", "random"], "stop": "round", "seed": seed},
            "odds": {"sheet": sheet, "battles": 5},
            "check": {"text": json.dumps(sheet)},
        }
        for route, body in bodies.items():
            answer = client.post(f"/v1/{route}", content=json.dumps(body), headers={"Content-Type": "application/json"})
            assert answer.status_code < 500, (route, body)
            statuses[answer.status_code] += 1
    assert statuses[200], statuses
