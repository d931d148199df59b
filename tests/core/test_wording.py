from dataclasses import replace

import pytest

from naval_env.core.event_kinds import EventKind, Reports
from naval_env.core.records import Worded
from naval_env.core.table import Roll
from naval_env.core.wording import describe_roll, from_round_start, shortened

For = Worded("For", {"ACTING": "to act"})
Why = Worded("Why", {"SKILL": "skill", "WOUNDS": "wounds", "AIM": "aim", "LONG_RANGE": "long range"})
SKILL, WOUNDS, AIM, FAR = (Why.SKILL, 4), (Why.WOUNDS, -1), (Why.AIM, None), (Why.LONG_RANGE, None)
ROLL = Roll(For.ACTING, 0, 1, 20, 0, 3, 15, (SKILL, WOUNDS), (12,), 12)


def told(attack=False, **changes):
    reports = Reports(EventKind, For, Why, {Why.AIM}, attacks={For.ACTING: None} if attack else {})
    return describe_roll(replace(ROLL, **changes), "Ann", reports, {Why.AIM: "Aim"})


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({}, ": 12 + 4 skill - 1 wounds = 15 against DC 15, a success."),
        ({"dc": 16}, ": 12 + 4 skill - 1 wounds = 15 against DC 16, a failure."),
        ({"dc": None, "terms": (SKILL,)}, ": 12 + 4 skill - 1 = 15."),
        (
            {"edge": 1, "terms": (AIM,), "modifier": 0, "faces": (3, 12)},
            " with advantage (Aim): 12 (the higher of 3 and 12) against DC 15, a failure.",
        ),
        (
            {"edge": -1, "terms": (FAR,), "faces": (12, 17), "dc": None},
            " with disadvantage (long range): 12 (the lower of 12 and 17) + 3 = 15.",
        ),
        ({"terms": (AIM, FAR), "dc": None}, ", advantage (Aim) cancelling disadvantage (long range): 12 + 3 = 15."),
        ({"count": 2, "sides": 8, "faces": (5, 7), "terms": (), "dc": None}, ": 12 on 2d8 (5, 7) + 3 = 15."),
    ],
)
def test_a_roll_shows_its_dice_its_modifiers_and_its_result(changes, sentence):
    assert told(**changes) == f"Ann rolls to act{sentence}"


def test_a_natural_roll_decides_an_attack_but_not_a_check():
    assert told(True, result=20, dc=30).endswith("= 23 against AC 30, a hit on a natural 20.")
    assert told(True, result=1, dc=2).endswith("= 4 against AC 2, a miss on a natural 1.")
    assert told(result=20, dc=30).endswith("= 23 against DC 30, a failure.")


def test_a_pending_roll_says_what_to_roll():
    asked = told(faces=(), edge=-1, terms=(SKILL, WOUNDS, FAR))
    assert asked == "Ann must roll to act with disadvantage (long range): d20 + 4 skill - 1 wounds against DC 15."


@pytest.mark.parametrize("changes", [{}, {"terms": (AIM, FAR)}, {"edge": 1, "terms": (AIM,), "faces": (3, 12)}])
def test_a_shortened_roll_keeps_its_total_and_its_result(changes):
    assert shortened(told(**changes)) == "Ann rolls to act: 15 against DC 15, a success."


def test_a_log_is_cut_at_the_heading_of_a_lines_round():
    log = ["Round 1.", "a", "Round 2: boarding.", "Round Table fires.", "b"]
    assert [from_round_start(log, line) for line in (1, 2, 4, 5)] == [log, log[2:], log[2:], log[2:]]
