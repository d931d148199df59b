"""What the rules report, what a roll is for, and why it has its modifier."""

from collections.abc import Sequence

from naval_env.core.event_kinds import (
    BATTERY,
    FLAG,
    NUMBER,
    OFFICER,
    SHIP,
    Detail,
    EventKind,
    Reports,
    kind,
    label,
    member,
)
from naval_env.core.records import Worded
from naval_env.rules.hybrid.actions import (
    ACTION_NAMES,
    DUTY_NAMES,
    FIRE,
    HELM_NAMES,
    MANEUVER,
    ONE_BAND,
    ORDER,
    ORDER_NAMES,
    ORDERS,
    PREPARED,
    SHOT_NAMES,
    SHOTS,
    Duty,
    Helm,
)
from naval_env.rules.hybrid.terms import (
    MAX_BATTERIES,
    Blaze,
    Critical,
    Damage,
    Ending,
    Fate,
    Hazard,
    Maneuverability,
    Range,
    Stance,
    Station,
)

# By declaration and by Duty, whether it is directed at one enemy.
HELM_HAS_TARGET = tuple(int(each in (Helm.CLOSE, Helm.HOLD_RANGE, Helm.RAM, Helm.GRAPPLE)) for each in MANEUVER)
_AT_AN_ENEMY = (Duty.RALLY_BREAK, Duty.PRESS_THE_ADVANTAGE, Duty.ASSESS, Duty.WATCH_THEIR_HELM)
DUTY_HAS_TARGET = tuple(int(duty in _AT_AN_ENEMY) for duty in range(len(DUTY_NAMES)))


class Cause(Worded):
    """Of lost Integrity."""

    BATTERY = "a battery's hit"
    RAM = "the collision"
    FIRE = "the Fire"
    OFFICER = "the officer's attack"
    FLOODING = "Flooding"
    MARK = "a mark"


def _with_battery(field: str, names: Sequence[str | None], battery: str = "battery") -> dict[str, Detail]:
    """Two fields from one integer: "reload:2" is "reload", of battery 2."""
    parts = [(name or "").rpartition(":") for name in names]
    stems = [stem if last.isdigit() else name for name, (stem, _, last) in zip(names, parts, strict=True)]
    indices = [int(last) if last.isdigit() else None for _, _, last in parts]
    by_number = {number: stem for number, stem in enumerate(stems) if stem}
    return {field: label(by_number), battery: BATTERY.of(field, indices)}


_SHOT = _with_battery("shot", SHOT_NAMES, "target_battery")
_ORDER = _with_battery("order", ORDER_NAMES)
_ORDER_BY_ACTION = _with_battery(
    "order",
    [
        name if at in range(FIRE, ORDER, SHOTS) or 0 <= at - ORDER < ORDERS else None
        for at, name in enumerate(ACTION_NAMES)
    ],
)
_COMPONENT = _with_battery("component", [None, "rigging", "helm", *(f"battery:{at}" for at in range(MAX_BATTERIES))])
_CLASS = label(Maneuverability.__members__.keys())
_HAZARD = member(list(Hazard)[1:])


class Event(EventKind):
    ROUND = kind("A round begins.", round=NUMBER, boarding=FLAG)
    DECLARES_FIRST = kind("The ship loses the initiative, so its side declares first.")
    DECLARES = kind(
        "The ship declares its maneuver.",
        maneuver=label(HELM_NAMES[each] for each in MANEUVER),
        one_band=FLAG.of("maneuver", ONE_BAND),
        prepared=FLAG.of("maneuver", PREPARED),
        target=SHIP.or_null(),
    )
    DECLARES_AGAIN = kind("After a mark, the ship's declaration lapses, and it must make another.")
    SAME_ROLL = kind(
        "Ship 0's Helm Check stands for its other enemy too.", total=NUMBER, enemy=SHIP, dc=NUMBER.or_null(0)
    )
    CONTEST = kind("The ship wins an opposed roll, or ties it if the margin is 0.", loser=SHIP, margin=NUMBER)
    MOVES = kind(
        "The ship will move from this range at the round's end: closer if `bands` is negative, and 0 with no room.",
        enemy=SHIP,
        bands=NUMBER,
        range=member(Range),
    )
    GETS_AWAY = kind("The ship will escape from an enemy at the round's end, unless beaten first.", enemy=SHIP)
    HELD_FAST = kind("The ship is Grappled, so its maneuver comes to nothing.", maneuver=label(HELM_NAMES[: Helm.RAM]))
    HOLDS = kind("The ship keeps an enemy from carrying out its maneuver.", enemy=SHIP)
    STANCE = kind("The ship's maneuver bears on this round's attacks.", stance=member(list(Stance)[1:]))
    RAMS = kind("The ship rams.", target=SHIP, salvo=NUMBER)
    RAM_DAMAGE = kind(
        "What a collision will cost the ship. It loses that later in the round.",
        salvo=NUMBER,
        amount=NUMBER,
        braced=FLAG,
    )
    RAM_DISABLED = kind("The ship's Naval Ram is Disabled.")
    GRAPPLES = kind("The ship grapples.", target=SHIP)
    LINES_CUT = kind("The ship cuts the grappling lines.")
    BREAKS_AWAY = kind("The ship breaks away, which ends the boarding.", enemy=SHIP)
    HAZARD = kind("A Deck Hazard threatens the ship.", hazard=_HAZARD)
    RESPONDS = kind("An officer responds to the hazard.", officer=OFFICER)
    HAZARD_STRIKES = kind(
        "The hazard takes effect, if it has anything to harm.",
        hazard=_HAZARD,
        battery=BATTERY.or_null(),
        station=member(Station).or_null(),
        harms=FLAG,
    )
    ORDER = kind("The ship carries out an Order other than Fire, Aim or Reload.", **_ORDER)
    ORDER_SUCCEEDS = kind("An Order's roll succeeds.", **_ORDER)
    ORDER_LOST = kind("An Order comes to nothing.", **_ORDER_BY_ACTION)
    RELOADS = kind("A battery is reloaded, with this many Reload boxes left.", battery=BATTERY, left=NUMBER)
    WITHDRAWS = kind("The captain takes back an Order. Which one stays secret.")
    DUTY = kind(
        "An officer takes an Officer Action, or attacks.",
        officer=OFFICER,
        **_with_battery("duty", [None, *DUTY_NAMES[1:]]),
        target=SHIP.or_null(),
    )
    DUTY_LOST = kind("After a mark, what an officer was to do comes to nothing.", officer=OFFICER)
    FIRES = kind("A battery fires. Its roll follows.", battery=BATTERY, target=SHIP, **_SHOT, salvo=NUMBER)
    SHOT_LANDS = kind(
        "A battery's hit lands, once all have fired. What it does follows.",
        battery=BATTERY,
        target=SHIP,
        **_SHOT,
        salvo=NUMBER,
        critical=FLAG,
    )
    ATTACK_LANDS = kind("An officer's harmful attack lands. What it does follows.", officer=OFFICER, target=SHIP)
    CASUALTIES = kind("The ship loses crew.", amount=NUMBER, left=NUMBER)
    OFFICER_HURT = kind("An officer loses hit points.", officer=OFFICER, amount=NUMBER, left=NUMBER)
    OFFICER_FALLS = kind("An officer drops to 0 hit points.", officer=OFFICER, amount=NUMBER, left=NUMBER)
    STEPS_IN = kind("An officer takes over a vacant station.", officer=OFFICER, station=member(Station))
    HARPOONS = kind("The ship's harpoon holds fast.", target=SHIP)
    BELOW_THRESHOLD = kind("A hit on the ship is below its Damage Threshold.", salvo=NUMBER)
    ARMOR_ABSORBS = kind("The ship loses Armor Integrity.", amount=NUMBER, left=NUMBER, cause=member(Cause))
    LOSES_INTEGRITY = kind("The ship loses Integrity.", amount=NUMBER, left=NUMBER, cause=member(Cause))
    REGAINS_INTEGRITY = kind("An Emergency Repair gives Integrity back.", amount=NUMBER, left=NUMBER)
    CRITICAL = kind(
        "The ship suffers a critical hit, if it has anything to harm.",
        critical=member(Critical),
        attacker=SHIP,
        harms=FLAG,
    )
    SECURED = kind("Secure the Ship spares a component.", **_COMPONENT)
    AMMUNITION_SCATTERED = kind("A battery's ammunition is scattered.", battery=BATTERY)
    CATCHES_FIRE = kind("A Fire breaks out.")
    BURNS = kind("A Fire burns uncontained.", blaze=member(Blaze))
    HULL_BREACH = kind("The ship is holed, and has this many open breaches.", breaches=NUMBER)
    FLOODS = kind("The ship's Flooding rises to this level, which leaves it this Speed.", flooding=NUMBER, speed=NUMBER)
    RIGGING_HIT = kind(
        "The rigging is hit, which leaves the ship this Speed and class.",
        rigging=label({Critical.RIGGING_DAMAGED: "damaged", Critical.RIGGING_TANGLED: "tangled", 0: "disabled"}),
        speed=NUMBER,
        maneuverability=_CLASS,
    )
    HELM_HIT = kind("The helm is hit.", helm=label(("shocked", "damaged", "disabled"), 1))
    HELM_LOST = kind("The ship loses its next Helm action.")
    BATTERY_HIT = kind("A battery is hit.", battery=BATTERY, damage=member(list(Damage)[1:]))
    MORALE_RESTORED = kind("The crew's morale is no longer shaken.")
    BATTERED = kind("The ship is Battered.")
    CRIPPLED = kind(
        "The ship is Crippled, which leaves it these Orders and this class.", orders=NUMBER, maneuverability=_CLASS
    )
    BROKEN = kind("The crew breaks.")
    GIVES_UP = kind("The crew gives up after a failed Break test. The ship leaves at the round's end.")
    OUTNUMBERED = kind("The crew gives up, outnumbered three to one in a boarding.")
    LEADERLESS = kind("The crew gives up in a boarding, with its captain and ranking officers down.")
    RANGE = kind("The ship is at a new range from ship 0.", range=member(Range))
    FATE = kind(
        "The ship leaves the battle. It is `adrift` with nobody aboard.", fate=member(list(Fate)[1:]), adrift=FLAG
    )
    ENDING = kind("The battle is over.", ending=member(list(Ending)[1:]))


class Purpose(Worded):
    INITIATIVE = "initiative"
    HELM_CHECK = "a Helm Check"
    ATTACK = "to hit"
    CRITICAL = "on the critical table"
    FLOODING_SAVE = "a Flooding save"
    HELM_SHOCK_SAVE = "a save against Helm Shock"
    BREAK_TEST = "a Break test"
    DAMAGE_CONTROL = "for Damage Control"
    EMERGENCY_REPAIR = "for the Emergency Repair"
    RESCUE = "for the rescue"
    CUT_LINES = "to cut the lines"
    CREW_BATTLE = "for the crew battle"
    WHO_FALLS = "for who falls"
    WHICH_BATTERY = "for which battery is struck"
    WHICH_STATION = "for which station is struck"
    DECK_HAZARD = "for a Deck Hazard"
    HAZARD_RESPONSE = "to deal with the hazard"
    OFFICER_ACTION = "for the Officer Action"
    RALLY_DIE = "its Rally die"
    WATCH_DIE = "its die from Watch Their Helm"
    CHARACTER_ATTACK = "the officer's attack"
    CHARACTER_DAMAGE = "the officer's damage"


class Reason(Worded):
    CREW_QUALITY = "Crew Quality"
    OFFICER = "from the officer"
    STAND_IN = "from the officer who stepped in"
    HANDLING = "Handling"
    SPEED_EDGE = "Speed Edge"
    PREPARED_GRAPPLES = "Prepare Grapples"
    HARPOON = "from the harpoon"
    CONSTITUTION = "Constitution"
    RALLY = "Rally"
    WATCH_THEIR_HELM = "Watch Their Helm"
    NUMBERS = "for numbers"
    MARINES = "for marines"
    FALLEN_OFFICERS = "for fallen officers"
    # For advantage.
    AIM = "Aim"
    HOLD_STEADY = "Hold Steady"
    PARTING_SHOT = "Parting Shot"
    EXPOSED_TARGET = "exposed target"
    ASSESS = "Assess"
    PUMPS_OR_SHORING = "pumps or shoring"
    PREPARE_FOR_CONTACT = "Prepare for Contact"
    # For disadvantage.
    RANGE = "range"
    EVADE = "evading target"
    CALLED_SHOT = "called shot"
    ARTILLERY = "Artillery without Aim"
    DISABLED_RIGGING = "Disabled rigging"
    UNDERCREWED = "undercrewed"
    DECK_NETS = "Deck Nets"
    CUTTING_LINES = "busy cutting lines"
    ENEMY_CAPTAIN = "pressed by the enemy captain"


REPORTS = Reports(
    Event,
    Purpose,
    Reason,
    advantages=frozenset(reason for reason in Reason if Reason.AIM <= reason < Reason.RANGE),
    attacks={Purpose.ATTACK: Event.FIRES, Purpose.CHARACTER_ATTACK: Event.DUTY, Purpose.CHARACTER_DAMAGE: Event.DUTY},
)
