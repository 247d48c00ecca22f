"""Storing the copies of imported games, with what they earned. No rating, board or tally is touched."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from sqlalchemy import Connection, select

from hearts.features.exports.replaying import Copy
from hearts.features.reviews import queries
from hearts.game import outcome, seating
from hearts.game.credit import rewards
from hearts.game.model import Game, Person
from hearts.game.modes import Mode
from hearts.game.reducer import Change
from hearts.live.clock import Clock
from hearts.progression import record as records
from hearts.progression.record import Record
from hearts.store import games, locks, log, profiles, schema
from hearts.store.notices import Notice
from hearts.store.profiles import Profile


@dataclass
class Stored:
    notices: list[Notice] = field(default_factory=list)
    """One for each game that is new or has grown."""
    hands: int = 0
    xp: int = 0


def store(tx: Connection, profile: Profile, batch: list[Copy], clock: Clock) -> Stored:
    """Add what the profile lacks of these games. It must be locked."""
    originals = _originals(tx, profile.id, [copy.game.origin for copy in batch])
    copied = locks.games(tx, [copy.game.id for copy in batch])
    growable = {game.id for game in games.outlines(tx, list(copied)) if game.partial}
    record, stored = profile.record, Stored()
    days: set[date] = set()
    rows: dict[Any, list[dict[str, Any]]] = {
        table: [] for table in (schema.games, schema.seats, schema.log, schema.hand_results, schema.results)
    }
    links = []
    for copy in batch:
        game = _named(copy.game, profile)
        before = games.load(tx, game.id) if game.id in growable else None
        if game.origin in originals or (game.id in copied and not (before and _goes_on(tx, before, copy))):
            continue
        if before:
            game = replace(game, version=before.version + 1)
            tx.execute(schema.games.update().filter_by(id=game.id).values(games.columns(game)))
            for table in (schema.seats, schema.results):
                tx.execute(table.delete().filter_by(game_id=game.id))
        else:
            rows[schema.games].append(games.columns(game))
        had = len(before.sheet) if before else 0
        key = {"game_id": game.id, "profile_id": profile.id}
        rows[schema.seats] += [
            vars(person) | {"game_id": game.id, "seat": row} for row, person in games.seat_rows(game).items()
        ]
        rows[schema.log] += [row for row in log.new_rows(Change(None, game)) if row["hand_number"] > had]
        for number, hand in enumerate(copy.hands[had:], had + 1):
            if hand.earned:
                record = records.with_hands(record, hand.earned)
                days.add(datetime.fromtimestamp(hand.finished_at, clock.zone).date())
                result = {
                    "hand_number": number,
                    "seat": hand.seat,
                    "score": game.sheet[number - 1][hand.seat],
                }
                rows[schema.hand_results].append(key | result | {"finished_at": hand.finished_at})
        if copy.has_result:
            person = seating.own_person(game, profile.id)
            rows[schema.results].append(key | _result(game, person))
            # A match that a stand-in finished earns nothing.
            if game.resigned or (not game.partial and copy.hands[-1].earned):
                record = rewards.after_match(record, game, person)
        elif game.mode is Mode.IMPORTED:
            links.append(queries.HandKey(game.id, 1, copy.hands[0].seat))
        stored.hands += len(copy.hands) - had
        stored.notices.append(Notice(game.id, game.version))

    record = _with_first_hands(tx, profile.id, record, days, clock)
    for table, values in rows.items():
        if values:
            tx.execute(table.insert(), values)
    for link in links:
        queries.share(tx, link, profile.id)
    profiles.update(tx, profile.id, **vars(record))
    stored.xp = record.xp - profile.record.xp
    return stored


def _originals(tx: Connection, profile_id: int, ids: list[str | None]) -> set[str]:
    """Those of these games that the profile played here itself."""
    table, seats = schema.games.c, schema.seats.c
    # Rows from 4 up are those who only asked for a seat.
    has_sat = select(seats.seat).where(
        seats.game_id == table.id, seats.profile_id == profile_id, seats.seat < 4
    )
    is_own = (table.owner_id == profile_id) | has_sat.exists()
    return set(tx.scalars(select(table.id).where(table.id.in_(ids), is_own)))


def _goes_on(tx: Connection, before: Game, copy: Copy) -> bool:
    """Whether the file has more of the same game, from the same seats, than the stored copy."""
    game, had = copy.game, len(before.sheet)
    is_same = (before.mode, before.rules, before.sheet) == (game.mode, game.rules, game.sheet[:had]) and all(
        before.dealt(number).deal == game.dealt(number).deal
        and seating.seats_in_hand(before, game.owner_id or 0, number)[:1] == [copy.hands[number - 1].seat]
        for number in range(1, had + 1)
    )
    had_result = tx.scalar(select(schema.results.c.game_id).filter_by(game_id=game.id)) is not None
    return is_same and (len(game.sheet) > had or (copy.has_result and not had_result))


def _named(game: Game, profile: Profile) -> Game:
    """With the profile's own name in its seats, except where the names were typed for the game."""

    def named(person: Person) -> Person:
        is_own = person.profile_id and not game.traits.shared_device
        return replace(person, name=profile.name) if is_own else person

    people = {seat: named(person) for seat, person in game.people.items()}
    return replace(game, people=people, former=tuple(map(named, game.former)))


def _result(game: Game, person: Person) -> dict[str, Any]:
    """With no `day`, which is what puts a result on that day's board."""
    score, standing = outcome.score(game, person.seat), outcome.standing(game, person.seat)
    return {
        "score": score.value if score else None,
        "total": game.totals[person.seat],
        "place": standing.place,
        "won": not game.partial and standing.won,
        "finished_at": game.updated_at,
    }


def _with_first_hands(
    tx: Connection, profile_id: int, record: Record, days: set[date], clock: Clock
) -> Record:
    """The bonus for each of these days on which the profile had no hand until now."""
    hands = schema.hand_results.c
    for day in days:
        start, end = (
            datetime.combine(each, time.min, clock.zone).timestamp()
            for each in (day, day + timedelta(days=1))
        )
        on_day = select(hands.seat).filter_by(profile_id=profile_id)
        if tx.scalar(on_day.where(hands.finished_at >= start, hands.finished_at < end).limit(1)) is None:
            record = records.with_first_of_day(record, day)
    return record
