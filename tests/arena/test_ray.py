import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.tiny_runs import tiny_recipe

from naval_env.cli import main

# With its own process ids as well, so that nothing of the cluster outlives the test.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]

# On the cluster it notes its node, and its worker is killed the first time that it is asked.
DOOMED = """
import os, signal, sys
from pathlib import Path

def policy(observations, masks):
    ray, here = sys.modules.get("ray"), Path(__file__).with_suffix("")
    if ray and ray.is_initialized() and ray.get_runtime_context().worker.mode == ray.WORKER_MODE:
        (here / f"node-{ray.get_runtime_context().get_node_id()}").touch()
        if not (here / "killed").exists():
            (here / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
    return masks.argmax(axis=1)
"""


def doomed(folder, name):
    (folder / name).mkdir()
    (folder / f"{name}.py").write_text(DOOMED)
    return f"{folder / name}.py:policy"


def test_a_cluster_that_loses_a_worker_gives_the_local_results(tmp_path):
    pytest.importorskip("ray")
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], capture_output=True).returncode:
        pytest.skip("Ray is only started in a network namespace with loopback alone, and unshare cannot make one here")
    extra = f'env = "NavalDecisions-v0"\nopponents = ["{doomed(tmp_path, "in_training")}"]'
    commands = {
        "arena": ["arena", "gunner", "random", doomed(tmp_path, "in_arena"), "--battles", "200"],
        "train": ["train", str(tiny_recipe(tmp_path, extra)), "--seeds", "1,2"],
    }
    for name, command in commands.items():
        with pytest.raises(SystemExit, match="0"):
            main([*command, "--workers", "1", "--out", str(tmp_path / "local" / name)])

    on_ray = [[*each, "--ray", "ADDRESS", "--out", str(tmp_path / "ray" / name)] for name, each in commands.items()]
    script = Path(__file__).parents[1] / "support" / "ray_cluster.py"
    done = subprocess.run(
        [*ISOLATED, sys.executable, script, *map(json.dumps, on_ray)], capture_output=True, text=True, timeout=600
    )
    assert done.stdout.count("status 0\n") == 2, done.stderr

    for name in ("in_arena", "in_training"):
        assert (tmp_path / name / "killed").exists()
    assert len({path.name for path in tmp_path.glob("in_*/node-*")}) == 2
    for file in ("arena/results.json", *(f"train/tiny-seed{seed}/captain/captain.onnx" for seed in (1, 2))):
        assert (tmp_path / "ray" / file).read_bytes() == (tmp_path / "local" / file).read_bytes()
