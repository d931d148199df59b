"""Random marks."""

from naval_env import NavalError


def random_value(mark, luck):
    """Mostly near the present value, so that the battle goes on, and sometimes at a limit."""
    if mark["type"] != "number":
        return luck.choice(mark["choices"]) if mark["choices"] else not mark["value"]
    near = [mark["value"] + step for step in (-2, -1, -1, 1, 1, 2)]
    wanted = luck.choice([*near, mark["least"], mark["most"], luck.randint(mark["least"], mark["most"])])
    return min(max(wanted, mark["least"]), mark["most"])


def random_mark(battle, luck):
    """One of the listed marks must be taken. Several may rule each other out, which must change nothing."""
    ship = luck.choice([ship for ship in range(len(battle.names)) if battle.marks(ship)])
    listed = battle.marks(ship)
    chosen = luck.choices(
        listed, [1 + 2 * (each["at_hand"] or each["type"] == "skip") for each in listed], k=luck.choice((1, 1, 3))
    )
    values, before = {mark["name"]: random_value(mark, luck) for mark in chosen}, battle.state.copy()
    try:
        battle.mark(ship, **values)
    except NavalError:
        assert len(values) > 1, values
        assert battle.state == before
