"""Hands and views for the tests of the engine and Master."""

import random
from itertools import islice

from hearts import Card, Hand, Rules, View, random_deal
from hearts.rules import Passing
from hearts.rules.table import Play, Table


def random_hand(seed, plays, rules=None):
    """A hand after a random pass and this many random plays."""
    rng = random.Random(seed)
    hand = Hand(random_deal(rng), Passing.for_hand(seed + 1), rules)
    for seat in hand.to_pass:
        hand.pass_cards(seat, rng.sample(hand.deal[seat], 3))
    for _ in range(plays):
        hand.play(rng.choice(hand.legal_cards()))
    return hand


def random_choices(count, rules=None):
    """Views with more than one legal card, from every stage of a hand."""
    hands = (random_hand(seed, 1 + seed % 44, rules) for seed in range(10 * count))
    views = list(islice((hand.view(hand.turn) for hand in hands if len(hand.legal_cards()) > 1), count))
    assert len(views) == count
    return views


def keep_view(hand, plays, **extra):
    """The view of the seat to play in a keep hand that seat 0 led, from cards written with spaces between."""
    table, seat, listed = Table(Rules()), 0, []
    for card in plays.split():
        listed.append([seat, card])
        table.add(Play(seat, Card(card)))
        seat = table.turn
    return View.from_json({"seat": seat, "passing": "keep", "hand": hand.split(), "plays": listed, **extra})
