import random

import pytest

from hearts import Hand, IllegalMoveError, InvalidInputError, Rules
from hearts.rules import errors
from hearts.rules.cards import DECK
from tools.harness.deals import deal_with, played, random_positions, suit

WHOLE_SUITS = deal_with()
MIXED = deal_with(suit("C", "23456789TJA") + " 2H 2S", "KC", "QC", suit("H", "3456789TJQK") + " QS AD")


def views(hand):
    return [hand.view(seat) for seat in range(4)]


@pytest.mark.parametrize(("passing", "receiver"), [("left", 1), ("right", 3), ("across", 2)])
def test_cards_change_hands_only_when_all_have_passed(passing, receiver):
    hand = Hand(WHOLE_SUITS, passing)
    for seat in (2, 0, 3):
        hand.pass_cards(seat, hand.deal[seat][:3])
    assert hand.turn is None
    assert not any(view.received for view in views(hand))
    hand.pass_cards(1, hand.deal[1][:3])
    assert hand.view(receiver).received == hand.view(0).passed == ("2C", "3C", "4C")
    assert (hand.turn, hand.legal_cards()) == (receiver, ["2C"])


@pytest.mark.parametrize(
    ("cards", "error"),
    [
        (["2C", "3C"], errors.PassThreeCardsError),
        (["2C", "3C", "3c"], errors.PassThreeCardsError),
        (["2C", "3C", "4C", "4C"], errors.PassThreeCardsError),
        (["2C", "3C", "AH"], errors.CardNotHeldError),
        ("2C 3C 4C", errors.InvalidCardError),
    ],
)
def test_a_bad_pass_changes_nothing(cards, error):
    hand = Hand(WHOLE_SUITS)
    before = views(hand)
    with pytest.raises(error):
        hand.pass_cards(0, cards)
    assert views(hand) == before


def test_moves_out_of_their_phase_are_refused():
    hand = Hand(WHOLE_SUITS)
    hand.pass_cards(0, ["2C", "3C", "4C"])
    with pytest.raises(errors.NoPassDueError, match="already"):
        hand.pass_cards(0, ["5C", "6C", "7C"])
    with pytest.raises(InvalidInputError, match="seat"):
        hand.pass_cards(-1, ["2H", "3H", "4H"])
    with pytest.raises(errors.PassFirstError):
        hand.play("2C")
    with pytest.raises(errors.NoPassDueError, match="keep"):
        Hand(WHOLE_SUITS, "keep").pass_cards(0, ["2C", "3C", "4C"])
    *_, finished = random_positions(random.Random(0))
    with pytest.raises(errors.HandOverError):
        finished.play("2C")


@pytest.mark.parametrize(
    ("before", "card", "error"),
    [
        ("", "3C", errors.LeadTwoOfClubsError),
        ("", "KC", errors.CardNotHeldError),
        ("2C", "2D", errors.FollowSuitError),
        ("2C KC QC", "3H", errors.PointsOnFirstTrickError),
        ("2C KC QC", "QS", errors.PointsOnFirstTrickError),
    ],
)
def test_each_rule_has_its_own_error(before, card, error):
    hand = played(MIXED, before)
    with pytest.raises(error):
        hand.play(card)


def test_a_hand_of_only_points_may_discard_one_on_the_first_trick():
    assert len(played(WHOLE_SUITS, "2C 2D 2S").legal_cards()) == 13


def test_the_queen_must_be_led_rather_than_an_unbroken_heart():
    deal = deal_with("2C", "AC QS " + suit("H", "23456789TJQ"), "KC", "QC")
    hand = played(deal, "2C AC KC QC")
    assert hand.legal_cards() == ["QS"]
    with pytest.raises(errors.HeartsNotBrokenError):
        hand.play("2H")


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        (Rules(), (0, 26, 26, 26)),
        (Rules(moon_subtracts=True), (-26, 0, 0, 0)),
        (Rules(jack_of_diamonds=True), (-10, 26, 26, 26)),
        (Rules(jack_of_diamonds=True, moon_subtracts=True), (-36, 0, 0, 0)),
    ],
)
def test_moon_scores(rules, scores):
    hand = Hand(WHOLE_SUITS, "keep", rules)
    while not hand.is_over:
        hand.play(hand.legal_cards()[0])
    assert hand.scores == scores


def test_every_card_outside_the_legal_ones_is_refused_and_changes_nothing():
    rng = random.Random(2)
    for _ in range(5):
        for hand in random_positions(rng):
            before = views(hand)
            for card in sorted(set(DECK).difference(hand.legal_cards())):
                with pytest.raises(IllegalMoveError):
                    hand.play(card)
            assert views(hand) == before


def test_the_lantern_is_lit_exactly_while_one_side_has_all_the_points():
    rng = random.Random(3)
    for _ in range(60):
        for hand in random_positions(rng):
            takers = {
                trick.winner % (2 if hand.rules.partners else 4)
                for trick in hand.table.tricks
                if any(card == "QS" or card[1] == "H" for _, card in trick.plays)
            }
            assert hand.table.lantern == (takers.pop() if len(takers) == 1 else None)


def test_a_hand_steps_back_through_every_position_and_leaves_its_copies_alone():
    def everything(hand):
        return [hand.view(seat) for seat in range(4)], hand.to_pass, hand.turn, vars(hand.table)

    rng = random.Random(5)
    for _ in range(12):
        copies = []
        for hand in random_positions(rng):
            copies.append(hand.copy())
        while len(copies) > 1:
            assert everything(hand) == everything(copies.pop())
            hand.undo()
        assert everything(hand) == everything(copies.pop())
        with pytest.raises(errors.NothingToUndoError):
            hand.undo()
