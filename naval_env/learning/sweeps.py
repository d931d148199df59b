"""A sweep is the values to try for some of a recipe's keys. Each combination of them is trained."""

import os
import re
import tomllib
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import product
from math import prod
from typing import Any

import numpy as np

from naval_env.core.errors import NavalError, brief
from naval_env.learning.recipes import PARTS, setting_key

MAX_RUNS = 256

Settings = dict[str, Any]
Sweep = dict[str, list[Any]]


def parse_setting(text: str) -> tuple[str, Any]:
    """KEY=VALUE, where the value is TOML's, or else a word or a path that needs no quotes."""
    key, _, value = (part.strip() for part in text.partition("="))
    if not key or not value:
        raise NavalError(f"--set {brief(text)}: should be KEY=VALUE, such as ppo.learning_rate=1e-3.")
    with suppress(ValueError, RecursionError):
        (parsed,) = tomllib.loads(f"value = {value}").values()
        return key, parsed
    with suppress(ValueError):
        return key, float(value)  # TOML has no ".5"
    if value[0] in "[{":
        example = """--set 'scenario=["duel", "pursuit"]'"""
        raise NavalError(f"--set {brief(text)}: this is not valid TOML. Keep its quotes from the shell: {example}")
    return key, value


def sweep_of(pairs: Iterable[tuple[str, Any]]) -> Sweep:
    """A key that comes more than once has each of its values."""
    sweep: Sweep = {}
    for key, value in _dotted(pairs):
        if value not in (values := sweep.setdefault(key, [])):
            values.append(value)
    if {"steps", "minutes"} <= sweep.keys():
        raise NavalError("give steps or minutes, not both.")
    return sweep


def _dotted(pairs: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    for given, value in pairs:
        if (key := setting_key(given)) in PARTS and isinstance(value, Mapping):
            yield from _dotted((f"{key}.{inner}", each) for inner, each in value.items())
        else:
            yield key, _plain(value)


def _plain(value: Any) -> Any:
    """As a file would hold it."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return {_plain(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def combinations(sweep: Sweep, recipes: int) -> list[tuple[str, Settings]]:
    """Each with a label for what sets it apart, the seed aside, which is fit for a folder's name."""
    if (runs := recipes * prod(map(len, sweep.values()))) > MAX_RUNS:
        raise NavalError(f"that is {runs:,} runs, and the limit is {MAX_RUNS}.")
    keys = sorted(sweep, key=lambda key: key == "seed")
    swept = sorted(key for key in keys if len(sweep[key]) > 1 and key not in ("seed", "name"))
    every = (dict(zip(keys, values, strict=True)) for values in product(*map(sweep.__getitem__, keys)))
    return [(_short(",".join(f"{_word(key)}={_word(each[key])}" for key in swept), 70), each) for each in every]


def _word(value: Any) -> str:
    """Never a whole path, since a label goes into the name of a captain, which is shared."""
    text = "+".join(map(str, value)) if isinstance(value, list) else str(value)
    if re.fullmatch(r"[\w.+-]{1,30}", text):
        return text
    last = re.sub(r"\W+", "-", re.split(r"[/\\]", text)[-1])[:20].strip("-")
    return f"{last}-{_digest(text)}"


def _short(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 7]}-{_digest(text)}"


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"[:6]
