"""A user's own Python, named as "module:attribute" or "file.py:attribute"."""

import copy
import hashlib
import importlib
import importlib.util
import operator
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from naval_env.captains.base import Captain
from naval_env.captains.policies import PythonCaptain, describe_error
from naval_env.core.errors import NavalError, brief, choices


class ImportedCaptain(PythonCaptain):
    """It pickles as its reference, so another process imports it afresh. A deep copy keeps the policy's state."""

    reference: tuple[str, str, str]

    def __reduce__(self) -> tuple[Any, ...]:
        return import_captain, self.reference, {"name": self.name, "_views": self._views}

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(copy.deepcopy(self.__dict__, memo))
        return twin


def split_reference(text: str) -> tuple[str, str] | None:
    """The module or file and the attribute, or None for text that is no reference, such as the path C:\\captain."""
    source, _, attribute = text.rpartition(":")
    if _is_dotted_name(attribute) and (_is_file_name(source) or _is_dotted_name(source)):
        return source, attribute
    return None


def import_captain(source: str, attribute: str, folder: str | None = None) -> Captain:
    """`source` is looked for from `folder`, the working directory unless given, and then among installed modules."""
    folder, name = folder or os.getcwd(), f"{source}:{attribute}"
    try:
        module = import_source(source, folder)
    except (Exception, SystemExit) as error:
        raise NavalError(f"the captain {brief(name)} cannot be imported: {describe_error(error)}") from error
    try:
        found = operator.attrgetter(attribute)(module)
    except AttributeError:
        public = [each for each in vars(module) if not each.startswith("_")]
        raise NavalError(f"{brief(source)} has no {attribute!r}. {choices(attribute, public)}") from None
    if isinstance(found, Captain):
        return found
    captain = ImportedCaptain(found, name)
    captain.reference = source, attribute, folder
    return captain


def import_source(source: str, folder: str) -> ModuleType:
    return _import_file(Path(folder, source).resolve()) if _is_file_name(source) else _import(source, folder)


def _is_dotted_name(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def _is_file_name(text: str) -> bool:
    return text.lower().endswith(".py")


@contextmanager
def _searching(folder: str) -> Iterator[None]:
    """As `python` does for a script. An installed command does not look in the working directory by itself."""
    sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)  # for what the policy imports later, where it can shadow nothing


def _import(name: str, folder: str) -> ModuleType:
    with _searching(folder):
        return importlib.import_module(name)


def _import_file(path: Path) -> ModuleType:
    name = f"_captain_{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}"  # two files may share a name
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        if spec is None or spec.loader is None:
            raise ImportError(f"{path} is not a Python file")
        sys.modules[name] = module = importlib.util.module_from_spec(spec)
        try:
            with _searching(str(path.parent)):
                spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
