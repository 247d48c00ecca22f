"""The network as a playout policy."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts.engine.network.layers import Network, new_scratch
from hearts.engine.network.model import evaluate
from hearts.engine.position import Position, distinct, legal
from hearts.rules import bits


class NetworkPolicy(NamedTuple):
    network: Network
    noise: NDArray[np.float32]
    """By deal, seat and card: added to the values, so that the seats' styles vary."""
    scratches: NDArray[Any]
    """After a choice between cards, the first record holds their values."""

    def choose(self, position: Position, deal: int) -> int:
        cards, scratch = distinct(position, legal(position)), self.scratches[0]
        choice, most = bits.lowest(cards), -1e9
        if not cards & (cards - 1):
            return choice
        evaluate(self.network, position, cards, scratch)
        while cards:
            card = bits.lowest(cards)
            value = scratch.values[card] + self.noise[deal, position.turn & 3, card]
            if value > most:
                choice, most = card, value
            cards &= cards - 1
        return choice


def noisy_policy(network: Network, noise: NDArray[np.float32]) -> NetworkPolicy:
    """Each policy has scratch buffers of its own, so it serves one thread."""
    return NetworkPolicy(network, np.ascontiguousarray(noise), new_scratch())


def greedy_policy(network: Network, deals: int) -> NetworkPolicy:
    return noisy_policy(network, np.zeros((deals, 4, 52), np.float32))
