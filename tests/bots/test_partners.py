"""Bots as partners."""

import random
from dataclasses import replace
from functools import partial

import pytest

from hearts import Hand, Rules, arena, bots, random_deal
from hearts.bots.master import Master

PARTNERS = Rules(partners=True)


def sure_tricks_of_a_partner(count):
    """Views in which the seat could put the queen on its partner's trick, and the others have points."""
    rng = random.Random(0)
    while count:
        hand = Hand(random_deal(rng), "keep", PARTNERS)
        while hand.turn is not None:
            view, best = hand.view(hand.turn), hand.table.best
            legal, is_partners = view.legal_cards(), best and best.seat == view.seat ^ 2
            if (
                is_partners
                and "QS" in legal
                and len(legal) > 1
                and view.table.points[view.seat ^ 1]
                and count
            ):
                higher = [card for card in hand.view((view.seat + 1) % 4).hand if card.suit == best.card.suit]
                if len(view.table.trick) == 3 or (best.card.rank == 12 and higher):
                    count -= 1
                    yield view
            hand.play(rng.choice([card for card in legal if card != "QS"] or legal))


@pytest.mark.parametrize("level", bots.LEVELS[1:])
def test_the_queen_is_never_thrown_on_a_partners_trick(level):
    assert "QS" not in {bots.create(level, 0).choose_card(view) for view in sure_tricks_of_a_partner(40)}


class ForItself(Master):
    def choose_pass(self, view):
        return super().choose_pass(replace(view, rules=Rules()))

    def choose_card(self, view):
        return super().choose_card(replace(view, rules=Rules()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "deals"),
    [
        ("medium", "easy", 300),
        ("hard", "medium", 100),
        ("expert", "hard", 60),
        (partial(Master, effort=0), partial(ForItself, effort=0), 60),
    ],
)
def test_a_pair_beats_the_one_below(better, worse, deals):
    result = arena.play(better, worse, deals=deals, seed=1, jobs=1, rules=PARTNERS)
    assert result.margin > result.ci95
