"""After a battle: hull damage, casualties and what critical hits broke last. Only a port repairs them."""

from collections.abc import Mapping

from naval_env.sheets.ship_files import Table
from naval_env.sheets.upkeep import Bill, Upkeep, hit_points_owed


def _bill(ship: Table, tallies: Mapping[str, int]) -> Bill:
    return hit_points_owed(tallies["hull_lost"])


UPKEEP = Upkeep(
    lost=("destroyed",),
    position=("hex", "facing", "speed"),
    seat=("hex", "facing"),
    lasting=tuple(
        f"condition.{key}"
        for key in ("hull", "casualties", "ship_rating", "maneuverability", "holed", "weapons.damaged")
    ),
    fires=("burning",),
    bill=_bill,
)
