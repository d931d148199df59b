"""The rules' terms and limits."""

from naval_env.core.records import Code, Worded

NONE = -1
UNROLLED = -100  # an initiative

# Both trackers in feet. The surface one has no 10, and the underwater one stops at 200.
MARKS = (0, 10, 50, 100, 200, 300, 400, 800)
SURFACE_RANGE = 800
UNDERWATER_RANGE = 200
BEYOND = 2 * SURFACE_RANGE  # off the tracker

HEADINGS = ("toward", "away")  # from the enemy, by `fleeing`

MAX_ORDERS = 6
MAX_WEAPONS = 3
MAX_STORES = 500
MAX_HARPOONS = 10
MAX_IMPROVISED = 20
MAX_RESTORED = 10  # by one Butcher's work
MAX_EXHAUSTION = 5
MOST_ROUNDS = 6  # of being stalled or hidden
LARGE_FIRE = 4
CONCENTRATION = 10  # rounds
MOUNT_HIT_POINTS = 10
MOUNT_ARMOR_CLASS = 13


class Role(Code):
    """The most senior first."""

    CAPTAIN = 0
    FIRST_MATE = 1
    BOSUN = 2
    MAGE = 3
    QUARTERMASTER = 4
    SURGEON = 5


class Part(Code):
    """A ship's components."""

    HULL = 0
    HELM = 1
    PROPULSION = 2
    RAM = 3
    WEAPON_0 = 4
    WEAPON_1 = 5
    WEAPON_2 = 6


ROLES = len(Role)
TURNS = 2 * ROLES
PARTS = len(Part)


class Arm(Code):
    BALLISTA = 0
    CATAPULT = 1
    HARPOON = 2
    CANNON = 3


# By Arm.
DAMAGE_DICE = (3, 5, 2, 6)
NORMAL_RANGES = (200, 300, 100, 400)
LONG_RANGES = (400, 800, 200, 800)


class Propulsion(Code):
    SAILS = 0
    OARS = 1
    PADDLES = 2
    FLIPPERS = 3


class Way(Code):
    """How a ship is moving. It is starting or slowing only until the round ends."""

    FULL = 0
    STARTING = 1
    SLOWING = 2
    SLOW = 3
    STOPPED = 4


class Hold(Code):
    FREE = 0
    GRAPPLED = 1
    LOCKED = 2  # by a ram


class Purpose(Worded):
    """What a roll is for."""

    NO_CHECK = ""
    CREW_QUALITY = "a Crew Quality check"
    STRENGTH = "a Strength check"
    DEXTERITY = "a Dexterity check"
    # An officer's own skills.
    ARCANA = "Arcana"
    DECEPTION = "Deception"
    INSIGHT = "Insight"
    INTIMIDATION = "Intimidation"
    INVESTIGATION = "Investigation"
    MEDICINE = "Medicine"
    PERFORMANCE = "Performance"
    PERSUASION = "Persuasion"
    SURVIVAL = "Survival"
    ACROBATICS = "Acrobatics"
    INITIATIVE = "initiative"
    # The rest.
    ATTACK = "to hit"
    SPELL_ATTACK = "a spell attack"
    DAMAGE = "damage"
    STRAIN = "damage to itself"
    CASUALTIES = "casualties"
    BRACE = "the damage that bracing spares its crew"
    REPAIR = "repairs"
    HEALING = "healing"
    ROUNDS = "the number of rounds"
    DAZZLED = "the mounts that its lights dazzle"
    FIRE_DAMAGE = "the fire's damage"
    FIRE_SAVE = "a save against the fire"
    SINKING_SAVE = "a save against sinking"
    SPELL_SAVE = "a save against the lasting spell"
    CREW_BATTLE = "for the crew battle"
    TIEBREAK = "to go first where initiatives tie (on a 1)"


class Fate(Code):
    FIGHTING = 0
    SUNK = 1
    CAPTURED = 2
    ESCAPED = 3


class Ending(Code):
    NONE = 0
    SUNK = 1
    CAPTURED = 2
    BOTH_BEATEN = 3
    ESCAPED = 4
    BOTH_ESCAPED = 5
    ROUND_LIMIT = 6
