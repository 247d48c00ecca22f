"""Legality, trick winning and scoring, stated once.

`Hand` calls these functions as they are, and the bots compile the very same ones for their search.
`flags` is `Rules.flags`: the house rules in force, as bits. A `target` of 0 stands for a hand that is no part
of a match.
"""

from typing import TypeAlias

from hearts.rules.bits import (
    ALL_CARDS,
    ALL_HEARTS,
    JACK_OF_DIAMONDS,
    NO_SUIT,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    TWO_OF_CLUBS,
    CardSet,
    count,
    suit_of,
    whole_suit,
)

Four: TypeAlias = tuple[int, int, int, int]
"""A number for each seat."""

JACK_BONUS = 1
QUEEN_BREAKS_HEARTS = 2
POINTS_ON_FIRST_TRICK = 4
MOON_SUBTRACTS = 8
NO_PASSING = 16
SHOOT_THE_SUN = 32
SAFE_MOON = 64
EXACT_TARGET = 128
PARTNERS = 256
NO_KEEP_HAND = 512

QUEEN_POINTS = 13
JACK_POINTS = -10
MOON_POINTS = 26
SUN_POINTS = 2 * MOON_POINTS
NOBODY = -1


def partners_each(flags: int) -> int:
    return 1 if flags & PARTNERS else 0


def partner(seat: int, flags: int) -> int:
    """The seat that scores together with this one, which is itself unless there are partners.

    A trick counts for its winner and its winner's partner, so both have it in `taken`, and the laws of
    scoring treat a side as they do a seat.
    """
    return seat ^ 2 * partners_each(flags)


def side_of(seat: int, flags: int) -> int:
    """A side is named by its lower seat."""
    return min(seat, partner(seat, flags))


def hearts_broken(played: CardSet, flags: int) -> bool:
    breakers = PENALTY_CARDS if flags & QUEEN_BREAKS_HEARTS else ALL_HEARTS
    return played & breakers != 0


def legal_cards(held: CardSet, led_suit: int, gathered: CardSet, flags: int) -> CardSet:
    """The cards that may be played. `gathered` holds the finished tricks; a leader gives `NO_SUIT`."""
    if led_suit == NO_SUIT:
        if gathered == 0:
            return held & TWO_OF_CLUBS
        wanted = held if hearts_broken(gathered, flags) else held & ~ALL_HEARTS
    else:
        wanted = held & whole_suit(led_suit)
        if wanted == 0 and gathered == 0 and not flags & POINTS_ON_FIRST_TRICK:
            wanted = held & ~PENALTY_CARDS
    return wanted if wanted else held


def beats(card: int, best: int) -> bool:
    """Whether `card` takes the trick from `best`, the card winning it so far."""
    return card > best and suit_of(card) == suit_of(best)


def penalty_points(cards: CardSet) -> int:
    """Points for hearts and the queen, which are the cards that make a moon."""
    return count(cards & ALL_HEARTS) + (QUEEN_POINTS if cards & QUEEN_OF_SPADES else 0)


def bonus_points(cards: CardSet, flags: int) -> int:
    return JACK_POINTS if flags & JACK_BONUS and cards & JACK_OF_DIAMONDS else 0


def points(cards: CardSet, flags: int) -> int:
    """What these cards are worth to their taker, before any moon."""
    return penalty_points(cards) + bonus_points(cards, flags)


def scoring_cards(flags: int) -> CardSet:
    return PENALTY_CARDS | JACK_OF_DIAMONDS if flags & JACK_BONUS else PENALTY_CARDS


def is_moon(taken: CardSet) -> bool:
    return taken & PENALTY_CARDS == PENALTY_CARDS


def holds_every_point(taken: CardSet, gathered: CardSet) -> bool:
    """Whether one seat's cards hold all the penalty points of the finished tricks, and there are some."""
    penalties = gathered & PENALTY_CARDS
    return penalties != 0 and taken & penalties == penalties


def is_settled(taken: tuple[CardSet, ...], gathered: CardSet, flags: int) -> bool:
    """Whether no later play can change a score: every scoring card is taken, and no sun is still possible."""
    if scoring_cards(flags) & ~gathered:
        return False
    return not flags & SHOOT_THE_SUN or gathered == ALL_CARDS or gathered not in taken


def moon_size(taken: tuple[CardSet, ...], flags: int) -> int:
    """What this hand's moon is worth, or 0 if there is none."""
    if flags & SHOOT_THE_SUN and ALL_CARDS in taken:
        return SUN_POINTS
    return MOON_POINTS * (is_moon(taken[0]) | is_moon(taken[1]) | is_moon(taken[2]) | is_moon(taken[3]))


def seat_score(taken: CardSet, moon: int, flags: int) -> int:
    if not moon:
        return points(taken, flags)
    score = 0 if is_moon(taken) else moon
    if flags & MOON_SUBTRACTS:
        score -= moon
    return score + bonus_points(taken, flags)


def lone_scores(taken: tuple[CardSet, ...], flags: int) -> Four:
    """The scores of a hand, whatever the totals."""
    moon = moon_size(taken, flags)
    return (
        seat_score(taken[0], moon, flags),
        seat_score(taken[1], moon, flags),
        seat_score(taken[2], moon, flags),
        seat_score(taken[3], moon, flags),
    )


def is_made_safe(taken: tuple[CardSet, ...], totals: tuple[int, ...], target: int, flags: int) -> bool:
    """Whether a moon is to be subtracted, because adding it would hand the match to another seat."""
    if not flags & SAFE_MOON or flags & MOON_SUBTRACTS or not target or not moon_size(taken, flags):
        return False
    winner = match_winner(add_scores(totals, lone_scores(taken, flags), target, flags), target, flags)
    return winner != NOBODY and not is_moon(taken[winner])


def hand_scores(taken: tuple[CardSet, ...], totals: tuple[int, ...], target: int, flags: int) -> Four:
    """What goes on the score sheet for a hand that began at these totals."""
    return lone_scores(taken, flags | MOON_SUBTRACTS * is_made_safe(taken, totals, target, flags))


def landed(total: int, target: int, flags: int) -> int:
    """What a total becomes once a hand's score has brought it here."""
    return total // 2 if flags & EXACT_TARGET and total == target else total


def add_scores(totals: tuple[int, ...], scores: tuple[int, ...], target: int, flags: int) -> Four:
    return (
        landed(totals[0] + scores[0], target, flags),
        landed(totals[1] + scores[1], target, flags),
        landed(totals[2] + scores[2], target, flags),
        landed(totals[3] + scores[3], target, flags),
    )


def match_winner(totals: tuple[int, ...], target: int, flags: int) -> int:
    """The side that has won the match with these totals, or `NOBODY` if it goes on."""
    winner, best, worst = 0, totals[0], totals[0]
    for seat in range(1, 4):
        worst = max(worst, totals[seat])
        if totals[seat] < best:
            winner, best = seat, totals[seat]
        elif totals[seat] == best and side_of(seat, flags) == seat:
            winner = NOBODY
    return winner if worst >= target else NOBODY


def outcome(taken: tuple[CardSet, ...], totals: tuple[int, ...], target: int, flags: int) -> tuple[Four, int]:
    """The totals after a hand in which the seats took these cards, and who has won the match, or `NOBODY`."""
    after = add_scores(totals, hand_scores(taken, totals, target, flags), target, flags)
    return after, match_winner(after, target, flags) if target else NOBODY
