"""Foundry's vehicles and characters. Expected figures are worked out by 5e's rules."""

import copy
import json
import tomllib
from contextlib import suppress

import pytest
from support.foundry_actors import (
    before_version_10,
    character,
    dice,
    effect,
    item,
    mage,
    old_weapon,
    petrel,
    pilot,
    scores,
    spell,
    vehicle,
    weapon,
)
from support.sample_battles import play_randomly

from naval_env import Battle, NavalError, import_ship

PLAIN = (10, 14, 14, 16, 12, 10)  # Dexterity +2, Constitution +2, Intelligence +3


def officer(actor):
    return import_ship(vehicle(), actor).ship["officers"][0]


def said(notes, words):
    return any(words in note for note in notes)


def armor(kind, value, equipped=True, **keys):
    return item(kind, "equipment", equipped=equipped, type={"value": kind}, armor={"value": value, **keys})


def test_a_vehicle_with_its_weapons_and_heroes_is_imported_and_fights():
    made = import_ship(petrel(), pilot(), mage())
    figures = {"max_integrity": 7, "hull_segment": 50, "armor_class": 14, "damage_threshold": 15, "constitution": 3}
    figures |= {"speed": 30, "maneuverability": "C", "orders": 2, "crew_quality": 2, "sailors": 18, "breaks": False}
    assert figures.items() <= made.ship.items()
    assert [(each["name"], each["count"], each["salvo"]) for each in made.ship["batteries"]] == [
        ("Ballistae", 2, 16),
        ("Mangonel", 1, 27),
    ]
    bow = {"name": "Longbow", "damage": "1d8+4", "to_hit": 7, "type": "piercing"}
    fireball = {"name": "Fireball", "damage": "8d6", "type": "fire", "uses": 2}
    assert made.ship["officers"] == [
        {"name": "Ilse", "stations": ["helm"], "modifier": 7, "armor_class": 16, "hit_points": 39, "attack": bow},
        {
            "name": "Corvin",
            "stations": ["gunnery"],
            "modifier": 7,
            "armor_class": 11,
            "hit_points": 32,
            "mending": True,
            "attack": fireball,
        },
    ]
    assert tomllib.loads(made.text) == made.ship
    assert play_randomly(Battle({"ships": [made.ship, {"base": "srd-warship"}]}, 0)).result


def test_an_old_vehicle_is_the_same_ship_as_a_new_one():
    weapons = [
        old_weapon("Ballistae", "3d10[piercing]", 120, 480, quantity=2),
        old_weapon("Mangonel", "5d10", 200, 800),
    ]
    attributes = {"ac": {"value": 14}, "hp": {"value": 350, "max": 350, "dt": 15}, "actions": {"value": 2}}
    attributes |= {"movement": {"swim": 3, "units": "mi"}, "capacity": {"creature": "30 crew, 20 passengers"}}
    old = {"name": "Petrel", "type": "vehicle", "items": weapons}
    made = import_ship(
        before_version_10(old | {"system": {"abilities": scores(20, 7, 17, 0, 0, 0), "attributes": attributes}})
    )
    assert made.ship == import_ship(petrel()).ship | {"crew_quality": 3}
    assert said(made.left_out, "20 passengers")


def test_figures_that_stand_only_in_the_biography():
    lines = "<p>Speed is her pride.</p><p><strong>Speed:</strong>&nbsp;2 1/2 mph</p>"
    lines += "<table><tr><th>Crew</th><td>60</td></tr></table>"
    keys = {
        "attributes": {"travel": {}, "capacity": {"creature": "120"}},
        "crew": {},
        "abilities": scores(10, 10, 10, 0, 0, 0),
    }
    made = import_ship(vehicle(**keys, details={"biography": {"value": lines}}))
    assert (made.ship["speed"], made.ship["sailors"], made.ship["constitution"]) == (25, 60, 3)
    assert said(made.left_out, "default of 10")
    assert said(import_ship(vehicle(**keys)).assumed, "A crew of 120")


def test_figures_that_stand_only_on_its_components():
    hull = item("Hull", "equipment", hp={"value": 200, "max": 500, "dt": 20}, armor={"value": 17})
    items = hull, item("Oars", "equipment", speed={"value": 20}), item("Sails", "equipment", speed={"value": 35})
    ship = import_ship(vehicle(*items, item("Naval Ram", "equipment"), attributes={"hp": {}, "ac": {}})).ship
    figures = {
        "max_integrity": 9,
        "condition": {"integrity": 4},
        "damage_threshold": 20,
        "armor_class": 17,
        "speed": 35,
    }
    assert (figures | {"oars": True, "upgrades": ["naval-ram"]}).items() <= ship.items()


def test_a_modules_vehicle():
    rams = (
        old_weapon("Ram", "3d10", 500, 0, properties=["ram"]),
        old_weapon("Bump", "1d10", 500, 0, properties={"ram": True}),
    )
    attributes = {
        "ac": {"calc": "custom", "formula": "18 + @abilities.dex.mod"},
        "hp": {"max": 250, "temp": 26},
        "travel": {},
    }
    flags = {"wjmais": {"crew": {"min": 24, "max": 60}, "speed": {"tactical": 2500}}}
    made = import_ship(vehicle(*rams, attributes=attributes, crew={}) | {"flags": flags})
    assert (made.ship["armor_class"], made.ship["sailors"], made.ship["upgrades"]) == (16, 24, ["naval-ram"])
    assert "batteries" not in made.ship
    assert all(said(made.left_out, words) for words in ("26 temporary", "2,500 ft.", "Bump", "Ram, 3d10"))
    assert all(said(made.assumed, words) for words in ("speed = 40", "damage_threshold = 0"))


def test_cargo_and_wrecked_weapons_are_no_batteries():
    gun = dice(8, 10, "bludgeoning"), 600, 2400
    crated = weapon("Crated cannon", *gun) | {"flags": {"dnd5e": {"vehicleCargo": True}}}
    items = (
        crated,
        weapon("Burst cannon", *gun, hp={"value": 0, "max": 75}),
        weapon("Cutlass", *gun, type={"baseItem": "scimitar"}),
    )
    made = import_ship(vehicle(*items, item("Figurehead", "feat")))
    assert "batteries" not in made.ship
    assert all(said(made.left_out, name) for name in ("Crated cannon", "Burst cannon", "Cutlass", "Figurehead"))


@pytest.mark.parametrize(
    ("actors", "message"),
    [
        ([vehicle(attributes={"hp": {"max": None}})], "no maximum hit points"),
        ([vehicle(attributes={"hp": {"max": "many"}})], "system.attributes.hp.max = 'many'"),
        ([vehicle(attributes={"movement": {"swim": 3, "units": "sq"}})], "movement.units = 'sq'"),
        ([vehicle(old_weapon("Gun", "(@level)d10", 100, 400))], "the damage of Gun"),
        ([vehicle() | {"_stats": {"systemId": "pf2e"}}], "only actors of the dnd5e system"),
        ([item("Ballista", "weapon", quantity=1)], "type 'vehicle'"),
        ([pilot()], "characters need a ship"),
        ([vehicle(), vehicle()], "only one may be a ship"),
        ([vehicle(), pilot(), pilot()], "two characters called Ilse"),
        ([vehicle(), *(character(name, PLAIN) for name in "ABCDEFGH")], "room for 7"),
    ],
)
def test_what_cannot_be_imported_is_refused(actors, message):
    with pytest.raises(NavalError, match=message):
        import_ship(*actors)


@pytest.mark.parametrize(
    ("items", "method", "expected"),
    [
        ([], "default", 12),
        ([armor("medium", 14, dex=1), armor("shield", 2)], "default", 17),
        ([armor("heavy", 18, magicalBonus=1)], "default", 19),
        ([armor("heavy", 18, equipped=False)], "default", 12),
        ([], "mage", 15),
        ([item("Unarmored Defense", "feat", [effect("attributes.ac.calc", "unarmoredBarb", 5)])], "default", 14),
        (
            [item("Unarmored Defense", "feat", [effect("attributes.ac.calc", "unarmoredBarb", 5, disabled=True)])],
            "default",
            12,
        ),
        ([item("Ring", "equipment", [effect("attributes.ac.bonus", "+1")], equipped=True)], "default", 13),
        ([item("Ring", "equipment", [effect("attributes.ac.bonus", "+1")], attunement="required")], "default", 12),
    ],
)
def test_a_characters_armor_class(items, method, expected):
    assert officer(character("Ada", PLAIN, *items, attributes={"ac": {"calc": method}}))["armor_class"] == expected


def test_a_characters_hit_points():
    tough = item("Tough", "feat", [effect("attributes.hp.bonuses.level", "2")])
    amulet = item("Amulet", "equipment", [effect("abilities.con.value", "19", 4)])
    assert officer(character("Ada", PLAIN))["hit_points"] == 8 + 4 * 5 + 5 * 2
    assert officer(character("Ada", PLAIN, tough, amulet))["hit_points"] == 8 + 4 * 5 + 5 * 4 + 5 * 2
    copied = character("Ada", PLAIN, tough) | {"effects": tough["effects"]}
    assert officer(copied)["hit_points"] == 48
    wounded = officer(character("Ada", PLAIN, attributes={"hp": {"max": 44, "value": 9}}))
    assert (wounded["hit_points"], wounded["condition"]) == (44, {"hit_points": 9})


def test_a_characters_attack_is_the_hardest_that_can_hurt_a_hull():
    bolt = spell("Fire Bolt", 0, dice(1, 10, "fire"), "attack")
    useless = [
        spell("Unprepared", 3, dice(9, 6, "fire"), prepared=0),
        spell("No slot", 4, dice(9, 6, "fire")),
        spell("Poisonous", 3, dice(9, 6, "poison")),
        spell("Of the mind", 3, dice(9, 6, "necrotic"), save="wis"),
        spell("Too near", 3, dice(9, 6, "fire"), feet="15"),
    ]
    attack = officer(character("Ada", PLAIN, bolt, *useless, level=11, spells={"spell3": {"value": 1}}))["attack"]
    assert attack == {"name": "Fire Bolt", "damage": "3d10", "to_hit": 3 + 4, "type": "fire"}


def test_an_old_character():
    bow = old_weapon("Crossbow", "1d10 + @mod + 1", 100, 400, attackBonus="1", weaponType="martialR")
    keys = {
        "attributes": {"ac": {"calc": "", "value": 17}, "hp": {"max": 61}},
        "traits": {"toolProf": {"value": ["water"]}},
    }
    made = officer(before_version_10(character("Ada", PLAIN, bow, level=9, **keys)))
    assert made["attack"] == {"name": "Crossbow", "damage": "1d10+3", "to_hit": 2 + 4 + 1, "type": "piercing"}
    assert (made["stations"], made["modifier"], made["armor_class"], made["hit_points"]) == (
        ["helm", "gunnery"],
        7,
        17,
        61,
    )


def test_each_hero_takes_the_station_that_suits_the_party():
    bard = character("Bard", (8, 10, 10, 10, 10, 18), skills={"per": {"value": 2}})
    brute = character("Brute", (18, 10, 10, 8, 8, 8), skills={"ath": {"value": 1}})
    scout = character("Scout", (8, 10, 10, 10, 18, 8), skills={"prc": {"value": 1}})
    party = [bard, brute, scout, mage(), pilot(), character("Spare", (10,) * 6)]
    seats = [(each["stations"], each["modifier"]) for each in import_ship(vehicle(), *party).ship["officers"]]
    assert seats == [
        (["captain"], 10),
        (["bosun"], 7),
        (["lookout"], 7),
        (["gunnery"], 7),
        (["helm"], 7),
        (["gunnery"], 3),
    ]


def test_heroes_join_a_hybrid_ship_and_replace_their_earlier_selves():
    first = import_ship("carrack", pilot()).ship
    again = import_ship(first, character("Ilse", PLAIN, level=9)).ship
    assert [each["name"] for each in again["officers"]] == ["Master Quennell", "Ilse"]
    assert (first["max_integrity"], first["officers"][1]["hit_points"], again["officers"][1]["hit_points"]) == (
        8,
        39,
        66,
    )


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_no_value_anywhere_causes_a_traceback():
    typed = {"HP": 300, "speed": "3 mph", "crew": 9, "upgrades": [], "officers": [], "sailors": 4, "max_integrity": 5}
    typed["weapons"] = [{"name": "Ram"}, {"name": "Gun", "count": 2, "damage": "3d10", "range": 300, "gunners": 4}]
    for files in ([vehicle(petrel()["items"][0])], [typed, pilot()], [vehicle(), mage()]):
        files, imported = copy.deepcopy(files), 0
        for table, key in list(places(files if "HP" in files[0] else files[-1:])):
            own = table[key]
            for table[key] in (None, -1, float("inf"), "\ud800", [[]], {"x": 1}):
                with suppress(NavalError):
                    imported += bool(import_ship(*files).text.encode())
            table[key] = own
        assert imported


def test_numbers_may_be_text():
    actor = mage()
    actor["items"].append(spell("Meteor", 3, dice(20, 6, "fire"), prepared=0))
    as_text = json.loads(json.dumps(actor), parse_int=str)
    assert officer(as_text) == officer(actor)
    assert officer(as_text)["attack"]["name"] == "Fireball"
