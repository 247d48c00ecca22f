"""What is certain against a card. Each function gives a fact or None, and `FAULTS` ranks them."""

from hearts.coach.causes import Cause
from hearts.coach.facts import Fact
from hearts.coach.spot import QUEEN, Spot
from hearts.rules import Card, laws
from hearts.rules.bits import (
    ALL_SPADES,
    BIG_SPADES,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    count,
    whole_suit,
)
from hearts.rules.cards import to_cards


def leads_a_dead_suit(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None and not spot.out & whole_suit(card.suit) and (spot.out | card.bit) & PENALTY_CARDS:
        return Fact("leads_a_dead_suit", card=card, suit=card.suit)
    return None


def puts_the_queen_on_top(spot: Spot, card: Card) -> Fact | None:
    if card != QUEEN or not spot.goes_on_top(card):
        return None
    return Fact("queen_wins_herself" if spot.must_win(card) else "puts_the_queen_on_top", card=card)


def rises_over_the_queen(spot: Spot, card: Card) -> Fact | None:
    if spot.trick & QUEEN_OF_SPADES and spot.goes_on_top(card):
        return Fact("takes_the_queen" if spot.must_win(card) else "may_take_the_queen", card=card)
    return None


def invites_the_queen(spot: Spot, card: Card) -> Fact | None:
    if not (card.bit & BIG_SPADES and spot.goes_on_top(card) and spot.may_come(QUEEN_OF_SPADES)):
        return None
    if (seat := spot.passed_queen_seat) is not None:
        return Fact("invites_the_passed_queen", card=card, seat=seat)
    return Fact("invites_the_queen", card=card)


def meets_the_queen_in_a_void(spot: Spot, card: Card) -> Fact | None:
    if not spot.may_win(card) or (seat := spot.void_after(card.suit, QUEEN_OF_SPADES)) is None:
        return None
    kind = "meets_the_passed_queen" if seat == spot.passed_queen_seat else "may_meet_the_queen"
    return Fact(kind, card=card, seat=seat, suit=card.suit)


def gives_the_jack_away(spot: Spot, card: Card) -> Fact | None:
    if laws.bonus_points(card.bit, spot.view.rules.flags) and not spot.goes_on_top(card):
        return Fact("gives_the_jack_away", card=card)
    return None


def feeds_a_moon(spot: Spot, card: Card) -> Fact | None:
    best = spot.view.table.best
    is_theirs = best and best.seat == spot.view.table.lantern and not spot.goes_on_top(card)
    if best and is_theirs and (spot.trick | card.bit) & PENALTY_CARDS and spot.stays_under(card):
        return Fact("feeds_a_moon", card=card, seat=best.seat)
    return None


def gives_up_the_moon(spot: Spot, card: Card) -> Fact | None:
    table = spot.view.table
    is_on = table.lantern == spot.view.seat or not table.gathered & PENALTY_CARDS
    if is_on and (spot.trick | card.bit) & PENALTY_CARDS and not spot.may_win(card):
        return Fact("gives_up_the_moon", card=card)
    return None


def throws_a_winner(spot: Spot, card: Card) -> Fact | None:
    if spot.is_discard(card) and not spot.loses_to(card):
        return Fact("throws_a_winner", card=card, suit=card.suit)
    return None


def takes_points(spot: Spot, card: Card) -> Fact | None:
    if spot.top and spot.must_win(card) and (worth := spot.worth_with(card)) > 0:
        return Fact("takes_points", card=card, points=worth)
    return None


def leads_into_a_void(spot: Spot, card: Card) -> Fact | None:
    if spot.may_win(card) and (seat := spot.void_after(card.suit)) is not None:
        return Fact("leads_into_a_void", seat=seat, suit=card.suit, card=card)
    return None


def leads_a_winner(spot: Spot, card: Card) -> Fact | None:
    if spot.top is None and spot.beats(card) and not spot.loses_to(card):
        return Fact("leads_a_winner", card=card, suit=card.suit)
    return None


def spends_a_guard(spot: Spot, card: Card) -> Fact | None:
    held = spot.view.held
    guards = held & ALL_SPADES & ~QUEEN_OF_SPADES
    if held & QUEEN_OF_SPADES and card.bit & guards and count(guards) <= 4:
        return Fact("spends_a_guard", card=card, count=count(guards) - 1)
    guards = held & SMALL_SPADES
    if spot.out & QUEEN_OF_SPADES and held & BIG_SPADES and card.bit & guards and count(guards) <= 3:
        return Fact(
            "bares_a_big_spade", card=card, cards=to_cards(held & BIG_SPADES), count=count(guards) - 1
        )
    return None


def spends_the_last_low_card(spot: Spot, card: Card) -> Fact | None:
    mates = spot.mates(card)
    if mates and card != QUEEN and spot.loses_to(card) and not any(map(spot.loses_to, mates)):
        return Fact("spends_the_last_low_card", card=card, suit=card.suit)
    return None


def wins_with_no_exit(spot: Spot, card: Card) -> Fact | None:
    rest = to_cards(spot.view.held & ~card.bit)
    if spot.must_win(card) and not any(map(spot.loses_to, rest)):
        return Fact("wins_with_no_exit", card=card)
    return None


def spends_the_last_way_out(spot: Spot, card: Card) -> Fact | None:
    if [each for each in spot.view.hand if spot.loses_to(each)] == [card] != [QUEEN]:
        return Fact("spends_the_last_way_out", card=card)
    return None


def spends_the_only_exit(spot: Spot, card: Card) -> Fact | None:
    if [each for each in spot.view.hand if spot.is_sure_exit(each)] == [card]:
        return Fact("spends_the_only_exit", card=card, suit=card.suit)
    return None


def spends_the_low_card(spot: Spot, card: Card) -> Fact | None:
    if not (mates := spot.mates(card)) or spot.beats(mates[0]) <= spot.beats(card) or mates[0] == QUEEN:
        return None
    lower, higher = spot.beats(mates[0]), spot.loses_to(mates[0])
    if 2 * lower < higher or spot.beats(card) > spot.loses_to(card):
        return None
    return Fact(
        "spends_the_low_card", card=card, other=mates[0], suit=card.suit, count=lower, total=lower + higher
    )


def sheds_one_of_a_run(spot: Spot, card: Card) -> Fact | None:
    twins = [mate for mate in spot.mates(card) if spot.beats(mate) == spot.beats(card)]
    if twins and spot.is_discard(card) and spot.beats(card) > spot.loses_to(card):
        return Fact("sheds_one_of_a_run", card=card, other=twins[-1])
    return None


def spends_a_stopper(spot: Spot, card: Card) -> Fact | None:
    is_alone = all(spot.beats(mate) < spot.beats(card) for mate in spot.mates(card))
    is_high = spot.beats(card) >= max(spot.loses_to(card), 1)
    if spot.another_may_shoot and is_alone and is_high and card != QUEEN:
        return Fact("spends_a_stopper", card=card, suit=card.suit)
    return None


FAULTS = (
    (leads_a_dead_suit, Cause.POINTS),
    (puts_the_queen_on_top, Cause.QUEEN_NOW),
    (rises_over_the_queen, Cause.QUEEN_NOW),
    (invites_the_queen, Cause.QUEEN_NOW),
    (meets_the_queen_in_a_void, Cause.QUEEN_NOW),
    (gives_the_jack_away, Cause.JACK),
    (feeds_a_moon, Cause.OTHERS_MOON),
    (gives_up_the_moon, Cause.OWN_MOON),
    (throws_a_winner, Cause.OWN_MOON),
    (takes_points, Cause.NOW),
    (leads_into_a_void, Cause.NOW),
    (leads_a_winner, Cause.NOW),
    (spends_a_guard, Cause.QUEEN_LATER),
    (wins_with_no_exit, Cause.ON_LEAD),
    (spends_the_last_low_card, Cause.SUIT | Cause.ON_LEAD),
    (spends_the_last_way_out, Cause.ON_LEAD),
    (spends_the_low_card, Cause.SUIT),
    (spends_the_only_exit, Cause.SUIT | Cause.ON_LEAD),
    (spends_a_stopper, Cause.OTHERS_MOON),
    (sheds_one_of_a_run, Cause.LATER),
)
"""Each with the cost that it speaks of."""
