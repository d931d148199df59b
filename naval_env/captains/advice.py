"""Advice for a front end that keeps its own game, and the way from its sheet to the asked ship's decision."""

from dataclasses import dataclass
from typing import Any

from naval_env.battles.battle import Battle
from naval_env.battles.scenarios import ScenarioLike
from naval_env.captains.moves import Move, in_sentences
from naval_env.captains.reasons import reason_for
from naval_env.captains.trials import Judge
from naval_env.captains.worths import Weigher, Worth
from naval_env.core.errors import NavalError
from naval_env.core.state import side_of
from naval_env.core.wording import listed

INITIATIVE = "initiative"  # the purpose of a roll that settles nothing but who goes first
_MOST_INITIATIVE_ROLLS = 40  # modifiers can make even a 1 and a 20 tie, for ever
_CHOICES_SHOWN = 8


@dataclass(frozen=True)
class Alternative:
    action: str  # the first of `actions`
    probability: float  # that the captain begins so, given that it begins as one of these does
    text: str
    actions: list[str]  # a whole plan, where the move is a secret one
    expected_payoff: float | None = None  # this and the rest need `worths`
    expected_payoff_ci: list[float] | None = None  # 95%, low and high
    win: float | None = None
    loss: float | None = None
    escape: float | None = None


@dataclass(frozen=True)
class Advice:
    ship: int
    phase: str | None  # as on the sheet, in a ruleset that has phases
    actions: list[str]  # the whole move, for `Battle.play`
    text: str  # the same, to read aloud
    alternatives: list[Alternative]  # the move itself included, the likeliest first and then the best
    expected_payoff: float | None  # by the captain's own estimate, if it has one
    warnings: list[str]
    reason: str | None  # why the move beats the next best, or that it does not
    played_on_by: str | None  # the captain that the worths suppose commands the ship afterwards

    def as_dict(self) -> dict[str, Any]:
        return vars(self) | {"alternatives": [dict(vars(each)) for each in self.alternatives]}  # `asdict` is slow


def unweighed(start: Battle, chances: dict[int, float]) -> list[Alternative]:
    ranked = sorted(chances.items(), key=lambda item: (-item[1], item[0]))
    named, told = [(start.ruleset.actions[action], chance) for action, chance in ranked], start.explanations()
    return [Alternative(action, chance, told[action], [action]) for action, chance in named]


def weighed(
    start: Battle, move: Move, chances: dict[int, float], seed: int, judge: Judge | None
) -> tuple[list[Alternative], str]:
    """The alternatives with their worths, and the reason for the move."""
    weigher = Weigher(start, seed, judge)
    worths = weigher.weigh(weigher.shortlist(move, chances))
    ranked = sorted(worths, key=lambda each: (-each.probability, -each.payoff))
    return list(map(_alternative, ranked)), reason_for(worths[0], worths[1:], weigher)


def _alternative(worth: Worth) -> Alternative:
    actions, text = worth.move.actions, in_sentences(worth.move.lines)
    return Alternative(actions[0], worth.probability, text, actions, worth.payoff, worth.interval, *worth.chances)


class NotItsTurnError(NavalError):
    """Something must happen at the table before this ship can decide."""


def at_turn(sheet: ScenarioLike | Battle, ship: int | None, seed: int) -> tuple[Battle, list[str]]:
    """A rehearsal in which the ship is to move and the enemy's secrets are forgotten, and what that supposes."""
    battle = sheet if isinstance(sheet, Battle) else Battle(sheet, seed, "manual")
    ship = battle.to_move if ship is None else battle.checked_ship(ship)
    supposed = []
    # Taking up a sheet plays on to the first real choice, and the front end's own game has not.
    if battle is not sheet and battle.actions and any(ship in (event.ship, None) for event in battle.history[1:]):
        supposed.append(f"This supposes that what left no choice has been done: {', '.join(battle.actions)}.")
    if ship is None:
        hint = ["Name a ship, to hear what it would do if it went first."] * _awaits_initiative(battle)
        raise NotItsTurnError(" ".join([f"no ship is to move: {_awaited(battle)}", *hint, *supposed]))
    name, starts = battle.names[ship], [battle]
    if _awaits_initiative(battle):
        starts = [_after_initiative(battle, ship, rolls_low) for rolls_low in (True, False)]
    for start in starts:
        if trial := _past_secret_turns(start, ship):
            trial.ruleset.redraw(trial.state, ship)
            first = f"Initiative is not rolled yet, so this supposes that {name} goes first."
            return trial, supposed + [first] * (start is not battle)
    raise NotItsTurnError(" ".join([f"{name} has nothing to decide now: {_awaited(battle)}", *supposed]))


def _awaits_initiative(battle: Battle) -> bool:
    return battle.pending_roll is not None and battle.pending_roll.purpose.label == INITIATIVE


def _after_initiative(battle: Battle, ship: int, rolls_low: bool) -> Battle:
    """With the ship's side rolling as low as it can and the enemy as high, or the other way round."""
    trial = battle.clone()
    for _ in range(_MOST_INITIATIVE_ROLLS):
        if (roll := trial.pending_roll) and _awaits_initiative(trial):
            is_own = side_of(roll.ship) == side_of(ship)
            trial.roll(roll.count if is_own == rolls_low else roll.count * roll.sides)
    return trial


def _past_secret_turns(battle: Battle, ship: int) -> Battle | None:
    """What another ship decides in secret cannot matter to this one, so it need not be waited for."""
    trial, rules, reported = battle.rehearsal(), battle.ruleset, len(battle.history)
    while trial.to_move not in (ship, None) and len(trial.history) == reported:
        trial.play(rules.actions[rules.harmless(rules.mask(trial.state))])
    return trial if trial.to_move == ship and len(trial.history) == reported else None


def _awaited(battle: Battle) -> str:
    if battle.to_move is None:
        return battle.request or "the battle is over."
    legal = battle.legal()
    shown = legal if len(legal) <= _CHOICES_SHOWN else [*legal[: _CHOICES_SHOWN - 1], "others"]
    return f"{battle.names[battle.to_move]} is to choose, from {listed(shown)}."
