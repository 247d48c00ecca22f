"""What a change earns each person. The store writes it in the same commit, so it is given exactly once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from hearts.game import outcome, seating
from hearts.game.model import Game, Person, Status
from hearts.game.reducer import Change
from hearts.progression import record as records
from hearts.progression import unlocks
from hearts.progression.record import Earned, Record


@dataclass(frozen=True)
class Credit:
    profile_id: int
    hand_number: int
    seat: int
    earned: Earned
    record: Record
    """The profile's, with this credit added."""


def earners(change: Change) -> list[int]:
    """The profiles whose records or results a change can touch."""
    if not (change.hands_scored or change.is_resignation):
        return []
    if not change.after.traits.earns_xp or change.after.origin:
        return []
    return sorted({person.profile_id for person in change.after.people.values() if person.profile_id})


def credits_of(change: Change, before: Mapping[int, Record], today: date) -> Iterator[Credit]:
    game = change.after
    for profile_id in earners(change):
        person, record = seating.own_person(game, profile_id), before[profile_id]
        for number in change.hands_scored:
            if person.stand_in or number < person.first_hand:
                continue
            hand = game.hand_log(number).hand
            after = records.after_hand(record, hand, person.seat, today)
            if game.status is Status.OVER and number == len(game.sheet):
                after = after_match(after, game, person)
            terms = records.hand_xp(record, hand, person.seat, today)
            prizes = [(prize.kind, prize.id) for prize in unlocks.newly_unlocked(record, after)]
            yield Credit(profile_id, number, person.seat, Earned(record.xp, after.xp, terms, prizes), after)
            record = after


def after_match(record: Record, game: Game, person: Person) -> Record:
    if not game.traits.counts_wins or game.assisted or person.first_hand > 1:
        return record
    level = game.level if len(game.people) < 4 else records.NO_BOTS
    return records.after_match(record, level, outcome.standing(game, person.seat).won)
