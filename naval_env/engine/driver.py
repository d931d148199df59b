"""Does one job in each row of a batch, on as many threads as it is given. This only runs compiled."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from naval_env.core.records import clear, overwrite
from naval_env.core.rule import SUPPLIED, Choice, Mask, noinline, rare, rule
from naval_env.core.state import NOBODY, BaseState, side_of
from naval_env.core.streams import Use, draw, seed_stream
from naval_env.core.verdicts import escaper_of, winner_of
from naval_env.engine.batch_records import SHARE, Job, Report, Restoring, Slot, ThreadContext
from naval_env.engine.intrinsics import Floats, claim, prefetch
from naval_env.engine.rewards import bank_actions, pay, pay_both
from naval_env.engine.search import decide, write_legal
from naval_env.engine.stepping import (
    FloatRows,
    Masks,
    Openings,
    Slots,
    branch,
    look,
    play_on,
    restore,
    show,
    show_both,
    shown_ship,
    take_choice,
    take_up,
    write_plans,
    write_seen,
)
from naval_env.engine.trials import FINDINGS, Asked, begin_trial, finish_trial
from naval_env.rules.ruleset import Ruleset

Choices = Annotated[NDArray[np.int64], np.int64, 2]
Contexts = Annotated[NDArray[Any], ThreadContext, 1]
Reports = Annotated[NDArray[Any], Report, 1]

rules: Ruleset = SUPPLIED
MASK_WIDTH: int = SUPPLIED
DUEL_BYTES: int = SUPPLIED  # of a Slot, up to a third ship that ends its state

FIRST_FETCH = 512  # bytes


@rare
def follow(state: BaseState, plan: Choice, context: ThreadContext, mask: Mask) -> None:
    """The next decision by this plan takes the place of its first head. What the mask forbids is made harmless.

    A plan is for the whole round. So `mask` is left as it would be if the ship had chosen nothing in secret yet.
    """
    if state.ending != 0:
        plan[0] = 0
        return
    overwrite(context.trial, state)
    rules.redraw(context.trial, 1 - side_of(state.to_move))
    write_plans(context.trial, state.to_move, mask)
    second, third = context.head_sizes[0] + plan[1], context.head_sizes[0] + context.head_sizes[1] + plan[2]
    first = plan[0] if mask[plan[0]] else rules.harmless(mask)
    plan[0] = rules.follow_plan(state, first, plan[1] * mask[second], plan[2] * mask[third])


@rare
def disclose(state: BaseState, known: BaseState) -> None:
    """What the ship to move may know."""
    overwrite(known, state)
    clear(known.dice)
    if state.ending == 0:
        rules.redraw(known, state.to_move)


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
    saved: Slots,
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
            if context.is_priced:
                bank_actions(slot, context)
            if context.is_paired:
                report.ship, shown = shown_ship(slot), False
                pay_both(slot, context, report)
                show_both(slot, legal_masks[row], context, floats, masks, 2 * row)
            prefetch(0, MASK_WIDTH, legal_masks[later])
            prefetch(0, FIRST_FETCH, slots[later])
            if shown:
                report.ship = shown_ship(slot)
                look(slot.state, report.ship, context)
            prefetch(FIRST_FETCH, context.busy_bytes, slots[later])
            if shown:
                pay(slot, context, report)
                show(slot, legal_masks[row], context, floats[row], masks[row])
        elif context.job == Job.RESTORE:
            following, request = rows[min(at + 1, last - 1)], choices[at]
            if len(floats):
                prefetch(0, 4 * len(floats[row]), floats[following])
                prefetch(0, len(masks[row]), masks[following])
            if request[Restoring.SOURCE] != NOBODY:
                restore(slot, saved[request[Restoring.SOURCE]], request, legal_masks[row], context, reports[row])
                prefetch(0, DUEL_BYTES, saved[choices[min(at + 1, last - 1)][Restoring.SOURCE]])
            take_up(slot, legal_masks[row], context, floats, masks, row)
        elif context.job == Job.FOLLOW:
            follow(slot.state, choices[at], context, masks[at])
        elif context.job == Job.DISCLOSE:
            disclose(slot.state, saved[at].state)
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
    saved: Slots,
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
            work(context, scenarios, slots, legal_masks, reports, rows, choices, floats, masks, saved, first, last)
    return context.strays
