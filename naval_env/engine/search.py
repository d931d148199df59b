"""The captains that every ruleset has: one that chooses at random, and one that searches."""

from naval_env.core.masks import count_legal, fill
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.core.records import overwrite
from naval_env.core.rule import SUPPLIED, Mask, noinline, rule
from naval_env.core.state import BaseState, side_of
from naval_env.core.streams import Stream, Use, below, draw_seed, seed_stream
from naval_env.engine.batch_records import CaptainKind, Commander, ThreadContext
from naval_env.engine.intrinsics import is_stopped
from naval_env.rules.ruleset import Ruleset

rules: Ruleset = SUPPLIED
MASK_WIDTH: int = SUPPLIED

# The script's own choice stands unless another has won this much more payoff over all of their rollouts. Most other
# choices are a little worse, so a small lead is more likely luck; and with few rollouts the script is simply trusted.
DOUBT = 7.0
TURNS = 1024  # more than a round has


@rule
def write_legal(state: BaseState, mask: Mask) -> int:
    """Returns how many actions are legal."""
    fill(mask, 0, MASK_WIDTH)
    rules.legal(state, mask)
    return count_legal(mask, MASK_WIDTH)


@rule
def nth_legal(mask: Mask, skip: int) -> int:
    for action in range(len(mask)):
        skip -= mask[action]
        if skip < 0:
            return action
    return 0


@rule
def side_payoff(state: BaseState, side: int) -> float:
    if side == 0:
        return rules.payoff(state, 0)
    total = 0.0
    for ship in range(1, state.ship_count):
        total += rules.payoff(state, ship)
    return total / (state.ship_count - 1)


@rule
def rescale_objectives(state: BaseState) -> None:
    """Have each run from -1 to 1, as the stock ones do. The scripts' margins, and DOUBT, are set for that scale."""
    for ship in range(state.ship_count):
        payoffs = state.ships[ship].objective
        least = most = payoffs[0]
        for outcome in range(len(payoffs)):
            least, most = min(least, payoffs[outcome]), max(most, payoffs[outcome])
        if least != -PAYOFF_UNIT or most != PAYOFF_UNIT:
            for outcome in range(len(payoffs)):
                payoffs[outcome] = 2 * PAYOFF_UNIT * (payoffs[outcome] - least) // max(most - least, 1) - PAYOFF_UNIT


@rule
def copy_for_trial(state: BaseState, seed: int, context: ThreadContext) -> None:
    overwrite(context.trial, state)
    seed_stream(context.trial.dice, seed, Use.DICE)
    seed_stream(context.stream, seed, Use.CAPTAIN)
    rescale_objectives(context.trial)


@noinline
def play_out(seed: int, mover: int, turn: int, context: ThreadContext) -> int:
    """Have the script finish `context.trial` for both sides. Returns how many decisions that took."""
    trial, decisions = context.trial, 0
    while trial.ending == 0:
        # Each turn has its own dice, so that rollouts on one seed fall back into step after a roll more or less.
        if trial.to_move != mover or turn < trial.round * TURNS:
            mover, turn = trial.to_move, max(turn + 1, trial.round * TURNS)
            seed_stream(trial.dice, seed + turn, Use.DICE)
        rules.apply(trial, rules.script(trial, context.rollout_script, context.stream))
        decisions += 1
    return decisions


@rule
def roll_out(state: BaseState, action: int, seed: int, context: ThreadContext) -> float:
    """The payoff of one battle played on from `action`, with fresh dice and the enemy's secrets made afresh."""
    copy_for_trial(state, seed, context)
    rules.redraw(context.trial, state.to_move)
    rules.apply(context.trial, action)
    play_out(seed, state.to_move, state.round * TURNS, context)
    return side_payoff(context.trial, side_of(state.to_move))


@rule
def keep_the_better(context: ThreadContext, count: int, kept: int) -> None:
    """Bring the best candidates to the front. The first, the script's own choice, keeps its place."""
    for place in range(1, kept):
        best = place
        for other in range(place + 1, count):
            if context.totals[other] > context.totals[best]:
                best = other
        context.totals[place], context.totals[best] = context.totals[best], context.totals[place]
        context.candidates[place], context.candidates[best] = context.candidates[best], context.candidates[place]


@noinline
def search(state: BaseState, rollouts: int, stream: Stream, mask: Mask, context: ThreadContext) -> int:
    """Sequential halving over the legal actions. All meet the same dice, which keeps their differences clear."""
    copy_for_trial(state, 0, context)
    count, usual = 1, rules.script(context.trial, context.rollout_script, stream)
    context.candidates[0], context.totals[0] = usual, 0.0
    for action in range(len(mask)):
        if mask[action] and action != usual:
            context.candidates[count], context.totals[count] = action, 0.0
            count += 1
    stages = 1
    while count - 1 > 1 << (stages - 1):
        stages += 1
    for stage in range(stages):
        each = max(rollouts // ((stages - stage) * count), int(rollouts >= count))
        for _ in range(each):
            if is_stopped(context):
                return usual
            seed = draw_seed(stream)
            for place in range(count):
                context.totals[place] += roll_out(state, context.candidates[place], seed, context)
        rollouts -= each * count
        keep_the_better(context, count, 1 + count // 2)
        count = 1 + count // 2
    return context.candidates[1] if context.totals[1] - context.totals[0] > DOUBT else usual


@rule
def decide(state: BaseState, captain: Commander, stream: Stream, mask: Mask, context: ThreadContext) -> int:
    """What a compiled captain does for the ship to move. `mask` is scratch space."""
    if captain.kind >= CaptainKind.SCRIPT:
        return rules.script(state, captain.kind - CaptainKind.SCRIPT, stream)
    count = write_legal(state, mask)
    if count == 1:
        return nth_legal(mask, 0)
    if captain.kind == CaptainKind.RANDOM:
        return nth_legal(mask, below(stream, count))
    return search(state, captain.rollouts, stream, mask, context)
