"""The package's shape, as docs/code.md has it."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

from naval_env.rules import ruleset_names

ROOT = Path(__file__).parents[1]
LAYERS = "core sheets drawing rules compiler engine battles captains solver catalog envs arena learning web cli".split()  # noqa: SIM905
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "naval_env").rglob("*.py")
}


def imports(path):
    """Of the package's own modules, wherever in the file."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield f"{node.module}.{alias.name}" if f"{node.module}.{alias.name}" in FILES else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


IMPORTS = {name: set(imports(path)) & {*FILES} for name, path in FILES.items() if name.split(".")[1:2] != ["__main__"]}
del IMPORTS["naval_env"]  # which hands on the public names
PAIRS = [(name.split("."), other.split(".")) for name, others in IMPORTS.items() for other in others]


def test_a_layer_imports_only_from_those_before_it():
    assert len(PAIRS) > 500
    assert [(one, other) for one, other in PAIRS if LAYERS.index(other[1]) > LAYERS.index(one[1])] == []


def test_no_imports_go_in_a_circle():
    assert {*TopologicalSorter(IMPORTS).static_order()} >= {*IMPORTS}


def test_only_a_ruleset_imports_its_own_modules():
    own = [["rules", name] for name in ruleset_names()]
    assert [(one, other) for one, other in PAIRS if other[1:3] in own and one[1:3] != other[1:3]] == []
