"""A recipe says what to train, against whom and how. Whatever one leaves out comes from the default recipe."""

import hashlib
import json
import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain
from operator import mul
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from naval_env.arena.matches import seeds_for
from naval_env.arena.workers import cores
from naval_env.battles.curricula import Curriculum, load_curriculum
from naval_env.battles.scenarios import Scenario, load_scenarios
from naval_env.captains import load_captain
from naval_env.captains.base import Captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.imported import ImportedCaptain, split_reference
from naval_env.captains.lookahead import Lookahead
from naval_env.core.errors import NavalError, SheetError, brief, match_name, plain_name
from naval_env.core.stock import stock, stock_names
from naval_env.core.views import COMBAT, DECISIONS, FLAT
from naval_env.engine.batch_records import MAX_CAPTAINS
from naval_env.learning.restraints import shunned_actions
from naval_env.learning.scores import Scores, scores_against
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.files import read_data
from naval_env.sheets.models import Model, Name, one_of, plain_keys, refuse_newer, validate, within

DEFAULT_RECIPE, TUNING_RECIPE = "default", "fine-tune"
MAX_SCENARIOS = 100
MAX_ROLLOUT = 2**21  # steps, which are all held in memory

Amount = Annotated[float, Field(ge=0, le=1000, strict=True)]
Share = Annotated[float, Field(ge=0, le=1, strict=True)]


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _repeated(given: Any) -> Any:
    """A table of scenarios and whole-number weights, as a list to draw from evenly."""
    if not isinstance(given, Mapping):
        return _listed(given)
    if not all(type(weight) is int and 0 <= weight <= MAX_SCENARIOS for weight in given.values()):
        raise ValueError(f"each weight should be a whole number, and they may add up to {MAX_SCENARIOS}.")
    return [name for name, weight in given.items() for _ in range(weight)]


def _weighted(given: Any) -> Any:
    return dict.fromkeys(map(str, given), 1.0) if isinstance(given := _listed(given), list) else given


class Network(Model):
    layers: Annotated[list[Annotated[int, within(1, 4096)]], Field(min_length=1, max_length=8)]
    blocks: Annotated[int, within(0, 8)] = 0
    ratios: bool = False

    @property
    def hidden_weights(self) -> int:
        return sum(map(mul, self.layers, self.layers[1:])) + 3 * self.blocks * self.layers[-1] ** 2


class PPO(Model):
    """Stable-Baselines3's settings, under its names."""

    n_envs: Annotated[int, within(1, 65_536)]
    n_steps: Annotated[int, within(1, 65_536)]
    batch_size: Annotated[int, within(2, MAX_ROLLOUT)]
    n_epochs: Annotated[int, within(1, 100)]
    learning_rate: Annotated[Share, Field(gt=0)]
    ent_coef: Amount
    gamma: Share
    gae_lambda: Share
    clip_range: Annotated[Share, Field(gt=0)]
    vf_coef: Amount
    max_grad_norm: Annotated[Amount, Field(gt=0)]
    rerolls: Annotated[int, within(0, 64)]

    @property
    def rollout(self) -> int:
        return self.n_envs * self.n_steps

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.rollout > MAX_ROLLOUT:
            raise ValueError(f"n_envs × n_steps is {self.rollout:,}, and the limit is {MAX_ROLLOUT:,}.")
        if self.rollout % self.batch_size:
            raise ValueError(
                f"batch_size = {self.batch_size}: should divide n_envs × n_steps, which is {self.rollout}."
            )
        return self


class Imitation(Model):
    teacher: str
    weight: Amount
    until: Annotated[Share, Field(gt=0)]


class League(Model):
    share: Share
    selves: Annotated[int, within(0, 24)]
    focus: Annotated[Amount, Field(le=10)]


class Machine(Model):
    device: Annotated[str, one_of("device", ["auto", "cpu", "cuda"])]
    precision: Annotated[str, one_of("precision", ["auto", "float32", "bfloat16"])]
    threads: Annotated[int, within(1, 256)]


class Recipe(Model):
    version: Literal[1]
    name: Name
    description: str = ""
    env: Annotated[str, one_of("environment", [COMBAT, FLAT, DECISIONS])] | None = None
    scenario: Annotated[list[str], BeforeValidator(_repeated), Field(min_length=1, max_length=MAX_SCENARIOS)]
    ship: Annotated[Literal[0, 1, "random"], BeforeValidator(lambda at: plain_name(at) if isinstance(at, str) else at)]
    opponents: Annotated[dict[str, Annotated[float, Field(ge=0, le=1e9)]], BeforeValidator(_weighted)] | None = None
    start_from: str | None = None
    shaping: Amount
    reward: dict[str, Annotated[float, Field(ge=-1000, le=1000, strict=True)]] | None = None
    never: Annotated[list[str], BeforeValidator(_listed), Field(max_length=200)] | None = None
    muon: Amount = 0.0
    seed: Annotated[int, within(0, 2**53)]
    steps: Annotated[int, within(1, 10**12)]
    minutes: Annotated[float, Field(gt=0, le=10**6)] | None = None  # of training, in place of `steps`
    battles: Annotated[int, within(2, 10**7)]
    network: Network
    ppo: PPO
    imitation: Imitation
    league: League
    machine: Machine

    @property
    def python_captains(self) -> list[str]:
        """Those that loading the recipe would import."""
        names = [*(self.opponents or ()), self.imitation.teacher, self.start_from or ""]
        return [
            name
            for name in names
            if split_reference(os.path.expanduser(re.sub("(?i)(@greedy|@lookahead)+$", "", name)))
        ]

    def changed(self, **changes: Any) -> "Recipe":
        """With a command's options in place of its own values. None leaves one as it is."""
        given = _anchored({key: value for key, value in changes.items() if value is not None}, Path.cwd())
        budget = {"minutes": None} if "steps" in given else {}
        return validate(Recipe, self.model_dump() | budget | given, "the options")

    def with_settings(self, settings: Mapping[str, Any]) -> "Recipe":
        """With values for keys such as "ppo.learning_rate". Paths start from the working folder."""
        table, settings = self.model_dump(), {setting_key(key): value for key, value in settings.items()}
        table |= {"minutes": None} if "steps" in settings else {}
        for key, value in settings.items():
            head, _, inner = key.partition(".")
            if inner and not isinstance(table.get(head) or {}, Mapping):
                raise NavalError(f"the settings: {brief(key)}: {head} is not a table, so set it as a whole.")
            if inner and head == "opponents" and table[head] is None:  # it would silently drop the usual scripts
                raise NavalError(f"the settings: {brief(key)}: the recipe lists no opponents, so set them as a whole.")
            table[head] = {**(table.get(head) or {}), inner: value} if inner else value
        if "ppo.batch_size" not in settings and settings.keys() & {"ppo.n_envs", "ppo.n_steps"}:
            _fit_batch_size(table["ppo"])
        table = validate(Recipe, table, "the settings").model_dump()
        heads = {key.partition(".")[0] for key in settings}
        return validate(Recipe, table | _anchored({head: table[head] for head in heads}, Path.cwd()), "the settings")


PARTS: dict[str, type[Model]] = {
    "network": Network,
    "ppo": PPO,
    "imitation": Imitation,
    "league": League,
    "machine": Machine,
}


def setting_key(given: str) -> str:
    """As a recipe spells it. A name in a table such as `opponents` stays as it is."""
    head, dot, inner = str(given).strip().partition(".")
    head = next(iter(plain_keys({head: None}, Recipe)), head)
    if inner and head in PARTS:
        inner = next(iter(plain_keys({inner: None}, PARTS[head])), inner)
    return head + dot + inner


def stock_recipes() -> list[str]:
    return stock_names(stock("training"))


def load_recipe(given: str | Path = DEFAULT_RECIPE) -> Recipe:
    """From a stock name, or the path of a TOML or JSON file."""
    path = Path(given)
    if not path.suffix and len(path.parts) <= 1:
        path = stock("training") / f"{match_name(str(given), stock_recipes(), 'recipe')}.toml"
    table = read_data(stock("training") / f"{DEFAULT_RECIPE}.toml")
    table.update(name=path.stem[:100], description="")
    try:
        for key, value in (own := plain_keys(read_data(path))).items():
            merges = isinstance(value, Mapping) and isinstance(table.get(key), Mapping)
            table[key] = table[key] | plain_keys(value) if merges else value
    except SheetError:
        raise
    except ValueError as error:
        raise SheetError(f"{path}: {error}") from None
    refuse_newer(table, 1, path)
    if isinstance(own.get("ppo"), Mapping) and "batch_size" not in plain_keys(own["ppo"]):
        _fit_batch_size(table["ppo"])
    recipe = validate(Recipe, table, str(path))
    return validate(Recipe, _anchored(recipe.model_dump(), path.parent), str(path))


def _fit_batch_size(ppo: dict[str, Any]) -> None:
    if type(ppo["n_envs"]) is type(ppo["n_steps"]) is int:
        ppo["batch_size"] = max(math.gcd(ppo["batch_size"], ppo["n_envs"] * ppo["n_steps"]), 2)


def _anchored(table: dict[str, Any], folder: Path) -> dict[str, Any]:
    """With the full path of each sheet and exported captain, so that a run can be resumed from anywhere."""

    def full(name: str) -> str:
        source = reference[0] if (reference := split_reference(name)) else re.sub("@(greedy|lookahead)$", "", name)
        if reference:
            is_path = source.lower().endswith(".py")
        else:
            is_path = bool(re.search(r"[/\\.]", source)) or any((folder / source).glob("captain*"))
        return os.path.abspath(folder / os.path.expanduser(source)) + name[len(source) :] if is_path else name

    if table.get("scenario"):
        table["scenario"] = [full(name) for name in _listed(table["scenario"])]
    if table.get("opponents"):
        table["opponents"] = {full(name): weight for name, weight in table["opponents"].items()}
    if table.get("start_from"):
        table["start_from"] = full(table["start_from"])
    if table.get("imitation"):
        table["imitation"]["teacher"] = full(table["imitation"]["teacher"])
    return table


def scripted_captains(ruleset: Ruleset) -> list[str]:
    return ["random", *ruleset.captains]


@dataclass(frozen=True)
class ResolvedRecipe:
    """A recipe with its scenarios and captains loaded, which can be sent to a worker that has none of the files."""

    recipe: Recipe
    env_id: str
    members: dict[str, list[Scenario]]  # of each name in the recipe's `scenario`: one, or a suite's
    pool: dict[Captain, float]
    start: ExportedCaptain | None
    teacher: Captain | None
    shunned: list[int]  # the actions that `never` names
    examine: Callable[["ResolvedRecipe", Captain, int], Scores]  # scores the finished captain, on this seed
    fingerprint: str  # of what the recipe's names stand for

    @property
    def ruleset(self) -> Ruleset:
        return self.scenarios[0].ruleset

    @property
    def scenarios(self) -> list[Scenario]:
        return self.curriculum.scenarios

    @property
    def curriculum(self) -> Curriculum:
        groups = [self.members[name] for name in self.recipe.scenario]
        return Curriculum(list(chain(*groups)), [1 / len(group) for group in groups for _ in group])

    @property
    def distinct_scenarios(self) -> list[Scenario]:
        return list(chain(*self.members.values()))

    @property
    def weights(self) -> list[float]:
        """Of the distinct scenarios."""
        return [self.recipe.scenario.count(name) / len(group) for name, group in self.members.items() for _ in group]

    @property
    def threads(self) -> int:
        return min(self.recipe.machine.threads, cores())

    def progress(self, steps: int, seconds: float) -> float:
        """The share of the training that is done."""
        return min(seconds / 60 / self.recipe.minutes if self.recipe.minutes else steps / self.recipe.steps, 1.0)


def _start(recipe: Recipe, ruleset: Ruleset) -> ExportedCaptain | None:
    if recipe.start_from is None:
        return None
    if not isinstance(captain := load_captain(recipe.start_from), ExportedCaptain):
        raise NavalError(f"training can start from a trained captain, and {captain.name} is not one.")
    if recipe.env not in (None, captain.view(ruleset).env_id):
        raise NavalError(f"the captain {captain.name} plays {captain.env_id}, not {recipe.env}.")
    return captain


def never_of(recipe: Recipe, start: ExportedCaptain | None) -> list[str]:
    """With those of the captain that it starts from, whose chances of them are too small to learn from."""
    inherited = (start.manifest.training or {}).get("never") if start else None
    return list(dict.fromkeys([*(inherited or ()), *(recipe.never or ())]))


def _captain(name: str) -> Captain:
    """A policy goes by its file's name alone, since a captain and its curve are shared and a path is private."""
    if isinstance(captain := load_captain(name), ImportedCaptain):
        captain.name = os.path.basename(captain.name)
    return captain


def _against_scripts(resolved: ResolvedRecipe, captain: Captain, seed: int) -> Scores:
    recipe, scripts = resolved.recipe, scripted_captains(resolved.ruleset)
    return scores_against(captain, scripts, resolved.distinct_scenarios, recipe.battles, seed, resolved.threads)


def load_resolved(
    recipe: Recipe, examine: Callable[[ResolvedRecipe, Captain, int], Scores] = _against_scripts
) -> ResolvedRecipe:
    """Whatever is wrong with a recipe's names is found here, before anything is written."""
    try:
        members = {name: load_curriculum(name).scenarios for name in dict.fromkeys(recipe.scenario)}
        scenarios = load_scenarios([each for name in recipe.scenario for each in members[name]])
        ruleset = scenarios[0].ruleset
        start, env_id = _start(recipe, ruleset), recipe.env or (COMBAT if COMBAT in ruleset.views else DECISIONS)
        env_id = start.env_id if start else env_id
        scripted, weights = scripted_captains(ruleset), recipe.opponents
        if weights is None:
            weights = dict.fromkeys(scripted, 1.0) | {"veteran": len(scripted) - 1.0}
        pool = {_captain(name): weight for name, weight in weights.items()}
        (batch := CaptainedBatch(scenarios, 1, env_id, reward=recipe.reward)).set_captains(pool)
        teacher = _captain(recipe.imitation.teacher) if recipe.imitation.weight else None
        if teacher:
            batch.view_of(teacher)
        if recipe.league.share and len(pool) + recipe.league.selves >= MAX_CAPTAINS:
            raise NavalError(f"a league holds at most {MAX_CAPTAINS}: opponents, earlier selves and the present one.")
        seeds_for(recipe.battles, swap=True)
        shunned = shunned_actions(never_of(recipe, start), ruleset, env_id)
    except NavalError as error:
        raise NavalError(f"recipe {recipe.name}: {error}") from None
    networks = [each.network for each in (*pool, start, teacher) if isinstance(each, ExportedCaptain | Lookahead)]
    # Of the sheets without their defaults, so that a later release with more keys can still resume the run.
    sheets = [each.sheet and each.sheet.model_dump(mode="json", exclude_defaults=True) for each in scenarios]
    meaning = json.dumps([ruleset.view(env_id).fields, sheets], sort_keys=True)
    fingerprint = hashlib.sha256(b"".join([meaning.encode(), *networks])).hexdigest()
    return ResolvedRecipe(recipe, env_id, members, pool, start, teacher, shunned, examine, fingerprint)
