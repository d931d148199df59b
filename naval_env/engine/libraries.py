"""The driver, compiled with each ruleset. Libraries are built with the package, and in a checkout after an edit."""

import ctypes
import hashlib
import inspect
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from filelock import FileLock

from naval_env.compiler import toolchain
from naval_env.compiler.toolchain import Platform, this_platform
from naval_env.core import records
from naval_env.core.errors import NavalError
from naval_env.core.objectives import Combatant
from naval_env.core.state import BaseState
from naval_env.core.stock import IMPORTED_AT, IS_CHECKOUT, PACKAGE, stock
from naval_env.core.views import DECISIONS
from naval_env.engine import driver
from naval_env.engine.batch_records import Observed, Slot
from naval_env.rules import load_ruleset, ruleset_names
from naval_env.rules.ruleset import Ruleset

FOLDER = PACKAGE / "engine" / "built"
Variant = Literal["baseline", "avx2", "checked"]

_FAST = ("-O3", "-fno-vectorize", "-gline-tables-only")  # most loops are over two ships or two batteries
_OPTIONS = {
    "baseline": ("-mcpu=baseline", *_FAST),
    "avx2": ("-mcpu=x86_64_v3", "-mprfchw", *_FAST),  # a processor without that prefetch ignores it
    "checked": ("-mcpu=baseline", "-O1", "-fno-inline-functions", "-g", "-DCHECKED"),
}
_ENGINE_SOURCES = ("batch_records", "driver", "intrinsics", "libraries", "rewards", "search", "stepping", "trials")


def concrete_records(ruleset: Ruleset) -> dict[type, type]:
    (ship,) = (field.kind for field in records.fields(ruleset.state) if field.name == "ships")
    return {BaseState: ruleset.state, Combatant: ship, Observed: ruleset.observation}


@cache
def dtype_of(cls: type, ruleset: Ruleset) -> np.dtype[Any]:
    return records.dtype_of(cls, concrete_records(ruleset))


def _duel_bytes(ruleset: Ruleset) -> int:
    state, start = dtype_of(Slot, ruleset).fields["state"][:2]  # type: ignore[index]
    ships, first = state.fields["ships"][:2]  # type: ignore[index]
    return start + (
        first + 2 * ships.base.itemsize if records.fields(ruleset.state)[-1].name == "ships" else state.itemsize
    )


def supplied_globals(ruleset: Ruleset) -> dict[str, Any]:
    """For the driver and the search."""
    decisions = ruleset.views[DECISIONS]
    return {
        "rules": ruleset,
        "SCALES": decisions.scales,
        "FIELDS": len(decisions.fields),
        "ACTIONS": len(ruleset.actions),
        "PLAN_FIELDS": ruleset.plan_fields,
        "PLAN_ACTIONS": sum(map(len, ruleset.plan_heads.values())),
        "MASK_WIDTH": ruleset.mask_width,
        "DUEL_BYTES": _duel_bytes(ruleset),
    }


def sources(ruleset: Ruleset | None) -> list[Path]:
    """Every file that bears on the machine code."""
    found = [path for path in toolchain.HERE.iterdir() if path.suffix in (".py", ".c", ".h")]
    if ruleset:
        own = Path(inspect.getfile(ruleset.state)).parent
        found += [path for path in own.rglob("*.py") if path.relative_to(own).parts[0] not in ("sheet", "text")]
        found += [*(PACKAGE / "core").glob("*.py"), *(PACKAGE / "engine" / f"{name}.py" for name in _ENGINE_SOURCES)]
    return sorted(found, key=Path.as_posix) + [stock() / "objectives.toml"] * bool(ruleset)


class Library(NamedTuple):
    ruleset: Ruleset | None  # None for the one that asks the processor what it can do
    variant: Variant = "baseline"
    is_specialised: bool = False  # see `Mechanics.specialise_on`

    def file_name(self, platform: Platform) -> str:
        """It has a digest of the sources and the platform, so a stale or foreign library is never found."""
        texts = (path.read_bytes() for path in sources(self.ruleset))
        digest = hashlib.sha256(platform.target.encode() + b"".join(texts)).hexdigest()[:16]
        name = self.ruleset.name if self.ruleset else "processor"
        return f"{name}{'_specialised' * self.is_specialised}_{self.variant}-{digest}{platform.suffix}"

    def c_source(self) -> str:
        from naval_env.compiler.translator import Program  # which an installed package never needs

        if not (rules := self.ruleset):
            return '#include "processor.c"\n'
        known = rules.specialise_on if self.is_specialised else {}
        program = Program(concrete_records(rules), supplied_globals(rules), known)
        program.entry_point(driver.drive)
        return program.source()

    def build(self, platform: Platform, folder: Path) -> Path:
        path = folder / self.file_name(platform)
        folder.mkdir(parents=True, exist_ok=True)
        stem = path.name.partition("-")[0]
        with FileLock(folder / f"{stem}.lock"):  # processes that start together build once
            if not path.exists():
                options = ["-shared", "-fPIC", "-target", platform.target, *_OPTIONS[self.variant], *platform.options]
                toolchain.compile_c(self.c_source(), path, options)
                for stale in set(folder.glob(f"{stem}-*")) - {path}:
                    with suppress(PermissionError):  # Windows keeps one that is in use
                        stale.unlink()
        return path


def shipped_libraries(platform: Platform) -> Iterator[Library]:
    """What a wheel holds."""
    variants: tuple[Variant, ...] = ("baseline", "avx2") if platform.is_x86 else ("baseline",)
    for ruleset in map(load_ruleset, ruleset_names()):
        for is_specialised in {False, bool(ruleset.specialise_on)}:
            yield from (Library(ruleset, variant, is_specialised) for variant in variants)
    yield from [Library(None)] * platform.is_x86


@cache
def _load(library: Library) -> ctypes.CDLL:
    if IS_CHECKOUT and any(IMPORTED_AT < path.stat().st_mtime <= time.time() for path in sources(library.ruleset)):
        raise NavalError("the rules were edited after this program began. Start it again.")
    path = FOLDER / library.file_name(this_platform())
    if not path.exists():
        if not IS_CHECKOUT:
            raise NavalError(f"{path} is missing, or the rules beside it were edited. Install naval-env again.")
        print(f"Building {path.name}", file=sys.stderr)
        library.build(this_platform(), FOLDER)
    return ctypes.CDLL(str(path))


@cache
def best_variant() -> Variant:
    return "avx2" if this_platform().is_x86 and _load(Library(None)).has_avx2() else "baseline"


class _Fault(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_char_p) for name in ("file", "what")),
        *((name, ctypes.c_int64) for name in ("line", "value", "least", "most")),
    )


@cache
def load_driver(library: Library) -> Callable[[Any], int]:
    """`driver.drive`, which takes its arguments as an array of words. It lets go of the GIL."""
    drive = _load(library).drive
    if library.variant != "checked":
        return drive
    fault = _Fault.in_dll(_load(library), "fault")

    def checked(words: Any) -> int:
        strays = drive(words)
        if file := fault.file:
            fault.file = None
            what = f"{fault.what.decode()} is {fault.value}, and not from {fault.least} to {fault.most}"
            raise IndexError(f"{file.decode()}:{fault.line}: {what}.")
        return strays

    return checked
