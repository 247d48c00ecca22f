"""Steps: a name for each decision in a game, which makes sending a move twice harmless."""

from typing import NamedTuple

from hearts.rules import Card, Hand
from hearts.store.model import Game, Status

PASS = 0


class Step(NamedTuple):
    hand_number: int
    trick: int
    """1 to 13, or `PASS`."""
    seat: int

    @property
    def number(self) -> int:
        """The form that clients see, and must treat as opaque."""
        return 1000 * self.hand_number + 10 * self.trick + self.seat

    @classmethod
    def from_number(cls, number: int) -> "Step":
        return cls(number // 1000, number // 10 % 100, number % 10)

    def cards_in(self, hand: Hand) -> tuple[Card, ...]:
        """What was chosen at this step, or nothing if it hasn't been taken."""
        if self.trick == PASS:
            return hand.passes[self.seat]
        trick = hand.table.plays[4 * self.trick - 4 : 4 * self.trick]
        return tuple(card for seat, card in trick if seat == self.seat)


def open_steps(game: Game) -> list[Step]:
    """The decisions being waited for: up to four in the pass, then one at a time."""
    if game.status is not Status.PLAYING:
        return []
    hand, number = game.hand, game.current.number
    if hand.turn is None:
        return [Step(number, PASS, seat) for seat in hand.to_pass]
    return [Step(number, len(hand.table.tricks) + 1, hand.turn)]
