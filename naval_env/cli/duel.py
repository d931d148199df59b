import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from naval_env.cli.battles import usual_scenario
from naval_env.cli.options import CAPTAIN_HELP, AsJson, Scenario, Seed, print_json

TrustCheckpoints = Annotated[
    bool, typer.Option("--trust-checkpoints", help="Allow .zip checkpoints. Loading one runs its author's code.")
]


def command(
    a: Annotated[str, typer.Argument(help=f"Commands ship 0. {CAPTAIN_HELP}")],
    b: Annotated[str, typer.Argument(help="Commands the other side.")],
    scenario: Scenario = None,
    battles: Annotated[int, typer.Option(help="How many to play in all.")] = 1000,
    seed: Seed = 0,
    swap: Annotated[bool, typer.Option("--swap", help="Play every seed from both seats.")] = False,
    remove_luck: Annotated[
        bool, typer.Option("--remove-luck", help="Also estimate the payoff without the dice's luck. For slow captains.")
    ] = False,
    trust_checkpoints: TrustCheckpoints = False,
    as_json: AsJson = False,
) -> None:
    """Play many battles between two captains, and give the odds.

    It reports A's payoff, the chance of each ending, the cost to each ship, and each captain's habits.
    """
    from naval_env.arena import duel
    from naval_env.arena.duels import versions
    from naval_env.arena.terminal import counting, show_duel
    from naval_env.battles.scenarios import load_scenario
    from naval_env.captains import load_captain

    with redirect_stdout(sys.stderr), counting(battles) as progress:  # a policy may print
        first, second = (load_captain(each, trust_checkpoints=trust_checkpoints) for each in (a, b))
        loaded = load_scenario(usual_scenario(first, second) if scenario is None else scenario)
        result = duel(first, second, loaded, battles, seed, swap, remove_luck=remove_luck, progress=progress)
    for warning in result.warnings:
        typer.echo(f"Warning: {warning}", err=True)
    if as_json:
        print_json(result.as_dict() | {"versions": versions(loaded.ruleset)})
    else:
        show_duel(result)
