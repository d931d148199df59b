"""A battle that today's rules would not have played. Its past is a replay's record, and they go on from there."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from naval_env.battles.battle import Battle, checked_seed
from naval_env.battles.replay_format import Frame, RecordedEvent, RecordedRoll, Replay, Step
from naval_env.battles.results import Result
from naval_env.battles.scenarios import Scenario, read_sheet
from naval_env.core.errors import NavalError
from naval_env.core.streams import SEED_LIMIT
from naval_env.core.table import Thrown
from naval_env.core.wording import opens_round
from naval_env.sheets.base import ship_names

MOST_PENDING_ROLLS = 100  # of one action, that are looked for
_BARE = "This replay holds no log, so here is its bare record."
_RETOLD = "This replay holds no log. Today's rules have told it so far, and the rest is its bare record."


class RecordedBattle(Battle):
    """`history` has only what has happened since. The log, events, actions, rolls and frames have everything."""

    def __init__(self, record: Replay, source: str, frames: list[Frame], parting: str, to_go_on: bool) -> None:
        closing = read_sheet(record.closing, f"{source}: closing", None)
        moves_on = _moves_on(closing)
        waiting = None if moves_on else _pending_rolls(record, closing)
        self.parting = parting + " They go on from its last position at once." * (moves_on and to_go_on)
        self._record, self._stands_still = record, moves_on and not to_go_on
        self._result = record.recorded_result(source, closing.state.ship_count)
        self._rolls = record.rolls[: len(record.rolls) - len(waiting or ())]
        self._frames = frames + _untold(record, self._rolls, frames, closing)
        self._actions = [step for step in record.actions if isinstance(step, str)]
        fresh_seed = (checked_seed(record.seed) + len(record.rolls)) % SEED_LIMIT  # or the first dice would come again
        super().__init__(closing, fresh_seed, "auto" if record.dice == "auto" else [r.faces for r in waiting or ()])
        self.seed = record.seed
        if waiting is not None and record.pending_action is not None:
            self.take(record.pending_action, run_on=True)

    def _begin(self, supplied: list[Thrown] | None) -> None:
        if not self._stands_still:
            super()._begin(supplied)
        self.actions = self._actions + self.actions
        if self._record.actions and any(map(opens_round, self.narrate(self._events[:1]))):
            del self._events[0]  # taking up a sheet announces its round, which is no news

    @property
    def opening(self) -> dict[str, Any]:
        return self._record.opening

    @property
    def steps(self) -> list[Step]:
        return self._record.actions + super().steps[len(self._actions) :]

    @property
    def rolls(self) -> list[dict[str, Any]]:
        return [roll.model_dump() for roll in self._rolls] + super().rolls

    @property
    def result(self) -> Result | None:
        return self._result or super().result

    @property
    def events(self) -> list[dict[str, Any]]:
        return [event.model_dump() for frame in self._frames for event in frame.events] + super().events

    @property
    def log(self) -> list[str]:
        return [line for frame in self._frames for line in frame.log] + super().log

    def frames(self) -> list[Frame]:
        return self._frames + [each for each in super().frames() if each.events or each.steps > self._frames[-1].steps]

    def replay(self, captains: Sequence[str | None] = ()) -> Replay:
        return super().replay(captains).model_copy(update={"package_version": self._record.package_version})


def _moves_on(closing: Scenario) -> bool:
    """Whether today's rules would not have stopped at this position, as when they count one of its ships as beaten."""
    trial = Battle(closing, dice="manual")
    return bool(trial.actions) or (trial.round, trial.state.ending) != (closing.state.round, closing.state.ending)


def _pending_rolls(record: Replay, closing: Scenario) -> list[RecordedRoll] | None:
    """The last rolls, if today's rules ask for just those on the way from the last position to one that is pending."""
    if record.dice == "auto" or (record.actions and record.pending_action is None):
        return None
    for first in range(max(0, len(record.rolls) - MOST_PENDING_ROLLS), len(record.rolls) + 1):
        rolls = record.rolls[first:]
        with suppress(NavalError):
            trial = Battle(closing, dice=[roll.faces for roll in rolls])
            if record.pending_action is not None:
                trial.take(record.pending_action, run_on=True)
            if trial.pending_roll and trial.rolls == [roll.model_dump() for roll in rolls]:
                return rolls
    return None


def _untold(record: Replay, rolls: list[RecordedRoll], frames: list[Frame], closing: Scenario) -> list[Frame]:
    """A last frame for what the others leave out, if anything."""
    assert closing.sheet
    told = sum(event.kind in ("roll", "recorded-roll") for frame in frames for event in frame.events)
    notes = []
    if record.shown is None:
        notes.append(_RETOLD if any(frame.events for frame in frames) else _BARE)
        if closing.state.ending:  # or some may be secret
            notes.append(f"Actions: {', '.join(map(str, record.actions[frames[-1].steps :])) or 'none'}.")
    events = [RecordedEvent(kind="recorded-note", ship=0, text=note, roll=None) for note in notes]
    for roll in rolls[told:]:
        text = f"{roll.told(ship_names(closing.sheet))}."
        events.append(RecordedEvent(kind="recorded-roll", text=text, roll=None, **roll.model_dump()))
    scene = closing.ruleset.scene(closing.state, closing.sheet)
    return [Frame(round=closing.state.round, steps=len(record.actions), events=events, scene=scene)] if events else []
