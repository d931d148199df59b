"""Four captains with one Intent each, and `veteran`, which chooses among them."""

from naval_env.core.rule import rule
from naval_env.core.streams import Stream
from naval_env.rules.spelljammer.actions import Action
from naval_env.rules.spelljammer.captains.contact import ram_value, spare_hooks, spoils_prize, wants_prize
from naval_env.rules.spelljammer.captains.intents import (
    Intent,
    boarding_value,
    caution,
    flight_value,
    ramming_value,
    shooting_value,
)
from naval_env.rules.spelljammer.captains.steering import steer
from naval_env.rules.spelljammer.crews import hands_to_be_had, missing, rounds_to_load, spare_hands
from naval_env.rules.spelljammer.movement import can_turn, relative_sr
from naval_env.rules.spelljammer.odds import mean_damage
from naval_env.rules.spelljammer.ramming import is_head_on, would_crash
from naval_env.rules.spelljammer.state import DAMAGE_UNIT, Phase, Ship, State, enemy_of
from naval_env.rules.spelljammer.weapons import can_fire

# The first four are in the order of their Intents.
CAPTAINS = {
    "gunner": "Keeps to the range that suits its weapons, and fires whenever it can.",
    "rammer": "Makes for the enemy's hex at full speed, and rams.",
    "boarder": "Makes for the enemy's hex, and grapples.",
    "runner": "Makes off, firing as it goes.",
    "veteran": "Weighs shooting, ramming, boarding and flight against its objective, and keeps out of a ram's reach.",
}
VETERAN = 4
SEA_ROOM = 3  # hexes beyond the end of its move


@rule
def volley(state: State, ship: Ship) -> float:
    total = 0
    for index in range(ship.weapon_count):
        if can_fire(state, ship.weapons[index]):
            total += mean_damage(ship, ship.weapons[index], enemy_of(state, ship), state.distance)
    return total / DAMAGE_UNIT


@rule
def choose_ram(state: State, ship: Ship, style: int) -> int:
    enemy = enemy_of(state, ship)
    if style == VETERAN:
        strikes = ram_value(state, ship, relative_sr(ship, enemy), is_head_on(state)) > 0
    else:
        strikes = style == Intent.RAM
    return (Action.CRASH if would_crash(ship, enemy) else Action.RAM) if strikes else Action.PASS


@rule
def pursue(state: State, ship: Ship, intent: int, stake: float, care: float) -> int:
    """`stake` is what boarding would gain it, and `care` how far it heeds the enemy's ram and hooks."""
    if state.phase == Phase.GRAPPLE:
        return Action.GRAPPLE if stake > 0 else Action.PASS
    return steer(state, ship, intent, stake, care)


@rule
def weigh_up(state: State, ship: Ship) -> int:
    """`veteran` pursues the Intent that is worth most under its objective."""
    enemy = enemy_of(state, ship)
    boarding = boarding_value(state, ship)
    intent, best = Intent.STAND_OFF, shooting_value(ship, enemy)
    if not would_crash(ship, enemy):
        ramming = ramming_value(state, ship, boarding)
        if ramming > best:
            intent, best = Intent.RAM, ramming
    flight = flight_value(state, ship)
    if flight > best:
        intent, best = Intent.FLEE, flight
    if boarding > best and spare_hooks(state, ship) >= 0:
        intent = Intent.BOARD
    return pursue(state, ship, intent, boarding - best, caution(ship, enemy))


@rule
def wants_hands(ship: Ship, index: int, is_veteran: bool) -> bool:
    """`veteran` also makes up a weapon's crew for the round in which that would finish its loading."""
    weapon = ship.weapons[index]
    if spare_hands(ship) > 0 or (weapon.loaded and weapon.hands == 0):
        return True
    made_up = missing(weapon) - hands_to_be_had(ship, index)
    hastened = rounds_to_load(weapon, made_up) == 1 and rounds_to_load(weapon, missing(weapon)) > 1
    return is_veteran and hastened and not weapon.loaded


@rule
def holds_course(state: State, ship: Ship) -> bool:
    """With the enemy well out of reach, a captain turns only at the start and at the end of its move."""
    spent = abs(ship.speed) - state.sr_left
    return state.sr_left > 1 and spent > state.turns_made and state.distance > state.sr_left + SEA_ROOM


@rule
def script(state: State, style: int, stream: Stream) -> int:
    ship, is_veteran = state.ships[state.to_move], style == VETERAN
    if state.phase == Phase.FIRE:
        spares = is_veteran and wants_prize(ship) and spoils_prize(state, ship, 2 * volley(state, ship))
        return Action.HOLD_FIRE if spares else Action.FIRE
    if state.phase == Phase.RAM or state.phase == Phase.COUNTER_RAM:
        return choose_ram(state, ship, style)
    if state.phase == Phase.MOVE and (not can_turn(state, ship) or holds_course(state, ship)):
        return Action.MOVE
    for index in range(ship.weapon_count if state.phase == Phase.ORDERS else 0):
        if hands_to_be_had(ship, index) > 0 and wants_hands(ship, index, is_veteran):
            return Action.CREW + index
    return weigh_up(state, ship) if is_veteran else pursue(state, ship, style, 1.0 * (style == Intent.BOARD), 0.0)
