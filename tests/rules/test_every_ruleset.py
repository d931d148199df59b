"""What every ruleset must do, on each of its stock scenarios and its generator. Nothing here knows any one game."""

import json
import pickle
from functools import cache
from itertools import pairwise

import gymnasium as gym
import numpy as np
import pytest
from pettingzoo.test import api_test
from support.stepping import play_on_vector

from naval_env import Battle, IllegalActionError, load_captain
from naval_env.arena import duel
from naval_env.battles.authoring import check_table
from naval_env.battles.results import result_of
from naval_env.battles.scenarios import default_scenario, generator_name, load_scenario, stock_scenarios
from naval_env.captains.batch import CaptainedBatch
from naval_env.cli import make_app
from naval_env.core.errors import plain_name
from naval_env.core.objectives import worth
from naval_env.core.records import dtype_of, leaves
from naval_env.core.state import NOBODY, side_of
from naval_env.core.streams import Stream, Use, seed_stream
from naval_env.core.table import Roll
from naval_env.core.views import DECISIONS, OBSERVATION_LIMIT
from naval_env.engine.batch import Batch
from naval_env.engine.batch_records import MAX_ACTIONS, CaptainKind
from naval_env.envs import pettingzoo
from naval_env.rules import load_ruleset, ruleset_names

STOCK = {name: load_scenario(name).ruleset for name in stock_scenarios()}
GENERATORS = {generator_name(name): load_ruleset(name) for name in ruleset_names() if load_ruleset(name).has_generator}
SCENARIOS = STOCK | GENERATORS
MOST_DECISIONS = 5000  # in one battle

each_ruleset = pytest.mark.parametrize("name", ruleset_names())
each_scenario = pytest.mark.parametrize("scenario", SCENARIOS)


def scenarios_of(name):
    return [scenario for scenario, rules in SCENARIOS.items() if rules.name == name]


def seeds_for(scenario):
    return range(3 if scenario in GENERATORS else 1)


def luck(seed, side=0):
    stream = Stream()
    seed_stream(stream, seed, Use.CAPTAIN + side)
    return stream


def without_dice(state):
    twin = state.copy()
    twin.dice = Stream()
    return twin


@cache
def positions(scenario):
    """Each position of some whole battles, the last included. `veteran` keeps them going, and chance varies them."""
    found = []
    for seed in seeds_for(scenario):
        battle, rng, stream = Battle(scenario, seed), np.random.default_rng(seed), luck(seed)
        rules = battle.ruleset
        veteran = list(rules.captains).index("veteran")
        found.append(battle.clone())
        while battle.result is None:
            assert len(battle.actions) < MOST_DECISIONS
            usual = rules.actions[rules.script(battle.state, veteran, stream)]
            battle.play(usual if rng.random() < 0.7 else str(rng.choice(battle.legal())))
            found.append(battle.clone())
    return found


def decisions(scenario, most=None):
    """The positions with a choice to make, or this many of them."""
    found = [battle for battle in positions(scenario) if battle.result is None]
    return [found[at] for at in np.random.default_rng(0).permutation(len(found))[:most]]


# Names and content


@each_ruleset
def test_names_are_unique_and_can_be_typed(name):
    rules = load_ruleset(name)
    assert rules.name == name
    assert len(rules.actions) <= MAX_ACTIONS
    for names in (rules.actions, rules.endings, rules.captains, *rules.plan_heads.values()):
        assert sorted(names) == sorted(set(map(plain_name, names)))
    for view in rules.views.values():
        assert all(len(set(names)) == len(names) for names in (view.fields, rules.tallies, *view.heads.values()))


@each_ruleset
def test_a_ruleset_has_what_the_rest_of_the_package_counts_on(name):
    rules = load_ruleset(name)
    assert STOCK[default_scenario(name)] is rules
    assert sum(each is rules for each in STOCK.values()) >= 2
    assert "veteran" in rules.captains
    assert pickle.loads(pickle.dumps(rules)) is rules
    assert dtype_of(rules.observation).itemsize == 2 * len(list(leaves(rules.observation)))  # all fields are `int`


@pytest.mark.parametrize("scenario", STOCK)
def test_a_stock_scenario_is_described_and_can_be_won(scenario):
    loaded = load_scenario(scenario)
    assert loaded.sheet.description
    assert duel("veteran", "random", loaded, 200).wins > 0


# Compiled and uncompiled


@pytest.mark.parametrize(
    ("scenario", "env_id"), [(scenario, env_id) for scenario, rules in SCENARIOS.items() for env_id in rules.views]
)
@pytest.mark.parametrize("checked", [False, True], ids=["fast", "checked"])
def test_compiled_and_uncompiled_battles_agree_at_every_step(scenario, env_id, checked):
    batch, rng = CaptainedBatch(scenario, 1, env_id, "both", checked=checked), np.random.default_rng(0)
    rules, view = batch.ruleset, batch.view
    observations, masks = batch.buffers()
    for seed in seeds_for(scenario):
        batch.seed(seed)
        batch.begin(observations, masks)
        state, plans = batch.state(0), {}
        if not view.by_round:  # the round view also asks for a plan where there is one legal decision
            assert state == Battle(scenario, int(batch.seeds[0])).state
        while True:
            assert batch.state(0) == state
            np.testing.assert_array_equal(observations[0], view.observe(state, int(batch.ships[0])))
            if state.ending:
                break
            mask = view.from_driver_masks(masks)[0]
            np.testing.assert_array_equal(mask, view.mask(state))
            assert all(mask[part].any() for part in view.slices)
            choice = view.to_driver_actions([[rng.choice(np.flatnonzero(mask[part])) for part in view.slices]], 1)
            batch.answer(choice, observations, masks)
            assert not batch.illegal[0]
            if view.by_round:
                plans[state.to_move, state.round] = choice[0]
                follow_plans(rules, state, plans)
            else:
                take_decision(rules, state, int(choice[0, 0]))
        scores = batch.score(batch.every_row)[0]
        for ship in range(state.ship_count):
            tallies = [rules.tally(state, ship, at) for at in range(len(rules.tallies))]
            assert scores[ship] == pytest.approx([rules.payoff(state, ship), *tallies])
        result = result_of(rules, state, "ABC"[: state.ship_count])
        assert batch.judge(batch.every_row).tolist() == [
            [NOBODY if side is None else side for side in (result.winner, result.escaped)]
        ]
        worths = [worth(state.ships[0], rules.outcome(state, enemy)) for enemy in range(1, state.ship_count)]
        assert result.payoffs[0] == pytest.approx(np.mean(worths))


def take_decision(rules, state, action):
    rules.apply(state, action)
    while len(legal := np.flatnonzero(rules.mask(state))) == 1:
        rules.apply(state, int(legal[0]))


def follow_plans(rules, state, plans):
    while (state.to_move, state.round) in plans:
        action = rules.follow(state, plans[state.to_move, state.round])
        assert rules.mask(state)[action]
        rules.apply(state, action)


@each_scenario
def test_each_script_plays_legally_and_alike_compiled_and_uncompiled(scenario):
    rules = SCENARIOS[scenario]
    batch = CaptainedBatch(scenario, 1, learner=None)
    for seed, captain in enumerate(rules.captains):
        batch.set_captains(captain)
        batch.seed(seed)
        batch.play_out()
        state = load_scenario(Battle(scenario, seed).opening).state.copy()
        seed_stream(state.dice, seed, Use.DICE)
        streams = [luck(seed, side) for side in range(2)]
        rules.start(state)
        while not state.ending:
            action = rules.script(state, seed, streams[side_of(state.to_move)])
            assert rules.mask(state)[action], f"{captain} chose {rules.actions[action]}"
            rules.apply(state, action)
        assert state == batch.state(0), captain


@each_scenario
def test_every_compiled_captain_has_a_legal_answer_to_anybodys_position(scenario):
    rules, battles = SCENARIOS[scenario], decisions(scenario)
    batch = Batch(rules, [battles[0].state], len(battles), checked=True)
    for row, battle in enumerate(battles):
        batch.place(row, battle.state)
    for kind in range(CaptainKind.RANDOM, CaptainKind.SCRIPT + len(rules.captains)):
        for battle, action in zip(battles, batch.decide(kind, 10, range(len(battles))), strict=True):
            assert rules.actions[action] in battle.legal(), CaptainKind(min(kind, CaptainKind.SCRIPT))


# Many battles


@each_scenario
def test_observations_stay_in_the_space_and_masks_offer_a_choice(scenario):
    batch, rng = CaptainedBatch(scenario, 64, learner="both", checked=True), np.random.default_rng(0)
    observations, masks = batch.buffers()
    batch.seed(0)
    batch.begin(observations, masks)
    for _ in range(100):
        assert np.abs(observations).max() < OBSERVATION_LIMIT  # so nothing was clipped
        assert masks.sum(axis=1).min() >= 2
        batch.answer((rng.random(masks.shape) * masks).argmax(axis=1)[:, None], observations, masks)


@each_scenario
def test_every_battle_ends_and_matched_objectives_are_zero_sum(scenario):
    batch = CaptainedBatch(scenario, 1000, learner=None)
    batch.set_captains(["random", *batch.ruleset.captains])
    batch.seed(0)
    outcomes, states = batch.play_out(), batch.states()
    assert ((outcomes.endings > 0) & (outcomes.endings < len(batch.ruleset.endings))).all()
    assert (states["to_move"] == NOBODY).all()
    assert len(set(outcomes.endings)) > 1
    for row in range(20):
        objectives = sorted({str(ship["objective"]) for ship in batch.sheet(row)["ships"]})
        if objectives in (["fight"], ["hunt", "run"]):
            assert outcomes.payoffs[row].sum() == pytest.approx(0, abs=1e-5)


# A battle for people


@each_scenario
def test_a_battle_takes_what_the_mask_allows_and_refuses_what_it_forbids(scenario):
    for battle in decisions(scenario, 2):
        mask = battle.ruleset.view(DECISIONS).mask(battle.state)
        shuffled = np.random.default_rng(len(battle.actions)).permutation(len(mask))
        for at in (*shuffled[mask[shuffled] == 1][:10], *shuffled[mask[shuffled] == 0][:10]):
            action, twin = battle.ruleset.actions[at], battle.clone()
            if mask[at]:
                twin.play(action)
                assert twin.actions[len(battle.actions)] == action
            else:
                with pytest.raises(IllegalActionError):
                    twin.play(action)
                assert twin.state == battle.state


@each_scenario
def test_the_harmless_action_is_legal(scenario):
    for battle in decisions(scenario):
        mask = battle.ruleset.mask(battle.state)
        assert mask[battle.ruleset.harmless(mask)]


@each_scenario
def test_the_sheet_states_any_position_exactly(scenario):
    for battle in [*decisions(scenario, 50), *(battle for battle in positions(scenario) if battle.result)]:
        sheet = battle.sheet()
        resumed = Battle(json.loads(json.dumps(sheet)), dice="manual")
        assert (resumed.sheet(), resumed.result) == (sheet, battle.result)
        if battle.result is None:  # a finished battle may keep its last round's plans, which no sheet needs
            assert without_dice(resumed.state) == without_dice(battle.state)


@each_scenario
def test_clones_are_independent_and_roll_the_same_dice(scenario):
    for battle in decisions(scenario, 3):
        before, first, second = (battle.state.copy(), battle.log, list(battle.actions)), battle.clone(), battle.clone()
        for twin in (first, second):
            while twin.result is None and twin.round == battle.round:
                twin.play(twin.legal()[-1])
        assert (first.state, first.log) == (second.state, second.log)
        assert (battle.state, battle.log, battle.actions) == before


@each_scenario
def test_a_battles_own_dice_given_by_hand_play_it_again(scenario):
    battle = positions(scenario)[-1]
    rolls = [event for event in battle.history if isinstance(event, Roll)]
    again = Battle(scenario, battle.seed, dice=[roll.faces for roll in rolls])
    again.follow(battle.actions)
    assert (again.log, again.result, again.unused_dice) == (battle.log, battle.result, [])


@each_scenario
def test_every_event_is_told_in_a_whole_sentence(scenario):
    for battle in (battle for battle in positions(scenario) if battle.result):
        for event in battle.history:
            told = battle.narrate([event])
            assert told or not isinstance(event, Roll)
            assert all(line.endswith((".", "!")) and not set(line) & set("{}_") and "None" not in line for line in told)
        assert battle.log[0] == f"Round {battle.opening['round']}."


@each_scenario
def test_any_position_can_be_shown(scenario):
    for battle in [*decisions(scenario, 5), positions(scenario)[-1]]:
        checked = check_table(battle.sheet(), "sheet", battle.ruleset, None)
        assert all(name in battle.status() and name in battle.stat_block(at) for at, name in enumerate(battle.names))
        assert all(warning.endswith(".") for warning in checked.warnings)
        assert all(battle.explain(action) for action in battle.legal())


@each_ruleset
def test_pictures_have_one_size_and_follow_the_battle(name):
    battles = [positions(scenario)[at] for scenario in scenarios_of(name)[::5] for at in (0, -1)]
    pictures = [battle.picture(battle.log[-10:]) for battle in battles]
    assert len({(picture.mode, picture.size) for picture in pictures}) == 1
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)


# Secrets


def as_known_to(battle, viewer):
    """All that a ship's captain is shown, and what its search starts from."""
    rules, redrawn = battle.ruleset, battle.state.copy()
    rules.redraw(redrawn, viewer)
    known = [battle.sheet(viewer), battle.status(), without_dice(redrawn)]
    known += [view.observe(battle.state, viewer).tolist() for view in rules.views.values()]
    if battle.to_move == viewer:
        known += [battle.legal(), *(rules.script(battle.state, at, luck(0)) for at in range(len(rules.captains)))]
    return known


def secret_choices(scenario):
    """The positions in which the next action goes untold."""
    pairs = pairwise(positions(scenario))
    return [battle for battle, after in pairs if not battle.result and len(after.history) == len(battle.history)]


@each_ruleset
def test_a_choice_that_the_log_does_not_tell_makes_no_difference_to_the_enemy(name):
    """A game may have no secrets, and then each ship's sheet is the whole sheet."""
    compared, secret = 0, [battle for scenario in scenarios_of(name) for battle in secret_choices(scenario)]
    if not secret:
        battles = [battle for scenario in scenarios_of(name) for battle in decisions(scenario, 10)]
        assert all(battle.sheet(0) == battle.sheet(1) == battle.sheet() for battle in battles)
        return
    for battle in secret[:: len(secret) // 20 + 1]:
        viewer, known = 1 - side_of(battle.to_move), {}
        for action in battle.legal()[:3] + battle.legal()[-1:]:
            twin = battle.clone()
            twin.play(action)
            if len(twin.history) == len(battle.history):
                compared += twin.to_move in known
                seen = as_known_to(twin, viewer)
                assert known.setdefault(twin.to_move, seen) == seen, action
    assert compared > 0


@each_scenario
def test_a_ships_own_sheet_holds_all_that_it_knows(scenario):
    for battle in decisions(scenario, 5):
        resumed = Battle(battle.sheet(battle.to_move), dice="manual")
        assert as_known_to(resumed, battle.to_move) == as_known_to(battle, battle.to_move)


# Learning


@each_ruleset
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_vector_and_pettingzoo_environments_play_it(name):
    envs = gym.make_vec(DECISIONS, 16, scenario=scenarios_of(name), ship="random", strict=True)
    envs.reset(seed=0)
    steps = play_on_vector(envs, 150)
    assert all(step[0] in envs.observation_space for step in steps)
    assert any(step[2].any() for step in steps)
    api_test(pettingzoo.env(default_scenario(name)), num_cycles=20)


@each_ruleset
def test_a_captain_is_trained_exported_and_duelled(name, tmp_path):
    recipe, scenario = tmp_path / "brief.toml", default_scenario(name)
    recipe.write_text(f'scenario = "{scenario}"\nsteps = 512\nbattles = 10\n[ppo]\nn_envs = 32\nbatch_size = 256\n')
    make_app()(["train", str(recipe), "--out", str(tmp_path / "run")], standalone_mode=False)
    captain, battle = load_captain(tmp_path / "run" / "captain"), Battle(scenario, seed=0)
    result = duel(captain, "veteran", scenario, 20, swap=True)
    assert result.wins + result.losses + result.draws == result.battles >= 20
    while battle.result is None:
        battle.play(*captain.move(battle, 0))
