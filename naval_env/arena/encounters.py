"""Fights built to order: enemies that a party's ship beats about as often as is asked."""

import math
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import count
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
    lineups_of,
    load_party,
    sheet_of,
    title_of,
)
from naval_env.battles.battle import checked_seed
from naval_env.battles.scenarios import read_sheet
from naval_env.captains import Captain, CaptainLike, load_captain
from naval_env.core.errors import NavalError, brief
from naval_env.core.streams import SEED_LIMIT
from naval_env.rules import DEFAULT_RULESET
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.dials import TURNS
from naval_env.sheets.objectives import TEMPERAMENTS
from naval_env.sheets.ship_files import Table, save_table, ship_text

FIGHTS = 3
SCREENING, TRYING, CHECKING = 200, 300, 2000  # battles
# A check is good to 2.2 points, 19 times in 20, so one that comes this near leaves the fight within 5.
NEAR_ENOUGH = 0.028
WORTH_CHECKING = 0.04
WORTH_OTHER_TEMPERAMENTS = 0.2
WORTH_TRYING = 0.35  # by the scripts
STOCK_LINEUPS = 10  # that are tried as they are
# The work is counted in rounds played by the named captains, so that a seed gives the same fights on any machine.
MOST_ROUNDS = 160_000
ROUNDS_A_DUEL = 1000  # what setting one up costs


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
    rules, (ours, theirs) = party.rules, captains
    search = _Search(party, win / 100, (ours, theirs), seed)
    fights = search.run(lineups_of(enemies, rules, seed))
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
        self.seeds = ((seed * 10_000 + number) % SEED_LIMIT for number in count())  # every duel has fresh ones
        self.trials: dict[tuple[Lineup, str, int], _Trial] = {}
        self.checked: dict[tuple[Lineup, str, int], _Trial] = {}
        self.found: list[_Trial] = []
        self.rounds = 0.0

    def run(self, lineups: list[Lineup]) -> list[Fight]:
        script = load_captain("veteran")
        screened = [self._play(lineup, "fanatic", 0, (script, script), SCREENING) for lineup in lineups]
        # Of two fights that are as one-sided as can be, the longer is the closer.
        ranked = sorted(screened, key=lambda each: (self._distance(each) + each.is_tame, -each.result.mean_rounds))
        for trial in self._candidates(ranked):
            if self._is_near(trial, WORTH_CHECKING) and not trial.is_tame and self._is_new(trial.lineup):
                self._check(trial)
            if len(self.found) == FIGHTS or self.rounds > MOST_ROUNDS * 0.9:
                break
        # Failing those, a tame fight will do, or the same ships with another temperament.
        for trial in sorted(self.trials.values(), key=lambda each: (each.is_tame, abs(each.win - self.target))):
            is_repeat = any((each.lineup, each.temperament) == (trial.lineup, trial.temperament) for each in self.found)
            has_room = len(self.found) < FIGHTS and self.rounds < MOST_ROUNDS
            if has_room and self._is_near(trial, WORTH_CHECKING) and not is_repeat:
                self._check(trial)
        self.found.sort(key=lambda each: (each.is_tame, abs(each.steps)))
        return [_fight(self.party, each) for each in self.found]

    def _candidates(self, ranked: list[_Trial]) -> Iterator[_Trial]:
        hopeful = (each.lineup for each in ranked[:STOCK_LINEUPS] if self._is_near(each, WORTH_TRYING))
        for lineup in filter(self._is_new, hopeful):
            for temperament in self._temperaments():
                yield (trial := self._try(lineup, temperament, 0))
                if not self._is_new(lineup) or not (trial.is_tame or self._is_near(trial, WORTH_OTHER_TEMPERAMENTS)):
                    break
            if self.rounds > MOST_ROUNDS * 0.4:
                break
        for attempt in range(len(TEMPERAMENTS)):
            for lineup in filter(self._is_new, (each.lineup for each in ranked)):
                temperament = self._temperaments()[attempt]
                yield (trial := self._tuned(lineup, temperament))
                if self._is_new(lineup) and trial.result.escapes[1] > TRYING * WORTH_CHECKING:  # a fanatic stays
                    yield self._tuned(lineup, "fanatic")

    def _temperaments(self) -> list[str]:
        """Those that no fight has yet come first."""
        used = Counter(each.temperament for each in self.found)
        return sorted(TEMPERAMENTS, key=used.__getitem__)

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
            further = max(2 * short, short + math.ceil(4 * self._distance(trial)))
            steps = min(further, most) if past is None else (short + past) // 2
            trial = self._try(lineup, temperament, way * steps)
            short, past = (steps, past) if way * (trial.win - self.target) > 0 else (short, steps)
            best = min(trial, best, key=lambda each: abs(each.win - self.target))
        return best

    def _distance(self, trial: _Trial) -> float:
        """In log odds, of which a step of adjustment is worth about a quarter."""
        return abs(_logit(trial.win) - _logit(self.target))

    def _try(self, lineup: Lineup, temperament: str, steps: int) -> _Trial:
        if (key := (lineup, temperament, steps)) not in self.trials:
            self.trials[key] = self._counted(self._play(*key, self.captains, TRYING))
        return self.trials[key]

    def _check(self, trial: _Trial) -> None:
        """Once only, or luck would pass it in the end."""
        if (key := (trial.lineup, trial.temperament, trial.steps)) not in self.checked:
            self.checked[key] = checked = self._counted(self._play(*key, self.captains, CHECKING))
            self.found += [checked] * self._is_near(checked, NEAR_ENOUGH)

    def _counted(self, trial: _Trial) -> _Trial:
        self.rounds += ROUNDS_A_DUEL + trial.result.battles * trial.result.mean_rounds
        return trial

    def _play(self, lineup: Lineup, temperament: str, steps: int, captains: Sequence[Captain], battles: int) -> _Trial:
        sheet, adjustments = sheet_of(self.party, lineup, temperament, steps)
        result = duel(captains[0], captains[1], read_sheet(sheet, "party", None), battles, next(self.seeds))
        return _Trial(lineup, temperament, steps, sheet, adjustments, result)

    def shortfall(self) -> str:
        found = {(each.lineup, each.temperament) for each in self.found}
        others = [each for key, each in (self.trials | self.checked).items() if key[:2] not in found]
        name, other = self.party.ship["name"], "other " * bool(found)
        wanted = f"No {other}fight was found that {name} wins {self.target:.0%} of the time."
        if not others:
            return wanted
        nearest = min(others, key=lambda each: (abs(each.win - self.target), -abs(each.steps)))
        how = "as it is" if not nearest.steps else "made stronger" if nearest.steps > 0 else "made weaker"
        title = title_of(nearest.lineup, nearest.temperament)
        return f"{wanted} The nearest was {title}, {how}. {_chances(self.party, nearest.result)}"


def _chances(party: Party, result: DuelResult) -> str:
    shares = {
        "is beaten in": result.losses,
        "gets away in": result.escapes[0],
        "sees the enemy get away in": result.escapes[1],
        "draws in": result.draws - sum(result.escapes),
    }
    rest = [
        f", {words} {number / result.battles:.0%}" for words, number in shares.items() if 200 * number > result.battles
    ]
    return f"{party.ship['name']} wins {result.wins / result.battles:.0%} of the battles{''.join(rest)}."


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
