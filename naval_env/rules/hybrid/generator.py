"""Random ships and scenarios that a table might field. Most are close fights, since a rout teaches nothing."""

import math

from naval_env.core.objectives import FIGHT, HUNT, PLUNDER, RUN, draw_objective
from naval_env.core.records import overwrite
from naval_env.core.rule import rare, rule
from naval_env.core.streams import Stream, below, between, chance
from naval_env.rules.hybrid.captains.estimates import crew_lead, firepower, ram_harm, ram_recoil, stamina
from naval_env.rules.hybrid.damage import muster
from naval_env.rules.hybrid.oddities import MOST_INTEGRITY, ODDITIES, make_odd, make_officers
from naval_env.rules.hybrid.ships import is_battered, is_crippled
from naval_env.rules.hybrid.state import Battery, Ship, State
from naval_env.rules.hybrid.terms import NONE, Blaze, Damage, DamageType, Maneuverability, Range

USUAL_IMMUNITIES = 1 << DamageType.POISON | 1 << DamageType.PSYCHIC
FIREPROOF = 1 << DamageType.FIRE
MAX_SIZE = 4  # from a cutter at 0 to a ship of the line
ODDNESS = (0, 15, 30, 50)  # in a battle, the chance in 100 that a ship has each Oddity
LEAST_MAIN_SALVO = 25  # meets a usual ship's Damage Threshold


@rule
def make_battery(battery: Battery, stream: Stream, size: int, is_main: bool) -> None:
    battery.salvo = between(stream, 15, 45)
    battery.count = between(stream, 1, 2)
    battery.reload, battery.max_range, battery.crew, battery.mounts = 1, Range.LONG, between(stream, 2, 3), 1
    kind = below(stream, 7 if is_main else 10)
    if is_main:
        wanted = between(stream, LEAST_MAIN_SALVO, 55) + 10 * size + 30 * chance(stream, 2 * size)
        battery.count = (wanted + battery.salvo - 1) // battery.salvo
        battery.salvo = max(15, (wanted + battery.count - 1) // battery.count)
    if kind == 0:  # long guns
        battery.max_range, battery.artillery, battery.reload = Range.EXTREME, True, 2
        battery.mounts = between(stream, 2, 3)
    elif kind == 1:  # a catapult
        battery.indirect, battery.reload, battery.mounts = True, between(stream, 1, 3), 2
    elif kind == 2:  # short, heavy guns
        battery.max_range = Range.SHORT
    elif kind == 3:
        battery.efficient, battery.reload = True, between(stream, 1, 2)
    elif kind == 7:
        battery.harpoon, battery.count, battery.salvo = True, 1, between(stream, 10, 20)
        battery.max_range = Range.SHORT
    elif kind >= 8:  # swivels
        battery.salvo, battery.crew, battery.max_range = between(stream, 4, 10), 1, Range.SHORT
        battery.count, battery.reload = between(stream, 2, 4), below(stream, 2)
    double_crewed = battery.efficient and chance(stream, 60)
    battery.gunners = battery.full_gunners = battery.count * battery.crew * (1 + double_crewed) + below(stream, 3)


@rule
def make_ship(ship: Ship, stream: Stream, size: int) -> None:
    ship.integrity = ship.max_integrity = 3 + size + below(stream, 3)
    ship.armor_integrity = ship.max_armor_integrity = chance(stream, 15) * between(stream, 1, 2)
    ship.armor_class = between(stream, 13, 17)
    ship.damage_threshold = 5 * (2 + (size + below(stream, 3)) // 2)
    ship.constitution = between(stream, 1, 3) + size // 2
    ship.speed = 5 * (between(stream, 6, 10) - size // 2)
    ship.maneuverability = min(between(stream, 0, 2) + (size + below(stream, 2)) // 2, Maneuverability.F)
    ship.orders = 2 + (size + below(stream, 5)) // 3
    ship.crew_quality = between(stream, 1, 5)
    ship.sailing_crew = between(stream, 6, 14) + 8 * size
    ship.sailors = ship.sailing_crew + below(stream, 3 + ship.sailing_crew // 2)
    ship.automation = chance(stream, 5) * (ship.sailing_crew // 2)
    ship.sailors = ship.full_sailors = ship.sailors - ship.automation
    ship.marines = ship.full_marines = chance(stream, 45) * between(stream, 4, 18 + 3 * size)
    ship.ram_salvo = min(49, 2 * ship.damage_threshold + below(stream, 10))
    ship.hull_segment = (100 + 100 * size) // ship.max_integrity
    ship.supply = chance(stream, 85) * (1 + chance(stream, 15))
    ship.breaks, ship.oars = chance(stream, 60), chance(stream, 20)
    ship.naval_ram = chance(stream, 60 if ship.oars else 5)
    ship.grappling_ram = chance(stream, 20 if ship.oars else 2)
    ship.bilge_pumps, ship.deck_nets = chance(stream, 25), chance(stream, 15)
    ship.immunities, ship.resistances = USUAL_IMMUNITIES, chance(stream, 8) * FIREPROOF
    # Nearly always two or more, since one called shot can silence a single battery.
    ship.battery_count = 1 if chance(stream, 6) else 2 + (size + below(stream, 5)) // 4
    for index in range(ship.battery_count):
        make_battery(ship.batteries[index], stream, size, index == 0)
    if chance(stream, 22):
        make_officers(ship, stream, chance(stream, 60), 0)


@rare
def batter(ship: Ship, stream: Stream) -> None:
    """The marks of an earlier fight."""
    ship.integrity = between(stream, max(1, ship.max_integrity // 3), ship.max_integrity)
    ship.armor_integrity = 0
    ship.battered_tested, ship.crippled_tested = is_battered(ship), is_crippled(ship)
    ship.breaches, ship.flooding = int(chance(stream, 20)), int(chance(stream, 15))
    ship.fires[Blaze.NEW] = int(chance(stream, 12))
    ship.rigging_damaged = chance(stream, 25)
    ship.morale_shaken = chance(stream, 15)
    ship.sailors -= below(stream, 1 + ship.sailors // 3)
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        battery.reload_boxes = below(stream, battery.reload + 1)
        battery.damage = Damage.DAMAGED if chance(stream, 12) else Damage.SOUND


@rule
def make_homebrew(ship: Ship, stream: Stream, percent: int) -> None:
    for oddity in range(ODDITIES * (percent > 0)):
        if chance(stream, percent):
            make_odd(ship, stream, oddity)


@rule
def muster_all(state: State) -> None:
    for index in range(state.ship_count):
        muster(state, state.ships[index])


@rule
def menace(state: State, ship: Ship, enemy: Ship) -> float:
    """The harm that it does in a round, roughly, counting the chance to board as some."""
    guns = firepower(ship, enemy, Range.SHORT) + 0.6 * firepower(ship, enemy, Range.LONG)
    ram = 0.5 * max(0.0, ram_harm(ship, enemy) - ram_recoil(ship))
    return 0.1 + guns + ram + 0.1 * stamina(enemy) * max(0.0, crew_lead(state, ship, enemy))


@rule
def even_the_odds(state: State) -> None:
    """By Lanchester's law: the weaker side gains Integrity, and the stronger loses it."""
    first, ours, theirs, hulls = state.ships[0], 0.0, 0.0, 0.0
    for index in range(1, state.ship_count):
        enemy = state.ships[index]
        ours += menace(state, first, enemy) / (state.ship_count - 1)
        theirs += menace(state, enemy, first) * (0.75 if state.ship_count == 3 else 1.0)  # one of two falls early
        hulls += stamina(enemy)
    lead = math.sqrt(ours * stamina(first) / (theirs * hulls))
    for index in range(state.ship_count):
        ship = state.ships[index]
        fair = ship.max_integrity / lead if index == 0 else ship.max_integrity * lead
        ship.integrity = ship.max_integrity = min(max(int(fair + 0.5), 1), MOST_INTEGRITY)


@rule
def make_ships(state: State, stream: Stream) -> None:
    size, oddness = between(stream, state.ship_count - 2, MAX_SIZE), ODDNESS[below(stream, len(ODDNESS))]
    are_sisters = state.ship_count == 2 and chance(stream, 30)
    for index in range(state.ship_count):
        ship = state.ships[index]
        if index == 1 and are_sisters:
            overwrite(ship, state.ships[0])
            make_homebrew(ship, stream, 15 * below(stream, 2))
        else:
            # Each of two enemies is smaller.
            own_size = size + (index > 0) * (between(stream, -1, 1) - 2 * (state.ship_count - 2))
            make_ship(ship, stream, min(max(own_size, 0), MAX_SIZE))
            make_homebrew(ship, stream, oddness)
        ship.index, ship.declared, ship.assessed, ship.watching = index, NONE, NONE, NONE
    if oddness > 0 and chance(stream, 85):
        muster_all(state)
        even_the_odds(state)


@rule
def generate(state: State, stream: Stream) -> None:
    state.ship_count = 3 if chance(stream, 12) else 2
    state.round, state.round_limit, state.declares_first = 1, 30, NONE
    state.criticals, state.hazards = chance(stream, 95), chance(stream, 85)
    state.extinguish, state.boarding_ends, state.foul_wind = chance(stream, 20), chance(stream, 6), chance(stream, 10)
    make_ships(state, stream)
    hunter, kind = below(stream, 2), below(stream, 20)
    for index in range(state.ship_count):
        ship = state.ships[index]
        if chance(stream, 15):
            batter(ship, stream)
        objective = FIGHT if kind < 15 else RUN if min(index, 1) != hunter else HUNT if kind < 18 else PLUNDER
        draw_objective(ship, stream, objective)
        if index > 0:
            roll = below(stream, 10 if objective == FIGHT else 9)  # from Extreme, a chase could end in a round
            state.contacts[index - 1].range = Range.SHORT if roll < 2 else Range.LONG if roll < 9 else Range.EXTREME
    muster_all(state)
