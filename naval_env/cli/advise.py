"""`naval advise`"""

import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Annotated

import typer

from naval_env.cli.options import CAPTAIN_HELP, AsJson, Seed, print_json

if TYPE_CHECKING:
    from naval_env.captains.advice import Advice

ALTERNATIVES_SHOWN = 6


def command(
    captain: Annotated[str, typer.Argument(help=CAPTAIN_HELP)],
    sheet: Annotated[str, typer.Argument(help="A sheet's file, or a stock scenario.")],
    ship: Annotated[
        int | None, typer.Option(help="Its index on the sheet. Left out, the ship to move. Needed before initiative.")
    ] = None,
    seed: Seed = None,
    likeliest: Annotated[bool, typer.Option("--likeliest", help="Take the likeliest move, not a sample.")] = False,
    as_json: AsJson = False,
) -> None:
    """Ask what a captain would do in a position.

    It gives the whole move, up to the next roll, and what each choice is worth.
    """
    from naval_env.captains import load_captain

    with redirect_stdout(sys.stderr):  # a policy may print
        advice = load_captain(captain).advise(sheet, ship, seed=seed, likeliest=likeliest)
    if as_json:
        print_json(advice.as_dict())
        return
    print(advice.text, f"Actions: {', '.join(advice.actions)}", f"Why: {advice.reason}", sep="\n")
    if advice.expected_payoff is not None:
        print(f"Expected payoff: {advice.expected_payoff:+z.2f}")
    if len(advice.alternatives) > 1:
        _print_worths(advice)
    for warning in advice.warnings:
        print(f"Warning: {warning}")


def _print_worths(advice: "Advice") -> None:
    """The move itself, and the best of the others."""
    ranked = sorted(advice.alternatives, key=lambda each: -(each.expected_payoff or 0))
    others = [each for each in ranked if each.action != advice.actions[0]][ALTERNATIVES_SHOWN - 1 :]
    print(f"\nWhat each choice is worth, if {advice.played_on_by} commands the ship afterwards, against veteran:")
    print("  Payoff    95% interval  Wins  Loses  Escapes  Picks  Choice")
    for each in (each for each in ranked if each not in others):
        low, high = each.expected_payoff_ci or (0, 0)
        worth = f"{each.expected_payoff:+z6.2f}  {low:+z.2f} to {high:+z.2f}"
        chances = f"{each.win:4.0%}  {each.loss:5.0%}  {each.escape:7.0%}  {each.probability:5.0%}"
        print(f"{'>' if each.action == advice.actions[0] else ' '} {worth}  {chances}  {', '.join(each.actions)}")
