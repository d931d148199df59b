import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.duel import TrustCheckpoints
from naval_env.cli.options import CAPTAIN_HELP, AsJson, Seed, print_json
from naval_env.core.errors import NavalError

A_CAPTAIN_FAILED = 1


def command(
    captains: Annotated[
        list[str] | None,
        typer.Argument(help=f"{CAPTAIN_HELP} veteran always takes part; with none, every scripted captain does."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A new folder for the JSON, the CSV and the HTML report.")] = None,
    suite: Annotated[str | None, typer.Option(help="A stock suite or a suite's file.  [default: standard-v1]")] = None,
    scenario: Annotated[list[str] | None, typer.Option(help="In place of a suite. It may be repeated.")] = None,
    battles: Annotated[int, typer.Option(help="For each pairing and scenario, counting both seats.")] = 1000,
    seed: Seed = 0,
    workers: Annotated[int | None, typer.Option(help="Local processes.  [default: one for each core]")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in the --out folder.")] = False,
    move_seconds: Annotated[float, typer.Option(help="The longest that one call of a Python captain may take.")] = 60,
    trust_checkpoints: TrustCheckpoints = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the standings as Markdown.")] = False,
    as_json: AsJson = False,
) -> None:
    """Rate captains in a round robin over a suite of scenarios."""
    from naval_env.arena import CaptainError, tournament
    from naval_env.arena.terminal import as_markdown, counting, show, show_arena
    from naval_env.battles.suites import DEFAULT_SUITE

    if suite and scenario:
        raise NavalError("give --suite or --scenario, not both.")
    try:
        with redirect_stdout(sys.stderr):  # a policy may print
            results = tournament(
                captains or (),
                scenario or suite or DEFAULT_SUITE,
                battles,
                seed,
                out=out,
                resume=resume,
                workers=workers,
                ray=ray,
                trust_checkpoints=trust_checkpoints,
                move_seconds=move_seconds,
                progress=counting,
            )
    except KeyboardInterrupt:
        print("Stopped." + " The same command with --resume goes on from here." * bool(out), file=sys.stderr)
        raise
    if as_json:
        print_json(results)
    elif markdown:
        print(as_markdown(results))
    else:
        show_arena(results)
        show(f"The report is {out / 'report.html'}" if out else "With --out DIR there is a full report as well.")
    for failure in results["failures"]:
        print(f"naval: {CaptainError(failure)}", file=sys.stderr)
    if results["failures"]:
        raise typer.Exit(A_CAPTAIN_FAILED)
