"""Sheets that people type, or edit: what they come to mean, and what is said of a mistake."""

import pytest
from support.positions import refusal, typed

from naval_env import Battle

CAPTAIN = {"stations": ["captain"]}


@pytest.mark.parametrize(
    ("ship", "message"),
    [
        ({"sped": 30}, "ships[0]: unknown key 'sped' = 30. Did you mean 'speed'? Allowed: "),
        ({"integrity": 2}, "That key goes in `ships[].condition`."),
        ({"criticals": False}, "That key goes at the top, before any table."),
        ({"speed": "40 ft"}, "ships[0].speed = '40 ft': should be a whole number from 0 to 1,000."),
        ({"speed": 32.5}, "ships[0].speed = 32.5: should be a whole number"),
        ({"orders": True}, "ships[0].orders = true: should be a whole number from 1 to 20."),
        ({"max_integrity": 101}, "from 1 to 100"),
        ({"sailors": 2001}, "from 0 to 2,000"),
        ({"breaks": "maybe"}, "ships[0].breaks = 'maybe': should be true or false."),
        ({"name": "\x1b[31mWolf"}, "without control characters"),
        ({"description": "\x1b[31m"}, "without control characters"),
        ({"name": " "}, "should not be empty"),
        ({"objective": "hnt"}, "ships[0].objective: unknown objective 'hnt'. Did you mean 'hunt'?"),
        ({"objective": {"snk": 1}}, "Did you mean 'sunk'?"),
        ({"upgrades": "naval-ram"}, 'should be a list of at most 4, such as ["naval-ram"]'),
        ({"batteries": [{"weapon": "canon"}]}, "ships[0].batteries[0]: unknown weapon 'canon'. Did you mean 'cannon'?"),
        ({"batteries": [{"salvo": 501}]}, "ships[0].batteries[0].salvo = 501: should be a whole number from 0 to 500."),
        ({"batteries": [{}] * 5}, "more entries than the limit of 4"),
        ({"officers": [{"attack": {"damage": "8d6 fire"}}]}, "attack.damage: '8d6 fire' is not dice"),
        ({"condition": {"integrity": 6}}, "integrity = 6: should be at most 5, the ship's `max_integrity`."),
        ({"condition": {"nets_raised": True}}, "needs the upgrade 'deck-nets'"),
        ({"condition": {"assessed": 2}}, "assessed = 2: is not an enemy"),
        ({"condition": {"hazard": "crew-panic"}}, "needs phase = 'orders'"),
        ({"condition": {"fate": "struck"}}, "ending = 'none': does not fit the ships' fates"),
        ({"declared": "ram"}, "ships[0].declared = 'ram': is not legal here. Allowed: close, flee, "),
        ({"plan": ["fire:0"]}, "ships[0].plan = ['fire:0']: needs phase = 'orders'."),
        ({"range": "short"}, "they go on ships 1 and 2"),
    ],
)
def test_a_mistake_names_the_key_the_value_and_what_is_allowed(ship, message):
    assert message in refusal(typed(ship))


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (typed(round=31), "round = 31: should be at most 30"),
        (typed(round_limit=201), "from 1 to 200"),
        (typed(phase="over"), "the phase 'over' and an ending go together"),
        (typed(phase="over", ending="captured"), "Allowed: none, round-limit."),
        (typed({}, {"declared": "close"}, declares_first=0), "ship 0 declares before it"),
        (typed({}, {"contact": {"grappled": True}}, range="long"), "needs range = 'short', not 'long'"),
        (typed({}, {"contact": {"move": 1}}), "a move or a ram needs phase = 'orders'"),
        (typed({"plan": ["aim:0"]}, phase="orders"), "'aim:0' is not a legal Order here. Allowed: fire:0, brace"),
        (typed({"plan": ["fire:0:second"]}, phase="orders"), "no second enemy"),
        (typed({"plan": ["brace", "fire:0"], "budget": 1}, phase="orders"), "should be at most 1"),
        (typed({"officers": [{**CAPTAIN, "action": "assess"}]}, phase="orders"), "this officer cannot do that"),
        (typed({"plan": ["brace"]}, {"condition": {"hazard": "crew-panic"}}, phase="orders"), "is answered before"),
        (typed({"declared": "close"}, {"contact": {"enemy_move": 1}}, phase="orders"), "positive when it is away"),
        (typed({"declared": "close", "effects": {"stance": "evading"}}, phase="orders"), "cannot give the stance"),
        (typed({"declared": "surrender"}, phase="orders"), "needs phase = 'helm'"),
        (typed({"declared": "evade"}, {"condition": {"integrity": 0}}, {}), "Give its `fate`"),
    ],
)
def test_keys_that_contradict_each_other_are_refused(sheet, message):
    assert message in refusal(sheet)


def test_every_bad_value_is_reported_at_once():
    assert refusal(typed({"speed": -1}, {"orders": 0}, range="far")).count("sheet: ") == 3


def test_the_ship_that_has_declared_declares_first():
    battle = Battle(typed({}, {"declared": "close"}), dice="manual")
    assert (battle.to_move, battle.sheet()["declares_first"]) == (0, 1)


def test_an_orders_phase_takes_few_keys():
    battle = Battle(typed({"plan": ["aim:0", "Fire:0"]}, {"effects": {"stance": "evading"}}, phase="orders"), dice=[])
    assert (battle.to_move, battle.legal()) == (0, ["done", "brace", "shore-up"])
    battle.play("brace", "done")
    assert (battle.pending_roll.ship, battle.pending_roll.edge) == (0, 0)  # Aim against Long range and Evade


def test_a_pending_move_is_made_at_the_end_of_the_round():
    battle = Battle(typed({}, {"declared": "close", "contact": {"move": -1}}, phase="orders"))
    battle.play("done", "done")
    assert (battle.round, battle.sheet()["range"]) == (2, "short")


def test_a_grapple_alone_gives_a_boarding_round_at_short_range():
    battle = Battle(typed({}, {"contact": {"grappled": True}}))
    assert (battle.sheet()["range"], battle.legal()) == ("short", ["fight", "cut-lines", "surrender"])


def test_a_ship_typed_in_as_defeated_ends_the_battle():
    for condition, ending in (({"integrity": 0}, "struck"), ({"flooding": 2}, "foundered")):
        result = Battle(typed({}, {"condition": condition})).result
        assert (result.ending, result.payoffs) == (ending, (1, -1))


def test_editing_the_range_of_a_spelled_out_sheet_moves_the_ships():
    assert "ram" in Battle(Battle(typed()).sheet() | {"range": "short"}).legal()


def test_editing_the_integrity_is_the_same_as_typing_it_with_the_break_tests_to_come():
    edited = Battle(typed(declares_first=0)).sheet()
    edited["ships"][0]["condition"]["integrity"] = 1
    condition = {"integrity": 1, "battered_tested": False, "crippled_tested": False}
    assert Battle(edited, 0).state == Battle(typed({"condition": condition}, declares_first=0), 0).state


def test_editing_the_declaration_hands_the_turn_on():
    edited = Battle(typed(declares_first=1)).sheet()
    edited["ships"][1]["declared"] = "flee"
    assert Battle(edited).to_move == 0


def test_editing_the_phase_spends_what_waited_for_the_helm_and_the_orders():
    shaken = {"condition": {"orders_lost": 1, "knocked_off_course": True, "braced": True}}
    ship = Battle(Battle(typed(shaken)).sheet() | {"phase": "orders"}).state.ships[0]
    assert (ship.budget, ship.orders_lost, ship.knocked_off_course, ship.braced) == (2, 0, False, False)


def test_editing_the_phase_keeps_a_boarding_round_one():
    edited = Battle(typed({}, {"contact": {"grappled": True}})).sheet() | {"phase": "orders"}
    assert Battle(edited).state.ships[0].budget == 1


def test_editing_the_grapple_frees_the_ships():
    edited = Battle(typed({}, {"contact": {"grappled": True}})).sheet()
    edited["ships"][1]["contact"]["grappled"] = False
    assert "flee" in Battle(edited).legal()
