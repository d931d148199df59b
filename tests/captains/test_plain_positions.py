"""Positions in which anybody at the table would know what to do. A weak captain may be timid or rash, never absurd."""

from statistics import mean

import pytest

from naval_env import Battle, load_captain

SHARES = {"midshipman": 0.8, "lieutenant": 0.8, "commodore": 0.85, "admiral": 0.9}  # as docs/shipped.md states them
SAMPLES = 10

FLIGHT = "flee", "parting-shot"
UNARMED = {"batteries": []}
HORDE = {"base": "longship", "marines": 100, "batteries": []}
FEW_HANDS = {"base": "cutter", "marines": 0}
CARRONADES = {"batteries": [{"weapon": "carronade", "count": 3}]}
UNLOADED = {"batteries": [{"weapon": "cannon", "count": 2, "condition": {"reload_boxes": 1}}]}
CRIPPLED = {"breaks": False, "condition": {"integrity": 1}}
DOOMED = CRIPPLED | {"speed": 20}
FRIGATE = {"base": "frigate"}


def helm(range_, own, enemy, declared="hold-range"):
    """The enemy has declared."""
    return {"range": range_, "ships": [{"base": "brig"} | own, {"base": "brig", "declared": declared} | enemy]}


def orders(range_, own, enemy):
    return helm(range_, own | {"declared": "hold-range"}, enemy) | {"phase": "orders"}


def boarding(own, enemy):
    return helm("short", own, enemy | {"contact": {"grappled": True, "boarding": True}}, "fight")


def does(*kinds):
    return lambda move: any(f"{action}:".startswith(f"{kind}:") for action in move for kind in kinds)


def does_not(*kinds):
    return lambda move: not does(*kinds)(move)


POSITIONS = {
    "a runner leaves from Extreme range": (helm("extreme", {"objective": "run"}, {}, "close"), does(*FLIGHT)),
    "a fast runner opens the range": (helm("long", {"objective": "run", "speed": 60}, FRIGATE, "close"), does(*FLIGHT)),
    "a hunter follows its quarry": (
        helm("extreme", {"objective": "hunt"}, {"objective": "run"}, "flee"),
        does("close", "hold-range"),
    ),
    "a hunter does not run": (
        helm("short", {"objective": "hunt"}, {"base": "merchantman", "objective": "run"}, "flee"),
        does_not(*FLIGHT),
    ),
    "raiders with no guns close": (helm("long", HORDE, {}), does("close")),
    "raiders with no guns grapple": (helm("short", HORDE, {}), does("grapple", "ram")),
    "short guns close with long ones": (helm("long", CARRONADES, {}), does("close")),
    "long guns keep away from short ones": (
        helm("long", {"base": "corvette"}, CARRONADES, "close"),
        does_not("close"),
    ),
    "a great ram with no guns rams": (
        helm("short", UNARMED | {"ram_salvo": 80, "upgrades": ["naval-ram"], "max_integrity": 12}, {"marines": 40}),
        does("ram"),
    ),
    "a last plank does not ram": (helm("short", CRIPPLED | {"damage_threshold": 0}, FRIGATE), does_not("ram")),
    "a few hands do not board a horde": (helm("short", FEW_HANDS, HORDE | {"upgrades": []}), does_not("grapple")),
    "the outnumbered cut loose": (
        boarding(FEW_HANDS | {"marines": 25}, HORDE | {"marines": 60}),
        does("cut-lines"),
    ),
    "a horde fights on deck": (boarding(HORDE, {}), does("fight")),
    "a frigate stays to finish a wreck": (helm("long", FRIGATE, CRIPPLED, "flee"), does_not(*FLIGHT)),
    "an unarmed boat keeps off a frigate": (helm("extreme", FEW_HANDS | UNARMED, FRIGATE, "close"), does_not("close")),
    "a ship that is paid to surrender does": (
        helm("short", CRIPPLED | {"objective": {"captured": 1}}, FRIGATE),
        does("surrender"),
    ),
    "a doomed fanatic fights on": (helm("short", DOOMED | {"temperament": "fanatic"}, FRIGATE), does_not("surrender")),
    "a loaded ship fires at Short range": (orders("short", {}, {}), does("fire")),
    "the last shot goes to the hull": (orders("short", {}, CRIPPLED), lambda move: {"fire:0", "fire:1"} & {*move}),
    "empty guns are loaded": (orders("short", UNLOADED, {}), does("reload")),
    "a great fire is fought": (
        orders("extreme", {"condition": {"integrity": 3, "fires": ["escalated"]}}, {}),
        does("contain-fire"),
    ),
    "a flooding ship is pumped or plugged": (
        orders("extreme", {"condition": {"breaches": 1, "flooding": 1}}, {}),
        does("repair:breach", "shore-up", "bilge-pumps"),
    ),
}


def shares_right(name):
    captain, shares = load_captain(name), {}
    for title, (sheet, is_right) in POSITIONS.items():
        battle = Battle(sheet, 0)
        assert battle.to_move == 0
        shares[title] = mean(bool(is_right(captain.move(battle, seed))) for seed in range(SAMPLES))
    return shares


@pytest.mark.parametrize("name", SHARES)
def test_each_level_gets_its_share_right(name):
    shares = shares_right(name)
    assert mean(shares.values()) >= SHARES[name], {title: share for title, share in shares.items() if share < 1}


def test_chance_alone_does_not_pass():
    assert mean(shares_right("random").values()) < min(SHARES.values()) - 0.1
