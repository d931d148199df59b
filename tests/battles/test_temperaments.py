import pytest
from support.sample_battles import play_randomly

from naval_env import Battle, NavalError, aftermath, load_replay
from naval_env.battles.scenarios import default_ships
from naval_env.core.objectives import OUTCOMES
from naval_env.rules import ruleset_names

# Its lowest payoff is -2 and its span is 5.
OWN = dict.fromkeys(OUTCOMES, -1.5) | {"enemy_captured": 3, "enemy_defeated": 0.25, "sunk": -2, "both_escaped": 1}


def battle_with(ruleset="hybrid", **keys):
    first, second = default_ships(ruleset)
    return Battle({"ruleset": ruleset, "ships": [first | keys, second]}, seed=1)


def payoffs(battle):
    return {outcome: value / 1000 for outcome, value in zip(OUTCOMES, battle.state.ships[0].objective, strict=True)}


@pytest.mark.parametrize(
    ("temperament", "changed"),
    [
        ("none", {}),
        ("cautious", {"escaped": 0.5}),
        ("yielding", {"captured": 0}),
        ("fanatic", {"escaped": -3.25, "both_escaped": -3.25, "captured": -3.25}),
        ("merciless", {"enemy_sunk": 3, "enemy_captured": 0.5, "both_escaped": -0.75}),
    ],
)
@pytest.mark.parametrize("scale", [1, 0.1, 3])
def test_a_temperament_changes_payoffs_by_the_objectives_own_scale(temperament, changed, scale):
    battle = battle_with(objective={key: value * scale for key, value in OWN.items()}, temperament=temperament)
    assert payoffs(battle) == pytest.approx({key: value * scale for key, value in (OWN | changed).items()})


def test_payoffs_that_would_pass_the_limit_are_all_scaled_down():
    battle = battle_with(objective={"enemy_sunk": 10, "sunk": -10, "grappled": 3}, temperament="fanatic")
    assert [payoffs(battle)[key] for key in ("escaped", "sunk", "enemy_sunk", "grappled")] == [-10, -6.667, 6.667, 2]
    assert payoffs(Battle(battle.sheet())) == payoffs(battle)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_sheet_keeps_the_word_and_never_applies_it_twice(ruleset):
    battle = battle_with(ruleset, objective="plunder", temperament="Fanatic")
    ship = battle.sheet()["ships"][0]
    assert (ship["objective"], ship["temperament"]) == ("plunder", "fanatic")
    assert payoffs(Battle(battle.sheet()))["escaped"] == payoffs(battle)["escaped"] == -1.5
    assert "fanatic plunder" in battle.stat_block(0)
    assert "fanatic plunder" in (scene := battle.scene()).note + scene.cards[0].summary
    assert "temperament" not in battle.sheet()["ships"][1]


def test_it_is_paid_and_outlasts_a_replay_and_the_aftermath(tmp_path):
    ships = [{"temperament": "yielding", "condition": {"fate": "surrendered"}}, {}]
    battle = Battle({"phase": "over", "ending": "surrendered", "ships": ships})
    assert battle.result.payoffs == (-0.2, 1)
    assert aftermath(battle, 0, "port").ship["temperament"] == "yielding"
    play_randomly(battle_with("lite", temperament="cautious")).save(tmp_path / "fight.json")
    opened = load_replay(tmp_path / "fight.json")
    assert (opened.parting, payoffs(opened)["escaped"]) == (None, 0)


def test_an_unknown_temperament_is_refused_with_the_known_ones():
    with pytest.raises(NavalError, match=r"ships\[0\].temperament.*cautious"):
        battle_with(temperament="timid")
