"""Reasons for clear positions, one valuation behind them all, and the lines that show a reason."""

import random
import re
import string
from dataclasses import replace
from statistics import median

import pytest

from hearts import Card, Hand, Rules, View, coach
from hearts.coach.hints import ask
from hearts.coach.plans import PLANS
from hearts.coach.review import choices_made
from hearts.coach.wording import sentences
from hearts.i18n import say
from hearts.rules.cards import to_cards, to_set
from hearts.rules.table import Play
from tests.bots.views import choices, redealt
from tests.coach import claims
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


def test_a_lead_into_the_queen_that_was_passed_names_the_void():
    tricks = "0 2C AS 3C 4C/3 2D AD 3D 4D"
    view = view_of("AC 7C 2S 3S 4S 5D 6D 2H 3H 4H 5H", tricks, "QS KH AH", "2H 3H 4H")
    judged = coach.review_choice(view, ["AC"], NAMES)
    assert judged.mistake
    assert "Fennel has no clubs, and could throw the queen on the A♣." in judged.reason


def test_spending_the_last_low_heart_is_a_lost_exit():
    """Olwen has the 9♥, the only one out, and Fennel has the queen."""
    tricks = (
        "0 2C 3C 4C 5C/3 6C 7C 8C 9C/2 TC JC QC KC/1 2D 3D 4D 5D/0 6D 7D 8D 9D/3 TD JD QD KD/"
        "2 AC 2H 3H 4H/2 2S 7S 8S 9S/1 TS 6H JS AS/0 7H AH KH KS/1 5H TH 6S"
    )
    view = view_of("QH JH 8H", tricks, "QS 3S 2D", "QH JH 8H")
    judged = coach.review_choice(view, ["8H"], NAMES)
    assert (judged.mistake, judged.best) == (True, ("QH",))
    assert (judged.plan, judged.reason) == (
        "keep_exit",
        "Play the Q♥. Keep the 8♥ as an exit, to lose a later trick with.",
    )


def moon_view(**more):
    """Seat 0 has every point so far. The A♥ draws the last heart, and the 2♦ gives up the lead."""
    tricks = (
        "0 2C 3C 4C 5C/3 2S AS 3S 4S/0 6C 5S 6S 7S/0 7C 8S 9S TS/0 8C JS QS KS/0 9C 8D 9D TD/"
        "0 TC JD QD KD/0 JC AD 3H 4H/0 QC 5H 6H 7H/0 KC 8H 9H TH/0 AC JH QH KH"
    )
    return view_of("AH 2D", tricks, **more)


def test_a_moon_is_never_given_as_a_score_that_no_sheet_would_show():
    view = moon_view()
    assert coach.hint(view).plan == "shoot_moon"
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
    assert (wrong.mistake, wrong.best, wrong.verdict, wrong.plan) == (
        True,
        ("2D",),
        "match_mistake",
        "play_the_score",
    )
    assert [line["outcome"] for line in ask(view, ["AH"]).worded(NAMES)["show"]["lines"]] == [
        "The match goes on",
        "Loses the match",
    ]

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
    assert review.summary.startswith("Ann shot the moon. Ann scored 0.")
    assert review.choices[-1].verdict == "match_mistake"


def test_a_cost_is_what_the_score_sheet_would_show():
    judged = coach.review_choice(
        keep_view("3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H", "2C AC 4C 5C 4S KS QS"), ["AS"]
    )
    best, chosen = judged.options
    assert judged.headline == f"Trick 2: the A♠ cost about {round(chosen.score - best.score)} points."
    assert kinds(judged)[:2] == ["duck", "takes_queen"]


def rival_pairs(seed, step):
    """Positions from Medium's hands under random house rules, each with two legal choices."""
    rng = random.Random(seed)
    for _, view in list(choices(seed, hands=4, level="medium"))[::step]:
        if view.must_pass:
            yield view, *(to_cards(to_set(rng.sample(view.hand, 3))) for _ in range(2))
        elif len(view.legal_cards()) > 1 and not view.table.is_settled:
            yield view, *((card,) for card in rng.sample(view.legal_cards(), 2))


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
        if show := ask(view, cards).worded(NAMES)["show"]:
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
        blind, seeing = (ask(view, cards, real).worded(NAMES) for real in (None, HAND))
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
def test_a_hint_a_review_and_why_not_never_disagree():
    for view, made in choices_made(HAND, 1):
        view = replace(view, totals=(80, 60, 55, 70), target=100)
        hint, others = coach.hint(view), [made] if view.must_pass else zip(view.legal_cards())
        taken = coach.review_choice(view, hint.cards)
        assert (taken.loss, taken.mistake, taken.reason, taken.plan) == (0, False, hint.reason, hint.plan)
        for cards in others:
            judged = coach.review_choice(view, cards)
            assert judged == ask(view, cards).choice
            assert judged.best == hint.cards == judged.options[0].cards
            assert [each for each in judged.options if each in taken.options] == list(taken.options)
            assert [each.loss for each in judged.options] == sorted(each.loss for each in judged.options)


@pytest.mark.slow
def test_reasons_are_true_short_and_on_a_plan():
    judged = [next(positions) for positions in [claims.judged_positions(0)] for _ in range(1000)]
    assert [
        (each.reason, view) for view, each, deals in judged if any(claims.false_facts(view, each, deals))
    ] == []
    words = [len(choice.reason.split()) for _, choice, _ in judged]
    assert median(words) <= 16 <= max(words) <= 30
    assert not [choice.reason for _, choice, _ in judged if re.search(r"%|\d in \d", choice.reason)]
    mistakes = [choice for _, choice, _ in judged if choice.mistake]
    assert sum(choice.plan in PLANS for choice in mistakes) >= 0.9 * len(mistakes) > 100
    for view, choice, _ in judged:
        if choice.mistake and not view.must_pass:
            assert choice.cards[0].label in choice.reason or "queen" in choice.reason or "J♦" in choice.reason


def test_every_sentence_has_known_blanks_and_every_reason_a_claim():
    of_no_reason = ("play_", "pass_", "would_", "line_", "deal_", "real_")
    for kind, message in sentences().items():
        for text in (say(message, number) for number in (1, 2)):
            assert {blank for _, blank, *_ in string.Formatter().parse(text) if blank} <= {
                *coach.Fact.__annotations__,
                "suits",
            }
            assert kind.startswith("you_") or not re.search(r"\byour?\b", text, re.IGNORECASE)
    assert set(claims.CLAIMS) <= set(sentences())
    unclaimed = {kind for kind in sentences() if not kind.startswith(of_no_reason)} - set(claims.CLAIMS)
    assert all(
        re.search("_moon|_sun|scored|chances|average|cost|no_|slips|other|sample|much_the", kind)
        for kind in unclaimed
    )


@pytest.mark.parametrize(
    ("hand", "plays", "card", "plan", "reason"),
    [
        (
            "3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H",
            "2C AC 4C 5C 4S KS QS",
            "AS",
            "duck",
            "Duck with the 3♠. The A♠ would take the queen.",
        ),
        (
            "3S QS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H",
            "2C AC 4C 5C 4S KS 5S",
            "3S",
            "dump_queen",
            "Not the 3♠. Drop the queen under the K♠, and someone else takes her.",
        ),
        (
            "3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H",
            "2C AC 4C 5C 4S 9S 5S",
            "AS",
            "shed_big_spade",
            "Shed the A♠ while the queen can't fall on it.",
        ),
        (
            "3S 3C 2D 3D 4D 5D 6D 7D 2H 3H 4H 5H",
            "2C AC 4C 5C 4S 9S 5S",
            "3S",
            "no_difference",
            "The 3♠ is the only card that can be played.",
        ),
        (
            "3S 6S 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H",
            "2C AC 4C 5C 4S 9S 5S",
            "6S",
            "no_difference",
            "Any will do: no card still in play lies between the 3♠ and the 6♠.",
        ),
    ],
)
def test_a_plain_position_gets_a_plain_reason(hand, plays, card, plan, reason):
    judged = coach.review_choice(keep_view(hand, plays), [card])
    assert (judged.plan, judged.reason) == (plan, reason)
    assert judged.shows == (plan != "no_difference")


def test_of_equal_cards_the_lowest_is_named_for_going_low():
    view = keep_view("2S 3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H", "2C AC 4C 5C 4S KS QS")
    assert coach.hint(view).cards == ("2S",)
    assert re.search(r"Taking the queen: 0% against 100%", coach.hint(view).details)


def test_the_queen_is_kept_off_a_partners_trick():
    view = keep_view("QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H 3C", "2C AC 4C 5C 4D AD 5D", rules={"partners": True})
    judged = coach.review_choice(view, ["QS"], NAMES)
    assert (judged.mistake, judged.plan) == (True, "spare_partner")
    assert "Olwen is winning, so the Q♠ could count against the team." in judged.reason
