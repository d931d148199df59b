import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from support.linear_captains import linear_captain
from support.sample_battles import sheet
from support.secrets_kept import WITH_SECRETS, twins, with_other_dice

from naval_env import Battle, NavalError, load_captain
from naval_env.arena import duel
from naval_env.battles.scenarios import default_scenario
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.lookahead import Lookahead
from naval_env.core.objectives import OUTCOMES, stock_objectives
from naval_env.core.views import COMBAT, DECISIONS, FLAT
from naval_env.engine.batch import Batch
from naval_env.engine.trials import Asked
from naval_env.rules import load_ruleset, ruleset_names

FLEET_ADMIRAL = load_captain("fleet-admiral")


def all_that_it_sees(battle, monkeypatch):
    """Its move, each trial's findings, and every position that its network is asked about."""
    seen, run, try_out = [], ExportedCaptain._run, Batch.try_out

    def watched_run(captain, output, observations, masks):
        seen.extend((observations.tobytes(), masks.tobytes()))
        return run(captain, output, observations, masks)

    def watched_trials(*arguments):
        trials = try_out(*arguments)
        seen.append(trials.found.tobytes())
        return trials

    with monkeypatch.context() as watching:
        watching.setattr(ExportedCaptain, "_run", watched_run)
        watching.setattr(Batch, "try_out", watched_trials)
        FLEET_ADMIRAL.captain_for(battle.ruleset)
        seen.clear()  # of the check on loading
        return FLEET_ADMIRAL.move(battle, 7), seen


@pytest.mark.parametrize("scenario", WITH_SECRETS)
def test_neither_the_real_dice_nor_the_enemys_secrets_reach_it(scenario, monkeypatch):
    for battle, twin in twins(scenario)[:5]:
        seen = all_that_it_sees(battle, monkeypatch)
        assert all_that_it_sees(twin, monkeypatch) == all_that_it_sees(with_other_dice(battle), monkeypatch) == seen


@pytest.mark.parametrize("scenario", ["duel", "lite-duel"])
def test_a_lookahead_that_peeked_would_be_caught(scenario, monkeypatch):
    try_out = Batch.try_out

    def peeking(batch, rows, requests, view):
        requests[:, Asked.OPENLY] = True
        return try_out(batch, rows, requests, view)

    monkeypatch.setattr(Batch, "try_out", peeking)
    pairs = twins(scenario)[:5]
    assert any(all_that_it_sees(one, monkeypatch) != all_that_it_sees(other, monkeypatch) for one, other in pairs)


def unarmed(for_surrender, enemy_integrity=6):
    """Battered, so it may surrender, and nothing else can end the battle in this round."""
    own = {"objective": {"captured": for_surrender}, "condition": {"integrity": 2}, "batteries": []}
    enemy = {"condition": {"integrity": enemy_integrity}, "batteries": [], "declared": "hold-range"}
    return Battle(sheet(own, enemy, declares_first=1))


@pytest.mark.parametrize(
    ("env_id", "likes"),
    [
        (DECISIONS, {"close": 1, "surrender": 1e-4}),
        (COMBAT, {"close": 1, "surrender": 1e-4, "none": 1, "hull": 1}),
        (FLAT, {"close/none": 1, "surrender/none": 1e-4}),
    ],
)
def test_it_overrules_the_policy_for_a_real_gain_and_not_for_a_trifle(env_id, likes):
    """The network values every position at 0.25, and a surrender pays at once."""
    captain = Lookahead(linear_captain(env_id, likes=likes))
    for paid, move in ((0.5, "surrender"), (0.251, "close")):
        assert captain.move(unarmed(paid), 0) == [move]


def test_a_value_that_was_learned_under_shaping_is_corrected():
    """Far ahead, a shaped value of 0.25 stands for much more than the 0.3 that a surrender pays."""
    captain = linear_captain(likes={"close": 1, "surrender": 1})
    ahead = unarmed(0.3, enemy_integrity=1)
    assert Lookahead(captain).move(ahead, 0) == ["surrender"]
    captain.manifest = captain.manifest.model_copy(update={"training": {"shaping": 1.0}})
    assert Lookahead(captain).move(ahead, 0) != ["surrender"]


@pytest.mark.parametrize(("scale", "shift"), [(8, 0), (0.1, 0), (1, -4)])
def test_the_scale_of_the_payoffs_changes_no_choice_of_its_own(scale, shift):
    """The network is made to see `fight`, and to answer on the new scale."""
    admiral, fight = load_captain("admiral"), np.array(stock_objectives()["fight"]) / 1000
    view = admiral.view(load_ruleset("hybrid"))
    columns, usual = [view.fields.index(f"objective.{each}") for each in OUTCOMES], Battle("duel")

    def rescaled(output, observations, masks):
        observations = observations.copy()
        observations[:, columns] = view.observe(usual.state, 0)[columns]
        answer = admiral._run(output, observations, masks)
        return scale * answer.astype(float) + shift if output == "value" else answer

    twin, scaled = copy.copy(admiral), usual.opening
    twin._run, scaled["ships"][0]["objective"] = rescaled, dict(zip(OUTCOMES, scale * fight + shift, strict=True))
    one, other = duel(Lookahead(admiral), "gunner", usual.opening, 4), duel(Lookahead(twin), "gunner", scaled, 4)
    assert (other.endings, other.ships) == (one.endings, one.ships)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_one_name_plays_every_ruleset_and_repeats_with_the_seed(ruleset):
    short = Battle(default_scenario(ruleset)).opening | {"round_limit": 3}
    sent = pickle.loads(pickle.dumps(FLEET_ADMIRAL))
    one, again = (duel(captain, "veteran", short, 2, swap=True) for captain in (FLEET_ADMIRAL, sent))
    assert one == again
    assert (one.a, one.illegal_choices) == ("fleet-admiral", (0, 0))


def test_in_a_batch_it_chooses_its_orders_after_the_helm_dice():
    class Watched(Lookahead):
        def act_in(self, batch, rows, *seen):
            phases.append(batch.sheet(0)["phase"])
            return super().act_in(batch, rows, *seen)

    phases, batch = [], CaptainedBatch(sheet(round_limit=1, range="long"), 1, learner=None)
    batch.set_captains(Watched(linear_captain(COMBAT, likes={"close": 1e9})), [0])
    batch.seed(0)
    batch.play_out()
    assert phases == ["helm", "orders"]


def test_it_is_an_opponent_and_a_teacher_in_an_environment():
    envs = gym.make_vec(COMBAT, 3, scenario=sheet(round_limit=2, boarding="ends"), opponent="fleet-admiral")
    envs.reset(seed=1)
    ends = 0
    for _ in range(4):  # some of which ask about a finished battle
        _, _, terminated, truncated, info = envs.step(envs.unwrapped.ask("fleet-admiral", seed=1))
        ends += (terminated | truncated).sum()
        assert not info["illegal_action"].any()
    assert ends >= 3


def test_any_trained_captain_with_a_value_can_look_ahead(tmp_path, monkeypatch):
    folder = linear_captain(ruleset="lite").save(tmp_path / "cadet")
    captain = load_captain(f"{folder}@lookahead")
    assert (captain.name, captain.plays(load_ruleset("lite"))) == ("cadet@lookahead", True)
    with pytest.raises(NavalError, match="plays the lite rules, not hybrid"):
        captain.advise(sheet())
    with pytest.raises(NavalError, match="@lookahead is for trained captains, and veteran is not one"):
        load_captain("veteran@lookahead")
    monkeypatch.setattr(ExportedCaptain, "has_value", False)
    with pytest.raises(NavalError, match="cadet has no value for the payoff"):
        load_captain(f"{folder}@lookahead")


def test_looking_ahead_takes_no_action_that_the_recipe_forbade():
    assert {"brace", "hold-steady"} & duel("fleet-admiral", "veteran", battles=6).habits[0].keys()
    assert not {"brace", "hold-steady"} & duel("commodore@lookahead", "veteran", battles=6).habits[0].keys()
