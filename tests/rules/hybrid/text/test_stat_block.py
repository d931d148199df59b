from support.sample_battles import generated_battles, sheet

from naval_env import Battle

MAULED = {
    "speed": 40,
    "sailing_crew": 20,
    "condition": {"integrity": 1, "flooding": 1, "breaches": 2, "fires": ["escalated"], "morale_shaken": True},
    "batteries": [{"name": "Cannon", "count": 2, "crew": 2, "condition": {"reload_boxes": 1, "gunners": 3}}],
}


def test_the_status_has_the_range_the_tracks_the_batteries_and_the_damage():
    battle = Battle(sheet(second=MAULED))
    battle.play("evade")
    assert battle.status().splitlines() == [
        "Round 1, Helm Phase.",
        "Alpha (Evade): Integrity 6/6, crew 24, Speed 40, Handling +2, Crew Quality +3, 3 Orders",
        "  Cannon: ready",
        "Bravo (at Long range): Integrity 1/6, crew 23, Speed 30, Handling +1, Crew Quality +2, 2 Orders",
        "  Cannon: 1 Reload box, 1 of 2 crewed",
        "  Crippled, 1 Escalated Fire, Taking Water, 2 Hull Breaches, Morale Shaken",
    ]


def test_a_stat_block_has_the_printed_numbers_and_what_damage_has_made_of_them():
    block = Battle(sheet(MAULED)).stat_block(0)
    for fact in ("AC 15", "Speed 40 (now 30)", "Handling +2 (now +1)", "Orders 3 (now 2)", "Quality +3 (now +2)"):
        assert fact in block


def test_any_ship_has_a_row_for_each_battery_and_officer():
    for battle in generated_battles():
        for index, ship in enumerate(battle.sheet()["ships"]):
            block = battle.stat_block(index)
            rows = block.count("\n  Battery "), block.count("\n  Officer ")
            assert rows == (len(ship["batteries"]), len(ship["officers"]))
        assert "battle over" in battle.status()
