"""Small sets, kept as the bits of a number."""

from collections.abc import Iterator


def members(bits: int) -> Iterator[int]:
    """The places of the bits that are set, lowest first. A rule may loop over these, and skips the rest at no cost."""
    return (place for place in range(bits.bit_length()) if bits >> place & 1)
