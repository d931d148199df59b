"""What each action would do here, in a line."""

from naval_env.core.odds import opposed_chance
from naval_env.core.wording import counted
from naval_env.rules.d20.actions import ACTIONS, Action, track_of
from naval_env.rules.d20.collisions import HAZARD_RATING, melee_modifier
from naval_env.rules.d20.estimates import best_weapon
from naval_env.rules.d20.gunnery import armament
from naval_env.rules.d20.odds import hitting_faces, mean_damage, mean_effects
from naval_env.rules.d20.ratings import crew_levels, enemy_of, is_drifting, speed_modifier
from naval_env.rules.d20.repairs import repair_dc, repair_modifier, repairing_faces, stopgaps_left
from naval_env.rules.d20.sheet.models import Sheet
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import ANY_ARC, ARCS, NONE, Option, Phase, Track, Weapon
from naval_env.rules.d20.text.stat_block import firepower
from naval_env.rules.d20.text.words import JOBS, LEVELS

_PLAIN: dict[int, str] = {
    Option.NO_OPPORTUNITY: "Let the round pass, with no fire from either ship.",
    Option.EXCHANGE_OF_FIRE: "Both ships fire one arc, in random order.",
    Option.VICTOR_FIRES_FIRST: "Fire one arc, and then take fire from one.",
    Option.EVASIVE_MANEUVER: "Move out of combat range, with no fire from either ship.",
    Option.DOUBLE_FIRE: "Fire one arc, take fire from one, and fire an adjacent arc.",
    Option.CLOSE_UNDER_BOTH: "Take fire from a primary and a secondary arc, and then board or ram.",
    Option.SELECTIVE_FIRE: "Fire one arc, and choose the arc that the enemy may answer from.",
    Option.CLOSE_UNDER_PRIMARY: "Take fire from a primary arc, and then board or ram.",
    Option.DRIVEN_OPPONENT: "Make the enemy enter the hazard, or take fire that it cannot answer.",
    Option.SWIFT_ATTACK: "Fire one arc, with no answer.",
    Option.EVASIVE_STRIKE: "Fire one arc with no answer, and move out of combat range.",
    Option.UNANSWERED_DOUBLE_FIRE: "Fire any two arcs, with no answer.",
    Option.CLOSE_UNDER_SECONDARY: "Take fire from a secondary arc, and then board or ram.",
    Action.HOLD_FIRE: "Hold fire.",
    Action.NO_REPAIR: "Try no repair.",
}
_COURSES = {
    Action.CLOSE: "Close to combat range",
    Action.FLEE: "Flee out of sight",
    Action.BREAK_OFF: "Break off to combat range",
}


def explain(state: State, sheet: Sheet, action: str) -> str:
    ship, number = state.ships[state.to_move], ACTIONS.index(action)
    enemy = enemy_of(state, ship)
    if number == Option.DRIVEN_OPPONENT and (enemy.unaware or not state.hazard):
        return "Drive the enemy into a hazard unknown to it." if state.hazard else _PLAIN[Option.SWIFT_ATTACK]
    if number in _PLAIN:
        return _PLAIN[number]
    if number in _COURSES:
        chance = 1 if is_drifting(enemy) else opposed_chance(speed_modifier(ship) - speed_modifier(enemy))
        return f"{_COURSES[Action(number)]}: {chance:.0%} to succeed if the enemy opposes it."
    if number >= Action.REPAIR_STRUCTURE:
        return _repair(ship, number, state.phase == Phase.HERO_REPAIR)
    if number < Action.ALLOW:
        weapon = number - Action.FIRE
        what = "Launch a torpedo" if weapon == Weapon.TORPEDO else f"Fire the {ARCS[weapon]} arc"
        return f"{what} ({firepower(ship, weapon)}): {_shot(ship, enemy, weapon)}."
    if number < Action.BOARD:
        arc = number - Action.ALLOW
        return f"Let the enemy answer from its {ARCS[arc]} arc: {_best_shot(enemy, ship, 1 << arc)}."
    return _risk(ship, enemy, Action(number))


def _hit(target: Ship, artillery: int, rating: int) -> str:
    effects = mean_effects(rating)
    return f"{mean_damage(target, artillery, rating):.0f} damage and {effects:g} special effect{'s' * (effects != 1)}"


def _shot(ship: Ship, enemy: Ship, weapon: int) -> str:
    hit = _hit(enemy, ship.artillery[weapon], armament(ship, weapon))
    return f"{hitting_faces(ship, enemy) / 20:.0%} to hit, for {hit} on average"


def _best_shot(ship: Ship, enemy: Ship, arcs: int) -> str:
    weapon = best_weapon(ship, arcs)
    return "it has nothing to fire" if weapon == NONE else _shot(ship, enemy, weapon)


def _risk(ship: Ship, enemy: Ship, action: Action) -> str:
    lead = melee_modifier(ship) - melee_modifier(enemy)
    melee = f"{opposed_chance(lead):.0%} to cost the enemy a crew level, and {opposed_chance(-lead):.0%} to lose one"
    rams = _hit(enemy, ship.technology, ship.size), _hit(ship, enemy.technology, enemy.size)
    return {
        Action.BOARD: f"Board: {melee}.",
        Action.MELEE: f"Fight on: {melee}.",
        Action.RAM: f"Ram: deal {rams[0]} on average, and take {rams[1]}.",
        Action.RECEIVE_FIRE: f"Take the enemy's fire: {_best_shot(enemy, ship, ANY_ARC)}.",
        Action.ENTER_HAZARD: f"Enter the hazard, for {_hit(ship, ship.technology, HAZARD_RATING)} on average.",
        Action.STAND_ASIDE: f"Let the crew take the hit, and lose one of its {crew_levels(ship)} remaining levels."
        if crew_levels(ship) > 1
        else "Let the crew take the hit, which puts the ship out of the fight.",
        Action.SHIELD_CREW: f"Have the hero take the crew hit: {ship.base_damage} damage, with "
        f"{counted(ship.hero_hit_points, 'hit point')} left.",
    }[action]


def _repair(ship: Ship, action: int, by_hero: bool) -> str:
    who = "hero" if by_hero else "crew"
    if action == Action.REPAIR_STRUCTURE:
        left = counted(stopgaps_left(ship), "repair")
        return f"Have the {who} restore d20{repair_modifier(ship, by_hero):+} hit points, with {left} left."
    track = track_of(action)
    level, chance = ship.damage[track], repairing_faces(ship, track, by_hero) / 20
    gain = f"put it out, for {counted(level, 'effect')} elsewhere" if track == Track.FIRE else "remove a level"
    job = f"the {JOBS[track]} ({LEVELS[track][level - 1]})"
    return f"Have the {who} see to {job}: DC {repair_dc(ship, track)}, {chance:.0%} to {gain}."
