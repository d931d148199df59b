"""`naval export`."""

from pathlib import Path
from typing import Annotated

import typer

from naval_env.cli.options import AsJson, needing, print_json


def command(
    checkpoint: Annotated[Path, typer.Argument(help="The .zip that a PPO, MaskablePPO, A2C or DQN model saved.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to make.")],
    vec_normalize: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What VecNormalize.save wrote, if it was trained under one.")
    ] = None,
    scenario: Annotated[
        list[str] | None, typer.Option(help="What it was trained on, so that it warns of others. May be repeated.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The captain's name. By default, the folder's.")] = None,
    ruleset: Annotated[str | None, typer.Option(help="Needed only if two rulesets have the same spaces.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the captain that is in DIR.")] = False,
    as_json: AsJson = False,
) -> None:
    """Turn a Stable-Baselines3 checkpoint into a captain.

    Loading a checkpoint runs its author's code, so export only one that you trust. The captain plays
    without torch, and is safe to share.
    """
    from naval_env.captains.manifest import MANIFEST_FILE, Manifest

    with needing("train"):
        from naval_env.learning.export import export_checkpoint

    options = {"ruleset": ruleset, "vec_normalize": vec_normalize, "scenario": scenario or None}
    export_checkpoint(checkpoint, out, name=name, overwrite=overwrite, **options)
    manifest = Manifest.read(out / MANIFEST_FILE)
    if manifest.known is None:
        told = "the checkpoint does not say what it was trained on, so the captain cannot warn of anything else"
        typer.echo(f"Warning: {told}. Name the scenarios with --scenario.", err=True)
    if as_json:
        print_json({"folder": out, **manifest.model_dump(include={"name", "ruleset", "env_id", "training"})})
    else:
        training = manifest.training or {}
        print(
            f"Exported {manifest.name} to {out}: {training['algorithm']} after {training['steps']:,} steps"
            f" of {manifest.env_id}, {manifest.ruleset} rules."
        )
