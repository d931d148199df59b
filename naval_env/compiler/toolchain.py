"""Builds C with Zig, which pip installs, and which builds for every platform from any."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from naval_env.core.errors import NavalError, install_hint
from naval_env.sheets.files import replacing

HERE = Path(__file__).parent

# Integers wrap and floats are rounded at every step, so that every processor plays the same battle.
_FLAGS = ("-std=gnu11", "-fwrapv", "-ffp-contract=off", "-fno-math-errno", "-ffreestanding", "-nostdlib")
_QUIETLY = ("-w", "-fno-sanitize=all", "-fno-stack-protector", "-fvisibility=hidden")


class Platform(NamedTuple):
    target: str  # as Zig names it
    suffix: str
    wheel_tag: str
    options: tuple[str, ...]

    @property
    def is_x86(self) -> bool:
        return self.target.startswith("x86_64")


# The libraries call nothing outside themselves, so any Linux will do. Only its linker has to be told to insist on that.
_LINUX = ("-Wl,-z,defs",)
# Elsewhere line numbers are kept in a second file, and the library would name the temporary folder that held it.
_NO_LINES = ("-g0",)

PLATFORMS = {
    "linux-x86_64": Platform("x86_64-linux-none", ".so", "manylinux_2_17_x86_64.musllinux_1_1_x86_64", _LINUX),
    "linux-aarch64": Platform("aarch64-linux-none", ".so", "manylinux_2_17_aarch64.musllinux_1_1_aarch64", _LINUX),
    "darwin-x86_64": Platform("x86_64-macos.11.0", ".dylib", "macosx_11_0_x86_64", _NO_LINES),
    "darwin-arm64": Platform("aarch64-macos.11.0", ".dylib", "macosx_11_0_arm64", _NO_LINES),
    "win-amd64": Platform("x86_64-windows-gnu", ".dll", "win_amd64", _NO_LINES),
    "win-arm64": Platform("aarch64-windows-gnu", ".dll", "win_arm64", _NO_LINES),
}


def platform_named(name: str) -> Platform:
    if name not in PLATFORMS:
        raise NavalError(f"naval-env cannot be built for {name}. Its platforms are {', '.join(PLATFORMS)}.")
    return PLATFORMS[name]


def this_platform() -> Platform:
    """Python's own, which may be an emulated or a 32-bit one."""
    name = sysconfig.get_platform() if sys.platform == "win32" else f"{sys.platform}-{platform.machine()}"
    return platform_named(name if sys.maxsize > 2**32 else f"32-bit Python on {name}")


def compile_c(source: str, destination: Path, options: Sequence[str]) -> None:
    """The C is not kept, and nothing is written outside a temporary folder but `destination`."""
    if (zig := find_spec("ziglang")) is None:
        raise NavalError(f"{destination.name} has to be built, which needs ziglang. {install_hint('dev')}")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rules.c").write_text(source, "utf-8")
        made = f"rules{destination.suffix}"
        command = [sys.executable, "-m", "ziglang", "cc", *_FLAGS, *_QUIETLY, f"-I{HERE}", *options]
        builders_own = (HERE.parents[1], Path(str(zig.origin)).parents[1], folder)  # kept out of the line tables
        command += [*(f"-ffile-prefix-map={each}=." for each in builders_own), "rules.c", "-o", made]
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), folder)
        done = subprocess.run(command, cwd=folder, env=os.environ | caches, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{destination.name} could not be built:\n{done.stderr}")
        with replacing(destination) as scratch:
            shutil.copy(Path(folder, made), scratch)
