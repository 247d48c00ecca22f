"""Numba set-up: the ways to compile a function, and the rules made compilable."""

import inspect
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload, register_jitable

from hearts.engine.cache import keep_on_disk
from hearts.engine.compilers import HelperCompiler, KernelCompiler
from hearts.rules import bits, laws

F = TypeVar("F", bound=Callable[..., Any])

# Compiled code allocates nothing, and so needs no reference counting.
_OPTIONS = {"fastmath": True, "error_model": "numpy", "_nrt": False}
_HELPER = _OPTIONS | {"pipeline_class": HelperCompiler}
INLINE = _HELPER | {"forceinline": True}


def kernel(function: F) -> F:
    """Compile an entry point that releases the GIL and is cached on disk."""
    dispatcher = numba.njit(nogil=True, no_cfunc_wrapper=True, pipeline_class=KernelCompiler, **_OPTIONS)(
        function
    )
    keep_on_disk(dispatcher)
    return cast(F, dispatcher)


def compilable(function: F) -> F:
    """Let kernels call a function that also stays plain Python."""
    register_jitable(**_HELPER)(function)
    return function


def inline(function: F) -> F:
    """As `compilable`, with the function always built into its caller."""
    register_jitable(**INLINE)(function)
    return function


def as_method(function: F) -> F:
    """Kernels call the method of this name on the first argument's class, as a compiled tuple has none."""

    def method(owner: Any, *_arguments: Any) -> Any:
        return getattr(owner.instance_class, function.__name__)

    overload(function, jit_options=INLINE, strict=False)(method)
    return function


def compile_module(module: ModuleType, *, skip: tuple[Callable[..., Any], ...] = ()) -> None:
    """Make every function of a module compilable, for modules that must not import Numba themselves."""
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__ and function not in skip:
            compilable(function)


def _population_count(_typing_context: Any, cards: Any) -> Any:
    return cards(cards), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


# `int.bit_count` and `int.bit_length` don't compile, so these three get the processor's instructions.
_popcount = intrinsic(_population_count)
_overload = partial(overload, jit_options=_HELPER)
_overload(bits.count)(lambda cards: lambda cards: _popcount(numba.int64(cards)))
_overload(bits.highest)(lambda cards: lambda cards: 63 - leading_zeros(numba.int64(cards)))
_overload(bits.lowest)(lambda cards: lambda cards: trailing_zeros(numba.int64(cards)) if cards else -1)
# Python's division rounds down, which takes a dozen instructions. For any card, this gives the same in two.
_overload(bits.suit_of)(lambda card: lambda card: card * 79 >> 10)
# Only the interpreter gains by remembering these.
_overload(bits.below, strict=False)(lambda card: bits.below.__wrapped__)
_overload(bits.above, strict=False)(lambda card: bits.above.__wrapped__)
compile_module(bits, skip=(bits.count, bits.highest, bits.lowest, bits.suit_of))
compile_module(laws)
