"""Expert and Master think off the request's path. Here a stand-in thinks for as long as a test likes."""

import threading
from types import SimpleNamespace

import pytest

from hearts import HeartsError, bots
from hearts.cpus import usable_cpus
from hearts.game.timers.deadlines import BOT_SECONDS
from hearts.live.scheduler import keep_deadlines
from tools.harness.player import eventually, refusal, seat_friends


def install_master(world, before_choosing):
    def choose(view):
        before_choosing()
        return bots.create("medium").choose(view)

    world.services.workers.await_kernels = lambda level: None
    world.services.dealer.bot = lambda level: (
        SimpleNamespace(choose=choose) if level == "master" else bots.create("medium")
    )


@pytest.fixture
def thought():
    event = threading.Event()
    yield event
    event.set()


def test_a_thinking_master_holds_up_no_other_table(world, thought):
    install_master(world, thought.wait)
    patient, other = world.players(2)
    waiting = patient.move(patient.create(level="master"))
    for level in ("hard", "expert"):
        other.play_hands(other.create(level=level))
    assert (patient.state(waiting)["phase"], waiting["waiting_for"]) == ("wait", [1, 2, 3])

    thought.set()
    assert len(patient.play_hands(waiting)["sheet"]) == 1


def test_a_read_after_a_restart_wakes_a_stranded_bot(world):
    install_master(world, lambda: None)
    world.services.workers.close()
    player = world.player()
    state = player.move(player.create(level="master"))
    world.restart()
    install_master(world, lambda: None)
    player = world.player(player.cookies)
    eventually(lambda: player.state(state)["phase"] == "play")


def test_a_seat_taken_back_while_its_bot_thinks_is_not_played_for(world, thought):
    host, *guests = world.players(4)
    thinking = threading.Event()
    install_master(world, lambda: (thinking.set(), thought.wait()))
    game = seat_friends(host, *guests, level="master")
    world.now += 60
    host.act(game, "stand-in", seat=1)
    assert thinking.wait(30)
    guests[0].act(game, "reclaim")
    thought.set()
    eventually(lambda: not world.services.bots.is_busy(game["id"]))
    assert guests[0].state(game)["view"]["passed"] == []


def test_an_undo_drops_the_move_that_master_was_thinking_of(world, thought):
    player, thinking = world.player(), threading.Event()
    install_master(world, lambda: None)
    before = player.play(
        player.create(level="master"),
        until=lambda state: (
            state["phase"] == "play" and len(state["legal"]) > 1 and len(state["view"]["plays"]) > 3
        ),
    )
    install_master(world, lambda: (thinking.set(), thought.wait()))
    waiting = player.move(before)
    assert thinking.wait(30)
    assert (waiting["phase"], waiting["can_undo"]) == ("wait", False)
    back = player.act(waiting, "undo", step=waiting["undo_step"])
    thought.set()
    eventually(lambda: not world.services.bots.is_busy(back["id"]))
    assert player.state(back) == back
    assert back["view"] == before["view"]


def test_a_deadline_wakes_a_bot_that_was_stranded_and_that_nobody_visits(world):
    install_master(world, lambda: None)
    world.services.workers.close()
    world.player().create(level="master")
    world.restart()
    install_master(world, lambda: None)
    world.run(keep_deadlines)
    assert world.count("log") == 1

    world.now += BOT_SECONDS
    eventually(lambda: world.count("log") == 4)


def test_games_that_nobody_watches_come_last(sqlite_world, thought):
    world, seen = sqlite_world, []
    world.services.workers.await_kernels = lambda level: thought.wait()
    world.services.dealer.bot = lambda level: SimpleNamespace(
        choose=lambda view: seen.append(view.target) or bots.create("medium").choose(view)
    )
    for _ in range(30):
        world.player().create(level="master", target=50)
    player = world.player()
    state = player.move(player.create(level="master", target=100))
    thought.set()
    player.play(state, until=lambda state: state["phase"] == "play")
    # Each worker may have had one in hand.
    assert seen.index(100) <= usable_cpus()


def test_a_bots_failure_reaches_the_table_and_can_be_put_right(sqlite_world):
    def fail():
        raise HeartsError("Master's weights are damaged.")

    install_master(sqlite_world, fail)
    player = sqlite_world.player()
    game = player.move(player.create(level="master"))

    def refused():
        answer = player.http.get(f"/api/games/{game['id']}")
        return None if answer.is_success else answer

    answer = eventually(refused)
    assert (refusal(answer), answer.json()["detail"]) == (
        (503, "bot_failed"),
        "Master's weights are damaged.",
    )
    install_master(sqlite_world, lambda: None)
    eventually(lambda: player.http.get(f"/api/games/{game['id']}").json().get("phase") == "play")
