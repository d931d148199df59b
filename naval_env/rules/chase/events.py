"""What the rules report, what a roll is for, and why it has its modifier. Comments name an event's details."""

from enum import auto

from naval_env.core.records import Code


class Event(Code):
    ROUND = auto()  # round
    ORDER = auto()  # Role, action
    TAKES_EFFECT = auto()  # Order
    LAPSES = auto()  # Order
    HELPS_RELOAD = auto()  # Role
    BUSY = auto()  # Role
    CREW_QUALITY = auto()  # what it is now
    BELOW_THRESHOLD = auto()  # Part, damage, Damage Threshold
    DAMAGED = auto()  # Part, damage, hit points left
    REPAIRED = auto()  # Part, hit points regained, hit points now
    CASUALTIES = auto()  # how many, hands left
    RESTORED = auto()  # how many, hands now
    WOUNDED = auto()  # Role, damage, hit points left
    HEALED = auto()  # Role, hit points now
    PROTECTED = auto()  # Role, hands, temporary hit points
    RESTED = auto()  # Role, or NONE for the crew
    CONCENTRATION_ENDS = auto()
    SPELL_ENDS = auto()
    FIRE = auto()  # level
    FIRE_OUT = auto()
    HARPOONED = auto()  # harpoons
    HARPOONS_FREE = auto()
    SACRIFICED = auto()  # hands left
    ADRIFT = auto()  # hands left
    SQUADRON_ATTACKS = auto()  # mounts
    SQUADRON_HIT = auto()  # damage, mounts left
    IMPROVISED = auto()  # shots in hand
    SALVAGES = auto()  # supplies now
    LOSES_ORDER = auto()
    INSANITY = auto()  # rounds
    INSANITY_ENDS = auto()
    HIDES = auto()  # rounds
    REAPPEARS = auto()
    RUSE_ENDS = auto()
    TURNS = auto()  # whether it now heads away
    CHANGES_DEPTH = auto()  # whether it is now submerged
    DISORDERED = auto()
    SPEED = auto()  # feet
    RAMS = auto()
    STALLS = auto()  # rounds
    LOCKED = auto()
    GRAPPLES = auto()
    PULLS_AWAY = auto()
    BOARDERS_RETURN = auto()
    DUELS = auto()  # Role, the enemy's Role
    CREW_BATTLE = auto()
    TRACKER = auto()  # each ship's speed, the distance before, the distance after, Drift
    SINKS = auto()
    SURRENDERS = auto()  # its hands, the enemy's, whether it has an officer up
    COLLAPSES = auto()
    ESCAPES = auto()
    ROUND_LIMIT = auto()


class Drift(Code):
    """What decides the tracker's move."""

    SPEEDS = 0
    HIDING = auto()
    DEAD_STOP = auto()
    CONVERGING = auto()
    PARTING = auto()


class Purpose(Code):
    NO_CHECK = 0
    CREW_QUALITY = auto()
    STRENGTH = auto()
    DEXTERITY = auto()
    # An officer's own skills.
    ARCANA = auto()
    DECEPTION = auto()
    INSIGHT = auto()
    INTIMIDATION = auto()
    INVESTIGATION = auto()
    MEDICINE = auto()
    PERFORMANCE = auto()
    PERSUASION = auto()
    SURVIVAL = auto()
    ACROBATICS = auto()
    INITIATIVE = auto()
    # The rest.
    ATTACK = auto()
    SPELL_ATTACK = auto()
    DAMAGE = auto()
    STRAIN = auto()
    CASUALTIES = auto()
    BRACE = auto()
    REPAIR = auto()
    HEALING = auto()
    ROUNDS = auto()
    DAZZLED = auto()
    FIRE_DAMAGE = auto()
    FIRE_SAVE = auto()
    SINKING_SAVE = auto()
    SPELL_SAVE = auto()
    CREW_BATTLE = auto()


class Reason(Code):
    # The officer who rolls, in the order of `Role`.
    CAPTAIN = 0
    FIRST_MATE = auto()
    BOSUN = auto()
    MAGE = auto()
    QUARTERMASTER = auto()
    SURGEON = auto()
    # Modifiers.
    CREW_QUALITY = auto()
    STRENGTH = auto()
    DEXTERITY = auto()
    CONSTITUTION = auto()
    WEAPON = auto()
    NUMBERS = auto()
    GUARDS = auto()
    MOUNTS = auto()
    UNFAMILIAR_GROUND = auto()
    OFFICERS_DOWN = auto()
    # Advantage.
    AIM = auto()
    OLD_SEA_BONES = auto()
    WET_THAT = auto()
    BUCKET_CHAIN = auto()
    DISRUPTING_HEX = auto()
    # Disadvantage.
    BAD_AIM = auto()
    LONG_RANGE = auto()
    EVASIVE = auto()
    GNOME_IT = auto()
    DEAD_STOP = auto()
    DEPTH = auto()
    WARD = auto()
    EXHAUSTION = auto()


ROLLERS = tuple(reason for reason in Reason if reason <= Reason.SURGEON)
