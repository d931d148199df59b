"""The settings that every environment has, PettingZoo's too. Assigning one takes effect."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, ClassVar

from numpy.typing import NDArray

from naval_env.battles.curricula import CurriculumLike
from naval_env.captains.batch import CaptainedBatch
from naval_env.captains.rosters import Roster
from naval_env.core.errors import NavalError, brief, choices, nearest
from naval_env.engine.prices import PriceList

_ILLEGAL_TO_WARN = 100  # more than a checker's few random steps


class UnknownOptionError(NavalError, TypeError):
    """TorchRL offers options of its own, and tries again without them on Python's words for this."""


class Settings:
    OPTIONS: ClassVar[tuple[str, ...]]
    RESET_OPTIONS: ClassVar[tuple[str, ...]] = ("scenario",)

    batch: CaptainedBatch
    _scenario: CurriculumLike
    _numeric: bool
    _illegal_actions = 0

    @property
    def numeric(self) -> bool:
        return self._numeric

    @property
    def labels(self) -> dict[str, list[str]]:
        """What the numbers in a `numeric` info stand for. A name keeps its place when others are added."""
        batch = self.batch
        names = {"ending": batch.ruleset.endings, "scenario": batch.scenario_roster.labels}
        return {key: list(each) for key, each in (names | {"opponent": batch.captains.labels}).items()}

    @property
    def scenario(self) -> CurriculumLike:
        return self._scenario

    @scenario.setter
    def scenario(self, scenario: CurriculumLike) -> None:
        self.set_scenario(scenario)

    def set_scenario(self, scenario: CurriculumLike) -> None:
        """Draw from this scenario, suite, list or table from each battle's next start."""
        self.batch.set_scenarios(scenario)
        self._scenario = scenario
        self._after_change()

    def _after_change(self) -> None:
        """Of the scenarios, the opponents or the seat."""
        raise NotImplementedError

    @property
    def reward(self) -> PriceList | None:
        return self.batch.reward and dict(self.batch.reward)

    @reward.setter
    def reward(self, reward: PriceList | None) -> None:
        self.batch.set_reward(reward)

    def _told(self, roster: Roster[Any]) -> NDArray[Any]:
        """By number, what `info` says for each of its members."""
        return roster.places if self._numeric else roster.names

    def _refuse_unknown(self, options: Mapping[str, Any]) -> None:
        for name in options:
            raise UnknownOptionError(f"unexpected keyword argument {brief(name)}. {choices(name, self.OPTIONS)}")

    @contextmanager
    def _for_one_reset(self, options: Mapping[str, Any]) -> Iterator[None]:
        """Keys that are not ours may be a wrapper's, so only one that looks like ours gets a warning."""
        with ExitStack() as undo:
            for key, value in options.items():
                if key in self.RESET_OPTIONS:
                    self._set_for_now(key, value, undo)
                elif nearest(key, self.OPTIONS):
                    ignored = f"reset() ignores the option {brief(key)}. {choices(key, self.RESET_OPTIONS)}"
                    warnings.warn(ignored, stacklevel=4)
            if options.keys() & self.RESET_OPTIONS:
                self._after_change()
            yield

    def _set_for_now(self, key: str, value: Any, undo: ExitStack) -> None:
        undo.callback(self.batch.set_scenarios, self.batch.curriculum)
        self.batch.set_scenarios(value)

    def _count_illegal(self, count: int) -> None:
        if self._illegal_actions < _ILLEGAL_TO_WARN <= self._illegal_actions + count:
            warnings.warn(
                f"{self._illegal_actions + count:,} actions so far were forbidden by the mask, and harmless ones were"
                " played in their place. Have the learner choose within `action_mask`, as MaskablePPO and"
                " naval_env.sample_legal do. With strict=True such an action raises.",
                stacklevel=3,
            )
        self._illegal_actions += count
