"""Why one move beats another, in a sentence. It tells only what their trials found."""

from naval_env.captains.moves import Move
from naval_env.captains.trials import MOST_WATCHED
from naval_env.captains.worths import Weigher, Worth, covariance, differences, margin_of_error, mean
from naval_env.core.state import side_of

LEAST_LEAD = 0.005  # of the objective's range. Two moves that are closer than this are about as good.
LEAST_CHANCE, LEAST_AMOUNT = 0.08, 0.2  # by which two moves must differ in an event, for it to be worth telling
_ENDINGS = ("{side} wins", "{side} loses", "{side} gets away")


def reason_for(chosen: Worth, rivals: list[Worth], weigher: Weigher) -> str:
    """Of the chosen move and the best of its rivals."""
    if not rivals:
        return "There is no other choice."
    rival = max(rivals, key=lambda each: each.payoff)
    lead, (own, other) = chosen.payoff - rival.payoff, _names(chosen.move, rival.move)
    if not is_clear(chosen, rival, weigher):
        why = _this_round(chosen, rival, weigher)
        sentence = f"{own} is about as good as {other}{why and ', and ' + why}."
    elif lead > 0:
        why = difference_between(chosen, rival, weigher)
        sentence = f"{own} beats {other} by {lead:.2f}{why and ': ' + why}."
    else:
        why = difference_between(rival, chosen, weigher)
        sentence = f"in these trials {other} beats {own} by {-lead:.2f}{why and ': ' + why}."
    return sentence[0].upper() + sentence[1:]


def is_clear(one: Worth, other: Worth, weigher: Weigher) -> bool:
    """Whether the two differ by more than their trials' luck, and by enough to matter."""
    least = max(margin_of_error(differences(one.samples, other.samples)), LEAST_LEAD * (weigher.most - weigher.least))
    return abs(one.payoff - other.payoff) > least


def difference_between(better: Worth, worse: Worth, weigher: Weigher) -> str:
    """A clause on what tells most for the better move, or "" if nothing stands out."""
    return _this_round(better, worse, weigher) or _in_the_end(better, worse, weigher)


def _names(own: Move, other: Move) -> tuple[str, str]:
    """Two plans go by what they do not share."""
    ours, theirs = _without(own.labels, other.labels), _without(other.labels, own.labels)
    if ours and theirs:
        return ours, theirs
    if ours:
        return ours, "leaving that out"
    return "this plan", f"adding {theirs}" if theirs else "the next best"


def _without(labels: list[str], others: list[str]) -> str:
    left = list(labels)
    for label in others:
        if label in left:
            left.pop(left.index(label))
    return f"“{' + '.join(left)}”" if left else ""


def _this_round(better: Worth, worse: Worth, weigher: Weigher) -> str:
    """The event that accounts for most of the lead: how much likelier it is, times how much it goes with the payoff."""
    count, most, found = min(len(better.playouts.goes_on), MOST_WATCHED), 0.0, ""
    for (words, favours, ours), (_, _, theirs) in zip(_events(better, weigher), _events(worse, weigher), strict=True):
        shift = mean(ours) - mean(theirs)
        least = LEAST_AMOUNT if "{amount}" in words else LEAST_CHANCE
        if abs(shift) < least or abs(shift) < margin_of_error(differences(ours, theirs)):
            continue
        if shift * favours < 0:  # that is its price, and no reason
            continue
        both = ours + theirs
        share = shift * covariance(both, better.samples[:count] + worse.samples[:count]) / covariance(both, both)
        if share > most:
            most, found = share, _told(words, mean(ours), mean(theirs), weigher)
    return found


def _events(worth: Worth, weigher: Weigher) -> list[tuple[str, int, list[float]]]:
    """What may happen in this round, each with its words, whom it favours, and how far it did by each seed."""
    tried, side = worth.playouts, weigher.side
    goes_on = tried.goes_on[:MOST_WATCHED]
    endings = [(tried.winners, side, 1), (tried.winners, 1 - side, -1), (tried.escaped, side, 0)]
    events = [
        (words, favours, [float(each == wanted and not on) for each, on in zip(found, goes_on, strict=False)])
        for words, (found, wanted, favours) in zip(_ENDINGS, endings, strict=True)
    ]
    for sign, changes in zip(weigher.signs, tried.changes, strict=True):
        if "{amount}" in sign.words:
            events.append((sign.words, sign.favours, [max(0.0, sign.direction * change) for change in changes]))
        else:
            events.append((sign.words, sign.favours, [float(sign.direction * change > 0) for change in changes]))
    return events


def _side(weigher: Weigher) -> str:
    """Who wins or loses, which for one of two allies is not that ship alone."""
    start = weigher.start
    name = start.names[start.state.to_move]
    return f"the side of {name}" if weigher.side == 1 and start.state.ship_count > 2 else name


def _told(words: str, ours: float, theirs: float, weigher: Weigher) -> str:
    ship, names = weigher.start.state.to_move, weigher.start.names
    clause = words.format(own=names[ship], side=_side(weigher), enemy=names[1 - side_of(ship)], amount=f"{ours:.1f}")
    if "{amount}" in words:
        return f"this round {clause} on average, against {theirs:.1f}"
    return f"this round {clause} {round(100 * ours)}% of the time, against {round(100 * theirs)}%"


def _in_the_end(better: Worth, worse: Worth, weigher: Weigher) -> str:
    shifts = [
        sign * (ours - theirs) for sign, ours, theirs in zip((1, -1, 1), better.chances, worse.chances, strict=True)
    ]
    at = shifts.index(max(shifts))
    ours, theirs = round(100 * better.chances[at]), round(100 * worse.chances[at])
    clause = _ENDINGS[at].format(side=_side(weigher))
    return f"in the end {clause} {ours}% of the time, against {theirs}%" * (shifts[at] >= 0.01)
