"""What can be said for a pass. Each function gives a true sentence or None, and `PASS_MERITS` ranks them."""

from hearts.coach.words import counted, labels
from hearts.rules import Card, View, laws
from hearts.rules.bits import (
    ACE_OF_SPADES,
    ALL_HEARTS,
    ALL_SPADES,
    CLUBS,
    DIAMONDS,
    KING_OF_SPADES,
    QUEEN_OF_SPADES,
    CardSet,
    below,
    count,
    whole_suit,
)
from hearts.rules.cards import SUIT_NAMES, to_cards

_SMALL_SPADES = below(Card("QS").number)
_FEW_GUARDS = 3
_TEN = Card("TC").rank


def sends_the_queen(view: View, cards: CardSet) -> str | None:
    guards = count(view.held & ALL_SPADES) - 1
    if cards & QUEEN_OF_SPADES and guards <= _FEW_GUARDS:
        return f"With {counted(guards, 'other spade')} to guard her, the Q♠ is safer passed on."
    return None


def keeps_the_queen(view: View, cards: CardSet) -> str | None:
    guards = count(view.held & ~cards & ALL_SPADES) - 1
    if view.held & ~cards & QUEEN_OF_SPADES and guards >= _FEW_GUARDS:
        return f"The Q♠ can stay, with {counted(guards, 'other spade')} to guard her."
    return None


def sends_big_spades(view: View, cards: CardSet) -> str | None:
    big, guards = view.held & (ACE_OF_SPADES | KING_OF_SPADES), count(view.held & _SMALL_SPADES)
    if big and cards & big == big and guards <= _FEW_GUARDS and not view.held & ~cards & QUEEN_OF_SPADES:
        cover = counted(guards, "small spade")
        return f"With {cover} for cover, the {labels(to_cards(big))} could catch the Q♠."
    return None


def keeps_the_jack(view: View, cards: CardSet) -> str | None:
    if laws.bonus_points(view.held & ~cards, view.rules.flags):
        return "You keep the J♦, which is worth −10 to whoever wins it."
    return None


def empties_a_suit(view: View, cards: CardSet) -> str | None:
    for suit in (CLUBS, DIAMONDS):
        if view.held & whole_suit(suit) and not view.held & ~cards & whole_suit(suit):
            return f"This passes all your {SUIT_NAMES[suit]}, so you can discard early if none come in."
    return None


def sends_high_hearts(view: View, cards: CardSet) -> str | None:
    high = [card for card in to_cards(cards & ALL_HEARTS) if card.rank >= _TEN]
    return f"High hearts win tricks full of points, so let the {labels(high)} go." if high else None


def sends_high_cards(view: View, cards: CardSet) -> str | None:
    high = [card for card in to_cards(cards & ~ALL_HEARTS & ~ALL_SPADES) if card.rank >= _TEN]
    return f"The {labels(high)} could win tricks that you don't want." if high else None


def keeps_small_spades(view: View, cards: CardSet) -> str | None:
    if view.held & _SMALL_SPADES and not cards & _SMALL_SPADES:
        return "You keep every small spade, as cover against the Q♠."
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
