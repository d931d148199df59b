"""After a battle: what lasts, what the crew can repair at sea, and the Postcombat Repair Liability."""

from collections.abc import Mapping

from naval_env.rules.hybrid.terms import HELM_DISABLED
from naval_env.sheets.ship_files import Table
from naval_env.sheets.upkeep import Bill, Upkeep

# The rulebook leaves prices to another volume, so these are the SRD's, for each hit point. A shipyard halves both.
GOLD_A_HIT_POINT = 20
DAYS_A_HIT_POINT = 1

_OF_THE_SHIP = (
    *("integrity", "flooding", "breaches", "critical_breaches", "sailors", "marines"),
    *("rigging_damaged", "rigging_tangled", "rigging_disabled", "helm_damage", "ram_disabled"),
)


def _at_sea(ship: Table) -> None:
    """Ruling: given time, Damage Control and the pumps succeed. Integrity and whatever is Disabled need a port."""
    condition = ship["condition"]
    condition |= {"flooding": 0, "breaches": 0, "critical_breaches": 0}
    if not condition["rigging_disabled"]:
        condition |= {"rigging_damaged": False, "rigging_tangled": False}
    if condition["helm_damage"] < HELM_DISABLED:
        condition["helm_damage"] = 0
    for battery in ship["batteries"]:
        if battery["condition"]["damage"] == "damaged":
            battery["condition"]["damage"] = "sound"
    for officer in ship["officers"]:
        if officer["condition"]["hit_points"]:
            officer["condition"]["hit_points"] = officer["hit_points"]


def _bill(ship: Table, tallies: Mapping[str, int]) -> Bill:
    owed = tallies["repair_liability"]
    gold, days = owed * GOLD_A_HIT_POINT, owed * DAYS_A_HIT_POINT
    text = (
        f"{owed:,} Hull hit points, at {ship['hull_segment']:,} for each Integrity that is lost or patched. At the"
        f" SRD's rate that is {gold:,} gp and {days:,} days, or half of each in a city's shipyard."
    )
    return Bill({"hit_points": owed, "gold": gold, "days": days}, text if owed else "No Integrity is lost.")


UPKEEP = Upkeep(
    lost=("foundered", "burned"),
    taken=("dismasted", "struck", "captured", "surrendered"),
    position=(
        *("range", "contact", "declared", "effects", "budget", "plan", "at_second"),
        *("officers.action", "officers.target"),
    ),
    seat=("range",),
    lasting=(
        *(f"condition.{key}" for key in _OF_THE_SHIP),
        *("batteries.condition.damage", "batteries.condition.gunners", "officers.condition.hit_points"),
    ),
    patches=(("patched", "integrity"),),
    fires=("fires",),
    rested=("officers.attack.uses",),
    stores=("supply",),
    at_sea=_at_sea,
    bill=_bill,
)
