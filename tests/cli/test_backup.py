import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from hearts.store.opening import SQLITE_FILE, open_database
from tests.support.files import forbid_writing_as_on_windows
from tools.harness.server import HEARTS, Server, clean_environment

GOOD = b"Last night's backup."


@pytest.fixture
def earlier(tmp_path):
    """A backup that the test must leave as it was, with nothing new beside it."""
    file = tmp_path / "backups" / "hearts.db"
    file.parent.mkdir()
    file.write_bytes(GOOD)
    yield file
    assert (file.read_bytes(), list(file.parent.iterdir())) == (GOOD, [file])


@pytest.fixture
def stored(tmp_path):
    open_database(tmp_path / "data")[0].close()
    return tmp_path / "data" / SQLITE_FILE


def test_a_backup_is_one_private_file_with_the_latest_move_and_nothing_uncommitted(
    sqlite_world, output, tmp_path
):
    player, file = sqlite_world.player(), tmp_path / "backups" / "a b?#%.db"
    state = player.move(player.create())
    file.parent.mkdir()
    file.write_bytes(GOOD)
    with sqlite_world.services.database.writing() as tx:
        tx.exec_driver_sql("UPDATE games SET version = 999")
        assert output("backup", file).endswith("Profiles: 1. Games: 1.\n")

    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("SELECT version FROM games").fetchall() == [(state["version"],)]
        assert list(file.parent.iterdir()) == [file]
    assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600


def test_a_backup_has_no_trace_of_rows_deleted_by_an_earlier_release(output, stored, tmp_path):
    with closing(sqlite3.connect(stored, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("UPDATE probe SET padding = ?", [b"Wilhelmina" * 2000])
        connection.execute("UPDATE probe SET padding = x''")
    assert b"Wilhelmina" in stored.read_bytes()
    output("backup", tmp_path / "backup.db")
    assert b"Wilhelmina" not in (tmp_path / "backup.db").read_bytes()


@pytest.mark.skipif(os.name != "posix", reason="Windows can't sync a folder.")
def test_the_copy_is_synced_before_its_rename_and_the_folder_after(output, stored, tmp_path, monkeypatch):
    file, synced = tmp_path / "backup.db", []
    monkeypatch.setattr(os, "fsync", lambda opened: synced.append((os.fstat(opened).st_ino, file.exists())))
    output("backup", file)
    assert synced == [(file.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_a_folder_that_windows_wont_write(complaint, earlier, stored, monkeypatch):
    forbid_writing_as_on_windows(monkeypatch, earlier.parent)
    assert "Permission denied" in complaint("backup", earlier)


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_an_unset_shell_variable_names_no_folder(complaint, earlier, stored, capsys, command):
    assert complaint(command, earlier, "--data", "") == 2
    assert "It is empty" in capsys.readouterr().err


def test_a_wrong_folder(complaint, earlier, tmp_path):
    for folder in (tmp_path / "typo", tmp_path, earlier):
        assert "There is no database" in complaint("backup", earlier, "--data", folder)
    assert list(tmp_path.iterdir()) == [earlier.parent]


def test_a_file_that_isnt_our_database(complaint, earlier, tmp_path):
    source = tmp_path / SQLITE_FILE
    source.touch()
    assert "no Hearts Hollow data" in complaint("backup", earlier, "--data", tmp_path)
    with closing(sqlite3.connect(source)) as other:
        other.execute("CREATE TABLE games (id)")
    assert "no Hearts Hollow data" in complaint("backup", earlier, "--data", tmp_path)
    source.write_text("Not a database at all.")
    assert "not a database" in complaint("backup", earlier, "--data", tmp_path)


def test_a_damaged_database(complaint, earlier, stored):
    with closing(sqlite3.connect(stored)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'seats'").fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with stored.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    sentence = complaint("backup", earlier)
    assert "damaged" in sentence or "malformed" in sentence


def test_postgresql_is_sent_to_pg_dump(complaint, earlier, stored):
    os.environ["HEARTS_DATABASE"] = "postgresql:///hollow"
    assert "pg_dump" in complaint("backup", earlier)
    assert "pg_restore" in complaint("restore", earlier)


@pytest.mark.slow
def test_a_file_left_behind_by_a_server_on_postgresql(complaint, earlier, stored, postgres_url):
    with Server(stored.parent, "--database", postgres_url):
        assert "keeps its data in PostgreSQL" in complaint("backup", earlier)
        assert "keeps its data in PostgreSQL" in complaint("restore", earlier)
        assert "keeps its data in PostgreSQL" in complaint("admin", "list")


@pytest.mark.skipif(os.name != "posix", reason="Links need privileges on Windows.")
def test_a_place_that_cant_take_a_backup(complaint, stored, tmp_path):
    before = stored.read_bytes()
    (tmp_path / "soft").symlink_to(stored)
    (tmp_path / "hard").hardlink_to(stored)
    for name in (stored, f"{stored}-wal", f"{stored}.lock", tmp_path / "soft", tmp_path / "hard"):
        assert "belongs to the live database" in complaint("backup", name)
    assert "is a folder" in complaint("backup", tmp_path)
    assert "No such file or directory" in complaint("backup", tmp_path / "typo" / "backup.db")
    with closing(open_database(tmp_path / "other")[0]) as other, other.reading() as tx:
        tx.exec_driver_sql("SELECT * FROM games")
        assert "may be in use" in complaint("backup", other.place)
    assert stored.read_bytes() == before


@pytest.mark.slow
def test_a_full_disk(earlier, stored):
    resource = pytest.importorskip("resource")
    room = stored.stat().st_size // 2
    done = subprocess.run(
        [*HEARTS, "backup", earlier, "--data", stored.parent],
        env=clean_environment(PYTHONDONTWRITEBYTECODE="1"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Can't back up")
    assert "disk" in done.stderr.partition(f"{earlier}:")[2]
