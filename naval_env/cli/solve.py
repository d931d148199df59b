from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.options import AsJson, print_json
from naval_env.core.errors import NavalError


def command(
    scenario: Annotated[str, typer.Argument(help="A zero-sum scenario of the lite rules: a stock name or a sheet.")],
    out: Annotated[
        Path | None, typer.Option(help="A new folder for the captain.  [default: runs/SCENARIO-perfect]")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Solve a lite scenario exactly, and save its perfect captain."""
    from naval_env.arena.terminal import counting, show
    from naval_env.battles.scenarios import load_scenario
    from naval_env.sheets.base import ship_names
    from naval_env.solver import Game

    game = Game(loaded := load_scenario(scenario))
    folder = out or Path("runs", f"{loaded.name}-perfect")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise NavalError(f"{folder} is taken. Give --out a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)  # before the work, in case it cannot be
    with counting(game.positions, "positions") as progress:
        captain = game.solve(progress=progress)
    captain.save(folder)
    if as_json:
        print_json({"scenario": loaded.name, "value": captain.value, "positions": game.positions, "captain": folder})
        return
    assert loaded.sheet
    first, second = ship_names(loaded.sheet)
    show(
        f"{loaded.name} has {game.positions:,} positions.",
        f"With perfect play {first} gets {captain.value:+z.4f} a battle, and {second} {-captain.value:+z.4f}.",
        f"The perfect captain is in {folder}. It plays this scenario alone.",
    )
