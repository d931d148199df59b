"""The odds of d20 rolls, for captains, observations and explanations."""

from naval_env.core.rule import rule


@rule
def check_faces(modifier: int, dc: int) -> int:
    """How many of a d20's faces pass."""
    return min(20, max(0, 21 + modifier - dc))


@rule
def attack_faces(modifier: int, armor_class: int) -> int:
    """How many of a d20's faces hit: always the 20, and never the 1."""
    return min(19, max(1, 21 + modifier - armor_class))


@rule
def with_edge(flat: float, edge: int) -> float:
    """The chance of a roll with advantage or disadvantage, from that of a single die."""
    return flat + edge * flat * (1 - flat)


@rule
def opposed_chance(lead: int) -> float:
    """Of winning an opposed roll outright, with a modifier that is higher by `lead`."""
    if lead > 0:
        return (400 - max(0, 20 - lead) * (21 - lead) // 2) / 400
    return max(0, 19 + lead) * (20 + lead) // 2 / 400
