"""Ships and positions as text."""

from collections.abc import Iterator

from naval_env.core.wording import counted, listed
from naval_env.drawing import Tone
from naval_env.rules.chase.orders import LASTING, STANDING, Order
from naval_env.rules.chase.sheet.models import Sheet
from naval_env.rules.chase.ships import (
    crew_quality,
    enemy_of,
    hands,
    is_underwater,
    mounts_left,
    officer_to_act,
    speed,
    works,
)
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import NONE, ROLES, UNDERWATER_RANGE, Arm, Ending, Fate, Hold, Part, Propulsion
from naval_env.rules.chase.text.words import feet_apart, part_name, post, title
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name

_SPENT = (Order.HIDE, Order.REST_IN_A_BOTTLE)  # in force only so that they cannot be given again


def heading(state: State) -> str:
    if state.ending:
        return f"Over in round {state.round}: {Ending(state.ending).label.replace('-', ' ')}"
    held = f", {Hold(state.hold).label}" * (state.hold != Hold.FREE)
    return f"Round {state.round} of {state.round_limit}: {feet_apart(state.distance)}{held}"


def setting(state: State) -> str:
    features = ((state.storm, "a storm"), (state.hiding_spot, "a hiding spot"), (state.flotsam > 0, "flotsam"))
    tracker = "underwater tracker" if is_underwater(state) else "surface tracker"
    return ", ".join([tracker, *(words for holds, words in features if holds)])


def _course(state: State, ship: Ship) -> str:
    return f"{speed(state, ship)} ft, heading {'away' if ship.fleeing else 'in'}"


def conditions(state: State, sheet: Sheet, ship: Ship) -> list[tuple[str, Tone]]:
    if ship.fate != Fate.FIGHTING:
        return [(Fate(ship.fate).label, "plain" if ship.fate == Fate.ESCAPED else "bad")]
    wrecked = [part for part in Part if part and ship.components[part].max_hit_points and not works(ship, part)]
    down = [officer.role for officer in ship.officers if officer.max_hit_points and not officer.hit_points]
    every: list[tuple[object, str, Tone]] = [
        (ship.holed, "holed", "bad"),
        (ship.fire, f"fire {ship.fire}", "bad"),
        *((True, f"{part_name(sheet, ship.index, part)} out of action", "bad") for part in wrecked),
        *((True, f"{post(role)} down", "bad") for role in down),
        (ship.submerged, "submerged", "water"),
        (enemy_of(state, ship).harpoons, f"harpooned {enemy_of(state, ship).harpoons}", "warning"),
        (ship.stalled, f"stalled {ship.stalled}", "warning"),
        (ship.disordered, "disordered", "warning"),
        (ship.overexerted, "overexerted", "warning"),
        (ship.lasting_spell, "under a spell", "warning"),
        (ship.insanity, f"Insanity {ship.insanity}", "warning"),
        (ship.hidden, f"hidden {ship.hidden}", "good"),
        (ship.ramming_speed, title(Order.RAMMING_SPEED), "good"),
        (ship.rally, title(Order.RALLY_FOR_PAY), "good"),
        *((ship.in_force[order], title(order), "good") for order in (*STANDING, *LASTING) if order not in _SPENT),
    ]
    return [(label, tone) for holds, label, tone in every if holds]


def stores(ship: Ship) -> str:
    return f"{counted(ship.supplies, 'supply', 'supplies')}, {ship.medical} medical"


def _condition(state: State, sheet: Sheet, ship: Ship) -> str:
    hull = ship.components[Part.HULL]
    figures = [f"hull {hull.hit_points}/{hull.max_hit_points}", f"crew {hands(ship)}/{ship.crew}"]
    figures += [f"CQ {crew_quality(ship):+}", _course(state, ship), f"{counted(ship.orders_left, 'Order')} left"]
    return ", ".join([*figures, stores(ship), *(label for label, _ in conditions(state, sheet, ship))])


def status(state: State, sheet: Sheet) -> str:
    names = ship_names(sheet)
    lines = [f"{heading(state)}; {setting(state)}"]
    lines += [f"{name}: {_condition(state, sheet, ship)}" for name, ship in zip(names, state.ships, strict=True)]
    if not state.ending and state.turn != NONE:
        ship = state.ships[state.to_move]
        later = [seat % ROLES for seat in state.initiative[state.turn + 1 :] if seat // ROLES == ship.index]
        posts = [post(role) for role in later if ship.officers[role].hit_points and not ship.officers[role].busy]
        after = f", before its {listed(posts)}" if posts else ", its last officer this round"
        lines.append(f"To act: the {post(officer_to_act(state).role)} of {names[ship.index]}{after}")
    return "\n".join(lines)


def _component(sheet: Sheet, ship: Ship, part: int) -> str:
    component = ship.components[part]
    line = f"{part_name(sheet, ship.index, part).capitalize()}: AC {component.armor_class}, "
    line += f"{component.hit_points}/{component.max_hit_points} hit points"
    line += f", Damage Threshold {component.damage_threshold}" * bool(component.damage_threshold)
    if part < Part.WEAPON_0:
        return line
    weapon = ship.weapons[part - Part.WEAPON_0]
    attack = f"{crew_quality(ship) + weapon.attack_bonus:+} to hit, {weapon.normal_range}/{weapon.long_range} ft"
    return f"{line}; {weapon.count} at {attack}, {weapon.damage_dice}d10, {counted(weapon.ammunition, 'shot')}"


def stat_block(state: State, sheet: Sheet, index: int) -> str:
    ship = state.ships[index]
    features = (
        (ship.submersible, "submersible"),
        (ship.bilge_pump, "bilge pump"),
        (ship.challenge_rating != NONE, f"a sea creature of CR {ship.challenge_rating}"),
        (ship.rowboats, counted(ship.rowboats, "rowboat")),
        (ship.mounts, counted(mounts_left(ship), "mount")),
    )
    uses = (
        (ship.winds, "Wind!"),
        (ship.workforces * (ship.propelled_by != Propulsion.SAILS), "Invisible workforce"),
        (ship.mendings, "Ship mending"),
        (ship.attack_spells, "attack spells"),
        (ship.lay_on_hands, "Lay on Hands"),
    )
    officers = (
        f"{post(officer.role).capitalize()}: {officer.modifier:+}, AC {officer.armor_class}, "
        f"{officer.hit_points}/{officer.max_hit_points} hit points, Dexterity {officer.dexterity:+}"
        for officer in ship.officers
        if officer.max_hit_points
    )
    lines = [
        sheet.ships[index].description,
        f"Objective: {objective_name(sheet.ships[index])}",
        f"SZ {ship.size}, Strength {ship.strength:+}, Dexterity {ship.dexterity:+}, "
        f"Constitution {ship.constitution:+}, Charisma {ship.charisma:+}",
        ", ".join([f"Speed {ship.speed} ft", *(words for holds, words in features if holds)]),
        f"Crew {ship.crew}{' undead' * ship.undead}{f' with {ship.guards} guards' * bool(ship.guards)}, "
        f"Crew Quality {ship.crew_quality:+}, {counted(ship.orders, 'Order')}",
        *(_component(sheet, ship, part) for part in Part if ship.components[part].max_hit_points),
        *officers,
        f"Stores: {stores(ship)}, {counted(ship.cargo, 'ton')} of cargo, {ship.gold} gp",
        "Uses left: " + (", ".join(f"{words} {left}" for left, words in uses if left) or "none"),
        f"Now: {_condition(state, sheet, ship)}",
    ]
    return "\n  ".join([ship_names(sheet)[index], *filter(None, lines)])


def warnings(state: State, sheet: Sheet) -> list[str]:
    """One about a single ship begins with its key, such as `ships[0].orders`."""
    names, found = ship_names(sheet), []
    if is_underwater(state) and state.distance > UNDERWATER_RANGE:
        found.append("A ship is submerged beyond 200 ft, so the chase ends unless the ships close this round.")
    for ship in state.ships:
        found += [f"ships[{ship.index}]{slip}" for slip in _slips(state, ship, names[1 - ship.index])]
    return found


def _slips(state: State, ship: Ship, enemy_name: str) -> Iterator[str]:
    threshold = enemy_of(state, ship).components[Part.HULL].damage_threshold
    officers = sum(officer.max_hit_points > 0 for officer in ship.officers)
    if not ship.weapons[0].count:
        yield ": has no weapons, so it must ram, burn or board its enemy."
    for slot, weapon in enumerate(ship.weapons):
        if weapon.count and 10 * weapon.damage_dice < threshold:
            yield f".weapons[{slot}]: only a natural 20 could reach the Damage Threshold of {enemy_name}, {threshold}."
        if weapon.count and not weapon.ammunition and weapon.kind != Arm.CATAPULT:
            yield f".weapons[{slot}]: has no ammunition."
    if ship.orders > officers:
        yield f".orders = {ship.orders}: an officer gives one order a round, and it has {counted(officers, 'officer')}."
    if not ship.speed:
        yield ".speed = 0: it cannot move unless an order adds to its speed."
