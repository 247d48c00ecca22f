"""Five blunders that a sound player avoids without thinking."""

from hearts.engine.heuristics.odds import (
    MOON_CLOSE,
    can_run,
    has_played,
    legal_for,
    moon_progress,
    moon_threat,
    pair_is_shooting,
    prize,
    queen_is_a_stopper,
)
from hearts.engine.heuristics.sight import ME, Sight
from hearts.rules.bits import (
    NO_CARD,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    CardSet,
    above,
    below,
    suit_of,
    whole_suit,
)
from hearts.rules.laws import is_moon


def sound_cards(sight: Sight) -> CardSet:
    """The legal cards that aren't blunders, or all of them if there is no way to avoid one."""
    legal = legal_for(sight)
    if sight.best == NO_CARD:
        blunders = _dead_suits(sight)
    elif sight.winner == ME:
        blunders = QUEEN_OF_SPADES
    else:
        blunders = _bad_follows(sight, legal) if legal & whole_suit(suit_of(sight.best)) else 0
    if not blunders or pair_is_shooting(sight) or (can_run(sight) and sight.winner != ME):
        return legal
    return legal & ~blunders or legal


def _dead_suits(sight: Sight) -> CardSet:
    """A suit that nobody else holds wins for certain, invites three discards and keeps the lead."""
    dead = 0
    for suit in range(4):
        if not sight.unseen & whole_suit(suit):
            dead |= whole_suit(suit)
    return dead & ~prize(sight.flags)


def _bad_follows(sight: Sight, legal: CardSet) -> CardSet:
    under = legal & below(sight.best)
    over = legal & ~under
    if over and must_stop_moon(sight):
        return under | QUEEN_OF_SPADES if over & ~QUEEN_OF_SPADES else under
    if sight.trick & QUEEN_OF_SPADES:
        return over
    if under & QUEEN_OF_SPADES and not queen_is_a_stopper(sight):
        return legal & ~QUEEN_OF_SPADES
    return over & QUEEN_OF_SPADES


def must_stop_moon(sight: Sight) -> bool:
    return moon_progress(sight) >= MOON_CLOSE and should_stop_moon(sight)


def should_stop_moon(sight: Sight) -> bool:
    """Whether to win this trick now, rather than trust another seat to stop the moon later."""
    if not moon_threat(sight) or not sight.trick & PENALTY_CARDS:
        return False
    if has_played(sight, sight.lantern) and sight.winner != sight.lantern:
        return False
    # Thirteen points are too many to pay, unless this trick would complete the moon.
    costs_the_queen = sight.trick & QUEEN_OF_SPADES or sight.held & above(sight.best) == QUEEN_OF_SPADES
    return not costs_the_queen or is_moon(sight.gathered | sight.trick | sight.held & QUEEN_OF_SPADES)
