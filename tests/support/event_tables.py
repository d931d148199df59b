"""The tables of docs/events.md, from the rulesets' declarations. Run this file to write them."""

from pathlib import Path

from naval_env.rules import DEFAULT_RULESET, load_ruleset, ruleset_names

PAGE = Path(__file__).parents[2] / "docs" / "events.md"
MARK = "<!-- tests/support/event_tables.py writes the rest of this page. -->\n"
MOST_LABELS = 80  # a longer list is that of the actions


def _code(words):
    return ", ".join(f"`{word}`" for word in words)


def _field(name, detail):
    note = [detail.type] * (detail.type not in ("number", name)) + ["may be null"] * detail.is_nullable
    return f"`{name}`" + f" ({', '.join(note)})" * bool(note)


def _labels(reports):
    """Each field's labels. Where one name has several lists, the later ones say whose they are."""
    lists = {}
    for kind in reports.kinds:
        for name, detail in kind.details.items():
            if detail.labels:
                lists.setdefault((name, tuple(detail.labels)), kind)
    seen = set()
    for (name, labels), kind in lists.items():
        title = f"`{name}`" + f" of `{kind.label}`" * (name in seen)
        seen.add(name)
        yield f"| {title} | {_code(labels) if len(labels) <= MOST_LABELS else 'The names of the actions'} |"
    yield f"| A roll's `purpose` | {_code(each.label for each in reports.purposes if each.words)} |"
    yield f"| A roll's reasons | {_code(each.label for each in reports.reasons if each not in reports.rollers)} |"


def _marks(rules):
    """Marks that differ only in a part's index stand once."""
    numbered = (mark for mark in rules.mark_table.values() if mark.parts and mark.parts.names[0] == "0")
    general = {mark.name: f"{mark.name.rpartition('_')[0]}_N" for mark in numbered}
    return dict.fromkeys(general.get(name, name) for name in rules.mark_table)


def _section(name):
    reports = load_ruleset(name).reports
    yield from ("", f"## The {name} rules", "", "| Kind | Fields | Meaning |", "|---|---|---|")
    for kind in reports.kinds:
        yield f"| `{kind.label}` | {', '.join(_field(*each) for each in kind.details.items())} | {kind.meaning} |"
    attacks = "; ".join(f"`{purpose.label}`, those of `{kind.label}`" for purpose, kind in reports.attacks.items())
    yield from ("", f"The fields in a roll's `attack` are, by its purpose: {attacks}.")
    yield from ("", "| Field | Labels |", "|---|---|", *_labels(reports))
    yield f"| The `mark` of `marked` | {_code(_marks(load_ruleset(name)))} |"


def page():
    names = sorted(ruleset_names(), key=lambda name: name != DEFAULT_RULESET)
    return (
        PAGE.read_text().partition(MARK)[0] + MARK + "".join(f"{line}\n" for name in names for line in _section(name))
    )


if __name__ == "__main__":
    PAGE.write_text(page())
