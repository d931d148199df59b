"""What the commands that write a ship's file share."""

import sys
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from naval_env.cli.options import print_json

if TYPE_CHECKING:
    from naval_env.sheets.ship_files import ShipFile

Out = Annotated[Path | None, typer.Option(help="Write the ship to this .toml or .json file. Left out, it is printed.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace that file if it exists.")]


def deliver(made: "ShipFile", notes: Mapping[str, list[str]], out: Path | None, overwrite: bool, as_json: bool) -> None:
    from naval_env.sheets.ship_files import note_lines

    if out:
        made.save(out, overwrite=overwrite)
    if as_json:
        print_json(asdict(made))
        return
    # The ship may be redirected to a file, and TOML is UTF-8 whatever the locale.
    typer.echo("\n".join([*note_lines(notes), f"Wrote {out}."]) if out else made.text.rstrip().encode())
    for warning in made.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
