"""Hard: counts cards, tracks voids and watches for a moon. It thinks in `passing` and `judgement`."""

import random

from hearts.bots.base import Bot
from hearts.bots.judgement import choose_card
from hearts.bots.odds import NO_CARD, Sight
from hearts.bots.passing import choose_pass
from hearts.rules import View
from hearts.rules.bits import CardSet
from hearts.rules.laws import NOBODY


class Hard(Bot):
    _uses_chance = False

    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return choose_pass(view.held, view.rules.flags)

    def _play(self, view: View, rng: random.Random) -> int:
        return choose_card(sight_of(view))


def sight_of(view: View) -> Sight:
    table, possible = view.table, view.knowledge.possible
    left, across, right = possible[view.seat + 1 :] + possible[: view.seat]
    best, lantern = table.best, table.lantern
    return Sight(
        held=view.held,
        others=(left, across, right),
        unseen=left | across | right,
        gathered=table.gathered,
        trick=table.played & ~table.gathered,
        best=best.card.number if best else NO_CARD,
        winner=(best.seat - view.seat - 1) % 4 if best else NOBODY,
        lantern=NOBODY if lantern is None else (lantern - view.seat - 1) % 4,
        flags=table.flags,
    )
