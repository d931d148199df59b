"""Who is at which weapon. House rule: the sailors stay at the rigging, and the other hands are spread evenly."""

from naval_env.core.events import emit
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.events import Event
from naval_env.rules.spelljammer.state import DAMAGE_UNIT, NONE, Fate, Ship, State, Weapon


@rule
def missing(weapon: Weapon) -> int:
    return 0 if weapon.damaged else weapon.crew - weapon.hands


@rule
def is_crewed(weapon: Weapon) -> bool:
    return weapon.hands > 0 and not weapon.damaged


@rule
def reload_time(weapon: Weapon) -> int:
    """In full rounds: one fewer than its rate of fire, and one more for each of its crew who is missing."""
    return weapon.rate_of_fire - 1 + missing(weapon)


@rule
def rounds_done(weapon: Weapon, short_by: int) -> int:
    """Its loading so far, for a crew that is this many short. Ruling: it keeps the share done, in whole rounds."""
    if short_by == weapon.short_by:
        return weapon.rounds_loading
    usual = weapon.rate_of_fire - 1
    return weapon.rounds_loading * (usual + short_by) // max(1, usual + weapon.short_by)


@rule
def rounds_to_load(weapon: Weapon, short_by: int) -> int:
    """Those that such a crew still needs, this one included."""
    return max(1, weapon.rate_of_fire - 1 + short_by - rounds_done(weapon, short_by))


@rule
def clear_loading(weapon: Weapon) -> None:
    weapon.rounds_loading = weapon.short_by = 0


@rule
def rate_weapons(ship: Ship) -> None:
    """After any change of hands. With no weapon crewed, both ranges are 0."""
    ship.firepower, ship.shortest_range, ship.longest_range = 0.0, 0, 0
    is_first = True
    for index in range(ship.weapon_count):
        weapon = ship.weapons[index]
        if is_crewed(weapon):
            ship.firepower += weapon.mean_damage / (DAMAGE_UNIT * (reload_time(weapon) + 1))
            ship.shortest_range = weapon.range if is_first else min(ship.shortest_range, weapon.range)
            ship.longest_range, is_first = max(ship.longest_range, weapon.range), False


@rule
def spare_hands(ship: Ship) -> int:
    """Negative when the weapons have more hands than there are."""
    spare = max(0, ship.crew - ship.sailors - ship.grapplers)
    for index in range(ship.weapon_count):
        spare -= ship.weapons[index].hands
    return spare


@rule
def free_hands(ship: Ship) -> int:
    """Those that can be called away: the spare ones, and the crews that have not fired this round."""
    free = spare_hands(ship)
    for index in range(ship.weapon_count):
        free += 0 if ship.weapons[index].fired else ship.weapons[index].hands
    return free


@rule
def post_spare_hands(ship: Ship) -> None:
    """Each goes to the short weapon that has fewest."""
    for _ in range(spare_hands(ship)):
        neediest = NONE
        for index in range(ship.weapon_count):
            weapon = ship.weapons[index]
            if missing(weapon) > 0 and (neediest == NONE or weapon.hands < ship.weapons[neediest].hands):
                neediest = index
        if neediest == NONE:
            break
        ship.weapons[neediest].hands += 1
    rate_weapons(ship)


@rule
def return_to_posts(ship: Ship) -> None:
    """At the end of a round, those who threw hooks are free again, as are those at a damaged weapon."""
    freed, ship.grapplers = ship.grapplers, 0
    for index in range(ship.weapon_count):
        weapon = ship.weapons[index]
        if weapon.damaged:
            freed, weapon.hands = freed + weapon.hands, 0
    if freed > 0:
        post_spare_hands(ship)


@rule
def call_hands_away(ship: Ship, spared: int, even_if_fired: bool) -> None:
    """Until the weapons have no more than there are. Each comes from the weapon that has most, other than `spared`."""
    for _ in range(-spare_hands(ship)):
        fullest, most = 0, 0
        for index in range(ship.weapon_count):
            weapon = ship.weapons[index]
            if index != spared and weapon.hands >= most and (even_if_fired or not weapon.fired):
                fullest, most = index, weapon.hands
        ship.weapons[fullest].hands -= 1
    rate_weapons(ship)


@rule
def hands_to_be_had(ship: Ship, index: int) -> int:
    """How many could be added to this weapon's crew."""
    weapon = ship.weapons[index]
    return 0 if weapon.fired or missing(weapon) == 0 else min(missing(weapon), free_hands(ship) - weapon.hands)


@rule
def crew_weapon(state: State, ship: Ship, index: int) -> None:
    ship.weapons[index].hands += hands_to_be_had(ship, index)
    call_hands_away(ship, index, False)
    emit(state, Event.CREWS_WEAPON, ship, index, ship.weapons[index].hands)


@rule
def suffer_casualties(state: State, ship: Ship, count: int) -> None:
    """Ruling: the spare hands go first and the sailors last. A ship with nobody left is the enemy's prize."""
    lost = min(count, ship.crew)
    ship.crew -= lost
    call_hands_away(ship, NONE, True)
    emit(state, Event.CASUALTIES, ship, lost, ship.crew)
    if ship.crew == 0:
        ship.fate = Fate.CAPTURED
        emit(state, Event.ADRIFT, ship)
