"""The nine tracks of special damage: what raises them, and what a new level sets off."""

from naval_env.core.dice import die, pick
from naval_env.core.events import emit
from naval_env.core.records import Code
from naval_env.core.rule import rule
from naval_env.rules.d20.events import Event, Purpose
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import CRIPPLING, WORST, Track, Weapon

TRACK_BY_D12 = (
    *(Track.CARGO, Track.DRIVE, Track.DRIVE, Track.FIRE, Track.INSTRUMENTS, Track.CREW),
    *(Track.CREW, Track.STEERING, Track.ENVIRONMENT, Track.ENVIRONMENT, Track.WEAPONS, Track.WRECKAGE),
)
PRIMARY_FAILURE, SECONDARY_FAILURE = 2, 3  # levels of weapons damage
DETONATION_EFFECTS = 3


class Cause(Code):
    HIT = 0
    TORPEDO = 1
    EXTINGUISHED_FIRE = 2
    MARK = 3


@rule
def worsen(state: State, ship: Ship, track: int) -> None:
    """Ruling: a result on a track that is already at its worst does nothing."""
    if ship.damage[track] == WORST:
        emit(state, Event.NO_WORSE, ship, track)
        return
    ship.damage[track] += 1
    level = ship.damage[track]
    emit(state, Event.WORSENS, ship, track, level)
    if track == Track.CARGO and level >= CRIPPLING:
        ship.ammunition = die(state, Purpose.AMMUNITION, ship.index, 6) if level == CRIPPLING else 0
    elif track == Track.WEAPONS and level == PRIMARY_FAILURE:  # Ruling: which arc of a pair fails first is random.
        ship.failed_primary = Weapon.PORT + pick(state, Purpose.PRIMARY_ARC, ship.index, 2)
        emit(state, Event.ARC_FAILS, ship, ship.failed_primary)
    elif track == Track.WEAPONS and level == SECONDARY_FAILURE:
        ship.failed_secondary = Weapon.BOW + pick(state, Purpose.SECONDARY_ARC, ship.index, 2)
        emit(state, Event.ARC_FAILS, ship, ship.failed_secondary)


@rule
def roll_track(state: State, ship: Ship, reroll_fire: bool) -> int:
    while True:
        track = TRACK_BY_D12[die(state, Purpose.TRACK, ship.index, 12) - 1]
        if track != Track.FIRE or not reroll_fire:
            return track


@rule
def suffer_effect(state: State, ship: Ship, track: int, cause: int) -> None:
    """Ruling: a crew result waits for the hero's choice only when it comes of a hit, which has a base damage."""
    if track == Track.CREW and ship.hero_hit_points > 0 and cause <= Cause.TORPEDO:
        ship.crew_hits += 1
        emit(state, Event.CREW_HIT, ship)
    else:
        worsen(state, ship, track)


@rule
def suffer_effects(state: State, ship: Ship, count: int, cause: int) -> None:
    """A torpedo's all fall on one track. Detonating ammunition adds three more, which fall anywhere."""
    had_detonated, track = ship.damage[Track.CARGO] == WORST, 0
    for effect in range(count):
        if effect == 0 or cause != Cause.TORPEDO:
            track = roll_track(state, ship, cause == Cause.EXTINGUISHED_FIRE)
        suffer_effect(state, ship, track, cause)
    if ship.damage[Track.CARGO] == WORST and not had_detonated:
        detonate(state, ship, cause)


@rule
def detonate(state: State, ship: Ship, cause: int) -> None:
    for _ in range(DETONATION_EFFECTS):
        suffer_effect(state, ship, roll_track(state, ship, False), cause)


@rule
def escalate(state: State, ship: Ship) -> None:
    """At the end of a round, after repairs. Ruling: the 1 in 6 is a 1, and the round now ending uses ammunition."""
    if ship.damage[Track.FIRE] > 0 and die(state, Purpose.FIRE, ship.index, 6) == 1:
        worsen(state, ship, Track.FIRE)
    if ship.damage[Track.ENVIRONMENT] > 0 and die(state, Purpose.ENVIRONMENT, ship.index, 6) == 1:
        worsen(state, ship, Track.ENVIRONMENT)
    if ship.ammunition > 0:
        ship.ammunition -= 1
        if ship.ammunition == 0:
            emit(state, Event.OUT_OF_AMMUNITION, ship)
