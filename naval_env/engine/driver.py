"""Runs each battle of a batch, compiled captains included, until Python must answer. This only runs compiled."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from naval_env.core.masks import copy, fill
from naval_env.core.records import clear, overwrite
from naval_env.core.rule import SUPPLIED, Choice, Mask, noinline, rare, rule
from naval_env.core.state import MAX_SHIPS, NOBODY, BaseState, side_of
from naval_env.core.streams import Use, below, draw, draw_seed, seed_stream
from naval_env.core.verdicts import escaper_of, winner_of
from naval_env.core.views import OBSERVATION_LIMIT
from naval_env.engine.batch_records import (
    BOTH_SIDES,
    MAX_ACTIONS,
    MAX_TRACE,
    NO_SIDE,
    RANDOM_SIDE,
    SHARE,
    CaptainKind,
    Job,
    Opening,
    Report,
    RoundPlan,
    Seat,
    Slot,
    ThreadContext,
)
from naval_env.engine.intrinsics import Floats, claim, prefetch, scale
from naval_env.engine.search import decide, nth_legal, side_payoff, write_legal
from naval_env.engine.trials import FINDINGS, Asked, begin_trial, finish_trial
from naval_env.rules.ruleset import Ruleset

FloatRows = Annotated[NDArray[np.float32], np.float32, 2]
Masks = Annotated[NDArray[np.int8], np.int8, 2]
Choices = Annotated[NDArray[np.int64], np.int64, 2]
Slots = Annotated[NDArray[Any], Slot, 1]
Openings = Annotated[NDArray[Any], Opening, 1]
Contexts = Annotated[NDArray[Any], ThreadContext, 1]
Reports = Annotated[NDArray[Any], Report, 1]

rules: Ruleset = SUPPLIED
SCALES: Floats = SUPPLIED
FIELDS: int = SUPPLIED
ACTIONS: int = SUPPLIED
PLAN_FIELDS: int = SUPPLIED
PLAN_ACTIONS: int = SUPPLIED
MASK_WIDTH: int = SUPPLIED

MAX_REDRAWS = 1000  # of a battle that ends before the learner has a choice
FIRST_FETCH = 512  # bytes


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
def pay(slot: Slot, context: ThreadContext, report: Report) -> None:
    """The payoff at the end, and any shaping, which is potential-based."""
    side = slot.learner & 1 if slot.learner != BOTH_SIDES else 0
    report.reward = side_payoff(slot.state, side) if slot.over else 0.0
    if context.shaping != 0:
        potential = 0.0 if slot.over else context.shaping * (1 - 2 * side) * rules.potential(slot.state)
        report.reward += (context.gamma * potential - slot.potential) * slot.asked
        slot.potential = potential


@rule
def show(slot: Slot, legal: Mask, context: ThreadContext, observation: Floats, mask: Mask, report: Report) -> None:
    """Tell the learner where it stands. A finished battle's mask allows everything, since the action is ignored."""
    pay(slot, context, report)
    slot.asked = True
    write_seen(context, observation)
    if context.by_round:
        fill(mask, 1, PLAN_ACTIONS) if slot.over else copy(mask, legal, PLAN_ACTIONS)
    else:
        fill(mask, 1, ACTIONS) if slot.over else copy(mask, legal, ACTIONS)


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
def play_on(slot: Slot, scenarios: Openings, legal: Mask, context: ThreadContext, report: Report) -> bool:
    """Run on, in the next battle if this one was over. True if the learner is then to be shown the result."""
    state = slot.state
    report.stuck = True
    for _ in range(MAX_REDRAWS):
        if slot.over:
            begin(slot, scenarios, context)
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
def observe(slot: Slot, choice: Choice, context: ThreadContext, observation: Floats, mask: Mask) -> None:
    """For the ship in `choice`, or with NOBODY for the one to move, whose captain is handed 32 random bits in it."""
    state, ship = slot.state, choice[0]
    if ship == NOBODY:
        ship = state.to_move
        choice[0] = draw(slot.seats[side_of(ship)].stream)
    look(state, ship, context)
    write_seen(context, observation)
    if state.ending == 0 and context.by_round:
        write_plans(state, ship, mask)
    elif state.ending == 0 and ship == state.to_move:
        write_legal(state, mask)


@rare
def consult(slot: Slot, choice: Choice, context: ThreadContext, mask: Mask) -> None:
    """What `context.consulted` would do, on the luck of the seed in `choice`. The battle is left as it is."""
    luck = context.luck
    seed_stream(luck, choice[0], Use.CAPTAIN)
    choice[0] = decide(slot.state, context.consulted, luck, mask, context) if slot.state.ending == 0 else 0


@noinline
def try_out(state: BaseState, request: Choice, context: ThreadContext, found: Floats, mask: Mask) -> None:
    """One trial. Where `found` has room, it begins with what the mover's side sees when this round is done."""
    seed, trial = begin_trial(state, request, context, found, mask), context.trial
    if len(found) > FINDINGS:
        # A value is asked of whichever ally is to move. A battle that is played out needs none.
        look(trial, state.to_move if trial.ending or request[Asked.TO_THE_END] else trial.to_move, context)
        write_seen(context, found)
        if context.by_round and trial.ending == 0:
            write_plans(trial, trial.to_move, mask)
    finish_trial(state, request, seed, context, found)


@rare
def score(state: BaseState, context: ThreadContext, scores: Floats) -> None:
    """Each ship's payoff, then its tallies."""
    for ship in range(state.ship_count):
        first = ship * (1 + context.tally_count)
        scores[first] = rules.payoff(state, ship) if state.ending != 0 else 0.0
        for which in range(context.tally_count):
            scores[first + 1 + which] = rules.tally(state, ship, which)


@rule
def judge(state: BaseState, verdict: Choice) -> None:
    """The side that won, then the side that escaped. Either may be NOBODY."""
    verdict[0] = verdict[1] = NOBODY
    if state.ending != 0:
        first, last = rules.outcome(state, 1), rules.outcome(state, state.ship_count - 1)
        verdict[0], verdict[1] = winner_of(first, last), escaper_of(first, last)


@rule
def work(
    context: ThreadContext,
    scenarios: Openings,
    slots: Slots,
    legal_masks: Masks,
    reports: Reports,
    rows: Choice,
    choices: Choices,
    floats: FloatRows,
    masks: Masks,
    first: int,
    last: int,
) -> None:
    """Do the context's job in `rows[first:last]`."""
    for at in range(first, last):
        row = rows[at]
        slot = slots[row]
        if context.job == Job.REROLL:
            branch(slots, legal_masks, row, choices[at])
        if context.job <= Job.REROLL:
            # A batch does not fit in the nearer caches, and a processor fetches only a dozen lines at once. So each
            # part of the work fetches a little for a later row.
            report, following, later = reports[row], rows[min(at + 1, last - 1)], rows[min(at + 2, last - 1)]
            if len(floats):  # there are none without a learner
                prefetch(0, FIRST_FETCH, floats[following])
            take_choice(slot, choices[at], legal_masks[row], context, report)
            if len(floats):
                prefetch(FIRST_FETCH, 4 * len(floats[row]), floats[following])
                prefetch(0, len(masks[row]), masks[following])
            shown = play_on(slot, scenarios, legal_masks[row], context, report)
            prefetch(0, MASK_WIDTH, legal_masks[later])
            prefetch(0, FIRST_FETCH, slots[later])
            if shown:
                report.ship = slot.state.to_move if not slot.over else slot.learner & 1
                look(slot.state, report.ship, context)
            prefetch(FIRST_FETCH, context.busy_bytes, slots[later])
            if shown:
                show(slot, legal_masks[row], context, floats[row], masks[row], report)
        elif context.job == Job.OBSERVE:
            observe(slot, choices[at], context, floats[at], masks[at])
        elif context.job == Job.CONSULT:
            consult(slot, choices[at], context, masks[at])
        elif context.job == Job.TRY_OUT:
            try_out(slot.state, choices[at], context, floats[at], masks[at])
        elif context.job == Job.JUDGE:
            judge(slot.state, choices[at])
        else:
            score(slot.state, context, floats[at])


@rule
def drive(
    contexts: Contexts,
    scenarios: Openings,
    slots: Slots,
    legal_masks: Masks,
    reports: Reports,
    rows: Choice,
    choices: Choices,
    floats: FloatRows,
    masks: Masks,
    claimed: Choice,
) -> int:
    """The entry point. Returns how many rows need Python's attention.

    `choices` has an entry for each of `rows`. So have `floats` and `masks`, but for a step they have one for each slot.
    `contexts` begins with this thread's own, and ends with the last thread's. Each thread has a part of the rows, which
    then stay in its caches from step to step, and afterwards helps with the others. `claimed` counts the rows that
    have been taken from each part. For a thread that works alone, it is empty.
    """
    context, parts = contexts[0], max(1, len(claimed))
    context.strays = 0
    for turn in range(parts):
        part = (turn - len(contexts)) % parts
        start, stop = len(rows) * part // parts, len(rows) * (part + 1) // parts
        last = start
        while last < stop:
            first = start + claim(claimed, part, SHARE) if len(claimed) else 0
            last = min(first + SHARE, stop) if len(claimed) else stop
            work(context, scenarios, slots, legal_masks, reports, rows, choices, floats, masks, first, last)
    return context.strays
