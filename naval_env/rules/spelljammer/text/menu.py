"""Each action's group and short label."""

from naval_env.rules.spelljammer.actions import ACTIONS, Action
from naval_env.rules.spelljammer.sheet.models import Sheet
from naval_env.rules.spelljammer.state import State
from naval_env.rules.spelljammer.text.phrases import weapon_name

_LABELS = {"port:2": "Hard to port", "starboard:2": "Hard to starboard", "fire": "Fire all"}


def menu_entry(state: State, sheet: Sheet, action: str) -> tuple[str, str]:
    number, (verb, _, detail) = ACTIONS.index(action), action.partition(":")
    if number >= Action.FIRE_ONE:
        return verb, f"{verb.capitalize()} {weapon_name(sheet, state.to_move, int(detail))}"
    label = _LABELS.get(action) or action.replace(":", " by ").replace("-", " ").capitalize()
    if number <= 2 * Action.HOLD_SPEED:
        return "speed", label
    return "move" if number <= Action.END_TURN else "fire" if number <= Action.HOLD_FIRE else "contact", label
