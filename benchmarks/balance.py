"""Is the hybrid game worth learning? Prints the suite's balance under one captain's play, as Markdown.

python benchmarks/balance.py admiral
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
import typer
from numpy.typing import NDArray
from scipy import stats

from naval_env.arena.intervals import chance_interval
from naval_env.battles.scenarios import ScenarioLike
from naval_env.battles.suites import load_suite
from naval_env.captains import CaptainLike, load_captain
from naval_env.captains.batch import CaptainedBatch
from naval_env.core.errors import NavalError
from naval_env.rules.hybrid import RULESET
from naval_env.rules.hybrid.terms import BATTERED_AT, Damage, Ending, Fate

Numbers = NDArray[Any]

SCENARIOS = load_suite("standard-v1").scenarios
SUITE = [each.name for each in SCENARIOS]
FIGHTS = [each.name for each in SCENARIOS if each.sheet and each.sheet.ships[0].objective == "fight"]
ONE_NOTE = [name for name in RULESET.captains if name != "veteran"]
OUTCOMES = {
    "Escape": (Ending.ESCAPED, Ending.BOTH_ESCAPED),
    "Surrender or defeat": (Ending.SURRENDERED, Ending.STRUCK, Ending.DISMASTED, Ending.BOTH_BEATEN),
    "Flood or fire": (Ending.FOUNDERED, Ending.BURNED),
    "Boarding": (Ending.CAPTURED, Ending.GRAPPLED),
    "Round limit": (Ending.ROUND_LIMIT,),
}

# A habit is the veteran with some choices replaced: a pattern for its own choice, an action that must be legal, and
# the action to take instead. Later entries win. Only at Extreme range can a ship close by one band.
Habit = Sequence[tuple[str, str, str]]
MANEUVERS = "close|flee|evade|hold|parting|ram|grapple"
STALLING: Habit = ((MANEUVERS, "flee", "flee"), (MANEUVERS, "close:one-band", "hold-range"))
DISARMING: Habit = [("fire:1", f"fire:1:battery:{target}", f"fire:1:battery:{target}") for target in (1, 0)]
REPAIRING: Habit = [(".", order, order) for order in ("repair:rigging", "repair:breach", "emergency-repair")]


@dataclass(frozen=True)
class Played:
    payoffs: Numbers  # by battle and side
    states: Numbers  # as each battle ended
    actions: Counter[str]


@dataclass(frozen=True)
class Trial:
    captain: CaptainLike
    battles: int
    seed: int

    def play(self, scenario: ScenarioLike, first: CaptainLike, second: CaptainLike, seat: int = 0) -> Played:
        """Each scenario and seat has seeds of its own, so that battles can be pooled."""
        batch = CaptainedBatch(scenario, self.battles, learner=None)
        batch.set_captains(first, sides=[0])
        batch.set_captains(second, sides=[1])
        batch.seed(self.seed + self.battles * (2 * (SUITE.index(scenario) if scenario in SUITE else 0) + seat))
        payoffs, counts = batch.play_out().payoffs, batch.habits.sum(axis=0).tolist()
        return Played(payoffs, batch.states(), Counter(dict(zip(RULESET.actions, counts, strict=True))))

    def both_seats(self, scenario: str, captain: CaptainLike, against: CaptainLike) -> Numbers:
        first, second = self.play(scenario, captain, against), self.play(scenario, against, captain, seat=1)
        return np.concatenate([first.payoffs[:, 0], second.payoffs[:, 1]])

    def indulge(self, habit: Habit, shaping: float = 0.0) -> tuple[Numbers, Numbers, Numbers]:
        """A habit against the captain in `duel`: each battle's payoff, its ending, and all that it was rewarded."""
        batch = CaptainedBatch("duel", self.battles, learner=0, shaping=shaping)
        batch.set_captains(self.captain)
        batch.seed(self.seed)
        observations, masks = batch.buffers()
        batch.begin(observations, masks)
        payoffs, endings, rewards = np.zeros((3, self.battles))
        going, number = np.ones(self.battles, bool), RULESET.actions.index
        while going.any():
            usual = batch.consult("veteran", 0)
            actions = usual.copy()
            for pattern, needed, instead in habit:
                replaced = np.array([bool(re.match(pattern, name)) for name in RULESET.actions])
                actions[replaced[usual] & (masks[:, number(needed)] == 1)] = number(instead)
            batch.answer(actions[:, None], observations, masks)
            rewards += batch.rewards * going
            ended = np.flatnonzero(going & batch.over)
            outcomes = batch.outcomes(ended)
            payoffs[ended], endings[ended], going[ended] = outcomes.payoffs[:, 0], outcomes.endings, False
        return payoffs, endings, rewards


def mean(payoffs: Numbers) -> str:
    return f"{payoffs.mean():+.2f} ± {stats.sem(payoffs) * stats.t.ppf(0.975, len(payoffs) - 1):.2f}"


def share(happened: Numbers | np.bool_) -> str:
    low, high = chance_interval(float(happened.mean()), happened.size)
    return f"{100 * happened.mean():.1f}% ({100 * low:.1f}–{100 * high:.1f})"


def show(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"{title}\n")
    for row in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def endings_row(name: str, payoff: str, states: Numbers) -> list[str]:
    shares = [share(np.isin(states["ending"], endings)) for endings in OUTCOMES.values()]
    return [name, payoff, f"{np.median(states['round']):g}", *shares]


def show_endings(trial: Trial, own: dict[str, Played]) -> None:
    rows = [endings_row(name, mean(each.payoffs[:, 0]), each.states) for name, each in own.items()]
    for label, names in (("All `fight`", FIGHTS), ("All", SUITE)):
        rows.append(endings_row(label, "", np.concatenate([own[name].states for name in names])))
    title = f"The captain against itself, {trial.battles:,} battles a scenario:"
    show(title, ["Scenario", "Ship 0's payoff", "Median rounds", *OUTCOMES], rows)


def show_scripts(trial: Trial, against: CaptainLike, label: str, scripts: list[str], scenarios: list[str]) -> None:
    payoffs = {(name, each): trial.both_seats(name, each, against) for name in scenarios for each in scripts}
    rows = []
    for name in scenarios:
        best = max((payoffs[name, each].mean(), each) for each in ONE_NOTE)[1]
        rows.append([name, *(mean(payoffs[name, each]) for each in scripts), best])
    overall = [mean(np.concatenate([payoffs[name, each] for name in SUITE])) for each in scripts]
    rows.insert(len(SUITE), ["The suite", *overall, ""])
    title = f"Each scripted captain's payoff against {label}, {trial.battles:,} battles from each seat:"
    show(title, ["Scenario", *scripts, "Best one-note"], rows)


def risks(trial: Trial, own: dict[str, Played]) -> Iterator[tuple[str, str, str]]:
    captain = trial.captain
    states = np.concatenate([each.states for each in own.values()])
    fights = np.concatenate([own[name].states for name in FIGHTS])
    ships = states["ships"]
    beaten = (ships["fate"] > Fate.FIGHTING) & (ships["fate"] < Fate.ESCAPED)

    def script(name: str, scenario: str = "duel") -> str:
        return mean(trial.play(scenario, name, captain).payoffs[:, 0])

    yield "Always flee", "`runner` in `duel`", script("runner")
    yield "", "`fight` battles that end in an escape", share(np.isin(fights["ending"], OUTCOMES["Escape"]))
    payoffs, endings, _ = trial.indulge(STALLING)
    yield "Stalling", "Making for Extreme range and staying there, in `duel`", mean(payoffs)
    yield "", "Those battles that reach the round limit", share(endings == Ending.ROUND_LIMIT)
    second = trial.play({"declares_first": 1}, captain, captain)
    yield "Declaring second", "That seat's payoff in `duel`", mean(second.payoffs[:, 0])
    yield "Brace and Ram", "`rammer` in `duel`", script("rammer")
    yield "", "`rammer` as the galley in `galley-ram`", script("rammer", "galley-ram")
    yield "Always Grapple", "`boarder` in `duel`", script("boarder")
    yield "", "`boarder` as the longship in `boarding-action`", script("boarder", "boarding-action")
    yield "Disarming", "Turning the light battery on the enemy's guns, in `duel`", mean(trial.indulge(DISARMING)[0])
    disabled = (ships["batteries"]["damage"] == Damage.DISABLED).any(axis=(1, 2))
    yield "", "Battles in which a battery is Disabled", share(disabled)
    yield "Kiting", "`kiter` in `duel`", script("kiter")
    yield "", "`kiter` as the corvette in `long-guns`", script("kiter", "long-guns")
    yield "One-hit kills", "Battles that a ship loses in round 1", share(beaten.any(axis=1) & (states["round"] == 1))
    yield "Morale lottery", "Battles in which a ship is Broken", share(ships["broken"].any(axis=1))
    gave_up = beaten & (ships["integrity"] > 0) & (ships["integrity"] <= BATTERED_AT)
    yield "", "Battles in which a Battered ship gives up, Grappled or not", share(gave_up.any(axis=1))
    payoffs, _, rewards = trial.indulge(REPAIRING, shaping=1.0)
    farmed = f"{np.abs(rewards - payoffs).max():.6f}"
    yield "Farming shaped reward", "The most that shaping adds to a battle of constant repairs, in `duel`", farmed
    opening = trial.play({"round_limit": 1}, captain, captain).actions
    yield (
        "Dead actions",
        "Evade at Long range, per 100 ships that open `duel`",
        f"{50 * opening['evade'] / trial.battles:.1f}",
    )
    actions = sum((each.actions for each in own.values()), Counter[str]())
    for name in ("bilge-pumps", "shore-up", "surrender"):
        yield "", f"`{name}`, per 100 battles", f"{100 * actions[name] / len(states):.1f}"


def main(
    captain: Annotated[str, typer.Argument(help="A name, or a trained captain's folder.")] = "veteran",
    battles: Annotated[int, typer.Option(min=2, max=50_000, help="For each scenario and seat.")] = 4000,
    seed: Annotated[int, typer.Option(min=0, max=2**53)] = 0,
) -> None:
    try:
        trial = Trial(load_captain(captain), battles, seed)
        own = {name: trial.play(name, trial.captain, trial.captain) for name in SUITE}
    except NavalError as error:
        raise typer.BadParameter(str(error)) from None
    show_endings(trial, own)
    if captain != "veteran":
        show_scripts(trial, trial.captain, "the captain", list(RULESET.captains), SUITE)
    show_scripts(trial, "veteran", "`veteran`", ONE_NOTE, [*SUITE, "generated"])
    title = (
        f"Payoffs are against the captain, over {battles:,} battles. Other figures are from its play against itself:"
    )
    show(title, ["Risk", "Measure", "Result"], risks(trial, own))


if __name__ == "__main__":
    typer.run(main)
