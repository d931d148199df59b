"""The captains that need no Python in a batch: `random`, each ruleset's scripts, and `navigator`."""

from collections.abc import Callable

import numpy as np

from naval_env.battles.battle import Battle
from naval_env.captains.base import CompiledCaptain, Opinion
from naval_env.core.errors import NavalError, match_name
from naval_env.core.streams import Stream, Use, seed_stream
from naval_env.engine.batch import Batch
from naval_env.engine.batch_records import CaptainKind
from naval_env.rules.ruleset import Ruleset

DEFAULT_ROLLOUTS = 1000
MAX_ROLLOUTS = 1_000_000


class RandomCaptain(CompiledCaptain):
    name = "random"
    description = "Takes any legal action, with equal chances."

    def kind(self, ruleset: Ruleset) -> int:
        return CaptainKind.RANDOM

    def chooser(self, battle: Battle, rng: np.random.Generator) -> Callable[[], int]:
        return lambda: int(rng.choice(np.flatnonzero(battle.ruleset.mask(battle.state))))

    def consider(self, battle: Battle, rng: np.random.Generator) -> Opinion:
        legal = np.flatnonzero(battle.ruleset.mask(battle.state)).tolist()
        return Opinion(self.chooser(battle, rng), dict.fromkeys(legal, 1 / len(legal)), None, [])


class ScriptedCaptain(CompiledCaptain):
    """Plays any ruleset that has a script of its name."""

    def __init__(self, name: str) -> None:
        self.name = name

    def plays(self, ruleset: Ruleset) -> bool:
        return self.name in ruleset.captains

    def kind(self, ruleset: Ruleset) -> int:
        name = match_name(self.name, ruleset.captains, f"captain for the {ruleset.name} rules:")
        return CaptainKind.SCRIPT + list(ruleset.captains).index(name)

    def chooser(self, battle: Battle, rng: np.random.Generator) -> Callable[[], int]:
        script, stream = self.kind(battle.ruleset) - CaptainKind.SCRIPT, Stream()
        seed_stream(stream, int(rng.integers(2**53)), Use.CAPTAIN)
        return lambda: int(battle.ruleset.script(battle.state, script, stream))


class Navigator(CompiledCaptain):
    """Monte Carlo search, with `veteran` playing out both sides."""

    description = "Searches: plays each choice out many times. `navigator@N` has N rollouts a decision."

    def __init__(self, rollouts: int = DEFAULT_ROLLOUTS) -> None:
        if not 1 <= rollouts <= MAX_ROLLOUTS:
            raise NavalError(f"navigator takes from 1 to {MAX_ROLLOUTS:,} rollouts a decision, not {rollouts:,}.")
        self.rollouts = rollouts
        self.name = "navigator" if rollouts == DEFAULT_ROLLOUTS else f"navigator@{rollouts}"

    def kind(self, ruleset: Ruleset) -> int:
        return CaptainKind.SEARCH

    def chooser(self, battle: Battle, rng: np.random.Generator) -> Callable[[], int]:
        batch = Batch(battle.ruleset, [battle.state], 1)  # this is the one captain that is too slow uncompiled

        def choose() -> int:
            batch.place(0, battle.state)
            return int(batch.decide(CaptainKind.SEARCH, self.rollouts, rng.integers(2**53, size=1))[0])

        return choose
