"""A trial is one move, tried in a copy of a battle on other dice. Scripts take every other decision."""

from naval_env.core.records import Code
from naval_env.core.rule import SUPPLIED, Choice, Mask, noinline, rule
from naval_env.core.state import NOBODY, BaseState, side_of
from naval_env.core.streams import Use, draw_seed, seed_stream
from naval_env.core.verdicts import escaper_of, winner_of
from naval_env.engine.batch_records import ThreadContext
from naval_env.engine.intrinsics import Floats
from naval_env.engine.search import TURNS, copy_for_trial, play_out, rescale_objectives, side_payoff, write_legal
from naval_env.rules.ruleset import Ruleset

rules: Ruleset = SUPPLIED


class Asked(Code):
    """The entries of a request for one trial."""

    SEED = 0
    ENEMY = 1  # the script that commands the other side for the rest of this round
    BY_PLAN = 2  # the move is the heads of a round's plan, and not a list of actions
    OPENLY = 3  # the enemy's secrets stand, as they may in hindsight
    TO_THE_END = 4  # or else only to the side's first choice of a later round
    MOVE = 5  # and onwards. A list ends at NOBODY, and the script carries on from there.


class Found(Code):
    """The entries of its answer. They come last in their row, after any observation."""

    PAYOFF = 0  # of side 0. This and the next three need a finished battle.
    OTHER_PAYOFF = 1
    WINNER = 2
    ESCAPED = 3
    GOES_ON = 4  # the side has a choice in a later round
    POTENTIAL = 5  # the side's, at that choice
    SIGNATURE = 6  # a hash of the mover's actions in this round, in any order
    DECISIONS = 7  # that were taken in all, as a measure of the work


FINDINGS = len(Found)
SIGNATURES = 2**24  # a float32 holds whole numbers exactly up to here


@rule
def restore_objectives(trial: BaseState, state: BaseState) -> None:
    for ship in range(state.ship_count):
        for outcome in range(len(state.ships[ship].objective)):
            trial.ships[ship].objective[outcome] = state.ships[ship].objective[outcome]


@rule
def asked_action(trial: BaseState, request: Choice, taken: int, mask: Mask) -> int:
    """The mover's next action by the request, or NOBODY."""
    if request[Asked.BY_PLAN]:
        return rules.follow_plan(trial, request[Asked.MOVE], request[Asked.MOVE + 1], request[Asked.MOVE + 2])
    if Asked.MOVE + taken >= len(request) or request[Asked.MOVE + taken] == NOBODY:
        return NOBODY
    write_legal(trial, mask)
    return request[Asked.MOVE + taken] if mask[request[Asked.MOVE + taken]] else NOBODY


@noinline
def begin_trial(state: BaseState, request: Choice, context: ThreadContext, found: Floats, mask: Mask) -> int:
    """Leaves `context.trial` over, or at the side's first choice of a later round. Returns the seed of its dice."""
    trial, ship, first = context.trial, state.to_move, len(found) - FINDINGS
    seed_stream(context.stream, request[Asked.SEED], Use.SETUP)
    seed = draw_seed(context.stream)
    copy_for_trial(state, seed, context)
    if not request[Asked.OPENLY]:
        rules.redraw(trial, ship)
    mover, turn = ship, state.round * TURNS
    decisions = taken = signature = 0
    while trial.ending == 0:
        is_own, is_later = side_of(trial.to_move) == side_of(ship), trial.round > state.round
        if is_own and is_later and (context.by_round or write_legal(trial, mask) > 1):
            break
        if trial.to_move != mover or turn < trial.round * TURNS:  # as in `play_out`
            mover, turn = trial.to_move, max(turn + 1, trial.round * TURNS)
            seed_stream(trial.dice, seed + turn, Use.DICE)
        is_asked = mover == ship and not is_later
        action = asked_action(trial, request, taken, mask) if is_asked else NOBODY
        if action == NOBODY:
            script = context.rollout_script if is_own or is_later else request[Asked.ENEMY]
            action = rules.script(trial, script, context.stream)
        if is_asked:
            taken += 1
            signature += (action + 1) * (action + 977) % 8191 * (action + 40503)
        rules.apply(trial, action)
        decisions += 1
    found[first + Found.GOES_ON], found[first + Found.DECISIONS] = trial.ending == 0, decisions
    found[first + Found.POTENTIAL] = (1 - 2 * side_of(ship)) * rules.potential(trial)
    found[first + Found.SIGNATURE] = signature % SIGNATURES
    restore_objectives(trial, state)
    return seed


@noinline
def finish_trial(state: BaseState, request: Choice, seed: int, context: ThreadContext, found: Floats) -> None:
    trial, first = context.trial, len(found) - FINDINGS
    if request[Asked.TO_THE_END] and trial.ending == 0:
        rescale_objectives(trial)
        found[first + Found.DECISIONS] += play_out(seed, NOBODY, trial.round * TURNS + TURNS // 2, context)
        restore_objectives(trial, state)
    if trial.ending != 0:
        one, last = rules.outcome(trial, 1), rules.outcome(trial, trial.ship_count - 1)
        found[first + Found.WINNER], found[first + Found.ESCAPED] = winner_of(one, last), escaper_of(one, last)
        for side in range(2):
            found[first + Found.PAYOFF + side] = side_payoff(trial, side)
