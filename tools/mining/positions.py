"""Where puzzles are looked for: seeded deals, played cheaply, and screened by the network alone."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hearts import bots
from hearts.engine.search.options import options_of
from hearts.engine.weights import shipped
from hearts.puzzles.puzzle import Cards
from hearts.rules import Card, Hand, Passing, View, random_deal
from hearts.rules.cards import to_cards
from hearts.rules.table import Play

_TARGET = 100
_PROMISING = 1.8
"""The points by which the network must prefer its choice. The search seldom finds a smaller lead clear."""
_PROMISING_FOR_THE_MATCH = 0.8
_PROMISING_FOR_A_PASS = 2.3
"""The lead over the fifth best pass."""


def passes(rng: random.Random) -> Iterator[View]:
    view = Hand(random_deal(rng), Passing.for_hand(rng.randint(1, 3))).view(0)
    if _losses(view)[4] >= _PROMISING_FOR_A_PASS:
        yield view


def plays(rng: random.Random) -> Iterator[View]:
    """Positions from a hand that is played without the match's totals."""
    for view in _choices(rng, Hand(random_deal(rng), Passing.for_hand(rng.randint(1, 4)))):
        if _lead(view) >= _PROMISING:
            yield _from_seat_0(view)


def match_plays(rng: random.Random) -> Iterator[View]:
    """Positions from a hand that may end a match, in which the totals change the network's choice."""
    totals = [rng.randint(78, _TARGET - 1), *(rng.randint(55, 90) for _ in range(3))]
    # Each hand adds 26 to the sum of the totals, and a moon three times that.
    totals[1] -= sum(totals) % 26
    rng.shuffle(totals)
    hand = Hand(random_deal(rng), Passing.for_hand(rng.randint(1, 4)), None, totals, _TARGET)
    for view in _choices(rng, hand):
        if _lead(view) >= _PROMISING_FOR_THE_MATCH:
            alone = replace(view, totals=None, target=None)
            if ranked(view)[0] != ranked(alone)[0]:
                yield _from_seat_0(view)


def ranked(view: View) -> list[Cards]:
    """The network's choices, best first."""
    return list(map(to_cards, options_of(shipped().network, view)))


def _choices(rng: random.Random, hand: Hand) -> list[View]:
    """Play the hand out, and give its plays in a random order, so that early tricks aren't favoured."""
    levels: list[Callable[[View], Sequence[Card]]] = [
        bots.create("hard").choose,
        bots.create("medium").choose,
        lambda view: ranked(view)[0],
    ]
    players = rng.choices(levels, (2, 1, 3), k=4)
    for seat in hand.to_pass:
        hand.pass_cards(seat, players[seat](hand.view(seat, hand.totals, hand.target)))
    views = []
    while (turn := hand.turn) is not None and not hand.table.is_settled:
        views.append(hand.view(turn, hand.totals, hand.target))
        hand.play(*players[turn](views[-1]))
    rng.shuffle(views)
    return [view for view in views if view.legal.bit_count() > 1]


def _losses(view: View) -> list[float]:
    return list(options_of(shipped().network, view).values())


def _lead(view: View) -> float:
    return min(_losses(view)[1:], default=0)


def _from_seat_0(view: View) -> View:
    turn = view.seat
    plays = tuple(Play((seat - turn) % 4, card) for seat, card in view.plays)
    return replace(view, seat=0, plays=plays, totals=view.totals and view.totals[turn:] + view.totals[:turn])
