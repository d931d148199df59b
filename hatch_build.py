"""Compiles the rules into the wheel, or into the checkout for an editable install.

NAVAL_PLATFORM names another platform to build a wheel for, from among `toolchain.PLATFORMS`.
"""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileRules(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from naval_env.compiler.toolchain import PLATFORMS, this_platform
        from naval_env.engine.libraries import FOLDER, best_variant, shipped_libraries

        self.scratch, root = Path(tempfile.mkdtemp()), Path(self.root)
        platform = PLATFORMS[name] if (name := os.environ.get("NAVAL_PLATFORM")) else this_platform()
        libraries, is_editable = list(shipped_libraries(platform)), version == "editable"
        if is_editable:
            libraries = [each for each in libraries if each.variant == best_variant()]
        folder = FOLDER if is_editable else self.scratch
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            built = list(pool.map(lambda each: each.build(platform, folder), libraries))
        if is_editable:
            return
        build_data.update(pure_python=False, tag=f"py3-none-{platform.wheel_tag}")
        build_data["force_include"] |= {str(path): f"naval_env/engine/built/{path.name}" for path in built}
        for pattern in ("configs/**/*.toml", "training/*.toml", "training/*.py", "agents/*/captain.*"):
            build_data["force_include"] |= {
                str(path): f"naval_env/{path.relative_to(root).as_posix()}" for path in root.glob(pattern)
            }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)
