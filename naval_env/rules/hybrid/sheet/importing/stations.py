"""Which character takes which Officer Station, and with what modifier."""

from itertools import permutations

from naval_env.core.errors import NavalError, bare_name
from naval_env.core.wording import listed
from naval_env.rules.hybrid.sheet.importing.blocks import Hero
from naval_env.rules.hybrid.sheet.models import OfficerSheet
from naval_env.rules.hybrid.terms import MAX_OFFICERS
from naval_env.sheets.importers import Draft
from naval_env.sheets.models import validate

_ALWAYS = "always"
# The rulebook's checks at each station: an ability, and the skill or tool that counts. Ties go in this order.
CHECKS = {
    "helm": [(ability, "water") for ability in ("dex", "int", "wis", "str")],
    "gunnery": [("dex", _ALWAYS), ("int", _ALWAYS)],
    "captain": [("cha", "per"), ("cha", "itm")],
    "bosun": [("str", "ath"), ("dex", "carpenter"), ("int", "carpenter")],
    "lookout": [("wis", "prc"), ("int", "inv")],
}


def check_at(hero: Hero, station: str) -> tuple[int, str]:
    """The hero's best modifier there, and what it is made of."""
    options = []
    for ability, training in CHECKS[station]:
        bonus = int(hero.proficiency * (1 if training == _ALWAYS else hero.trained.get(training, 0)))
        parts = f"{ability.title()} {hero.modifiers[ability]:+}" + f", proficiency {bonus:+}" * bool(bonus)
        options.append((hero.modifiers[ability] + bonus, parts))
    return max(options, key=lambda option: option[0])


def appoint(heroes: list[Hero], draft: Draft) -> None:
    """The heroes join the ship's officers, and replace any of their own names."""
    names, aboard, stated = {bare_name(hero.name) for hero in heroes}, [], draft.ship.get("officers", [])
    taken: set[str] = set()
    for entry in stated if isinstance(stated, list) else [stated]:
        officer = validate(OfficerSheet, entry, "officers")
        if bare_name(officer.name or "") in names:
            draft.left_out.append(f"The earlier entry for {officer.name}: the export replaces it.")
        else:
            aboard.append(entry)
            taken.update(officer.stations)
    if len(aboard) + len(heroes) > MAX_OFFICERS:
        raise NavalError(f"a ship has room for {MAX_OFFICERS} officers, and this one has {len(aboard)} already.")
    vacant = [station for station in CHECKS if station not in taken]
    seats = vacant + ["gunnery"] * (len(heroes) - len(vacant))
    checks = [{station: check_at(hero, station)[0] for station in CHECKS} for hero in heroes]
    best = max(permutations(seats, len(heroes)), key=lambda seating: sum(map(dict.__getitem__, checks, seating)))
    vacant = [station for station in vacant if station not in best]
    for hero, station, check in zip(heroes, best, checks, strict=True):
        # An officer has one modifier, so a second station must be one at which the hero is as good.
        stations = [station, *(other for other in vacant if check[other] >= check[station])]
        vacant = [other for other in vacant if other not in stations]
        draft.remarks[f"officers[{len(aboard)}]"] = f"modifier: {check_at(hero, station)[1]}"
        aboard.append({"name": hero.name, "stations": stations, "modifier": check[station]} | hero.entry)
        elsewhere = ", ".join(f"{other} {check[other]:+}" for other in CHECKS if other not in stations)
        aside = f" (elsewhere: {elsewhere})" * bool(elsewhere)
        draft.assumed.append(f"{hero.name} is at {listed(stations)}, with {check[station]:+}{aside}.")
    draft.assume("breaks", False, "a party's ship tests no Break Conditions")
    draft.ship["officers"] = aboard
