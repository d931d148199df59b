"""How rules become machine code: all that reaches below numba's decorators, to LLVM.

Left alone, numba optimises each function, and makes machine code of it, again at every level of the call tree. Here a
rule is only translated, and the whole program is optimised once. That compiles sooner and runs faster.
"""

import copy
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest import mock

import numba
from llvmlite import binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.cpu import CPUContext
from numba.core.registry import cpu_target
from numba.cpython import slicing
from numba.extending import intrinsic
from numba.np import arrayobj

# Rules allocate nothing, so they need no reference counts; and they never divide by zero.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_USUAL = ".usual"  # ends the name of a rule's copy for usual battles, and is the name of the flag that tells it so


class _NearCodegen(codegen.JITCPUCodegen):  # type: ignore[misc]
    """On x86, numba reaches every function and constant by a 64-bit address. In one block of memory, offsets do."""

    def _customize_tm_options(self, options: dict[str, Any]) -> None:
        super()._customize_tm_options(options)
        if options["reloc"] == "static":
            options.update(reloc="pic", codemodel="small")


@cache
def _near_codegen() -> Any:
    with mock.patch.object(numba.config, "USE_LLVMLITE_MEMORY_MANAGER", True):  # which allocates that one block
        return _NearCodegen("naval_env")


class _RuleLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Only ever linked into the entry point."""

    apart = False
    unshared: Collection[int] = ()  # which of the rule's machine arguments nothing else points into

    def add_ir_module(self, module: Any) -> None:
        for function in module.functions:
            if self.name in function.name and not function.is_declaration:
                for at in self.unshared:
                    function.args[at].add_attribute("noalias")
                if self.apart:
                    function.attributes.add("noinline")
        super().add_ir_module(module)

    def _optimize_functions(self, _module: Any) -> None:
        pass

    def finalize(self) -> None:
        self._finalized = True


class _ProgramLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    _linking_libraries: list[Any]

    def finalize(self) -> None:
        libraries = list(dict.fromkeys(self._linking_libraries))
        self._linking_libraries = [each for each in libraries if not isinstance(each, _RuleLibrary)]
        rules = llvm.parse_assembly(str(self.create_ir_module("rules")))
        for library in libraries:  # which grows meanwhile
            if isinstance(library, _RuleLibrary):
                rules.link_in(library._final_module, preserve=True)
                libraries += [each for each in dict.fromkeys(library._linking_libraries) if each not in libraries]
        for library in libraries:
            if not isinstance(library, _RuleLibrary):
                rules.link_in(library._get_module_for_linking(), preserve=True)
        names = _link_both_copies(rules, self._final_module)
        for name in names:
            self._final_module.get_function(name).linkage = "internal"  # so that LLVM may drop it, or change its call
        super().finalize()

    def _optimize_final_module(self) -> None:
        tuning = llvm.create_pipeline_tuning_options(speed_level=3)
        tuning.loop_vectorization = tuning.loop_interleaving = False  # most loops are over two ships or two batteries
        for function in self._final_module.functions:
            builder = llvm.create_pass_builder(self._codegen._tm, tuning)
            builder.getFunctionPassManager().run(function, builder)
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


def _link_both_copies(rules: Any, program: Any) -> list[str]:
    """One copy of the rules is for any battle, and the other for usual ones. Returns their functions' names."""
    names = []
    for module, suffix in ((rules.clone(), _USUAL), (rules, "")):
        module.link_in(llvm.parse_assembly(f'@"{_USUAL}" = constant i1 {int(suffix == _USUAL)}'))
        module.get_global_variable(_USUAL).linkage = "internal"
        for function in module.functions:
            if not function.is_declaration:
                function.name, function.linkage = function.name + suffix, "external"
                names.append(function.name)
        program.link_in(module)
    return names


class _ProgramCompiler(compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _ProgramLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


def entry_point(function: Any, cache: bool) -> Any:
    dispatcher = numba.njit(cache=cache, nogil=True, pipeline_class=_ProgramCompiler, **_OPTIONS)(function)
    if cache:
        # Before it loads machine code, numba readies its whole compiler, which takes longer than all else in a start.
        dispatcher._cache.load_overload = dispatcher._cache._load_overload
    return dispatcher


def subroutine(function: Any, signature: Any, unshared: Collection[Any], apart: bool) -> tuple[Any, Any]:
    """Compile a rule, and return what compiled code calls it by, and what the entry point calls its usual copy by.

    An argument of an `unshared` type overlaps no other, so writing to it does not make LLVM read the state again.
    A rule that is kept `apart` is never inlined.
    """
    typing, target, flags = cpu_target.typing_context, cpu_target.target_context, compiler.Flags()
    cpu_target.options.parse_as_flags(flags, {**_OPTIONS, "nopython": True, "no_cpython_wrapper": True})
    flags.no_compile = True
    library = _RuleLibrary(target.codegen(), function.__qualname__)
    library.unshared, library.apart = list(_pointers_to(unshared, signature.args)), apart
    with global_compiler_lock:
        arguments, returned = signature.args, signature.return_type
        made = compiler.compile_extra(typing, target, function, arguments, returned, flags, {}, library)

    def callee(suffix: str) -> Any:
        described = copy.copy(made.fndesc)
        described.mangled_name += suffix

        def lower(context: Any, builder: Any, given: Any, values: Any) -> Any:
            pairs = zip(cgutils.unpack_tuple(builder, values[0]), given.args[0], signature.args, strict=True)
            context.add_linking_libs([library])
            return context.call_internal(builder, described, signature, [context.cast(builder, *at) for at in pairs])

        def call(_typing: Any, *arguments: Any) -> Any:
            if len(arguments) != len(signature.args):
                return None
            return signature.return_type(types.StarArgTuple(arguments)), lower

        call.__name__ = function.__name__
        return intrinsic(call)

    callees = callee(""), callee(_USUAL)
    typing.refresh()  # its caller is already being compiled
    return callees


def _pointers_to(kinds: Collection[Any], arguments: Any) -> Any:
    """numba passes two pointers of its own first, and an array as five values, then its shape and strides."""
    at = 2
    for kind in arguments:
        is_array = isinstance(kind, types.Array)
        if kind in kinds:
            yield at + 4 * is_array
        at += 5 + 2 * kind.ndim if is_array else 1


@contextmanager
def translating(usual: Mapping[str, int | range]) -> Iterator[None]:
    """numba as rules need it. In the copy for usual battles, a field that is named in `usual` is as given there."""
    get_getattr, get_setattr = CPUContext.get_getattr, CPUContext.get_setattr
    load_item, store_item = arrayobj.load_item, arrayobj.store_item

    def reader(context: Any, kind: Any, name: str) -> Any:
        def read(context: Any, builder: Any, *rest: Any) -> Any:
            value = _label(get_getattr(context, kind, name)(context, builder, *rest), name)
            return _as_usual(builder, value, usual[name]) if name in usual else value

        return read if _is_number(kind, name) else get_getattr(context, kind, name)

    def writer(context: Any, name: str, signature: Any) -> Any:
        def write(builder: Any, values: Any) -> None:
            get_setattr(context, name, signature)(builder, values)
            _label(builder.block.instructions[-1], name)

        return write if _is_number(signature.args[0], name) else get_setattr(context, name, signature)

    def load(context: Any, builder: Any, array: Any, pointer: Any) -> Any:
        value = load_item(context, builder, array, pointer)
        return _label(value, "an item") if isinstance(array.dtype, types.Number) else value

    def store(context: Any, builder: Any, array: Any, value: Any, pointer: Any) -> None:
        store_item(context, builder, array, value, pointer)
        if isinstance(array.dtype, types.Number):
            _label(builder.block.instructions[-1], "an item")

    with (
        global_compiler_lock,
        mock.patch.object(cpu_target.target_context, "_internal_codegen", _near_codegen()),
        # Rules never use a negative index, and testing every index for one is a tenth of their work.
        mock.patch.object(slicing, "fix_index", lambda _builder, index, _size: index),
        mock.patch.multiple(CPUContext, get_getattr=reader, get_setattr=writer),
        mock.patch.multiple(arrayobj, load_item=load, store_item=store),
    ):
        yield


def _is_number(record: Any, field: str) -> bool:
    return isinstance(record, types.Record) and isinstance(record.typeof(field), types.Number)


def _label(access: Any, field: str) -> Any:
    """Tell LLVM that a load or a store touches no field of another name, so that those can stay in registers."""
    node = access.module.add_metadata
    kind = node([field, node(["fields"])])
    access.set_metadata("tbaa", node([kind, kind, ir.IntType(64)(0)]))
    return access


def _as_usual(builder: Any, value: Any, usual: int | range) -> Any:
    flag = builder.module.globals.get(_USUAL) or ir.GlobalVariable(builder.module, ir.IntType(1), _USUAL)
    known = value.type(usual[-1] if isinstance(usual, range) else usual)
    if isinstance(usual, range):
        known = builder.select(builder.icmp_unsigned("<", value, known), value, known)
    return builder.select(builder.load(flag), known, value)
