"""The shape that all the networks share: a sum of rows, a second layer and one output, with ReLUs.

The first two layers are in 16-bit whole numbers, which take half the memory and instructions of floats.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.network import WIDTH
from hearts.engine.network.vector import add, dot, gate, store, transform

SCRATCH = np.dtype(
    [
        ("first", np.int16, WIDTH),  # the first layer's activations
        ("values", np.float32, 52),  # by card
    ]
)

Network: TypeAlias = NDArray[Any]
"""Records of a `layers_type`."""
Scratch: TypeAlias = Any
"""One record of `SCRATCH`: a thread's scratch buffers."""

_CACHE_LINE = 64


def layers_type(rows: int) -> np.dtype[Any]:
    return np.dtype(
        [
            ("rows", np.int16, (rows, WIDTH)),
            ("hidden", np.int16, (WIDTH // 2, WIDTH, 2)),
            ("bias", np.float32, WIDTH),
            ("output", np.float32, WIDTH),
        ]
    )


def blank_network(layers: np.dtype[Any], count: int = 1) -> Network:
    """All zeros, with every row on a cache line's boundary, where it loads twice as fast."""
    size = count * layers.itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(layers)


def new_scratch() -> NDArray[Any]:
    """An array of one `SCRATCH`, as a kernel can write to a record only through its array."""
    return blank_network(SCRATCH)


@inline
def no_rows(layers: Any) -> Any:
    return gate(layers.rows[0], 0)


@inline
def forward(layers: Any, first: Any, scratch: Scratch) -> float:
    """The value that follows from the first layer's sums."""
    store(scratch.first, gate(first, first))
    second = add(transform(scratch.first, layers.hidden), layers.bias)
    value: float = dot(gate(second, second), layers.output)
    return value
