"""What the rules report, what a roll is for, and why it has its modifier."""

from enum import auto

from naval_env.core.event_kinds import FLAG, NUMBER, SHIP, WEAPON, EventKind, Reports, kind, label, member
from naval_env.core.records import Code, Worded
from naval_env.rules.chase.orders import ACTIONS, ORDER_OF, Order
from naval_env.rules.chase.terms import BEYOND, PARTS, Part, Purpose, Role


class Drift(Code):
    """What decides the tracker's move."""

    SPEEDS = 0
    HIDING = auto()
    DEAD_STOP = auto()
    CONVERGING = auto()
    PARTING = auto()


class Means(Code):
    """What an attack is made with."""

    WEAPON = 0
    ROWBOAT = auto()
    RAM = auto()
    BARREL = auto()
    SQUADRON = auto()
    SPELL = auto()
    OFFICER = auto()


class Target(Code):
    """What an attack is aimed at, if not at a Part."""

    CREW = PARTS
    SQUADRON = auto()
    OFFICER = auto()


_ROLE, _PART, _ORDER = member(Role), member(Part), member(Order)


class Event(EventKind):
    ROUND = kind("A round begins.", round=NUMBER)
    ORDER = kind(
        "An officer gives an order, as this action.",
        role=_ROLE,
        action=label(ACTIONS),
        order=_ORDER.of("action", (order.label for order in ORDER_OF)),
    )
    TAKES_EFFECT = kind("An order that lasts is now in force.", order=_ORDER)
    LAPSES = kind("An order is no longer in force.", order=_ORDER)
    HELPS_RELOAD = kind("An officer lends a hand, and will miss a turn.", role=_ROLE)
    BUSY = kind("An officer misses a turn.", role=_ROLE)
    CREW_QUALITY = kind("The ship's Crew Quality changes.", quality=NUMBER)
    ATTACKS = kind(
        "The ship attacks. One roll or more follows.",
        target=SHIP,
        mark=member([*Part, *Target]),
        means=member(Means),
        weapon=WEAPON.or_null(),
    )
    BELOW_THRESHOLD = kind("Damage is below a part's Damage Threshold.", part=_PART, amount=NUMBER, threshold=NUMBER)
    DAMAGED = kind("A part of the ship loses hit points.", part=_PART, amount=NUMBER, left=NUMBER)
    REPAIRED = kind("A part of the ship regains hit points.", part=_PART, amount=NUMBER, left=NUMBER)
    CASUALTIES = kind("The ship loses hands.", amount=NUMBER, left=NUMBER)
    RESTORED = kind("The ship has hands back.", amount=NUMBER, left=NUMBER)
    WOUNDED = kind("An officer takes damage, first from temporary hit points.", role=_ROLE, amount=NUMBER, left=NUMBER)
    HEALED = kind("An officer regains hit points.", role=_ROLE, left=NUMBER)
    PROTECTED = kind(
        "Hands leave the crew to protect an officer.",
        role=_ROLE,
        amount=NUMBER,
        temporary_hit_points=NUMBER,
        left=NUMBER,
    )
    RESTED = kind("An officer is rested, or else the crew.", role=_ROLE.or_null())
    CONCENTRATION_ENDS = kind("The mage stops concentrating.")
    SPELL_ENDS = kind("The crew shakes off a lasting spell.")
    FIRE = kind("The ship is burning at this level.", level=NUMBER)
    FIRE_OUT = kind("The fire is out.", level=NUMBER)
    HARPOONED = kind("A harpoon of the ship embeds, which makes this many.", harpoons=NUMBER)
    HARPOONS_FREE = kind("The ship's harpoons come free.")
    SACRIFICED = kind("Two hands are lost with the rowboat.", left=NUMBER)
    ADRIFT = kind("Two hands are adrift until the battle is over.", left=NUMBER)
    SQUADRON_ATTACKS = kind("The squadron attacks with this many mounts.", mounts=NUMBER)
    SQUADRON_HIT = kind("The squadron takes damage, which leaves this many mounts.", amount=NUMBER, mounts=NUMBER)
    IMPROVISED = kind("The ship now has this many improvised shots.", shots=NUMBER)
    SALVAGES = kind("The ship hauls a store aboard, and has this many supplies.", supplies=NUMBER)
    LOSES_ORDER = kind("The ship loses an Order.")
    INSANITY = kind("The crew is in a frenzy.", rounds=NUMBER)
    INSANITY_ENDS = kind("The frenzy ends.")
    HIDES = kind("The ship is hidden.", rounds=NUMBER)
    REAPPEARS = kind("The ship is no longer hidden.")
    RUSE_ENDS = kind("The ship shows its true colors.")
    TURNS = kind("The ship comes about.", away=FLAG)
    CHANGES_DEPTH = kind("The ship dives or surfaces.", submerged=FLAG)
    DISORDERED = kind("The ship will have no Orders next round.")
    SPEED = kind("The ship's speed changes.", feet=NUMBER)
    RAMS = kind("The ship's ram strikes.", target=SHIP)
    STALLS = kind("The charge fails, and the ship lies stopped.", rounds=NUMBER)
    LOCKED = kind("The ships are locked together.")
    GRAPPLES = kind("The ship grapples.", target=SHIP)
    PULLS_AWAY = kind("The ship pulls free.")
    BOARDERS_RETURN = kind("The ship's boarders scramble back.")
    DUELS = kind("An officer attacks one of the enemy's.", role=_ROLE, target_role=_ROLE, target=SHIP)
    CREW_BATTLE = kind("The crews fight.")
    TRACKER = kind(
        "The distance is settled, in feet. It is null if the ships lose each other.",
        first_speed=NUMBER,
        second_speed=NUMBER,
        before=NUMBER,
        distance=NUMBER.or_null(BEYOND),
        drift=member(Drift),
    )
    SINKS = kind("The ship sinks.")
    SURRENDERS = kind("The ship surrenders.", left=NUMBER, enemy_hands=NUMBER, has_officer=FLAG)
    COLLAPSES = kind("The undead crew collapses with its mage.")
    ESCAPES = kind("The ship escapes.")
    ROUND_LIMIT = kind("The round limit ends the battle.")


class Reason(Worded):
    # The officer who rolls, in the order of `Role`.
    CAPTAIN = "captain"
    FIRST_MATE = "first mate"
    BOSUN = "bosun"
    MAGE = "mage"
    QUARTERMASTER = "quartermaster"
    SURGEON = "surgeon"
    # Modifiers.
    CREW_QUALITY = "Crew Quality"
    STRENGTH = "Strength"
    DEXTERITY = "Dexterity"
    CONSTITUTION = "Constitution"
    WEAPON = "weapon"
    NUMBERS = "numbers"
    GUARDS = "guards"
    MOUNTS = "mounts"
    UNFAMILIAR_GROUND = "unfamiliar ground"
    OFFICERS_DOWN = "officers down"
    # Advantage.
    AIM = "aim"
    OLD_SEA_BONES = "Old sea bones"
    WET_THAT = "Wet that"
    BUCKET_CHAIN = "Bucket chain"
    DISRUPTING_HEX = "Disrupting hex"
    # Disadvantage.
    BAD_AIM = "bad aim"
    LONG_RANGE = "long range"
    EVASIVE = "Evasive"
    GNOME_IT = "Gnome it"
    DEAD_STOP = "Dead stop"
    DEPTH = "across the surface"
    WARD = "Ward"
    EXHAUSTION = "exhaustion"


ROLLERS = tuple(reason for reason in Reason if reason <= Reason.SURGEON)


REPORTS = Reports(
    Event,
    Purpose,
    Reason,
    advantages=frozenset(reason for reason in Reason if Reason.AIM <= reason < Reason.BAD_AIM),
    rollers=frozenset(ROLLERS),
    attacks={Purpose.ATTACK: Event.ATTACKS, Purpose.SPELL_ATTACK: Event.ATTACKS},
)
