"""The Helm Phase: initiative, declarations, and each maneuver against each other."""

from naval_env.core.dice import NO_DC, d20, die, edge_of
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import Mask, rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import AT_SECOND, ONE_BAND, PREPARED, Helm
from naval_env.rules.hybrid.checks import rally_bonus, roller, station_modifier
from naval_env.rules.hybrid.events import HELM_HAS_TARGET, Event, Purpose, Reason
from naval_env.rules.hybrid.ramming import grapple, ram, release
from naval_env.rules.hybrid.ships import (
    HALF_CREW,
    contact_of,
    first_enemy,
    has_helm,
    has_second_enemy,
    is_battered,
    is_boarding,
    is_fighting,
    is_grappled,
    maneuver_of,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import (
    HARPOON_BONUS,
    MAX_SPEED_EDGE,
    NONE,
    PREPARED_GRAPPLES_BONUS,
    ROUTINE_DC,
    SPEED_STEP,
    TWO_BAND_MARGIN,
    RallyDie,
    Range,
    Stance,
    Station,
)

NOT_ROLLED = -1000
STANDS_ON = Helm.FIGHT  # as an enemy meets a maneuver that is not aimed at it: no move, but it can resist


@rule
def helm_check(state: State, ship: Ship, purpose: int, rival: int, extra: int, dc: int) -> int:
    """The total of a Helm Check. `rival` is the ship that opposes it, or NONE; `extra` has been cited."""
    watch, rally, assessed = 0, 0, False
    # Ruling: one Officer Action to a roll, the one that would expire first.
    if rival != NONE and ship.watching == rival:
        ship.watching = NONE
        watch = die(state, Purpose.WATCH_DIE, ship.index, 4)
    elif rival != NONE and ship.assessed == rival:
        ship.assessed = NONE
        assessed = True
    elif purpose == Purpose.HELM_CHECK:
        rally = rally_bonus(state, ship, RallyDie.HELM)
    modifier = station_modifier(state, ship, roller(ship, Station.HELM), Station.HELM)
    modifier += cite(state, Reason.HANDLING, ship.handling) + extra
    modifier += cite(state, Reason.WATCH_THEIR_HELM, watch) + cite(state, Reason.RALLY, rally)
    disadvantage = because(state, Reason.DISABLED_RIGGING, ship.rigging_disabled)
    disadvantage |= because(state, Reason.UNDERCREWED, ship.crewing >= HALF_CREW)
    return d20(state, purpose, ship.index, edge_of(because(state, Reason.ASSESS, assessed), disadvantage), modifier, dc)


@rule
def roll_initiative(state: State) -> None:
    """Ruling: the side with the highest roll declares second, which gives up nothing. Ties are rolled again."""
    lone, best = 0, 0
    while lone == best:
        lone = helm_check(state, state.ships[0], Purpose.INITIATIVE, NONE, 0, NO_DC)
        best = NOT_ROLLED
        for index in range(1, state.ship_count):
            if is_fighting(state.ships[index]):
                best = max(best, helm_check(state, state.ships[index], Purpose.INITIATIVE, NONE, 0, NO_DC))
    state.declares_first = 1 if lone > best else 0
    emit(state, Event.DECLARES_FIRST, state.ships[state.declares_first])


@rule
def next_to_declare(state: State) -> int:
    for turn in range(state.ship_count):
        index = turn + state.declares_first
        ship = state.ships[index if index < state.ship_count else 0]
        if ship.declared == NONE and is_fighting(ship):
            return ship.index
    return NONE


@rule
def can_move(ship: Ship) -> bool:
    return ship.present_speed > 0


@rule
def can_grapple(state: State, ship: Ship, target: Ship) -> bool:
    return contact_of(state, ship, target).range == Range.SHORT and not (ship.nets_raised | ship.broken)


@rule
def can_prepare_grapples(ship: Ship) -> bool:
    """Ruling: the Order is given with the maneuver, in advance, since the Orders Phase comes too late."""
    return ship.max_orders > ship.orders_lost


@rule
def lines_hold(state: State, ship: Ship) -> bool:
    for index in range(1, state.ship_count):
        contact = state.contacts[index - 1]
        if contact.grappled and not contact.lines_cut and (ship.index == 0 or ship.index == index):
            return True
    return False


@rule
def can_break_away(state: State, ship: Ship) -> bool:
    return has_helm(ship) and not lines_hold(state, ship)


@rule
def legal_declarations(state: State, ship: Ship, mask: Mask) -> None:
    # Ruling: only a ship in trouble may surrender.
    mask[Helm.SURRENDER] = is_battered(ship) | is_boarding(state, ship)
    if is_boarding(state, ship):
        mask[Helm.FIGHT] = True
        mask[Helm.CUT_LINES] = lines_hold(state, ship)
        mask[Helm.BREAK_AWAY] = can_break_away(state, ship)
    elif has_helm(ship):
        legal_maneuvers(state, ship, mask)
    else:
        mask[Helm.NO_MANEUVER] = True


@rule
def legal_maneuvers(state: State, ship: Ship, mask: Mask) -> None:
    moves, bold = can_move(ship), not ship.broken
    enemy = first_enemy(state, ship)
    nearest = band = contact_of(state, ship, enemy).range
    mask[Helm.CLOSE] = bold & moves & (band > Range.SHORT)
    mask[Helm.CLOSE_ONE_BAND] = bold & moves & (band == Range.EXTREME)
    mask[Helm.HOLD_RANGE] = bold
    mask[Helm.RAM] = bold & moves & (band == Range.SHORT)
    mask[Helm.GRAPPLE] = can_grapple(state, ship, enemy)
    mask[Helm.GRAPPLE_PREPARED] = can_grapple(state, ship, enemy) & can_prepare_grapples(ship)
    if has_second_enemy(state, ship):
        band = state.contacts[1].range
        nearest = min(nearest, band)
        mask[Helm.CLOSE_SECOND] = bold & moves & (band > Range.SHORT)
        mask[Helm.CLOSE_ONE_BAND_SECOND] = bold & moves & (band == Range.EXTREME)
        mask[Helm.HOLD_RANGE_SECOND] = bold
        mask[Helm.RAM_SECOND] = bold & moves & (band == Range.SHORT)
        mask[Helm.GRAPPLE_SECOND] = can_grapple(state, ship, state.ships[2])
        mask[Helm.GRAPPLE_PREPARED_SECOND] = can_grapple(state, ship, state.ships[2]) & can_prepare_grapples(ship)
    mask[Helm.EVADE] = True
    mask[Helm.HOLD_STEADY] = bold
    mask[Helm.FLEE] = mask[Helm.PARTING_SHOT] = moves
    # Declining a second band matters only where there is room for two.
    mask[Helm.FLEE_ONE_BAND] = mask[Helm.PARTING_SHOT_ONE_BAND] = moves & (nearest == Range.SHORT)


@rule
def declare(state: State, ship: Ship, declaration: int) -> None:
    ship.declared = declaration
    ship.helm_target = 2 if AT_SECOND[declaration] else first_enemy(state, ship).index
    emit(state, Event.DECLARES, ship, declaration, ship.helm_target if HELM_HAS_TARGET[declaration] else NONE)


@rule
def flees(maneuver: int) -> bool:
    return (maneuver == Helm.FLEE) | (maneuver == Helm.PARTING_SHOT)


@rule
def comes_alongside(maneuver: int) -> bool:
    return (maneuver == Helm.RAM) | (maneuver == Helm.GRAPPLE)


@rule
def toward(ship: Ship, enemy: Ship) -> int:
    """The ship's maneuver as this enemy meets it."""
    maneuver = maneuver_of(ship)
    if not has_helm(ship):
        return Helm.NO_MANEUVER
    names_target = (maneuver == Helm.CLOSE) | (maneuver == Helm.HOLD_RANGE) | comes_alongside(maneuver)
    return STANDS_ON if names_target & (ship.helm_target != enemy.index) else maneuver


@rule
def contests_range(maneuver: int, other: int) -> bool:
    """Whether `maneuver` would change the range, and `other` stands against that."""
    if flees(maneuver):
        return (other == Helm.CLOSE) | (other == Helm.HOLD_RANGE) | comes_alongside(other)
    return (maneuver == Helm.CLOSE) & (other == Helm.HOLD_RANGE)


@rule
def speed_edge(ship: Ship, lead: int) -> int:
    """`lead` is in feet of Speed. Ruling: a ship with Rigging Damaged gains none, but still concedes it."""
    return 0 if ship.rigging_damaged else min(max(0, lead) // SPEED_STEP, MAX_SPEED_EDGE)


@rule
def bonus_against(state: State, ship: Ship, enemy: Ship, range_at_stake: bool) -> int:
    bonus = 0
    if range_at_stake:
        bonus = cite(state, Reason.SPEED_EDGE, speed_edge(ship, ship.present_speed - enemy.present_speed))
    if toward(ship, enemy) == Helm.GRAPPLE:
        bonus += cite(state, Reason.PREPARED_GRAPPLES, PREPARED_GRAPPLES_BONUS * PREPARED[ship.declared])
        harpooned = contact_of(state, ship, enemy).harpoons[side_of(ship.index)]
        bonus += cite(state, Reason.HARPOON, HARPOON_BONUS * harpooned)
    return bonus


@rule
def succeed(state: State, ship: Ship, enemy: Ship, margin: int) -> None:
    """The ship's maneuver takes effect against this enemy. `margin` is 0 unless it won a contest."""
    maneuver = toward(ship, enemy)
    if maneuver == Helm.CLOSE or flees(maneuver):
        bands = 2 if margin >= TWO_BAND_MARGIN and not ONE_BAND[ship.declared] else 1
        contact_of(state, ship, enemy).moves[side_of(ship.index)] = -bands if maneuver == Helm.CLOSE else bands
    elif maneuver == Helm.RAM:
        ram(state, ship, enemy)
    elif maneuver == Helm.GRAPPLE:
        grapple(state, ship, enemy)
    else:
        emit(state, Event.HOLDS, ship, enemy.index)


@rule
def take_stance(state: State, ship: Ship, stance: int) -> None:
    ship.effects.stance = stance
    emit(state, Event.STANCE, ship, stance)


@rule
def acts_on(maneuver: int) -> bool:
    return (maneuver == Helm.CLOSE) | flees(maneuver) | comes_alongside(maneuver)


@rule
def roll_toward(state: State, ship: Ship, rival: Ship, lone_roll: int, bonus: int, dc: int) -> int:
    """A Helm Check toward one enemy. Ruling: ship 0 rolls once, and `lone_roll` then stands for the other too."""
    if ship.index > 0 or lone_roll == NOT_ROLLED:
        return helm_check(state, ship, Purpose.HELM_CHECK, rival.index if dc == NO_DC else NONE, bonus, dc)
    emit(state, Event.SAME_ROLL, ship, lone_roll + bonus, rival.index, max(dc, 0))
    return lone_roll + bonus


@rule
def resolve_pair(state: State, enemy: Ship, lone_roll: int) -> int:
    """Ship 0's maneuver against one enemy's. This takes and returns its one roll, without any bonus against either."""
    lone = state.ships[0]
    ours, theirs = toward(lone, enemy), toward(enemy, lone)
    range_at_stake = contests_range(ours, theirs) | contests_range(theirs, ours)
    # Ruling: a ship resists a Ram or Grapple whatever it declared, unless it has no Helm action.
    both_steer = (ours != Helm.NO_MANEUVER) & (theirs != Helm.NO_MANEUVER)
    opposed = range_at_stake | (both_steer & (comes_alongside(ours) | comes_alongside(theirs)))
    dc = NO_DC if opposed else ROUTINE_DC
    our_total = their_total = NOT_ROLLED
    if opposed or acts_on(ours):
        bonus = bonus_against(state, lone, enemy, range_at_stake)
        our_total = roll_toward(state, lone, enemy, lone_roll, bonus, dc)
        lone_roll = our_total - bonus
    if not opposed and our_total >= ROUTINE_DC:
        succeed(state, lone, enemy, 0)
    if opposed or acts_on(theirs):
        bonus = bonus_against(state, enemy, lone, range_at_stake)
        their_total = roll_toward(state, enemy, lone, lone_roll, bonus, dc)
    if opposed:
        settle_contest(state, enemy, our_total - their_total)
    elif their_total >= ROUTINE_DC:
        succeed(state, enemy, lone, 0)
    return lone_roll


@rule
def settle_contest(state: State, enemy: Ship, lead: int) -> None:
    """`lead` is ship 0's. Ruling: a tie changes nothing."""
    winner = state.ships[0 if lead >= 0 else enemy.index]
    loser = state.ships[enemy.index if lead >= 0 else 0]
    emit(state, Event.CONTEST, winner, loser.index, abs(lead))
    if lead != 0:
        succeed(state, winner, loser, abs(lead))


@rule
def resolve_break_away(state: State, enemy: Ship, lone_roll: int) -> int:
    """Like `resolve_pair`, in a boarding round. Ruling: a contest without Speed Edge, unless both want to part."""
    lone_leaves = state.ships[0].declared == Helm.BREAK_AWAY
    ship, other = state.ships[0 if lone_leaves else enemy.index], state.ships[enemy.index if lone_leaves else 0]
    if ship.declared != Helm.BREAK_AWAY:
        return lone_roll
    parted = other.declared == Helm.BREAK_AWAY
    if not parted:
        total = roll_toward(state, ship, other, lone_roll, 0, NO_DC if has_helm(other) else ROUTINE_DC)
        parted = total >= ROUTINE_DC
        if has_helm(other):
            resisting = roll_toward(state, other, ship, lone_roll, 0, NO_DC)
            parted = total > resisting
            winner, loser = ship if total >= resisting else other, other if total >= resisting else ship
            emit(state, Event.CONTEST, winner, loser.index, abs(total - resisting))
            lone_roll = resisting
        if lone_leaves:
            lone_roll = total
    if parted:
        release(contact_of(state, ship, other))
        emit(state, Event.BREAKS_AWAY, ship, other.index)
    return lone_roll


@rule
def nearest_band(band: int) -> int:
    return min(max(band, Range.SHORT), Range.EXTREME)


@rule
def confirm_move(state: State, ship: Ship, enemy: Ship) -> None:
    """A move stands, with its Parting Shot, unless the other enemy has Grappled the ship meanwhile."""
    contact, side = contact_of(state, ship, enemy), side_of(ship.index)
    if contact.moves[side] == 0:
        return
    if is_grappled(state, ship):
        contact.moves[side] = 0
        emit(state, Event.HELD_FAST, ship, maneuver_of(ship))
        return
    if contact.range == Range.EXTREME and contact.moves[side] > 0:
        emit(state, Event.GETS_AWAY, ship, enemy.index)
    else:  # two ships' moves add up, so ship 0's may leave its enemy's less room
        band = nearest_band(contact.range + contact.moves[0] * side)
        emit(state, Event.MOVES, ship, enemy.index, nearest_band(band + contact.moves[side]) - band, contact.range)
    if maneuver_of(ship) == Helm.PARTING_SHOT and ship.effects.stance == Stance.NONE:
        take_stance(state, ship, Stance.PARTING)


@rule
def resolve_stance(state: State, ship: Ship) -> None:
    maneuver = maneuver_of(ship)
    if maneuver == Helm.EVADE and is_grappled(state, ship):  # Ruling: Hold Steady stands.
        emit(state, Event.HELD_FAST, ship, maneuver)
    elif maneuver == Helm.HOLD_STEADY or maneuver == Helm.EVADE:  # noqa: SIM102
        if helm_check(state, ship, Purpose.HELM_CHECK, NONE, 0, ROUTINE_DC) >= ROUTINE_DC:
            take_stance(state, ship, Stance.EVADING if maneuver == Helm.EVADE else Stance.STEADY)


@rule
def resolve_maneuvers(state: State) -> None:
    lone, lone_roll = state.ships[0], NOT_ROLLED
    # Ship 0 rolls against the first enemy that it meets, so that is the one whom its lookout has studied.
    studied = lone.assessed if lone.watching == NONE else lone.watching
    for turn in range(1, state.ship_count):
        index = 3 - turn if studied == 2 else turn
        if state.contacts[index - 1].boarding:
            lone_roll = resolve_break_away(state, state.ships[index], lone_roll)
        elif is_fighting(state.ships[index]):
            lone_roll = resolve_pair(state, state.ships[index], lone_roll)
    for index in range(1, state.ship_count):
        confirm_move(state, lone, state.ships[index])
        confirm_move(state, state.ships[index], lone)
    for index in range(state.ship_count):
        if is_fighting(state.ships[index]):
            resolve_stance(state, state.ships[index])
