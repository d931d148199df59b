"""`naval train` runs outside the checkout, installed from a wheel or from a git URL."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from naval_env.sheets.files import write_json

ROOT = Path(__file__).parents[1]
SOURCES = ("naval_env", "agents", "configs", "training")


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "naval_env").rglob("__init__.py")}
    assert set(listed) == found | {f"naval_env.{folder}" for folder in SOURCES[1:]}


@pytest.mark.parametrize("how", ["wheel", "git"])
def test_an_installed_copy_trains(how, tmp_path):
    source, home = tmp_path / "source", tmp_path / "venv"
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", "node_modules"))
    write_json(source / "agents" / "js" / "node_modules" / "left-pad" / "package.json", {})
    for name in ("pyproject.toml", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    if how == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", cwd=source)  # by way of the source archive
        (wanted,) = (source / "dist").glob("*.whl")
    else:
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Test", cwd=source)
        wanted = f"git+{source.as_uri()}"

    # The new environment borrows the dependencies. A path in a .pth file does not bring the editable install along.
    venv.create(home)
    places = sysconfig.get_paths(vars={"base": home, "platbase": home})
    Path(places["purelib"], "borrowed.pth").write_text("\n".join(path for path in sys.path if "site-packages" in path))
    python, naval = (Path(places["scripts"], name) for name in ("python", "naval"))
    run(python, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--ignore-installed", wanted, cwd=tmp_path)
    shutil.rmtree(source)
    assert not Path(places["purelib"], "naval_env", "agents", "js").exists()

    assert run(python, "-c", "import naval_env.configs as c; print(c.__file__)", cwd=tmp_path).startswith(str(home))
    static = Path("naval_env", "web", "static")
    assert sorted(os.listdir(places["purelib"] / static)) == sorted(os.listdir(ROOT / static))
    run(naval, "train", "--out", "run", "--steps", "1000", cwd=tmp_path)
    assert (
        json.loads(run(naval, "duel", "run/captain", "random", "--battles", "20", "--json", cwd=tmp_path))["battles"]
        == 20
    )
