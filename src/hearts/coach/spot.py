"""The certain facts of a position, from one seat. Nothing here is a guess or uses a hidden card."""

from dataclasses import dataclass
from functools import cached_property

from hearts.rules import Card, View, laws
from hearts.rules.bits import (
    ALL_CARDS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    CardSet,
    above,
    below,
    count,
    whole_suit,
)

QUEEN = Card("QS")


@dataclass(frozen=True)
class Spot:
    view: View

    @cached_property
    def out(self) -> CardSet:
        """The cards in the other three hands."""
        return ALL_CARDS & ~self.view.table.played & ~self.view.held

    @cached_property
    def trick(self) -> CardSet:
        return self.view.table.played & ~self.view.table.gathered

    @cached_property
    def later_seats(self) -> list[int]:
        """The seats that play to this trick after the viewer."""
        return [(self.view.seat + step) % 4 for step in range(1, 4 - count(self.trick))]

    @property
    def follows(self) -> bool:
        return bool(self.trick and self.view.held & whole_suit(self.view.table.led_suit))

    @property
    def guards(self) -> int:
        """How many spades below the queen the viewer holds."""
        return count(self.view.held & SMALL_SPADES)

    @property
    def queen_is_out(self) -> bool:
        return bool(self.out & QUEEN_OF_SPADES)

    @property
    def queen_holder(self) -> int | None:
        """Who has her, if only one seat can."""
        seats = [seat for seat, cards in enumerate(self.view.knowledge.possible) if cards & QUEEN_OF_SPADES]
        return seats[0] if len(seats) == 1 else None

    @property
    def taker(self) -> int | None:
        """The seat that is winning the trick, if no later seat can beat it."""
        best = self.view.table.best
        return best.seat if best and not self.may_come(above(best.card.number)) else None

    def side(self, seat: int) -> tuple[int, ...]:
        return tuple(self.view.rules.side(seat))

    def held(self, suit: int) -> int:
        return count(self.view.held & whole_suit(suit))

    def left(self, suit: int) -> int:
        """How many of a suit the others hold."""
        return count(self.out & whole_suit(suit))

    def higher(self, card: Card) -> int:
        """How many of the cards still out beat this one."""
        return count(self.out & above(card.number))

    def lower(self, card: Card) -> int:
        return count(self.out & below(card.number))

    def may_come(self, cards: CardSet) -> bool:
        """Whether a seat that is still to play may hold any of `cards`."""
        return any(self.view.knowledge.possible[seat] & cards for seat in self.later_seats)

    def is_void(self, seat: int, suit: int) -> bool:
        return not self.view.knowledge.possible[seat] & whole_suit(suit)

    def goes_on_top(self, card: Card) -> bool:
        best = self.view.table.best
        return best is None or laws.beats(card.number, best.card.number)

    def must_win(self, card: Card) -> bool:
        return self.goes_on_top(card) and not self.may_come(above(card.number))

    def is_sure_exit(self, card: Card) -> bool:
        """Whether leading it now would be sure to lose the trick."""
        return bool(self.higher(card)) and not self.lower(card)
