"""The captains, ships and scenarios that a request may name. All are loaded before the first one comes."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from naval_env.battles.authoring import check_table, files_in
from naval_env.battles.scenarios import Scenario, load_scenario, read_sheet
from naval_env.captains import Captain, CaptainLike, load_captain
from naval_env.catalog import KINDS, listing
from naval_env.core.errors import NavalError, bare_name, brief, match_name
from naval_env.rules import load_ruleset, ruleset_names
from naval_env.rules.ruleset import Ruleset
from naval_env.sheets.base import with_bases
from naval_env.sheets.files import read_data
from naval_env.web.errors import about

LISTS = ("rulesets", "captains", "ships", "scenarios", "weapons", "objectives", "temperaments")


class Roster:
    """What is the user's own comes first, and hides what the package has by the same name."""

    def __init__(self, captains: Mapping[str, CaptainLike], folders: Iterable[str | os.PathLike[str]]) -> None:
        self.rulesets = [load_ruleset(name) for name in ruleset_names()]
        self.captains: dict[str, Captain] = {}
        self.scenarios: dict[str, Scenario] = {}
        self.ships: dict[str, dict[str, Any]] = {rules.name: {} for rules in self.rulesets}
        self.lists: dict[str, list[dict[str, Any]]] = {kind: [] for kind in LISTS}
        for name, given in captains.items():
            captain = self.captains[name] = load_captain(given)
            rulesets = [rules for rules in self.rulesets if captain.plays(rules)]
            self._list_own("captains", name, f"Your own captain, {captain.name}.", rulesets)
        for folder in folders:
            self._read_folder(Path(folder))
        for kind, entries in self.lists.items():
            own = entries.copy()
            entries += [entry for entry in listing(KINDS[kind], self.rulesets) if not _is_among(kind, entry, own)]
        self.captains |= {name: load_captain(name) for name in self._stock("captains")}
        self.scenarios |= {name: load_scenario(name) for name in self._stock("scenarios")}

    def _stock(self, kind: str) -> list[str]:
        return [entry["name"] for entry in self.lists[kind] if not entry.get("own")]

    def _list_own(self, kind: str, name: str, description: str, rulesets: list[Ruleset], **more: Any) -> None:
        entry = {"name": name, "description": description, "rulesets": [rules.name for rules in rulesets], "own": True}
        if _is_among(kind, entry, self.lists[kind]):
            raise NavalError(f"two of your {kind} are called {brief(name)}. Rename one.")
        self.lists[kind].append(entry | more)

    def _read_folder(self, folder: Path) -> None:
        """Each file is a ship or a whole sheet, and goes by its name without the ending."""
        for path in files_in(folder):
            data, name = read_data(path), path.stem
            checked = check_table(data, str(path), self.rulesets[0], folder)
            rules, description = load_ruleset(checked.ruleset), checked.spelled_out.get("description", "")
            if checked.kind == "sheet":
                self.scenarios[name] = load_scenario(path)
                self._list_own("scenarios", name, description, [rules])
            else:
                self.ships[rules.name][name] = ship = with_bases(data, rules.ship, rules.name, str(path), folder)
                self._list_own("ships", name, description, [rules], stats=ship)

    def scenario(self, sheet: str | Mapping[str, Any]) -> Scenario:
        with about("sheet"):
            if isinstance(sheet, str):
                return self.scenarios[match_name(sheet, self.scenarios, "scenario")]
            return read_sheet(sheet, "sheet", self.ships)

    def captain(self, name: str, rules: Ruleset, field: str) -> Captain:
        able = {name: captain for name, captain in self.captains.items() if captain.plays(rules)}
        with about(field):
            return able[match_name(name, able, f"captain for the {rules.name} rules:")]


def _is_among(kind: str, entry: dict[str, Any], others: list[dict[str, Any]]) -> bool:
    """Ships alone may have one name in two rulesets, since a sheet says which it means."""
    namesakes = (other for other in others if bare_name(other["name"]) == bare_name(entry["name"]))
    return any(kind != "ships" or other["rulesets"] == entry["rulesets"] for other in namesakes)
