"""How a captain fights: what it does to end a battle, and which actions it takes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from naval_env.arena.match_totals import WIN, MatchTotals
from naval_env.rules.ruleset import Ruleset

DEEDS = {
    "sinks": "Sinks the enemy",
    "captures": "Takes the enemy",
    "defeats": "Beats it otherwise",
    "escapes": "Gets away",
}
_TELLING = ("flee", "surrender")  # shown however seldom they are taken


def habits_of(parts: Iterable[tuple[Ruleset, MatchTotals, int]]) -> dict[str, dict[str, float]]:
    """From each match that a captain had, as A (0) or B (1): its `deeds` and its `habits`, each so many a battle."""
    battles, deeds, actions = 0, dict.fromkeys(DEEDS, 0), Counter[str]()
    for rules, totals, captain in parts:
        battles += totals.battles
        actions += Counter(dict(zip(rules.actions, totals.habits[captain].tolist(), strict=True)))
        deeds["escapes"] += int(totals.escapes[captain])
        for ending, wins in zip(rules.endings, totals.endings[captain, :, WIN].tolist(), strict=True):
            deed = "sinks" if ending in rules.sinkings else "captures" if ending in rules.captures else "defeats"
            deeds[deed] += wins
    return {
        "deeds": {deed: count / battles for deed, count in deeds.items()},
        "habits": {action: count / battles for action, count in actions.most_common()},
    }


def side_by_side(captains: Sequence[Mapping[str, Any]], most: int) -> dict[str, list[float]]:
    """Their deeds, then the commonest kinds of action, such as "fire" for "fire:0:rigging"."""
    kinds: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(captains))
    for at, captain in enumerate(captains):
        for action, uses in captain["habits"].items():
            kinds[action.partition(":")[0]][at] += uses
    shown = sorted(kinds, key=lambda kind: (kind not in _TELLING, -max(kinds[kind])))[:most]
    rows = {words: [each["deeds"][deed] for each in captains] for deed, words in DEEDS.items()}
    return {name: row for name, row in (rows | {kind: kinds[kind] for kind in shown}).items() if any(row)}
