"""`naval encounter`"""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.options import CAPTAIN_HELP, AsJson, Seed, print_json
from naval_env.cli.ship_files import Overwrite

NONE_FOUND = 1


def command(
    party: Annotated[
        str, typer.Argument(help="The party's ship: a file, a stock name, or a sheet that it is first in.")
    ],
    win: Annotated[float, typer.Option(metavar="PERCENT", help="How often the party is to win, from 1 to 99.")] = 70,
    ships: Annotated[Path | None, typer.Option(help="A folder of your ships, to use in place of the stock.")] = None,
    captain: Annotated[str, typer.Option(help=f"Plays the party. {CAPTAIN_HELP}")] = "veteran",
    enemy_captain: Annotated[str | None, typer.Option(help="Left out, admiral, or the ruleset's own captain.")] = None,
    seed: Seed = 0,
    out: Annotated[Path | None, typer.Option(help="Write the first fight to this .toml or .json file.")] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Find three fights that a ship wins about as often as you ask.

    Each has one enemy or two with a temperament, adjusted if no ship fits as it is, and its length and cost.
    """
    from naval_env.arena.encounters import encounter
    from naval_env.sheets.ship_files import note_lines, refuse_to_save

    if out:
        refuse_to_save(out, overwrite)
    with redirect_stdout(sys.stderr):  # a policy may print
        made = encounter(party, win, ships=ships, captain=captain, enemy_captain=enemy_captain, seed=seed)
    if out and made.fights:
        made.fights[0].save(out, overwrite=overwrite)
    if as_json:
        print_json(made.as_dict())
    else:
        lines = note_lines({f"{at}. {fight.title}": fight.notes for at, fight in enumerate(made.fights, 1)})
        for fight in made.fights[:1]:
            lines.append("Each was checked on {:,} fresh battles, {} against {}.".format(fight.battles, *made.captains))
            lines += [f"Wrote the first to {out}."] * bool(out)
        typer.echo("\n".join(filter(None, [*lines, made.shortfall])))
    for warning in [
        *(f"{made.party}: {each}" for each in made.warnings),
        *dict.fromkeys(each for fight in made.fights for each in fight.warnings),
    ]:
        typer.echo(f"Warning: {warning}", err=True)
    if not made.fights:
        raise typer.Exit(NONE_FOUND)
