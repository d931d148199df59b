"""What each action does, for somebody who is choosing one."""

from naval_env.rules.hybrid import actions
from naval_env.rules.hybrid.actions import ACTION_NAMES, Duty, Helm, Order, Shot
from naval_env.rules.hybrid.gunnery import armor_class, is_special_ammunition
from naval_env.rules.hybrid.orders import is_offered
from naval_env.rules.hybrid.sheet.models import Sheet
from naval_env.rules.hybrid.ships import first_enemy, target_of
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import DIFFICULT_DC, PREPARED_GRAPPLES_BONUS, Hazard
from naval_env.rules.hybrid.text.names import battery_name, officer_name, order_task, shot_at
from naval_env.rules.hybrid.text.phrases import HAZARDS, duty_words, order_in
from naval_env.sheets.base import ship_names

_MANEUVERS: dict[int, str] = {
    Helm.CLOSE: "Close: move a band closer to {target}",
    Helm.FLEE: "Flee: move a band away, or escape from Extreme range",
    Helm.EVADE: "Evade: attacks against you have disadvantage",
    Helm.HOLD_STEADY: "Hold Steady: your batteries have advantage, and so have the enemy's",
    Helm.PARTING_SHOT: "Parting Shot: flee, with advantage for your batteries and for the enemy",
    Helm.HOLD_RANGE: "Hold Range: keep {target} from changing the range",
    Helm.RAM: "Ram {target}, and take half your own Ram Salvo",
    Helm.GRAPPLE: "Grapple {target}, to board",
    Helm.FIGHT: "Carry on the crew battle",
    Helm.CUT_LINES: "Try to cut the lines, at disadvantage in the crew battle",
    Helm.BREAK_AWAY: "Try to sail clear, which ends the boarding",
    Helm.SURRENDER: "Surrender the ship",
    Helm.NO_MANEUVER: "Drift: you have no Helm action",
}


def _declaration(state: State, ship: Ship, names: list[str], action: int) -> str:
    target = names[2 if actions.AT_SECOND[action] else first_enemy(state, ship).index]
    words = _MANEUVERS[actions.MANEUVER[action]].format(target=target)
    words += "; never two bands, even on a big win" * actions.ONE_BAND[action]
    return words + f"; +{PREPARED_GRAPPLES_BONUS} for one of this round's Orders" * actions.PREPARED[action]


def _fire(state: State, sheet: Sheet, ship: Ship, index: int, shot: int) -> str:
    battery, target = ship.batteries[index], target_of(state, ship)
    salvo = (battery.salvo >> is_special_ammunition(shot)) * battery.crewed_weapons
    mark = shot_at(sheet.ships[target.index], ship_names(sheet)[target.index], shot)
    called = ", disadvantage" * (shot != Shot.HULL and not is_special_ammunition(shot))
    guns = battery_name(sheet.ships[ship.index], index)
    return f"Fire the {guns} at {mark} (Salvo {salvo}, AC {armor_class(target, shot)}{called})"


def _explain(state: State, sheet: Sheet, action: int) -> str:
    ship, entry, names = state.ships[state.to_move], sheet.ships[state.to_move], ship_names(sheet)
    target = names[target_of(state, ship).index]
    if action < actions.HELMS:
        return _declaration(state, ship, names, action)
    if action == actions.DONE:
        offered = is_offered(ship)
        return "Let the Orders stand" if offered else f"Finish this round's plan (Orders left: {ship.plan.orders_left})"
    if action == actions.TARGET_SECOND:
        return f"Direct the rest of this plan against {names[2]}"
    if action < actions.ORDER:
        return _fire(state, sheet, ship, *divmod(action - actions.FIRE, actions.SHOTS))
    if action <= actions.DUTY:
        order = action - actions.ORDER
        rolled = ", on a successful check" * (order < Order.COLLECT_AMMUNITION)
        return order_task(entry, order) + rolled + ", for advantage" * (Order.AIM <= order < Order.BRACE)
    if action < actions.DUTY + Duty.ATTACK:
        return f"Officer Action: {duty_words(entry, action - actions.DUTY, target)[1]}"
    if action < actions.RESPOND:
        index = action - actions.ATTACK
        attack = entry.officers[index].attack
        return f"{officer_name(entry, index)} attacks {target}" + (f" for {attack.damage}" if attack else "")
    if action > actions.IGNORE_HAZARD:
        return f"Take back the Order to {order_in(entry, action)}, and give another"
    danger, consequence = HAZARDS[Hazard(ship.hazard)]
    if action == actions.IGNORE_HAZARD:
        return f"Leave it: {consequence}"
    officer = officer_name(entry, action - actions.RESPOND)
    return f"{officer} deals with {danger} (DC {DIFFICULT_DC}), in place of an Officer Action"


def explain(state: State, sheet: Sheet, action: str) -> str:
    words = _explain(state, sheet, ACTION_NAMES.index(action))
    return f"{words[0].upper()}{words[1:]}."
