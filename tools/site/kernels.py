"""The engine's kernels as one WebAssembly library, for `hearts/device/kernels.py` to call."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core.dispatcher import Dispatcher
from numba.np.numpy_support import as_dtype

from hearts.bots import COMPILED_LEVELS
from hearts.bots.warmup import warm_up
from hearts.device.kernels import array_name, tuple_name
from hearts.engine.compilers import HelperCompiler
from tools.site import transform

_TRIPLE = "wasm32-unknown-emscripten"


def build(library: Path, scratch: Path) -> None:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features="+simd128", opt=2, reloc="pic")
    objects: list[Path] = []
    for kernel in _kernels():
        for arguments in kernel.signatures:
            objects.append(scratch / f"{len(objects)}.o")
            objects[-1].write_bytes(_compiled(kernel, arguments, machine))
    options = ["-shared", "--experimental-pic", "--export-dynamic", "--strip-all"]
    options += ["--unresolved-symbols=import-dynamic", "-o", str(library)]
    subprocess.run([sys.executable, "-m", "ziglang", "wasm-ld", *options, *objects], check=True)


def _kernels() -> Iterator[Dispatcher]:
    """Each knows the types that it is called with, once the levels have rehearsed."""
    for level in COMPILED_LEVELS:
        warm_up(level)
    for name, module in sorted(sys.modules.items()):
        for value in vars(module).values() if name.startswith("hearts.engine.") else ():
            if isinstance(value, Dispatcher) and value.py_func.__module__ == name:
                if not value.signatures:
                    raise SystemExit(
                        f"`rehearse` never calls {value.py_func.__name__}, so its types are unknown."
                    )
                yield value


def _compiled(kernel: Dispatcher, arguments: tuple[Any, ...], machine: Any) -> bytes:
    """Compiled as a helper is, it stays as LLVM IR that has been fitted to no processor."""
    options = kernel.targetoptions | {"no_cpython_wrapper": True, "pipeline_class": HelperCompiler}
    helper = numba.jit(**options)(kernel.py_func)
    helper.compile(arguments)
    source, inner = helper.inspect_llvm(arguments), helper.overloads[arguments].fndesc.mangled_name
    export = kernel.py_func.__name__ + tuple_name([*map(_name_of, arguments)])
    module = llvm.parse_assembly(source + _entry(export, llvm.parse_assembly(source).get_function(inner)))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    module.link_in(llvm.parse_assembly(transform.source()))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != export:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def _entry(export: str, function: Any) -> str:
    """IR that calls a function with the slots of one block. Numba's first two arguments are its results."""
    kinds = dict(enumerate((str(each.type) for each in list(function.arguments)[2:]), 1))
    lines = [f'define i32 @"{export}"(ptr %block) {{', "%error = alloca ptr"]
    for slot, kind in kinds.items():
        lines += (
            f"%p{slot} = getelementptr i64, ptr %block, i32 {slot}",
            f"%a{slot} = load {kind}, ptr %p{slot}",
        )
    passed = "".join(f", {kind} %a{slot}" for slot, kind in kinds.items())
    lines += f'%status = call i32 @"{function.name}"(ptr %block, ptr %error{passed})', "ret i32 %status", "}"
    return "\n".join(lines)


def _name_of(kind: Any) -> str:
    if isinstance(kind, numba.types.BaseTuple):
        return tuple_name([*map(_name_of, kind.types)])
    if isinstance(kind, numba.types.Array):
        return array_name(as_dtype(kind.dtype), kind.ndim, kind.layout == "C")
    return str(kind)
