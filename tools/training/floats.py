"""A network as training holds it: lines of 64 floats, which are rounded to whole numbers for play."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.network import WIDTH
from hearts.engine.network.layers import Network, blank_network, layers_type

Floats: TypeAlias = NDArray[np.float32]

# The lines are the rows, and then these.
HIDDEN, BIAS, OUTPUT = -WIDTH - 2, -2, -1

_ROW_SCALE, _HIDDEN_SCALE = 256, 2048


def blank_lines(rows: int) -> Floats:
    lines: Floats = blank_network(np.dtype([("lines", np.float32, (rows - HIDDEN, WIDTH))]))["lines"][0]
    return lines


def random_lines(rows: int, rng: np.random.Generator) -> Floats:
    lines = blank_lines(rows)
    lines[:HIDDEN] = rng.normal(0, 0.05, (rows, WIDTH))
    lines[HIDDEN:] = rng.normal(0, WIDTH**-0.5, (-HIDDEN, WIDTH))
    lines[BIAS] = 0
    return lines


def lines_of(layers: Any) -> Floats:
    """One record of a network, as `rounded` would make it again."""
    lines = blank_lines(len(layers["rows"]))
    lines[:HIDDEN] = layers["rows"] / _ROW_SCALE
    lines[HIDDEN:BIAS] = layers["hidden"].swapaxes(1, 2).reshape(WIDTH, WIDTH) / _HIDDEN_SCALE
    lines[BIAS] = layers["bias"] / _ROW_SCALE / _HIDDEN_SCALE
    lines[OUTPUT] = layers["output"] * _ROW_SCALE * _HIDDEN_SCALE
    return lines


def rounded(networks: list[Floats]) -> Network:
    result = blank_network(layers_type(len(networks[0]) + HIDDEN), len(networks))
    for layers, lines in zip(result, networks, strict=True):
        layers["rows"] = np.rint(_ROW_SCALE * lines[:HIDDEN])
        layers["hidden"] = np.rint(_HIDDEN_SCALE * lines[HIDDEN:BIAS]).reshape(-1, 2, WIDTH).swapaxes(1, 2)
        layers["bias"] = lines[BIAS] * _ROW_SCALE * _HIDDEN_SCALE
        layers["output"] = lines[OUTPUT] / _ROW_SCALE / _HIDDEN_SCALE
    return result
