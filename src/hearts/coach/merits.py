"""What is certain in a card's favour. Each function gives a fact or None, and `MERITS` ranks them."""

from hearts.coach.causes import Cause
from hearts.coach.facts import Fact
from hearts.coach.spot import QUEEN, Spot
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
from hearts.rules.cards import to_cards


def stops_a_moon(spot: Spot, card: Card) -> Fact | None:
    shooter, best = spot.view.table.lantern, spot.view.table.best
    if shooter is None or shooter == spot.view.seat or not (spot.trick | card.bit) & PENALTY_CARDS:
        return None
    if spot.must_win(card):
        return Fact("stops_a_moon", seat=shooter, card=card)
    if best and best.seat == shooter and spot.goes_on_top(card):
        return Fact("may_stop_a_moon", seat=shooter, card=card, top=best.card)
    if best and best.seat != shooter and not spot.later_seats and not spot.trick & PENALTY_CARDS:
        return Fact("splits_the_points", seat=shooter, taker=best.seat, card=card)
    may_be_anothers = best and (best.seat != shooter or spot.may_come(above(best.card.number)))
    if may_be_anothers and spot.is_discard(card) and not spot.trick & PENALTY_CARDS and card != QUEEN:
        return Fact("may_split_the_points", seat=shooter, card=card)
    return None


def keeps_a_stopper(spot: Spot, card: Card) -> Fact | None:
    top = max(spot.mates(card), key=lambda mate: mate.rank, default=card)
    if (
        spot.another_may_shoot
        and top != QUEEN
        and spot.beats(top) > max(spot.beats(card), spot.loses_to(top))
    ):
        return Fact("keeps_a_stopper", card=card, other=top)
    return None


def wins_the_jack(spot: Spot, card: Card) -> Fact | None:
    if laws.bonus_points(spot.trick | card.bit, spot.view.rules.flags) and spot.must_win(card):
        return Fact("wins_the_jack", card=card)
    return None


def keeps_a_moon_alive(spot: Spot, card: Card) -> Fact | None:
    if spot.view.table.lantern == spot.view.seat and spot.must_win(card):
        return Fact("keeps_a_moon_alive", card=card)
    return None


def sheds_a_loser(spot: Spot, card: Card) -> Fact | None:
    is_free = not (spot.trick | card.bit) & PENALTY_CARDS and not spot.goes_on_top(card)
    if is_free and spot.loses_to(card) > spot.beats(card):
        return Fact("sheds_a_loser", card=card)
    return None


def sheds_the_queen(spot: Spot, card: Card) -> Fact | None:
    if card != QUEEN or spot.top is None or spot.goes_on_top(card):
        return None
    if spot.is_discard(card):
        return Fact("discards_the_queen", card=card, suit=spot.top.suit)
    return Fact("slips_the_queen_under", card=card, top=spot.top)


def ducks(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None or not spot.stays_under(card):
        return None
    if spot.trick & QUEEN_OF_SPADES:
        return Fact("ducks_the_queen", card=card, top=spot.top)
    if (worth := spot.worth_with(card)) > 0:
        return Fact("ducks_points", card=card, points=worth)
    return Fact("ducks", card=card, top=spot.top)


def ducks_high(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None or not spot.stays_under(card):
        return None
    under = to_cards(spot.view.held & below(spot.top.number))
    if spot.beats(under[0]) < spot.beats(card) == spot.beats(under[-1]):
        return Fact("ducks_and_saves", card=card, top=spot.top, other=under[0])
    return None


def ducks_the_lead(spot: Spot, card: Card) -> Fact | None:
    if spot.top and spot.stays_under(card):
        return Fact("stays_off_lead", card=card, top=spot.top)
    return None


def sheds_a_big_spade(spot: Spot, card: Card) -> Fact | None:
    if not (card.bit & BIG_SPADES and spot.out & QUEEN_OF_SPADES):
        return None
    if not spot.goes_on_top(card):
        return Fact("sheds_a_big_spade", card=card)
    if spot.may_come(QUEEN_OF_SPADES):
        return None
    if (seat := spot.passed_queen_seat) is not None:
        return Fact("spends_behind_the_passed_queen", card=card, seat=seat)
    return Fact("spends_a_big_spade", card=card)


def spends_a_high_card_safely(spot: Spot, card: Card) -> Fact | None:
    """The highest card of a suit, on a trick that can bring no great harm."""
    is_high = spot.is_highest(card) and spot.beats(card) > spot.loses_to(card)
    if not is_high or not spot.goes_on_top(card) or (spot.trick | card.bit) & PENALTY_CARDS:
        return None
    if not spot.later_seats:
        return Fact("wins_for_free", card=card)
    if not spot.view.table.tricks and not spot.view.rules.points_on_first_trick:
        return Fact("spends_on_the_first_trick", card=card)
    if card.suit > DIAMONDS:
        return None
    if spot.view.held & QUEEN_OF_SPADES:
        return Fact("spends_holding_the_queen", card=card, suit=card.suit)
    if (seat := spot.passed_queen_seat) is not None and seat not in spot.later_seats:
        return Fact("spends_behind_the_passed_queen", card=card, seat=seat)
    left = count(spot.out & whole_suit(card.suit))
    if left >= 2 * len(spot.later_seats) and spot.void_after(card.suit) is None:
        return Fact("spends_a_high_card", card=card, suit=card.suit, count=left)
    return None


def wins_cheaply(spot: Spot, card: Card) -> Fact | None:
    is_high = spot.is_highest(card) and spot.beats(card) > spot.loses_to(card)
    if (
        is_high
        and not spot.later_seats
        and spot.goes_on_top(card)
        and 0 < (worth := spot.worth_with(card)) <= 2
    ):
        return Fact("wins_cheaply", card=card, points=worth)
    return None


def wins_and_keeps_an_exit(spot: Spot, card: Card) -> Fact | None:
    mates = spot.mates(card)
    if spot.goes_on_top(card) and mates and spot.is_sure_exit(mates[0]) and spot.beats(card):
        return Fact("keeps_an_exit", card=card, other=mates[0])
    return None


def smokes_the_queen(spot: Spot, card: Card) -> Fact | None:
    is_safe = spot.out & QUEEN_OF_SPADES and not spot.view.held & BIG_SPADES
    if not (spot.top is None and card.bit & SMALL_SPADES and is_safe):
        return None
    if (seat := spot.passed_queen_seat) is not None:
        return Fact("smokes_the_passed_queen", card=card, seat=seat)
    return Fact("smokes_the_queen", card=card)


def loses_the_lead(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None and spot.is_sure_exit(card):
        return Fact("loses_the_lead", card=card, suit=card.suit)
    return None


def plays_low(spot: Spot, card: Card) -> Fact | None:
    lower, higher = spot.beats(card), spot.loses_to(card)
    if not (spot.goes_on_top(card) and spot.is_lowest(card) and higher and not spot.must_win(card)):
        return None
    seat = spot.void_after(card.suit, QUEEN_OF_SPADES)
    if seat is not None and seat == spot.passed_queen_seat and spot.mates(card):
        return Fact("low_before_the_passed_queen", card=card, seat=seat, suit=card.suit)
    if higher < lower:
        return None
    if not lower:
        return Fact("is_lowest", card=card, suit=card.suit)
    return Fact("is_low", card=card, suit=card.suit, count=higher, total=higher + lower)


def sheds_a_high_card(spot: Spot, card: Card) -> Fact | None:
    lower, higher = spot.beats(card), spot.loses_to(card)
    if not (spot.is_discard(card) and spot.is_highest(card) and lower >= max(higher, 1)):
        return None
    if not higher:
        return Fact("sheds_a_top_card", card=card, suit=card.suit)
    is_bare = all(spot.beats(mate) > spot.loses_to(mate) for mate in spot.mates(card))
    kind = "sheds_a_bare_card" if is_bare else "sheds_a_high_card"
    return Fact(kind, card=card, suit=card.suit, count=lower, total=lower + higher)


def makes_a_void(spot: Spot, card: Card) -> Fact | None:
    if spot.mates(card) or count(spot.out & whole_suit(card.suit)) < 3 + len(spot.later_seats):
        return None
    kind = "makes_a_void_for_the_queen" if spot.view.held & QUEEN_OF_SPADES & ~card.bit else "makes_a_void"
    return Fact(kind, card=card, suit=card.suit)


def nears_a_void(spot: Spot, card: Card) -> Fact | None:
    is_short = len(spot.mates(card)) == 1 and count(spot.out & whole_suit(card.suit)) >= 6
    if is_short and spot.view.held & QUEEN_OF_SPADES and card.suit <= DIAMONDS:
        return Fact("nears_a_void", card=card, suit=card.suit)
    return None


def gives_a_heart(spot: Spot, card: Card) -> Fact | None:
    if spot.is_discard(card) and card.suit == HEARTS:
        return Fact("gives_a_heart", card=card)
    return None


def wins_high(spot: Spot, card: Card) -> Fact | None:
    legal = spot.view.legal_cards()
    if spot.top and spot.is_highest(card) and card != QUEEN and all(map(spot.goes_on_top, legal)):
        return Fact("wins_high", card=card, top=spot.top)
    return None


MERITS = (
    (stops_a_moon, Cause.OTHERS_MOON),
    (wins_the_jack, Cause.JACK),
    (sheds_the_queen, Cause.QUEEN),
    (keeps_a_moon_alive, Cause.OWN_MOON),
    (sheds_a_loser, Cause.OWN_MOON),
    (sheds_a_big_spade, Cause.QUEEN_LATER),
    (ducks, Cause.NOW),
    (ducks_high, Cause.SUIT),
    (spends_a_high_card_safely, Cause.SUIT),
    (smokes_the_queen, Cause.QUEEN),
    (loses_the_lead, Cause.NOW),
    (plays_low, Cause.NOW),
    (sheds_a_high_card, Cause.SUIT),
    (wins_and_keeps_an_exit, Cause.SUIT | Cause.ON_LEAD),
    (wins_cheaply, Cause.SUIT),
    (wins_high, Cause.SUIT),
    (gives_a_heart, Cause.SUIT),
    (makes_a_void, Cause.LATER),
    (nears_a_void, Cause.QUEEN_LATER),
    (keeps_a_stopper, Cause.OTHERS_MOON),
    (ducks_the_lead, Cause.ON_LEAD),
)
"""Each with the cost that it saves."""
