"""Each action's group and short label."""

from naval_env.rules.chase.orders import ACTIONS, Order
from naval_env.rules.chase.sheet.models import Sheet
from naval_env.rules.chase.state import State
from naval_env.rules.chase.text.words import command, split

_GROUPS = {  # by the first order of each
    Order.PASS: "pass",
    Order.FIRE: "gunnery",
    Order.SACRIFICE_TO_THE_GODS: "attack",
    Order.GET_US_MOVING: "movement",
    Order.BRACE: "support",
    Order.PUT_THAT_OUT: "repair",
    Order.BOARD: "boarding",
}


def menu_entry(state: State, sheet: Sheet, action: str) -> tuple[str, str]:
    number = ACTIONS.index(action)
    group = _GROUPS[max(first for first in _GROUPS if first <= split(number)[0])]
    words = command(sheet, state.to_move, number)
    return group, words.replace(" with the ", ": ").replace("!:", ":").replace(", at the enemy's ", " at ")
