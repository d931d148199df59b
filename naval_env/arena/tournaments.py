"""A round robin over a suite: every pair of captains, in every scenario, on the same seeds from both seats."""

import copy
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout, suppress
from dataclasses import replace
from itertools import combinations, cycle, islice
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from naval_env.arena.duels import summarise, versions
from naval_env.arena.match_totals import MatchTotals
from naval_env.arena.matches import CaptainError, Match, seeds_for
from naval_env.arena.ratings import ANCHOR, ANCHOR_RATING
from naval_env.arena.report import write_results
from naval_env.arena.resume import SavedPieces, captain_digest, open_saved_pieces, scenario_digest
from naval_env.arena.standings import Standings
from naval_env.arena.workers import run_jobs, worker_count
from naval_env.battles.battle import checked_seed
from naval_env.battles.suites import DEFAULT_SUITE, Suite, SuiteLike, load_suite
from naval_env.captains import CaptainLike, load_captain
from naval_env.captains.base import Captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.compiled import ScriptedCaptain
from naval_env.captains.deadlines import time_limit
from naval_env.captains.policies import PythonCaptain
from naval_env.core.errors import NavalError, brief

MAX_CAPTAINS = 32
MOVE_SECONDS = 60.0
MAX_MOVE_SECONDS = 10**6

Advance = Callable[[int], object]
Failure = dict[str, Any]


class _Job(NamedTuple):
    match: Match
    piece: range
    move_seconds: float


def tournament(
    captains: Sequence[CaptainLike] = (),
    suite: SuiteLike = DEFAULT_SUITE,
    battles: int = 1000,
    seed: int | None = 0,
    *,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    workers: int | None = 1,
    ray: str | None = None,
    trust_checkpoints: bool = False,
    move_seconds: float = MOVE_SECONDS,
    progress: Callable[[int], AbstractContextManager[Advance]] = lambda battles: nullcontext(lambda done: None),
) -> dict[str, Any]:
    """Play `battles` for each pairing and scenario, and return what `results.json` holds.

    `veteran`, the anchor of the ratings, always takes part. With no captains, every scripted one does.
    A Python captain fails if one call of it takes more than `move_seconds`.
    """
    loaded, seeds = load_suite(suite), seeds_for(battles, True)
    seed, workers = checked_seed(seed), worker_count(workers)
    if seeds < 2:
        raise NavalError(f"battles = {battles}: an arena needs 4 or more for its intervals.")
    if not isinstance(move_seconds, Real) or not 0 < move_seconds <= MAX_MOVE_SECONDS:
        raise NavalError(f"move_seconds = {brief(move_seconds)}: should be above 0, and at most {MAX_MOVE_SECONDS:,}.")
    entered = _enter(captains, loaded, trust_checkpoints, travelling=workers > 1 and ray is None)
    pairs = list(combinations(entered, 2))
    matches = [Match(a, b, scenario, seed, seeds, True) for a, b in pairs for scenario in loaded.scenarios]
    rulesets = list(dict.fromkeys(scenario.ruleset for scenario in loaded.scenarios))
    settings = {"versions": versions(*rulesets), "suite": loaded.name, "battles": 2 * seeds, "seed": seed}
    lists = {"captains": [each.name for each in entered], "scenarios": [each.name for each in loaded.scenarios]}
    folder = None if out is None else Path(out)
    with open_saved_pieces(folder, settings | lists, resume) as saved:
        with progress(len(matches) * 2 * seeds) as advance:
            book = _Book(saved, advance, float(move_seconds))
            for job, result in run_jobs(_play, book.unplayed(matches), workers=workers, ray=ray, lost=_lost):
                book.enter(job, result)
        results = settings | _results(entered, loaded, matches, book)
        if folder:
            write_results(folder, results)
    return results


def _enter(given: Sequence[CaptainLike], suite: Suite, trust_checkpoints: bool, travelling: bool) -> list[Captain]:
    """The captains under names of their own, in an order that does not depend on the one given."""
    scripts = [set(scenario.ruleset.captains) for scenario in suite.scenarios]
    given = ([given] if isinstance(given, str) else list(given)) or ["random", *set.intersection(*scripts)]
    if len(given) > MAX_CAPTAINS:
        raise NavalError(f"{len(given):,} captains are given, and the limit is {MAX_CAPTAINS}.")
    captains = [load_captain(each, trust_checkpoints=trust_checkpoints) for each in given]
    if not any(isinstance(each, ScriptedCaptain) and each.name == ANCHOR for each in captains):
        given, captains = [*given, ANCHOR], [*captains, load_captain(ANCHOR)]
    names, entered = [captain.name for captain in captains], dict[str, Captain]()
    for source, captain in zip(given, captains, strict=True):
        if names.count(captain.name) > 1 and isinstance(source, str | os.PathLike) and os.path.exists(source):
            captain.name = os.path.join(os.curdir, source) if source == captain.name else os.fspath(source)
        if captain.name in entered:
            raise NavalError(f"two captains are called {brief(captain.name)}. Enter each once, under its own name.")
        entered[captain.name] = captain
        for scenario in {each.ruleset: each for each in suite.scenarios}.values():
            CaptainedBatch(scenario, 1, learner=None).set_captains(captain)  # raises if it does not play these rules
        try:
            if travelling:
                pickle.dumps(captain)
        except (pickle.PickleError, TypeError, AttributeError) as error:
            raise NavalError(f"the captain {captain.name} cannot be sent to a worker, so use one: {error}") from None
    if len(entered) < 2:
        raise NavalError(f"{ANCHOR} needs somebody to fight. Name another captain.")
    return [entered[name] for name in sorted(entered, key=lambda name: (name == ANCHOR, name))]


def _afresh(match: Match) -> Match:
    """With copies of the captains, so that one with a memory starts every piece alike, on whichever worker."""
    with suppress(Exception):  # what cannot be copied plays as it is
        return replace(match, a=copy.deepcopy(match.a), b=copy.deepcopy(match.b))
    return match


def _play(job: _Job) -> MatchTotals | Failure:
    try:
        with redirect_stdout(sys.stderr), time_limit(job.move_seconds):  # a policy may print
            return _afresh(job.match).play(job.piece)
    except CaptainError as error:
        return error.failure


def _suspects(match: Match) -> list[str]:
    """Of having ended a worker: whoever runs code of their own, or else A, which is never the anchor."""
    return [each.name for each in (match.a, match.b) if isinstance(each, PythonCaptain)] or [match.a.name]


def _lost(job: _Job, reason: str) -> Failure:
    unknown = dict.fromkeys(("seed", "ship", "round", "positions", "sheet"))
    told = {"captain": _suspects(job.match)[0], "error": reason, "scenario": job.match.scenario.name}
    return told | unknown | {"timed_out": False, "traceback": ""}


class _Book:
    """The sum of each match's pieces so far, and its earliest failure."""

    def __init__(self, saved: SavedPieces, advance: Advance, move_seconds: float) -> None:
        self.saved, self.advance, self.move_seconds = saved, advance, move_seconds
        self.hung: dict[str, Failure] = {}  # by captain: it is not waited for again
        self.totals_by_match: dict[Match, MatchTotals] = {}
        self.failures: dict[Match, tuple[int, Failure]] = {}

    def unplayed(self, matches: list[Match]) -> Iterator[_Job]:
        for match in matches:
            for piece in match.pieces():
                for name in self.hung.keys() & {match.a.name, match.b.name}:
                    self.failures.setdefault(match, (match.seeds, self.hung[name]))
                if match in self.failures:
                    self.advance(2 * (match.seeds - piece.start))
                    break
                if totals := self.saved.read(match, piece):
                    self._add(match, totals)
                else:
                    yield _Job(match, piece, self.move_seconds)

    def enter(self, job: _Job, result: MatchTotals | Failure) -> None:
        if isinstance(result, MatchTotals):
            self.saved.write(job.match, job.piece, result)
            self._add(job.match, result)
            return
        self.advance(2 * len(job.piece))
        opponent = job.match.b if job.match.a.name == result["captain"] else job.match.a
        result = result | {"opponent": opponent.name}
        if result["timed_out"]:
            self.hung.setdefault(result["captain"], result)
        if job.match not in self.failures or job.piece.start < self.failures[job.match][0]:
            self.failures[job.match] = job.piece.start, result

    def _add(self, match: Match, totals: MatchTotals) -> None:
        self.totals_by_match[match] = self.totals_by_match[match] + totals if match in self.totals_by_match else totals
        self.advance(totals.battles)


def _results(captains: list[Captain], suite: Suite, matches: list[Match], book: _Book) -> dict[str, Any]:
    played = {match: book.totals_by_match[match] for match in matches if match not in book.failures}
    failures: dict[str, Failure] = {}
    failed = [(match, book.failures[match][1]) for match in matches if match in book.failures]
    # Where a worker died between two suspects, one that has failed by itself takes the blame. So those come last.
    for match, failure in sorted(failed, key=lambda each: each[1]["sheet"] is None and len(_suspects(each[0])) > 1):
        known = [name for name in _suspects(match) if name in failures and failure["sheet"] is None]
        failures.setdefault(known[0] if known else failure["captain"], failure | {"matches": 0})["matches"] += 1
    standings = Standings([each.name for each in captains if each.name not in failures], played.items())
    ranked, summaries = standings.captains(), [summarise(*each) for each in played.items()]
    scenarios = [
        {
            "name": each.name,
            "description": each.sheet.description if each.sheet else "A new pair of ships for every seed.",
            "ruleset": each.ruleset.name,
            "rated": each.name in standings.zero_sum,
            "sha256": scenario_digest(each),
        }
        for each in suite.scenarios
    ]
    return {
        "description": suite.description,
        "anchor": {"captain": ANCHOR, "rating": ANCHOR_RATING},
        "captains": [{"name": each.name, "sha256": captain_digest(each)} for each in captains],
        "scenarios": scenarios,
        "standings": ranked,
        "head_to_head": standings.head_to_head(),
        "matches": [each.as_dict() for each in summaries],
        "warnings": list(dict.fromkeys(f"In {each.scenario}: {told}" for each in summaries for told in each.warnings)),
        "failures": list(failures.values()),
        "samples": list(_samples([row["captain"] for row in ranked], suite, list(played), book.move_seconds)),
    }


def _samples(ranked: list[str], suite: Suite, matches: list[Match], move_seconds: float) -> Iterator[dict[str, Any]]:
    """Battles to read, against the anchor: at least one for each captain and one for each scenario."""
    names = [name for name in ranked if name != ANCHOR]
    found = {(match.a.name, match.scenario.name): match for match in matches if match.b.name == ANCHOR}
    turns = islice(zip(cycle(names), cycle(suite.scenarios)), max(len(names), len(suite.scenarios)))
    for number, (name, scenario) in enumerate(turns):
        match, side = _afresh(found[name, scenario.name]), number % 2
        with suppress(CaptainError), redirect_stdout(sys.stderr):
            with time_limit(move_seconds):
                battle = match.sample(number % match.seeds, side)
            assert battle.result
            yield {
                "scenario": scenario.name,
                "seed": battle.seed,
                "ships": battle.names,
                "captains": [name if min(ship, 1) == side else ANCHOR for ship in range(len(battle.names))],
                "ending": battle.result.ending,
                "rounds": battle.result.rounds,
                "payoffs": list(battle.result.payoffs),
                "actions": battle.actions,
                "log": battle.log,
            }
