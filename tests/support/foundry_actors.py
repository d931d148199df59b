"""Actors in the shapes that Foundry VTT's dnd5e system has exported over the years."""

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def scores(*values):
    return {name: {"value": value} for name, value in zip(ABILITIES, values, strict=True)}


def item(name, kind, effects=(), **system):
    return {"_id": name, "name": name, "type": kind, "system": system, "effects": list(effects)}


def effect(key, value, mode=2, **keys):
    changes = [{"key": f"system.{key}", "mode": mode, "value": value}]
    return {"name": key, "transfer": True, "disabled": False, "changes": changes} | keys


def dice(number, sides, kind, **keys):
    return {"number": number, "denomination": sides, "bonus": "", "types": [kind]} | keys


def weapon(name, damage, near, far, **system):
    """Of version 4 or later."""
    attack = {"a1": {"type": "attack", "damage": {"includeBase": True, "parts": []}}}
    usual = {"quantity": 1, "range": {"value": near, "long": far, "units": "ft"}, "activities": attack}
    return item(name, "weapon", **usual | {"damage": {"base": damage}} | system)


def old_weapon(name, formula, near, far, **system):
    usual = {"quantity": 1, "range": {"value": near, "long": far, "units": "ft"}, "actionType": "rwak"}
    return item(name, "weapon", **usual | {"damage": {"parts": [[formula, "piercing"]]}} | system)


def spell(name, level, damage, activity="save", prepared=1, save="dex", feet="120"):
    action = {"type": activity, "damage": {"parts": [damage | {"scaling": {"mode": "whole"}}]}}
    action |= {"save": {"ability": [save]}} if activity == "save" else {}
    facts = {"level": level, "method": "spell", "prepared": prepared, "range": {"value": feet, "units": "ft"}}
    return item(name, "spell", activities={"a1": action}, **facts)


def vehicle(*items, attributes=None, **system):
    """Of version 5: 350 hit points, 3 miles an hour and a crew of 30."""
    usual = {
        "ac": {"calc": "flat", "flat": 14},
        "hp": {"value": 350, "max": 350, "dt": 15},
        "travel": {"units": "mph", "speeds": {"water": "3"}},
        "actions": {"max": 2},
        "quality": {"value": 2},
    }
    whole = {"abilities": scores(20, 7, 17, 0, 0, 0), "attributes": usual | (attributes or {}), "crew": {"max": 30}}
    return {"name": "Petrel", "type": "vehicle", "system": whole | system, "items": list(items)}


def character(name, abilities, *items, die="d8", level=5, attributes=None, **system):
    gains = {str(each): "avg" if each > 1 else "max" for each in range(1, level + 1)}
    advancement = [{"type": "HitPoints", "value": gains}]
    career = item("Adventurer", "class", levels=level, hd={"denomination": die}, advancement=advancement)
    usual = {"ac": {"calc": "default"}, "hp": {"max": None}, "spellcasting": "int"} | (attributes or {})
    whole = {"abilities": scores(*abilities), "attributes": usual} | system
    return {"name": name, "type": "character", "system": whole, "items": [career, *items], "effects": []}


def before_version_10(actor):
    """Then `system` was called `data`."""
    older = {"data" if key == "system" else key: value for key, value in actor.items()}
    return older | {"items": [before_version_10(each) for each in actor.get("items", [])]}


def petrel():
    ballistas = [weapon(f"{side} ballista", dice(3, 10, "piercing"), 120, 480) for side in ("Port", "Starboard")]
    return vehicle(*ballistas, weapon("Mangonel", dice(5, 10, "bludgeoning"), 200, 800))


def pilot():
    bow = weapon("Longbow", dice(1, 8, "piercing"), 150, 600, type={"value": "martialR"})
    leather = item("Studded leather", "equipment", equipped=True, type={"value": "light"}, armor={"value": 12})
    return character("Ilse", (10, 18, 12, 10, 14, 8), bow, leather, die="d10", tools={"water": {"value": 1}})


def mage():
    spells = [spell("Fireball", 3, dice(8, 6, "fire")), spell("Fire Bolt", 0, dice(1, 10, "fire"), "attack")]
    slots = {"spell1": {"value": 4}, "spell3": {"value": 2}}
    return character("Corvin", (8, 12, 14, 18, 10, 10), *spells, item("Mending", "spell"), die="d6", spells=slots)
