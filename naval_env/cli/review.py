"""`naval review`"""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from naval_env.cli.options import AsJson, Seed, print_json

if TYPE_CHECKING:
    from naval_env.arena.reviews import Review

BAR = 40  # characters
PARTS = {
    "expected": "Expected at the start",
    "choices": "Its own choices",
    "enemy_choices": "The enemy's choices",
    "marks": "Marked at the table",
    "luck": "Luck",
    "payoff": "Result",
}


def command(
    file: Annotated[Path, typer.Argument(help="A replay from `naval watch --save`, `naval play` or the web app.")],
    seed: Seed = 0,
    effort: Annotated[float, typer.Option(help="Times the usual number of trials.")] = 1.0,
    as_json: AsJson = False,
) -> None:
    """Go through a saved battle: its chances, its luck and its costliest choices."""
    from naval_env.arena.reviews import review

    reviewed = review(file, seed=seed or 0, effort=effort)
    if as_json:
        print_json(reviewed.as_dict())
        return
    print(reviewed.result.text if reviewed.result else "The battle is not over.", reviewed.text)
    _print_chances(reviewed)
    _print_accounts(reviewed)
    _print_costliest(reviewed)


def _print_chances(reviewed: "Review") -> None:
    first, second = (side.name for side in reviewed.sides)
    print(f"\nThe chance of winning: # is {first}, = is {second}, and . is neither")
    for each in reviewed.chances:
        when = f"Round {each.round}" if each is not reviewed.chances[-1] else "End" if reviewed.result else "Now"
        left = round(BAR * each.wins[0])
        right = min(round(BAR * each.wins[1]), BAR - left)
        bar = "#" * left + "." * (BAR - left - right) + "=" * right
        print(f"  {when:9} {each.wins[0]:4.0%} {bar} {each.wins[1]:.0%}")


def _print_accounts(reviewed: "Review") -> None:
    from naval_env.arena.terminal import show, table

    labels = PARTS if reviewed.result else PARTS | {"payoff": "Expected now"}
    rows = (
        [label, *(f"{getattr(side, key):+z.2f}" for side in reviewed.sides)]
        for key, label in labels.items()
        if key != "marks" or any(side.marks for side in reviewed.sides)
    )
    show(table(["Payoff", *(side.name for side in reviewed.sides)], rows))
    print("A win is usually +1 and a loss -1. Choices count beside those that veteran would have made.")


def _print_costliest(reviewed: "Review") -> None:
    for side in reviewed.sides:
        print(f"\nThe costliest choices of {side.name}" if side.costliest else f"\n{side.name} made no clear mistake.")
        for each in side.costliest:
            chances = f"; its chance of winning was {each.win:.0%}, and could have been {each.better_win:.0%}"
            is_likelier = each.better_win - each.win > 0.01  # or else it paid in another way, such as by escaping
            print(f"  Round {each.round}, {reviewed.names[each.ship]}: cost {each.cost:.2f}{chances * is_likelier}")
            for label, text in (("Chose:  ", each.text), ("Better: ", each.better_text), ("Why:    ", each.reason)):
                print(textwrap.fill(text, 100, initial_indent=f"    {label}", subsequent_indent=" " * 12))
