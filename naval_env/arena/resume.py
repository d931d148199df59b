"""An arena's folder keeps each piece of a match as it is finished, so that an interrupted run can go on."""

import hashlib
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any
from zipfile import BadZipFile
from zlib import error as BadCompression

import numpy as np
from filelock import FileLock, Timeout

from naval_env.arena.digests import policy_digest
from naval_env.arena.duels import rules_digest
from naval_env.arena.match_totals import MatchTotals
from naval_env.arena.matches import Match
from naval_env.arena.report import RESULT_FILES
from naval_env.battles.scenarios import Scenario
from naval_env.captains.base import Captain
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.lookahead import Lookahead
from naval_env.captains.perfect import PerfectCaptain
from naval_env.captains.policies import PythonCaptain
from naval_env.core.errors import NavalError, brief, inert
from naval_env.core.records import as_tuple
from naval_env.sheets.files import read_data, replacing, write_json

PROGRESS = "progress"
SETTINGS = "settings.json"


def captain_digest(captain: Captain) -> str | None:
    """Of a trained captain's network, or of a policy's code."""
    if isinstance(captain, ExportedCaptain | Lookahead):
        return hashlib.sha256(captain.network).hexdigest()
    if isinstance(captain, PerfectCaptain):
        return captain.solution.sha256
    if isinstance(captain, PythonCaptain):
        return policy_digest(captain)
    return None


def scenario_digest(scenario: Scenario) -> str:
    """Of everything in it that the rules read, as they lay it out: compare it only under the same rules."""
    return hashlib.sha256(json.dumps([scenario.ruleset.name, as_tuple(scenario.state)]).encode()).hexdigest()


class SavedPieces:
    """A piece is filed under the contents of its captains, scenario and rules, so any change has it played afresh."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._key = cache(self._digest)

    def _digest(self, match: Match) -> str:
        captains = [(captain.name, captain_digest(captain)) for captain in (match.a, match.b)]
        scenario = match.scenario
        contents = [captains, scenario.name, scenario_digest(scenario), rules_digest(scenario.ruleset)]
        return hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:24]

    def _path(self, folder: Path, match: Match, piece: range) -> Path:
        return folder / f"{self._key(match)}-{piece.start}-{piece.stop}.npz"

    def read(self, match: Match, piece: range) -> MatchTotals | None:
        if self.folder:
            with (
                suppress(OSError, ValueError, EOFError, TypeError, BadZipFile, BadCompression),
                self._path(self.folder, match, piece).open("rb") as file,
            ):
                return MatchTotals(**np.load(file))
        return None

    def write(self, match: Match, piece: range, totals: MatchTotals) -> None:
        if self.folder:
            with replacing(self._path(self.folder, match, piece)) as scratch:
                np.savez_compressed(scratch, **vars(totals))


def _take_up(out: Path, earlier: dict[str, Any], settings: dict[str, Any]) -> None:
    """Refuses another run than this one. The same run under other rules is moved out of the way."""
    then, now = earlier["versions"] if isinstance(earlier.get("versions"), dict) else {}, settings["versions"]
    if isinstance(then.get("format"), int) and then["format"] > now["format"]:
        raise NavalError(f"cannot resume the run in {out}: its format, {then['format']}, needs a newer naval-env.")
    for key, value in settings.items():
        if key != "versions" and earlier.get(key) != value:
            raise NavalError(
                f"cannot resume the run in {out}: it has {key} = {brief(earlier.get(key))}, not {brief(value)}."
            )
    if any(then.get(key) != now[key] for key in ("format", "rules")):
        print(
            f"The run in {out} was played by naval-env {inert(str(then.get('naval-env')))}, under rules that may differ"
            f" from today's. It is kept whole in {_set_aside(out)}, and every match is played afresh.",
            file=sys.stderr,
        )


def _set_aside(out: Path) -> Path:
    """The settings move last, so a move that is interrupted goes on into the same folder."""
    folders = (out / f"earlier-{number}" for number in count(1))
    kept = next(folder for folder in folders if not (folder / PROGRESS / SETTINGS).exists())
    (kept / PROGRESS).mkdir(parents=True, exist_ok=True)
    results = [out / name for name in RESULT_FILES if (out / name).exists()]
    for path in [*results, *(out / PROGRESS).glob("*.npz"), out / PROGRESS / SETTINGS]:
        path.rename(kept / path.relative_to(out))
    return kept


@contextmanager
def open_saved_pieces(out: Path | None, settings: dict[str, Any], resume: bool) -> Iterator[SavedPieces]:
    """`out` must be new or empty, or with `resume` hold a run with the same settings. No other run may be using it."""
    if out is None:
        if resume:
            raise NavalError("--resume needs --out, the folder of the run to go on with.")
        yield SavedPieces(None)
        return
    folder = out / PROGRESS
    if out.exists() and not out.is_dir():
        raise NavalError(f"{out} is a file, and the results need a folder.")
    if out.exists() and any(out.iterdir()) and not (resume and folder.is_dir()):
        advice = "Choose another, or go on with the run in it with --resume." if folder.is_dir() else "Choose another."
        raise NavalError(f"the folder {out} is not empty. {advice}")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise NavalError(f"another arena is running in {out}.") from None
    with held:
        if (path := folder / SETTINGS).exists():
            _take_up(out, read_data(path), settings)
        write_json(path, settings)
        yield SavedPieces(folder)
