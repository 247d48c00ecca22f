"""Medium: sound habits, and no memory of earlier tricks."""

import random

from hearts.bots.base import Bot
from hearts.engine.heuristics.odds import prize
from hearts.rules import Card, View, laws
from hearts.rules.bits import (
    ALL_HEARTS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    CardSet,
    above,
    below,
    highest,
    lowest,
    whole_suit,
)
from hearts.rules.cards import to_cards, to_set


class Medium(Bot):
    _uses_chance = False

    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return to_set(sorted(to_cards(view.held & ~prize(view.rules.flags)), key=_urge_to_shed)[-3:])

    def _play(self, view: View, rng: random.Random) -> int:
        stoppers = _stoppers(view) if view.rules.partners else 0
        return highest(stoppers) if stoppers else choose_card(view)


def _stoppers(view: View) -> CardSet:
    """The cards that fight the other team's moon. Two who only duck would hand it to any pair."""
    table, partner = view.table, laws.partner(view.seat, view.table.flags)
    if table.best is None or table.lantern in (None, view.seat, partner):
        return 0
    following = view.legal & whole_suit(table.led_suit)
    if table.best.seat == partner:
        return 0 if following else view.legal & ALL_HEARTS
    if table.played & ~table.gathered & QUEEN_OF_SPADES:
        return 0
    return following & above(table.best.card.number) & ~QUEEN_OF_SPADES


def choose_card(view: View) -> int:
    """Medium's card, from its own hand and the trick on the table alone."""
    table = view.table
    legal, jack = table.legal(view.held), prize(table.flags)
    spare = legal & ~jack or legal
    if table.best is None:
        return min(to_cards(spare), key=_urge_to_shed).number
    if table.best.seat == laws.partner(view.seat, table.flags):
        spare = spare & ~PENALTY_CARDS or spare & ~QUEEN_OF_SPADES or legal & ~QUEEN_OF_SPADES or legal
    if not legal & whole_suit(table.led_suit):
        return max(to_cards(spare), key=_urge_to_shed).number

    under = legal & below(table.best.card.number)
    over = legal & ~under
    is_last = len(table.trick) == 3
    if is_last and over & jack:
        return highest(jack)
    if over and laws.points(table.played & ~table.gathered, table.flags) < 0:
        return highest(over)
    if under & spare:
        return highest(under & spare & QUEEN_OF_SPADES or under & spare)
    winners = spare & ~QUEEN_OF_SPADES or spare
    return highest(winners) if is_last else lowest(winners)


def _urge_to_shed(card: Card) -> tuple[bool, int, int]:
    """The queen first, then by rank, with hearts and spades ahead of their equals."""
    return card.bit == QUEEN_OF_SPADES, card.rank, card.suit
