"""The weights file: half-precision numbers in a NumPy archive, which carries a checksum and no pickle."""

import zipfile
from functools import cache
from pathlib import Path

import numpy as np

from hearts.bots.master.network import Network, blank_network
from hearts.rules import HeartsError

SHIPPED = Path(__file__).with_name("weights.npz")


class WeightsError(HeartsError):
    """Master's weights are missing or damaged."""

    code = "bad_weights"


def save(network: Network, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, weights=network.view(np.float32).astype(np.float16))


def load(path: Path) -> Network:
    network = blank_network()
    numbers = network.view(np.float32)
    try:
        with zipfile.ZipFile(path) as archive, archive.open("weights.npy") as member:
            stored = np.lib.format.read_array(member, allow_pickle=False)
    except FileNotFoundError:
        raise _refusal(path, "are missing") from None
    except PermissionError:
        raise _refusal(path, "can't be read") from None
    except Exception:  # A changed byte can surface as almost any error of zipfile, zlib or NumPy.
        raise _refusal(path, "are damaged") from None
    if stored.shape != numbers.shape or stored.dtype != np.float16 or not np.isfinite(stored).all():
        raise _refusal(path, "don't fit this version's network")
    numbers[:] = stored
    return network


@cache
def shipped() -> Network:
    return load(SHIPPED)


def _refusal(path: Path, cause: str) -> WeightsError:
    return WeightsError(f"Master's weights at {path} {cause}. Reinstall hearts-hollow to restore them.")
