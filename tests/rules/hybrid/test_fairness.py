"""Pairs of battles that must come out alike. Each ship has dice of its own, so that their order does not matter."""

import random
from collections import Counter

import pytest
from support.hybrid_positions import officer
from support.positions import random_action, rich_sheet

from naval_env import Battle
from naval_env.battles.authoring import random_sheet
from naval_env.core.views import DECISIONS
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.endings import is_beaten
from naval_env.rules.hybrid.terms import MAX_OFFICERS, Station

OFFICERS_OWN = ("rally", "coordinate", "press", "spot", "range", "secure", "drive", "assess", "watch", "prepare")
OFFICERS_OWN += ("protect", "mend", "attack", "respond")


def play(sheet, seed, choose):
    """What became of each ship, by name."""
    battle, thrown = Battle(sheet, dice="manual"), Counter()
    while not battle.result:
        if asked := battle.pending_roll:
            which = battle.names[asked.ship], asked.purpose.label
            thrown[which] += 1
            luck = random.Random(f"{seed} {which} {thrown[which]}")
            battle.roll(*(luck.randint(1, asked.sides) for _ in range(asked.count + abs(asked.edge))))
        else:
            battle.play(choose(battle, f"{seed} {battle.names[battle.to_move]} {battle.round}"))
    ships = zip(battle.names, battle.state.ships, battle.result.payoffs, battle.result.tallies, strict=False)
    # An escape is written on ship 1, whichever of the two made it, so there the payoff speaks for the fate.
    return battle.round, thrown, {name: (ship.fate * is_beaten(ship), *rest) for name, ship, *rest in ships}


def by_all_that_it_sees(battle, key):
    """So that a seat which learns more than the other also chooses differently."""
    seen = RULESET.view(DECISIONS).observe(battle.state, battle.to_move)
    return random_action(battle, random.Random(f"{key} {seen.tobytes()}"))


def without_officers(battle, key):
    """It neither uses its own officers nor shoots at the enemy's, and grapples when it can."""
    legal = [name for name in battle.legal() if not name.startswith(OFFICERS_OWN) and ":officer:" not in name]
    keen = [name for name in legal if name in ("grapple", "fight")]
    orders_left = battle.state.ships[battle.to_move].plan.orders_left
    return random.Random(f"{key} {orders_left}").choice(keen or legal)


@pytest.mark.parametrize("seed", range(24))
def test_swapping_seats_in_a_mirror_match_changes_nothing(seed):
    sheet = rich_sheet(2 * seed) if seed % 3 else random_sheet(seed)
    ship = {key: value for key, value in sheet["ships"][0].items() if key != "objective"}
    if seed % 3 == 1:  # both captains can force a Break test, and both crews are close to giving up
        ship |= {"breaks": True, "condition": {"integrity": 2, "morale_shaken": True, "hazard_due": True}}
    twins = [ship | {"name": name} for name in ("Castor", "Pollux")]
    seatings = [{"range": "short", "round_limit": 4, "ships": ships} for ships in (twins, twins[::-1])]
    assert play(seatings[0], seed, by_all_that_it_sees) == play(seatings[1], seed, by_all_that_it_sees)


@pytest.mark.parametrize("seed", range(16))
def test_listing_one_more_officer_costs_a_ship_nothing(seed):
    sheet = (rich_sheet(seed) if seed % 2 else random_sheet(seed)) | {"range": "short", "round_limit": 4}
    first, *others = sheet["ships"]
    aboard = first["officers"][: MAX_OFFICERS - 1] if seed % 2 else []
    aboard = [each for each in aboard if each.get("modifier", 30) > first["crew_quality"]]
    mate = officer(Station.labels()[seed % len(Station)], "captain")
    fewer, more = (sheet | {"ships": [first | {"officers": crew}, *others]} for crew in (aboard, [mate, *aboard]))
    assert play(fewer, seed, without_officers) == play(more, seed, without_officers)
