"""Stops and advances the clocks of the browser tests' shared server, so that no test depends on real time."""

from collections.abc import Mapping

from tools.harness.player import Player, State
from tools.harness.server import Server

HELD_SECONDS = 600


def hold_clocks(server: Server) -> None:
    server.let_seconds_pass(-HELD_SECONDS)


def run_out_clocks(server: Server) -> None:
    server.let_seconds_pass(10 * HELD_SECONDS)


def fill_open_table(server: Server, players: Mapping[str, Player]) -> State:
    """A new open table, not yet dealt, with only these players. They are given by name, in seat order."""
    run_out_clocks(server)
    for name, player in players.items():
        state = player.post("/api/games", mode="public", name=name)
    server.keep_present(state)
    hold_clocks(server)
    return state


def deal_open_table(server: Server, player: Player, game: State) -> None:
    run_out_clocks(server)
    assert player.state(game)["phase"] == "pass"
    hold_clocks(server)
