"""What the log, the stat blocks and the picture call things."""

from naval_env.rules.d20.terms import Rating

RANGES = ("boarding range", "combat range", "out of combat range", "lost to sight")
# By Track: what is damaged, what is worked on, and what each level means.
DAMAGE = ("cargo", "drive", "fire", "instrument", "crew", "steering", "environmental", "weapons", "wreckage")
JOBS = ("cargo", "drive", "fire", "instruments", "wounded", "steering", "leaks", "weapons", "wreckage")
LEVELS = (
    ("food lost", "gear lost", "water lost", "ammunition destroyed", "ammunition detonated"),
    ("Speed -2", "Speed -5", "Speed -10", "drifting", "drifting for good"),
    ("minor", "dangerous", "major", "catastrophic", "burnt out"),
    ("signals lost", "sensors lost", "gauges lost", "charts lost", "navigation lost"),
    ("one rating down", "two ratings down", "three ratings down", "four ratings down", "out of action"),
    ("Maneuver -2", "Maneuver -5", "Maneuver -10", "no Maneuver roll", "no Maneuver roll for good"),
    ("leaking", "pumping, Crew -1", "areas cut off, Crew -1", "failing, Crew -1", "total failure"),
    ("ratings one lower", "a primary arc out", "a secondary arc out too", "both primary arcs out", "every arc out"),
    ("hatches jammed", "ways blocked", "hands trapped, Crew -1", "repairs blocked, Crew -1", "breaking up"),
)


def rating_name(rating: int) -> str:
    return Rating(rating).label.capitalize()


def part_name(sheet: object, ship: int, kind: str, track: int) -> str:
    return DAMAGE[track]
