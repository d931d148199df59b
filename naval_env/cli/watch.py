"""naval watch"""

from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.battles import let_move, print_warnings, report, usual_scenario
from naval_env.cli.options import CAPTAIN_HELP, AsJson, Scenario, Seed


def command(
    a: Annotated[str, typer.Argument(help=f"The captain of ship 0. {CAPTAIN_HELP}")],
    b: Annotated[str, typer.Argument(help="The captain of the other ship, or ships.")],
    scenario: Scenario = None,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(help="Write a replay to this .json file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show one battle between two captains, roll by roll."""
    from naval_env.battles.battle import Battle
    from naval_env.battles.replay_format import checked_destination
    from naval_env.captains import load_captain

    captains = load_captain(a), load_captain(b)
    battle = Battle(usual_scenario(*captains) if scenario is None else scenario, seed)
    names = [captain.name for captain in captains]
    print_warnings(battle, captains)
    if save:
        checked_destination(save)
    while battle.to_move is not None:
        let_move(captains[min(battle.to_move, 1)], battle)
    if save:
        battle.replay(names).write(save)
    report(battle, names, as_json)
