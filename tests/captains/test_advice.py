import json
import subprocess
import sys
from collections import Counter

import pytest
from support.linear_captains import linear_captain
from support.sample_battles import play_randomly, sheet
from support.stepping import EVERY_VIEW

from naval_env import Battle, NavalError, load_captain
from naval_env.battles.scenarios import default_scenario, stock_scenarios
from naval_env.captains.advice import NotItsTurnError
from naval_env.core.views import COMBAT, DECISIONS, FLAT
from naval_env.rules import load_ruleset, ruleset_names

VETERAN = load_captain("veteran")


def orders_phase(*actions, **keys):
    """Both ships have held the range, which takes no roll."""
    battle = Battle(sheet(**keys), dice="manual")
    battle.play("hold-range", "hold-range", *actions)
    return battle.sheet()


class Spy:
    """Takes the last legal action, and keeps what it was shown."""

    def __init__(self, env_id=DECISIONS):
        self.env_id, self.seen = env_id, []

    def choose(self, turn):
        self.seen.append(turn.seen)
        return [names[-1] for names in turn.view.legal_names(turn.mask).values()]


def fight_on_advice(scenario, captain, moves=40):
    """As a front end does: nothing but the sheet goes to the captain."""
    battle = Battle(scenario, seed=1)
    for seed in range(moves):
        if battle.result:
            break
        advice = captain.advise(position := battle.sheet(), seed=seed, worths=seed == 2)  # which take longer
        assert (advice.ship, advice.phase) == (battle.to_move, position.get("phase"))
        assert advice.text.startswith(f"{battle.names[advice.ship]}: {battle.explain(advice.actions[0])[:-1]}")
        chances = {each.action: each.probability for each in advice.alternatives}
        assert advice.actions[0] in chances.keys() <= set(battle.legal())
        assert sum(chances.values()) == pytest.approx(1, abs=1e-4)
        assert list(chances.values()) == sorted(chances.values(), reverse=True)
        json.dumps(advice.as_dict(), allow_nan=False)
        for each in advice.alternatives * (seed == 2):
            battle.clone().play(*each.actions)
            assert each.expected_payoff_ci[0] <= each.expected_payoff <= each.expected_payoff_ci[1]
            assert 0 <= each.win + each.loss + each.escape <= 1.002
        for action in advice.actions:
            assert battle.to_move == advice.ship
            battle.play(action)
    return battle


@pytest.mark.parametrize("scenario", stock_scenarios())
def test_a_scripts_advice_can_be_played_in_every_scenario(scenario):
    assert fight_on_advice(scenario, VETERAN, 12).actions


@pytest.mark.parametrize(("ruleset", "env_id"), EVERY_VIEW)
def test_so_can_a_networks_in_every_view(ruleset, env_id):
    assert fight_on_advice(default_scenario(ruleset), linear_captain(env_id, ruleset)).actions


@pytest.mark.parametrize("captain", ["random", "navigator@20", Spy])
@pytest.mark.parametrize("ruleset", ruleset_names())
def test_so_can_any_other_captains(ruleset, captain):
    assert fight_on_advice(default_scenario(ruleset), load_captain(captain), 8).actions


def test_the_move_is_all_orders_as_data_and_as_a_line():
    advice = linear_captain(likes={"fire:0": 1e6, "aim:0": 1e3, "done": 1}).advise(orders_phase(), likeliest=True)
    assert (advice.ship, advice.phase, advice.actions) == (0, "orders", ["fire:0", "aim:0", "done"])
    assert advice.text == "Alpha: Fire the Cannon at Bravo (Salvo 60, AC 15). Aim the Cannon, for advantage."
    assert (advice.expected_payoff, advice.warnings) == (0.25, [])


def test_an_order_given_twice_is_read_once():
    slow = {"batteries": [{"name": "Mortar", "reload": 2, "condition": {"reload_boxes": 2}}]}
    advice = linear_captain(likes={"reload:0": 1e6, "done": 1}).advise(orders_phase(first=slow), likeliest=True)
    assert advice.actions == ["reload:0", "reload:0", "done"]
    assert advice.text == "Alpha: Reload the Mortar (2 times)."


def test_steps_that_leave_no_choice_are_read_aloud_too():
    """A front end moves its token by the text, so no hex may be missing from it."""
    battle, with_forced_steps = Battle("spelljammer-duel", seed=2), 0
    for seed in range(12):
        advice, before = load_captain("random").advise(battle.sheet(), seed=seed, worths=False), len(battle.actions)
        battle.play(*advice.actions)
        if advice.phase == "move":
            steps = battle.actions[before:].count("move")
            assert advice.text.count("Move ahead") == steps
            with_forced_steps += steps > advice.actions.count("move")
    assert with_forced_steps


def test_what_the_sheet_left_no_choice_about_is_named():
    position = sheet({"declared": "hold-range"}, {"condition": {"helm_lost": True}})
    advice = VETERAN.advise(position, 1)
    assert advice.phase == "orders"
    assert advice.warnings == ["This supposes that what left no choice has been done: no-maneuver."]


def test_a_maneuver_is_a_move_by_itself_even_if_no_roll_follows():
    advice = linear_captain(likes={"hold-range": 1}).advise(sheet(second={"declared": "hold-range"}, declares_first=1))
    assert (advice.ship, advice.phase, advice.actions) == (0, "helm", ["hold-range"])


def test_the_maneuver_that_was_declared_first_is_known():
    spy = Spy()
    load_captain(spy).advise(sheet({"declared": "flee"}), ship=1)
    assert spy.seen[0]["enemy_declared.flee"] == 1


@pytest.mark.parametrize("captain", ["veteran", "navigator@50", linear_captain()], ids=["script", "search", "network"])
def test_the_enemys_secret_orders_change_nothing(captain):
    plans = [[], ["done"], ["fire:0", "aim:0", "done"], ["brace"]]
    first, *others = (load_captain(captain).advise(orders_phase(*plan), 1, seed=3) for plan in plans)
    assert others == [first] * 3


def test_a_captain_that_looks_at_the_battle_finds_no_secret_there():
    class Peeper(type(VETERAN)):
        def chooser(self, battle, rng):
            found.append(battle.sheet()["ships"][0]["plan"])
            return super().chooser(battle, rng)

    found = []
    Peeper("veteran").advise(orders_phase("fire:0", "done"), 1)
    assert found == [[]]


@pytest.mark.parametrize(
    ("env_id", "likes"),
    [
        (DECISIONS, {"close": 6, "evade": 3, "flee": 1}),
        (COMBAT, {"close": 6, "evade": 3, "flee": 1}),
        (FLAT, {"close/none": 2, "close/fire=1": 4, "evade/none": 3, "flee/none": 1}),
    ],
)
def test_the_alternatives_have_the_networks_probabilities(env_id, likes):
    advice = linear_captain(env_id, likes=likes).advise(sheet(), likeliest=True)
    assert advice.actions == ["close"]
    assert [each.action for each in advice.alternatives[:3]] == ["close", "evade", "flee"]
    assert [each.probability for each in advice.alternatives[:3]] == pytest.approx([0.6, 0.3, 0.1], abs=1e-5)


def test_plans_that_begin_alike_are_one_alternative():
    captain = linear_captain(COMBAT, likes={"fire=1": 3, "fire=1,aim=1": 5, "none": 2})
    advice = captain.advise(orders_phase(), likeliest=True)
    assert advice.actions == ["fire:0", "aim:0", "done"]
    chances = {each.action: each.probability for each in advice.alternatives[:2]}
    assert chances == pytest.approx({"fire:0": 0.8, "done": 0.2}, abs=1e-5)


def test_the_round_view_sees_in_the_orders_phase_what_it_saw_when_it_declared():
    spy, battle = Spy(COMBAT), Battle(sheet(), dice=[20, 1])
    load_captain(spy).advise(battle.sheet())
    battle.play("close", "flee")
    assert load_captain(spy).advise(battle.sheet()).phase == "orders"
    assert spy.seen[0] == spy.seen[1]


def test_a_policys_illegal_choice_is_advised_as_the_harmless_one():
    def rammer(observations, masks):
        return [load_ruleset("hybrid").actions.index("ram")]

    assert load_captain(rammer).advise(sheet(range="long")).actions == ["hold-range"]


def test_a_seed_repeats_a_sample_and_samples_follow_the_probabilities():
    captain, battle = linear_captain(likes={"close": 3, "evade": 1}), Battle(sheet())
    moves = [captain.advise(battle, seed=seed, worths=False).actions[0] for seed in range(200)]
    assert moves[:20] == [captain.advise(sheet(), seed=seed, worths=seed < 2).actions[0] for seed in range(20)]
    assert 130 <= Counter(moves)["close"] <= 170  # 150, give or take 3.3 standard deviations
    assert battle.actions == []


def test_before_initiative_the_ship_is_supposed_to_declare_first():
    for ship, name in enumerate(["Alpha", "Bravo"]):
        advice = VETERAN.advise(sheet(declares_first=None), ship)
        assert advice.actions == VETERAN.advise(sheet(declares_first=ship), ship).actions
        assert advice.warnings == [f"Initiative is not rolled yet, so this supposes that {name} goes first."]


@pytest.mark.parametrize(
    ("position", "ship", "message"),
    [
        (sheet(), 1, "Bravo has nothing to decide now: Alpha is to choose, from close, flee"),
        (sheet({"declared": "close"}, {"declared": "flee"}), 1, "Alpha must roll a Helm Check"),
        (sheet(declares_first=None), None, "must roll initiative.* Name a ship"),
        (orders_phase("done"), 0, "Alpha has nothing to decide now"),
        (play_randomly(Battle(sheet(), 1)).sheet(), 0, "the battle is over"),
    ],
)
def test_out_of_turn_it_says_what_must_happen_first(position, ship, message):
    with pytest.raises(NotItsTurnError, match=message):
        VETERAN.advise(position, ship)


def test_a_ship_that_is_not_there_and_a_captain_of_other_rules_are_refused():
    with pytest.raises(NavalError, match="ship = 2: should be a ship's index, from 0 to 1"):
        VETERAN.advise(sheet(), 2)
    with pytest.raises(NavalError, match="plays the lite rules, not hybrid"):
        linear_captain(ruleset="lite").advise(sheet())


def test_ships_outside_a_captains_training_are_warned_of():
    captain = linear_captain(known={"own.max_integrity": (4, 6), "enemy.armor_class": (15, 15)})
    assert captain.advise(sheet()).warnings == VETERAN.advise(sheet()).warnings == []
    (warning,) = captain.advise(sheet({"max_integrity": 7}, {"armor_class": 12})).warnings
    assert "own.max_integrity is 7, and it knows 4 to 6; enemy.armor_class is 12" in warning
    fields = [field for field in load_ruleset("hybrid").view(DECISIONS).fields if field.startswith("own.")][:6]
    (warning,) = linear_captain(known=dict.fromkeys(fields, (-2, -1))).advise(sheet()).warnings
    assert warning.endswith(f"; likewise {fields[4]}, {fields[5]}.")


@pytest.mark.parametrize(("value", "expected"), [(-1.56, -1), (7, 2), (1.5, 1.5)])
def test_the_expected_payoff_is_one_that_the_objective_can_pay(value, expected):
    advice = linear_captain(value=value).advise(sheet({"objective": {"enemy_sunk": 2}}))
    assert advice.expected_payoff == expected


def test_a_trained_captain_advises_without_the_compiler(tmp_path):
    folder = linear_captain(COMBAT).save(tmp_path / "cadet")
    code = f"import sys, naval_env; naval_env.load_captain({str(folder)!r}).advise('duel', 1); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "onnxruntime" in modules
    assert not {"naval_env.compiler.translator", "torch"} & set(modules)
