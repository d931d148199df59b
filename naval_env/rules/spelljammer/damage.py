"""Hull damage, critical hits and fire."""

from naval_env.core.dice import FLAT, check, die, pick
from naval_env.core.events import cite, emit
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.crews import clear_loading, post_spare_hands, suffer_casualties
from naval_env.rules.spelljammer.events import Event, Purpose, Reason
from naval_env.rules.spelljammer.movement import slow_to
from naval_env.rules.spelljammer.state import Critical, Fate, Maneuverability, Ship, State

FIRE_DC = 15


_FACES = {
    Critical.LIGHT_DAMAGE: (1,),
    Critical.HEAVY_DAMAGE: (9, 18),
    Critical.DECK_CASUALTY: (2, 6, 13),
    Critical.INTERIOR_CASUALTY: (3,),
    Critical.SHIP_SHAKEN: (4, 10, 15),
    Critical.WEAPON_DAMAGED: (5, 14),
    Critical.HOLED: (7, 16),
    Critical.MC_LOSS: (8, 17),
    Critical.FIRE: (11,),
    Critical.SR_LOSS: (12, 19),
    Critical.SPELLJAMMER_SHOCK: (20,),
}
CRITICALS = tuple(critical for face in range(1, 21) for critical, faces in _FACES.items() if face in faces)


@rule
def is_below_half(ship: Ship) -> bool:
    return 2 * ship.hull < ship.max_hull


@rule
def lose_hull(state: State, ship: Ship, damage: int) -> int:
    """Returns the critical hits that this brings: one, for falling below half. Ruling: at 0 a ship breaks up."""
    was_below_half = is_below_half(ship)
    ship.hull = max(0, ship.hull - damage)
    emit(state, Event.DAMAGED, ship, damage, ship.hull)
    if ship.hull == 0:
        ship.fate = Fate.DESTROYED
        emit(state, Event.DESTROYED, ship)
    elif is_below_half(ship) and not was_below_half:
        emit(state, Event.BELOW_HALF, ship)
        return 1
    return 0


@rule
def take_hit(state: State, ship: Ship, damage: int, criticals: int) -> None:
    suffer_criticals(state, ship, criticals + lose_hull(state, ship, damage))


@rule
def suffer_criticals(state: State, ship: Ship, count: int) -> None:
    while count > 0 and ship.fate == Fate.FIGHTING:
        count += suffer_critical(state, ship, roll_critical(state, ship)) - 1


@rule
def working_weapons(ship: Ship) -> int:
    count = 0
    for index in range(ship.weapon_count):
        count += not ship.weapons[index].damaged
    return count


@rule
def applies(ship: Ship, critical: int) -> bool:
    """Ruling: what a ship already suffers from does not apply again."""
    if critical == Critical.SHIP_SHAKEN:
        return not ship.shaken
    if critical == Critical.WEAPON_DAMAGED:
        return working_weapons(ship) > 0
    if critical == Critical.HOLED:
        return not ship.holed
    if critical == Critical.MC_LOSS:
        return ship.maneuverability < Maneuverability.F
    if critical == Critical.FIRE:
        return not ship.burning
    if critical == Critical.SR_LOSS:
        return ship.ship_rating > 0
    return critical != Critical.SPELLJAMMER_SHOCK or (ship.shock == 0 and ship.ship_rating > 0)


@rule
def roll_critical(state: State, ship: Ship) -> int:
    """A result that does not apply gives way to the next higher. Ruling: after 20 comes 1."""
    rolled = row = die(state, Purpose.CRITICAL, ship.index, 20) - 1
    while not applies(ship, CRITICALS[row]):
        row = (row + 1) % 20
    emit(state, Event.CRITICAL, ship, CRITICALS[row], row != rolled)
    return CRITICALS[row]


@rule
def suffer_critical(state: State, ship: Ship, critical: int) -> int:
    """Returns how many more it brings. Ruling: the source lists the results, and most of their effects are ours."""
    if critical == Critical.LIGHT_DAMAGE or critical == Critical.HEAVY_DAMAGE:
        return lose_hull(state, ship, 5 if critical == Critical.LIGHT_DAMAGE else 10)
    if critical == Critical.DECK_CASUALTY or critical == Critical.INTERIOR_CASUALTY:
        suffer_casualties(state, ship, 1)
    elif critical == Critical.SHIP_SHAKEN:
        shake(state, ship)
    elif critical == Critical.WEAPON_DAMAGED:
        damage_weapon(state, ship)
    elif critical == Critical.HOLED:
        hole(state, ship)
    elif critical == Critical.MC_LOSS:
        ship.maneuverability += 1
        emit(state, Event.MC_LOSS, ship, ship.maneuverability)
    elif critical == Critical.FIRE:
        ship.burning = True
        emit(state, Event.CATCHES_FIRE, ship)
    elif critical == Critical.SR_LOSS:
        ship.ship_rating -= 1
        slow_to(state, ship, ship.ship_rating)
        emit(state, Event.SR_LOSS, ship, ship.ship_rating)
    else:
        ship.shock = die(state, Purpose.SHOCK, ship.index, 8)
        slow_to(state, ship, 0)
        emit(state, Event.SHOCK, ship, ship.shock)
    return 0


@rule
def shake(state: State, ship: Ship) -> None:
    ship.shaken = True
    emit(state, Event.SHAKEN, ship)


@rule
def hole(state: State, ship: Ship) -> None:
    ship.holed = True
    emit(state, Event.HOLED, ship)


@rule
def damage_weapon(state: State, ship: Ship) -> None:
    skip = pick(state, Purpose.WHICH_WEAPON, ship.index, working_weapons(ship))
    for index in range(ship.weapon_count):
        skip -= not ship.weapons[index].damaged
        if skip < 0:
            put_out_of_action(state, ship, index)
            return


@rule
def put_out_of_action(state: State, ship: Ship, index: int) -> None:
    """Its hands go to the other weapons, but if they have fired, not before the round ends."""
    weapon = ship.weapons[index]
    weapon.damaged, weapon.loaded = True, False
    clear_loading(weapon)
    weapon.hands *= weapon.fired
    emit(state, Event.WEAPON_DAMAGED, ship, index)
    post_spare_hands(ship)


@rule
def burn(state: State, ship: Ship) -> None:
    """Ruling: a fire takes 1 hull point at the end of each round, and then the crew may put it out."""
    emit(state, Event.BURNS, ship)
    take_hit(state, ship, 1, 0)
    if ship.fate != Fate.FIGHTING:
        return
    if check(state, Purpose.FIGHT_FIRE, ship.index, FLAT, cite(state, Reason.CREW_QUALITY, ship.quality), FIRE_DC):
        ship.burning = False
        emit(state, Event.FIRE_OUT, ship)


@rule
def recover(state: State, ship: Ship) -> None:
    """Ruling: the round in which a Spelljammer Shock strikes is the first of its rounds."""
    if ship.shock == 1:
        emit(state, Event.SHOCK_ENDS, ship)
    ship.shock = max(0, ship.shock - 1)
