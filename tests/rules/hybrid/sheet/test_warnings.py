import pytest
from support.positions import typed

from naval_env.battles.authoring import check, check_table
from naval_env.rules.hybrid import RULESET

WALL = {"damage_threshold": 61}


def warnings(sheet):
    checked = check(sheet) if isinstance(sheet, str) else check_table(sheet, "sheet", RULESET, None)
    return "\n".join(checked.warnings)


def attacker(**attack):
    return {"officers": [{"attack": attack}]}


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        (typed(WALL, WALL), "Nobody can win this fight, except by boarding or by a lucky critical: "),
        (typed(WALL, WALL, criticals=False, boarding="ends"), "Nobody can win this fight: "),
        (typed({"batteries": []}, {"batteries": []}), "Nobody can win this fight, except by ramming or by boarding: "),
        (typed({"speed": 0}, {"speed": 0}, range="extreme"), "Nobody can win this fight: "),
        (typed({}, WALL), "ships[0]: it has no weapon that can hurt the Hull"),
        (typed({}, WALL), "ships[0].batteries[0]: its Salvo of 60 is below the Damage Threshold of Ship 1, 61"),
        (typed({"batteries": [{"gunners": 1}]}), "it cannot fire: one weapon needs a crew of 2, and it has 1"),
        (typed({"batteries": [{"count": 3, "gunners": 4}]}), "its 3 weapons need 6 gunners, and it has 4"),
        (typed({"batteries": [{"count": 4, "salvo": 120}]}), "`salvo` is for one weapon"),
        (typed(attacker(damage="8d6", type="poison")), "officers[0]: the enemy's Hull is immune"),
        (typed(attacker(damage="4d6", type="fire"), {"resistances": ["fire"]}), "does 12 damage at most"),
        (typed({"officers": [{}]}), "has no station"),
        (typed({"objective": "run"}), "The objectives of ships 0 and 1 are not zero-sum"),
        (typed({}, {}, {"objective": "hunt"}), "The objectives of ships 0 and 2 are not zero-sum"),
        (typed({"max_integrity": 100}), "not the ship's hit points"),
        (typed({"constitution": 16}), "the modifier, not the score"),
        (typed({"speed": 4}), "not in miles an hour"),
        (typed({"sailors": 19}), "sailors = 19: it needs 20"),
        (typed({"condition": {"integrity": 0}}), "Defeated as the battle starts"),
        (typed({"declared": "evade"}, phase="orders"), "counts as failed"),
        (typed(phase="over", ending="round-limit"), "already over"),
    ],
)
def test_a_likely_slip_is_warned_of(sheet, warning):
    assert warning in warnings(sheet)


@pytest.mark.parametrize(
    "sheet",
    [
        "duel",
        typed({"damage_threshold": 60}, {"damage_threshold": 60}),
        typed({"objective": "hunt"}, {"objective": "run"}),
        typed({}, WALL | {"batteries": [{"salvo": 15}]}, {}),
        typed({"batteries": [{"salvo": 15}, {"weapon": "swivel"}]}),
        typed({"sailors": 10, "automation": 10}),
    ],
)
def test_a_sound_sheet_gets_no_warning(sheet):
    assert warnings(sheet) == ""


def test_a_fight_that_one_side_can_win_is_not_called_hopeless():
    assert "Nobody" not in warnings(typed({}, WALL))
    assert "Nobody" not in warnings(typed(WALL | attacker(damage="20d6"), WALL))
