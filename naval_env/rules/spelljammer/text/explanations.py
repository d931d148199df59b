"""What a legal action would do, in a line."""

from naval_env.core.wording import counted, listed
from naval_env.rules.spelljammer.actions import ACTIONS, Action
from naval_env.rules.spelljammer.boarding import grapple_armor_class, grapplers_to_be_had, lines_needed
from naval_env.rules.spelljammer.crews import hands_to_be_had
from naval_env.rules.spelljammer.hexes import sides_between, turned
from naval_env.rules.spelljammer.movement import move, relative_sr, turns_freely
from naval_env.rules.spelljammer.odds import mean_damage, ramming_faces
from naval_env.rules.spelljammer.ramming import is_head_on, ram_damage, recoil, would_crash
from naval_env.rules.spelljammer.sheet.models import Sheet
from naval_env.rules.spelljammer.state import DAMAGE_UNIT, FACINGS, Phase, Ship, State, enemy_of
from naval_env.rules.spelljammer.text.phrases import APPROACHES, hexes, speed_words, turn_words, weapon_name, weapons_of
from naval_env.rules.spelljammer.weapons import can_fire


def explain(state: State, sheet: Sheet, name: str) -> str:
    ship, action = state.ships[state.to_move], ACTIONS.index(name)
    if action >= Action.CREW:
        index = action - Action.CREW
        more = counted(hands_to_be_had(ship, index), "hand")
        return f"Send {more} to {weapon_name(sheet, ship.index, index)} from other work, then set the speed."
    if state.phase <= Phase.SPEED:
        return _speed(ship.speed + action - Action.HOLD_SPEED, action == Action.HOLD_SPEED)
    if state.phase == Phase.MOVE:
        return _movement(state, ship, action)
    if action == Action.HOLD_FIRE:
        return "Hold fire for now."
    if action == Action.PASS:
        return "Throw no hooks." if state.phase == Phase.GRAPPLE else "Do not ram."
    if state.phase == Phase.FIRE:
        return _fire(state, sheet, ship, action)
    if state.phase == Phase.GRAPPLE:
        hooks = counted(grapplers_to_be_had(ship), "hook")
        return f"Throw {hooks} against AC {grapple_armor_class(state)}; {lines_needed(state)} must hold to board."
    return _ram(state, ship)


def _speed(speed: int, holds: bool) -> str:
    if speed == 0:
        return "Lie still." if holds else "Come to a stop."
    return f"{'Hold' if holds else 'Go to'} {speed_words(speed)}."


def _movement(state: State, ship: Ship, action: int) -> str:
    if action == Action.END_TURN:
        return f"End the turn facing {FACINGS[ship.facing]}."
    if sides := action - Action.MOVE:
        price = "at no cost" if turns_freely(ship) else "for 1 SR"
        return f"Turn {turn_words(sides)} to face {FACINGS[turned(ship.facing, sides)]}, {price}."
    after = state.copy()
    move(after, after.ships[ship.index])
    where = f"to {hexes(after.distance)} from the enemy" if after.distance else "into the enemy's hex"
    return f"{'Back' if ship.speed < 0 else 'Move ahead'} one hex, {where}."


def _fire(state: State, sheet: Sheet, ship: Ship, action: int) -> str:
    ready = [index for index, weapon in enumerate(weapons_of(ship)) if can_fire(state, weapon)]
    chosen = ready if action == Action.FIRE else [action - Action.FIRE_ONE]
    damage = sum(mean_damage(ship, ship.weapons[index], enemy_of(state, ship), state.distance) for index in chosen)
    names = listed([weapon_name(sheet, ship.index, index) for index in chosen])
    return f"Fire {names}, for {damage / DAMAGE_UNIT:.1f} damage on average."


def _ram(state: State, ship: Ship) -> str:
    enemy = enemy_of(state, ship)
    blow = f"{'Crash' if would_crash(ship, enemy) else 'Ram'} {APPROACHES[sides_between(ship.facing, enemy.facing)]}"
    closing = relative_sr(ship, enemy)
    dealt, taken = ram_damage(ship, enemy, closing), recoil(ship, enemy, closing, is_head_on(state))
    price = f" and take {taken}" * (taken > 0)
    return f"{blow}: {ramming_faces(ship, enemy) / 20:.0%} to deal {dealt} damage{price}."
