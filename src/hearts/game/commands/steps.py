"""Looking up the step that a request names, so that sending a move twice is harmless."""

from hearts.game import errors, seating
from hearts.game.hand_log import HandLog, seat_of
from hearts.game.model import Game, Status
from hearts.i18n import msg
from hearts.rules import Card


def taken(game: Game, profile_id: int, step: int) -> tuple[Card, ...]:
    """The cards already chosen for one of the caller's steps, or none if it is the step being asked."""
    if step == seating.asked_of(game, seating.viewer(game, profile_id)):
        return ()
    # Checked first, or the answer to a guess would tell what another seat passed.
    played, seat = hand_of(game, step), seat_of(step)
    if seat not in game.seats_of(profile_id) or (played and played.number < game.people[seat].first_hand):
        raise errors.NotYourSeatError(
            msg("That step isn't one of yours. Send the step from your latest state.")
        )
    if played and step in played.choices:
        if cards := played.choices[step]:
            return cards
        raise errors.StaleStepError(msg("That step was taken back. Get the latest state and try again."))
    if game.status is not Status.PLAYING:
        raise errors.NotYourTurnError(
            msg("The game is over.") if game.sheet else msg("The game hasn't started yet.")
        )
    raise errors.NotYourTurnError(
        msg("That step isn't being asked of you now. Get the latest state and try again.")
    )


def hand_of(game: Game, step: int) -> HandLog | None:
    begun = [number for number in range(1, len(game.log) + 1) if game.dealt(number).first_step <= step]
    return game.hand_log(begun[-1]) if begun else None
