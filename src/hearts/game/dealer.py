"""Cards and bots, from randomness that nobody outside the server can predict."""

import hmac
import random

from hearts import bots
from hearts.rules.cards import DECK, Deal, parse_deal, random_deal


class Dealer:
    def __init__(self, secret: str, shuffler: random.Random | None = None) -> None:
        """Without a `shuffler`, fresh deals come from the system's randomness."""
        self._shuffler = shuffler
        self._bots: dict[str, bots.Bot] = {}
        self._secret = secret.encode()
        self._bot_seed = int.from_bytes(self._digest("bots")[:7])

    def deal(self, challenge: str | None, hand_number: int) -> Deal:
        """A fresh deal, or a challenge's, which is the same each time. A Daily Deal's id is its date."""
        if challenge is None:
            return random_deal(self._shuffler)
        # Sorting by a keyed hash gives the same cards on every Python, which `random.shuffle` needn't.
        deck = sorted(DECK, key=lambda card: self._digest(f"daily/{challenge}/{hand_number}/{card}"))
        return parse_deal(deck[seat::4] for seat in range(4))

    def new_challenge_id(self) -> str:
        """It decides the challenge's deals, so it is drawn as a deal is."""
        return (self._shuffler or random.SystemRandom()).randbytes(10).hex()

    def bot(self, level: str) -> bots.Bot:
        """With one seed, the same choices meet the same replies on every server and after a restart."""
        if level not in self._bots:
            self._bots[level] = bots.create(level, self._bot_seed)
        return self._bots[level]

    def _digest(self, purpose: str) -> bytes:
        return hmac.digest(self._secret, purpose.encode(), "sha256")
