"""Translated rules mean what Python means by them. Python itself gives each expected value."""

import ctypes
import importlib.util
import math
import re
from itertools import product
from typing import Annotated

import numpy as np
import pytest

from naval_env.compiler.subset import OutsideSubset
from naval_env.compiler.toolchain import compile_c, this_platform
from naval_env.compiler.translator import Program
from naval_env.core.bits import members
from naval_env.core.masks import allow, count_legal, limit
from naval_env.core.records import Code, Int8, Int64, Record, as_tuple, clear, dtype_of, from_numpy, overwrite
from naval_env.core.rule import Mask, rule


class Wind(Code):
    FAIR = 3


class Gun(Record):
    shot: Int8
    loaded: bool


class Boat(Record):
    count: Int64
    share: float
    long: Annotated[list[Int64], 12]  # which is a word of C's
    guns: Annotated[list[Gun], 2]


TABLE = (5, -200, 1 << 40)
GRID = np.arange(6, dtype=np.int8).reshape(2, 3)


@rule
def arithmetic(boat: Boat, a: int, b: int) -> None:
    out = boat.long
    if b != 0:
        out[0], out[1] = divmod(a, b)
        out[2], out[3], boat.share = a // b, a % b, a / b + math.sqrt(abs(a))
    out[4], out[5], out[6] = a >> 1, (a > b) << 40, ~a & -b ^ 1
    out[7], out[8], out[9] = min(a, b, 2), max(a, b), int(a / 4)
    out[10] = 100_000 * 100_000 * a


@rule
def logic(boat: Boat, a: int, b: int) -> None:
    out = boat.long
    out[0], out[1], out[2] = a and b, a or b, not a
    out[3], out[4] = -2 < a <= b, (a > 0) + (b > 0)
    out[5], out[6] = (a, b) if a < b else (b, a)
    boat.guns[1].loaded = bool(a) or b > 0


@rule
def throw(boat: Boat) -> int:
    boat.count += 1
    return boat.count


@rule
def difference(first: int, second: int) -> int:
    return first - second


@rule
def order(boat: Boat, a: int, b: int) -> None:
    out = boat.long
    out[throw(boat)] = throw(boat)
    out[throw(boat)] += throw(boat)
    out[4] = difference(throw(boat), throw(boat))
    out[5] = boat.count - 10 * throw(boat) + boat.count
    boat.count += throw(boat)
    out[6] = a > 0 and throw(boat) > 0
    out[7] = max(boat.count, -throw(boat))
    out[8] = out[9] = throw(boat)


@rule
def loops(boat: Boat, a: int, b: int) -> None:
    total, at = 0, 99
    for at in range(a, b):
        b += 1
        total += at
    boat.long[0] = at
    for at in range(b, a, -2) if a < 0 else range(3):
        if at == 1:
            continue
        total += 0.5 * at  # so it is a float above too
    for item in TABLE:
        boat.count += item
    for at in members(abs(a) << 40 | abs(b)):
        boat.long[2] = 3 * boat.long[2] + at
    while True:
        a += Wind.FAIR
        if a > 5:
            break
    boat.share, boat.long[1] = total, a + GRID[1, 2] + len(TABLE)


@rule
def heavier(boat: Boat) -> Gun:
    return boat.guns[0] if boat.guns[0].shot > boat.guns[1].shot else boat.guns[1]


@rule
def whole_records(boat: Boat, a: int, b: int) -> None:
    boat.guns[0].shot, boat.guns[1].shot = a, b
    heavier(boat).loaded = True
    if a == 0:
        clear(heavier(boat))
    elif b == 0:
        overwrite(boat.guns[1], boat.guns[0])


@rule
def masks(mask: Mask, row: Mask) -> int:
    allow(mask, 3, row, 45)
    limit(mask, 50, row, 7)
    return count_legal(mask, 70)


@rule
def slips(boat: Boat, at: int, shot: int, by: int) -> None:
    boat.long[at] = 1
    boat.guns[0].shot = shot // by


LIKE_PYTHON = (arithmetic, logic, order, loops, whole_records)


def translated():
    program = Program()
    for each in (*LIKE_PYTHON, masks, slips):
        program.entry_point(each)
    return program.source()


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    built = {}
    for option in ("-O3", "-DCHECKED"):
        path = tmp_path_factory.mktemp("built") / f"toy{this_platform().suffix}"
        compile_c(translated(), path, ["-shared", "-fPIC", "-target", this_platform().target, "-O1", option])
        built[option] = ctypes.CDLL(str(path))
    return built


def call(library, function, *words):
    return library[function.__name__]((ctypes.c_int64 * len(words))(*words))


@pytest.mark.parametrize("option", ["-O3", "-DCHECKED"])
@pytest.mark.parametrize("function", LIKE_PYTHON)
def test_c_does_what_python_does(libraries, option, function):
    for a, b in product((-7, -2, -1, 0, 1, 2, 7), repeat=2):
        plain, packed = Boat(), np.array([as_tuple(Boat())], dtype_of(Boat))
        function(plain, a, b)
        call(libraries[option], function, packed.ctypes.data, a, b)
        assert from_numpy(Boat, packed[0]) == plain, (a, b)


def test_runs_of_a_mask_are_merged_and_counted(libraries):
    mask, row = np.random.default_rng(0).integers(2, size=(2, 80), dtype=np.int8)
    plain = mask.copy()
    assert call(libraries["-O3"], masks, mask.ctypes.data, 80, row.ctypes.data, 80) == masks(plain, row)
    assert mask.tolist() == plain.tolist()


@pytest.mark.parametrize(
    ("at", "shot", "by", "line"), [(11, 127, 1, None), (-1, 0, 1, 2), (12, 0, 1, 2), (0, 128, 1, 3), (0, 1, 0, 3)]
)
def test_the_checked_build_gives_the_line_of_a_slip_and_writes_nothing_outside(libraries, at, shot, by, line):
    library, packed = libraries["-DCHECKED"], np.zeros(1, dtype_of(Boat))
    fault = (ctypes.c_int64 * 3).in_dll(library, "fault")
    fault[0] = fault[2] = 0
    call(library, slips, packed.ctypes.data, at, shot, by)
    assert fault[2] == (slips.__code__.co_firstlineno + line if line else 0)
    assert packed["share"] == 0


def test_the_c_keeps_the_names_and_lines_of_the_rules():
    line = heavier.__code__.co_firstlineno + 2
    assert re.search(rf'__heavier\(struct Boat \* boat\) {{\n#line {line} ".*test_translator.py"', translated())


HEAD = """from naval_env.core.rule import Mask, rule
from naval_env.core.streams import Stream
NAMES, TABLE = ("a",), (1, 2)
def unmarked(): pass
@rule
def outer(stream: Stream, mask: Mask, count: int) -> int:
    return inner(stream, mask, count)
@rule
def inner(stream: Stream, mask: Mask, count: int) -> int:
"""


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("items = [1, 2]", "`[1, 2]` is not among the expressions"),
        ("count = sum(at for at in range(3))", "is not among the expressions"),
        ("raise ValueError", "`raise ValueError` is not a statement"),
        ("count = 'two'", "'two' is not a number"),
        ("count = None", "None is not a number"),
        ("unmarked()", "`unmarked` is called, and is not marked @rule"),
        ("stream.copy()", "is a method or a variable"),
        ("outer(stream, mask, count)", "calls itself"),
        ("min(1, 2, key=abs)", "by keyword"),
        ("count = count in TABLE", "`in` and `is`"),
        ("count = count ** 2", "the operator Pow"),
        ("count = NAMES[0]", "NAMES is not a number"),
        ("count = later", "`later` is not defined"),
        ("stream.e = 1", "`e` is not a field"),
        ("stream.a = count / 2", "int is needed here, not float"),
        ("mask[0.5] = 1", "int is needed here, not float"),
        ("mask[1:] = 1", "is not among the expressions"),
        ("TABLE[0] = 1", "only a variable, or a number in a record"),
        ("count = stream", "cannot be both int and Stream"),
        ("first, second = TABLE", "can be unpacked"),
        ("for at in range(0, 9, count): pass", "the step of a range"),
        ("return stream", "int is needed here, not Stream"),
    ],
)
def test_code_outside_the_subset_is_refused_with_its_file_line_and_reason(statement, reason, tmp_path):
    refused = refusal(f"    {statement}\n    return 0\n", tmp_path)
    assert re.fullmatch(rf".*toy\.py:10: .*{re.escape(reason)}.*", refused)


def test_so_is_a_rule_that_may_give_no_result(tmp_path):
    assert refusal("    if count:\n        return 1\n", tmp_path).endswith(":9: this rule may end without a result.")


def refusal(body, folder):
    (folder / "toy.py").write_text(HEAD + body)
    spec = importlib.util.spec_from_file_location("toy", folder / "toy.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    with pytest.raises(OutsideSubset) as refused:
        Program().entry_point(module.outer)
    return str(refused.value)
