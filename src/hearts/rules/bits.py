"""Sets of cards as 52-bit integers.

Card number `13 * suit + rank` is that bit of a set. Ranks run from 0 (two) to 12 (ace).
The bots compile these functions with Numba, so they use nothing but integers.
"""

from functools import cache
from typing import TypeAlias

CardSet: TypeAlias = int

CLUBS, DIAMONDS, SPADES, HEARTS = range(4)
NO_SUIT = NO_CARD = -1

ALL_CARDS = (1 << 52) - 1
ALL_CLUBS, ALL_DIAMONDS, ALL_SPADES, ALL_HEARTS = (0x1FFF << 13 * suit for suit in range(4))

TWO_OF_CLUBS = 1 << 13 * CLUBS
JACK_OF_DIAMONDS = 1 << 13 * DIAMONDS + 9
QUEEN_OF_SPADES = 1 << 13 * SPADES + 10
KING_OF_SPADES = QUEEN_OF_SPADES << 1
ACE_OF_SPADES = QUEEN_OF_SPADES << 2
BIG_SPADES = KING_OF_SPADES | ACE_OF_SPADES
SMALL_SPADES = ALL_SPADES & QUEEN_OF_SPADES - 1
PENALTY_CARDS = ALL_HEARTS | QUEEN_OF_SPADES


def count(cards: CardSet) -> int:
    """How many cards are in the set."""
    return cards.bit_count()


def highest(cards: CardSet) -> int:
    """The greatest card number in the set, or -1 if it is empty."""
    return cards.bit_length() - 1


def lowest(cards: CardSet) -> int:
    """The least card number in the set, or -1 if it is empty."""
    return (cards & -cards).bit_length() - 1


def suit_of(card: int) -> int:
    return card // 13


def rank_of(card: int) -> int:
    return card % 13


def whole_suit(suit: int) -> CardSet:
    return ALL_CLUBS << 13 * suit


@cache
def below(card: int) -> CardSet:
    """The lower cards of this card's suit."""
    return whole_suit(suit_of(card)) & ((1 << card) - 1)


@cache
def above(card: int) -> CardSet:
    """The higher cards of this card's suit."""
    return whole_suit(suit_of(card)) & -(2 << card)
