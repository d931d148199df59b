"""An arena's results as files: JSON, CSV, and a page that needs nothing else."""

import csv
import io
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import jinja2

from naval_env.arena.habits import side_by_side
from naval_env.sheets.files import write_json, write_text

Results = dict[str, Any]

_STANDINGS = "captain rating rating_ci payoff payoff_ci battles wins losses draws illegal_choices"
_MATCHES = "a b scenario battles wins losses draws payoff payoff_ci opponent_payoff opponent_payoff_ci mean_rounds"
_HEAD_TO_HEAD = "a b battles payoff payoff_ci margin margin_ci verdict"
_HABITS_SHOWN = 18
RESULT_FILES = ("results.json", "standings.csv", "matches.csv", "head_to_head.csv", "report.html")


def write_results(folder: Path, results: Results) -> None:
    write_json(folder / "results.json", results)
    for key, columns in (("standings", _STANDINGS), ("matches", _MATCHES), ("head_to_head", _HEAD_TO_HEAD)):
        write_text(folder / f"{key}.csv", as_csv(results[key], columns.split()))
    write_text(folder / "report.html", as_page(results))


def as_csv(rows: list[dict[str, Any]], columns: list[str]) -> str:
    """An interval takes two columns."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(name for key in columns for name in ([f"{key}_low", f"{key}_high"] if _is_pair(key) else [key]))
    for row in rows:
        writer.writerow(
            _cell(each) for key in columns for each in (row[key] or ["", ""] if _is_pair(key) else [row[key]])
        )
    return text.getvalue()


def _is_pair(column: str) -> bool:
    return column.endswith("_ci")


def _cell(value: Any) -> Any:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value


def as_page(results: Results) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["signed"] = lambda number, digits=2: f"{number:+z.{digits}f}".replace("-", "−")
    pages.filters["shown"] = format
    standings = results["standings"]
    ends = [end for row in standings for end in row["rating_ci"] or row["payoff_ci"]]
    endings: dict[str, Counter[str]] = defaultdict(Counter)
    for match in results["matches"]:
        endings[match["scenario"]].update(match["endings"])
    return pages.get_template("report.html").render(
        results,
        axis=(min(ends, default=0), max(ends, default=0)),
        pairs={(row["a"], row["b"]): row for row in results["head_to_head"]},
        endings=endings,
        ending_names=[name for name, _ in sum(endings.values(), Counter[str]()).most_common()],
        habits=side_by_side(standings, _HABITS_SHOWN),
    )
