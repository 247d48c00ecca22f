"""Expert: tries every legal card on imagined deals, with Hard playing out the rest."""

import random

from hearts.bots.blunders import sound_cards
from hearts.bots.hard import Hard, sight_of
from hearts.bots.judgement import choose_card
from hearts.bots.playout import play_out
from hearts.bots.randomness import random_state
from hearts.bots.sampling import sample_deals
from hearts.rules import Hand, View, random_deal

DEALS = 40

# A card that looks like a blunder must win by this many points. Forty deals are few, and the imagined
# players always stop a moon that real ones may let through.
_BLUNDER_DOUBT = 6.0


class Expert(Hard):
    """It passes as Hard does."""

    def _play(self, view: View, rng: random.Random) -> int:
        deals = sample_deals(view, DEALS, random_state(rng.getrandbits(64)))
        scores = play_out(view, deals).mean(axis=1)
        # Measured against the whole table, so that a moon counts the same under either way of scoring it.
        results = scores[:, view.seat] - scores.mean(axis=1)
        sight = sight_of(view)
        sound, habit = sound_cards(sight), choose_card(sight)
        costs = {
            card.number: result + (0 if card.bit & sound else _BLUNDER_DOUBT)
            for card, result in zip(view.legal_cards(), results, strict=True)
        }
        return min(costs, key=lambda card: (round(costs[card], 6), card != habit))


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    hand = Hand(random_deal(random.Random(0)), passing="keep")
    view = next(view for seat in range(4) if (view := hand.view(seat)).must_play)
    play_out(view, sample_deals(view, 1, random_state(0)))
