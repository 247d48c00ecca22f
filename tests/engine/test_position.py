import random
from itertools import pairwise

import numpy as np
import pytest
from numba import njit

from hearts import Hand, Match, Rules
from hearts.engine.determinize import own_position
from hearts.engine.position import POSITION, begin, distinct, is_settled, legal, move, scores
from hearts.rules import Passing, bits
from hearts.rules.cards import to_cards, to_set
from hearts.rules.options import RULE_NAMES
from tests.engine.positions import keep_view, random_choices
from tools.harness.deals import any_deal


@njit
def start(positions, offset, flags):
    begin(positions[0], offset, flags)


@njit
def step(positions, card):
    move(positions[0], card)


@njit
def read(positions):
    position = positions[0]
    cards = legal(position)
    return cards, distinct(position, cards), is_settled(position), scores(position)


def test_the_compiled_hand_agrees_with_the_referee_under_any_rules():
    rng = random.Random(1)
    kinds = set()
    for number in range(400):
        rules = Rules(*(rng.random() < 0.5 for _ in RULE_NAMES))
        totals = [rng.choice([10, 48, 74, rng.randrange(100)]) for _ in range(4)]
        match = Match(100, rules, [[totals[rules.side(seat)[0]] for seat in range(4)]])
        hand = Hand(any_deal(rng), Passing.for_hand(number), rules, match.totals, match.target)
        positions = np.zeros(1, POSITION)
        positions["totals"], positions["target"] = hand.totals, hand.target
        positions["held"] = [to_set(cards) for cards in hand.deal]
        start(positions, hand.passing.offset, rules.flags)
        for seat in hand.to_pass:
            hand.pass_cards(seat, rng.sample(hand.deal[seat], 3))
            for card in hand.passes[seat]:
                step(positions, card.number)
        while not hand.is_over:
            cards, _, settled, _ = read(positions)
            assert (positions["turn"][0], list(to_cards(cards))) == (hand.turn, hand.legal_cards())
            assert settled == hand.table.is_settled
            card = rng.choice(hand.legal_cards())
            hand.play(card)
            step(positions, card.number)
        match.record(hand)
        assert tuple(np.add(hand.totals, read(positions)[3])) == match.totals
        kinds.add((hand.scoring.sun, hand.scoring.safe, read(positions)[3] != hand.scores))
    assert {(True, False, False), (False, True, False), (False, False, True)} <= kinds


def test_the_compiled_suit_of_a_card_is_the_plain_one():
    compiled = njit(lambda card: bits.suit_of(card))
    assert [compiled(card) for card in range(-1, 52)] == [bits.suit_of(card) for card in range(-1, 52)]


@pytest.mark.parametrize("rules", [Rules(), Rules(jack_of_diamonds=True)])
def test_cards_are_merged_only_when_nothing_live_lies_between_them(rules):
    special = {"QS", "JD"} if rules.jack_of_diamonds else {"QS"}
    for view in random_choices(200, rules):
        table, allowed = view.table, view.legal_cards()
        live = to_cards(bits.ALL_CARDS & ~table.played | (table.best.card.bit if table.best else 0))
        merged = {
            lower
            for lower, upper in pairwise(live)
            if lower.suit == upper.suit and {lower, upper} <= set(allowed) - special
        }
        assert set(to_cards(read(own_position(view))[1])) == set(allowed) - merged


def test_the_card_winning_the_trick_parts_a_run():
    view = keep_view("3C 4C 6C 7C 2D 3D 4D 5D 6D 7D 8D 9D TD", "2C 5C")
    assert to_cards(read(own_position(view))[1]) == ("4C", "7C")
