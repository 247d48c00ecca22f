"""Numba's compiler, without the work that the engine doesn't need.

Numba optimises each function, with all that it calls, makes machine code of it, and does both again for each
caller. Only a kernel's copy ever runs, so here the other functions stay as LLVM IR for kernels to link.

This uses Numba's private classes. It is kept because a player waits for it on a first start: Expert is ready
after about 9 seconds of CPU, against 16 with Numba's own compiler.
"""

from types import SimpleNamespace
from typing import Any, ClassVar

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.typed_passes import NopythonRewrites


class _KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Optimised once, after linking. Numba's other passes prune reference counts, and kernels have none."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        passes, builder = self._codegen._module_pass_manager(opt=2, loop_vectorize=False)
        passes.run(self._final_module, builder)


class _HelperLibrary(_KernelLibrary):
    @property
    def codegen(self) -> Any:
        """Numba uses this to store an address in the machine code, and a helper has no machine code."""
        return SimpleNamespace(set_env=lambda name, environment: None)

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class KernelCompiler(Compiler):  # type: ignore[misc]
    library_class: ClassVar[type[_KernelLibrary]] = _KernelLibrary

    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        # This pass fuses whole-array arithmetic, and kernels have none.
        pipeline.passes = [entry for entry in pipeline.passes if entry[0] is not NopythonRewrites]
        pipeline.finalize()
        return [pipeline]

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library_class(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class HelperCompiler(KernelCompiler):
    """For the functions that only compiled code calls."""

    library_class = _HelperLibrary
    _compiled: ClassVar[dict[Any, Any]] = {}
    """Numba would compile a function again for each caller with other options, though they change nothing."""

    def compile_extra(self, function: Any) -> Any:
        key = function, tuple(self.state.args)
        if key not in self._compiled:
            self._compiled[key] = super().compile_extra(function)
        # Each caller's dispatcher notes its own timings there.
        return self._compiled[key]._replace(metadata={})
