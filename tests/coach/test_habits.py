"""A flaw that is planted in a sound player is found, and a sound player has none."""

import random

import pytest

from hearts import Card, Hand, bots, coach, random_deal
from hearts.bots.master import Master
from hearts.coach.habits import HANDS, habits_in
from hearts.rules import Passing


def rank(card):
    return card.rank


def follows(view):
    return bool(view.table.trick) and view.legal_cards()[0].suit == view.table.led_suit


def never_ducks(view, card):
    return (
        max((each for each in view.legal_cards() if each != "QS"), key=rank)
        if follows(view) and card != "QS"
        else card
    )


def clings_to_the_queen(view, card):
    return max((each for each in view.legal_cards() if each != "QS"), key=rank) if card == "QS" else card


def leads_high(view, card):
    return card if view.table.trick else max((each for each in view.legal_cards() if each != "QS"), key=rank)


def saves_high_cards(view, card):
    is_last_or_void = view.table.trick and (len(view.table.trick) == 3 or not follows(view))
    return min(view.legal_cards(), key=rank) if is_last_or_void and card.suit != Card("QS").suit else card


def clings_to_big_spades(view, card):
    return (
        min(view.legal_cards(), key=lambda each: (each in ("QS", "KS", "AS"), -each.rank))
        if card in ("KS", "AS")
        else card
    )


def reviews_of(player, flaw, seed=0):
    others, rng = bots.create("hard"), random.Random(seed)
    for number in range(HANDS):
        hand = Hand(random_deal(rng), Passing.for_hand(number))
        for seat in hand.to_pass:
            hand.pass_cards(seat, (others if seat else player).choose_pass(hand.view(seat)))
        while hand.turn is not None:
            view = hand.view(hand.turn)
            card = (others if hand.turn else player).choose_card(view)
            hand.play(flaw(view, card) if not hand.turn and len(view.legal_cards()) > 1 else card)
        yield coach.review_hand(hand, 0).to_stored()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flaw", "plan"),
    [
        (never_ducks, "duck"),
        (clings_to_the_queen, "dump_queen"),
        (leads_high, "exit"),
        (saves_high_cards, "shed_winner"),
        (clings_to_big_spades, "shed_big_spade"),
    ],
)
def test_a_planted_flaw_is_the_costliest_habit(flaw, plan):
    assert [habit.plan for habit in habits_in(list(reviews_of(Master(0, effort=0), flaw)))][:1] == [plan]


@pytest.mark.slow
def test_master_has_no_habit():
    assert habits_in(list(reviews_of(Master(0), lambda _, card: card))) == []


def hands(*costs):
    return [{"choices": [{"mistake": cost > 0, "plan": "duck", "cost": cost}]} for cost in costs]


@pytest.mark.parametrize("costs", [[9] * 7, [9, 9, *[0] * 10], [2, 2, 2, *[0] * 10], [3, 3, 3, *[0] * 37]])
def test_nothing_is_said_without_the_evidence(costs):
    assert habits_in(hands(*costs)) == []


@pytest.mark.parametrize(
    ("costs", "trend"),
    [
        ([4, 0] * 5, None),
        ([4, 0] * 10, "same"),
        ([4] * 6 + [0] * 14, "better"),
        ([0] * 14 + [4] * 6, "worse"),
    ],
)
def test_a_trend_needs_a_clear_change(costs, trend):
    (habit,) = habits_in(hands(*costs))
    assert (habit.cost, habit.trend) == (sum(costs), trend)
