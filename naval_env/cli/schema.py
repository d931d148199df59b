"""`naval schema`"""

from typing import Annotated

import typer

from naval_env.cli.options import print_json


def command(ruleset: Annotated[str, typer.Argument(help="Whose sheets it describes.")] = "hybrid") -> None:
    """Print the JSON Schema of a sheet."""
    from naval_env.battles.authoring import sheet_schema

    print_json(sheet_schema(ruleset))
