import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from naval_env.cli.options import AsJson, Seed, needing, print_json
from naval_env.core.errors import NavalError, brief

if TYPE_CHECKING:
    from naval_env.learning.runs import Run

MAX_RUNS = 256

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
    resume: Resume = False,
    trust_code: Annotated[
        bool, typer.Option("--trust-code", help="Let --resume import the Python opponents that the folder names.")
    ] = False,
    workers: Annotated[int | None, typer.Option(min=1, help="Runs at a time. By default, one for each core.")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Train on this Ray cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train a captain, export it, and score it against the scripts."""
    from naval_env.learning.recipes import DEFAULT_RECIPE, TUNING_RECIPE, load_recipe, load_resolved

    check_options(out, resume, steps, minutes)
    each_seed = _each_seed(seed, seeds)
    given = [load_recipe(name) for name in recipes or [TUNING_RECIPE if start_from else DEFAULT_RECIPE]]
    several = len(given) > 1 or seeds is not None
    if len({recipe.name for recipe in given}) < len(given):
        raise NavalError("two of the recipes have the same name, and would share a folder. Give one another `name`.")
    if len(given) * len(each_seed) > MAX_RUNS:
        raise NavalError(f"that is {len(given) * len(each_seed):,} runs, and the limit is {MAX_RUNS}.")
    with needing("train"):
        from naval_env.learning.reports import show_run
        from naval_env.learning.runs import RECORD, Run, folder_name, fresh_folder, read_record

    seeded = [recipe.changed(seed=each) for recipe in given for each in each_seed]
    asked = {Path(f"{folder_name(each.name)}-seed{each.seed}" if several else ""): each for each in seeded}
    if out and resume and not recipes:  # each folder knows its own recipe
        if not several and seed is None and (begun := sorted(out.glob(f"*/{RECORD}"))):
            asked, several = {path.parent.relative_to(out): seeded[0] for path in begun}, True
        records = {place: read_record(out / place) for place in asked}
        asked |= {place: record.recipe.changed(seed=seed) for place, record in records.items() if record}
        for place, record in records.items():
            if record and (named := record.recipe.python_captains) and not trust_code:
                raise NavalError(
                    f"the run in {out / place} names {brief(named[0])}, and resuming it would run that code."
                    " If you trust it, add --trust-code."
                )
    changes = {"steps": steps, "minutes": minutes, "scenario": scenario or None, "start_from": start_from, "ship": ship}
    resolved_recipes = {place: load_resolved(recipe.changed(**changes)) for place, recipe in asked.items()}
    if several and out and (out / RECORD).exists():
        raise NavalError(f"{out} holds a single run. Choose another --out for these.")
    out = out or fresh_folder(given[0].name)
    runs = [Run(resolved, out / place, resume, bool(steps or minutes)) for place, resolved in resolved_recipes.items()]
    carry_out(runs, out, workers, ray)
    if as_json:
        print_json([run.report() for run in runs] if several else runs[0].report())
    else:
        for run in runs:
            show_run(run.report())


def check_options(out: Path | None, resume: bool, steps: int | None, minutes: float | None) -> None:
    if resume and out is None:
        raise NavalError("--resume needs the run's folder: add --out DIR.")
    if out and out.is_file():
        raise NavalError(f"--out {out}: this is a file, and a run needs a folder.")
    if steps is not None and minutes is not None:
        raise NavalError("give --steps or --minutes, not both.")


def carry_out(runs: list["Run"], out: Path, workers: int | None = None, ray: str | None = None) -> None:
    from naval_env.learning.runs import train

    try:
        train(runs, workers, ray)
    except KeyboardInterrupt:
        typer.echo(f"Stopped. To go on from the last checkpoint, add: --out {out} --resume", err=True)
        raise


def _each_seed(seed: int | None, seeds: str | None) -> list[int | None]:
    if seeds is None:
        return [seed]
    if seed is not None:
        raise NavalError("give --seed or --seeds, not both.")
    words = seeds.replace(",", " ").split()
    if not words or not all(re.fullmatch(r"[0-9]{1,16}", word) for word in words):
        raise NavalError(f"--seeds {brief(seeds)}: should be whole numbers with commas between, such as 0,1,2.")
    return list(dict.fromkeys(map(int, words)))
