"""Scripted, search and exported captains, and users' own policies, behind one interface."""

import os
import pkgutil
import re
from collections.abc import Callable
from pathlib import Path

from naval_env.captains.base import Captain, Policy
from naval_env.captains.compiled import Navigator, RandomCaptain, ScriptedCaptain
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.imported import import_captain, split_reference
from naval_env.captains.lookahead import FleetAdmiral, Lookahead
from naval_env.captains.manifest import MANIFEST_FILE, NETWORK_FILE
from naval_env.captains.perfect import SOLUTION_FILE, PerfectCaptain
from naval_env.captains.policies import Bot, PythonCaptain, Turn
from naval_env.core.errors import NavalError, brief, choices, install_hint, plain_name
from naval_env.core.stock import stock
from naval_env.rules import DEFAULT_RULESET, load_ruleset, ruleset_names

__all__ = ["Captain", "Turn", "load_captain"]

CaptainLike = str | os.PathLike[str] | Captain | Policy | Bot | type

# What may follow the name of a trained captain.
VARIANTS: dict[str, Callable[[ExportedCaptain], Captain]] = {"@greedy": ExportedCaptain.greedy, "@lookahead": Lookahead}


def load_captain(given: CaptainLike, /, *, trust_checkpoints: bool = False) -> Captain:
    """From a shipped name, an exported folder, "module:attribute", "file.py:attribute", a policy or a bot.

    A Stable-Baselines3 .zip needs `trust_checkpoints`, because loading one runs its author's code.
    """
    if isinstance(given, Captain):
        return given
    if isinstance(given, os.PathLike):
        return _from_path(Path(given), trust_checkpoints)
    if not isinstance(given, str):
        return PythonCaptain(given)
    for ending, variant in VARIANTS.items():
        if given.lower().endswith(ending):
            captain = load_captain(given[: -len(ending)], trust_checkpoints=trust_checkpoints)
            if not isinstance(captain, ExportedCaptain):
                raise NavalError(f"{ending} is for trained captains, and {captain.name} is not one.")
            return variant(captain)
    if named := _from_name(plain_name(given)):
        return named
    if os.path.exists(path := os.path.expanduser(given)):
        return _from_path(Path(path), trust_checkpoints)
    if reference := split_reference(path):
        return import_captain(*reference)
    if re.search(r"[/\\.]", given):
        return _from_path(Path(path), trust_checkpoints)
    names = ["random", *dict.fromkeys(_scripts()), "navigator", *shipped_captains(), FleetAdmiral.name]
    raise NavalError(f"unknown captain {brief(given)}. {choices(given, names)} Or give a folder, or module:attribute.")


def shipped_captains() -> dict[str, Path]:
    """The folder of each trained captain that comes with the package, by its name."""
    return {plain_name(path.parent.name): path.parent for path in sorted(stock("agents").glob(f"*/{MANIFEST_FILE}"))}


def _scripts() -> list[str]:
    return [name for ruleset in ruleset_names() for name in load_ruleset(ruleset).captains]


def _from_name(name: str) -> Captain | None:
    if name == "random":
        return RandomCaptain()
    if name == FleetAdmiral.name:
        return FleetAdmiral()
    if match := re.fullmatch(r"navigator(?:@(.*))?", name):
        if match[1] is not None and not re.fullmatch(r"\d{1,12}", match[1]):
            raise NavalError(f"navigator@N takes a whole number of rollouts, not {brief(match[1])}.")
        return Navigator(int(match[1])) if match[1] else Navigator()
    if folder := shipped_captains().get(name):
        return ExportedCaptain.load(folder)
    if name in load_ruleset(DEFAULT_RULESET).captains or name in _scripts():  # the first spares importing the others
        return ScriptedCaptain(name)
    return None


def _from_path(path: Path, trust_checkpoints: bool) -> Captain:
    if not os.path.exists(path):
        raise NavalError(f"there is no captain at {str(path)[:300]!r}: no such file or folder.")
    if path.is_file() and path.suffix.lower() == ".zip":
        if not trust_checkpoints:
            raise NavalError(
                f"{path} is a checkpoint, and loading one runs its author's code. If you trust it, turn it into a"
                " captain with `naval export`, or pass --trust-checkpoints (trust_checkpoints=True in Python)."
            )
        try:  # by name, since torch is an extra and nothing else in this layer may need it
            return pkgutil.resolve_name("naval_env.learning.export:captain_from_checkpoint")(path)
        except ModuleNotFoundError as missing:
            raise NavalError(f"a checkpoint needs {missing.name}. {install_hint('train')}") from None
    if ((folder := path.parent if path.name == SOLUTION_FILE else path) / SOLUTION_FILE).exists():
        return PerfectCaptain.load(folder)
    for folder in (path.parent if path.name in (MANIFEST_FILE, NETWORK_FILE) else path, path / "captain"):
        if (folder / MANIFEST_FILE).exists():
            return ExportedCaptain.load(folder)
    hint = f"Name the policy in it, as in {path}:policy." if path.suffix == ".py" else f"It has no {MANIFEST_FILE}."
    raise NavalError(f"{path} is not an exported captain. {hint}")
