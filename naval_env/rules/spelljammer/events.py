"""What the rules report, what a roll is for, and why it has its modifier."""

from naval_env.core.event_kinds import FLAG, NUMBER, SHIP, WEAPON, Detail, EventKind, Reports, kind, label, member
from naval_env.core.records import Code, Worded
from naval_env.rules.spelljammer.state import FACINGS, MAX_WEAPONS, Critical, Maneuverability, Phase

_WEAPONS = Detail(
    "weapons", {bits: [at for at in range(MAX_WEAPONS) if bits >> at & 1] for bits in range(1 << MAX_WEAPONS)}
)


class Tiebreak(Code):
    NONE = 0
    CREW_QUALITY = 1
    MC = 2


class Event(EventKind):
    ROUND = kind("A round begins.", round=NUMBER)
    INITIATIVE = kind("The ship has the initiative.", tiebreak=member(list(Tiebreak)[1:]).or_null(Tiebreak.NONE))
    SETS_SPEED = kind("The ship sets its speed, which is negative astern.", speed=NUMBER, change=NUMBER)
    MOVES = kind("The ship enters a hex, this far from its enemy.", q=NUMBER, r=NUMBER, distance=NUMBER, astern=FLAG)
    TURNS = kind("The ship turns by hex sides: to port if negative.", sides=NUMBER, facing=label(FACINGS))
    CREWS_WEAPON = kind("A weapon now has this many hands.", weapon=WEAPON, hands=NUMBER)
    FIRES = kind("A weapon fires. Its roll follows.", weapon=WEAPON, distance=NUMBER, target=SHIP)
    LOADED = kind("Weapons are loaded.", weapons=_WEAPONS)
    NOT_LOADING = kind("The ship was shaken, and loads nothing.")
    DAMAGED = kind("The ship loses hull points.", amount=NUMBER, left=NUMBER)
    BELOW_HALF = kind("The ship falls below half its hull points.")
    CRITICAL = kind("The ship suffers a critical hit.", critical=member(Critical), replaces_another=FLAG)
    CASUALTIES = kind("The ship loses crew.", amount=NUMBER, left=NUMBER)
    SHAKEN = kind("The ship is shaken.")
    WEAPON_DAMAGED = kind("A weapon is put out of use.", weapon=WEAPON)
    HOLED = kind("The ship is holed.")
    MC_LOSS = kind("The ship is down to this Maneuverability Class.", mc=member(Maneuverability))
    SR_LOSS = kind("The ship is down to this Ship Rating.", left=NUMBER)
    SHOCK = kind("The helmsman is in Spelljammer Shock.", rounds=NUMBER)
    SHOCK_ENDS = kind("The helmsman comes round.")
    CATCHES_FIRE = kind("The ship catches fire.")
    BURNS = kind("The ship burns.")
    FIRE_OUT = kind("The ship puts out its fire.")
    RAMS = kind(
        "The ship tries to ram, with this many hex sides between the facings.",
        speed=NUMBER,
        target_speed=NUMBER,
        sides=NUMBER,
        crash=FLAG,
        counter=FLAG,
        target=SHIP,
    )
    STRIKES = kind("The ship's ram hits.", relative_sr=NUMBER, amount=NUMBER, crash=FLAG, target=SHIP)
    RECOILS = kind("The rammer suffers too.", crash=FLAG)
    CUT_SHORT = kind("The blow ends the ship's move, with this much SR unspent.", unspent=NUMBER)
    THROWS_HOOKS = kind("The ship throws hooks, of which some must hold.", hooks=NUMBER, needed=NUMBER, target=SHIP)
    LINES_BREAK = kind("Too few of the ship's hooks hold.")
    GRAPPLES = kind("The ship grapples.", target=SHIP)
    PASSES = kind("The ship lets a chance go by, or ends its move.", phase=member(list(Phase)[Phase.FIRE :]))
    CREWS_HOLD = kind("Neither crew gives way.")
    DESTROYED = kind("The ship breaks up.")
    ADRIFT = kind("The ship has nobody left, and is lost.")
    SURRENDERS = kind("The ship surrenders.")
    ESCAPES = kind("The ship escapes.", distance=NUMBER)
    HAS_KEPT_AWAY = kind("At the round limit the ship escapes, having fled this many hexes more.", hexes=NUMBER)
    ROUND_LIMIT = kind("The round limit ends the battle.")


class Purpose(Worded):
    INITIATIVE = "initiative"
    TIEBREAK = "to break the tie"
    ATTACK = "to hit"
    DAMAGE = "damage"
    CRITICAL = "for the critical hit on it"
    WHICH_WEAPON = "for which working weapon is hit"
    SHOCK = "for the rounds of Shock"
    FIGHT_FIRE = "to put out the fire"
    RAM = "to ram"
    GRAPPLE = "for a hook"
    CREW_BATTLE = "for the crew battle"


class Reason(Worded):
    CREW_QUALITY = "crew quality"
    SPECIALIST = "specialist"
    PROFICIENCY = "proficiency"
    GROUNDLINGS = "groundlings"
    NUMBERS = "for numbers"


REPORTS = Reports(
    Event,
    Purpose,
    Reason,
    attacks={
        Purpose.ATTACK: Event.FIRES,
        Purpose.DAMAGE: Event.FIRES,
        Purpose.RAM: Event.RAMS,
        Purpose.GRAPPLE: Event.THROWS_HOOKS,
    },
)
