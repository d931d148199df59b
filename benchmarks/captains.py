"""How strong the shipped hybrid captains are. Prints Markdown.

python benchmarks/captains.py [strength] [tuning] [fights] [ladder] [lookahead] [search] [--captain NAME]
"""

import time
from collections.abc import Iterable
from functools import cache, reduce
from itertools import pairwise
from operator import add
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from balance import share, show

from naval_env import Battle, load_captain, random_sheet
from naval_env.arena import duel
from naval_env.arena.matches import Match
from naval_env.arena.standings import Showing, pooled
from naval_env.battles.scenarios import load_scenario
from naval_env.battles.suites import load_suite
from naval_env.captains.base import Captain
from naval_env.learning import train
from naval_env.rules.hybrid import RULESET

SUITE, UNSEEN = ([each.name for each in load_suite(name).scenarios] for name in ("standard-v1", "unseen-v1"))
FIGHTS = Path(__file__).parent / "fights"
TUNING, HELD_OUT = (sorted(map(str, (FIGHTS / name).glob("*.toml"))) for name in ("tuning", "held-out"))
SPECIALISTS = Path("runs", "specialists")  # kept, so that a second run of this script trains none
LADDER = "midshipman", "lieutenant", "commodore"
SEED = 1
WATCHED = 300  # battles of each captain that are followed move by move


@cache
def showing(a: str, b: str, scenario: str, battles: int) -> Showing:
    match = Match(load_captain(a), load_captain(b), load_scenario(scenario), SEED, battles // 2, swap=True)
    return Showing(match, reduce(add, map(match.play, match.pieces())), 0)


def figure(showings: list[Showing]) -> str:
    figures = pooled(showings, "margin")
    return f"{figures['margin']:+.3f} ± {figures['margin_ci'][1] - figures['margin']:.3f}"


def margin(a: str, b: str, scenarios: Iterable[str], battles: int) -> str:
    return figure([showing(a, b, scenario, battles) for scenario in scenarios])


def specialist(captain: str, fight: str) -> str:
    """What `naval train --from CAPTAIN --scenario FIGHT` makes."""
    folder = SPECIALISTS / load_captain(captain).manifest.sha256[:12] / Path(fight).stem
    train("fine-tune", {"start_from": captain, "scenario": fight, "battles": 2}, out=folder, resume=True)
    return str(folder)


def close_fights(captain: str, battles: int, fights: list[str]) -> None:
    scripts, rows, experts = [name for name in RULESET.captains if name != "veteran"], [], []
    for fight in fights:
        hardest = min(scripts, key=lambda name: showing(captain, name, fight, battles).margins.sum())
        experts.append(showing(specialist(captain, fight), "veteran", fight, battles))
        rows.append([f"`{Path(fight).stem}`", f"{margin(captain, hardest, [fight], battles)} `{hardest}`"])
        rows[-1] += [margin(captain, "veteran", [fight], battles), figure(experts[-1:])]
    rows.append(["All", "", margin(captain, "veteran", fights, battles), figure(experts)])
    headings = ["Fight", "Over the hardest other script", "Over `veteran`", "A specialist's over `veteran`"]
    show(f"Margins, {battles:,} battles each:", headings, rows)


def tuning(captain: str, battles: int) -> None:
    close_fights(captain, battles, TUNING)


def fights(captain: str, battles: int) -> None:
    close_fights(captain, battles, HELD_OUT)


def lookahead(captain: str, battles: int) -> None:
    ahead, groups = f"{captain}@lookahead", {"`standard-v1`": SUITE, "The held-out fights": HELD_OUT}
    counts = {"veteran": battles // 10, captain: battles // 10, "navigator": battles // 100 * 2}
    rows = ([name, *(margin(ahead, b, group, count) for b, count in counts.items())] for name, group in groups.items())
    headings = ["Scenarios", *(f"Over `{name}`, {count:,} battles each" for name, count in counts.items())]
    show("Its margins when it looks ahead:", headings, rows)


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
        sheet = random_sheet(seed)
        sheet["ships"] = [ship | {"objective": "fight"} for ship in sheet["ships"]]  # under which these are lapses
        battle, gave_up, had_shot = Battle(sheet, seed), False, False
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
    groups = {"`duel`": ["duel"], "`standard-v1`": SUITE, "Tuning fights": TUNING, "Held-out fights": HELD_OUT}
    rows, names = [], (*LADDER, captain)
    for name in names:
        margins = [margin(name, "veteran", group, battles * 10 // len(group) // 2 * 2) for group in groups.values()]
        rows.append([f"`{name}`", *margins, *map(share, lapses(load_captain(name)))])
    for below, name in pairwise(names):
        margins = [margin(name, below, group, battles * 10 // len(group) // 2 * 2) for group in groups.values()]
        rows.append([f"`{name}` over `{below}`", *margins, "", ""])
    title = f"Margins over `veteran`, in about {10 * battles:,} battles each. Lapses in {WATCHED} generated ones:"
    show(title, ["Captain", *groups, "Idles", "Strikes while ahead"], rows)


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


TABLES = {each.__name__: each for each in (strength, tuning, fights, ladder, lookahead, search)}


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
