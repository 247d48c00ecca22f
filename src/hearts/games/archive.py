"""Everything kept about a profile, for its owner to take away."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from hearts.games import changes, hands, me, seating
from hearts.games.hands import FinishedHand, OpenHand
from hearts.games.services import Caller
from hearts.store import games, results, reviews
from hearts.store.model import Mode, Status
from hearts.store.results import PastGame


@dataclass(frozen=True)
class ArchivedGame:
    id: str
    mode: Mode
    status: Status
    level: str
    target: int | None
    day: date | None
    created_at: float
    names: list[str]
    sheet: list[list[int]]
    hands: list[OpenHand]
    """Finished hands only, and none of a Daily Deal that is still secret."""


@dataclass(frozen=True)
class Archive:
    profile: me.Me
    created_at: float
    results: list[PastGame]
    games: list[ArchivedGame]
    shared_hands: list[str]


def export(caller: Caller) -> Archive:
    with caller.services.database.reading() as tx:
        profile = me.own_profile(caller, tx)
        played = [_archived(caller, tx, game_id) for game_id in games.seated_ids(tx, profile.id)]
        return Archive(
            profile=me.describe(caller, tx, profile),
            created_at=profile.created_at,
            results=results.history(tx, profile.id, limit=None),
            games=sorted(played, key=lambda game: game.created_at),
            shared_hands=[hands.link(caller, token).url for token in reviews.tokens_of(tx, profile.id)],
        )


def _archived(caller: Caller, tx: Connection, game_id: str) -> ArchivedGame:
    game = changes.seated_game(caller, tx, game_id)
    seat = seating.own_person(game, caller.profile_id).seat
    finished = games.load_hands(tx, game, 1, len(game.sheet)) if hands.is_shareable(caller, game) else []
    return ArchivedGame(
        id=game.id,
        mode=game.mode,
        status=game.status,
        level=game.level,
        target=game.target,
        day=game.day,
        created_at=game.created_at,
        names=seating.names(game),
        sheet=game.sheet,
        hands=[hands.show(caller, FinishedHand(game, each, seat)) for each in finished],
    )
