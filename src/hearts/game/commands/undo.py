"""Taking back a choice. The log still only grows: an undo is one more entry."""

from dataclasses import dataclass

from hearts.game import errors, seating
from hearts.game.commands import steps
from hearts.game.log import Undone
from hearts.game.model import Game, Status
from hearts.i18n import msg
from hearts.rules.errors import NothingToUndoError

MOST_IN_A_HAND = 200
"""Each undo lengthens the hand's log, which is played out whenever the game is loaded."""


@dataclass(frozen=True)
class Undo:
    """Take back one's last real choice, with the replies and forced cards that followed it."""

    profile_id: int
    step: int

    def run(self, game: Game, now: float) -> None:
        seat = seating.own_person(game, self.profile_id).seat
        if not game.traits.undo:
            raise errors.NoUndoError(
                "There is no undo in a rated game, in the Daily Deal or with other people."
            )
        if (played := steps.hand_of(game, self.step)) and self.step in played.undone_at:
            return
        is_next = game.status is Status.PLAYING and self.step == game.current.step_of(seat)
        if not is_next and steps.taken(game, self.profile_id, self.step):
            raise errors.StaleStepError(
                msg("The game has moved on since that step, so nothing was taken back.")
            )
        if len(game.current.undone_at) >= MOST_IN_A_HAND:
            raise errors.NoUndoError(
                msg("One hand allows {most} undos, and this one has had them.", most=MOST_IN_A_HAND)
            )
        if not (count := _reach(game, seat)):
            raise NothingToUndoError(msg("You have made no choice in this hand that can be taken back."))
        game.record(Undone(count))
        game.assisted, game.waiting_since = True, now
        seating.amend(game, seat, abandoned=False)


def undo_step(game: Game, seat: int) -> int | None:
    """The step at which this seat can undo. It is the seat's next, so it holds while a slow bot thinks."""
    if not game.traits.undo or game.status is not Status.PLAYING:
        return None
    played = game.current
    return played.step_of(seat) if _reach(game, seat) and len(played.undone_at) < MOST_IN_A_HAND else None


def _reach(game: Game, seat: int) -> int:
    """How many moves an undo would take back. The moves that a replay began with stay."""
    line, floor = game.current.line, len(game.script.kept) if game.script else 0
    for index in reversed(range(floor, len(line))):
        if line[index].move.seat == seat and line[index].was_choice:
            return len(line) - index
    return 0
