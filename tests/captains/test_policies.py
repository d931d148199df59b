import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from support.stepping import ENV_IDS, play_on_vector, real_positions, untrained_captain, view_of

from naval_env import Battle, NavalError, load_captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.policies import PolicyError
from naval_env.core.views import COMBAT, DECISIONS, FLAT


class Dicer:
    def choose(self, turn):
        heads = turn.legal.values() if isinstance(turn.legal, dict) else [turn.legal]
        return [names[turn.rng.integers(len(names))] for names in heads]


class Broadsides:
    env_id = COMBAT

    def choose(self, turn):
        return turn.legal["helm"][0], turn.legal["orders"][-1]


def lucky(observations, masks, luck):
    return (masks.cumsum(axis=1) > (luck % masks.sum(axis=1))[:, None]).argmax(axis=1)


def saying(*answers):
    class Parrot:
        left = list(answers)  # noqa: RUF012

        def choose(self, turn):
            answer = self.left.pop(0)
            if isinstance(answer, BaseException):
                raise answer
            return answer

    return load_captain(Parrot)


def ask(captain, env_id, count):
    captain.view(view_of(env_id).ruleset, view_of(env_id))
    observations, masks = real_positions(env_id)
    return captain.act(observations[:count], masks[:count], np.zeros(count, np.uint32))


def test_a_bot_is_shown_its_position_by_name():
    class Lookout:
        def choose(self, turn):
            self.turn = turn
            return "Hold Steady"

    bot, battle = Lookout(), Battle({"ships": [{"base": "brig", "speed": 35}] * 2})
    assert load_captain(bot).move(battle) == ["hold-steady"]
    assert (bot.turn.legal, bot.turn.seen["own.speed"]) == (battle.legal(), 35)


def test_a_bot_may_answer_by_name_or_by_number():
    assert ask(saying("flee", 1, np.int8(1), ["flee"], np.array([1])), DECISIONS, 5).tolist() == [1] * 5
    assert ask(saying("flee", ("flee", "none", "hull"), [1, 0, 0]), COMBAT, 3).tolist() == [[1, 0, 0]] * 3


@pytest.mark.parametrize("nonsense", ["fle", None, 1.5, -1, 10_000, [], [1, 2], KeyError("helm"), SystemExit()])
def test_nonsense_is_reported_with_the_captain_and_its_row(nonsense):
    with pytest.raises(PolicyError, match="the captain Parrot") as failure:
        ask(saying(0, 0, nonsense), DECISIONS, 3)
    assert failure.value.row == 2


@pytest.mark.parametrize(("env_id", "policy"), [*((env_id, Dicer) for env_id in ENV_IDS), (DECISIONS, lucky)])
def test_a_policy_that_uses_the_luck_it_is_given_is_reproducible(env_id, policy):
    def play():
        envs = gym.make_vec(env_id, 3, opponent=policy)
        envs.reset(seed=0)
        steps = play_on_vector(envs, 15)
        assert not envs.batch.illegal_choices.any()
        return steps

    assert data_equivalence(play(), play(), exact=True)


@pytest.mark.parametrize("scenario", ["heroes", "one-against-two"])
@pytest.mark.parametrize("kind", ["random", "veteran", "navigator@4", Dicer, Broadsides, *ENV_IDS])
def test_every_kind_of_captain_plays_a_battle_by_moves(kind, scenario):
    captain, battle = untrained_captain(kind) if kind in ENV_IDS else load_captain(kind), Battle(scenario, seed=2)
    while not battle.result and battle.round < 4:
        before, ship = battle.state.copy(), battle.to_move
        move = captain.move(battle, len(battle.actions))
        assert battle.state == before
        assert move
        for action in move:
            assert battle.to_move == ship
            battle.play(action)


@pytest.mark.parametrize("scenario", ["duel", "heroes", "one-against-two", "boarding-action", "generated"])
def test_a_captain_of_decisions_moves_in_a_battle_as_it_does_in_a_batch(scenario):
    captain, batch = untrained_captain(DECISIONS).greedy(), CaptainedBatch(scenario, 1, learner=None, tracing=True)
    batch.set_captains(captain)
    batch.seed(3)
    batch.play_out()
    battle = batch.opening(0)
    while not battle.result and battle.round < 5:
        battle.play(*captain.move(battle))
    assert battle.actions == batch.trace[: len(battle.actions)]


def planning(env_id):
    """What a round-view bot is shown, and does, in the Helm Phase and then in the Orders Phase."""

    class Planner:
        turns = []  # noqa: RUF012

        def choose(self, turn):
            self.turns.append(turn)
            return "hold-range", "fire=1,aim=1"

    Planner.env_id = env_id
    ships = [{"base": "brig", "batteries": [{"salvo": 60, "max_range": "long"}], "orders": 3}] * 2
    battle, captain = Battle({"ships": ships, "declares_first": 0, "hazards": False}, seed=0), load_captain(Planner)
    declaration = captain.move(battle)
    battle.play(*declaration, "hold-range")
    return [declaration, captain.move(battle)], Planner.turns


@pytest.mark.parametrize("env_id", [COMBAT, FLAT])
def test_a_round_view_captain_gives_its_orders_from_the_rounds_opening(env_id):
    (declaration, orders), (before, after) = planning(env_id)
    assert (declaration, orders[:2]) == (["hold-range"], ["fire:0", "aim:0"])
    assert before.seen == after.seen


def test_after_the_helm_phase_a_round_view_captain_is_held_to_its_maneuver():
    _, (_, after) = planning(FLAT)
    assert {name.split("/")[0] for name in after.legal} == {"hold-range"}


def test_no_move_is_given_once_the_battle_is_over():
    battle, captain = Battle(seed=0), load_captain("gunner")
    while not battle.result:
        battle.play(*captain.move(battle, 0))
    with pytest.raises(NavalError, match="no ship is to move"):
        captain.move(battle)
