"""`naval check`"""

from dataclasses import asdict
from typing import Annotated

import typer

from naval_env.cli.options import AsJson, print_json


def command(
    file: Annotated[str, typer.Argument(help='A sheet, a ship\'s file, a stock scenario or ship, or "generated".')],
    ruleset: Annotated[str | None, typer.Option(help="For a file or a ship that does not name its own.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**53, help='Which "generated" scenario.')] = None,
    as_json: AsJson = False,
) -> None:
    """Validate a sheet or a ship, and print its stat blocks.

    It also warns of likely slips.
    """
    from naval_env.battles.authoring import check

    checked = check(file, ruleset, seed)
    if as_json:
        print_json(asdict(checked))
        return
    print(*checked.stat_blocks, sep="\n\n", end="\n\n")
    for warning in checked.warnings:
        print(f"Warning: {warning}")
    count = len(checked.warnings)
    print(f"The {checked.kind} is valid, with {count or 'no'} warning{'s' * (count != 1)}.")
