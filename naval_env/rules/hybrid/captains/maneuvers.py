"""What each scripted captain declares."""

from naval_env.core.objectives import Outcome
from naval_env.core.rule import rule
from naval_env.rules.hybrid.actions import Helm
from naval_env.rules.hybrid.captains.estimates import (
    broadside,
    crew_lead,
    firepower,
    is_leaving,
    only_wants_out,
    ram_harm,
    ram_recoil,
)
from naval_env.rules.hybrid.captains.styles import Style
from naval_env.rules.hybrid.captains.veteran import fight_or_cut, veteran
from naval_env.rules.hybrid.helm import can_grapple, can_move, can_prepare_grapples
from naval_env.rules.hybrid.ships import contact_of, first_enemy, has_helm, has_second_enemy, is_boarding, maneuver_of
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import NONE, Range

CREW_LEAD_PAYOFF = 700  # roughly what a lead of 1 in a boarding is worth


@rule
def chosen_enemy(state: State, ship: Ship) -> Ship:
    """Of two, the one that is grappled, or else the nearer, or else the weaker."""
    if not has_second_enemy(state, ship):
        return first_enemy(state, ship)
    first = 2 * state.contacts[0].range + state.ships[1].integrity - 200 * state.contacts[0].grappled
    second = 2 * state.contacts[1].range + state.ships[2].integrity - 200 * state.contacts[1].grappled
    return state.ships[2 if second < first else 1]


@rule
def run_away(state: State, ship: Ship, enemy: Ship) -> int:
    band = contact_of(state, ship, enemy).range
    if not can_move(ship):
        return Helm.EVADE
    ours, theirs = broadside(ship, enemy, band), broadside(enemy, ship, band)
    return Helm.PARTING_SHOT if theirs == 0 or ours >= enemy.integrity + enemy.armor_integrity + theirs else Helm.FLEE


@rule
def gunnery_stance(ship: Ship, enemy: Ship, band: int) -> int:
    """Hold Steady helps both broadsides, and Evade hinders the enemy's at Short range alone."""
    ours, theirs = broadside(ship, enemy, band), broadside(enemy, ship, band)
    if band == Range.SHORT:
        return Helm.HOLD_STEADY if ours > 2 * theirs else Helm.EVADE
    return Helm.HOLD_STEADY if ours > theirs else Helm.HOLD_RANGE


@rule
def keep_to(state: State, ship: Ship, enemy: Ship, wanted: int) -> int:
    """Make for the band that is wanted and stay there, but follow an enemy that is leaving."""
    band, theirs, leaving = contact_of(state, ship, enemy).range, maneuver_of(enemy), is_leaving(enemy)
    if can_move(ship):
        if band > wanted or (leaving and band > Range.SHORT):
            return Helm.CLOSE_ONE_BAND if band == Range.EXTREME and wanted == Range.LONG and not leaving else Helm.CLOSE
        if band < wanted and not leaving:
            parting = broadside(ship, enemy, band) > broadside(enemy, ship, band)
            if band == Range.SHORT and wanted == Range.LONG:
                return Helm.PARTING_SHOT_ONE_BAND if parting else Helm.FLEE_ONE_BAND
            return Helm.PARTING_SHOT if parting else Helm.FLEE
    if leaving or (band > Range.SHORT and (theirs == Helm.CLOSE or theirs == NONE)):
        return Helm.HOLD_RANGE
    return gunnery_stance(ship, enemy, band)


@rule
def board(state: State, ship: Ship, enemy: Ship) -> int:
    if not can_grapple(state, ship, enemy):
        return keep_to(state, ship, enemy, Range.SHORT)
    if ship.grappling_ram and can_move(ship) and ram_harm(ship, enemy) > ram_recoil(ship):
        return Helm.RAM
    return Helm.GRAPPLE_PREPARED if can_prepare_grapples(ship) else Helm.GRAPPLE


@rule
def longest_band(ship: Ship, enemy: Ship) -> int:
    if firepower(ship, enemy, Range.EXTREME) > firepower(enemy, ship, Range.EXTREME):
        return Range.EXTREME
    return Range.LONG if firepower(ship, enemy, Range.LONG) > 0 else Range.SHORT


@rule
def one_note(state: State, ship: Ship, enemy: Ship, style: int) -> int:
    if is_boarding(state, ship):
        lead = crew_lead(state, ship, enemy) - 0.5 * only_wants_out(ship)
        return Helm.FIGHT if style == Style.BOARDER else fight_or_cut(state, ship, CREW_LEAD_PAYOFF * lead)
    runs = style == Style.RUNNER and ship.objective[Outcome.ESCAPED] > ship.objective[Outcome.DEFEATED]
    if runs or ship.broken or only_wants_out(ship):
        return run_away(state, ship, enemy)
    if style == Style.BOARDER:
        return board(state, ship, enemy)
    rams = style == Style.RAMMER and contact_of(state, ship, enemy).range == Range.SHORT
    if rams and can_move(ship) and ram_harm(ship, enemy) >= ram_recoil(ship):
        return Helm.RAM
    keeps_off = style == Style.KITER or style == Style.RUNNER
    return keep_to(state, ship, enemy, longest_band(ship, enemy) if keeps_off else Range.SHORT)


@rule
def against_second(declaration: int) -> int:
    if declaration == Helm.CLOSE or declaration == Helm.CLOSE_ONE_BAND:
        return Helm.CLOSE_SECOND if declaration == Helm.CLOSE else Helm.CLOSE_ONE_BAND_SECOND
    if declaration == Helm.GRAPPLE_PREPARED:
        return Helm.GRAPPLE_PREPARED_SECOND
    if Helm.HOLD_RANGE <= declaration <= Helm.GRAPPLE:
        return declaration - Helm.HOLD_RANGE + Helm.HOLD_RANGE_SECOND
    return declaration


@rule
def choose_declaration(state: State, ship: Ship, style: int) -> int:
    if not (has_helm(ship) or is_boarding(state, ship)):
        return Helm.NO_MANEUVER
    enemy = chosen_enemy(state, ship)
    declaration = veteran(state, ship, enemy) if style == Style.VETERAN else one_note(state, ship, enemy, style)
    return against_second(declaration) if enemy.index == 2 and has_second_enemy(state, ship) else declaration
