"""What each choice in a position is worth, by trials on the same dice. JavaScript has this file translated."""

from operator import mul
from typing import NamedTuple

from naval_env.battles.battle import Battle
from naval_env.captains.moves import Move, beginning_with
from naval_env.captains.trials import Judge, Playouts, Trier
from naval_env.core.objectives import PAYOFF_UNIT
from naval_env.core.state import side_of

# Moves to weigh, unless more single actions have some chance of being chosen. Playouts need more trials than a value.
MOST_PLAYED_OUT, MOST_VALUED = 4, 6
LIKELY, MOST_LIKELY = 0.02, 2  # so many other plans of this probability are kept, whatever they are worth
# The work is counted and not timed, so that a seed repeats it.
DECISIONS = 70_000  # in the playouts of the moves that are kept, and a quarter as many in finding them
FEWEST_TRIALS, MOST_TRIALS = 8, 500  # of one move
VALUE_TRIALS = 1200  # of all the moves, where a captain's value does the judging
MOST_TILT = 6.0  # doublings of the best payoff's weight over the worst's
Z = 1.96  # standard errors either way, for 95%


class Worth(NamedTuple):
    move: Move
    probability: float
    payoff: float
    interval: list[float]
    chances: list[float]  # of winning, of losing and of getting away
    samples: list[float]  # the payoff by each seed
    playouts: Playouts


def mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def covariance(first: list[float], second: list[float]) -> float:
    return sum(map(mul, first, second)) / len(first) - mean(first) * mean(second)


def margin_of_error(samples: list[float]) -> float:
    return Z * (max(covariance(samples, samples), 0) / (len(samples) - 1)) ** 0.5


def differences(first: list[float], second: list[float]) -> list[float]:
    """Over the seeds that both have."""
    return [one - other for one, other in zip(first, second, strict=False)]


def rounded(number: float) -> float:
    return round(number * 1000) / 1000


class Weigher:
    """For the ship to move in a rehearsal. A `judge` values what follows this round; or else `veteran` plays it out."""

    def __init__(self, start: Battle, seed: int, judge: Judge | None = None, effort: float = 1) -> None:
        self.start, self.judge, self.effort, self.side = start, judge, effort, side_of(start.state.to_move)
        self.trier, self._next_seed = Trier(start.ruleset, start.state), seed % 2**32 * 2**20
        ships = [ship for ship in range(start.state.ship_count) if side_of(ship) == self.side]
        payoffs = [payoff / PAYOFF_UNIT for ship in ships for payoff in start.state.ships[ship].objective]
        self.least, self.most = min(payoffs), max(payoffs)
        # A ship sees one of two enemies in full, and not always the same one.
        has_one_enemy = self.side == 1 or start.state.ship_count == 2
        self.signs = [sign for sign in start.ruleset.signs if has_one_enemy or "{enemy}" not in sign.words]
        self._length = 1.0  # of a playout, in decisions

    def seeds(self, count: float) -> range:
        """Fresh ones, so that the luck which picked a move does not flatter it afterwards."""
        first = self._next_seed
        self._next_seed += int(max(FEWEST_TRIALS, min(count, MOST_TRIALS) * self.effort))
        return range(first, self._next_seed)

    def shortlist(self, chosen: Move, chances: dict[int, float]) -> list[tuple[Move, float]]:
        """The chosen move first, then its likeliest and best rivals, each with its probability among them.

        Where a move is a secret plan, each action that could begin it stands for the plan that `veteran` makes of it.
        """
        first, rules, is_whole = chosen.numbers[0], self.start.ruleset, chosen.is_secret
        legal = [rules.actions.index(action) for action in self.start.legal()]
        actions = [first, *sorted((each for each in legal if each != first), key=lambda each: -chances.get(each, 0))]
        own = chosen.numbers if is_whole else [first]
        moves = [own, *([action] for action in actions[1:])]
        pilot = self.trier.play_out(moves, range(self._next_seed, self._next_seed + 2))
        self._length = mean([mean(each.decisions) for each in pilot])
        shares: dict[int, float] = {}  # by each distinct move's first action
        known: dict[float, int] = {}
        for action, tried in zip(actions, pilot, strict=True):
            same = known.setdefault(tried.signatures[0], action) if is_whole else action
            shares[same] = shares.get(same, 0) + chances.get(action, 0)
        others = [action for action in shares if action != first]
        kept = [each for each in others if shares[each] > (LIKELY if is_whole else 0)]
        kept = kept[:MOST_LIKELY] if is_whole else kept
        room = (MOST_VALUED if self.judge else MOST_PLAYED_OUT) - 1 - len(kept)
        kept += self._best([each for each in others if each not in kept], room)
        listed = [chosen if is_whole else beginning_with(self.start, first, False)]
        listed += [beginning_with(self.start, action, is_whole) for action in kept]
        total = sum(shares[move.numbers[0]] for move in listed) if is_whole else 1
        return [(move, shares[move.numbers[0]] / (total or 1)) for move in listed]

    def _best(self, actions: list[int], count: int) -> list[int]:
        if count <= 0 or len(actions) <= count:
            return actions[: max(count, 0)]
        moves = [[action] for action in actions]
        if self.judge:
            samples = self.trier.values(self.judge, moves, self.seeds(VALUE_TRIALS / 3 / len(moves)))
        else:
            seeds = self.seeds(DECISIONS / 4 / self._length / len(moves))
            samples = [each.payoffs[self.side] for each in self.trier.play_out(moves, seeds)]
        return [actions[at] for at in sorted(range(len(moves)), key=lambda at: -rounded(mean(samples[at])))[:count]]

    def weigh(self, listed: list[tuple[Move, float]]) -> list[Worth]:
        moves = [move.numbers for move, _ in listed]
        seeds, values = self.seeds(DECISIONS / self._length / len(moves)), None
        if self.judge:  # and then the playouts only tell how the battles end
            count, seeds = len(seeds) // 2, self.seeds(VALUE_TRIALS / len(moves))
            values = self.trier.values(self.judge, moves, seeds)
            seeds = range(seeds[0], seeds[0] + min(count, len(seeds)))
        playouts = self.trier.play_out(moves, seeds, [sign.field for sign in self.signs])
        return [
            self._worth(move, probability, playouts[at], values[at] if values else playouts[at].payoffs[self.side])
            for at, (move, probability) in enumerate(listed)
        ]

    def _worth(self, move: Move, probability: float, tried: Playouts, samples: list[float]) -> Worth:
        payoff = min(max(mean(samples), self.least), self.most)
        # An ending too rare to have come up could still be worth a little.
        margin = margin_of_error(samples) + any(tried.goes_on) * (self.most - self.least) / len(samples) / 2
        low, high = max(payoff - margin, self.least), min(payoff + margin, self.most)
        counts: list[dict[float, float]] = [{}, {}, {}, {}]  # of each payoff: in wins, losses, escapes and the rest
        for paid, winner, escaped in zip(tried.payoffs[self.side], tried.winners, tried.escaped, strict=True):
            ending = 0 if winner == self.side else 1 if winner == 1 - self.side else 2 if escaped == self.side else 3
            counts[ending][paid] = counts[ending].get(paid, 0) + 1
        weights = [sum(each.values()) for each in (self._tilted(counts, payoff) if self.judge else counts)]
        chances = [rounded(weight / sum(weights)) for weight in weights[:3]]
        return Worth(move, probability, rounded(payoff), [rounded(low), rounded(high)], chances, samples, tried)

    def _tilted(self, counts: list[dict[float, float]], payoff: float) -> list[dict[float, float]]:
        """`veteran`'s endings, weighted as little as can be to pay what the judge expects: an exponential tilt."""
        low, high, span = -MOST_TILT, MOST_TILT, self.most - self.least or 1
        for _ in range(12):
            tilt = (low + high) / 2
            weights = [{paid: n * 2 ** (tilt * (paid - payoff) / span) for paid, n in each.items()} for each in counts]
            pays_more = sum(weight * (paid - payoff) for each in weights for paid, weight in each.items()) > 0
            low, high = (low, tilt) if pays_more else (tilt, high)
        return weights
