"""Checks that a sheet's keys agree with each other."""

from naval_env.core.errors import NavalError, brief, choices
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import AT_SECOND, HELM_NAMES, Helm
from naval_env.rules.hybrid.positions import could_move, is_enemy, is_touching, possible_endings, stance_from
from naval_env.rules.hybrid.sheet.models import EffectsSheet, Sheet, ShipSheet
from naval_env.rules.hybrid.ships import has, is_fighting, maneuver_of
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import FOUNDERING, NONE, Coordination, Ending, Fate, Hazard, Phase, Range, Stance
from naval_env.sheets.copying import at_most, require


def check_position(state: State, sheet: Sheet) -> None:
    at_most("declares_first", sheet.declares_first, state.ship_count - 1, "the last ship's index")
    at_most("boarding_rounds", state.boarding_rounds, state.round, "the round")
    at_most("round", state.round, state.round_limit + state.boarding_rounds, "`round_limit` plus `boarding_rounds`")
    _check_ending(state, sheet)
    for ship, entry in zip(state.ships, sheet.ships, strict=False):
        _check_ship(state, ship, entry, f"ships[{ship.index}]")
        if ship.index > 0:
            _check_contact(state, ship, f"ships[{ship.index}].contact")
        if state.phase in (Phase.ORDERS, Phase.RESOLUTION) and ship.declared != NONE and is_fighting(ship):
            _check_helm_result(state, ship, f"ships[{ship.index}].declared = {entry.declared!r}")


def _check_ending(state: State, sheet: Sheet) -> None:
    fates = [entry.condition.fate for entry in sheet.ships]
    require(
        state.ships[0].fate < Fate.ESCAPED,
        f"ships[0].condition.fate = {fates[0]!r}: when ship 0 gets away, its enemy is 'shaken-off' or 'parted'.",
    )
    bits = possible_endings(state, State())
    possible = [ending for ending in Ending if has(bits, ending)]
    allowed = choices("", (ending.label for ending in possible))
    require(state.ending in possible, f"ending = {sheet.ending!r}: does not fit the ships' fates, {fates}. {allowed}")
    require(
        (state.phase == Phase.OVER) == (state.ending != Ending.NONE),
        f"phase = {sheet.phase!r} with ending = {sheet.ending!r}: the phase 'over' and an ending go together.",
    )


def _check_ship(state: State, ship: Ship, entry: ShipSheet, where: str) -> None:
    for key in ("assessed", "watching"):
        other = getattr(ship, key)
        require(other == NONE or is_enemy(state, ship, other), f"{where}.condition.{key} = {other}: is not an enemy.")
    if ship.nets_raised and not ship.deck_nets:
        raise NavalError(f"{where}.condition.nets_raised = true: needs the upgrade 'deck-nets'.")
    require(
        (state.phase == Phase.ORDERS and is_fighting(ship)) or ship.hazard == Hazard.NONE,
        f"{where}.condition.hazard = {entry.condition.hazard!r}: needs phase = 'orders'; else see `hazard_due`.",
    )
    require(
        (state.phase == Phase.RESOLUTION and is_fighting(ship)) or ship.effects.coordination == Coordination.NONE,
        f"{where}.effects.coordination = {entry.effects.coordination!r}: needs phase = 'resolution'.",
    )
    require(
        ship.flooding < FOUNDERING or ship.fate <= Fate.FOUNDERED,
        f"{where}.condition.fate = {entry.condition.fate!r}: at flooding = {FOUNDERING} a ship has 'foundered'.",
    )
    if is_fighting(ship) and ship.integrity == 0 and state.phase in (Phase.HELM, Phase.OVER):
        # The rules take it out as a round opens, which could undo what a third ship has declared.
        undeclared = state.ship_count == 2 or all(other.declared == NONE for other in state.ships)
        require(state.phase == Phase.HELM and undeclared, f"{where}.condition: the ship is Defeated. Give its `fate`.")
    _check_timing(state, ship, entry, where)


def _check_timing(state: State, ship: Ship, entry: ShipSheet, where: str) -> None:
    chosen: dict[str, object] = {"plan": entry.plan, "at_second": entry.at_second}
    chosen |= {f"officers[{at}].action": each.action for at, each in enumerate(entry.officers) if each.action != "none"}
    if state.phase in (Phase.HELM, Phase.OVER):
        usual = dict(EffectsSheet())
        effects = {f"effects.{key}": value for key, value in entry.effects if value != usual[key]}
        _refuse(where, chosen | effects | {"budget": entry.budget}, "needs phase = 'orders'.")
    elif not is_fighting(ship):
        _refuse(where, chosen | {"budget": entry.budget}, "the ship has left the battle.")
    elif any(other.hazard != Hazard.NONE for other in state.ships):
        _refuse(where, chosen, "a `hazard` is answered before anybody gives an Order.")


def _refuse(where: str, given: dict[str, object], why: str) -> None:
    for key, value in given.items():
        if value:
            raise NavalError(f"{where}.{key} = {brief(value)}: {why}")


def _check_contact(state: State, ship: Ship, where: str) -> None:
    contact = state.contacts[ship.index - 1]
    require(
        contact.range == Range.SHORT or not is_touching(contact),
        f"{where}: a grapple, a ram or a harpoon needs range = 'short', not {Range(contact.range).label!r}.",
    )
    require(contact.grappled or not contact.lines_cut, f"{where}.lines_cut = true: needs grappled = true.")
    if state.phase == Phase.OVER:
        return
    held = contact.grappled or contact.boarding
    require(is_fighting(ship) or not (held or any(contact.rammed)), f"{where}: the ship has left the battle.")
    require(not (contact.grappled and any(contact.moves)), f"{where}: Grappled ships cannot have a pending move.")
    if contact.boarding and state.boarding_ends:
        raise NavalError(f"{where}: with boarding = 'ends' there is no boarding round.")
    if state.phase == Phase.HELM:
        require(not (any(contact.moves) or any(contact.rammed)), f"{where}: a move or a ram needs phase = 'orders'.")
        require(contact.boarding == contact.grappled, f"{where}.boarding: in the Helm Phase, leave it out.")


def _check_helm_result(state: State, ship: Ship, declared: str) -> None:
    maneuver = maneuver_of(ship)
    require(maneuver != Helm.SURRENDER, f"{declared}: takes effect at once, so it needs phase = 'helm'.")
    require(
        not AT_SECOND[ship.declared] or (ship.index == 0 and state.ship_count == 3),
        f"{declared}: there is no second enemy. Did you mean {HELM_NAMES[ship.declared].removesuffix(':second')!r}?",
    )
    stance = Stance(ship.effects.stance)
    require(stance in (Stance.NONE, stance_from(maneuver)), f"{declared}: cannot give the stance {stance.label!r}.")
    for index in range(1, state.ship_count) if ship.index == 0 else (ship.index,):
        move, key = state.contacts[index - 1].moves[side_of(ship.index)], "move" if ship.index else "enemy_move"
        require(
            could_move(maneuver, move),
            f"{declared}: cannot give ships[{index}].contact.{key} = {move}. A move is positive when it is away.",
        )
