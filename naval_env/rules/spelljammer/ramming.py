"""Rams, counter-rams and crashes."""

from naval_env.core.dice import FLAT, hits, roll
from naval_env.core.events import cite, emit
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.damage import hole, lose_hull, shake, suffer_criticals, take_hit
from naval_env.rules.spelljammer.events import Event, Purpose, Reason
from naval_env.rules.spelljammer.hexes import HEAD_ON, sides_between
from naval_env.rules.spelljammer.movement import relative_sr, top_speed
from naval_env.rules.spelljammer.state import Fate, Ram, Ship, State, enemy_of

CRASH_TONNAGE = 5  # times the rammer's


@rule
def tens_of_tons(tons: int) -> int:
    return (tons + 9) // 10


@rule
def would_crash(ship: Ship, target: Ship) -> bool:
    return ship.ram == Ram.NONE or target.tons > CRASH_TONNAGE * ship.tons


@rule
def is_head_on(state: State) -> bool:
    return sides_between(state.ships[0].facing, state.ships[1].facing) == HEAD_ON


@rule
def is_fit_to_ram(state: State, ship: Ship) -> bool:
    """Ruling: no ship rams with SR 0, and none crashes unless the sheet allows it."""
    return top_speed(ship) > 0 and (state.crashes or not would_crash(ship, enemy_of(state, ship)))


@rule
def can_ram(state: State, ship: Ship) -> bool:
    """Ruling: no ship rams going astern."""
    if state.distance > 0 or state.grappled or not is_fit_to_ram(state, ship):
        return False
    return ship.speed >= 0 and relative_sr(ship, enemy_of(state, ship)) >= 0


@rule
def ram_damage(ship: Ship, target: Ship, closing: int) -> int:
    """At this relative SR."""
    return closing + ship.hull if would_crash(ship, target) else tens_of_tons(ship.tons) * closing


@rule
def recoil(ship: Ship, target: Ship, closing: int, head_on: bool) -> int:
    """What the rammer takes. Ruling: the SR in a crash's damage is the relative SR."""
    if would_crash(ship, target):
        return closing + ship.max_hull // 2
    return ram_damage(ship, target, closing) // 4 if head_on else 0


@rule
def ram(state: State, ship: Ship) -> bool:
    """Whether it hit."""
    target = enemy_of(state, ship)
    sides, crash = sides_between(ship.facing, target.facing), would_crash(ship, target)
    emit(state, Event.RAMS, ship, ship.speed, target.speed, sides, crash, ship.index != state.turn, target.index)
    state.may_ram = False
    modifier = cite(state, Reason.PROFICIENCY, ship.proficiency) + cite(state, Reason.CREW_QUALITY, ship.quality)
    natural = roll(state, Purpose.RAM, ship.index, 1, 20, FLAT, modifier, target.armor_class)
    if not hits(natural, modifier, target.armor_class):
        return False
    strike(state, ship, target)
    return True


@rule
def strike(state: State, ship: Ship, target: Ship) -> None:
    """Ruling: a piercing ram holes where a blunt one shakes. A hit ends the move, and leaves the speeds as they are."""
    closing, crash = relative_sr(ship, target), would_crash(ship, target)
    dealt, taken = ram_damage(ship, target, closing), recoil(ship, target, closing, is_head_on(state))
    emit(state, Event.STRIKES, ship, closing, dealt, crash, target.index)
    criticals = lose_hull(state, target, dealt) + (not crash)
    if target.fate == Fate.FIGHTING:
        if crash or ship.ram == Ram.BLUNT:
            shake(state, target)
        else:
            hole(state, target)
        suffer_criticals(state, target, criticals)
    if taken > 0:
        emit(state, Event.RECOILS, ship, crash)
        take_hit(state, ship, taken, 0)
    if state.sr_left > 0 and ship.fate == Fate.FIGHTING and target.fate == Fate.FIGHTING:
        emit(state, Event.CUT_SHORT, state.ships[state.turn], state.sr_left)
    state.sr_left = 0
