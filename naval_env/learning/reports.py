"""What a person sees of a run: its progress, its learning curve and its scores."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn, TimeRemainingColumn

from naval_env.arena.terminal import show, span, table
from naval_env.core.errors import inert
from naval_env.learning.checkpoints import History
from naval_env.learning.recipes import ResolvedRecipe

LOG_SECONDS = 15  # between lines of progress, where there is no terminal for a bar
NAMED_CURVES = 10


@contextmanager
def watching() -> Iterator[Callable[[Path, float, History], None]]:
    """Shows each run's progress on standard error: a bar on a terminal, and in a log a line now and then."""
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    name, status = (TextColumn(text, markup=False) for text in ("{task.description}", "{task.fields[status]}"))
    columns = name, BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), status
    tasks: dict[Path, TaskID] = {}
    logged: dict[Path, float] = {}
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:

        def advance(folder: Path, done: float, history: History) -> None:
            label, last = inert(str(folder)), history[-1] if history else {"steps": 0}
            if folder not in tasks:
                resumed = f"Resuming {label} from step {last['steps']:,}."
                console.print(resumed if history else f"Training in {label}.", soft_wrap=True)
                tasks[folder] = bar.add_task(label, total=1000, completed=int(done * 1000), status="")
                logged[folder] = time.monotonic()
            told = f"{last['steps']:,} steps"
            if "rollout/payoff" in last:
                told += f", payoff {last['rollout/payoff']:+.2f}"
            told += ", scoring" if done == 1 else ""
            bar.update(tasks[folder], completed=done * 1000, status=told)
            if bar.disable and (done == 1 or time.monotonic() > logged[folder] + LOG_SECONDS):
                logged[folder] = time.monotonic()
                console.print(f"{label}: {done:.0%}, {told}", soft_wrap=True)

        yield advance


def draw_curve(resolved: ResolvedRecipe, history: History, path: Path) -> None:
    figure = Figure((8, 4.5), dpi=120, layout="constrained")
    axes = figure.subplots()
    curves = {f"payoff/{each.name}": each.name for each in resolved.pool} if len(resolved.pool) <= NAMED_CURVES else {}
    curves |= {"rollout/payoff": "all opponents"} if len(curves) != 1 else {}
    for key, name in curves.items():
        rows = [row for row in history if key in row]
        style: dict[str, Any] = {"color": "black", "linewidth": 2} if key == "rollout/payoff" else {"linewidth": 1.2}
        axes.plot([row["steps"] for row in rows], [row[key] for row in rows], ".-", markersize=3, label=name, **style)
    distinct = resolved.distinct_scenarios
    scenarios = distinct[0].name if len(distinct) == 1 else f"{len(distinct)} scenarios"
    axes.set_title(
        f"{resolved.recipe.name}: {scenarios}, {resolved.env_id}, seed {resolved.recipe.seed}", parse_math=False
    )
    axes.set(xlabel="Steps", ylabel="Mean payoff in training battles", xlim=(0, None))
    axes.xaxis.set_major_formatter(EngFormatter())
    axes.axhline(0, color="grey", linewidth=0.8)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    legend = figure.legend(axes.lines[: len(curves)], curves.values(), loc="outside right center", frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)
    figure.savefig(path, format="png")


def _payoff(score: dict[str, Any]) -> list[str]:
    return [f"{score['payoff']:+.3f}", span(score["payoff_ci"])]


def show_run(report: dict[str, Any]) -> None:
    show(f"{report['recipe']}, seed {report['seed']}: {report['steps']:,} steps in {report['seconds']:,.0f} s.")
    ship, counts = report.get("ship", "random"), ("battles", "wins", "losses", "draws")
    for scenario, group in groupby(report["scores"], itemgetter("scenario")):
        scores, rows = list(group), []
        for each in scores:
            shown = each if ship == "random" else each["seats"][ship]
            rows.append([each["opponent"], *(f"{shown[key]:,}" for key in counts), *_payoff(shown)])
        headings = ["Against", *map(str.title, counts), "Payoff", "95% interval"]
        seats = "from both seats" if ship == "random" else f"as ship {ship}, the seat that it trained in"
        show(f"In {scenario}, {seats}:", table(headings, rows))
        if "seats" in scores[0]:  # a run that 0.1 finished has none
            rows = [[each["opponent"], *_payoff(each["seats"][0]), *_payoff(each["seats"][1])] for each in scores]
            show(table(["Against", "As ship 0", "95% interval", "As ship 1", "95% interval"], rows))
    show(f"The captain is in {report['captain']}, and its learning curve is beside it.")


def show_study(report: dict[str, Any]) -> None:
    rows = []
    for row in report["table"]:
        score, seeds = row["against"]["veteran"], len(row["seeds"])
        spreads = score["iqm_ci"], (min(score["payoffs"]), max(score["payoffs"]))
        spans = [span(each) if seeds > 1 else "" for each in spreads]
        rows.append([row["recipe"].replace(",", " "), str(seeds), f"{score['iqm']:+.3f}", *spans])
    if len(rows) == len(report["runs"]):  # with one seed each, the battles give the only intervals
        for run in report["runs"]:
            show_run(run)
    show(
        "The payoff against veteran, as the interquartile mean over seeds:",
        table(["Recipe", "Seeds", "Payoff", "95% interval", "Worst to best"], rows),
        f"The captains are under {report['folder']}, where study.json has the other opponents and every run.",
    )


def show_exploit(report: dict[str, Any]) -> None:
    target, (low, high) = report["opponent"], report["gain_ci"]
    figures = {"The best response": "payoff", f"{target} itself": "self_play_payoff", "Gain": "gain"}
    rows = [[name, f"{report[key]:+.3f}", span(report[f"{key}_ci"])] for name, key in figures.items()]
    if low > 0:
        verdict = f"{target} can be exploited for at least {low:+.3f} a battle. Longer training may find more."
    else:
        found = "is still weaker than" if high < 0 else "cannot be told from"
        verdict = f"No exploit was found: the response {found} {target} itself. Longer training may find one."
    show(
        f"A best response to {target} in {report['scenario']}, trained for {report['steps']:,} steps."
        f" {report['battles']:,} battles each, from both seats:",
        table([f"Against {target}", "Payoff", "95% interval"], rows),
        verdict,
        f"The best response is {report['captain']}.",
    )
