"""A plan that Expert tries beside Hard's: go for every point."""

from hearts.engine.heuristics.odds import chance_of_none, chance_to_win, legal_for, points_to_come
from hearts.engine.heuristics.sight import Sight
from hearts.rules.bits import HEARTS, NO_CARD, PENALTY_CARDS, CardSet, above, count, lowest, whole_suit
from hearts.rules.laws import beats


def choose_card(sight: Sight) -> int:
    """Win any trick that may hold points, and spend weak cards on those that won't."""
    legal = legal_for(sight)
    choice, least = NO_CARD, 1000.0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        cost = _chance_of_a_leak(sight, card) - 0.3 * _weakness(sight.held, sight.unseen, card)
        if cost < least - 1e-6:
            choice, least = card, cost
    return choice


def _weakness(held: CardSet, outstanding: CardSet, card: int) -> float:
    """How likely `card` is to lose a trick, once the cards above it have drawn out their share."""
    higher = count(outstanding & above(card))
    return higher / (higher + 2.0 + 3 * count(held & above(card)))


def choose_pass(dealt: CardSet) -> CardSet:
    """The three weakest cards. A low heart is the worst, as the trick that it loses has a point in it."""
    kept = dealt
    for _ in range(3):
        choice, most = NO_CARD, -1.0
        for suit in range(4):
            if kept & whole_suit(suit):
                card = lowest(kept & whole_suit(suit))
                urge = _weakness(kept, ~kept, card) * (1.5 if suit == HEARTS else 1.0)
                if urge > most:
                    choice, most = card, urge
        kept &= ~(1 << choice)
    return dealt & ~kept


def _chance_of_a_leak(sight: Sight, card: int) -> float:
    """The chance that another seat takes a point with this trick."""
    on_top = sight.best == NO_CARD or beats(card, sight.best)
    has_points = 1.0
    if not (sight.trick | 1 << card) & PENALTY_CARDS:
        has_points = min(1.0, points_to_come(sight, card if on_top else sight.best))
    if not on_top:
        return has_points
    unbeatable = 1.0
    for seat in range(3 - count(sight.trick)):
        unbeatable *= chance_of_none(sight, seat, above(card))
    # Some who could win the trick will duck it.
    return has_points * (1 - (unbeatable + chance_to_win(sight, card)) / 2)
