"""What a round may bring, in the words that advice gives its reasons in."""

from naval_env.rules.ruleset import Sign, for_both

SIGNS = (
    *for_both("integrity", -1, "loses {amount} Integrity"),
    *for_both("breaches", 1, "is breached"),
    *for_both("breaches", -1, "stops a breach", helps=True),
    *for_both("fires", 1, "catches fire"),
    *for_both("fires", -1, "puts out a Fire", helps=True),
    *for_both("crew", -1, "loses {amount} crew"),
    *for_both("rigging", 1, "has its rigging damaged"),
    *for_both("broken", 1, "breaks"),
    Sign("range.short", 1, "{own} comes to Short range of {enemy}"),
    Sign("range.extreme", 1, "{own} ends at Extreme range of {enemy}"),
    Sign("boarding", 1, "{own} and {enemy} are grappled"),
    Sign("boarding", -1, "{own} and {enemy} are cut apart"),
)
