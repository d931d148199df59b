"""Two captains in one scenario: who does better, how the battles end, and what they cost."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from importlib.metadata import version
from typing import Any

import numpy as np

from naval_env.arena.habits import habits_of
from naval_env.arena.intervals import Interval, chance_interval, mean_interval
from naval_env.arena.luck import less_luck
from naval_env.arena.match_totals import PAYOFF_SCALE, MatchTotals
from naval_env.arena.matches import Match, payoff_limits, seeds_for
from naval_env.battles.battle import checked_seed
from naval_env.battles.scenarios import DEFAULT_SCENARIO, ScenarioLike, load_scenario
from naval_env.captains import CaptainLike, load_captain
from naval_env.engine.libraries import sources
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.base import ship_names

RESULTS_VERSION = 2


@dataclass(frozen=True)
class DuelResult:
    """A's results against B. A side wins by beating the other, whatever that pays. Intervals are 95%, low and high."""

    a: str
    b: str
    scenario: str
    seed: int
    swap: bool
    battles: int
    wins: int
    losses: int
    draws: int
    escapes: tuple[int, int]  # the draws in which A got away, and those in which B did
    payoff: float
    payoff_ci: Interval
    opponent_payoff: float
    opponent_payoff_ci: Interval
    endings: dict[str, int]  # how many battles ended in each way, the commonest first
    chances: dict[str, dict[str, Any]]  # by ending: its chance, the interval, and its parts that A won, lost and drew
    mean_rounds: float
    rounds: dict[str, float]  # mean, p10, median and p90
    ships: list[dict[str, Any]]  # each one's name, and the same four figures for each tally; none if they are generated
    illegal_choices: tuple[int, int]  # by A and by B
    deeds: tuple[dict[str, float], ...]  # A's and B's: the shares of battles that it ends in each way
    habits: tuple[dict[str, float], ...]  # likewise: how many times a battle it takes each action
    warnings: list[str]  # of whatever a trained captain never met
    without_luck: dict[str, Any] | None = None  # both payoffs with their intervals again, and `variance_ratio`

    def as_dict(self) -> dict[str, Any]:
        return {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}


def duel(
    a: CaptainLike,
    b: CaptainLike,
    scenario: ScenarioLike = DEFAULT_SCENARIO,
    battles: int = 1000,
    seed: int | None = 0,
    swap: bool = False,
    *,
    remove_luck: bool = False,
    progress: Callable[[int], object] = lambda battles: None,
) -> DuelResult:
    """Play `battles` in all, with A as ship 0. With `swap`, half as many seeds are each played from both seats.

    `remove_luck` adds `without_luck`, a closer estimate of the same payoffs. `progress` is told of each further battle.
    """
    seeds = seeds_for(battles, swap)
    captains = load_captain(a), load_captain(b)
    match = Match(*captains, load_scenario(scenario), checked_seed(seed), seeds, bool(swap), bool(remove_luck))
    total: MatchTotals | None = None
    for piece in match.pieces():
        totals = match.play(piece)
        total = total + totals if total else totals
        progress(totals.battles)
    assert total
    return summarise(match, total)


def summarise(match: Match, totals: MatchTotals) -> DuelResult:
    rules, sheet, limits = match.scenario.ruleset, match.scenario.sheet, payoff_limits(match.scenario)
    own, other = (mean_interval(totals.payoff_sums(captain), totals.sizes, match.seeds, limits) for captain in range(2))
    by_ending = totals.endings[0]
    wins, draws, losses = by_ending.sum(axis=0).tolist()
    seen = {rules.endings[at]: by_ending[at] for at in np.argsort(-by_ending.sum(axis=1), kind="stable")}
    seen = {name: counts for name, counts in seen.items() if counts.any()}
    ships = [
        {"name": name}
        | {tally: totals.spread(at) for at, tally in enumerate(rules.tallies, 1 + ship * len(rules.tallies))}
        for ship, name in enumerate(ship_names(sheet) if sheet else [])
    ]
    fought = [habits_of([(rules, totals, captain)]) for captain in range(2)]
    return DuelResult(
        a=match.a.name,
        b=match.b.name,
        scenario=match.scenario.name,
        seed=match.seed,
        swap=match.swap,
        battles=totals.battles,
        wins=wins,
        losses=losses,
        draws=draws,
        escapes=(int(totals.escapes[0]), int(totals.escapes[1])),
        payoff=own[0],
        payoff_ci=own[1],
        opponent_payoff=other[0],
        opponent_payoff_ci=other[1],
        endings={name: int(counts.sum()) for name, counts in seen.items()},
        chances={name: _chance(counts.tolist(), totals.battles, match.seeds) for name, counts in seen.items()},
        mean_rounds=totals.spread(0)["mean"],
        rounds=totals.spread(0),
        ships=ships,
        illegal_choices=(int(totals.illegal[0]), int(totals.illegal[1])),
        deeds=tuple(each["deeds"] for each in fought),
        habits=tuple(each["habits"] for each in fought),
        warnings=match.warnings(),
        without_luck=_without_luck(match, totals) if match.weighs_luck else None,
    )


def _without_luck(match: Match, totals: MatchTotals) -> dict[str, Any]:
    (low, high), sizes, found = payoff_limits(match.scenario), totals.sizes, dict[str, Any]()
    sums = [less_luck(totals.payoff_sums(at), totals.luck[at] / PAYOFF_SCALE, sizes) for at in range(2)]
    for name, each in zip(("payoff", "opponent_payoff"), sums, strict=True):
        mean = each.sum() / totals.battles  # which may stray past a limit, as any unbiased estimate near one must
        found[name], interval = mean_interval(each, sizes, match.seeds, (min(low, mean), max(high, mean)))
        found[f"{name}_ci"] = list(interval)
    before, after = (np.var(each[sizes > 0] / sizes[sizes > 0]) for each in (totals.payoff_sums(0), sums[0]))
    return found | {"variance_ratio": float(before / after) if after > 1e-12 else None}


def _chance(counts: list[int], battles: int, seeds: int) -> dict[str, Any]:
    chance, (won, drawn, lost) = sum(counts) / battles, (count / battles for count in counts)
    return {"chance": chance, "ci": list(chance_interval(chance, seeds)), "won": won, "lost": lost, "drawn": drawn}


def rules_digest(ruleset: Ruleset) -> str:
    """Of all the code that could change a battle in a batch: the rules, the scripted captains and the engine."""
    return hashlib.sha256("".join(path.read_text("utf-8") for path in sources(ruleset)).encode()).hexdigest()[:16]


def versions(*rulesets: Ruleset) -> dict[str, Any]:
    """What made a result."""
    packages = {name: version(name) for name in ("naval-env", "numpy", "scipy")}
    layouts = {rules.name: rules.version for rules in rulesets}
    digests = {rules.name: rules_digest(rules) for rules in rulesets}
    return {"format": RESULTS_VERSION, **packages, "rulesets": layouts, "rules": digests}
