import pytest
from support.sample_battles import play_randomly, sheet

from naval_env import Battle
from naval_env.arena import duel
from naval_env.battles.scenarios import default_scenario
from naval_env.core.objectives import OUTCOMES
from naval_env.rules import ruleset_names


def finished(ending, *fates):
    names = ("Alpha", "Bravo", "Charlie")
    ships = [
        {"base": "brig", "name": name, "condition": {"fate": fate}} for name, fate in zip(names, fates, strict=False)
    ]
    return Battle({"ships": ships, "phase": "over", "ending": ending}).result


@pytest.mark.parametrize(
    ("position", "winner", "escaped", "text"),
    [
        ("foundered fighting foundered", 0, None, "Alpha won: Bravo was destroyed."),
        ("surrendered surrendered fighting", 1, None, "Bravo won: Alpha was captured."),
        ("both-beaten foundered surrendered", None, None, "Nobody won: no ship was left fighting."),
        ("escaped fighting escaped", None, 1, "Nobody won: Bravo escaped."),
        ("escaped fighting shaken-off", None, 0, "Nobody won: Alpha escaped from Bravo."),
        ("both-escaped fighting parted", None, None, "Nobody won: Alpha and Bravo parted."),
        ("foundered fighting foundered foundered", 0, None, "Alpha won: Bravo and Charlie were destroyed."),
        ("escaped fighting escaped foundered", 0, None, "Alpha won: Charlie was destroyed, and Bravo escaped."),
        ("foundered foundered foundered fighting", 1, None, "Bravo and Charlie won: Alpha was destroyed."),
        ("escaped fighting escaped escaped", None, 1, "Nobody won: Bravo and Charlie escaped."),
        (
            "escaped fighting escaped shaken-off",
            None,
            None,
            "Nobody won: Alpha escaped from Charlie, and Bravo escaped.",
        ),
        (
            "escaped fighting foundered shaken-off",
            None,
            0,
            "Nobody won: Bravo was destroyed, and Alpha escaped from Charlie.",
        ),
        (
            "round-limit fighting foundered fighting",
            None,
            None,
            "Nobody won: Bravo was destroyed, and Alpha and Charlie were still fighting at the round limit.",
        ),
    ],
)
def test_the_fates_settle_who_won(position, winner, escaped, text):
    result = finished(*position.split())
    assert (result.winner, result.escaped, result.text) == (winner, escaped, text)


def test_a_pirate_that_sinks_its_prize_has_won_though_it_is_paid_less_than_nothing():
    doomed = sheet({"objective": "plunder"}, {"objective": "run", "condition": {"flooding": 2}})
    result = Battle(doomed).result
    assert (result.payoffs, result.winner, result.text) == ((-0.5, -1), 0, "Alpha won: Bravo was destroyed.")


@pytest.mark.parametrize("scenario", [*map(default_scenario, ruleset_names()), "one-against-two"])
def test_no_objective_changes_who_won(scenario):
    usual = Battle(scenario).opening
    perverse = usual | {"ships": [ship | {"objective": dict.fromkeys(OUTCOMES, -1)} for ship in usual["ships"]]}
    first, second = (play_randomly(Battle(each, 1)).result for each in (usual, perverse))
    assert set(second.payoffs) == {-1}
    assert (first.winner, first.escaped, first.text) == (second.winner, second.escaped, second.text)
    first, second = (duel("random", "random", each, 200) for each in (usual, perverse))
    assert (first.wins, first.losses, first.escapes) == (second.wins, second.losses, second.escapes)
    assert second.wins > 0


def test_the_odds_of_a_doomed_merchantman_are_not_wins_for_it():
    wreck = {
        "base": "merchantman",
        "objective": "run",
        "batteries": [],
        "condition": {"integrity": 1, "flooding": 1, "breaches": 3},
    }
    odds = duel("gunner", "veteran", {"range": "short", "ships": [{"base": "corsair", "objective": "plunder"}, wreck]})
    assert odds.chances["foundered"]["won"] == odds.chances["foundered"]["chance"] > 0.1
    assert odds.losses == 0


def test_a_captains_escapes_are_its_own_from_either_seat():
    result = duel("runner", "boarder", "duel", 200, swap=True)
    assert result.escapes[0] == result.endings["escaped"] - result.escapes[1] > 10 * result.escapes[1]
