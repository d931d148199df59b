"""Each action's group and short label."""

from naval_env.rules.lite.sheet.models import Sheet
from naval_env.rules.lite.state import State


def menu_entry(state: State, sheet: Sheet, action: str) -> tuple[str, str]:
    return "course", action.capitalize()
