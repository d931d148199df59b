"""naval list"""

from typing import Annotated, Any

import typer

from naval_env.cli.options import AsJson, print_json
from naval_env.core.errors import match_name

KIND_HELP = (
    "One of: rulesets, environments, scenarios, captains, ships, weapons, objectives, temperaments. Left out, all."
)


def command(
    kind: Annotated[str | None, typer.Argument(help=KIND_HELP)] = None,
    ruleset: Annotated[str | None, typer.Option(help="Only what belongs to this ruleset.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the stock rulesets, scenarios, captains and ships."""
    from naval_env.catalog import KINDS, listing
    from naval_env.rules import load_ruleset, ruleset_names

    kinds = list(KINDS) if kind is None else [match_name(kind.rstrip("sS") + "s", KINDS, "kind")]
    rulesets = [load_ruleset(name) for name in (ruleset_names() if ruleset is None else [ruleset])]
    found = {each: listing(KINDS[each], rulesets) for each in kinds}
    print_json(found) if as_json else _print(found, len(rulesets))


def _print(found: dict[str, list[dict[str, Any]]], ruleset_count: int) -> None:
    """A table for what all the rulesets share, and then one for each of them."""
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, emoji=False, highlight=False)
    for kind, entries in found.items():
        groups: dict[str, list[dict[str, Any]]] = {}
        for entry in sorted(entries, key=lambda entry: -len(entry["rulesets"])):
            is_named = kind != "rulesets" and len(entry["rulesets"]) < ruleset_count
            groups.setdefault(f": {', '.join(entry['rulesets'])}" * is_named, []).append(entry)
        for where, group in (groups or {"": []}).items():
            table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
            table.add_column(style="bold", no_wrap=True)
            for entry in group:
                table.add_row(entry["name"], entry["description"])
            console.print(kind.capitalize() + where, style="bold underline")
            console.print(table if group else "  None.\n", "")
