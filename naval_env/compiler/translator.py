"""Rules as C functions. They keep their names, and each statement points to its line of Python."""

import ast
import inspect
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_type_hints

from naval_env.compiler.declarations import Declarations, c_name
from naval_env.compiler.expressions import Expressions
from naval_env.compiler.subset import Array, OutsideSubset, Signature, Value, require, require_fit, widest
from naval_env.core.bits import members
from naval_env.core.rule import SUPPLIED

Rule = Callable[..., Any]


@dataclass
class Program:
    concrete: Mapping[type, type] = field(default_factory=dict)  # a ruleset's own records, for the generic ones
    supplied: Mapping[str, Any] = field(default_factory=dict)  # the globals that are SUPPLIED
    specialise_on: Mapping[str, int | range] = field(default_factory=dict)  # see `Mechanics`
    stand_ins: Mapping[Rule, Rule] = field(default_factory=dict)  # rules that are compiled in place of others

    def __post_init__(self) -> None:
        self.declarations = Declarations(self.concrete)
        self.functions: list[str] = []
        self.signatures: dict[Rule, Signature | None] = {}  # None while it is being translated
        self.definitions: dict[str, dict[str, ast.FunctionDef]] = {}  # by file and name

    def signature_of(self, function: Any) -> Signature:
        """The first call translates the function."""
        function = self.stand_ins.get(function, function)
        if hasattr(function, "is_intrinsic"):
            result = self.declarations.kind(get_type_hints(function)["return"])
            return Signature(f"py_{function.__name__}", (), result, True)
        name = getattr(function, "__name__", function)
        require(hasattr(function, "compiled_from"), f"`{name}` is called, and is not marked @rule")
        if function not in self.signatures:
            self.signatures[function] = None
            self.signatures[function] = _Function(self, function.compiled_from).translate()
        signature = self.signatures[function]
        if signature is None:
            raise OutsideSubset(f"`{name}` calls itself, and a rule may not")
        return signature

    def entry_point(self, rule: Rule) -> None:
        """Export the rule by its name. It takes its arguments as 64-bit words: a number, or an address and a shape."""
        signature, casts = self.signature_of(rule), list[str]()
        for kind in signature.parameters:
            require(kind is not float, "an entry point takes no float")
            casts += [self.declarations.c_type(kind), *["Int"] * (len(kind.shape) if isinstance(kind, Array) else 0)]
        words = ", ".join(f"({cast}){'(Address)' * ('*' in cast)}words[{at}]" for at, cast in enumerate(casts))
        head = f"EXPORTED {self.declarations.c_type(signature.result)} {rule.__name__}(const Int *words)"
        self.functions.append(f"{head} {{ return {signature.name}({words}); }}")

    def source(self) -> str:
        return "\n".join(['#include "rules.h"', *self.declarations.lines, *self.functions, ""])


def _always_returns(statements: list[ast.stmt]) -> bool:
    last = statements[-1] if statements else None
    if isinstance(last, ast.If):
        return _always_returns(last.body) and _always_returns(last.orelse)
    return isinstance(last, ast.Return) or (isinstance(last, ast.While) and ast.unparse(last.test) == "True")


class _Function(Expressions):
    def __init__(self, program: Program, rule: Any) -> None:
        supplied = {name: value for name, value in program.supplied.items() if rule.__globals__.get(name) is SUPPLIED}
        super().__init__(program.declarations, ChainMap(supplied, rule.__globals__), program.specialise_on)
        self.program, self.rule, self.line = program, rule, rule.__code__.co_firstlineno
        self.path = rule.__module__.replace(".", "/") + ".py"
        self.has_effects = False

    def signature_of(self, function: Any) -> Signature:
        signature = self.program.signature_of(function)
        self.has_effects |= signature.has_effects
        return signature

    @cached_property
    def definition(self) -> ast.FunctionDef:
        file, parsed = inspect.getfile(self.rule), self.program.definitions
        if file not in parsed:
            nodes = ast.parse(Path(file).read_bytes()).body
            parsed[file] = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        require(self.rule.__qualname__ in parsed[file], "a rule is defined at the top of its module")
        return parsed[file][self.rule.__name__]

    def translate(self) -> Signature:
        try:
            return self._translate()
        except OutsideSubset as error:
            if error.__cause__:  # it is in a rule that this one calls, and has its place already
                raise
            raise OutsideSubset(f"{inspect.getfile(self.rule)}:{self.line}: {error}.") from error

    def _translate(self) -> Signature:
        takes, hints, declared = self.definition.args, get_type_hints(self.rule, include_extras=True), self.declarations
        is_plain = not (takes.defaults or takes.vararg or takes.kwarg or takes.kwonlyargs or takes.posonlyargs)
        require(is_plain, "a rule's parameters are plain ones, with no defaults")
        require(len(hints) == len(takes.args) + 1, "a rule annotates each parameter and its result")
        self.result = declared.kind(hints.pop("return"))
        require(not isinstance(self.result, Array), "a rule cannot return an array")
        parameters = {name: declared.kind(hint, name) for name, hint in hints.items()}
        self.locals, before, heading = dict(parameters), None, self._place(self.definition)
        while before != self.locals:  # an assignment may widen a variable that is read above it
            before, body = dict(self.locals), self.block(self.definition.body)
        self.line = self.definition.lineno
        require(self.result is None or _always_returns(self.definition.body), "this rule may end without a result")
        for each, kind in parameters.items():
            require(self.locals[each] == kind, f"the parameter `{each}` is assigned a value of a wider type")
        name, _ = declared.name(self.rule, f"{Path(self.path).stem}__{self.rule.__name__}")
        variables = {each: f"{declared.c_type(kind)} {c_name(each)}" for each, kind in self.locals.items()}
        listed = [
            ", Int ".join((variables.pop(each), *(kind.shape if isinstance(kind, Array) else ())))
            for each, kind in parameters.items()
        ]
        marks = f"static __attribute__(({self.rule.c_attributes}))" if hasattr(self.rule, "c_attributes") else "static"
        head = f"{marks} {declared.c_type(self.result)} {name}({', '.join(listed) or 'void'}) {{"
        self.program.functions += [
            heading,
            " ".join([head, *(f"{each} = 0;" for each in variables.values())]),
            body,
            "}",
        ]
        return Signature(name, tuple(parameters.values()), self.result, self.has_effects)

    def _place(self, node: ast.stmt) -> str:
        self.line = node.lineno
        return f'#line {node.lineno} "{self.path}"'

    def block(self, statements: Iterable[ast.stmt]) -> str:
        lines = []
        for node in statements:
            place, method = self._place(node), getattr(self, type(node).__name__, None)
            if method is None:
                raise OutsideSubset(f"`{ast.unparse(node).splitlines()[0]}` is not a statement that a rule may use")
            lines += [place, method(node)]
        return "\n".join(lines)

    def Pass(self, node: ast.stmt) -> str:
        return "" if isinstance(node, ast.Pass) else f"{ast.unparse(node)};"

    Break = Continue = Pass

    def Expr(self, node: ast.Expr) -> str:
        return "" if isinstance(node.value, ast.Constant) else f"{self.value(node.value).code};"

    def Return(self, node: ast.Return) -> str:
        value = self.value(node.value) if node.value else Value("", None)
        require_fit(value.kind, self.result)
        return f"return {value.code};"

    def If(self, node: ast.If) -> str:
        code = f"if ({self.number(node.test).code}) {{\n{self.block(node.body)}\n}}"
        return f"{code} else {{\n{self.block(node.orelse)}\n}}" if node.orelse else code

    def While(self, node: ast.While) -> str:
        require(not node.orelse, "a loop has no `else`")
        return f"while ({self.number(node.test).code}) {{\n{self.block(node.body)}\n}}"

    def For(self, node: ast.For) -> str:
        require(not node.orelse, "a loop has no `else`")
        over, at, stop = node.iter, next(self.temporaries), next(self.temporaries)
        if isinstance(over, ast.IfExp):
            return self._branch(over, lambda each: ast.For(node.target, each, node.body, [], lineno=node.lineno))
        if isinstance(over, ast.Call) and self.look_up(over.func) is members:
            bits, member = self.number(over.args[0], int).code, Value(f"__builtin_ctzll({at})", int, is_fixed=True)
            head = f'for (Int {at} = py_within({bits}, 0, py_most(Int), "a set of bits"); {at}; {at} &= {at} - 1)'
            return f"{head} {{ {self.assign(node.target, member)}\n{self.block(node.body)}\n}}"
        item, step = Value(at, int, is_fixed=True), 1
        if isinstance(over, ast.Call) and self.look_up(over.func) is range:
            bounds = ["0"] * (len(over.args) == 1) + [self.number(each, int).code for each in over.args[:2]]
            if len(over.args) == 3:
                require(ast.unparse(over.args[2]).lstrip("-").isdigit(), "the step of a range is written as a number")
                step = ast.literal_eval(over.args[2])
        else:
            items = self.value(over)
            require(isinstance(items.kind, Array) and items.is_fixed, "a loop is over a range, a table or a variable")
            item, bounds = self.item(items, item), ["0", items.kind.shape[0]]
        head = f"for (Int {at} = {bounds[0]}, {stop} = {bounds[1]}; {at} {'<>'[step < 0]} {stop}; {at} += {step})"
        return f"{head} {{ {self.assign(node.target, item)}\n{self.block(node.body)}\n}}"

    def _branch(self, choice: ast.IfExp, statement: Callable[[ast.expr], ast.stmt]) -> str:
        return self.If(ast.If(choice.test, [statement(choice.body)], [statement(choice.orelse)]))

    def AnnAssign(self, node: ast.AnnAssign) -> str:
        return self.assign(node.target, self.value(node.value)) if node.value else ""

    def Assign(self, node: ast.Assign) -> str:
        targets, source, steps = node.targets, node.value, list[str]()
        if not isinstance(targets[0], ast.Tuple):
            if len(targets) == 1:
                return self.assign(targets[0], self.value(source))
            values = [self._kept(self.value(source), steps)] * len(targets)
        elif isinstance(source, ast.IfExp):
            return self._branch(source, lambda each: ast.Assign(targets, each, lineno=node.lineno))
        else:
            require(len(targets) == 1, "a tuple is assigned once")
            targets, values = targets[0].elts, self._unpacked(source, steps)
            require(len(targets) == len(values), f"{len(values)} values are assigned to {len(targets)} names")
        return "{ " + " ".join([*steps, *map(self.assign, targets, values)]) + " }"

    def _unpacked(self, source: ast.expr, steps: list[str]) -> list[Value]:
        if isinstance(source, ast.Call) and self.look_up(source.func) is divmod:
            pair = [self._kept(self.value(each), steps) for each in source.args]
            return [self.operate(operator, *pair) for operator in (ast.FloorDiv(), ast.Mod())]
        if not isinstance(source, ast.Tuple):
            raise OutsideSubset("only a tuple that is written out, or `divmod`, can be unpacked")
        return [self._kept(self.value(each), steps) for each in source.elts]

    def _kept(self, value: Value, steps: list[str]) -> Value:
        """The value as it is now, in a new variable."""
        name = next(self.temporaries)
        steps.append(f"{self.declarations.c_type(value.kind)} {name} = {value.code};")
        return Value(name, value.kind, is_fixed=True)

    def AugAssign(self, node: ast.AugAssign) -> str:
        if isinstance(node.target, ast.Name):
            return self.assign(node.target, self.operate(node.op, self.value(node.target), self.value(node.value)))
        target, address = self._target(node.target), next(self.temporaries)
        held = replace(target, code=f"(*{address})", has_effects=False)
        if target.has_effects or self.value(node.value).has_effects:  # Python finds the place once, and first
            found = f"{target.storage} *{address} = &{target.code};"
            return f"{{ {found} {self._store(held, self.operate(node.op, held, self.value(node.value)))} }}"
        return self._store(target, self.operate(node.op, target, self.value(node.value)))

    def assign(self, node: ast.expr, value: Value) -> str:
        require(value.kind is not None, "this gives no value to assign")
        if isinstance(node, ast.Name):
            self.locals[node.id] = widest(self.locals.get(node.id, value.kind), value.kind)
            return f"{c_name(node.id)} = {value.code};"
        return self._store(self._target(node), value)

    def _target(self, node: ast.expr) -> Value:
        target = self.field(self.value(node.value), node.attr) if isinstance(node, ast.Attribute) else self.value(node)
        is_table = isinstance(node, ast.Subscript) and self.is_global(node.value)
        require(target.storage and not is_table, "only a variable, or a number in a record or an array, is assigned to")
        return target

    def _store(self, target: Value, value: Value) -> str:
        require_fit(value.kind, target.kind)
        self.has_effects, steps = True, list[str]()
        if target.has_effects or value.has_effects:  # Python works out the value, and then where it goes
            value = self._kept(value, steps)
        code = f"py_fit({value.code}, {target.storage})" if target.kind is int else value.code
        return f"{{ {steps[0]} {target.code} = {code}; }}" if steps else f"{target.code} = {code};"
