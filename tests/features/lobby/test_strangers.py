"""A small crowd of strangers, with the waits cut short."""

import asyncio
import time

import pytest

from tools.harness.postgres import execute
from tools.harness.server import Server
from tools.harness.strangers import simulate


@pytest.mark.slow
def test_strangers_at_two_servers_get_one_seat_each_and_every_table_finishes(tmp_path, postgres_url):
    async def hurry():
        """Any table that has stood still for two seconds has its deadline brought forward."""
        while True:
            await asyncio.sleep(1)
            older = "waiting_since = waiting_since - 60, created_at = created_at - 60"
            still = f"SELECT id FROM games WHERE status <> 'over' AND updated_at < {time.time() - 2}"
            statement = f"UPDATE games SET {older}, due_at = 0, version = version + 1"
            await asyncio.to_thread(
                execute, postgres_url, f"{statement} WHERE id IN ({still} FOR UPDATE SKIP LOCKED)"
            )

    async def run(ports):
        hurrying = asyncio.create_task(hurry())
        report = await simulate(ports, postgres_url, strangers=11, seconds=0.5, think=0)
        hurrying.cancel()
        return report

    env = {"HEARTS_DATABASE": postgres_url}
    with Server(tmp_path / "one", env=env) as one, Server(tmp_path / "two", env=env) as two:
        # Without a later heartbeat, the servers would count the added time as downtime.
        execute(postgres_url, f"UPDATE heartbeat SET at = {time.time() + 3600}")
        report = asyncio.run(run([one.port, two.port]))
    assert (report.errors, set(report.tables)) == ([], {"over"})
    assert (len(report.waits), report.left_in_lobby) == (10, 1)
    assert report.seats_each in ({1: 11}, {1: 10, 0: 1}), "only the one who left the lobby may lose a seat"
    assert report.walked_away >= 1
