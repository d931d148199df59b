import gc
import pickle
from types import FunctionType, ModuleType

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from support.sample_battles import play_randomly
from support.stepping import play_on_vector, sure_payoffs

from naval_env import Battle, NavalError, load_captain
from naval_env.arena import duel
from naval_env.battles.replays import load_replay
from naval_env.core.records import Record, flatten
from naval_env.core.views import COMBAT, DECISIONS
from naval_env.engine.batch import Batch
from naval_env.envs.sb3 import make_vec_env

SHORT = {"range": "short", "declares_first": 0}


def started(env_id=DECISIONS, count=8, seed=0, steps=0, **options):
    envs = gym.make_vec(env_id, count, **options)
    envs.reset(seed=seed)
    play_on_vector(envs, steps)
    return envs


def first_legal(observations, masks):
    return masks.argmax(axis=1)


first_legal.env_id = DECISIONS


def after(*actions, scenario=SHORT, seed=0):
    battle = Battle(scenario, seed)
    battle.play(*actions)
    return battle


# Pairs of battles that differ only in the dice to come and in what ship 0 has chosen in secret.
def hybrid_twins():
    first, second = (after("hold-steady", "hold-steady", *orders) for orders in (["fire:0", "done"], ["brace", "done"]))
    return first, Battle(second.sheet(), 1)


def lite_twins():
    return after("close", scenario="lite-duel"), after("open", scenario="lite-duel", seed=1)


TWINS = pytest.mark.parametrize("twins", [hybrid_twins, lite_twins])


@pytest.mark.parametrize("env_id", [DECISIONS, COMBAT])
def test_an_exact_copy_plays_on_identically_here_or_in_another_environment(env_id):
    options = {"scenario": ["heroes", "one-against-two"], "opponent": ["random", first_legal], "ship": "random"}
    pay = {"shaping": 0.5, "reward": {"casualties": -0.1, "fire": 0.01}}
    envs = started(env_id, **options, **pay)
    *_, (observations, _, _, _, info) = play_on_vector(envs, 6)
    saved, expected = envs.get_state(), play_on_vector(envs, 25)
    shown, told = envs.set_state(saved)
    assert np.array_equal(shown, observations)
    assert data_equivalence(told, info, exact=True)
    assert data_equivalence(play_on_vector(envs, 25), expected, exact=True)
    other = gym.make_vec(env_id, 8, **pay)  # its own battles would be duels against veteran
    other.set_state(pickle.loads(pickle.dumps(saved)))
    going_on = info["ending"] == "none"
    for (*ours, told), (*theirs, info) in zip(play_on_vector(other, 1), expected, strict=False):
        assert all(np.array_equal(one[going_on], two[going_on]) for one, two in zip(ours, theirs, strict=True))
        assert all(np.array_equal(told[key][going_on], info[key][going_on]) for key in ("scenario", "opponent"))


def test_every_byte_of_a_state_is_put_back_over_any_other():
    source, other = (started(COMBAT, 256, seed, steps=4, scenario="generated") for seed in (0, 1000))
    assert len({*zip(source.batch.ship_counts, other.batch.ship_counts, strict=True)}) == 4
    other.set_state(source.get_state())
    assert other.batch.states().tobytes() == source.batch.states().tobytes()


def test_states_are_indexed_like_an_array_and_fill_chosen_rows():
    envs = gym.make_vec(DECISIONS, 4, scenario="generated")
    before = envs.reset(seed=0)[0]
    saved = envs.get_state()
    assert (len(saved), len(saved[1]), len(saved[1:]), len(envs.get_state([True, False, True, False]))) == (4, 1, 3, 2)
    assert np.array_equal(envs.set_state(saved[[0, 0, 3]], rows=[3, 1, 0])[0], before[[3, 0, 2, 0]])
    assert np.array_equal(envs.set_state(envs.get_state(2))[0], before[[2] * 4])
    assert np.array_equal(envs.set_state([saved[2:], saved[0], saved[1]])[0], before[[2, 3, 0, 1]])


def test_sheets_are_placed_in_chosen_rows_and_the_next_battles_are_the_environments_own():
    envs, twin = started(COMBAT, 4, steps=2), started(COMBAT, 4, steps=2)
    observations, info = envs.set_state([sure_payoffs(0.25, 0, 0), "pursuit"], seed=7, rows=[3, 1])
    assert info["scenario"].tolist() == ["duel", "pursuit", "duel", "sheet"]
    assert np.array_equal(observations[1], gym.make(COMBAT, scenario="pursuit").reset(seed=8)[0])
    assert np.array_equal(observations[::2], twin.set_state(twin.get_state())[0][::2])
    steps = play_on_vector(envs, 40)
    assert next(rewards[3] for _, rewards, over, *_ in steps if over[3]) == 0.25
    assert steps[-1][4]["scenario"][3] == "duel"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda envs: (envs.get_state([0, 1]),), "2 states are given for 8"),
        (lambda envs: (envs.get_state([0, 1]), None, [2, 2]), "twice"),
        (lambda envs: (envs.get_state(0), None, [8]), "pick from the 8"),
        (lambda envs: (envs.get_state(), [1, 2]), "or 8 of them"),
        (lambda envs: (["pursuit", "dual"], None, [0, 1]), "Did you mean 'duel'"),
        (lambda envs: (["pursuit", "lite-duel"], None, [0, 1]), "lite rules"),
        (lambda envs: (started(scenario="lite-duel").get_state(), 1), "lite rules"),
        (lambda envs: (started(COMBAT).get_state(),), "Give a seed"),
    ],
)
def test_a_refused_state_changes_no_battle(make, message):
    envs = started()
    with pytest.raises(NavalError, match=message):
        envs.set_state(*make(envs))
    assert data_equivalence(play_on_vector(envs, 3), play_on_vector(started(), 3), exact=True)


@pytest.mark.filterwarnings("ignore:.*forbidden by the mask")
def test_forks_have_other_dice_even_on_the_battles_own_seed_and_share_those_of_one_seed():
    envs = started(COMBAT, 64, scenario=SHORT, opponent="gunner")
    saved, fire = envs.get_state(), np.tile(envs.view.action("hold-steady", "fire=2"), (64, 1))

    def outcomes(states, seed):
        envs.set_state(states, seed)
        return [b"".join(rows) for rows in zip(*(envs.step(fire)[0] for _ in range(4)), strict=True)]

    real = outcomes(saved, None)
    assert sum(map(bytes.__eq__, real, outcomes(saved, 0))) < 16
    assert len(set(outcomes(saved[0], 0))) > 32
    assert len(set(outcomes(saved[0], [5] * 64))) == 1


@TWINS
def test_a_fork_in_a_batch_forgets_the_secrets_and_rolls_the_dice_of_a_battles_fork(twins):
    envs, battles = gym.make_vec(DECISIONS, 2, scenario=(first := twins()[0]), ship=1, opponent=first_legal), twins()
    envs.set_state(list(battles))
    assert envs.batch.state(0).ships[0] != envs.batch.state(1).ships[0]
    envs.set_state(envs.get_state(), seed=[3, 3])
    assert envs.batch.state(0) == envs.batch.state(1) == first.fork(seed=3).state


def test_a_fork_takes_the_seat_to_move_and_the_planners_opponent_in_any_view():
    source = started(COMBAT, steps=1, ship="random", scenario="heroes")
    planner = gym.make_vec(DECISIONS, 8, opponent="kiter")
    _, info = planner.set_state(source.get_state(), seed=0)
    assert (set(info["ship"]), set(info["opponent"])) == ({0, 1}, {"kiter"})
    assert np.array_equal(info["ship"], source.batch.ships)
    assert np.array_equal(planner.step(planner.ask("veteran"))[4]["ship"], info["ship"])


def test_a_round_views_plan_is_a_secret_too():
    envs = gym.make_vec(COMBAT, 4, scenario=SHORT, ship="both")
    envs.reset(seed=0)
    envs.step([envs.view.action("hold-steady", orders) for orders in ("fire=2", "none", "none", "none")])
    envs.set_state(envs.get_state(), seed=[3, 3])
    _, _, _, _, info = envs.step([envs.view.action("hold-steady")] * 4)
    assert envs.batch.state(0) == envs.batch.state(1)
    assert (envs.batch.rounds.tolist(), info["waiting"].tolist()) == ([1, 1], [False, True] * 2)


def test_sb3s_batch_is_saved_and_set_and_counts_episodes_from_there():
    envs, actions = make_vec_env(COMBAT, 4, seed=0, scenario={"round_limit": 3}), np.zeros((4, 3), int)
    envs.reset()
    observations, saved = envs.step(actions)[0], envs.get_state()
    expected = [envs.step(actions) for _ in range(2)]
    assert np.array_equal(envs.env_method("set_state", saved), observations)
    for *theirs, _ in expected:
        *ours, infos = envs.step(actions)
        assert data_equivalence(ours, theirs, exact=True)
    assert {info["episode"]["l"] for info in infos if "episode" in info} == {2}


def test_a_finished_state_begins_its_next_battle_as_the_autoreset_mode_has_it():
    envs = started(COMBAT, 2, scenario={"round_limit": 1}, steps=1)
    saved, following = envs.get_state(), envs.step(np.zeros((2, 3), int))[0]
    assert "none" not in envs.set_state(saved)[1]["ending"]
    same_step = gym.make_vec(COMBAT, 2, scenario={"round_limit": 1}, autoreset_mode="SameStep")
    assert np.array_equal(same_step.set_state(saved)[0], following)


def reachable(root):
    """Every object that it holds, short of code."""
    found, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            waiting += [
                *gc.get_referents(each),
                getattr(each, "base", None) if isinstance(each, np.generic | np.ndarray) else None,
            ]
    return list(found.values())


def contents(root):
    """Its records, arrays and sheets, without the tables that belong to the rules."""
    held = reachable(root)
    assert not any(isinstance(each, Batch) or (isinstance(each, Battle) and each is not root) for each in held)
    records = [flatten(each) for each in held if isinstance(each, Record)]
    arrays = [each.tobytes() for each in held if isinstance(each, np.ndarray) and each.dtype != object]
    return (
        sorted(records),
        sorted(arrays),
        [each.model_dump() for each in held if hasattr(each, "round_limit") and hasattr(each, "model_dump")],
    )


@TWINS
def test_a_battles_fork_holds_nothing_of_its_dice_or_secrets_and_leaves_it_alone(twins):
    battles = [Battle(each.sheet(), seed) for seed, each in enumerate(twins())]  # so that their sheets hold secrets too
    before, (first, second) = battles[0].state.copy(), (each.fork(seed=5) for each in battles)
    assert battles[0].sheet() != battles[1].sheet()
    assert contents(first) == contents(second)
    assert (first.to_move, first.legal(), first.names) == (1, battles[0].legal(), battles[0].names)
    first.play(first.legal()[0])
    assert first.to_move == 0  # who now chooses again
    assert battles[0].state == before
    assert battles[0].fork(0).sheet() == battles[0].sheet()  # its own choice stands


def test_a_fork_has_other_dice_than_its_battle_and_a_replay_unless_it_is_out_of_turn(tmp_path):
    battle = Battle(SHORT, seed=5)
    fork = battle.fork(viewer=0, seed=5)
    assert fork.state.dice == battle.fork(seed=5).state.dice != battle.state.dice
    fork.play("evade", "flee")
    fork.save(tmp_path / "fork.json")
    assert load_replay(tmp_path / "fork.json").log == fork.log
    with pytest.raises(NavalError, match="no replay"):
        hybrid_twins()[0].fork().save(tmp_path / "fork.json")


class Spy:
    def __init__(self):
        self.turns = []

    def choose(self, turn):
        self.turns.append(turn)
        return turn.legal[0]

    def __deepcopy__(self, memo):
        return self


@TWINS
@pytest.mark.parametrize("way", ["arena", "opponent", "ask", "move"])
def test_a_bots_turn_forks_and_holds_nothing_of_the_dice_or_the_secrets(twins, way):
    held = []
    for seed, battle in enumerate(twins()):
        spy, sheet = Spy(), battle.sheet()
        if way == "arena":
            duel("random", spy, sheet, battles=1, seed=seed, swap=False)
        elif way == "move":
            load_captain(spy).move(battle)
        else:
            envs = started(
                count=1, seed=seed, scenario=sheet, **{"opponent": spy} if way == "opponent" else {"ship": 1}
            )
            if way == "ask":
                envs.ask(spy)
        turn = spy.turns[0]
        held.append((contents({**vars(turn), "view": None}), (fork := turn.fork(5)).state))
        assert (fork.to_move, fork.legal()) == (1, turn.legal)
        assert fork.state == battle.fork(seed=5).state
        assert turn.fork().state.dice != turn.fork().state.dice
    assert held[0] == held[1]


@pytest.mark.parametrize("ship", [0, "both"])
def test_a_state_that_cannot_be_set_leaves_every_battle_as_it_was(ship):
    envs, twin = (started(steps=9, ship=ship).unwrapped for _ in range(2))
    with pytest.raises(NavalError, match="ends before"):
        envs.set_state(["pursuit", play_randomly(Battle("duel", 0))], seed=5, rows=[0, 1])
    assert data_equivalence(play_on_vector(envs, 60), play_on_vector(twin, 60), exact=True)


class Forking:
    env_id = DECISIONS

    def choose(self, turn):
        turn.fork().play(action := turn.legal[0])
        return action


@pytest.mark.parametrize("env_id", [DECISIONS, COMBAT])
def test_nobody_is_asked_about_a_finished_battle(env_id):
    envs = started(env_id, 3, scenario={"round_limit": 1}, opponent=np.array(["gunner", "kiter"]))
    steps = [envs.step(envs.unwrapped.ask(Forking, seed)) for seed in range(12)]
    assert sum((terminated | truncated).sum() for _, _, terminated, truncated, _ in steps) >= 3
    assert not any(info["illegal_action"].any() for *_, info in steps)
