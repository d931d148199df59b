"""Under the rulesets for two ships, neither a seat nor a missing officer is an advantage."""

import random
from collections import Counter

import pytest

from naval_env import Battle
from naval_env.arena import duel
from naval_env.battles.authoring import random_sheet
from naval_env.core.views import DECISIONS
from naval_env.rules.chase.sheet.models import POSTS

TOSSES = {("chase", "tiebreak"), ("d20", "quicker")}  # which ship 0 makes for both: a 1 favours it
KEEN = ("ramming-speed", "ram-them", "board", "ram", "grapple", "melee", "close", "fire")
GALLEY = {"base": "war-galley", "officers": {"captain": {}, "first_mate": {}}}
RAMSHIP = {"base": "ramship", "speed": 3}
CLOSE_QUARTERS = {
    "chase": ({"distance": 100}, GALLEY, GALLEY),
    "spelljammer": ({}, RAMSHIP | {"hex": [0, 0], "facing": "east"}, RAMSHIP | {"hex": [2, 0], "facing": "west"}),
    "d20": ({"range": "boarding"}, {"base": "sloop"}, {"base": "sloop"}),
    "lite": ({"range": "boarding"}, {"base": "galley"}, {"base": "galley"}),
}


def play(sheet, seed, choose):
    """What became of each ship, by name. Each has dice of its own, so that their order does not matter."""
    battle, thrown = Battle(sheet, dice="manual"), Counter()
    while not battle.result:
        if not (asked := battle.pending_roll):
            battle.play(choose(battle, f"{seed} {battle.names[battle.to_move]} {battle.round}"))
            continue
        is_toss = (sheet["ruleset"], asked.purpose.label) in TOSSES
        which = "" if is_toss else battle.names[asked.ship], asked.purpose.label, battle.round
        thrown[which] += 1
        luck = random.Random(f"{seed} {which} {thrown[which]}")
        if is_toss:
            battle.roll(1 + battle.names.index(luck.choice(sorted(battle.names))))
        else:
            battle.roll(*(luck.randint(1, asked.sides) for _ in range(asked.count + abs(asked.edge))))
    result = battle.result
    return result.ending, result.rounds, dict(zip(battle.names, result.payoffs, strict=True)), battle


def pick(battle, key, legal):
    luck = random.Random(key)
    keen = [action for action in legal if action in KEEN]
    return luck.choice(keen if keen and luck.random() < 0.7 else legal)


def by_what_it_sees(battle, key):
    """So that a seat which learns more than the other also chooses differently. But see the d20 ruling on repairs."""
    legal = battle.legal()
    seen = (
        b"" if "no-repair" in legal else battle.ruleset.view(DECISIONS).observe(battle.state, battle.to_move).tobytes()
    )
    return pick(battle, f"{key} {seen}", legal)


def mirror_match(name, seed):
    keys, first, second = CLOSE_QUARTERS[name]
    if seed % 2:
        ship = random_sheet(seed, name)["ships"][0] | {"objective": "fight"}
        first, second = (ship | {key: each[key] for key in each.keys() & {"hex", "facing"}} for each in (first, second))
    return keys | {
        "ruleset": name,
        "round_limit": 5,
        "ships": [first | {"name": "Castor"}, second | {"name": "Pollux"}],
    }


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("name", CLOSE_QUARTERS)
def test_swapping_seats_in_a_mirror_match_changes_nothing(name, seed):
    sheet = mirror_match(name, seed)
    *outcome, battle = play(sheet, seed, by_what_it_sees)
    *swapped, other = play(sheet | {"ships": sheet["ships"][::-1]}, seed, by_what_it_sees)
    assert outcome == swapped
    assert battle.result.tallies == other.result.tallies[::-1]


def payoff(ruleset, first, second, captain, **keys):
    """Ship 0's, as the ends of an interval of about four standard errors each way."""
    result = duel(captain, captain, keys | {"ruleset": ruleset, "ships": [first, second]}, 4000)
    half = result.payoff_ci[1] - result.payoff_ci[0]
    return result.payoff - half, result.payoff + half


@pytest.mark.parametrize("captain", ["veteran", "boarder"])
@pytest.mark.parametrize("name", CLOSE_QUARTERS)
def test_neither_seat_wins_a_mirror_match_more_often(name, captain):
    keys, first, second = CLOSE_QUARTERS[name]
    low, high = payoff(name, first, second, captain, **keys)
    assert low < 0 < high


@pytest.mark.parametrize("post", POSTS)
def test_a_chase_ship_is_the_stronger_in_a_boarding_for_each_of_its_officers(post):
    others = {each: {} for each in POSTS if each != post}
    ships = [{"base": "privateer", "officers": officers} for officers in (others | {post: {}}, others)]
    assert payoff("chase", *ships, "boarder", distance=0, hold="grappled")[0] > 0


def without_the_hero(battle, key):
    legal = battle.legal()
    if "stand-aside" in legal or battle.sheet()["phase"] == "hero-repair":
        return "stand-aside" if "stand-aside" in legal else "no-repair"
    return pick(battle, f"{key} {legal}", legal)


@pytest.mark.parametrize("seed", range(8))
def test_a_d20_hero_who_does_nothing_costs_a_ship_nothing(seed):
    sheets = [
        {"ruleset": "d20", "round_limit": 12, "ships": [{"base": "frigate", "hero": hero}, {"base": "frigate"}]}
        for hero in (None, {"max_hit_points": 20})
    ]
    assert play(sheets[0], seed, without_the_hero)[:3] == play(sheets[1], seed, without_the_hero)[:3]
