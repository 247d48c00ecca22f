import errno
import json
import os
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine

from hearts.store.opening import SQLITE_FILE, open_database, upgrade

RELEASE = Path(__file__).parents[1] / "store" / "releases" / "1ed4747-tables-sqlite.sql"
KEPT = "hearts-before-restore-1.db"


def run_sql(statement, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def name_of(file):
    return run_sql("SELECT id FROM installation", file)[0][0]


def files_in(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """A killed server's folder. Its last change, which names it "latest", is only in the write-ahead log."""
    running, folder = tmp_path_factory.mktemp("running"), tmp_path_factory.mktemp("killed")
    with closing(open_database(running)[0]) as database:
        with database.writing() as tx:
            tx.exec_driver_sql("UPDATE installation SET id = 'latest'")
        return shutil.copytree(running, folder, dirs_exist_ok=True)


@pytest.fixture
def live(killed, tmp_path):
    return shutil.copytree(killed, tmp_path / "data") / SQLITE_FILE


@pytest.fixture
def saved(output, live, tmp_path):
    file = tmp_path / "backups" / "a b?#%.db"
    file.parent.mkdir()
    output("backup", file)
    run_sql("UPDATE installation SET id = 'saved'", file)
    return file


@pytest.fixture
def refusal(complaint, tmp_path):
    """Gives the reason that a restore fails with, and checks that no file was changed or made."""

    def run(*arguments):
        before = files_in(tmp_path)
        sentence = complaint("restore", *arguments)
        assert sentence.endswith("Nothing was changed.")
        assert files_in(tmp_path) == before
        return sentence

    return run


def test_the_old_database_is_kept_with_its_log_and_can_be_put_back(output, live, saved):
    before = files_in(saved.parent)
    assert output("restore", saved).splitlines() == [
        f"Restored {saved} to {live}. Profiles: 0. Games: 0.",
        f"The old database is kept as {live.with_name(KEPT)}",
    ]
    assert (name_of(live), files_in(saved.parent)) == ("saved", before)
    assert os.name != "posix" or {file.stat().st_mode & 0o777 for file in live.parent.iterdir()} == {0o600}

    output("restore", live.with_name(KEPT))
    names = [name_of(live.with_name(name)) for name in (SQLITE_FILE, KEPT, KEPT.replace("1", "2"))]
    assert names == ["latest", "latest", "saved"]


def test_a_damaged_database_is_replaced_and_kept(output, live, saved):
    live.write_text("Not a database at all.")
    output("restore", saved)
    assert (name_of(live), live.with_name(KEPT).read_text()) == ("saved", "Not a database at all.")


def test_a_log_left_by_another_database_is_never_replayed(output, live, saved):
    live.unlink()
    shutil.copy(f"{live}-wal", f"{saved}-wal")
    assert "kept" not in output("restore", saved)
    assert name_of(live) == "saved"


def test_a_new_machine(output, saved, tmp_path):
    output("restore", saved, "--data", tmp_path / "new" / "data")
    assert name_of(tmp_path / "new" / "data" / SQLITE_FILE) == "saved"


@pytest.mark.skipif(os.name != "posix", reason="Links need privileges on Windows.")
def test_a_database_that_is_a_link_stays_on_its_own_disk(output, live, saved, tmp_path):
    (tmp_path / SQLITE_FILE).symlink_to(live)
    output("restore", saved, "--data", tmp_path)
    assert (name_of(live), name_of(live.with_name(KEPT))) == ("saved", "latest")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no root.")
def test_root_restores_files_that_the_servers_user_owns(output, live, saved):
    server = 10_001 if os.geteuid() == 0 else os.geteuid()
    folder = live.parent / "empty"
    folder.mkdir()
    os.chown(folder, server, -1)
    output("restore", saved, "--data", folder)
    assert {file.stat().st_uid for file in folder.iterdir()} == {server}


# The first release's recipe left its backups in WAL mode.
@pytest.mark.parametrize(("revision", "journal"), [("0001", "WAL"), ("0007", "DELETE")])
def test_each_releases_backup_is_restored_as_it_is_and_opens(output, make_world, tmp_path, revision, journal):
    file = tmp_path / "backups" / "backup.db"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(RELEASE.read_text("utf-8"))
    with create_engine(f"sqlite:///{file}", poolclass=NullPool).begin() as tx:
        upgrade(tx, revision)
    run_sql(f"PRAGMA journal_mode = {journal}", file)

    output("restore", file)
    assert list(file.parent.iterdir()) == [file]
    with (
        closing(sqlite3.connect(file)) as one,
        closing(sqlite3.connect(tmp_path / "data" / SQLITE_FILE)) as other,
    ):
        assert list(one.iterdump()) == list(other.iterdump())
    with make_world() as world:
        cookies = json.loads(RELEASE.with_suffix(".json").read_text("utf-8"))["cookies"]
        assert world.player(cookies).get("/api/me")["name"] == "Zoë 🦊"


def cut(count, file):
    os.truncate(file, file.stat().st_size - count)


def overwrite_a_page(file):
    ((page,),) = run_sql("SELECT rootpage FROM sqlite_master WHERE name = 'seats'", file)
    with file.open("rb+") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(b"\xff" * 4096)


def make_foreign(file):
    file.unlink()
    run_sql("CREATE TABLE games (id)", file)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        pytest.param(Path.unlink, "No such file", id="missing"),
        pytest.param(lambda file: file.write_bytes(b""), "it is empty", id="empty"),
        pytest.param(lambda file: file.write_text("Dear diary"), "isn't a SQLite database", id="text"),
        pytest.param(lambda file: file.write_bytes(b"PGDMP\1\16"), "pg_restore", id="PostgreSQL"),
        pytest.param(partial(cut, 1), "cut short", id="a byte short"),
        pytest.param(partial(cut, 4096), "damaged", id="a page short"),
        pytest.param(lambda file: os.truncate(file, 50), "damaged", id="half a header"),
        pytest.param(overwrite_a_page, "damaged", id="overwritten"),
        pytest.param(make_foreign, "no Hearts Hollow data", id="foreign"),
        pytest.param(partial(run_sql, "DELETE FROM installation"), "no Hearts Hollow data", id="no rows"),
        pytest.param(partial(run_sql, "DROP TABLE shares"), "no such table: shares", id="table dropped"),
        pytest.param(
            partial(run_sql, "UPDATE alembic_version SET version_num = '9999'"), "newer", id="newer"
        ),
        pytest.param(
            partial(run_sql, "UPDATE alembic_version SET version_num = '0001'"),
            "couldn't open",
            id="mislabelled",
        ),
    ],
)
def test_a_bad_backup_is_refused(refusal, saved, spoil, cause):
    spoil(saved)
    assert cause in refusal(saved).partition(f"{saved}:")[2]


def test_a_wrong_name_is_refused_and_makes_no_folder(refusal, live, tmp_path):
    assert "belongs to the live database" in refusal(live)
    assert "is a folder" in refusal(tmp_path, "--data", tmp_path / "new")


def test_a_running_server_is_left_alone(refusal, saved, live):
    with closing(open_database(live.parent)[0]):
        assert "must be stopped first" in refusal(saved)


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_failure_at_the_last_step_puts_the_old_database_back(refusal, saved, monkeypatch, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(step, fail)
    assert "No space left" in refusal(saved)
