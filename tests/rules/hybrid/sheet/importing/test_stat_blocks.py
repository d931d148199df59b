"""A typed 5e stat block, and the conversion that every import shares."""

import tomllib

import pytest

from naval_env import Battle, SheetError, import_ship
from naval_env.sheets.base import stock_ships

BALLISTA = {"name": "Ballista", "range": "120/480 ft.", "damage": "3d10"}


def imported(**keys):
    return import_ship({"name": "Skua", "HP": 300} | keys)


def ship(**keys):
    return imported(**keys).ship


def batteries(*weapons, **keys):
    """Each with its count, the Salvo of one weapon and its band, as a battle has them."""
    spelled = Battle({"ships": [ship(weapons=list(weapons), **keys), {}]}).sheet()["ships"][0]
    return [(each["count"], each["salvo"], each["max_range"]) for each in spelled["batteries"]]


def test_a_whole_stat_block():
    weapons = [BALLISTA | {"count": 2, "to hit": "+6"}, {"name": "Naval Ram"}]
    block = {"Armor Class": 16, "Damage Threshold": 15, "CON": "17 (+3)", "Dex": 7, "Speed": "45 ft.", "Crew": 30}
    made = imported(**block, Actions=2, Passengers=20, Cargo="100 tons", Weapons=weapons)
    assert made.ship == {
        "name": "Skua",
        "max_integrity": 7,
        "armor_class": 16,
        "damage_threshold": 15,
        "constitution": 3,
        "speed": 45,
        "maneuverability": "C",
        "orders": 2,
        "crew_quality": 3,
        "sailing_crew": 18,
        "sailors": 25,
        "ram_salvo": 30,
        "hull_segment": 43,
        "upgrades": ["naval-ram"],
        "batteries": [{"weapon": "ballista", "name": "Ballista", "count": 2, "salvo": 16, "gunners": 5}],
    }
    assert tomllib.loads(made.text) == made.ship
    assert [note.split(":")[0] for note in made.left_out] == [
        "Ballista, +6 to hit",
        "Passengers = 20",
        "Cargo = '100 tons'",
    ]


def test_whatever_is_not_given_is_said_to_be_assumed():
    made = imported()
    assumed = {note.split(" = ")[0] for note in made.assumed}
    assert set(made.ship) - assumed == {"name", "max_integrity", "hull_segment", "sailors"}
    assert any(note.startswith("A crew of 30") for note in made.assumed)
    assert made.ship["damage_threshold"] == 0
    assert all(note[:40] in made.text for note in made.assumed)


@pytest.mark.parametrize(
    ("key", "given", "expected"),
    [
        ("HP", 50, {"max_integrity": 4, "hull_segment": 13, "ram_salvo": 10}),
        ("HP", "1,200", {"max_integrity": 16, "hull_segment": 75, "ram_salvo": 45}),
        ("HP", 9000, {"max_integrity": 20, "hull_segment": 450}),
        ("HP", "500 (damage threshold 20)", {"max_integrity": 9, "damage_threshold": 20}),
        ("HP", "100/300", {"max_integrity": 7, "condition": {"integrity": 3}}),
        ("AC", "15 (wood)", {"armor_class": 15}),
        ("DT", "—", {"damage_threshold": 0}),
        ("con", 18, {"constitution": 4}),
        ("con", "9", {"constitution": -1}),
        ("con", "+4", {"constitution": 4}),
        ("con", "7 (−2)", {"constitution": -2}),
        ("abilities", {"DEX": 4, "CON": 20}, {"maneuverability": "D", "constitution": 5}),
        ("dex", 14, {"maneuverability": "A"}),
        ("speed", 35, {"speed": 35}),
        ("speed", "2½ mph", {"speed": 25}),
        ("speed", "2 1/2 miles per hour", {"speed": 25}),
        ("speed", "0 ft., swim 40 ft.", {"speed": 40}),
        ("speed", "oars 20 ft., sails 35 ft.", {"speed": 20, "oars": True}),
        ("speed", "9 m", {"speed": 30}),
        ("speed", "4 knots", {"speed": 46}),
        ("Travel Pace", "4 miles per hour (96 miles per day)", {"speed": 40}),
        ("Travel Pace", "120 miles per day", {"speed": 50}),
        ("Creature Capacity", "80 crew, 40 passengers", {"sailors": 80, "sailing_crew": 60, "orders": 4}),
        ("crew", 4, {"sailors": 4, "orders": 1}),
        ("quality", "-2", {"crew_quality": -2}),
        ("Damage Immunities", "fire, poison", {"immunities": ["fire", "poison", "psychic"]}),
        ("resistances", "cold; piercing from nonmagical attacks", {"resistances": ["cold"]}),
        ("marines", 12, {"marines": 12}),
        ("Maneuverability", "B", {"maneuverability": "B"}),
        ("max_integrity", 5, {"max_integrity": 5, "hull_segment": 60}),
    ],
)
def test_a_figure_as_books_print_it(key, given, expected):
    assert expected.items() <= ship(**{key: given}).items()


def test_a_hull_may_be_a_table_of_its_own():
    made = import_ship({"hull": {"AC": 17, "hit points": 500, "damage threshold": 20}}).ship
    assert (made["armor_class"], made["max_integrity"], made["damage_threshold"]) == (17, 9, 20)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"speed": 4}, "feet or miles an hour"),
        ({"speed": "2,5 mph"}, "with its unit"),
        ({"speed": "300 ft. per minute"}, "with its unit"),
        ({"speed": "30-40 ft."}, "with its unit"),
        ({"pace": 48}, "should have its unit"),
        ({"con": 3}, "a score or a modifier"),
        ({"con": "18 (+3)"}, "has the modifier \\+4"),
        ({"HP": "1.200"}, "whole number"),
        ({"HP": "300/250"}, "those left before the most"),
        ({"HP": ""}, "blank"),
        ({"HP": "300 (damage threshold 15)", "DT": 20}, "both 15 and 20"),
        ({"Hit Points": 200}, "the same thing"),
        ({"crew": "20-40"}, "whole number"),
        ({"damage_treshold": 15}, "Did you mean 'damage_threshold'"),
        ({"AC": 150}, "armor_class = 150"),
        ({"weapons": [BALLISTA | {"damage": "30 (3d10)"}]}, "averages 16, not 30"),
        ({"weapons": [BALLISTA | {"damage": "2 x 3d10"}]}, "neither dice nor a number"),
        ({"weapons": [BALLISTA | {"range": "480/120"}]}, "normal range before"),
        ({"weapons": [BALLISTA | {"reload": "slow"}]}, "reload = 'slow'"),
        ({"weapons": "2 ballistas and a mangonel"}, "a table for each weapon"),
    ],
)
def test_what_could_be_misread_is_refused(keys, message):
    with pytest.raises(SheetError, match=message):
        imported(**keys)


def test_every_mistake_is_told_at_once():
    with pytest.raises(SheetError) as refusal:
        imported(AC="high", speed=4, weapons=[{"name": "Gun", "damage": "lots"}])
    assert len(str(refusal.value).splitlines()) == 3


@pytest.mark.parametrize(
    ("damage", "salvo"),
    [
        ("3d10", 16),
        ("27 (5d10) bludgeoning damage", 27),
        ("2D6 + 3", 10),
        (40, 40),
        ("16 (3d10) plus 7 (2d6) fire", 23),
    ],
)
def test_salvo_is_the_average_damage(damage, salvo):
    assert batteries(BALLISTA | {"damage": damage}) == [(1, salvo, "long")]


@pytest.mark.parametrize(
    ("reach", "band"),
    [
        ("60/240", "short"),
        (300, "long"),
        ("200/800 ft. (not within 60 ft.)", "long"),
        ("300/1,200 ft.", "extreme"),
        ("90/360 m", "extreme"),
    ],
)
def test_the_long_range_gives_the_band(reach, band):
    assert batteries(BALLISTA | {"range": reach}) == [(1, 16, band)]


def test_identical_weapons_are_one_battery():
    heavy = BALLISTA | {"damage": "4d10"}
    assert batteries(BALLISTA, heavy, BALLISTA | {"name": "Aft ballistas", "count": 2}) == [
        (3, 16, "long"),
        (1, 22, "long"),
    ]


@pytest.mark.parametrize(
    ("names", "count"),
    [
        (["Ballistas (4)"], 4),
        (["3 ballistae"], 3),
        (["Ballista x2"], 2),
        (["Ballista (1)", "Ballista (2)"], 2),
        (["12 pounder ballista"], 1),
    ],
)
def test_a_number_in_a_weapons_name(names, count):
    assert batteries(*(BALLISTA | {"name": name} for name in names)) == [(count, 16, "long")]


def test_a_weapon_borrows_what_it_lacks_from_the_stock_one_and_says_so():
    weapons = ["Trebuchet", {"name": "Bombard", "damage": "8d10"}, "Death ray"]
    made = imported(weapons=weapons)
    assert batteries(*weapons) == [(1, 44, "extreme"), (1, 44, "long")]
    assert "Trebuchet: the Salvo, range, reload, crew and traits of the stock weapon `trebuchet`." in made.assumed
    assert "Bombard: the range, reload, crew and traits of the stock weapon `heavy-cannon`." in made.assumed
    assert made.left_out == ["Death ray: it has no damage, and no stock weapon has its name."]


def test_of_five_batteries_the_lightest_is_left_out():
    weapons = [
        {"name": f"Gun {letter}", "damage": salvo} for letter, salvo in zip("ABCDE", (30, 10, 40, 20, 50), strict=True)
    ]
    assert [salvo for _, salvo, _ in batteries(*weapons)] == [30, 40, 20, 50]
    assert imported(weapons=weapons).left_out[0].startswith("Gun B:")


@pytest.mark.parametrize(("crew", "sailors", "gunners"), [(40, 31, 9), (12, 8, 4), (4, 2, 4)])
def test_the_gunners_come_out_of_the_crew(crew, sailors, gunners):
    made = imported(crew=crew, weapons=[BALLISTA | {"count": 4}])
    assert (made.ship["sailors"], made.ship["batteries"][0]["gunners"]) == (sailors, gunners)
    assert any("2 more hands" in note for note in made.assumed) == (crew == 4)


def test_a_name_stays_text_in_the_file():
    name = 'The "Möwe" \\ # ]\nmax_integrity = 1\x1b'
    made = imported(name=name, weapons=[BALLISTA | {"name": name}, {"name": f"Ram {name}"}], **{name: name})
    assert tomllib.loads(made.text) == made.ship
    assert made.ship["name"] == 'The "Möwe" \\ # ] max_integrity = 1'
    assert "\x1b" not in made.text


# The SRD 5.2.1's table: speed in miles an hour, crew, Armor Class, hit points and damage threshold.
SRD = {
    "Airship": (8, 10, 13, 300, 0),
    "Galley": (4, 80, 15, 500, 20),
    "Keelboat": (1, 1, 15, 100, 10),
    "Longship": (3, 40, 15, 300, 15),
    "Rowboat": (1.5, 1, 11, 50, 0),
    "Sailing ship": (2, 20, 15, 300, 15),
    "Warship": (2.5, 60, 15, 500, 20),
}


def test_the_srds_ships_are_its_table_converted_and_armed_by_their_hit_points():
    assert len([name for name in stock_ships("hybrid") if name.startswith("srd-")]) == len(SRD)
    for name, (mph, crew, armor, most, threshold) in SRD.items():
        arms = {"Ballistae": most // 100, "Mangonels": most // 250, "Naval Ram": int(name == "Galley")}
        weapons = [{"name": each, "count": count} for each, count in arms.items()]
        made = ship(name=name, speed=f"{mph} mph", crew=crew, AC=armor, HP=most, DT=threshold, weapons=weapons)
        stock, converted = (Battle({"ships": [each, {}]}, 0) for each in ({"base": f"srd {name}"}, made))
        assert stock.state == converted.state, name


@pytest.mark.parametrize(
    ("speed", "is_rowed"),
    [("Oars 20 ft.", True), ("35 ft., no oars", False), ("40 ft. to starboard", False), ("soar 60 ft.", False)],
)
def test_only_the_word_gives_a_ship_oars(speed, is_rowed):
    assert ship(speed=speed).get("oars", False) == is_rowed


def test_a_count_may_be_a_word_or_stand_beside_a_name():
    assert batteries({"name": "Two ballistas"}, {"name": "Six pounder", "damage": 20}) == [
        (2, 16, "long"),
        (1, 20, "long"),
    ]
    assert [each["count"] for each in ship(weapons={"ballista": 3, "mangonel": 2})["batteries"]] == [3, 2]


@pytest.mark.parametrize("name", ["Ballistas", "Ballistae", "A pair of ballistas", "Ballista (2 forward)"])
def test_a_name_for_several_weapons_with_no_count_is_said_to_be_one(name):
    assert f"{name} stands for 1 weapon: no count is given." in imported(weapons=[{"name": name}]).assumed
    assert not any("stands for" in note for note in imported(weapons=[{"name": name, "count": 2}]).assumed)


def test_current_hit_points_may_have_a_key_of_their_own():
    assert ship(current_hp=120)["condition"] == {"integrity": 3}  # two fifths of 7, rounded up
    for keys in ({"current_hp": 301}, {"HP": "100/300", "current_hp": 120}):
        with pytest.raises(SheetError, match="do not agree"):
            imported(**keys)


def test_a_ship_needs_no_more_sailors_than_it_has():
    assert (ship(crew=60, sailors=20)["sailing_crew"], ship(crew=0)["sailing_crew"]) == (15, 0)


def test_a_capacity_as_the_crew_an_immunity_and_a_damage_type_are_said():
    made = imported(creature_capacity=120, immunities="poison", weapons=[{"name": "Sprayer", "damage": "8d6 acid"}])
    assert "A crew of 120: all that it can carry, since it names no crew." in made.assumed
    assert "It is immune to psychic damage, as objects are." in made.assumed
    assert made.left_out == ["That Sprayer does acid damage: a battery's Salvo has no type."]
