"""A Foundry character or NPC. An export holds no level, Armor Class or hit points, so they are worked out."""

import operator
from collections.abc import Callable, Iterator

from naval_env.core.errors import SheetError, brief
from naval_env.rules.hybrid.sheet.importing import phrases
from naval_env.rules.hybrid.sheet.importing.attacks import best_attack
from naval_env.rules.hybrid.sheet.importing.blocks import Hero, modifier_of
from naval_env.rules.hybrid.sheet.importing.foundry import Document, check_system
from naval_env.rules.hybrid.sheet.importing.stations import CHECKS
from naval_env.sheets.importers import Draft

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_UNARMORED = {
    "mage": (13, "dex"),
    "draconic": (13, "dex"),
    "unarmoredMonk": (10, "dex", "wis"),
    "unarmoredBarb": (10, "dex", "con"),
    "unarmoredBard": (10, "dex", "cha"),
}
# How an active effect changes a figure, by its number and, from Foundry 14, its name.
_CHANGES: dict[str, Callable[[int, int], int]] = {
    **dict.fromkeys(("1", "multiply"), operator.mul),
    **dict.fromkeys(("2", "add"), operator.add),
    **dict.fromkeys(("3", "downgrade"), min),
    **dict.fromkeys(("4", "upgrade"), max),
    **dict.fromkeys(("5", "override"), lambda _, new: new),
}


class _Character:
    def __init__(self, actor: Document, draft: Draft) -> None:
        self.actor, self.system, self.draft = actor, actor.system, draft
        self.name = actor.name or actor["name"].refuse("a character needs a name")
        self.items = list(actor["items"])
        self.changes = list(self._changes())
        self.classes = [item for item in self.items if item.kind == "class"]
        self.level = sum(each.system["levels"].number or 1 for each in self.classes)
        self.level = self.level or self.system["details.level"].number or int(self.system["details.cr"].amount or 0)
        if not self.level and actor.kind == "character":
            draft.assumed.append(f"{self.name} is of level 1: the export has no class.")
        self.level = max(1, self.level)
        self.proficiency = 2 + (self.level - 1) // 4
        self.terms = {"@prof": self.proficiency, "@attributes.prof": self.proficiency, "@details.level": self.level}
        self.modifiers = {name: modifier_of(self._score(name)) for name in ABILITIES}
        self.terms |= {f"@abilities.{name}.mod": modifier for name, modifier in self.modifiers.items()}

    def _changes(self) -> Iterator[Document]:
        """Of the effects in force. Older versions copy an item's effects to its owner, so each counts once."""
        idle = {item["_id"].text for item in self.items if not _is_in_use(item)} - {""}
        worn = (each for item in self.items if _is_in_use(item) for each in item["effects"] if each["transfer"])
        own = [each for each in self.actor["effects"] if each["origin"].text.rpartition(".")[2] not in idle]
        effects = {(each.name or each["label"].text, repr(each["changes"].value)): each for each in (*worn, *own)}
        for effect in effects.values():
            yield from () if effect["disabled"] else effect["changes"] or effect["system.changes"]

    def _changes_to(self, path: str) -> Iterator[Document]:
        return (change for change in self.changes if change["key"].text.partition(".")[2] == path)

    def figure(self, path: str) -> int:
        """A number or a formula of the actor's, after the effects on it."""
        total = self.worked_out(self.system[path].text, path) or 0
        for change in sorted(self._changes_to(path), key=_mode):
            if (amount := self.worked_out(change["value"].text, path)) is not None and _mode(change) in _CHANGES:
                total = _CHANGES[_mode(change)](total, amount)
        return total

    def worked_out(self, formula: str, what: str) -> int | None:
        try:
            return phrases.formula(formula, self.terms).average
        except ValueError:
            self.draft.left_out.append(f"{self.name}'s {what}, {brief(formula)}: only Foundry can work that out.")
            return None

    def _score(self, ability: str) -> int:
        if (stated := self.system[f"abilities.{ability}.value"]).number is None:
            stated.refuse("should be an ability score")
        return self.figure(f"abilities.{ability}.value")

    def armor_class(self) -> int:
        stated = self.system["attributes.ac"]
        method = [stated["calc"].text, *(change["value"].text for change in self._changes_to("attributes.ac.calc"))][-1]
        if method in ("flat", "") and (flat := stated["flat"].number or stated["value"].number):
            return flat
        worn = [item.system for item in self.items if item.kind == "equipment" and item.system["equipped"]]
        kinds = {(each["type.value"] or each["armor.type"]).text: each for each in reversed(worn)}
        armor = next((kind for kind in ("heavy", "medium", "light") if kind in kinds), None)
        dexterity = self.modifiers["dex"]
        base = 10 + dexterity
        if armor:
            cap = kinds[armor]["armor.dex"].number
            capped = dexterity if cap is None else min(dexterity, cap)
            base = _armor_value(kinds[armor]) + (0 if armor == "heavy" else capped)
        if method == "natural":
            base = stated["flat"].number or base
        elif method == "custom":
            base = self.worked_out(stated["formula"].text, "Armor Class") or base
        elif method in _UNARMORED:
            least, *abilities = _UNARMORED[method]
            base = int(str(least)) + sum(self.modifiers[str(ability)] for ability in abilities)
        return base + (_armor_value(kinds["shield"]) if "shield" in kinds else 0) + self.figure("attributes.ac.bonus")

    def hit_points(self) -> int:
        points = self.system["attributes.hp"]
        if most := points["max"].number:
            return most
        if gains := [gain for each in self.classes for gain in _hit_point_gains(each)]:
            each_level = self.figure("attributes.hp.bonuses.level") * self.level
            rolled = sum(max(1, gain + self.modifiers["con"]) for gain in gains)
            return rolled + each_level + self.figure("attributes.hp.bonuses.overall")
        if not (present := points["value"].number):
            raise SheetError(f"{self.actor.source}: {self.name} has no hit points. Set them, and export again.")
        self.draft.assumed.append(f"{self.name} has {present} hit points at most: the export gives only those left.")
        return present

    def trained(self) -> dict[str, float]:
        wanted = {training for checks in CHECKS.values() for _, training in checks}
        found = {
            name: (self.system[f"skills.{name}.value"] or self.system[f"tools.{name}.value"]).amount or 0
            for name in wanted
        }
        for name in wanted.intersection(self.system["traits.toolProf.value"].words):
            found[name] = found[name] or 1
        return found


def _mode(change: Document) -> str:
    return (change["type"] or change["mode"]).text


def _is_in_use(item: Document) -> bool:
    system = item.system
    unattuned = system["attunement"].value in ("required", 1, "1") and not system["attuned"]
    return system["equipped"].value is not False and not unattuned


def _armor_value(armor: Document) -> int:
    return (armor["armor.value"].number or 0) + (armor["armor.magicalBonus"].number or 0)


def _hit_point_gains(character_class: Document) -> Iterator[int]:
    system = character_class.system
    die = system["hd.denomination"] or system["hitDice"]
    for advancement in system["advancement"]:
        for gain in list(advancement["value"])[: system["levels"].number] if advancement.kind == "hitpoints" else ():
            sides = Document(die.text.removeprefix("d"), die.source, die.path).number or 0
            yield sides if gain.text == "max" else sides // 2 + 1 if gain.text == "avg" else gain.number or 0


def read_character(actor: Document, draft: Draft) -> Hero:
    check_system(actor)
    character = _Character(actor, draft)
    most, left = character.hit_points(), actor.system["attributes.hp.value"].number
    hero = Hero(character.name, character.modifiers, character.proficiency, character.trained(), {})
    hero.entry |= {"armor_class": character.armor_class(), "hit_points": most}
    if any(item.kind == "spell" and item.name.lower() == "mending" for item in character.items):
        hero.entry["mending"] = True
    if attack := best_attack(actor, hero, character.level, character.terms, draft):
        hero.entry["attack"] = attack
    if left is not None and left < most:
        hero.entry["condition"] = {"hit_points": max(0, left)}
        draft.assumed.append(f"{hero.name} is still wounded, with {max(0, left)} of {most} hit points.")
    return hero
