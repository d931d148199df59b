"""The rules' C for WebAssembly. It differs from the native library's in telling src/webassembly.js what happens."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from naval_env.compiler import toolchain
from naval_env.compiler.subset import Array
from naval_env.compiler.translator import Program
from naval_env.core import dice, events
from naval_env.engine.libraries import concrete_records, supplied_globals
from naval_env.rules.ruleset import Ruleset

_OPTIONS = ("-target", "wasm32-freestanding", "-mcpu=mvp+bulk_memory+mutable_globals+sign_ext", "-O2", "-s")
_LINKING = ("-Wl,--no-entry", "-Wl,--export=__stack_pointer", "-Wl,-z,stack-size=65536")

# The functions that do more at a table than in a batch are in table.h, which calls them in JavaScript.
AT_TABLE = (dice.roll, events.cite, events.because)


def c_source(ruleset: Ruleset, exports: Mapping[str, Callable[..., Any]]) -> str:
    """With no line numbers, so that moving a rule changes nothing."""
    program = Program(concrete_records(ruleset), supplied_globals(ruleset))
    unseen = program.signature_of(dice.roll).name
    for each in AT_TABLE:
        program.signatures[each] = replace(program.signature_of(each), name=f"py_{each.__name__}", has_effects=True)
    for name, rule in sorted(exports.items()):
        program.functions.append(_export(program, name, rule))
    table = Path(__file__).with_name("table.h").read_text("utf-8")
    return re.sub(r"^#line .*\n", "", f"#define ROLL_UNSEEN {unseen}\n{table}{program.source()}", flags=re.M)


def _export(program: Program, name: str, rule: Callable[..., Any]) -> str:
    """It takes and gives doubles, as JavaScript does. An array is an address and a length."""
    signature, casts, c_type = program.signature_of(rule), list[str](), program.declarations.c_type
    for kind in signature.parameters:
        casts += [c_type(kind), *["Int"] * (len(kind.shape) if isinstance(kind, Array) else 0)]
    takes = ", ".join(f"double a{at}" for at in range(len(casts))) or "void"
    given = ", ".join(f"({cast}){'(Address)' * ('*' in cast)}a{at}" for at, cast in enumerate(casts))
    call = f"{'(Address)' * ('*' in c_type(signature.result))}{signature.name}({given})"
    return f'EXPORT("{name}") double export__{name}({takes}) {{ return {call}{", 0" * (signature.result is None)}; }}'


def digest_of(source: str) -> str:
    header = (toolchain.HERE / "rules.h").read_text("utf-8")
    return hashlib.sha256(" ".join([source, header, *_OPTIONS, *_LINKING]).encode()).hexdigest()


def build(source: str, destination: Path) -> None:
    """The file names the digest of what it was built from."""
    stamp = f'EXPORT("{digest_of(source)}") void digest(void) {{}}\n'
    toolchain.compile_c(source + stamp, destination, [*_OPTIONS, *_LINKING])
