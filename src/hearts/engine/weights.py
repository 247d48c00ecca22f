"""The weights file: the networks and a hash of their layout, in a NumPy archive with no pickle."""

import hashlib
import io
import zipfile
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from hearts.engine.inference import clues, dealing
from hearts.engine.network import layout, model
from hearts.engine.network.layers import Network, blank_network
from hearts.engine.network.observation import NETWORKS
from hearts.engine.network.rows import Group
from hearts.rules import HeartsError

SHIPPED = Path(__file__).with_name("weights.npz")

_GROUPS = [
    (name, each) for name, each in (*vars(layout).items(), *vars(clues).items()) if isinstance(each, Group)
]
LAYOUT = hashlib.sha256(repr((_GROUPS, model.LAYERS.descr, NETWORKS)).encode()).hexdigest()[:16]
"""Says which number means what. Two layouts can have the same size, and then only this tells them apart."""
_MIDDLE = 128
"""Added to each word, so that small weights of either sign have a high byte of 0."""


class WeightsError(HeartsError):
    """Master's weights are missing, damaged, or made for another network."""

    code = "bad_weights"


@dataclass(frozen=True)
class Weights:
    network: Network
    """Values cards, with a record for each kind of choice."""
    belief: Network
    """Says where the unseen cards lie."""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.network.tobytes() + self.belief.tobytes()).hexdigest()[:12]


def save(weights: Weights, path: Path) -> None:
    """Each 16-bit word's low and high bytes are stored apart, as the high ones then compress to little."""
    network, belief = (
        (each.view("<i2") + _MIDDLE).view(np.uint8).reshape(-1, 2).T.copy()
        for each in (weights.network, weights.belief)
    )
    with path.open("wb") as file:
        np.savez_compressed(file, network=network, belief=belief, layout=LAYOUT)


def load(path: Path) -> Weights:
    try:
        with zipfile.ZipFile(path) as archive:
            arrays = {name: np.load(io.BytesIO(archive.read(name))) for name in archive.namelist()}
        trained_for = str(arrays["layout.npy"])
    except FileNotFoundError:
        raise _refusal(path, "are missing") from None
    except PermissionError:
        raise _refusal(path, "can't be read") from None
    except Exception:  # A changed byte can surface as almost any error of zipfile, zlib or NumPy.
        raise _refusal(path, "are damaged") from None
    if trained_for != LAYOUT:
        raise _refusal(path, f"were trained for the layout {trained_for}, but this network's is {LAYOUT}")
    weights = Weights(blank_network(model.LAYERS, NETWORKS), blank_network(dealing.LAYERS))
    for name, network in (("network.npy", weights.network), ("belief.npy", weights.belief)):
        if name not in arrays or (arrays[name].dtype, arrays[name].shape) != (
            np.uint8,
            (2, network.nbytes // 2),
        ):
            raise _refusal(path, "don't fit this version's network")
        network.view("<i2")[:] = arrays[name].T.ravel().view("<i2") - _MIDDLE
    return weights


@cache
def shipped() -> Weights:
    return load(SHIPPED)


def _refusal(path: Path, cause: str) -> WeightsError:
    return WeightsError(f"Master's weights at {path} {cause}. Reinstall hearts-hollow to restore them.")
