"""From 5e's figures to hybrid ones, on the scale of the stock ships and weapons."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from naval_env.core.errors import match_name
from naval_env.core.wording import counted, listed
from naval_env.rules.hybrid.sheet.importing.blocks import Vessel, Weapon
from naval_env.rules.hybrid.sheet.importing.phrases import rounded
from naval_env.rules.hybrid.sheet.models import BatterySheet, ShipSheet, stock_weapons
from naval_env.rules.hybrid.terms import MAX_BATTERIES, NAVAL_RAM_SALVO, DamageType, Maneuverability
from naval_env.sheets.importers import Draft
from naval_env.sheets.ship_files import Table

LEAST_INTEGRITY, MOST_INTEGRITY, HIT_POINTS_AN_INTEGRITY = 4, 20, 100
LEAST_RAM_SALVO, MOST_RAM_SALVO, HIT_POINTS_A_RAM_SALVO = 10, 45, 10
HIT_POINTS_A_HAND = 10
LONG_FROM, EXTREME_FROM = 300, 1000  # a weapon's long range, in feet
CREWS_FOR_ORDERS = (5, 20, 60)  # each earns one more than the first
SAILORS_NEEDED = Fraction(3, 4)
PHYSICAL = ("bludgeoning", "piercing", "slashing")

# A word in a weapon's name, and the stock weapon that is worked like it. Any other is like the gun nearest in Salvo.
_KINDS = {
    "harpoon": "harpoon",
    "ballist": "ballista",
    "scorpio": "ballista",
    "mangonel": "mangonel",
    "catapult": "mangonel",
    "onager": "mangonel",
    "trebuchet": "trebuchet",
    "swivel": "swivel",
    "carronade": "carronade",
    "culverin": "culverin",
}
_GUNS = ("swivel", "light-cannon", "cannon", "heavy-cannon")
_ROWED = re.compile(r"(?i)\b(galley|longship|rowboat|bireme|trireme)\b")
_IN_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT = rf"([0-9]{{1,3}}|{'|'.join(_IN_WORDS)})"
_NUMBERED = re.compile(
    rf"(?ai) ?\([x×]? ?{_COUNT}\)$| [x×] ?{_COUNT}$|^{_COUNT}(?: ?[x×])? (?!pound|pdr|lb|inch|in\b|mm)"
)
_SEVERAL = re.compile(r"(?i)(?<![su])s\b(?! \w)|ae\b|\b(pair|twin|battery|broadside)\b|\b[x×] ?[0-9]|\([0-9]")
_USUAL = {key: field.default for key, field in ShipSheet.model_fields.items()}


def ram_named(name: str) -> str | None:
    """The upgrade that a weapon of this name is."""
    if not re.search(r"(?i)(\b|_|naval|grappling)ram\b", name):
        return None
    return "grappling-ram" if "grappl" in name.lower() else "naval-ram"


def convert_vessel(vessel: Vessel, draft: Draft) -> None:
    if vessel.name:
        draft.take("name", vessel.name)
    else:
        draft.assume("name", "Unnamed ship", "none is given")
    draft.ship |= vessel.own
    _hull(vessel, draft)
    _helm(vessel, draft)
    batteries = _batteries([weapon for weapon in vessel.weapons if not ram_named(weapon.name)], draft)
    _crew(vessel, batteries, draft)
    _rams(vessel, draft)
    for key, types in (("resistances", vessel.resistances), ("immunities", vessel.immunities)):
        if set(types) - set(_USUAL[key]):
            draft.take(key, sorted({*types, *_USUAL[key]}))
    if usual := [each for each in _USUAL["immunities"] if each not in vessel.immunities]:
        draft.assumed.append(f"It is immune to {listed(usual)} damage, as objects are.")
    if batteries:
        draft.take("batteries", batteries)
    else:
        draft.assumed.append('No batteries: it lists no weapons. Add some, such as { weapon = "ballista", count = 2 }.')
    for key, value in vessel.own.items():
        if key != "upgrades":
            draft.take(key, value)
    order = list(ShipSheet.model_fields)
    draft.ship = dict(sorted(draft.ship.items(), key=lambda pair: order.index(pair[0])))


def _stated(draft: Draft, key: str, value: object, origin: str = "", missing: str = "none is given") -> None:
    if value is None:
        draft.assume(key, _USUAL[key], missing)
    else:
        draft.take(key, value, origin)


def _hull(vessel: Vessel, draft: Draft) -> None:
    most, left = vessel.hit_points, vessel.hit_points_left
    integrity = min(MOST_INTEGRITY, LEAST_INTEGRITY + most // HIT_POINTS_AN_INTEGRITY)
    if type(typed := vessel.own.get("max_integrity")) is int and typed > 0:
        integrity = typed
    draft.take("max_integrity", integrity, f"from {most:,} hit points")
    draft.take("hull_segment", max(1, rounded(Fraction(most, integrity))), "hit points to each Integrity")
    if left is not None and left < most:
        remaining = max(0, -(-integrity * left // most))
        draft.take("condition", {"integrity": remaining}, f"from {left:,} hit points left")
    _stated(draft, "armor_class", vessel.armor_class)
    if vessel.damage_threshold is None:
        draft.assume("damage_threshold", 0, "none is given, so any hit hurts. Stock ships have 10 to 25")
    else:
        draft.take("damage_threshold", vessel.damage_threshold)
    _stated(draft, "constitution", vessel.constitution, "the modifier of its score", "no score is given")
    blow = min(MOST_RAM_SALVO, max(LEAST_RAM_SALVO, most // HIT_POINTS_A_RAM_SALVO))
    draft.assume("ram_salvo", blow, "by its hit points")


def _helm(vessel: Vessel, draft: Draft) -> None:
    speed, dexterity = vessel.speed, vessel.dexterity
    _stated(draft, "speed", speed and speed.feet, f"from {speed.stated}" if speed else "")
    rating = None if dexterity is None else Maneuverability(min(max(-dexterity, 0), Maneuverability.F)).name
    _stated(draft, "maneuverability", rating, f"from Dexterity {dexterity or 0:+}", "no Dexterity is given")
    if vessel.oars:
        draft.take("oars", True)
    elif rowed := _ROWED.search(vessel.name or ""):
        draft.assume("oars", True, f"a {rowed[0].lower()} is rowed")


def _crew(vessel: Vessel, batteries: list[Table], draft: Draft) -> None:
    """5e counts the hands at the weapons among the crew, and hybrid counts them apart from the sailors."""
    crew = vessel.crew
    if crew is None:
        crew = max(1, vessel.hit_points // HIT_POINTS_A_HAND)
        draft.assumed.append(
            f"A crew of {crew}: none is given, so there is one for every {HIT_POINTS_A_HAND} hit points."
        )
    guns = [
        BatterySheet.model_validate({key: each[key] for key in ("weapon", "crew", "traits") if key in each})
        for each in batteries
    ]
    least = [battery.get("count", 1) * gun.crew for battery, gun in zip(batteries, guns, strict=True)]
    ample = [needed * (1 + ("efficient" in gun.traits)) + 1 for needed, gun in zip(least, guns, strict=True)]
    for battery, gunners in zip(batteries, ample if 2 * sum(ample) <= crew else least, strict=True):
        battery.setdefault("gunners", gunners)
    gunners = sum(battery["gunners"] for battery in batteries)
    sailors = max(crew - gunners, -(-crew // 2))
    if (extra := sailors + gunners - crew) > 0:
        draft.assumed.append(
            f"{counted(extra, 'more hand')} than its crew of {crew}, to work both its weapons and its sails."
        )
    draft.take("sailors", sailors, f"a crew of {crew + extra}, less {counted(gunners, 'gunner')}" * bool(gunners))
    if type(typed := vessel.own.get("sailors")) is int:
        sailors = typed
    needed = min(sailors, max(1, int(sailors * SAILORS_NEEDED)))
    draft.assume("sailing_crew", needed, "it can spare a quarter of its sailors")
    if vessel.actions:
        draft.take("orders", vessel.actions, "its actions")
    else:
        draft.assume("orders", 1 + sum(crew >= enough for enough in CREWS_FOR_ORDERS), "by the size of its crew")
    _stated(draft, "crew_quality", vessel.quality, "its crew's quality score")


def _rams(vessel: Vessel, draft: Draft) -> None:
    rams = {weapon.name: weapon for weapon in vessel.weapons if ram_named(weapon.name) and weapon.count != 0}
    typed = vessel.own.get("upgrades", [])
    if rams and isinstance(typed, list):
        upgrades = [ram for ram in dict.fromkeys(map(ram_named, rams)) if ram not in typed]
        draft.take("upgrades", [*typed, *upgrades], f"from {listed(list(rams))}")
    for ram in rams.values():
        if ram.damage:
            why = f"a ship rams with its `ram_salvo`, and a Naval Ram adds {NAVAL_RAM_SALVO}"
            draft.left_out.append(f"{ram.name}, {ram.damage} damage: {why}.")


def _counted(weapons: list[Weapon], draft: Draft) -> list[Weapon]:
    """ "Ballistas (2)" is two of them, unless it stands beside "Ballistas (1)" or has a count of its own."""
    stems = Counter(_NUMBERED.sub("", weapon.name) for weapon in weapons)
    found = []
    for weapon in weapons:
        if (number := _NUMBERED.search(weapon.name)) and (stem := _NUMBERED.sub("", weapon.name)):
            word = next(filter(None, number.groups())).lower()
            named = int(word) if word.isdigit() else _IN_WORDS.index(word) + 1
            count = (named if stems[stem] == 1 else 1) if weapon.count is None else weapon.count
            if weapon.count != named:
                draft.assumed.append(f"{weapon.name} stands for {counted(count, 'weapon')}.")
            weapon = replace(weapon, name=stem, count=count)
        elif weapon.count is None and _SEVERAL.search(weapon.name):
            draft.assumed.append(f"{weapon.name} stands for 1 weapon: no count is given.")
        found.append(weapon if weapon.count is not None else replace(weapon, count=1))
    return found


def _kind(weapon: Weapon) -> str | None:
    words = "-".join(re.findall(r"[a-z]+", weapon.name.lower()))
    if kind := weapon.own.get("weapon") or next((kind for word, kind in _KINDS.items() if word in words), None):
        return match_name(kind, stock_weapons(), "weapon")
    if salvo := weapon.own.get("salvo", weapon.damage and weapon.damage.average):
        return min(_GUNS, key=lambda gun: abs(stock_weapons()[gun]["salvo"] - salvo))
    return max((gun for gun in _GUNS if gun in words), key=len, default=None)


def band_of(feet: int) -> str:
    return "short" if feet < LONG_FROM else "long" if feet < EXTREME_FROM else "extreme"


def _batteries(weapons: list[Weapon], draft: Draft) -> list[Table]:
    """Weapons with the same figures are one battery."""
    groups: dict[str, tuple[Table, list[Weapon]]] = {}
    for weapon in _counted(weapons, draft):
        if not weapon.count or not (kind := _kind(weapon)):
            why = "it has no damage, and no stock weapon has its name" if weapon.count else "there are none"
            draft.left_out.append(f"{weapon.name}: {why}.")
            continue
        if unusual := [each for each in DamageType.labels() if each in weapon.damage_types and each not in PHYSICAL]:
            draft.left_out.append(f"That {weapon.name} does {listed(unusual)} damage: a battery's Salvo has no type.")
        stock = stock_weapons()[kind]
        figures = {
            "salvo": weapon.damage.average if weapon.damage else stock["salvo"],
            "max_range": band_of(weapon.long_range) if weapon.long_range else stock["max_range"],
        }
        figures |= weapon.own | {"weapon": kind}
        groups.setdefault(repr(sorted(figures.items())), (figures, []))[1].append(weapon)
    weight = {
        key: figures["salvo"] * sum(each.count or 0 for each in alike) for key, (figures, alike) in groups.items()
    }
    kept, batteries = sorted(groups, key=lambda key: -weight[key])[:MAX_BATTERIES], list[Table]()
    for key, (figures, alike) in groups.items():
        if key in kept:
            batteries.append(_battery(figures, alike, f"batteries[{len(batteries)}]", draft))
        else:
            draft.left_out.append(f"{alike[0].name}: a ship has {MAX_BATTERIES} batteries, and the heaviest were kept.")
    return batteries


def _battery(figures: Table, alike: list[Weapon], key: str, draft: Draft) -> Table:
    first, kind, names = alike[0], figures["weapon"], list(dict.fromkeys(weapon.name for weapon in alike))
    stock = stock_weapons()[kind]
    name = names[0] if len(names) == 1 or kind in _GUNS else stock["name"]
    if len(names) > 1:
        draft.assumed.append(f"{listed(names)} fire as one battery, since their figures are the same.")
    borrowed = [what for what in ("reload", "crew", "traits") if what not in first.own]
    borrowed[:0] = ["range"] * any(not each.long_range and "max_range" not in each.own for each in alike)
    borrowed[:0] = ["Salvo"] * any(not each.damage and "salvo" not in each.own for each in alike)
    if borrowed and "weapon" not in first.own:
        draft.assumed.append(f"{name}: the {listed(borrowed)} of the stock weapon `{kind}`.")
    origins = [first.damage and str(first.damage), first.long_range and f"{first.long_range:,} ft."]
    draft.remarks[key] = ", ".join(each for each in origins if each)
    own = {key: value for key, value in figures.items() if key == "salvo" or value != stock.get(key)}
    return {"weapon": kind, "name": name, "count": sum(weapon.count or 0 for weapon in alike)} | own
