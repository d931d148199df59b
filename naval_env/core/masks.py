"""Work on a whole run of a mask at once. Compiled, each is a few vector instructions, so `count` must be a constant."""

from naval_env.core.rule import Mask, intrinsic


@intrinsic
def allow(mask: Mask, first: int, row: Mask, count: int) -> None:
    """Set the entries from `first` on that are set in `row`."""
    mask[first : first + count] |= row[:count]


@intrinsic
def limit(mask: Mask, first: int, row: Mask, count: int) -> None:
    """Clear the entries from `first` on that are clear in `row`."""
    mask[first : first + count] &= row[:count]


@intrinsic
def fill(mask: Mask, value: int, count: int) -> None:
    mask[:count] = value


@intrinsic
def copy(mask: Mask, row: Mask, count: int) -> None:
    mask[:count] = row[:count]


@intrinsic
def count_legal(mask: Mask, count: int) -> int:
    return int(mask[:count].sum())
