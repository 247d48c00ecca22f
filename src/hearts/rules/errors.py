"""One named error for each rule. Every message is a sentence that a player can read."""

from typing import ClassVar


class HeartsError(ValueError):
    """The base of every refusal. `code` is a slug that stays the same between releases."""

    code: ClassVar[str] = "refused"

    @property
    def sentence(self) -> str:
        """The message as it was given, ready for `say`. `str` would drop what it was made from."""
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else str(self)


class InvalidInputError(HeartsError):
    """The input is malformed, whatever the position."""

    code = "invalid_input"


class InvalidCardError(InvalidInputError):
    code = "invalid_card"


class InvalidDealError(InvalidInputError):
    code = "invalid_deal"


class InvalidViewError(InvalidInputError):
    """The view is malformed, or no hand of Hearts could lead to it."""

    code = "invalid_view"


class InvalidPositionError(InvalidInputError):
    code = "invalid_position"


class ImpossiblePlayError(InvalidPositionError):
    at: int
    """How many cards were played before it."""


class IllegalMoveError(HeartsError):
    """The move is well formed, but the rules forbid it now."""

    code = "illegal_move"


class CardNotHeldError(IllegalMoveError):
    code = "card_not_held"


class PassThreeCardsError(IllegalMoveError):
    code = "pass_three_cards"


class NoPassDueError(IllegalMoveError):
    code = "no_pass_due"


class PassFirstError(IllegalMoveError):
    code = "pass_first"


class LeadTwoOfClubsError(IllegalMoveError):
    code = "lead_two_of_clubs"


class FollowSuitError(IllegalMoveError):
    code = "follow_suit"


class PointsOnFirstTrickError(IllegalMoveError):
    code = "points_on_first_trick"


class HeartsNotBrokenError(IllegalMoveError):
    code = "hearts_not_broken"


class HandOverError(IllegalMoveError):
    code = "hand_over"


class HandNotOverError(IllegalMoveError):
    code = "hand_not_over"


class NothingToUndoError(IllegalMoveError):
    code = "nothing_to_undo"


class MatchOverError(IllegalMoveError):
    code = "match_over"


def quoted(value: object, limit: int = 24) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= limit else text[:limit] + "…"
