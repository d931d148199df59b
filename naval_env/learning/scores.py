"""A finished captain's scores: from both seats together, and from each."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import reduce
from operator import add
from threading import Event
from typing import Any

from naval_env.arena.duels import DuelResult, summarise
from naval_env.arena.matches import Match, seeds_for
from naval_env.battles.scenarios import Scenario
from naval_env.captains import load_captain
from naval_env.captains.base import Captain
from naval_env.engine.stopping import abandoned

Scores = list[dict[str, Any]]

_FIGURES = "battles", "wins", "losses", "draws", "payoff", "payoff_ci"


def _figures(result: DuelResult) -> dict[str, Any]:
    return {key: value for key, value in result.as_dict().items() if key in _FIGURES}


def score(result: DuelResult) -> dict[str, Any]:
    return {"opponent": result.b, "scenario": result.scenario, "seed": result.seed} | _figures(result)


def _score_by_seat(match: Match) -> dict[str, Any]:
    by_seat = [reduce(add, (match.play_from(side, piece) for piece in match.pieces())) for side in (0, 1)]
    seats = [_figures(summarise(replace(match, swap=False), totals)) for totals in by_seat]
    return score(summarise(match, add(*by_seat))) | {"seats": seats}


def scores_against(
    captain: Captain, scripts: Sequence[str], scenarios: Sequence[Scenario], battles: int, seed: int, threads: int
) -> Scores:
    seeds = seeds_for(battles, swap=True)
    matches = [Match(captain, load_captain(name), each, seed, seeds, True) for each in scenarios for name in scripts]
    with ThreadPoolExecutor(threads, initializer=abandoned.set, initargs=(stopped := Event(),)) as pool:
        try:
            return list(pool.map(_score_by_seat, matches))
        finally:
            stopped.set()  # so that Ctrl-C does not wait for a match
