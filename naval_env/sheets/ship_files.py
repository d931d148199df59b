"""A ship's file as the package writes one, for a person to read and edit."""

import json
import os
import re
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from naval_env.core.errors import NavalError
from naval_env.sheets.files import write_json, write_text

Table = dict[str, Any]
_WIDTH = 120


@dataclass(frozen=True)
class ShipFile:
    ship: Table  # to put among a sheet's `ships`
    text: str  # the same as TOML, with its notes as comments
    warnings: list[str]  # those of `naval check`

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write it to a .toml or .json file."""
        save_table(path, self.ship, self.text, overwrite)


def refuse_to_save(path: Path, overwrite: bool) -> None:
    """A file that is there may hold somebody's edits, so it stays unless asked."""
    if path.suffix.lower() not in (".toml", ".json"):
        raise NavalError(f"{path}: the file's name should end in .toml or .json.")
    if path.exists() and not overwrite:
        raise NavalError(f"{path} already exists. Choose another name, or replace it with --overwrite.")


def save_table(path: str | os.PathLike[str], table: Table, text: str, overwrite: bool) -> None:
    """As JSON or as its `text` in TOML, by the file's name."""
    refuse_to_save(path := Path(path), overwrite)
    if path.suffix.lower() == ".json":
        write_json(path, table)
    elif _has_null(table):
        raise NavalError(f"{path}: the ship holds a null, in its `meta` say, which TOML cannot. Save it as .json.")
    else:
        write_text(path, text)


def ship_text(ship: Table, notes: Mapping[str, Iterable[str]], remarks: Mapping[str, str]) -> str:
    """The ship as TOML, with `remarks` beside its keys and `notes` under their headings at the end."""
    lines, tables = [], []
    for key, value in ship.items():
        if not (isinstance(value, list) and value and all(isinstance(each, dict) for each in value)):
            if isinstance(value, dict) and len(_pair(key, value)) > _WIDTH:
                tables += ["", f"[{key}]", *(_pair(*pair) for pair in value.items())]
            else:
                lines.append(_pair(key, value) + _beside(remarks.get(key)))
        elif max(len(as_toml(each)) for each in value) < _WIDTH:
            rows = (f"  {as_toml(each)},{_beside(remarks.get(f'{key}[{at}]'))}" for at, each in enumerate(value))
            lines += [f"{key} = [", *rows, "]"]
        else:
            for at, each in enumerate(value):
                heading = f"[[{key}]]{_beside(remarks.get(f'{key}[{at}]'))}"
                tables += ["", heading, *(_wrapped(*pair) for pair in each.items())]
    account = [f"# {line}".rstrip() for line in note_lines(notes)]
    return "\n".join([*lines, *tables, *[""] * bool(account), *account]) + "\n"


def note_lines(notes: Mapping[str, Iterable[str]]) -> list[str]:
    lines = []
    for heading, entries in notes.items():
        indents: dict[str, Any] = {"initial_indent": "  - ", "subsequent_indent": "    ", "break_on_hyphens": False}
        if wrapped := [line for entry in entries for line in textwrap.wrap(entry, _WIDTH - 2, **indents)]:
            lines += [f"{heading}:", *wrapped]
    return lines


def _beside(remark: str | None) -> str:
    return f"  # {remark}" if remark else ""


def _pair(key: str, value: Any) -> str:
    return f"{key if re.fullmatch(r'[A-Za-z0-9_-]+', key) else as_toml(key)} = {as_toml(value)}"


def _wrapped(key: str, value: Any) -> str:
    if len(line := _pair(key, value)) <= _WIDTH or not isinstance(value, list):
        return line
    return "\n".join([_pair(key, [])[:-1], *(f"  {as_toml(each)}," for each in value), "]"])


def as_toml(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(_pair(str(key), each) for key, each in value.items()) + " }" if value else "{}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")  # otherwise TOML's values are JSON's


def _has_null(value: Any) -> bool:
    inner = value.values() if isinstance(value, Mapping) else value if isinstance(value, list | tuple) else ()
    return value is None or any(map(_has_null, inner))
