"""A run's folder, and the loop that hands out its segments. Only this process writes there, and only whole files."""

import re
import shutil
import sys
import zipfile
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from torch.utils.tensorboard import SummaryWriter

from naval_env.arena.workers import run_jobs, worker_count
from naval_env.captains.exported import ExportedCaptain
from naval_env.captains.manifest import MANIFEST_FILE, Manifest
from naval_env.core.errors import NavalError, brief
from naval_env.learning.checkpoints import History, read_history
from naval_env.learning.recipes import Recipe, ResolvedRecipe
from naval_env.learning.reports import draw_curve, watching
from naval_env.learning.segments import Segment, load_model, progress, run_segment
from naval_env.sheets.files import read_data, replacing, write_json
from naval_env.sheets.models import Model, refuse_newer, validate

RUNS = Path("runs")
RECORD, CHECKPOINT, CAPTAIN, RESULTS = "run.json", "checkpoint.zip", "captain", "results.json"
CURVE, LOGS, LOCK = "learning-curve.png", "tensorboard", ".lock"
BUDGET, TABLES = {"steps", "minutes"}, ("network", "ppo", "imitation", "league")


class RunRecord(Model):
    """What was asked for: run.json."""

    version: Literal[1]
    recipe: Recipe
    fingerprint: str


def read_record(folder: Path) -> RunRecord | None:
    if not (path := folder / RECORD).exists():
        return None
    refuse_newer(table := read_data(path), 1, path)
    return validate(RunRecord, table, str(path))


def folder_name(name: str) -> str:
    return re.sub(r"\W+", "-", name)[:60].strip("-") or "run"


def fresh_folder(name: str) -> Path:
    """A new, empty one under runs/."""
    RUNS.mkdir(exist_ok=True)
    for number in count(1):
        with suppress(FileExistsError):
            (folder := RUNS / f"{folder_name(name)}-{number}").mkdir()
            break
    return folder


class Run:
    """`rebudget` lets a resumed run have more or fewer steps than it began with."""

    def __init__(self, resolved: ResolvedRecipe, folder: Path, resume: bool = False, rebudget: bool = False) -> None:
        self.resolved, self.folder, self.resume, self.rebudget = resolved, folder, resume, rebudget
        self.checkpoint: bytes | None = None
        self.history: History = []
        self.results: dict[str, Any] = {}

    def check(self) -> None:
        """Refuses a folder that holds anything but this same run, to be resumed."""
        if (record := read_record(self.folder)) is None:
            if is_used(self.folder):
                raise NavalError(f"{self.folder} is not empty, and holds no run. Choose another folder with --out.")
            return
        if not self.resume:
            raise NavalError(
                f"{self.folder} already holds a run. Go on with it with --resume, or choose another --out."
            )
        changes = differences(record.recipe, self.resolved.recipe, self.rebudget)
        if not changes and record.fingerprint != self.resolved.fingerprint:
            changes = ["a scenario, a ship, an exported captain or the observation's layout has changed since"]
        if changes:
            raise NavalError(f"{self.folder} was begun with a different recipe: {'; '.join(changes)}.")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """The system lets go of the lock when this process ends, however it ends."""
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.folder / LOCK).acquire(blocking=False)
        except Timeout:
            raise NavalError(f"{self.folder} is in use: another run is training there now.") from None
        with lock:
            self.check()
            self._take_up()
            with closing(SummaryWriter(str(self.folder / LOGS))) as self._log:
                self._write_log(self.history)
                yield

    def _take_up(self) -> None:
        if (path := self.folder / CHECKPOINT).exists():
            self.checkpoint = path.read_bytes()
            try:
                self.history = read_history(self.checkpoint)
                if zipfile.ZipFile(path).testzip():
                    raise zipfile.BadZipFile
                load_model(self.resolved, self.checkpoint)
            except NavalError:
                raise
            except Exception:  # a stranger's file can fail in any way
                raise NavalError(f"{path} is damaged, or not this run's. Train afresh with another --out.") from None
        self._refuse_to_replace_captain()
        if self.progress < 1:
            (self.folder / RESULTS).unlink(missing_ok=True)
        elif (self.folder / RESULTS).exists() and (self.folder / CAPTAIN).exists():
            self.results = read_data(self.folder / RESULTS)
        record = RunRecord(version=1, recipe=self.resolved.recipe, fingerprint=self.resolved.fingerprint)
        write_json(self.folder / RECORD, record.model_dump())
        # The log is written afresh from the checkpoint's history, so that it shows no step twice.
        for path in [*self.folder.rglob(".partial-*"), *self.folder.glob(f"{LOGS}/events.out.tfevents.*")]:
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)

    def _refuse_to_replace_captain(self) -> None:
        """A finished captain gives way only to one that has been trained on from it."""
        if (path := self.folder / CAPTAIN / MANIFEST_FILE).exists():
            steps = (Manifest.read(path).training or {}).get("steps", 0)
            if not self.history or self.history[-1]["steps"] < steps:
                raise NavalError(
                    f"{self.folder} holds a finished captain but not its {CHECKPOINT}, so resuming would replace it."
                    f" Train on from it with --from {path.parent} and another --out."
                )

    @property
    def progress(self) -> float:
        return progress(self.resolved, self.history)

    def _write_log(self, rows: History) -> None:
        for row in rows:
            for key in (key for key in row if key != "steps"):
                self._log.add_scalar(key if "/" in key else f"time/{key}", row[key], row["steps"])
        self._log.flush()

    def keep(self, checkpoint: bytes) -> None:
        with replacing(self.folder / CHECKPOINT) as scratch:
            scratch.write_bytes(checkpoint)
        self.checkpoint, self.history = checkpoint, read_history(checkpoint)
        self._write_log(self.history[-1:])

    def finish(self, captain: ExportedCaptain) -> None:
        """results.json comes last, and marks the run as finished."""
        recipe, last = self.resolved.recipe, self.history[-1]
        captain.save(self.folder / CAPTAIN, overwrite=True)
        with replacing(self.folder / CURVE) as scratch:
            draw_curve(self.resolved, self.history, scratch)
        self.results = {
            "version": 1,
            "recipe": recipe.name,
            "seed": recipe.seed,
            "ship": recipe.ship,
            "env": self.resolved.env_id,
            "steps": last["steps"],
            "seconds": last["seconds"],
            "environment_share": last["env_seconds"] / last["cpu_seconds"],
            "scores": captain.manifest.scores,
        }
        write_json(self.folder / RESULTS, self.results)

    def report(self) -> dict[str, Any]:
        return self.results | {"folder": str(self.folder), "captain": str(self.folder / CAPTAIN)}


def differences(begun: Recipe, asked: Recipe, rebudget: bool) -> list[str]:
    """In words, those that make it another run."""
    free = {"name", "description", "machine"} | (BUDGET if rebudget else set())
    was, now = (_flat(recipe.model_dump(exclude=free)) for recipe in (begun, asked))
    return [f"{key} was {brief(was[key])} and is now {brief(now[key])}" for key in was if was[key] != now[key]]


def is_used(folder: Path) -> bool:
    return folder.exists() and not all(map(_is_scrap, folder.iterdir()))


def _is_scrap(path: Path) -> bool:
    return path.name in (LOCK, ".DS_Store") or path.name.startswith(".partial-")


def _flat(table: Mapping[str, Any]) -> dict[str, Any]:
    parts = {f"{part}.{key}": value for part in TABLES for key, value in table[part].items()}
    return {key: value for key, value in table.items() if key not in TABLES} | parts


def train(runs: Sequence[Run], workers: int | None = None, ray: str | None = None) -> None:
    """Take each run to its end, side by side if there are several."""
    for run in runs:
        run.check()
    with ExitStack() as stack:
        for run in runs:
            stack.enter_context(run.claimed())
        stack.enter_context(redirect_stdout(sys.stderr))  # an opponent may print
        unfinished = {id(run.resolved): run for run in runs if not run.results}
        if not unfinished:
            return
        advance = stack.enter_context(watching())
        for run in unfinished.values():
            advance(run.folder, run.progress, run.history)
        waiting = _Queue(Segment(run.resolved, run.checkpoint) for run in unfinished.values())
        workers = min(worker_count(workers), len(unfinished))
        for segment, made in stack.enter_context(
            closing(run_jobs(run_segment, waiting, workers=workers, ray=ray))  # type: ignore[type-var]
        ):
            run = unfinished[id(segment.resolved)]
            if isinstance(made, bytes):
                run.keep(made)
                waiting.append(Segment(run.resolved, made))
                advance(run.folder, run.progress, run.history)
            else:
                run.finish(made)


class _Queue(deque[Segment]):
    """An iterator that can be added to: `run_jobs` asks for another job after each result."""

    def __iter__(self) -> "_Queue":
        return self

    def __next__(self) -> Segment:
        if not self:
            raise StopIteration
        return self.popleft()
