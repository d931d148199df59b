import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from naval_env.cli.options import AsJson, Seed, needing, print_json
from naval_env.core.errors import NavalError, brief

if TYPE_CHECKING:
    from naval_env.learning.runs import Run

Out = Annotated[Path | None, typer.Option(help="The run's folder. By default, a new one under runs/.")]
Steps = Annotated[int | None, typer.Option(min=1, help="Train for this many steps.")]
Minutes = Annotated[float | None, typer.Option(help="Train for this long, in place of a number of steps.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on from the last checkpoint in --out.")]


def command(
    recipes: Annotated[
        list[str] | None, typer.Argument(help="Stock names, such as default or quick, or TOML files.", metavar="RECIPE")
    ] = None,
    out: Out = None,
    seed: Seed = None,
    seeds: Annotated[str | None, typer.Option(help="Several, as 0,1,2: a folder for each, under --out.")] = None,
    steps: Steps = None,
    minutes: Minutes = None,
    scenario: Annotated[list[str] | None, typer.Option(help="In place of the recipe's. May be repeated.")] = None,
    ship: Annotated[
        int | None, typer.Option(min=0, max=1, help="Train in this seat alone. 1 commands ship 2 as well.")
    ] = None,
    start_from: Annotated[
        str | None, typer.Option("--from", metavar="CAPTAIN", help="Fine-tune this trained captain.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="Any key of a recipe, as in ppo.n_epochs=2. Repeat a key to sweep it."
        ),
    ] = None,
    resume: Resume = False,
    trust_code: Annotated[
        bool, typer.Option("--trust-code", help="Let --resume import the Python opponents that the folder names.")
    ] = False,
    workers: Annotated[int | None, typer.Option(min=1, help="Runs at a time. By default, one for each core.")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Train on this Ray cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train a captain, export it, and score it against the scripts."""
    from naval_env.learning.sweeps import parse_setting, sweep_of

    check_options(out, resume, steps, minutes)
    options = {"steps": steps, "minutes": minutes, "scenario": scenario or None, "start_from": start_from, "ship": ship}
    pairs = [(key, value) for key, value in options.items() if value is not None]
    pairs += [("seed", each) for each in _each_seed(seed, seeds)]
    set_pairs = [parse_setting(each) for each in settings or []]
    if both := sorted(sweep_of(set_pairs).keys() & dict(pairs).keys()):
        raise NavalError(f"{both[0]} is given both by --set and by an option of its own. Leave one out.")
    sweep = sweep_of(pairs + set_pairs)
    with needing("train"):
        from naval_env.learning.reports import show_run, show_study
        from naval_env.learning.studies import plan_study

    study = plan_study(recipes or [], sweep, out, several=seeds is not None, resume=resume, trust_code=trust_code)
    with _resumable(study.folder):
        study.carry_out(workers, ray)
    if study.is_single:
        (print_json if as_json else show_run)(study.runs[0].report())
    elif as_json:
        print_json([run.report() for run in study.runs])
    else:
        show_study(study.report())


def check_options(out: Path | None, resume: bool, steps: int | None, minutes: float | None) -> None:
    if resume and out is None:
        raise NavalError("--resume needs the run's folder: add --out DIR.")
    if out and out.is_file():
        raise NavalError(f"--out {out}: this is a file, and a run needs a folder.")
    if steps is not None and minutes is not None:
        raise NavalError("give --steps or --minutes, not both.")


def carry_out(runs: list["Run"], out: Path, workers: int | None = None, ray: str | None = None) -> None:
    from naval_env.learning.runs import train

    with _resumable(out):
        train(runs, workers, ray)


@contextmanager
def _resumable(out: Path) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        typer.echo(f"Stopped. To go on from the last checkpoint, add: --out {out} --resume", err=True)
        raise


def _each_seed(seed: int | None, seeds: str | None) -> list[int]:
    if seeds is None:
        return [] if seed is None else [seed]
    if seed is not None:
        raise NavalError("give --seed or --seeds, not both.")
    words = seeds.replace(",", " ").split()
    if not words or not all(re.fullmatch(r"[0-9]{1,16}", word) for word in words):
        raise NavalError(f"--seeds {brief(seeds)}: should be whole numbers with commas between, such as 0,1,2.")
    return list(dict.fromkeys(map(int, words)))
