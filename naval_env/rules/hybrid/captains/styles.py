"""Who the scripted captains are."""

from naval_env.core.records import Worded


class Style(Worded):
    GUNNER = "Closes to Short range and trades broadsides."
    BOARDER = "Closes and grapples, and never cuts free."
    RAMMER = "Closes and rams, braced against its own blow."
    KITER = "Keeps to the longest band at which its guns tell."
    RUNNER = "Runs whenever escape is better than defeat, with a parting shot."
    VETERAN = "Weighs each range, the ram, boarding and flight against its objective."


CAPTAINS = {style.label: style.words for style in Style}
