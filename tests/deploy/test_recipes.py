"""The commands in the hosting guide, run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.postgres import find_binaries

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.mark.skipif(os.name != "posix", reason="The guide's commands are for a Unix shell.")
def test_backup_while_serving_and_restore(tmp_path, make_world, database_url):
    kind = "PostgreSQL" if database_url else "SQLite"
    programs = os.pathsep.join(map(str, [Path(sys.executable).parent, find_binaries(), os.environ["PATH"]]))
    env = os.environ | {
        "PATH": programs,
        "HEARTS_DATA": str(tmp_path / "data"),
        "HEARTS_DATABASE": database_url or "",
    }

    def follow_guide(heading):
        commands = re.search(
            rf"^# {kind}: {heading}.*?\n(.*?)\n(\n|```)", GUIDE.read_text("utf-8"), re.M | re.S
        )[1]
        subprocess.run(["sh", "-ec", commands], env=env, cwd=tmp_path, check=True)

    with make_world(database_url) as world:
        player = world.player()
        state = player.play_hands(player.create())
        me, daily_deal = player.get("/api/me"), world.services.dealer.deal(world.services.clock.today(), 1)
        follow_guide("back up")
        cookies = player.cookies
        player.http.delete("/api/me").raise_for_status()

    follow_guide("restore")
    with make_world(database_url) as world:
        player = world.player(cookies)
        assert (player.get("/api/me"), player.state(state)) == (me, state)
        assert world.services.dealer.deal(world.services.clock.today(), 1) == daily_deal
        assert player.move(state)["version"] > state["version"]
        assert world.player().get("/api/me")["xp"] == 0
