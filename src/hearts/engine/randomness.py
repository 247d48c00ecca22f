"""Random numbers for compiled code (SplitMix64).

The state is an argument, never a global, so threads don't share it and a seed fixes every draw.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import compilable

RandomState: TypeAlias = NDArray[np.uint64]

_LARGEST = (1 << 63) - 1


def random_state(seed: int) -> RandomState:
    """A state to pass to kernels. Each draw changes it in place."""
    return np.array([seed % (1 << 64)], dtype=np.uint64)


def generator(seed: int) -> np.random.Generator:
    """For interpreted code. `default_rng` gives the same, but needs a part of NumPy that a device lacks."""
    return np.random.Generator(np.random.PCG64(seed))


@compilable
def random_bits(state: RandomState) -> int:
    """63 random bits. Call it only from compiled code: NumPy warns of the overflow that it relies on."""
    state[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = state[0]
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((mixed ^ mixed >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@compilable
def random_below(state: RandomState, limit: int) -> int:
    """A whole number from 0 to `limit - 1`, each exactly as likely."""
    while True:
        drawn = random_bits(state)
        value = drawn % limit
        # The last run of `limit` numbers is cut short, and would favour small values.
        if drawn - value <= _LARGEST - (limit - 1):
            return value


@compilable
def random_fraction(state: RandomState) -> float:
    """A number from 0 up to, but never reaching, 1."""
    return (random_bits(state) >> 10) / (1 << 53)
