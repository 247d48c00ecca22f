"""The Hollow, the Daily Deal's page and the leaderboards."""

from dataclasses import dataclass
from datetime import date, timedelta

from hearts.games import me, outcome
from hearts.games.services import Caller
from hearts.hollow.record import Record
from hearts.hollow.streaks import Streak, streak
from hearts.hollow.unlocks import BACKS, RANK_PRIZES, SCENES, Prize
from hearts.rules import InvalidInputError
from hearts.store import boards, games, results
from hearts.store.boards import Board
from hearts.store.model import Game, Status
from hearts.store.results import PastGame, PastHand

BOARD_SIZE = 20
CHART_HANDS = 30
HISTORY_PAGE = 20
PAST_DAYS = 14


@dataclass(frozen=True)
class Collectable:
    id: str
    name: str
    earn: str
    unlocked: bool
    chosen: bool
    """For a rank, whether it is the present one."""
    count: int
    goal: int


@dataclass(frozen=True)
class Hollow:
    me: me.Me
    ranks: list[Collectable]
    scenes: list[Collectable]
    backs: list[Collectable]
    form: list[PastHand]
    trend: list[PastHand]
    """The latest hands that have been reviewed."""
    history: list[PastGame]
    older: int | None
    """The page of the history that follows this one, if there is one."""


@dataclass(frozen=True)
class Attempt:
    id: str
    finished: bool
    hand_number: int
    score: int | None
    share: str | None


@dataclass(frozen=True)
class PastDay:
    day: date
    score: int | None


@dataclass(frozen=True)
class Daily:
    day: date
    today: date
    attempt: Attempt | None
    board: Board
    past: list[PastDay]
    streak: Streak
    seconds_to_next: int


def hollow(caller: Caller, page: int = 1) -> Hollow:
    with caller.services.database.reading() as tx:
        profile = me.own_profile(caller, tx)
        described = me.describe(caller, tx, profile)
        history = results.history(tx, profile.id, HISTORY_PAGE + 1, (page - 1) * HISTORY_PAGE)
        return Hollow(
            me=described,
            ranks=_collection(RANK_PRIZES, profile.record, described.progress.rank_id),
            scenes=_collection(SCENES, profile.record, profile.scene),
            backs=_collection(BACKS, profile.record, profile.back),
            form=results.recent_hands(tx, profile.id, CHART_HANDS),
            trend=results.recent_hands(tx, profile.id, CHART_HANDS, reviewed=True),
            history=history[:HISTORY_PAGE],
            older=page + 1 if len(history) > HISTORY_PAGE else None,
        )


def daily(caller: Caller, day: date | None = None) -> Daily:
    clock = caller.services.clock
    today = clock.today()
    day = day or today
    if day > today:
        raise InvalidInputError(f"The Daily Deal for {day} hasn't been dealt yet.")
    with caller.services.database.reading() as tx:
        game_id = games.daily_id(tx, caller.profile_id, day)
        game = games.load(tx, game_id) if game_id else None
        scores = results.daily_scores(tx, caller.profile_id)
        board = boards.daily(tx, day, caller.profile_id, BOARD_SIZE)
    past = [today - timedelta(days=back) for back in range(1, PAST_DAYS + 1)]
    return Daily(
        day=day,
        today=today,
        attempt=_attempt(game) if game else None,
        board=board,
        past=[PastDay(each, scores.get(each)) for each in past],
        streak=streak(scores, today),
        seconds_to_next=clock.seconds_to_midnight(),
    )


def leaderboard(caller: Caller) -> Board:
    """Each player's best solo match under the standard rules."""
    with caller.services.database.reading() as tx:
        return boards.best_matches(tx, caller.profile_id, BOARD_SIZE)


def _collection(prizes: tuple[Prize, ...], record: Record, chosen: str) -> list[Collectable]:
    return [
        Collectable(
            id=prize.id,
            name=prize.name,
            earn=prize.earn,
            unlocked=prize.is_unlocked(record),
            chosen=prize.id == chosen,
            count=min(prize.count(record), prize.goal),
            goal=prize.goal,
        )
        for prize in prizes
    ]


def _attempt(game: Game) -> Attempt:
    if game.status is not Status.OVER:
        return Attempt(game.id, False, game.current.number, None, None)
    result = outcome.result(game, 0)
    return Attempt(game.id, True, game.current.number, result.score, result.share)
