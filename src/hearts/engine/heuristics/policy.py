"""Hard as a playout policy."""

from typing import NamedTuple

from hearts.engine.heuristics import blunders, judgement, odds, passing, shooting
from hearts.engine.heuristics.sight import Sight
from hearts.engine.jit import compile_module, inline
from hearts.engine.position import Position, lantern
from hearts.rules.bits import ALL_CARDS, NO_CARD, CardSet, lowest, whole_suit
from hearts.rules.laws import NOBODY

for _module in (odds, blunders, judgement, passing, shooting):
    compile_module(_module)


class HeuristicPolicy(NamedTuple):
    viewer: int
    """The seat that is thinking. Only it remembers where its passed cards went."""
    for_moon: bool = False
    """Whether the viewer plays for a moon, for as long as one can be made."""

    def choose(self, position: Position, deal: int) -> int:
        seat = position.turn & 3
        if position.passing:
            held = position.held[seat]
            return lowest(passing.choose_pass(held | position.passed[seat], position.flags) & held)
        sight = _sight(position, seat, position.passed[seat] if seat == self.viewer else 0)
        if self.for_moon and seat == self.viewer and odds.may_shoot(sight):
            return shooting.choose_card(sight)
        return judgement.choose_card(sight, sight.held)


@inline
def _sight(position: Position, seat: int, passed: CardSet) -> Sight:
    held = position.held[seat]
    hidden = ALL_CARDS & ~(position.gathered | position.trick | held)
    left = hidden & ~_ruled_out(position, seat, 1, passed)
    across = hidden & ~_ruled_out(position, seat, 2, passed)
    right = hidden & ~_ruled_out(position, seat, 3, passed)
    holder = lantern(position)
    return Sight(
        held,
        (left, across, right),
        left | across | right,
        position.gathered,
        position.trick,
        position.best,
        NOBODY if position.best == NO_CARD else (position.winner - seat - 1) & 3,
        NOBODY if holder == NOBODY else (holder - seat - 1) & 3,
        position.flags,
    )


@inline
def _ruled_out(position: Position, seat: int, step: int, passed: CardSet) -> CardSet:
    """The cards that `seat` knows aren't with the seat that is `step` places after it."""
    cards = 0 if step == position.offset else passed
    for suit in range(4):
        cards |= whole_suit(suit) * (position.voids[suit] >> ((seat + step) & 3) & 1)
    return cards
