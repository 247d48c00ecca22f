"""What each kind of certain fact claims of a card or a pass, worked out without the coach's own helpers."""

from hearts import Card

QUEEN, JACK = Card("QS"), Card("JD")
BIG = ("KS", "AS")


def is_penalty(card):
    return card == QUEEN or card.endswith("H")


class Truth:
    """A position in which each seat holds the cards given: its real ones, or all that it may have."""

    def __init__(self, view, held):
        self.view, self.held, self.seat, self.mine = view, held, view.seat, view.hand
        self.theirs = {card for seat in range(4) if seat != view.seat for card in held[seat]}
        self.trick = [card for _, card in view.table.trick]
        self.later = [(view.seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.to_come = {card for seat in self.later for card in held[seat]}
        self.winner, self.top = view.table.best or (None, None)
        self.takers = {t.winner for t in view.table.tricks if any(is_penalty(card) for _, card in t.plays)}

    def out(self, suit):
        return [card for card in self.theirs if card.suit == suit]

    def own(self, suit, but=()):
        return [card for card in self.mine if card.suit == suit and card not in but]

    def lower(self, card):
        return sum(other.rank < card.rank for other in self.out(card.suit))

    def higher(self, card):
        return len(self.out(card.suit)) - self.lower(card)

    def on_top(self, card):
        return not self.top or (card.suit == self.top.suit and card.rank > self.top.rank)

    def under(self, card):
        return self.top and card.suit == self.top.suit and card.rank < self.top.rank

    def discards(self, card):
        return self.top and card.suit != self.top.suit

    def wins(self, card):
        return self.on_top(card) and not any(c.suit == card.suit and c.rank > card.rank for c in self.to_come)

    def can_win(self, card):
        return self.on_top(card) and (self.top or self.lower(card) or not self.higher(card))

    def has_points(self, card):
        return any(map(is_penalty, [*self.trick, card]))

    def worth(self, card):
        values = {QUEEN: 13, JACK: -10 * self.view.rules.jack_of_diamonds}
        return sum(values.get(each, each.endswith("H")) for each in [*self.trick, card])

    def lacks(self, seat, suit):
        return all(card.suit != suit for card in self.held[seat])

    def void_behind(self, card, fact):
        return card.suit == fact.suit and fact.seat in self.later and self.lacks(fact.seat, card.suit)

    def has_passed_queen(self, seat):
        return QUEEN in self.view.passed and [s for s in range(4) if QUEEN in self.held[s]] == [seat]

    def is_highest(self, card):
        return self.lower(card) == max(map(self.lower, self.own(card.suit)))

    def is_lowest(self, card):
        lowest = self.own(card.suit)[0]
        return (self.lower(card), self.on_top(card)) == (self.lower(lowest), self.on_top(lowest))

    def spends_high(self, card):
        is_high = self.is_highest(card) and self.lower(card) > self.higher(card)
        return is_high and self.on_top(card) and not self.has_points(card)

    def is_exit(self, card):
        return card != QUEEN and self.higher(card) and not self.lower(card)

    def stands(self, card, fact, count):
        return (card.suit, count, len(self.out(card.suit))) == (fact.suit, fact.count, fact.total)

    def guards(self, but=(), below=13):
        return len([card for card in self.own(QUEEN.suit, [QUEEN, *but]) if card.rank < below])

    def small_spades(self, but=()):
        return self.guards(but, below=QUEEN.rank)

    def low(self, suit, but=()):
        return len([card for card in self.own(suit, but) if card.rank < Card("7C").rank])

    def shortest_minor(self):
        return min(len(self.own(suit)) for suit in (0, 1))

    def another_may_shoot(self):
        return len(self.takers) <= 1 and self.seat not in self.takers


def smokes(t, c):
    return not t.top and c.suit == QUEEN.suit and QUEEN in t.theirs and not set(BIG) & set(t.mine)


# Each takes the truth, the card and the fact.
OF_A_CARD = {
    "stops_a_moon": lambda t, c, f: t.takers == {f.seat} != {t.seat} and t.wins(c) and t.has_points(c),
    "may_stop_a_moon": lambda t, c, f: (
        t.takers == {f.seat} == {t.winner} and t.top == f.top and t.on_top(c) and t.has_points(c)
    ),
    "splits_the_points": lambda t, c, f: (
        t.takers == {f.seat} != {f.taker} == {t.winner} and not t.later and not t.on_top(c) and is_penalty(c)
    ),
    "may_split_the_points": lambda t, c, f: t.takers == {f.seat} and t.discards(c) and c.endswith("H"),
    "keeps_a_stopper": lambda t, c, f: (
        t.another_may_shoot() and f.other == t.own(c.suit)[-1] and t.lower(f.other) > t.lower(c)
    ),
    "wins_the_jack": lambda t, c, f: t.wins(c) and JACK in [*t.trick, c] and t.view.rules.jack_of_diamonds,
    "keeps_a_moon_alive": lambda t, c, f: t.takers == {t.seat} and t.wins(c),
    "sheds_a_loser": lambda t, c, f: not t.on_top(c) and not t.has_points(c) and t.higher(c) > t.lower(c),
    "discards_the_queen": lambda t, c, f: c == QUEEN and t.top.suit == f.suit and not t.own(f.suit),
    "slips_the_queen_under": lambda t, c, f: c == QUEEN and t.under(c) and t.top == f.top,
    "ducks_the_queen": lambda t, c, f: t.under(c) and t.top == f.top and QUEEN in t.trick,
    "ducks_points": lambda t, c, f: t.under(c) and t.worth(c) == f.points,
    "ducks": lambda t, c, f: t.under(c) and t.top == f.top,
    "stays_off_lead": lambda t, c, f: t.under(c) and t.top == f.top,
    "ducks_and_saves": lambda t, c, f: (
        t.under(c)
        and t.lower(c) == max(t.lower(each) for each in t.mine if t.under(each))
        and f.other == t.own(c.suit)[0] != c
    ),
    "sheds_a_big_spade": lambda t, c, f: c in BIG and QUEEN in t.theirs and not t.on_top(c),
    "spends_a_big_spade": lambda t, c, f: c in BIG and QUEEN in t.theirs - t.to_come,
    "spends_behind_the_passed_queen": lambda t, c, f: (
        t.has_passed_queen(f.seat) and f.seat not in t.later and (c in BIG or t.spends_high(c))
    ),
    "wins_for_free": lambda t, c, f: not t.later and t.spends_high(c),
    "wins_cheaply": lambda t, c, f: (
        not t.later and t.wins(c) and t.is_highest(c) and t.lower(c) > t.higher(c) and t.worth(c) == f.points
    ),
    "spends_on_the_first_trick": lambda t, c, f: (
        len(t.mine) == 13 and not t.view.rules.points_on_first_trick and t.spends_high(c)
    ),
    "spends_holding_the_queen": lambda t, c, f: QUEEN in t.mine and c.suit == f.suit and t.spends_high(c),
    "spends_a_high_card": lambda t, c, f: (
        c.suit == f.suit and len(t.out(c.suit)) == f.count and t.spends_high(c)
    ),
    "keeps_an_exit": lambda t, c, f: (
        f.other in t.own(c.suit, [c]) and t.is_exit(f.other) and t.on_top(c) and t.lower(c)
    ),
    "smokes_the_queen": lambda t, c, f: smokes(t, c),
    "smokes_the_passed_queen": lambda t, c, f: smokes(t, c) and t.has_passed_queen(f.seat),
    "loses_the_lead": lambda t, c, f: not t.top and t.is_exit(c),
    "low_before_the_passed_queen": lambda t, c, f: (
        t.void_behind(c, f) and t.has_passed_queen(f.seat) and t.is_lowest(c)
    ),
    "is_low": lambda t, c, f: t.is_lowest(c) and t.stands(c, f, t.higher(c)),
    "is_lowest": lambda t, c, f: t.is_lowest(c) and t.on_top(c) and t.higher(c) and not t.lower(c),
    "sheds_a_bare_card": lambda t, c, f: (
        t.discards(c)
        and t.stands(c, f, t.lower(c))
        and all(t.lower(each) >= t.higher(each) for each in t.own(c.suit))
    ),
    "sheds_a_high_card": lambda t, c, f: t.discards(c) and t.is_highest(c) and t.stands(c, f, t.lower(c)),
    "sheds_a_top_card": lambda t, c, f: t.discards(c) and t.lower(c) and not t.higher(c),
    "makes_a_void": lambda t, c, f: t.own(f.suit) == [c],
    "makes_a_void_for_the_queen": lambda t, c, f: t.own(f.suit) == [c] != [QUEEN] and QUEEN in t.mine,
    "nears_a_void": lambda t, c, f: c.suit == f.suit and len(t.own(c.suit)) == 2 and QUEEN in t.mine,
    "gives_a_heart": lambda t, c, f: t.discards(c) and c.endswith("H"),
    "wins_high": lambda t, c, f: (
        t.top == f.top and all(map(t.on_top, t.own(c.suit))) and t.is_highest(c) and c != QUEEN
    ),
    "leads_a_dead_suit": lambda t, c, f: not t.top and c.suit == f.suit and not t.out(c.suit),
    "queen_wins_herself": lambda t, c, f: c == QUEEN and t.wins(c),
    "puts_the_queen_on_top": lambda t, c, f: c == QUEEN and t.on_top(c),
    "takes_the_queen": lambda t, c, f: t.wins(c) and QUEEN in t.trick,
    "may_take_the_queen": lambda t, c, f: t.on_top(c) and QUEEN in t.trick,
    "invites_the_queen": lambda t, c, f: c in BIG and t.on_top(c) and QUEEN in t.theirs and t.later,
    "invites_the_passed_queen": lambda t, c, f: (
        c in BIG and t.on_top(c) and t.has_passed_queen(f.seat) and f.seat in t.later
    ),
    "meets_the_passed_queen": lambda t, c, f: (
        t.void_behind(c, f) and t.has_passed_queen(f.seat) and t.can_win(c)
    ),
    "may_meet_the_queen": lambda t, c, f: t.void_behind(c, f) and QUEEN in t.theirs and t.can_win(c),
    "leads_into_a_void": lambda t, c, f: t.void_behind(c, f) and t.can_win(c),
    "gives_the_jack_away": lambda t, c, f: c == JACK and t.view.rules.jack_of_diamonds and not t.on_top(c),
    "feeds_a_moon": lambda t, c, f: t.takers == {f.seat} == {t.winner} and t.under(c) and t.has_points(c),
    "gives_up_the_moon": lambda t, c, f: t.takers <= {t.seat} and t.has_points(c) and not t.can_win(c),
    "throws_a_winner": lambda t, c, f: t.discards(c) and not t.higher(c),
    "takes_points": lambda t, c, f: t.wins(c) and t.worth(c) == f.points,
    "leads_a_winner": lambda t, c, f: not t.top and t.lower(c) and t.wins(c),
    "sheds_one_of_a_run": lambda t, c, f: (
        t.discards(c) and f.other in t.own(c.suit, [c]) and t.lower(f.other) == t.lower(c)
    ),
    "spends_a_guard": lambda t, c, f: QUEEN in t.mine and t.guards([c]) == f.count == t.guards() - 1,
    "bares_a_big_spade": lambda t, c, f: (
        QUEEN in t.theirs
        and set(f.cards) == set(BIG) & set(t.mine)
        and t.small_spades([c]) == f.count == t.small_spades() - 1
    ),
    "spends_the_last_low_card": lambda t, c, f: [each for each in t.own(f.suit) if t.higher(each)] == [c],
    "spends_the_last_way_out": lambda t, c, f: [each for each in t.mine if t.higher(each)] == [c],
    "wins_with_no_exit": lambda t, c, f: (
        t.wins(c) and not any(t.higher(each) for each in t.mine if each != c)
    ),
    "spends_the_only_exit": lambda t, c, f: list(filter(t.is_exit, t.mine)) == [c],
    "spends_the_low_card": lambda t, c, f: (
        t.own(f.suit)[:2] == [c, f.other] and t.stands(c, f, t.lower(f.other))
    ),
    "spends_a_stopper": lambda t, c, f: t.another_may_shoot() and t.own(f.suit)[-1] == c,
}

# Each takes the truth, the three cards passed and the fact.
OF_A_PASS = {
    "sends_the_queen": lambda t, p, f: QUEEN in p and t.guards() == f.count < 3,
    "sends_the_trapped_queen": lambda t, p, f: (
        QUEEN in p and t.guards() == f.count == 3 and t.shortest_minor() > 2
    ),
    "keeps_the_queen": lambda t, p, f: QUEEN in set(t.mine) - set(p) and t.guards(p) == f.count > 3,
    "keeps_the_queen_to_discard": lambda t, p, f: (
        QUEEN in set(t.mine) - set(p) and t.guards(p) == f.count == 3 and t.shortest_minor() <= 2
    ),
    "sends_big_spades": lambda t, p, f: (
        set(f.cards) <= set(p) & set(BIG) and t.small_spades() == f.count <= 3
    ),
    "sends_guarded_spades": lambda t, p, f: (
        set(f.cards) <= set(p) & set(BIG) and t.small_spades(p) == f.count > 3
    ),
    "keeps_the_jack": lambda t, p, f: JACK in set(t.mine) - set(p) and t.view.rules.jack_of_diamonds,
    "sends_bare_cards": lambda t, p, f: (
        set(f.cards) <= set(p) & set(t.own(f.suit)) and t.low(f.suit) == f.count < 2
    ),
    "sends_covered_cards": lambda t, p, f: (
        set(f.cards) <= set(p) & set(t.own(f.suit)) and t.low(f.suit, p) == f.count >= 2
    ),
    "empties_a_suit": lambda t, p, f: t.own(f.suit) and not t.own(f.suit, p),
    "shortens_a_suit": lambda t, p, f: t.own(f.suit, p) == [f.card] != t.own(f.suit),
    "keeps_a_heart_stopper": lambda t, p, f: t.own(3)[-1] == f.card not in p,
    "sends_a_guard": lambda t, p, f: (
        set(f.cards) <= set(p) and t.small_spades(p) == f.count < t.small_spades()
    ),
    "sends_an_exit": lambda t, p, f: t.own(f.suit)[0] == f.card in p and t.own(f.suit, p)[:1] == [f.other],
}

# Each takes the truth and the fact.
OF_A_POSITION = {
    "only_card": lambda t, f: t.view.legal_cards() == [f.card],
    "no_points_left": lambda t, f: (
        not any(map(is_penalty, cards := [*t.mine, *t.theirs, *t.trick]))
        and not (t.view.rules.jack_of_diamonds and JACK in cards)
    ),
    "cards_play_alike": lambda t, f: (
        list(f.cards) == t.view.legal_cards()
        and len({(c.suit, t.lower(c), t.worth(c), bool(t.on_top(c))) for c in f.cards}) == 1
    ),
}
