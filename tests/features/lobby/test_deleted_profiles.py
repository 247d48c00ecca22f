"""A profile that is deleted during its own request fails that request alone, and at once."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from hearts.features.lobby import matchmaking
from hearts.game.errors import ForbiddenError
from hearts.store import commit
from tools.harness.player import eventually, refusal

DELETED = (404, "unknown_profile")


def ask(player):
    return player.http.post("/api/games", json={"mode": "public"})


def delete(world, player):
    """From another tab."""
    assert world.player(player.cookies).http.delete("/api/me").is_success


@pytest.fixture
def ask_together(world, monkeypatch):
    """Has players join the line in order while its first plan is held up. Gives their answers."""
    plan, planned, release = matchmaking._plan, threading.Event(), threading.Event()

    def held_plan(*arguments):
        made = plan(*arguments)
        planned.set()
        release.wait(30)
        return made

    monkeypatch.setattr(matchmaking, "_plan", held_plan)

    def run(players, meanwhile):
        with ThreadPoolExecutor(len(players)) as pool:
            answers = []
            for player in players:
                player.get("/api/me")
                answers.append(pool.submit(ask, player))
                eventually(lambda: planned.is_set() and len(world.services.presence.seekers) == len(answers))
            meanwhile()
            release.set()
        return [answer.result() for answer in answers]

    return run


@pytest.mark.parametrize("place", [0, 1, 2])
def test_the_rest_of_the_line_is_seated(world, ask_together, place):
    players = world.players(3)
    answers = ask_together(players, lambda: delete(world, players[place]))
    assert refusal(answers.pop(place)) == DELETED
    assert [answer.status_code for answer in answers] == [200, 200]
    assert (world.count("games"), world.count("seats")) == (1, 2)


def test_a_fault_at_one_table_fails_only_those_who_were_to_sit_there(world, ask_together, monkeypatch):
    write = commit.write

    def spoilt_write(tx, changes, today):
        if any(change.after.serial == 2 for change in changes):
            raise ForbiddenError("This table is spoilt.")
        write(tx, changes, today)

    players = world.players(5)
    answers = ask_together(players, lambda: monkeypatch.setattr(commit, "write", spoilt_write))
    assert [answer.status_code for answer in answers] == [200, 200, 200, 200, 403]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/games", {"mode": "solo"}),
        ("/api/games", {"mode": "daily"}),
        ("/api/games", {"mode": "friends"}),
        ("/api/games", {"mode": "shared", "players": ["Ada", "Bo"]}),
        ("/api/daily/2027-03-09/practice", None),
    ],
)
def test_no_other_new_game_takes_it_for_a_conflict(world, monkeypatch, path, body):
    player, add, tries = world.player(), world.services.games.add, []
    player.get("/api/me")

    async def add_too_late(game):
        tries.append(game)
        await asyncio.to_thread(delete, world, player)
        return await add(game)

    monkeypatch.setattr(world.services.games, "add", add_too_late)
    assert refusal(player.http.post(path, json=body)) == DELETED
    assert (len(tries), world.count("games")) == (1, 0)
