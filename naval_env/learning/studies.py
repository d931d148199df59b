"""A study is the runs of some recipes, settings and seeds, and the table that compares them."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from naval_env.arena.intervals import interquartile_mean
from naval_env.arena.matches import payoff_limits
from naval_env.core.errors import NavalError, brief
from naval_env.learning import runs
from naval_env.learning.recipes import DEFAULT_RECIPE, TUNING_RECIPE, Recipe, load_recipe, load_resolved
from naval_env.learning.runs import BUDGET, RECORD, Run, differences, folder_name, fresh_folder, is_used, read_record
from naval_env.learning.sweeps import Settings, Sweep, combinations, sweep_of
from naval_env.sheets.files import write_json

STUDY = "study.json"

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Study:
    folder: Path
    runs: list[Run]

    @property
    def is_single(self) -> bool:
        """One run, whose folder is the study's."""
        return self.runs[0].folder == self.folder

    def carry_out(self, workers: int | None, ray: str | None) -> None:
        runs.train(self.runs, workers, ray)
        if not self.is_single:
            write_json(self.folder / STUDY, self.report())

    def report(self) -> dict[str, Any]:
        alike = defaultdict[str, list[Run]](list)
        for run in self.runs:
            alike[run.resolved.recipe.model_dump_json(exclude={"seed", "description", "machine"})].append(run)
        table = [_row(sorted(group, key=lambda run: run.resolved.recipe.seed)) for group in alike.values()]
        return {"version": 1, "folder": str(self.folder), "table": table, "runs": [run.report() for run in self.runs]}


def _row(seeds: Sequence[Run]) -> dict[str, Any]:
    """The sample is the seed: a run's scenarios share one captain, so they are averaged first."""
    resolved, against = seeds[0].resolved, {}
    for opponent in dict.fromkeys(score["opponent"] for score in seeds[0].results["scores"]):
        payoffs = [_mean_payoff(run, opponent) for run in seeds]
        iqm, interval = interquartile_mean(payoffs, payoff_limits(*resolved.scenarios))
        against[opponent] = {"iqm": iqm, "iqm_ci": list(interval), "payoffs": payoffs}
    return {"recipe": resolved.recipe.name, "seeds": [run.resolved.recipe.seed for run in seeds], "against": against}


def _mean_payoff(run: Run, opponent: str) -> float:
    """In the seat that it trained in, and with its scenarios' weights."""
    ship = run.results.get("ship", "random")
    scores = (each for each in run.results["scores"] if each["opponent"] == opponent)
    payoffs = [(each if ship == "random" else each["seats"][ship])["payoff"] for each in scores]
    return fmean(payoffs, run.resolved.weights)


def plan_study(
    names: Sequence[PathLike], sweep: Sweep, out: Path | None, *, several: bool, resume: bool, trust_code: bool
) -> Study:
    """Whatever is wrong is found here, before any training. `several` gives even a lone run a folder under `out`."""
    if resume and out is None:
        raise NavalError("resuming needs the run's folder: give it as `out`.")
    if out and out.is_file():
        raise NavalError(f"{out} is a file, and a run needs a folder.")
    given = [load_recipe(Path(name)) for name in names or [TUNING_RECIPE if "start_from" in sweep else DEFAULT_RECIPE]]
    every = combinations(sweep, len(given))
    several = several or len(given) * len(every) > 1
    asked = _places(given, every, several)
    if out and resume:
        records = [] if (out / RECORD).exists() else sorted(out.glob(f"*/{RECORD}"))  # a run may hold its exploit
        begun = [path.parent.relative_to(out) for path in records]
        if begun and not names and not any(label for label, _ in every):
            asked, several = _own_recipes(out, begun, [each for _, each in every], given[0], trust_code), True
        else:
            asked = _where_begun(asked, out, begun, any(len(sweep[key]) == 1 for key in BUDGET & sweep.keys()))
            if begun and not names and asked.keys().isdisjoint(begun):
                raise NavalError(f"{out} holds runs of another recipe. Name it, to add to them.")
            if not names:  # each folder knows its own recipe
                asked = {place: _as_begun(out / place, *each, trust_code) for place, each in asked.items()}
    resolved = {place: load_resolved(recipe) for place, (recipe, _) in asked.items()}
    if several and out and (out / RECORD).exists():
        raise NavalError(f"{out} holds a single run. Choose another --out for these.")
    if several and out and not resume and is_used(out):
        raise NavalError(f"{out} is not empty. Go on with a study there with --resume, or choose another --out.")
    out = out or fresh_folder(given[0].name)
    return Study(out, [Run(each, out / place, resume, bool(BUDGET & sweep.keys())) for place, each in resolved.items()])


def _places(
    given: Sequence[Recipe], every: Sequence[tuple[str, Settings]], several: bool
) -> dict[Path, tuple[Recipe, Settings]]:
    """Each run's recipe and settings, by its folder within the study's."""
    places: dict[Path, tuple[Recipe, Settings]] = {}
    for base in given:
        for label, settings in every:
            recipe = base.with_settings(settings)
            parts = folder_name(recipe.name), label, f"seed{recipe.seed}"
            place = Path("-".join(filter(None, parts)) if several else "")
            if str(place).casefold() in (str(taken).casefold() for taken in places):
                raise NavalError("two of the recipes have the same name, and would share a folder. Give one a `name`.")
            places[place] = recipe.changed(name=f"{recipe.name[:29]} {label}" if label else None), settings
    return places


def _own_recipes(
    out: Path, begun: Sequence[Path], every: Sequence[Settings], default: Recipe, trust_code: bool
) -> dict[Path, tuple[Recipe, Settings]]:
    """The study's runs again, on the seeds that are asked for if any are."""
    runs_of = [(_for_seed(place, settings), place, settings) for place in begun for settings in every]
    found = {place: _as_begun(out / place, default, each, trust_code) for place, _, each in runs_of if place in begun}
    for place, sibling, settings in runs_of:
        recipe, _ = _as_begun(out / sibling, default, settings, trust_code)
        if place not in found and all(differences(other, recipe, False) for other, _ in found.values()):
            found[place] = recipe, settings
    return found


def _for_seed(place: Path, settings: Settings) -> Path:
    return Path(re.sub(r"-seed\d+$", f"-seed{settings['seed']}", place.name)) if "seed" in settings else place


def _where_begun(
    asked: Mapping[Path, tuple[Recipe, Settings]], out: Path, begun: Sequence[Path], rebudget: bool
) -> dict[Path, tuple[Recipe, Settings]]:
    """A run keeps its folder, though a key that is swept only now would give it another."""
    spare = {place: record.recipe for place in begun if place not in asked and (record := read_record(out / place))}
    found = {}
    for place, (recipe, settings) in asked.items():
        same = (each for each, was in spare.items() if place not in begun and not differences(was, recipe, rebudget))
        spare.pop(place := next(same, place), None)
        found[place] = recipe, settings
    return found


def _as_begun(folder: Path, recipe: Recipe, settings: Settings, trust_code: bool) -> tuple[Recipe, Settings]:
    if (record := read_record(folder)) is None:
        return recipe, settings
    if (named := record.recipe.python_captains) and not trust_code:
        raise NavalError(
            f"the run in {folder} names {brief(named[0])}, and resuming it would run that code."
            " If you trust it, add --trust-code (trust_code=True in Python)."
        )
    return record.recipe.with_settings({key: value for key, value in settings.items() if key != "name"}), settings


def train(
    recipe: PathLike | None = None,
    settings: Mapping[str, Any] | None = None,
    *,
    out: PathLike | None = None,
    resume: bool = False,
    trust_code: bool = False,
) -> dict[str, Any]:
    """One run of `naval train`, with `settings` as its --set. Returns what --json prints."""
    sweep, folder = _fixed(settings), None if out is None else Path(out)
    planned = plan_study([recipe] if recipe else [], sweep, folder, several=False, resume=resume, trust_code=trust_code)
    if not planned.is_single:
        raise NavalError(f"{folder} holds a study. Resume it with `study`, or give the folder of one of its runs.")
    planned.carry_out(1, None)
    return planned.runs[0].report()


def study(
    recipes: PathLike | Sequence[PathLike] = (),
    settings: Mapping[str, Any] | None = None,
    *,
    sweep: Mapping[str, Iterable[Any]] | None = None,
    seeds: Iterable[int] | None = None,
    out: PathLike | None = None,
    resume: bool = False,
    trust_code: bool = False,
    workers: int | None = 1,
    ray: str | None = None,
) -> dict[str, Any]:
    """Each recipe, with each combination of the values in `sweep`, on each seed. Returns what study.json holds."""
    names = [recipes] if isinstance(recipes, str | os.PathLike) else recipes
    lists = [*(sweep or {}).items(), *([] if seeds is None else [("seed", seeds)])]
    swept = sweep_of((key, value) for key, values in lists for value in _values(key, values))
    if both := sorted(swept.keys() & (fixed := _fixed(settings)).keys()):
        raise NavalError(f"{brief(both[0])} is both set and swept.")
    folder, several = None if out is None else Path(out), seeds is not None or not (resume and not names)
    whole = sweep_of((key, value) for key, values in (fixed | swept).items() for value in values)
    planned = plan_study(names, whole, folder, several=several, resume=resume, trust_code=trust_code)
    planned.carry_out(workers, ray)
    return planned.report()


def _fixed(settings: Mapping[str, Any] | None) -> Sweep:
    if not isinstance(settings, Mapping | None):
        raise NavalError(f'settings = {brief(settings)}: should be a dict, such as {{"ppo.learning_rate": 1e-3}}.')
    sweep = sweep_of((settings or {}).items())
    if twice := [key for key, values in sweep.items() if len(values) > 1]:
        raise NavalError(f"the settings give {brief(twice[0])} twice.")
    return sweep


def _values(key: str, values: Iterable[Any]) -> list[Any]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable) or not (listed := list(values)):
        raise NavalError(f"the values of {brief(key)} should be a list of at least one, not {brief(values)}.")
    return listed
