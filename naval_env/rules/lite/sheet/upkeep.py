"""After a battle: lost hit points last. The sea allows repairs up to half, and a port the rest."""

from collections.abc import Mapping

from naval_env.sheets.ship_files import Table
from naval_env.sheets.upkeep import Bill, Upkeep

GOLD_A_HIT_POINT = 1
DAYS_IN_PORT = 7


def _at_sea(ship: Table) -> None:
    ship["condition"]["hit_points"] = max(ship["condition"]["hit_points"], ship["max_hit_points"] // 2)


def _bill(ship: Table, tallies: Mapping[str, int]) -> Bill:
    lost = tallies["hit_points_lost"]
    gold, days = lost * GOLD_A_HIT_POINT, DAYS_IN_PORT * (lost > 0)
    text = f"{lost:,} hit points, which cost {gold:,} gp and {days} days in port."
    return Bill({"hit_points": lost, "gold": gold, "days": days}, text)


UPKEEP = Upkeep(lost=("sunk",), position=("declared",), lasting=("condition.hit_points",), at_sea=_at_sea, bill=_bill)
