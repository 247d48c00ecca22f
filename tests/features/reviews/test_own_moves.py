"""Only a person's own moves are reviewed, or kept as their mistakes."""

import pytest

from hearts.game.log import Mover
from hearts.store import games
from tools.harness.player import play_together, seat_friends


@pytest.fixture
def world(sqlite_world):
    sqlite_world.services.workers.await_kernels = lambda level: None
    return sqlite_world


def reviewed(player, game):
    return [choice["at"] for choice in player.get(f"/api/games/{game['id']}/hands/1/review")["choices"]]


def test_the_log_says_who_moved_and_the_review_leaves_out_the_clock_and_the_stand_in(world):
    host, guest = players = world.players(2)
    game = host.move(seat_friends(host, guest, clock=True))
    world.let_pass(45)
    guest.act(game, "abandon")
    play_together(players, game, until=lambda state: len(state["view"]["plays"]) >= 36)
    back_at = len(guest.act(game, "reclaim")["view"]["plays"])
    choices = []

    def choose(state):
        if state["seat"] == 1 and len(state["legal"]) > 1:
            choices.append(len(state["view"]["plays"]))
        return state["legal"][:1]

    play_together(players, game, until=lambda state: state["sheet"], choose=choose)

    with world.services.database.reading() as tx:
        moves = games.load(tx, game["id"]).log[0][1:]
    movers = [[move.by for move in moves if move.seat == seat] for seat in range(3)]
    stood_in = sum(move.seat == 1 for move in moves[4 : 4 + back_at])
    assert movers[1] == [Mover.CLOCK, *[Mover.BOT] * stood_in, *[Mover.PERSON] * (13 - stood_in)]
    assert (set(movers[0]), set(movers[2])) == ({Mover.PERSON}, {Mover.BOT})
    assert reviewed(guest, game) == choices != []


def test_a_replays_review_starts_where_the_replay_did(world):
    player = world.player()
    first = player.play_hands(player.create())
    replay = player.play(player.post(f"/api/games/{first['id']}/hands/1/replay", at=32))
    assert min(reviewed(player, replay)) >= 32
