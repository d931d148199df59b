from dataclasses import replace

import numpy as np
import pytest

from naval_env.drawing import HEIGHT, WIDTH, Card, Scene, draw_scene

ANNE, BESS = Card("Anne", "", hex=(0, 0)), Card("Bess", "", hex=(6, -2))


def pixels(*cards):
    return np.array(draw_scene(Scene("Round 1", "", [], cards), ["Round 1."]))


@pytest.mark.parametrize("change", [{"hex": (6, -1)}, {"facing": 1}, {"speed": -2}, {"reach": 3}, {"burning": True}])
def test_a_map_shows_where_a_ship_is_and_what_it_does(change):
    assert (pixels(ANNE, replace(BESS, **change)) != pixels(ANNE, BESS)).any()


@pytest.mark.parametrize("far", [(0, 0), (40, 0), (-20, 40)])
def test_a_map_stays_inside_the_frame(far):
    frame = pixels(ANNE, Card("W" * 100, "", hex=far, speed=12, reach=30), replace(ANNE, grappled=True))
    assert frame.shape == (HEIGHT, WIDTH, 3)
    for margin in (frame[:, :12], frame[:, -12:], frame[-12:]):
        assert (margin == frame[0, 0]).all()
