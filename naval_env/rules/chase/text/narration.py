"""Events in words."""

from naval_env.core.records import Code
from naval_env.core.table import Happening, Roll
from naval_env.core.wording import counted, describe_roll
from naval_env.rules.chase.events import REPORTS, Event
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.sheet.models import Sheet
from naval_env.rules.chase.terms import BEYOND, NONE, Part
from naval_env.rules.chase.text.words import command, part_name, post, sentence, title
from naval_env.sheets.base import ship_names

# An order that is not here shows in the ship's speed or Crew Quality, or in an event of its own.
_EFFECTS = {
    Order.LAUNCH_ATTACK: "The squadron of {ship} is out.",
    Order.DRAG_IT_DOWN: "The lines drag 40 ft off the speed of both ships.",
    Order.RAM_THEM: "{enemy} loses 20 ft of speed for a round.",
    Order.DEBRIS: "{enemy} loses 5 ft of speed until the distance changes.",
    Order.OLD_SEA_BONES: "The surgeon of {ship} has found a weak spot for the next shot.",
    Order.DEAD_STOP: "Attacks on {ship} have disadvantage for a round.",
    Order.GNOME_IT: "{enemy} falls for the feint, and has disadvantage on its attacks for a round.",
    Order.BRACE: "The crew of {ship} is braced.",
    Order.EVASIVE: "{ship} has +2 AC, and disadvantage on its own attacks, for a round.",
    Order.HOIST_THE_COLORS: "{enemy} believes the false colors, and holds its fire.",
    Order.WET_THAT: "{ship} has advantage on saves against fire.",
    Order.SPARKLING_LIGHTS: "Lights dance before the squadron of {enemy}.",
    Order.WARD: "The next spell attack on {ship} has disadvantage.",
    Order.DISRUPTING_HEX: "The crew of {ship} has advantage on its next save against the spell.",
    Order.BUCKET_CHAIN: "{ship} has advantage on its next save against sinking.",
    Order.BOARD: "The crew of {ship} boards {enemy}.",
}
# In braces are the event's fields. `post` names its role, `hands` counts its first, and `part` and `rounds` are worded.
# A kind that has no words here is told by its own `sentence`.
_SENTENCES: dict[Code, str] = {
    Event.ROUND: "Round {round}.",
    Event.ATTACKS: "",  # the order has just been told
    Event.HELPS_RELOAD: "The {post} of {ship} lends a hand, and will miss a turn.",
    Event.BUSY: "The {post} of {ship} is busy, and gives no order.",
    Event.CREW_QUALITY: "The Crew Quality of {ship} is now {quality:+}.",
    Event.BELOW_THRESHOLD: "{amount} damage to the {part} of {ship} is below the Damage Threshold of {threshold}.",
    Event.DAMAGED: "{ship} takes {amount} damage to its {part}, which leaves {left}.",
    Event.REPAIRED: "{ship} repairs {amount} damage to its {part}, which makes {left}.",
    Event.CASUALTIES: "{ship} loses {hands}, which leaves {left}.",
    Event.RESTORED: "{ship} has {hands} back, which makes {left}.",
    Event.WOUNDED: "The {post} of {ship} takes {amount} damage, which leaves {left}.",
    Event.HEALED: "The {post} of {ship} is healed to {left} hit points.",
    Event.PROTECTED: (
        "{amount} hands protect the {post} of {ship}, who has {temporary_hit_points} temporary hit points."
    ),
    Event.RESTED: "The {post} of {ship} is the fresher for it.",
    Event.CONCENTRATION_ENDS: "The mage of {ship} stops concentrating, and the speed that it gave is gone.",
    Event.SPELL_ENDS: "The crew of {ship} shakes off the spell.",
    Event.FIRE: "{ship} is burning, at level {level}.",
    Event.FIRE_OUT: "The fire aboard {ship} is out.",
    Event.HARPOONED: "A harpoon of {ship} embeds, which makes {harpoons}.",
    Event.HARPOONS_FREE: "The harpoons of {ship} come free.",
    Event.SACRIFICED: "Two hands of {ship} are lost with the rowboat, which leaves {left}.",
    Event.ADRIFT: "Two hands of {ship} are adrift until the battle is over, which leaves {left}.",
    Event.SQUADRON_ATTACKS: "The squadron of {ship} attacks with {mounts} of its mounts.",
    Event.SQUADRON_HIT: "The squadron of {ship} takes {amount} damage, which leaves {mounts} of its mounts.",
    Event.IMPROVISED: "{ship} has {shots} improvised shots.",
    Event.SALVAGES: "{ship} hauls a store aboard, which makes {supplies}.",
    Event.INSANITY: "The crew of {ship} is in a frenzy for {rounds}, with one Order more in each.",
    Event.INSANITY_ENDS: "The frenzy aboard {ship} ends, and takes its toll.",
    Event.HIDES: "{ship} is hidden for {rounds}.",
    Event.DISORDERED: "It is badly done, and {ship} will have no Orders next round.",
    Event.SPEED: "The speed of {ship} is now {feet} ft.",
    Event.RAMS: "{ship} rams {enemy}.",
    Event.STALLS: "The charge fails, and {ship} lies stopped for {rounds}.",
    Event.GRAPPLES: "{ship} grapples {enemy}, and both stop.",
    Event.BOARDERS_RETURN: "The boarders from {ship} scramble back.",
    Event.SURRENDERS: "{ship} surrenders, outnumbered by more than three to one: {hands} against {enemy_hands}.",
    Event.COLLAPSES: "The undead crew of {ship} collapses with its mage.",
}
_DRIFTS = ("", ", with one in hiding", ", after a Dead stop", ", heading at each other", ", heading apart")  # by Drift
_NONE_OF: dict[Code, str] = {
    Event.CASUALTIES: "{ship} loses no hands.",
    Event.SQUADRON_ATTACKS: "The squadron of {ship} is too dazzled to attack.",
}
# By whether the first detail holds.
_EITHER: dict[Code, tuple[str, str]] = {
    Event.TURNS: ("{ship} comes about, and heads for {enemy}.", "{ship} comes about, and heads away from {enemy}."),
    Event.CHANGES_DEPTH: ("{ship} surfaces.", "{ship} dives."),
}


def narrate(event: Happening | Roll, sheet: Sheet) -> str:
    names = ship_names(sheet)
    name = names[event.ship]
    if isinstance(event, Roll):
        return describe_roll(event, name, REPORTS)
    fields = event.fields
    if event.kind == Event.ORDER:
        action = fields["action"]
        said = "gives no order" if action == Order.PASS else f"orders {command(sheet, event.ship, action)}"
        return sentence(f"The {post(fields['role'])} of {name} {said}")
    if event.kind == Event.LAPSES:
        return f"The effect of {title(fields['order'])} by {name} ends."
    if event.kind == Event.TRACKER:
        return _tracker(names, *event.details)
    if event.kind == Event.DUELS:
        attacker, target = post(fields["role"]), post(fields["target_role"])
        return f"The {attacker} of {name} attacks the {target} of {names[1 - event.ship]}."
    first = event.details[0] if event.details else 0
    words = {"ship": name, "enemy": names[1 - event.ship]}
    words |= {"hands": counted(first, "hand"), "rounds": counted(first, "round")}
    if "role" in fields:
        words["post"] = "crew" if fields["role"] == NONE else post(fields["role"])
    if "part" in fields:
        words["part"] = part_name(sheet, event.ship, fields["part"])
    return _template(event).format(**fields | words)


def _template(event: Happening) -> str:
    kind, fields = event.kind, event.fields
    if kind == Event.TAKES_EFFECT:
        return _EFFECTS.get(Order(fields["order"]), "")
    if kind in _EITHER:
        return _EITHER[kind][event.details[0]]
    if kind == Event.WOUNDED and fields["left"] == 0:
        return "The {post} of {ship} takes {amount} damage, and is down."
    if kind == Event.DAMAGED and fields["left"] == 0:
        outcome = "which is holed" if fields["part"] == Part.HULL else "and that component is out of action"
        return "{ship} takes {amount} damage to its {part}, " + f"{outcome}."
    if kind in _NONE_OF and event.details[0] == 0:
        return _NONE_OF[kind]
    if kind == Event.SURRENDERS and not (fields["left"] and fields["has_officer"]):
        fate = "surrenders, with all its officers down" if fields["left"] else "has no hands left, and is lost"
        return f"{{ship}} {fate}."
    return _SENTENCES.get(kind, kind.sentence)


def _tracker(names: list[str], first_speed: int, second_speed: int, before: int, after: int, drift: int) -> str:
    if after == BEYOND:
        change = "the ships lose each other"
    elif after == before:
        change = f"the distance stays at {after} ft"
    else:
        change = f"the distance {'closes' if after < before else 'opens'} from {before} to {after} ft"
    return f"{names[0]} makes {first_speed} ft and {names[1]} {second_speed} ft{_DRIFTS[drift]}: {change}."
