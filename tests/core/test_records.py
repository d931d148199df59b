from typing import Annotated

import numpy as np

from naval_env.core.records import Int8, Per, Record, as_tuple, clear, dtype_of, flatten, from_numpy, leaves


class Gun(Record):
    loaded: bool
    salvo: Annotated[int, Per(50)]


class Boat(Record):
    oars: Int8
    masts: Annotated[list[int], ("fore", "main")]
    guns: Annotated[list[Gun], 2]


def boat():
    made = Boat()
    made.oars, made.masts, made.guns[1].loaded, made.guns[1].salvo = -3, [1, 300], True, 40
    return made


def test_a_record_is_laid_out_as_c_would():
    assert dtype_of(Boat).itemsize == (1 + 1) + 2 * 2 + 2 * (1 + 1 + 2)  # a byte of padding before each 16-bit field


def test_a_record_comes_back_from_numpy_the_same():
    packed = np.array([as_tuple(boat())], dtype_of(Boat))
    assert packed["guns"]["salvo"].tolist() == [[0, 40]]
    assert from_numpy(Boat, packed[0]) == boat() != Boat()


def test_a_copy_shares_nothing():
    original = boat()
    twin = original.copy()
    twin.masts[0], twin.guns[1].salvo = 9, 9
    assert original == boat()
    clear(twin)
    assert twin == Boat()


def test_names_units_and_numbers_are_in_the_same_order():
    assert list(zip(leaves(Boat), flatten(boat()), strict=True)) == [
        (("oars", 1), -3),
        (("masts.fore", 1), 1),
        (("masts.main", 1), 300),
        (("guns.0.loaded", 1), False),
        (("guns.0.salvo", 50), 0),
        (("guns.1.loaded", 1), True),
        (("guns.1.salvo", 50), 40),
    ]
