"""The conversation behind `naval play`."""

import random
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from naval_env.cli.battles import let_move, print_heading, print_log, print_result
from naval_env.cli.marking import MARK_HELP, markable_lines, typed_mark
from naval_env.core.errors import NavalError, brief, choices

if TYPE_CHECKING:
    from naval_env.battles.battle import Battle
    from naval_env.captains.base import Captain

FOLD_ABOVE = 3  # an action with more variants than this, such as called shots, lists them only on request
COMMANDS = {
    "more": "list every choice",
    "hint": "ask what your opponent would do in your place",
    "mark": 'enter what the table settled: "mark SHIP NAME=VALUE ...". Alone, it lists what can be marked',
    "undo": "take back the last thing that you typed",
    "status": "show the position",
    "ships": "show the stat blocks",
    "log": "show the battle so far",
    "help": "show this",
    "quit": "save the battle and leave",
}
HELP = """Type a choice's number, its name or the start of it: "3", "hold steady", "ev".
Several may follow each other, with commas: "fire 0, aim 0, done"."""


def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def understand(typed: str, menu: list[str]) -> str:
    """The choice or command that is meant by a number, a name in any spelling, or the start of one."""
    names, word = [*menu, *COMMANDS], _bare(typed)
    if re.fullmatch(r"\d{1,9}\.?", typed.strip()):
        if not 1 <= int(word) <= len(menu):
            raise NavalError(f"The choices go from 1 to {len(menu)}.")
        return menu[int(word) - 1]
    if not word:
        return "help"
    fits = [name for name in names if _bare(name) == word] or [name for name in names if _bare(name).startswith(word)]
    plainest = [name for name in fits if not any(name.startswith(f"{other}:") for other in fits)]
    if len(plainest) == 1:
        return plainest[0]
    if plainest:
        raise NavalError(f"{brief(typed.strip())} could be: {', '.join(plainest)}.")
    raise NavalError(f"{brief(typed.strip())} is not a choice now. {choices(typed, names)}")


def fold(legal: list[str]) -> tuple[list[str], dict[str, list[str]]]:
    """The choices to list, and by choice the variants of it that are left out."""
    folded: dict[str, list[str]] = {}
    hidden: set[str] = set()
    for name in legal:
        variants = [other for other in legal if other.startswith(f"{name}:")]
        if name not in hidden and len(variants) > FOLD_ABOVE:
            folded[name] = variants
            hidden.update(variants)
    return [name for name in legal if name not in hidden], folded


class Game:
    """A person against a captain. `run` raises EOFError when the person leaves."""

    def __init__(self, battle: "Battle", opponent: "Captain", side: int, path: Path | None) -> None:
        self.battle, self.opponent, self.side, self.path = battle, opponent, side, path
        self.captains = [None if each == side else opponent.name for each in range(2)]
        self.has_begun = False  # once there is something to lose
        self._menu: list[str] = []
        self._earlier: list[Battle] = []  # as it was before each line that changed it
        # The log's length at the last news, the events at the last status, and the actions at the last menu.
        self._told, self._status_at, self._menu_at = 0, -1, -1

    def save(self) -> None:
        if self.path:
            self.battle.replay(self.captains).write(self.path)

    def run(self) -> None:
        self.save()
        print_heading(self.battle, self.captains)
        self._show_ships()
        typer.echo(f"\n{HELP} `help` lists the commands.")
        while self.battle.result is None:
            self._tell_news()
            if (ship := self.battle.to_move) is not None and min(ship, 1) != self.side:
                self._change(lambda trial: let_move(self.opponent, trial))
                continue
            self._ask(ship)
        self._tell_news()
        print_result(self.battle, self.captains)

    def _ask(self, ship: int | None) -> None:
        before, depth = self.battle, len(self._earlier)
        try:
            self._ask_for_roll() if ship is None else self._ask_for_move(ship)
        except (NavalError, UnicodeDecodeError) as mistake:
            typer.echo(mistake)
        if self.battle is not before and len(self._earlier) == depth:  # and so not by `undo`
            self._earlier.append(before)
            if self.battle.result and len(self.battle.marked) > len(before.marked):
                self._offer_undo()

    def _offer_undo(self) -> None:
        """A slip in a mark should not cost the battle."""
        self._tell_news()
        with suppress(EOFError, UnicodeDecodeError):
            if _bare(self._read("That mark ends the battle. Press Enter, or type `undo`> ")).startswith("u"):
                self._undo()

    def _undo(self) -> None:
        if not self._earlier:
            raise NavalError("There is nothing to take back.")
        self.battle = self._earlier.pop()
        self._told, self._status_at, self._menu_at = len(self.battle.log), -1, -1
        self.save()
        typer.echo("Taken back.")

    def _mark(self, typed: str) -> bool:
        """False if the line is not a mark."""
        if mark := typed_mark(typed, self.battle.names):
            ship, values = mark
            if values:
                self._change(lambda trial: trial.mark(ship, **values))
                self._menu_at = -1
            else:
                typer.echo("\n".join(markable_lines(self.battle, ship)))
        return mark is not None

    def _change(self, step: Callable[["Battle"], None]) -> None:
        """On a copy, so that Ctrl-C in the middle of the rules leaves a whole battle to save."""
        trial = self.battle.clone()
        step(trial)
        self.battle = trial
        self.save()

    def _tell_news(self) -> None:
        log = self.battle.log
        print_log(log[self._told :])
        self._told = len(log)

    def _read(self, prompt: str) -> str:
        self.has_begun = True
        return input(prompt).lstrip("\ufeff")

    def _ask_for_roll(self) -> None:
        asked = self.battle.pending_roll
        assert asked is not None
        typed = self._read(f"{self.battle.request}\nYour {asked.dice}, with no modifier (Enter rolls for you)> ")
        if self._mark(typed):
            return None
        if not typed.strip():
            faces = [random.randint(1, asked.sides) for _ in range(asked.count + abs(asked.edge))]
        elif re.search(r"\d", typed):
            if not re.fullmatch(r"[\d\s,]{1,400}", typed):
                raise NavalError('Type the number that counts, such as "14", or every die, such as "14 7".')
            faces = [int(face) for face in re.findall(r"\d+", typed)]
        else:
            return self._obey(understand(typed, []))
        self._change(lambda trial: trial.roll(*faces))

    def _ask_for_move(self, ship: int) -> None:
        events = len(self.battle.history)
        if self._status_at != events:
            typer.echo(f"\n{self.battle.status()}")
        if self._menu_at != len(self.battle.actions):
            self._menu = self._show_menu()
        self._status_at, self._menu_at = events, len(self.battle.actions)
        typed = self._read(f"{self.battle.names[ship]}> ")
        if self._mark(typed):
            return None
        entries = [entry for entry in typed.split(",") if entry.strip()]
        for at, entry in enumerate(entries or ["help"]):
            if self.battle.to_move != ship or len(self.battle.history) != events:
                return typer.echo(f"That ended the move, so {brief(','.join(entries[at:]).strip())} is left out.")
            # A number means what it did on the list that was shown, but a name may have become legal since.
            self._obey(understand(entry, self._menu if entry.strip()[0].isdigit() else self.battle.legal()))

    def _show_menu(self, whole: bool = False) -> list[str]:
        """Returns the choices by number. Those that are folded away come last, so that no number changes."""
        shown, folded = fold(self.battle.legal())
        menu = shown + [variant for variants in folded.values() for variant in variants]
        listed = menu if whole else shown
        width = max(map(len, listed), default=0)
        typer.echo()
        for number, name in enumerate(listed, 1):
            typer.echo(f"{number:>3}  {typer.style(name.ljust(width), bold=True)}  {self.battle.explain(name)}")
        if folded and not whole:
            example = next(iter(folded.values()))[0]
            typer.echo(f"     `more` lists {len(menu) - len(shown)} further choices, such as {example}.")
        return menu

    def _show_ships(self) -> None:
        for ship in range(len(self.battle.names)):
            typer.echo(f"\n{self.battle.stat_block(ship)}")

    def _obey(self, command: str) -> None:
        if command not in COMMANDS:
            self._change(lambda trial: trial.play(command))
        elif command == "quit":
            raise EOFError
        elif command == "undo":
            self._undo()
        elif command == "mark":
            for ship in range(len(self.battle.names)):
                typer.echo("\n".join(markable_lines(self.battle, ship, every=False)))
            typer.echo(f"`mark 0` lists all of ship 0's. {MARK_HELP}")
        elif command == "more":
            self._show_menu(whole=True)
        elif command == "hint":
            move = self.opponent.move(self.battle) if self.battle.legal() else ["roll the dice"]
            typer.echo(f"{self.opponent.name} would: {', '.join(move)}")
        elif command == "status":
            typer.echo(self.battle.status())
        elif command == "ships":
            self._show_ships()
        elif command == "log":
            print_log(self.battle.log)
        else:
            typer.echo("\n".join([HELP, *(f"  {name:<7} {what}" for name, what in COMMANDS.items())]))
