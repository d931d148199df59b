"""What a table may mark, and what follows from it."""

from naval_env.core.events import emit
from naval_env.core.marks import Entry, MarkKind, Parts, choice, flag, number, skip, take, take_flag, take_left
from naval_env.core.records import clear
from naval_env.core.rule import Mask, rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import IGNORE_HAZARD, Helm
from naval_env.rules.hybrid.characters import UNLIMITED
from naval_env.rules.hybrid.damage import (
    casualties,
    catch_fire,
    flood,
    founder,
    muster,
    open_breach,
    reduce_integrity,
    suffer_casualties,
    wound_officer,
)
from naval_env.rules.hybrid.endings import end_battle
from naval_env.rules.hybrid.events import Cause, Event
from naval_env.rules.hybrid.hazards import respond
from naval_env.rules.hybrid.lapses import adjust_budget, review_declarations, review_plan
from naval_env.rules.hybrid.morale import give_up, take_break_tests
from naval_env.rules.hybrid.positions import stance_from
from naval_env.rules.hybrid.ramming import grapple, release, suffer_ram
from naval_env.rules.hybrid.sequence import begin_orders, commit, remove_before_the_helm, run_on, take_surrenders
from naval_env.rules.hybrid.ships import (
    contact_of,
    fires_aboard,
    first_enemy,
    has,
    has_second_enemy,
    is_boarding,
    is_fighting,
    is_grappled,
    maneuver_of,
)
from naval_env.rules.hybrid.state import BLAZES, Battery, Contact, Ship, State
from naval_env.rules.hybrid.stations import change_stations
from naval_env.rules.hybrid.terms import (
    FOUNDERING,
    HELM_DISABLED,
    MAX_ATTACK_USES,
    MAX_BATTERIES,
    MAX_BOARDING_ROUNDS,
    MAX_BREACHES,
    MAX_FIRES,
    MAX_OFFICERS,
    MAX_ORDERS,
    MAX_OVERBOARD,
    MAX_RELOAD_BOXES,
    MAX_SUPPLY,
    NONE,
    Blaze,
    Coordination,
    Damage,
    Ending,
    Hazard,
    Phase,
    Range,
    Stance,
    Station,
)

BATTERY = Parts.numbered("battery", MAX_BATTERIES)
OFFICER = Parts.numbered("officer", MAX_OFFICERS)
FIRE = Parts.numbered("Fire", MAX_FIRES)
STATION = Parts("station", Station.labels())
_ONE_ENEMY = "one enemy. Against two, mark it on ship 1 or 2"


class Mark(MarkKind):
    INTEGRITY = number("Integrity", at_hand=True)
    ARMOR_INTEGRITY = number("Armor", at_hand=True)
    CREW = number("Crew", at_hand=True, about="Those who are left. Who falls is rolled.")
    CASUALTIES = number("Casualties", about="All so far. Who falls is rolled.")
    SAILORS = number("Sailors")
    MARINES = number("Marines")
    BREACHES = number("Hull Breaches", at_hand=True)
    CRITICAL_BREACHES = number("Breaches that cost Handling", needs="an open breach")
    FLOODING = number("Flooding", at_hand=True)
    FIRES = number("Fires", at_hand=True, about="The newest goes first.")
    FIRE_STAGE = choice("{part}", Blaze.labels(), parts=FIRE, at_hand=True)
    RIGGING_DAMAGED = flag("Rigging Damaged", at_hand=True)
    RIGGING_TANGLED = flag("Rigging Tangled")
    RIGGING_DISABLED = flag("Rigging Disabled")
    HELM_DAMAGE = number("Helm damage", about="1 is shocked, 2 Damaged and 3 Disabled.")
    HELM_LOST = flag("No Helm action")
    KNOCKED_OFF_COURSE = flag("Knocked off Course")
    MORALE_SHAKEN = flag("Morale Shaken", at_hand=True)
    OVERBOARD = number("Overboard")
    ORDERS_LOST = number("Orders lost", about="From the next Orders Phase.")
    BLOCKED = flag("{part} station blocked", parts=STATION)
    HAZARD_DUE = flag("Deck Hazard due")
    BRACED = flag("Braced")
    NETS_RAISED = flag("Deck Nets up", needs="Deck Nets")
    RAM_DISABLED = flag("Naval Ram Disabled", needs="a Naval Ram")
    SUPPLY = number("Supply")
    PATCHED = flag("Patched")
    EMERGENCY_REPAIR_USED = flag("Emergency Repair used")
    RALLY_USED = flag("Rally used")
    BATTERED_TESTED = flag("Break test taken as Battered")
    CRIPPLED_TESTED = flag("Break test taken as Crippled")
    BROKEN = flag("Broken")
    SURRENDERING = flag("Gives up")
    STANCE = choice("Stance", Stance.labels(), at_hand=True, needs="the Orders Phase")

    RELOAD_BOXES = number("{part}: Reload boxes", parts=BATTERY, at_hand=True)
    BATTERY_DAMAGE = choice("{part}: damage", Damage.labels(), parts=BATTERY)
    GUNNERS = number("{part}: gunners", parts=BATTERY)
    SCATTERED = flag("{part}: ammunition scattered", parts=BATTERY)
    CREW_WOUNDED = flag("{part}: crew wounded", parts=BATTERY)
    CREW_WOUNDED_NEXT = flag("{part}: crew wounded next round", parts=BATTERY)

    HIT_POINTS = number("{part}: hit points", parts=OFFICER)
    ACTED = flag("{part}: has acted", parts=OFFICER)
    ATTACK_USES = number("{part}: attacks left", parts=OFFICER, needs="an officer whose attack has `uses`")

    RANGE = choice("Range", Range.labels(), at_hand=True, between=True, needs=_ONE_ENEMY)
    GRAPPLED = flag("Grappled", at_hand=True, between=True, needs=_ONE_ENEMY)

    SKIP_HELM = skip(
        "Skip to the Orders",
        needs="the Helm Phase",
        about="No Helm Check is rolled here. Mark the range and each ship's stance yourself.",
        told="The table settles the Helm Phase itself.",
    )
    SKIP_ORDERS = skip(
        "Skip to the round's end",
        needs="the Orders Phase",
        about="No Order is carried out: first mark hits, repairs and Reload boxes. Fires, Flooding and moves follow.",
        told="The table settles the Orders itself.",
    )


@rule
def mark(state: State, entry: Entry, before: State, mask: Mask) -> None:
    ship, skips = state.ships[entry.ship], False
    if not is_fighting(ship):
        return
    if entry.mark <= Mark.FIRE_STAGE:
        mark_harm(state, ship, entry, before.ships[entry.ship])
    elif entry.mark <= Mark.STANCE:
        mark_condition(state, ship, entry)
    elif entry.mark < Mark.HIT_POINTS:
        if entry.part < ship.battery_count:
            mark_battery(ship.batteries[entry.part], entry)
    elif entry.mark < Mark.RANGE:
        if entry.part < ship.officer_count:
            mark_officer(state, ship, entry)
    elif entry.mark <= Mark.GRAPPLED:
        if not has_second_enemy(state, ship):
            mark_contact(state, ship, entry)
    elif (entry.mark == Mark.SKIP_HELM) == (state.phase == Phase.HELM):
        skips = take_flag(entry, False)
    if not entry.writes:
        return
    muster(state, ship)
    if entry.is_last:
        follow(state, before, mask)
        if skips and state.phase != Phase.OVER:
            skip_phase(state)
        run_on(state)


@rule
def mark_harm(state: State, ship: Ship, entry: Entry, before: Ship) -> None:
    which, full_crew = entry.mark, ship.active_crew + casualties(ship)
    if which == Mark.INTEGRITY:
        integrity = take(entry, ship.integrity, 0, ship.max_integrity)
        reduce_integrity(state, ship, ship.integrity - integrity, Cause.MARK)
        ship.integrity = integrity
    elif which == Mark.ARMOR_INTEGRITY:
        ship.armor_integrity = take_left(entry, ship.armor_integrity, ship.max_armor_integrity)
    elif which == Mark.CREW:
        set_crew(state, ship, take_left(entry, ship.active_crew, full_crew))
    elif which == Mark.CASUALTIES:
        set_crew(state, ship, full_crew - take_left(entry, casualties(ship), full_crew))
    elif which == Mark.SAILORS:
        ship.sailors = take_left(entry, ship.sailors, ship.full_sailors)
    elif which == Mark.MARINES:
        ship.marines = take_left(entry, ship.marines, ship.full_marines)
    elif which == Mark.BREACHES:
        set_breaches(state, ship, take(entry, ship.breaches, 0, MAX_BREACHES))
    elif which == Mark.CRITICAL_BREACHES:
        ship.critical_breaches = take_left(entry, ship.critical_breaches, ship.breaches)
    elif which == Mark.FLOODING:
        flooding = take(entry, ship.flooding, 0, FOUNDERING)
        while ship.flooding < flooding:
            flood(state, ship)
        ship.flooding = flooding
    elif which == Mark.FIRES:
        set_fires(state, ship, take(entry, fires_aboard(ship), 0, MAX_FIRES))
    elif entry.part < fires_aboard(ship):
        stage = stage_of(before, entry.part)  # as the Fires were listed, though an earlier mark may have changed one
        set_stage(ship, stage, take(entry, stage, Blaze.NEW, Blaze.BURNED_THROUGH))


@rule
def set_crew(state: State, ship: Ship, crew: int) -> None:
    """Ruling: those who are healed return to the sails first, then to the batteries, and last to the marines."""
    healed = crew - ship.active_crew
    if healed <= 0:
        suffer_casualties(state, ship, -healed)
        return
    back = min(healed, ship.full_sailors - ship.sailors)
    ship.sailors, healed = ship.sailors + back, healed - back
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        back = min(healed, battery.full_gunners - battery.gunners)
        battery.gunners, healed = battery.gunners + back, healed - back
    ship.marines += healed


@rule
def set_breaches(state: State, ship: Ship, breaches: int) -> None:
    while ship.breaches < breaches:
        open_breach(state, ship)
    ship.breaches, ship.critical_breaches = breaches, min(ship.critical_breaches, breaches)


@rule
def set_fires(state: State, ship: Ship, fires: int) -> None:
    """Ruling: a Fire that is marked in the Orders Phase is from this round's hits, and so waits a round."""
    while fires_aboard(ship) < fires:
        catch_fire(state, ship)
        ship.effects.fresh_fires += state.phase != Phase.HELM
    for stage in range(BLAZES):
        while fires_aboard(ship) > fires and ship.fires[stage] > 0:
            ship.fires[stage] -= 1
            ship.effects.fresh_fires = max(0, ship.effects.fresh_fires - 1)


@rule
def stage_of(ship: Ship, fire: int) -> int:
    """Fires are numbered from the oldest. One that the ship does not have yet is new."""
    for stage in range(Blaze.BURNED_THROUGH, Blaze.NEW, -1):
        fire -= ship.fires[stage]
        if fire < 0:
            return stage
    return Blaze.NEW


@rule
def set_stage(ship: Ship, stage: int, wanted: int) -> None:
    if wanted != stage:
        ship.fires[stage] -= 1
        ship.fires[wanted] += 1
        ship.effects.fresh_fires = min(ship.effects.fresh_fires, ship.fires[Blaze.NEW])


@rule
def mark_condition(state: State, ship: Ship, entry: Entry) -> None:
    which = entry.mark
    if which == Mark.RIGGING_DAMAGED:
        ship.rigging_damaged = take_flag(entry, ship.rigging_damaged)
    elif which == Mark.RIGGING_TANGLED:
        ship.rigging_tangled = take_flag(entry, ship.rigging_tangled)
    elif which == Mark.RIGGING_DISABLED:
        ship.rigging_disabled = take_flag(entry, ship.rigging_disabled)
    elif which == Mark.HELM_DAMAGE:
        ship.helm_damage = take(entry, ship.helm_damage, 0, HELM_DISABLED)
    elif which == Mark.HELM_LOST:
        ship.helm_lost = take_flag(entry, ship.helm_lost)
    elif which == Mark.KNOCKED_OFF_COURSE:
        ship.knocked_off_course = take_flag(entry, ship.knocked_off_course)
    elif which == Mark.MORALE_SHAKEN:
        ship.morale_shaken = take_flag(entry, ship.morale_shaken)
    elif which == Mark.OVERBOARD:
        ship.overboard = take(entry, ship.overboard, 0, MAX_OVERBOARD)
    elif which == Mark.ORDERS_LOST:
        ship.orders_lost = take(entry, ship.orders_lost, 0, MAX_ORDERS)
    elif which == Mark.BLOCKED:
        is_blocked = take_flag(entry, has(ship.blocked_stations, entry.part))
        ship.blocked_stations = ship.blocked_stations & ~(1 << entry.part) | is_blocked << entry.part
    elif which == Mark.HAZARD_DUE:
        ship.hazard_due = take_flag(entry, ship.hazard_due)
    elif which == Mark.BRACED:
        ship.braced = take_flag(entry, ship.braced)
    elif which == Mark.NETS_RAISED and ship.deck_nets:
        ship.nets_raised = take_flag(entry, ship.nets_raised)
    elif which == Mark.RAM_DISABLED and ship.naval_ram:
        ship.ram_disabled = take_flag(entry, ship.ram_disabled)
    elif which == Mark.SUPPLY:
        ship.supply = take(entry, ship.supply, 0, MAX_SUPPLY)
    elif which == Mark.PATCHED:
        ship.patched = take_flag(entry, ship.patched)
    elif which == Mark.EMERGENCY_REPAIR_USED:
        ship.emergency_repair_used = take_flag(entry, ship.emergency_repair_used)
    elif which == Mark.RALLY_USED:
        ship.rally_used = take_flag(entry, ship.rally_used)
    elif which == Mark.BATTERED_TESTED:
        ship.battered_tested = take_flag(entry, ship.battered_tested)
    elif which == Mark.CRIPPLED_TESTED:
        ship.crippled_tested = take_flag(entry, ship.crippled_tested)
    elif which == Mark.BROKEN:
        ship.broken = take_flag(entry, ship.broken)
    elif which == Mark.SURRENDERING:
        ship.effects.surrendering = take_flag(entry, ship.effects.surrendering)
        if entry.writes and ship.effects.surrendering:
            give_up(ship)
    elif which == Mark.STANCE and state.phase != Phase.HELM:
        ship.effects.stance = take(entry, ship.effects.stance, Stance.NONE, Stance.PARTING)
        if ship.effects.stance != Stance.NONE and ship.effects.stance != stance_from(maneuver_of(ship)):
            ship.declared = NONE  # the table has played another maneuver


@rule
def mark_battery(battery: Battery, entry: Entry) -> None:
    if entry.mark == Mark.RELOAD_BOXES:
        battery.reload_boxes = take(entry, battery.reload_boxes, 0, MAX_RELOAD_BOXES)
    elif entry.mark == Mark.BATTERY_DAMAGE:
        battery.damage = take(entry, battery.damage, Damage.SOUND, Damage.DISABLED)
    elif entry.mark == Mark.GUNNERS:
        battery.gunners = take(entry, battery.gunners, 0, battery.full_gunners)
    elif entry.mark == Mark.SCATTERED:
        battery.scattered = take_flag(entry, battery.scattered)
    elif entry.mark == Mark.CREW_WOUNDED:
        battery.crew_wounded = take_flag(entry, battery.crew_wounded)
    else:
        battery.crew_wounded_next = take_flag(entry, battery.crew_wounded_next)


@rule
def mark_officer(state: State, ship: Ship, entry: Entry) -> None:
    officer = ship.officers[entry.part]
    if entry.mark == Mark.HIT_POINTS:
        hit_points = take(entry, officer.hit_points, 0, officer.max_hit_points)
        if hit_points < officer.hit_points:
            wound_officer(state, ship, entry.part, officer.hit_points - hit_points)
        elif hit_points > officer.hit_points:
            officer.hit_points = hit_points
            change_stations(state, ship)
    elif entry.mark == Mark.ACTED:
        officer.acted = take_flag(entry, officer.acted)
    elif officer.attack_dice > 0 and officer.attack_uses != UNLIMITED:
        officer.attack_uses = take(entry, officer.attack_uses, 0, MAX_ATTACK_USES)


@rule
def mark_contact(state: State, ship: Ship, entry: Entry) -> None:
    enemy = first_enemy(state, ship) if ship.index == 0 else ship
    contact = contact_of(state, state.ships[0], enemy)
    if entry.mark == Mark.RANGE:
        set_range(state, contact, enemy, take(entry, contact.range, Range.SHORT, Range.EXTREME))
    elif take_flag(entry, contact.grappled) != contact.grappled:
        if contact.grappled:
            release(contact)
        else:
            set_range(state, contact, enemy, Range.SHORT)
            grapple(state, ship, first_enemy(state, ship))
            hold_fast(state, state.ships[0])
            hold_fast(state, enemy)


@rule
def set_range(state: State, contact: Contact, enemy: Ship, band: int) -> None:
    """Ruling: a new range parts ships that touch. A ram that has struck does its damage first."""
    if band != contact.range:
        contact.range = band
        release(contact)
        contact.boarding = False
        contact.harpoons[0] = contact.harpoons[1] = False
        suffer_ram(state, contact, state.ships[0])
        suffer_ram(state, contact, enemy)


@rule
def hold_fast(state: State, ship: Ship) -> None:
    """A Grappled ship's move, Evade or Parting Shot comes to nothing."""
    lost, side = NONE, side_of(ship.index)
    for index in range(1, state.ship_count):
        contact = state.contacts[index - 1]
        if (ship.index == 0 or ship.index == index) and contact.moves[side] != 0:
            lost = Helm.FLEE if contact.moves[side] > 0 else Helm.CLOSE
            contact.moves[side] = 0
    if ship.effects.stance == Stance.EVADING or ship.effects.stance == Stance.PARTING:
        lost = Helm.EVADE if ship.effects.stance == Stance.EVADING else Helm.PARTING_SHOT
        ship.effects.stance = Stance.NONE
    if lost != NONE:
        emit(state, Event.HELD_FAST, ship, lost)


@rule
def follow(state: State, before: State, mask: Mask) -> None:
    """Ruling: Break tests come at once. A beaten ship leaves at once in the Helm Phase, and else at the round's end."""
    for index in range(state.ship_count):
        if is_fighting(state.ships[index]):
            founder(state, state.ships[index])
    take_break_tests(state)
    if state.phase != Phase.HELM:
        for index in range(state.ship_count):
            adjust_budget(state, state.ships[index], before)
        for index in range(state.ship_count):
            review_plan(state, state.ships[index], before, mask)
        return
    remove_before_the_helm(state)
    if state.phase == Phase.HELM and state.boarding_ends and is_grappled(state, state.ships[0]):
        end_battle(state, Ending.GRAPPLED)
    if state.phase == Phase.HELM:
        count_boarding_round(state, is_boarding(before, before.ships[0]))
        review_declarations(state, mask)


@rule
def count_boarding_round(state: State, was_boarding: bool) -> None:
    """Before the maneuvers are rolled, a round is a boarding round for as long as the ships are Grappled."""
    for index in range(1, state.ship_count):
        state.contacts[index - 1].boarding = state.contacts[index - 1].grappled
    rounds = state.boarding_rounds + is_boarding(state, state.ships[0]) - was_boarding
    state.boarding_rounds = max(min(rounds, state.round, MAX_BOARDING_ROUNDS), state.round - state.round_limit, 0)


@rule
def skip_phase(state: State) -> None:
    """Ruling: a Deck Hazard that nobody has answered takes effect."""
    if state.phase == Phase.HELM:
        if not take_surrenders(state):
            begin_orders(state)
        return
    for index in range(state.ship_count):
        ship = state.ships[index]
        if ship.hazard != Hazard.NONE:
            respond(state, ship, IGNORE_HAZARD)
        clear(ship.plan)
        ship.effects.coordination = Coordination.NONE
        commit(ship)
