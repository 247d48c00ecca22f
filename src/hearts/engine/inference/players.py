"""Who sits in the other seats of a playout. Not everyone plays like the network, or stops a moon."""

import numpy as np
from numpy.typing import NDArray

from hearts.engine.randomness import generator

# Sharp, ordinary and erratic players.
KINDS = np.array([0.6, 0.33, 0.07])
"""How common each kind is."""
NOISE_SCALES = np.array([0.15, 0.5, 3.0], np.float32)
"""The standard deviation of each kind's policy noise, in points."""
MOON_THRESHOLDS = np.array([0, 6, 20])
"""How many points another seat must gather before each kind fears a moon."""

_NOISE = generator(0).standard_normal((1024, 52), np.float32)


def seat_players(
    viewer: int, deals: int, rng: np.random.Generator
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Each seat's moon threshold and policy noise, by deal. The viewer has neither.

    The noise differs in every deal, so that no plan leans on exact replies.
    """
    kinds, is_other = np.searchsorted(KINDS[:-1].cumsum(), rng.random((deals, 4))), np.arange(4) != viewer
    noise = _NOISE[rng.integers(len(_NOISE), size=(deals, 4))] * (NOISE_SCALES[kinds] * is_other)[..., None]
    return MOON_THRESHOLDS[kinds] * is_other, noise
