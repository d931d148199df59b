"""agents/js/generated is written from the Python package, and is as that would write it today."""

import os
import shutil
import subprocess
import sys

import pytest
from support.javascript import ROOT


def check(root):
    command, variables = [sys.executable, "agents/js/generator", "--check"], os.environ | {"PYTHONPATH": str(root)}
    return subprocess.run(command, cwd=root, env=variables, capture_output=True, text=True)


@pytest.fixture
def checkout(tmp_path):
    ignored = shutil.ignore_patterns("node_modules", "built", "*.onnx")
    for folder in ("naval_env", "configs", "agents"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_nothing_is_stale_and_a_shift_of_line_numbers_makes_nothing_so(checkout):
    for path in (checkout / "naval_env" / "rules" / "hybrid").rglob("*.py"):
        path.write_text(f"# A remark.\n{path.read_text()}")
    done = check(checkout)
    assert done.returncode == 0, done.stderr


def test_a_changed_rule_makes_the_webassembly_stale_and_changed_words_the_engine(checkout):
    edit(checkout / "naval_env" / "core" / "dice.py", "natural == 20 or", "natural >= 19 or")
    edit(checkout / "naval_env" / "core" / "wording.py", "higher", "better")
    assert "Stale in agents/js/generated: engine.js, rules.wasm. Run: " in check(checkout).stderr


def test_what_cannot_be_translated_is_refused_with_its_place(checkout):
    edit(checkout / "naval_env" / "core" / "wording.py", '" and ".join(', '" and ".title().join(')
    *_, last = check(checkout).stderr.splitlines()
    assert "core/wording.py:" in last
    assert last.endswith("src/python.js lacks the method `title`.")
