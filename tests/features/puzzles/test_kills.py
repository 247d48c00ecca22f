"""A real server, killed while answers are being written."""

from contextlib import suppress
from functools import partial

import httpx
import pytest

from tools.harness.player import at_once, eventually
from tools.harness.puzzles import answer, right
from tools.harness.server import Server


@pytest.mark.slow
def test_a_kill_loses_no_acknowledged_attempt_and_a_retry_doubles_none(tmp_path, database_url):
    with Server(tmp_path / "data", env={"HEARTS_DATABASE": database_url or ""}) as server:
        sent = {server.player(): [] for _ in range(4)}

        def solve_until_cut_off(player):
            with suppress(httpx.TransportError):
                while True:
                    sent[player].append(puzzle := player.get("/api/puzzles/next"))
                    answer(player, puzzle, right(puzzle))

        def kill():
            try:
                # The first answer waits for the engine to compile.
                eventually(lambda: min(map(len, sent.values())) >= 4, 240)
            finally:
                server.kill()

        at_once(kill, *(partial(solve_until_cut_off, player) for player in sent))
        server.start()
        for old, puzzles in sent.items():
            player = server.player(old.cookies)
            # Only the last can have gone unacknowledged.
            assert player.get("/api/puzzles")["solved"] >= len(puzzles) - 1
            for puzzle in puzzles:
                answer(player, puzzle, right(puzzle))
            attempts = player.get("/api/me/export")["puzzles"]["attempts"]
            assert [each["puzzle"] for each in attempts] == [puzzle["id"] for puzzle in puzzles]
