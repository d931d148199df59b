"""naval replay"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from naval_env.cli.battles import open_file, report
from naval_env.cli.options import AsJson
from naval_env.core.errors import NavalError

if TYPE_CHECKING:
    from PIL.Image import Image

    from naval_env.battles.battle import Battle

FRAME_MILLISECONDS = 4000


def command(
    file: Annotated[Path, typer.Argument(help="A replay from `naval watch --save`, `naval play` or `battle.save`.")],
    gif: Annotated[Path | None, typer.Option(help="Also write an animation, with a frame for each round.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a saved battle, and say if today's rules part from it."""
    from naval_env.sheets.files import replacing

    if gif and gif.suffix.lower() != ".gif":
        raise NavalError(f"--gif {gif}: the name should end in .gif.")
    battle, captains = open_file(file, to_go_on=False)
    if gif:
        pictures = _pictures(battle)
        with replacing(gif) as scratch:
            next(pictures).save(scratch, save_all=True, append_images=pictures, duration=FRAME_MILLISECONDS, loop=0)
    report(battle, captains, as_json)


def _pictures(battle: "Battle") -> Iterator["Image"]:
    """The opening, the start of each later round with the log of the one before, and the end."""
    from naval_env.core.wording import from_round_start
    from naval_env.drawing import draw_scene

    log, shown = list[str](), None
    for frame in battle.frames()[:-1]:
        log += frame.log
        if frame.round != shown:
            yield draw_scene(frame.scene, from_round_start(log, len(log) - 2))
        shown = frame.round
    yield battle.picture()
