"""An independent referee: OpenSpiel plays the same hands, and must agree at every card."""

import itertools
import random

import pytest

from hearts import Hand, Rules
from tools.harness.deals import any_deal

pyspiel = pytest.importorskip("pyspiel")

PASS_ACTIONS = {"keep": 0, "left": 1, "across": 2, "right": 3}
HANDS_PER_RULE_SET = 400


def action(card):
    return 4 * card.rank + "CDHS".index(card[1])


def start_both(game, rules, rng):
    hand = Hand(any_deal(rng), rng.choice(list(PASS_ACTIONS)), rules)
    state = game.new_initial_state()
    state.apply_action(PASS_ACTIONS[hand.passing])
    for card in itertools.chain(*zip(*hand.deal, strict=True)):
        state.apply_action(action(card))
    for seat in hand.to_pass:
        cards = rng.sample(hand.deal[seat], 3)
        hand.pass_cards(seat, cards)
        for card in cards:
            state.apply_action(action(card))
    return hand, state


@pytest.mark.parametrize(("jack", "queen", "first"), list(itertools.product([False, True], repeat=3)))
def test_turns_legal_cards_and_scores_agree(jack, queen, first):
    rules = Rules(jack_of_diamonds=jack, queen_breaks_hearts=queen, points_on_first_trick=first)
    options = {"jd_bonus": jack, "qs_breaks_hearts": queen, "no_pts_on_first_trick": not first}
    game = pyspiel.load_game("hearts", options)
    rng = random.Random(rules.flags)
    moons = 0
    for _ in range(HANDS_PER_RULE_SET):
        hand, state = start_both(game, rules, rng)
        while not hand.is_over:
            legal = hand.legal_cards()
            assert hand.turn == state.current_player()
            assert sorted(map(action, legal)) == state.legal_actions()
            card = rng.choice(legal)
            hand.play(card)
            state.apply_action(action(card))
        assert state.is_terminal()
        assert list(hand.scores) == [26 - value for value in state.returns()]
        moons += hand.table.shooter is not None
    assert moons >= 10
