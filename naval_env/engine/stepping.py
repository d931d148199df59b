"""Runs one battle of a batch, compiled captains included, until Python must answer. This only runs compiled."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from naval_env.core.masks import copy, fill
from naval_env.core.records import clear, overwrite
from naval_env.core.rule import SUPPLIED, Choice, Mask, noinline, rare, rule
from naval_env.core.state import MAX_SHIPS, NOBODY, BaseState, side_of
from naval_env.core.streams import Use, below, draw, draw_seed, seed_stream
from naval_env.core.views import OBSERVATION_LIMIT
from naval_env.engine.batch_records import (
    BOTH_SIDES,
    MAX_ACTIONS,
    MAX_TRACE,
    NO_SIDE,
    RANDOM_SIDE,
    CaptainKind,
    Opening,
    Report,
    Restoring,
    RoundPlan,
    Seat,
    Slot,
    ThreadContext,
)
from naval_env.engine.intrinsics import Floats, overwrite_start, scale
from naval_env.engine.rewards import open_accounts
from naval_env.engine.search import decide, nth_legal, write_legal
from naval_env.rules.ruleset import Ruleset

FloatRows = Annotated[NDArray[np.float32], np.float32, 2]
Masks = Annotated[NDArray[np.int8], np.int8, 2]
Slots = Annotated[NDArray[Any], Slot, 1]
Openings = Annotated[NDArray[Any], Opening, 1]

rules: Ruleset = SUPPLIED
SCALES: Floats = SUPPLIED
FIELDS: int = SUPPLIED
ACTIONS: int = SUPPLIED
PLAN_FIELDS: int = SUPPLIED
PLAN_ACTIONS: int = SUPPLIED
MASK_WIDTH: int = SUPPLIED
DUEL_BYTES: int = SUPPLIED  # of a Slot, up to a third ship that ends its state

MAX_REDRAWS = 1000  # of a battle that ends before the learner has a choice


@rule
def is_learner(slot: Slot, side: int) -> bool:
    return (slot.learner == side) | (slot.learner == BOTH_SIDES)


@rule
def take_seat(slot: Slot, side: int, context: ThreadContext) -> None:
    seat, pool = slot.seats[side], context.pools[side]
    seed_stream(seat.stream, slot.seed, Use.CAPTAIN + side)
    if is_learner(slot, side):
        overwrite(seat.captain, context.learner)
        return
    at, drawn = 0, draw(context.stream)
    while at < pool.count - 1 and drawn >= pool.entries[at].threshold:
        at += 1
    overwrite(seat.captain, pool.entries[at].captain)


@rule
def seed_battle(slot: Slot, context: ThreadContext) -> int:
    """One seed settles the scenario, the seats, the dice, the captains' own luck and the next battle's seed.

    Returns the 32 bits that draw the scenario.
    """
    slot.seed = slot.next_seed
    seed_stream(context.stream, slot.seed, Use.SETUP)
    slot.next_seed = draw_seed(context.stream)
    return draw(context.stream)


@rule
def begin(slot: Slot, scenarios: Openings, context: ThreadContext) -> None:
    drawn = seed_battle(slot, context)
    at = drawn * len(scenarios) >> 32  # which is right already, if the weights are equal
    while drawn >= scenarios[at].threshold:
        at += 1
    while at > 0 and drawn < scenarios[at - 1].threshold:
        at -= 1
    slot.scenario = scenarios[at].number
    begin_from(slot, scenarios[at].state, context)


@rule
def begin_from(slot: Slot, opening: BaseState, context: ThreadContext) -> None:
    state, setup = slot.state, context.stream
    overwrite(state, opening)
    if state.ship_count == 0:
        rules.generate(state, setup)
    seed_stream(state.dice, slot.seed, Use.DICE)
    slot.learner = below(setup, 2) if context.learner_side == RANDOM_SIDE else context.learner_side
    for side in range(2):
        take_seat(slot, side, context)
    for ship in range(MAX_SHIPS):
        slot.plans[ship].round = NOBODY
    slot.over = slot.asked = False
    context.traced = 0
    rules.start(state)


@rule
def act(state: BaseState, action: int, context: ThreadContext) -> None:
    context.habits[side_of(state.to_move) * MAX_ACTIONS + action] += 1
    if context.is_priced:
        context.earned[state.to_move] += context.action_prices[action]
    if context.tracing and context.traced < MAX_TRACE:
        context.trace[context.traced] = action
        context.traced += 1
    rules.apply(state, action)


@rule
def write_plans(state: BaseState, ship: int, mask: Mask) -> None:
    fill(mask, 0, MASK_WIDTH)
    rules.legal_plans(state, ship, mask)


@rare
def make_move(state: BaseState, plan: RoundPlan, context: ThreadContext) -> None:
    """Follow a plan up to a roll or another ship's turn, and then drop it."""
    ship, drawn = state.to_move, state.dice.counter
    while state.to_move == ship and state.dice.counter == drawn and state.round == plan.round and state.ending == 0:
        act(state, rules.follow_plan(state, plan.heads[0], plan.heads[1], plan.heads[2]), context)
    plan.round = NOBODY


@rule
def run(slot: Slot, mask: Mask, context: ThreadContext) -> None:
    """Play on until the battle ends, or a side that Python commands has a choice. That is then in `mask`."""
    state = slot.state
    while state.ending == 0:
        seat = slot.seats[side_of(state.to_move)]
        if seat.captain.kind >= CaptainKind.SCRIPT:
            action = rules.script(state, seat.captain.kind - CaptainKind.SCRIPT, seat.stream)
        elif seat.captain.kind == CaptainKind.BY_DECISION:
            if write_legal(state, mask) > 1:
                return
            action = rules.harmless(mask)  # which is likely the one, and is found sooner
            action = action if mask[action] else nth_legal(mask, 0)
        elif seat.captain.kind == CaptainKind.BY_ROUND:
            plan = slot.plans[state.to_move]
            if plan.round != state.round:
                write_plans(state, state.to_move, mask)
                return
            if seat.captain.rollouts:
                make_move(state, plan, context)
                continue
            action = rules.follow_plan(state, plan.heads[0], plan.heads[1], plan.heads[2])
        else:
            action = decide(state, seat.captain, seat.stream, mask, context)
        act(state, action, context)


@rule
def answer(slot: Slot, seat: Seat, choice: Choice, mask: Mask, context: ThreadContext) -> bool:
    """Take Python's answer, with a harmless action in place of any that the mask forbids. False if there was one."""
    state, legal = slot.state, mask[choice[0]] == 1
    first = choice[0] if legal else rules.harmless(mask)
    if seat.captain.kind == CaptainKind.BY_DECISION:
        act(state, first, context)
        return legal
    plan, offset = slot.plans[state.to_move], 0
    plan.round, plan.heads[0] = state.round, first
    for head in range(1, context.head_count):
        offset += context.head_sizes[head - 1]
        plan.heads[head] = choice[head] * mask[offset + choice[head]]  # a head's first entry is always legal
        legal &= mask[offset + choice[head]] == 1
    return legal


@rule
def look(state: BaseState, ship: int, context: ThreadContext) -> None:
    clear(context.seen)
    rules.observe(state, ship, context.seen, context.by_round)


@rule
def write_seen(context: ThreadContext, observation: Floats) -> None:
    if context.by_round:
        scale(context.seen, SCALES, observation, PLAN_FIELDS, OBSERVATION_LIMIT)
    else:
        scale(context.seen, SCALES, observation, FIELDS, OBSERVATION_LIMIT)


@rule
def show(slot: Slot, legal: Mask, context: ThreadContext, observation: Floats, mask: Mask) -> None:
    """Tell the learner what it has looked at. A finished battle's mask allows everything: the action is ignored."""
    write_seen(context, observation)
    if context.by_round:
        fill(mask, 1, PLAN_ACTIONS) if slot.over else copy(mask, legal, PLAN_ACTIONS)
    else:
        fill(mask, 1, ACTIONS) if slot.over else copy(mask, legal, ACTIONS)


@noinline
def show_both(slot: Slot, legal: Mask, context: ThreadContext, floats: FloatRows, masks: Masks, first: int) -> None:
    """In two rows. The side that waits may choose only the first entry of each head, which is ignored."""
    for side in range(2):
        moves, mask = not slot.over and side_of(slot.state.to_move) == side, masks[first + side]
        look(slot.state, slot.state.to_move if moves else side, context)
        show(slot, legal, context, floats[first + side], mask)
        if not moves and not slot.over:
            fill(mask, 0, PLAN_ACTIONS) if context.by_round else fill(mask, 0, ACTIONS)
            offset = 0
            for head in range(context.head_count if context.by_round else 1):
                mask[offset] = 1
                offset += context.head_sizes[head]


@rule
def shown_ship(slot: Slot) -> int:
    return slot.state.to_move if not slot.over else slot.learner if slot.learner != BOTH_SIDES else 0


@rule
def take_choice(slot: Slot, choice: Choice, legal: Mask, context: ThreadContext, report: Report) -> None:
    if slot.over:
        report.illegal = False
    else:
        side = side_of(slot.state.to_move)
        illegal = not answer(slot, slot.seats[side], choice, legal, context)
        context.illegal[side] += illegal
        report.illegal = illegal if is_learner(slot, side) else report.illegal


@rule
def report_setup(slot: Slot, report: Report) -> None:
    report.scenario, report.opponent = slot.scenario, max(slot.seats[0].captain.number, slot.seats[1].captain.number)


@rule
def play_on(slot: Slot, scenarios: Openings, legal: Mask, context: ThreadContext, report: Report) -> bool:
    """Run on, in the next battle if this one was over. True if the learner is then to be shown the result."""
    state = slot.state
    report.stuck = True
    for _ in range(MAX_REDRAWS):
        if slot.over:
            begin(slot, scenarios, context)
            report_setup(slot, report)
        run(slot, legal, context)
        slot.over = state.ending != 0
        if not slot.over or slot.asked or slot.learner == NO_SIDE:
            report.stuck = False
            break
    report.over, report.ending, report.dice_drawn = slot.over, state.ending, state.dice.counter
    learners_turn = slot.over or is_learner(slot, side_of(state.to_move))
    report.waiting_for = NOBODY if learners_turn else slot.seats[side_of(state.to_move)].captain.number
    context.strays += report.stuck | (not learners_turn)
    return learners_turn and slot.learner != NO_SIDE


@rule
def branch(slots: Slots, legal_masks: Masks, row: int, choice: Choice) -> None:
    """`choice` ends with the row to copy into this one, and the seed of the copy's luck."""
    slot, source, seed = slots[row], choice[len(choice) - 2], choice[len(choice) - 1]
    overwrite(slot, slots[source])
    copy(legal_masks[row], legal_masks[source], MASK_WIDTH)
    seed_stream(slot.state.dice, seed, Use.DICE)
    for side in range(2):
        seed_stream(slot.seats[side].stream, seed, Use.CAPTAIN + side)


@rule
def fork(slot: Slot, seed: int, context: ThreadContext) -> None:
    """New luck, and the enemy's secrets forgotten. The learner takes the ship to move, against one from the pool."""
    state, side = slot.state, side_of(shown_ship(slot))
    seed_stream(context.stream, seed, Use.FORK)
    slot.next_seed = draw_seed(context.stream)
    seed_battle(slot, context)
    seed_stream(state.dice, slot.seed, Use.DICE)
    slot.learner = BOTH_SIDES if context.learner_side == BOTH_SIDES else side
    for each in range(2):
        take_seat(slot, each, context)
    if not slot.over:
        rules.redraw(state, state.to_move)
    for ship in range(MAX_SHIPS):
        if side_of(ship) != side or ship == state.to_move:
            slot.plans[ship].round = NOBODY


@rule
def restore(slot: Slot, source: Slot, request: Choice, legal: Mask, context: ThreadContext, report: Report) -> None:
    if slot.state.ship_count < MAX_SHIPS and source.state.ship_count < MAX_SHIPS:  # the third ship is zeros in both
        overwrite_start(slot, source, DUEL_BYTES)
        overwrite(slot.accounts, source.accounts)
    else:
        overwrite(slot, source)
    state, slot.scenario = slot.state, request[Restoring.SCENARIO]
    if request[Restoring.SEED] != NOBODY:
        fork(slot, request[Restoring.SEED], context)
    elif slot.learner != BOTH_SIDES:
        slot.seats[1 - slot.learner].captain.number = request[Restoring.OPPONENT]
    if not slot.over and context.by_round:
        write_plans(state, state.to_move, legal)
    elif not slot.over:
        write_legal(state, legal)
    clear(report)
    report_setup(slot, report)
    report.over, report.ending, report.dice_drawn = slot.over, state.ending, state.dice.counter
    report.ship, report.waiting_for = shown_ship(slot), NOBODY


@noinline
def take_up(slot: Slot, legal: Mask, context: ThreadContext, floats: FloatRows, masks: Masks, row: int) -> None:
    """Go on from where the battle stands, by the settings that now hold. It is shown if there are `floats`."""
    open_accounts(slot, context)
    if len(floats) and context.is_paired:
        show_both(slot, legal, context, floats, masks, 2 * row)
    elif len(floats):
        look(slot.state, shown_ship(slot), context)
        show(slot, legal, context, floats[row], masks[row])
