"""The rules as tables, for the solver. Every number is found by running them on scripted dice. This is never compiled.

It relies on three things, which the tests check by throwing every die of whole rounds: guns roll alike and apart from
the contest; hit points bear on the rest of a round only through speed; and sinking ends the battle whatever else does.
"""

from collections import defaultdict
from functools import cache
from itertools import product
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naval_env.core.dice import RollNeeded
from naval_env.rules.lite.chase import contest, speed
from naval_env.rules.lite.endings import board, ending_of, payoff
from naval_env.rules.lite.gunnery import attack, fire, take_damage
from naval_env.rules.lite.sequence import apply, end_round, harmless, legal
from naval_env.rules.lite.state import NONE, Course, Ending, State
from naval_env.rules.tabular import (
    Coordinates,
    Grid,
    Move,
    Onward,
    States,
    Tables,
    Tabulation,
    Throw,
    Unsolvable,
    chances_of,
    every_throw,
    with_dice,
)

MAX_HIT_POINTS = 400
MAX_ROUNDS = 60
_NEGLIGIBLE = 1e-15  # a chance. Smaller ones would only make floats denormal, and so slow.

Pair = tuple[int, int]
Volley = tuple[float, ...]  # the chance of each total of damage


def _stance(range_: Any, first_in_position: Any, second_in_position: Any) -> Any:
    return 4 * range_ + 2 * first_in_position + second_in_position


def _stance_of(state: State) -> int:
    return _stance(state.range, state.ships[0].in_position, state.ships[1].in_position)


def _lead_of(state: State) -> int:
    return state.ships[0].rounds_kept_away - state.ships[1].rounds_kept_away


def locate(states: States) -> Coordinates:
    ships = states["ships"]
    stance = _stance(states["range"], *ships["in_position"].T)
    return Coordinates(states["round"], stance, np.subtract(*ships["rounds_kept_away"].T), tuple(ships["hit_points"].T))


def place(states: States, at: Coordinates) -> None:
    ships = states["ships"]
    states["round"], states["range"], ships["declared"] = at.round, at.stance // 4, NONE
    for index, sign in enumerate((1, -1)):
        ships["hit_points"][:, index] = at.hit_points[index]
        ships["in_position"][:, index] = at.stance >> (1 - index) & 1
        ships["rounds_kept_away"][:, index] = np.maximum(sign * at.lead, 0)


def _position(start: State, stance: int, courses: Pair = (NONE, NONE), hit_points: Pair | None = None) -> State:
    """Far from the round limit, with no lead."""
    state = start.copy()
    state.round, state.round_limit, state.range, state.to_move = 1, 2, stance // 4, 0
    for index, ship in enumerate(state.ships):
        ship.in_position, ship.declared, ship.rounds_kept_away = bool(stance >> (1 - index) & 1), courses[index], 0
        ship.hit_points = hit_points[index] if hit_points else ship.hit_points
    return state


def _payoff(state: State) -> float:
    first, second = payoff(state, 0), payoff(state, 1)
    if first != -second:
        told = f"the ending {Ending(state.ending).label} can pay the ships {first:g} and {second:g}"
        raise Unsolvable(f"it is not zero-sum: {told}.")
    return first


def _as_taken(start: State, index: int, course: int) -> int:
    state, mask = start.copy(), np.zeros(len(Course), np.int8)
    state.to_move = index
    legal(state, mask)
    return course if mask[course] else harmless(mask)


def _volley(state: State, index: int) -> Volley:
    """Of one ship's fire."""
    shots = every_throw(state, lambda trial: attack(trial, trial.ships[index], trial.ships[1 - index]))
    (hit,), (miss,), chance = shots[True].dice, shots[False].dice, shots[True].chance
    fire(missed := with_dice(state, [miss] * state.ships[index].gunners), missed.ships[index])
    guns = state.ships[index].gunners - len(missed.table.supplied)
    by_hits = [np.ones(1)]
    for hits in range(1, guns + 1):
        try:
            fire(trial := with_dice(state, [hit] * hits + [miss] * (guns - hits)), trial.ships[index])
        except RollNeeded as damage:
            by_hits.append(chances_of(damage.roll))
    totals = np.zeros(len(by_hits[-1]))
    for hits, each in enumerate(by_hits):
        totals[: len(each)] += comb(guns, hits) * chance**hits * (1 - chance) ** (guns - hits) * each
    return tuple(totals.tolist())


def _damage(start: State, index: int, volleys: list[Volley]) -> tuple[NDArray[np.int64], list[NDArray[np.float64]]]:
    """The hit points that a ship can have afloat, and for each volley the chances of going from each to each."""
    state = start.copy()
    ship, totals = state.ships[index], range(max(map(len, volleys)))
    after: dict[int, list[int]] = {}
    for before in range(start.ships[index].hit_points, 0, -1):
        if not after or any(before in each for each in after.values()):
            after[before] = [before]  # a volley that misses deals nothing
            for total in totals[1:]:
                ship.hit_points = before
                take_damage(state, ship, total)
                after[before].append(ship.hit_points)
    levels = np.array(list(after))
    rows = [[np.bincount(left[: len(volley)], volley, levels[0] + 1) for left in after.values()] for volley in volleys]
    return levels, [np.array(each, np.float64)[:, levels] for each in rows]


def _single(numbers: NDArray[np.float64]) -> Grid:
    return np.where(abs(numbers) < _NEGLIGIBLE, 0, numbers).astype(np.float32, order="C")


class _Tabulator:
    def __init__(self, start: State) -> None:
        self.start = start
        self.stances = [_stance(each, *positions) for each in range(start.ranges) for positions in np.ndindex(2, 2)]
        self.stances = self.stances[:-3]  # out of range, neither is in position
        self.taken = [[_as_taken(start, index, course) for course in Course] for index in range(2)]
        self.boardings = every_throw(start, self._board).values()
        self.contests, self.sinkings = cache(self._contests), cache(self._sinkings)
        self._made: dict[object, Move] = {}

        # By ship: the fire that it takes, by the stance and its enemy's course.
        volleys = [
            {
                (stance, course): _volley(_position(start, stance, (course, course)), 1 - index)
                for stance, course in product(self.stances, set(self.taken[1 - index]))
            }
            for index in range(2)
        ]
        kinds = [list(dict.fromkeys(each.values())) for each in volleys]
        self.fire = [{key: kinds[index].index(each) for key, each in volleys[index].items()} for index in range(2)]
        self.hit_points, self.damage = zip(*(_damage(start, index, kinds[index]) for index in range(2)), strict=True)
        self.bands = [self._speed_bands(index) for index in range(2)]

    @staticmethod
    def _board(state: State) -> tuple[int, ...]:
        board(state)
        return tuple(ship.fate for ship in state.ships)

    def _speed_bands(self, index: int) -> dict[int, NDArray[np.bool_]]:
        """For each speed that a ship can have: hit points that give it, and which of them all do."""
        ship, speeds = self.start.ships[index].copy(), []
        for ship.hit_points in self.hit_points[index].tolist():
            speeds.append(speed(self.start, ship))
        return {int(self.hit_points[index][speeds.index(each)]): np.equal(speeds, each) for each in set(speeds)}

    def _contests(self, courses: Pair, hit_points: Pair) -> list[Throw]:
        return list(every_throw(_position(self.start, 0, courses, hit_points), contest).values())

    def _rounds(self, stance: int, courses: Pair, hit_points: Pair) -> list[tuple[float, State]]:
        """Each way that a round can go with the guns silent, and its chance."""
        state, rounds = _position(self.start, stance, (NONE, NONE), hit_points), []
        state.ships[0].gunners = state.ships[1].gunners = 0

        def played(dice: tuple[int, ...]) -> State:
            trial = with_dice(state, dice)
            for course in courses:
                apply(trial, course)
            return trial

        for helm in self.contests(courses, hit_points):
            try:
                rounds.append((helm.chance, played(helm.dice)))
            except RollNeeded:
                rounds += [(helm.chance * melee.chance, played(helm.dice + melee.dice)) for melee in self.boardings]
        return rounds

    def _sinkings(self, fire: Pair) -> NDArray[np.float64]:
        afloat = [self.damage[index][fire[index]].sum(axis=1) for index in range(2)]
        payoffs = np.zeros([len(each) for each in afloat])
        for left in ((0, 1), (1, 0), (0, 0)):
            chances = np.outer(*(each if stays else 1 - each for each, stays in zip(afloat, left, strict=True)))
            if chances.max() > _NEGLIGIBLE:
                payoffs += chances * _payoff(self._rounds(0, (Course.POSITION, Course.POSITION), left)[0][1])
        return payoffs

    def move(self, stance: int, courses: Pair) -> Move:
        fire = self.fire[0][stance, courses[1]], self.fire[1][stance, courses[0]]
        shape = [len(each) for each in self.hit_points]
        ended, onward = np.zeros(shape), defaultdict[Pair, NDArray[np.float64]](lambda: np.zeros(shape))
        for (first, rows), (second, columns) in product(*(each.items() for each in self.bands)):
            cells = np.outer(rows, columns)
            for chance, after in self._rounds(stance, courses, (first, second)):
                if after.ending:
                    ended += chance * _payoff(after) * cells
                else:
                    onward[_stance_of(after), _lead_of(after)] += chance * cells
        afloat = np.outer(*(self.damage[index][fire[index]].sum(axis=1) for index in range(2)))
        steps = tuple(Onward(_single(chances), *key) for key, chances in sorted(onward.items()))
        move = Move(fire, _single(ended * afloat + self.sinkings(fire)), steps)
        contents = fire, move.payoff.tobytes(), *((each.chance.tobytes(), *each[1:]) for each in steps)
        return self._made.setdefault(contents, move)  # so that what is the same is worked out once

    def at_limit(self, stance: int, lead: int) -> float:
        state = _position(self.start, stance)
        state.round = state.round_limit = self.start.round_limit
        state.ships[int(lead < 0)].rounds_kept_away = abs(lead)
        end_round(state)
        return _payoff(state)


def tabulate(start: State) -> Tables:
    rounds = range(start.round, start.round_limit + 1)
    if start.ending or ending_of(start):
        raise Unsolvable("the battle is over.")
    if any(ship.declared != NONE or ship.rounds_kept_away == start.round for ship in start.ships):
        raise Unsolvable("its round has begun. No ship may have `declared`, or have kept away in this round already.")
    if (most := max(ship.hit_points for ship in start.ships)) > MAX_HIT_POINTS:
        raise Unsolvable(f"a ship has {most:,} hit points, and the limit is {MAX_HIT_POINTS}.")
    if len(rounds) > MAX_ROUNDS:
        raise Unsolvable(f"it may last {len(rounds)} rounds, and the limit is {MAX_ROUNDS}.")
    made = _Tabulator(start)
    move, (firsts, seconds) = cache(made.move), made.taken
    return Tables(
        rounds=rounds,
        stance=_stance_of(start),
        lead=_lead_of(start),
        hit_points=made.hit_points,
        damage=tuple([_single(each) for each in own] for own in made.damage),
        moves={
            each: [[move(each, (first, second)) for second in seconds] for first in firsts] for each in made.stances
        },
        at_limit=made.at_limit,
    )


TABULATION = Tabulation(tabulate, locate, place)
