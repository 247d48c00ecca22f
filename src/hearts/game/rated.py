"""What a change means for the ratings of the people at a table."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hearts.game.log import Entry, Moved, Undone
from hearts.game.model import Game, Person, Status
from hearts.game.reducer import Change
from hearts.hollow import scores


class Kind(Enum):
    BEGAN = auto()
    """Made a first move in the hand."""
    UNDID = auto()
    LEFT = auto()
    FINISHED = auto()


class Act(NamedTuple):
    kind: Kind
    profile_id: int
    seat: int
    hand_number: int


def is_rated(game: Game) -> bool:
    return game.traits.rated and scores.is_standard(game.target, game.rules.in_force)


def acts(change: Change) -> list[Act]:
    """In order, for each person."""
    before, game = change.before, change.after
    if not before or before.status is not Status.PLAYING or not game.traits.rated:
        return []
    found = [
        Act(kind, was.profile_id, seat, len(before.log))
        for seat, was in before.people.items()
        if was.profile_id and (person := game.people.get(seat)) and person.profile_id == was.profile_id
        for kind in _kinds(before, game, was, person)
    ]
    return found if found and is_rated(game) else []


def _kinds(before: Game, game: Game, was: Person, person: Person) -> Iterator[Kind]:
    """Only the hand that was in play matters, as a person can't move in two hands at once."""
    old = before.log[-1]
    new = game.log[len(before.log) - 1][len(old) :]
    if _is_away(person) and not _is_away(was):
        yield Kind.LEFT
    if person.stand_in:
        return
    if _has_moved(new, person.seat) and not _has_moved(old, person.seat):
        yield Kind.BEGAN
    if new and isinstance(new[0], Undone):
        yield Kind.UNDID
    if len(game.sheet) > len(before.sheet):
        yield Kind.FINISHED


def _is_away(person: Person) -> bool:
    return person.stand_in or person.abandoned


def _has_moved(entries: tuple[Entry, ...], seat: int) -> bool:
    return any(isinstance(entry, Moved) and entry.seat == seat for entry in entries)
