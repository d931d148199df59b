"""What follows from a ship's stat block and its condition."""

from naval_env.core.bits import members
from naval_env.core.rule import rule
from naval_env.rules.hybrid.actions import MANEUVER, PREPARED
from naval_env.rules.hybrid.state import Battery, Contact, Ship, State, Volley
from naval_env.rules.hybrid.terms import (
    BATTERED_AT,
    BOARDING_ORDERS,
    CRIPPLED_AT,
    FOUNDERING,
    HELM_DAMAGED,
    NAVAL_RAM_SALVO,
    NONE,
    SPEED_STEP,
    WIND_PENALTY,
    Blaze,
    Damage,
    Fate,
    Maneuverability,
    Station,
)

FULL_CREW, SHORT_CREW, HALF_CREW, SKELETON_CREW = range(4)
_MANEUVER, _PREPARED = (NONE, *MANEUVER), (0, *PREPARED)  # by declaration, from NONE


@rule
def has(bits: int, which: int) -> bool:
    return bits >> which & 1 == 1


@rule
def contact_of(state: State, ship: Ship, enemy: Ship) -> Contact:
    return state.contacts[(ship.index | enemy.index) >> 1]  # one of the two is ship 0


@rule
def volley_at(ship: Ship, battery: int, target: int) -> Volley:
    return ship.plan.volleys[2 * battery + (target >> 1)]


@rule
def is_fighting(ship: Ship) -> bool:
    return ship.fate == Fate.FIGHTING


@rule
def enemies_of(ship: Ship) -> int:
    """A bit for each seat on the other side."""
    return 0b110 if ship.index == 0 else 0b001


@rule
def first_enemy(state: State, ship: Ship) -> Ship:
    if state.ship_count == 3 and ship.index == 0 and not is_fighting(state.ships[1]):
        return state.ships[2]
    return state.ships[1] if ship.index == 0 else state.ships[0]


@rule
def has_second_enemy(state: State, ship: Ship) -> bool:
    return state.ship_count == 3 and ship.index == 0 and is_fighting(state.ships[1]) and is_fighting(state.ships[2])


@rule
def target_of(state: State, ship: Ship) -> Ship:
    """The enemy that the ship's next Order or Officer Action is against."""
    return state.ships[2] if ship.plan.at_second else first_enemy(state, ship)


@rule
def is_grappled(state: State, ship: Ship) -> bool:
    return state.contacts[0].grappled & (ship.index != 2) | state.contacts[1].grappled & (ship.index != 1)


@rule
def is_boarding(state: State, ship: Ship) -> bool:
    """Whether this is a boarding round for the ship."""
    return state.contacts[0].boarding & (ship.index != 2) | state.contacts[1].boarding & (ship.index != 1)


@rule
def standing_officers(ship: Ship) -> int:
    standing = ship.officer_count
    for _ in members(ship.fallen):
        standing -= 1
    return standing


@rule
def is_adrift(ship: Ship) -> bool:
    """It needs sailors, and has nobody aboard."""
    return ship.active_crew == 0 and ship.sailing_crew > ship.automation and standing_officers(ship) == 0


@rule
def is_defeated(ship: Ship) -> bool:
    return ship.integrity == 0 or is_adrift(ship)


@rule
def stands_down(ship: Ship) -> bool:
    """It makes no attack and suffers none, though it leaves the battle only in the End Phase."""
    return ship.effects.surrendering or is_adrift(ship)


@rule
def holds_out(ship: Ship) -> bool:
    """Whether it is in the battle, and neither Defeated nor giving up."""
    return is_fighting(ship) and not (ship.effects.surrendering or is_defeated(ship))


@rule
def maneuver_of(ship: Ship) -> int:
    return _MANEUVER[ship.declared - NONE]


@rule
def prepared_grapples(ship: Ship) -> int:
    """1 if it gave that Order with its declaration."""
    return _PREPARED[ship.declared - NONE]


@rule
def has_helm(ship: Ship) -> bool:
    return not (ship.helm_lost | has(ship.blocked_stations, Station.HELM))


@rule
def is_battered(ship: Ship) -> bool:
    """Battered or worse. A ship that is whole is in neither state, however small."""
    return (ship.integrity <= BATTERED_AT) & (ship.integrity < ship.max_integrity)


@rule
def is_crippled(ship: Ship) -> bool:
    return (ship.integrity <= CRIPPLED_AT) & (ship.integrity < ship.max_integrity)


@rule
def fires_aboard(ship: Ship) -> int:
    fires = ship.fires
    return fires[Blaze.NEW] + fires[Blaze.SPREADING] + fires[Blaze.ESCALATED] + fires[Blaze.BURNED_THROUGH]


@rule
def crew_quality(ship: Ship) -> int:
    return ship.crew_quality - ship.morale_shaken - ship.overboard


@rule
def speed(state: State, ship: Ship) -> int:
    if ship.flooding == FOUNDERING:
        return 0
    # Ruling: subtract first and halve afterwards, so that further damage never helps.
    wind = WIND_PENALTY * (state.foul_wind & (not ship.oars))
    feet = max(0, ship.speed - wind - SPEED_STEP * ship.rigging_damaged - SPEED_STEP * ship.flooding)
    return feet >> (int(ship.rigging_disabled) + int(ship.crewing == SKELETON_CREW))


@rule
def maneuverability(ship: Ship) -> int:
    worsened = min(ship.maneuverability + 2 * ship.rigging_tangled + is_crippled(ship), Maneuverability.F)
    # Ruling: Knocked Off Course never improves class F.
    return max(worsened, Maneuverability.E * ship.knocked_off_course)


@rule
def handling(ship: Ship) -> int:
    return 4 - maneuverability(ship) - ship.critical_breaches - 2 * (ship.helm_damage >= HELM_DAMAGED)


@rule
def max_orders(ship: Ship) -> int:
    shortfall = ship.crewing
    return 1 if shortfall == SKELETON_CREW else max(1, ship.orders - is_crippled(ship) - shortfall)


@rule
def take_stock(state: State, ship: Ship) -> None:
    """Most rules ask for these three, so they are worked out when the ship's condition changes."""
    ship.present_speed, ship.handling, ship.max_orders = speed(state, ship), handling(ship), max_orders(ship)


@rule
def most_orders(state: State, ship: Ship) -> int:
    return BOARDING_ORDERS if is_boarding(state, ship) else ship.max_orders


@rule
def orders_this_round(state: State, ship: Ship) -> int:
    return max(0, most_orders(state, ship) - ship.orders_lost - prepared_grapples(ship))


@rule
def total_salvo(battery: Battery) -> int:
    return battery.salvo * battery.crewed_weapons


@rule
def hull_damage(battery: Battery, target: Ship) -> int:
    """The Integrity that the whole battery takes with a hit."""
    return battery.hull_damage[target.index >> 1]


@rule
def has_naval_ram(ship: Ship) -> bool:
    return ship.naval_ram & (not ship.ram_disabled)


@rule
def ram_salvo(ship: Ship) -> int:
    return ship.ram_salvo + NAVAL_RAM_SALVO * has_naval_ram(ship)


@rule
def ram_blow(ship: Ship, target: Ship) -> int:
    return ship.ram_blow[target.index >> 1]


@rule
def is_working(battery: Battery) -> bool:
    return (battery.damage == Damage.SOUND) & (not battery.scattered) & (battery.crewed_weapons > 0)


@rule
def reaches(state: State, ship: Ship, battery: Battery, target: Ship) -> bool:
    """Ruling: a weapon fires at any band up to its longest, but an indirect one not while Grappled."""
    in_range = contact_of(state, ship, target).range <= battery.max_range
    return in_range & (not (battery.indirect and is_grappled(state, ship)))
