"""A recipe that trains in a moment: three segments of 512 steps."""

from naval_env.learning.checkpoints import read_history
from naval_env.learning.segments import Segment, load_model, progress, run_segment

TINY = """
steps = 1536
battles = 20
[network]
layers = [16]
[ppo]
n_envs = 8
n_steps = 32
batch_size = 128
"""


def tiny_recipe(folder, extra="", name="tiny"):
    path = folder / f"{name}.toml"
    path.write_text(extra + "\n" + TINY)
    return path


def last_checkpoint(resolved):
    """Its bytes, and its model."""
    checkpoint = None
    while progress(resolved, read_history(checkpoint)) < 1:
        checkpoint = run_segment(Segment(resolved, checkpoint))
    return checkpoint, load_model(resolved, checkpoint)
