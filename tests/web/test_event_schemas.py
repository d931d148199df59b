import random

import jsonschema
import pytest
from support.marking import random_mark
from support.sample_battles import play_randomly

from naval_env import Battle
from naval_env.battles.scenarios import generator_name
from naval_env.rules import ruleset_names
from naval_env.web import make_app


@pytest.fixture(scope="module")
def components():
    return make_app().openapi()["components"]


def validator(components, ref):
    return jsonschema.Draft202012Validator({"components": components, "$ref": ref})


@pytest.mark.parametrize("name", ruleset_names())
def test_each_event_has_the_fields_of_its_kinds_schema_and_no_others(components, name):
    refs = components["schemas"][f"{name}.Event"]["discriminator"]["mapping"]
    battles = [play_randomly(Battle(generator_name(name), seed), seed) for seed in range(5)]
    battles.append(Battle(generator_name(name), 0))
    random_mark(battles[-1], random.Random(0))
    events = {(e["kind"], e["roll"] and e["roll"]["purpose"]): e for battle in battles for e in battle.events}
    for event in events.values():
        validator(components, refs[event["kind"]]).validate(event)
        assert set(event) == set(components["schemas"][f"{name}.Event.{event['kind']}"]["properties"])
        assert not event["roll"] or set(event["roll"]) == set(components["schemas"]["Roll"]["properties"])


def test_an_event_with_a_wrong_field_fits_no_schema(components):
    any_event = validator(components, "#/components/schemas/Event")
    event = {"kind": "loses-integrity", "ship": 0, "text": "", "roll": None, "amount": 1, "left": 2, "cause": "ram"}
    assert any_event.is_valid(event)
    assert not any(any_event.is_valid(event | wrong) for wrong in ({"cause": "rum"}, {"left": None}, {"kind": "rams"}))
