"""naval replay"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from naval_env.cli.battles import report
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
    """Play a saved battle back, and check it against its record."""
    from naval_env.battles.replays import Replay
    from naval_env.sheets.files import replacing

    if gif and gif.suffix.lower() != ".gif":
        raise NavalError(f"--gif {gif}: the name should end in .gif.")
    replay = Replay.read(file)
    battle = replay.play(str(file))
    if gif:
        frames = _frames(replay.steps(str(file)), battle)
        with replacing(gif) as scratch:
            next(frames).save(scratch, save_all=True, append_images=frames, duration=FRAME_MILLISECONDS, loop=0)
    report(battle, replay.captains, as_json)


def _frames(steps: Iterator["Battle"], last: "Battle") -> Iterator["Image"]:
    shown = None
    for battle in steps:
        if battle.round != shown or battle.actions == last.actions:
            yield battle.picture()
        shown = battle.round
