"""Random ships and scenarios that a table might plausibly field."""

from naval_env.core.objectives import FIGHT, HUNT, OUTCOME_COUNT, PAYOFFS, PLUNDER, RUN
from naval_env.core.rule import rare, rule
from naval_env.core.streams import Stream, below, between, chance
from naval_env.rules.hybrid.characters import UNLIMITED
from naval_env.rules.hybrid.damage import muster
from naval_env.rules.hybrid.ships import is_battered, is_crippled
from naval_env.rules.hybrid.state import Battery, Officer, Ship, State
from naval_env.rules.hybrid.terms import NONE, STATIONS, Blaze, Damage, DamageType, Maneuverability, Range, Station

USUAL_IMMUNITIES = 1 << DamageType.POISON | 1 << DamageType.PSYCHIC
FIREPROOF = 1 << DamageType.FIRE
MAX_SIZE = 4  # from a cutter at 0 to a ship of the line
LEAST_MAIN_SALVO = 25  # meets any Damage Threshold made here, so that every fight can be won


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
def make_attack(officer: Officer, stream: Stream) -> None:
    officer.attack_rolls = chance(stream, 50)
    if officer.attack_rolls:
        officer.attack_dice, officer.attack_sides, officer.attack_plus = between(stream, 2, 3), 10, below(stream, 5)
        officer.attack_bonus, officer.attack_uses = officer.modifier, UNLIMITED
        officer.attack_type = DamageType.FORCE
    else:
        officer.attack_dice, officer.attack_sides = between(stream, 5, 8), 6
        officer.attack_uses, officer.attack_type = between(stream, 1, 2), DamageType.FIRE


@rule
def make_officers(ship: Ship, stream: Stream) -> None:
    heroes = chance(stream, 60)
    ship.officer_count = between(stream, 3, 7) if heroes else between(stream, 1, 3)
    ship.breaks &= not heroes
    for station in range(STATIONS):
        ship.officers[station % ship.officer_count].stations |= 1 << station
    for index in range(ship.officer_count):
        officer = ship.officers[index]
        officer.stations |= (index >= STATIONS) << Station.GUNNERY
        officer.hero, officer.modifier = heroes, heroes * between(stream, 3, 7)
        officer.armor_class = between(stream, 13, 18)
        officer.hit_points = officer.max_hit_points = between(stream, 20, 60)
        officer.mending = heroes and chance(stream, 15)
        if heroes and chance(stream, 25):
            make_attack(officer, stream)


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
    if chance(stream, 30):
        make_officers(ship, stream)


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
def generate(state: State, stream: Stream) -> None:
    state.ship_count = 3 if chance(stream, 12) else 2
    state.round, state.round_limit, state.declares_first = 1, 30, NONE
    state.criticals, state.hazards = chance(stream, 95), chance(stream, 80)
    state.extinguish, state.boarding_ends, state.foul_wind = chance(stream, 25), chance(stream, 8), chance(stream, 10)
    size, hunter, kind = between(stream, state.ship_count - 2, MAX_SIZE), below(stream, 2), below(stream, 10)
    for index in range(state.ship_count):
        ship = state.ships[index]
        ship.index, ship.declared, ship.assessed, ship.watching = index, NONE, NONE, NONE
        # Enemies are about a match for each other, so each of two is smaller.
        own_size = size + (index > 0) * (between(stream, -1, 1) - 2 * (state.ship_count - 2))
        make_ship(ship, stream, min(max(own_size, 0), MAX_SIZE))
        if chance(stream, 25):
            batter(ship, stream)
        objective = FIGHT if kind < 6 else RUN if min(index, 1) != hunter else HUNT if kind < 9 else PLUNDER
        for outcome in range(OUTCOME_COUNT):
            ship.objective[outcome] = PAYOFFS[objective * OUTCOME_COUNT + outcome]
        if index > 0:
            roll = below(stream, 10 if objective == FIGHT else 9)  # from Extreme, a chase could end in a round
            state.contacts[index - 1].range = Range.SHORT if roll < 2 else Range.LONG if roll < 9 else Range.EXTREME
    for index in range(state.ship_count):
        muster(state, state.ships[index])
