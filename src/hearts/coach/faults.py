"""What can be said against a card. Each function gives a true sentence or None, and `FAULTS` ranks them."""

from hearts.coach.spot import Spot
from hearts.coach.words import counted, one_of
from hearts.rules import Card, laws
from hearts.rules.bits import PENALTY_CARDS, QUEEN_OF_SPADES, SPADES, above, below, count, whole_suit
from hearts.rules.cards import SUIT_NAMES


def leads_a_dead_suit(spot: Spot, card: Card) -> str | None:
    if spot.top is None and not spot.out & whole_suit(card.suit) and (spot.out | card.bit) & PENALTY_CARDS:
        suit = one_of(card.suit)
        return f"Nobody else has a {suit} left, so the {card.label} wins whatever they throw on it."
    return None


def puts_the_queen_on_top(spot: Spot, card: Card) -> str | None:
    if card.bit != QUEEN_OF_SPADES or not spot.goes_on_top(card):
        return None
    if spot.must_win(card):
        return "The Q♠ wins this trick herself, so her 13 points are yours."
    return "The Q♠ goes on top, so her 13 points are yours unless someone plays higher."


def rises_over_the_queen(spot: Spot, card: Card) -> str | None:
    if spot.trick & QUEEN_OF_SPADES and spot.goes_on_top(card):
        verb = "wins" if spot.must_win(card) else "may win"
        return f"The {card.label} {verb} a trick with the Q♠ on it."
    return None


def invites_the_queen(spot: Spot, card: Card) -> str | None:
    if below(card.number) & QUEEN_OF_SPADES and spot.goes_on_top(card) and spot.may_come(QUEEN_OF_SPADES):
        return f"The Q♠ is still out, and could be dropped under the {card.label}."
    return None


def gives_the_jack_away(spot: Spot, card: Card) -> str | None:
    if laws.bonus_points(card.bit, spot.view.rules.flags) and not spot.goes_on_top(card):
        return "The J♦ gives its −10 to someone else."
    return None


def takes_points(spot: Spot, card: Card) -> str | None:
    if spot.top and spot.must_win(card) and (worth := spot.worth_with(card)) > 0:
        return f"The {card.label} wins a trick with {counted(worth, 'point')} on it."
    return None


def leads_into_a_void(spot: Spot, card: Card) -> str | None:
    can_win = spot.out & below(card.number) or not spot.out & above(card.number)
    if spot.top is None and can_win and (name := spot.void_after(card.suit)):
        return f"{name} is out of {SUIT_NAMES[card.suit]}, and may throw points on the {card.label}."
    return None


def spends_a_guard(spot: Spot, card: Card) -> str | None:
    guards = spot.view.held & whole_suit(SPADES) & ~QUEEN_OF_SPADES
    by_choice = spot.top is None or spot.is_discard(card)
    if by_choice and spot.view.held & QUEEN_OF_SPADES and card.bit & guards and count(guards) <= 3:
        return f"The {card.label} leaves your Q♠ with {counted(count(guards) - 1, 'spade')} to guard her."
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
