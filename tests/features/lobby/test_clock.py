from functools import partial

import pytest

from hearts.game.timers.turn_clock import SUMMARY_SECONDS
from hearts.live.scheduler import keep_deadlines
from tools.harness.player import at_once, events, play_together, refusal, seat_friends


def seconds_left(player, game):
    return player.state(game)["clock"]["seconds_left"]


def test_friends_have_no_clock_unless_the_host_turns_it_on(sqlite_world):
    host, guest = sqlite_world.players(2)
    lobby = seat_friends(host, guest, start=False)
    assert lobby["clock"] is None
    assert refusal(guest.attempt(lobby, "options", clock=True)) == (403, "not_host")
    host.act(lobby, "options", clock=True)
    assert host.act(lobby, "options", target=100)["clock"]["seconds_left"] is None
    assert host.act(lobby, "start")["clock"]["seconds_left"] == 45


def test_a_bot_makes_a_late_move_and_takes_the_seat_after_two_in_a_row(world):
    host, guest = players = world.players(2)
    game = host.move(seat_friends(host, guest, clock=True))
    asked = guest.state(game)

    def let_the_guests_card_run_out():
        play_together(players, game, until=lambda state: state["waiting_for"] == [1])
        assert seconds_left(host, game) == 20
        world.let_pass(20)
        guest_now = host.state(game)["players"][1]
        return guest_now["timeouts"], guest_now["stand_in"]

    world.let_pass(44)
    assert (seconds_left(guest, game), guest.state(game)["phase"]) == (1, "pass")
    world.let_pass(1)
    assert len(guest.state(game)["view"]["passed"]) == 3
    late = guest.attempt(game, "moves", step=asked["step"], cards=asked["legal"][:3])
    assert (refusal(late), "Time ran out" in late.text) == ((409, "stale_step"), True)

    play_together(players, game, until=lambda state: state["players"][1]["timeouts"] == 0)
    assert [let_the_guests_card_run_out() for _ in range(2)] == [(1, False), (2, True)]

    world.let_pass(5)
    assert guest.act(game, "reclaim")["clock"]["seconds_left"] == 15, "the host's time stays as it was"
    assert let_the_guests_card_run_out() == (1, False)


def test_the_clock_waits_while_a_hands_scores_are_read(sqlite_world):
    host = sqlite_world.player()
    state = host.play_hands(seat_friends(host, clock=True))
    assert state["clock"]["seconds_left"] == 45 + SUMMARY_SECONDS


def test_a_restart_charges_nobody_for_the_downtime(world):
    host, guest = world.players(2)
    game = seat_friends(host, guest, clock=True)
    world.run(keep_deadlines)
    world.let_pass(30)

    world.__exit__()
    world.now += 3600
    world.__enter__()
    world.run(keep_deadlines)
    host = world.player(host.cookies)
    assert (host.state(game)["phase"], seconds_left(host, game)) == ("pass", 15)
    world.let_pass(15)
    assert [each["timeouts"] for each in host.state(game)["players"]] == [1, 1, 0, 0]


@pytest.mark.slow
def test_two_servers_give_downtime_back_once_and_time_out_once(make_world, postgres_url):
    with make_world(postgres_url) as one, make_world(postgres_url) as two:

        def both_keep_deadlines():
            at_once(*(partial(world.run, keep_deadlines) for world in (one, two) * 2))

        host, guest = one.player(), two.player()
        game = host.move(seat_friends(host, guest, clock=True))
        one.let_pass(30)
        one.now = two.now = one.now + 600
        both_keep_deadlines()
        assert seconds_left(host, game) == seconds_left(guest, game) == 15

        for _ in range(15):
            one.now = two.now = one.now + 1
            both_keep_deadlines()
        state = guest.state(game)
        assert [each["timeouts"] for each in state["players"]] == [0, 1, 0, 0]
        assert [each["seat"] for each in events(state, "pass")].count(1) == 1
        assert (len(state["view"]["hand"]), state["clock"]["seconds_left"]) == (13, 20)


@pytest.mark.parametrize(("speed", "to_pass", "to_play"), [("slow", 90, 40), ("fast", 25, 10)])
def test_the_host_chooses_the_clocks_speed(sqlite_world, speed, to_pass, to_play):
    host = sqlite_world.player()
    lobby = seat_friends(host, start=False, clock=True)
    host.act(lobby, "options", clock_speed=speed)
    sqlite_world.restart()
    host = sqlite_world.player(host.cookies)
    game = host.act(lobby, "start")
    assert (game["clock"]["seconds_left"], host.move(game)["clock"]["seconds_left"]) == (to_pass, to_play)
    assert host.http.post("/api/games", json={"mode": "public", "clock_speed": speed}).status_code == 422


def test_the_host_stops_the_clock_for_a_break_and_the_move_then_has_its_full_time(world):
    host, guest = world.players(2)
    assert refusal(host.attempt(seat_friends(host), "clock", stopped=True)) == (409, "wrong_mode")
    game = seat_friends(host, guest, clock=True)
    world.let_pass(40)
    assert refusal(guest.attempt(game, "clock", stopped=True)) == (403, "not_host")
    host.act(game, "clock", stopped=True)
    world.let_pass(600)
    during = guest.state(game)
    assert (during["phase"], during["clock"]["stopped"], during["clock"]["seconds_left"]) == (
        "pass",
        True,
        None,
    )

    assert host.act(game, "clock", stopped=False)["clock"]["seconds_left"] == 45
    world.let_pass(5)
    assert host.act(game, "clock", stopped=False)["clock"]["seconds_left"] == 40
    world.let_pass(40)
    assert guest.state(game)["players"][1]["timeouts"] == 1
