"""A 5e stat block, typed as TOML or JSON in 5e's own words."""

import difflib
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from naval_env.core.errors import SheetError, bare_name, brief
from naval_env.rules.hybrid.sheet.importing import phrases
from naval_env.rules.hybrid.sheet.importing.blocks import Speed, Vessel, Weapon
from naval_env.rules.hybrid.sheet.models import BatterySheet, ShipSheet
from naval_env.rules.hybrid.terms import DamageType
from naval_env.sheets.importers import Draft, Source
from naval_env.sheets.models import validate

T = TypeVar("T")

# Each key, with the other words for it.
SHIP_WORDS = {
    "name": (),
    "hit_points": ("hp", "max_hp", "max_hit_points", "hull", "hull_points", "hull_hp"),
    "current_hit_points": ("current_hp", "hp_left", "hit_points_left"),
    "armor_class": ("ac", "armour_class"),
    "damage_threshold": ("dt", "threshold"),
    "constitution": ("con",),
    "dexterity": ("dex",),
    "speed": ("movement",),
    "travel_pace": ("pace",),
    "crew": ("creature_capacity",),
    "crew_quality": ("quality", "quality_score"),
    "actions": (),
    "resistances": ("damage_resistances",),
    "immunities": ("damage_immunities",),
    "weapons": ("weapon", "batteries", "attacks", "armament"),
}
WEAPON_WORDS = {
    "name": (),
    "count": ("quantity", "qty", "number"),
    "damage": ("hit", "dmg", "damage_dice"),
    "range": ("reach",),
    "to_hit": ("attack", "attack_bonus"),
}
_GROUPS = ("hull", "abilities", "abilityscores", "stats")  # tables whose keys count as the ship's
_OF_A_SHEET = ("base", "ships", "ruleset")
_LOWEST_SCORE = {"constitution": 8, "dexterity": 4}
_WHY_NOT = {"passengers": "they do not fight. Add those who would as `marines`"}


def _flattened(table: Mapping[str, Any]) -> list[tuple[str, Any]]:
    pairs: list[tuple[str, Any]] = []
    for key, value in table.items():
        grouped = bare_name(str(key)) in _GROUPS and isinstance(value, Mapping)
        pairs += [(str(inner), each) for inner, each in (value.items() if grouped else [(key, value)])]
    return pairs


def is_stat_block(table: Mapping[str, Any]) -> bool:
    """It has hit points, which no hybrid ship has."""
    keys = {bare_name(key) for key, _ in _flattened(table)}
    hit_points = map(bare_name, ("hit_points", *SHIP_WORDS["hit_points"]))
    return keys.isdisjoint(_OF_A_SHEET) and not keys.isdisjoint(hit_points)


class _Keys:
    """One table's values by their usual keys. Mistakes are gathered, so that all are told at once."""

    def __init__(
        self,
        pairs: Iterable[tuple[str, Any]],
        words: Mapping[str, tuple[str, ...]],
        hybrid: Iterable[str],
        problems: list[str],
        where: str = "",
    ) -> None:
        self.problems, self.where = problems, where
        self.given: dict[str, tuple[str, Any]] = {}
        self.unknown: list[tuple[str, Any]] = []
        usual = {bare_name(key): key for key in hybrid}
        usual |= {bare_name(word): key for key, others in words.items() for word in (key, *others)}
        for word, value in pairs:
            bare = bare_name(word).rstrip(".:")
            if (key := usual.get(bare)) in self.given:
                problems.append(f"{where}{brief(self.given[key][0])} and {brief(word)} say the same thing. Keep one.")
            elif key:
                self.given[key] = word, value
            elif near := difflib.get_close_matches(bare[:50], usual, n=1, cutoff=0.85):
                problems.append(f"{where}unknown key {brief(word)} = {brief(value)}. Did you mean {usual[near[0]]!r}?")
            else:
                self.unknown.append((word, value))
        self.own = {key: value for key, (_, value) in self.given.items() if key not in words}

    def read(self, key: str, reader: Callable[[Any], T]) -> T | None:
        word, value = self.given.get(key, (key, None))
        try:
            return None if phrases.is_nothing(value) else reader(value)
        except ValueError as problem:
            self.problems.append(f"{self.where}{word} = {brief(value)}: {problem}.")
            return None


def _name(given: object) -> str:
    phrases.plain(given)
    return phrases.one_line(str(given))


def read_stat_block(source: Source, draft: Draft) -> Vessel:
    problems: list[str] = []
    keys = _Keys(_flattened(source.table), SHIP_WORDS, ShipSheet.model_fields, problems)
    if phrases.is_nothing(keys.given["hit_points"][1]):
        problems.append("its hit points are blank, and Integrity comes from them.")
    most, left, threshold = keys.read("hit_points", phrases.hit_points) or (1, None, None)
    if (current := keys.read("current_hit_points", phrases.whole)) is not None:
        if left not in (None, current) or (current > most and not problems):
            problems.append(f"{current} current hit points do not agree with {brief(keys.given['hit_points'][1])}.")
        left = current
    vessel = Vessel(keys.read("name", _name), most, left, keys.read("armor_class", phrases.whole), threshold)
    if "damage_threshold" in keys.given:
        vessel.damage_threshold = keys.read("damage_threshold", phrases.whole) or 0
        if threshold not in (None, vessel.damage_threshold):
            problems.append(f"the damage threshold is given as both {threshold} and {vessel.damage_threshold}.")
    vessel.constitution = keys.read("constitution", lambda given: phrases.ability(given, _LOWEST_SCORE["constitution"]))
    vessel.dexterity = keys.read("dexterity", lambda given: phrases.ability(given, _LOWEST_SCORE["dexterity"]))
    vessel.speed = _speed(keys, draft)
    vessel.oars = bool(re.search(r"(?i)(?<!no )(?<!without )\boar(s|ed)?\b", str(keys.given.get("speed", ""))))
    vessel.crew = keys.read("crew", lambda given: _crew(keys.given["crew"][0], given, draft))
    vessel.quality, vessel.actions = keys.read("crew_quality", phrases.signed), keys.read("actions", phrases.whole)
    vessel.resistances = keys.read("resistances", lambda given: _damage_types(given, "resistance", draft)) or []
    vessel.immunities = keys.read("immunities", lambda given: _damage_types(given, "immunity", draft)) or []
    for at, entry in enumerate(keys.read("weapons", _entries) or []):
        vessel.weapons.append(_weapon(entry, f"weapons[{at}]: ", problems, draft))
    vessel.own = keys.own
    if problems:
        raise SheetError("\n".join(f"{source.name}: {problem}" for problem in problems[:20]))
    for word, value in keys.unknown:
        why = _WHY_NOT.get(bare_name(word), "the conversion does not read this key")
        draft.left_out.append(f"{phrases.one_line(word)} = {brief(value)}: {why}.")
    return vessel


def _speed(keys: _Keys, draft: Draft) -> Speed | None:
    """A speed in battle comes before a travel pace."""
    found = [*(keys.read("speed", phrases.speeds) or []), *(keys.read("travel_pace", _paces) or [])]
    taken = next((speed for speed in found if speed.feet), found[0] if found else None)
    if others := [speed.stated for speed in found if taken and speed.feet not in (0, taken.feet)]:
        draft.left_out.append(f"Its other speeds, {', '.join(others)}: a ship has one Speed, and the first was taken.")
    return taken


def _paces(given: object) -> list[Speed]:
    if not re.search("[a-z]", phrases.plain(given)):
        raise ValueError('should have its unit, as in "4 mph" or "96 miles per day"')
    return phrases.speeds(given)


def _crew(word: str, given: object, draft: Draft) -> int:
    aboard = phrases.complement(given)
    if aboard.get("passengers"):
        draft.left_out.append(f"{aboard['passengers']} passengers: {_WHY_NOT['passengers']}.")
    if "crew" in aboard:
        return aboard["crew"]
    crew = phrases.whole(given)
    if "capacity" in word.lower():
        draft.assumed.append(f"A crew of {crew}: all that it can carry, since it names no crew.")
    return crew


def _damage_types(given: object, kind: str, draft: Draft) -> list[str]:
    """Only those that hold without a condition, such as "from nonmagical attacks"."""
    text = ", ".join(map(phrases.plain, given)) if isinstance(given, list) else phrases.plain(given)
    types = []
    for clause in text.split(";"):
        words = [word.strip(" .") for word in re.split(r",|\band\b", clause) if word.strip(" .")]
        if set(words) <= set(DamageType.labels()):
            types += words
        else:
            draft.left_out.append(f"The {kind} to {brief(clause.strip())}: only plain damage types are kept.")
    return types


def _entries(given: object) -> list[Mapping[str, Any]]:
    """A list of tables or names, one table, or a table of them or of their counts by name."""
    if isinstance(given, Mapping) and not _Keys(given.items(), WEAPON_WORDS, BatterySheet.model_fields, []).given:
        given = {name: {"count": each} if type(each) is int else each for name, each in given.items()}
    if isinstance(given, Mapping) and all(isinstance(each, Mapping) for each in given.values()):
        given = [each if "name" in map(str.lower, each) else {"name": name, **each} for name, each in given.items()]
    entries: list[Any] = given if isinstance(given, list) else [given]
    if len(entries) > 200 or not all(isinstance(each, Mapping | str) for each in entries):
        raise ValueError('should be a list of up to 200, such as [{ name = "Ballista", count = 2, damage = "3d10" }]')
    if any(isinstance(each, str) and re.search(r"[,;:]|\dd\d|\band\b", each) for each in entries):
        raise ValueError('should have a table for each weapon, such as { name = "Ballista", damage = "3d10" }')
    return [{"name": each} if isinstance(each, str) else each for each in entries]


def _weapon(entry: Mapping[str, Any], where: str, problems: list[str], draft: Draft) -> Weapon:
    pairs = ((str(key), value) for key, value in entry.items())
    keys = _Keys(pairs, WEAPON_WORDS, BatterySheet.model_fields, problems, where)
    name = keys.read("name", _name) or keys.read("weapon", _name) or "Weapon"
    weapon = Weapon(name, keys.read("count", phrases.whole))
    weapon.damage, weapon.long_range = keys.read("damage", phrases.damage), keys.read("range", phrases.long_range)
    weapon.damage_types = phrases.damage_types(keys.given["damage"][1]) if weapon.damage else []
    try:
        weapon.own = validate(BatterySheet, keys.own, where.rstrip(": ")).model_dump(include=set(keys.own))
    except SheetError as mistake:
        problems += str(mistake).splitlines()
    if (to_hit := keys.read("to_hit", phrases.signed)) is not None:
        draft.left_out.append(
            f"{weapon.name}, {to_hit:+} to hit: a battery rolls Crew Quality, or its gunner's modifier."
        )
    if keys.unknown:
        others = ", ".join(f"{phrases.one_line(word)} = {brief(value)}" for word, value in keys.unknown)
        draft.left_out.append(f"{weapon.name}, {others}: a battery has no such figure.")
    return weapon
