"""How the hand tends to end after each option."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hearts.engine.search.appraisal import Appraisal, included
from hearts.engine.search.trials import ROUNDS, Playouts
from hearts.rules import Card, View, laws
from hearts.rules.bits import ALL_HEARTS, QUEEN_OF_SPADES
from hearts.rules.cards import to_set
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
    appraisal = Appraisal(view)
    shown = [option.cards for option in appraisal.options(included(view, include))]
    return [_forecast(cards, appraisal.trial.after(to_set(cards), ROUNDS[-1])) for cards in shown]


def _forecast(cards: tuple[Card, ...], played: Playouts) -> Forecast:
    seat, winner = played.view.seat, played.match_winner
    hearts = np.bitwise_count(played.ends["taken"][:, seat] & ALL_HEARTS)
    chances = (
        played.takes(QUEEN_OF_SPADES),
        played.shoots,
        played.suffers,
        winner == played.view.side,
        winner >= 0,
    )
    events = np.column_stack([*chances, hearts, played.scores[:, seat]])
    means = events.mean(axis=0)
    usual_ranges = np.array([1, 1, 1, 1, 1, 13, laws.MOON_POINTS])
    typical = int((((events - means) / usual_ranges) ** 2).sum(axis=1).argmin())
    queen, shoots, suffers, wins, over, taken, score = means.tolist()
    return Forecast(cards, queen, shoots, suffers, wins, over, taken, score, played.line(typical))
