"""What can be said for a card. Each function gives a fact or None, and `MERITS` ranks them."""

from hearts.coach.facts import Fact
from hearts.coach.spot import Spot
from hearts.rules import Card, laws
from hearts.rules.bits import (
    BIG_SPADES,
    DIAMONDS,
    HEARTS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    above,
    below,
    count,
    whole_suit,
)

_QUEEN, _TEN = Card("QS"), Card("TC")


def stops_a_moon(spot: Spot, card: Card) -> Fact | None:
    shooter, best = spot.moon_seat, spot.view.table.best
    if shooter is None or shooter == spot.view.seat or not (spot.trick | card.bit) & PENALTY_CARDS:
        return None
    if spot.must_win(card):
        return Fact("stops_a_moon", seat=shooter, card=card)
    if best and best.seat == shooter and spot.goes_on_top(card):
        return Fact("may_stop_a_moon", seat=shooter, card=card, top=best.card)
    if best and best.seat != shooter and not spot.later_seats and not spot.trick & PENALTY_CARDS:
        return Fact("splits_the_points", seat=shooter, taker=best.seat, card=card)
    return None


def wins_the_jack(spot: Spot, card: Card) -> Fact | None:
    if laws.bonus_points(spot.trick | card.bit, spot.view.rules.flags) and spot.must_win(card):
        return Fact("wins_the_jack", card=card)
    return None


def keeps_a_moon_alive(spot: Spot, card: Card) -> Fact | None:
    by_choice = not all(map(spot.must_win, spot.view.legal_cards()))
    if spot.moon_seat == spot.view.seat and spot.must_win(card) and by_choice:
        return Fact("keeps_a_moon_alive", card=card)
    return None


def sheds_the_queen(spot: Spot, card: Card) -> Fact | None:
    if card != _QUEEN or spot.top is None or spot.goes_on_top(card):
        return None
    if spot.is_discard(card):
        return Fact("discards_the_queen", suit=spot.top.suit)
    return Fact("slips_the_queen_under", top=spot.top)


def ducks_the_queen(spot: Spot, card: Card) -> Fact | None:
    if spot.top and spot.trick & QUEEN_OF_SPADES and spot.stays_under(card):
        return Fact("ducks_the_queen", card=card, top=spot.top)
    return None


def ducks(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None or not spot.stays_under(card):
        return None
    if (seat := spot.void_after(card.suit)) is not None:
        return Fact("ducks_before_a_void", card=card, seat=seat, suit=card.suit)
    if (worth := spot.worth_with(card)) > 0:
        return Fact("ducks_points", card=card, points=worth)
    return Fact("ducks", card=card, top=spot.top)


def ducks_high(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None or not spot.stays_under(card):
        return None
    ducks = spot.view.held & below(spot.top.number)
    if ducks & below(card.number) and not ducks & above(card.number):
        return Fact("ducks_high", card=card, top=spot.top)
    return None


def holds_the_queen_back(spot: Spot, card: Card) -> Fact | None:
    following_spades = spot.top is not None and spot.top.suit == _QUEEN.suit
    if following_spades and spot.view.held & QUEEN_OF_SPADES & ~card.bit and spot.goes_on_top(_QUEEN):
        return Fact("holds_the_queen_back", card=card)
    return None


def wins_for_free(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None or not spot.goes_on_top(card) or (spot.trick | card.bit) & PENALTY_CARDS:
        return None
    if not spot.later_seats:
        return Fact("wins_for_free", card=card)
    if not spot.view.table.tricks and not spot.view.rules.points_on_first_trick and card.rank >= _TEN.rank:
        return Fact("spends_on_the_first_trick", card=card)
    return None


def sheds_a_big_spade(spot: Spot, card: Card) -> Fact | None:
    if card.bit & BIG_SPADES and spot.out & QUEEN_OF_SPADES:
        if not spot.goes_on_top(card):
            return Fact("sheds_a_big_spade", card=card)
        if not spot.may_come(QUEEN_OF_SPADES):
            return Fact("spends_a_big_spade", card=card)
    return None


def smokes_the_queen(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None and card.bit & SMALL_SPADES and spot.out & QUEEN_OF_SPADES:
        return Fact("smokes_the_queen", card=card)
    return None


def loses_the_lead(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None and spot.out & above(card.number) and not spot.out & below(card.number):
        return Fact("loses_the_lead", card=card, suit=card.suit)
    return None


def leads_a_live_suit(spot: Spot, card: Card) -> Fact | None:
    holds_a_dead_suit = any(not spot.out & whole_suit(other.suit) for other in spot.view.legal_cards())
    if spot.top is None and holds_a_dead_suit and spot.out & above(card.number):
        return Fact("leads_a_live_suit", card=card, suit=card.suit)
    return None


def makes_a_void(spot: Spot, card: Card) -> Fact | None:
    suit = whole_suit(card.suit)
    if spot.view.held & suit == card.bit and count(spot.out & suit) > 3:
        return Fact("makes_a_void", card=card, suit=card.suit)
    return None


def sheds_a_high_card(spot: Spot, card: Card) -> Fact | None:
    lower, higher = count(spot.out & below(card.number)), count(spot.out & above(card.number))
    if spot.is_discard(card) and lower > higher:
        return _share("sheds_a_high_card", "sheds_a_top_card", card, lower, higher)
    return None


def gives_a_heart(spot: Spot, card: Card) -> Fact | None:
    if spot.is_discard(card) and card.suit == HEARTS:
        return Fact("gives_a_heart", card=card)
    return None


def is_likely_to_be_beaten(spot: Spot, card: Card) -> Fact | None:
    lower, higher = count(spot.out & below(card.number)), count(spot.out & above(card.number))
    if spot.goes_on_top(card) and higher > lower and spot.may_come(above(card.number)):
        return _share("is_low", "is_lowest", card, higher, lower)
    return None


def spends_a_high_card(spot: Spot, card: Card) -> Fact | None:
    left = count(spot.out & whole_suit(card.suit))
    if card.suit > DIAMONDS or card.rank < _TEN.rank or left < 5 or spot.trick & PENALTY_CARDS:
        return None
    if spot.goes_on_top(card) and not any(spot.is_void(seat, card.suit) for seat in spot.later_seats):
        return Fact("spends_a_high_card", card=card, suit=card.suit, count=left)
    return None


def wins_high(spot: Spot, card: Card) -> Fact | None:
    legal = spot.view.legal_cards()
    if spot.top and card == legal[-1] and card != _QUEEN and spot.goes_on_top(legal[0]):
        return Fact("wins_high", card=card, top=spot.top)
    return None


def keeps_the_guards(spot: Spot, card: Card) -> Fact | None:
    spades = spot.view.held & whole_suit(_QUEEN.suit)
    if spot.top is None and spades & QUEEN_OF_SPADES and count(spades) > 1 and not card.bit & spades:
        return Fact("keeps_the_guards", card=card)
    return None


def _share(some: str, every: str, card: Card, these: int, others: int) -> Fact:
    """How `card` stands among the cards of its suit that are still out."""
    if others:
        return Fact(some, card=card, suit=card.suit, count=these, total=these + others)
    return Fact(every, card=card, suit=card.suit)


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
