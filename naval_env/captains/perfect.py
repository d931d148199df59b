"""The captain that `naval solve` leaves: a strategy for every position of one scenario. Loading one runs no code."""

import hashlib
import io
import os
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle
from naval_env.battles.scenarios import read_sheet
from naval_env.captains.base import Masks, Observations, Opinion, PolicyCaptain
from naval_env.captains.exported import check_destination
from naval_env.core.errors import NavalError
from naval_env.core.records import as_tuple
from naval_env.core.state import BaseState
from naval_env.core.views import DECISIONS, View
from naval_env.engine.batch import Batch, Rows
from naval_env.engine.libraries import dtype_of
from naval_env.rules.ruleset import Ruleset
from naval_env.rules.tabular import States
from naval_env.sheets.files import read_data, replacing
from naval_env.sheets.models import Model, Name, refuse_newer, validate

SOLUTION_VERSION = 1
SOLUTION_FILE = "solution.json"
STRATEGIES_FILE = "strategies.npz"
MAX_STRATEGIES_BYTES = 2_000_000_000
_GRIDS_KEPT = 512  # unpacked
CERTAIN = 2**16 - 1  # probabilities are kept as whole parts of this


class Solution(Model):
    version: int = SOLUTION_VERSION
    name: Name
    scenario: Name
    value: float
    sha256: str  # of strategies.npz
    sheet: dict[str, Any]


def packed(strategies: NDArray[np.float32]) -> bytes:
    """From probabilities by ship, action and position. Their running totals are kept, so that the last is certain."""
    totals = np.stack([strategies[:, 0], strategies[:, 0] + strategies[:, 1]], axis=1)
    return zlib.compress(np.rint(totals * CERTAIN).astype("<u2").tobytes(), 1)


def strategies_file(hit_points: tuple[Rows, ...], grids: dict[tuple[int, int, int], bytes]) -> bytes:
    """From what `packed` gives, by round, stance and lead."""
    numbers, file = {grid: number for number, grid in enumerate(dict.fromkeys(grids.values()))}, io.BytesIO()
    np.savez(
        file,
        first_hit_points=hit_points[0],
        second_hit_points=hit_points[1],
        index=np.array([(*key, numbers[grid]) for key, grid in grids.items()]),
        ends=np.cumsum([0, *map(len, numbers)]),
        grids=np.frombuffer(b"".join(numbers), np.uint8),
    )
    return file.getvalue()


class PerfectCaptain(PolicyCaptain):
    """It reads the position and not an observation, which lacks the lead. It never reads the enemy's choice."""

    def __init__(self, solution: Solution, strategies: bytes) -> None:
        if solution.sha256 != hashlib.sha256(strategies).hexdigest():
            raise NavalError(f"{STRATEGIES_FILE} is damaged, or is not the one that {SOLUTION_FILE} describes.")
        self.solution, self.name, self.value = solution, solution.name, solution.value
        self.scenario = read_sheet(solution.sheet, SOLUTION_FILE, {}, solution.scenario)
        if not (tabulation := self.scenario.ruleset.tabulation):
            raise NavalError(f"the {self.scenario.ruleset.name} rules have no solutions.")
        self._tabulation = tabulation
        try:
            with np.load(io.BytesIO(strategies)) as arrays:
                self._hit_points = arrays["first_hit_points"], arrays["second_hit_points"]
                self._numbers = {tuple(key): number for *key, number in arrays["index"].tolist()}
                self._ends, self._grids = arrays["ends"], arrays["grids"]
        except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile):
            raise NavalError(f"{STRATEGIES_FILE} is not one that `naval solve` wrote.") from None
        self.strategies, self.grid = strategies, lru_cache(_GRIDS_KEPT)(self._grid)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.solution, self.strategies), {"name": self.name}

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self  # playing changes nothing in it

    @classmethod
    def load(cls, folder: Path) -> Self:
        refuse_newer(data := read_data(folder / SOLUTION_FILE), SOLUTION_VERSION, folder / SOLUTION_FILE)
        solution = validate(Solution, data, str(folder / SOLUTION_FILE))
        try:
            if (folder / STRATEGIES_FILE).stat().st_size > MAX_STRATEGIES_BYTES:
                raise NavalError(f"{STRATEGIES_FILE} is larger than the limit of {MAX_STRATEGIES_BYTES:,} bytes.")
            return cls(solution, (folder / STRATEGIES_FILE).read_bytes())
        except OSError as error:
            raise NavalError(f"the captain in {folder}: {STRATEGIES_FILE}: {error.strerror}.") from None
        except NavalError as error:
            raise NavalError(f"the captain in {folder}: {error}") from None

    def save(self, folder: str | os.PathLike[str]) -> Path:
        """In a new or empty folder. solution.json comes last, and vouches for the strategies."""
        check_destination(folder := Path(folder), overwrite=False)
        with replacing(folder / SOLUTION_FILE) as solution, replacing(folder / STRATEGIES_FILE) as strategies:
            strategies.write_bytes(self.strategies)
            solution.write_bytes(self.solution.model_dump_json(indent=2).encode() + b"\n")
        return folder

    def plays(self, ruleset: Ruleset) -> bool:
        return ruleset is self.scenario.ruleset

    def view(self, ruleset: Ruleset, usual: View | None = None) -> View:
        if not self.plays(ruleset):
            raise self._stranger()
        return ruleset.views[DECISIONS]

    def _stranger(self) -> NavalError:
        return NavalError(
            f"the captain {self.name} knows only the positions that can arise in {self.scenario.name}, the scenario"
            " that it solves. Name that with --scenario, or solve this one."
        )

    def _grid(self, round_: int, stance: int, lead: int) -> NDArray[np.uint16]:
        """The running totals of the first two actions' probabilities: by ship, action and each ship's hit points."""
        if (number := self._numbers.get((round_, stance, lead))) is None:
            raise self._stranger()
        shape = 2, 2, *map(len, self._hit_points)
        try:
            stored = self._grids[self._ends[number] : self._ends[number + 1]].tobytes()
            return np.frombuffer(zlib.decompressobj().decompress(stored, 2 * int(np.prod(shape))), "<u2").reshape(shape)
        except (zlib.error, ValueError, IndexError, TypeError):
            raise NavalError(f"the captain {self.name} has a damaged {STRATEGIES_FILE}.") from None

    def _as_states(self, state: BaseState) -> States:
        return np.array([as_tuple(state)], dtype_of(BaseState, self.scenario.ruleset))

    def _running_totals(self, states: States) -> Rows:
        """By state: of the mover's actions, but for the last."""
        at, alike = self._tabulation.locate(states), states.copy()
        own = self._as_states(self.scenario.state)
        alike["dice"], alike["to_move"], opening = own["dice"], own["to_move"], self._tabulation.locate(own.copy())
        for each in (own, alike):  # which leaves only what no round changes to differ
            self._tabulation.place(each, opening)
        first, second = (
            np.searchsorted(-known, -given).clip(max=len(known) - 1)
            for given, known in zip(at.hit_points, self._hit_points, strict=True)
        )
        is_known = (self._hit_points[0][first] == at.hit_points[0]) & (self._hit_points[1][second] == at.hit_points[1])
        if not (is_known & (alike == own)).all():
            raise self._stranger()
        keys, totals = np.column_stack([at.round, at.stance, at.lead]), np.zeros((len(states), 2), np.int64)
        order, movers = np.lexsort(keys.T), states["to_move"]
        for rows in np.split(order, 1 + np.flatnonzero(np.diff(keys[order], axis=0).any(axis=1))):
            totals[rows] = self.grid(*keys[rows[0]].tolist())[movers[rows], :, first[rows], second[rows]]
        return totals

    def act(self, observations: Observations, masks: Masks, luck: NDArray[np.uint32]) -> Any:
        raise NavalError(f"the captain {self.name} needs the battle itself, and not only an observation of it.")

    def act_in(
        self, batch: Batch, rows: Rows, observations: Observations, masks: Masks, luck: NDArray[np.uint32]
    ) -> Rows:
        draws = luck.astype(np.int64) * CERTAIN >> 32
        return (draws[:, None] >= self._running_totals(batch.states()[rows])).sum(axis=1)

    def _chances(self, battle: Battle) -> NDArray[np.float64]:
        self.view(battle.ruleset)
        return np.diff([0, *self._running_totals(self._as_states(battle.state))[0], CERTAIN]) / CERTAIN

    def chooser(self, battle: Battle, rng: np.random.Generator) -> Callable[[], int]:
        return lambda: int(rng.choice(len(battle.ruleset.actions), p=self._chances(battle)))

    def consider(self, battle: Battle, rng: np.random.Generator) -> Opinion:
        chances = {action: chance for action, chance in enumerate(self._chances(battle).tolist()) if chance}
        return Opinion(self.chooser(battle, rng), chances, None, [])
