"""Expected values come from the rules' arithmetic, or from ordinary battles, which share no code with a trial."""

import re

import pytest
from support.linear_captains import linear_captain
from support.sample_battles import sheet

from naval_env import Battle, load_captain
from naval_env.arena import duel
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.rules import load_ruleset, ruleset_names

VETERAN = load_captain("veteran")
LAST_ROUND = {"round_limit": 1, "phase": "orders", "criticals": False}


def by_action(advice):
    return {each.action: each for each in advice.alternatives}


def trained(env_id=DECISIONS, **more):
    captain = linear_captain(env_id, **more)
    captain.manifest = captain.manifest.model_copy(update={"training": {"gamma": 1.0, "shaping": 0.0}})
    return captain


@pytest.fixture(scope="module")
def last_shot():
    """One hit wins. +3 against AC 15 hits 45% of the time, and at Long range without an Aim 20.25%."""
    held = {"declared": "hold-range"}
    wreck = held | {"batteries": [], "budget": 0, "condition": {"integrity": 1}}
    return sheet(held | {"budget": 2}, wreck, **LAST_ROUND)


def test_whole_plans_are_worth_their_chances_of_a_hit(last_shot):
    advice = linear_captain(likes={"fire:0": 9, "done": 1}).advise(last_shot, likeliest=True)
    assert (advice.actions, advice.played_on_by) == (["fire:0", "done"], "veteran")
    unaimed, idle = by_action(advice)["fire:0"], by_action(advice)["done"]
    aimed = VETERAN.advise(last_shot, seed=0).alternatives[0]
    assert aimed.actions == ["fire:0", "aim:0"]
    assert aimed.text == "Fire the Cannon at Bravo (Salvo 60, AC 15). Aim the Cannon, for advantage."
    for plan, chance in ((unaimed, 0.2025), (aimed, 0.45), (idle, 0)):
        low, high = plan.expected_payoff_ci
        assert low <= chance <= high < low + 0.1
        assert (plan.win, plan.loss, plan.escape) == (plan.expected_payoff, 0, 0)


def test_the_reason_gives_the_figures_that_the_trials_found(last_shot):
    told = r"“Aim Cannon” beats “.+” by (\S+): this round Alpha wins (\d+)% of the time, against (\d+)%\."
    lead, aimed, unaimed = map(float, re.fullmatch(told, VETERAN.advise(last_shot, seed=0).reason).groups())
    assert (lead, aimed, unaimed) == (pytest.approx(0.25, abs=0.06), pytest.approx(45, abs=9), pytest.approx(20, abs=9))


def test_the_reason_owns_up_to_a_poor_move(last_shot):
    reason = linear_captain(likes={"done": 1}).advise(last_shot, seed=0).reason
    assert re.match(r"In these trials “Fire Cannon.*” beats “Done” by 0\.\d\d: this round ", reason)


def test_moves_that_come_to_the_same_are_called_about_as_good():
    unarmed = {"batteries": []}
    advice = VETERAN.advise(sheet(unarmed, unarmed | {"declared": "hold-range"}, declares_first=1, round_limit=1))
    assert re.fullmatch(r"“.+” is about as good as “.+”\.", advice.reason)
    assert {each.expected_payoff for each in advice.alternatives} == {0}


@pytest.mark.parametrize("scenario", ["pursuit", "lite-duel"])
def test_a_scripts_own_move_is_worth_what_its_battles_pay(scenario):
    battle = Battle(scenario, seed=1)
    ship, odds = battle.to_move, duel("veteran", "veteran", battle.sheet(), 4000)
    own = VETERAN.advise(battle, seed=1).alternatives[0]
    paid, won, lost = (odds.opponent_payoff, odds.losses, odds.wins) if ship else (odds.payoff, odds.wins, odds.losses)
    assert own.expected_payoff == pytest.approx(paid, abs=0.12)
    chances = [count / 4000 for count in (won, lost, odds.escapes[ship])]
    assert [own.win, own.loss, own.escape] == pytest.approx(chances, abs=0.07)


@pytest.mark.parametrize("env_id", [DECISIONS, COMBAT])
def test_a_trained_captain_judges_by_its_value_and_the_chances_agree(env_id):
    """It values every position at 0.25, and no battle can end in this round but by the surrender."""
    own = {"objective": {"captured": -0.7}, "condition": {"integrity": 2}, "max_armor_integrity": 5}
    position = sheet(own, {"declared": "hold-range"}, declares_first=1, criticals=False)
    advice = trained(env_id, likes={"close": 1}).advise(position, seed=0)
    close, surrender = by_action(advice)["close"], by_action(advice)["surrender"]
    assert (advice.played_on_by, close.expected_payoff) == ("cadet", 0.25)
    assert (surrender.expected_payoff, surrender.expected_payoff_ci, surrender.loss) == (-0.7, [-0.7, -0.7], 1)
    assert close.win - close.loss == pytest.approx(0.25, abs=0.1)  # other endings pay a little


def test_a_value_is_not_trusted_on_ships_that_the_captain_never_met():
    assert trained(known={"own.max_integrity": (1, 2)}).advise(sheet(), seed=0).played_on_by == "veteran"


def test_without_worths_the_alternatives_are_bare(last_shot):
    advice = VETERAN.advise(last_shot, seed=0, worths=False)
    (only,) = advice.alternatives
    assert (only.actions, only.expected_payoff, advice.reason, advice.played_on_by) == (["fire:0"], None, None, None)


@pytest.mark.parametrize("ruleset", map(load_ruleset, ruleset_names()), ids=ruleset_names())
def test_every_ruleset_has_words_for_fields_that_it_observes(ruleset):
    assert ruleset.signs
    assert {sign.field for sign in ruleset.signs} <= set(ruleset.view(DECISIONS).fields)


def test_a_greater_chance_of_losing_is_never_the_reason_for_a_move():
    """Wasp gets away and leaves Hornet to be beaten, so their side loses sooner, and is paid more."""
    hornet = {
        "base": "cutter",
        "range": "long",
        "condition": {"integrity": 1, "flooding": 1, "breaches": 1, "broken": True},
    }
    ships = [{"base": "frigate", "declared": "close"}, {"base": "cutter", "name": "Wasp"}, hornet]
    for seed in range(3):
        reason = VETERAN.advise({"declares_first": 0, "range": "extreme", "ships": ships}, 1, seed=seed).reason
        assert "“Flee” beats" in reason
        assert all(int(ours) < int(theirs) for ours, theirs in re.findall(r"loses (\d+)% .* (\d+)%", reason))


def test_a_moves_own_losses_are_never_the_reason_for_it():
    captain, told = load_captain("chase-captain"), 0
    for seed in range(6):
        battle = Battle("chase-deep", seed)
        while battle.result is None and battle.round < 3:
            advice = captain.advise(battle, seed=seed)
            for name, ours, theirs in re.findall(
                r"beats .* round (.+) loses (\S+) .* against (\d+\.\d)", advice.reason
            ):
                assert (float(ours) < float(theirs)) == (name == battle.names[battle.to_move]), advice.reason
                told += 1
            battle.play(*advice.actions)
    assert told > 3
