"""What a captain sees. Every field is a whole number that a policy gets divided by its unit."""

from typing import Annotated

from naval_env.core.bits import members
from naval_env.core.objectives import OUTCOME_COUNT, OUTCOMES, PAYOFF_UNIT
from naval_env.core.records import Per, Record
from naval_env.core.rule import rare, rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import Helm, Order, Shot
from naval_env.rules.hybrid.boarding import crew_battle_modifier
from naval_env.rules.hybrid.characters import average_salvo
from naval_env.rules.hybrid.checks import gunner_of, modifier_of, repairer, roller
from naval_env.rules.hybrid.damage import integrity_damage
from naval_env.rules.hybrid.helm import comes_alongside, flees
from naval_env.rules.hybrid.officers import is_free
from naval_env.rules.hybrid.orders import can_patch, is_firing, is_offered
from naval_env.rules.hybrid.ships import (
    contact_of,
    crew_quality,
    fires_aboard,
    has,
    has_helm,
    has_naval_ram,
    hull_damage,
    is_battered,
    is_crippled,
    is_fighting,
    maneuver_of,
    orders_this_round,
    prepared_grapples,
    ram_blow,
    standing_officers,
    target_of,
    total_salvo,
    volley_at,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.stations import holder
from naval_env.rules.hybrid.terms import (
    MAX_BATTERIES,
    MAX_OFFICERS,
    NONE,
    Blaze,
    Coordination,
    Damage,
    Hazard,
    Phase,
    RallyDie,
    Stance,
    Station,
)

Flag = Annotated[int, Per(1)]
OfTwo = Annotated[int, Per(2)]
OfThree = Annotated[int, Per(3)]
OfFive = Annotated[int, Per(5)]
OfFifty = Annotated[int, Per(50)]

DECLARATIONS = tuple(maneuver.name.lower() for maneuver in Helm if maneuver < Helm.NO_MANEUVER)
HAZARDS = tuple(hazard.name.lower() for hazard in Hazard if hazard != Hazard.NONE)


class BatterySeen(Record):
    """All zero for one that is absent, Disabled or without a crew."""

    salvo: Annotated[int, Per(100)]
    damage: OfThree  # to the enemy's Hull, on a hit
    reload: OfThree
    reload_boxes: OfThree
    max_range: OfTwo
    artillery: Flag
    hampered: Flag  # Damaged, or its ammunition scattered
    ready: Flag  # loaded, in range and not hampered


class ShipSeen(Record):
    integrity: OfFive
    max_integrity: OfFive
    armor_integrity: OfFive
    armor_class: Annotated[int, Per(15)]
    constitution: OfFive
    speed: OfFifty
    handling: OfFive
    helm: OfFive  # the modifiers of those who steer, shoot and repair
    gunnery: OfFive
    repair: OfFive
    crew_quality: OfFive
    orders: OfThree  # this round
    crew: OfFifty
    crew_battle: OfFive  # its modifier
    undercrewed: OfThree  # the row of that table
    ram_damage: OfTwo  # dealt and suffered by ramming, with nobody braced
    ram_recoil: OfTwo
    grappling_ram: Flag
    harpoon: OfTwo  # 1 carried, 2 connected
    deck_nets: OfTwo  # 1 carried, 2 raised
    breaks: Flag
    broken: Flag
    battered: Flag
    crippled: Flag
    breaches: OfTwo
    flooding: Flag
    fires: OfTwo
    escalated_fires: Flag
    rigging: OfTwo  # 1 damaged or tangled, 2 disabled
    helm_damage: OfThree
    helmless: Flag
    braced: Flag
    can_patch: Flag
    hazard_due: Flag
    officers: OfFive  # still standing
    character_damage: OfThree  # from their attacks, on average damage, if all hit
    can_rally: Flag
    helm_helped: Flag  # Watch Their Helm or a Rally die waits for its Helm Check
    assessing: Flag
    ready_damage: OfThree  # the sum over its ready batteries
    batteries: Annotated[list[BatterySeen], MAX_BATTERIES]


class ThirdShipSeen(Record):
    """All zero unless it is still fighting."""

    is_enemy: Flag
    is_ally: Flag
    integrity: OfFive  # with Armor Integrity
    range: OfTwo  # from ship 0
    grappled: Flag
    crew: OfFifty
    speed: OfFifty
    broken: Flag
    damage: OfThree  # the sum over its batteries
    closes: Flag  # what it declared, if that was before us
    flees: Flag
    comes_alongside: Flag


class Opening(Record):
    """The round as it stood when the ship declared. This is all that the round view sees."""

    rounds_left: Annotated[int, Per(30)]
    boarding_rounds: OfFifty
    criticals: Flag
    hazards: Flag
    extinguish: Flag
    boarding_ends: Flag
    declares_first: Flag
    range: Annotated[list[Flag], ("short", "long", "extreme")]
    boarding: Flag
    lines_cut: Flag
    objective: Annotated[list[Annotated[int, Per(PAYOFF_UNIT)]], OUTCOMES]
    enemy_declared: Annotated[list[Flag], DECLARATIONS]
    own: ShipSeen
    enemy: ShipSeen
    third: ThirdShipSeen


class HelmResult(Record):
    evading: Flag
    exposed: Flag  # by Hold Steady or Parting Shot
    move: OfTwo  # pending, in bands: positive is away
    ram_damage: OfTwo  # yet to be suffered


class BatteryPlanned(Record):
    fire: Flag
    called: Flag
    aim: Flag
    reloads: OfTwo


class OfficerSeen(Record):
    """All zero unless the officer is free to act."""

    modifier: OfFive
    damage: OfThree


class Observation(Opening):
    orders_phase: Flag
    hazard: Annotated[list[Flag], HAZARDS]
    coordination: OfThree
    grappled: Flag
    own_result: HelmResult
    enemy_result: HelmResult
    orders_left: OfThree
    planned: Annotated[list[BatteryPlanned], MAX_BATTERIES]
    planned_brace: Flag
    planned_breach_repairs: Flag
    planned_containments: Flag
    planned_support: OfThree  # all Orders but Fire
    officers: Annotated[list[OfficerSeen], MAX_OFFICERS]


@rule
def observe_batteries(state: State, ship: Ship, enemy: Ship, seen: ShipSeen) -> None:
    contact, ready_damage, harpoon = contact_of(state, ship, enemy), 0, False
    for index in range(ship.battery_count):
        battery, guns = ship.batteries[index], seen.batteries[index]
        salvo = total_salvo(battery)
        if salvo > 0:
            hampered = (battery.damage != Damage.SOUND) | battery.scattered
            bears = (contact.range <= battery.max_range) & (not battery.indirect & contact.boarding)
            guns.salvo = salvo
            guns.damage = hull_damage(battery, enemy)
            guns.reload = battery.boxes_after_firing
            guns.reload_boxes = battery.reload_boxes
            guns.max_range = battery.max_range
            guns.artillery = battery.artillery
            guns.hampered = hampered
            guns.ready = bears & (battery.reload_boxes == 0) & (not hampered)
            ready_damage += guns.ready * guns.damage
            harpoon |= battery.harpoon
    seen.ready_damage = ready_damage
    seen.harpoon = max(int(harpoon), 2 * contact.harpoons[side_of(ship.index)])


@rule
def attack_damage(ship: Ship, index: int, enemy: Ship) -> int:
    officer = ship.officers[index]
    return integrity_damage(average_salvo(officer, enemy), enemy) if officer.attack_uses != 0 else 0


@rule
def observe_officers(ship: Ship, enemy: Ship, seen: ShipSeen) -> None:
    seen.helm = modifier_of(ship, roller(ship, Station.HELM))
    seen.gunnery = modifier_of(ship, gunner_of(ship, 0))
    seen.repair = modifier_of(ship, repairer(ship))
    commanded = holder(ship, Station.CAPTAIN) != NONE and not has(ship.blocked_stations, Station.CAPTAIN)
    seen.can_rally = commanded and not ship.rally_used
    seen.officers = standing_officers(ship)
    for index in members(ship.attackers):
        seen.character_damage += attack_damage(ship, index, enemy)


@rule
def observe_ship(state: State, ship: Ship, enemy: Ship, seen: ShipSeen) -> None:
    seen.integrity = ship.integrity
    seen.max_integrity = ship.max_integrity
    seen.armor_integrity = ship.armor_integrity
    seen.armor_class = ship.armor_class
    seen.constitution = ship.constitution
    seen.speed = ship.present_speed
    seen.handling = ship.handling
    seen.helm = seen.gunnery = seen.repair = seen.crew_quality = crew_quality(ship)
    # The enemy's Prepare Grapples is no more known than its maneuver, so that Order is counted in.
    seen.orders = orders_this_round(state, ship) if state.phase == Phase.HELM else ship.budget
    seen.orders += prepared_grapples(ship)
    seen.crew = ship.active_crew
    seen.crew_battle = crew_battle_modifier(state, ship, enemy)
    seen.undercrewed = ship.crewing
    seen.ram_damage = ram_blow(ship, enemy)
    seen.ram_recoil = ship.ram_recoil * (not has_naval_ram(ship))
    seen.grappling_ram = ship.grappling_ram
    seen.deck_nets = int(ship.deck_nets) + int(ship.nets_raised)
    seen.breaks = ship.breaks
    seen.broken = ship.broken
    seen.battered = is_battered(ship)
    seen.crippled = is_crippled(ship)
    seen.breaches = ship.breaches
    seen.flooding = ship.flooding
    seen.fires = fires_aboard(ship)
    seen.escalated_fires = ship.fires[Blaze.ESCALATED] + ship.fires[Blaze.BURNED_THROUGH]
    seen.rigging = max(int(ship.rigging_damaged | ship.rigging_tangled), 2 * ship.rigging_disabled)
    seen.helm_damage = ship.helm_damage
    seen.helmless = not has_helm(ship)
    seen.braced = ship.braced
    seen.can_patch = can_patch(ship)
    seen.hazard_due = ship.hazard_due & state.hazards
    seen.helm_helped = (ship.watching == enemy.index) | (ship.rally_die == RallyDie.HELM)
    seen.assessing = ship.assessed == enemy.index
    observe_batteries(state, ship, enemy, seen)
    if ship.officer_count > 0:
        observe_officers(ship, enemy, seen)


@rule
def declared_before(state: State, other: Ship, ship: Ship) -> int:
    """The other ship's maneuver if it was declared before this one's, or NONE."""
    same_side = side_of(other.index) == side_of(ship.index)
    earlier = other.index < ship.index if same_side else side_of(other.index) == state.declares_first
    return maneuver_of(other) if earlier else NONE


@rare
def observe_third(state: State, ship: Ship, third: Ship, seen: ThirdShipSeen) -> None:
    contact, its_enemy = state.contacts[third.index - 1], state.ships[0]
    maneuver = declared_before(state, third, ship)
    seen.is_enemy = ship.index == 0
    seen.is_ally = ship.index != 0
    seen.integrity = third.integrity + third.armor_integrity
    seen.range = contact.range
    seen.grappled = contact.boarding
    seen.crew = third.active_crew
    seen.speed = third.present_speed
    seen.broken = third.broken
    seen.closes = maneuver == Helm.CLOSE
    seen.flees = flees(maneuver)
    seen.comes_alongside = comes_alongside(maneuver)
    for index in range(third.battery_count):
        seen.damage += hull_damage(third.batteries[index], its_enemy)


@rule
def observe_result(state: State, ship: Ship, enemy: Ship, seen: HelmResult) -> None:
    contact = contact_of(state, ship, enemy)
    seen.evading = ship.effects.stance == Stance.EVADING
    seen.exposed = ship.effects.stance >= Stance.STEADY
    seen.move = contact.moves[side_of(ship.index)]
    seen.ram_damage = contact.ram_damage[side_of(ship.index)]


@rule
def observe_orders(state: State, ship: Ship, enemy: Ship, seen: Observation) -> None:
    plan = ship.plan
    seen.orders_phase = True
    if ship.hazard != Hazard.NONE:
        seen.hazard[ship.hazard - 1] = True
    seen.coordination = Coordination.OFFERED if is_offered(ship) else ship.effects.coordination
    seen.grappled = contact_of(state, ship, enemy).grappled
    observe_result(state, ship, enemy, seen.own_result)
    observe_result(state, enemy, ship, seen.enemy_result)
    seen.orders_left = plan.orders_left
    for index in range(ship.battery_count):
        planned = seen.planned[index]
        planned.fire = is_firing(ship, index)
        planned.called = volley_at(ship, index, enemy.index).shot != Shot.HULL
        planned.aim = plan.orders[Order.AIM + index]
        planned.reloads = plan.orders[Order.RELOAD + index]
    seen.planned_brace = plan.orders[Order.BRACE]
    seen.planned_breach_repairs = plan.orders[Order.REPAIR_BREACH]
    seen.planned_containments = plan.orders[Order.CONTAIN_FIRE]
    seen.planned_support = plan.support_orders
    for index in range(ship.officer_count):
        seen.officers[index].modifier = modifier_of(ship, index) * is_free(ship, index)
    for index in members(ship.attackers):
        seen.officers[index].damage = attack_damage(ship, index, enemy) * is_free(ship, index)


@rule
def observe(state: State, index: int, seen: Observation, by_round: bool) -> None:
    ship = state.ships[index]
    enemy = target_of(state, ship)
    contact = contact_of(state, ship, enemy)
    seen.rounds_left = state.round_limit - state.round + state.boarding_rounds
    seen.boarding_rounds = state.boarding_rounds
    seen.criticals = state.criticals
    seen.hazards = state.hazards
    seen.extinguish = state.extinguish
    seen.boarding_ends = state.boarding_ends
    seen.declares_first = state.declares_first == side_of(index)
    seen.range[contact.range] = True
    seen.boarding = contact.boarding
    seen.lines_cut = contact.lines_cut
    for outcome in range(OUTCOME_COUNT):
        seen.objective[outcome] = ship.objective[outcome]
    maneuver = declared_before(state, enemy, ship)
    if NONE < maneuver < Helm.NO_MANEUVER:
        seen.enemy_declared[maneuver] = True
    observe_ship(state, ship, enemy, seen.own)
    observe_ship(state, enemy, ship, seen.enemy)
    if state.ship_count == 3 and is_fighting(state.ships[3 - index - enemy.index]):
        observe_third(state, ship, state.ships[3 - index - enemy.index], seen.third)
    if state.phase != Phase.HELM and state.phase != Phase.OVER and not by_round:
        observe_orders(state, ship, enemy, seen)
