"""What can be said for a card. Each function gives a true sentence or None, and `MERITS` ranks them."""

from hearts.coach.spot import Spot
from hearts.coach.words import counted, one_of
from hearts.rules import Card, laws
from hearts.rules.bits import (
    ACE_OF_SPADES,
    DIAMONDS,
    HEARTS,
    KING_OF_SPADES,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    above,
    below,
    count,
    whole_suit,
)
from hearts.rules.cards import SUIT_NAMES

_QUEEN, _TEN = Card("QS"), Card("TC")


def stops_a_moon(spot: Spot, card: Card) -> str | None:
    shooter, best = spot.moon_seat, spot.view.table.best
    if shooter is None or shooter == spot.view.seat or not (spot.trick | card.bit) & PENALTY_CARDS:
        return None
    threat = f"{spot.names[shooter]} has every point so far"
    if spot.must_win(card):
        return f"{threat}, and the {card.label} takes this trick to stop a moon."
    if best and best.seat == shooter and spot.goes_on_top(card):
        return f"{threat}, and the {card.label} goes over their {best.card.label} to try to stop a moon."
    if best and best.seat != shooter and not spot.later_seats and not spot.trick & PENALTY_CARDS:
        return f"{threat}, so giving {spot.names[best.seat]} the {card.label} stops a moon."
    return None


def wins_the_jack(spot: Spot, card: Card) -> str | None:
    if laws.bonus_points(spot.trick | card.bit, spot.view.rules.flags) and spot.must_win(card):
        return f"The {card.label} is sure to win this trick, and the J♦ is worth −10."
    return None


def keeps_a_moon_alive(spot: Spot, card: Card) -> str | None:
    by_choice = not all(map(spot.must_win, spot.view.legal_cards()))
    if spot.moon_seat == spot.view.seat and spot.must_win(card) and by_choice:
        return f"You have every point so far, and the {card.label} is sure to win: a moon is still on."
    return None


def sheds_the_queen(spot: Spot, card: Card) -> str | None:
    if card != _QUEEN or spot.top is None or spot.goes_on_top(card):
        return None
    if spot.is_discard(card):
        return f"You have no {SUIT_NAMES[spot.top.suit]}, so the Q♠ goes to someone else."
    return f"The Q♠ slips under the {spot.top.label}, so someone else takes her."


def ducks_the_queen(spot: Spot, card: Card) -> str | None:
    if spot.top and spot.trick & QUEEN_OF_SPADES and spot.stays_under(card):
        return f"The {card.label} stays under the {spot.top.label}, so someone else takes the Q♠."
    return None


def ducks(spot: Spot, card: Card) -> str | None:
    if spot.top is None or not spot.stays_under(card):
        return None
    if name := spot.void_after(card.suit):
        return f"The {card.label} stays under, and {name} is out of {SUIT_NAMES[card.suit]}."
    if (worth := spot.worth_with(card)) > 0:
        return f"The {card.label} stays under, and leaves {counted(worth, 'point')} to someone else."
    return f"The {card.label} stays under the {spot.top.label}, so this trick can't be yours."


def ducks_high(spot: Spot, card: Card) -> str | None:
    if spot.top is None or not spot.stays_under(card):
        return None
    ducks = spot.view.held & below(spot.top.number)
    if ducks & below(card.number) and not ducks & above(card.number):
        return f"The {card.label} is your highest card under the {spot.top.label}, and saves a lower one."
    return None


def holds_the_queen_back(spot: Spot, card: Card) -> str | None:
    following_spades = spot.top is not None and spot.top.suit == _QUEEN.suit
    if following_spades and spot.view.held & QUEEN_OF_SPADES & ~card.bit and spot.goes_on_top(_QUEEN):
        return f"The {card.label} keeps your Q♠ back, as no higher spade is on this trick."
    return None


def wins_for_free(spot: Spot, card: Card) -> str | None:
    if spot.top is None or not spot.goes_on_top(card) or (spot.trick | card.bit) & PENALTY_CARDS:
        return None
    if not spot.later_seats:
        return f"You play last and no heart or Q♠ is on the trick, so the {card.label} wins it for free."
    if not spot.view.table.tricks and not spot.view.rules.points_on_first_trick and card.rank >= _TEN.rank:
        return f"The first trick almost never holds points, so it is a good time to spend the {card.label}."
    return None


def sheds_a_big_spade(spot: Spot, card: Card) -> str | None:
    if card.bit & (ACE_OF_SPADES | KING_OF_SPADES) and spot.out & QUEEN_OF_SPADES:
        if not spot.goes_on_top(card):
            return f"The Q♠ is still out, so be rid of the {card.label} before it catches her."
        if not spot.may_come(QUEEN_OF_SPADES):
            return f"The Q♠ can't fall on this trick, so it is a good time to spend the {card.label}."
    return None


def smokes_the_queen(spot: Spot, card: Card) -> str | None:
    if spot.top is None and card.bit & below(_QUEEN.number) and spot.out & QUEEN_OF_SPADES:
        return f"The Q♠ is still out, and the {card.label} hunts her with no risk of catching her."
    return None


def loses_the_lead(spot: Spot, card: Card) -> str | None:
    if spot.top is None and spot.out & above(card.number) and not spot.out & below(card.number):
        return (
            f"Every {one_of(card.suit)} still out beats the {card.label}, so someone else takes this trick."
        )
    return None


def leads_a_live_suit(spot: Spot, card: Card) -> str | None:
    holds_a_dead_suit = any(not spot.out & whole_suit(other.suit) for other in spot.view.legal_cards())
    if spot.top is None and holds_a_dead_suit and spot.out & above(card.number):
        return f"A higher {one_of(card.suit)} is still out, so the {card.label} can give the lead away."
    return None


def makes_a_void(spot: Spot, card: Card) -> str | None:
    suit = whole_suit(card.suit)
    if spot.view.held & suit == card.bit and count(spot.out & suit) > 3:
        return (
            f"The {card.label} is your last {one_of(card.suit)}, so you can discard when they are next led."
        )
    return None


def sheds_a_high_card(spot: Spot, card: Card) -> str | None:
    lower, higher = count(spot.out & below(card.number)), count(spot.out & above(card.number))
    if spot.is_discard(card) and lower > higher:
        return f"You can't follow suit, so shed the {card.label}: it beats {_share(lower, higher, card)}."
    return None


def gives_a_heart(spot: Spot, card: Card) -> str | None:
    if spot.is_discard(card) and card.suit == HEARTS:
        return f"The {card.label} leaves your hand, and its point goes to someone else."
    return None


def is_likely_to_be_beaten(spot: Spot, card: Card) -> str | None:
    lower, higher = count(spot.out & below(card.number)), count(spot.out & above(card.number))
    if spot.goes_on_top(card) and higher > lower and spot.may_come(above(card.number)):
        return f"The {card.label} is low: it loses to {_share(higher, lower, card)}."
    return None


def spends_a_high_card(spot: Spot, card: Card) -> str | None:
    left = count(spot.out & whole_suit(card.suit))
    if card.suit > DIAMONDS or card.rank < _TEN.rank or left < 5 or spot.trick & PENALTY_CARDS:
        return None
    if spot.goes_on_top(card) and not any(spot.is_void(seat, card.suit) for seat in spot.later_seats):
        return (
            f"With {left} {SUIT_NAMES[card.suit]} still out, this is a fair time to spend the {card.label}."
        )
    return None


def wins_high(spot: Spot, card: Card) -> str | None:
    legal = spot.view.legal_cards()
    if spot.top and card == legal[-1] and card != _QUEEN and spot.goes_on_top(legal[0]):
        return f"You can't stay under the {spot.top.label}, so spend your highest, the {card.label}."
    return None


def keeps_the_guards(spot: Spot, card: Card) -> str | None:
    spades = spot.view.held & whole_suit(_QUEEN.suit)
    if spot.top is None and spades & QUEEN_OF_SPADES and count(spades) > 1 and not card.bit & spades:
        return f"Leading the {card.label} leaves your other spades to guard the Q♠."
    return None


def _share(these: int, others: int, card: Card) -> str:
    if not others:
        return f"every {one_of(card.suit)} still out"
    return f"{these} of the {these + others} {SUIT_NAMES[card.suit]} still out"


MERITS = (
    stops_a_moon,
    wins_the_jack,
    sheds_the_queen,
    ducks_the_queen,
    keeps_a_moon_alive,
    sheds_a_big_spade,
    holds_the_queen_back,
    ducks,
    ducks_high,
    wins_for_free,
    smokes_the_queen,
    loses_the_lead,
    sheds_a_high_card,
    gives_a_heart,
    is_likely_to_be_beaten,
    leads_a_live_suit,
    makes_a_void,
    spends_a_high_card,
    wins_high,
    keeps_the_guards,
)
