import json
import random
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from hearts import Card, Hand, IllegalMoveError, InvalidInputError, coach
from hearts.bots.master import Option
from hearts.rules.errors import HandNotOverError
from tests.bots.views import blunders, passer, redealt
from tests.coach.sample import NAMES, SAMPLE

HAND = coach.read_hand(SAMPLE.read_bytes()).hand
FITTING = {
    "duck-the-queen": "Duck with .* take the queen",
    "keep-the-queen-off-your-own-trick": "win this trick herself",
    "leave-a-dead-suit": "Nobody else has a",
    "shed-the-queen-under-the-ace": "Drop the queen under the",
    "stop-the-moon": "stop a moon|shoots the moon",
}


@pytest.fixture(scope="module")
def review():
    return coach.review_hand(HAND, 0, NAMES)


def choice(loss, noise):
    best = Option((Card("3D"),), 2.0, 0.0, 0.0, score=2.0)
    made = Option((Card("9D"),), 2.0 + loss, loss, noise, score=2.0 + loss, hand_loss=loss)
    return coach.Choice(25, made, (best, made))


def test_a_review_covers_the_pass_and_each_real_choice(review):
    data = json.loads(json.dumps(review.to_json()))
    first, *plays = data["choices"]
    assert (first["at"], first["trick"], first["cards"]) == (None, None, list(HAND.passes[0]))
    assert all(HAND.table.plays[each["at"]] == (0, *each["cards"]) for each in plays)
    assert all(len(each["options"]) > 1 and each["loss"] >= 0 for each in data["choices"])
    assert data["score"] == HAND.scores[0]


def test_skipped_choices_are_left_out_and_the_rest_are_valued_as_before(review):
    *skipped, last = review.choices
    assert coach.review_hand(HAND, 0, NAMES, skip={each.at for each in skipped}).choices == (last,)


def test_a_review_with_every_choice_skipped_says_so():
    empty = coach.review_hand(HAND, 0, skip={None, *range(52)}).to_json()
    assert (empty["choices"], empty["lessons"], empty["cost"], empty["expected"]) == ([], [], 0, 19)
    assert empty["summary"] == "You scored 19. There was no choice to review."


def test_a_stored_review_has_no_name_or_sentence_and_is_worded_when_shown(review):
    text = json.dumps(review.to_stored(), separators=",:")
    assert " " not in text
    assert not any(name in text for name in NAMES)
    assert coach.show_review(json.loads(text), NAMES) == review.to_json()
    shown = review.to_json()["choices"]
    assert all(" ".join(fact["text"] for fact in c["facts"]) == c["reason"] for c in shown)
    assert [(c["headline"], c["reason"]) for c in shown] == [(c.headline, c.reason) for c in review.choices]
    assert re.fullmatch(r"master-\d+-[0-9a-f]{12}", review.to_json()["engine"])


def test_a_stored_review_takes_the_names_of_the_day():
    fact = coach.Fact("void_heart", seat=1, suit=1, rival=(Card("9D"),))
    stored = coach.Review(0, (replace(choice(4, 1), facts=(fact,)),), 5, names=NAMES).to_stored()
    reason = coach.show_review(stored, ["Ann", "{Bo}", "Cy", "Di"])["choices"][0]["reason"]
    assert reason == "{Bo} has no diamonds, and could throw a heart on the 9♦."


def test_showing_a_review_doesnt_load_the_compiler(review):
    code = "import json, sys; from hearts import coach; coach.show_review(json.load(sys.stdin)); "
    code += "sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], input=json.dumps(review.to_stored()).encode(), check=True)


def test_lessons_are_the_costliest_three_mistakes():
    review = coach.Review(0, tuple(choice(loss, 1.5) for loss in (2, 0, 9, 1.2, 3, 4)), score=5)
    assert (review.lessons, review.avoidable, review.expected) == ([2, 5, 4], 18, 2)
    assert review.summary == (
        "You scored 5. On average, these mistakes cost about 16 points. There was 1 smaller mistake too."
    )


def test_the_summary_adds_up_the_figures_in_the_headlines():
    review = coach.Review(0, (choice(1.4, 0), choice(2.4, 0), choice(3.4, 0)), score=-10)
    assert [re.findall(r"about (\d+)", each.headline) for each in review.choices] == [["1"], ["2"], ["3"]]
    assert (
        review.summary
        == "You scored −10. On average, these mistakes cost about 5 points. There was 1 smaller mistake too."
    )


@pytest.mark.parametrize(
    ("loss", "noise", "verdict"),
    [
        (4.2, 1, "cost about 4 points"),
        (1.2, 0, "cost about 1 point"),
        (3, 3.5, "was too close to the best to call"),
        (0.5, 0.1, "was within a point of the best"),
        (0, 0, "was best"),
    ],
)
def test_only_a_loss_beyond_the_noise_is_a_mistake(loss, noise, verdict):
    assert choice(loss, noise).headline == f"Trick 7: the 9♦ {verdict}."
    assert choice(loss, noise).mistake == verdict.startswith("cost")


def test_a_small_slip_is_no_lesson():
    review = coach.Review(0, (choice(1.4, 0), choice(1.8, 0)), score=3)
    assert (review.mistakes, review.lessons) == ([1, 0], [])
    assert review.summary == "You scored 3. There were 2 small slips."


def test_only_the_reader_is_you(review):
    assert coach.show_review(review.to_stored(), ["You", *NAMES[1:]])["summary"].startswith("You scored 19.")
    assert review.summary.startswith("Ann scored 19.")
    assert not re.search(r"\byour?\b", json.dumps(review.to_json()), re.IGNORECASE)


def test_an_older_coachs_review_is_refused_with_the_cause(review):
    stored = review.to_stored()
    with pytest.raises(InvalidInputError, match="older coach"):
        coach.show_review(stored | {"choices": [stored["choices"][0] | {"note": []}]})


def test_there_is_no_hindsight(review):
    rng, last = random.Random(0), review.choices[3]
    again = Hand(HAND.deal, HAND.passing)
    for seat in range(4):
        again.pass_cards(seat, HAND.passes[seat])
    for _, card in HAND.table.plays[: last.at]:
        again.play(card)
    other = redealt(again.view(0), rng)
    other.play(last.cards[0])
    while not other.is_over:
        other.play(rng.choice(other.legal_cards()))

    steps = []
    reviewed = coach.review_hand(other, 0, NAMES, lambda *step: steps.append(step))
    assert other.deal != HAND.deal
    assert reviewed.choices[:4] == review.choices[:4]
    assert steps == [(done, len(reviewed.choices)) for done in range(len(reviewed.choices) + 1)]


@pytest.mark.parametrize("kind", FITTING)
def test_each_blunder_is_called_a_mistake_with_a_fitting_reason(kind):
    for view, good in blunders(kind):
        cards = [card for card in view.legal_cards() if card not in good]
        assert cards
        for card in cards:
            judged = coach.review_choice(view, [card], NAMES)
            assert judged.mistake, view
            assert re.search(FITTING[kind], judged.reason), (judged.reason, view)


def test_what_cant_be_reviewed_is_refused():
    with pytest.raises(HandNotOverError):
        coach.review_hand(Hand(HAND.deal), 0)
    with pytest.raises(InvalidInputError, match="A seat is"):
        coach.review_hand(HAND, 4)
    with pytest.raises(InvalidInputError, match="four names"):
        coach.review_hand(HAND, 0, ["Ann"])
    with pytest.raises(IllegalMoveError, match="three different cards"):
        coach.review_choice(passer(""), ["2C", "2C", "3C"])
