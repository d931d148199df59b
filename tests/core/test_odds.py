from itertools import product

import pytest

from naval_env.core.odds import attack_faces, check_faces, opposed_chance, with_edge

FACES = range(1, 21)
PAIRS = list(product(FACES, repeat=2))


def test_only_an_attack_heeds_a_natural_1_or_20():
    for dc in range(-5, 35):
        assert check_faces(3, dc) == sum(face + 3 >= dc for face in FACES)
        assert attack_faces(3, dc) == 1 + sum(face + 3 >= dc for face in range(2, 20))


@pytest.mark.parametrize(("edge", "keep"), [(1, max), (-1, min)])
def test_an_edge_keeps_one_of_two_dice(edge, keep):
    assert with_edge(9 / 20, edge) == pytest.approx(sum(keep(pair) >= 12 for pair in PAIRS) / 400)


def test_a_tie_does_not_win_an_opposed_roll():
    for lead in range(-25, 26):
        assert opposed_chance(lead) == sum(own + lead > other for own, other in PAIRS) / 400
