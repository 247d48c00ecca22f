"""What happens in an option's playouts, trick by trick, for the coach to explain with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.determinize import determinize
from hearts.engine.inference.particles import Belief, Particles
from hearts.engine.network.policy import greedy_policy
from hearts.engine.playout import Scores, end_positions
from hearts.engine.position import Positions, plays_in
from hearts.engine.search.appraisal import included, options_shown
from hearts.engine.search.goals import Floats, Goal, goal_of
from hearts.engine.search.standings import POINTS_PER_MARGIN
from hearts.engine.seeding import view_random
from hearts.engine.weights import shipped
from hearts.rules import Card, Hand, View, laws
from hearts.rules.bits import ALL_HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, CardSet
from hearts.rules.cards import DECK, to_cards, to_set
from hearts.rules.table import Play
from hearts.rules.view import as_view

Flags: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int64]

DEALS = 1000

_PENALTIES = np.array([laws.penalty_points(card.bit) for card in DECK])


@dataclass(frozen=True)
class Forecast:
    """How the hand ends after one card or pass, counting what is taken already. Chances are from 0 to 1."""

    cards: tuple[Card, ...]
    takes_queen: float
    shoots_moon: float
    suffers_moon: float
    wins_match: float
    """With this hand."""
    ends_match: float
    """Whoever wins it."""
    hearts: float
    score: float
    """The mean of what the score sheet would show."""
    line: tuple[Play, ...]
    """The most typical playout, from the next card until no score can change."""


@dataclass(frozen=True, eq=False)
class Playouts:
    """Some deals, each played on after the same move until no score can change.

    Arrays are by deal, and then by trick or by seat. Every seat plays for the match, if there is one.
    """

    view: View
    ends: Positions

    def mean(self, by_deal: NDArray[Any]) -> float:
        return float(by_deal.mean())

    def takes(self, cards: CardSet, seat: int | None = None) -> Flags:
        """Whether a seat, or else the viewer, ends with all of these."""
        return np.asarray(self.ends["taken"][:, self.view.seat if seat is None else seat] & cards == cards)

    @property
    def shoots(self) -> Flags:
        return self.takes(PENALTY_CARDS)

    @cached_property
    def suffers(self) -> Flags:
        moon = (self.ends["taken"] & PENALTY_CARDS == PENALTY_CARDS).any(axis=1)
        return np.asarray(moon & ~self.shoots)

    @property
    def scores(self) -> Scores:
        """As the score sheet would show them."""
        return self._results[:, :4]

    @property
    def totals(self) -> Scores:
        return self._results[:, 4:8]

    @property
    def match_winner(self) -> Numbers:
        return self._results[:, 8]

    @property
    def match_chance(self) -> Floats:
        return goal_of(self.view).chances(self.totals - np.array(self.view.totals))

    @cached_property
    def points(self) -> Floats:
        """What the hand costs the viewer against the others, in the units of an `Option`'s loss."""
        return -POINTS_PER_MARGIN * Goal(self.view.seat).of_scores(self.scores)

    @property
    def leads(self) -> Flags:
        """Whether the viewer leads each trick."""
        return np.asarray(self._plays[..., 0] // 64 == self.view.seat)

    @cached_property
    def winning_cards(self) -> Numbers:
        cards = self._plays % 64
        return np.asarray((cards * (cards // 13 == cards[..., :1] // 13)).max(axis=-1))

    @cached_property
    def penalties(self) -> Numbers:
        """The points that the viewer takes in each trick, for hearts and the queen."""
        won = self.ends["taken"][:, self.view.seat, None] >> self.winning_cards & 1
        played = np.arange(13) < np.bitwise_count(self.ends["gathered"])[:, None] // 4
        return np.asarray(_PENALTIES[self._plays % 64].sum(axis=-1) * won * played)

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
        return self.ends["plays"][:, :52].reshape(-1, 13, 4).astype(np.int64)

    @cached_property
    def _results(self) -> Numbers:
        totals, target, flags = self.view.totals or (0,) * 4, self.view.target or 0, self.view.rules.flags
        rows = []
        for taken in self.ends["taken"].tolist():
            after, winner = laws.outcome(taken, totals, target, flags)
            rows.append((*laws.hand_scores(taken, totals, target, flags), *after, winner))
        return np.array(rows)


class Trial:
    """One set of deals, on which any move can be tried."""

    def __init__(self, view: View, particles: Particles) -> None:
        self._view, self._particles = view, particles
        self._tried: dict[CardSet, Playouts] = {}

    @classmethod
    def sampled(cls, view: View, seed: int = 1, effort: int = 1) -> "Trial":
        """Deals that fit the view. They aren't those that valued its options, whose luck picked the best."""
        state = view_random(view, seed).getrandbits(64)
        return cls(view, Belief(shipped(), view, state).draw(DEALS * effort))

    @classmethod
    def as_dealt(cls, view: View, hand: Hand) -> "Trial":
        """The one true deal of a finished hand. Each seat still plays on what it alone can see."""
        given = np.array([to_set(cards) for cards in hand.passes])
        held = np.array([to_set(cards) for cards in hand.deal])
        if view.must_pass:
            given[view.seat] = 0
        else:
            held = (held | np.roll(given, hand.passing.offset)) & ~view.table.played
        positions = determinize(view, (held & ~given)[None])
        positions["passed"] = given
        return cls(view, Particles(positions, greedy_policy(shipped().network, 1)))

    def after(self, cards: Iterable[Card]) -> Playouts:
        move, particles = to_set(cards), self._particles
        if move not in self._tried:
            self._tried[move] = Playouts(
                self._view, end_positions(particles.policy, particles.positions, move)
            )
        return self._tried[move]


def forecast(view: View | Mapping[str, Any], include: Iterable[str] = ()) -> list[Forecast]:
    """A forecast of each option that `appraise` values. Every seat plays for the match, if there is one."""
    view = as_view(view)
    _, shown = options_shown(view, included(view, include))
    trial = Trial.sampled(view)
    return [_forecast(cards, trial.after(cards)) for cards in map(to_cards, shown)]


def _forecast(cards: tuple[Card, ...], played: Playouts) -> Forecast:
    seat, winner = played.view.seat, played.match_winner
    hearts = np.bitwise_count(played.ends["taken"][:, seat] & ALL_HEARTS)
    chances = (played.takes(QUEEN_OF_SPADES), played.shoots, played.suffers, winner == seat, winner >= 0)
    events = np.column_stack([*chances, hearts, played.scores[:, seat]])
    means = events.mean(axis=0)
    usual_ranges = np.array([1, 1, 1, 1, 1, 13, laws.MOON_POINTS])
    typical = int((((events - means) / usual_ranges) ** 2).sum(axis=1).argmin())
    queen, shoots, suffers, wins, over, taken, score = means.tolist()
    return Forecast(cards, queen, shoots, suffers, wins, over, taken, score, played.line(typical))
