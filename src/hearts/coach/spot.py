"""The certain facts of a position, from one seat. Nothing here is a guess or uses a hidden card."""

from dataclasses import dataclass

from hearts.rules import Card, View, laws
from hearts.rules.bits import ALL_CARDS, ALL_HEARTS, CardSet, above, below, count, whole_suit


@dataclass(frozen=True)
class Spot:
    view: View

    @property
    def out(self) -> CardSet:
        """The cards in the other three hands."""
        return ALL_CARDS & ~self.view.table.played & ~self.view.held

    @property
    def trick(self) -> CardSet:
        return self.view.table.played & ~self.view.table.gathered

    @property
    def top(self) -> Card | None:
        """The card that is winning the trick so far."""
        return self.view.table.best and self.view.table.best.card

    @property
    def later_seats(self) -> list[int]:
        """The seats that play to this trick after the viewer."""
        return [(self.view.seat + step) % 4 for step in range(1, 4 - count(self.trick))]

    @property
    def moon_seat(self) -> int | None:
        """The seat with every point so far, once there are enough in play for a moon to be worth a word."""
        played = self.view.table.played
        worth_a_word = laws.penalty_points(played) >= 14 or count(played & ALL_HEARTS) >= 4
        return self.view.table.lantern if worth_a_word else None

    @property
    def cards_play_alike(self) -> bool:
        """Whether the legal cards are worth the same, with no card of another seat's between them."""
        legal = self.view.legal_cards()
        low, high = legal[0], legal[-1]
        between = above(low.number) & below(high.number) & (self.out | self.trick)
        values = {laws.points(card.bit, self.view.rules.flags) for card in legal}
        return low.suit == high.suit and not between and len(values) == 1

    def may_come(self, cards: CardSet) -> bool:
        """Whether a seat that is still to play may hold any of `cards`."""
        return any(self.view.knowledge.possible[seat] & cards for seat in self.later_seats)

    def is_void(self, seat: int, suit: int) -> bool:
        return not self.view.knowledge.possible[seat] & whole_suit(suit)

    def void_after(self, suit: int) -> int | None:
        """A seat that is still to play, is known to be out of `suit`, and may have points to throw."""
        for seat in self.later_seats:
            if self.is_void(seat, suit) and laws.penalty_points(self.view.knowledge.possible[seat]):
                return seat
        return None

    def is_discard(self, card: Card) -> bool:
        return self.top is not None and card.suit != self.top.suit

    def goes_on_top(self, card: Card) -> bool:
        return self.top is None or laws.beats(card.number, self.top.number)

    def stays_under(self, card: Card) -> bool:
        return not self.goes_on_top(card) and not self.is_discard(card)

    def must_win(self, card: Card) -> bool:
        return self.goes_on_top(card) and not self.may_come(above(card.number))

    def worth_with(self, card: Card) -> int:
        """The points in the trick once `card` is on it."""
        return laws.points(self.trick | card.bit, self.view.rules.flags)
