"""Ship-to-ship combat for 5e-style games, as a reinforcement-learning environment.

Importing this registers the environments with Gymnasium. The names below load on first use, which keeps it quick.
"""

import importlib
from typing import TYPE_CHECKING, Any

import gymnasium

if TYPE_CHECKING:
    from naval_env.arena.encounters import encounter as encounter
    from naval_env.arena.reviews import review as review
    from naval_env.battles.aftermath import aftermath as aftermath
    from naval_env.battles.authoring import random_sheet as random_sheet
    from naval_env.battles.authoring import sheet_schema as sheet_schema
    from naval_env.battles.battle import Battle as Battle
    from naval_env.battles.importing import import_ship as import_ship
    from naval_env.battles.replays import load_replay as load_replay
    from naval_env.captains import load_captain as load_captain
    from naval_env.core.errors import IllegalActionError as IllegalActionError
    from naval_env.core.errors import NavalError as NavalError
    from naval_env.core.errors import SheetError as SheetError
    from naval_env.envs.spaces import sample_legal as sample_legal


_HOMES = {
    "Battle": "battles.battle",
    "IllegalActionError": "core.errors",
    "NavalError": "core.errors",
    "SheetError": "core.errors",
    "aftermath": "battles.aftermath",
    "encounter": "arena.encounters",
    "import_ship": "battles.importing",
    "load_captain": "captains",
    "load_replay": "battles.replays",
    "random_sheet": "battles.authoring",
    "review": "arena.reviews",
    "sample_legal": "envs.spaces",
    "sheet_schema": "battles.authoring",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__


for _env_id in ("NavalCombat-v0", "NavalCombatFlat-v0", "NavalDecisions-v0"):
    gymnasium.register(
        _env_id,
        entry_point="naval_env.envs.single:NavalEnv",
        vector_entry_point="naval_env.envs.vector:NavalVectorEnv",
        kwargs={"env_id": _env_id},
        # These wrappers would take a tenth of a step. The environment enforces the order, and the tests check it.
        order_enforce=False,
        disable_env_checker=True,
    )
