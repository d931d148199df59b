"""Each action's group and short label, as a table.

A label may hold a name: `{batteries[0]}` and `{officers[0]}` are the ship's own, `{enemy_batteries[0]}` is one of the
ship that its plan is directed against, and `{ships[2]}` is the second enemy.
"""

from naval_env.rules.hybrid.actions import ACTION_NAMES
from naval_env.rules.hybrid.sheet.models import Sheet
from naval_env.rules.hybrid.ships import target_of
from naval_env.rules.hybrid.state import State
from naval_env.rules.hybrid.terms import MAX_BATTERIES, MAX_OFFICERS
from naval_env.rules.hybrid.text.names import TITLES, battery_name, officer_name, titled
from naval_env.sheets.base import ship_names


def _plain(*actions: str) -> dict[str, str]:
    return {action: titled(action) for action in actions}


def _each(action: str, label: str, names: str = "batteries", count: int = MAX_BATTERIES) -> dict[str, str]:
    return {f"{action}:{index}": label.format(f"{{{names}[{index}]}}") for index in range(count)}


_AIMED = _plain("close", "hold-range", "ram", "grapple") | {
    "close:one-band": "Close one band",
    "grapple:prepared": "Grapple, prepared",
}
_FIRE = _each("fire", "Fire {}")
_SHOTS = {
    "rigging": "rigging",
    "rigging:chain": "rigging, chain shot",
    "helm": "helm",
    "crew": "crew",
    "crew:grape": "crew, grape shot",
    **_each("battery", "{}", "enemy_batteries"),
    **{f"officer:{station.label}": title for station, title in TITLES.items()},
}
_GUNNERY = _each("reload", "Reload {}") | _each("aim", "Aim {}") | _each("collect-ammunition", "Ammunition for {}")
_DAMAGE_CONTROL = {
    **_plain("extinguish-fire", "contain-fire", "emergency-repair", "shore-up", "bilge-pumps"),
    **_plain("rescue", "clear-station"),
    **{f"repair:{part}": f"Repair {part}" for part in ("breach", "rigging", "helm")},
    **_each("repair:battery", "Repair {}"),
}
_DEFENSE = _plain("brace", "raise-nets", "lower-nets")
_GROUPS = {
    "maneuver": {
        **_AIMED,
        **{f"{action}:second": label + ": {ships[2]}" for action, label in _AIMED.items()},
        **_plain("flee", "evade", "hold-steady", "parting-shot", "no-maneuver", "surrender"),
        "flee:one-band": "Flee one band",
        "parting-shot:one-band": "Parting Shot, one band",
    },
    "boarding": _plain("fight", "cut-lines", "break-away"),
    "plan": {"done": "Done", "target:second": "Target {ships[2]}"},
    "fire": _FIRE,
    "called-shot": {
        f"{fire}:{shot}": f"{label} at {mark}" for fire, label in _FIRE.items() for shot, mark in _SHOTS.items()
    },
    "gunnery": _GUNNERY,
    "damage-control": _DAMAGE_CONTROL,
    "defense": _DEFENSE,
    "officer": {
        **_plain("coordinate", "press-the-advantage", "assess", "watch-their-helm", "prepare-for-contact", "mend"),
        "rally:crew-quality": "Rally: regain Crew Quality",
        "rally:helm": "Rally: Helm Check",
        "rally:attack": "Rally: attack",
        "rally:crew": "Rally: crew check",
        "rally:break": "Rally: Break test",
        **_each("spot-the-fall", "Spot the Fall: {}"),
        **_each("range-the-guns", "Range the Guns: {}"),
        **_each("drive-the-crews", "Drive the Crews: {}"),
        **{f"secure-the-ship:{part}": f"Secure {part}" for part in ("rigging", "helm")},
        **_each("secure-the-ship:battery", "Secure {}"),
        **{f"protect-a-station:{station}": f"Protect {station} station" for station in ("helm", "gunnery", "bosun")},
        **_each("attack", "{} attacks", "officers", MAX_OFFICERS),
    },
    "hazard": _each("respond", "{} responds", "officers", MAX_OFFICERS) | _plain("ignore-hazard"),
    "withdraw": {
        f"withdraw:{order}": f"Take back: {label}"
        for order, label in (_FIRE | _GUNNERY | _DAMAGE_CONTROL | _DEFENSE).items()
    },
}
_ENTRIES = {action: (group, label) for group, labels in _GROUPS.items() for action, label in labels.items()}
MENU = {action: _ENTRIES[action] for action in ACTION_NAMES}


def menu_entry(state: State, sheet: Sheet, action: str) -> tuple[str, str]:
    ship, enemy = sheet.ships[state.to_move], sheet.ships[target_of(state, state.ships[state.to_move]).index]
    group, label = MENU[action]
    return group, label.format(
        batteries=[battery_name(ship, at) for at in range(len(ship.batteries))],
        enemy_batteries=[battery_name(enemy, at) for at in range(len(enemy.batteries))],
        officers=[officer_name(ship, at, "") for at in range(len(ship.officers))],
        ships=ship_names(sheet),
    )
