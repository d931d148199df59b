"""The way between a table and a record, on a small ship that has a key of each form."""

from typing import Annotated

import pytest
from pydantic import Field

from naval_env.core.errors import NavalError
from naval_env.core.records import Code, Record
from naval_env.sheets.base import Meta
from naval_env.sheets.copying import copy_in, copy_out, take_ending
from naval_env.sheets.links import READ_BY_HAND, SAME_RECORD, Form, Kept, left_of, links_of
from naval_env.sheets.models import Dice, Model, Name, one_of, some_of


class Rig(Code):
    SQUARE = 2
    FORE_AND_AFT = 5


class Ending(Code):
    NONE = 0
    SUNK = 1
    ROUND_LIMIT = 2


class Gun(Record):
    dice: int
    sides: int
    bonus: int
    crew: int


class Boat(Record):
    max_hull: int
    hull: int
    sunk: bool
    oars: bool
    rig: int
    flags: int
    fires: Annotated[list[int], 2]
    q: int
    r: int
    ports: Annotated[list[int], ("port", "starboard")]
    target: int
    pilot: int
    has_pilot: bool
    rations: int
    orders: int
    gun_count: int
    guns: Annotated[list[Gun], 3]


def sink_if_holed(boat):
    boat.sunk = boat.hull == 0


class GunSheet(Model):
    name: Name | None = None
    damage: Annotated[Dice, Kept(("dice", "sides", "bonus"))] = "2d6"
    crew: Annotated[int, Kept(most="dice", why="one for each die")] = 1


class Condition(Model):
    hull: Annotated[int, left_of("max_hull", "its max_hull", why_none="as it has none", then=sink_if_holed)] | None = (
        None
    )
    fires: Annotated[list[str], some_of("fire", ("small", "large"), 5)] = Field(default=[])


class BoatSheet(Model):
    key_order = "rig ... guns condition"
    condition: Annotated[Condition, SAME_RECORD] = Field(default_factory=Condition)
    guns: Annotated[list[GunSheet], Kept(count="gun_count")] = Field(default=[])
    max_hull: int = 10
    oars: bool = False
    rig: Annotated[str, one_of("rig", Rig)] = "square"
    flags: Annotated[list[str], some_of("flag", ("red", "white", "black"))] = Field(default=[])
    hex: Annotated[list[int], Kept(("q", "r"))] = Field(default=[0, 0])
    starboard: Annotated[int, Kept("ports.{}", when="gun_count")] = 0
    target: Annotated[int, Kept(absent=-1)] | None = None
    pilot: Annotated[int, Kept(flag="has_pilot")] | None = None
    rations: Annotated[int, Kept(usual=lambda boat: 2 * boat.max_hull)] | None = None
    orders: Annotated[int, READ_BY_HAND] = 0
    motto: str = ""
    name: Name | None = None
    meta: Meta = None


def built(**keys):
    boat = Boat()
    copy_in(boat, BoatSheet(**keys), "boat")
    return boat


@pytest.mark.parametrize(
    ("key", "value", "held"),
    [
        ("max_hull", 7, {"max_hull": 7}),
        ("oars", True, {"oars": True}),
        ("rig", "fore-and-aft", {"rig": 5}),
        ("flags", ["red", "black"], {"flags": 0b101}),
        ("hex", [3, -4], {"q": 3, "r": -4}),
        ("target", 0, {"target": 0}),
        ("pilot", 0, {"pilot": 0, "has_pilot": True}),
        ("rations", 0, {"rations": 0}),
        ("condition", {"hull": 4, "fires": ["small", "large", "large"]}, {"hull": 4, "fires": [1, 2]}),
        ("guns", [{"damage": "3d8-2", "crew": 3}, {"damage": "1d4", "crew": 0}], {"gun_count": 2}),
    ],
)
def test_a_value_is_kept_as_numbers_and_comes_back(key, value, held):
    boat = built(**{key: value})
    assert {field: getattr(boat, field) for field in held} == held
    assert repr(copy_out(boat, BoatSheet)[key]) == repr(value)  # in which True is not 1


def test_keys_that_are_left_out_take_their_usual_values():
    boat = built(max_hull=7)
    assert (boat.hull, boat.rations, boat.target, boat.has_pilot) == (7, 14, -1, False)


def test_a_description_has_the_declared_order_and_nothing_that_is_absent():
    table = copy_out(built(name="Gull"), BoatSheet, BoatSheet(name="Gull"))
    assert list(table) == ["name", "rig", "max_hull", "oars", "flags", "hex", "rations", "orders", "guns", "condition"]


def test_a_path_leads_into_a_list_and_a_key_is_described_only_while_it_applies():
    assert built(starboard=4).ports == [0, 4]
    assert "starboard" not in copy_out(built(starboard=4), BoatSheet)
    assert copy_out(built(starboard=4, guns=[{}]), BoatSheet)["starboard"] == 4


def test_what_follows_from_a_key_is_settled_whether_it_was_given_or_not():
    assert [built(**keys).sunk for keys in ({}, {"condition": {"hull": 0}}, {"max_hull": 0})] == [False, True, True]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"condition": {"hull": 11}}, "boat.condition.hull = 11: should be at most 10, its max_hull."),
        ({"max_hull": 0, "condition": {"hull": 1}}, "boat.condition.hull = 1: should be at most 0, as it has none."),
        ({"guns": [{"crew": 2}, {"crew": 3}]}, "boat.guns[1].crew = 3: should be at most 2, one for each die."),
    ],
)
def test_a_value_past_its_limit_is_refused_by_its_whole_key(keys, message):
    with pytest.raises(NavalError) as refusal:
        built(**keys)
    assert str(refusal.value) == message


def test_labels_come_from_the_sheet_as_copies():
    keys = {"meta": {"tags": []}, "guns": [{}, {"name": "Long Tom", "damage": "3d6"}]}
    entry = BoatSheet(**keys)
    table = copy_out(built(**keys), BoatSheet, entry)
    assert [gun.get("name") for gun in table["guns"]] == [None, "Long Tom"]
    table["meta"]["tags"].append("changed")
    assert entry.meta == {"tags": []}


def test_the_ruleset_reads_and_describes_what_is_left_to_it():
    boat = built(orders=3, motto="Onward")
    assert boat.orders == 0
    table = copy_out(boat, BoatSheet, without=["rig"], motto="Homeward", max_hull=99, oars=None)
    assert (table["motto"], table["max_hull"]) == ("Homeward", 99)
    assert not table.keys() & {"rig", "oars"}


def test_links_say_where_and_how_each_key_is_kept():
    links = {link.key: link for link in links_of(BoatSheet, Boat)}
    assert links.keys() == BoatSheet.model_fields.keys()
    assert (links["rig"].form, links["rig"].numbers) == (Form.NAME, {"square": 2, "fore-and-aft": 5})
    assert [place.steps for place in links["starboard"].places] == [("ports", 1)]
    assert (links["guns"].form, links["guns"].table, links["guns"].places[0].kind) == (Form.TABLES, GunSheet, Gun)
    assert (links["motto"].form, links["name"].form) == (Form.BY_HAND, Form.LABEL)


class Fight(Record):
    round: int
    round_limit: int
    ending: int
    to_move: int


def ended(stated, found, in_round):
    fight = Fight()
    fight.round, fight.round_limit = in_round, 5
    take_ending(fight, stated, found, "the position makes")
    return fight.ending, fight.to_move


def test_the_ending_is_that_of_the_position_or_of_a_last_round_that_is_said_to_be_over():
    assert ended(Ending.NONE, Ending.NONE, 5) == (Ending.NONE, 0)
    assert ended(Ending.NONE, Ending.SUNK, 1) == (Ending.SUNK, -1)
    assert ended(Ending.ROUND_LIMIT, Ending.NONE, 5) == (Ending.ROUND_LIMIT, -1)
    with pytest.raises(NavalError, match="ending = 'round-limit': the position makes it 'none'"):
        ended(Ending.ROUND_LIMIT, Ending.NONE, 4)
    with pytest.raises(NavalError, match="ending = 'round-limit': the position makes it 'sunk'"):
        ended(Ending.ROUND_LIMIT, Ending.SUNK, 5)
