"""Which hands a change adds to people's ratings."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.game.model import SEATS
from hearts.game.reducer import Change
from hearts.game.seating import is_at_stake
from hearts.rules.laws import MOON_POINTS


class RatedHand(NamedTuple):
    profile_id: int
    seat: int
    number: int
    scores: list[int]
    resigned: bool
    """Whether the person left it, and so takes all its points."""


def rated_hands(change: Change) -> Iterator[RatedHand]:
    """Only the hand that was in play can count, as any later one has had no move by a person."""
    before, game = change.before, change.after
    if not (game.rated and before):
        return
    number = len(before.log)
    for seat, was in before.people.items():
        if not (was.profile_id and seat in game.people and is_at_stake(before, was)):
            continue
        if game.resigned or game.people[seat].stand_in:
            scores = [MOON_POINTS if each == seat else 0 for each in SEATS]
            yield RatedHand(was.profile_id, seat, number, scores, resigned=True)
        elif number <= len(game.sheet):
            yield RatedHand(was.profile_id, seat, number, game.sheet[number - 1], resigned=False)
