"""Expert: tries every legal card on imagined deals, with Hard playing out the rest."""

import random

from hearts.bots.hard import Hard
from hearts.bots.playout import play_out
from hearts.bots.randomness import random_state
from hearts.bots.sampling import sample_deals
from hearts.rules import Hand, View, random_deal

DEALS = 40


class Expert(Hard):
    """It passes as Hard does."""

    def _play(self, view: View, rng: random.Random) -> int:
        deals = sample_deals(view, DEALS, random_state(rng.getrandbits(64)))
        scores = play_out(view, deals)
        # Measured against the whole table, so that a moon counts the same under either way of scoring it.
        results = (4 * scores[:, :, view.seat] - scores.sum(axis=2)).sum(axis=1)
        habit = super()._play(view, rng)
        cards = [card.number for card in view.legal_cards()]
        return min(zip(results, cards, strict=True), key=lambda tried: (tried[0], tried[1] != habit))[1]


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    hand = Hand(random_deal(random.Random(0)), passing="keep")
    view = next(view for seat in range(4) if (view := hand.view(seat)).must_play)
    play_out(view, sample_deals(view, 1, random_state(0)))
