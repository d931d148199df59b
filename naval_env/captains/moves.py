"""A move is a ship's actions up to the next roll or the next ship's turn. It is rehearsed, so no dice are seen."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from naval_env.battles.battle import Battle
from naval_env.core.streams import Stream


class Move(NamedTuple):
    actions: list[str]  # for `Battle.play`, which takes those with no alternative by itself
    numbers: list[int]  # of all its actions
    lines: list[str]  # what they do
    labels: list[str]  # as in a menu
    is_secret: bool  # the table learns nothing of its first action


def rehearse(trial: Battle, choose: Callable[[], int]) -> Iterator[tuple[str, bool]]:
    """Each action of one move, just before it is played in `trial`, and whether the ship has any choice about it."""
    turn, reported = (trial.to_move, trial.round), len(trial.history)
    offered: list[str] = []  # at its last choice
    while (trial.to_move, trial.round) == turn:
        legal = trial.legal()
        if is_chosen := len(legal) > 1 or not offered:
            if len(trial.history) > reported and set(offered).isdisjoint(legal):
                return  # the table knows something new, and another kind of decision follows
            offered, reported = legal, len(trial.history)
        action = trial.ruleset.actions[choose()] if is_chosen else legal[0]
        yield action, is_chosen
        trial.follow([*trial.actions, action])


def spelled_out(trial: Battle, choose: Callable[[], int]) -> Move:
    """The move that `choose` makes in this rehearsal."""
    rules, actions, numbers, lines, labels = trial.ruleset, list[str](), list[int](), list[str](), list[str]()
    reported: list[int] = []  # before each action
    for action, is_chosen in rehearse(trial, choose):
        actions += [action] * is_chosen
        numbers.append(rules.actions.index(action))
        entry = trial.choice(action)
        lines.append(entry["text"])
        labels.append(entry["label"])
        reported.append(len(trial.history))
        is_passive = numbers[-1] == rules.harmless(rules.mask(trial.state))
    if is_passive and len(trial.history) == reported[-1] and len(lines) > 1:
        lines, labels = lines[:-1], labels[:-1]  # that there is nothing more goes without saying
    is_secret = reported[0] == len(trial.history) and not trial.pending_roll
    return Move(actions, numbers, lines, labels, is_secret)


def beginning_with(start: Battle, action: int, is_whole: bool) -> Move:
    """The action alone, or for a whole move with `veteran` choosing the rest."""
    rules, name = start.ruleset, start.ruleset.actions[action]
    if not is_whole:
        entry = start.choice(name)
        return Move([name], [action], [entry["text"]], [entry["label"]], False)
    trial, unused, stream, script = start.rehearsal(), [action], Stream(), list(rules.captains).index("veteran")
    return spelled_out(trial, lambda: unused.pop() if unused else int(rules.script(trial.state, script, stream)))


def in_sentences(lines: list[str]) -> str:
    runs = [(line, len(list(run))) for line, run in groupby(lines)]
    return " ".join(f"{line.removesuffix('.')} ({times} times)." if times > 1 else line for line, times in runs)
