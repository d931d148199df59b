"""A Foundry vehicle. A figure comes from the actor's own field, or else its components, or else its biography."""

import html
import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from naval_env.core.errors import SheetError, bare_name, brief
from naval_env.core.wording import listed
from naval_env.rules.hybrid.sheet.importing import phrases
from naval_env.rules.hybrid.sheet.importing.blocks import Speed, Vessel, Weapon, modifier_of
from naval_env.rules.hybrid.sheet.importing.conversion import PHYSICAL, ram_named
from naval_env.rules.hybrid.sheet.importing.foundry import Document, check_system, damage_of, long_range_of
from naval_env.rules.hybrid.sheet.importing.typed import SHIP_WORDS
from naval_env.rules.hybrid.terms import DamageType
from naval_env.sheets.importers import Draft

T = TypeVar("T")

_MOVEMENT_UNITS = {"ft": "ft", "m": "m", "mi": "mph", "km": "kph", "mph": "mph", "kph": "kph", "kn": "knots"}
_MODES = ("water", "swim", "air", "fly", "land", "walk")
_MOST_NAMED = 12


class _Biography:
    """The lines of a biography that read like "Speed: 4 mph"."""

    def __init__(self, markup: str) -> None:
        broken = re.sub(r"(?i)</(?:p|li|div|tr|h\d)>|<br ?/?>", "\n", markup)
        text = html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)</(?:strong|b|t[dh])>", ":", broken)))
        pairs = (line.partition(":") for line in reversed(text.splitlines()))
        self._lines = {bare_name(label).rstrip("."): value.strip(": \t\xa0") for label, _, value in pairs}

    def read(self, key: str, reader: Callable[[str], T]) -> T | None:
        for word in (key, *SHIP_WORDS.get(key, ())):
            try:
                return reader(self._lines[bare_name(word)])
            except (KeyError, ValueError):
                continue  # it is prose, and whatever stays unknown is reported as assumed
        return None


def read_vehicle(actor: Document, draft: Draft) -> Vessel:
    check_system(actor)
    if actor.kind != "vehicle":
        actor["type"].refuse("a ship is an actor of the type 'vehicle'")
    system, items = actor.system, list(actor["items"])
    biography = _Biography(system["details.biography.value"].text)
    hull = next((item.system for item in items if item.name.lower() == "hull"), actor["none"])
    vessel = _hull(actor, hull, biography, draft)
    scores = [system[f"abilities.{name}.value"].number for name in ("str", "dex", "con")]
    if scores != [10, 10, 10]:  # which is how Foundry makes every vehicle
        vessel.dexterity, vessel.constitution = (modifier_of(score) if score else None for score in scores[1:])
    elif system["abilities"]:
        draft.left_out.append("Its ability scores: they are all Foundry's default of 10, and so were taken as not set.")
    vessel.speed, vessel.crew = _speed(actor, items, biography, draft), _crew(actor, biography, draft)
    vessel.quality = system["attributes.quality.value"].number
    vessel.actions = system["attributes.actions.max"].number or system["attributes.actions.value"].number or None
    vessel.resistances, vessel.immunities = (_damage_types(system[f"traits.{key}"], draft) for key in ("dr", "di"))
    _fit_out(vessel, items, draft)
    _say_the_rest(actor, draft)
    return vessel


def _hull(actor: Document, hull: Document, biography: _Biography, draft: Draft) -> Vessel:
    points = actor.system["attributes.hp"]
    points = hull["hp"] if hull["hp.max"] and not points["max"] else points
    written = biography.read("hit_points", phrases.hit_points) or (0, None, None)
    most, left = points["max"].number or written[0], points["value"].number if points["max"] else written[1]
    if most <= 0:
        raise SheetError(f"{actor.source}: the vehicle has no maximum hit points. Set them, and export it again.")
    vessel = Vessel(actor.name or None, most, left)
    stated, told = points["dt"].number, biography.read("damage_threshold", phrases.whole)
    vessel.damage_threshold = next(filter(None, (stated, hull["hp.dt"].number, told, written[2])), stated)
    armor = actor.system["attributes.ac"]
    if armor["calc"].text == "custom":
        try:
            vessel.armor_class = phrases.formula(armor["formula"].text, _terms(actor)).average or None
        except ValueError:
            draft.left_out.append(f"Its Armor Class, {brief(armor['formula'].text)}: only Foundry can work that out.")
    else:
        vessel.armor_class = armor["flat"].number or armor["value"].number
    if not vessel.armor_class:
        vessel.armor_class = hull["armor.value"].number or biography.read("armor_class", phrases.whole)
    if extra := points["temp"].number or points["tempmax"].number:
        draft.left_out.append(f"{extra} temporary hit points: a lasting ward would be `max_armor_integrity`.")
    return vessel


def _terms(actor: Document) -> dict[str, int]:
    scores = {name: actor.system[f"abilities.{name}.value"].number for name in ("str", "dex", "con")}
    return {f"@abilities.{name}.mod": modifier_of(score or 10) for name, score in scores.items()} | {"@mod": 0}


def _speed(actor: Document, items: list[Document], biography: _Biography, draft: Draft) -> Speed | None:
    attributes, found = actor.system["attributes"], []
    for speeds, units, usual in (
        (attributes["movement"], attributes["movement.units"], "ft"),
        (attributes["travel.speeds"], attributes["travel.units"], "mph"),
        (attributes["travel"], attributes["travel.units"], "mph"),
    ):
        for amount in filter(None, (speeds[mode].amount for mode in _MODES)):
            if (unit := units.text or usual) not in _MOVEMENT_UNITS:
                units.refuse(f"should be one of {', '.join(_MOVEMENT_UNITS)}")
            found.append(phrases.pace(amount, _MOVEMENT_UNITS[unit]))
    for amount in filter(None, (attributes[f"travel.paces.{mode}"].amount for mode in _MODES)):
        unit = _MOVEMENT_UNITS.get(attributes["travel.units"].text, "mph")
        found.append(phrases.pace(amount / (attributes["travel.time"].amount or 24), unit))
    driven = [(item.system["speed.value"].amount, item.system["speed.units"].text) for item in items]
    paces = (phrases.pace(amount, _MOVEMENT_UNITS.get(unit, "ft")) for amount, unit in driven if amount)
    # What its sails or oars do in a round says more about a battle than a day's travel does.
    in_rounds = [speed for speed in found if speed.stated.endswith((" ft", " m"))]
    found = [*in_rounds, *sorted(paces, reverse=True), *(speed for speed in found if speed not in in_rounds)]
    if not found and isinstance(attributes["speed"].value, str) and not phrases.is_nothing(attributes["speed"].value):
        try:
            found = phrases.speeds(attributes["speed"].text)
        except ValueError as problem:
            attributes["speed"].refuse(str(problem))
    found = found or biography.read("speed", phrases.speeds) or biography.read("travel_pace", phrases.speeds) or []
    if others := [speed.stated for speed in found if speed.feet != found[0].feet]:
        draft.left_out.append(f"Its other speeds, {', '.join(others)}: a ship has one Speed.")
    if tactical := actor["flags.wjmais.speed.tactical"].number:
        draft.left_out.append(f"Its Wildjammer speed of {tactical:,} ft.: that is on another scale than Speed.")
    return found[0] if found else None


def _crew(actor: Document, biography: _Biography, draft: Draft) -> int | None:
    system = actor.system
    capacity = system["attributes.capacity.creature"].text[: phrases.MAX_PHRASE]
    aboard = phrases.complement(capacity) or biography.read("crew", phrases.complement) or {}
    stated = system["passengers.max"].number or aboard.get("passengers")
    if passengers := stated or biography.read("passengers", phrases.whole):
        draft.left_out.append(f"{passengers} passengers: they do not fight. Add those who would as `marines`.")
    least, most = (actor[f"flags.wjmais.crew.{key}"].number for key in ("min", "max"))
    if crew := system["crew.max"].number or aboard.get("crew") or biography.read("crew", phrases.whole):
        return crew
    if least:
        draft.assumed.append(f"A crew of {least}: the least that it needs" + f", of up to {most}" * bool(most) + ".")
        return least
    if roster := sum(each["quantity"].number or 0 for each in system["cargo.crew"]):
        draft.assumed.append(f"A crew of {roster}: those on its roster.")
        return roster
    if re.fullmatch(r"[1-9][0-9]{0,3}", capacity):
        draft.assumed.append(f"A crew of {capacity}: all that it can carry, since it names no crew.")
        return int(capacity)
    return None


def _damage_types(trait: Document, draft: Draft) -> list[str]:
    types = trait["value"].words
    physical = PHYSICAL if trait["bypasses"] else ()
    kept = [each for each in types if each in DamageType.labels() and each not in physical]
    if others := [*(each for each in types if each not in kept), *filter(None, [trait["custom"].text])]:
        draft.left_out.append(f"Its defence against {_some(others)}: only plain damage types are kept.")
    return kept


def _fit_out(vessel: Vessel, items: list[Document], draft: Draft) -> None:
    unused: dict[str, list[str]] = {}
    for item in items:
        if why := _why_not(item):
            unused.setdefault(why, []).append(item.name)
        elif re.search(r"(?i)\boars?\b", item.name) and item.kind != "weapon":
            vessel.oars = True
        elif ram_named(item.name) or item.kind == "weapon":
            vessel.weapons.append(_weapon(item, draft))
        elif item.name.lower() != "hull" and not item.system["speed.value"]:
            unused.setdefault("features and equipment have no effect here", []).append(item.name)
    draft.left_out += [f"{_some(names)}: {why}." for why, names in unused.items()]


def _why_not(item: Document) -> str:
    system = item.system
    if item["flags.dnd5e.vehicleCargo"] or system["container"] or item.kind not in ("weapon", "equipment", "feat"):
        return "cargo is not counted"
    if item.kind == "weapon" and (system["type.baseItem"] or system["baseItem"]):
        return "a personal weapon is no battery"
    if system["quantity"].number == 0 or (system["hp.max"] and system["hp.value"].number == 0):
        return "destroyed, or none aboard"
    if item.kind == "weapon" and "ram" in system["properties"].words and not ram_named(item.name):
        return "any ship can ram, with its `ram_salvo`"
    return ""


def _weapon(item: Document, draft: Draft) -> Weapon:
    quantity = item.system["quantity"].number
    weapon = Weapon(item.name or "Weapon", None if quantity == 1 else quantity, long_range=long_range_of(item))
    try:
        roll, weapon.damage_types = damage_of(item, {"@mod": 0})
        weapon.damage = roll if roll.average > 0 else None
    except SheetError:
        raise
    except ValueError as problem:
        raise SheetError(f"{item.source}: the damage of {weapon.name}: {problem}, and export it again.") from None
    note = "The weapons' attack bonuses, ability modifiers and hit points: a battery has its dice and Crew Quality."
    draft.left_out += [note] * (note not in draft.left_out and not ram_named(weapon.name))
    return weapon


def _say_the_rest(actor: Document, draft: Draft) -> None:
    system = actor.system
    hold = system["attributes.capacity.cargo"]
    if hold["value"] if isinstance(hold.value, Mapping) else hold:
        draft.left_out.append("Its room for cargo: that plays no part in a battle.")
    if weaknesses := system["traits.dv.value"].words:
        draft.left_out.append(f"Its vulnerability to {_some(weaknesses)}: the hybrid rules have none.")
    if effects := [each.name or each["label"].text for each in actor["effects"] if not each["disabled"]]:
        draft.left_out.append(f"{_some(effects)}: a vehicle's active effects are not applied.")
    if (kind := (system["details.type"] or system["vehicleType"]).text) in ("air", "land", "space"):
        draft.left_out.append(f"That it is made for {kind}: it fights, floods and founders like any ship.")
    if system["crew.value"]:
        draft.left_out.append("The actors in its crew: export each one, and import them with it as officers.")


def _some(names: list[str]) -> str:
    distinct = [phrases.one_line(name) or "one with no name" for name in dict.fromkeys(names)]
    return listed(distinct[:_MOST_NAMED] + [f"{len(distinct) - _MOST_NAMED} more"] * (len(distinct) > _MOST_NAMED))
