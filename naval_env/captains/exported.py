"""A trained network as a captain, run by onnxruntime. Loading one runs none of its author's code."""

import copy
import hashlib
import os
import tempfile
from functools import cached_property, lru_cache
from operator import mul
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from naval_env.battles.battle import Battle
from naval_env.captains.base import Masks, Observations, Opinion, PolicyCaptain, luck_for_one, made_legal
from naval_env.captains.manifest import MANIFEST_FILE, NETWORK_FILE, Manifest
from naval_env.core.errors import NavalError, brief
from naval_env.core.rule import Choice
from naval_env.core.state import BaseState
from naval_env.core.views import View
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.files import replacing

INPUTS = ("observation", "action_mask")
OUTPUTS = ("probabilities", "value")
MAX_NETWORK_BYTES = 500_000_000
_ROWS_AT_ONCE = 1024  # keeps the layers in the processor's cache, and onnxruntime's memory small


class ExportedCaptain(PolicyCaptain):
    """It carries its network with it, so a pickled one plays on a machine that lacks its folder."""

    def __init__(self, manifest: Manifest, network: bytes) -> None:
        self.manifest, self.network, self.name = manifest, network, manifest.name
        self.is_greedy = False
        self._view = manifest.view()
        self.env_id = self._view.env_id
        if manifest.sha256 not in (None, hashlib.sha256(network).hexdigest()):
            raise NavalError(f"{NETWORK_FILE} is damaged, or is not the one that {MANIFEST_FILE} describes.")
        self._check_network()

    @classmethod
    def load(cls, folder: Path) -> Self:
        manifest = Manifest.read(folder / MANIFEST_FILE)
        try:
            if (folder / NETWORK_FILE).stat().st_size > MAX_NETWORK_BYTES:
                raise NavalError(f"{NETWORK_FILE} is larger than the limit of {MAX_NETWORK_BYTES:,} bytes.")
            return cls(manifest, (folder / NETWORK_FILE).read_bytes())
        except OSError as error:
            raise NavalError(f"the captain in {folder}: {NETWORK_FILE}: {error.strerror}.") from None
        except NavalError as error:
            raise NavalError(f"the captain in {folder}: {error}") from None

    def save(self, folder: str | os.PathLike[str], overwrite: bool = False) -> Path:
        """A new folder appears whole. In one that exists, captain.json comes last and vouches for the network."""
        folder = Path(folder)
        check_destination(folder, overwrite)
        if folder.exists():
            self._write(folder)
        else:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.parent) as scratch:
                self._write(Path(scratch, "captain"))
                Path(scratch, "captain").rename(folder)
        return folder

    def _write(self, folder: Path) -> None:
        with replacing(folder / MANIFEST_FILE) as manifest, replacing(folder / NETWORK_FILE) as network:
            network.write_bytes(self.network)
            manifest.write_bytes(self.manifest.as_text().encode())

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_session"}

    @cached_property
    def _session(self) -> Any:
        return _open_session(self.network)

    @property
    def has_value(self) -> bool:
        """One that estimates the payoff, which it does not if it learned prices along with that."""
        return self._gives_value and not (self.manifest.training or {}).get("reward")

    @property
    def _gives_value(self) -> bool:
        return any(output.name == "value" for output in self._session.get_outputs())

    def _check_network(self) -> None:
        width = sum(self._view.sizes)
        blank, anything = np.zeros((3, len(self._view.fields)), np.float32), np.ones((3, width), np.int8)
        if self.probabilities(blank, anything).shape != (3, width):
            raise NavalError(f"{NETWORK_FILE} does not give the {width} probabilities of {self.env_id}.")

    def plays(self, ruleset: Ruleset) -> bool:
        return ruleset is self._view.ruleset

    def view(self, ruleset: Ruleset, usual: View | None = None) -> View:
        if not self.plays(ruleset):
            raise NavalError(f"the captain {self.name} plays the {self._view.ruleset.name} rules, not {ruleset.name}.")
        return self._view

    def warnings(self, battle: Battle, ship: int) -> list[str]:
        return self._warnings(self.view(battle.ruleset).observe(battle.state, ship))

    def _warnings(self, observation: Observations) -> list[str]:
        seen = zip(self._view.fields, observation.tolist(), self._view.units, strict=True)
        return self.manifest.warnings({field: round(number * unit) for field, number, unit in seen})

    def judge(self, ruleset: Ruleset) -> Self | None:
        training = self.manifest.training or {}
        return self if self.has_value and (training.get("gamma"), training.get("shaping")) == (1, 0) else None

    def greedy(self) -> Self:
        """The same captain, taking its likeliest action instead of sampling."""
        twin = copy.copy(self)
        twin.is_greedy, twin.name = True, f"{self.manifest.name}@greedy"
        return twin

    def probabilities(self, observations: Any, masks: Any) -> NDArray[np.float32]:
        """Laid out like the masks, for one position or a batch. Each head sums to 1."""
        return self._run("probabilities", observations, masks)

    def value(self, observations: Any, masks: Any) -> NDArray[np.float32]:
        """Its estimate of the return from one position, or from each of a batch."""
        if not self._gives_value:
            raise NavalError(f"the captain {self.name} was exported without a value.")
        return self._run("value", observations, masks)

    def _run(self, output: str, observations: Any, masks: Any) -> NDArray[np.float32]:
        seen, allowed = np.atleast_2d(np.asarray(observations, np.float32), masks)
        fields, width = len(self._view.fields), sum(self._view.sizes)
        if seen.shape[1:] != (fields,) or allowed.shape != (len(seen), width):
            raise NavalError(
                f"the captain {self.name} plays {self.env_id}, with observations of {fields} and masks of {width}"
                f" entries, not of shapes {np.shape(observations)} and {np.shape(masks)}."
            )
        parts = []
        for start in range(0, max(len(seen), 1), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            inputs = dict(zip(INPUTS, (seen[rows], allowed[rows].astype(np.float32)), strict=True))
            try:
                parts += self._session.run([output], inputs)
            except Exception as error:  # onnxruntime's errors share no narrower class
                raise NavalError(f"{NETWORK_FILE} cannot be run: {brief(error)}") from error
        result = np.concatenate(parts)
        if not np.isfinite(result).all():
            raise NavalError(f"the network of the captain {self.name} gives numbers that are not finite.")
        return result if np.ndim(observations) == 2 else result[0]

    def act(self, observations: Observations, masks: Masks, luck: NDArray[np.uint32]) -> NDArray[np.int64]:
        return self._pick(self.probabilities(observations, masks), luck)

    def _pick(self, probabilities: NDArray[np.float32], luck: NDArray[np.uint32]) -> NDArray[np.int64]:
        heads = [probabilities[:, part] for part in self._view.slices]
        if self.is_greedy:
            chosen = [head.argmax(axis=1) for head in heads]
        else:
            chosen = [_sample(head, draws) for head, draws in zip(heads, _uniforms(luck, len(heads)), strict=True)]
        return chosen[0] if len(chosen) == 1 else np.stack(chosen, axis=1)

    def _choose(self, shares: NDArray[np.float32], mask: Masks, state: BaseState, rng: np.random.Generator) -> Choice:
        return made_legal(self._pick(shares[None], luck_for_one(rng)), self._view, mask, state)

    def consider(self, battle: Battle, rng: np.random.Generator) -> Opinion:
        state, view = battle.state, self.view(battle.ruleset)
        observation, mask = view.observe(state, state.to_move), view.mask(state)
        shares = self.probabilities(observation, mask)
        first = self._choose(shares, mask, state, rng)
        return Opinion(
            self._going_on(view, battle, rng, first),
            _first_actions(view, state, list(map(mul, shares.tolist(), mask.tolist())), first),
            float(self.value(observation, mask)) if self.has_value else None,
            self._warnings(observation),
        )

    def __call__(self, observations: Any, masks: Any, rng: np.random.Generator | int | None = None) -> Any:
        """Its action for one position of its own environment, or one for each of a batch."""
        seen, allowed = np.atleast_2d(observations, masks)
        actions = self.act(seen, allowed, np.random.default_rng(rng).integers(2**32, size=len(seen), dtype=np.uint32))
        return actions if np.ndim(observations) == 2 else actions[0]


def _first_actions(view: View, state: BaseState, shares: list[float], chosen: Choice) -> dict[int, float]:
    """The chance that the move begins with each action."""
    if not view.by_round:
        return {action: share for action, share in enumerate(shares) if share}
    # Many plans begin alike. The third head stays as chosen, since trying every one would take too long.
    firsts, seconds, _ = view.driver_sizes
    if not view.is_flat:
        shares = [first * second for first in shares[:firsts] for second in shares[firsts : firsts + seconds]]
    chances: dict[int, float] = {}
    for pair, share in enumerate(shares):
        if share:
            action = int(view.ruleset.follow_plan(state, *divmod(pair, seconds), int(chosen[2])))
            chances[action] = chances.get(action, 0) + share
    return chances


def check_destination(folder: Path, overwrite: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise NavalError(f"{folder} is a file, and a captain is a folder.")
    if folder.exists() and not overwrite and any(folder.iterdir()):
        raise NavalError(f"{folder} is not empty. Choose another folder, or ask to overwrite the captain in it.")


@lru_cache(maxsize=8)  # a worker is sent the same few captains with every task
def _open_session(network: bytes) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or it reports its use, and keeps an id in the home folder
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4  # a failure is raised as well
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])


def _uniforms(luck: NDArray[np.uint32], count: int) -> NDArray[np.float32]:
    """`count` rows of numbers in [0, 1): the first outputs of SplitMix64, seeded with each word."""
    steps = np.arange(1, count + 1, dtype=np.uint64)[:, None] * np.uint64(0x9E3779B97F4A7C15)
    bits = luck.astype(np.uint64) + steps
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (bits >> np.uint64(41)).astype(np.float32) * np.float32(2**-23)


def _sample(probabilities: NDArray[np.float32], draws: NDArray[np.float32]) -> NDArray[np.int64]:
    """The first entry whose running total passes the draw, which is never one of probability 0."""
    totals = probabilities.cumsum(axis=1)
    return (totals > (draws * totals[:, -1])[:, None]).argmax(axis=1)
