"""What a finished hand is worth to a seat: its margin, or its chance of winning the match."""

from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.heuristics.blunders import must_stop_moon, sound_cards
from hearts.engine.heuristics.sight import sight_of
from hearts.engine.jit import kernel
from hearts.engine.playout import Results, Scores
from hearts.engine.position import Four, four
from hearts.engine.search.standings import TYPICAL_RESULTS, points_per_win, win_chance
from hearts.rules import View, laws
from hearts.rules.bits import QUEEN_OF_SPADES, CardSet

Floats: TypeAlias = NDArray[np.float64]

_MATCH_MISMATCH = 0.15
"""The network sees the totals only roughly, and has had less practice with them."""

# Another's moon costs two bystanders as much, so by the margin alone it often pays to leave the blocking to
# them. People can't be counted on for that. So a card that ducks a trick which would stop a moon is charged
# something, and much more on the deals where the moon then comes off.
_DUCKING_COST, _MOON_COST = 6.0, 26.0

_TIE_BREAK = 1e-5
"""What a point of margin adds to the chance of winning: enough to choose by when the match is in hand."""
_LOST_MARGIN = -100.0
"""Every lost match counts as this margin, which is below any other, so no score makes up for losing."""


@dataclass(frozen=True)
class Goal:
    """Worth is always on the scale of points, so that it can be weighed against the network's values."""

    seat: int
    ducks: CardSet = 0
    """The cards that would pass up a chance to stop a moon."""
    totals: Four = (0, 0, 0, 0)
    target: int = 0
    """0 for this hand alone."""
    flags: int = 0
    scale: float = 1.0
    """How many points the match is worth."""
    divergence: float = 0.0
    """From 0 to 1: how little the chance of winning goes with the margin."""

    @property
    def mismatch(self) -> float:
        """From 0 to 1: how far this goal is from what the network knows well."""
        return 1.0 if self.ducks else _MATCH_MISMATCH * self.divergence

    def worth(self, moves: NDArray[np.int64], results: Results) -> Floats:
        """By move and deal."""
        worths = self.of_scores(results.scores)
        if not self.ducks:
            return worths
        charged = worths - self.charges(moves, results)
        if not self.target:
            return charged
        # A duck that wins the match is no fault, and no charge may make a live match worse than a lost one.
        return np.where(self.chances(results.scores) == 1, worths, np.maximum(charged, np.minimum(worths, 0)))

    def of_scores(self, scores: Scores) -> Floats:
        margins: Floats = (scores @ (1 - 4 * (np.arange(4) == self.seat))) / 3
        if not self.target:
            return margins
        chances = self.chances(scores)
        tie_breaks = np.where(chances > 0, np.maximum(margins, _LOST_MARGIN + 1), _LOST_MARGIN)
        return self.scale * (chances + _TIE_BREAK * tie_breaks)

    def chances(self, scores: Scores) -> Floats:
        """Of winning the match."""
        chances = np.empty(scores.shape[:-1])
        match = self.totals, self.target, self.flags, self.seat
        _fill_chances(scores.reshape(-1, 4), *match, chances.reshape(-1))
        return chances

    def suffers(self, results: Results) -> NDArray[np.bool_]:
        """Whether another side shoots the moon."""
        return np.asarray((results.shooters != laws.NOBODY) & (results.shooters != self.seat))

    def charges(self, moves: NDArray[np.int64], results: Results) -> Floats:
        cost = _DUCKING_COST + _MOON_COST * self.suffers(results)
        return np.asarray((1 - self.divergence) * cost * (moves & self.ducks != 0)[:, None])


def goal_of(view: View) -> Goal:
    """The match if the view gives the totals and the target, or else this hand alone."""
    hand = Goal(view.seat, _ducks(view))
    if view.totals is None or view.target is None:
        return hand
    totals, flags = four(view.totals), view.rules.flags
    scale = _scale(totals, view.target, flags, view.seat)
    match = replace(hand, totals=totals, target=view.target, flags=flags, scale=scale)
    typical = TYPICAL_RESULTS[laws.partners_each(flags)]
    margins = hand.of_scores(typical)
    return replace(
        match, divergence=min(float((match.of_scores(typical) - margins).var() / margins.var()), 1.0)
    )


def _ducks(view: View) -> CardSet:
    if not view.must_play or not must_stop_moon(sight := sight_of(view)):
        return 0
    return view.legal & ~sound_cards(sight) & ~QUEEN_OF_SPADES


@kernel
def _scale(totals: Four, target: int, flags: int, seat: int) -> float:
    return points_per_win(totals, target, flags, seat)


@kernel
def _fill_chances(results: Scores, totals: Four, target: int, flags: int, seat: int, chances: Floats) -> None:
    for index in range(len(results)):
        chances[index] = win_chance(totals, four(results[index]), target, flags, seat)
