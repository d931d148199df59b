"""`naval aftermath`"""

from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.options import AsJson
from naval_env.cli.ship_files import Out, Overwrite, deliver


def command(
    replay: Annotated[Path, typer.Argument(help="The replay of a finished battle, or its last sheet.")],
    ship: Annotated[str, typer.Option(metavar="N", help="The ship's index or name.")] = "0",
    repairs: Annotated[
        str, typer.Option(metavar="none|sea|port", help="Where it is repaired before it fights again.")
    ] = "none",
    out: Out = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Take a ship out of a finished battle, ready for the next.

    It keeps its lasting damage and its losses, and the repair bill is given.
    """
    from naval_env.battles.aftermath import aftermath

    after = aftermath(replay, ship, repairs)
    deliver(after, after.notes, out, overwrite, as_json)
