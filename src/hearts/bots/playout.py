"""Imagined deals played to the end by Hard in every seat, each seeing only its own cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts.bots import blunders, judgement, odds, passing, shooting
from hearts.bots.jit import compilable, compile_module, kernel
from hearts.bots.odds import NO_CARD, Sight
from hearts.bots.sampling import Deals
from hearts.rules import View
from hearts.rules.bits import (
    ALL_CARDS,
    PENALTY_CARDS,
    TWO_OF_CLUBS,
    CardSet,
    count,
    lowest,
    suit_of,
    whole_suit,
)
from hearts.rules.cards import to_set
from hearts.rules.laws import NOBODY, beats, hand_score, is_moon, scoring_cards

compile_module(odds)
compile_module(blunders)
compile_module(judgement)
compile_module(passing)
compile_module(shooting)


class Position(NamedTuple):
    """Where the playouts start: what everyone has seen, and where the thinking seat sent its pass."""

    seat: int
    trick: CardSet
    best: int
    winner: int
    taken: tuple[CardSet, ...]
    lacks: tuple[CardSet, ...]
    """For each seat, the suits that it has failed to follow."""
    passed: CardSet
    receiver: int
    flags: int
    for_moon: bool
    """Whether the thinking seat plays for a moon, for as long as one can be made."""


def position_of(view: View, for_moon: bool) -> Position:
    table = view.table
    lacks = [0, 0, 0, 0]
    for index, (seat, card) in enumerate(view.plays):
        led_suit = view.plays[index - index % 4].card.suit
        if card.suit != led_suit:
            lacks[seat] |= whole_suit(led_suit)
    return Position(
        seat=view.seat,
        trick=table.played & ~table.gathered,
        best=table.best.card.number if table.best else NO_CARD,
        winner=table.best.seat if table.best else NOBODY,
        taken=tuple(table.taken),
        lacks=tuple(lacks),
        passed=to_set(view.passed),
        receiver=view.passing.receiver(view.seat),
        flags=table.flags,
        for_moon=for_moon,
    )


def play_out(view: View, deals: Deals, for_moon: bool = False) -> NDArray[np.int64]:
    """The four final scores for each legal card on each deal, indexed in that order: card, deal, seat."""
    cards = np.array([card.number for card in view.legal_cards()], dtype=np.int64)
    scores = np.empty((len(cards), len(deals), 4), dtype=np.int64)
    _play_all(position_of(view, for_moon), cards, deals, scores)
    return scores


def play_out_passes(
    view: View, passes: Sequence[CardSet], deals: Deals, for_moon: bool = False
) -> NDArray[np.int64]:
    """As `play_out`, for each of the seat's passes. The other seats pass as Hard does."""
    start, given = position_of(view, for_moon), np.empty_like(deals)
    _pass_all(deals, start.flags, given)
    two_of_clubs = np.array([lowest(TWO_OF_CLUBS)], dtype=np.int64)
    scores = np.empty((len(passes), len(deals), 4), dtype=np.int64)
    for option, cards in enumerate(passes):
        given[:, view.seat] = cards
        exchanged = deals & ~given | np.roll(given, view.passing.offset, axis=1)
        _play_all(start._replace(passed=cards), two_of_clubs, exchanged, scores[option : option + 1])
    return scores


@kernel
def _pass_all(deals: Deals, flags: int, given: Deals) -> None:
    for deal in range(len(deals)):
        for seat in range(4):
            given[deal, seat] = passing.choose_pass(deals[deal, seat], flags)


@kernel
def _play_all(start: Position, cards: NDArray[np.int64], deals: Deals, scores: NDArray[np.int64]) -> None:
    held, taken, lacks = np.empty(4, np.int64), np.empty(4, np.int64), np.empty(4, np.int64)
    for option in range(len(cards)):
        for deal in range(len(deals)):
            for seat in range(4):
                held[seat], taken[seat], lacks[seat] = deals[deal, seat], start.taken[seat], start.lacks[seat]
            _finish_hand(start, cards[option], held, taken, lacks)
            moon_shot = is_moon(taken[0]) or is_moon(taken[1]) or is_moon(taken[2]) or is_moon(taken[3])
            for seat in range(4):
                scores[option, deal, seat] = hand_score(taken[seat], moon_shot, start.flags)


@compilable
def _finish_hand(
    start: Position, card: int, held: NDArray[np.int64], taken: NDArray[np.int64], lacks: NDArray[np.int64]
) -> None:
    """Have its holder play `card`, then go on until no scoring card is left."""
    seat, trick, best, winner = 0, start.trick, start.best, start.winner
    while not held[seat] & 1 << card:
        seat += 1
    gathered = taken[0] | taken[1] | taken[2] | taken[3]
    while True:
        held[seat] &= ~(1 << card)
        trick |= 1 << card
        if best == NO_CARD or beats(card, best):
            best, winner = card, seat
        elif suit_of(card) != suit_of(best):
            lacks[seat] |= whole_suit(suit_of(best))
        seat = (seat + 1) % 4
        if count(trick) == 4:
            taken[winner] |= trick
            gathered |= trick
            if not scoring_cards(start.flags) & ~gathered:
                return
            seat, trick, best, winner = winner, 0, NO_CARD, NOBODY

        hidden = ALL_CARDS & ~(gathered | trick | held[seat])
        others = (
            hidden & ~_ruled_out(start, seat, (seat + 1) % 4, lacks),
            hidden & ~_ruled_out(start, seat, (seat + 2) % 4, lacks),
            hidden & ~_ruled_out(start, seat, (seat + 3) % 4, lacks),
        )
        on_top = NOBODY if winner == NOBODY else (winner - seat - 1) % 4
        lantern = _lantern(seat, taken, gathered)
        sight = Sight(
            held[seat],
            others,
            others[0] | others[1] | others[2],
            gathered,
            trick,
            best,
            on_top,
            lantern,
            start.flags,
        )
        if start.for_moon and seat == start.seat and odds.may_shoot(sight):
            card = shooting.choose_card(sight)
        else:
            card = judgement.choose_card(sight)


@compilable
def _ruled_out(start: Position, viewer: int, seat: int, lacks: NDArray[np.int64]) -> CardSet:
    ruled_out: CardSet = lacks[seat]
    return ruled_out | start.passed if viewer == start.seat and seat != start.receiver else ruled_out


@compilable
def _lantern(viewer: int, taken: NDArray[np.int64], gathered: CardSet) -> int:
    penalties = gathered & PENALTY_CARDS
    for step in range(4):
        if penalties and taken[(viewer + 1 + step) % 4] & PENALTY_CARDS == penalties:
            return step
    return NOBODY
