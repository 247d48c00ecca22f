"""Open tables and clocks on the server that all the browser tests share, where real time mustn't decide."""

HELD_SECONDS = 600


def hold_clocks(server):
    server.let_seconds_pass(-HELD_SECONDS)


def run_out_clocks(server):
    server.let_seconds_pass(10 * HELD_SECONDS)


def fill_open_table(server, players):
    """A table that waits, with only these players, who are given by name in seat order."""
    run_out_clocks(server)
    for name, player in players.items():
        state = player.post("/api/games", mode="public", name=name)
    server.keep_present(state)
    hold_clocks(server)
    return state


def deal_open_table(server, player, game):
    run_out_clocks(server)
    assert player.state(game)["phase"] == "pass"
    hold_clocks(server)
