"""Cards and deals, and the way between them and bit sets."""

import random
from collections.abc import Iterable
from typing import TypeAlias

from hearts.i18n import msg
from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.errors import InvalidCardError, InvalidDealError, quoted

RANKS = "23456789TJQKA"
SUITS = "CDSH"
SUIT_SYMBOLS = "♣♦♠♥"
SUIT_NAMES = ("clubs", "diamonds", "spades", "hearts")

# Phones add a variation selector after a suit symbol, and some fonts offer only the hollow ones.
_PLAIN_SUITS = str.maketrans(SUIT_SYMBOLS + "♧♢♤♡", SUITS * 2, "\ufe0e\ufe0f")


class Card(str):
    """A card, which is also its two-letter name: `Card("q♠") == "QS"`."""

    number: int
    """The card's bit in a card set."""
    bit: CardSet
    """The set of this card alone."""
    suit: int
    """0 to 3: clubs, diamonds, spades, hearts."""
    rank: int
    """0 for a two, up to 12 for an ace."""

    def __new__(cls, name: str) -> "Card":
        if isinstance(name, str):
            card = _BY_NAME.get(name) or _BY_NAME.get(_plain(name))
            if card:
                return card
        raise InvalidCardError(
            msg("{text} is not a card. Write the rank, then the suit: 2C, TD, QS.", text=quoted(name))
        )

    @property
    def label(self) -> str:
        """The card as players read it, such as `10♦`."""
        return self[0].replace("T", "10") + SUIT_SYMBOLS[self.suit]


def _plain(name: str) -> str:
    return name.strip().translate(_PLAIN_SUITS).upper().replace("10", "T")


def _make(number: int) -> Card:
    card = str.__new__(Card, RANKS[bits.rank_of(number)] + SUITS[bits.suit_of(number)])
    card.number, card.bit = number, 1 << number
    card.suit, card.rank = bits.suit_of(number), bits.rank_of(number)
    return card


DECK = tuple(_make(number) for number in range(52))
_BY_NAME: dict[str, Card] = {card: card for card in DECK}

Deal: TypeAlias = tuple[tuple[Card, ...], ...]


def parse_cards(names: Iterable[str]) -> tuple[Card, ...]:
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        raise InvalidCardError(f"Give a list of cards, not {quoted(names)}.")
    return tuple(map(Card, names))


def to_set(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= card.bit
    return found


def to_cards(cards: CardSet) -> tuple[Card, ...]:
    """The cards of a set: clubs, diamonds, spades, then hearts, each from low to high."""
    found = []
    while cards:
        bit = cards & -cards
        found.append(DECK[bit.bit_length() - 1])
        cards ^= bit
    return tuple(found)


def first_repeat(cards: Iterable[Card]) -> Card | None:
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None


def parse_deal(deal: Iterable[Iterable[str]]) -> Deal:
    """Check that four seats share the whole deck evenly, and sort each seat's cards."""
    seats = [parse_cards(cards) for cards in deal] if isinstance(deal, Iterable) else []
    if len(seats) != 4:
        raise InvalidDealError(f"A deal has cards for 4 seats, not {len(seats)}.")
    for seat, cards in enumerate(seats):
        if len(cards) != 13:
            raise InvalidDealError(f"Seat {seat} is dealt {len(cards)} cards instead of 13.")
    if repeat := first_repeat(card for cards in seats for card in cards):
        raise InvalidDealError(msg("The {card} is dealt twice.", card=repeat.label))
    return tuple(to_cards(to_set(cards)) for cards in seats)


def random_deal(rng: random.Random | None = None) -> Deal:
    """A fair deal, from the system's randomness unless a generator is given."""
    deck = list(DECK)
    (rng or random.SystemRandom()).shuffle(deck)
    return parse_deal(deck[seat::4] for seat in range(4))
