"""Compiles the rules into the wheel, or into the checkout for an editable install.

NAVAL_PLATFORM names another platform to build a wheel for, from among `toolchain.PLATFORMS`.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

if TYPE_CHECKING:
    from naval_env.compiler.toolchain import Platform
    from naval_env.engine.libraries import Library

# These lie beside the package in a checkout, and inside it in a wheel.
STOCK = ("configs/**/*.toml", "training/*.toml", "training/*.py", "agents/*/captain.*")


def build_all(libraries: list["Library"], platform: "Platform", folder: Path) -> list[Path]:
    """One that the checkout has already is taken from there: its name has a digest of all that went into it."""
    from naval_env.engine.libraries import FOLDER

    def build(library: "Library") -> Path:
        ready = FOLDER / library.file_name(platform)
        return ready if ready.exists() else library.build(platform, folder)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(build, libraries))


class CompileRules(BuildHookInterface):  # type: ignore[type-arg]  # its parameters differ among hatchling's versions
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from naval_env.core.errors import NavalError

        self.scratch = tempfile.TemporaryDirectory()
        try:
            (self.fill_checkout if version == "editable" else self.fill_wheel)(build_data)
        except NavalError as error:
            sys.exit(f"error: {error}")

    def fill_checkout(self, build_data: dict[str, Any]) -> None:
        from naval_env.compiler.toolchain import this_platform
        from naval_env.engine.libraries import FOLDER, best_variant, shipped_libraries

        platform = this_platform()
        build_all([each for each in shipped_libraries(platform) if each.variant == best_variant()], platform, FOLDER)
        # An edit or a pull changes the rules under an editable install, so it keeps the compiler.
        build_data["dependencies"] += [each for each in self.metadata.build.requires if each.startswith("ziglang")]

    def fill_wheel(self, build_data: dict[str, Any]) -> None:
        from naval_env.compiler.toolchain import platform_named, this_platform
        from naval_env.engine.libraries import shipped_libraries

        platform = platform_named(name) if (name := os.environ.get("NAVAL_PLATFORM")) else this_platform()
        build_data.update(pure_python=False, tag=f"py3-none-{platform.wheel_tag}")
        for path in build_all(list(shipped_libraries(platform)), platform, Path(self.scratch.name)):
            build_data["force_include"][str(path)] = f"naval_env/engine/built/{path.name}"
        for path in (path for pattern in STOCK for path in sorted(Path(self.root).glob(pattern))):
            build_data["force_include"][str(path)] = f"naval_env/{path.relative_to(self.root).as_posix()}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
