"""The rulebook's words, and the numbers that it or our house rules fix."""

from naval_env.core.records import Code

MAX_BATTERIES = 4
MAX_OFFICERS = 7
NONE = -1  # no ship, battery, officer or declaration

ROUTINE_DC = 12
RALLY_DC = 13
DIFFICULT_DC = 15
TWO_BAND_MARGIN = 5
MAX_SPEED_EDGE = 3
SPEED_STEP = 10
HEAVY_SALVO = 50
CRUSHING_SALVO = 100
MAX_HIT_DAMAGE = 3
BATTERED_AT = 2
CRIPPLED_AT = 1
FOUNDERING = 2
NAVAL_RAM_SALVO = 30
PREPARED_GRAPPLES_BONUS = 2
HEAVY_MOUNTS = 3
RIGGING_AC = 12
BATTERY_AC = 15
HELM_AC = 18
HALF_COVER = 2
HELM_DAMAGED = 2  # steps of Helm Shock
HELM_DISABLED = 3
SURRENDER_ODDS = 3

# House rules.
BATTERED_BREAK_DC = 12
CRIPPLED_BREAK_DC = 15
CREW_AC = 12
SALVO_PER_CASUALTY = 10
HARPOON_BONUS = 2
WIND_PENALTY = 10
MAX_FIRES = 3
MAX_BREACHES = 50
MAX_OVERBOARD = 20
MAX_RELOAD_BOXES = 20
MAX_ORDERS = 20
MAX_SUPPLY = 100
MAX_ATTACK_USES = 100
BOARDING_ORDERS = 1
MAX_BOARDING_ROUNDS = 50


class Phase(Code):
    """The phases in which somebody decides. Attack, Consequences and End run through."""

    HELM = 0
    ORDERS = 1
    RESOLUTION = 2  # the rest of the Orders Phase, once all have committed
    OVER = 3


class Range(Code):
    SHORT = 0
    LONG = 1
    EXTREME = 2


class Maneuverability(Code):
    A = 0
    B = 1
    C = 2
    D = 3
    E = 4
    F = 5


class Stance(Code):
    """What a successful maneuver does to this round's attacks."""

    NONE = 0
    EVADING = 1
    STEADY = 2
    PARTING = 3


class Damage(Code):
    SOUND = 0
    DAMAGED = 1
    DISABLED = 2


class Component(Code):
    NONE = 0
    RIGGING = 1
    HELM = 2
    BATTERY = 3  # and one for each further battery


class Blaze(Code):
    """A Fire, by how many Consequences Phases it has burned uncontained."""

    NEW = 0
    SPREADING = 1
    ESCALATED = 2
    BURNED_THROUGH = 3


class Station(Code):
    HELM = 0
    CAPTAIN = 1
    GUNNERY = 2
    BOSUN = 3
    LOOKOUT = 4


STATIONS = len(Station)


class RallyDie(Code):
    """The kind of roll that gets Rally's d6."""

    NONE = 0
    HELM = 1
    ATTACK = 2
    CREW = 3


class Coordination(Code):
    NONE = 0
    READY = 1
    OFFERED = 2  # the captain may withdraw an Order now
    REASSIGNING = 3  # and give another in its place
    LAST_OFFER = 4  # as OFFERED, but no Order was rolled, so one that needs no roll counts as resolved


class Critical(Code):
    AMMUNITION_SCATTERED = 1
    FIRE = 2
    HULL_BREACH = 3
    KNOCKED_OFF_COURSE = 4
    MORALE_SHAKEN = 5
    RIGGING_DAMAGED = 6
    RIGGING_TANGLED = 7
    SHIP_SHAKEN = 8
    HELM_SHOCK = 9
    WEAPON_DAMAGED = 10


class Hazard(Code):
    NONE = 0
    LOOSE_CANNON = 1
    BURNING_WADDING = 2
    WHIPPING_LINE = 3
    WOUNDED_GUN_CREW = 4
    CREW_OVERBOARD = 5
    JAMMED_HOIST = 6
    CREW_PANIC = 7
    FALLING_SPAR = 8


class DamageType(Code):
    ACID = 0
    BLUDGEONING = 1
    COLD = 2
    FIRE = 3
    FORCE = 4
    LIGHTNING = 5
    NECROTIC = 6
    PIERCING = 7
    POISON = 8
    PSYCHIC = 9
    RADIANT = 10
    SLASHING = 11
    THUNDER = 12


class Fate(Code):
    """How one ship left the battle."""

    FIGHTING = 0
    FOUNDERED = 1
    BURNED = 2
    DISMASTED = 3
    STRUCK = 4
    CAPTURED = 5
    SURRENDERED = 6
    ESCAPED = 7
    SHAKEN_OFF = 8  # ship 0 escaped from it
    PARTED = 9  # it and ship 0 both fled


class Ending(Code):
    """How the battle ended. Up to ESCAPED, this is the Fate that decided it."""

    NONE = 0
    FOUNDERED = 1
    BURNED = 2
    DISMASTED = 3
    STRUCK = 4
    CAPTURED = 5
    SURRENDERED = 6
    ESCAPED = 7
    BOTH_ESCAPED = 8
    BOTH_BEATEN = 9
    GRAPPLED = 10
    ROUND_LIMIT = 11
