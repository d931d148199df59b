"""One battle for people: actions by name, a sheet and a log. It runs the rules uncompiled, so it starts at once."""

import copy
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from importlib import metadata
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np

from naval_env.battles.event_data import event_data
from naval_env.battles.marks import Books, MarkStep
from naval_env.battles.replay_format import FORMAT, FORMAT_VERSION, Frame, RecordedRoll, Replay, Step, as_json, packed
from naval_env.battles.results import Result, result_of
from naval_env.battles.scenarios import DEFAULT_SCENARIO, Scenario, ScenarioLike, load_scenario
from naval_env.core.dice import RollNeeded, settle
from naval_env.core.errors import IllegalActionError, NavalError, brief, choices, plain_name
from naval_env.core.state import NOBODY, side_of
from naval_env.core.streams import SEED_LIMIT, Stream, Use, below, draw_seed, seed_stream
from naval_env.core.table import Marked, Occurrence, Roll, Table, Thrown
from naval_env.core.wording import from_round_start
from naval_env.drawing import Scene, draw_scene
from naval_env.sheets.base import ship_names
from naval_env.sheets.misreadings import misreadings

if TYPE_CHECKING:
    from PIL.Image import Image


def checked_seed(seed: object) -> int:
    """The seed, or a fresh one for None."""
    if seed is None:
        return secrets.randbits(53)
    if not isinstance(seed, Integral) or not 0 <= int(seed) < SEED_LIMIT:
        raise NavalError(f"seed = {brief(seed)}: should be a whole number from 0 to 2**63 - 1.")
    return int(seed)


def _as_step(mark: MarkStep) -> Step:
    return {"ship": mark.ship, "mark": dict(mark.values)}


class Battle:
    """A battle from a scenario's name, a file or a sheet.

    With the same seed and the same actions it is the battle that an environment plays. `dice="manual"` stops it at each
    roll until `roll` is called; a list of dice is used up first, and it then stops likewise.
    """

    parting: str | None = None  # where today's rules part from the replay that this was loaded from
    _is_rehearsal = False
    _first_mover: int | None = None  # in a fork whose enemy, having forgotten its choice, would otherwise be first

    def __init__(
        self,
        scenario: ScenarioLike = DEFAULT_SCENARIO,
        seed: int | None = None,
        dice: Literal["auto", "manual"] | Iterable[Thrown] = "auto",
    ) -> None:
        if dice not in ("auto", "manual") if isinstance(dice, str) else not isinstance(dice, Iterable):
            raise NavalError(f'dice = {brief(dice)}: should be "auto", "manual" or a list of rolls.')
        loaded = load_scenario(scenario)
        self.ruleset = loaded.ruleset
        self.seed = checked_seed(seed)
        self._start = loaded.state if loaded.sheet else self._generated()  # never played on
        self.state: Any = self._start.copy()
        self._typed = loaded.sheet  # nobody typed a generated one
        self._labels = loaded.sheet or self.ruleset.sheet.model_validate(self.ruleset.describe(self.state, None, None))
        seed_stream(self.state.dice, self.seed, Use.DICE)
        self.actions: list[str] = []  # every one so far, those with no alternative included
        self.marked: list[MarkStep] = []  # every mark so far, each with its place among the actions
        self.pending_roll: Roll | None = None
        self._events: list[Occurrence] = []
        self._events_so_far: list[Occurrence] = []  # of the action that waits for its dice
        self._unfinished: int | MarkStep | None = None  # that action or mark; None for the start of the battle
        self._supplied: list[Thrown] | None = {"auto": None, "manual": []}[dice] if isinstance(dice, str) else [*dice]
        self._begin(self._supplied)

    def _begin(self, supplied: list[Thrown] | None) -> None:
        self._carry_out(None, supplied)
        if self._first_mover is not None:
            self.state.to_move = self._first_mover

    def _generated(self) -> Any:
        state, setup = self.ruleset.state(), Stream()
        seed_stream(setup, self.seed, Use.SETUP)
        draw_seed(setup)  # a batch draws its next seed and its scenario first
        below(setup, 1)
        self.ruleset.generate(state, setup)
        return state

    @property
    def opening(self) -> dict[str, Any]:
        """The sheet that the battle began from, spelled out."""
        return self.ruleset.describe(self._start, self._labels, None)

    @property
    def names(self) -> list[str]:
        return ship_names(self._labels)

    @property
    def misreadings(self) -> list[str]:
        """The values in its sheet that were probably typed with another meaning, such as a score for a modifier."""
        return list(misreadings(self._typed))

    @property
    def to_move(self) -> int | None:
        """The index of the ship that must decide. None while a roll is pending, and once the battle is over."""
        return None if self.pending_roll or self.state.ending else int(self.state.to_move)

    @property
    def round(self) -> int:
        return int(self.state.round)

    @property
    def result(self) -> Result | None:
        if self.pending_roll or not self.state.ending:
            return None
        return result_of(self.ruleset, self.state, self.names)

    @property
    def history(self) -> list[Occurrence]:
        """Everything so far as the rules reported it."""
        return self._events + self._events_so_far

    @property
    def events(self) -> list[dict[str, Any]]:
        """Everything so far as plain data: each event's `kind`, `ship`, `text` and named fields, and each roll."""
        return self._as_data(self.history)

    @property
    def rolls(self) -> list[dict[str, Any]]:
        """Every roll so far, as a replay lists it."""
        return [RecordedRoll.of(event).model_dump() for event in self.history if isinstance(event, Roll)]

    @property
    def steps(self) -> list[Step]:
        """All that has been done, in order, as `take` takes it."""
        steps: list[Step] = [*self.actions]
        for mark in reversed(self.marked):
            steps.insert(mark.after, _as_step(mark))
        return steps

    @property
    def pending_step(self) -> Step | None:
        return _as_step(self.pending_mark) if self.pending_mark else self.pending_action

    def _as_data(self, history: list[Occurrence]) -> list[dict[str, Any]]:
        return event_data(history, self.ruleset.reports, self._sentence)

    def _sentence(self, event: Occurrence) -> str:
        return self._books.sentence(event) if isinstance(event, Marked) else self.ruleset.narrate(event, self._labels)

    @property
    def _books(self) -> Books:
        return Books(self.ruleset, self._labels)

    @property
    def log(self) -> list[str]:
        """Everything so far in plain sentences, with each roll and its modifiers."""
        return self.narrate(self.history)

    @property
    def request(self) -> str | None:
        """`pending_roll` as a sentence, with the dice, the modifiers and the number to reach."""
        return self.narrate([self.pending_roll])[0] if self.pending_roll else None

    @property
    def pending_event(self) -> dict[str, Any] | None:
        """`pending_roll` as one of `events`, with no faces yet."""
        return self._as_data([*self._events_so_far, self.pending_roll])[-1] if self.pending_roll else None

    @property
    def pending_action(self) -> str | None:
        """The action that is waiting for its dice. It joins `actions` once they are all rolled."""
        waiting = self._unfinished if self.pending_roll else None
        return self.ruleset.actions[waiting] if isinstance(waiting, int) else None

    @property
    def pending_mark(self) -> MarkStep | None:
        """Likewise, the mark that is waiting to join `marked`."""
        return self._unfinished if self.pending_roll and isinstance(self._unfinished, MarkStep) else None

    @property
    def pending_history(self) -> list[Occurrence]:
        """The last of `history`, which led up to `pending_roll` and are not yet on the sheet."""
        return list(self._events_so_far)

    @property
    def manual_dice(self) -> bool:
        return self._supplied is not None

    @property
    def unused_dice(self) -> list[Thrown]:
        return [] if self.pending_roll else list(self._supplied or ())

    def narrate(self, events: Iterable[Occurrence]) -> list[str]:
        return [line for event in events if (line := self._sentence(event))]

    def legal(self) -> list[str]:
        if self.to_move is None:
            return []
        return [self.ruleset.actions[action] for action in np.flatnonzero(self.ruleset.mask(self.state))]

    def play(self, *actions: str) -> None:
        """Take each action in turn, for whichever ship is to move. An illegal one raises, and is not taken."""
        for action in actions:
            self._carry_out(self._legal_number(action), self._supplied)

    def mark(self, ship: int, /, **values: object) -> None:
        """Enter what the table settled, as in `mark(1, integrity=2, breaches=1)`. The rules' consequences follow.

        Each value is what the ship has now. If any cannot be, this raises, and nothing is marked.
        """
        self._carry_out(self._checked_mark(ship, values), self._supplied)

    def marks(self, ship: int) -> list[dict[str, Any]]:
        """What can be marked on a ship now: each mark's `name`, `label`, `type`, `value` and limits."""
        return self._books.listed(self.state, self.checked_ship(ship))

    def _checked_mark(self, ship: object, values: Mapping[str, object]) -> MarkStep:
        if self.to_move is None:
            raise NavalError(f"cannot mark: {self._why_nobody_moves}.")
        index = self.checked_ship(ship)
        return MarkStep(index, self._books.checked(self.state, index, values), len(self.actions))

    @property
    def _why_nobody_moves(self) -> str:
        return "a roll is pending" if self.pending_roll else "the battle is over"

    def explain(self, action: str) -> str:
        """What a legal action would do, in a line."""
        return self.ruleset.explain(self.state, self._labels, self.ruleset.actions[self._legal_number(action)])

    def explanations(self) -> dict[str, str]:
        """The same for every legal action."""
        return {action: self.ruleset.explain(self.state, self._labels, action) for action in self.legal()}

    def choices(self) -> list[dict[str, str]]:
        """Each legal `action` with its `group` and short `label`, for a menu, and its explanation as `text`."""
        return list(map(self._choice, self.legal()))

    def _choice(self, action: str) -> dict[str, str]:
        group, label = self.ruleset.menu_entry(self.state, self._labels, action)
        text = self.ruleset.explain(self.state, self._labels, action)
        return {"action": action, "group": group, "label": label, "text": text}

    def choice(self, action: str) -> dict[str, str]:
        """The same for one legal action."""
        return self._choice(self.ruleset.actions[self._legal_number(action)])

    def _legal_number(self, action: object) -> int:
        if self.to_move is None:
            raise IllegalActionError(f"cannot play {brief(action)}: {self._why_nobody_moves}.")
        legal = self.legal()
        if not isinstance(action, str) or plain_name(action) not in legal:
            name = self.names[self.to_move]
            raise IllegalActionError(f"{brief(action)} is not legal for {name} now. {choices(action, legal)}")
        return self.ruleset.actions.index(plain_name(action))

    def follow(self, actions: Sequence[str]) -> None:
        """Catch up with a record of this battle, such as another's `actions`, and go no further than it does."""
        if any(ours != theirs for ours, theirs in zip(self.actions, actions, strict=False)):
            raise IllegalActionError("these actions are not those of this battle.")
        for action in actions[len(self.actions) :]:
            self.take(action)

    def take(self, step: Step, run_on: bool = False) -> None:
        """One of a record's `steps`. Unless it is to `run_on`, this stops even at a decision with one legal answer."""
        if isinstance(step, dict) and "ship" in step and isinstance(values := step.get("mark"), dict):
            self._carry_out(self._checked_mark(step["ship"], values), self._supplied, run_on)
        else:
            self._carry_out(self._legal_number(step), self._supplied, run_on)

    def roll(self, *faces: int) -> None:
        """Answer `pending_roll` with the number that counts, before any modifier, or with every die's face."""
        if self.pending_roll is None or self._supplied is None or self._is_rehearsal:
            raise NavalError("no roll is pending.")
        settle(self.pending_roll, faces[0] if len(faces) == 1 else faces)  # so that a refusal has it as it was given
        self._carry_out(self._unfinished, [*self._supplied, faces])

    def _carry_out(self, step: int | MarkStep | None, supplied: list[Thrown] | None, run_on: bool = True) -> None:
        """When supplied dice run out, the state stays as it was, and the step is run again with one more."""
        rules, table = self.ruleset, Table(None if supplied is None else list(supplied))
        state = self.state if supplied is None or self._is_rehearsal else self.state.copy()
        taken: list[int] = []
        state.table = table
        try:
            if isinstance(step, MarkStep):
                self._books.enter(state, step)
                following = self._only_choice(state) if run_on else None
            elif step is None:
                rules.start(state)
                following = self._only_choice(state)
            else:
                following = step
            while following is not None:
                taken.append(following)
                rules.apply(state, following)
                following = self._only_choice(state) if run_on else None
        except RollNeeded as needed:
            self.pending_roll, self._unfinished, self._events_so_far = needed.roll, step, table.events
            self._supplied = supplied
            return
        finally:
            del state.table
        self.state, self._supplied = state, table.supplied
        self.pending_roll, self._events_so_far = None, []
        self._events += table.events
        self.marked = [*self.marked, step] if isinstance(step, MarkStep) else self.marked  # which clones share
        self.actions += [rules.actions[each] for each in taken]

    def _only_choice(self, state: Any) -> int | None:
        legal = np.flatnonzero(self.ruleset.mask(state))
        return int(legal[0]) if len(legal) == 1 else None

    def sheet(self, viewer: int | None = None) -> dict[str, Any]:
        """The position, which `Battle` takes back. With a `viewer`, without what that ship may not know.

        While a roll is pending, it is the position before the action that led to the roll.
        """
        seat = None if viewer is None else self.checked_ship(viewer, "viewer")
        return self.ruleset.describe(self.state, self._labels, seat)

    def checked_ship(self, ship: object, what: str = "ship") -> int:
        last = self.state.ship_count - 1
        if not isinstance(ship, Integral) or not 0 <= int(ship) <= last:
            raise NavalError(f"{what} = {brief(ship)}: should be a ship's index, from 0 to {last}.")
        return int(ship)

    def status(self) -> str:
        """The position in a few lines of text, with no secrets."""
        return self.ruleset.status(self.state, self._labels)

    def stat_block(self, ship: int) -> str:
        return self.ruleset.stat_block(self.state, self._labels, self.checked_ship(ship))

    def scene(self) -> Scene:
        """What the picture shows, as data: ranges, tracks, batteries and conditions, with no secrets."""
        return self.ruleset.scene(self.state, self._labels)

    def picture(self, log: Sequence[str] | None = None) -> "Image":
        """The position as a picture, with these lines of the log, or else those of the latest round."""
        if log is None:
            whole = self.log
            log = from_round_start(whole, len(whole) - 2)  # a round that is only a heading so far has nothing to show
        return draw_scene(self.scene(), log)

    def frames(self) -> list[Frame]:
        """The opening, each step with events, and the last step. A battle keeps no positions, so a copy plays again."""
        twin = self.clone()
        twin.state, twin.actions, twin.marked, twin._events = self._start.copy(), [], [], []
        twin._begin([event.faces for event in self._events if isinstance(event, Roll)])
        events, steps, first = self._as_data(self._events), self.steps, len(twin.steps)
        frames: list[Frame] = []
        for taken in range(first, len(steps) + 1):
            told = len(twin._events) if frames else 0
            if frames:
                twin.take(steps[taken - 1])
            if (news := events[told : len(twin._events)]) or taken in (first, len(steps)):
                frame = {"round": twin.round, "steps": taken, "events": news, "scene": twin.scene()}
                frames.append(Frame.model_validate(frame))
        return frames

    def replay(self, captains: Sequence[str | None] = ()) -> Replay:
        """`captains` are by side, with None for a person."""
        if self._first_mover is not None:
            raise NavalError("this fork has no replay, since its enemy chose again out of turn. Keep its sheet.")
        return Replay(
            format=FORMAT,
            format_version=FORMAT_VERSION,
            package_version=metadata.version("naval-env"),
            ruleset=self.ruleset.name,
            layout_version=self.ruleset.version,
            captains=[name and name[-100:] for name in captains],
            seed=self.seed,
            dice="manual" if self.manual_dice else "auto",
            opening=as_json(self.opening),
            actions=self.steps,
            pending_action=self.pending_step,
            rolls=[RecordedRoll(**roll) for roll in self.rolls],
            closing=as_json(self.sheet()),
            result=as_json(self.result and asdict(self.result)),
            shown=packed(self.frames()),
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a replay, a JSON file from which `load_replay` gives this battle back, finished or not."""
        self.replay().write(path)

    def as_scenario(self) -> Scenario:
        """The position, as `sheet` has it, for other battles to begin from."""
        return Scenario("sheet", self.ruleset, self._public_labels, self.state.copy())

    @cached_property
    def _public_labels(self) -> Any:
        """A sheet from the middle of a round holds both sides' secrets."""
        start = self._start.copy()
        for viewer in (0, 1):
            self.ruleset.redraw(start, viewer)
        if start == self._start:
            return self._labels
        return self.ruleset.sheet.model_validate(self.ruleset.describe(start, self._labels, None))

    def fork(self, viewer: int | None = None, seed: int | None = None) -> "Battle":
        """A new battle from this position, to plan on. It has fresh dice, and the viewer's enemy chooses afresh.

        `viewer` is by default the ship to move. While a roll is pending, the position is that of `sheet`.
        """
        if viewer is None and self.state.to_move == NOBODY and not self.state.ending:
            raise NavalError("no ship is to move yet, so name the fork's viewer.")
        viewer = max(self.state.to_move, 0) if viewer is None else self.checked_ship(viewer, "viewer")
        return fork_of(self.as_scenario(), viewer, seed)

    def clone(self) -> Self:
        """An independent copy, which will roll the same dice."""
        twin = copy.copy(self)
        twin.state, twin.actions, twin._events = self.state.copy(), self.actions.copy(), self._events.copy()
        return twin

    def rehearsal(self) -> Self:
        """A copy that stops for good at the next roll, so that a move can be tried without learning of the dice."""
        twin = self.clone()
        twin._supplied, twin._is_rehearsal = [], True
        return twin


def fork_of(position: Scenario, viewer: int, seed: int | None) -> Battle:
    """It rolls the dice of a batch's fork with this seed. `position` has a sheet without secrets."""
    rules, state, stream = position.ruleset, position.state.copy(), Stream()
    state.dice, mover = Stream(), state.to_move
    if not state.ending:
        rules.redraw(state, viewer)
    seed_stream(stream, checked_seed(seed), Use.FORK)
    fork = Battle(replace(position, state=state), draw_seed(stream))
    fork._public_labels = position.sheet
    if fork.to_move != mover and mover != NOBODY and side_of(mover) == side_of(viewer) and rules.mask(state).sum() > 1:
        fork.state.to_move = fork._first_mover = mover
    return fork
