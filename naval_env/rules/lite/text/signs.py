"""What a round may bring, in the words that advice gives its reasons in."""

from naval_env.rules.ruleset import Sign, for_both

SIGNS = (
    *for_both("hit_points", -1, "loses {amount} hit points"),
    *for_both("slowed", 1, "is slowed"),
    Sign("ranges_to_boarding", -1, "the range closes"),
    Sign("ranges_to_boarding", 1, "the range opens"),
)
