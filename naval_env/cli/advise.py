"""`naval advise`"""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from naval_env.cli.options import CAPTAIN_HELP, AsJson, Seed, print_json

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

    It gives the whole move, up to the next roll.
    """
    from naval_env.captains import load_captain

    with redirect_stdout(sys.stderr):  # a policy may print
        advice = load_captain(captain).advise(sheet, ship, seed=seed, likeliest=likeliest)
    if as_json:
        print_json(advice.as_dict())
        return
    print(advice.text, f"Actions: {', '.join(advice.actions)}", sep="\n")
    if advice.expected_payoff is not None:
        print(f"Expected payoff: {advice.expected_payoff:+.2f}")
    if len(shown := advice.alternatives[:ALTERNATIVES_SHOWN]) > 1:
        print("Chances for the first action:")
        for each in shown:
            print(f"  {each.probability:4.0%}  {each.action:{max(len(one.action) for one in shown)}}  {each.text}")
    for warning in advice.warnings:
        print(f"Warning: {warning}")
