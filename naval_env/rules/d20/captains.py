"""The scripted captains. None of them reads the enemy's course or its objective."""

from naval_env.core.objectives import Outcome, worth
from naval_env.core.records import Worded
from naval_env.core.rule import rule
from naval_env.core.streams import Stream
from naval_env.rules.d20.actions import Action, Decision, repair_of
from naval_env.rules.d20.chart import allows, bearing
from naval_env.rules.d20.collisions import HAZARD_RATING
from naval_env.rules.d20.estimates import (
    PATCH,
    appetite,
    best_harm,
    best_weapon,
    hit_harm,
    melee_gain,
    melees,
    ram_gain,
    wants_out,
    weakest_arc,
)
from naval_env.rules.d20.ratings import crew_levels, enemy_of
from naval_env.rules.d20.repairs import can_patch, repair_modifier, repairing_faces, stopgaps_left
from naval_env.rules.d20.sequence import decision
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import (
    ANY_ARC,
    NONE,
    OPTION_COUNT,
    PRIMARY_ARCS,
    SECONDARY_ARCS,
    TRACK_COUNT,
    Option,
    Range,
    Track,
)


class Style(Worded):
    GUNNER = "Takes the option with the most gunfire, and never leaves."
    BOARDER = "Closes to board whenever the chart allows it, and fights on."
    RUNNER = "Moves out of range whenever it can, and flees."
    VETERAN = "Weighs each option, repair and chance of flight against its objective."


CAPTAINS = {style.label: style.words for style in Style}

# How well each of the first three likes each Option.
LIKINGS = (
    *(0, 1, 2, 0, 3, 0, 4, 0, 5, 6, 0, 7, 0),
    *(0, 1, 2, 0, 3, 8, 4, 9, 5, 6, 0, 7, 10),
    *(1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 3, 0, 0),
)
# What repairing a level is worth, in hundredths of a fight: a row for each Track, and in it levels 1 to 5.
URGENCY = (
    *(0, 0, 0, 0, 0),
    *(2, 3, 5, 10, 0),
    *(5, 10, 20, 55, 0),
    *(0, 0, 0, 0, 0),
    *(20, 20, 20, 20, 0),
    *(10, 15, 25, 30, 0),
    *(18, 42, 90, 180, 0),
    *(28, 5, 5, 40, 0),
    *(0, 2, 10, 30, 0),
)
STOPGAP = 0.02  # the worth of a repair that is kept for later
WARINESS = 0.7  # of boarding, which the enemy may cut short
FIRST_SHOT = 0.5  # of a shot's harm, this share comes off the answer to it
CAUTION = 0.7  # what an enemy's shot is worth to a ship that must not let the battle drag, against its own


@rule
def boarding_gain(ship: Ship, enemy: Ship) -> float:
    """A boarder that is getting the worst of it breaks off after one melee."""
    gain = melee_gain(ship, enemy)
    return WARINESS * gain * melees(ship, enemy) if gain > 0 else gain


@rule
def best_option(state: State, ship: Ship, enemy: Ship) -> int:
    """By the harm that each does less the harm that it takes."""
    if allows(state, Option.EVASIVE_MANEUVER) and wants_out(ship, enemy):
        return Option.EVASIVE_STRIKE if allows(state, Option.EVASIVE_STRIKE) else Option.EVASIVE_MANEUVER
    keen, fear = appetite(ship, enemy), CAUTION if worth(ship, Outcome.ROUND_LIMIT) < 0 else 1.0
    primary, secondary = keen * best_harm(ship, enemy, PRIMARY_ARCS), keen * best_harm(ship, enemy, SECONDARY_ARCS)
    broadside, raked = fear * best_harm(enemy, ship, PRIMARY_ARCS), fear * best_harm(enemy, ship, SECONDARY_ARCS)
    shot, contact = max(primary, secondary), 0.0
    if allows(state, Option.CLOSE_UNDER_BOTH):
        contact = max(boarding_gain(ship, enemy), keen * ram_gain(ship, enemy))
    answer = max(broadside, raked) * (1 - FIRST_SHOT * min(1.0, shot))
    best, most = int(Option.NO_OPPORTUNITY), 0.0
    for option in range(OPTION_COUNT - 1, Option.EXCHANGE_OF_FIRE, -1):
        if not allows(state, option) or option == Option.EVASIVE_MANEUVER or option == Option.EVASIVE_STRIKE:
            continue
        if option == Option.VICTOR_FIRES_FIRST:
            gain = shot - answer
        elif option == Option.DOUBLE_FIRE:
            gain = primary + secondary - answer
        elif option == Option.SELECTIVE_FIRE:
            gain = shot - fear * best_harm(enemy, ship, 1 << weakest_arc(enemy))
        elif option == Option.DRIVEN_OPPONENT:
            gain = min(shot, keen * hazard_harm(enemy)) if state.hazard else shot
        elif option == Option.SWIFT_ATTACK:
            gain = shot
        elif option == Option.UNANSWERED_DOUBLE_FIRE:
            gain = shot + primary
        else:
            gain = contact - broadside * (option != Option.CLOSE_UNDER_SECONDARY)
            gain -= raked * (option != Option.CLOSE_UNDER_PRIMARY)
        if gain > most:
            best, most = option, gain
    return best


@rule
def favourite_option(state: State, style: int) -> int:
    best = int(Option.NO_OPPORTUNITY)
    for option in range(OPTION_COUNT):
        if allows(state, option) and LIKINGS[style * OPTION_COUNT + option] > LIKINGS[style * OPTION_COUNT + best]:
            best = option
    return best


@rule
def hazard_harm(ship: Ship) -> float:
    return hit_harm(ship, ship.technology, HAZARD_RATING)


@rule
def best_repair(ship: Ship, by_hero: bool) -> int:
    best, most, kept = int(Action.NO_REPAIR), 0.0, STOPGAP if stopgaps_left(ship) > 0 else 0.0
    if can_patch(ship):
        regained = min(10.5 + repair_modifier(ship, by_hero), 1.0 * (ship.max_hit_points - ship.hit_points))
        need = 1.5 - 2.25 * ship.hit_points / ship.max_hit_points  # none until a third are gone, as repairs are few
        gain = need * regained / (ship.hit_points + PATCH * stopgaps_left(ship)) - kept
        if gain > most:
            best, most = Action.REPAIR_STRUCTURE, gain
    chased = worth(ship, Outcome.ESCAPED) > 0 or worth(ship, Outcome.ENEMY_ESCAPED) < 0
    for track in range(Track.DRIVE, TRACK_COUNT):
        faces = repairing_faces(ship, track, by_hero)
        if faces > 0:
            urgency = URGENCY[track * 5 + ship.damage[track] - 1] / 100
            urgency *= 4 if track == Track.DRIVE and chased else 1
            urgency += 0.3 / max(1, crew_levels(ship)) if track == Track.CREW else 0.0
            if (urgency - kept) * faces / 20 > most:
                best, most = repair_of(track), (urgency - kept) * faces / 20
    return best


@rule
def course(state: State, ship: Ship, enemy: Ship, style: int) -> int:
    leaves = style == Style.RUNNER or (style == Style.VETERAN and wants_out(ship, enemy))
    if state.range == Range.OUT:
        return Action.FLEE if leaves else Action.CLOSE
    if style == Style.VETERAN:
        guns = appetite(ship, enemy) * best_harm(ship, enemy, ANY_ARC) - best_harm(enemy, ship, ANY_ARC)
        gain = melee_gain(ship, enemy)
        leaves = gain < 0 or (gain < guns and not leaves) or worth(ship, Outcome.ESCAPED) > 0
    return Action.BREAK_OFF if leaves or style == Style.GUNNER else Action.MELEE


@rule
def script(state: State, style: int, stream: Stream) -> int:
    """The styles differ in their options and courses. All of them aim and repair alike."""
    ship, asked = state.ships[state.to_move], decision(state)
    enemy = enemy_of(state, ship)
    if asked == Decision.COURSE:
        return course(state, ship, enemy, style)
    if asked == Decision.OPTION:
        return best_option(state, ship, enemy) if style == Style.VETERAN else favourite_option(state, style)
    if asked == Decision.SHOT:
        weapon = best_weapon(ship, bearing(state))
        return Action.HOLD_FIRE if weapon == NONE else Action.FIRE + weapon
    if asked == Decision.SELECTION:
        return Action.ALLOW + weakest_arc(enemy)
    if asked == Decision.CONTACT:
        rams = style == Style.VETERAN and appetite(ship, enemy) * ram_gain(ship, enemy) > boarding_gain(ship, enemy)
        return Action.RAM if rams else Action.BOARD
    if asked == Decision.DRIVEN:
        return Action.ENTER_HAZARD if hazard_harm(ship) < best_harm(enemy, ship, ANY_ARC) else Action.RECEIVE_FIRE
    if asked == Decision.CREW_HIT:
        shields = ship.hero_hit_points > ship.base_damage or crew_levels(ship) <= 2
        return Action.SHIELD_CREW if shields else Action.STAND_ASIDE
    return best_repair(ship, asked == Decision.HERO_REPAIR)
