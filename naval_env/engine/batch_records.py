"""The records of a batch: a Slot for each battle, and what passes between the driver and Python."""

from typing import Annotated

from naval_env.core.records import Code, Int8, Int32, Int64, Record
from naval_env.core.state import MAX_SHIPS, BaseState
from naval_env.core.streams import Stream

MAX_CAPTAINS = 256  # in one side's pool
MAX_ACTIONS = 512
MAX_TALLIES = 8
MAX_TRACE = 32_000
PLAN_HEADS = 3
SHARE = 64  # rows that a thread takes at a time, and for which it pays to wake one
RANDOM_SIDE = 2
NO_SIDE = -1
BOTH_SIDES = 3


class CaptainKind(Code):
    """How a side is commanded. A ruleset's scripted captains count up from SCRIPT."""

    BY_DECISION = 0  # from Python
    BY_ROUND = 1  # from Python
    RANDOM = 2
    SEARCH = 3
    SCRIPT = 4


class Job(Code):
    STEP = 0
    REROLL = 1  # a step, in a copy of another slot
    OBSERVE = 2
    CONSULT = 3
    SCORE = 4
    JUDGE = 5
    TRY_OUT = 6
    RESTORE = 7
    FOLLOW = 8
    DISCLOSE = 9


class Restoring(Code):
    """The entries of a request to put a saved battle in a row."""

    SOURCE = 0  # its place among those saved, or NOBODY in every request to leave the battles as they are
    SEED = 1  # of a fork, or NOBODY for an exact copy
    SCENARIO = 2  # this batch's number for it, like the next
    OPPONENT = 3


class Observed(Record):
    """Stands for the ruleset's observation class."""


class Commander(Record):
    kind: Int8
    number: Int32  # by which Python knows it
    rollouts: Int32  # a decision. One that searches for its plans makes a new one for each move.


class Seat(Record):
    captain: Commander
    stream: Stream


class RoundPlan(Record):
    round: int  # the one that it is for
    heads: Annotated[list[int], PLAN_HEADS]


class Accounts(Record):
    """What few steps touch, unless there are prices or both sides learn."""

    payoffs: Annotated[list[float], 2]  # of the latest battle to end: the learner's, or where both learn each side's
    second_reward: float  # side 1's, where both learn
    owed: Annotated[list[float], MAX_SHIPS]  # for each ship's actions, since the learner was last shown anything
    tallied: Annotated[list[float], MAX_SHIPS]  # the price of its tallies, at that moment
    gains: Annotated[list[float], MAX_SHIPS]  # what both came to in the latest step


class Slot(Record):
    over: bool
    asked: bool  # the learner has had a choice in this battle
    learner: Int8  # a side, NO_SIDE or BOTH_SIDES
    scenario: Int32  # an Opening's number
    seed: Int64  # of this battle
    next_seed: Int64
    potential: float
    seats: Annotated[list[Seat], 2]
    plans: Annotated[list[RoundPlan], MAX_SHIPS]
    state: BaseState
    accounts: Accounts


class Report(Record):
    reward: float
    waiting_for: Int32  # the number of a Python captain who must answer before the learner can, or NOBODY
    dice_drawn: Int32  # the count of the battle's dice stream
    over: bool
    illegal: bool
    stuck: bool  # no battle of this scenario gives the learner a choice
    ship: Int8  # whose observation this is
    ending: Int8
    # As the Slot has them, since a column is read far sooner from these small records.
    scenario: Int32
    opponent: Int32  # a captain's number, or NOBODY where the learner has both sides


class PoolEntry(Record):
    captain: Commander
    threshold: Int64  # it is drawn by 32 random bits that are below this and not below the entry before


class Opening(Record):
    """A scenario that battles are drawn from."""

    threshold: Int64  # like a PoolEntry's
    number: Int32  # by which Python knows it
    state: BaseState


class Pool(Record):
    count: int
    entries: Annotated[list[PoolEntry], MAX_CAPTAINS]


class ThreadContext(Record):
    """One thread's settings, scratch space and counts."""

    job: Int8
    stopped: bool  # by another thread: a search is to give up
    by_round: bool  # the view to observe in
    busy_bytes: Int32  # how much of a Slot its scenarios use
    head_count: Int8  # of a plan
    head_sizes: Annotated[list[int], PLAN_HEADS]
    tally_count: Int8
    rollout_script: Int8
    learner_side: Int8  # a side, RANDOM_SIDE, NO_SIDE or BOTH_SIDES
    is_paired: bool  # each side has a row of its own in the observations and the masks
    is_priced: bool
    shaping: float
    gamma: float
    tracing: bool
    traced: Int32
    strays: Int32  # reports that are stuck or waiting for a Python captain
    learner: Commander
    consulted: Commander
    seen: Observed
    stream: Stream
    luck: Stream
    trial: BaseState
    illegal: Annotated[list[Int64], 2]  # by side
    habits: Annotated[list[Int64], 2 * MAX_ACTIONS]  # how often each side took each action
    candidates: Annotated[list[int], MAX_ACTIONS]
    totals: Annotated[list[float], MAX_ACTIONS]
    earned: Annotated[list[float], MAX_SHIPS]  # by each ship's actions, in the row in hand
    action_prices: Annotated[list[float], MAX_ACTIONS]
    tally_prices: Annotated[list[float], 2 * MAX_TALLIES]  # a ship's own, then its enemies'
    pools: Annotated[list[Pool], 2]
    trace: Annotated[list[int], MAX_TRACE]
