"""Boarding rounds: cutting the lines, and the crew battle that stands in for ordinary 5e combat."""

from naval_env.core.bits import members
from naval_env.core.dice import NO_DC, d20, edge_of
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rare, rule
from naval_env.rules.hybrid.actions import Helm
from naval_env.rules.hybrid.checks import crew_check
from naval_env.rules.hybrid.damage import suffer_casualties
from naval_env.rules.hybrid.events import Event, Purpose, Reason
from naval_env.rules.hybrid.morale import give_up
from naval_env.rules.hybrid.ships import contact_of, crew_quality, has, holds_out, standing_officers, stands_down
from naval_env.rules.hybrid.state import Contact, Ship, State
from naval_env.rules.hybrid.terms import DIFFICULT_DC, NONE, SURRENDER_ODDS, Station


@rare
def cut_lines(state: State, ship: Ship) -> None:
    """This answers the grapples that the round began with, not one that a second enemy has just made."""
    if crew_check(state, ship, Purpose.CUT_LINES, NONE, DIFFICULT_DC):
        emit(state, Event.LINES_CUT, ship)
        for index in range(1, state.ship_count):
            contact = state.contacts[index - 1]
            if ship.index == 0 or ship.index == index:
                contact.lines_cut = is_contested(contact)


@rule
def is_contested(contact: Contact) -> bool:
    """Whether the crews fight this round."""
    return contact.boarding & contact.grappled


@rule
def fallen_officers_penalty(ship: Ship) -> int:
    """Ruling: the captain's -3 is in place of a ranking officer's -1."""
    penalty, captain_fell = 0, False
    for index in members(ship.fallen):
        penalty -= 1
        captain_fell |= has(ship.officers[index].stations, Station.CAPTAIN)
    return penalty - 2 * captain_fell


@rule
def crew_battle_modifier(state: State, ship: Ship, enemy: Ship) -> int:
    modifier = cite(state, Reason.CREW_QUALITY, crew_quality(ship))
    modifier += cite(state, Reason.NUMBERS, max(0, ship.active_crew - enemy.active_crew) // 10)
    modifier += cite(state, Reason.MARINES, ship.marines // 10)
    return modifier + cite(state, Reason.FALLEN_OFFICERS, fallen_officers_penalty(ship))


@rule
def crew_battle_roll(state: State, ship: Ship, enemy: Ship) -> int:
    first = contact_of(state, ship, enemy).first_clash
    modifier = crew_battle_modifier(state, ship, enemy)
    advantage = because(state, Reason.PREPARE_FOR_CONTACT, first and ship.prepared_for_contact)
    disadvantage = because(state, Reason.DECK_NETS, first and enemy.nets_raised)
    disadvantage |= because(state, Reason.CUTTING_LINES, ship.declared == Helm.CUT_LINES)
    ship.prepared_for_contact &= not first
    return d20(state, Purpose.CREW_BATTLE, ship.index, edge_of(advantage, disadvantage), modifier, NO_DC)


@rule
def fight_crew_battle(state: State, enemy: Ship) -> None:
    lone = state.ships[0]
    if lone.active_crew > 0 and enemy.active_crew > 0 and not (stands_down(lone) or stands_down(enemy)):
        lead = crew_battle_roll(state, lone, enemy)
        lead -= crew_battle_roll(state, enemy, lone)
        winner, loser = state.ships[0 if lead >= 0 else enemy.index], state.ships[enemy.index if lead >= 0 else 0]
        emit(state, Event.CONTEST, winner, loser.index, abs(lead))
        suffer_casualties(state, loser, abs(lead))
    contact_of(state, lone, enemy).first_clash = False


@rule
def is_outnumbered(ship: Ship, enemy: Ship) -> bool:
    return enemy.active_crew >= max(1, SURRENDER_ODDS * ship.active_crew)


@rule
def is_leaderless(ship: Ship) -> bool:
    """Its captain and ranking officers are down. Ruling: where the sheet lacks either, the crew has its own."""
    stations = 0
    for index in range(ship.officer_count):
        stations |= ship.officers[index].stations
    return has(stations, Station.CAPTAIN) and ship.officer_count > 1 and standing_officers(ship) == 0


@rule
def yields_to(ship: Ship, enemy: Ship) -> bool:
    """Ruling: either condition is enough, but no crew yields to one that is beaten or as badly off."""
    if not (holds_out(ship) and holds_out(enemy)):
        return False
    worse_off = is_leaderless(ship) and not (is_leaderless(enemy) or is_outnumbered(enemy, ship))
    return is_outnumbered(ship, enemy) or (worse_off and enemy.active_crew > 0)


@rule
def weigh_surrender(state: State, ship: Ship, enemy: Ship) -> None:
    if is_contested(contact_of(state, ship, enemy)) and yields_to(ship, enemy):
        give_up(ship)
        emit(state, Event.OUTNUMBERED if is_outnumbered(ship, enemy) else Event.LEADERLESS, ship)


@rule
def settle_boardings(state: State) -> None:
    """Ship 0 comes first: once it yields to one enemy, the other has nobody to yield to."""
    for index in range(1, state.ship_count):
        weigh_surrender(state, state.ships[0], state.ships[index])
    for index in range(1, state.ship_count):
        weigh_surrender(state, state.ships[index], state.ships[0])
