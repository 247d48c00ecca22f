"""What the belief network sees when asked whether a seat holds a card: that seat's own conduct.

A player acts on one hand alone, so each seat is judged apart from the others.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.network.rows import Layout, row
from hearts.engine.position import HIGH_CARDS, Position, lantern
from hearts.rules import bits, laws
from hearts.rules.bits import NO_CARD, SPADES, CardSet, count

LAYOUT = Layout()

# The seat and the card.
CARD = LAYOUT.add(5, 4, 13)
SUIT_PLAYED = LAYOUT.add(4, 6, 11)
SUIT_KNOWN = LAYOUT.add(4, 4, 4)
FORM = LAYOUT.add(10, 3, 7)
PROGRESS = LAYOUT.add(10, 2, 13)
STANDING = LAYOUT.add(4, 7, 7)
# Each card that it has played or passed to the viewer.
RANKS = LAYOUT.add(15, 13, 13)
ORDER = LAYOUT.add(35, 4, 3)
STAKES = LAYOUT.add(21, 4, 6)
OTHER_SUIT = LAYOUT.add(10 * 12, 4, 5)
# The cards dealt to it so far.
LENGTH = LAYOUT.add(4, 8, 12)
ROOM = LAYOUT.add(1, 14, 20)
ROOM_LIKELY = LAYOUT.add(2, 14, 16)
SPADE_HONOURS = LAYOUT.add(20, 3, 5)
RUN = LAYOUT.add(4, 5, 7)
SHORT_SUITS = LAYOUT.add(10, 3, 3)
POWER = LAYOUT.add(30, 8, 4)
SLIPS = LAYOUT.add(8, 3, 4)
GAPS = LAYOUT.add(8, 6, 5)
# Each card that it has played, by its standing among those still out and by who had the lantern.
SAME_SUIT_STANDING = LAYOUT.add(42, 6, 5)
OTHER_SUIT_STANDING = LAYOUT.add(27, 6, 6)
MOON_CONDUCT = LAYOUT.add(16 * 10, 3, 3)
# The seat again.
AMBITION = LAYOUT.add(30, 4, 4)
RULES = LAYOUT.add(10, 2, 3)

MOST_ROWS = 8 + 5 * 13 + 3
"""That `list_rows` writes."""

_LED, _DUCKED, _OVERTOOK, _DISCARDED, _PASSED = range(5)
_BY_PASS = 11
_NO_POINTS, _SPLIT, _OWN, _ANOTHERS = range(4)
_LOW_HEARTS = bits.ALL_HEARTS & ~HIGH_CARDS
_RANK_BANDS = np.array([0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4, 4])
_QUEEN_OF_SPADES = bits.lowest(bits.QUEEN_OF_SPADES)

CLUE = np.dtype([(name, np.int64) for name in ("seat", "card", "best", "trick", "gathered", "lantern")])
"""A card that was played, and how things stood just before."""
Clues: TypeAlias = NDArray[Any]


@inline
def list_clues(position: Position, clues: Clues) -> None:
    """Write a clue for each play so far."""
    best, trick, gathered = NO_CARD, 0, 0
    for index in range(count(position.gathered | position.trick)):
        clue, play = clues[index], int(position.plays[index])
        clue.seat, clue.card = play >> 6, play & 63
        clue.best, clue.trick, clue.gathered = best, trick, gathered
        clue.lantern = _SPLIT if gathered & bits.PENALTY_CARDS else _NO_POINTS
        for step in range(3, -1, -1):
            if laws.holds_every_point(position.taken[(clue.seat + step) & 3], gathered):
                clue.lantern = _ANOTHERS if step else _OWN
        trick |= 1 << clue.card
        if best == NO_CARD or laws.beats(clue.card, best):
            best = clue.card
        if index & 3 == 3:
            best, trick, gathered = NO_CARD, 0, gathered | trick


@inline
def list_rows(position: Position, clues: Clues, seat: int, card: int, rows: NDArray[np.uint16]) -> int:
    """Write the rows for what the seat to move knows of `seat` and `card`, and return how many there are."""
    viewer, suit, gone = position.turn, bits.suit_of(card), position.gathered | position.trick
    size, played = 8, 0
    for index in range(count(gone)):
        if clues[index].seat == seat:
            played |= 1 << clues[index].card
            size = _add_play(clues[index], card, rows, size)
    is_giver = position.offset != 0 and (seat + position.offset) & 3 == viewer
    is_receiver = position.offset != 0 and (viewer + position.offset) & 3 == seat
    given = received = position.passed[seat] * is_giver
    while given:
        rows[size] = _rank_row(_PASSED, bits.lowest(given), card, _BY_PASS)
        size, given = size + 1, given & (given - 1)

    cards, holder = bits.whole_suit(suit), lantern(position, seat)
    relation = (position.offset != 0) + is_giver + 2 * is_receiver
    moon = (holder != laws.NOBODY) + (holder == seat)
    rows[0] = row(CARD, relation, suit, card - 13 * suit)
    rows[1] = row(SUIT_PLAYED, suit, count(played & cards), count(cards & ~gone & ~position.held[viewer]))
    rows[2] = row(
        SUIT_KNOWN, suit, count(received & cards), count(position.passed[viewer] & cards) * is_receiver
    )
    rows[3] = row(FORM, _class_of(card), moon, count(position.taken[seat]) >> 2)
    rows[4] = row(PROGRESS, _class_of(card), int(gone & bits.QUEEN_OF_SPADES != 0), count(gone) >> 2)
    rows[5] = row(STANDING, suit, count(bits.above(card) & ~gone), count(bits.below(card) & ~gone))
    slips = count(played & position.doubted[seat])
    rows[6] = row(
        AMBITION, 3 * _class_of(card) + _moon_prospect(position, seat), position.high_leads[seat], slips
    )
    side = laws.partners_each(position.flags) * (1 + (seat == laws.partner(viewer, position.flags)))
    rows[7] = row(RULES, _class_of(card), position.flags & laws.JACK_BONUS, side)
    return size


@inline
def dealing_rows(
    position: Position, seat: int, card: int, own: CardSet, room: int, open_cards: CardSet
) -> tuple[int, ...]:
    """`own` is what the seat has played or been dealt, and it gets `room` more of `open_cards`."""
    suit, kind = bits.suit_of(card), _class_of(card)
    cards, higher, doubted = bits.whole_suit(suit), own & bits.above(card), position.doubted[seat]
    live, is_doubted = ~(position.gathered | position.trick), doubted >> card & 1
    # The other suits that are dealt in full.
    finished = bits.ALL_SPADES | -(1 << 13 * suit + 13) if suit != SPADES else 0
    void_suits = short_suits = 0
    for other in range(1, 4):
        length, is_finished = count(own & bits.whole_suit(other)), finished >> 13 * other & 1
        void_suits += is_finished & (length == 0)
        short_suits += is_finished & (length <= 2)
    honours = kind + 10 * (own & bits.QUEEN_OF_SPADES != 0)
    return (
        row(LENGTH, suit, count(own & cards), count(open_cards & cards)),
        row(ROOM, 0, room, count(open_cards) - room),
        row(ROOM_LIKELY, is_doubted, room, max(count(open_cards & ~doubted) - room + 3, 0)),
        row(SPADE_HONOURS, honours, count(own & bits.BIG_SPADES), count(own & bits.SMALL_SPADES)),
        row(RUN, suit, count(higher), bits.lowest(higher) - card if higher else 0),
        row(SHORT_SUITS, kind, void_suits, short_suits),
        row(
            POWER,
            3 * kind + _moon_prospect(position, seat),
            count(own & HIGH_CARDS),
            count(own & _LOW_HEARTS),
        ),
        row(SLIPS, 2 * suit + is_doubted, count(own & doubted & cards), count(own & doubted & ~cards)),
        row(
            GAPS,
            2 * suit + is_doubted,
            count(open_cards & bits.below(card) & ~doubted),
            count(own & cards & live),
        ),
    )


@inline
def _add_play(clue: Any, card: int, rows: NDArray[np.uint16], size: int) -> int:
    played, best, is_first = clue.card, clue.best, clue.gathered == 0
    action = _LED
    if best != NO_CARD:
        action = _DISCARDED if bits.suit_of(played) != bits.suit_of(best) else _DUCKED + (played > best)
    is_same_suit, has_rival = bits.suit_of(played) == bits.suit_of(card), _DUCKED <= action <= _OVERTOOK
    if (is_first and action == _LED) or (action == _DUCKED and not is_same_suit):
        return size
    rows[size] = _rank_row(action, played, card, _occasion(clue, action))
    out = ~(clue.gathered | clue.trick)
    stakes = 2 if clue.trick & bits.QUEEN_OF_SPADES else int(clue.trick & bits.ALL_HEARTS != 0)
    manner = 10 * (4 * action + clue.lantern) + _class_of(card)
    rows[size + 1] = row(MOON_CONDUCT, manner, stakes, _standing(played, out) >> 1)
    if not is_same_suit:
        suits = 3 * max(bits.suit_of(played) - 1, 0) + max(bits.suit_of(card) - 1, 0)
        rows[size + 2] = row(
            OTHER_SUIT_STANDING, 9 * max(action - 1, 0) + suits, _standing(played, out), _standing(card, out)
        )
        return size + 3

    # Led, ducked, overtook or discarded; then the same last to play; and anything on the first trick.
    manner = 6 if is_first else action + 3 * (has_rival and count(clue.trick) == 3)
    order = (card > played) + 2 * (has_rival and card > best)
    between = bits.above(min(card, played)) & bits.below(max(card, played)) & ~clue.gathered & ~clue.trick
    kind = max(bits.suit_of(card) - 1, 0)
    if kind == 1 and card >= _QUEEN_OF_SPADES and not clue.gathered & bits.QUEEN_OF_SPADES:
        kind = 3 + (card > _QUEEN_OF_SPADES)
    rows[size + 2] = row(ORDER, 5 * manner + kind, order, count(between))
    rows[size + 3] = row(STAKES, 3 * manner + stakes, order, count(clue.gathered) >> 3)
    case = 6 * manner + 2 * max(bits.suit_of(card) - 1, 0) + (card > played)
    rows[size + 4] = row(
        SAME_SUIT_STANDING, case, count(out & bits.below(played)), count(out & bits.above(card))
    )
    return size + 5


@inline
def _standing(card: int, out: CardSet) -> int:
    """From 0 for the lowest of its suit that is still out, to 5 for the highest."""
    lower, higher = count(out & bits.below(card)), count(out & bits.above(card))
    return 5 if not higher else 0 if not lower else 1 + 4 * lower // (lower + higher + 1)


@inline
def _moon_prospect(position: Position, seat: int) -> int:
    """0 if another has a point, 1 if nobody has, and 2 if this seat has them all."""
    penalties: int = position.gathered & bits.PENALTY_CARDS
    return int(position.taken[seat] & penalties == penalties) * (1 + (penalties != 0))


@inline
def _occasion(clue: Any, action: int) -> int:
    """What a card of one suit says of the other suits depends on this: a number below `_BY_PASS`."""
    queen_is_gone = int((clue.gathered | clue.trick) & bits.QUEEN_OF_SPADES != 0)
    if action == _LED:
        return queen_is_gone + 2 * int(clue.gathered & bits.ALL_HEARTS != 0)
    if action == _DISCARDED:
        return 4 + queen_is_gone if clue.gathered else 6
    return 7 + int(count(clue.trick) == 3) + 2 * int(clue.trick & bits.PENALTY_CARDS != 0)


@inline
def _rank_row(action: int, shown: int, card: int, occasion: int) -> int:
    suit = bits.suit_of(shown)
    if suit != bits.suit_of(card):
        return row(OTHER_SUIT, 12 * _class_of(card) + occasion, suit, _RANK_BANDS[shown - 13 * suit])
    return row(RANKS, 3 * action + max(suit - 1, 0), shown - 13 * suit, card - 13 * suit)


@inline
def _class_of(card: int) -> int:
    """Low or high in each suit, and then the queen of spades and the two above her."""
    suit = bits.suit_of(card)
    if suit == SPADES and card >= _QUEEN_OF_SPADES:
        return 8 + (card > _QUEEN_OF_SPADES)
    return 2 * suit + (card - 13 * suit >= 7)
