"""How a finished battle turned out, as data and in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from naval_env.core.mechanics import Mechanics
from naval_env.core.objectives import Outcome
from naval_env.core.state import NOBODY
from naval_env.core.verdicts import escaper_of, winner_of
from naval_env.core.wording import listed

# `{lone}` is ship 0, and `{enemies}` are those against which it had this outcome.
_WORDS = {
    Outcome.ENEMY_CAPTURED: "{enemies} {were} captured",
    Outcome.ENEMY_DEFEATED: "{enemies} {were} defeated",
    Outcome.ENEMY_SUNK: "{enemies} {were} destroyed",
    Outcome.CAPTURED: "{lone} was captured",
    Outcome.DEFEATED: "{lone} was defeated",
    Outcome.SUNK: "{lone} was destroyed",
    Outcome.BOTH_BEATEN: "no ship was left fighting",
    Outcome.ESCAPED: "{lone} escaped from {enemies}",
    Outcome.ENEMY_ESCAPED: "{enemies} escaped",
    Outcome.BOTH_ESCAPED: "{both} parted",
    Outcome.GRAPPLED: "it came to a boarding",
    Outcome.ROUND_LIMIT: "{both} were still fighting at the round limit",
}


@dataclass(frozen=True)
class Result:
    ending: str
    payoffs: tuple[float, ...]  # for each ship, by its objective
    rounds: int
    tallies: tuple[dict[str, int], ...]  # for each ship, such as its casualties and repair liability
    winner: int | None  # the side that beat the other
    escaped: int | None  # with no winner, the side that got away from the other
    text: str


def result_of(rules: Mechanics, state: Any, names: Sequence[str]) -> Result:
    ships = range(state.ship_count)
    tallies = [{name: int(rules.tally(state, ship, at)) for at, name in enumerate(rules.tallies)} for ship in ships]
    outcomes = [Outcome(rules.outcome(state, enemy)) for enemy in ships[1:]]
    winner, escaped = (judge(outcomes[0], outcomes[-1]) for judge in (winner_of, escaper_of))
    victors = "Nobody" if winner == NOBODY else listed(list(names[1:] if winner else names[:1]))
    return Result(
        ending=rules.endings[state.ending],
        payoffs=tuple(rules.payoff(state, ship) for ship in ships),
        rounds=int(state.round),
        tallies=tuple(tallies),
        winner=None if winner == NOBODY else winner,
        escaped=None if escaped == NOBODY else escaped,
        text=f"{victors} won: {_fates(outcomes, names)}.",
    )


def _fates(outcomes: list[Outcome], names: Sequence[str]) -> str:
    clauses = []
    for outcome in sorted(set(outcomes)):
        enemies = [name for name, each in zip(names[1:], outcomes, strict=True) if each == outcome]
        parties = {"lone": names[0], "enemies": listed(enemies), "both": listed([names[0], *enemies])}
        clauses.append(_WORDS[outcome].format(**parties, were="were" if len(enemies) > 1 else "was"))
    return ", and ".join(clauses)
