"""What a successful Ram or Grapple does."""

from naval_env.core.events import emit
from naval_env.core.rule import rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.damage import integrity_damage, lose_integrity, muster, open_breach
from naval_env.rules.hybrid.events import Cause, Event
from naval_env.rules.hybrid.ships import contact_of, has_naval_ram, ram_salvo
from naval_env.rules.hybrid.state import Contact, Ship, State


@rule
def ram_damage(ship: Ship, salvo: int) -> int:
    """Ruling: last round's Brace halves the Integrity, the rammer's own included."""
    return integrity_damage(salvo, ship) >> int(ship.braced)


@rule
def ram(state: State, ship: Ship, target: Ship) -> None:
    """Ruling: the damage is fixed now and lands in Consequences."""
    contact = contact_of(state, ship, target)
    salvo, recoil = ram_salvo(ship), ship.ram_salvo // 2
    dealt, suffered = ram_damage(target, salvo), ram_damage(ship, recoil)
    emit(state, Event.RAMS, ship, target.index, salvo)
    emit(state, Event.RAM_DAMAGE, target, salvo, dealt, target.braced)
    if suffered > 0 and has_naval_ram(ship):
        ship.ram_disabled = True
        muster(state, ship)
        suffered = 0
        emit(state, Event.RAM_DISABLED, ship)
    else:
        emit(state, Event.RAM_DAMAGE, ship, recoil, suffered, ship.braced)
    contact.rammed[side_of(target.index)] = True
    contact.ram_damage[side_of(target.index)] = dealt
    contact.ram_damage[side_of(ship.index)] = suffered
    if ship.grappling_ram and not ship.nets_raised:
        grapple(state, ship, target)


@rule
def grapple(state: State, ship: Ship, target: Ship) -> None:
    contact = contact_of(state, ship, target)
    contact.grappled = contact.first_clash = True
    emit(state, Event.GRAPPLES, ship, target.index)


@rule
def release(contact: Contact) -> None:
    contact.grappled = contact.first_clash = contact.lines_cut = False


@rule
def suffer_ram(state: State, contact: Contact, ship: Ship) -> None:
    side = side_of(ship.index)
    ship.hazard_due |= contact.rammed[side] > 0 or contact.ram_damage[side] > 0
    # Ruling: the breach counts Integrity lost after Brace and Armor.
    if lose_integrity(state, ship, contact.ram_damage[side], Cause.RAM) >= 2:
        open_breach(state, ship)
    contact.ram_damage[side] = 0
    contact.rammed[side] = False
