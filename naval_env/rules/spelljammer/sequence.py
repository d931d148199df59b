"""A round: each ship's turn in order of initiative, with the reactions that break into it, and then the crews' work."""

from naval_env.core.events import emit
from naval_env.core.rule import Mask, rule
from naval_env.core.state import NOBODY
from naval_env.rules.spelljammer.actions import Action
from naval_env.rules.spelljammer.boarding import can_grapple, fight_crew_battle, grapple
from naval_env.rules.spelljammer.crews import crew_weapon, hands_to_be_had, return_to_posts
from naval_env.rules.spelljammer.damage import burn, recover
from naval_env.rules.spelljammer.endings import ending_of, reach_round_limit, try_to_escape
from naval_env.rules.spelljammer.events import Event
from naval_env.rules.spelljammer.initiative import roll_initiative
from naval_env.rules.spelljammer.movement import can_turn, fastest, move, set_speed, slowest, turn, turns_freely
from naval_env.rules.spelljammer.ramming import can_ram, is_head_on, ram, would_crash
from naval_env.rules.spelljammer.state import NONE, Ending, Phase, Ship, State, enemy_of
from naval_env.rules.spelljammer.weapons import can_fire, fire, fire_all, has_shot, load, shots

HARMLESS = (Action.HOLD_SPEED, Action.MOVE, Action.END_TURN, Action.HOLD_FIRE)


@rule
def start(state: State) -> None:
    if state.ending != Ending.NONE:
        return
    emit(state, Event.ROUND, state.ships[0], state.round)
    if state.initiative == NONE:
        roll_initiative(state)
        begin_turn(state, state.initiative)
    run_on(state)


@rule
def legal(state: State, mask: Mask) -> None:
    ship = state.ships[state.to_move]
    if state.phase == Phase.MOVE:
        legal_moves(state, ship, mask)
    elif state.phase <= Phase.SPEED:
        for speed in range(slowest(state, ship), fastest(state, ship) + 1):
            mask[Action.HOLD_SPEED + speed - ship.speed] = 1
        for index in range(ship.weapon_count):
            mask[Action.CREW + index] = state.phase == Phase.ORDERS and hands_to_be_had(ship, index) > 0
    elif state.phase == Phase.FIRE:
        mask[Action.FIRE] = mask[Action.HOLD_FIRE] = 1
        if shots(state, ship) > 1:
            for index in range(ship.weapon_count):
                mask[Action.FIRE_ONE + index] = can_fire(state, ship.weapons[index])
    elif state.phase == Phase.GRAPPLE:
        mask[Action.GRAPPLE] = mask[Action.PASS] = 1
    else:
        mask[Action.CRASH if would_crash(ship, enemy_of(state, ship)) else Action.RAM] = mask[Action.PASS] = 1


@rule
def legal_moves(state: State, ship: Ship, mask: Mask) -> None:
    mask[Action.MOVE if state.sr_left > 0 else Action.END_TURN] = 1
    if can_turn(state, ship):
        mask[Action.MOVE - 1] = mask[Action.MOVE + 1] = 1
        mask[Action.MOVE - 2] = mask[Action.MOVE + 2] = mask[Action.MOVE + 3] = turns_freely(ship)


@rule
def harmless(mask: Mask) -> int:
    for action in HARMLESS:
        if mask[action]:
            return action
    return Action.PASS


@rule
def apply(state: State, action: int) -> None:
    ship = state.ships[state.to_move]
    if action >= Action.CREW:
        crew_weapon(state, ship, action - Action.CREW)
        state.phase = Phase.SPEED
    elif state.phase <= Phase.SPEED:
        set_speed(state, ship, action - Action.HOLD_SPEED)
        invite_reactions(state)
    elif action == Action.MOVE:
        move(state, ship)
        invite_reactions(state)
    elif action < Action.END_TURN:
        turn(state, ship, action - Action.MOVE)
    elif action == Action.FIRE:
        fire_all(state, ship)
    elif action >= Action.FIRE_ONE:
        fire(state, ship, action - Action.FIRE_ONE)
    elif action == Action.GRAPPLE:
        grapple(state, ship)
    elif action == Action.RAM or action == Action.CRASH:
        missed = not ram(state, ship)
        enter(state, Phase.COUNTER_RAM if missed and state.phase == Phase.RAM else Phase.GRAPPLE)
    else:
        emit(state, Event.PASSES, ship, state.phase)
        pass_on(state)
    run_on(state)


@rule
def is_for_both(phase: int) -> bool:
    return phase == Phase.FIRE or phase == Phase.GRAPPLE


@rule
def first_asked(state: State, phase: int) -> int:
    """Ruling: the higher initiative decides first, and its shots land before the reply."""
    if is_for_both(phase):
        return state.initiative
    return 1 - state.turn if phase == Phase.COUNTER_RAM else state.turn


@rule
def enter(state: State, phase: int) -> None:
    state.phase, state.to_move = phase, first_asked(state, phase)


@rule
def invite_reactions(state: State) -> None:
    """In most hexes there can be none, and this is quicker than asking each ship."""
    may_react = state.distance == 0 or has_shot(state, state.ships[0]) or has_shot(state, state.ships[1])
    enter(state, Phase.FIRE if may_react else Phase.MOVE)


@rule
def has_choice(state: State) -> bool:
    ship = state.ships[state.to_move]
    if state.phase == Phase.MOVE:
        return state.sr_left > 0 or can_turn(state, ship)
    if state.phase == Phase.FIRE:
        return has_shot(state, ship)
    if state.phase == Phase.RAM:
        return state.may_ram and can_ram(state, ship)
    if state.phase == Phase.COUNTER_RAM:
        return is_head_on(state) and can_ram(state, ship)
    if state.phase == Phase.GRAPPLE:
        return can_grapple(state, ship)
    for index in range(ship.weapon_count):
        if state.phase == Phase.ORDERS and hands_to_be_had(ship, index) > 0:
            return True
    return slowest(state, ship) < fastest(state, ship)


@rule
def pass_on(state: State) -> None:
    """To whoever is asked next."""
    if is_for_both(state.phase) and state.to_move == state.initiative:
        state.to_move = 1 - state.to_move
    elif state.phase <= Phase.SPEED:
        enter(state, Phase.FIRE)
    elif state.phase == Phase.MOVE:
        end_turn(state)
    elif state.phase == Phase.GRAPPLE or state.distance > 0:
        enter(state, Phase.MOVE)
    else:
        enter(state, Phase.RAM if state.phase == Phase.FIRE else Phase.GRAPPLE)


@rule
def goes_on(state: State) -> bool:
    if state.ending == Ending.NONE:
        state.ending = ending_of(state)
    return state.ending == Ending.NONE


@rule
def run_on(state: State) -> None:
    while goes_on(state):
        if has_choice(state):
            return
        pass_on(state)
    state.to_move = NOBODY


@rule
def begin_turn(state: State, index: int) -> None:
    state.turn, state.sr_left, state.turns_made = index, abs(state.ships[index].speed), 0
    state.may_ram, state.slowed = state.distance > 0, False
    enter(state, Phase.ORDERS)


@rule
def end_turn(state: State) -> None:
    try_to_escape(state, state.ships[state.turn])
    if state.turn != state.initiative and goes_on(state):
        end_round(state)
    if goes_on(state):
        begin_turn(state, 1 - state.turn)


@rule
def end_round(state: State) -> None:
    """The ship round comes first, and then the characters'. Fires burn early, so that what they bring counts now."""
    for index in range(2):
        if state.ships[index].burning:
            burn(state, state.ships[index])
    if not goes_on(state):
        return
    for index in range(2):
        ship = state.ships[index]
        load(state, ship)
        recover(state, ship)
        return_to_posts(ship)
    if state.grappled:
        fight_crew_battle(state)
    if not goes_on(state):
        return
    if state.round >= state.round_limit:
        reach_round_limit(state)
    else:
        state.round += 1
        emit(state, Event.ROUND, state.ships[0], state.round)


@rule
def redraw(state: State, viewer: int) -> None:
    """No choice is secret."""
