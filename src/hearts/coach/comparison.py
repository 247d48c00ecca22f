"""Two choices played out on the same deals, and where the difference between them comes from."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.coach.facts import Fact
from hearts.coach.spot import Spot
from hearts.rules import Card, View, laws
from hearts.rules.bits import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, CardSet

if TYPE_CHECKING:
    from hearts.engine.search.appraisal import Appraisal
    from hearts.engine.search.trials import Playouts

Cards: TypeAlias = tuple[Card, ...]
ByDeal: TypeAlias = NDArray[Any]


class Reason(NamedTuple):
    plan: str
    facts: tuple[Fact, ...]
    stake: ByDeal | None = None
    """The points that the plan's result saves. Without them, it stands or falls with the whole gap."""
    is_faint: bool = False
    """It is seldom what a teacher would say, so it is given only when nothing else fits."""


def reason(plan: str, *facts: Fact | None, stake: ByDeal | None = None, is_faint: bool = False) -> Reason:
    return Reason(plan, tuple(filter(None, facts)), stake, is_faint)


@dataclass(frozen=True)
class Comparison:
    appraisal: "Appraisal"
    cards: Cards
    """The choice to speak for."""
    rivals: Cards
    ours: "Playouts"
    theirs: "Playouts"
    is_a_mistake: bool
    """Whether the rival was chosen. If not, `cards` was, and the rival is only there to show why."""

    @property
    def view(self) -> View:
        return self.appraisal.view

    @cached_property
    def spot(self) -> Spot:
        return Spot(self.view)

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def rival(self) -> Card:
        return self.rivals[0]

    @cached_property
    def gains(self) -> ByDeal:
        """How much better `cards` does. This and the stakes below are in points."""
        return self.appraisal.worth(self.ours) - self.appraisal.worth(self.theirs)

    @cached_property
    def hand_gains(self) -> ByDeal:
        return self.appraisal.hand_worth(self.ours) - self.appraisal.hand_worth(self.theirs)

    @property
    def own_moon(self) -> ByDeal:
        return np.asarray(self.gains * (self.ours.shoots != self.theirs.shoots))

    @property
    def others_moon(self) -> ByDeal:
        return np.asarray((self.gains - self.own_moon) * (self.ours.suffers != self.theirs.suffers))

    @property
    def queen(self) -> ByDeal:
        return self._saving(QUEEN_OF_SPADES, laws.QUEEN_POINTS)

    @property
    def jack(self) -> ByDeal:
        return self._saving(JACK_OF_DIAMONDS, laws.bonus_points(JACK_OF_DIAMONDS, self.view.rules.flags))

    @cached_property
    def now(self) -> ByDeal:
        """In this trick."""
        return np.asarray(self._is_quiet * (self.theirs.penalties - self.ours.penalties)[:, self._trick])

    @cached_property
    def queen_now(self) -> ByDeal:
        theirs, ours = (
            each.penalties[:, self._trick] >= laws.QUEEN_POINTS for each in (self.theirs, self.ours)
        )
        return np.asarray(self._is_quiet * laws.QUEEN_POINTS * (1 * theirs - ours))

    def later_in(self, suit: int) -> ByDeal:
        """In the later tricks of a suit."""
        first = self._trick + (not self.view.must_pass)
        theirs, ours = (
            (each.penalties * (each.winning_cards // 13 == suit))[:, first:].sum(axis=1)
            for each in (self.theirs, self.ours)
        )
        return np.asarray(self._is_quiet * (theirs - ours))

    def wins_now(self, played: "Playouts", card: Card) -> ByDeal:
        return np.asarray(played.winning_cards[:, self._trick] == card.number)

    def cost_now(self) -> float:
        """The points that `cards` takes in this trick."""
        return float(self.ours.penalties[:, self._trick].mean())

    def throwers(self, cards: CardSet) -> list[int]:
        """The later seats that, in some deal, put one of `cards` on a trick which the rival wins."""
        thrown = cards >> self.theirs.cards[:, self._trick] & 1 > 0
        seats = self.theirs.seats[:, self._trick][thrown & self.wins_now(self.theirs, self.rival)[:, None]]
        times = np.bincount(seats.astype(np.intp), minlength=4)
        return sorted((seat for seat in self.spot.later_seats if times[seat]), key=lambda seat: -times[seat])

    def loses_later(self, card: Card) -> float:
        """How often a card that is kept goes on to lose a trick of its own suit."""
        played, over = self.ours, np.bitwise_count(self.ours.ends["gathered"])[:, None] // 4
        is_there = (played.cards == card.number).any(axis=2) & (np.arange(13) < over)
        is_beaten = (played.winning_cards // 13 == card.suit) & (played.winning_cards > card.number)
        return float((is_there & is_beaten).any(axis=1).mean())

    @property
    def _trick(self) -> int:
        return len(self.view.table.tricks)

    @cached_property
    def _is_quiet(self) -> ByDeal:
        """The deals with no moon after either choice."""
        return ~(self.ours.shoots | self.theirs.shoots | self.ours.suffers | self.theirs.suffers)

    def _saving(self, card: CardSet, points: int) -> ByDeal:
        return np.asarray(self._is_quiet * points * (1 * self.theirs.takes(card) - self.ours.takes(card)))
