"""The End Phase: who leaves the battle and how, and what that is worth to each ship."""

from naval_env.core.events import emit
from naval_env.core.objectives import MIRRORED, PAYOFF_UNIT, Outcome
from naval_env.core.records import clear
from naval_env.core.rule import rule
from naval_env.core.state import NOBODY
from naval_env.rules.hybrid.events import Event
from naval_env.rules.hybrid.helm import flees, nearest_band
from naval_env.rules.hybrid.ramming import release
from naval_env.rules.hybrid.ships import (
    contact_of,
    enemies_of,
    has,
    holds_out,
    is_adrift,
    is_defeated,
    is_fighting,
    is_grappled,
    maneuver_of,
)
from naval_env.rules.hybrid.state import Contact, Ship, State
from naval_env.rules.hybrid.terms import FOUNDERING, MAX_BOARDING_ROUNDS, Blaze, Ending, Fate, Phase, Range

# For ship 0, by the Fate of an enemy.
OUTCOME_OF = (
    *(Outcome.ROUND_LIMIT, Outcome.ENEMY_SUNK, Outcome.ENEMY_SUNK, Outcome.ENEMY_DEFEATED, Outcome.ENEMY_DEFEATED),
    *(Outcome.ENEMY_CAPTURED, Outcome.ENEMY_CAPTURED, Outcome.ENEMY_ESCAPED, Outcome.ESCAPED, Outcome.BOTH_ESCAPED),
)


@rule
def is_beaten(ship: Ship) -> bool:
    return Fate.FIGHTING < ship.fate < Fate.ESCAPED


@rule
def leave(state: State, ship: Ship, fate: int) -> None:
    ship.fate = fate
    emit(state, Event.FATE, ship, fate, is_adrift(ship))


@rule
def is_taken(state: State, ship: Ship) -> bool:
    """Ruling: a beaten ship is the prize of one that is Grappled to it, holds out, and has a crew to send across."""
    for index in range(state.ship_count):
        captor = state.ships[index]
        alongside = has(enemies_of(ship), index) and contact_of(state, ship, captor).grappled
        if alongside and holds_out(captor) and captor.active_crew > 0:
            return True
    return False


@rule
def fate_of_defeated(state: State, ship: Ship) -> int:
    """Ruling: in place of the fiction, the first of these that fits."""
    if ship.flooding == FOUNDERING:
        return Fate.FOUNDERED
    if is_taken(state, ship):
        return Fate.CAPTURED
    if ship.fires[Blaze.ESCALATED] + ship.fires[Blaze.BURNED_THROUGH] > 0:
        return Fate.BURNED
    return Fate.DISMASTED if ship.rigging_disabled else Fate.STRUCK


@rule
def end_battle(state: State, ending: int) -> None:
    state.ending = ending
    state.phase = Phase.OVER
    state.to_move = NOBODY
    for index in range(state.ship_count):  # a finished battle's sheet says nothing of its last round
        ship = state.ships[index]
        ship.budget = ship.helm_target = 0
        clear(ship.effects)
        clear(ship.plan)
    emit(state, Event.ENDING, state.ships[0], ending)


@rule
def is_decided(state: State, last_to_leave: int) -> bool:
    """End the battle if a side has left it. `last_to_leave` is a Fate."""
    fighting = 0
    for index in range(1, state.ship_count):
        enemy = state.ships[index]
        fighting += is_fighting(enemy)
        if not is_fighting(enemy):
            release(state.contacts[index - 1])
            state.contacts[index - 1].boarding = False
    lone = state.ships[0]
    if is_beaten(lone):
        end_battle(state, Ending.BOTH_BEATEN if fighting == 0 else lone.fate)
    elif fighting == 0:
        end_battle(state, Ending.BOTH_ESCAPED if last_to_leave == Fate.PARTED else min(last_to_leave, Ending.ESCAPED))
    return state.phase == Phase.OVER


@rule
def remove_beaten(state: State) -> bool:
    """The Defeated and those that gave up leave together. This and the next return whether that ends the battle."""
    last: int = Fate.FIGHTING
    for index in range(state.ship_count):
        ship = state.ships[index]
        if is_fighting(ship) and not holds_out(ship):
            if is_defeated(ship):
                last = fate_of_defeated(state, ship)
            else:
                last = Fate.CAPTURED if is_taken(state, ship) else Fate.SURRENDERED
            leave(state, ship, last)
    return last != Fate.FIGHTING and is_decided(state, last)


@rule
def remove_escaped(state: State) -> bool:
    lone, last = state.ships[0], Fate.FIGHTING
    for index in range(1, state.ship_count):
        enemy, contact = state.ships[index], state.contacts[index - 1]
        if not is_fighting(enemy):
            continue
        # Ruling: only from Extreme, so a two-band win never turns Long into an escape.
        if contact.range == Range.EXTREME and max(contact.moves[0], contact.moves[1]) > 0:
            both = flees(maneuver_of(lone)) and flees(maneuver_of(enemy)) and not is_grappled(state, lone)
            last = Fate.PARTED if both else Fate.SHAKEN_OFF if contact.moves[0] > 0 else Fate.ESCAPED
            leave(state, enemy, last)
        else:
            change_range(state, contact, enemy)
    return last != Fate.FIGHTING and is_decided(state, last)


@rule
def change_range(state: State, contact: Contact, enemy: Ship) -> None:
    """Ruling: two ships' moves add up."""
    band = nearest_band(contact.range + contact.moves[0] + contact.moves[1])
    if band != contact.range:
        contact.range = band
        contact.harpoons[0] = contact.harpoons[1] = False
        emit(state, Event.RANGE, enemy, band)


@rule
def is_out_of_time(state: State) -> bool:
    """Called as a round is about to begin."""
    if is_grappled(state, state.ships[0]):
        return state.boarding_rounds >= MAX_BOARDING_ROUNDS
    return state.round - state.boarding_rounds >= state.round_limit


@rule
def end_phase(state: State) -> None:
    """Ruling: defeat and surrender come first, then escape, boarding and the round limit."""
    if remove_beaten(state) or remove_escaped(state):
        return
    if state.boarding_ends and is_grappled(state, state.ships[0]):
        end_battle(state, Ending.GRAPPLED)
    elif is_out_of_time(state):
        end_battle(state, Ending.ROUND_LIMIT)


@rule
def outcome_against(state: State, index: int) -> int:
    """How the battle turned out for ship 0 against this enemy."""
    lone, enemy = state.ships[0], state.ships[index]
    if state.ending == Ending.BOTH_BEATEN:
        return Outcome.BOTH_BEATEN
    if is_beaten(lone):
        return MIRRORED[OUTCOME_OF[lone.fate]]
    return Outcome.GRAPPLED if is_fighting(enemy) and state.ending == Ending.GRAPPLED else OUTCOME_OF[enemy.fate]


@rule
def payoff(state: State, index: int) -> float:
    """Ruling: against two, the mean over both enemies. The allies share in each other's fortune."""
    total = 0
    for enemy in range(1, state.ship_count):
        outcome = outcome_against(state, enemy)
        total += state.ships[index].objective[outcome if index == 0 else MIRRORED[outcome]]
    return total / (PAYOFF_UNIT * (state.ship_count - 1))
