"""A digest of a user's policy, which changes when its code or its settings do."""

import ast
import hashlib
import inspect
import sys
import sysconfig
from collections import deque
from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from functools import partial
from logging import Logger
from pathlib import Path, PurePath
from types import CodeType, FunctionType, MethodType, ModuleType, NoneType
from typing import Any

import numpy as np

from naval_env.captains.imported import ImportedCaptain, import_source
from naval_env.captains.policies import PythonCaptain
from naval_env.core.stock import PACKAGE

_DEPTH = 64  # of wrappers and containers
_INSTALLED = [PACKAGE, *(Path(sysconfig.get_path(name)).resolve() for name in ("stdlib", "purelib", "platlib"))]


def policy_digest(captain: PythonCaptain) -> str:
    """Of the files that it and its wrappers are written in, and the user's own that those import.

    One that is handed over as an object also has the values that it holds. One named by its file is made by that.
    """
    modules, values = set[ModuleType](), list[bytes]()
    for part in _parts(captain.policy, {}, _DEPTH):
        if isinstance(part, FunctionType | type):
            values.append(part.__qualname__.encode())
            if _file_of(module := sys.modules.get(part.__module__)):
                modules.add(module)  # type: ignore[arg-type]
        elif isinstance(part, CodeType):
            values.append(part.co_code + repr(part.co_names).encode())
        elif isinstance(part, np.ndarray) and not part.dtype.hasobject:
            values.append(part.tobytes())
        elif isinstance(part, int | float | str | bytes | bytearray | range | np.generic | NoneType):
            values.append(repr(part).encode())
    if isinstance(captain, ImportedCaptain):
        modules, values = modules | {import_source(captain.reference[0], captain.reference[2])}, []
    files = {file for module in modules for file in _sources(module)}
    contents = sorted(file.read_bytes() for file in files)
    return hashlib.sha256(b"\0".join([*contents, *values])).hexdigest()


def _file_of(module: ModuleType | None) -> Path | None:
    path = Path(getattr(module, "__file__", None) or "")
    return path.resolve() if path.is_file() else None


def _parts(thing: Any, seen: dict[int, Any], depth: int) -> Iterator[Any]:
    """It, and whatever it wraps or holds. `seen` keeps each thing alive, so that no id is used again."""
    yield thing
    if depth and id(thing) not in seen and (held := _held_by(thing)):
        seen[id(thing)] = thing
        for each in held:
            yield from _parts(each, seen, depth - 1)


def _held_by(thing: Any) -> list[Any]:
    if isinstance(thing, list | tuple | deque):
        return list(thing)
    if isinstance(thing, Mapping):
        return list(thing.items())
    if isinstance(thing, Set):
        return sorted(thing, key=repr)
    if isinstance(thing, np.ndarray):
        return list(thing.flat) if thing.dtype.hasobject else []
    if (torch := sys.modules.get("torch")) and isinstance(thing, torch.Tensor):
        return [] if torch.nn.parameter.is_lazy(thing) else [thing.detach().cpu().to_dense().dequantize().numpy()]
    if torch and isinstance(thing, torch.jit.ScriptModule):  # its insides are not Python's
        return [thing.state_dict(), thing.original_name, *thing.children()]
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords]
    if isinstance(thing, MethodType):
        return [thing.__func__, thing.__self__]
    if isinstance(thing, CodeType):
        return list(thing.co_consts)
    if isinstance(thing, FunctionType):
        held = [thing.__code__, thing.__defaults__, thing.__kwdefaults__, *vars(thing).values()]
        with suppress(ValueError):  # a variable that is not set yet
            held += inspect.getclosurevars(thing).nonlocals.values()
        names = () if _is_installed(thing) else _names_in(thing.__code__)
        return held + [thing.__globals__[name] for name in names if name in thing.__globals__]
    if isinstance(thing, type):
        return [*thing.__bases__, *([] if _is_installed(thing) else _methods(thing))]
    if isinstance(thing, ModuleType | Logger | PurePath):  # their insides change as they are used
        return [str(thing)] * isinstance(thing, PurePath)
    has_attributes = hasattr(thing, "__dict__") or hasattr(thing, "__slots__")
    return [type(thing), object.__getstate__(thing)] if has_attributes else []


def _is_installed(thing: FunctionType | type) -> bool:
    """Then its file stands for it. The user's own may also read a global, such as a model, or have no file."""
    file = _file_of(sys.modules.get(thing.__module__))
    is_pythons = str(thing.__module__).partition(".")[0] in sys.stdlib_module_names
    return is_pythons or bool(file and any(map(file.is_relative_to, _INSTALLED)))


def _names_in(code: CodeType) -> list[str]:
    return [
        *code.co_names,
        *(name for each in code.co_consts if isinstance(each, CodeType) for name in _names_in(each)),
    ]


def _methods(cls: type) -> list[Any]:
    return [each for name, each in vars(cls).items() if isinstance(each, FunctionType) or not name.startswith("__")]


def _sources(module: ModuleType) -> set[Path]:
    """Its file and, unless that is a library's, those beside it that it imports at any remove."""
    if not (first := _file_of(module)):
        return set()
    if any(map(first.is_relative_to, _INSTALLED)):
        return set() if module.__name__.partition(".")[0] in sys.stdlib_module_names else {first}
    root = first.parents[len((module.__package__ or "").split(".")) if module.__package__ else 0]
    found, waiting = {first}, [first]
    while waiting:
        new = {file for file in _imported_by(waiting.pop(), root) if not file.is_relative_to(PACKAGE)} - found
        found, waiting = found | new, [*waiting, *new]
    return found


def _imported_by(file: Path, root: Path) -> Iterator[Path]:
    try:
        nodes = ast.walk(ast.parse(file.read_bytes()))
    except (SyntaxError, ValueError):  # a compiled module, or one that is never imported after all
        return
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, package = getattr(node, "level", 0), getattr(node, "module", None) or ""
            for alias in node.names:
                path = file.joinpath(*[".."] * level).resolve() if level else root
                for name in filter(None, f"{package}.{alias.name}".split(".")):
                    path /= name
                    yield from filter(Path.is_file, (path.with_suffix(".py"), path / "__init__.py"))
