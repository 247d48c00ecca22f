import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from hearts.store.opening import SQLITE_FILE, open_database


def test_nothing_needs_returning_which_came_after_sqlite_3_34(make_world, monkeypatch):
    connect, statements = sqlite3.connect, []

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    # SQLAlchemy and Alembic use it of their own accord if the version allows.
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 0))
    with make_world() as world:
        player = world.player()
        player.act(player.play(player.create()), "hands/1/share")
        player.patch("/api/me", name="Ada")
        world.player().post("/api/me/transfer", code=player.post("/api/me/code")["code"])
        player.http.delete("/api/me").raise_for_status()
    assert any(statement.startswith("INSERT INTO profiles") for statement in statements)
    assert [statement for statement in statements if "RETURNING" in statement] == []


def test_a_commit_reaches_the_disk_on_macos_too(sqlite_world):
    with sqlite_world.services.database.writing() as tx:
        assert [tx.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]


def modes(folder):
    return {file.name.removeprefix(SQLITE_FILE): file.stat().st_mode & 0o777 for file in folder.iterdir()}


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes.")
def test_a_new_or_old_database_is_private_in_a_folder_that_anyone_can_read(tmp_path, request):
    umask = os.umask(0)
    request.addfinalizer(lambda: os.umask(umask))
    new, old = tmp_path / "new", tmp_path / "old"
    new.mkdir(0o755)
    private = dict.fromkeys(["", "-wal", "-shm", ".lock"], 0o600)
    with closing(open_database(new)[0]) as database:
        with database.writing() as tx:
            tx.exec_driver_sql("UPDATE installation SET id = 'latest'")
        assert modes(new) == private
        # As an earlier release left it, when it was killed.
        shutil.copytree(new, old, copy_function=shutil.copyfile)
    assert set(modes(old).values()) == {0o666}

    database, installation = open_database(old)
    with closing(database), database.reading() as tx:
        tx.exec_driver_sql("SELECT * FROM games")
        assert (modes(old), installation.id) == (private, "latest")


def test_a_deleted_name_leaves_the_file_whatever_sqlites_default(make_world, monkeypatch, tmp_path):
    connect = sqlite3.connect

    def without_secure_delete(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", without_secure_delete)
    with make_world() as world:
        for player, name in zip(world.players(2), ["Stays", "Wilhelmina"], strict=True):
            player.patch("/api/me", name=name)
            player.create()
        player.http.delete("/api/me").raise_for_status()
    stored = b"".join(file.read_bytes() for file in (tmp_path / "data").iterdir())
    assert (b"Stays" in stored, b"Wilhelmina" in stored) == (True, False)
