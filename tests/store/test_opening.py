import os
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hearts.store import schema
from hearts.store.errors import DatabaseInUseError, StoreError
from hearts.store.notices import Notice
from hearts.store.opening import SQLITE_FILE, open_database
from tools.harness.player import at_once, eventually


def test_the_migrations_make_exactly_the_schema(tmp_path, database_url):
    database, _ = open_database(tmp_path, database_url)
    with closing(database), database.reading() as tx:
        assert compare_metadata(MigrationContext.configure(tx), schema.metadata) == []


def test_a_newer_database_is_refused(tmp_path, database_url):
    database, _ = open_database(tmp_path, database_url)
    with closing(database), database.writing() as tx:
        tx.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="from a newer Hearts Hollow"):
        open_database(tmp_path, database_url)


def run_sql(statement, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:-8192] + b"\xff" * 8192)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        pytest.param(lambda path: path.write_text("Dear diary, " * 99), "is damaged", id="not a database"),
        pytest.param(lambda path: os.truncate(path, 10_000), "is damaged", id="cut short"),
        pytest.param(scribble, "is damaged", id="overwritten"),
        pytest.param(partial(run_sql, "DROP TABLE shares"), "shares is missing", id="table dropped"),
        pytest.param(partial(run_sql, "DROP TABLE alembic_version"), "another program's", id="foreign"),
    ],
)
def test_a_spoiled_file_is_refused_and_left_as_it_is(tmp_path, spoil, cause):
    open_database(tmp_path)[0].close()
    path = tmp_path / SQLITE_FILE
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        open_database(tmp_path)
    assert path.read_bytes() == before


def test_a_read_only_file_is_refused_at_the_start(tmp_path, monkeypatch):
    open_database(tmp_path)[0].close()
    # Permissions don't stop root, so the file is opened as SQLite opens one that it may not write.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **more: connect(f"{path.as_uri()}?mode=ro", uri=True, **more)
    )
    with pytest.raises(StoreError, match="can't be written"):
        open_database(tmp_path)


def test_one_process_owns_a_file(tmp_path):
    with closing(open_database(tmp_path)[0]), pytest.raises(DatabaseInUseError):
        open_database(tmp_path / "elsewhere", f"sqlite:///{tmp_path / SQLITE_FILE}")


@pytest.mark.parametrize(
    "url", ["hearts.db", "mysql://localhost/hearts", "sqlite://", "postgresql://localhost:port/x"]
)
def test_an_address_that_is_no_database(tmp_path, url):
    with pytest.raises(StoreError, match="looks like postgresql://"):
        open_database(tmp_path, url)


def test_an_unreachable_postgresql_is_named_without_its_password(tmp_path, postgres):
    with pytest.raises(StoreError, match="can't be used") as raised:
        open_database(tmp_path, f"postgresql://hearts:acorn@127.0.0.1:{postgres.port}/no_such_database")
    assert "no_such_database" in str(raised.value)
    assert "acorn" not in str(raised.value)


def test_servers_that_start_together_make_one_installation(tmp_path, postgres_url):
    opened = at_once(*[partial(open_database, tmp_path, postgres_url)] * 3)
    for database, _ in opened:
        database.close()
    assert len({installation for _, installation in opened}) == 1


def test_a_notice_reaches_other_servers_only_and_only_with_its_commit(tmp_path, postgres_url):
    (one, _), (other, _) = (open_database(tmp_path, postgres_url) for _ in range(2))
    heard, kept = [], [Notice(f"{number:020x}", 7) for number in range(500)]

    def change(database, notices, then=list):
        with database.writing() as tx:
            database.announce(tx, notices)
            then()

    with closing(one), closing(other):
        other.listen(heard.append)
        eventually(lambda: heard == [Notice(None)])
        with pytest.raises(ZeroDivisionError):
            change(one, [Notice("undone")], lambda: 1 / 0)
        change(other, [Notice("its own")])
        change(one, kept)
        eventually(lambda: kept[-1] in heard)
        assert heard[1:] == kept
