"""Reading the files that people type, and writing files whole or not at all."""

import io
import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from naval_env.core.errors import SheetError, brief

MAX_FILE_BYTES = 1_000_000
MAX_DEPTH = 100
BYTE_ORDER_MARK = "\ufeff"
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{MAX_DEPTH}}}", re.MULTILINE)


def read_data(path: Path, max_bytes: int = MAX_FILE_BYTES) -> dict[str, Any]:
    """The table in a JSON file, or in a TOML file if the name ends in anything else."""
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
        if len(content) > max_bytes:
            raise ValueError(f"the file is larger than the limit of {max_bytes:,} bytes")
        text = content.decode()
    except OSError as error:
        raise SheetError(f"{path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SheetError(f"{path}: this is not UTF-8 text. Save it again with the UTF-8 encoding.") from None
    except ValueError as error:
        raise SheetError(f"{path}: {error}.") from None
    return parse_data(text, str(path), is_json=path.suffix.lower() == ".json")


def parse_data(text: str, source: str, *, is_json: bool) -> dict[str, Any]:
    """The table in the text of a JSON or TOML file, which `source` names in errors."""
    text = io.StringIO(text.removeprefix(BYTE_ORDER_MARK), newline=None).read()
    try:
        if not text.strip():
            raise ValueError("the file is empty")
        if not is_json and _DEEP_KEY.search(text):  # tomllib would take time and memory by the square of its length
            raise RecursionError
        data = json.loads(text, object_pairs_hook=_without_repeats) if is_json else tomllib.loads(text)
        if is_deeper(data, MAX_DEPTH):
            raise RecursionError
    except RecursionError:
        raise SheetError(f"{source}: its tables or lists are nested too deeply.") from None
    except (json.JSONDecodeError, tomllib.TOMLDecodeError) as error:
        kind = "JSON" if is_json else "TOML"
        raise SheetError(f"{source}: this is not valid {kind}. {_quoted(error, text)}") from None
    except ValueError as error:
        raise SheetError(f"{source}: {error}.") from None
    if not isinstance(data, dict):
        raise SheetError(f"{source}: expected a table of keys and values, not {brief(data)}.")
    return data


def is_deeper(data: object, most: int) -> bool:
    """Whether tables and lists are nested more than this. So is data that holds itself."""
    level = [data]
    for _ in range(most + 1):
        containers = {id(each): each for each in level if isinstance(each, (dict, list, tuple))}.values()
        if not (level := [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]):
            return False
    return True


def _quoted(error: ValueError, text: str) -> str:
    """A parser's complaint with the line that it is about, in which an invisible character shows."""
    number = re.search(r"line (\d+),? column", str(error))
    line = text.split("\n")[int(number[1]) - 1] if number else ""
    return f"{error}: {brief(line.strip(' '))}" if line else f"{error}."


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {brief(key)} is given twice")
        table[key] = value
    return table


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path to write, which takes the place of `path` once the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".partial-{os.getpid()}-{path.name}")
    try:
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode())


def write_json(path: Path, data: object) -> None:
    write_text(path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")
