from dataclasses import replace

import numpy as np

from hearts import bots
from hearts.bots import expert
from hearts.engine.playout import try_moves
from tests.bots.views import blunders, choices
from tests.engine.positions import keep_view


def test_it_tries_every_legal_card_on_forty_deals_and_takes_the_best_mean(monkeypatch):
    view = next(view for _, view in choices(seed=1, hands=1) if len(view.legal_cards()) > 2)
    for best, card in enumerate(view.legal_cards()):

        def rigged(*arguments, best=best):
            results = try_moves(*arguments)
            scores = np.ones_like(results.scores)
            assert scores.shape == (len(view.legal_cards()), 40, 4)
            scores[best, 0, view.seat] = 0
            return results._replace(scores=scores, shooters=np.full_like(results.shooters, -1))

        monkeypatch.setattr(expert, "try_moves", rigged)
        assert bots.create("expert", 0).choose_card(view) == card


def test_no_seed_makes_it_blunder():
    for view, good in blunders():
        assert {bots.create("expert", seed).choose_card(view) for seed in range(30)} <= set(good)


def test_it_plays_for_the_match_only_when_the_hand_can_end_it():
    def gives_the_queen(totals):
        view = keep_view(
            "QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H 3C", "2C AC 4C 5C AD 4D 5D", totals=totals, target=100
        )
        return bots.create("expert", 1).choose_card(view) == "QS"

    assert gives_the_queen([20, 90, 60, 60])
    assert not gives_the_queen([45, 90, 35, 60])


def test_until_then_it_plays_for_the_hand(monkeypatch):
    view = next(view for _, view in choices(seed=1, hands=1) if len(view.legal_cards()) > 2)
    monkeypatch.delattr(expert, "goal_of")
    assert bots.create("expert", 1).choose_card(replace(view, totals=(0, 0, 0, 0), target=100))


def test_it_keeps_its_stopper_from_the_only_scorer():
    """Seat 1 has the queen and two hearts, and is winning a fourth club."""
    plays = "2C AC 4C 5C AD 2D QS 3D KC 6C 2H 3C QC 7C 3H 8C JC 9C 4H"
    view = keep_view("KH JH 7H 4D 5D 6D 2S 3S 4S", plays)
    assert "KH" not in {bots.create("expert", seed).choose_card(view) for seed in range(10)}
