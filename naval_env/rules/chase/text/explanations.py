"""What each order would do, in a line."""

from naval_env.core.dice import NO_DC
from naval_env.core.wording import counted
from naval_env.rules.chase.checks import difficulty
from naval_env.rules.chase.gunnery import attacks_made, dice_of, slot_of
from naval_env.rules.chase.odds import check_chance, shot_chance
from naval_env.rules.chase.orders import ACTIONS, CHECK_OF, Order
from naval_env.rules.chase.sheet.models import Sheet
from naval_env.rules.chase.ships import officer_to_act, speed
from naval_env.rules.chase.state import State
from naval_env.rules.chase.terms import Way
from naval_env.rules.chase.text.words import command, post, split

_EFFECTS = {
    Order.FIRE: "{attacks} on the hull, {odds}, for {dice}d10 a hit",
    Order.FOCUS_FIRE: "one attack on the hull with advantage, {odds}, for {dice}d10",
    Order.RELOAD: "a second volley of {attacks}, {odds}, for {dice}d10 a hit; another officer misses a turn",
    Order.SPLIT_YOUR_TARGETS: "{attacks}, shared between the squadron and the hull, for {dice}d10 a hit",
    Order.KILL_THEM_ALL: "one attack, {odds}, that kills 2d6 crew",
    Order.TARGET_COMPONENT: "{attacks} with advantage, {odds}, for {dice}d10 a hit; on a failed check, at the hull "
    "with disadvantage",
    Order.TARGET_SQUADRON: "{attacks} on the squadron, for {dice}d10 and 2d10 more a hit",
    Order.WEIGHTED_SHOT: "{attacks} on the hull, {odds}, for {dice}d10 a hit, and a d10 more if the check is passed",
    Order.MAXIMUM_CASUALTIES: "one attack, {odds}, for {dice}d10 to the crew, with a casualty for every 5",
    Order.STRAFE_THE_DECKS: "one attack, {odds}, for d10 casualties, half of them friends if the crews are mixed",
    Order.SACRIFICE_TO_THE_GODS: "spend a rowboat, two hands and a point of Crew Quality on an attack for 8d10 and a "
    "large fire",
    Order.LAUNCH_ATTACK: "send out the squadron, which attacks the hull each round for a d6 a mount",
    Order.RIP_IT_OPEN: "tear the harpoons out for 2d10 each, or take 2d10 to the harpoons on a failure",
    Order.DRAG_IT_DOWN: "an opposed Strength check to take 40 ft off both speeds, or 2d10 to the harpoons on a failure",
    Order.RAM_THEM: "16d10 to the enemy, and that or half to this ship, which stops; d10 casualties to each",
    Order.RAMMING_SPEED: "+30 ft for two rounds, to strike from 50 ft for 20d10 and lock the ships; a failure stops "
    "this ship for d6 rounds",
    Order.DEBRIS: "spend a supply to take 5 ft off the pursuer's speed until the distance changes",
    Order.A_LITTLE_SURPRISE: "drop a powder barrel, for an attack that does 4d10 to the pursuer's hull",
    Order.DISTRACTION: "the enemy loses an Order this round unless it passes a DC 13 Crew Quality check",
    Order.IMPROVISED_SHOT: "find two shots of 3d10, at half range, for a catapult that has run out",
    Order.OLD_SEA_BONES: "the next shot at the creature has advantage, and does 2d10 more",
    Order.GET_US_MOVING: "make 10 ft this round, and full speed from the next",
    Order.CLUB_HAULING: "come about and head {other_way}; the hull takes 2d10 either way",
    Order.DEAD_STOP: "stop, for {stop}d10 to the hull; attacks on this ship have disadvantage, and a pursuer gains "
    "three positions; a failed check costs d4 hands",
    Order.GNOME_IT: "a feint that gives the pursuer disadvantage for a round, unless it passes DC 14 Insight",
    Order.SURFACE: "come up; on a failed check there are no Orders next round",
    Order.DIVE: "go under, where the chase ends past 200 ft; on a failed check there are no Orders next round",
    Order.FASTER: "+5 ft for a round, for 2d10 to the hull",
    Order.LAUNCH_SCOUT: "+5 ft until the distance changes",
    Order.REDUCE_SPEED: "{slower}",
    Order.RIG_FOR_SPEED: "+5 ft for the rest of the battle",
    Order.LIGHTEN_THE_LOAD: "+5 ft for the rest of the battle",
    Order.COLLECT_FLOTSAM: "gain a supply, and lose 20 ft for a round either way",
    Order.INSANITY: "+5 ft and one more Order for d8 rounds, after which d10 hands die",
    Order.WIND: "+10 ft for up to 10 rounds of concentration",
    Order.INVISIBLE_WORKFORCE: "+20 ft for up to 10 rounds of concentration",
    Order.READ_THE_WIND: "+10 ft for a round",
    Order.CONTROL_CURRENTS: "+10 ft for a round",
    Order.BRACE: "for a round, each blow to the crew does 2d10 less, at 5 damage a hand",
    Order.EVASIVE: "+2 AC for a round, with disadvantage on this ship's own attacks",
    Order.HIDE: "for d6 rounds nobody attacks, and the distance stays as it is",
    Order.HOIST_THE_COLORS: "false colors, which hold the enemy's fire for a round unless it passes DC 14 Insight",
    Order.WET_THAT: "advantage on saves against fire for the rest of the battle",
    Order.RALLY_FOR_PAY: "+{variant} Crew Quality for the rest of the battle",
    Order.BUTCHERS_WORK: "spend a medical store to bring them back",
    Order.LAY_ON_HANDS: "spend 5 of the paladin's points to bring back d4 hands",
    Order.INVIGORATING_TONIC: "spend a medical store on +1 Crew Quality for the rest of the battle",
    Order.HEAL_UP: "spend a medical store to heal d8 hit points",
    Order.REST_IN_A_BOTTLE: "spend a medical store to end overexertion, or a level of an officer's exhaustion",
    Order.SPARKLING_LIGHTS: "d10 of the enemy's mounts miss their next attack",
    Order.WARD: "the next spell attack on this ship has disadvantage",
    Order.DISRUPTING_HEX: "advantage on the next save against the lasting spell",
    Order.PROTECTION_OF_MAGICS: "+1 Crew Quality for the rest of the battle",
    Order.PUT_THAT_OUT: "take a level off the fire",
    Order.JURY_RIG: "spend a supply to repair 5d10",
    Order.ALL_HANDS_ON_DECK: "repair 2d10 of the hull for each Order, at a supply each",
    Order.BUCKET_CHAIN: "advantage on the next save against sinking",
    Order.CANNIBALIZE: "with the bosun's next turn, move 5d10 of its hit points to the most damaged component",
    Order.SHIP_MENDING: "repair d10",
    Order.BOARD: "cross over, and begin the crew battle",
    Order.GRAPPLE: "stop both ships, and hold them together",
    Order.PULL_AWAY: "break the hold by Strength",
    Order.REPEL_BOARDERS: "+2 Crew Quality for the rest of the battle",
    Order.HAVE_AT_EM: "+2 Crew Quality for the rest of the battle",
    Order.PROTECT: "two hands leave the crew battle, for 10 temporary hit points each, or 20 for a guard",
}


def explain(state: State, sheet: Sheet, action: str) -> str:
    ship, officer, number = state.ships[state.to_move], officer_to_act(state), ACTIONS.index(action)
    order, detail = split(number)
    if order == Order.PASS:
        return f"The {post(officer.role)} gives no order, which leaves {counted(ship.orders_left, 'Order')} this round."
    weapon = ship.weapons[slot_of(detail)]
    effect = _EFFECTS[order].format(
        attacks=counted(attacks_made(ship, weapon, order), "attack"),
        odds=f"{shot_chance(state, ship, order, detail):.0%} to hit",
        dice=dice_of(weapon),
        other_way="for the enemy" if ship.fleeing else "away from the enemy",
        stop=speed(state, ship) // 10,
        slower="come to a stop" if ship.way == Way.SLOW else "slow to 10 ft",
        variant=detail + 1,
    )
    check = ""
    if (dc := difficulty(state, ship, order, detail)) != NO_DC:
        skill = CHECK_OF[order].label.replace("-", " ").title()
        check = f" (DC {dc} {skill}, {check_chance(state, ship, officer, order, detail):.0%})"
    return f"The {post(officer.role)} orders {command(sheet, ship.index, number)}{check}: {effect}.".replace("!:", ":")
