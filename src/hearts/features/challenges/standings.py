"""How a challenge stands, as one caller may see it."""

import csv
import io
import re
from bisect import bisect_left
from typing import Any

from sqlalchemy import Connection, Row, select

from hearts.features.boards import queries as boards
from hearts.features.caller import Caller
from hearts.features.challenges import queries, secrecy
from hearts.features.challenges.schemas import Attempt, ChallengeState, Entry, Par, Playing
from hearts.game.challenge import SEAT, Challenge
from hearts.game.model import Game, Status
from hearts.game.view.result import result_of
from hearts.i18n import msg, msgc, say
from hearts.progression.scores import daily_score
from hearts.store import profiles, schema

_GAME, _PROFILE = schema.games.c, schema.profiles.c


def state(tx: Connection, caller: Caller, challenge: Challenge, *, is_public: bool = False) -> ChallengeState:
    """If `is_public`, it is for a screen that everyone can see, and so tells only what anyone may know."""
    clock, own_game = caller.services.clock, queries.finished_game(tx, challenge, caller.profile_id)
    is_closed = challenge.is_closed(clock.now(), clock.today())
    attempt = queries.attempt(tx, challenge, caller.profile_id)
    is_revealed = secrecy.reveals(caller, challenge, attempt) and (is_closed or not is_public)
    ranked, playing, players = (_by_daily_score if challenge.day else _by_total)(tx, caller, challenge)
    maker = profiles.load(tx, challenge.maker_id) if challenge.maker_id else None
    par = own_game and is_revealed and tx.scalar(select(_GAME.sheet).filter_by(id=challenge.par_id))
    return ChallengeState(
        id=challenge.id,
        url=url_of(caller, challenge),
        code=challenge.code,
        day=challenge.day,
        maker=maker.name if maker else None,
        yours=challenge.maker_id == caller.profile_id,
        level=challenge.level,
        hands=challenge.hands,
        rules=challenge.rules.to_json(),
        closes_at=challenge.closes_at,
        closed=is_closed,
        attempt=shown_attempt(caller, attempt),
        removed=bool(tx.scalar(select(queries.is_removed(challenge, caller.profile_id)))),
        own_game=own_game,
        standings=[
            Entry(
                place=place,
                name=row.name,
                player=row.owner_id,
                you=row.owner_id == caller.profile_id,
                # With one hand, the total is that hand's score.
                total=sum(_own(row.sheet)) if is_revealed or challenge.hands > 1 else None,
                hands=_own(row.sheet) if is_revealed else None,
                score=score,
            )
            for place, row, score in ranked
        ],
        playing=[Playing(row.name, row.owner_id, len(row.sheet)) for row in playing],
        players=players,
        par=par_of(challenge, par) if par else None,
    )


def par_of(challenge: Challenge, sheet: list[list[int]]) -> Par:
    return Par(daily_score(sheet, SEAT).value if challenge.day else sum(_own(sheet)), _own(sheet))


def url_of(caller: Caller, challenge: Challenge) -> str:
    return f"{caller.site_url}/challenges/{challenge.id}"


def shown_attempt(caller: Caller, game: Game | None) -> Attempt | None:
    if not game:
        return None
    if game.status is not Status.OVER:
        return Attempt(game.id, False, len(game.sheet) + 1, None, None)
    result = result_of(game, SEAT, caller.site_url)
    return Attempt(game.id, True, len(game.sheet), result.score, result.share)


def as_csv(shown: ChallengeState) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    hands = [say(msg("Hand {number}"), number=number) for number in range(1, shown.hands + 1)]
    heads = [say(msgc("ranking", "Place")), say(msg("Player")), say(msg("Total")), *hands]
    blanks: list[Any] = [None] * shown.hands
    rows = [[row.place, _as_text(row.name), row.total, *(row.hands or blanks)] for row in shown.standings]
    text = io.StringIO()
    csv.writer(text).writerows([heads, *rows])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, number or date. Some also split at `;`."""
    name = re.sub(r";(?=[\s\"]*[-=+@])", ";'", name)
    is_plain = name[0].isalpha() and not re.fullmatch(r"(?i)true|false|[^\W\d]{3,10}\W*\d[\d\W]*", name)
    return name if is_plain else f"'{name}"


Ranked = list[tuple[int, Row[Any], int | None]]
"""Each place, attempt and daily score."""


def _by_total(tx: Connection, _caller: Caller, challenge: Challenge) -> tuple[Ranked, list[Row[Any]], int]:
    rows = _attempts(tx, challenge, ~queries.is_removed(challenge, _GAME.owner_id))
    done = sorted((row for row in rows if row.counts), key=lambda row: sum(_own(row.sheet)))
    totals = [sum(_own(row.sheet)) for row in done]
    ranked: Ranked = [
        (bisect_left(totals, total) + 1, row, None) for row, total in zip(done, totals, strict=True)
    ]
    playing = sorted((row for row in rows if not row.counts), key=lambda row: (-len(row.sheet), row.owner_id))
    return ranked, playing, len(done)


def _by_daily_score(
    tx: Connection, caller: Caller, challenge: Challenge
) -> tuple[Ranked, list[Row[Any]], int]:
    """Any number may play, so only the leaders and the caller are listed."""
    assert challenge.day
    board = boards.daily(tx, challenge.day, caller.profile_id)
    rows = {
        row.owner_id: row
        for row in _attempts(tx, challenge, _GAME.owner_id.in_([each.player for each in board.rows]))
    }
    return (
        [(each.place, rows[each.player], each.score) for each in board.rows if each.player in rows],
        [],
        board.players,
    )


def _attempts(tx: Connection, challenge: Challenge, condition: Any) -> list[Row[Any]]:
    query = (
        select(_GAME.owner_id, _GAME.sheet, _PROFILE.name, queries.counts(challenge).label("counts"))
        .join_from(schema.games, schema.profiles)
        .where(_GAME.challenge == challenge.id, _GAME.mode == challenge.mode, condition)
        .order_by(_GAME.waiting_since, _GAME.owner_id)
    )
    return list(tx.execute(query))


def _own(sheet: list[list[int]]) -> list[int]:
    return [scores[SEAT] for scores in sheet]
