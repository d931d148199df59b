import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from support.stepping import ENV_IDS, play_on, play_on_vector, untrained_captain, view_of

from naval_env import NavalError, sample_legal
from naval_env.captains.exported import ExportedCaptain
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.envs.spaces import action_space


class Recording:
    """A batched policy that takes the first legal entry of each head, and keeps what it was shown."""

    def __init__(self, env_id):
        self.view, self.shown = view_of(env_id), []

    def __call__(self, observations, masks):
        self.shown.append((observations, masks))
        return np.stack([masks[:, part].argmax(axis=1) for part in self.view.slices], axis=1)

    def __deepcopy__(self, memo):  # as gym.make does to its options for the spec
        return self


@pytest.mark.parametrize("env_id", ENV_IDS)
def test_a_policy_plays_in_its_environments_view_from_its_own_side(env_id):
    policy, ships = Recording(env_id), [{"base": "brig", "armor_class": armor} for armor in (12, 18)]
    envs = gym.make_vec(env_id, 8, opponent=policy, scenario={"ships": ships})
    envs.reset(seed=0)
    play_on_vector(envs, 10)
    assert max(len(observations) for observations, _ in policy.shown) > 1
    assert {policy.view.read(row)["own.armor_class"] for rows, _ in policy.shown for row in rows} == {18}
    assert {masks.shape[1] for _, masks in policy.shown} == {sum(policy.view.sizes)}


@pytest.mark.parametrize("theirs", ENV_IDS)
@pytest.mark.parametrize("ours", ENV_IDS)
def test_an_exported_captain_of_any_view_is_an_opponent_in_any_view(ours, theirs):
    def play(count, seed):
        envs = gym.make_vec(ours, count, opponent=untrained_captain(theirs), scenario="heroes", ship="random")
        envs.reset(seed=seed)
        masks = lambda: [envs.action_masks()[:, part] for part in envs.view.slices]  # noqa: E731
        steps = [envs.step(np.stack([mask.argmax(axis=1) for mask in masks()], axis=1)) for _ in range(40)]
        assert not envs.batch.illegal_choices.any()
        return [(observations[-1], rewards[-1]) for observations, rewards, *_ in steps]

    assert data_equivalence(play(5, seed=0), play(1, seed=4), exact=True)  # alone, or last in a batch


@pytest.mark.parametrize(
    ("pool", "share"), [({"gunner": 3, "runner": 1, "kiter": 0}, 0.75), (["gunner", "runner"], 0.5)]
)
def test_a_pool_is_drawn_from_by_its_weights(pool, share):
    envs = gym.make_vec(COMBAT, 2000, opponent=pool)
    envs.reset(seed=0)
    names = [envs.batch.captains[number].name for number in envs.batch.seated[:, 1]]
    assert set(names) == {"gunner", "runner"}
    assert names.count("gunner") / 2000 == pytest.approx(share, abs=0.04)  # 3.5 standard errors


def test_a_new_opponent_takes_over_as_each_battle_ends():
    old, new = Recording(COMBAT), Recording(COMBAT)
    env = gym.make(COMBAT, opponent=old)
    env.reset(seed=0)
    env.get_wrapper_attr("set_opponent")(new)
    rng = np.random.default_rng(0)
    while not env.step(sample_legal(env.action_space, env.unwrapped.action_masks(), rng))[2]:
        pass
    assert old.shown
    assert not new.shown
    old.shown.clear()
    env.reset()
    play_on(env, 10)
    assert new.shown
    assert not old.shown


def test_opponents_that_are_no_longer_met_are_let_go():
    envs = gym.make_vec(COMBAT, 4)
    for _ in range(20):
        envs.set_opponent(Recording(COMBAT))
        envs.reset()
    assert len(envs.batch.captains) <= 2


def test_a_refused_opponent_leaves_the_old_one_in_place():
    env, twin = gym.make(COMBAT, opponent="gunner"), gym.make(COMBAT, opponent="gunner")
    with pytest.raises(NavalError, match="unknown captain"):
        env.unwrapped.set_opponent(["random", "nobody"])
    env.reset(seed=0), twin.reset(seed=0)
    assert data_equivalence(play_on(env, 20), play_on(twin, 20), exact=True)


def test_an_opponents_illegal_choice_is_not_blamed_on_the_learner():
    envs = gym.make_vec(DECISIONS, 4, opponent=lambda _, masks: masks.argmin(axis=1))
    envs.reset(seed=0)
    assert not any(info["illegal_action"].any() for *_, info in play_on_vector(envs, 20))
    assert envs.batch.illegal_choices[1] > 0


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_after_an_opponent_raises_the_environment_needs_a_reset(make):
    failing = []

    def fragile(observations, masks):
        if failing:
            raise ZeroDivisionError
        return sample_legal(action_space(view_of(COMBAT)), masks, 0)

    env = make(COMBAT, opponent=fragile, scenario={"declares_first": 0}).unwrapped
    action = sample_legal(env.action_space, env.reset(seed=0)[1]["action_mask"], 0)
    failing.append(True)
    with pytest.raises(NavalError, match="fragile raised ZeroDivisionError"):
        env.step(action)
    failing.clear()
    with pytest.raises((NavalError, gym.error.ResetNeeded), match="reset"):
        env.step(action)
    env.reset(seed=0)
    assert not np.any(env.step(action)[4]["illegal_action"])


def test_an_opponent_that_never_met_such_ships_warns_once_for_its_own_seat():
    cadet = untrained_captain(COMBAT)
    known = ExportedCaptain(cadet.manifest.model_copy(update={"known": {"own.armor_class": (10, 16)}}), cadet.network)
    strange = {"ships": [{"base": "brig", "armor_class": 25}, {"base": "brig"}]}
    with warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        env = gym.make(COMBAT, opponent=known, scenario=["duel", strange])
        assert not told
        for _ in range(2):
            env.reset(options={"ship": 1})
        gym.make_vec(COMBAT, 2, opponent=["gunner", known], ship="random").set_scenario(strange)
    assert ["own.armor_class is 25, and it knows 10 to 16" in str(each.message) for each in told] == [True, True]
