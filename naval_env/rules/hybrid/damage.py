"""Integrity, Hull Breaches, Flooding, Fire and casualties."""

from naval_env.core.dice import check, die, edge_of
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rare, rule
from naval_env.rules.hybrid.events import Cause, Event, Purpose, Reason
from naval_env.rules.hybrid.ships import (
    SKELETON_CREW,
    fires_aboard,
    is_battered,
    is_crippled,
    maneuverability,
    ram_salvo,
    take_stock,
    total_salvo,
)
from naval_env.rules.hybrid.state import BLAZES, Ship, State
from naval_env.rules.hybrid.stations import change_stations, man_stations
from naval_env.rules.hybrid.terms import (
    CRUSHING_SALVO,
    DIFFICULT_DC,
    FOUNDERING,
    HEAVY_MOUNTS,
    HEAVY_SALVO,
    MAX_BREACHES,
    MAX_FIRES,
    MAX_HIT_DAMAGE,
    Blaze,
    Damage,
)

# The crew turns first to the Fire that would do the most harm.
WORST_FIRST = (Blaze.ESCALATED, Blaze.BURNED_THROUGH, Blaze.SPREADING, Blaze.NEW)


@rule
def integrity_damage(salvo: int, target: Ship) -> int:
    passes = (salvo >= target.damage_threshold) & (salvo > 0)
    return (1 + (salvo >= HEAVY_SALVO) + (salvo >= CRUSHING_SALVO)) * passes


@rule
def muster(state: State, ship: Ship) -> None:
    """Count the crew and the harm it can do. Most rules ask, and only casualties or a Disabled weapon change it."""
    needed = ship.sailing_crew - ship.automation
    ship.crewing = int(ship.sailors < needed) + int(4 * ship.sailors < 3 * needed) + int(2 * ship.sailors < needed)
    ship.active_crew = ship.sailors + ship.marines
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        ship.active_crew += battery.gunners
        # Ruling: a battery works as many weapons as it can crew.
        battery.crewed_weapons = min(battery.count, battery.gunners // battery.crew) if battery.crew else battery.count
        if battery.damage == Damage.DISABLED or (battery.mounts >= HEAVY_MOUNTS and ship.crewing == SKELETON_CREW):
            battery.crewed_weapons = 0
        double_crewed = battery.efficient and battery.gunners >= 2 * battery.count * battery.crew
        battery.boxes_after_firing = max(0, battery.reload - double_crewed)
    man_stations(ship)
    ship.ram_recoil = integrity_damage(ship.ram_salvo // 2, ship)
    for enemy in range(1, state.ship_count) if ship.index == 0 else range(1):
        ship.ram_blow[enemy >> 1] = integrity_damage(ram_salvo(ship), state.ships[enemy])
        for index in range(ship.battery_count):
            battery = ship.batteries[index]
            battery.hull_damage[enemy >> 1] = integrity_damage(total_salvo(battery), state.ships[enemy])
    take_stock(state, ship)


@rule
def lose_integrity(state: State, ship: Ship, damage: int, cause: int) -> int:
    """Returns what got past Armor Integrity, even if that is more than the ship had."""
    absorbed = min(damage, ship.armor_integrity)
    if absorbed > 0:
        ship.armor_integrity -= absorbed
        emit(state, Event.ARMOR_ABSORBS, ship, absorbed, ship.armor_integrity, cause)
    inflicted = damage - absorbed
    reduce_integrity(state, ship, min(inflicted, ship.integrity), cause)
    return inflicted


@rule
def reduce_integrity(state: State, ship: Ship, lost: int, cause: int) -> None:
    if lost > 0:
        was_battered, was_crippled = is_battered(ship), is_crippled(ship)
        ship.integrity -= lost
        if is_crippled(ship) != was_crippled:
            take_stock(state, ship)
        emit(state, Event.LOSES_INTEGRITY, ship, lost, ship.integrity, cause)
        if ship.integrity > 0 and is_crippled(ship) != was_crippled:
            emit(state, Event.CRIPPLED, ship, ship.max_orders, maneuverability(ship))
        elif ship.integrity > 0 and is_battered(ship) != was_battered:
            emit(state, Event.BATTERED, ship)


@rule
def hit_hull(state: State, ship: Ship, damage: int, cause: int) -> None:
    if lose_integrity(state, ship, damage, cause) == MAX_HIT_DAMAGE:
        open_breach(state, ship)


@rule
def open_breach(state: State, ship: Ship) -> None:
    ship.breaches = min(ship.breaches + 1, MAX_BREACHES)
    emit(state, Event.HULL_BREACH, ship, ship.breaches)
    if ship.breaches == 2:  # Ruling: whenever a second breach is open, even after earlier repairs.
        flood(state, ship)


@rule
def flood(state: State, ship: Ship) -> None:
    if ship.flooding < FOUNDERING:
        ship.flooding += 1
        take_stock(state, ship)
        emit(state, Event.FLOODS, ship, ship.flooding, ship.present_speed)


@rule
def save_against_flooding(state: State, ship: Ship) -> None:
    """One save, however many breaches, from the round in which the first is opened."""
    if ship.breaches > 0 and ship.flooding < FOUNDERING:
        modifier = cite(state, Reason.CONSTITUTION, ship.constitution)
        edge = edge_of(because(state, Reason.PUMPS_OR_SHORING, ship.effects.flooding_advantage), False)
        if not check(state, Purpose.FLOODING_SAVE, ship.index, edge, modifier, DIFFICULT_DC):
            flood(state, ship)
    founder(state, ship)


@rule
def founder(state: State, ship: Ship) -> None:
    if ship.flooding == FOUNDERING:
        if ship.integrity > 0:
            emit(state, Event.LOSES_INTEGRITY, ship, ship.integrity, 0, Cause.FLOODING)
        ship.integrity = 0
        take_stock(state, ship)


@rule
def catch_fire(state: State, ship: Ship) -> None:
    if fires_aboard(ship) < MAX_FIRES:
        ship.fires[Blaze.NEW] += 1
        emit(state, Event.CATCHES_FIRE, ship)


@rule
def put_out_fire(ship: Ship) -> None:
    for blaze in WORST_FIRST:
        if ship.fires[blaze] > 0:
            ship.fires[blaze] -= 1
            return


@rare
def burn(state: State, ship: Ship, just_lit: int) -> None:
    """Each uncontained Fire does its damage and grows. Ruling: one lit by this round's hits waits a round."""
    containing = ship.effects.contained_fires
    ship.fires[Blaze.NEW] -= just_lit
    grown = 0  # a byte for each Blaze, so that no Fire burns twice
    for blaze in WORST_FIRST:
        contained = min(containing, ship.fires[blaze])
        containing -= contained
        for _ in range(ship.fires[blaze] - contained):
            emit(state, Event.BURNS, ship, blaze)
            lose_integrity(state, ship, 2 if blaze >= Blaze.ESCALATED else 1, Cause.FIRE)
            ship.hazard_due = True
            if blaze == Blaze.ESCALATED:
                open_breach(state, ship)
            grown += 1 << 8 * min(blaze + 1, Blaze.BURNED_THROUGH)
        ship.fires[blaze] = contained
    for stage in range(BLAZES):
        ship.fires[stage] += grown >> 8 * stage & 0xFF
    ship.fires[Blaze.NEW] += just_lit


@rule
def suffer_casualties(state: State, ship: Ship, number: int) -> None:
    """Ruling: sailors, marines and each battery's gunners fall in proportion. One d100 settles the fractions."""
    crew = ship.active_crew
    number = min(number, crew)
    if number == 0:
        return
    carried = (die(state, Purpose.WHO_FALLS, ship.index, 100) - 1) * crew // 100
    fallen, carried = divmod(carried + ship.sailors * number, crew)
    ship.sailors -= fallen
    fallen, carried = divmod(carried + ship.marines * number, crew)
    ship.marines -= fallen
    for index in range(ship.battery_count):
        fallen, carried = divmod(carried + ship.batteries[index].gunners * number, crew)
        ship.batteries[index].gunners -= fallen
    muster(state, ship)
    emit(state, Event.CASUALTIES, ship, number, crew - number)


@rare
def wound_officer(state: State, ship: Ship, index: int, damage: int) -> None:
    officer = ship.officers[index]
    officer.hit_points = max(0, officer.hit_points - damage)
    left = officer.hit_points
    emit(state, Event.OFFICER_HURT if left > 0 else Event.OFFICER_FALLS, ship, index, damage, left)
    change_stations(state, ship)


@rule
def casualties(ship: Ship) -> int:
    full_crew = ship.full_sailors + ship.full_marines
    for index in range(ship.battery_count):
        full_crew += ship.batteries[index].full_gunners
    return full_crew - ship.active_crew


@rule
def repair_liability(ship: Ship) -> int:
    """In Hull HP. Patched Integrity is still owed."""
    return min(ship.max_integrity, ship.max_integrity - ship.integrity + ship.patched) * ship.hull_segment
