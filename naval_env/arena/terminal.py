"""Results as tables for a terminal, or as Markdown."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from naval_env.arena.duels import DuelResult
from naval_env.arena.habits import side_by_side
from naval_env.core.errors import inert

_HABITS_SHOWN = 12


def span(interval: Sequence[float], form: str = "+.3f") -> str:
    return f"{interval[0]:{form}} to {interval[1]:{form}}"


def show(*parts: str | Table) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for part in parts:
        console.print(inert(part) if isinstance(part, str) else part, soft_wrap=isinstance(part, str))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    made = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for at, heading in enumerate(headings):
        made.add_column(inert(heading), justify="right" if at else "left", overflow="fold")
    for row in rows:
        made.add_row(*map(inert, row))
    return made


@contextmanager
def counting(total: int, what: str = "battles") -> Iterator[Callable[[int], None]]:
    """Shows progress on standard error: a bar on a terminal, and in a log a line now and then."""
    console, logged = Console(stderr=True), 0.0
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(what.capitalize(), total=total)

        def advance(done: int) -> None:
            nonlocal logged
            bar.advance(task, done)
            if bar.disable and (elapsed := bar.tasks[0].elapsed or 0) > logged + 10:
                logged = elapsed
                console.print(f"{bar.tasks[0].completed:,.0f} of {total:,} {what}")

        yield advance


def show_duel(result: DuelResult) -> None:
    names = [ship["name"] for ship in result.ships]
    a = result.a if result.swap or not names else names[0]
    seats = "from both seats" if result.swap else f"as {names[0] if names else 'ship 0'}"
    counts = {"Wins": result.wins, "losses": result.losses, "draws": result.draws}
    lines = [
        f"{result.a} ({seats}) against {result.b} in {result.scenario}: {result.battles:,} battles, seed {result.seed}",
        ", ".join(f"{name} {count:,} ({count / result.battles:.1%})" for name, count in counts.items()),
        f"Mean payoff {result.payoff:+.3f} (95% interval {span(result.payoff_ci)})",
        "Rounds: {mean:.1f} on average, and {p10} to {p90} in eight battles of ten".format(**result.rounds),
    ]
    if found := result.without_luck:
        saving = f", with {ratio:,.1f} times less variance" if (ratio := found["variance_ratio"]) else ""
        lines.insert(3, f"Without the luck {found['payoff']:+.3f} (95% interval {span(found['payoff_ci'])}){saving}")
    if any(result.escapes):
        lines.insert(2, f"Of the draws, {a} escapes in {result.escapes[0]:,}, and the enemy in {result.escapes[1]:,}")
    if any(result.illegal_choices):
        lines.append(
            "Illegal choices: {:,} by {a}, {:,} by {b}".format(*result.illegal_choices, a=result.a, b=result.b)
        )
    endings = [
        [name, f"{each['chance']:.1%}", span(each["ci"], ".1%")]
        + [f"{each[part]:.1%}" if each[part] else "" for part in ("won", "lost", "drawn")]
        for name, each in result.chances.items()
    ]
    show(*lines, table(["Ending", "Chance", "95% interval", f"Win for {a}", f"Loss for {a}", "Draw"], endings))
    if result.ships:
        costs = [
            [tally.replace("_", " ").capitalize()]
            + ["{mean:,.1f} ({p10:,} to {p90:,})".format(**ship[tally]) for ship in result.ships]
            for tally in list(result.ships[0])[1:]
        ]
        show("The cost on average, and in eight battles of ten:", table(["", *names], costs))
    _show_habits(result, names)


def _show_habits(result: DuelResult, ships: list[str]) -> None:
    headings = [result.a, result.b]
    if ships and not result.swap:
        headings = [f"{ships[0]} ({result.a})", f"{' and '.join(ships[1:])} ({result.b})"]
    captains = [{"deeds": deeds, "habits": habits} for deeds, habits in zip(result.deeds, result.habits, strict=True)]
    rows = [
        [name, *(f"{each:.3f}" if each else "" for each in row)]
        for name, row in side_by_side(captains, _HABITS_SHOWN).items()
    ]
    show("Habits, in times a battle:", table(["", *headings], rows))


def show_exact_exploit(found: dict[str, Any]) -> None:
    show(
        "Against {captain} in {scenario}, the best response gains exactly {gain:+z.4f} a battle:"
        " it gets {payoffs[0]:+z.4f} as ship 0, and {payoffs[1]:+z.4f} as ship 1.".format(**found)
    )


def show_arena(results: dict[str, Any]) -> None:
    heading = "{suite}: {battles:,} battles for each pairing and scenario, seed {seed}. Intervals are 95%."
    show(heading.format(**results))
    if results["standings"]:
        show(table(*_standings(results)), *_remarks(results))
    for failure in results["failures"]:
        show(f"{failure['captain']} failed in {failure['matches']} of its matches, and is not ranked.")


def as_markdown(results: dict[str, Any]) -> str:
    headings, rows = _standings(results)
    rows = [[re.sub(r"([\\|<>*_`\[\]&])", r"\\\1", inert(cell)) for cell in row] for row in [headings, *rows]]
    lines = [f"| {' | '.join(row)} |" for row in rows]
    lines.insert(1, "|---" + "|---:" * (len(headings) - 1) + "|")
    remarks = _remarks(results)
    return "\n".join([*lines, *[""] * bool(remarks), *map(inert, map(html.escape, remarks))])


def _standings(results: dict[str, Any]) -> tuple[list[str], list[list[str]]]:
    anchor = results["anchor"]["captain"]
    against = {row["a"]: row for row in results["head_to_head"] if row["b"] == anchor}
    rows = []
    for row in results["standings"]:
        name, rating = row["captain"], "" if row["rating"] is None else f"{row['rating']:.0f}"
        if rating and name != anchor:
            rating += f" ({span(row['rating_ci'], '.0f')})"
        rows.append([name, rating, _payoff(row), _payoff(against[name]) if name != anchor else ""])
    return ["Captain", "Rating", "Against all", f"Against {anchor}"], rows


def _payoff(row: dict[str, Any]) -> str:
    """With the longer arm of its interval."""
    low, high = row["payoff_ci"]
    return f"{row['payoff']:+z.3f} ± {max(row['payoff'] - low, high - row['payoff']):.3f}"


def _remarks(results: dict[str, Any]) -> list[str]:
    standings = results["standings"]
    by_rating = {(row["captain"], other) for row in standings for other in row["level_with"] if row["rating"]}
    by_matches = {(row["a"], row["b"]) for row in results["head_to_head"] if row["verdict"] not in ("better", "worse")}
    remarks = []
    for pair in combinations([row["captain"] for row in standings], 2):
        if ways := ["by rating"] * (pair in by_rating) + ["head to head"] * (pair in by_matches):
            remarks.append(f"{pair[0]} and {pair[1]} cannot be told apart {' or '.join(ways)}.")
    illegal = "{captain} made {illegal_choices:,} illegal choices, and a harmless action was taken for each."
    remarks += [illegal.format(**row) for row in standings if row["illegal_choices"]]
    if unrated := [scenario["name"] for scenario in results["scenarios"] if not scenario["rated"]]:
        remarks.append(f"Not zero-sum, so left out of the ratings: {', '.join(unrated)}.")
    return remarks + results["warnings"]
