"""naval play"""

from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.battles import open_file, print_warnings, usual_scenario
from naval_env.cli.options import CAPTAIN_HELP, Scenario, Seed
from naval_env.core.errors import NavalError


def command(
    captain: Annotated[str, typer.Argument(help=f"Your opponent. {CAPTAIN_HELP}")],
    scenario: Scenario = None,
    ship: Annotated[
        int | None, typer.Option(min=0, max=1, help="Your seat. Against two ships, 1 commands both.  [default: 0]")
    ] = None,
    seed: Seed = None,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Type in each roll of your own dice.")] = False,
    save: Annotated[Path | None, typer.Option(help="Keep a replay in this .json file, after every move.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on with the battle in this replay.")] = None,
) -> None:
    """Fight a captain in the terminal. A battle that you leave is saved."""
    from naval_env.battles.battle import Battle
    from naval_env.captains import load_captain
    from naval_env.cli.terminal import Game

    if resume and (scenario is not None or seed is not None or real_dice):
        raise NavalError("--resume takes the scenario, the seed and the kind of dice from the file: leave them out.")
    if save and save.exists() and not (resume and resume.exists() and save.samefile(resume)):
        raise NavalError(f"{save} already exists. Go on with it by --resume, or choose another name.")
    opponent = load_captain(captain)
    if resume:
        battle, seats = open_file(resume, to_go_on=True)
        if ship is None and None in seats:
            ship = seats.index(None)
    else:
        scenario = usual_scenario(opponent) if scenario is None else scenario
        battle = Battle(scenario, seed, "manual" if real_dice else "auto")
    print_warnings(battle, [opponent, None] if ship else [None, opponent])
    game = Game(battle, opponent, ship or 0, save or resume)
    try:
        game.run()
    except (EOFError, KeyboardInterrupt):
        typer.echo()
    finally:
        if game.battle.result is None and game.has_begun:
            game.path = game.path or _unused_name()
            game.save()
            typer.echo(f"The battle is saved. To go on: naval play {_quoted(captain)} --resume {_quoted(game.path)}")


def _unused_name() -> Path:
    return next(path for number in count(1) if not (path := Path(f"battle-{number}.json")).exists())


def _quoted(word: object) -> str:
    return f'"{word}"' if " " in str(word) else str(word)
