"""The network, which values each card in points against the mover's other cards."""

from typing import Any

from hearts.engine.jit import inline
from hearts.engine.network.features import card_rows, suit_rows, table_rows
from hearts.engine.network.layers import Network, Scratch, forward, layers_type, no_rows
from hearts.engine.network.layout import LAYOUT
from hearts.engine.network.match_features import match_rows
from hearts.engine.network.observation import Observation, network_for, observe
from hearts.engine.network.vector import add_rows
from hearts.engine.position import Position
from hearts.rules import bits
from hearts.rules.bits import CardSet

LAYERS = layers_type(LAYOUT.rows)
"""The network is `NETWORKS` such records."""


@inline
def _embed_position(layers: Any, position: Position, seen: Observation) -> Any:
    """The part of the first layer that all the cards share."""
    total = add_rows(no_rows(layers), layers.rows, table_rows(position, seen))
    for suit in range(4):
        total = add_rows(total, layers.rows, suit_rows(position, seen, suit))
    if position.target:
        total = add_rows(total, layers.rows, match_rows(position, seen))
    return total


@inline
def evaluate(network: Network, position: Position, cards: CardSet, scratch: Scratch) -> None:
    """Write these cards' values to `scratch.values`."""
    seen = observe(position)
    layers = network[network_for(position, seen)]
    shared = _embed_position(layers, position, seen)
    while cards:
        card = bits.lowest(cards)
        first = add_rows(shared, layers.rows, card_rows(position, seen, card))
        scratch.values[card] = forward(layers, first, scratch)
        cards &= cards - 1
