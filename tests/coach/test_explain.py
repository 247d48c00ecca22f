"""Every sentence is read back and checked against deals with all four hands showing.

It must hold in the real deal, and in others that look the same from the seat: true, and known to be true.
"""

import random
import re
from itertools import chain

from hearts import Card
from hearts.coach import Fact
from hearts.coach.explain import explain
from hearts.coach.wording import word
from hearts.rules.cards import SUIT_NAMES
from tests.bots.views import after, choices, redealt
from tests.coach.sample import NAMES

CARD = r"(?:10|[2-9JQKA])[♣♦♠♥]"
PARTS = {
    "C": (f"({CARD})", Card),
    "L": (f"({CARD}(?:(?:, | and ){CARD})*)", lambda text: [Card(c) for c in re.findall(CARD, text)]),
    "N": (r"(\d+|no)", lambda text: 0 if text == "no" else int(text)),
    "P": (f"({'|'.join(NAMES)})", NAMES.index),
    "S": ("(club|diamond|spade|heart)s?", lambda text: SUIT_NAMES.index(text + "s")),
}


def is_penalty(card):
    return card == "QS" or card.endswith("H")


class Truth:
    """A position with every card face up, worked out without the coach's own helpers."""

    def __init__(self, hand, seat, chosen):
        self.hand, self.seat, self.chosen = hand, seat, chosen
        self.held = [hand.view(each).hand for each in range(4)]
        self.mine = self.held[seat]
        self.kept = [card for card in self.mine if card not in chosen]
        self.theirs = [card for each in range(4) if each != seat for card in self.held[each]]
        self.trick = [card for _, card in hand.table.trick]
        self.later = [(seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.to_come = [card for each in self.later for card in self.held[each]]
        self.top = hand.table.best and hand.table.best.card
        self.takers = [s for s in range(4) if any(self.taken(s))]

    def taken(self, seat):
        return (is_penalty(c) for t in self.hand.table.tricks if t.winner == seat for _, c in t.plays)

    def out(self, suit):
        return [card for card in self.theirs if card.suit == suit]

    def lower(self, card):
        return sum(other.rank < card.rank for other in self.out(card.suit))

    def higher(self, card):
        return len(self.out(card.suit)) - self.lower(card)

    def on_top(self, card):
        return not self.top or (card.suit == self.top.suit and card.rank > self.top.rank)

    def under(self, card, top=None):
        return card.suit == self.top.suit and card.rank < self.top.rank and top in (None, self.top)

    def wins(self, card):
        return self.on_top(card) and not any(c.suit == card.suit and c.rank > card.rank for c in self.to_come)

    def lacks(self, seat, suit):
        return all(card.suit != suit for card in self.held[seat])

    def discards(self):
        return self.lacks(self.seat, self.top.suit)

    def worth(self, card):
        values = {"QS": 13, "JD": -10 * self.hand.rules.jack_of_diamonds}
        return sum(values.get(each, each.endswith("H")) for each in [*self.trick, card])


def spades(cards, below="A"):
    return sum(c.endswith("S") and c != "QS" and (below == "A" or c.rank < Card("QS").rank) for c in cards)


QUEEN, JACK = Card("QS"), Card("JD")
CLAIMS = {
    "The {C} is the only card that you may play": lambda t, c: t.hand.legal_cards() == [c],
    "No points are left to take, so any card will do": lambda t: (
        not any(map(is_penalty, cards := [*t.mine, *t.theirs, *t.trick]))
        and not (t.hand.rules.jack_of_diamonds and JACK in cards)
    ),
    "The {L} play alike: nobody else has a card between them": lambda t, cs: (
        cs == t.hand.legal_cards() and t.lower(cs[0]) == t.lower(cs[-1]) and len(set(map(t.worth, cs))) == 1
    ),
    "The {C} is better": lambda t, c: [c] == t.chosen,
    "{P} has every point so far, and the {C} takes this trick to stop a moon": lambda t, p, c: (
        t.takers == [p] != [t.seat] and t.wins(c) and any(map(is_penalty, [*t.trick, c]))
    ),
    "{P} has every point so far, and the {C} goes over their {C} to try to stop a moon": lambda t, p, c, d: (
        t.takers == [p] and t.hand.table.best == (p, d) and t.on_top(c)
    ),
    "{P} has every point so far, so giving {P} the {C} stops a moon": lambda t, p, q, c: (
        t.takers == [p] != [q] == [t.hand.table.best.seat]
        and not t.later
        and not t.on_top(c)
        and is_penalty(c)
    ),
    "The {C} is sure to win this trick, and the J♦ is worth −10": lambda t, c: (
        t.wins(c) and JACK in [*t.trick, c] and t.hand.rules.jack_of_diamonds
    ),
    "You have every point so far, and the {C} is sure to win: a moon is still on": lambda t, c: (
        t.takers == [t.seat] and t.wins(c)
    ),
    "You have no {S}, so the Q♠ goes to someone else": lambda t, s: t.top.suit == s and t.discards(),
    "The Q♠ slips under the {C}, so someone else takes her": lambda t, top: t.under(QUEEN, top),
    "The {C} stays under the {C}, so someone else takes the Q♠": lambda t, c, top: (
        t.under(c, top) and QUEEN in t.trick
    ),
    "The {C} stays under, and {P} is out of {S}": lambda t, c, p, s: t.under(c) and t.lacks(p, s),
    "The {C} stays under, and leaves {N} points? to someone else": lambda t, c, n: (
        t.under(c) and t.worth(c) == n
    ),
    "The {C} stays under the {C}, so this trick can't be yours": Truth.under,
    "The {C} is your highest card under the {C}, and saves a lower one": lambda t, c, top: (
        [each for each in t.mine if t.under(each, top)][1:][-1] == c
    ),
    "The {C} keeps your Q♠ back, as no higher spade is on this trick": lambda t, c: (
        QUEEN in t.kept and t.on_top(QUEEN)
    ),
    "You play last and no heart or Q♠ is on the trick, so the {C} wins it for free": lambda t, c: (
        not t.later and t.wins(c) and t.worth(c) <= 0
    ),
    "The first trick almost never holds points, so it is a good time to spend the {C}": lambda t, c: (
        len(t.mine) == 13 and not t.hand.rules.points_on_first_trick
    ),
    "The Q♠ is still out, so be rid of the {C} before it catches her": lambda t, c: (
        QUEEN in t.theirs and c in ("KS", "AS") and not t.on_top(c)
    ),
    "The Q♠ can't fall on this trick, so it is a good time to spend the {C}": lambda t, c: (
        QUEEN not in [*t.to_come, *t.trick]
    ),
    "The Q♠ is still out, and the {C} hunts her with no risk of catching her": lambda t, c: (
        QUEEN in t.theirs and not t.trick and spades([c], below="Q")
    ),
    "Every {S} still out beats the {C}, so someone else takes this trick": lambda t, s, c: (
        s == c.suit and not t.lower(c) and t.higher(c) and not t.trick
    ),
    "A higher {S} is still out, so the {C} can give the lead away": lambda t, s, c: (
        t.higher(c) and not t.trick
    ),
    "The {C} leaves your hand, and its point goes to someone else": lambda t, c: (
        t.discards() and is_penalty(c)
    ),
    "The {C} is your last {S}, so you can discard when they are next led": lambda t, c, s: (
        [each for each in t.mine if each.suit == s] == [c]
    ),
    "You can't follow suit, so shed the {C}: it beats {N} of the {N} {S} still out": lambda t, c, n, m, s: (
        t.discards() and (t.lower(c), len(t.out(s))) == (n, m)
    ),
    "You can't follow suit, so shed the {C}: it beats every {S} still out": lambda t, c, s: (
        t.discards() and t.lower(c) == len(t.out(s))
    ),
    "The {C} is low: it loses to {N} of the {N} {S} still out": lambda t, c, n, m, s: (
        (t.higher(c), len(t.out(s))) == (n, m)
    ),
    "The {C} is low: it loses to every {S} still out": lambda t, c, s: t.higher(c) == len(t.out(s)),
    "With {N} {S} still out, this is a fair time to spend the {C}": lambda t, n, s, c: len(t.out(s)) == n,
    "You can't stay under the {C}, so spend your highest, the {C}": lambda t, top, c: (
        top == t.top and all(map(t.on_top, t.hand.legal_cards())) and c == t.hand.legal_cards()[-1]
    ),
    "Leading the {C} leaves your other spades to guard the Q♠": lambda t, c: (
        QUEEN in t.kept and spades(t.kept) == spades(t.mine) > 0 and not t.trick
    ),
    "Nobody else has a {S} left, so the {C} wins whatever they throw on it": lambda t, s, c: (
        not t.out(s) and t.wins(c)
    ),
    "The Q♠ wins this trick herself, so her 13 points are yours": lambda t: t.wins(QUEEN),
    "The Q♠ goes on top, so her 13 points are yours unless someone plays higher": lambda t: t.on_top(QUEEN),
    "The {C} wins a trick with the Q♠ on it": lambda t, c: t.wins(c) and QUEEN in t.trick,
    "The {C} may win a trick with the Q♠ on it": lambda t, c: t.on_top(c) and QUEEN in t.trick,
    "The Q♠ is still out, and could be dropped under the {C}": lambda t, c: (
        QUEEN in t.theirs and t.later and c in ("KS", "AS") and t.on_top(c)
    ),
    "The J♦ gives its −10 to someone else": lambda t: t.hand.rules.jack_of_diamonds and not t.on_top(JACK),
    "The {C} wins a trick with {N} points? on it": lambda t, c, n: t.wins(c) and t.worth(c) == n,
    "{P} is out of {S}, and may throw points on the {C}": lambda t, p, s, c: t.lacks(p, s) and p in t.later,
    "The {C} leaves your Q♠ with {N} spades? to guard her": lambda t, c, n: (
        QUEEN in t.mine and spades(t.mine) - 1 == n
    ),
    "Pass the {L} instead": lambda t, cs: set(cs) == set(t.chosen),
    "With {N} other spades? to guard her, the Q♠ is safer passed on": lambda t, n: (
        QUEEN in t.chosen and spades(t.mine) == n
    ),
    "The Q♠ can stay, with {N} other spades to guard her": lambda t, n: (
        QUEEN in t.kept and spades(t.kept) == n
    ),
    "With {N} small spades? for cover, the {L} could catch the Q♠": lambda t, n, cs: (
        set(cs) <= set(t.chosen) and spades(t.mine, below="Q") == n and QUEEN not in t.kept
    ),
    "You keep the J♦, which is worth −10 to whoever wins it": lambda t: (
        JACK in t.kept and t.hand.rules.jack_of_diamonds
    ),
    "This passes all your {S}, so you can discard early if none come in": lambda t, s: (
        not t.lacks(t.seat, s) and all(card.suit != s for card in t.kept)
    ),
    "High hearts win tricks full of points, so let the {L} go": lambda t, cs: all(
        card in t.chosen and card.endswith("H") for card in cs
    ),
    "The {L} could win tricks that you don't want": lambda t, cs: set(cs) <= set(t.chosen),
    "You keep every small spade, as cover against the Q♠": lambda t: (
        spades(t.kept, below="Q") == spades(t.mine, below="Q") > 0
    ),
}
PATTERNS = {claim: re.compile(claim.format(**{k: v[0] for k, v in PARTS.items()})) for claim in CLAIMS}


def read_back(sentence):
    for claim, pattern in PATTERNS.items():
        if found := pattern.fullmatch(sentence):
            kinds = re.findall(r"{(.)}", claim)
            return claim, [PARTS[kind][1](text) for kind, text in zip(kinds, found.groups(), strict=True)]
    raise AssertionError(f"No check for: {sentence}")


def test_every_sentence_is_true_and_known_to_the_seat():
    rng, seen = random.Random(0), set()
    for hand, view in chain(choices(seed=9, hands=50), choices(seed=9, hands=15, level="medium")):
        if view.must_pass:
            moves = [rng.sample(view.hand, 3) for _ in range(4)]
        else:
            moves = [[card] for card in view.legal_cards()]
        deals = [hand, redealt(view, rng)] if rng.random() < 0.3 else [hand]
        for chosen in moves:
            truths = [Truth(deal, view.seat, chosen) for deal in deals]
            reasons = {word(explain(view, chosen, rival), NAMES) for rival in ((), rng.choice(moves))} - {""}
            for sentence in (part for reason in reasons for part in reason.removesuffix(".").split(". ")):
                claim, values = read_back(sentence)
                seen.add(claim)
                assert all(CLAIMS[claim](truth, *values) for truth in truths), (sentence, view)
    assert seen == set(CLAIMS)


def test_a_reason_names_the_seat_that_has_shown_out_and_never_calls_it_you():
    holdings = ["2C 5D", "AC 6D 8D", "3C 2D 3D 9D", "4C 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"]
    view = after(holdings, "2C AC 3C 4C 8D 2D 2H 5D 6D")
    facts = explain(view, [Card("3D")], instead_of=[Card("9D")])
    assert facts == (Fact("ducks_before_a_void", card=Card("3D"), seat=3, suit=1),)
    assert word(facts, NAMES) == "The 3♦ stays under, and Pip is out of diamonds."
    assert "Seat 3 is out" in word(facts, [*NAMES[:3], "You"])
