"""What a round may bring, in the words that advice gives its reasons in."""

from naval_env.rules.ruleset import Sign, for_both

SIGNS = (
    *for_both("hull", -1, "loses {amount} hull points"),
    *for_both("crew", -1, "loses {amount} crew"),
    *for_both("burning", 1, "catches fire"),
    Sign("grappled", 1, "{own} and {enemy} are grappled"),
    Sign("distance", -1, "the ships draw {amount} hexes nearer"),
    Sign("distance", 1, "the ships draw {amount} hexes apart"),
)
