"""Easy: a beginner, who passes at random and only sometimes thinks about a play."""

import random

from hearts.bots import medium
from hearts.bots.base import Bot
from hearts.rules import View
from hearts.rules.bits import CardSet
from hearts.rules.cards import to_set

_RANDOM_SHARE = 0.6


class Easy(Bot):
    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return to_set(rng.sample(view.hand, 3))

    def _play(self, view: View, rng: random.Random) -> int:
        if rng.random() < _RANDOM_SHARE:
            return rng.choice(view.legal_cards()).number
        return medium.choose_card(view)
