"""Where the files that come with the package are."""

import time
from pathlib import Path

IMPORTED_AT = time.time()  # before any rule is
PACKAGE = Path(__file__).parents[1]
IS_CHECKOUT = not (PACKAGE / "configs").is_dir()  # there they lie beside the package, and in a wheel inside it


def stock(folder: str = "configs") -> Path:
    """`configs`, `agents` or `training`."""
    return (PACKAGE.parent if IS_CHECKOUT else PACKAGE) / folder


def stock_names(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.toml"))
