"""Stands in for `engine/jit.py`. A kernel's calls go to the WebAssembly that `tools/site/kernels.py` made.

Each export takes one block of 8-byte slots: the result, and then the arguments as Numba lays them out.
Its name says the types that it was compiled for, so any others are refused and can't be misread.
"""

import ctypes
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any

import numpy as np

LIBRARY = Path(__file__).with_name("kernels.wasm")

_RETURNED, _RETURNED_NONE = 0, -2
"""Numba's statuses."""


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    gives_a_float = function.__annotations__["return"] is float

    @wraps(function)
    def call(*arguments: Any) -> float:
        slots = [0]
        export = getattr(_library(), function.__name__ + _flatten(arguments, slots))
        block = np.array(slots, np.int64)
        if export(ctypes.c_void_p(_address(block))) not in (_RETURNED, _RETURNED_NONE):
            raise RuntimeError(f"The kernel {function.__name__} failed.")
        return float(block.view(np.float64)[0]) if gives_a_float else int(block[0])

    return call


def compilable(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


inline = as_method = compilable


def array_name(dtype: np.dtype[Any], dimensions: int, is_contiguous: bool) -> str:
    return f"{dtype.kind}{dtype.itemsize}{'C' if is_contiguous else 'A'}{dimensions}"


def tuple_name(items: list[str]) -> str:
    return f"({','.join(items)})"


def _flatten(value: Any, slots: list[int]) -> str:
    """Add a value's slots, and give the name of its type."""
    if isinstance(value, tuple):
        return tuple_name([_flatten(item, slots) for item in value])
    if isinstance(value, np.ndarray):
        # The first two are for counting references, which kernels don't.
        slots += 0, 0, value.size, value.itemsize, _address(value), *value.shape, *value.strides
        return array_name(value.dtype, value.ndim, value.flags.c_contiguous)
    slots.append(int(value))
    return "bool" if isinstance(value, bool) else "float64" if isinstance(value, float) else "int64"


def _address(array: np.ndarray[Any, Any]) -> int:
    return int(array.ctypes.data)


@cache
def _library() -> ctypes.CDLL:
    """Opened at the first call, as a snapshot can't hold what is opened after Python has started."""
    return ctypes.CDLL(str(LIBRARY))
