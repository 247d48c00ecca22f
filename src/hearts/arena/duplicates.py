"""One deal as both sides played it, and how A scored against B."""

from dataclasses import dataclass
from typing import TypeAlias

from hearts.rules import Hand

Playings: TypeAlias = tuple[list[Hand], list[Hand]]
"""A round's hands with A in seats 0 and 2, and then with A in seats 1 and 3."""


@dataclass(frozen=True)
class Duplicate:
    """A deal's two hands. A sits in the even seats of the first, and the odd seats of the second."""

    hands: tuple[Hand, Hand]

    def scores(self, seat: int) -> tuple[int, int]:
        """What A scored with this seat's cards, and what B did."""
        return self.hands[seat % 2].scores[seat], self.hands[1 - seat % 2].scores[seat]

    def loss(self, seat: int) -> int:
        a, b = self.scores(seat)
        return a - b

    @property
    def whole_loss(self) -> int:
        """All A's points in both hands, less all B's."""
        return sum(map(self.loss, range(4)))
