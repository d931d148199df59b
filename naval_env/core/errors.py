"""The errors that a user's own input can cause."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_LISTED = 40
_SHOWN = 60
_SPACING = re.compile(r"[\s_\-\u2010-\u2015]+")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def inert(text: str) -> str:
    """Somebody's text with its control characters spelled out, so that it is safe to print."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


class NavalError(ValueError):
    """A mistake in what the user gave. Its message is complete without a traceback, and safe to print."""

    def __init__(self, message: str) -> None:
        super().__init__(inert(message))


class SheetError(NavalError):
    """A sheet, or another typed file, that cannot be used."""


class IllegalActionError(NavalError):
    """An action that the rules do not allow in this position."""


def install_hint(extra: str) -> str:
    return f'Install the `{extra}` extra: pip install "naval-env[{extra}]"'


def plain_name(text: str) -> str:
    """A name in its usual spelling: "Hold Steady" and "hold_steady" both give "hold-steady"."""
    return ":".join(_SPACING.sub("-", part).strip("-") for part in text.casefold().split(":"))


def bare_name(text: str) -> str:
    """What all spellings of a name have in common, "holdSteady" included."""
    return _SPACING.sub("", unicodedata.normalize("NFKC", text).casefold())


def brief(value: object) -> str:
    """A user's value, short and inert enough for a message."""
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except (ValueError, RecursionError):  # too many digits, or nested too deeply
        return "..."
    return text if len(text) <= _SHOWN else text[: _SHOWN - 3] + "..."


def nearest(given: object, allowed: Iterable[str]) -> str | None:
    """The allowed name that `given` misspells or abbreviates, as "AC" does "armor_class" and "con" "constitution"."""
    if not isinstance(given, str) or not (bare := bare_name(given[:100])):
        return None
    names = {bare_name(name): name for name in allowed}
    words = {key: plain_name(name).split("-") for key, name in names.items()}
    guesses = [
        *(key for key in names if key.startswith(f"{bare}:")),
        *(key for key in names if bare in ("".join(word[:1] for word in words[key]), words[key][-1])),
        *(key for key in names if key.startswith(bare)),
        *difflib.get_close_matches(bare, names, n=1),
    ]
    return names[guesses[0]] if guesses else None


def choices(given: object, allowed: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest one, and what is allowed."""
    names = list(allowed)
    guess = nearest(given, names)
    listed = ", ".join(names[:_LISTED]) + (", ..." if len(names) > _LISTED else "")
    return (f"Did you mean {guess!r}? " if guess else "") + f"Allowed: {listed or 'nothing'}."


def spelled(given: object, names: list[str]) -> str | None:
    """The name that `given` spells, whatever its case or spacing, if there is one."""
    if not isinstance(given, str):
        return None
    if given in names:
        return names[names.index(given)]
    bare = bare_name(given)
    return next((name for name in names if bare_name(name) == bare), None)


def match_name(given: object, allowed: Iterable[str], what: str) -> str:
    """The same, or an error that names `what` was wanted."""
    names = list(allowed)
    if (name := spelled(given, names)) is not None:
        return name
    raise NavalError(f"unknown {what} {brief(given)}. {choices(given, names)}")
