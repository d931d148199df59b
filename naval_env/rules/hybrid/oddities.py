"""What sets a table's own ship apart from a stock one, for the generator."""

from naval_env.core.records import Code
from naval_env.core.rule import rare, rule
from naval_env.core.streams import Stream, below, between, chance
from naval_env.rules.hybrid.characters import UNLIMITED
from naval_env.rules.hybrid.state import Battery, Officer, Ship
from naval_env.rules.hybrid.terms import (
    MAX_BATTERIES,
    MAX_OFFICERS,
    STATIONS,
    DamageType,
    Maneuverability,
    Range,
    Station,
)

MOST_INTEGRITY = 16


class Oddity(Code):
    HULL = 0
    ARMOR_CLASS = 1
    THRESHOLD = 2
    CONSTITUTION = 3
    SPEED = 4
    ORDERS = 5
    CREW_QUALITY = 6
    CREW = 7
    GUNS = 8
    RAM = 9
    HEROES = 10


ODDITIES = len(Oddity)


@rule
def make_attack(officer: Officer, stream: Stream, tier: int) -> None:
    officer.attack_rolls = chance(stream, 50)
    if officer.attack_rolls:
        officer.attack_dice, officer.attack_sides = between(stream, 1, 3 + tier), 10
        officer.attack_plus = below(stream, 5 + 5 * tier)
        officer.attack_bonus, officer.attack_uses = officer.modifier, UNLIMITED
        officer.attack_type = DamageType.FORCE
    else:
        officer.attack_dice, officer.attack_sides = between(stream, 5, 8) + 4 * tier, 6
        officer.attack_uses, officer.attack_type = between(stream, 1, 2 + tier), DamageType.FIRE
    officer.attack_range = Range.LONG if chance(stream, 10 + 10 * tier) else Range.SHORT


@rare
def make_officers(ship: Ship, stream: Stream, heroes: bool, tier: int) -> None:
    """Heroes' modifiers run from +3 to +7 at tier 0, and from +9 to +13 at tier 2."""
    ship.officer_count = between(stream, 1, MAX_OFFICERS if heroes else 3)
    ship.breaks &= not heroes
    for station in range(STATIONS):
        ship.officers[station % ship.officer_count].stations |= 1 << station
    for index in range(ship.officer_count):
        officer = ship.officers[index]
        officer.stations |= (index >= STATIONS) << Station.GUNNERY
        officer.hero, officer.modifier = heroes, heroes * (between(stream, 3, 7) + 3 * tier)
        officer.armor_class = between(stream, 12, 18) + tier
        officer.hit_points = officer.max_hit_points = between(stream, 20, 60) * (1 + tier)
        officer.mending = heroes and chance(stream, 15)
        if heroes and chance(stream, 35):
            make_attack(officer, stream, tier)


@rule
def make_light_battery(battery: Battery, stream: Stream, is_mangonel: bool) -> None:
    """As published ships carry them."""
    battery.count = between(stream, 1, 2 if is_mangonel else 7)
    battery.salvo = (27 if is_mangonel else 16) if chance(stream, 75) else between(stream, 5, 30)
    battery.reload, battery.crew, battery.mounts = 1 + is_mangonel, 1 + 2 * is_mangonel, 1 + is_mangonel
    battery.indirect, battery.efficient, battery.artillery, battery.harpoon = is_mangonel, True, False, False
    battery.max_range = Range.EXTREME if chance(stream, 12) else Range.LONG
    battery.gunners = battery.full_gunners = battery.count * battery.crew * between(stream, 1, 2) + below(stream, 2)


@rule
def make_great_gun(battery: Battery, stream: Stream) -> None:
    battery.count, battery.salvo, battery.reload = 1, between(stream, 60, 220), between(stream, 1, 5)
    battery.crew, battery.mounts, battery.max_range = between(stream, 1, 10), between(stream, 1, 3), below(stream, 3)
    battery.artillery, battery.indirect = chance(stream, 30), chance(stream, 15)
    battery.efficient = battery.harpoon = False
    battery.gunners = battery.full_gunners = battery.crew + below(stream, 3)


@rule
def remove_battery(battery: Battery) -> None:
    battery.count = battery.salvo = battery.reload = battery.max_range = battery.crew = battery.mounts = 0
    battery.gunners = battery.full_gunners = 0
    battery.artillery = battery.efficient = battery.indirect = battery.harpoon = False


@rule
def rearm(ship: Ship, stream: Stream) -> None:
    """With no guns, one huge one, or ballistae and mangonels."""
    kind = below(stream, 10)
    ship.battery_count = 0 if kind < 2 else 1 if kind < 6 else 2
    for index in range(ship.battery_count):
        if kind < 5:
            make_great_gun(ship.batteries[index], stream)
        else:
            make_light_battery(ship.batteries[index], stream, index == 1)
    for index in range(ship.battery_count, MAX_BATTERIES):
        remove_battery(ship.batteries[index])


@rule
def recrew(ship: Ship, stream: Stream) -> None:
    """From one hand to a horde."""
    kind = below(stream, 3)
    if kind == 0:
        ship.sailing_crew = between(stream, 1, 8)
    elif kind == 1:
        ship.sailing_crew = between(stream, 10, 130)
    ship.automation = 0
    ship.sailors = ship.full_sailors = ship.sailing_crew + below(stream, 1 + ship.sailing_crew // 2)
    ship.marines = ship.full_marines = below(stream, 250 - ship.sailors) * (kind == 2 or chance(stream, 10))
    if kind == 0 and chance(stream, 40):  # guns that work themselves
        for index in range(ship.battery_count):
            battery = ship.batteries[index]
            battery.crew = battery.gunners = battery.full_gunners = 0
            battery.efficient = False


@rare
def make_odd(ship: Ship, stream: Stream, oddity: int) -> None:
    if oddity == Oddity.HULL:
        ship.integrity = ship.max_integrity = between(stream, 1, MOST_INTEGRITY)
        ship.armor_integrity = ship.max_armor_integrity = chance(stream, 15) * between(stream, 1, 6)
    elif oddity == Oddity.ARMOR_CLASS:
        ship.armor_class = between(stream, 10, 22)
    elif oddity == Oddity.THRESHOLD:
        ship.damage_threshold = 5 * below(stream, 25 if chance(stream, 15) else 13) * chance(stream, 75)
    elif oddity == Oddity.CONSTITUTION:
        ship.constitution = between(stream, -5, 10)
    elif oddity == Oddity.SPEED:
        ship.speed, ship.maneuverability = 5 * between(stream, 2, 16), below(stream, Maneuverability.F + 1)
    elif oddity == Oddity.ORDERS:
        ship.orders = between(stream, 1, 6)
    elif oddity == Oddity.CREW_QUALITY:
        ship.crew_quality = between(stream, -1, 8)
    elif oddity == Oddity.CREW:
        recrew(ship, stream)
    elif oddity == Oddity.GUNS:
        rearm(ship, stream)
    elif oddity == Oddity.RAM:
        ship.ram_salvo, ship.naval_ram = between(stream, 10, 130), chance(stream, 40)
    elif ship.officer_count == 0:
        make_officers(ship, stream, True, below(stream, 3))
