"""Battles saved out of a batch, to be put back into it or into another."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.scenarios import Scenario
from naval_env.captains.base import Captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.compiled import Navigator
from naval_env.captains.rosters import Roster
from naval_env.core.errors import NavalError
from naval_env.core.state import NOBODY
from naval_env.core.views import View
from naval_env.engine.batch import Rows, copy_records
from naval_env.engine.batch_records import Restoring


@dataclass(frozen=True, eq=False, repr=False)
class SavedStates:
    """Indexed like an array. It never changes, so a selection may share its records."""

    _records: NDArray[Any]
    _chosen: Rows
    _view: View
    _is_self_play: bool
    _is_specialised: bool
    _scenarios: dict[int, Scenario]
    _captains: dict[int, Captain]

    def __len__(self) -> int:
        return len(self._chosen)

    def __getitem__(self, index: Any) -> Self:
        chosen = np.ravel(self._chosen[index])
        if 2 * len(chosen) > len(self._records):
            return replace(self, _chosen=chosen)
        # A few are copied, so that keeping them does not keep a whole batch.
        return replace(self, _records=copy_records(self._records, chosen), _chosen=np.arange(len(chosen)))

    def __repr__(self) -> str:
        return f"<{len(self):,} saved battles of the {self._view.ruleset.name} rules>"


def save(batch: CaptainedBatch, rows: Rows | None = None) -> SavedStates:
    records, rosters = batch.save(rows), (dict(batch.scenario_roster), dict(batch.captains))
    return SavedStates(records, np.arange(len(records)), batch.view, batch.is_paired, batch.is_specialised, *rosters)


def check_fit(batch: CaptainedBatch, saved: SavedStates, as_forks: bool) -> None:
    if (rules := saved._view.ruleset) is not batch.ruleset:
        raise NavalError(f"these states are of the {rules.name} rules, and not of the {batch.ruleset.name} rules.")
    if not batch.can_restore(saved._records):
        raise NavalError("these states were saved by another version of naval-env.")
    if not as_forks and (saved._view is not batch.view or saved._is_self_play != batch.is_paired):
        source = saved._view.env_id + ' with ship="both"' * saved._is_self_play
        raise NavalError(f"an exact copy needs an environment like its source, {source}. Give a seed, for forks.")


def restore(batch: CaptainedBatch, saved: SavedStates, rows: Rows, seeds: Rows | None, *shown: Any) -> None:
    """Forks with these `seeds`, or else exact copies. `shown` are the observations and masks to fill, if any."""
    records, requests = saved._records, np.full((len(rows), len(Restoring)), NOBODY)
    size = len(batch.scenario_roster) + len(batch.captains)
    requests[:, Restoring.SOURCE] = saved._chosen
    scenarios = _renumbered(batch.scenario_roster, saved._scenarios, records["scenario"], saved._chosen)
    requests[:, Restoring.SCENARIO] = scenarios
    if seeds is not None:
        requests[:, Restoring.SEED] = seeds
    elif not batch.is_paired:
        opponents = np.maximum(*records["seats"]["captain"]["number"].T) if len(saved._captains) > 1 else None
        requests[:, Restoring.OPPONENT] = _renumbered(batch.captains, saved._captains, opponents, saved._chosen)
        if any(isinstance(captain, Navigator) for captain in saved._captains.values()):
            batch.expect_search()
    if not saved._is_specialised:
        batch.generalise()
    batch.restore(rows, requests, records, *shown)
    if len(batch.scenario_roster) + len(batch.captains) > size:
        batch.scenario_roster.keep(batch.scenarios_in_use())
        batch.captains.keep(batch.captains_in_use())


def _renumbered(roster: Roster[Any], members: dict[int, Any], numbers: Any, chosen: Rows) -> Any:
    """The roster's own numbers for those that the chosen records have."""
    if len(members) == 1:
        return roster.enrol(members.values())[0]
    counts = np.bincount(theirs := numbers[chosen])
    used, ours = np.flatnonzero(counts), np.zeros_like(counts)
    ours[used] = roster.enrol([members[number] for number in used.tolist()])
    return ours[theirs]
