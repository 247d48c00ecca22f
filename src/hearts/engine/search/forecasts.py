"""What happens in each option's playouts, for the coach to explain with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.engine.playout import end_positions
from hearts.engine.position import Position, Positions, plays_in
from hearts.engine.search.appraisal import sample_for
from hearts.engine.search.goals import Floats
from hearts.engine.search.race import seating
from hearts.engine.weights import shipped
from hearts.rules import Card, View, laws
from hearts.rules.bits import ALL_HEARTS, QUEEN_OF_SPADES, count
from hearts.rules.cards import DECK, to_cards
from hearts.rules.table import Play
from hearts.rules.view import as_view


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


def forecast(view: View | Mapping[str, Any], include: Iterable[str] = ()) -> list[Forecast]:
    """A forecast of each option that `appraise` values. Every seat plays for the match, if there is one."""
    view = as_view(view)
    _, shown, particles = sample_for(view, include)
    policy = seating(shipped().network, particles, 0, len(particles.weights))
    forecasts = []
    for cards in shown:
        ends = end_positions(policy, particles.positions, cards)
        events = _events(ends, view)
        means = np.average(events, axis=0, weights=particles.weights)
        line = _line(ends[_most_typical(events, means)])[len(view.plays) :]
        queen, shoots, suffers, wins, over, hearts, score = means.tolist()
        forecasts.append(Forecast(to_cards(cards), queen, shoots, suffers, wins, over, hearts, score, line))
    return forecasts


def _events(ends: Positions, view: View) -> NDArray[np.float64]:
    """By deal, in the order of `Forecast`'s figures."""
    seat, totals, target = view.seat, tuple(ends["totals"][0].tolist()), int(ends["target"][0])
    rows = []
    for taken in ends["taken"].tolist():
        after, winner = laws.outcome(taken, totals, target, view.rules.flags)
        own, shoots = taken[seat], laws.is_moon(taken[seat])
        moon = (shoots, not shoots and any(map(laws.is_moon, taken)))
        match = (winner == seat, winner != laws.NOBODY)
        score = after[seat] - totals[seat]
        rows.append((own & QUEEN_OF_SPADES != 0, *moon, *match, count(own & ALL_HEARTS), score))
    return np.array(rows, np.float64)


def _most_typical(events: NDArray[np.float64], means: Floats) -> int:
    """The deal nearest to the means, with each figure taken as a share of its usual range."""
    scales = np.array([1, 1, 1, 1, 1, 13, laws.MOON_POINTS])
    return int((((events - means) / scales) ** 2).sum(axis=1).argmin())


def _line(end: Position) -> tuple[Play, ...]:
    return tuple(Play(seat, DECK[card]) for seat, card in plays_in(end))
