"""A Python function as JavaScript. Where the two languages mean different things, it calls on src/python.js."""

import ast
import builtins
import inspect
import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from naval_env.compiler.subset import OutsideSubset, require

_RESERVED = """arguments case catch const debugger default delete do enum eval export extends false function implements
    instanceof interface let new null package private protected public py static super switch this throw true typeof
    undefined var void""".split()  # noqa: SIM905
_ORDERINGS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_TESTS: dict[type, str] = {ast.Eq: "py.eq", ast.NotEq: "!py.eq", ast.In: "py.isIn", ast.NotIn: "!py.isIn"}
_TESTS |= {ast.Is: "py.is", ast.IsNot: "!py.is"}
_OPERATORS = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide", ast.FloorDiv: "floorDivide"}
_OPERATORS |= {ast.Mod: "modulo", ast.Pow: "power", ast.LShift: "shiftLeft", ast.RShift: "shiftRight"}
_OPERATORS |= {ast.BitAnd: "bitAnd", ast.BitOr: "bitOr"}
_BUILT_IN_METHODS = {name for kind in (str, re.Pattern, list, dict, set) for name in vars(kind)} - {"fromkeys"} | {
    "tolist"
}

Definition = ast.FunctionDef | ast.Lambda


@cache
def _definitions(file: str) -> list[Definition]:
    return [node for node in ast.walk(ast.parse(Path(file).read_bytes())) if isinstance(node, Definition)]


def _definition(file: str, code: CodeType) -> Definition:
    """The innermost of that name whose text holds the code. One line may have several lambdas."""
    named = (each for each in _definitions(file) if getattr(each, "name", "<lambda>") == code.co_name)
    start = min((line, at) for line, _, at, to in code.co_positions() if to)
    return [it for it in named if (it.lineno, it.col_offset) <= start < (it.end_lineno, it.end_col_offset)][-1]


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All within it, but for what a nested function holds."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, Definition):
            yield from _own_nodes(child)


def _local(name: str) -> str:
    return name + "_" * (name in _RESERVED)


def _block(lines: Iterable[str]) -> str:
    return "{" + "".join(f"\n{line}" for line in lines if line).replace("\n", "\n  ") + "\n}"


class Function:
    """The method for a kind of node is named after it."""

    def __init__(self, function: Any, refer: Callable[..., str], attributes: set[str], methods: set[str]) -> None:
        """`refer` names a global's value in JavaScript. Each attribute that is read is added to `attributes`.

        `methods` are those of text, lists and dicts that src/python.js has.
        """
        self.function, self.refer, self.attributes, self.methods = function, refer, attributes, methods
        self.scope = vars(builtins) | function.__globals__ | dict(inspect.getclosurevars(function).nonlocals)
        self.locals: set[str] = set()
        self.line = function.__code__.co_firstlineno

    def translate(self) -> str:
        file = inspect.getfile(self.function)
        try:
            return self.Lambda(_definition(file, self.function.__code__))
        except OutsideSubset as error:
            raise OutsideSubset(f"{file}:{self.line}: {error}.") from None

    def code(self, node: Any) -> str:
        self.line = getattr(node, "lineno", self.line)
        method = getattr(self, type(node).__name__, None)
        if method is None:
            raise OutsideSubset(f"`{ast.unparse(node).splitlines()[0]}` is not translated to JavaScript")
        return method(node)

    def listed(self, nodes: Iterable[ast.AST]) -> str:
        return ", ".join(map(self.code, nodes))

    def block(self, statements: Iterable[ast.stmt]) -> str:
        return _block(map(self.code, statements))

    def test(self, node: ast.expr) -> str:
        if isinstance(node, ast.BoolOp):
            return f"({(' && ' if isinstance(node.op, ast.And) else ' || ').join(map(self.test, node.values))})"
        is_truth = isinstance(node, ast.Compare) or (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not))
        return self.code(node) if is_truth else f"py.bool({self.code(node)})"

    # Functions.

    def Lambda(self, node: Definition) -> str:
        takes, outer, within = node.args, self.locals, list(_own_nodes(node))
        require(not (takes.vararg and (takes.kwonlyargs or takes.kwarg)), "no parameter may follow `*args`")
        names = [each.arg for each in (*takes.posonlyargs, *takes.args, *takes.kwonlyargs)]
        given = [*takes.defaults, *takes.kw_defaults]
        defaults = [None] * (len(names) - len(given)) + given
        listed = [
            _local(name) + (f" = {self.code(by)}" if by else "") for name, by in zip(names, defaults, strict=True)
        ]
        listed += [f"...{_local(takes.vararg.arg)}"] if takes.vararg else []
        listed += [f"{_local(takes.kwarg.arg)} = py.dict()"] if takes.kwarg else []
        parameters = {each.arg for each in ast.walk(takes) if isinstance(each, ast.arg)}
        own = {each.id for each in within if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
        own |= {each.name for each in within if isinstance(each, ast.FunctionDef | ast.ExceptHandler) and each.name}
        self.locals = outer | parameters | own
        lines = [f"let {', '.join(map(_local, sorted(own - parameters)))};"] if own - parameters else []
        lines += map(self.code, node.body) if isinstance(node.body, list) else [f"return {self.code(node.body)};"]
        self.locals = outer
        star = "*" * any(isinstance(each, ast.Yield | ast.YieldFrom) for each in within)
        return f'py.def("{" ".join(names)}", function{star} ({", ".join(listed)}) {_block(lines)})'

    def FunctionDef(self, node: ast.FunctionDef) -> str:
        require(not node.decorator_list, "a nested function has no decorator")
        return f"{_local(node.name)} = {self.Lambda(node)};"

    def Call(self, node: ast.Call) -> str:
        given, called = [self.code(each) for each in node.args], node.func
        if node.keywords:
            keys = [ast.Constant(each.arg) if each.arg else None for each in node.keywords]
            given.append(f"py.keywords({self.Dict(ast.Dict([*keys], [each.value for each in node.keywords]))})")
        if isinstance(called, ast.Attribute) and called.attr in _BUILT_IN_METHODS and not self._is_global(called):
            require(called.attr in self.methods, f"src/python.js lacks the method `{called.attr}`")
            self.attributes.add(called.attr)
            return f"py.call({', '.join([self.code(called.value), json.dumps(called.attr), *given])})"
        is_error = self._is_global(called) and BaseException in getattr(self._look_up(called), "__mro__", ())
        return f"{'new ' * is_error}{self.code(called)}({', '.join(given)})"

    # Statements.

    def Pass(self, node: ast.stmt) -> str:
        return "" if isinstance(node, ast.Pass) else f"{ast.unparse(node)};"

    Break = Continue = Pass

    def Expr(self, node: ast.Expr) -> str:
        return "" if isinstance(node.value, ast.Constant) else f"{self.code(node.value)};"

    def Return(self, node: ast.Return) -> str:
        return f"return {self.code(node.value) if node.value else 'null'};"

    def If(self, node: ast.If) -> str:
        code = f"if ({self.test(node.test)}) {self.block(node.body)}"
        return f"{code} else {self.block(node.orelse)}" if node.orelse else code

    def While(self, node: ast.While) -> str:
        require(not node.orelse, "a loop has no `else`")
        return f"while ({self.test(node.test)}) {self.block(node.body)}"

    def For(self, node: ast.For) -> str:
        require(not node.orelse, "a loop has no `else`")
        return f"for ({self.code(node.target)} of {self.code(node.iter)}) {self.block(node.body)}"

    def Raise(self, node: ast.Raise) -> str:
        return f"throw {self.code(node.exc) if node.exc else 'py$error'};"

    def Try(self, node: ast.Try) -> str:
        require(not node.orelse and len(node.handlers) < 2, "a `try` has one `except` at most, and no `else`")
        code = f"try {self.block(node.body)}"
        for each in node.handlers:
            lines = [f"if (!py.isinstance(py$error, {self.code(each.type)})) throw py$error;"]
            lines += [f"{_local(each.name)} = py$error;"] if each.name else []
            code += f" catch (py$error) {_block([*lines, *map(self.code, each.body)])}"
        return f"{code} finally {self.block(node.finalbody)}" if node.finalbody else code

    def Delete(self, node: ast.Delete) -> str:
        require(all(isinstance(each, ast.Attribute) for each in node.targets), "only an attribute is deleted")
        return " ".join(f"delete {self.code(each)};" for each in node.targets)

    def Assign(self, node: ast.Assign) -> str:
        return f"{' = '.join(map(self.code, node.targets))} = {self.code(node.value)};"

    def AnnAssign(self, node: ast.AnnAssign) -> str:
        return f"{self.code(node.target)} = {self.code(node.value)};" if node.value else ""

    def AugAssign(self, node: ast.AugAssign) -> str:
        read = ast.parse(ast.unparse(node.target), mode="eval").body
        return f"{self.code(node.target)} = py.inPlace({self._operator(node.op)}, {self.listed([read, node.value])});"

    # Expressions.

    def Constant(self, node: ast.Constant) -> str:
        return self.refer(node.value)

    def _is_global(self, node: ast.expr) -> bool:
        """Whether it is a global, or one of another module."""
        if isinstance(node, ast.Attribute):
            return self._is_global(node.value) and isinstance(self._look_up(node.value), ModuleType)
        return isinstance(node, ast.Name) and node.id not in self.locals

    def _look_up(self, node: Any) -> Any:
        return getattr(self._look_up(node.value), node.attr) if isinstance(node, ast.Attribute) else self.scope[node.id]

    def Name(self, node: ast.Name) -> str:
        return self.refer(self._look_up(node), node.id) if self._is_global(node) else _local(node.id)

    def Attribute(self, node: ast.Attribute) -> str:
        if self._is_global(node):
            return self.refer(self._look_up(node), node.attr)
        self.attributes.add(node.attr)
        return f"{self.code(node.value)}.{node.attr}"

    def Subscript(self, node: ast.Subscript) -> str:
        if isinstance(node.value, ast.Name) and node.value.id in ("dict", "list", "set"):  # as in `list[str]()`
            return self.code(node.value)
        items, index, is_read = self.code(node.value), node.slice, isinstance(node.ctx, ast.Load)
        if not isinstance(index, ast.Slice):
            return f"py.at({items}, {self.code(index)})" if is_read else f"py.place({items}, {self.code(index)}).value"
        require(is_read and not index.step, "a slice is only read, and has no step")
        ends = (self.code(each) if each else "undefined" for each in (index.lower, index.upper))
        return f"py.slice({items}, {', '.join(ends)})"

    def Starred(self, node: ast.Starred) -> str:
        return f"...{self.code(node.value)}"

    def List(self, node: ast.List | ast.Tuple) -> str:
        return f"[{self.listed(node.elts)}]"

    def Tuple(self, node: ast.Tuple) -> str:
        return f"py.tuple({self.List(node)})" if isinstance(node.ctx, ast.Load) else self.List(node)

    def Set(self, node: ast.Set) -> str:
        return f"py.set([{self.listed(node.elts)}])"

    def Dict(self, node: ast.Dict) -> str:
        pairs = zip(node.keys, node.values, strict=True)
        items = (f"[{self.listed([key, value])}]" if key else f"...{self.code(value)}.items()" for key, value in pairs)
        return f"py.dict([{', '.join(items)}])"

    def _each(self, loops: list[ast.comprehension], item: str) -> str:
        code = f"yield {item};"
        for loop in reversed(loops):
            tests = "".join(f"if ({self.test(each)}) " for each in loop.ifs)
            items = "py$items" if loop is loops[0] else self.code(loop.iter)
            code = f"for (const {self.code(loop.target)} of {items}) {tests}{code}"
        return f"(function* (py$items) {{ {code} }})({self.code(loops[0].iter)})"

    def GeneratorExp(self, node: ast.GeneratorExp | ast.ListComp | ast.SetComp) -> str:
        return self._each(node.generators, self.code(node.elt))

    def ListComp(self, node: ast.ListComp) -> str:
        return f"[...{self.GeneratorExp(node)}]"

    def SetComp(self, node: ast.SetComp) -> str:
        return f"py.set({self.GeneratorExp(node)})"

    def DictComp(self, node: ast.DictComp) -> str:
        return f"py.dict({self._each(node.generators, f'[{self.listed([node.key, node.value])}]')})"

    def JoinedStr(self, node: ast.JoinedStr) -> str:
        return f"({' + '.join(map(self.code, node.values)) or json.dumps('')})"

    def FormattedValue(self, node: ast.FormattedValue) -> str:
        value = f"py.repr({self.code(node.value)})" if node.conversion == ord("r") else self.code(node.value)
        return f"py.format({value}, {self.code(node.format_spec)})" if node.format_spec else f"py.str({value})"

    def _operator(self, operator: ast.operator) -> str:
        require(type(operator) in _OPERATORS, f"the operator {type(operator).__name__} is not supported")
        return f"py.{_OPERATORS[type(operator)]}"

    def BinOp(self, node: ast.BinOp) -> str:
        return f"{self._operator(node.op)}({self.listed([node.left, node.right])})"

    def UnaryOp(self, node: ast.UnaryOp) -> str:
        require(isinstance(node.op, ast.Not | ast.USub), f"the operator {type(node.op).__name__} is not supported")
        return f"(!{self.test(node.operand)})" if isinstance(node.op, ast.Not) else f"(0 - {self.code(node.operand)})"

    def BoolOp(self, node: ast.BoolOp) -> str:
        later = ", ".join(f"() => {self.code(each)}" for each in node.values)
        return f"py.{type(node.op).__name__.lower()}({later})"

    def Compare(self, node: ast.Compare) -> str:
        values = [self.code(each) for each in (node.left, *node.comparators)]
        links = (
            f"{_TESTS[kind]}({left}, {right})" if kind in _TESTS else f"{left} {_ORDERINGS[kind]} {right}"
            for kind, left, right in zip(map(type, node.ops), values, values[1:], strict=False)
        )
        return f"({' && '.join(links)})"

    def IfExp(self, node: ast.IfExp) -> str:
        return f"({self.test(node.test)} ? {self.code(node.body)} : {self.code(node.orelse)})"

    def NamedExpr(self, node: ast.NamedExpr) -> str:
        return f"({self.code(node.target)} = {self.code(node.value)})"

    def Yield(self, node: ast.Yield | ast.YieldFrom) -> str:
        return f"yield{'*' * isinstance(node, ast.YieldFrom)} {self.code(node.value)}"

    YieldFrom = Yield
