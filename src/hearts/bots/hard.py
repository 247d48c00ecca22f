"""Hard: counts cards, tracks voids, and watches for a moon and for the end of the match."""

import random

from hearts.bots.base import Bot
from hearts.engine.heuristics.foresight import hopeful_cards, loses_match
from hearts.engine.heuristics.judgement import choose_card
from hearts.engine.heuristics.passing import choose_pass
from hearts.engine.heuristics.sight import sight_of
from hearts.rules import View
from hearts.rules.bits import CardSet


class Hard(Bot):
    _uses_chance = False

    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return choose_pass(view.held, view.rules.flags)

    def _play(self, view: View, rng: random.Random) -> int:
        sight = sight_of(view)
        card = choose_card(sight, sight.held)
        if loses_match(view, card, barring_moon=True):
            return choose_card(sight, hopeful_cards(view, barring_moon=True))
        return card
