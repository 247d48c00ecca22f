"""Keeping the costly choices of a hand that has just been reviewed, for whoever made them."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from hearts.features.puzzles import queries
from hearts.features.reviews.hands import FinishedHand
from hearts.game import outcome
from hearts.live.clock import Clock
from hearts.puzzles.mistakes import mistakes_in
from hearts.puzzles.puzzle import Puzzle
from hearts.store import locks


def collect(tx: Connection, finished: FinishedHand, review: Mapping[str, Any], clock: Clock) -> None:
    """It locks the player's profile, so it comes before any lock on the game."""
    profile_id = _player(finished)
    found = [each for each in mistakes_in(finished.hand, review) if not _was_given(finished, each)]
    if not (profile_id and found and locks.profiles(tx, [profile_id])):
        return
    # Today's Daily Deal can't be played again until the day is over, even a card of it.
    wait = 0 if outcome.is_shareable(finished.game, clock.today()) else clock.seconds_to_midnight() + 1
    for puzzle in found:
        queries.keep_mistake(tx, profile_id, puzzle, clock.now() + wait)


def _player(finished: FinishedHand) -> int | None:
    """On a shared device, the seats after the first are other people's."""
    person = finished.game.people.get(finished.seat)
    if not person or not person.profile_id or person.stand_in or finished.number < person.first_hand:
        return None
    return person.profile_id if finished.game.seats_of(person.profile_id)[0] == finished.seat else None


def _was_given(finished: FinishedHand, puzzle: Puzzle) -> bool:
    """Whether a replay began after this choice, which may have been anyone's."""
    script, at = finished.game.script, puzzle.choice["at"]
    return script is not None and script.at is not None and (at is None or at < script.at)
