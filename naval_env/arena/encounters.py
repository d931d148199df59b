"""Fights built to order: enemies that a party's ship beats about as often as is asked."""

import math
import os
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import count, product
from numbers import Real
from pathlib import Path
from typing import Any

from naval_env.arena.duels import DuelResult, duel
from naval_env.arena.intervals import Interval, chance_interval
from naval_env.arena.lineups import (
    Enemy,
    Lineup,
    Party,
    PartyLike,
    Ships,
    enemies_of,
    load_party,
    pairs_of,
    sheet_of,
    title_of,
)
from naval_env.battles.battle import checked_seed
from naval_env.battles.scenarios import read_sheet
from naval_env.captains import Captain, CaptainLike, load_captain
from naval_env.core.errors import NavalError, brief
from naval_env.core.streams import SEED_LIMIT
from naval_env.core.wording import listed
from naval_env.rules import DEFAULT_RULESET
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.dials import TURNS
from naval_env.sheets.objectives import TEMPERAMENTS
from naval_env.sheets.ship_files import Table, save_table, ship_text

FIGHTS = 3
MOST_ENEMIES = 25  # of more, a sample is taken
SCREENING, TRYING = 200, 300  # battles
LEAST_CHECKING, MOST_CHECKING = 1000, 2000  # an even fight takes the most to measure
# A check is good to 2.2 points, 19 times in 20, so one that comes this near leaves the fight within 5.
NEAR_ENOUGH = 0.028
WORTH_CHECKING = 0.04
WORTH_OTHER_TEMPERAMENTS = 0.1
WORTH_TRYING = 0.35  # by the scripts
STOCK_TRIALS = 16  # of ships as they are, before any is adjusted
# The search gives up once it has had both so many duels and so much of the processor, so a slow captain gets its turn.
LEAST_DUELS = 30
PATIENCE = 6.0  # seconds
LAST_CHECKS, LAST_SECONDS = 4, 1.5  # the most that are then spent on a fallback


@dataclass(frozen=True)
class Fight:
    """Its figures are those of the check. Chances run from 0 to 1, and the rest are means."""

    title: str
    adjustments: list[str]
    sheet: dict[str, Any]
    win: float
    win_ci: Interval
    loss: float
    escapes: tuple[float, float]  # the party's, and the enemy's
    rounds: float
    tallies: dict[str, float]  # the party's
    repairs: dict[str, int]  # its bill: `hit_points`, and `gold` and `days` where there is a rate
    battles: int
    seed: int  # with which `duel` plays the same battles
    notes: list[str]  # all of it in words
    warnings: list[str]  # of whatever a trained captain never met

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the sheet to a .toml or .json file."""
        save_table(path, self.sheet, ship_text(self.sheet, {self.title: self.notes}, {}), overwrite)


@dataclass(frozen=True)
class Encounters:
    party: str
    captains: tuple[str, str]  # the party's, and the enemy's
    fights: list[Fight]  # the least adjusted first
    shortfall: str | None  # why there are fewer than three
    warnings: list[str]  # those of `naval check` about the party

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


def encounter(
    party: PartyLike,
    win: float = 70,
    *,
    ships: Ships | None = None,
    captain: CaptainLike = "veteran",
    enemy_captain: CaptainLike | None = None,
    seed: int | None = 0,
) -> Encounters:
    """Three fights that the party wins about `win` times in 100, against stock ships, or a folder or list of `ships`.

    `party` is a ship, or a sheet whose first ship it is. The enemy's captain is the ruleset's strongest, unless named.
    """
    if not isinstance(win, Real) or not 1 <= float(win) <= 99:
        raise NavalError(f"win = {brief(win)}: should be a percentage from 1 to 99, such as 70.")
    loaded = load_party(party, Path())
    theirs = strongest_captain(loaded.rules) if enemy_captain is None else enemy_captain
    captains = [quick_captain(captain), quick_captain(theirs)]
    return encounters_for(loaded, enemies_of(loaded, ships, Path()), win, captains, checked_seed(seed))


def strongest_captain(rules: Ruleset) -> str:
    return "admiral" if rules.name == DEFAULT_RULESET else f"{rules.name}-captain"


def quick_captain(given: CaptainLike) -> Captain:
    if (captain := load_captain(given)).rollouts:
        raise NavalError(f"{captain.name} looks ahead, which is too slow for so many battles. Name one that does not.")
    return captain


def encounters_for(party: Party, enemies: list[Enemy], win: float, captains: list[Captain], seed: int) -> Encounters:
    ours, theirs = captains
    search = _Search(party, win / 100, (ours, theirs), seed)
    fights = search.run(random.Random(seed).sample(enemies, min(len(enemies), MOST_ENEMIES)))
    shortfall = search.shortfall() if len(fights) < FIGHTS else None
    return Encounters(party.ship["name"], (ours.name, theirs.name), fights, shortfall, party.warnings)


@dataclass(frozen=True)
class _Trial:
    lineup: Lineup
    temperament: str
    steps: int
    sheet: Table
    adjustments: list[str]
    result: DuelResult

    @property
    def win(self) -> float:
        return self.result.wins / self.result.battles

    @property
    def is_tame(self) -> bool:
        """Whether the party mostly fails to win because the enemy leaves or time runs out, and not for any danger."""
        result = self.result
        return result.draws - result.escapes[0] > result.losses + result.escapes[0] + 0.1 * result.battles


def _logit(chance: float) -> float:
    return math.log((chance + 0.005) / (1.005 - chance))


class _Search:
    """Scripts rank the lineups. The named captains try the nearest, as they are and then adjusted."""

    def __init__(self, party: Party, target: float, captains: tuple[Captain, Captain], seed: int) -> None:
        self.party, self.target, self.captains = party, target, captains
        self._offered = [name for name in TEMPERAMENTS if name != "yielding" or "surrender" in party.rules.actions]
        self.seeds = ((seed * 10_000 + number) % SEED_LIMIT for number in count())  # every duel has fresh ones
        self.trials: dict[tuple[Lineup, str, int], _Trial] = {}
        self.checked: set[tuple[Lineup, str, int]] = set()
        self.found: list[_Trial] = []
        self.checking = max(LEAST_CHECKING, 100 * math.ceil(4 * target * (1 - target) * MOST_CHECKING / 100))
        self.deadline = time.thread_time() + PATIENCE

    def run(self, enemies: list[Enemy]) -> list[Fight]:
        screened = sorted((self._screen((each,)) for each in enemies), key=lambda each: -each.result.payoff)
        screened += map(self._screen, pairs_of([each.lineup[0] for each in screened], self.party.rules))
        # Of two fights that are as one-sided as can be, the longer is the closer.
        ranked = sorted(screened, key=lambda each: (self._distance(each) + each.is_tame, -each.result.mean_rounds))
        for trial in self._candidates(ranked):
            if self._is_near(trial, WORTH_CHECKING) and not trial.is_tame and self._is_new(trial.lineup):
                self._check(trial)
            if len(self.found) == FIGHTS or (len(self.trials) > LEAST_DUELS and time.thread_time() > self.deadline):
                break
        # Failing those, a tame fight will do, or the same ships with another temperament.
        before, deadline = len(self.checked), time.thread_time() + LAST_SECONDS
        for trial in sorted(self.trials.values(), key=lambda each: (each.is_tame, abs(each.win - self.target))):
            is_repeat = any((each.lineup, each.temperament) == (trial.lineup, trial.temperament) for each in self.found)
            if len(self.found) == FIGHTS or len(self.checked) == before + LAST_CHECKS or time.thread_time() > deadline:
                break
            if self._is_near(trial, WORTH_CHECKING) and not is_repeat:
                self._check(trial)
        self.found.sort(key=lambda each: (each.is_tame, abs(each.steps)))
        return [_fight(self.party, each) for each in self.found]

    def _candidates(self, ranked: list[_Trial]) -> Iterator[_Trial]:
        hopeful = (each.lineup for each in ranked if self._is_near(each, WORTH_TRYING))
        for lineup in filter(self._is_new, hopeful):
            for temperament in self._temperaments():
                yield (trial := self._try(lineup, temperament, 0))
                if not self._is_new(lineup) or not (trial.is_tame or self._is_near(trial, WORTH_OTHER_TEMPERAMENTS)):
                    break
            if len(self.trials) >= STOCK_TRIALS:
                break
        for lineup in (each.lineup for each in ranked):
            for temperament in dict.fromkeys([self._temperaments()[0], "fanatic"]):  # a fanatic stays to the end
                for _ in range(2):  # a check that fails says which way to go on
                    if self._is_new(lineup):
                        yield self._tuned(lineup, temperament)
        for lineup, temperament in product((each.lineup for each in ranked), self._offered):
            yield self._tuned(lineup, temperament)

    def _temperaments(self) -> list[str]:
        """Those that no fight has yet come first, unless they have made tame ones."""
        used = Counter(each.temperament for each in self.found)
        tame = Counter(each.temperament for each in self.trials.values() if each.is_tame)
        return sorted(self._offered, key=lambda name: used[name] + tame[name] / 4)

    def _is_new(self, lineup: Lineup) -> bool:
        return not any(set(each.lineup) & set(lineup) for each in self.found)

    def _is_near(self, trial: _Trial, margin: float) -> bool:
        return abs(trial.win - self.target) <= margin

    def _tuned(self, lineup: Lineup, temperament: str) -> _Trial:
        """The nearest of its adjustments: by doubling the steps until the target is passed, and then by halving."""
        best = trial = self._try(lineup, temperament, 0)
        way, most = 1 if trial.win > self.target else -1, TURNS * len(self.party.rules.ship.dials)
        short, past = 0, None  # steps that fall short of the target, and that pass it
        while not self._is_near(best, NEAR_ENOUGH) and short < (most if past is None else past - 1):
            if way < 0 and past is None and trial.is_tame and temperament != "fanatic":
                break  # a weaker ship would only leave sooner
            further = max(2 * short, short + math.ceil(4 * self._distance(trial)))
            steps = min(further, most) if past is None else (short + past) // 2
            trial = self._try(lineup, temperament, way * steps)
            short, past = (steps, past) if way * (trial.win - self.target) > 0 else (short, steps)
            best = min(trial, best, key=lambda each: abs(each.win - self.target))
        return best

    def _distance(self, trial: _Trial) -> float:
        """In log odds, of which a step of adjustment is worth about a quarter."""
        return abs(_logit(trial.win) - _logit(self.target))

    def _screen(self, lineup: Lineup) -> _Trial:
        return self._play(lineup, "fanatic", 0, [load_captain("veteran")] * 2, SCREENING)

    def _try(self, lineup: Lineup, temperament: str, steps: int) -> _Trial:
        if (key := (lineup, temperament, steps)) not in self.trials:
            self.trials[key] = self._play(*key, self.captains, TRYING)
        return self.trials[key]

    def _check(self, trial: _Trial) -> None:
        """Once only, or luck would pass it in the end."""
        if (key := (trial.lineup, trial.temperament, trial.steps)) not in self.checked:
            self.checked.add(key)
            self.trials[key] = checked = self._play(*key, self.captains, self.checking)
            self.found += [checked] * self._is_near(checked, NEAR_ENOUGH)

    def _play(self, lineup: Lineup, temperament: str, steps: int, captains: Sequence[Captain], battles: int) -> _Trial:
        sheet, adjustments = sheet_of(self.party, lineup, temperament, steps)
        result = duel(captains[0], captains[1], read_sheet(sheet, "party", None), battles, next(self.seeds))
        return _Trial(lineup, temperament, steps, sheet, adjustments, result)

    def shortfall(self) -> str:
        found = {(each.lineup, each.temperament) for each in self.found}
        others = [each for key, each in self.trials.items() if key[:2] not in found]
        name, other = self.party.ship["name"], "other " * bool(found)
        wanted = f"No {other}fight was found that {name} wins {self.target:.0%} of the time."
        if not others:
            return wanted
        nearest = min(others, key=lambda each: (abs(each.win - self.target), -abs(each.steps)))
        how = "as it is" if not nearest.steps else "made stronger" if nearest.steps > 0 else "made weaker"
        title = title_of(nearest.lineup, nearest.temperament)
        return f"{wanted} The nearest was {title}, {how}. {_chances(self.party, nearest.result)}"


def _chances(party: Party, result: DuelResult) -> str:
    counts = {
        "is beaten": result.losses,
        "gets away": result.escapes[0],
        "sees the enemy get away": result.escapes[1],
        "draws": result.draws - sum(result.escapes),
    }
    shares = {words: number / result.battles for words, number in counts.items()}
    told = [f"{words} in {share:.0%}" for words, share in shares.items() if share > 0.005]
    return f"{party.ship['name']} {listed([f'wins {result.wins / result.battles:.0%} of the battles', *told])}."


def _fight(party: Party, trial: _Trial) -> Fight:
    result, rules = trial.result, party.rules
    tallies = {name: result.ships[0][name]["mean"] for name in rules.tallies}
    repairs = rules.upkeep.bill(party.spelled_out, {name: round(mean) for name, mean in tallies.items()}).figures
    price = " ({gold:,} gp, {days:,} days)".format_map(repairs) if "gold" in repairs else ""
    crew = f"loses {tallies['casualties']:.1f} of its crew, and " if "casualties" in tallies else ""
    notes = [
        *(f"Adjusted. {each}" for each in trial.adjustments),
        _chances(party, result),
        f"A battle lasts {result.mean_rounds:.1f} rounds on average. The party {crew}has "
        f"{repairs['hit_points']:,} hit points to repair{price}.",
    ]
    return Fight(
        title=title_of(trial.lineup, trial.temperament),
        adjustments=trial.adjustments,
        sheet=trial.sheet,
        win=trial.win,
        win_ci=chance_interval(trial.win, result.battles),
        loss=result.losses / result.battles,
        escapes=(result.escapes[0] / result.battles, result.escapes[1] / result.battles),
        rounds=result.mean_rounds,
        tallies=tallies,
        repairs=repairs,
        battles=result.battles,
        seed=result.seed,
        notes=notes,
        warnings=result.warnings,
    )
