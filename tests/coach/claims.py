"""What each of the coach's sentences claims, checked by code that shares nothing with it.

`python -m tests.coach.claims 10000` checks that many positions.
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from itertools import count, islice

from hearts import coach
from hearts.bots.master import Master
from hearts.rules.cards import DECK
from tests.bots.views import choices, redealt
from tools.harness.deals import fitting_deals

RANKS, SUITS = "23456789TJQKA", "CDSH"
QUEEN = "QS"


def rank(card):
    return RANKS.index(card[0])


def beats(card, other):
    return card[1] == other[1] and rank(card) > rank(other)


def penalty(cards):
    return sum(13 if card == QUEEN else card[1] == "H" for card in cards)


class Truth:
    """A position, with some deals that fit it. What is said to be certain must hold in each of them."""

    def __init__(self, view, deals, cards, rival):
        self.view, self.deals, self.seat, self.hand = view, deals, view.seat, list(view.hand)
        self.cards, self.rivals, self.card, self.rival = cards, rival or (), cards[0], rival and rival[0]
        plays = [(seat, str(card)) for seat, card in view.plays]
        tricks = [plays[start : start + 4] for start in range(0, len(plays) + 1, 4)]
        self.done, self.current = tricks[:-1], tricks[-1]
        self.trick, self.gone = [card for _, card in self.current], [card for _, card in plays]
        self.out = [card for card in DECK if card not in self.hand and card not in self.gone]
        self.winner, self.top = self.best_of(self.current) if self.current else (None, None)
        self.later = [(self.seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.shown_out = {
            (seat, each[0][1][1]) for each in tricks for seat, card in each if card[1] != each[0][1][1]
        }
        self.kept = [card for card in self.hand if card not in cards]

    def best_of(self, trick):
        return max(trick, key=lambda play: (play[1][1] == trick[0][1][1], rank(play[1])))

    def side(self, seat):
        return {seat, (seat + 2) % 4} if self.view.rules.partners else {seat}

    def taken(self, seat):
        return [card for each in self.done if self.best_of(each)[0] in self.side(seat) for _, card in each]

    def running(self, seat):
        jack = -10 * (self.view.rules.jack_of_diamonds and "JD" in self.taken(seat))
        return self.view.totals[seat] + penalty(self.taken(seat)) + jack

    def rivals_of_mine(self):
        return set(range(4)) - self.side(self.seat)

    def of(self, cards, suit):
        return [card for card in cards if card[1] == (suit if isinstance(suit, str) else SUITS[suit])]

    def higher(self, card):
        return sum(beats(other, card) for other in self.out)

    def lower(self, card):
        return sum(beats(card, other) for other in self.out)

    def on_top(self, card):
        return not self.top or beats(card, self.top)

    def under(self, card):
        return self.top and beats(self.top, card)

    def is_discard(self, card):
        return self.top and card[1] != self.top[1]

    def wins(self, card):
        to_come = (other for deal in self.deals for seat in self.later for other in deal[seat])
        return self.on_top(card) and not any(beats(other, card) for other in to_come)

    def stays_with(self, seat):
        to_come = (other for deal in self.deals for each in self.later for other in deal[each])
        return self.winner == seat and not any(beats(other, self.top) for other in to_come)

    def holds(self, seat, card):
        return all(card in deal[seat] for deal in self.deals)

    def lacks(self, seat, suit):
        return not any(self.of(deal[seat], suit) for deal in self.deals)

    def may_hold(self, seat, card):
        is_elsewhere = card in self.view.passed and seat != self.view.passing.receiver(self.seat)
        return card in self.out and (seat, card[1]) not in self.shown_out and not is_elsewhere

    def may_throw(self, seats, suit, cards):
        is_thrown = any(seat in self.later and self.may_hold(seat, card) for seat in seats for card in cards)
        return is_thrown and self.on_top(self.rival) and SUITS[suit] == self.rival[1]

    def guards(self):
        return sum(beats(QUEEN, card) for card in self.hand)

    def has_them_all(self, side):
        return penalty(self.taken(side[0])) == penalty(card for each in self.done for _, card in each) > 0

    def moon_is_open(self):
        return not any(penalty(self.taken(seat)) for seat in self.rivals_of_mine())

    def is_to_beat(self, side):
        return self.running(side[0]) == min(map(self.running, self.rivals_of_mine()))

    def can_lose_later(self, card):
        return card in self.kept and self.higher(card) > 0

    def endings(self, card, deals=None):
        """For each deal, every way that the hand can end after a card, as each seat's taken cards."""
        for deal in deals or self.deals:
            yield list(
                self._ends(
                    [list(held) for held in deal],
                    self.current,
                    self.seat,
                    [card],
                    [self.taken(s) for s in range(4)],
                )
            )

    def every_deal(self):
        deals = random.Random(0).sample(found := fitting_deals(self.view), min(len(found), 6))
        return [[[card for card in DECK if card.bit & held] for held in deal] for deal in deals]

    def _ends(self, hands, trick, seat, options, taken):
        for card in options:
            rest = [[each for each in held if each != card] for held in hands]
            now, turn, had = [*trick, (seat, card)], (seat + 1) % 4, taken
            if len(now) == 4:
                turn = self.best_of(now)[0]
                had = [
                    cards + [c for _, c in now] * (each in self.side(turn))
                    for each, cards in enumerate(taken)
                ]
                now = []
                if not rest[turn]:
                    yield had
                    continue
            yield from self._ends(rest, now, turn, self._legal(rest[turn], now, had), had)

    def _legal(self, held, trick, taken):
        if trick:
            return self.of(held, trick[0][1][1]) or held
        gone = [card for cards in taken for card in cards]
        is_broken = self.of(gone, "H") or (self.view.rules.queen_breaks_hearts and QUEEN in gone)
        return held if is_broken else [card for card in held if card[1] != "H"] or held


def runs_the_rest(t, first):
    """Leading each suit from the top wins every trick, even if the others keep their highest cards."""
    if not t.wins(first):
        return False
    for deal in t.deals:
        for seat in set(range(4)) - {t.seat}:
            for suit in SUITS:
                own = sorted(t.of([card for card in t.hand if card != first], suit), key=rank, reverse=True)
                theirs = sorted(t.of(deal[seat], suit), key=rank)
                theirs = theirs[suit == first[1] and seat in t.later :]
                if any(beats(theirs[-1], card) for card in own[len(theirs) - 1 :][:1] if theirs) or (
                    own and theirs and len(theirs) > len(own) and beats(theirs[-1], own[-1])
                ):
                    return False
    return True


def is_doomed(t, f):
    ends = (end for deal in t.endings(t.rival, t.every_deal()) for end in deal)
    return t.wins(t.card) and (len(t.hand) > 3 or all(penalty(end[f.side[0]]) == 26 for end in ends))


def comes_to_the_same(t, _):
    if len(t.hand) > 3:
        return True
    jack, deals = t.view.rules.jack_of_diamonds, t.every_deal()
    found = [list(t.endings(card, deals)) for card in t.view.legal_cards()]
    return all(
        len({(penalty(end[t.seat]), jack and "JD" in end[t.seat]) for ends in by_card for end in ends}) == 1
        for by_card in zip(*found, strict=True)
    )


def hearts_out(t):
    return t.of(t.out, "H")


def empties(t, f):
    return t.of(t.cards, f.suit) and not t.of(t.kept, f.suit)


def is_big(card):
    return card in ("KS", "AS")


CLAIMS = {
    "pass": lambda t, f: t.view.must_pass,
    "lead": lambda t, f: not t.trick and not t.view.must_pass,
    "play": lambda t, f: t.trick and not t.is_discard(t.card),
    "throw": lambda t, f: t.is_discard(t.card),
    "not_that": lambda t, f: t.rival != t.card,
    # What a rejected card risks
    "queen_wins": lambda t, f: t.rival == QUEEN and t.wins(QUEEN),
    "queen_may_win": lambda t, f: t.rival == QUEEN and t.on_top(QUEEN) and t.higher(QUEEN),
    "takes_queen": lambda t, f: QUEEN in t.trick and t.wins(t.rival),
    "may_take_queen": lambda t, f: QUEEN in t.trick and t.on_top(t.rival) and t.higher(t.rival),
    "dead_suit": lambda t, f: not t.trick and not t.of(t.out, f.suit) and t.rival[1] == SUITS[f.suit],
    "holder_drops": lambda t, f: (
        t.holds(f.seat, QUEEN) and is_big(t.rival) and t.may_throw([f.seat], 2, [QUEEN])
    ),
    "queen_falls": lambda t, f: is_big(t.rival) and t.may_throw(t.later, 2, [QUEEN]),
    "void_queen": lambda t, f: t.lacks(f.seat, f.suit) and t.may_throw([f.seat], f.suit, [QUEEN]),
    "maybe_void_queen": lambda t, f: (
        t.may_throw([f.seat], f.suit, [QUEEN]) and (f.seat, SUITS[f.suit]) not in t.shown_out
    ),
    "someone_queen": lambda t, f: t.may_throw(t.later, f.suit, [QUEEN]),
    "takes_hearts": lambda t, f: (
        not t.later and t.wins(t.rival) and f.count == penalty([*t.trick, t.rival]) < 13
    ),
    "wins_hearts": lambda t, f: t.wins(t.rival) and penalty([*t.trick, t.rival]),
    "may_win_hearts": lambda t, f: t.on_top(t.rival) and t.higher(t.rival) and penalty([*t.trick, t.rival]),
    "void_heart": lambda t, f: t.lacks(f.seat, f.suit) and t.may_throw([f.seat], f.suit, hearts_out(t)),
    "someone_heart": lambda t, f: t.may_throw(t.later, f.suit, hearts_out(t)),
    # Spending a high card
    "spade_is_safe": lambda t, f: (
        is_big(t.card) and QUEEN in t.out and not any(QUEEN in deal[s] for deal in t.deals for s in t.later)
    ),
    "risk_spade": lambda t, f: is_big(t.card) and any(t.may_hold(seat, QUEEN) for seat in t.later),
    "spend": lambda t, f: t.on_top(t.card),
    "first_trick": lambda t, f: not t.done and not t.view.rules.points_on_first_trick,
    "is_free": lambda t, f: not t.later and not penalty([*t.trick, t.card]),
    "won_anyway": lambda t, f: t.wins(t.rival) and t.wins(t.card),
    "first_round": lambda t, f: (
        t.card[1] == SUITS[f.suit] and all(each[0][1][1] != t.card[1] for each in t.done)
    ),
    "no_queen": lambda t, f: (
        QUEEN not in [*t.gone, t.card] and not any(QUEEN in deal[s] for deal in t.deals for s in t.later)
    ),
    "all_followed": lambda t, f: (
        t.later and not any((seat, SUITS[f.suit]) in t.shown_out for seat in t.later)
    ),
    "worse_later": lambda t, f: t.lower(t.card),
    "exit_after": lambda t, f: t.can_lose_later(t.rival),
    # Following
    "queen_under": lambda t, f: (
        t.card == QUEEN and t.under(QUEEN) and f.card == t.top and t.winner not in t.side(t.seat)
    ),
    "queen_before": lambda t, f: t.card == QUEEN and t.later and t.higher(QUEEN),
    "queen_now": lambda t, f: t.card == QUEEN and t.wins(QUEEN),
    "spade_under": lambda t, f: is_big(t.card) and t.under(t.card) and f.card == t.top and QUEEN in t.out,
    "duck": lambda t, f: t.under(t.card),
    "go_low": lambda t, f: t.card == min(t.of(t.hand, t.card[1]), key=rank) and rank(t.card) < rank(t.rival),
    "duck_high": lambda t, f: t.under(t.card) and beats(t.card, t.rival),
    "off_lead": lambda t, f: t.under(t.card) and t.on_top(t.rival),
    "low_off_lead": lambda t, f: t.later and t.higher(t.card) and beats(t.rival, t.card),
    "no_exit": lambda t, f: (
        not any(t.higher(card) and not t.lower(card) for card in t.hand if card[1] != t.card[1])
    ),
    "all_win_after": lambda t, f: not any(t.higher(card) for card in t.hand if card != t.rival),
    "keep_entry": lambda t, f: t.lower(t.rival),
    # Leading
    "queen_is_beaten": lambda t, f: t.card == QUEEN and t.higher(QUEEN) and not t.lower(QUEEN),
    "queen_may_be_beaten": lambda t, f: t.card == QUEEN and t.higher(QUEEN),
    "flush": lambda t, f: not t.trick and beats(QUEEN, t.card) and QUEEN in t.out,
    "no_big_spade": lambda t, f: not any(map(is_big, t.hand)),
    "spare_guards": lambda t, f: is_big(f.card) and f.card in t.hand and t.guards() >= 3,
    "has_queen": lambda t, f: t.holds(f.seat, QUEEN),
    "give_up_lead": lambda t, f: not t.trick and t.higher(t.card),
    "all_higher": lambda t, f: t.higher(t.card) == len(t.of(t.out, f.suit)) > 0,
    "few_lower": lambda t, f: t.lower(t.card) == f.count <= t.higher(t.card),
    "some_higher": lambda t, f: t.higher(t.card) == f.count > 0,
    "loses_too": lambda t, f: t.higher(t.card) and t.can_lose_later(t.rival),
    "lead_first": lambda t, f: (
        t.can_lose_later(t.rival) and (t.rival[1] != t.card[1] or len(t.of(t.out, t.card[1])) > 1)
    ),
    # Discarding
    "throw_queen": lambda t, f: t.card == QUEEN and t.is_discard(QUEEN),
    "queen_goes_to": lambda t, f: t.stays_with(f.seat),
    "catches_queen": lambda t, f: is_big(t.card) and QUEEN in t.out,
    "cant_lose": lambda t, f: not t.higher(t.card) and t.card[1] == SUITS[f.suit],
    "only_one_out": lambda t, f: t.of(t.out, t.card[1]) == [f.card] and beats(t.card, f.card),
    "beats_most": lambda t, f: (
        (f.count, f.total) == (t.lower(t.card), len(t.of(t.out, t.card[1]))) and f.count
    ),
    "is_bare": lambda t, f: t.lower(t.card) and not any(beats(t.card, card) for card in t.hand),
    "is_a_point": lambda t, f: t.card[1] == "H" and t.is_discard(t.card) and not t.view.rules.partners,
    "makes_void": lambda t, f: empties(t, f) and t.of(t.out, f.suit),
    "void_for_queen": lambda t, f: empties(t, f) and t.of(t.out, f.suit) and QUEEN in t.kept,
    "nears_void": lambda t, f: t.of(t.cards, f.suit) and len(t.of(t.kept, f.suit)) == 1,
    "is_a_guard": lambda t, f: (
        beats(QUEEN, t.rival) and f.card in t.kept and (f.card == QUEEN or QUEEN in t.out)
    ),
    "queen_can_wait": lambda t, f: QUEEN in t.kept and f.count == sum(beats(QUEEN, card) for card in t.kept),
    "is_harmless": lambda t, f: not t.of(t.out, t.rival[1]) and t.rival[1] == SUITS[f.suit],
    # Passing
    "bare_queen": lambda t, f: QUEEN in t.cards and not t.guards(),
    "short_queen": lambda t, f: QUEEN in t.cards and f.count == t.guards() <= 3,
    "queen_is_a_risk": lambda t, f: QUEEN in t.cards and t.guards() >= 4,
    "short_spade": lambda t, f: is_big(f.card) and f.card in t.cards and t.guards() <= 3,
    "empties": empties,
    "empties_for_queen": lambda t, f: empties(t, f) and QUEEN in t.kept,
    "shortens": lambda t, f: t.of(t.cards, f.suit) and len(t.of(t.kept, f.suit)) == 1,
    "guarded_queen": lambda t, f: QUEEN in t.kept and f.count == len(t.of(t.kept, "S")) - 1,
    "keep_guard": lambda t, f: f.card in t.kept and f.card in t.rivals and beats(QUEEN, f.card),
    "keep_low": lambda t, f: f.card in t.kept and f.card in t.rivals and rank(f.card) <= rank("6C"),
    "high_and_bare": lambda t, f: (
        f.card in t.cards and rank(f.card) >= 7 and all(rank(c) > 4 for c in t.of(t.hand, f.suit))
    ),
    "is_high": lambda t, f: f.card in t.cards and rank(f.card) >= rank("9C"),
    "low_heart": lambda t, f: (
        f.seat == t.view.passing.receiver(t.seat) and any(rank(c) < 7 for c in t.of(t.cards, "H"))
    ),
    # Moons
    "moon_is_sure": lambda t, f: t.moon_is_open() and runs_the_rest(t, t.card),
    **dict.fromkeys(
        ("go_for_moon", "pass_for_moon", "moon_in_reach", "no_points_elsewhere"),
        lambda t, f: t.moon_is_open(),
    ),
    "keep_winner": lambda t, f: f.card in t.kept and f.card in t.rivals,
    "leaks": lambda t, f: (
        penalty([*t.trick, t.rival]) and not t.on_top(t.rival) and not t.view.rules.partners
    ),
    "may_leak": lambda t, f: not t.on_top(t.rival) or t.higher(t.rival),
    "unbeaten": lambda t, f: t.wins(t.card),
    "lose_it_now": lambda t, f: t.higher(t.card) and not penalty(t.cards),
    "stop_or_else": lambda t, f: t.has_them_all(f.side) and is_doomed(t, f),
    "stop_moon": lambda t, f: t.wins(t.card) and penalty([*t.trick, t.card]),
    "try_to_stop": lambda t, f: any(t.has_them_all([seat]) for seat in t.rivals_of_mine()),
    "split_points": lambda t, f: penalty(t.cards) and t.stays_with(f.seat) and not penalty(t.taken(f.seat)),
    "stopper": lambda t, f: t.lower(t.rival) >= max(t.higher(t.rival), 1),
    "stopper_guard": lambda t, f: f.card in t.kept and beats(f.card, t.rival) and t.higher(f.card),
    "withhold": lambda t, f: penalty(t.rivals) and not t.on_top(t.rival),
    "has_them_all": lambda t, f: t.has_them_all(f.side) and t.seat not in f.side,
    "pass_stopper": lambda t, f: f.card in t.kept and f.card[1] == "H" and rank(f.card) >= 7,
    # The score
    "keep_going": lambda t, f: any(t.running(seat) < t.running(t.seat) for seat in range(4)),
    "catch_queen": lambda t, f: is_big(t.rival) and QUEEN in t.out,
    "spare_seat": lambda t, f: t.rival == QUEEN and t.running(f.side[0]) == f.points,
    "near_the_end": lambda t, f: (
        t.running(f.side[0]) == f.points
        and all(t.running(f.leader[0]) < t.running(seat) for seat in range(4) if seat not in f.leader)
    ),
    "finish": lambda t, f: all(t.running(t.seat) < t.running(seat) for seat in t.rivals_of_mine()),
    "is_up_to": lambda t, f: t.running(f.side[0]) == f.points,
    "aim": lambda t, f: t.is_to_beat(f.side),
    "save_queen": lambda t, f: t.is_to_beat(f.side) and QUEEN in t.kept,
    "stay_under": lambda t, f: (
        t.view.totals[t.seat] + (52 if t.view.rules.shoot_the_sun else 26) >= t.view.target
    ),
    "pass_for_match": lambda t, f: t.is_to_beat(f.side) and t.view.passing.receiver(t.seat) in f.side,
    "partner_wins": lambda t, f: (
        t.view.rules.partners and f.seat == t.winner == (t.seat + 2) % 4 and penalty(t.rivals)
    ),
    "catch_jack": lambda t, f: (
        t.view.rules.jack_of_diamonds and t.on_top(t.card) and "JD" in [*t.trick, t.card, *t.out]
    ),
    "keep_for_jack": lambda t, f: f.card in t.kept and beats(f.card, "JD") and "JD" in t.out,
    "keep_jack": lambda t, f: t.view.rules.jack_of_diamonds and "JD" in t.kept,
    # No difference
    "forced": lambda t, f: len(t.view.legal_cards()) == 1,
    "settled": lambda t, f: not penalty([*t.hand, *t.out, *t.trick]),
    "equals": lambda t, f: (
        [f.card, *f.rival] == t.view.legal_cards()[:: len(t.view.legal_cards()) - 1]
        and not any(beats(card, f.card) and beats(f.rival[0], card) for card in [*t.out, t.top] if card)
    ),
    "all_win": lambda t, f: not t.trick and not any(map(t.higher, t.hand)),
    "same_score": comes_to_the_same,
}

OF_THE_VALUES = {
    "much_the_same": lambda choice: max(each.loss for each in choice.options) < 0.25,
    "costs_little": lambda choice: not choice.mistake,
}


def false_facts(view, choice, deals):
    """The facts of a choice's reason that aren't so."""
    cards = choice.best if choice.mistake else choice.cards
    rival = next((fact.rival for fact in choice.figures if fact.rival), None)
    assert rival == choice.cards or not choice.mistake
    truth = Truth(view, deals, cards, rival)
    for fact in choice.facts:
        is_named_rightly = fact.cards in (None, cards) and (
            fact.rival in (None, rival) or fact.kind == "equals"
        )
        holds = (
            OF_THE_VALUES[fact.kind](choice) if fact.kind in OF_THE_VALUES else CLAIMS[fact.kind](truth, fact)
        )
        if not (holds and is_named_rightly):
            yield fact


def some_deals(view, rng, real=None):
    hands = [real] * (real is not None) + [redealt(view, rng) for _ in range(3)]
    return [[hand.view(seat).hand for seat in range(4)] for hand in hands]


def judged_positions(seed):
    """Endless views under random house rules, each with a good or a random choice, and deals that fit it."""
    rng = random.Random(seed)
    for number in count():
        for hand, view in choices(1000 * seed + number, hands=1, level=rng.choice([None, "medium", "hard"])):
            if rng.random() > 0.25 or (len(view.legal_cards()) == 1 and rng.random() > 0.1):
                continue
            totals = [rng.randrange(30, 100) for _ in range(4)]
            totals = tuple(totals[view.rules.side(seat)[0]] for seat in range(4))
            view = replace(view, totals=totals, target=100) if rng.random() < 0.5 else view
            cards = rng.sample(view.hand, 3) if view.must_pass else [rng.choice(view.legal_cards())]
            cards = Master(0, effort=0).choose(view) if rng.random() < 0.4 else cards
            yield view, coach.review_choice(view, cards), some_deals(view, rng, hand)


def check(seed, positions):
    """Each false sentence with its view, and how often each kind was checked."""
    wrong, seen = [], Counter()
    for view, choice, deals in islice(judged_positions(seed), positions):
        seen.update(fact.kind for fact in choice.facts)
        wrong += [(fact.kind, choice.reason, view.to_json()) for fact in false_facts(view, choice, deals)]
    return wrong, seen


if __name__ == "__main__":
    false, kinds = check(1, int(sys.argv[1]))
    print(*false, f"{len(false)} false of {kinds.total()} sentences, of {len(kinds)} kinds", sep="\n")
