"""What a 5e stat block says, in 5e's terms, wherever it was read. None is what it does not say."""

from dataclasses import dataclass, field
from typing import NamedTuple

from naval_env.sheets.ship_files import Table


class Roll(NamedTuple):
    """Dice, as a count for each number of sides, and a bonus."""

    dice: dict[int, int]
    bonus: int = 0

    @property
    def average(self) -> int:
        """Rounded down, as stat blocks print it."""
        return sum(count * (sides + 1) for sides, count in self.dice.items()) // 2 + self.bonus

    def plus(self, other: "Roll") -> "Roll":
        dice = {sides: self.dice.get(sides, 0) + other.dice.get(sides, 0) for sides in self.dice | other.dice}
        return Roll(dice, self.bonus + other.bonus)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for sides, count in self.dice.items())
        return dice + f"{self.bonus:+}" * bool(self.bonus) if dice else str(self.bonus)


class Speed(NamedTuple):
    feet: int
    stated: str  # as in "4 mph"


@dataclass
class Weapon:
    name: str
    count: int | None = None
    damage: Roll | None = None
    long_range: int | None = None  # in feet
    damage_types: list[str] = field(default_factory=list)
    own: Table = field(default_factory=dict)  # keys of a hybrid battery, which override the conversion


@dataclass
class Vessel:
    name: str | None
    hit_points: int
    hit_points_left: int | None = None
    armor_class: int | None = None
    damage_threshold: int | None = None
    constitution: int | None = None  # a modifier, like the next two
    dexterity: int | None = None
    quality: int | None = None
    speed: Speed | None = None
    oars: bool = False
    crew: int | None = None
    actions: int | None = None
    resistances: list[str] = field(default_factory=list)
    immunities: list[str] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    own: Table = field(default_factory=dict)  # keys of a hybrid ship, which override the conversion


@dataclass
class Hero:
    name: str
    modifiers: dict[str, int]  # by ability, as in "dex"
    proficiency: int
    trained: dict[str, float]  # the multiple of that, by Foundry's name for a skill or a tool
    entry: Table  # the keys of a hybrid officer that do not depend on the station


def modifier_of(score: int) -> int:
    return (score - 10) // 2
