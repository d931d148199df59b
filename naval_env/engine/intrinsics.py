"""What compiled rules call that is written in LLVM's own terms: whole records, vectors and the processor's caches."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from naval_env.core.views import OBSERVATION_LIMIT

_VECTOR = 32  # bytes. Wider ones slow the clock of some processors.
_CACHE_LINE = 64
_STRIDE = 4 * _CACHE_LINE
_BYTE, _SHORT, _WORD, _LONG, _FLOAT = *map(ir.IntType, (8, 16, 32, 64)), ir.FloatType()

_BYTES = _BYTE.as_pointer()

_intrinsic: Callable[[Any], Any] = intrinsic
_with_constants: Callable[[Any], Any] = intrinsic(prefer_literal=True)


def _statement(lower: Callable[..., object]) -> Any:
    def run(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        lower(context, builder, *values)
        return context.get_dummy_value()

    return run


def _runs(count: Any, lanes: int) -> Iterator[tuple[int, int]]:
    """The start and length of each vector that a constant count takes."""
    for start in range(0, count.literal_value, lanes):
        yield start, min(lanes, count.literal_value - start)


def _vector_at(builder: Any, data: Any, item: Any, start: int, lanes: int) -> Any:
    first = builder.gep(builder.bitcast(data, item.as_pointer()), [_LONG(start)])
    return builder.bitcast(first, ir.VectorType(item, lanes).as_pointer())


def _load(builder: Any, data: Any, item: Any, start: int, lanes: int) -> Any:
    return builder.load(_vector_at(builder, data, item, start, lanes), align=1)


@_intrinsic
def nothing(_typing: Any, *arguments: Any) -> Any:
    return types.void(types.StarArgTuple(arguments)), _statement(lambda *_: None)


@_intrinsic
def clear(_typing: Any, record: Any) -> Any:
    def lower(_context: Any, builder: Any, target: Any) -> None:
        cgutils.memset(builder, target, _LONG(record.size), 0)

    return types.void(record), _statement(lower)


@_intrinsic
def overwrite(_typing: Any, record: Any, _source: Any) -> Any:
    def lower(_context: Any, builder: Any, target: Any, source: Any) -> None:
        cgutils.raw_memcpy(builder, target, source, _LONG(record.size), 1)

    return types.void(record, record), _statement(lower)


def _merging(operation: str) -> Any:
    def merge(_typing: Any, mask: Any, _first: Any, row: Any, count: Any) -> Any:
        def lower(context: Any, builder: Any, target: Any, first: Any, source: Any, _count: Any) -> None:
            target = builder.gep(context.make_array(mask)(context, builder, target).data, [first])
            source = context.make_array(row)(context, builder, source).data
            for run in _runs(count, _VECTOR):
                merged = getattr(builder, operation)(*(_load(builder, each, _BYTE, *run) for each in (target, source)))
                builder.store(merged, _vector_at(builder, target, _BYTE, *run), align=1)

        return types.void(mask, types.intp, row, count), _statement(lower)

    return _with_constants(merge)


allow, limit = _merging("or_"), _merging("and_")


@_with_constants
def count_legal(_typing: Any, mask: Any, count: Any) -> Any:
    def lower(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        data, total = context.make_array(mask)(context, builder, values[0]).data, _LONG(0)
        whole, rest = divmod(count.literal_value, _VECTOR)
        if whole:
            sums = reduce(builder.add, [_load(builder, data, _BYTE, at * _VECTOR, _VECTOR) for at in range(whole)])
            wide, name = ir.VectorType(_WORD, _VECTOR), f"llvm.vector.reduce.add.v{_VECTOR}i32"
            add_up = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_WORD, [wide]), name)
            total = builder.zext(builder.call(add_up, [builder.zext(sums, wide)]), _LONG)
        if rest:
            # Entries are 0 or 1, so count the bits. For a short vector LLVM picks `extrq`, which is slow on Zen 3.
            bits = builder.bitcast(_load(builder, data, _BYTE, whole * _VECTOR, rest), ir.IntType(8 * rest))
            total = builder.add(total, builder.trunc(builder.ctpop(builder.zext(bits, ir.IntType(8 * _VECTOR))), _LONG))
        return total

    return types.int64(mask, count), lower


@_with_constants
def scale(_typing: Any, record: Any, scales: Any, floats: Any, count: Any) -> Any:
    def lower(context: Any, builder: Any, numbers: Any, factors: Any, target: Any, _count: Any) -> None:
        factors = context.make_array(scales)(context, builder, factors).data
        target = context.make_array(floats)(context, builder, target).data
        for start, lanes in _runs(count, _VECTOR // 4):
            kind = ir.VectorType(_FLOAT, lanes)
            scaled = builder.sitofp(_load(builder, numbers, _SHORT, start, lanes), kind)
            scaled = builder.fmul(scaled, _load(builder, factors, _FLOAT, start, lanes))
            for within, bound in (("<", OBSERVATION_LIMIT), (">", -OBSERVATION_LIMIT)):
                bounds = kind([bound] * lanes)
                scaled = builder.select(builder.fcmp_ordered(within, scaled, bounds), scaled, bounds)
            builder.store(scaled, _vector_at(builder, target, _FLOAT, start, lanes), align=1)

    return types.void(record, scales, floats, count), _statement(lower)


@_intrinsic
def claim(_typing: Any, counter: Any, _count: Any) -> Any:
    def lower(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        data = context.make_array(counter)(context, builder, values[0]).data
        return builder.atomic_rmw("add", data, values[1], "monotonic")

    return types.int64(counter, types.int64), lower


@_intrinsic
def prefetch(_typing: Any, array: Any, _row: Any, _start: Any, _stop: Any) -> Any:
    def lower(context: Any, builder: Any, rows: Any, row: Any, start: Any, stop: Any) -> None:
        rows = context.make_array(array)(context, builder, rows)
        offset = builder.mul(row, builder.extract_value(rows.strides, 0))
        data = builder.gep(builder.bitcast(rows.data, _BYTES), [offset])
        kind = ir.FunctionType(ir.VoidType(), [_BYTES, _WORD, _WORD, _WORD])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        with cgutils.for_range_slice(builder, start, stop, _LONG(_STRIDE)) as (at, _):
            for line in range(0, _STRIDE, _CACHE_LINE):
                address = builder.gep(data, [builder.add(at, _LONG(line))])
                builder.call(fetch, [address, _WORD(1), _WORD(3), _WORD(1)])  # to write, into every cache, as data

    return types.void(array, types.intp, types.intp, types.intp), _statement(lower)
