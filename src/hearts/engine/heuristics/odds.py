"""The rough odds that Hard draws from its count."""

from hearts.engine.heuristics.sight import ME, Sight
from hearts.rules.bits import (
    ALL_HEARTS,
    ALL_SPADES,
    JACK_OF_DIAMONDS,
    NO_CARD,
    NO_SUIT,
    QUEEN_OF_SPADES,
    CardSet,
    above,
    below,
    count,
    suit_of,
    whole_suit,
)
from hearts.rules.laws import (
    JACK_BONUS,
    NOBODY,
    POINTS_ON_FIRST_TRICK,
    QUEEN_POINTS,
    legal_cards,
    partners_each,
    penalty_points,
)

MOON_THREAT, MOON_CLOSE, MOON_LIKELY = 4, 6, 8
"""Stages of `moon_progress`."""

_PAIR_SHOOTS = 14

# How often a player who can't follow suit throws a heart, if it doesn't throw the queen.
_HEART_DISCARDS = 0.7
# The chance that none of this many cards, each of which could be with any of three seats, is with one.
_ELSEWHERE = tuple((2 / 3) ** cards for cards in range(14))


def legal_for(sight: Sight) -> CardSet:
    led_suit = NO_SUIT if sight.best == NO_CARD else suit_of(sight.best)
    return legal_cards(sight.held, led_suit, sight.gathered, sight.flags)


def has_played(sight: Sight, seat: int) -> bool:
    """Whether another seat has already played to this trick."""
    return seat >= 3 - count(sight.trick)


def prize(flags: int) -> CardSet:
    """The card worth winning under these rules, if there is one."""
    return JACK_OF_DIAMONDS if flags & JACK_BONUS else 0


def chance_of_none(sight: Sight, seat: int, cards: CardSet) -> float:
    """The chance that `seat` holds none of `cards`, if each is equally likely wherever it can be."""
    others = sight.others
    candidates = others[seat] & cards
    if not candidates:
        return 1.0
    second, third = others[(seat + 1) % 3], others[(seat + 2) % 3]
    if candidates & ~second & ~third:
        return 0.0
    anywhere = count(candidates & second & third)
    return _ELSEWHERE[anywhere] / (1 << count(candidates) - anywhere)


def chance_to_win(sight: Sight, card: int) -> float:
    """The chance that `card`, now on top, takes the trick when everyone still to play ducks if they can."""
    higher, lower = above(card), below(card)
    if not sight.unseen & higher:
        return 1.0
    if not sight.trick and not sight.unseen & lower:
        return 0.0
    chance = 1.0
    for seat in range(3 - count(sight.trick)):
        chance *= 1 - chance_of_none(sight, seat, lower) * (1 - chance_of_none(sight, seat, higher))
    return chance


def points_to_come(sight: Sight, card: int) -> float:
    """The points that the players still to play can be expected to add under `card`."""
    if not sight.gathered and not sight.flags & POINTS_ON_FIRST_TRICK:
        return 0.0
    suit = whole_suit(suit_of(card))
    points = 0.0
    for seat in range(3 - count(sight.trick)):
        void = chance_of_none(sight, seat, suit)
        if sight.others[seat] & QUEEN_OF_SPADES:
            queen = 1 - chance_of_none(sight, seat, QUEEN_OF_SPADES)
            if below(card) & QUEEN_OF_SPADES:
                points += queen * QUEEN_POINTS
            elif suit != ALL_SPADES:
                points += void * queen * QUEEN_POINTS
        if suit == ALL_HEARTS:
            points += 1 - void
        elif sight.others[seat] & ALL_HEARTS:
            points += void * _HEART_DISCARDS
    return points


def danger(held: CardSet, outstanding: CardSet, card: int) -> float:
    """How likely `card` is to win a trick against its holder's will one day, from 0 to 1.

    Each lower card of one's own is a round of the suit to duck, which draws out some of theirs.
    """
    lower, higher = count(outstanding & below(card)), count(outstanding & above(card))
    exposed = lower - 1.5 * count(held & below(card))
    if exposed <= 0:
        return 0.01 * lower
    return exposed / (lower + higher + 1.0)


def moon_progress(sight: Sight) -> int:
    """How far another side has come towards a moon: a step for each heart, and three for the queen."""
    if sight.lantern == NOBODY or sight.lantern == ME:
        return 0
    taken = sight.gathered | sight.trick if sight.winner == sight.lantern else sight.gathered
    steps = count(taken & ALL_HEARTS) + (3 if taken & QUEEN_OF_SPADES else 0)
    # With few tricks left, one hand may well win them all.
    return max(steps, MOON_CLOSE) if count(sight.held) <= 4 else steps


def moon_threat(sight: Sight) -> bool:
    """Whether a moon is likely enough to be worth a few points to stop."""
    return moon_progress(sight) >= MOON_THREAT


def feeds_moon(sight: Sight) -> bool:
    """Whether points put on this trick could go to a seat that threatens a moon."""
    return moon_threat(sight) and (sight.winner == sight.lantern or not has_played(sight, sight.lantern))


def queen_is_a_stopper(sight: Sight) -> bool:
    """Whether shedding the queen now would probably hand over the last thing that a moon needs."""
    return feeds_moon(sight) and moon_progress(sight) >= MOON_LIKELY


def pair_is_shooting(sight: Sight) -> bool:
    """Whether the seat and its partner have every point, and so many that a moon is their best hope."""
    return (
        partners_each(sight.flags) > 0
        and sight.lantern == ME
        and penalty_points(sight.gathered) >= _PAIR_SHOOTS
    )


def partner_is_sure(sight: Sight) -> bool:
    """Whether the seat's partner is winning the trick, and the player after this one can't beat it."""
    return sight.winner == ME and (count(sight.trick) == 3 or not sight.others[0] & above(sight.best))


def can_run(sight: Sight) -> bool:
    """Whether a moon is in hand: nobody else has a point, and no card held can be beaten."""
    if sight.lantern != ME and penalty_points(sight.gathered):
        return False
    for suit in range(4):
        mine, theirs = sight.held & whole_suit(suit), sight.unseen & whole_suit(suit)
        # As numbers, the greater of two sets is the one with the higher top card.
        if mine and theirs > mine & -mine:
            return False
    return True
