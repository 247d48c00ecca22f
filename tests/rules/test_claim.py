"""The claim's proof, against a search of every deal and every line that sees only what the seat would."""

import random
from collections import Counter
from itertools import islice

import pytest

from hearts import Hand
from hearts.engine.sampling import count_deals
from hearts.rules import Passing
from hearts.rules.cards import DECK, to_cards
from hearts.rules.claim import winning_order
from hearts.rules.table import Play
from tools.harness.deals import SUN, any_deal, fitting_deals, played, random_rules, suit


def can_take_the_rest(table, seat, turn, deals, order=None):
    """Whether one way of playing, or this order, wins every trick in all the deals that still fit."""

    def after(card, fitting):
        later = table.copy()
        later.add(Play(turn, card))
        if later.best is None and later.tricks[-1].winner != seat:
            return False
        left = {tuple(held & ~card.bit for held in deal) for deal in fitting}
        return later.is_over or can_take_the_rest(later, seat, later.turn, left, order)

    allowed = {}
    for deal in deals:
        for card in to_cards(table.legal(deal[turn])):
            allowed.setdefault(card, []).append(deal)
    if turn != seat:
        return all(after(card, fitting) for card, fitting in allowed.items())
    if order:
        card = next(card for card in order if not card.bit & table.played)
        return card in allowed and after(card, deals)
    return any(after(card, deals) for card in allowed)


def endings(seed, cards):
    """Endless views of a seat to play with this many cards. It often has high ones, so claims are close."""
    rng = random.Random(seed)
    while True:
        seat, strong = rng.randrange(4), sorted(DECK, key=lambda card: card.rank + rng.gauss(0, 3))
        low = rng.sample(strong[:39], 39)
        deal = [low[:13], low[13:26], low[26:]]
        deal.insert(seat, strong[39:])
        hand = Hand(rng.choice([deal, deal, any_deal(rng)]), rng.choice(list(Passing)), random_rules(rng))
        for each in hand.to_pass:
            hand.pass_cards(each, rng.sample(hand.deal[each], 3))
        while hand.turn != seat or len(hand.table.tricks) < 13 - cards:
            legal = hand.legal_cards()
            saves = hand.turn == seat and rng.random() < 0.5
            hand.play(min(legal, key=lambda card: card.rank) if saves else rng.choice(legal))
        yield hand.view(seat)


def claims_checked_by_brute_force(views):
    for view in views:
        order, deals = winning_order(view), fitting_deals(view)
        assert bool(order) == can_take_the_rest(view.table, view.seat, view.seat, deals), view
        assert not order or can_take_the_rest(view.table, view.seat, view.seat, deals, order), view
        yield bool(order), "follows" if view.table.trick else "leads"


def turns_on_guards(view):
    """Whether the seat has the top card of each of its suits, but some unseen card is above a lower one."""
    unseen = [card for card in DECK if not card.bit & (view.held | view.table.played)]
    tops = {card.suit: card for card in view.hand}.values()

    def is_topped(own):
        return any(card.suit == own.suit and card.rank > own.rank for card in unseen)

    follows = not view.table.trick or view.table.led_suit in {card.suit for card in tops}
    return follows and not any(map(is_topped, tops)) and any(map(is_topped, view.hand))


@pytest.mark.parametrize(("cards", "views"), [(1, 60), (2, 150)])
def test_a_claim_is_offered_exactly_when_brute_force_finds_one(cards, views):
    found = set(claims_checked_by_brute_force(islice(endings(cards, cards), views)))
    assert {(True, "leads"), (False, "follows")} <= found


@pytest.mark.slow
@pytest.mark.parametrize(("cards", "most_deals", "views"), [(2, 90, 60), (3, 100, 60), (4, 60, 4)])
def test_it_is_where_the_answer_turns_on_guards(cards, most_deals, views):
    close = (
        view for view in filter(turns_on_guards, endings(cards, cards)) if count_deals(view) <= most_deals
    )
    found = Counter(claims_checked_by_brute_force(islice(close, views)))
    assert {claim for claim, _ in found} == {True, False}


def test_thirteen_clubs_can_claim_from_the_first_lead():
    hand = played([cards.split() for cards in SUN], "")
    assert " ".join(winning_order(hand.view(0))) == "2C " + suit("C", "AKQJT9876543")
    assert winning_order(hand.view(1)) == ()


@pytest.mark.parametrize(
    ("spades", "claims"),
    [("AKQJT987654", True), ("AKJT9876543", True), ("AQJT9876543", False)],
    ids=["tops", "the queen drops", "the king may be guarded"],
)
def test_a_card_that_must_drop_doesnt_stop_a_claim(spades, claims):
    own = ["AC", "AD", *suit("S", spades).split()]
    rest = [card for card in DECK if card not in own]
    hand = played([rest[:13], own, rest[13:26], rest[26:]], "2C")
    assert bool(winning_order(hand.view(1))) == claims
