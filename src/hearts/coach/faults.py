"""What can be said against a card. Each function gives a fact or None, and `FAULTS` ranks them."""

from hearts.coach.facts import Fact
from hearts.coach.spot import Spot
from hearts.rules import Card, laws
from hearts.rules.bits import (
    BIG_SPADES,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SPADES,
    above,
    below,
    count,
    whole_suit,
)


def leads_a_dead_suit(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None and not spot.out & whole_suit(card.suit) and (spot.out | card.bit) & PENALTY_CARDS:
        return Fact("leads_a_dead_suit", card=card, suit=card.suit)
    return None


def puts_the_queen_on_top(spot: Spot, card: Card) -> Fact | None:
    if card.bit != QUEEN_OF_SPADES or not spot.goes_on_top(card):
        return None
    if spot.must_win(card):
        return Fact("queen_wins_herself")
    return Fact("puts_the_queen_on_top")


def rises_over_the_queen(spot: Spot, card: Card) -> Fact | None:
    if spot.trick & QUEEN_OF_SPADES and spot.goes_on_top(card):
        return Fact("takes_the_queen" if spot.must_win(card) else "may_take_the_queen", card=card)
    return None


def invites_the_queen(spot: Spot, card: Card) -> Fact | None:
    if card.bit & BIG_SPADES and spot.goes_on_top(card) and spot.may_come(QUEEN_OF_SPADES):
        return Fact("invites_the_queen", card=card)
    return None


def gives_the_jack_away(spot: Spot, card: Card) -> Fact | None:
    if laws.bonus_points(card.bit, spot.view.rules.flags) and not spot.goes_on_top(card):
        return Fact("gives_the_jack_away")
    return None


def takes_points(spot: Spot, card: Card) -> Fact | None:
    if spot.top and spot.must_win(card) and (worth := spot.worth_with(card)) > 0:
        return Fact("takes_points", card=card, points=worth)
    return None


def leads_into_a_void(spot: Spot, card: Card) -> Fact | None:
    can_win = spot.out & below(card.number) or not spot.out & above(card.number)
    if spot.top is None and can_win and (seat := spot.void_after(card.suit)) is not None:
        return Fact("leads_into_a_void", seat=seat, suit=card.suit, card=card)
    return None


def spends_a_guard(spot: Spot, card: Card) -> Fact | None:
    guards = spot.view.held & whole_suit(SPADES) & ~QUEEN_OF_SPADES
    by_choice = spot.top is None or spot.is_discard(card)
    if by_choice and spot.view.held & QUEEN_OF_SPADES and card.bit & guards and count(guards) <= 3:
        return Fact("spends_a_guard", card=card, count=count(guards) - 1)
    return None


FAULTS = (
    leads_a_dead_suit,
    puts_the_queen_on_top,
    rises_over_the_queen,
    invites_the_queen,
    gives_the_jack_away,
    takes_points,
    leads_into_a_void,
    spends_a_guard,
)
