"""The commands in the hosting guide, run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.postgres import execute, find_binaries
from tests.support.server import clean_environment

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="The guide's commands are for a Unix shell."),
]


@pytest.fixture
def follow_guide(tmp_path):
    programs = os.pathsep.join(map(str, [Path(sys.executable).parent, find_binaries(), os.environ["PATH"]]))

    def follow(heading, typed="", **variables):
        commands = re.search(rf"^# {heading}.*?\n(.*?)\n(\n|```)", GUIDE.read_text("utf-8"), re.M | re.S)[1]
        env = clean_environment(PATH=programs, HEARTS_DATA=str(tmp_path / "data"), **variables)
        # With no terminal, a password is read from standard input.
        options = {"input": typed, "text": True, "start_new_session": True}
        subprocess.run(["sh", "-ec", commands], env=env, cwd=tmp_path, check=True, **options)

    return follow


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


def test_sqlite(follow_guide, make_world):
    round_trip(
        make_world, None, lambda: follow_guide("SQLite: back up"), lambda: follow_guide("SQLite: restore")
    )


def test_postgresql_as_an_ordinary_user_and_past_a_newer_table(follow_guide, make_world, postgres, tmp_path):
    superuser = {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "hearts"}
    url = f"postgresql://hollow:acorn@127.0.0.1:{postgres.port}/hollow"

    def back_up():
        follow_guide("PostgreSQL: back up", HEARTS_DATABASE=url)
        with pytest.raises(subprocess.CalledProcessError):
            follow_guide("PostgreSQL: back up", HEARTS_DATABASE=f"{url}_typo")
        assert (tmp_path / "backup.dump").stat().st_mode & 0o777 == 0o600

    def restore():
        execute(url, "CREATE TABLE newer (owner bigint REFERENCES profiles)")
        follow_guide("PostgreSQL: restore", **superuser)
        execute(url, "CREATE TABLE newer (owner bigint REFERENCES profiles)")

    follow_guide("PostgreSQL: set up", typed="acorn\nacorn\n", **superuser)
    round_trip(make_world, url, back_up, restore)
