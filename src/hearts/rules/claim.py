"""Whether a seat can prove, from its view alone, that it will take every trick that is left.

A seat that takes them all leads to all but the present one, and does best to lead each suit from the top. A
rival's card then takes a trick only if it is guarded: if the rival has a card of that suit to play under each
of the claimer's higher ones. Nobody is ever squeezed, as one guarded card is all that a rival needs to keep.
"""

from hearts.rules import bits
from hearts.rules.bits import CardSet, above, count, highest, lowest, whole_suit
from hearts.rules.cards import DECK, Card, to_cards
from hearts.rules.knowledge import Knowledge, can_be_dealt
from hearts.rules.view import View


def winning_order(view: View) -> tuple[Card, ...]:
    """The seat's cards in an order that takes every trick, whatever anyone holds or plays. Or else none."""
    if not view.must_play or _lacks_a_top_card(view):
        return ()
    yet_to_play = [(view.seat + step) % 4 for step in range(1, 4 - len(view.table.trick))]
    first = _cheapest_winner(view, yet_to_play)
    if first is None:
        return ()
    rest = view.held & ~first.bit
    for card in to_cards(_unseen(view)):
        if rest & bits.below(card.number):
            for seat in range(4):
                follows_now = seat in yet_to_play and card.suit == first.suit
                if _may_hold(view, seat, card, guards=count(rest & above(card.number)) + follows_now):
                    return ()
    # Hearts sort last, and by then they may be led, broken or not.
    return first, *sorted(to_cards(rest), key=lambda card: (card.suit, -card.rank))


def _lacks_a_top_card(view: View) -> bool:
    """Whether a suit that the seat must lead is topped by a rival. This quickly settles most views."""
    unseen, led = _unseen(view), view.table.led_suit
    for suit in range(4):
        own = view.held & whole_suit(suit)
        if own and suit != led and unseen & above(highest(own)):
            return True
    return False


def _cheapest_winner(view: View, yet_to_play: list[int]) -> Card | None:
    """The lowest card that is sure to take the present trick."""
    best, legal = view.table.best, view.legal
    winners = legal & (above(best.card.number) if best else whole_suit(bits.suit_of(lowest(legal))))
    for card in to_cards(_unseen(view) & above(lowest(winners))) if winners else ():
        if any(_may_hold(view, seat, card, guards=0) for seat in yet_to_play):
            winners &= above(card.number)
    return DECK[lowest(winners)] if winners else None


def _may_hold(view: View, seat: int, card: Card, guards: int) -> bool:
    """Whether some deal that fits the view gives this seat the card, and this many more of its suit."""
    possible, sizes = list(view.knowledge.possible), list(view.knowledge.sizes)
    if not possible[seat] & card.bit or guards >= sizes[seat]:
        return False
    # The guards are dealt as a hand of their own, in the place of the viewer's, which is known.
    possible[view.seat], sizes[view.seat] = possible[seat] & whole_suit(card.suit), guards
    sizes[seat] -= 1 + guards
    return can_be_dealt(Knowledge(tuple(possible), tuple(sizes)), _unseen(view) & ~card.bit)


def _unseen(view: View) -> CardSet:
    return bits.ALL_CARDS & ~view.held & ~view.table.played
