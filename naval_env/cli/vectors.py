"""`naval vectors`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.options import Seed
from naval_env.core.errors import NavalError


def command(
    captain: Annotated[str, typer.Argument(help="A trained captain: a shipped name or an exported folder.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write, with a JSON object on each line.")],
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many positions.")] = 1000,
    scenario: Annotated[
        list[str] | None, typer.Option(help="Repeat it for several. Left out, all stock ones and generated ones.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Write test vectors for a port to another language.

    Each is a position with its observation, mask, probabilities and advice.
    """
    from naval_env.captains import load_captain
    from naval_env.captains.exported import ExportedCaptain
    from naval_env.captains.vectors import conformance_vectors
    from naval_env.sheets.files import replacing

    loaded = load_captain(captain)
    if not isinstance(loaded, ExportedCaptain):
        raise NavalError(f"vectors are for trained captains, and {loaded.name} is not one.")
    if out.is_dir():
        raise NavalError(f"{out} is a folder. Name a file, such as vectors.jsonl.")
    with replacing(out) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for vector in conformance_vectors(loaded, count, seed or 0, scenario or ()):
            print(json.dumps(vector, separators=(",", ":")), file=file)
    print(f"Wrote {count:,} vectors for {loaded.name} ({loaded.env_id}) to {out}.")
