"""What a round robin's totals say about its captains."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, permutations
from typing import Any, NamedTuple

import numpy as np

from naval_env.arena.habits import habits_of
from naval_env.arena.intervals import mean_interval
from naval_env.arena.match_totals import DRAW, LOSS, WIN, MatchTotals
from naval_env.arena.matches import Match, payoff_limits
from naval_env.arena.ratings import ANCHOR, Ratings, rate
from naval_env.battles.scenarios import Scenario
from naval_env.core.objectives import MIRRORED


class Showing(NamedTuple):
    """One captain's part in a match."""

    match: Match
    totals: MatchTotals
    captain: int  # 0 for A, 1 for B

    @property
    def name(self) -> str:
        return (self.match.a, self.match.b)[self.captain].name

    @property
    def opponent(self) -> str:
        return (self.match.b, self.match.a)[self.captain].name

    @property
    def payoffs(self) -> Any:
        return self.totals.payoff_sums(self.captain)

    @property
    def margins(self) -> Any:
        """Half its lead over the opponent, which in a zero-sum scenario is its payoff."""
        return (self.payoffs - self.totals.payoff_sums(1 - self.captain)) / 2


class Standings:
    """Of the captains that finished all their matches."""

    def __init__(self, names: list[str], played: Iterable[tuple[Match, MatchTotals]]) -> None:
        self.names = sorted(names, key=lambda name: (name != ANCHOR, name))
        self.showings = [
            Showing(match, totals, captain)
            for match, totals in played
            if match.a.name in names and match.b.name in names
            for captain in range(2)
        ]
        scenarios = {each.match.scenario.name: each.match.scenario for each in self.showings}
        self.scenarios = list(scenarios)
        self.zero_sum = [name for name, scenario in scenarios.items() if self._is_zero_sum(scenario)]
        self.ratings = self._rate() if self.zero_sum else None

    def _of(self, name: str, opponent: str | None = None, scenarios: list[str] | None = None) -> list[Showing]:
        own = [each for each in self.showings if each.name == name and opponent in (None, each.opponent)]
        return [each for each in own if scenarios is None or each.match.scenario.name in scenarios]

    def _is_zero_sum(self, scenario: Scenario) -> bool:
        """By the objectives. Generated ships have none in advance, so there it is by the battles."""
        if scenario.sheet is None:
            return not any(
                each.totals.payoffs.sum(0).any() for each in self.showings if each.match.scenario is scenario
            )
        lone, *others = (np.array(ship.objective) for ship in scenario.state.ships[: scenario.state.ship_count])
        return not (len(others) * lone + sum(others)[list(MIRRORED)]).any()  # type: ignore[index]

    def _rate(self) -> Ratings:
        """A battle's score runs from 0 for its scenario's worst payoff to 1 for the best."""
        pairs = list(combinations(range(len(self.names)), 2))
        showings = [self._of(self.names[a], self.names[b], self.zero_sum) for a, b in pairs]
        reaches = [payoff_limits(each.match.scenario)[1] or 1 for each in showings[0]]
        sizes = np.sum([each.totals.sizes for each in showings[0]], axis=0)
        leads = [sum(each.payoffs / reach for each, reach in zip(pair, reaches, strict=True)) for pair in showings]
        return rate(pairs, (sizes + np.array(leads)) / 2, sizes, showings[0][0].match.seed)

    def captains(self) -> list[dict[str, Any]]:
        """The best first."""
        rows = [self._captain(at, name) for at, name in enumerate(self.names) if self.showings]
        return sorted(rows, key=lambda row: -row["rating" if self.ratings else "payoff"])

    def _captain(self, at: int, name: str) -> dict[str, Any]:
        showings, ratings = self._of(name), self.ratings
        battles = sum(each.totals.battles for each in showings)
        endings = {part: Counter[str]() for part in (WIN, DRAW, LOSS)}
        for match, totals, captain in showings:
            rules = match.scenario.ruleset
            for part, counts in endings.items():
                counts += Counter(dict(zip(rules.endings, totals.endings[captain, :, part].tolist(), strict=True)))
        return {
            "captain": name,
            "rating": float(ratings.values[at]) if ratings else None,
            "rating_ci": list(ratings.interval(at)) if ratings else None,
            "level_with": [other for other in self.names if other != name and self._is_level(name, other)],
            "battles": battles,
            **pooled(showings),
            "wins": endings[WIN].total(),
            "losses": endings[LOSS].total(),
            "draws": endings[DRAW].total(),
            "illegal_choices": sum(int(each.totals.illegal[each.captain]) for each in showings),
            "scenarios": {scenario: pooled(self._of(name, None, [scenario])) for scenario in self.scenarios},
            "endings": {"won": dict(endings[WIN]), "lost": dict(endings[LOSS]), "drawn": dict(endings[DRAW])},
            **habits_of((match.scenario.ruleset, totals, captain) for match, totals, captain in showings),
        }

    def _is_level(self, name: str, other: str) -> bool:
        """Whether their places in the standings could be chance: by rating, or with none by their own matches."""
        if self.ratings:
            low, high = self.ratings.interval(self.names.index(name), self.names.index(other))
        else:
            low, high = pooled(self._of(name, other), "margin")["margin_ci"]
        return low <= 0 <= high

    def head_to_head(self) -> list[dict[str, Any]]:
        """Each captain against each other one, over the whole suite."""
        rows = []
        for a, b in permutations(self.names, 2):
            showings = self._of(a, b)
            row = {"a": a, "b": b, "battles": sum(each.totals.battles for each in showings)}
            row |= pooled(showings) | (margin := pooled(showings, "margin"))
            low, high = margin["margin_ci"]
            rows.append(row | {"verdict": "better" if low > 0 else "worse" if high < 0 else "cannot be told apart"})
        return rows


def pooled(showings: list[Showing], what: str = "payoff") -> dict[str, Any]:
    low, high = payoff_limits(*{each.match.scenario.name: each.match.scenario for each in showings}.values())
    limits = (low, high) if what == "payoff" else ((low - high) / 2, (high - low) / 2)
    totals = np.sum([each.payoffs if what == "payoff" else each.margins for each in showings], axis=0)
    sizes = np.sum([each.totals.sizes for each in showings], axis=0)
    # Scenarios share their seeds, but a seed's dice mean something else in each, so each can turn up a surprise.
    chances = showings[0].match.seeds * len({each.match.scenario.name for each in showings})
    mean, interval = mean_interval(totals, sizes, chances, limits)
    return {what: mean, f"{what}_ci": list(interval)}
