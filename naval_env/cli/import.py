"""`naval import`"""

from typing import Annotated

import typer

from naval_env.cli.options import AsJson
from naval_env.cli.ship_files import Out, Overwrite, deliver


def command(
    ship: Annotated[
        str, typer.Argument(help="A Foundry VTT vehicle, a typed 5e stat block, or a ship to add officers to.")
    ],
    heroes: Annotated[list[str] | None, typer.Argument(help="Foundry VTT characters, as its officers.")] = None,
    out: Out = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Turn a 5e ship into a ship's file for the hybrid rules.

    It says each value that it assumed, and what it left out.
    """
    from naval_env.battles.importing import import_ship

    imported = import_ship(ship, *heroes or ())
    deliver(imported, imported.notes, out, overwrite, as_json)
