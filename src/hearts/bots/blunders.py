"""Five blunders that a sound player avoids without thinking. Plain Python, and compilable."""

from hearts.bots.odds import NO_CARD, Sight, can_run, feeds_moon, has_played, moon_threat, prize, unseen
from hearts.rules.bits import (
    NO_SUIT,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    CardSet,
    above,
    below,
    suit_of,
    whole_suit,
)
from hearts.rules.laws import is_moon, legal_cards


def sound_cards(sight: Sight) -> CardSet:
    """The legal cards that aren't blunders, or all of them if there is no way to avoid one."""
    led_suit = NO_SUIT if sight.best == NO_CARD else suit_of(sight.best)
    legal = legal_cards(sight.held, led_suit, sight.gathered, sight.flags)
    if led_suit == NO_SUIT:
        blunders = _dead_suits(sight)
    else:
        blunders = _bad_follows(sight, legal) if legal & whole_suit(led_suit) else 0
    if not blunders or can_run(sight):
        return legal
    return legal & ~blunders or legal


def _dead_suits(sight: Sight) -> CardSet:
    """A suit that nobody else holds wins for certain, invites three discards and keeps the lead."""
    dead = 0
    for suit in range(4):
        if not unseen(sight) & whole_suit(suit):
            dead |= whole_suit(suit)
    return dead & ~prize(sight.flags)


def _bad_follows(sight: Sight, legal: CardSet) -> CardSet:
    under = legal & below(sight.best)
    over = legal & ~under
    if over and must_stop_moon(sight):
        return under | QUEEN_OF_SPADES if over & ~QUEEN_OF_SPADES else under
    if sight.trick & QUEEN_OF_SPADES:
        return over
    if under & QUEEN_OF_SPADES and not feeds_moon(sight):
        return legal & ~QUEEN_OF_SPADES
    return over & QUEEN_OF_SPADES


def must_stop_moon(sight: Sight) -> bool:
    """Whether to win this trick now, rather than trust another seat to stop the moon later."""
    if not moon_threat(sight) or not sight.trick & PENALTY_CARDS:
        return False
    if has_played(sight, sight.lantern) and sight.winner != sight.lantern:
        return False
    # Thirteen points are too many to pay, unless this trick would complete the moon.
    costs_the_queen = sight.trick & QUEEN_OF_SPADES or sight.held & above(sight.best) == QUEEN_OF_SPADES
    return not costs_the_queen or is_moon(sight.gathered | sight.trick | sight.held & QUEEN_OF_SPADES)
