"""Writing ratings. A hand's row is opened by the player's first move, and settled by its last."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from hearts.game import rated
from hearts.game.model import Game
from hearts.game.modes import MODES
from hearts.game.rated import Act, Kind
from hearts.game.reducer import Change
from hearts.hollow import rating
from hearts.hollow.rating import Skill
from hearts.store import locks, profiles
from hearts.store.database import insert_if_new
from hearts.store.profiles import Profile
from hearts.store.schema import games, rated_hands

_OPEN = rated_hands.c.at.is_(None)
_UNFINISHED = _OPEN | rated_hands.c.forfeited


def write(tx: Connection, changes: Sequence[Change], locked: Mapping[int, Profile]) -> None:
    """Everyone must be locked who sits at a table where there is something to rate."""
    rater = _Rater(tx, locked)
    for change in changes if locked else ():
        rater.rate(change.after, rated.acts(change))


class _Rater:
    def __init__(self, tx: Connection, locked: Mapping[int, Profile]) -> None:
        self._tx, self._profiles = tx, locked
        self._skills = {profile.id: profile.skill for profile in locked.values()}

    def rate(self, game: Game, acts: list[Act]) -> None:
        for act in acts:
            if act.kind is Kind.BEGAN:
                self._forfeit(act.profile_id, game.updated_at, rated_hands.c.game_id != game.id)
                self._open(game, act)
            elif act.kind is Kind.UNDID:
                _amend(self._tx, _key(game, act), helped=True)
            elif act.kind is Kind.LEFT:
                # Elsewhere, one may stop between hands. Strangers are let down whenever one goes.
                if game.traits.public:
                    self._open(game, act)
                self._forfeit(act.profile_id, game.updated_at, rated_hands.c.game_id == game.id)
        self._settle(game, [act for act in acts if act.kind is Kind.FINISHED])

    def _open(self, game: Game, act: Act) -> None:
        others = [
            skill.mean for seat, skill in enumerate(self._table(game, act.hand_number)) if seat != act.seat
        ]
        counts_cards = game.traits.aids and bool(self._profiles[act.profile_id].settings.get("counter"))
        insert_if_new(self._tx, rated_hands, **_key(game, act), helped=counts_cards, opponents=fmean(others))

    def _forfeit(self, profile_id: int, now: float, where: ColumnElement[bool]) -> None:
        """A forfeit lowers the mean and leaves the deviation, so that it can be given back exactly."""
        query = select(*rated_hands.c["profile_id", "game_id", "hand_number", "opponents"])
        for row in self._tx.execute(
            query.filter_by(profile_id=profile_id, helped=False).where(_OPEN, where)
        ).all():
            key, skill = row._asdict(), self._skills[profile_id]
            lowered = replace(skill, mean=skill.mean + rating.forfeit(skill, key.pop("opponents")))
            self._record(key, skill, lowered, now, forfeited=True)

    def _settle(self, game: Game, acts: list[Act]) -> None:
        counted = []
        for act in acts:
            query = select(rated_hands.c.change).filter_by(**_key(game, act), helped=False)
            if row := self._tx.execute(query).first():
                skill = self._skills[act.profile_id]
                self._skills[act.profile_id] = replace(skill, mean=skill.mean - (row.change or 0))
                counted.append(act)
        table = self._table(game, counted[0].hand_number) if counted else []
        for act in counted:
            after = rating.after_hand(table, game.sheet[act.hand_number - 1], act.seat)
            self._record(_key(game, act), table[act.seat], after, game.updated_at)

    def _record(
        self, key: dict[str, Any], before: Skill, after: Skill, now: float, *, forfeited: bool = False
    ) -> None:
        _amend(self._tx, key, change=after.mean - before.mean, value=after.mean, at=now, forfeited=forfeited)
        self._skills[key["profile_id"]] = after
        profiles.update(self._tx, key["profile_id"], skill=vars(after))

    def _table(self, game: Game, number: int) -> list[Skill]:
        table = [rating.of_level(game.level)] * 4
        for seat, person in game.people.items():
            if person.profile_id and not person.stand_in and person.first_hand <= number:
                table[seat] = self._skills[person.profile_id]
        return table


def begun(tx: Connection, profile_id: int) -> set[str]:
    """The games in which a player has begun a hand that is still to be rated."""
    query = select(rated_hands.c.game_id).filter_by(profile_id=profile_id, helped=False)
    return set(tx.scalars(query.where(_UNFINISHED)))


def note_hint(tx: Connection, game: Game, profile_id: int) -> None:
    """The coach has spoken in the hand in play, so it won't be rated."""
    if rated.is_rated(game) and locks.profiles(tx, [profile_id]) and locks.games(tx, [game.id]):
        key = {"profile_id": profile_id, "game_id": game.id, "hand_number": len(game.log)}
        if not insert_if_new(tx, rated_hands, **key, helped=True):
            tx.execute(rated_hands.update().filter_by(**key).where(_UNFINISHED).values(helped=True))


def note_counter(tx: Connection, profile_id: int) -> None:
    """The counter has been switched on, which shows it in each hand that this locked profile is playing."""
    aided = [mode for mode, traits in MODES.items() if traits.aids]
    in_games = select(games.c.id).filter_by(owner_id=profile_id).where(games.c.mode.in_(aided))
    hands = rated_hands.update().filter_by(profile_id=profile_id).where(rated_hands.c.game_id.in_(in_games))
    tx.execute(hands.where(_UNFINISHED).values(helped=True))


def _key(game: Game, act: Act) -> dict[str, Any]:
    return {"profile_id": act.profile_id, "game_id": game.id, "hand_number": act.hand_number}


def _amend(tx: Connection, key: dict[str, Any], **columns: Any) -> None:
    tx.execute(rated_hands.update().filter_by(**key).values(columns))
