"""What is certain of a pass. Each function is given the cards passed, and speaks only of those in `apart`."""

from collections.abc import Iterator

from hearts.coach.causes import Cause
from hearts.coach.facts import Fact
from hearts.rules import Card, View, laws
from hearts.rules.bits import (
    ALL_HEARTS,
    ALL_SPADES,
    BIG_SPADES,
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    SPADES,
    CardSet,
    count,
    whole_suit,
)
from hearts.rules.cards import to_cards, to_set

# With fewer guards than this the queen goes, and with more she stays. With three, it takes a short suit.
_BORDERLINE = 3
_LOW = to_set(Card(rank + suit) for rank in "23456" for suit in "CDH")
_HIGH = to_set(Card(rank + suit) for rank in "9TJQKA" for suit in "CDH")
_SIDE_SUITS = (HEARTS, DIAMONDS, CLUBS)


def places_the_queen(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    if not view.held & apart & QUEEN_OF_SPADES:
        return
    guards = count(view.held & ALL_SPADES) - 1
    has_a_short_suit = min(count(view.held & whole_suit(suit)) for suit in (CLUBS, DIAMONDS)) <= 2
    can_stay = has_a_short_suit if guards == _BORDERLINE else guards > _BORDERLINE
    if given & QUEEN_OF_SPADES and not can_stay:
        yield Fact("sends_the_queen" if guards < _BORDERLINE else "sends_the_trapped_queen", count=guards)
    if not given & ALL_SPADES and can_stay:
        yield Fact("keeps_the_queen" if guards > _BORDERLINE else "keeps_the_queen_to_discard", count=guards)


def sends_big_spades(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    big, guards = given & apart & BIG_SPADES, count(view.held & SMALL_SPADES)
    if big and guards <= _BORDERLINE and not view.held & ~given & QUEEN_OF_SPADES:
        yield Fact("sends_big_spades", count=guards, cards=to_cards(big))


def keeps_the_jack(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    if laws.bonus_points(view.held & ~given & apart, view.rules.flags):
        yield Fact("keeps_the_jack")


def sends_bare_cards(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    for suit in sorted(_SIDE_SUITS, key=lambda suit: count(view.held & whole_suit(suit) & _LOW)):
        high, low = given & apart & whole_suit(suit) & _HIGH, view.held & whole_suit(suit) & _LOW
        if high and count(low) <= 1:
            yield Fact("sends_bare_cards", cards=to_cards(high), suit=suit, count=count(low))


def empties_a_suit(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    for suit in _SIDE_SUITS:
        if given & apart & whole_suit(suit) and not view.held & ~given & whole_suit(suit):
            yield Fact("empties_a_suit", suit=suit)


def shortens_a_suit(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    for suit in (DIAMONDS, CLUBS):
        kept = to_cards(view.held & ~given & whole_suit(suit))
        if given & apart & whole_suit(suit) and len(kept) == 1:
            yield Fact("shortens_a_suit", card=kept[0], suit=suit)


def keeps_a_stopper(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    hearts = to_cards(view.held & ALL_HEARTS)
    if hearts and hearts[-1].bit & _HIGH & apart & ~given:
        yield Fact("keeps_a_heart_stopper", card=hearts[-1])


def sends_a_guard(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    if guards := given & apart & SMALL_SPADES:
        left = count(view.held & ~given & SMALL_SPADES)
        if left <= _BORDERLINE:
            yield Fact("sends_a_guard", cards=to_cards(guards), count=left, suit=SPADES)


def sends_an_exit(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    for suit in _SIDE_SUITS:
        held, kept = to_cards(view.held & whole_suit(suit)), to_cards(view.held & ~given & whole_suit(suit))
        if kept and held[0].bit & given & apart & _LOW and kept[0].rank > held[0].rank + 1:
            yield Fact("sends_an_exit", card=held[0], other=kept[0], suit=suit)


def sends_a_covered_card(view: View, given: CardSet, apart: CardSet) -> Iterator[Fact]:
    """A wasted pick: a high card that was in no danger."""
    guards = count(view.held & ~given & SMALL_SPADES)
    if (big := given & apart & BIG_SPADES) and guards > _BORDERLINE:
        yield Fact("sends_guarded_spades", cards=to_cards(big), count=guards)
    for suit in _SIDE_SUITS:
        high, low = given & apart & whole_suit(suit) & _HIGH, view.held & ~given & whole_suit(suit) & _LOW
        if high and count(low) >= 2:
            yield Fact("sends_covered_cards", cards=to_cards(high), suit=suit, count=count(low))


PASS_MERITS = (
    (places_the_queen, Cause.LATER),
    (sends_big_spades, Cause.QUEEN_LATER),
    (keeps_the_jack, Cause.JACK),
    (sends_bare_cards, Cause.SUIT),
    (empties_a_suit, Cause.LATER),
    (keeps_a_stopper, Cause.OTHERS_MOON),
    (shortens_a_suit, Cause.QUEEN_LATER | Cause.SUIT),
)
PASS_FAULTS = (
    (sends_a_guard, Cause.SUIT),
    (sends_an_exit, Cause.SUIT),
    (sends_a_covered_card, Cause.LATER),
)
