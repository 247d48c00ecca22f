"""Scratch servers and well-filled databases for the server's benchmarks."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil
from sqlalchemy import Connection, text

from hearts.store.opening import open_database
from tools.harness.postgres import Postgres, execute
from tools.harness.server import HEARTS, Server


class Scratch:
    """A folder and a database that are thrown away afterwards, and the servers on them."""

    def __init__(self, stack: ExitStack, postgresql: bool) -> None:
        self._stack = stack
        self.name = "PostgreSQL" if postgresql else "SQLite"
        self.data = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "data"
        self.url = stack.enter_context(Postgres(durable=True)).new_database() if postgresql else None

    def serve(self) -> Server:
        env = {"HEARTS_DATABASE": self.url or ""}
        return self._stack.enter_context(Server(self.data, env=env, command=[*HEARTS, "serve"]))

    @contextmanager
    def filling(self) -> Iterator[Connection]:
        database, _ = open_database(self.data, self.url)
        with closing(database), database.writing() as tx:
            yield tx
        if self.url:
            # Autovacuum would soon do the same.
            execute(self.url, "VACUUM ANALYZE")


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--postgresql", action="store_true", help="use a scratch PostgreSQL, not SQLite")
    return parser


def cpu_seconds(server: Server) -> float:
    return float(sum(psutil.Process(server.process.pid).cpu_times()[:2]))


def insert(tx: Connection, table: str, count: int, **columns: object) -> None:
    """Insert rows inside the database itself. Each value is SQL, which may use the row's number `i`."""
    numbers = f"SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM numbers WHERE i < {count}"
    rows = f"WITH RECURSIVE numbers(i) AS ({numbers}) SELECT {', '.join(map(str, columns.values()))}"
    tx.execute(text(f"INSERT INTO {table} ({', '.join(columns)}) {rows} FROM numbers"))


def add_profiles(tx: Connection, count: int) -> None:
    counters = dict.fromkeys(
        ("xp", "hands", "points", "moons", "clean_hands", "queens_dodged"), "1 + i % 9000"
    )
    insert(
        tx,
        "profiles",
        count,
        **counters | dict.fromkeys(("settings", "matches", "wins"), "'{}'"),
        name="'Player ' || i",
        created_at=0,
        edited="TRUE",
        scene="'mossy-stump'",
        back="'acorn'",
        best_score="i * 7919 % 700 - 100",
        best_level="'hard'",
        best_at="i",
    )


def add_games(tx: Connection, count: int, game_id: str, owner: str) -> None:
    """Finished solo games, without their seats and hands."""
    insert(
        tx,
        "games",
        count,
        **dict.fromkeys(("version", "created_at", "updated_at", "waiting_since"), 0),
        id=game_id,
        owner_id=owner,
        mode="'solo'",
        status="'over'",
        level="'hard'",
        target=100,
        rules="'[]'",
        sheet=f"'{[[13, 5, 4, 4]] * 8}'",
    )


def add_played_games(tx: Connection, count: int) -> None:
    """Finished solo games with their profiles and seats, but no hands. Their ids are `scattered`."""
    owner = f"1 + i % {count // 10}"
    add_profiles(tx, count // 10)
    add_games(tx, count, scattered("i"), owner)
    flags = {"stand_in": "FALSE", "abandoned": "FALSE", "present_until": 0}
    insert(tx, "seats", count, game_id=scattered("i"), seat=0, profile_id=owner, name="'Ada'", **flags)


def scattered(number: str) -> str:
    """SQL for an id made from a number. Consecutive numbers land far apart in an index, as real ids do."""
    return f"CAST(({number}) * 2654435761 % 4294967296 AS TEXT)"
