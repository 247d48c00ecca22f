"""The weights file: half-precision numbers in a NumPy archive, which carries a checksum and no pickle."""

import hashlib
import io
import zipfile
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from hearts.bots.master.network import Network, blank_network
from hearts.bots.master.pass_odds import CELLS, PassOdds
from hearts.rules import HeartsError

SHIPPED = Path(__file__).with_name("weights.npz")


class WeightsError(HeartsError):
    """Master's weights are missing or damaged."""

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
        np.savez_compressed(file, weights=numbers.astype(np.float16))


def load(path: Path) -> Weights:
    try:
        with zipfile.ZipFile(path) as archive:
            stored = np.load(io.BytesIO(archive.read("weights.npy")), allow_pickle=False)
    except FileNotFoundError:
        raise _refusal(path, "are missing") from None
    except PermissionError:
        raise _refusal(path, "can't be read") from None
    except Exception:  # A changed byte can surface as almost any error of zipfile, zlib or NumPy.
        raise _refusal(path, "are damaged") from None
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
