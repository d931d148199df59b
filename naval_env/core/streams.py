"""Random streams (sfc32) in masked 32-bit arithmetic, so that compiled and plain runs draw alike."""

from naval_env.core.records import Code, Int32, Record
from naval_env.core.rule import rule

WORD = 0xFFFFFFFF
SIGN = 0x80000000
SEED_LIMIT = 2**63


class Use(Code):
    """One seed gives an independent stream for each of these."""

    DICE = 0
    SETUP = 1
    CAPTAIN = 2  # and the next, for the other side
    FORK = 4  # draws a fork's own seed, so that one with its battle's seed still has other dice


class Stream(Record):
    a: Int32
    b: Int32
    c: Int32
    counter: Int32


@rule
def _signed(word: int) -> int:
    return ((word & WORD) ^ SIGN) - SIGN


@rule
def _scramble(word: int) -> int:
    word &= WORD
    word = (word ^ (word >> 16)) * 0x21F0AAAD & WORD
    word = (word ^ (word >> 15)) * 0x735A2D97 & WORD
    return word ^ (word >> 15)


@rule
def seed_stream(stream: Stream, seed: int, use: int) -> None:
    low = _scramble((seed & WORD) + 0x9E3779B9)
    high = _scramble((seed >> 32) + low)
    last = _scramble(high + (use + 1) * 0x632BE5AB)
    stream.a = _signed(_scramble(low + last))
    stream.b = _signed(_scramble(high ^ last))
    stream.c = _signed(last)
    stream.counter = 1


@rule
def draw(stream: Stream) -> int:
    """The next 32 bits."""
    b, c = stream.b & WORD, stream.c & WORD
    word = (stream.a + b + stream.counter) & WORD
    stream.counter = _signed(stream.counter + 1)
    stream.a = _signed(b ^ (b >> 9))
    stream.b = _signed(c + (c << 3))
    stream.c = _signed(((c << 21) | (c >> 11)) + word)
    return word


@rule
def below(stream: Stream, count: int) -> int:
    return draw(stream) * count >> 32


@rule
def between(stream: Stream, low: int, high: int) -> int:
    return low + below(stream, high - low + 1)


@rule
def chance(stream: Stream, percent: int) -> bool:
    return below(stream, 100) < percent


@rule
def draw_seed(stream: Stream) -> int:
    """A seed of 53 bits, which JSON and JavaScript carry exactly."""
    high = draw(stream) >> 11
    return high << 32 | draw(stream)
