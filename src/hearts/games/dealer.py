"""Cards and bots, from randomness that nobody outside the server can predict."""

import hmac
from datetime import date

from hearts import bots
from hearts.rules.cards import DECK, Deal, parse_deal, random_deal


class Dealer:
    def __init__(self, secret: str) -> None:
        self._secret = secret.encode()
        self._bot_seed = int.from_bytes(self._digest("bots")[:7])

    def deal(self, day: date | None, hand_number: int) -> Deal:
        """A fresh deal, or that day's Daily Deal."""
        if day is None:
            return random_deal()
        # Sorting by a keyed hash gives the same cards on every Python, which `random.shuffle` needn't.
        deck = sorted(DECK, key=lambda card: self._digest(f"daily/{day}/{hand_number}/{card}"))
        return parse_deal(deck[seat::4] for seat in range(4))

    def bot(self, level: str) -> bots.Bot:
        """With one seed, the same choices meet the same replies on every server and after a restart."""
        return bots.create(level, self._bot_seed)

    def _digest(self, purpose: str) -> bytes:
        return hmac.digest(self._secret, purpose.encode(), "sha256")
