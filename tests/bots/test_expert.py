import random
from dataclasses import replace

import numpy as np

from hearts import View, bots
from hearts.bots import expert
from hearts.bots.playout import play_out
from hearts.rules.cards import to_set
from tests.bots.views import BLUNDERS, choices, redealt

HARD = bots.create("hard", 0)


def test_a_compiled_playout_is_hard_playing_under_the_referee():
    """Playouts track only suits shown out, so hands in which Hard deduces more than that are left out."""
    rng, compared = random.Random(0), 0
    for _, view in choices(seed=8, hands=20):
        if view.passing != "keep" or len(view.plays) % 5:
            continue
        hand, deduced = redealt(view, rng), False
        deal = np.array([[to_set(hand.view(seat).hand) for seat in range(4)]])
        hand.play(view.legal_cards()[0])
        table = hand.table
        while not hand.is_over:
            hand.play(HARD.choose_card(hand.view(hand.turn)))
        for number, trick in enumerate(table.tricks):
            earlier = replace(view, plays=tuple(table.plays[: 4 * number])).table
            forced_lead = trick.plays[0].card.endswith("H") and not earlier.hearts_broken
            deduced |= forced_lead or (number == 0 and trick.points > 0)
        if not deduced:
            compared += 1
            assert tuple(play_out(view, deal)[0, 0]) == hand.scores
    assert compared > 20


def test_it_tries_every_legal_card_on_forty_deals_and_takes_the_best_mean(monkeypatch):
    view = next(view for _, view in choices(seed=1, hands=1) if len(view.legal_cards()) > 2)
    for best, card in enumerate(view.legal_cards()):

        def rigged(view, deals, for_moon=False, best=best):
            scores = np.ones_like(play_out(view, deals))
            assert scores.shape == (len(view.legal_cards()), 40, 4)
            scores[best, 0, view.seat] = 0
            return scores

        monkeypatch.setattr(expert, "play_out", rigged)
        assert bots.create("expert", 0).choose_card(view) == card


def test_no_seed_makes_it_blunder():
    for case in BLUNDERS:
        view = View.from_json(case["view"])
        assert {bots.create("expert", seed).choose_card(view) for seed in range(30)} <= set(case["good"])
