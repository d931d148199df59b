"""A rule's expressions as C, with Python's meaning: its order of evaluation, its division, and its `and` and `or`."""

import ast
import builtins
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import count, pairwise
from typing import Any

from naval_env.compiler.declarations import Declarations, c_name, storage_of
from naval_env.compiler.subset import (
    NUMBERS,
    Array,
    Kind,
    OutsideSubset,
    Signature,
    Value,
    require,
    require_fit,
    widest,
)
from naval_env.core.records import fields

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_BITWISE = {ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"}
_BY_HEADER = {ast.FloorDiv: "floor_divide", ast.Mod: "modulo", ast.LShift: "shift_left", ast.RShift: "shift_right"}
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_UNARY = {ast.USub: "-", ast.UAdd: "+", ast.Invert: "~"}


class Expressions(ABC):
    """The method for a kind of node is named after it."""

    def __init__(self, declarations: Declarations, scope: Mapping[str, Any], known: Mapping[str, int | range]) -> None:
        """`scope` has the rule's globals. A field that is named in `known` is taken to be as given there."""
        self.declarations, self.scope, self.known = declarations, scope, known
        self.locals: dict[str, Kind] = {}
        self.temporaries = (f"py_{number}" for number in count())

    @abstractmethod
    def signature_of(self, function: Any) -> Signature: ...

    def value(self, node: ast.expr) -> Value:
        if self.is_global(node):
            return self.declarations.constant(self.look_up(node), ast.unparse(node))
        method = getattr(self, type(node).__name__, None)
        if method is None:
            raise OutsideSubset(f"`{ast.unparse(node)}` is not among the expressions that a rule may use")
        return method(node)

    def number(self, node: ast.expr, at_most: Kind = float) -> Value:
        value = self.value(node)
        require_fit(value.kind, at_most)
        return value

    def is_global(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Attribute):
            return self.is_global(node.value)
        return isinstance(node, ast.Name) and node.id not in self.locals

    def look_up(self, node: Any) -> Any:
        require(self.is_global(node), f"`{ast.unparse(node)}` is a method or a variable, and only a rule can be called")
        try:
            if isinstance(node, ast.Attribute):
                return getattr(self.look_up(node.value), node.attr)
            return self.scope[node.id] if node.id in self.scope else getattr(builtins, node.id)
        except AttributeError:
            raise OutsideSubset(f"`{ast.unparse(node)}` is not defined here") from None

    def in_order(
        self, values: Sequence[Value], kind: Kind, combine: Callable[..., str], effects: bool = False
    ) -> Value:
        """C may evaluate operands in any order. Where that could matter, each goes into a variable first."""
        codes, any_effects = [value.code for value in values], any(value.has_effects for value in values)
        loose = [at for at, value in enumerate(values) if not value.is_fixed]
        if not any_effects or len(loose) < 2:
            return Value(combine(*codes), kind, any_effects or effects)
        steps = ""
        for at in loose:
            codes[at] = next(self.temporaries)
            steps += f"{self.declarations.c_type(values[at].kind)} {codes[at]} = {values[at].code}; "
        return Value(f"({{ {steps}{combine(*codes)}; }})", kind, True)

    def Constant(self, node: ast.Constant) -> Value:
        require(isinstance(node.value, int | float), f"{node.value!r} is not a number")
        return self.declarations.constant(node.value)

    def Name(self, node: ast.Name) -> Value:
        return Value(c_name(node.id), self.locals[node.id], is_fixed=True)

    def Attribute(self, node: ast.Attribute) -> Value:
        value, known = self.field(self.value(node.value), node.attr), self.known.get(node.attr)
        if known is None or value.storage is None:
            return value
        code = (
            f"py_below({value.code}, {len(known)})" if isinstance(known, range) else f"py_known({value.code}, {known})"
        )
        return replace(value, code=code)

    def field(self, record: Value, name: str) -> Value:
        found = [each for each in fields(record.kind) if each.name == name] if isinstance(record.kind, type) else []
        require(found, f"`{name}` is not a field of a record")
        field, code = found[0], f"{record.code}->{c_name(name)}"
        if field.length:
            return Value(code, self.declarations.list_in(record.kind, field), record.has_effects)
        if field.scalar is None:
            return Value(f"(&{code})", self.declarations.kind(field.kind), record.has_effects)
        return Value(code, field.kind, record.has_effects, storage=storage_of(field.scalar))

    def Subscript(self, node: ast.Subscript) -> Value:
        indices = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        return reduce(self.item, [self.number(index, int) for index in indices], self.value(node.value))

    def item(self, items: Value, index: Value) -> Value:
        array = items.kind
        require(isinstance(array, Array), "only an array, a record's list or a table has items")
        size, *rest = array.shape
        stride = "".join(f" * {each}" for each in rest)
        kind = replace(array, shape=tuple(rest or "1"))
        found = self.in_order([items, index], kind, lambda first, at: f"({first} + py_index({at}, {size}){stride})")
        if rest or array.storage is None:
            return found if rest else replace(found, kind=array.item)
        return Value(f"{found.code}->value", array.item, found.has_effects, storage=array.storage)

    def BinOp(self, node: ast.BinOp) -> Value:
        return self.operate(node.op, self.value(node.left), self.value(node.right))

    def operate(self, operator: ast.operator, left: Value, right: Value) -> Value:
        which, kind = type(operator), widest(left.kind, right.kind)
        require_fit(kind, float if which in (*_ARITHMETIC, ast.Div) else int)
        if which in _ARITHMETIC:
            kind = widest(kind, int)
            form = f"(({NUMBERS[kind]}){{}} {_ARITHMETIC[which]} {{}})"
        elif which in _BITWISE:
            form = f"({{}} {_BITWISE[which]} {{}})"
        elif which is ast.Div:
            kind, form = float, "py_divide({}, {})"
        else:
            require(which in _BY_HEADER, f"the operator {which.__name__} is not supported")
            kind, form = int, f"py_{_BY_HEADER[which]}({{}}, {{}})"
        return self.in_order([left, right], kind, form.format)

    def UnaryOp(self, node: ast.UnaryOp) -> Value:
        if isinstance(node.op, ast.Not):
            operand = self.number(node.operand)
            return Value(f"(!{operand.code})", bool, operand.has_effects)
        operand = self.number(node.operand, int if isinstance(node.op, ast.Invert) else float)
        kind = widest(operand.kind, int)
        return Value(f"({_UNARY[type(node.op)]}({NUMBERS[kind]}){operand.code})", kind, operand.has_effects)

    def BoolOp(self, node: ast.BoolOp) -> Value:
        return reduce(lambda left, right: self._either(node.op, left, right), map(self.number, node.values))

    def _either(self, operator: ast.boolop, left: Value, right: Value) -> Value:
        """Python's `and` and `or` give one of their operands."""
        kind, is_and = widest(left.kind, right.kind), isinstance(operator, ast.And)
        forms = ("({} || {})", "({} && {})") if kind is bool else ("({} ?: {})", "({} ? {} : 0)")
        return Value(forms[is_and].format(left.code, right.code), kind, left.has_effects or right.has_effects)

    def Compare(self, node: ast.Compare) -> Value:
        require(all(type(each) in _COMPARISONS for each in node.ops), "`in` and `is` are not supported")
        values = [self.number(each) for each in (node.left, *node.comparators)]
        require(not any(each.has_effects for each in values[1:-1]), "the middle of a comparison may have no effects")
        links = [
            self.in_order(pair, bool, f"({{}} {_COMPARISONS[type(operator)]} {{}})".format)
            for operator, pair in zip(node.ops, pairwise(values), strict=True)
        ]
        return reduce(lambda left, right: self._either(ast.And(), left, right), links)

    def IfExp(self, node: ast.IfExp) -> Value:
        test, yes, no = parts = self.number(node.test), self.value(node.body), self.value(node.orelse)
        effects = any(part.has_effects for part in parts)
        return Value(f"({test.code} ? {yes.code} : {no.code})", widest(yes.kind, no.kind), effects)

    def Call(self, node: ast.Call) -> Value:
        require(not node.keywords, "a rule passes no argument by keyword")
        function, given = self.look_up(node.func), [self.value(each) for each in node.args]
        if function in (min, max, abs, int, float, bool, len, math.sqrt):
            return self._python_function(function, given)
        called = self.signature_of(function)
        if not hasattr(function, "is_intrinsic"):
            require(
                len(given) == len(called.parameters), f"`{function.__name__}` takes {len(called.parameters)} values"
            )
            for value, wanted in zip(given, called.parameters, strict=True):
                require_fit(value.kind, wanted)

        def call(*codes: str) -> str:
            shapes = (value.kind.shape if isinstance(value.kind, Array) else () for value in given)
            return f"{called.name}({', '.join(', '.join((c, *s)) for c, s in zip(codes, shapes, strict=True))})"

        return self.in_order(given, called.result, call, called.has_effects)

    def _python_function(self, function: Any, given: list[Value]) -> Value:
        name, takes_several = function.__name__, function in (min, max)
        require(len(given) > 1 if takes_several else len(given) == 1, f"`{name}` is given the wrong number of values")
        kind = widest(*(value.kind for value in given))
        if function is len:
            require(isinstance(kind, Array) and not given[0].has_effects, "only an array has a length")
            return Value(kind.shape[0], int, is_fixed=True)
        require_fit(kind, float)
        if function in NUMBERS:
            return self.in_order(given, function, f"(({NUMBERS[function]}){{}})".format)
        if function is math.sqrt:
            return self.in_order(given, float, "__builtin_sqrt({})".format)
        form = f"py_{name}_{widest(kind, int).__name__}({{}}{', {}' * takes_several})".format
        return self.in_order(given, kind, lambda *codes: reduce(form, codes) if takes_several else form(*codes))
