"""What several commands share."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from naval_env.core.errors import NavalError, install_hint

CAPTAIN_HELP = "A name from `naval list captains`, an exported folder, or file.py:attribute."

Scenario = Annotated[
    str | None,
    typer.Option(help="A stock scenario, a sheet's file, or \"generated\". Left out, the duel of the captains' rules."),
]
Seed = Annotated[int | None, typer.Option(min=0, max=2**53, metavar="N", help="The same seed gives the same result.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def print_json(data: object) -> None:
    json.dump(data, sys.stdout, indent=2, default=str)
    print()


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as missing:
        raise NavalError(f"this needs {missing.name}. {install_hint(extra)}") from None
