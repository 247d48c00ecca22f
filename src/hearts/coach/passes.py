"""What can be said for a pass. Each function gives a fact or None, and `PASS_MERITS` ranks them."""

from hearts.coach.facts import Fact
from hearts.rules import Card, View, laws
from hearts.rules.bits import (
    ALL_HEARTS,
    ALL_SPADES,
    BIG_SPADES,
    CLUBS,
    DIAMONDS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    CardSet,
    count,
    whole_suit,
)
from hearts.rules.cards import to_cards

_FEW_GUARDS = 3
_TEN = Card("TC").rank


def sends_the_queen(view: View, cards: CardSet) -> Fact | None:
    guards = count(view.held & ALL_SPADES) - 1
    if cards & QUEEN_OF_SPADES and guards <= _FEW_GUARDS:
        return Fact("sends_the_queen", count=guards)
    return None


def keeps_the_queen(view: View, cards: CardSet) -> Fact | None:
    guards = count(view.held & ~cards & ALL_SPADES) - 1
    if view.held & ~cards & QUEEN_OF_SPADES and guards >= _FEW_GUARDS:
        return Fact("keeps_the_queen", count=guards)
    return None


def sends_big_spades(view: View, cards: CardSet) -> Fact | None:
    big, guards = view.held & BIG_SPADES, count(view.held & SMALL_SPADES)
    if big and cards & big == big and guards <= _FEW_GUARDS and not view.held & ~cards & QUEEN_OF_SPADES:
        return Fact("sends_big_spades", count=guards, cards=to_cards(big))
    return None


def keeps_the_jack(view: View, cards: CardSet) -> Fact | None:
    if laws.bonus_points(view.held & ~cards, view.rules.flags):
        return Fact("keeps_the_jack")
    return None


def empties_a_suit(view: View, cards: CardSet) -> Fact | None:
    for suit in (CLUBS, DIAMONDS):
        if view.held & whole_suit(suit) and not view.held & ~cards & whole_suit(suit):
            return Fact("empties_a_suit", suit=suit)
    return None


def sends_high_hearts(view: View, cards: CardSet) -> Fact | None:
    high = tuple(card for card in to_cards(cards & ALL_HEARTS) if card.rank >= _TEN)
    return Fact("sends_high_hearts", cards=high) if high else None


def sends_high_cards(view: View, cards: CardSet) -> Fact | None:
    high = tuple(card for card in to_cards(cards & ~ALL_HEARTS & ~ALL_SPADES) if card.rank >= _TEN)
    return Fact("sends_high_cards", cards=high) if high else None


def keeps_small_spades(view: View, cards: CardSet) -> Fact | None:
    if view.held & SMALL_SPADES and not cards & SMALL_SPADES:
        return Fact("keeps_small_spades")
    return None


PASS_MERITS = (
    sends_the_queen,
    sends_big_spades,
    keeps_the_queen,
    keeps_the_jack,
    empties_a_suit,
    sends_high_hearts,
    sends_high_cards,
    keeps_small_spades,
)
