"""The commands in the hosting guide and the scripts for Compose, run as they are written."""

import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from tools.harness.postgres import Postgres, execute, find_binaries, why_unavailable
from tools.harness.server import clean_environment

ROOT = Path(__file__).parents[2]
# Runs what a container would run, and notes every command.
DOCKER = """#!/bin/sh
echo "$*" >> "$0.log"
case "$1 $2" in
"compose config") echo "$SERVICES" ;;
"compose stop" | "compose start") ;;
"compose exec") shift 4; exec "$@" ;;
"compose run") shift 5; exec "$@" ;;
*) exit 64 ;;
esac
"""

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="The guide's commands are for a Unix shell."),
]


class Shell:
    def __init__(self, folder):
        self.folder = folder
        programs = [folder / "bin", Path(sys.executable).parent, find_binaries(), os.environ["PATH"]]
        self.env = clean_environment(
            PATH=os.pathsep.join(map(str, programs)), HEARTS_DATA=str(folder / "data")
        )

    def run(self, commands, typed="", **variables):
        # With no terminal, a password is read from standard input.
        options = {"input": typed, "text": True, "start_new_session": True, "check": True}
        subprocess.run(["sh", "-c", commands], env=self.env | variables, cwd=self.folder, **options)

    def follow(self, heading, typed="", **variables):
        guide = (ROOT / "docs" / "hosting.md").read_text("utf-8")
        self.run(re.search(rf"^# {heading}.*?\n(.*?)\n(\n|```)", guide, re.M | re.S)[1], typed, **variables)


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
def hollow(shell):
    """The address of an empty database made by the guide, in a cluster that the shell's programs use."""
    if reason := why_unavailable():
        pytest.skip(reason)
    with Postgres() as cluster:
        shell.env |= {"PGHOST": "127.0.0.1", "PGPORT": str(cluster.port), "PGUSER": "hearts"}
        shell.follow("PostgreSQL: set up", typed="acorn\nacorn\n")
        yield f"postgresql://hollow:acorn@127.0.0.1:{cluster.port}/hollow"


@pytest.fixture
def docker_log(shell, tmp_path):
    """Gives the shell a clone and a stand-in for Docker."""
    shutil.copytree(ROOT / "deploy", tmp_path / "clone" / "deploy")
    for folder in ("bin", "container", "saved"):
        (tmp_path / folder).mkdir()
    (tmp_path / "bin" / "docker").write_text(DOCKER)
    (tmp_path / "bin" / "docker").chmod(0o755)
    shell.env |= {"SERVICES": "hearts\ncaddy", "TMPDIR": str(tmp_path / "container")}
    return tmp_path / "bin" / "docker.log"


def fails(action, *arguments, **options):
    with pytest.raises(subprocess.CalledProcessError):
        action(*arguments, **options)


def assert_bad_files_are_refused(file, restore, *more):
    good = file.read_bytes()
    for bad in (b"", good[: len(good) // 2], *more):
        file.write_bytes(bad)
        fails(restore)
    file.write_bytes(good)


def empty_dump(shell):
    shell.run("pg_dump --format=custom --file=empty.dump postgres")
    return (shell.folder / "empty.dump").read_bytes()


def assert_an_empty_database_is_not_saved(shell, file, back_up):
    good = file.read_bytes()
    shell.run("dropdb hollow")
    fails(back_up)
    shell.run("createdb hollow")
    fails(back_up)
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (good, 0o600)


def round_trip(make_world, url, back_up, restore):
    with make_world(url) as world:
        player = world.player()
        state = player.play_hands(player.create())
        me, daily_deal = player.get("/api/me"), world.services.dealer.deal(world.services.clock.today(), 1)
        back_up()
        cookies = player.cookies
        player.http.delete("/api/me").raise_for_status()

    restore()
    with make_world(url) as world:
        player = world.player(cookies)
        assert (player.get("/api/me"), player.state(state)) == (me, state)
        assert world.services.dealer.deal(world.services.clock.today(), 1) == daily_deal
        assert player.move(state)["version"] > state["version"]
        assert world.player().get("/api/me")["xp"] == 0


def test_sqlite(shell, make_world, tmp_path):
    def restore():
        for heading in ("SQLite: back up", "SQLite: restore"):
            fails(shell.follow, heading, HEARTS_DATA="")
        assert_bad_files_are_refused(tmp_path / "backup.db", lambda: shell.follow("SQLite: restore"))
        shell.follow("SQLite: restore")

    round_trip(make_world, None, lambda: shell.follow("SQLite: back up"), restore)


def test_postgresql_as_an_ordinary_user_and_past_a_newer_table(shell, make_world, hollow, tmp_path):
    file = tmp_path / "backup.dump"
    back_up, restore = (partial(shell.follow, f"PostgreSQL: {verb}") for verb in ("back up", "restore"))

    def restore_past_a_newer_table():
        execute(hollow, "CREATE TABLE newer (owner bigint REFERENCES profiles)")
        assert_bad_files_are_refused(file, restore, empty_dump(shell))
        execute(hollow, "SELECT FROM newer")
        restore()
        execute(hollow, "CREATE TABLE newer (owner bigint REFERENCES profiles)")

    round_trip(make_world, hollow, back_up, restore_past_a_newer_table)
    assert_an_empty_database_is_not_saved(shell, file, back_up)


def test_compose_on_sqlite(shell, make_world, docker_log, tmp_path):
    file = tmp_path / "saved" / "my backup"

    def back_up():
        shell.run("clone/deploy/backup 'saved/my backup'")
        good = file.read_bytes()
        fails(shell.run, "clone/deploy/backup 'saved/my backup'", HEARTS_DATA=str(tmp_path / "typo"))
        for place in ("backup.db", "../backup.db", "../../saved", ""):
            fails(shell.run, f"cd clone/deploy && ./backup {place}")
        assert (file.read_bytes(), file.stat().st_mode & 0o777) == (good, 0o600)
        assert [*file.parent.iterdir(), *(tmp_path / "container").iterdir()] == [file]

    def restore():
        attempt = partial(shell.run, "clone/deploy/restore 'saved/my backup'")
        assert_bad_files_are_refused(file, attempt)
        attempt()

    round_trip(make_world, None, back_up, restore)
    # The site comes back after a refusal too.
    assert (
        re.findall("^compose (stop|run|start)", docker_log.read_text(), re.M) == ["stop", "run", "start"] * 3
    )


def test_compose_on_postgresql(shell, make_world, hollow, docker_log, tmp_path):
    # As in PostgreSQL's image.
    shell.run("psql postgres -c 'ALTER ROLE hollow SUPERUSER'")
    shell.env |= {"SERVICES": "postgresql\nhearts\ncaddy", "PGUSER": "hollow"}
    file = tmp_path / "saved" / "backup"
    back_up, attempt = (partial(shell.run, f"clone/deploy/{verb} {file}") for verb in ("backup", "restore"))

    def restore():
        assert_bad_files_are_refused(file, attempt, empty_dump(shell))
        execute(hollow, "SELECT FROM profiles")
        attempt()

    round_trip(make_world, hollow, back_up, restore)
    assert_an_empty_database_is_not_saved(shell, file, back_up)
    assert list(file.parent.iterdir()) == [file]
