"""Keeping the costly choices of a hand that has just been reviewed, for whoever made them."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from hearts.features.puzzles import queries
from hearts.features.reviews.hands import FinishedHand
from hearts.game import outcome, seating
from hearts.live.clock import Clock
from hearts.puzzles.mistakes import mistakes_in
from hearts.store import locks


def collect(tx: Connection, finished: FinishedHand, review: Mapping[str, Any], clock: Clock) -> None:
    """It locks the player's profile, so it comes before any lock on the game."""
    profile_id = _player(finished)
    found = list(mistakes_in(finished.hand, review))
    if not (profile_id and found and locks.profiles(tx, [profile_id])):
        return
    # Today's Daily Deal can't be played again until the day is over, even a card of it.
    wait = 0 if outcome.is_shareable(finished.game, clock.today()) else clock.seconds_to_midnight() + 1
    for puzzle in found:
        queries.keep_mistake(tx, profile_id, puzzle, clock.now() + wait)


def _player(finished: FinishedHand) -> int | None:
    """On a shared device, the seats after the first are other people's."""
    game, number = finished.game, finished.number
    person = seating.occupants(game, number).get(finished.seat)
    if not person or not person.profile_id:
        return None
    return (
        person.profile_id
        if seating.seats_in_hand(game, person.profile_id, number)[0] == person.seat
        else None
    )
