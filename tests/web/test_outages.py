"""Real server processes whose database freezes or runs out of room, or that are told to stop."""

import os
import signal
from contextlib import ExitStack, contextmanager
from functools import partial

import psutil
import pytest

from tests.support.sockets import hear, watch
from tools.harness.player import at_once, eventually, first_choice, refusal, seat_friends
from tools.harness.postgres import Postgres
from tools.harness.server import Server

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="These faults are made with Unix signals and limits."),
]
UNAVAILABLE = (503, "database_unavailable")


@contextmanager
def frozen(cluster):
    """Its connections stay open, and nothing answers on them."""
    processes = [cluster.process, *cluster.process.children()]
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


def test_a_frozen_postgresql_gets_503_and_stops_neither_files_nor_recovery_nor_ctrl_c(tmp_path, postgres):
    with Postgres() as cluster, Server(tmp_path / "data", "--database", cluster.new_database()) as server:
        player = server.player()
        state = player.create()
        # More requests than there are threads or connections. Any still unanswered after 10 s raises.
        crowd = [server.player(player.cookies).http for _ in range(24)]
        move = {"step": state["step"], "cards": first_choice(state)}
        with frozen(cluster):
            answers = at_once(
                *(partial(http.get, "/api/me", timeout=10) for http in crowd[:16]),
                *(partial(http.get, "/healthz", timeout=10) for http in crowd[16:20]),
                *(
                    partial(http.post, f"/api/games/{state['id']}/moves", json=move, timeout=10)
                    for http in crowd[20:]
                ),
            )
            assert set(map(refusal, answers)) == {UNAVAILABLE}
            assert player.http.get("/static/js/lib/api.js").is_success

        eventually(lambda: player.http.get("/healthz").is_success)
        eventually(lambda: player.attempt(state, "moves", **move).is_success)
        assert player.play_hands(player.state(state))["sheet"]

        with frozen(cluster):
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0
        assert "Traceback" not in server.output


@pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="Only Linux can limit another process's files."
)
def test_a_full_disk_fails_the_health_check_and_loses_nothing(tmp_path):
    with Server(tmp_path / "data") as server:
        player, process = server.player(), psutil.Process(server.process.pid)
        state, roomy = player.create(), process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((server.data / "hearts.db-wal").stat().st_size, roomy[1]))
        eventually(lambda: player.http.get("/healthz").status_code == 503)
        assert (
            refusal(player.attempt(state, "moves", step=state["step"], cards=first_choice(state)))
            == UNAVAILABLE
        )
        assert player.state(state) == state

        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        assert player.http.get("/healthz").is_success
        assert player.move(state)["version"] == 1


def test_stopping_with_many_sockets_open_is_quiet(tmp_path):
    with Server(tmp_path / "data", "--limit", "sockets_per_profile=300") as server, ExitStack() as sockets:
        player = server.player()
        for game in [seat_friends(player) for _ in range(30)] * 10:
            hear(sockets.enter_context(watch(player, game)))
        server.process.terminate()
        server.process.wait(30)
        assert server.output.splitlines()[2:] == []
