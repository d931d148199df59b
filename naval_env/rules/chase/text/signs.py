"""What a round may bring, in the words that advice gives its reasons in."""

from naval_env.rules.ruleset import Sign, for_both

SIGNS = (
    *for_both("hit_points.hull", -1, "loses {amount} hull points"),
    *for_both("hands", -1, "loses {amount} hands"),
    *for_both("fire", 1, "catches fire"),
    *for_both("crew_quality", 1, "gains Crew Quality", helps=True),
    Sign("alongside", 1, "{own} and {enemy} come alongside"),
    Sign("grappled", 1, "{own} and {enemy} are grappled"),
)
