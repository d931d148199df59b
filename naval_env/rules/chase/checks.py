"""The d20 rolls: the crew's checks, the ship's, the officers', and attacks."""

from naval_env.core.dice import FLAT, NO_DC, check, d20, edge_of, hits, roll
from naval_env.core.events import because, cite
from naval_env.core.rule import rule
from naval_env.rules.chase.events import ROLLERS, Reason
from naval_env.rules.chase.orders import ADDS_SIZE, CHECK_OF, DC_OF, Order
from naval_env.rules.chase.ships import armor_class, crew_quality, enemy_of, ranking_officer
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import Hold, Part, Purpose


@rule
def d10s(state: State, purpose: int, ship: Ship, count: int) -> int:
    return roll(state, purpose, ship.index, count, 10, FLAT, 0, NO_DC)


@rule
def rolled_by(state: State, officer: Officer, modifier: int) -> int:
    """Name the officer who makes the next roll, and hand back its modifier."""
    because(state, ROLLERS[officer.role], True)
    return modifier


@rule
def crew_modifier(state: State, ship: Ship) -> int:
    return cite(state, Reason.CREW_QUALITY, crew_quality(ship))


@rule
def crew_edge(state: State, ship: Ship) -> int:
    """Ruling: overexertion gives disadvantage on the crew's checks, as exhaustion does on an officer's."""
    return edge_of(False, because(state, Reason.EXHAUSTION, ship.overexerted))


@rule
def crew_check(state: State, ship: Ship, dc: int) -> bool:
    return check(state, Purpose.CREW_QUALITY, ship.index, crew_edge(state, ship), crew_modifier(state, ship), dc)


@rule
def officer_check(state: State, ship: Ship, officer: Officer, skill: int, dc: int) -> bool:
    """Ruling: an officer has one modifier for all the skills of the post. Acrobatics takes Dexterity."""
    edge = edge_of(False, because(state, Reason.EXHAUSTION, officer.exhaustion > 0))
    modifier = officer.dexterity if skill == Purpose.ACROBATICS else officer.modifier
    return check(state, skill, ship.index, edge, rolled_by(state, officer, modifier), dc)


@rule
def strength_roll(state: State, ship: Ship, dc: int) -> int:
    return d20(state, Purpose.STRENGTH, ship.index, FLAT, cite(state, Reason.STRENGTH, ship.strength), dc)


@rule
def outpulls(state: State, ship: Ship) -> bool:
    """An opposed Strength check. Ruling: a tie changes nothing."""
    return strength_roll(state, ship, NO_DC) > strength_roll(state, enemy_of(state, ship), NO_DC)


@rule
def fools(state: State, ship: Ship) -> bool:
    """Whether the enemy's ranking officer fails to see through a feint or a ruse."""
    enemy = enemy_of(state, ship)
    return not officer_check(state, enemy, enemy.officers[ranking_officer(enemy)], Purpose.INSIGHT, 14)


@rule
def difficulty(state: State, ship: Ship, order: int, detail: int) -> int:
    """The DC of an order's own check, or NO_DC if it has none here. Ruling: a bare SZ is the ship's own."""
    enemy, dc = enemy_of(state, ship), DC_OF[order]
    if order == Order.RAM_THEM or order == Order.GRAPPLE:
        return armor_class(enemy, Part.HULL)
    if order == Order.RIP_IT_OPEN:
        return dc + enemy.size
    if order == Order.OLD_SEA_BONES:
        return dc + enemy.challenge_rating
    if order == Order.BUTCHERS_WORK:
        return dc + detail + 1
    if (order == Order.BOARD and state.hold != Hold.FREE) or (order == Order.PULL_AWAY and state.hold != Hold.LOCKED):
        return NO_DC
    return dc + ship.size * ADDS_SIZE[order]


@rule
def is_hindered(state: State, ship: Ship) -> bool:
    """Ruling: Evasive hinders the ship's own attacks, and so does the surface when it lies between the ships."""
    enemy = enemy_of(state, ship)
    hindered = because(state, Reason.EVASIVE, ship.in_force[Order.EVASIVE])
    hindered |= because(state, Reason.GNOME_IT, enemy.in_force[Order.GNOME_IT])
    hindered |= because(state, Reason.DEAD_STOP, enemy.in_force[Order.DEAD_STOP])
    return hindered | because(state, Reason.DEPTH, ship.submerged != enemy.submerged)


@rule
def ramming_edge(state: State, ship: Ship) -> int:
    """Ruling: the check of Ram them is made against an AC, so whatever hinders an attack hinders it."""
    return min(crew_edge(state, ship), edge_of(False, is_hindered(state, ship)))


@rule
def passes_check(state: State, ship: Ship, officer: Officer, order: int, detail: int) -> bool:
    """True for an order that takes none."""
    purpose, dc = CHECK_OF[order], difficulty(state, ship, order, detail)
    if dc == NO_DC:
        return True
    if order == Order.RAM_THEM:
        return check(state, purpose, ship.index, ramming_edge(state, ship), crew_modifier(state, ship), dc)
    if purpose == Purpose.CREW_QUALITY:
        return crew_check(state, ship, dc)
    if purpose == Purpose.STRENGTH:
        return strength_roll(state, ship, dc) >= dc
    if purpose == Purpose.DEXTERITY:
        return check(state, purpose, ship.index, FLAT, cite(state, Reason.DEXTERITY, ship.dexterity), dc)
    return officer_check(state, ship, officer, purpose, dc)


@rule
def attack(state: State, ship: Ship, purpose: int, edge: int, modifier: int, armor: int) -> int:
    """How many times over its damage dice are rolled: 0 for a miss, and 2 for a natural 20."""
    natural = roll(state, purpose, ship.index, 1, 20, edge, modifier, armor)
    return 2 if natural == 20 else int(hits(natural, modifier, armor))


@rule
def attack_hull(state: State, ship: Ship, modifier: int) -> bool:
    """Ruling: an attack with no weapon behind it does its stated damage, even on a natural 20."""
    edge, armor = edge_of(False, is_hindered(state, ship)), armor_class(enemy_of(state, ship), Part.HULL)
    return attack(state, ship, Purpose.ATTACK, edge, modifier, armor) > 0
