"""Refusals that aren't about the rules of Hearts. The four kinds become HTTP statuses."""

from hearts.i18n import msg
from hearts.rules import HeartsError


class NotFoundError(HeartsError):
    code = "not_found"


class ForbiddenError(HeartsError):
    code = "forbidden"


class ConflictError(HeartsError):
    """The request is sound, but not for the game as it now stands."""

    code = "conflict"


class TooManyError(HeartsError):
    code = "rate_limited"

    def __init__(self, sentence: str, retry_seconds: int = 5) -> None:
        super().__init__(sentence)
        self.retry_seconds = retry_seconds


class TooManySpectatorsError(TooManyError):
    code = "too_many_spectators"


class BotFailedError(HeartsError):
    """The fault is the server's, such as damaged weights or a broken outside engine."""

    code = "bot_failed"


class UnknownGameError(NotFoundError):
    code = "unknown_game"

    def __init__(self) -> None:
        # The same for a stranger's game as for none at all.
        super().__init__(msg("You have no seat at a game with that id."))


class UnknownTableError(NotFoundError):
    code = "unknown_table"

    def __init__(self) -> None:
        super().__init__(msg("There is no such table. Check the code or the link with your host."))


class UnknownPlayerError(NotFoundError):
    code = "unknown_player"


class UnknownHandError(NotFoundError):
    code = "unknown_hand"


class UnknownPuzzleError(NotFoundError):
    code = "unknown_puzzle"


class NoMistakesError(NotFoundError):
    code = "no_mistakes"


class NoMistakesDueError(NotFoundError):
    code = "no_mistakes_due"


class UnknownCodeError(NotFoundError):
    code = "unknown_code"


class UnknownProfileError(NotFoundError):
    code = "unknown_profile"

    def __init__(self) -> None:
        super().__init__(msg("This profile has just been deleted."))


class NotHostError(ForbiddenError):
    code = "not_host"


class NotYourSeatError(ConflictError):
    code = "not_your_seat"


class LockedError(ForbiddenError):
    code = "locked"


class NoHintsError(ForbiddenError):
    code = "no_hints"


class RatedGameOpenError(ConflictError):
    code = "rated_game_open"

    def __init__(self) -> None:
        super().__init__(msg("You have a rated match under way. Finish it or resign it first."))


class NoUndoError(ForbiddenError):
    code = "no_undo"


class SecretError(ForbiddenError):
    """The cards of a Daily Deal or another challenge can't be seen yet."""

    code = "daily_secret"


class UnknownChallengeError(NotFoundError):
    code = "unknown_challenge"

    def __init__(self) -> None:
        super().__init__(msg("There is no such challenge. Check the code or the link with its maker."))


class ChallengeClosedError(ConflictError):
    code = "challenge_closed"


class ChallengeFullError(ConflictError):
    code = "challenge_full"


class WrongModeError(ConflictError):
    code = "wrong_mode"


class StaleStepError(ConflictError):
    code = "stale_step"


class NotYourTurnError(ConflictError):
    code = "not_your_turn"


class NotSettledError(ConflictError):
    code = "not_settled"


class FalseClaimError(ConflictError):
    code = "false_claim"


class NotAttemptedError(ConflictError):
    code = "not_attempted"


class TableFullError(ConflictError):
    code = "table_full"


class TableStartedError(ConflictError):
    code = "table_started"


class TooManyWaitingError(ConflictError):
    code = "too_many_waiting"


class NoFreeSeatError(ConflictError):
    code = "no_free_seat"


class NotReplaceableError(ConflictError):
    code = "not_replaceable"


class GameNotOverError(ConflictError):
    code = "game_not_over"


class HandNotFinishedError(ConflictError):
    code = "hand_not_over"
