"""Where the engine thinks the cards lie that a seat can't see."""

import numpy as np

from hearts.engine.inference.dealing import ORDER
from hearts.engine.inference.particles import Belief
from hearts.engine.seeding import view_random
from hearts.engine.weights import shipped
from hearts.rules import Card, View
from hearts.rules.cards import DECK

DEALS = 1024


def whereabouts(view: View) -> dict[Card, list[float]]:
    """For each unseen card, from the Q♠ on, the share of sampled deals in which each seat holds it.

    Each seat that could hold it gets one deal more, so that a rare case doesn't read as impossible. Before
    the pass there is nothing to go on, so it is empty.
    """
    if view.must_pass:
        return {}
    held = Belief(shipped(), view, view_random(view, 0).getrandbits(64)).draw(DEALS).positions["held"]
    seen = view.held | view.table.played
    unseen = [DECK[number] for number in ORDER if not DECK[number].bit & seen]
    held = np.vstack([held, view.knowledge.possible])
    counts = {card: np.sum(held >> card.number & 1, axis=0) for card in unseen}
    return {card: (count / count.sum()).tolist() for card, count in counts.items()}
