"""How a hybrid captain answers to its objective and its temperament. Prints Markdown.

python benchmarks/character.py [habits] [payoffs] [--captain NAME]
"""

from typing import Annotated, Any

import numpy as np
import typer
from balance import share, show

from naval_env.arena import duel
from naval_env.battles.suites import load_suite
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.objectives import OUTCOMES
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.terms import Fate
from naval_env.sheets.objectives import TEMPERAMENTS

SEED, TABLES = 1, 40
TAKEN, SUNK = (Fate.CAPTURED, Fate.SURRENDERED), (Fate.FOUNDERED, Fate.BURNED)
LEFT_BEHIND = Fate.SHAKEN_OFF, Fate.PARTED


def habits_row(captain: str, ship: dict[str, Any], enemy: str, battles: int) -> list[str]:
    batch = CaptainedBatch({"ships": [ship, {"base": enemy}]}, battles, learner=None)
    batch.set_captains(captain, sides=[0])
    batch.seed(SEED)
    batch.play_out()
    own, other = batch.states()["ships"]["fate"][:, :2].T
    strikes = np.arange(battles) < batch.habits[0][RULESET.actions.index("surrender")]
    escapes = np.isin(other, LEFT_BEHIND) | (own == Fate.ESCAPED)
    return [*map(share, (np.isin(other, TAKEN), np.isin(other, SUNK), escapes, strikes))]


def habits(captain: str, battles: int) -> None:
    ships = {name: {"objective": name} for name in ("fight", "hunt", "plunder", "run")}
    ships |= {name: {"temperament": name} for name in TEMPERAMENTS}
    for own, enemy in (("brig", "frigate"), ("frigate", "merchantman")):
        rows = (
            [f"`{name}`", *habits_row(captain, {"base": own} | ship, enemy, battles)] for name, ship in ships.items()
        )
        headings = ["Objective or temperament", "Takes it whole", "Sinks it", "Gets away", "Strikes its colours"]
        show(f"In a {own} against `veteran` in a {enemy}, {battles:,} battles a row:", headings, rows)


def payoffs(captain: str, battles: int) -> None:
    """The best script for a table is chosen on one seed and measured on another, so that luck does not choose it."""
    rng, scenarios, leads = np.random.default_rng(SEED), load_suite("standard-v1").scenarios, []
    for number in range(TABLES):
        sheet = scenarios[number % len(scenarios)].sheet.model_dump(mode="json", exclude_unset=True)
        table = (rng.uniform(-1, 1, len(OUTCOMES)) * (scale := 10 ** rng.uniform(-1, 1))).round(3)
        sheet["ships"][0]["objective"] = dict(zip(OUTCOMES, table.tolist(), strict=True))
        best = max(RULESET.captains, key=lambda name: duel(name, "veteran", sheet, battles, SEED).payoff)
        ours, theirs = (duel(name, "veteran", sheet, battles, SEED + 1) for name in (captain, best))
        doubt = np.hypot(*(each.payoff_ci[1] - each.payoff for each in (ours, theirs)))
        leads.append(((ours.payoff - theirs.payoff) / scale, doubt / scale))
        print(f"{number + 1}: {leads[-1][0]:+.3f} ± {leads[-1][1]:.3f} over {best}")
    lead, doubt = np.transpose(leads)
    print(
        f"On {TABLES} tables, {battles:,} battles each, it is significantly ahead of the best script on"
        f" {(lead > doubt).sum()} and behind on {(lead < -doubt).sum()}. Its mean lead is {lead.mean():+.3f} ±"
        f" {np.linalg.norm(doubt) / TABLES:.3f} of a table's scale."
    )


REPORTS = {each.__name__: each for each in (habits, payoffs)}


def main(
    reports: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(REPORTS)}. By default both.")] = None,
    captain: str = "admiral",
    battles: Annotated[int, typer.Option(min=2)] = 4000,
) -> None:
    if unknown := set(reports or ()) - set(REPORTS):
        raise typer.BadParameter(f"there is no report {unknown.pop()!r}.")
    for name in reports or REPORTS:
        REPORTS[name](captain, battles)


if __name__ == "__main__":
    typer.run(main)
