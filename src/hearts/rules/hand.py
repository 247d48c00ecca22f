"""A deal being played, with every card known. This is the referee."""

from collections.abc import Iterable, Sequence

from hearts.i18n import msg
from hearts.rules import bits, errors
from hearts.rules.cards import Card, parse_cards, parse_deal, to_cards, to_set
from hearts.rules.options import STANDARD, Passing, Rules
from hearts.rules.scoring import Scoring
from hearts.rules.table import Play, Table, check_pass
from hearts.rules.view import View, check_seat, check_target, check_totals


class Hand:
    """One hand of Hearts, from the pass to the last trick. A refused move changes nothing."""

    def __init__(
        self,
        deal: Iterable[Iterable[str]],
        passing: str = Passing.LEFT,
        rules: Rules | None = None,
        totals: Sequence[int] | None = None,
        target: int | None = None,
    ) -> None:
        """`totals` and `target` are the match's before this hand. `safe_moon` needs them."""
        self.deal = parse_deal(deal)
        self.rules = rules or STANDARD
        self.passing = self.rules.passing(passing)
        self.totals = None if totals is None else check_totals(totals, self.rules)
        self.target = None if target is None else check_target(target)
        self.table = Table(self.rules)
        self.passes: list[tuple[Card, ...]] = [(), (), (), ()]
        self._held = [to_set(cards) for cards in self.deal]
        self._passers: tuple[int, ...] = ()

    def copy(self) -> "Hand":
        """The same position, which can be played on without changing this one."""
        twin = object.__new__(Hand)
        vars(twin).update(vars(self))
        twin.table, twin.passes, twin._held = self.table.copy(), self.passes.copy(), self._held.copy()
        return twin

    __copy__ = copy

    @property
    def to_pass(self) -> list[int]:
        """The seats that have yet to pass."""
        if self.passing is Passing.KEEP or len(self._passers) == 4:
            return []
        return [seat for seat, cards in enumerate(self.passes) if not cards]

    @property
    def turn(self) -> int | None:
        """The seat to play, or None during the pass and after the last trick."""
        if self.table.plays:
            return self.table.turn
        if self.to_pass:
            return None
        return next(seat for seat, held in enumerate(self._held) if held & bits.TWO_OF_CLUBS)

    @property
    def is_over(self) -> bool:
        return self.table.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        """The four scores, with any moon applied. Until the hand is over, they are the scores so far."""
        return self.scoring.scores

    @property
    def scoring(self) -> Scoring:
        return self.table.scoring(self.totals, self.target)

    def pass_cards(self, seat: int, cards: Iterable[str]) -> None:
        """Set three cards aside. They change hands when all four seats have passed."""
        check_seat(seat)
        chosen = parse_cards(cards)
        if self.passing is Passing.KEEP:
            raise errors.NoPassDueError(msg("This is a keep hand, so nobody passes."))
        if self.passes[seat]:
            raise errors.NoPassDueError(msg("You have already passed in this hand."))
        passed = check_pass(self._held[seat], chosen)

        self.passes[seat] = to_cards(passed)
        self._passers += (seat,)
        self._held[seat] ^= passed
        if not self.to_pass:
            self._exchange()

    def legal_cards(self) -> list[Card]:
        """What the seat to play may play. Empty when it is nobody's turn."""
        seat = self.turn
        return [] if seat is None else list(to_cards(self.table.legal(self._held[seat])))

    def play(self, card: str) -> None:
        """Play a card for the seat whose turn it is."""
        chosen = Card(card)
        seat = self.turn
        if seat is None:
            if self.is_over:
                raise errors.HandOverError(msg("The hand is over."))
            raise errors.PassFirstError(msg("Play starts when all four players have passed."))
        if refusal := self.table.refusal(self._held[seat], chosen):
            raise refusal
        self._held[seat] &= ~chosen.bit
        self.table.add(Play(seat, chosen))

    def undo(self) -> None:
        """Take back the latest play or, before the first one, the latest pass."""
        if self.table.plays:
            *earlier, (seat, card) = self.table.plays
            self.table = Table(self.rules, earlier)
            self._held[seat] |= card.bit
        elif self._passers:
            if not self.to_pass:
                self._exchange()
            seat, self._passers = self._passers[-1], self._passers[:-1]
            self._held[seat] |= to_set(self.passes[seat])
            self.passes[seat] = ()
        else:
            raise errors.NothingToUndoError(msg("No move has been made in this hand yet."))

    def view(self, seat: int, totals: Sequence[int] | None = None, target: int | None = None) -> View:
        """All that `seat` knows. Give the match's totals and target to have bots play for the match."""
        check_seat(seat)
        view = View(
            seat=seat,
            passing=self.passing,
            hand=to_cards(self._held[seat]),
            passed=self.passes[seat],
            received=() if self.to_pass else self.passes[self.passing.giver(seat)],
            plays=tuple(self.table.plays),
            totals=None if totals is None else tuple(totals),
            target=target,
            rules=self.rules,
        )
        return view.vouched_for(self.table.copy(), self._held[seat])

    def _exchange(self) -> None:
        """Hand each pass to its receiver, or if they hold it already, take it back."""
        for giver, given in enumerate(self.passes):
            self._held[self.passing.receiver(giver)] ^= to_set(given)
