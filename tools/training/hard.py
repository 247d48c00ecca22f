"""Hard as a playout policy, so that the belief network meets players who follow rules of thumb."""

from typing import NamedTuple

from hearts.engine.heuristics import blunders, judgement, odds, passing
from hearts.engine.heuristics.sight import Sight, side_from
from hearts.engine.jit import compilable, compile_module, inline
from hearts.engine.position import Position, lantern
from hearts.rules.bits import ALL_CARDS, NO_CARD, CardSet, lowest, whole_suit
from hearts.rules.laws import NOBODY

for _module in (odds, blunders, judgement, passing):
    compile_module(_module)
compilable(side_from)


class HardPolicy(NamedTuple):
    remembers_pass: bool = True

    def choose(self, position: Position, deal: int) -> int:
        seat = position.turn & 3
        if position.passing:
            held = position.held[seat]
            return lowest(passing.choose_pass(held | position.passed[seat], position.flags) & held)
        sight = _sight(position, seat, position.passed[seat] * self.remembers_pass)
        return judgement.choose_card(sight, sight.held)


@inline
def _sight(position: Position, seat: int, passed: CardSet) -> Sight:
    held = position.held[seat]
    hidden = ALL_CARDS & ~(position.gathered | position.trick | held)
    left = hidden & ~_ruled_out(position, seat, 1, passed)
    across = hidden & ~_ruled_out(position, seat, 2, passed)
    right = hidden & ~_ruled_out(position, seat, 3, passed)
    holder = lantern(position, seat)
    return Sight(
        held,
        (left, across, right),
        left | across | right,
        position.gathered,
        position.trick,
        position.best,
        NOBODY if position.best == NO_CARD else side_from(seat, position.winner, position.flags),
        NOBODY if holder == NOBODY else side_from(seat, holder, position.flags),
        position.flags,
    )


@inline
def _ruled_out(position: Position, seat: int, step: int, passed: CardSet) -> CardSet:
    """The cards that `seat` knows aren't with the seat that is `step` places after it."""
    cards = 0 if step == position.offset else passed
    for suit in range(4):
        cards |= whole_suit(suit) * (position.voids[suit] >> ((seat + step) & 3) & 1)
    return cards
