"""After a battle: structural and special damage last, but for a fire."""

from collections.abc import Mapping

from naval_env.rules.d20.terms import TRACKS, WORST
from naval_env.sheets.ship_files import Table
from naval_env.sheets.upkeep import Bill, Upkeep, hit_points_owed

_TRACKS = tuple(track for track in TRACKS if track != "fire")
_FAILED_ARCS = ("failed_primary", "failed_secondary")
_NEED_A_PORT = ("cargo", "crew")


def _at_sea(ship: Table) -> None:
    """Ruling: given time, every field repair succeeds. Stores and hands cannot be replaced, nor level 5 repaired."""
    condition = ship["condition"]
    condition["hit_points"] = ship["max_hit_points"]
    if condition["hero_hit_points"]:
        del condition["hero_hit_points"]
    for track in _TRACKS:
        if track not in _NEED_A_PORT and (condition[track] < WORST or track == "instruments"):
            condition[track] = 0
    for arc in _FAILED_ARCS * (not condition["weapons"]):
        condition.pop(arc, None)


def _bill(ship: Table, tallies: Mapping[str, int]) -> Bill:
    return hit_points_owed(tallies["hit_points_lost"])


UPKEEP = Upkeep(
    lost=("sunk",),
    position=("declared",),
    lasting=tuple(
        f"condition.{key}" for key in ("hit_points", *_TRACKS, *_FAILED_ARCS, "ammunition", "hero_hit_points")
    ),
    fires=("fire",),
    stores=("torpedoes",),
    at_sea=_at_sea,
    bill=_bill,
)
