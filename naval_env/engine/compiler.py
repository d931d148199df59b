"""Compiles the driver for one ruleset, and keeps the result on disk.

Each rule gets a compiled twin: the same code, with a signature from its annotations, so that it is compiled once, and
with globals in which other rules are their twins and enums are plain integers.
"""

import dis
import hashlib
import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numba
import numpy as np
import platformdirs
from filelock import FileLock
from numba import types

from naval_env.core import events, masks, records
from naval_env.core.objectives import Combatant
from naval_env.core.records import Code, Record
from naval_env.core.rule import SUPPLIED, Mask
from naval_env.core.state import BaseState
from naval_env.core.stock import stock
from naval_env.core.views import DECISIONS
from naval_env.engine import driver, intrinsics, lowering
from naval_env.engine.batch_records import Observed
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.files import write_text

# Like a ruleset's people/ folder, these can change with no effect on machine code.
_NEVER_COMPILED = ("buffers", "drawing", "engine", "errors", "files", "models", "rolls", "sheets", "threads")
_LONG_RULE = 6000  # inlined, a longer one makes even its caller's quick exits pay for its setting up
_SCALARS = {int: types.int64, bool: types.boolean, float: types.float64, type(None): types.void}


def _concrete(ruleset: Ruleset) -> dict[type, type]:
    (ship,) = (field.kind for field in records.fields(ruleset.state) if field.name == "ships")
    return {BaseState: ruleset.state, Combatant: ship, Observed: ruleset.observation}


@cache
def dtype_of(cls: type, ruleset: Ruleset) -> np.dtype[Any]:
    return records.dtype_of(cls, _concrete(ruleset))


def kernel(ruleset: Ruleset) -> Callable[..., int]:
    """`driver.drive` for this ruleset, past numba's check of argument types, which costs as much as a step."""
    (compiled,) = dispatcher(ruleset).overloads.values()
    return compiled.entry_point


@cache
def dispatcher(ruleset: Ruleset) -> Any:
    twins = _Twins(ruleset)
    drive, signature = twins.copy(driver.drive), twins.signature(driver.drive)
    # numba keeps machine code beside the entry point's file, and notices an edit to that file alone. So the entry point
    # is given a file in a folder that is named for all the sources, which every install of them then shares.
    home = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("naval-env"), twins.tag, "driver.py")
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(home.with_name("lock")))  # processes that start together compile once
            if not home.exists():
                write_text(home, inspect.getsource(driver))
            drive.__code__ = drive.__code__.replace(co_filename=str(home))
            compiled = lowering.entry_point(drive, cache=True)
        except (OSError, RuntimeError):
            print(f"Cannot write to {home.parent}, so each run compiles afresh. Set NUMBA_CACHE_DIR.", file=sys.stderr)
            compiled = lowering.entry_point(drive, cache=False)
        with lowering.translating(ruleset.specialise_on):
            compiled.compile(signature)
    return compiled


def compiled_sources(ruleset: Ruleset) -> list[Path]:
    core, own = Path(__file__).parent, Path(inspect.getfile(ruleset.state)).parent
    sources = [path for path in sorted(core.glob("*.py")) if path.stem not in _NEVER_COMPILED]
    sources += [path for path in sorted(own.rglob("*.py")) if path.parent != own / "people"]
    return [*sources, stock() / "objectives.toml"]


def _source_hash(ruleset: Ruleset) -> str:
    digest = hashlib.sha256(f"{numba.__version__} {sys.version} {numba.config.BOUNDSCHECK}".encode())
    for path in compiled_sources(ruleset):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _length(function: Any) -> int:
    """Of its bytecode, with that of the rules that it calls."""
    loads = [step.argval for step in dis.get_instructions(function) if step.opname == "LOAD_GLOBAL"]
    callees = {getattr(function.__globals__.get(name), "compiled_from", None) for name in loads} - {None}
    return len(function.__code__.co_code) + sum(map(_length, callees))


def _with_parts(cls: type) -> Iterator[type]:
    yield cls
    for field in records.fields(cls):
        if field.scalar is None:
            yield from _with_parts(field.kind)


class _Twins:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.tag = f"{ruleset.name}_{_source_hash(ruleset)}"
        self.announced = False
        self.types: dict[Any, Any] = dict(_SCALARS)
        self.made: dict[Any, Any] = {
            events.emit: intrinsics.nothing,
            records.clear: intrinsics.clear,
            records.overwrite: intrinsics.overwrite,
            masks.allow: intrinsics.allow,
            masks.limit: intrinsics.limit,
            masks.count_legal: intrinsics.count_legal,
            driver.claim: intrinsics.claim,
            driver.scale: intrinsics.scale,
            driver.prefetch: intrinsics.prefetch,
        }
        self.usual: dict[Any, Any] = {}  # each rule's copy for usual battles
        views = ruleset.views.values()
        self.supplied = {
            "rules": ruleset,
            "SCALES": ruleset.views[DECISIONS].scales,
            "FIELDS": len(ruleset.views[DECISIONS].fields),
            "ACTIONS": len(ruleset.actions),
            "PLAN_FIELDS": ruleset.plan_fields,
            "PLAN_ACTIONS": sum(map(len, ruleset.plan_heads.values())),
            "MASK_WIDTH": max(sum(view.driver_sizes) for view in views),
        }

    def copy(self, function: Any) -> Any:
        twin = FunctionType(function.__code__, _Globals(self, function.__globals__), function.__name__)
        twin.__qualname__ += f"_{self.tag}"  # machine code from several caches shares one table of symbols
        return twin

    def signature(self, function: Any) -> Any:
        hints = get_type_hints(function, include_extras=True)
        returned = hints.pop("return")
        return self.type(returned)(*map(self.type, hints.values()))

    def type(self, hint: Any) -> Any:
        if get_origin(hint) is Annotated:
            _, item, dimensions = get_args(hint)
            return types.Array(self.type(item), dimensions, "C")
        if hint not in self.types:
            # A flag is read as the 0 or 1 that it is. As a boolean, it would be tested again at every reading.
            concrete = _concrete(self.ruleset) | {np.bool_: np.int8}
            dtype = records.dtype_of(hint, concrete) if issubclass(hint, Record) else np.dtype(hint)
            self.types[hint] = numba.from_dtype(dtype)
        return self.types[hint]

    def of(self, value: Any) -> Any:
        """What compiled code sees in place of a global."""
        if not self.announced:  # numba reads globals only when its cache has missed
            self.announced = True
            print(f"Compiling the {self.ruleset.name} rules: a minute or so, and only this once.", file=sys.stderr)
        if isinstance(value, Code):
            return int(value)
        if isinstance(value, driver.Usual):
            callee = self.of(value.rule)
            return self.usual[value.rule] if self.ruleset.specialise_on else callee
        if isinstance(value, tuple):
            return np.array(value, np.int64)
        if isinstance(value, Ruleset) or (isinstance(value, type) and issubclass(value, Code)):
            return _Namespace(self, value)
        if not isinstance(value, FunctionType):
            return value
        if value not in self.made:
            source = getattr(value, "compiled_from", None)
            if source is None:
                raise TypeError(f"a rule calls {value.__module__}.{value.__name__}, which is not marked @rule")
            outputs = {self.type(hint) for hint in (Mask, driver.Floats, *_with_parts(self.ruleset.observation))}
            apart = hasattr(source, "is_apart") or _length(source) > _LONG_RULE
            made = lowering.subroutine(self.copy(source), self.signature(source), outputs, apart)
            self.made[value], self.usual[value] = made
        return self.made[value]


class _Globals(dict[str, Any]):
    def __init__(self, twins: _Twins, originals: dict[str, Any]) -> None:
        super().__init__(__name__=originals["__name__"], __builtins__=originals["__builtins__"])
        self.twins, self.originals = twins, originals

    def __missing__(self, name: str) -> Any:
        original = self.originals[name]
        self[name] = self.twins.of(self.twins.supplied[name] if original is SUPPLIED else original)
        return self[name]


class _Namespace(ModuleType):
    """An enum or a ruleset as a module, whose attributes numba takes for constants."""

    def __init__(self, twins: _Twins, original: Any) -> None:
        super().__init__(getattr(original, "__name__", "rules"))
        self._twins, self._original = twins, original

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._twins.of(getattr(self._original, name))
