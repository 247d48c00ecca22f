"""The weights file: half-precision numbers and a hash of their layout, in a NumPy archive with no pickle."""

import hashlib
import io
import zipfile
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from hearts.engine.inference.pass_odds import CELLS, PassOdds
from hearts.engine.network.layout import NAMED_GROUPS
from hearts.engine.network.model import LAYERS, Network, blank_network
from hearts.engine.network.observation import ROLES
from hearts.rules import HeartsError

SHIPPED = Path(__file__).with_name("weights.npz")

LAYOUT = hashlib.sha256(repr((NAMED_GROUPS, LAYERS.descr, len(ROLES), CELLS)).encode()).hexdigest()[:16]
"""Says which number means what. Two layouts can have the same size, and then only this tells them apart."""
_UNMARKED_LAYOUT = "22c3718635b412a5"
"""The layout of files from the first release's training, which wrote no hash."""


class WeightsError(HeartsError):
    """Master's weights are missing, damaged, or made for another network."""

    code = "bad_weights"


@dataclass(frozen=True)
class Weights:
    network: Network
    pass_odds: PassOdds

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.network.tobytes() + self.pass_odds.tobytes()).hexdigest()[:12]


def save(weights: Weights, path: Path) -> None:
    numbers = np.concatenate([weights.network.view(np.float32), weights.pass_odds])
    with path.open("wb") as file:
        np.savez_compressed(file, weights=numbers.astype(np.float16), layout=LAYOUT)


def load(path: Path) -> Weights:
    try:
        with zipfile.ZipFile(path) as archive:
            arrays = {name: np.load(io.BytesIO(archive.read(name))) for name in archive.namelist()}
        stored, layout = arrays["weights.npy"], str(arrays.get("layout.npy", _UNMARKED_LAYOUT))
    except FileNotFoundError:
        raise _refusal(path, "are missing") from None
    except PermissionError:
        raise _refusal(path, "can't be read") from None
    except Exception:  # A changed byte can surface as almost any error of zipfile, zlib or NumPy.
        raise _refusal(path, "are damaged") from None
    if layout != LAYOUT:
        raise _refusal(path, f"were trained for the layout {layout}, but this network's is {LAYOUT}")
    network = blank_network()
    numbers = network.view(np.float32)
    if stored.shape != (len(numbers) + CELLS,) or stored.dtype != np.float16 or not np.isfinite(stored).all():
        raise _refusal(path, "don't fit this version's network")
    numbers[:] = stored[:-CELLS]
    return Weights(network, stored[-CELLS:].astype(np.float32))


@cache
def shipped() -> Weights:
    return load(SHIPPED)


def _refusal(path: Path, cause: str) -> WeightsError:
    return WeightsError(f"Master's weights at {path} {cause}. Reinstall hearts-hollow to restore them.")
