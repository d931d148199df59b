"""Work on a whole run of a mask at once. Compiled, each is a few vector instructions, so `count` must be a constant."""

from naval_env.core.rule import Mask


def allow(mask: Mask, first: int, row: Mask, count: int) -> None:
    """Set the entries from `first` on that are set in `row`."""
    mask[first : first + count] |= row[:count]


def limit(mask: Mask, first: int, row: Mask, count: int) -> None:
    """Clear the entries from `first` on that are clear in `row`."""
    mask[first : first + count] &= row[:count]


def count_legal(mask: Mask, count: int) -> int:
    return int(mask[:count].sum())
