"""Reasons for clear positions, estimates against fresh deals, the match, and the lines that show a reason."""

import random
from dataclasses import replace

import pytest
from hearts.coach.contrast import Contrast

from hearts import Card, Hand, Rules, View, coach
from hearts.coach import estimates, questions
from hearts.coach.review import choices_made
from hearts.engine.search.forecasts import Trial
from hearts.rules import laws
from hearts.rules.bits import QUEEN_OF_SPADES
from hearts.rules.cards import to_cards, to_set
from hearts.rules.table import Play, Table
from tests.bots.views import choices, redealt
from tests.coach.sample import NAMES, SAMPLE
from tests.engine.positions import keep_view

HAND = coach.read_hand(SAMPLE.read_bytes()).hand


def view_of(hand, tricks, passed="", received="", **more):
    """Seat 0's view. Each trick is its leader and its cards. Any pass was to the left."""
    plays = [
        [(int(trick[0]) + step) % 4, card]
        for trick in tricks.split("/")
        for step, card in enumerate(trick.split()[1:])
    ]
    passes = {"passing": "left" if passed else "keep", "passed": passed.split(), "received": received.split()}
    return View.from_json({"seat": 0, "hand": hand.split(), "plays": plays, **passes, **more})


def kinds(judged):
    return [fact.kind for fact in judged.facts]


def test_a_lead_into_the_queen_that_was_passed_names_the_void_and_the_pass():
    tricks = "0 2C AS 3C 4C/3 2D AD 3D 4D"
    view = view_of("AC 7C 2S 3S 4S 5D 6D 2H 3H 4H 5H", tricks, "QS KH AH", "2H 3H 4H")
    judged = coach.review_choice(view, ["AC"], NAMES)
    assert judged.mistake
    assert "Fennel has no clubs and holds the Q♠ that you passed, so she can land on the A♣." in judged.reason


def test_spending_the_last_low_heart_is_explained_as_being_thrown_in():
    """Olwen has the 9♥, the only one out, and Fennel has the queen."""
    tricks = (
        "0 2C 3C 4C 5C/3 6C 7C 8C 9C/2 TC JC QC KC/1 2D 3D 4D 5D/0 6D 7D 8D 9D/3 TD JD QD KD/"
        "2 AC 2H 3H 4H/2 2S 7S 8S 9S/1 TS 6H JS AS/0 7H AH KH KS/1 5H TH 6S"
    )
    view = view_of("QH JH 8H", tricks, "QS 3S 2D", "QH JH 8H")
    judged = coach.review_choice(view, ["8H"], NAMES)
    assert (judged.mistake, judged.best) == (True, ("QH",))
    assert judged.reason.startswith("The 8♥ is your last heart that can lose a trick")
    assert {"thrown_in", "your_pass"} <= {fact.idea for fact in judged.facts}


def moon_view(**more):
    """Seat 0 has every point so far. The A♥ draws the last heart, and the 2♦ gives up the lead."""
    tricks = (
        "0 2C 3C 4C 5C/3 2S AS 3S 4S/0 6C 5S 6S 7S/0 7C 8S 9S TS/0 8C JS QS KS/0 9C 8D 9D TD/"
        "0 TC JD QD KD/0 JC AD 3H 4H/0 QC 5H 6H 7H/0 KC 8H 9H TH/0 AC JH QH KH"
    )
    return view_of("AH 2D", tricks, **more)


def test_a_moon_is_given_as_a_chance_and_never_as_a_score_that_no_sheet_would_show():
    view = moon_view()
    assert "The A♥ goes for the moon, which comes off about 10 times in 10" in coach.hint(view).reason
    best, worst = coach.review_choice(view, ["2D"]).options
    assert (best.points, best.score, best.moon) == pytest.approx((-13, 0, 1), abs=1)
    assert 0 <= worst.score <= 25
    subtracted = coach.review_choice(moon_view(rules={"moon_subtracts": True}), ["AH"])
    assert subtracted.chosen.score == -26


def test_the_match_overrules_the_hand_in_hints_and_in_review():
    view = moon_view(totals=[70, 30, 80, 60], target=100)
    hint, right, wrong = coach.hint(view), *(coach.review_choice(view, [card]) for card in ("2D", "AH"))
    assert hint.cards == ("2D",)
    assert all("match" in each.reason for each in (hint, right, wrong))
    assert (right.mistake, right.best, right.loss, right.verdict) == (
        False,
        ("2D",),
        0,
        "right_for_the_match",
    )
    assert (wrong.mistake, wrong.best, wrong.cost, wrong.verdict) == (True, ("2D",), 0, "match_mistake")
    assert kinds(wrong) == ["match_comes_first", "own_moon_backfires", "loses_the_match"]

    made_safe = moon_view(totals=[70, 30, 80, 60], target=100, rules={"safe_moon": True})
    assert coach.hint(made_safe).cards == ("AH",)
    assert coach.review_choice(made_safe, ["AH"]).chosen.score == pytest.approx(-26)


@pytest.mark.slow
def test_a_review_uses_the_hands_totals_and_speaks_of_its_moon():
    other = redealt(moon_view(), random.Random(0))
    hand = Hand(other.deal, "keep", Rules(), [70, 30, 80, 60], 100)
    for _, card in (*other.table.plays, (0, "AH")):
        hand.play(card)
    while not hand.is_over:
        hand.play(hand.legal_cards()[0])
    review = coach.review_hand(hand, 0, NAMES)
    assert review.summary.startswith("You shot the moon. You scored 0.")
    assert review.choices[-1].verdict == "match_mistake"


def test_a_cost_is_what_the_score_sheet_would_show():
    judged = coach.review_choice(
        keep_view("3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H", "2C AC 4C 5C 4S KS QS"), ["AS"]
    )
    best, chosen = judged.options
    assert judged.headline == f"Trick 2: the A♠ cost about {round(chosen.score - best.score)} points."
    assert kinds(judged)[:2] == ["takes_the_queen", "ducks_the_queen"]


def rival_pairs(seed, step):
    """Positions from Medium's hands under random house rules, each with two legal choices."""
    rng = random.Random(seed)
    for _, view in list(choices(seed, hands=4, level="medium"))[::step]:
        if view.must_pass:
            yield view, *(to_cards(to_set(rng.sample(view.hand, 3))) for _ in range(2))
        elif len(view.legal_cards()) > 1 and not view.table.is_settled:
            yield view, *((card,) for card in rng.sample(view.legal_cards(), 2))


def counted(fact, played):
    """The chance of what an estimate speaks of, from the lines themselves, by the referee's own table."""
    view, total = played.view, 0.0
    now = -1 if view.must_pass else len(view.table.tricks)
    kind = fact.kind.removeprefix("pass_")
    for deal in range(len(played.ends)):
        table = Table(view.rules, view.plays + played.line(deal))
        won = [
            (number > now, trick.plays[0].seat == view.seat, dict(trick.plays)[view.seat], "QS" in cards)
            for number, trick in enumerate(table.tricks)
            if number >= now
            and trick.winner == view.seat
            and laws.penalty_points(to_set(cards := [card for _, card in trick.plays]))
        ]
        total += {
            "queen_falls_now": any(queen and not later for later, _, _, queen in won),
            "points_fall_now": any(not later for later, *_ in won),
            "smoked_out": any(later and not led and card == "QS" for later, led, card, _ in won),
            "left_with_the_queen": any(later and card == "QS" for later, _, card, _ in won),
            "big_spade_catches": any(
                later and card in ("KS", "AS") and queen for later, _, card, queen in won
            ),
            **dict.fromkeys(
                ("thrown_in_to_the_queen", "thrown_in_to_the_passed_queen"),
                any(later and led and queen for later, led, _, queen in won),
            ),
            "thrown_in": any(later and led for later, led, *_ in won),
            **dict.fromkeys(
                ("kept_card_wins", "other_card_wins"),
                any(later and card == fact.card for later, _, card, _ in won),
            ),
            "suit_costs": any(later and card.suit == fact.suit for later, _, card, _ in won),
            **dict.fromkeys(
                ("queen_is_yours", "queen_comes_back"), bool(table.taken[view.seat] & QUEEN_OF_SPADES)
            ),
            **dict.fromkeys(("goes_for_the_moon", "moon_chance"), table.shooter == view.seat),
            "risks_a_moon": table.shooter not in (None, view.seat),
            "jack_is_yours": bool(table.taken[view.seat] & Card("JD").bit),
        }[kind]
    return total / len(played.ends)


@pytest.mark.slow
def test_quoted_chances_agree_with_a_fresh_larger_sample():
    errors = []
    for view, *pair in rival_pairs(seed=2, step=9):
        trial, fresh = Trial.sampled(view), Trial.sampled(view, seed=2, effort=2)
        pair.sort(key=lambda cards: trial.after(cards).mean(trial.after(cards).points))
        contrast = Contrast(view, *pair, *map(trial.after, pair))
        for fact in (estimates.mechanism(contrast), estimates.consequence(contrast)):
            if fact and fact.total:
                ours, theirs = (counted(fact, fresh.after(cards)) for cards in pair)
                errors += [fact.count / fact.total - ours, fact.rival_count / fact.total - theirs]
                assert (ours > theirs) == (fact.count > fact.rival_count), (fact, view)
    assert len(errors) >= 20
    assert max(map(abs, errors)) <= 0.12
    assert sum(map(abs, errors)) / len(errors) <= 0.035


def check_line(view, line):
    """The line is legal from its hands, which fit the view, and it ends in its scores."""
    hands, table = [to_set(map(Card, cards)) for cards in line["hands"]], view.table.copy()
    if view.must_pass:
        assert to_set(map(Card, line["cards"])) & ~hands[view.passing.receiver(view.seat)] == 0
    else:
        assert line["plays"][0] == [view.seat, *line["cards"]]
        assert not any(
            held & ~possible for held, possible in zip(hands, view.knowledge.possible, strict=True)
        )
    for seat, card in line["plays"]:
        assert table.turn in (None, seat)
        assert table.refusal(hands[seat], Card(card)) is None
        hands[seat] &= ~Card(card).bit
        table.add(Play(seat, Card(card)))
    assert table.is_settled
    assert line["scores"] == list(table.scores)
    assert [trick["winner"] for trick in line["tricks"]] == [
        t.winner for t in table.tricks[len(view.table.tricks) :]
    ]


def test_both_lines_are_played_on_one_deal_that_fits_the_view():
    for view, cards, _ in rival_pairs(seed=5, step=40):
        if show := questions.ask(view, cards).worded(NAMES)["show"]:
            first, second = show["lines"]
            assert not show["real"]
            assert list(cards) in (first["cards"], second["cards"])
            assert view.must_pass or first["hands"] == second["hands"]
            check_line(view, first)
            check_line(view, second)


@pytest.mark.slow
def test_in_review_the_true_deal_is_shown_only_where_it_bears_the_lesson_out():
    shown = set()
    for view, cards in choices_made(HAND, 0):
        blind, seeing = (questions.ask(view, cards, real).worded(NAMES) for real in (None, HAND))
        assert blind | {"show": None} == seeing | {"show": None}
        if not (show := seeing["show"]):
            continue
        shown.add(show["real"])
        for line in show["lines"]:
            check_line(view, line)
        if not show["real"]:
            assert show["lines"] == blind["show"]["lines"]
            assert show["caption"].startswith("As the cards really lay")
        elif not view.must_pass:
            to_come = HAND.table.plays[len(view.plays) :]
            assert list(map(set, line["hands"])) == [
                {c for by, c in to_come if by == seat} for seat in range(4)
            ]
    assert True in shown


@pytest.mark.slow
def test_a_hint_is_never_a_mistake_and_a_review_says_where_it_differs():
    for view, cards in choices_made(HAND, 1):
        view = replace(view, totals=(80, 60, 55, 70), target=100)
        hinted, judged = coach.hint(view).cards, coach.review_choice(view, cards)
        assert not coach.review_choice(view, hinted).mistake
        values = {option.cards: option.points for option in judged.options}
        assert judged.note or values[hinted] in (values[judged.best], values[judged.cards])
