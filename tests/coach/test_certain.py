"""Every certain fact is true of the real deal, is known to the seat, and isn't so of the rejected choice."""

import random
import string
from itertools import chain

import pytest
from hearts.coach.ideas import IDEA_OF
from hearts.coach.sentences import GLOSSARY, SENTENCES
from hearts.coach.sentences.certain import SENTENCES as CERTAIN
from hearts.coach.sentences.estimates import SENTENCES as ESTIMATES

from hearts.coach import certain
from hearts.coach.facts import Fact
from hearts.coach.wording import show_facts, word
from hearts.i18n import say
from hearts.rules import Card, Hand, random_deal
from hearts.rules.cards import to_cards
from tests.bots.views import after, choices, passer
from tests.coach.claims import OF_A_CARD, OF_A_PASS, OF_A_POSITION, Truth
from tests.coach.sample import NAMES


def found(view, chosen, rival):
    return [
        fact for fact, _ in chain(certain.merits(view, chosen, rival), certain.faults(view, chosen, rival))
    ]


def after_passing_the_queen(rng, hands):
    """Each moment of hands in which the queen is passed, and then held for as long as she can be."""
    for _ in range(hands):
        hand = Hand(random_deal(rng))
        giver = next(seat for seat in range(4) if "QS" in hand.deal[seat])
        yield from [(hand, hand.view(giver))] * 4
        for seat in range(4):
            hand.pass_cards(seat, sorted(hand.deal[seat], key=lambda card: card != "QS")[:3])
        while not hand.is_over:
            if hand.turn == giver:
                yield hand, hand.view(giver)
            hand.play(rng.choice([card for card in hand.legal_cards() if card != "QS"] or ["QS"]))


@pytest.mark.slow
def test_every_fact_is_true_and_known_and_tells_the_choice_from_its_rival():
    rng, seen, wrong = random.Random(0), set(), {}
    played = choices(seed=9, hands=50), choices(seed=9, hands=20, level="medium")
    for hand, view in chain(*played, after_passing_the_queen(rng, 30)):
        real = Truth(view, [hand.view(seat).hand for seat in range(4)])
        known = Truth(view, list(map(to_cards, view.knowledge.possible)))
        if fact := certain.no_choice(view):
            seen.add(fact.kind)
            assert OF_A_POSITION[fact.kind](real, fact), (fact, view)
            continue
        moves = [rng.sample(view.hand, 3) for _ in range(4)] if view.must_pass else view.legal_cards()
        for chosen in moves:
            rival = rng.choice([move for move in moves if move is not chosen])
            for fact in found(view, chosen, rival) if view.must_pass else found(view, [chosen], [rival]):
                seen.add(fact.kind)
                claim = (OF_A_PASS if view.must_pass else OF_A_CARD)[fact.kind]
                assert view.must_pass or fact.card == chosen
                holds = [
                    bool(claim(*each, fact)) for each in ((real, chosen), (known, chosen), (known, rival))
                ]
                if holds != [True, True, False]:
                    wrong[fact.kind] = (holds, word([fact]), rival, view.hand, known.trick)
    assert not wrong, "\n".join(map(str, wrong.items()))
    assert seen == set(CERTAIN)


def test_no_hand_is_told_both_to_keep_the_queen_and_to_pass_her():
    rng, advice = random.Random(0), {}
    for _ in range(300):
        others = rng.sample([rank + suit for rank in "23456789TJKA" for suit in "CDSH"], 12)
        view = passer(" ".join(["QS", *others]))
        rest = [card for card in view.hand if not card.endswith("S")][:3]
        facts = found(view, [Card("QS"), *rest[:2]], rest) + found(view, rest, [Card("QS"), *rest[:2]])
        (fact,) = (fact for fact in facts if "the_queen" in fact.kind or "trapped" in fact.kind)
        advice.setdefault(fact.count, set()).add(fact.kind)
    assert advice[2] == {"sends_the_queen"}
    assert advice[3] == {"sends_the_trapped_queen", "keeps_the_queen_to_discard"}
    assert advice[4] == {"keeps_the_queen"}


def test_a_middling_card_is_never_shed_for_being_high():
    view = after(["2C 5D", "AC 6D", "3C AH QH JH 8H 7H 3H 2S 3S 4S 5S 6S 7S", "4C 2D"], "2C AC 3C 4C 6D")
    assert not any("sheds" in fact.kind for fact, _ in certain.merits(view, [Card("8H")], [Card("2S")]))
    assert next(certain.merits(view, [Card("AH")], [Card("8H")]))[0].kind == "sheds_a_top_card"


def test_a_fact_names_the_seat_that_has_shown_out_and_never_calls_it_you():
    holdings = ["2C 5D", "AC 6D 8D", "3C 2D 3D 9D", "4C 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"]
    view = after(holdings, "2C AC 3C 4C 8D 2D 2H 5D 6D")
    (fact,) = (fact for fact in found(view, [Card("9D")], [Card("3D")]) if fact.kind == "leads_into_a_void")
    text = "Pip is void in diamonds, and may throw points on the 9♦."
    assert show_facts([fact], NAMES) == [{"kind": fact.kind, "text": text, "idea": "void", "term": "void"}]
    assert word([fact], [*NAMES[:3], "You"]).startswith("Seat 3 is void")
    assert word([fact], [*NAMES[:3], "[Pip]"]).startswith("[Pip] is void")


def test_every_reason_rests_on_an_idea_in_the_glossary_and_is_a_whole_sentence():
    assert {*CERTAIN, *ESTIMATES} - set(IDEA_OF) == {
        "only_card",
        "as_good",
        "comes_out_ahead",
        "pass_comes_out_ahead",
    }
    assert set(IDEA_OF.values()) == set(GLOSSARY)
    for forms in SENTENCES.values():
        messages = forms if isinstance(forms, tuple) else [forms]
        for sentence in (say(message, number) for message in messages for number in (1, 2)):
            assert sentence.endswith(".")
            blanks = {blank for _, blank, *_ in string.Formatter().parse(sentence) if blank}
            assert blanks <= {*Fact.__annotations__, "suits"}
