"""Hard: counts cards, tracks voids and watches for a moon. Its card choice is in `judgement`."""

import random

from hearts.bots.base import Bot
from hearts.bots.judgement import BIG_SPADES, SMALL_SPADES, choose_card
from hearts.bots.odds import NO_CARD, Sight, danger, prize
from hearts.rules import Card, View
from hearts.rules.bits import (
    ALL_CARDS,
    ALL_SPADES,
    HEARTS,
    QUEEN_OF_SPADES,
    CardSet,
    above,
    count,
    whole_suit,
)
from hearts.rules.cards import to_cards
from hearts.rules.laws import NOBODY

# With this many other spades, the queen can usually outlast the spade leads that hunt her.
_QUEEN_GUARDS = 4
_BIG_SPADE_GUARDS = 4


class Hard(Bot):
    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return choose_pass(view.held, view.rules.flags)

    def _play(self, view: View, rng: random.Random) -> int:
        return choose_card(sight_of(view))


def sight_of(view: View) -> Sight:
    table, possible = view.table, view.knowledge.possible
    left, across, right = (possible[(view.seat + step) % 4] for step in (1, 2, 3))
    best, lantern = table.best, table.lantern
    return Sight(
        held=view.held,
        others=(left, across, right),
        gathered=table.gathered,
        trick=table.played & ~table.gathered,
        best=best.card.number if best else NO_CARD,
        winner=(best.seat - view.seat - 1) % 4 if best else NOBODY,
        lantern=NOBODY if lantern is None else (lantern - view.seat - 1) % 4,
        flags=table.flags,
    )


def choose_pass(dealt: CardSet, flags: int) -> CardSet:
    """Spades that are poorly guarded, then one at a time the card most likely to win a bad trick."""
    passed = _unguarded_spades(dealt)
    while count(passed) < 3:
        kept = dealt & ~passed
        passed |= max(to_cards(kept), key=lambda card: _urge_to_pass(card, dealt, passed, flags)).bit
    return passed


def _unguarded_spades(dealt: CardSet) -> CardSet:
    if dealt & QUEEN_OF_SPADES and count(dealt & ALL_SPADES) > _QUEEN_GUARDS:
        return 0
    if dealt & QUEEN_OF_SPADES or count(dealt & SMALL_SPADES) < _BIG_SPADE_GUARDS:
        return dealt & (QUEEN_OF_SPADES | BIG_SPADES)
    return 0


def _urge_to_pass(card: Card, dealt: CardSet, passed: CardSet, flags: int) -> float:
    if card.bit & ALL_SPADES:
        return -2.0 if card.bit == QUEEN_OF_SPADES else card.rank / 100 - 1
    kept = dealt & ~passed
    urge = danger(kept, ALL_CARDS & ~kept, card.number)
    if card.suit == HEARTS:
        urge *= 1.1
    elif count(kept & whole_suit(card.suit)) <= 3 - count(passed):
        urge += 0.2
    jack = prize(flags)
    if jack and card.bit & (jack | above(jack.bit_length() - 1)):
        urge -= 1.0
    return urge
