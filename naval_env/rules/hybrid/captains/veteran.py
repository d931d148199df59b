"""The veteran's helm. It puts a payoff on each range band and on a boarding, and takes the maneuver that gains most.

Payoffs are in the state's thousandths.
"""

from naval_env.core.objectives import Outcome
from naval_env.core.rule import rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import Helm
from naval_env.rules.hybrid.captains.estimates import (
    broadside,
    contest_chance,
    crew_lead,
    firepower,
    helm_chance,
    helm_modifier,
    odds,
    only_wants_out,
    ram_harm,
    ram_recoil,
    stamina,
)
from naval_env.rules.hybrid.helm import can_break_away, can_move, can_prepare_grapples, flees, lines_hold, speed_edge
from naval_env.rules.hybrid.ships import contact_of, has_helm, has_second_enemy, is_boarding, maneuver_of
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import HARPOON_BONUS, NONE, PREPARED_GRAPPLES_BONUS, TWO_BAND_MARGIN, Range

# The gun battle.
LONG_SHARE = 0.53  # what firepower at Long counts for, beside that at Short
EXTREME_SHARE = 0.21
LUCKY_SHOT = 0.04  # the firepower of a ship that has none
RAM_SHARE = 0.45  # of a ram's harm, each round at Short
CONSORT = 2.7  # two ships have twice the hull and twice the guns, until one falls
GUN_LEAD = 1.1
SWING = 1.7  # how fast damage moves the odds of an even fight
LEAST_SWING = 0.031
ROUNDS_AT_BAND = 0.95  # how long a new range is likely to last
IMPATIENCE = 42.0  # for each band from Short, so that equals come to blows
TIME_PRESSURE = 0.061

# Boarding.
GUNS_ALONGSIDE = 0.72  # the guns' lead still counts, at one Order a round
BREAKING_POINT = 0.13  # a Grappled ship that fails a Break test surrenders
GRAPPLE_SOON = 0.024  # the share of a boarding's gain that merely lying at Short brings
GRAPPLE_LATER = 0.22  # and that the whole battle does
GRAPPLE_DOUBT = 36.0
GRAPPLES_ORDER = 0.38  # what Prepare Grapples costs, in harm not done
CUTTING_COST = 350.0

# Flight.
SECOND_TRIES = 0.57
BAND_GAINED = 0.051  # added to the chance of the contest, for each band still to go
FLIGHT_DOUBT = 19.0

# This round's exchange, as shares of a broadside.
STEADY_GAIN = 0.14
STEADY_RISK = 0.13
EVADE_GAIN = 0.28
RAM_GAIN = 2.0


@rule
def may_break(ship: Ship) -> float:
    """How near its next Break test is, from 0 to 1."""
    return 2 / max(2, ship.integrity + ship.armor_integrity - 1) if ship.breaks and not ship.crippled_tested else 0.0


@rule
def expect(ship: Ship, chance: float, victory: int, defeat: int) -> float:
    return chance * ship.objective[victory] + (1 - chance) * ship.objective[defeat]


@rule
def escape_chance(contest: float, band: int) -> float:
    """Of getting clean away from this band, for a ship with this chance in each contest."""
    step = min(1.0, contest + BAND_GAINED)
    steps = 1.0 if band == Range.EXTREME else step if band == Range.LONG else step * step
    return steps * contest * (1 + SECOND_TRIES * (1 - contest))


@rule
def contested(lead: int, one_band: float, two_bands: float) -> float:
    """The gain to expect from a move that is opposed."""
    return contest_chance(lead) * one_band + contest_chance(lead + 1 - TWO_BAND_MARGIN) * (two_bands - one_band)


@rule
def helm_lead(ship: Ship, enemy: Ship) -> int:
    """In a contest, before Speed Edge. Without a Helm action the enemy is a DC 12 check, much like a +1."""
    insight = 3 * ((ship.watching == enemy.index) | (ship.assessed == enemy.index))
    insight -= 3 * ((enemy.watching == ship.index) | (enemy.assessed == ship.index))
    return helm_modifier(ship) + insight - (helm_modifier(enemy) if has_helm(enemy) else 1)


@rule
def fight_or_cut(state: State, ship: Ship, gain: float) -> int:
    """`gain` is that of staying Grappled. Cutting free takes rounds and costs lives."""
    if lines_hold(state, ship):
        return Helm.CUT_LINES if gain < -CUTTING_COST else Helm.FIGHT
    return Helm.BREAK_AWAY if gain < 0 and can_break_away(state, ship) else Helm.FIGHT


@rule
def veteran(state: State, ship: Ship, enemy: Ship) -> int:
    short, enemy_short = firepower(ship, enemy, Range.SHORT), firepower(enemy, ship, Range.SHORT)
    long, enemy_long = firepower(ship, enemy, Range.LONG), firepower(enemy, ship, Range.LONG)
    extreme, enemy_extreme = firepower(ship, enemy, Range.EXTREME), firepower(enemy, ship, Range.EXTREME)
    short += RAM_SHARE * max(0.0, ram_harm(ship, enemy) - ram_recoil(ship))
    enemy_short += RAM_SHARE * max(0.0, ram_harm(enemy, ship) - ram_recoil(enemy))

    # Who would win with guns, and what a point of Integrity dealt or taken is worth.
    outnumbered, in_company = has_second_enemy(state, ship), ship.index > 0 and has_second_enemy(state, enemy)
    hull = stamina(ship) * (CONSORT if in_company else 1.0)
    enemy_hull = stamina(enemy) * (CONSORT if outnumbered else 1.0)
    ours = hull * (short + LONG_SHARE * long + EXTREME_SHARE * extreme + LUCKY_SHOT)
    theirs = enemy_hull * (enemy_short + LONG_SHARE * enemy_long + EXTREME_SHARE * enemy_extreme + LUCKY_SHOT)
    gun_lead = GUN_LEAD * (ours - theirs) / (ours + theirs)
    winning = odds(gun_lead)
    battle = expect(ship, winning, Outcome.ENEMY_DEFEATED, Outcome.DEFEATED)
    stakes = ship.objective[Outcome.ENEMY_DEFEATED] - ship.objective[Outcome.DEFEATED]
    swing = stakes * (SWING * winning * (1 - winning) + LEAST_SWING)
    dealt, taken = swing / enemy_hull, swing / hull

    # A boarding happens if it suits either ship, and that ship can grapple.
    boarding = float(ship.objective[Outcome.GRAPPLED])
    if not state.boarding_ends:
        lead = crew_lead(state, ship, enemy) + GUNS_ALONGSIDE * gun_lead
        lead += BREAKING_POINT * (may_break(enemy) - may_break(ship))
        boarding = expect(ship, odds(lead), Outcome.ENEMY_CAPTURED, Outcome.CAPTURED)
    boarder = state.ships[ship.index if boarding > battle else enemy.index]
    prize = 0.0 if boarder.broken | boarder.nets_raised else boarding - battle
    battle += GRAPPLE_LATER * prize

    # So does a flight.
    feet, enemy_feet = ship.present_speed, enemy.present_speed
    lead_in_chase = helm_lead(ship, enemy) + speed_edge(ship, feet - enemy_feet) - speed_edge(enemy, enemy_feet - feet)
    running, enemy_running = contest_chance(lead_in_chase), contest_chance(-lead_in_chase)
    freedom = max(0.0, ship.objective[Outcome.ESCAPED] - battle - FLIGHT_DOUBT) * (feet > 0)
    if in_company and not only_wants_out(ship):  # it shares the fate of the consort that it would leave
        freedom = 0.0
    riddance = min(0.0, ship.objective[Outcome.ENEMY_ESCAPED] - battle) * (enemy_feet > 0)
    # Keeping off settles nothing, and that matters more as the round limit nears.
    delay = IMPATIENCE + TIME_PRESSURE * state.round / state.round_limit * (
        battle - ship.objective[Outcome.ROUND_LIMIT]
    )

    at_short = battle + ROUNDS_AT_BAND * (short * dealt - enemy_short * taken) + GRAPPLE_SOON * prize
    at_long = battle + ROUNDS_AT_BAND * (long * dealt - enemy_long * taken) - delay
    at_extreme = battle + ROUNDS_AT_BAND * (extreme * dealt - enemy_extreme * taken) - 2 * delay
    at_short += freedom * escape_chance(running, Range.SHORT) + riddance * escape_chance(enemy_running, Range.SHORT)
    at_long += freedom * escape_chance(running, Range.LONG) + riddance * escape_chance(enemy_running, Range.LONG)
    at_extreme += freedom * escape_chance(running, Range.EXTREME)
    at_extreme += riddance * escape_chance(enemy_running, Range.EXTREME)

    if is_boarding(state, ship):
        return fight_or_cut(state, ship, boarding - at_short)
    return best_maneuver(state, ship, enemy, lead_in_chase, at_short, at_long, at_extreme, boarding, dealt, taken)


@rule
def best_maneuver(
    state: State,
    ship: Ship,
    enemy: Ship,
    lead: int,
    at_short: float,
    at_long: float,
    at_extreme: float,
    boarding: float,
    dealt: float,
    taken: float,
) -> int:
    """`lead` is the ship's in a contest for the range. The rest are payoffs, the last two for a point of Integrity."""
    band, theirs = contact_of(state, ship, enemy).range, maneuver_of(enemy)
    here = at_short if band == Range.SHORT else at_long if band == Range.LONG else at_extreme
    # The gains of a move by one band and by two.
    nearer, nearest = (at_long if band == Range.EXTREME else at_short) - here, at_short - here
    farther, farthest = (at_long if band == Range.SHORT else at_extreme) - here, at_extreme - here
    enemy_farther, enemy_farthest = farther, farthest
    if band == Range.EXTREME:
        farther = farthest = ship.objective[Outcome.BOTH_ESCAPED if flees(theirs) else Outcome.ESCAPED] - here
        enemy_farther = enemy_farthest = ship.objective[Outcome.ENEMY_ESCAPED] - here
    if theirs == NONE:  # it will answer with whatever suits the ship least
        theirs = Helm.HOLD_RANGE if has_helm(enemy) else Helm.NO_MANEUVER
        if has_helm(enemy) and min(nearer, enemy_farther) < 0:
            theirs = Helm.FLEE if enemy_farther < nearer else Helm.EVADE if enemy.broken else Helm.CLOSE

    # What the enemy's own move brings, if it is let be and if it is resisted.
    succeeds, enemy_succeeds = helm_chance(helm_modifier(ship)), helm_chance(helm_modifier(enemy))
    unresisted = resisted = 0.0
    if theirs == Helm.CLOSE:
        unresisted, resisted = enemy_succeeds * nearer, contested(-lead, nearer, min(nearer, nearest))
    elif flees(theirs):
        unresisted, resisted = enemy_succeeds * enemy_farther, contested(-lead, enemy_farther, enemy_farthest)

    incoming = broadside(enemy, ship, band) * taken
    steady = STEADY_GAIN * broadside(ship, enemy, band) * dealt - STEADY_RISK * incoming
    if theirs == Helm.HOLD_STEADY:
        steady *= 1 - enemy_succeeds
    best, most = Helm.EVADE, unresisted + succeeds * EVADE_GAIN * incoming * (band == Range.SHORT)
    moves = can_move(ship)
    if moves:
        opposed = theirs == Helm.CLOSE or Helm.HOLD_RANGE <= theirs <= Helm.GRAPPLE
        gain = contested(lead, farther, max(farther, farthest)) + resisted if opposed else succeeds * farther
        if flees(theirs):
            gain += enemy_succeeds * ((1 - succeeds) * farther + succeeds * (farthest - farther))
        gain += (contest_chance(lead) if opposed else succeeds) * max(steady, 0.0)
        if gain > most:
            best, most = Helm.PARTING_SHOT if steady > 0 else Helm.FLEE, gain
            if farther > farthest:
                best = Helm.PARTING_SHOT_ONE_BAND if steady > 0 else Helm.FLEE_ONE_BAND
    if ship.broken:
        return best

    if resisted >= most:
        best, most = Helm.HOLD_RANGE, resisted
    if unresisted + succeeds * steady > most:
        best, most = Helm.HOLD_STEADY, unresisted + succeeds * steady
    if band == Range.SHORT:
        # Coming alongside resists a flight as Hold Range does.
        usual = resisted if flees(theirs) else 0.0
        return come_alongside(state, ship, enemy, best, most - usual, boarding - at_short, dealt, taken)
    if flees(theirs) or theirs == Helm.HOLD_RANGE:
        gain = contested(lead, nearer, max(nearer, nearest)) + resisted
    else:
        gain = unresisted + succeeds * (nearer + enemy_succeeds * (theirs == Helm.CLOSE) * (nearest - 2 * nearer))
    if moves and gain > most:
        best = Helm.CLOSE_ONE_BAND if nearer > nearest else Helm.CLOSE
    return best


@rule
def come_alongside(
    state: State, ship: Ship, enemy: Ship, best: int, most: float, boarding: float, dealt: float, taken: float
) -> int:
    """Ram or Grapple, if either gains more than `most`, which the maneuver `best` does."""
    lead = helm_lead(ship, enemy)
    if can_move(ship):
        blow = RAM_GAIN * (ram_harm(ship, enemy) * dealt - ram_recoil(ship) * taken)
        gain = contest_chance(lead) * (blow + boarding * (ship.grappling_ram & (not ship.nets_raised)))
        if gain > most:
            best, most = Helm.RAM, gain
    boarding -= GRAPPLE_DOUBT
    if boarding > 0 and not ship.nets_raised:
        lead += HARPOON_BONUS * contact_of(state, ship, enemy).harpoons[side_of(ship.index)]
        if contest_chance(lead) * boarding > most:
            best, most = Helm.GRAPPLE, contest_chance(lead) * boarding
        prepared = contest_chance(lead + PREPARED_GRAPPLES_BONUS) * boarding - GRAPPLES_ORDER * dealt
        if prepared > most and can_prepare_grapples(ship):
            best = Helm.GRAPPLE_PREPARED
    return best
