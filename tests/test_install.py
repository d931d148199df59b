"""The package as it is built and installed, on the platforms and with the versions that it declares."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.version import Version
from support.tiny_runs import tiny_recipe

from naval_env.compiler.toolchain import PLATFORMS
from naval_env.engine.libraries import FOLDER, Library, best_variant
from naval_env.rules import DEFAULT_RULESET, load_ruleset

ROOT = Path(__file__).parents[1]
CHECKSUMS = ROOT / "benchmarks" / "checksums.py"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--no-compile")

ON_AN_OLD_PROCESSOR = f"""
import runpy
from naval_env.engine import libraries
libraries.best_variant = lambda: "baseline"
runpy.run_path({str(CHECKSUMS)!r}, run_name="__main__")
"""

TRIED_IN_ONE_VERSION = ("torch", "ray", "hatchling", "ziglang")  # a second is too large or too slow to try
# Between them these use every other dependency.
ON_THE_OLDEST_VERSIONS = (
    "tests/cli/test_serve.py::test_the_docs_examples_and_a_fresh_captain_are_served",
    "tests/cli/test_arena.py::test_a_duel_answers_the_game_master_with_names_as_typed",
    "tests/cli/test_arena.py::test_an_arena_prints_what_it_writes",
    "tests/drawing",
    "tests/envs/test_pettingzoo.py::test_each_seat_has_its_own_observation_mask_and_payoff",
    "tests/envs/test_vector.py",
    "tests/sheets",
)


def run(*command, cwd=ROOT, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "XDG_", "ORT_"))}
    environment = inherited | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def new_python(folder):
    """It borrows the packages that it lacks. A path in a .pth file does not bring the editable install along."""
    venv.create(folder)
    places = sysconfig.get_paths(vars={"base": folder, "platbase": folder})
    Path(places["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Path(places["scripts"], "python"), Path(places["purelib"])


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns for path in found}


def unpacked_sdist(folder):
    """Made from the files that git would clone, beside some that it should leave out."""
    clone = folder / "clone"
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").stdout.split("\0")
    for name in filter(lambda name: (ROOT / name).is_file(), names):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    shutil.copytree(FOLDER, clone / FOLDER.relative_to(ROOT), ignore=shutil.ignore_patterns(".*"))
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "--outdir", folder, cwd=clone)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        assert [name for name in archive.getnames() if re.search("/built/|/agents/js/", name)] == []
        archive.extractall(folder / "sdist", filter="data")
    return next((folder / "sdist").iterdir())


def test_an_installed_copy_needs_no_compiler_and_writes_only_what_it_is_asked_to(tmp_path):
    expected = run(sys.executable, CHECKSUMS, PYTHONPATH=ROOT).stdout
    source, nothing = unpacked_sdist(tmp_path / "source"), tmp_path / "nothing"
    (source / FOLDER.relative_to(ROOT)).mkdir()
    for path in FOLDER.glob("*_avx2-*"):  # which halves the wait
        shutil.copy(path, source / FOLDER.relative_to(ROOT))
    run(sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", tmp_path, cwd=source, PATH=nothing)
    python, packages = new_python(tmp_path / "venv")
    run(python, *PIP_INSTALL, "--no-deps", "--ignore-installed", *tmp_path.glob("*.whl"), cwd=tmp_path)
    shutil.rmtree(tmp_path / "source")
    (packages / "no_compiler.pth").write_text("import sys; sys.modules['ziglang'] = None")

    installed = files_in(packages / "naval_env")
    assert set(files_in(ROOT / "naval_env" / "web")) == set(files_in(packages / "naval_env" / "web"))
    assert set(files_in(ROOT / "configs")) == set(files_in(packages / "naval_env" / "configs"))
    home, work = tmp_path / "home", tmp_path / "work"
    home.mkdir(mode=0o555)  # which does not stop root, so it is also looked into afterwards
    work.mkdir()
    user = {"cwd": work, "PATH": nothing, "HOME": home}

    best, oldest = run(python, CHECKSUMS, **user), run(python, "-c", ON_AN_OLD_PROCESSOR, **user)
    assert best.stderr == f"Running the {best_variant()} libraries in {packages / 'naval_env'}\n"
    assert oldest.stderr == f"Running the baseline libraries in {packages / 'naval_env'}\n"
    assert best.stdout == oldest.stdout == expected
    assert files_in(home) == files_in(work) == {}

    naval = python.with_name("naval")
    run(naval, "train", tiny_recipe(tmp_path), "--out", "run", **user)
    duel = run(naval, "duel", "run/captain", "random", "--battles", "20", "--json", **user)
    assert json.loads(duel.stdout)["battles"] == 20
    assert [name for name in files_in(home) if "matplotlib" not in name] == []  # it keeps a list of fonts if it can
    assert os.listdir(work) == ["run"]
    assert files_in(packages / "naval_env") == installed


@pytest.mark.parametrize(
    ("name", "start"), [("win-amd64", b"MZ"), ("darwin-arm64", b"\xcf\xfa\xed\xfe"), ("linux-aarch64", b"\x7fELF")]
)
def test_the_rules_link_for_another_system_without_its_c_library(name, start, tmp_path):
    assert Library(load_ruleset(DEFAULT_RULESET)).build(PLATFORMS[name], tmp_path).read_bytes().startswith(start)


def test_a_library_names_no_folder_of_the_machine_that_built_it(tmp_path):
    built = Library(None).build(PLATFORMS["linux-x86_64"], tmp_path).read_bytes()
    assert b"cpuid.h" in built  # one of Zig's own headers
    assert [each for each in (ROOT, sys.prefix, tempfile.gettempdir()) if os.fsencode(each) in built] == []


def declared_floors():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = project["project"]["optional-dependencies"]
    running = [*project["project"]["dependencies"], *extras["train"], *extras["serve"], *extras["ray"]]
    return {tuple(re.split("[>=]=", each)) for each in (*running, *project["build-system"]["requires"])}


def test_a_package_that_is_tried_in_one_version_has_that_as_its_floor():
    tested = dict(re.findall(r"(.+)==(.+)", (ROOT / "constraints.txt").read_text()))
    floors = {name: Version(floor) for name, floor in declared_floors() if name in TRIED_IN_ONE_VERSION}
    assert floors == {name: Version(tested[name]) for name in TRIED_IN_ONE_VERSION}


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="the oldest versions have wheels only for the oldest Python")
def test_the_oldest_declared_versions_work(tmp_path):
    python, _ = new_python(tmp_path)
    oldest = [f"{name}=={floor}" for name, floor in declared_floors() if name not in TRIED_IN_ONE_VERSION]
    run(python, *PIP_INSTALL, "--only-binary", ":all:", *oldest, cwd=tmp_path)
    run(python, "-m", "pytest", "-p", "no:cacheprovider", *ON_THE_OLDEST_VERSIONS, PYTHONPATH=ROOT)
