"""Views and hands for the tests of the bots and the coach."""

import json
import random
from pathlib import Path

from hearts import Hand, View, bots
from hearts.engine.randomness import random_state
from hearts.engine.sampling import sample_deals
from hearts.rules.cards import DECK, to_cards
from tools.harness.deals import deal_with, played, random_positions

# Made by `python -m bench.blunders --each 6 --seed 11 --save FILE`.
BLUNDERS = [json.loads(line) for line in Path(__file__).with_name("blunders.jsonl").read_text().splitlines()]


def blunders(kind=None):
    """The positions of one kind or of all, each as a view and the cards that avoid the blunder."""
    found = [
        (View.from_json(case["view"]), case["good"]) for case in BLUNDERS if kind in (None, case["kind"])
    ]
    assert found, kind
    return found


def mover(hand):
    return hand.to_pass[0] if hand.to_pass else hand.turn


def choices(seed, hands, level=None):
    """Each moment of some hands under random house rules, as the hand and the mover's view.

    The cards are played at random, or by a bot of this level.
    """
    rng = random.Random(seed)
    for _ in range(hands):
        for hand in random_positions(rng):
            if not hand.is_over:
                yield hand, hand.view(mover(hand))
            while level and hand.turn is not None and len(hand.table.plays) < 51:
                hand.play(bots.create(level, seed).choose_card(hand.view(hand.turn)))
                yield hand, hand.view(hand.turn)


def passer(cards, rules=None):
    return Hand(deal_with(cards), "left", rules).view(0)


def after(holdings, plays, **rules):
    """The view of the seat to play, in a keep hand where each seat was dealt at least the cards named."""
    hand = played(deal_with(*holdings), plays, **rules)
    return hand.view(hand.turn)


def turned(view, steps):
    """The same position with every seat moved round the table."""
    plays = [[(seat + steps) % 4, card] for seat, card in view.plays]
    return View.from_json(view.to_json() | {"seat": (view.seat + steps) % 4, "plays": plays})


def redealt(view, rng):
    """A hand, played to the same point by the referee, in which the cards that the seat can't see differ."""
    if view.must_pass:
        hidden = rng.sample([card for card in DECK if card not in view.hand], 39)
        deal = [hidden[:13], hidden[13:26], hidden[26:]]
        deal.insert(view.seat, view.hand)
        return Hand(deal, view.passing, view.rules)

    now = sample_deals(view, 1, random_state(rng.getrandbits(64)))[0].tolist()
    held = [[*to_cards(now[seat]), *(card for by, card in view.plays if by == seat)] for seat in range(4)]
    received = [rng.sample(cards, len(view.passed)) for cards in held]
    received[view.seat], received[view.passing.receiver(view.seat)] = view.received, view.passed
    given = [received[view.passing.receiver(seat)] for seat in range(4)]
    deal = [{*held[seat], *given[seat]} - set(received[seat]) for seat in range(4)]
    hand = Hand(deal, view.passing, view.rules)
    for seat in hand.to_pass:
        hand.pass_cards(seat, given[seat])
    for _, card in view.plays:
        hand.play(card)
    return hand
