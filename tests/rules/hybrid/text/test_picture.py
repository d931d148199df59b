import subprocess
import sys

import numpy as np
import pytest
from support.sample_battles import generated_battles, sheet

from naval_env import Battle
from naval_env.drawing import HEIGHT, WIDTH


def pixels(position, log=()):
    return np.array(Battle(position, 1).picture(log))


def test_any_battle_fills_the_same_frame():
    for battle in generated_battles()[:6]:
        picture = battle.picture()
        assert (picture.size, picture.mode) == ((WIDTH, HEIGHT), "RGB")


@pytest.mark.parametrize(
    "changed",
    [
        sheet(range="short"),
        sheet(second={"condition": {"integrity": 5}}),
        sheet(second={"condition": {"fires": ["new"]}}),
        sheet(second={"batteries": [{"name": "Cannon", "count": 2, "salvo": 30, "condition": {"reload_boxes": 1}}]}),
    ],
)
def test_range_and_damage_show(changed):
    assert (pixels(changed) != pixels(sheet())).any()


def test_long_or_odd_names_and_a_long_log_stay_inside_the_frame():
    name = ("Ægir 海 é\u0301 {0} [b]" + "W" * 100)[:100]
    ship = {"name": name, "max_integrity": 100, "max_armor_integrity": 100, "batteries": [{"name": name}] * 4}
    ship["officers"] = [{"name": name, "condition": {"hit_points": 0}}] * 7
    frame = pixels(sheet(ships=[ship] * 3), [f"{name * 3} rolls. {name}"] * 500)
    for margin in (frame[:, :12], frame[:, -12:], frame[-12:]):
        assert (margin == frame[0, 0]).all()


def test_pillow_loads_only_to_draw():
    code = "import sys, naval_env; naval_env.Battle().status(); sys.exit('PIL.Image' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
