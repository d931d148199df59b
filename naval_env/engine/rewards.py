"""What a learner is paid: the payoff at the end, any shaping, and the prices of tallies and actions."""

from naval_env.core.rule import SUPPLIED, noinline, rule
from naval_env.core.state import MAX_SHIPS, BaseState, side_of
from naval_env.engine.batch_records import BOTH_SIDES, MAX_TALLIES, Report, Slot, ThreadContext
from naval_env.engine.search import side_payoff
from naval_env.rules.ruleset import Ruleset

rules: Ruleset = SUPPLIED


@rule
def paid_side(slot: Slot) -> int:
    return slot.learner & 1 if slot.learner != BOTH_SIDES else 0


@rule
def potential_of(slot: Slot, context: ThreadContext) -> float:
    return 0.0 if slot.over else context.shaping * (1 - 2 * paid_side(slot)) * rules.potential(slot.state)


@rule
def priced_tallies(state: BaseState, ship: int, context: ThreadContext) -> float:
    """Its own and its enemies'."""
    total = 0.0
    for other in range(state.ship_count):
        if other == ship or side_of(other) != side_of(ship):
            for which in range(context.tally_count):
                total += context.tally_prices[(other != ship) * MAX_TALLIES + which] * rules.tally(state, other, which)
    return total


@noinline
def bank_actions(slot: Slot, context: ThreadContext) -> None:
    """A step may take several calls, each in any thread."""
    for ship in range(MAX_SHIPS):
        slot.accounts.owed[ship] += context.earned[ship]
        context.earned[ship] = 0.0


@noinline
def settle_prices(slot: Slot, context: ThreadContext) -> None:
    """Whatever happened before the learner's first choice is free."""
    accounts = slot.accounts
    for ship in range(slot.state.ship_count):
        tallied = priced_tallies(slot.state, ship, context)
        accounts.gains[ship] = accounts.owed[ship] + (tallied - accounts.tallied[ship]) if slot.asked else 0.0
        accounts.owed[ship], accounts.tallied[ship] = 0.0, tallied


@rule
def side_gain(slot: Slot, side: int) -> float:
    """The mean of its ships', as a payoff is."""
    gains = slot.accounts.gains
    if side == 0 or slot.state.ship_count == 2:
        return gains[side]
    return (gains[1] + gains[2]) / 2


@rule
def pay(slot: Slot, context: ThreadContext, report: Report) -> float:
    """Returns the shaping, which is potential-based."""
    shaped = report.reward = 0.0
    if slot.over:
        report.reward = slot.accounts.payoffs[0] = side_payoff(slot.state, paid_side(slot))
    if context.shaping != 0:
        potential = potential_of(slot, context)
        shaped = (context.gamma * potential - slot.potential) * slot.asked
        report.reward += shaped
        slot.potential = potential
    if context.is_priced:
        settle_prices(slot, context)
        report.reward += side_gain(slot, paid_side(slot))
    slot.asked = True
    return shaped


@rule
def pay_both(slot: Slot, context: ThreadContext, report: Report) -> None:
    """One side's lead is the other's lag."""
    accounts, shaped = slot.accounts, pay(slot, context, report)
    accounts.payoffs[1] = side_payoff(slot.state, 1) if slot.over else accounts.payoffs[1]
    accounts.second_reward = (accounts.payoffs[1] if slot.over else 0.0) - shaped
    if context.is_priced:
        accounts.second_reward += side_gain(slot, 1)


@rule
def open_accounts(slot: Slot, context: ThreadContext) -> None:
    """Measure the next step from here, by the shaping and the prices that now hold."""
    slot.potential = potential_of(slot, context) if context.shaping != 0 else 0.0
    if context.is_priced:
        for ship in range(slot.state.ship_count):
            slot.accounts.owed[ship], slot.accounts.tallied[ship] = 0.0, priced_tallies(slot.state, ship, context)
