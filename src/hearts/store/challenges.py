"""Challenges to and from their rows."""

from contextlib import suppress
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, select

from hearts.game.challenge import Challenge
from hearts.game.log import Original
from hearts.rules import Passing, Rules
from hearts.rules.cards import parse_deal
from hearts.store import log
from hearts.store.database import is_key
from hearts.store.schema import challenges


def load(tx: Connection, challenge_id: str) -> Challenge | None:
    with suppress(ValueError):
        if str(day := date.fromisoformat(challenge_id)) == challenge_id:
            return Challenge.of_day(day)
    row = is_key(challenge_id) and tx.execute(select(challenges).filter_by(id=challenge_id)).first()
    return from_row(row) if row else None


def from_row(row: Row[Any]) -> Challenge:
    originals = tuple(
        Original(Passing(passing), parse_deal(deal), tuple(map(log.decode_move, moves.split())))
        for passing, deal, moves in row.originals
    )
    rules = Rules(**dict.fromkeys(row.rules, True))
    return Challenge(
        row.id, row.level, row.hands, rules, originals, None, row.code, row.maker_id, row.closes_at
    )


def add(tx: Connection, challenge: Challenge) -> None:
    values = {name: getattr(challenge, name) for name in challenges.c.keys()}  # noqa: SIM118
    originals = [[passing, deal, log.encode(moves)] for passing, deal, moves in challenge.originals]
    tx.execute(challenges.insert(), values | {"rules": challenge.rules.in_force, "originals": originals})
