"""Two choices played out on the same deals, and where the difference between them comes from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.coach.causes import Cause
from hearts.coach.facts import Fact
from hearts.coach.ideas import IDEA_OF
from hearts.engine.search.forecasts import Playouts
from hearts.rules import Card, View, laws
from hearts.rules.bits import JACK_OF_DIAMONDS

Measure = Callable[[Playouts], NDArray[Any]]
"""A number or a yes for each deal."""

# A smaller difference, or one within this many standard errors, isn't quoted.
_SMALLEST_CHANCE, _ERRORS = 0.015, 3.5
_RARE = 0.2
_SMALLEST_MEAN = 0.3
_SMALLEST_STAKE, _SMALLEST_SHARE = 0.1, 0.4


@dataclass(frozen=True)
class Contrast:
    view: View
    cards: tuple[Card, ...]
    rival: tuple[Card, ...]
    ours: Playouts
    """After `cards`, which are to be spoken for."""
    theirs: Playouts

    @cached_property
    def now(self) -> NDArray[np.bool_]:
        """The trick in progress, among the 13."""
        return np.asarray((np.arange(13) == len(self.view.table.tricks)) & ~self.later)

    @cached_property
    def later(self) -> NDArray[np.bool_]:
        """The tricks after the one in progress. For a pass, all of them."""
        return np.asarray(np.arange(13) > (-1 if self.view.must_pass else len(self.view.table.tricks)))

    @cached_property
    def stakes(self) -> dict[Cause, NDArray[Any]]:
        """By deal, the points that the rival loses to each cause. They add up to its whole loss."""
        lost, own = self.theirs.points - self.ours.points, self.ours.shoots | self.theirs.shoots
        queen = [
            laws.QUEEN_POINTS * (each.penalties >= laws.QUEEN_POINTS) for each in (self.theirs, self.ours)
        ]
        queens = (queen[0] - queen[1]) * self._is_quiet[:, None]
        hearts = (self.theirs.penalties - self.ours.penalties) * self._is_quiet[:, None] - queens
        jack = self.theirs.takes(JACK_OF_DIAMONDS) * 1 - self.ours.takes(JACK_OF_DIAMONDS)
        return {
            Cause.QUEEN_NOW: queens @ self.now,
            Cause.HEARTS_NOW: hearts @ self.now,
            Cause.QUEEN_LATER: queens @ self.later,
            Cause.HEARTS_LATER: hearts @ self.later,
            Cause.OWN_MOON: lost * own,
            Cause.OTHERS_MOON: lost * (~own & ~self._is_quiet),
            Cause.JACK: jack * self._is_quiet * laws.bonus_points(JACK_OF_DIAMONDS, self.view.rules.flags),
        }

    @cached_property
    def chief_cause(self) -> Cause:
        return max(self.stakes, key=self.stake)

    @property
    def loss(self) -> float:
        return self.ours.mean(self.theirs.points - self.ours.points)

    def stake(self, causes: Cause) -> float:
        """Points that are only put off until later, or taken sooner, are no loss."""
        wholes = (Cause.QUEEN, Cause.HEARTS, Cause.OWN_MOON, Cause.OTHERS_MOON, Cause.JACK)
        return sum(
            min(self._lost_to(causes & whole), self._lost_to(whole)) for whole in wholes if causes & whole
        )

    def stake_in(self, tricks: Measure) -> float:
        """The points that the rival loses in some kind of trick, moons aside."""
        theirs, ours = ((each.penalties * tricks(each)).sum(axis=1) for each in (self.theirs, self.ours))
        return self.ours.mean((theirs - ours) * self._is_quiet)

    def stake_in_suit(self, suit: int) -> float:
        return self.stake_in(lambda played: (played.winning_cards // 13 == suit) & self.later)

    def matters(self, stake: float) -> bool:
        return stake >= max(_SMALLEST_STAKE, _SMALLEST_SHARE * self.stake(self.chief_cause))

    def bears_out(self, causes: Cause, suit: int | None = None) -> bool:
        """Whether a good part of the rival's loss is down to one of these causes, or to them together."""
        stakes = [self.stake(causes), *map(self.stake, causes)]
        if Cause.SUIT in causes and suit is not None:
            stakes.append(self.stake_in_suit(suit))
        if Cause.ON_LEAD in causes:
            stakes.append(self.stake_in(lambda played: played.leads & self.later))
        # So few hands shoot that a word about it would mislead, unless it is the heart of the matter.
        is_a_long_shot = causes is Cause.OWN_MOON and self.chief_cause is not Cause.OWN_MOON
        return self.matters(max(stakes)) and not is_a_long_shot

    def risk(self, kind: str, event: Measure, **details: Any) -> Fact | None:
        """The two chances of an event, if it is clearly likelier after the rival."""
        return self._chances(kind, event, -1, details)

    def hope(self, kind: str, event: Measure, **details: Any) -> Fact | None:
        """The same, if it is clearly likelier after `cards`."""
        return self._chances(kind, event, 1, details)

    def means(self, kind: str, points: Measure, **details: Any) -> Fact | None:
        """The two means, if the rival's is clearly the greater."""
        if not self._is_clear(points, -1, _SMALLEST_MEAN):
            return None
        ours, theirs = (round(each.mean(points(each)), 1) for each in (self.ours, self.theirs))
        return self.fact(kind, expected=ours, rival_expected=theirs, **details)

    def fact(self, kind: str, **details: Any) -> Fact:
        """Two passes are told apart by the cards in which they differ."""
        cards = tuple(card for card in self.cards if card not in self.rival)
        rival = tuple(card for card in self.rival if card not in self.cards)
        return Fact(f"pass_{kind}" if self.view.must_pass else kind, cards=cards, rival=rival, **details)

    @cached_property
    def _is_quiet(self) -> NDArray[np.bool_]:
        """The deals with no moon after either choice."""
        return ~(self.ours.shoots | self.theirs.shoots | self.ours.suffers | self.theirs.suffers)

    def _lost_to(self, causes: Cause) -> float:
        return sum(self.ours.mean(lost) for cause, lost in self.stakes.items() if cause in causes)

    def _chances(self, kind: str, event: Measure, sign: int, details: dict[str, Any]) -> Fact | None:
        if not self._is_clear(event, sign, _SMALLEST_CHANCE):
            return None
        chances = [each.mean(event(each)) for each in (self.ours, self.theirs)]
        # A few chances in a hundred matter only for a moon or the match, and are known well only when small.
        is_fine = IDEA_OF[kind] in ("moon", "match") and (max(chances) < _RARE or kind == "match_chance")
        for total, least_gap in ((10, 2), (20, 1), (100, 1))[: 2 + is_fine]:
            ours, theirs = (round(total * chance) for chance in chances)
            if abs(ours - theirs) >= least_gap and abs(chances[0] - chances[1]) >= 0.7 / total:
                return self.fact(kind, count=ours, rival_count=theirs, total=total, **details)
        return None

    def _is_clear(self, measure: Measure, sign: int, smallest: float) -> bool:
        gaps = sign * (1.0 * measure(self.ours) - measure(self.theirs))
        return bool(gaps.mean() >= max(smallest, _ERRORS * gaps.std() / len(gaps) ** 0.5))
