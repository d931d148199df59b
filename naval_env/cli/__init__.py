"""The `naval` command. Each module here with a `command` function is the subcommand of its name.

They import what they need inside that function, so that `naval --help` is quick.
"""

import importlib
import io
import pkgutil
import sys
import warnings
from typing import Annotated

import typer

from naval_env.core.errors import NavalError

USER_MISTAKE = 2


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"naval-env {version('naval-env')}")
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def make_app() -> typer.Typer:
    app = typer.Typer(
        name="naval",
        help="Ship-to-ship combat for 5e-style games: train a captain, test it, and fight it.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        if hasattr(module, "command"):
            app.command(found.name)(module.command)
    return app


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a ship's name may be beyond a Windows code page
    warnings.showwarning = lambda message, *_, **__: print(f"Warning: {message}", file=sys.stderr)
    try:
        make_app()(arguments, prog_name="naval")
    except (NavalError, OSError) as mistake:
        print(f"naval: {mistake}", file=sys.stderr)
        sys.exit(USER_MISTAKE)
