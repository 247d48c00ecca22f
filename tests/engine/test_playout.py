import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numba import njit

from hearts import bots
from hearts.engine.determinize import determinize
from hearts.engine.playout import pass_for_others, play_out, try_moves
from hearts.engine.position import legal, scores
from hearts.rules.bits import lowest
from hearts.rules.cards import to_set
from tests.bots.views import choices, redealt
from tests.engine.positions import random_hand
from tools.training.hard import HardPolicy

HARD = bots.create("hard", 0)


def position_in(hand, seat):
    return determinize(hand.view(seat), np.array([[hand.view(each).held for each in range(4)]]))


def test_a_heuristic_playout_is_hard_playing_under_the_referee():
    """Playouts track only suits shown out, so hands in which Hard deduces more than that are left out."""
    rng, compared = random.Random(0), 0
    for _, view in choices(seed=8, hands=40):
        if view.passing != "keep" or len(view.plays) % 5:
            continue
        hand, deduced = redealt(view, rng), False
        position, card = position_in(hand, view.seat), view.legal_cards()[0]
        hand.play(card)
        table = hand.table
        while not hand.is_over:
            hand.play(HARD.choose_card(hand.view(hand.turn)))
        for number, trick in enumerate(table.tricks):
            earlier = replace(view, plays=tuple(table.plays[: 4 * number])).table
            forced_lead = trick.plays[0].card.endswith("H") and not earlier.hearts_broken
            deduced |= forced_lead or (number == 0 and trick.points > 0)
        if not deduced:
            compared += 1
            results = try_moves(HardPolicy(), position, np.array([card.bit]))
            assert tuple(results.scores[0, 0]) == hand.scores
            shooters = [-1] if hand.table.shooter is None else hand.rules.side(hand.table.shooter)
            assert results.shooters[0, 0] in shooters
    assert compared > 20


def test_the_other_seats_pass_as_hard_does():
    hands = [hand.copy() for hand, _ in choices(seed=8, hands=40) if len(hand.to_pass) == 4]
    assert len(hands) > 10
    for hand in hands:
        position = position_in(hand, 2)
        pass_for_others(HardPolicy(), position, 2)
        passes = [to_set(HARD.choose_pass(hand.view(seat))) * (seat != 2) for seat in range(4)]
        assert (position["passed"][0].tolist(), position["turn"][0]) == (passes, 2)


class Lowest(NamedTuple):
    def choose(self, position, deal):
        return lowest(legal(position))


@njit
def played_out(policy, positions):
    play_out(policy, positions[0], 0)
    return scores(positions[0])


def test_any_tuple_with_a_choose_method_is_a_policy():
    for seed in range(20):
        hand = random_hand(seed, seed)
        position = position_in(hand, hand.turn)
        while not hand.is_over:
            hand.play(hand.legal_cards()[0])
        assert played_out(Lowest(), position) == hand.scores
