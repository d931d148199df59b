"""What a round may bring, in the words that advice gives its reasons in."""

from naval_env.rules.ruleset import Sign, for_both

SIGNS = (
    *for_both("hit_points", -1, "loses {amount} hit points"),
    *for_both("crew_levels", -1, "loses a level of crew"),
    Sign("boarding_range", 1, "{own} and {enemy} come to boarding range"),
    Sign("out_of_range", 1, "{own} and {enemy} end out of range"),
)
