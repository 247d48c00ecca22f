"""A small crowd at two servers. `bench.club_night` sends a full one."""

import asyncio

import pytest

from tools.harness.club_night import simulate
from tools.harness.server import Server


@pytest.mark.slow
def test_each_player_at_two_servers_has_one_entry_with_their_own_total(tmp_path, postgres_url):
    env = {"HEARTS_DATABASE": postgres_url}
    with Server(tmp_path / "one", env=env) as one, Server(tmp_path / "two", env=env) as two:
        report = asyncio.run(simulate([one.port, two.port], people=12, hands=4, seconds=0.5, think=0))
    assert (len(report.standings), report.is_sound) == (12, True)
