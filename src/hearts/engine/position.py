"""A hand with every card known, as one small record that kernels copy and play forward."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.rules import bits, laws
from hearts.rules.bits import BIG_SPADES, NO_CARD, CardSet

POSITION = np.dtype(
    [
        ("held", np.int64, 4),
        ("taken", np.int64, 4),
        ("passed", np.int64, 4),
        ("voids", np.int64, 4),  # by suit: the seats that have shown out, as bits
        ("gathered", np.int64),
        ("trick", np.int64),
        ("best", np.int64),  # the card that is winning the trick, or NO_CARD
        ("winner", np.int64),  # the seat that played it
        ("turn", np.int64),
        ("passing", np.int64),  # nonzero until the passes change hands
        ("offset", np.int64),  # how many seats clockwise they travel
        ("flags", np.int64),
        ("spared", np.int64),  # the seats that could have dropped the queen on another, and didn't
        ("opened", np.int64, 4),  # by suit: the seats that have led it
        ("doubted", np.int64, 4),  # by seat: the cards that its plays speak against
        ("high_leads", np.uint8, 4),  # by seat: how often it has led a jack or higher, as a shooter does
        ("totals", np.int64, 4),
        ("target", np.int64),  # 0 when the seats play for this hand alone
        ("moon_threshold", np.int64, 4),  # by seat: the points another must take before it fears a moon
        ("plays", np.uint8, 52),  # 64 × seat + card, in order
    ],
    align=True,
)

Position: TypeAlias = Any
"""One record of `POSITION`."""
Positions: TypeAlias = NDArray[Any]
Four: TypeAlias = laws.Four

HIGH_CARDS = sum(1 << card for card in range(52) if bits.rank_of(card) >= 9)
"""Jacks and higher."""


@inline
def begin(position: Position, offset: int, flags: int) -> None:
    """Start a hand on the cards in `position.held`. The match and the moon thresholds stay as they are."""
    for seat in range(4):
        position.taken[seat] = position.passed[seat] = position.voids[seat] = position.opened[seat] = 0
        position.doubted[seat] = position.high_leads[seat] = 0
    position.gathered = position.trick = position.winner = position.turn = position.spared = 0
    position.best = NO_CARD
    position.passing = position.offset = offset
    position.flags = flags
    if not offset:
        find_leader(position)


@inline
def find_leader(position: Position) -> None:
    for seat in range(4):
        if position.held[seat] & bits.TWO_OF_CLUBS:
            position.turn = seat


@inline
def led_suit(position: Position) -> int:
    return bits.NO_SUIT if position.best == NO_CARD else bits.suit_of(position.best)


@inline
def legal(position: Position) -> CardSet:
    """What the seat to move may play, or may add to its pass."""
    held: CardSet = position.held[position.turn & 3]
    if position.passing:
        return held
    return laws.legal_cards(held, led_suit(position), position.gathered, position.flags)


@inline
def distinct(position: Position, cards: CardSet) -> CardSet:
    """These cards of the seat to move, keeping only the highest of each run that plays alike."""
    special = laws.scoring_cards(position.flags) & ~bits.ALL_HEARTS
    plain = cards & ~special
    # Cards that can no longer take a trick don't part a run. Aces do, as the next bit is another suit.
    spent = (position.gathered | position.trick) & ~(0 if position.best == NO_CARD else 1 << position.best)
    not_twos = ~(1 | 1 << 13 | 1 << 26 | 1 << 39)
    spent &= not_twos
    # Adding carries each card's upper neighbour through the spent cards, to the next one in play.
    reached = ((plain << 1 & not_twos) + spent) & ~spent & plain & not_twos
    kept = cards
    while reached:
        bit = reached & -reached
        kept ^= 1 << bits.highest(plain & (bit - 1))
        reached ^= bit
    return kept


@inline
def representative(kept: CardSet, card: int) -> int:
    """The card of `distinct`'s result that stands for `card`."""
    return bits.lowest(kept & -(1 << card))


@inline
def equals(position: Position, card: int) -> CardSet:
    """The legal cards that play just like this one, itself included."""
    cards = legal(position)
    kept = distinct(position, cards)
    top = representative(kept, card)
    return cards & (2 << top) - 1 & -(1 << bits.highest(kept & (1 << top) - 1) + 1)


@inline
def move(position: Position, card: int) -> None:
    """Play a card, or add it to the pass, for the seat to move."""
    seat = position.turn & 3
    position.held[seat] &= ~(1 << card)
    if position.passing:
        position.passed[seat] |= 1 << card
        advance_pass(position)
        return

    position.plays[bits.count(position.gathered | position.trick)] = seat << 6 | card
    if position.best == NO_CARD:
        position.best, position.winner = card, seat
        position.high_leads[seat] += HIGH_CARDS >> card & 1
        position.opened[bits.suit_of(card) & 3] |= (position.gathered != 0) << seat
    else:
        # Arithmetic in place of branches, which the processor could only guess at.
        led, wins = bits.suit_of(position.best), laws.beats(card, position.best)
        is_discard = bits.suit_of(card) != led
        position.voids[led & 3] |= is_discard << seat
        could_drop = (is_discard & (position.gathered != 0)) | (BIG_SPADES >> position.best & 1)
        position.spared |= could_drop << seat
        position.doubted[seat] |= _passed_over(position, card) & ~position.gathered
        position.best += wins * (card - position.best)
        position.winner += wins * (seat - position.winner)
    position.trick |= 1 << card
    position.turn = (seat + 1) & 3
    if bits.count(position.trick) == 4:
        position.taken[position.winner] |= position.trick
        position.taken[laws.partner(position.winner, position.flags)] |= position.trick
        position.gathered |= position.trick
        position.trick, position.best, position.turn = 0, NO_CARD, position.winner


@inline
def _passed_over(position: Position, card: int) -> CardSet:
    """What a follower can't hold, or would likely have played instead, as it plays as high as is safe."""
    best, higher = position.best, bits.above(card)
    if bits.suit_of(card) != bits.suit_of(best):
        return bits.whole_suit(bits.suit_of(best)) | higher & ~bits.ALL_HEARTS
    if not position.gathered:
        return higher
    would_duck = (position.trick & bits.PENALTY_CARDS != 0) | (bits.count(position.gathered) >= 16)
    return bits.below(best) & (higher if card < best else -int(would_duck))


@inline
def move_all(position: Position, cards: CardSet) -> None:
    """One card, or several of a pass."""
    while cards:
        move(position, bits.lowest(cards))
        cards &= cards - 1


@inline
def advance_pass(position: Position) -> None:
    """Give the turn to a seat whose pass is unfinished, or else exchange the cards."""
    for step in range(4):
        seat = (position.turn + step) & 3
        if bits.count(position.passed[seat]) < 3:
            position.turn = seat
            return
    for seat in range(4):
        position.held[(seat + position.offset) & 3] |= position.passed[seat]
    position.passing = 0
    find_leader(position)


@inline
def lantern(position: Position, viewer: int) -> int:
    """The first seat, from `viewer` on, whose side has every penalty point so far, or `NOBODY`."""
    for step in range(4):
        if laws.holds_every_point(position.taken[(viewer + step) & 3], position.gathered):
            return (viewer + step) & 3
    return laws.NOBODY


@inline
def is_settled(position: Position) -> bool:
    return laws.is_settled(four(position.taken), position.gathered, position.flags)


@inline
def scores(position: Position) -> Four:
    """What the hand adds to each seat's total. A halving counts, so this isn't always the hand's score."""
    before = four(position.totals)
    after, _ = laws.outcome(four(position.taken), before, position.target, position.flags)
    return after[0] - before[0], after[1] - before[1], after[2] - before[2], after[3] - before[3]


def plays_in(position: Position) -> list[tuple[int, int]]:
    """Each seat and card played so far, in order."""
    played = bits.count(int(position["gathered"] | position["trick"]))
    return [divmod(play, 64) for play in position["plays"][:played].tolist()]


@inline
def four(numbers: Any) -> Four:
    return numbers[0], numbers[1], numbers[2], numbers[3]
