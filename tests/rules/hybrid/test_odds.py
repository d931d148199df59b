"""The compiled rules: sampled frequencies against exact arithmetic, and a sheet at its limits against plain Python."""

from itertools import product

import numpy as np
import pytest
from scipy.stats import binomtest
from support.hybrid_positions import THEM, US, gun, guns, officer, sheet

from naval_env.captains.batch import CaptainedBatch
from naval_env.rules.hybrid.actions import ACTION_NAMES

BATTLES = 20_000  # a modifier that is off by one then shows as 14 standard errors
D20 = range(1, 21)


def final_states(scenario, captain="random"):
    batch = CaptainedBatch(scenario, BATTLES, learner=None)
    batch.set_captains(captain)
    batch.seed(7)
    batch.play_out()
    return batch.states()


def last_round(us=None, them=None, **keys):
    """Both ships at the end of a round whose Orders the sheet has given."""
    return final_states(sheet(us, them, phase="resolution", round_limit=1, **keys))["ships"]


def assert_frequency(happened, chance):
    """A fair sample fails this one time in 100,000."""
    count = int(happened.sum())
    assert binomtest(count, BATTLES, chance).pvalue > 1e-5, f"{count / BATTLES:.4f} against {chance:.4f}"


@pytest.mark.parametrize(
    ("at", "plan", "hit", "natural_20"),
    [
        ("short", ["fire:0"], 0.45, 0.05),
        ("long", ["fire:0"], 0.45**2, 0.05**2),
        ("short", ["fire:0", "aim:0"], 1 - 0.55**2, 1 - 0.95**2),
        ("long", ["fire:0", "aim:0"], 0.45, 0.05),
    ],
)
def test_attacks(at, plan, hit, natural_20):
    left = last_round({"plan": plan}, range=at, criticals=False)["integrity"][:, THEM]
    assert_frequency(left < 6, hit)
    assert_frequency(left == 4, natural_20)


def test_the_critical_table():
    target = last_round(guns(5, 5, 5, 5) | {"orders": 4, "plan": [f"fire:{at}" for at in range(4)]})[:, THEM]
    for struck in (
        target["batteries"]["scattered"][:, 0] | (target["batteries"]["damage"][:, 0] > 0),
        target["rigging_damaged"] | target["rigging_tangled"],
    ):
        assert_frequency(struck, 1 - (1 - 0.05 * 0.2) ** 4)
    for key in ("breaches", "knocked_off_course", "morale_shaken", "orders_lost", "helm_damage"):
        assert_frequency(target[key] > 0, 1 - (1 - 0.05 * 0.1) ** 4)
    assert_frequency(target["fires"].sum(axis=1) > 0, 1 - (1 - 0.05 * 0.1) ** 4)


@pytest.mark.parametrize(("speed", "edge"), [(40, 0), (60, 2), (10, -3)])
def test_a_contest_of_close_against_flee(speed, edge):
    us, them = guns() | {"declared": "close", "speed": speed}, guns() | {"declared": "flee"}
    states = final_states(sheet(us, them, range="extreme", round_limit=1))
    margins = np.array([ours + edge - theirs for ours, theirs in product(D20, D20)])
    bands = states["contacts"]["range"][:, 0]
    assert_frequency(bands == 0, np.mean(margins >= 5))
    assert_frequency(bands == 1, np.mean((margins > 0) & (margins < 5)))
    assert_frequency(states["ships"]["fate"][:, THEM] != 0, np.mean(margins < 0))


@pytest.mark.parametrize(("plan", "failure"), [([], 0.55), (["shore-up"], 0.55**2), (["repair:breach"], 0.55 * 0.55)])
def test_one_round_of_flooding(plan, failure):
    assert_frequency(last_round({"breaches": 1, "plan": plan})["flooding"][:, US] == 1, failure)


def test_a_breach_with_one_repair_a_round_until_it_is_settled():
    wanted = np.isin(ACTION_NAMES, ["hold-range", "repair:breach"]) * 2 + np.isin(ACTION_NAMES, ["done"])

    def only_repair(_observations, masks):
        return np.argmax(masks * wanted, axis=1)

    flooding = final_states(sheet({"breaches": 1, "orders": 1}, round_limit=12), only_repair)["ships"]["flooding"][
        :, US
    ]
    # A round repairs the breach, or floods, or changes nothing. That twelve settle nothing is too rare to matter.
    floods, repairs = 0.55 * 0.55, 0.45
    assert_frequency(flooding >= 1, floods / (floods + repairs))
    assert_frequency(flooding == 2, (floods / (floods + repairs)) ** 2)


@pytest.mark.parametrize("seed", range(4))
def test_the_largest_figures_that_a_sheet_allows_do_not_overflow(seed):
    spell = {"damage": "99d99+99", "to_hit": 30, "uses": 100}
    hero = officer("helm", "captain", "gunnery", "bosun", "lookout", modifier=30, armor_class=40, hit_points=1000)
    giant = {
        **dict.fromkeys(("max_integrity", "max_armor_integrity", "supply"), 100),
        **dict.fromkeys(("sailing_crew", "marines"), 2000),
        **{
            "speed": 1000,
            "orders": 20,
            "crew_quality": 30,
            "constitution": 30,
            "ram_salvo": 500,
            "hull_segment": 10_000,
        },
        "batteries": [gun(500, count=60, crew=16, gunners=2000, reload=10 * (at == 0)) for at in range(4)],
        "officers": [hero | {"attack": spell}] * 7,
        "upgrades": ["naval-ram"],
    }
    batch = CaptainedBatch(sheet(giant, giant, giant, hazards=True, round_limit=3), 1, learner=None, tracing=True)
    batch.set_captains("random")
    batch.seed(seed)
    batch.play_out()
    battle = batch.opening(0)
    battle.follow(batch.trace)
    assert battle.sheet() == batch.sheet(0)
