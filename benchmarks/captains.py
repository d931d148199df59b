"""How strong the shipped captains are. Prints Markdown.

python benchmarks/captains.py [strength] [tuning] [fights] [tactics] [ladder] [lookahead] [times] [rulesets]
"""

import re
import time
from collections import Counter
from collections.abc import Iterable
from functools import cache, reduce
from itertools import pairwise
from operator import add
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from balance import show

from naval_env import Battle, load_captain, random_sheet
from naval_env.arena import duel
from naval_env.arena.matches import Match
from naval_env.arena.standings import Showing, pooled
from naval_env.battles.scenarios import load_scenario
from naval_env.battles.suites import load_suite
from naval_env.learning import train
from naval_env.rules import ruleset_names
from naval_env.rules.hybrid import RULESET

SUITE, UNSEEN, TACTICS = (
    [each.name for each in load_suite(f"{name}-v1").scenarios] for name in ("standard", "unseen", "tactics")
)
FIGHTS = Path(__file__).parent / "fights"
TUNING, HELD_OUT = (sorted(map(str, (FIGHTS / name).glob("*.toml"))) for name in ("tuning", "held-out"))
SPECIALISTS = Path("runs", "specialists")  # kept, so that a second run of this script trains none
LADDER = "midshipman", "lieutenant", "commodore"
SEED = 1
SHEETS = 400  # generated ones, whose objectives are then made plain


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
    """What `naval train --from CAPTAIN --scenario FIGHT --steps 550000` makes."""
    folder = SPECIALISTS / load_captain(captain).manifest.sha256[:12] / Path(fight).stem
    settings = {"start_from": captain, "scenario": fight, "steps": 550_000, "battles": 2}
    train("fine-tune", settings, out=folder, resume=True)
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


def tactics(captain: str, battles: int) -> None:
    """With the kinds of action that the specialist takes most beyond `veteran`'s use of them."""
    rows = []
    for fight in TACTICS:
        expert = specialist(captain, fight)
        gains: Counter[str] = Counter()
        for name, sign in ((expert, 1), ("veteran", -1)):
            for action, count in duel(name, "veteran", fight, battles // 10 * 2, SEED, swap=True).habits[0].items():
                gains[re.sub(r":\d|:one-band", "", action)] += sign * count
        more = ", ".join(f"`{name}`" for name, _ in gains.most_common(3))
        rows.append([f"`{fight}`", *(margin(each, "veteran", [fight], battles) for each in (captain, expert)), more])
    headings = ["Fight", f"`{captain}`", "A specialist", "What the specialist does more"]
    show(f"Margins over `veteran`, {battles:,} battles each:", headings, rows)


def rulesets(_: str, battles: int) -> None:
    rows = []
    for rules in (name for name in ruleset_names() if name != RULESET.name):
        captain, stock = f"{rules}-captain", [each.name for each in load_suite(f"{rules}-v1").scenarios]
        plain = []
        for seed in range(SHEETS):
            sheet = random_sheet(seed, rules)
            sheet["ships"] = [ship | {"objective": "fight"} for ship in sheet["ships"]]
            plain.append(duel(captain, "veteran", sheet, max(battles // SHEETS // 2, 1) * 2, seed, swap=True).payoff)
        rows.append(
            [f"`{captain}`", *(margin(captain, "veteran", each, battles) for each in (stock, [f"{rules}-generated"]))]
        )
        rows[-1].append(f"{np.mean(plain):+.3f} ± {1.96 * np.std(plain, ddof=1) / SHEETS**0.5:.3f}")
    headings = ["Captain", "Its stock suite", "Generated battles", f"{SHEETS} of those, under `fight`"]
    show(f"Margins over `veteran`, {battles:,} battles a scenario:", headings, rows)


def without_luck(a: str, b: str, scenarios: list[str], battles: int) -> str:
    """A margin, for slow captains. Each scenario has its own seeds, so their errors are independent."""
    margins, doubts = [], []
    for number, scenario in enumerate(scenarios):
        found = duel(a, b, scenario, battles, SEED + number, swap=True, remove_luck=True).without_luck
        margins.append((found["payoff"] - found["opponent_payoff"]) / 2)
        doubts.append(sum(np.ptp(found[f"{whose}payoff_ci"]) for whose in ("", "opponent_")) / 4)
    return f"{np.mean(margins):+.3f} ± {np.linalg.norm(doubts) / len(scenarios):.3f}"


def lookahead(captain: str, battles: int) -> None:
    counts = {"veteran": battles // 100 * 2, captain: battles // 100 * 2, "navigator": battles // 400 * 2}
    print(f"The margins of {captain}@lookahead in the held-out fights, without the luck:")
    for name, count in counts.items():
        found = without_luck(f"{captain}@lookahead", name, HELD_OUT, count)
        print(f"  over {name}, {count:,} battles a fight: {found}", flush=True)


def strength(captain: str, battles: int) -> None:
    scripts = list(RULESET.captains)
    groups = {"`duel`": ["duel"], "`standard-v1`": SUITE, "`unseen-v1`": UNSEEN, "`generated`": ["generated"]}
    rows = ([name, *(margin(captain, each, group, battles) for each in scripts)] for name, group in groups.items())
    show(f"Its margin over each script, {battles:,} battles a scenario:", ["Scenario", *scripts], rows)


def ladder(captain: str, battles: int) -> None:
    groups = {"`duel`": ["duel"], "`standard-v1`": SUITE, "Tuning fights": TUNING, "Held-out fights": HELD_OUT}
    pairs = [(name, "veteran") for name in (*LADDER, captain)] + [(b, a) for a, b in pairwise((*LADDER, captain))]
    rows = (
        [f"`{a}` over `{b}`", *(margin(a, b, group, battles // len(group) * 2) for group in groups.values())]
        for a, b in pairs
    )
    show(f"Margins, in about {2 * battles:,} battles each:", ["Captains", *groups], rows)


def times(captain: str, _: int) -> None:
    """Of one decision by itself, in each position of some battles."""
    one, ahead, rng = load_captain(captain), load_captain(f"{captain}@lookahead"), np.random.default_rng(SEED)
    view, seconds = one.view(RULESET), []
    for seed, scenario in enumerate(SUITE + TUNING):
        battle = Battle(scenario, seed)
        while (ship := battle.to_move) is not None:
            seen, mask = view.observe(battle.state, ship), view.mask(battle.state)
            clock = [time.process_time()]
            one(seen, mask, rng)
            clock.append(time.process_time())
            move = ahead.move(battle, rng)
            seconds.append(np.diff([*clock, time.process_time()]))
            battle.play(*move)
    for name, each in zip((one.name, ahead.name), 1000 * np.transpose(seconds), strict=True):
        print(f"{name}: median {np.median(each):.2f} ms, 95th percentile {np.percentile(each, 95):.2f}, of {len(each)}")


TABLES = {each.__name__: each for each in (strength, tuning, fights, tactics, ladder, lookahead, times, rulesets)}


def main(
    tables: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(TABLES)}. By default all.")] = None,
    captain: Annotated[str, typer.Option(help="The one at the top of the ladder.")] = "admiral",
    battles: Annotated[int, typer.Option(min=40, help="A scenario; far fewer with lookahead.")] = 10_000,
) -> None:
    if unknown := set(tables or ()) - set(TABLES):
        raise typer.BadParameter(f"there is no table {unknown.pop()!r}.")
    for name in tables or TABLES:
        TABLES[name](captain, battles)


if __name__ == "__main__":
    typer.run(main)
