"""Training and export: the only code that imports torch. The names below load it on first use."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from naval_env.learning.studies import study, train

__all__ = ["study", "train"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.studies"), name)
