"""The moves worth searching, each with the network's first opinion of it."""

from typing import Any

from numpy.typing import NDArray

from hearts.engine.determinize import own_position
from hearts.engine.jit import kernel
from hearts.engine.network.layers import Network, new_scratch
from hearts.engine.network.model import evaluate
from hearts.engine.position import Positions, distinct, legal, move_all, representative
from hearts.rules import View
from hearts.rules.bits import CardSet
from hearts.rules.cards import to_cards

PASSES = 8


def options_of(network: Network, view: View) -> dict[CardSet, float]:
    return (pass_options if view.must_pass else card_options)(network, own_position(view))


def card_options(network: Network, position: Positions, picked: CardSet = 0) -> dict[CardSet, float]:
    """The distinct cards, best first, with the points that each seems to lose against the best.

    `position` is an array of one. `picked` is the part of a pass that is chosen already.
    """
    scratches = new_scratch()
    cards = to_cards(_value_cards(network, position.copy(), picked, scratches))
    values = scratches["values"][0].tolist()
    most = max(values[card.number] for card in cards)
    return _best_first({card.bit: most - values[card.number] for card in cards})


def pass_options(network: Network, position: Positions) -> dict[CardSet, float]:
    """The most promising passes, found by a beam search over the three picks."""
    beam = {0: 0.0}
    for _ in range(3):
        longer: dict[CardSet, list[float]] = {}
        for picked, loss in beam.items():
            for card, more in card_options(network, position, picked).items():
                longer.setdefault(picked | card, []).append(loss + more)
        # Each order of picking the same cards is another opinion of the same pass.
        ranked = _best_first({cards: sum(losses) / len(losses) for cards, losses in longer.items()})
        beam = dict(list(ranked.items())[:PASSES])
    least = min(beam.values())
    return {cards: loss - least for cards, loss in beam.items()}


def pass_loss(network: Network, position: Positions, cards: CardSet) -> float:
    """The network's opinion of any pass, on the same scale for all: the mean over the orders of its picks."""
    picks = [card.bit for card in to_cards(cards)]
    total = 0.0
    for picked in (0, *picks, *(cards ^ pick for pick in picks)):
        options = card_options(network, position, picked)
        losses = [options[representative_option(options, card.number)] for card in to_cards(cards ^ picked)]
        total += sum(losses) / (6 if picked in picks else 3)
    return total


def representative_option(options: dict[CardSet, float], card: int) -> CardSet:
    """The one of `card_options` that plays just like this card."""
    return 1 << representative(sum(options), card)


def _best_first(losses: dict[CardSet, float]) -> dict[CardSet, float]:
    return dict(sorted(losses.items(), key=lambda option: option[1]))


@kernel
def _value_cards(network: Network, positions: Positions, picked: CardSet, scratches: NDArray[Any]) -> int:
    position = positions[0]
    move_all(position, picked)
    cards = distinct(position, legal(position))
    evaluate(network, position, cards, scratches[0])
    return cards
