"""Python's functions, classes and tables as one JavaScript module: those that are asked for, and all that they use.

A rule is never translated here: it becomes a call into the WebAssembly.
"""

import dataclasses
import inspect
import json
import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cached_property
from pathlib import Path
from types import FunctionType
from typing import Any

import numpy as np
from functions import Function
from webassembly import AT_TABLE

from naval_env.compiler.subset import require
from naval_env.core.errors import NavalError
from naval_env.core.records import Record, dtype_of, fields
from naval_env.sheets.links import described_order
from naval_env.sheets.models import Model

_LIBRARY = (Path(__file__).parents[1] / "src" / "python.js").read_text("utf-8")
_IMPORTS = """import * as py from "../src/python.js";
import * as hand$written from "../src/stand-ins.js";
import { record, rule } from "../src/webassembly.js";
"""
_ARRAYS = {"bool": "Uint8Array", "int64": "BigInt64Array"}  # the others go by NumPy's names
_LONG = 300  # a table that is longer has a line for each entry, so that a change makes a small diff


def _is_ours(thing: Any) -> bool:
    return thing.__module__.startswith("naval_env.")


def _listed(items: Iterable[str], brackets: str = "[]") -> str:
    line = ", ".join(items := list(items))
    lines = "".join(f"\n{item}," for item in items).replace("\n", "\n  ") + "\n"
    return (line if len(line) <= _LONG else lines).join(brackets)


class Module:
    def __init__(self, stand_ins: list[Any], left_out: list[Any], concrete: Mapping[type, type]) -> None:
        """`stand_ins` are in src/stand-ins.js by their names. Members that are `left_out` are not translated."""
        self.stand_ins, self.left_out, self.concrete = stand_ins, set(map(id, left_out)), concrete
        self.library = set(re.findall(r"^export (?:const|function) (\w+)", _LIBRARY, re.M))
        self.methods = set(re.findall(r"^  (\w+): ", _LIBRARY, re.M))
        self.attributes: set[str] = {"__init__", "__str__"}

    def source(self, exports: Mapping[str, Any], attributes: Iterable[str]) -> str:
        """An object keeps only the attributes whose names are read somewhere, or are among these."""
        self.attributes |= set(attributes)
        known = 0
        while known < len(self.attributes):
            known = len(self.attributes)
            self.rules: dict[str, Callable[..., Any]] = {}  # by the name that the WebAssembly is to export
            self.names: dict[int, tuple[str, Any]] = {}  # by id, with the thing itself so that the id stays its own
            self.functions: list[str] = []
            self.tables: list[str] = []  # each after those that it holds
            self.unfinished: list[Callable[[], object]] = []
            exported = [f"export const {name} = {self.refer(thing, name)};" for name, thing in exports.items()]
            while self.unfinished:
                self.unfinished.pop(0)()
        return "\n".join([_IMPORTS, *sorted(self.functions), "", *self.tables, "", *exported, ""])

    def refer(self, thing: Any, name: str = "") -> str:
        """The thing as an expression. A function, a class or a table with a `name` is defined the first time."""
        if isinstance(thing, Enum):
            return f"{self.refer(type(thing))}.{thing.name}"
        if thing is None or isinstance(thing, int | float | str):
            return json.dumps(thing)
        if isinstance(thing, re.Pattern):
            return f'new RegExp({json.dumps(thing.pattern)}, "g")'
        if any(thing is each for each in self.stand_ins):
            return f"hand$written.{thing.__name__}"
        if id(thing) in self.names:
            return self.names[id(thing)][0]
        if isinstance(thing, type) or inspect.isroutine(thing) or hasattr(thing, "__wrapped__"):
            if not _is_ours(thing):
                require(thing.__name__ in self.library, f"src/python.js lacks `{thing.__module__}.{thing.__name__}`")
                return f"py.{thing.__name__}"
            name = self._name(thing, thing.__qualname__.replace(".", "$").replace("<", "").replace(">", ""))
            (self._class if isinstance(thing, type) else self._function)(thing, name)
            return name
        code = self._table(thing)
        if name:
            self.tables.append(f"const {(name := self._name(thing, name))} = {code};")
        return name or code

    def _name(self, thing: Any, wanted: str) -> str:
        taken = sum(re.sub(r"\$\d+$", "", name) == f"${wanted}" for name, _ in self.names.values())
        self.names[id(thing)] = f"${wanted}" + f"${taken}" * bool(taken), thing
        return self.names[id(thing)][0]

    def _function(self, function: Any, name: str) -> None:
        if hasattr(function, "compiled_from") and function not in AT_TABLE:
            self.rules[name[1:]] = function
            result = inspect.get_annotations(function, eval_str=True)["return"]
            kind = self.refer(result if result is bool or Record in getattr(result, "__mro__", ()) else None)
            self.tables.append(f'const {name} = rule("{name[1:]}", {kind});')
        else:  # its body waits, since it may use a table that holds it
            source = Function(inspect.unwrap(function), self.refer, self.attributes, self.methods)
            self.unfinished.append(lambda: self.functions.append(f"const {name} = {source.translate()};"))

    def _table(self, thing: Any) -> str:
        if isinstance(thing, Mapping):
            return f"py.dict({_listed(f'[{self.refer(key)}, {self.refer(item)}]' for key, item in thing.items())})"
        if isinstance(thing, np.ndarray):
            return f"{self.refer(thing.dtype.type)}.from({thing.tolist()})"
        if isinstance(thing, list | tuple | range | set | frozenset) and not hasattr(thing, "_fields"):
            items = _listed(map(self.refer, sorted(thing) if isinstance(thing, set | frozenset) else thing))
            return items if isinstance(thing, list) else f"py.tuple({items})"
        require(_is_ours(type(thing)), f"a {type(thing).__name__} is not translated to JavaScript")
        cached = {name for name, each in inspect.getmembers(type(thing)) if isinstance(each, cached_property)}
        names = getattr(thing, "_fields", None) or sorted({*vars(thing), *cached} & self.attributes)
        own = {name: getattr(thing, name) for name in names if id(getattr(thing, name)) not in self.left_out}
        held = {name: each for name, each in own.items() if each is not getattr(type(thing), name, self)}
        return f"py.instance({self.refer(type(thing))}, {self._object(held)})"

    def _used(self, attributes: Mapping[str, Any]) -> dict[str, Any]:
        read = {name: each for name, each in attributes.items() if name in self.attributes}
        return {name: each for name, each in read.items() if id(each) not in self.left_out}

    def _object(self, attributes: Mapping[str, Any]) -> str:
        return _listed((f"{name}: {self.refer(each)}" for name, each in attributes.items()), "{}")

    def _class(self, cls: Any, name: str) -> None:
        if issubclass(cls, Record):
            code = self._record(cls)
        elif issubclass(cls, NavalError):
            base = "Error" if cls is NavalError else self.refer(cls.__base__)
            code = f'class {cls.__name__} extends {base} {{ name = "{cls.__name__}"; }}'
        elif issubclass(cls, Model):
            code = f'hand$written.model("{cls.__name__}", {json.dumps(described_order(cls))})'
        elif issubclass(cls, Enum):
            numbers = self._object({each.name: each.value for each in cls})
            code = f"py.enumeration({numbers}, {self._members(cls)})"
            for each in cls:
                if held := self._used({key: item for key, item in vars(each).items() if key[0] != "_"}):
                    self.unfinished.append(lambda each=each, held=held: self._assign(each, held))  # type: ignore[misc]
        else:
            code = f"py.classOf({self._fields(cls)}, {self._members(cls)})"
        self.tables.append(f"const {name} = {code};")

    def _assign(self, thing: Any, attributes: Mapping[str, Any]) -> None:
        self.tables.append(f"Object.assign({self.refer(thing)}, {self._object(attributes)});")

    def _fields(self, cls: Any) -> str:
        """Of a dataclass or a NamedTuple, each with a function that gives its default."""
        defaults = {name: f"() => {self.refer(each)}" for name, each in getattr(cls, "_field_defaults", {}).items()}
        names = list(getattr(cls, "_fields", ()))
        for field in dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ():
            names.append(field.name)
            if field.default_factory is not dataclasses.MISSING:
                defaults[field.name] = self.refer(field.default_factory)
            elif field.default is not dataclasses.MISSING:
                defaults[field.name] = f"() => {self.refer(field.default)}"
        return _listed((f"{name}: {defaults.get(name, 'null')}" for name in names), "{}")

    def _members(self, cls: type) -> str:
        """Its methods and constants, with those that it inherits."""
        members: dict[str, str] = {}
        skipped = {*getattr(cls, "_fields", ()), *getattr(cls, "__dataclass_fields__", ())}
        skipped |= {*getattr(cls, "__members__", ())}
        for base in filter(_is_ours, cls.__mro__):
            for name, each in sorted(self._used(vars(base)).items()):
                function = getattr(each, "fget", None) or getattr(each, "__func__", each)
                if name in members or name in skipped or not _is_written(function):
                    continue
                members[name] = f'["{type(each).__name__}", {self.refer(function)}]'
        return _listed((f"{name}: {code}" for name, code in members.items()), "{}")

    def _record(self, cls: Any) -> str:
        cls = self.concrete.get(cls, cls)
        dtype = dtype_of(cls, self.concrete)
        layout = []
        for field in fields(cls):
            scalar = np.dtype(field.scalar).name
            held = _ARRAYS.get(scalar, f"{scalar.title()}Array") if field.scalar else self.refer(field.kind)
            layout.append(f"{field.name}: [{dtype.fields[field.name][1]}, {held}, {field.length}]")  # type: ignore[index]
        return f"record({dtype.itemsize}, {_listed(layout, '{}')})"


def _is_written(member: Any) -> bool:
    """Whether it is a constant or has a source, unlike what `dataclass` adds. What is cached goes with the instance."""
    if not inspect.isroutine(member) and not inspect.ismethoddescriptor(member):
        return True
    return isinstance(member, FunctionType) and _is_ours(member) and Path(member.__code__.co_filename).exists()
