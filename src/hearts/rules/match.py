"""Hands played up to a target."""

from collections.abc import Iterable, Sequence

from hearts.i18n import msg
from hearts.rules import errors, laws
from hearts.rules.hand import Hand
from hearts.rules.options import STANDARD, Passing, Rules
from hearts.rules.scoring import tally
from hearts.rules.view import check_target


class Match:
    """The score sheet of a match: it says which way to pass, and when someone has won."""

    def __init__(
        self, target: int = 100, rules: Rules | None = None, sheet: Iterable[Sequence[int]] = ()
    ) -> None:
        self.target = check_target(target)
        self.rules = rules or STANDARD
        self.sheet = [tuple(scores) for scores in sheet]

    @property
    def totals(self) -> tuple[int, ...]:
        return tally(self.sheet, self.target, self.rules.flags).totals

    @property
    def passing(self) -> Passing:
        """The pass direction of the next hand."""
        return self.rules.passing_in(len(self.sheet) + 1)

    @property
    def winner(self) -> int | None:
        """The one lowest side once some total has reached the target. A tie for lowest plays on."""
        seat = laws.match_winner(self.totals, self.target, self.rules.flags)
        return None if seat == laws.NOBODY else seat

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def start_hand(self, deal: Iterable[Iterable[str]]) -> Hand:
        self._check_not_over()
        return Hand(deal, self.passing, self.rules, self.totals, self.target)

    def record(self, hand: Hand) -> None:
        """Write a finished hand's scores on the sheet."""
        self._check_not_over()
        if not hand.is_over:
            raise errors.HandNotOverError("A hand is scored only after its last trick.")
        self.sheet.append(hand.table.scoring(self.totals, self.target).scores)

    def _check_not_over(self) -> None:
        if self.is_over:
            raise errors.MatchOverError(msg("The match is over."))
