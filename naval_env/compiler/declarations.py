"""The C that stands before the functions: a struct for each record, and the constant tables."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args, get_origin

import numpy as np

from naval_env.compiler.subset import NUMBERS, Array, Kind, Value, require
from naval_env.core.records import Code, Field, Record, dtype_of, fields

_STORAGE = {"bool": "_Bool", "float32": "float", "float64": "double"} | {f"int{n}": f"Int{n}" for n in (8, 16, 32, 64)}
_KINDS = {"b": bool, "i": int, "f": float}
_KEYWORDS = """asm auto bool case char const default do double enum extern false float goto inline int long register
    restrict short signed sizeof static struct switch true typedef typeof union unsigned void volatile""".split()  # noqa: SIM905


def c_name(name: str) -> str:
    return name + "_" * (name in _KEYWORDS)


def storage_of(scalar: Any) -> str:
    require(np.dtype(scalar).name in _STORAGE, f"numbers of the type {np.dtype(scalar)} are not supported")
    return _STORAGE[np.dtype(scalar).name]


def _narrowest(numbers: list[int]) -> np.ndarray:
    reach = max(max(numbers), ~min(numbers))
    return np.array(numbers, np.min_scalar_type(~reach))


class Declarations:
    def __init__(self, concrete: Mapping[type, type]) -> None:
        """`concrete` puts a ruleset's own records in place of the generic ones."""
        self.concrete = concrete
        self.lines: list[str] = []
        self._names: dict[Any, str] = {}

    def name(self, thing: Any, wanted: str) -> tuple[str, bool]:
        """A name that nothing else has, and whether `thing` is new."""
        if is_new := thing not in self._names:
            while wanted in self._names.values():
                wanted += "_"
            self._names[thing] = wanted
        return self._names[thing], is_new

    def kind(self, hint: Any, name: str = "") -> Kind:
        """Of an annotation. The shape of an array is in variables that are named after it."""
        if get_origin(hint) is Annotated and len(get_args(hint)) == 3:
            _, item, dimensions = get_args(hint)
            return self.array(item, tuple(f"{name}__size{axis}" for axis in range(dimensions)))
        if hint is type(None):
            return None
        if isinstance(hint, type) and issubclass(hint, Code):
            return int
        is_record = isinstance(hint, type) and issubclass(hint, Record)
        require(is_record or hint in NUMBERS, f"{hint} is not a number, a record or an array")
        return self.concrete.get(hint, hint)

    def c_type(self, kind: Kind) -> str:
        if kind is None or kind in NUMBERS:
            return NUMBERS.get(kind, "void")
        return f"struct {kind.holder if isinstance(kind, Array) else self.struct(kind)} *"

    def array(self, item: Any, shape: tuple[str, ...], holder: str = "") -> Array:
        """Each list's numbers are in a struct of its own, which tells the C compiler that no other list overlaps it."""
        if issubclass(item, Record):
            return Array(self.kind(item), self.struct(self.kind(item)), None, shape)
        storage = storage_of(item)
        holder, is_new = self.name((holder, storage), holder or f"{storage}_item")
        self.lines += [f"struct {holder} {{ {storage} value; }};"] * is_new
        return Array(_KINDS[np.dtype(item).kind], holder, storage, shape)

    def list_in(self, cls: type, field: Field) -> Array:
        return self.array(field.scalar or field.kind, (str(field.length),), f"{self.struct(cls)}_{field.name}")

    def struct(self, cls: type) -> str:
        name, is_new = self.name(cls, cls.__name__)
        if is_new:
            members = [f"    {self._member(cls, field)};" for field in fields(cls)]
            size = dtype_of(cls, self.concrete).itemsize
            self.lines += [f"struct {name} {{", *members, "};", f"_Static_assert(sizeof(struct {name}) == {size});"]
        return name

    def _member(self, cls: type, field: Field) -> str:
        if field.length:
            return f"struct {self.list_in(cls, field).holder} {c_name(field.name)}[{field.length}]"
        held = storage_of(field.scalar) if field.scalar else f"struct {self.struct(self.kind(field.kind))}"
        return f"{held} {c_name(field.name)}"

    def constant(self, value: Any, name: str = "") -> Value:
        """A number, or a table of them."""
        if isinstance(value, int | float):
            require(abs(value) < 2**63, f"{value} does not fit in 64 bits")
            kind = next(kind for kind in NUMBERS if isinstance(value, kind))
            code = f"({kind(value) + 0!r})" if value < 0 else repr(kind(value) + 0)
            return Value(f"{code} /* {name} */" if name else code, kind, is_fixed=True)
        is_table = isinstance(value, tuple | bytes) and value and all(isinstance(item, int) for item in value)
        require(is_table or isinstance(value, np.ndarray), f"{name} is not a number, a table of integers or an array")
        table = _narrowest(list(value)) if is_table else value
        array = self.array(table.dtype.type, tuple(map(str, table.shape)))
        name, is_new = self.name((table.dtype, table.tobytes()), f"table__{name.rpartition('.')[2]}")
        if is_new:
            numbers = ", ".join(str(number + 0) for number in table.ravel().tolist())
            self.lines.append(f"static const struct {array.holder} {name}[] = {{{numbers}}};")
        return Value(f"((struct {array.holder} *){name})", array, False, True)
