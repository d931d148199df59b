"""Each action's group and short label."""

from naval_env.rules.d20.actions import ACTIONS, Action
from naval_env.rules.d20.sheet.models import Sheet
from naval_env.rules.d20.state import State
from naval_env.rules.d20.terms import Option

_GROUPS = {  # by the first action of each
    0: "option",
    Action.HOLD_FIRE: "fire",
    Action.ALLOW: "allow",
    Action.BOARD: "contact",
    Action.RECEIVE_FIRE: "hazard",
    Action.STAND_ASIDE: "hero",
    Action.CLOSE: "course",
    Action.NO_REPAIR: "repair",
}
_LABELS = {int(option): option.words for option in Option} | {
    Option.CLOSE_UNDER_BOTH: "Close under two arcs",
    Option.CLOSE_UNDER_PRIMARY: "Close under a primary arc",
    Option.CLOSE_UNDER_SECONDARY: "Close under a secondary arc",
}


def menu_entry(state: State, sheet: Sheet, action: str) -> tuple[str, str]:
    number = ACTIONS.index(action)
    group = _GROUPS[max(first for first in _GROUPS if first <= number)]
    return group, _LABELS.get(number) or action.replace(":", " ").replace("-", " ").capitalize()
