"""How strong the shipped hybrid captains are, and how they behave. Prints Markdown.

python benchmarks/captains.py [strength] [ladder] [habits] [search] [--captain NAME]
"""

import time
from collections.abc import Iterable
from functools import cache, reduce
from operator import add
from typing import Annotated

import numpy as np
import typer
from balance import share, show

from naval_env import Battle, load_captain
from naval_env.arena import duel
from naval_env.arena.matches import Match
from naval_env.arena.standings import Showing, pooled
from naval_env.battles.scenarios import load_scenario
from naval_env.battles.suites import load_suite
from naval_env.captains.base import Captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.terms import Fate

SUITE, UNSEEN = ([each.name for each in load_suite(name).scenarios] for name in ("standard-v1", "unseen-v1"))
LADDER = "midshipman", "lieutenant", "commodore"
SEED = 1
WATCHED = 300  # battles of each captain that are followed move by move


@cache
def showing(a: str, b: str, scenario: str, battles: int) -> Showing:
    match = Match(load_captain(a), load_captain(b), load_scenario(scenario), SEED, battles // 2, swap=True)
    return Showing(match, reduce(add, map(match.play, match.pieces())), 0)


def margin(a: str, b: str, scenarios: Iterable[str], battles: int) -> str:
    figures = pooled([showing(a, b, scenario, battles) for scenario in scenarios], "margin")
    return f"{figures['margin']:+.3f} ± {figures['margin_ci'][1] - figures['margin']:.3f}"


def strength(captain: str, battles: int) -> None:
    scripts = list(RULESET.captains)
    groups = {name: [name] for name in SUITE} | {"`standard-v1`": SUITE, "`unseen-v1`": UNSEEN}
    groups |= {"generated": ["generated"]}
    rows = ([name, *(margin(captain, each, group, battles) for each in scripts)] for name, group in groups.items())
    show(f"Its margin over each script, {battles:,} battles a scenario:", ["Scenario", *scripts], rows)


def lapses(captain: Captain) -> tuple[np.ndarray, np.ndarray]:
    """By round with a shot that would tell: did it leave one, and an Order, unused? By battle: did it strike ahead?"""
    idled, struck, rng, view = [], [], np.random.default_rng(SEED), RULESET.view("NavalDecisions-v0")
    for seed in range(WATCHED):
        battle, gave_up, had_shot = Battle("generated", seed), False, False
        while (ship := battle.to_move) is not None:
            for action in captain.move(battle, rng):
                seen, legal = view.read(view.observe(battle.state, ship)), battle.legal()
                tells = [seen[f"own.batteries.{at}.damage"] and f"fire:{at}" in legal for at in range(4)]
                turn, had_shot = battle.round, had_shot or any(tells)
                gave_up |= action == "surrender" and seen["own.integrity"] > seen["enemy.integrity"]
                battle.play(action)
                if had_shot and (battle.to_move, battle.round) != (ship, turn):
                    idled.append(action == "done" and any(tells))
                    had_shot = False
        struck.append(gave_up)
    return np.array(idled), np.array(struck)


def ladder(captain: str, battles: int) -> None:
    rows, names = [], (*LADDER, captain)
    for below, name in zip((None, *names), names, strict=False):
        margins = [margin(name, other, SUITE, battles) if other else "" for other in ("veteran", below)]
        rows.append([name, *margins, *map(share, lapses(load_captain(name)))])
    rows.append(
        ["gunner", margin("gunner", "veteran", SUITE, battles), "", *map(share, lapses(load_captain("gunner")))]
    )
    headings = ["Captain", "Over `veteran`", "Over the one before", "Idles", "Strikes while ahead"]
    show(
        f"Margins on `standard-v1`, {battles:,} battles a scenario. Lapses in {WATCHED} generated ones:", headings, rows
    )


def habits(captain: str, battles: int) -> None:
    rows = []
    for objective in ("fight", "hunt", "plunder", "run"):
        batch = CaptainedBatch(
            {"ships": [{"base": "brig", "objective": objective}, {"base": "sloop"}]}, battles, learner=None
        )
        batch.set_captains(captain, sides=[0])
        batch.seed(SEED)
        batch.play_out()
        fate, taken = batch.states()["ships"]["fate"][:, 1], batch.habits[0]
        fates = (Fate.CAPTURED, Fate.SURRENDERED), (Fate.FOUNDERED, Fate.BURNED), (Fate.SHAKEN_OFF, Fate.PARTED)
        kinds = ("grapple",), ("flee", "parting-shot")
        counts = [sum(taken[at] for at, name in enumerate(RULESET.actions) if name.startswith(kind)) for kind in kinds]
        rows.append([f"`{objective}`", *(share(np.isin(fate, each)) for each in fates)])
        rows[-1] += [f"{count / battles:.2f}" for count in counts]
    headings = ["Objective", "Takes it whole", "Sinks it", "Gets away", "Grapples a battle", "Flights a battle"]
    show(f"In a brig against `veteran` in a sloop, {battles:,} battles a row:", headings, rows)


def search(captain: str, battles: int) -> None:
    seconds = []
    for name in (captain, "navigator"):
        began = time.process_time()
        for scenario in SUITE:
            duel(name, "veteran", scenario, 1000 if name == captain else 10, SEED, swap=True)
        seconds.append((time.process_time() - began) / len(SUITE) / (1000 if name == captain else 10))
    print(f"CPU time a battle: {1000 * seconds[0]:.2f} ms, and {1000 * seconds[1]:.0f} ms for navigator.")
    one, battle, began = load_captain(captain), Battle("heroes"), time.process_time()
    for seed in range(1000):
        one.move(battle, seed)
    print(f"One move in a Battle: {time.process_time() - began:.2f} ms.")
    view, rng = one.view(RULESET), np.random.default_rng(SEED)
    seen, mask, began = view.observe(battle.state, battle.to_move), view.mask(battle.state), time.process_time()
    for _ in range(1000):
        one(seen, mask, rng)
    print(f"One decision from an observation, unbatched: {time.process_time() - began:.2f} ms.", flush=True)
    print(f"Margin over navigator, {battles // 10:,} battles a scenario:", end=" ")
    print(margin(captain, "navigator", SUITE, battles // 10))


TABLES = {each.__name__: each for each in (strength, ladder, habits, search)}


def main(
    tables: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(TABLES)}. By default all.")] = None,
    captain: Annotated[str, typer.Option(help="The one at the top of the ladder.")] = "admiral",
    battles: Annotated[int, typer.Option(min=40, help="A scenario; a tenth of that against navigator.")] = 10_000,
) -> None:
    if unknown := set(tables or ()) - set(TABLES):
        raise typer.BadParameter(f"there is no table {unknown.pop()!r}.")
    for name in tables or TABLES:
        TABLES[name](captain, battles)


if __name__ == "__main__":
    typer.run(main)
