"""After a battle: damage, casualties, exhaustion and spent stores last."""

from collections.abc import Iterator, Mapping

from naval_env.rules.chase.sheet.models import POSTS
from naval_env.sheets.ship_files import Table
from naval_env.sheets.upkeep import Bill, Upkeep, hit_points_owed

FITTINGS = ("helm", "propulsion", "ram")
FIX_HER_UP = 55  # the average of 10d10, for one supply store


def _components(ship: Table) -> Iterator[tuple[Table, str, int]]:
    """Where each one's hit points are, and the most that it has. The hull comes first."""
    condition = ship["condition"]
    yield condition, "hit_points", ship["max_hit_points"]
    yield from ((condition, part, ship[part]["max_hit_points"]) for part in FITTINGS if part in ship)
    for left, weapon in zip(condition["weapons"], ship["weapons"], strict=True):
        yield left, "hit_points", weapon["max_hit_points"]


def _at_sea(ship: Table) -> None:
    """The bosun's Fix Her Up, while the supplies last. Officers who are still up rest."""
    for condition, key, most in _components(ship):
        while condition[key] < most and ship["supplies"]:
            condition[key], ship["supplies"] = min(most, condition[key] + FIX_HER_UP), ship["supplies"] - 1
    for post in ship["officers"]:
        if ship["condition"][post]["hit_points"]:
            del ship["condition"][post]


def _bill(ship: Table, tallies: Mapping[str, int]) -> Bill:
    return hit_points_owed(tallies["hit_points_lost"])


UPKEEP = Upkeep(
    lost=("sunk",),
    position=("heading",),
    seat=("heading",),
    lasting=(
        *(
            f"condition.{key}"
            for key in ("hit_points", *FITTINGS, "weapons.hit_points", "squadron", "casualties", "sacrifices")
        ),
        *(f"condition.{post}.{key}" for post in POSTS for key in ("hit_points", "exhaustion")),
    ),
    fires=("fire",),
    rested=("winds", "workforces", "mendings", "attack_spells", "lay_on_hands"),
    stores=("supplies", "medical", "weapons.ammunition"),
    at_sea=_at_sea,
    bill=_bill,
)
