"""What the commands that fight battles share."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from naval_env.cli.options import print_json

if TYPE_CHECKING:
    from naval_env.battles.battle import Battle
    from naval_env.captains.base import Captain

Captains = Sequence[str | None]  # by side; None is a person, and there are none where they are not known


def usual_scenario(*captains: "Captain") -> str:
    """The duel of a ruleset that they all play, the main one if they can."""
    from naval_env.battles.scenarios import default_scenario
    from naval_env.rules import DEFAULT_RULESET, load_ruleset, ruleset_names

    shared = (name for name in ruleset_names() if all(captain.plays(load_ruleset(name)) for captain in captains))
    return default_scenario(next(shared, DEFAULT_RULESET))


def print_warnings(battle: "Battle", *seatings: Sequence["Captain | None"]) -> None:
    """A seating has each side's captain."""
    from naval_env.captains.base import warnings_of

    by_ship = ([sides[min(ship, 1)] for ship in range(len(battle.names))] for sides in seatings)
    for warning in dict.fromkeys(each for captains in by_ship for each in warnings_of(captains, battle)):
        typer.echo(f"Warning: {warning}", err=True)


def open_file(path: Path, *, to_go_on: bool) -> tuple["Battle", Captains]:
    """A replay's battle and captains."""
    from naval_env.battles.replay_format import Replay
    from naval_env.battles.replays import open_replay

    record = Replay.read(path)
    battle = open_replay(record, str(path), to_go_on=to_go_on)
    if battle.parting:
        typer.echo(f"Warning: {battle.parting} What it recorded stands.", err=True)
    return battle, record.captains


def let_move(captain: "Captain", battle: "Battle") -> None:
    """Its luck follows from the seed and the position, so a battle goes on alike after it is saved and resumed."""
    import numpy as np

    battle.play(*captain.move(battle, np.random.default_rng([battle.seed, len(battle.actions)])))


def print_log(lines: Iterable[str]) -> None:
    from naval_env.core.wording import opens_round

    for line in lines:
        typer.echo(f"\n{typer.style(line, bold=True)}" if opens_round(line) else f"  {line}")


def commanded(battle: "Battle", captains: Captains) -> list[str]:
    """Each ship's name, with its captain's."""
    sides = [f" ({captain or 'you'})" for captain in captains] if len(captains) == 2 else ["", ""]
    return [name + sides[min(index, 1)] for index, name in enumerate(battle.names)]


def print_heading(battle: "Battle", captains: Captains) -> None:
    lone, *enemies = commanded(battle, captains)
    dice = "real dice" if battle.manual_dice else f"seed {battle.seed}"
    typer.secho(f"{lone} against {' and '.join(enemies)}, {dice}.", bold=True)


def print_result(battle: "Battle", captains: Captains) -> None:
    typer.echo(f"\n{battle.status()}\n")
    if (result := battle.result) is None:
        typer.echo("The battle is not over.")
        return
    typer.secho(result.text, bold=True)
    for name, payoff, tallies in zip(commanded(battle, captains), result.payoffs, result.tallies, strict=True):
        costs = ", ".join(f"{tally.replace('_', ' ')} {amount}" for tally, amount in tallies.items())
        typer.echo(f"{name}: payoff {payoff:+g}; {costs}.")


def report(battle: "Battle", captains: Captains, as_json: bool) -> None:
    if as_json:
        facts: dict[str, Any] = {"ruleset": battle.ruleset.name, "seed": battle.seed, "ships": battle.names}
        result = battle.result and asdict(battle.result)
        facts |= {"captains": captains, "result": result, "actions": battle.actions, "rolls": battle.rolls}
        print_json(facts | {"log": battle.log, "sheet": battle.sheet(), "parting": battle.parting})
    else:
        print_heading(battle, captains)
        print_log(battle.log)
        print_result(battle, captains)
