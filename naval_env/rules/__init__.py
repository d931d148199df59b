"""The rulesets. Each is a folder here whose `RULESET` is imported only when it is used."""

import importlib
import pkgutil
from functools import cache

from naval_env.core.errors import match_name
from naval_env.rules.ruleset import Ruleset

DEFAULT_RULESET = "hybrid"


@cache
def ruleset_names() -> tuple[str, ...]:
    """The default one first."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    return tuple(sorted(names, key=lambda name: name != DEFAULT_RULESET))


def load_ruleset(name: object) -> Ruleset:
    return importlib.import_module(f"{__name__}.{match_name(name, ruleset_names(), 'ruleset')}").RULESET
