"""`hearts serve --bot`. The engines here play Medium, and misbehave at the second hand's pass."""

import shlex
import sys

import psutil
import pytest

from hearts import InvalidInputError
from hearts.live.engines import Offer
from tests.arena.engines import engine
from tools.harness.player import eventually, refusal, seat_friends
from tools.harness.server import Server


def offer(world, *fault, player=None, timeout=30):
    """Restart, with the engine `mine` or with none."""
    world.offer = Offer.parse([f"Mine={engine(*fault)}"] if fault else [], timeout)
    world.restart()
    return world.player(player and player.cookies)


def play_until_it_fails(player, state):
    def step():
        response = player.http.get(f"/api/games/{state['id']}")
        if response.status_code != 200:
            return response
        if response.json()["step"] is not None:
            player.move(response.json())
        return None

    return eventually(step, seconds=120)


def test_it_is_a_level_only_where_it_is_offered(sqlite_world):
    assert "mine" not in sqlite_world.player().http.get("/").text
    player = offer(sqlite_world, "none")
    assert 'name="level" value="mine"' in player.http.get("/").text
    assert player.create(level=" MINE ")["level"] == "mine"
    for level in ("other", engine("none"), f"mine={engine('none')}"):
        response = player.http.post("/api/games", json={"level": level})
        assert response.status_code == 422
        assert response.json()["detail"].endswith("expert, master, mine.")


def test_friends_can_choose_it(sqlite_world):
    host = offer(sqlite_world, "none")
    lobby = seat_friends(host, sqlite_world.player(), start=False)
    assert 'value="mine"' in host.http.get(f"/games/{lobby['id']}").text
    state = host.act(lobby, "options", level="mine")
    assert (state["level"], state["rated"], state["traits"]["counts_wins"]) == (
        "mine",
        False,
        False,
    )


@pytest.mark.slow
def test_a_match_earns_no_rating_place_or_win_and_outlives_its_engine(sqlite_world):
    player = offer(sqlite_world, "none")
    before = player.http.get("/api/me").json()
    over = player.play(player.create(level="mine", target=50))
    assert (over["ranked"], over["result"]["score"]) == (False, None)
    after, stored = player.http.get("/api/me").json(), sqlite_world.everything_stored()
    assert (after["rating"], after["stats"]["levels"]) == (before["rating"], before["stats"]["levels"])
    assert (stored["rated_hands"], stored["tallies"], stored["profiles"][0].wins) == ([], [], {})
    hand = f"/games/{over['id']}/hands/1"
    assert player.post(f"/api{hand}/replay")["level"] == "mine"
    unfinished = player.create(level="mine")

    player = offer(sqlite_world, player=player)
    assert "no longer offers the engine “mine”" in player.state(unfinished)["bot_trouble"]
    assert "no longer offers" in play_until_it_fails(player, unfinished).json()["detail"]
    assert player.state(over)["bot_trouble"] is None
    for path in ("/", "/hollow", "/daily", hand, f"/api{hand}", f"/api{hand}/export", "/api/me/export"):
        assert player.http.get(path).status_code == 200, path
    replay = player.play(player.post(f"/api{hand}/replay"))
    assert (replay["level"], replay["phase"]) == ("hard", "over")
    assert refusal(player.attempt(over, "rematch"))[0] == 409


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "told", "logged"),
    [
        ("crash", "crashed", "out of acorns"),
        ("illegal", "tried an illegal move", "exactly three"),
        ("unheld", "tried an illegal move", "You don't hold"),
        ("chatter", "something other than cards", "thinking..."),
    ],
)
def test_a_failure_is_told_and_the_game_is_kept(sqlite_world, caplog, fault, told, logged):
    player = offer(sqlite_world, fault)
    game = player.create(level="mine")
    response = play_until_it_fails(player, game)
    sentence = response.json()["detail"]
    assert refusal(response) == (503, "bot_failed")
    assert (told in sentence, logged in sentence, logged in caplog.text) == (True, False, True)
    assert player.http.get(f"/games/{game['id']}").status_code == 200
    eventually(lambda: player.http.get(f"/api/games/{game['id']}").json().get("bot_trouble") == sentence)
    assert sqlite_world.everything_stored()["games"][0].due_at is None

    player = offer(sqlite_world, "none", player=player)
    resumed = player.play(player.state(game), until=lambda state: state["phase"] == "play")
    assert (len(resumed["sheet"]), resumed["bot_trouble"]) == (1, None)


@pytest.mark.slow
def test_an_engine_is_started_again_after_it_stalls(sqlite_world, tmp_path):
    script = tmp_path / "once.py"
    script.write_text(
        "import pathlib, time\nfrom hearts import arena\n"
        f"mark = pathlib.Path({str(tmp_path / 'mended')!r})\n"
        "arena.run_engine('medium') if mark.exists() else time.sleep(600)"
    )
    sqlite_world.offer = Offer({"mine": shlex.join([sys.executable, str(script)])}, timeout=0.2)
    sqlite_world.restart()
    player = sqlite_world.player()
    game = player.create(level="mine")
    assert "gave no answer within 0.2 s" in play_until_it_fails(player, game).json()["detail"]

    sqlite_world.services.engines._offered["mine"]._timeout = 60
    (tmp_path / "mended").touch()
    path = f"/api/games/{game['id']}"
    eventually(lambda: player.http.get(path).json().get("waiting_for") in ([0], [1], [2], [3]), seconds=60)
    assert player.state(game)["bot_trouble"] is None


@pytest.mark.slow
def test_a_stalled_engine_holds_up_nobody_and_ends_with_the_server(tmp_path):
    note = tmp_path / "pid"
    with Server(tmp_path / "data", "--bot", f"mine={engine('stall', note)}", "--bot-timeout", 600) as server:
        player, other = server.player(), server.player()
        player.play(player.create(level="mine"), until=lambda state: state["sheet"])
        eventually(lambda: note.exists() and note.read_text())
        other.create(level="mine")
        assert other.play_hands(other.create(level="hard"))["sheet"]
        assert [each.pid for each in psutil.Process(server.process.pid).children()] == [int(note.read_text())]
    assert not psutil.pid_exists(int(note.read_text()))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["mine"], "Write --bot NAME=cmd:COMMAND"),
        (["mine=python x.py"], "Write --bot"),
        (["=cmd:python"], "A bot's name"),
        (["<b>=cmd:python"], "A bot's name"),
        (["Hard=cmd:python"], "hard is taken"),
        (["normal=cmd:python"], "is taken"),
        ([f"a={engine('none')}", f"A={engine('none')}"], "a is taken"),
        (["mine=cmd:"], "Give a command"),
        (["mine=cmd:no-such-engine x"], "no program called 'no-such-engine'"),
        (['mine=cmd:python "x'], "No closing quotation"),
    ],
)
def test_a_bad_option_is_refused(options, cause):
    with pytest.raises(InvalidInputError, match=cause):
        Offer.parse(options, 30)
