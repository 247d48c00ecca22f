"""Moves played out on the same deals, with every card kept, so that what happened can be counted."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.determinize import determinize
from hearts.engine.inference.particles import Belief, Particles
from hearts.engine.jit import kernel
from hearts.engine.network.policy import greedy_policy
from hearts.engine.playout import Results, Scores, try_moves
from hearts.engine.position import POSITION, Positions, four, plays_in
from hearts.engine.seeding import view_random
from hearts.engine.weights import shipped
from hearts.rules import Card, Hand, View, laws
from hearts.rules.bits import PENALTY_CARDS, CardSet
from hearts.rules.cards import DECK, to_cards, to_set
from hearts.rules.table import Play

Flags: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int64]

ROUNDS = (32, 64, 128, 256, 512, 1024)
"""The numbers of deals that a move can be tried on. Each round's deals begin with those of the last."""

_PENALTIES = np.array([laws.penalty_points(card.bit) for card in DECK])


@dataclass(frozen=True, eq=False)
class Playouts:
    """Some deals, each played on after the same move until no score can change.

    Arrays are by deal, and then by trick or by seat. Every seat plays for the match, if there is one.
    """

    view: View
    ends: Positions
    results: Results

    def __len__(self) -> int:
        return len(self.ends)

    def takes(self, cards: CardSet, seat: int | None = None) -> Flags:
        """Whether a seat's side, or else the viewer's, ends with all of these."""
        return np.asarray(self.ends["taken"][:, self.view.seat if seat is None else seat] & cards == cards)

    @cached_property
    def shoots(self) -> Flags:
        return self.takes(PENALTY_CARDS)

    @cached_property
    def suffers(self) -> Flags:
        return np.asarray((self.results.shooters != laws.NOBODY) & ~self.shoots)

    @property
    def scores(self) -> Scores:
        """As the score sheet would show them."""
        return self._outcomes[:, :4]

    @property
    def match_winner(self) -> Numbers:
        return self._outcomes[:, 4]

    @cached_property
    def cards(self) -> Numbers:
        """By deal, trick and place in it. Those past the end of a playout mean nothing."""
        return self._plays % 64

    @cached_property
    def seats(self) -> Numbers:
        """Who played each of `cards`."""
        return self._plays // 64

    @cached_property
    def winning_cards(self) -> Numbers:
        return np.asarray((self.cards * (self.cards // 13 == self.cards[..., :1] // 13)).max(axis=-1))

    @cached_property
    def penalties(self) -> Numbers:
        """The points that the viewer's side takes in each trick, for hearts and the queen."""
        won = self.ends["taken"][:, self.view.seat, None] >> self.winning_cards & 1
        played = np.arange(13) < np.bitwise_count(self.ends["gathered"])[:, None] // 4
        return np.asarray(_PENALTIES[self.cards].sum(axis=-1) * won * played)

    def line(self, deal: int) -> tuple[Play, ...]:
        plays = plays_in(self.ends[deal])[len(self.view.plays) :]
        return tuple(Play(seat, DECK[card]) for seat, card in plays)

    def hands(self, deal: int) -> list[tuple[Card, ...]]:
        """The four hands as the line begins, which is after any pass."""
        held = self.ends["held"][deal].tolist()
        for seat, card in self.line(deal):
            held[seat] |= card.bit
        return [to_cards(cards) for cards in held]

    @cached_property
    def _plays(self) -> Numbers:
        return self.ends["plays"].reshape(-1, 13, 4).astype(np.int64)

    @cached_property
    def _outcomes(self) -> Numbers:
        outcomes = np.empty((len(self), 5), np.int64)
        _fill_outcomes(self.ends, outcomes)
        return outcomes


class Trial:
    """Deals that fit a view, on which any move can be tried. A move meets each deal once."""

    def __init__(self, view: View, seed: int = 0) -> None:
        self._view, self._belief = view, Belief(shipped(), view, view_random(view, seed).getrandbits(64))
        self._rounds: list[Particles] = []
        self._ends: dict[CardSet, Positions] = {}
        self._results: dict[CardSet, list[Results]] = {}

    def after(self, move: CardSet, deals: int) -> Playouts:
        """`deals` is one of `ROUNDS`."""
        if move not in self._ends:
            self._ends[move], self._results[move] = np.empty(ROUNDS[-1], POSITION), []
        ends, found, rounds = self._ends[move], self._results[move], ROUNDS.index(deals) + 1
        for number in range(len(found), rounds):
            start, stop = (0, *ROUNDS)[number : number + 2]
            if number == len(self._rounds):
                self._rounds.append(self._belief.draw(stop - start))
            particles = self._rounds[number]
            found.append(
                try_moves(particles.policy, particles.positions, np.array([move], np.int64), ends[start:stop])
            )
        results = Results(*(np.concatenate(parts, axis=1)[0] for parts in zip(*found[:rounds], strict=True)))
        return Playouts(self._view, ends[:deals], results)


def as_dealt(view: View, hand: Hand, move: CardSet) -> Playouts:
    """A move on the true deal of a finished hand. Each seat still plays on what it alone can see."""
    given = np.array([to_set(cards) for cards in hand.passes], np.int64)
    held = np.array([to_set(cards) for cards in hand.deal], np.int64)
    if view.must_pass:
        given[view.seat] = 0
    else:
        held = (held | np.roll(given, hand.passing.offset)) & ~view.table.played
    positions, ends = determinize(view, (held & ~given)[None]), np.empty(1, POSITION)
    positions["passed"] = given
    scores, shooters = try_moves(
        greedy_policy(shipped().network, 1), positions, np.array([move], np.int64), ends
    )
    return Playouts(view, ends, Results(scores[0], shooters[0]))


@kernel
def _fill_outcomes(ends: Positions, outcomes: Numbers) -> None:
    for deal in range(len(ends)):
        end = ends[deal]
        taken, totals = four(end.taken), four(end.totals)
        scores = laws.hand_scores(taken, totals, end.target, end.flags)
        for seat in range(4):
            outcomes[deal, seat] = scores[seat]
        outcomes[deal, 4] = laws.outcome(taken, totals, end.target, end.flags)[1]
