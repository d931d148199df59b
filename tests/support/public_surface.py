"""What is public, as lists of words under labels. released/promised.json holds those that a release has had.

Before a release, `python tests/support/public_surface.py` adds what is new to that file. It never takes anything out.
"""

import importlib
import inspect
import json
import zlib
from collections import defaultdict
from pathlib import Path
from pkgutil import resolve_name

import typer

from naval_env import sheet_schema
from naval_env.captains import shipped_captains
from naval_env.cli import make_app as make_commands
from naval_env.core.stock import stock
from naval_env.learning.recipes import Recipe, stock_recipes
from naval_env.rules import load_ruleset, ruleset_names
from naval_env.sheets.files import read_data, write_text
from naval_env.web import make_app

PROMISED = Path(__file__).parents[1] / "released" / "promised.json"
MODULES = ("", *".arena .captains .envs.pettingzoo .envs.sb3 .learning .learning.export .solver .web".split())  # noqa: SIM905
# The methods and properties that the docs describe.
MEMBERS = {
    "battles.battle:Battle": "choices clone events explain fork legal log names pending_event picture play request"
    " result roll round save scene sheet stat_block status to_move",
    "captains.base:Captain": "advise greedy move",
    "captains.exported:ExportedCaptain": "__call__ probabilities save value",
    "captains.policies:Turn": "fork legal rng seen",
    "core.views:View": "action fields legal_names names read units",
    "envs.pettingzoo:NavalAECEnv": "ask battle labels set_scenario state",
    "envs.sb3:NavalVecEnv": "action_masks ask get_state labels set_opponent set_scenario set_state",
    "envs.single:NavalEnv": "action_masks ask battle labels set_opponent set_scenario",
    "envs.vector:NavalVectorEnv": "action_masks ask get_state labels set_opponent set_scenario set_state",
    "solver.games:Game": "exploitability payoff solve",
}


def _digest(data):
    return f"{zlib.crc32(json.dumps(data, sort_keys=True).encode()):08x}"


def _parameters(function):
    """Each with its place, unless it goes by name alone, and its default."""
    if not inspect.isfunction(function):
        return []
    return [
        f"{at}:" * (each.kind is each.POSITIONAL_OR_KEYWORD)
        + name
        + f"={each.default!r}" * (each.default is not each.empty)
        for at, (name, each) in enumerate(inspect.signature(function).parameters.items())
        if name not in ("self", "progress") and each.kind not in (each.VAR_KEYWORD, each.POSITIONAL_ONLY)
    ]


def _python():
    for module in (importlib.import_module(f"naval_env{name}") for name in MODULES):
        yield module.__name__, module.__all__
        for name in module.__all__:
            yield f"{module.__name__}.{name}", _parameters(getattr(module, name))
    yield "naval_env.Battle", _parameters(resolve_name("naval_env:Battle").__init__)
    options = inspect.signature(resolve_name("naval_env.envs.common:SingleAgentBase")._set_up).parameters.values()
    yield "gym.make", [f"{each.name}={each.default!r}" for each in options if each.default is not each.empty]
    for home, members in MEMBERS.items():
        cls = resolve_name(f"naval_env.{home}")
        for name in members.split():
            yield f"{cls.__name__}.{name}", _parameters(getattr(cls, name))


def _commands():
    root = typer.main.get_command(make_commands())
    for name, command in {"": root, **root.commands}.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        options = [each for each in command.params if each not in arguments]
        words = [f"{at}:{each.name}" for at, each in enumerate(arguments)]
        words += [each.opts[0] + f"={each.default}" * (type(each.default) in (int, str)) for each in options]
        yield f"naval {name}".strip(), words


def _keys(label, schema, models, depth):
    """The keys of a JSON Schema, each with its default, and those of the tables within it."""
    if "$ref" in schema:
        schema = models[schema["$ref"].rpartition("/")[2]]
    for part in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        yield from _keys(label, part, models, depth)
    for key, part in schema.get("properties", {}).items():
        yield label, [key + f"={part.get('default')}" * (type(part.get("default")) in (bool, int, str))]
        if depth and key != "sheet":
            yield from _keys(f"{label}.{key}", part, models, depth - 1)


def _routes():
    document = make_app().openapi()
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            label = f"{method.upper()} {path}"
            yield label, [each["name"] for each in route.get("parameters", [])]
            for side, body in {"takes": route.get("requestBody"), "gives": route["responses"]["200"]}.items():
                schema = body["content"]["application/json"]["schema"] if body else {}
                yield from _keys(f"{label} {side}", schema, document["components"]["schemas"], 1)


def _rulesets():
    for rules in map(load_ruleset, ruleset_names()):
        schema = sheet_schema(rules.name)
        yield from _keys(f"{rules.name} sheet", schema, schema["$defs"], 4)
        for kind in ("captains", "endings", "tallies"):
            yield f"{rules.name} {kind}", getattr(rules, kind)
        for env_id, view in rules.views.items():
            layout = {"fields": [view.fields, view.units], "actions": list(view.heads.items())}
            words = [f"{part}={_digest(names)}" for part, names in layout.items()]
            yield f"{rules.name} {env_id}", [f"layout={rules.version}", *words]


def _stock():
    """A description may be reworded, and a file of weapons or objectives may grow."""
    for path in sorted(stock().rglob("*.toml")):
        data, place = read_data(path), path.relative_to(stock())
        label, tables = (place, data) if path.stem in ("weapons", "objectives") else (place.parent, {path.stem: data})
        words = [f"{name}={_digest(table | {'description': ''})}" for name, table in tables.items()]
        yield f"configs/{label.as_posix()}", words
    yield "shipped captains", shipped_captains()
    yield "stock recipes", stock_recipes()
    schema = Recipe.model_json_schema()
    yield from _keys("recipe", schema, schema["$defs"], 1)


def surface():
    found = defaultdict(list)
    for part in (_python, _commands, _routes, _rulesets, _stock):
        for label, words in part():
            found[label] += words
    return found


def promised():
    return json.loads(PROMISED.read_text())


if __name__ == "__main__":
    table = promised() if PROMISED.exists() else {}
    table |= {label: list(dict.fromkeys(table.get(label, []) + words)) for label, words in surface().items()}
    lines = (f"  {json.dumps(label)}: {json.dumps(words)}" for label, words in table.items())
    write_text(PROMISED, "{\n" + ",\n".join(lines) + "\n}\n")
