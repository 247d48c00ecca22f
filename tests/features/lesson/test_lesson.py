"""The lesson's positions are legal, and what Olwen says of each answer is what the referee finds."""

import re

import pytest

from hearts.features.lesson.presenter import steps
from hearts.features.lesson.script import HANDS
from hearts.rules import Card, Hand, errors

YOU, FENNEL, OLWEN, PIP = range(4)
STEPS = {step.id: step for step in steps()}
SET_HANDS = {exercise.id: set_hand for set_hand in HANDS for exercise in set_hand.exercises}
PLAYS = [step for step in steps() if step.phase == "play"]

# For each group of answers: whether it is right, who takes the trick, and its points.
CLAIMS = {
    "trick": {"2C": (True, OLWEN, 0)},
    "follow": {"KD": (True, YOU, 0)},
    "lead": {"3C": (True, FENNEL, 0), "QC KC AC JS": (False, YOU, 0), "QS": (False, YOU, 13)},
    "queen": {"QS": (True, OLWEN, 13), "JS": (False, OLWEN, 0)},
    "discard": {"AH": (True, PIP, 1), "4H 7H TH QH": (False, PIP, 1), "QC KC AC JS": (False, PIP, 0)},
    "duck": {"4H 7H": (True, PIP, 4), "TH QH": (False, YOU, 4)},
    "moon": {"AH": (True, YOU, 2), "4C": (False, FENNEL, 1)},
    "moonrise": {"4C": (True, FENNEL, 0)},
}
RULES_TAUGHT = {
    "trick": errors.LeadTwoOfClubsError,
    "follow": errors.FollowSuitError,
    "lead": errors.HeartsNotBrokenError,
    "queen": errors.FollowSuitError,
    "duck": errors.FollowSuitError,
}


def refereed(step, more=()):
    """A fresh referee, given only the cards that the page is told to play."""
    set_hand = SET_HANDS[step.id]
    hand = Hand([cards.split() for cards in set_hand.deal], set_hand.passing)
    for event in [*step.past, *step.events, *more]:
        if event.type == "play":
            assert hand.turn == event.seat
            hand.play(event.card)
    return hand


@pytest.mark.parametrize("step", PLAYS, ids=lambda step: step.id)
def test_every_legal_card_has_the_outcome_that_olwen_describes(step):
    found = {
        reply.cards[0]: (reply.correct, *refereed(step, reply.events).table.tricks[-1][1:])
        for reply in step.replies
    }
    assert found == {card: claim for cards, claim in CLAIMS[step.id].items() for card in cards.split()}
    assert sorted(found) == sorted(step.legal) == sorted(refereed(step).legal_cards())


@pytest.mark.parametrize("step", PLAYS, ids=lambda step: step.id)
def test_every_other_card_breaks_the_rule_that_she_names(step):
    hand = refereed(step)
    assert sorted([*step.legal, *step.refusals]) == sorted(hand.view(YOU).hand)
    assert bool(step.refusals) == (step.id in RULES_TAUGHT)
    for card, words in step.refusals.items():
        assert words
        with pytest.raises(RULES_TAUGHT[step.id]):
            hand.play(card)


@pytest.mark.parametrize("step", PLAYS, ids=lambda step: step.id)
def test_a_card_that_she_names_is_in_sight(step):
    said = [(step.task, []), *((words, []) for words in step.refusals.values())]
    for words, events in said + [(reply.words, reply.events) for reply in step.replies]:
        hand = refereed(step, events)
        in_sight = {*hand.view(YOU).hand, *(card for _, card in hand.table.plays[-4:])}
        assert set(map(Card, re.findall(r"\w+[♣♦♠♥]", words))) <= in_sight


def test_the_learner_is_the_first_to_break_hearts_and_ends_with_no_points():
    discard, duck = STEPS["discard"], STEPS["duck"]
    assert not refereed(discard).table.hearts_broken
    assert refereed(discard, discard.replies[0].events).table.hearts_broken
    assert refereed(duck, duck.replies[0].events).scores[YOU] == 0


def test_any_other_pass_keeps_a_card_that_she_speaks_of():
    step = STEPS["pass"]
    [right] = step.replies
    assert right.cards == list(step.reminders) == ["QS", "AS", "AH"]
    assert step.legal == list(refereed(step).deal[YOU])
    received = right.events[-1]
    assert (received.type, received.giver, len(received.cards)) == ("receive", PIP, 3)


def test_the_moon_goes_from_24_points_to_26_for_each_of_the_others():
    assert list(refereed(STEPS["moon"]).table.points) == [24, 0, 0, 0]
    last = STEPS["moonrise"]
    assert refereed(last).table.lantern == YOU
    assert refereed(last, last.replies[0].events).scores == (0, 26, 26, 26)


def test_the_lesson_is_served_to_anyone(world):
    player = world.player()
    assert [step["id"] for step in player.get("/api/lesson")] == list(STEPS)
    assert "Olwen" in player.http.get("/lesson").raise_for_status().text
