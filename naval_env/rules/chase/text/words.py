"""The names of officers, components and orders."""

from naval_env.core.wording import counted
from naval_env.rules.chase.gunnery import slot_of, target_of
from naval_env.rules.chase.orders import CARGO, FIRST_ACTION, ORDER_OF, Order
from naval_env.rules.chase.sheet.models import Sheet
from naval_env.rules.chase.terms import Part, Role


def title(order: int) -> str:
    return Order(order).row.title or Order(order).label.replace("-", " ").capitalize()


def post(role: int) -> str:
    return Role(role).label.replace("-", " ")


def part_name(sheet: Sheet, index: int, part: int) -> str:
    ship = sheet.ships[index]
    if part < Part.WEAPON_0:
        return ship.propelled_by if part == Part.PROPULSION else Part(part).label
    slot = part - Part.WEAPON_0
    weapon, kinds = ship.weapons[slot], [each.kind for each in ship.weapons]
    return weapon.kind + "s" * (weapon.count > 1) + f" ({slot})" * (kinds.count(weapon.kind) > 1)


def marked_part(sheet: Sheet, ship: int, kind: str, index: int) -> str:
    return post(index) if kind == "officer" else part_name(sheet, ship, index + Part.WEAPON_0 * (kind == "weapon"))


def split(action: int) -> tuple[Order, int]:
    """An action's order and its detail."""
    return ORDER_OF[action], action - FIRST_ACTION[ORDER_OF[action]]


def command(sheet: Sheet, index: int, action: int) -> str:
    """An order with its variant, as in "Fire! with the ballistas"."""
    order, detail = split(action)
    if Order.FIRE <= order <= Order.STRAFE_THE_DECKS:
        words = f"{title(order)} with the {part_name(sheet, index, Part.WEAPON_0 + slot_of(detail))}"
        aimed = order == Order.TARGET_COMPONENT
        return f"{words}, at the enemy's {part_name(sheet, 1 - index, target_of(detail))}" if aimed else words
    if order in (Order.JURY_RIG, Order.SHIP_MENDING, Order.CANNIBALIZE):
        return f"{title(order)}{' on' * (order != Order.CANNIBALIZE)} the {part_name(sheet, index, detail)}"
    if order in (Order.HEAL_UP, Order.PROTECT):
        return f"{title(order)} the {post(detail)}"
    variants = {
        Order.LIGHTEN_THE_LOAD: " of 2 tons of cargo" if detail == CARGO else " of 2 supplies",
        Order.RALLY_FOR_PAY: f" at {5 * (detail + 1)} gp a hand",
        Order.BUTCHERS_WORK: f" on {counted(detail + 1, 'hand')}",
        Order.ALL_HANDS_ON_DECK: f" with {counted(detail + 1, 'Order')}",
    }
    return title(order) + variants.get(order, "")


def sentence(words: str) -> str:
    return words if words.endswith("!") else f"{words}."


def feet_apart(distance: int) -> str:
    return f"{distance} ft apart" if distance else "alongside"
