"""Positions cut from hands in which every card is known."""

import random

from hearts.rules import Hand, Passing, Rules, random_deal
from hearts.rules.position import NO_CARDS, Move, Position

NAMES = ("South", "Fennel", "Olwen", "Pip")


def random_hand(seed):
    rng = random.Random(seed)
    rules = Rules(points_on_first_trick=seed % 3 == 1, queen_breaks_hearts=seed % 5 == 1)
    hand = Hand(random_deal(rng), list(Passing)[seed % 4], rules)
    for seat in hand.to_pass:
        hand.pass_cards(seat, rng.sample(hand.deal[seat], 3))
    while not hand.is_over:
        hand.play(rng.choice(hand.legal_cards()))
    return hand


def cut(hand, plays, seat=0, knows="own"):
    """After this many plays. It `knows` the seat's `own` cards, `all`, or those `held` after the pass."""
    is_all = knows == "all"
    passers = dict.fromkeys([seat, hand.passing.giver(seat), *range(4 * is_all)])
    moves = [Move(each, hand.passes[each]) for each in passers if hand.passes[each]]
    moves += [Move(each, (card,)) for each, card in hand.table.plays[:plays]]
    held = tuple(tuple(c for by, c in hand.table.plays if by == each != seat) for each in range(4))
    return Position(
        seat=seat,
        passing=hand.passing,
        deal=tuple(cards if is_all or each == seat else () for each, cards in enumerate(hand.deal)),
        moves=tuple(moves),
        held=held if knows == "held" else NO_CARDS,
        rules=hand.rules,
        names=tuple("" if each == seat else name for each, name in enumerate(NAMES)),
    )


def rewound(hand, plays):
    earlier = hand.copy()
    for _ in range(52 - plays):
        earlier.undo()
    return earlier
