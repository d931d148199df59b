"""The one attack that a Foundry character makes against a Hull: the hardest that can cross the water."""

from collections.abc import Mapping
from typing import NamedTuple

from naval_env.core.errors import SheetError
from naval_env.core.wording import listed
from naval_env.rules.hybrid.sheet.importing import phrases
from naval_env.rules.hybrid.sheet.importing.blocks import Hero, Roll
from naval_env.rules.hybrid.sheet.importing.foundry import Document, attack_of, damage_of, long_range_of
from naval_env.rules.hybrid.sheet.models import ShipSheet
from naval_env.rules.hybrid.terms import DamageType
from naval_env.sheets.importers import Draft
from naval_env.sheets.ship_files import Table

LEAST_RANGE = 60  # feet
CANTRIP_LEVELS = (5, 11, 17)  # each adds its dice again
_HARMFUL = [each for each in DamageType.labels() if each not in ShipSheet.model_fields["immunities"].default]
_OF_THE_MIND = {"int", "wis", "cha"}


class _Attack(NamedTuple):
    roll: Roll
    to_hit: int | None
    types: list[str]
    uses: int | None = None


def best_attack(actor: Document, hero: Hero, level: int, terms: Mapping[str, int], draft: Draft) -> Table | None:
    found: dict[str, _Attack] = {}
    unread = []
    for item in actor["items"]:
        if item.kind not in ("weapon", "spell") or (long_range_of(item) or 0) < LEAST_RANGE:
            continue
        try:
            attack = _weapon(item, hero, terms) if item.kind == "weapon" else _spell(item, actor, hero, level, terms)
        except SheetError:
            raise
        except ValueError:
            unread.append(item.name)
            continue
        if attack and attack.roll.dice and attack.uses != 0 and set(attack.types) & set(_HARMFUL):
            found[item.name or "Attack"] = attack
    if unread:
        draft.left_out.append(f"{hero.name}'s {listed(unread)}: only Foundry can work out the damage.")
    name = max(found, key=lambda name: found[name].roll.average, default=None)
    others = [other for other in found if other != name]
    rest = listed([*others, "other features" if found else "features"])
    why = (
        "an officer has one attack, made once a round at Short range" if found else "no attack of theirs reaches a Hull"
    )
    draft.left_out.append(f"{hero.name}'s {rest}: {why}.")
    return None if name is None else _entry(name, found[name])


def _entry(name: str, attack: _Attack) -> Table:
    """A sheet's attack has one kind of dice, so any others become their average."""
    sides, count = max(attack.roll.dice.items(), key=lambda dice: dice[0] * dice[1])
    roll = Roll({sides: count}, attack.roll.average - Roll({sides: count}).average)
    kind = next(each for each in attack.types if each in _HARMFUL)
    entry = {"name": name, "damage": str(roll), "to_hit": attack.to_hit, "type": kind, "uses": attack.uses}
    return {key: value for key, value in entry.items() if value is not None}


def _to_hit(item: Document, usual: int, terms: Mapping[str, int]) -> int:
    attack = attack_of(item)["attack"] or item.system["attack"]
    bonus = phrases.formula((attack["bonus"] or item.system["attackBonus"]).text, terms).average
    return bonus if attack["flat"] else usual + bonus + (item.system["magicalBonus"].number or 0)


def _weapon(item: Document, hero: Hero, terms: Mapping[str, int]) -> _Attack:
    system, modifiers = item.system, hero.modifiers
    is_ranged = (system["type.value"] or system["weaponType"]).text.endswith("R") or system["actionType"].text == "rwak"
    usual = ["dex", "str"] if "fin" in system["properties"].words else ["dex" if is_ranged else "str"]
    stated = (attack_of(item)["attack.ability"] or system["ability"]).text
    modifier = 0 if stated == "none" else modifiers.get(stated, max(modifiers[ability] for ability in usual))
    terms = {**terms, "@mod": modifier}
    roll, types = damage_of(item, terms)
    if (base := system["damage.base"]) and "@mod" not in base["bonus"].text + base["custom.formula"].text:
        roll = roll.plus(Roll({}, modifier))  # which older versions write into the formula
    proficiency = 0 if system["proficient"].value in (0, "0") else hero.proficiency
    return _Attack(roll, _to_hit(item, modifier + proficiency, terms), types)


def _spell(item: Document, actor: Document, hero: Hero, level: int, terms: Mapping[str, int]) -> _Attack | None:
    system, activity = item.system, attack_of(item)
    circle, method = system["level"].number or 0, (system["method"] or system["preparation.mode"]).text
    if circle and method in ("spell", "prepared") and not (system["prepared"] or system["preparation.prepared"]):
        return None
    save = activity["save.ability"] or system["save.ability"]
    if _OF_THE_MIND.intersection([save.text] if isinstance(save.value, str) else save.words):
        return None
    casting = [system["ability"], actor.system["attributes.spellcasting"]]
    casting += [each.system["spellcasting.ability"] for each in actor["items"] if each.kind == "class"]
    modifier = next((hero.modifiers[each.text] for each in casting if each.text in hero.modifiers), 0)
    terms = {**terms, "@mod": modifier}
    roll, types = damage_of(item, terms)
    grows = system["scaling.mode"].text == "cantrip" or any(each["scaling.mode"] for each in activity["damage.parts"])
    if not circle and grows:
        times = 1 + sum(level >= step for step in CANTRIP_LEVELS)
        roll = Roll({sides: count * times for sides, count in roll.dice.items()}, roll.bonus)
    rolls = activity.kind == "attack" or system["actionType"].text in ("rsak", "msak")
    to_hit = _to_hit(item, modifier + hero.proficiency, terms) if rolls else None
    return _Attack(roll, to_hit, types, _uses(system, actor, circle, method))


def _uses(spell: Document, actor: Document, circle: int, method: str) -> int | None:
    """The slots that are left for it, of its level or higher."""
    if not circle or method == "atwill":
        return None
    if method == "innate":
        return int(most) if (most := spell["uses.max"].text).isdecimal() else 1
    slots = ["pact"] if method == "pact" else [f"spell{each}" for each in range(max(1, circle), 10)]
    return sum(actor.system[f"spells.{slot}.value"].number or 0 for slot in slots)
