import pytest

from hearts.game.latecomers import MOST_WAITING
from tests.support.player import play_together, refusal, seat_friends


def ask(player, game, **body):
    """The id of the request."""
    return next(each["id"] for each in player.act(game, "ask", **body)["latecomers"] if each["you"])


@pytest.mark.slow
def test_a_latecomer_sits_at_the_next_deal_with_the_hosts_consent(world):
    host, guest, late = world.players(3)
    game = seat_friends(host, guest, target=100)
    asked = ask(late, game, name="Late")
    assert ask(late, game, name="Late") == asked
    play_together([host, guest], game, until=lambda state: state["sheet"])
    assert late.act(game, "watch")["watching"], "not without consent"

    assert refusal(guest.attempt(game, "admit", player=asked)) == (403, "not_host")
    assert refusal(host.attempt(game, "admit", player=asked, seat=1)) == (409, "no_free_seat")
    assert refusal(host.attempt(game, "admit", player=99)) == (404, "unknown_player")
    assert host.act(game, "admit", player=asked, seat=3)["players"][3]["kind"] == "bot"
    world.restart()
    host, guest, late = (world.player(each.cookies) for each in (host, guest, late))
    play_together([host, guest], game, until=lambda state: len(state["sheet"]) == 2)

    state = late.act(game, "watch")
    assert (state["seat"], state["phase"], state["first_hand"], state["latecomers"]) == (3, "pass", 3, [])
    assert (late.get("/api/me")["xp"], late.get("/api/me")["rating"]["value"]) == (0, 1500)
    play_together([host, guest, None, late], game, until=lambda state: len(state["sheet"]) == 3)
    assert late.get("/api/me")["stats"]["hands"] == 1
    assert len(late.get("/api/me/export")["games"][0]["hands"]) == 1
    assert late.get(f"/api/games/{game['id']}/hands/3")["seat"] == 3


def test_someone_who_comes_back_in_another_browser_gets_their_own_seat(world):
    host, in_the_chat_app, in_the_browser = world.players(3)
    game = host.move(seat_friends(host, in_the_chat_app))
    world.now += 60
    state = host.act(game, "admit", player=ask(in_the_browser, game, name="Guest 1", seat=1))
    assert state["players"][1]["stand_in"]
    host.play_hands(state)
    assert (in_the_browser.state(game)["seat"], in_the_browser.state(game)["phase"]) == (1, "pass")
    assert refusal(in_the_chat_app.attempt(game, "reclaim")) == (404, "unknown_game")
    assert (in_the_browser.get("/api/me")["xp"], world.count("seats")) == (0, 2)


def test_a_seat_that_its_owner_has_taken_back_isnt_given_away(sqlite_world):
    host, guest, late = sqlite_world.players(3)
    game = seat_friends(host, guest)
    guest.act(game, "abandon")
    host.act(game, "admit", player=ask(late, game), seat=1)
    assert late.act(game, "ask", seat=0)["latecomers"][0]["seat"] == 1, "consent is for one seat"
    guest.act(game, "reclaim")
    play_together([host, guest], game, until=lambda state: state["sheet"])
    assert (guest.state(game)["seat"], late.state(game)["seat"]) == (1, 2)


@pytest.mark.slow
def test_a_latecomer_wins_no_match_that_a_bot_began(sqlite_world):
    host, late = sqlite_world.players(2)
    game = seat_friends(host)
    host.act(game, "admit", player=ask(late, game))
    play_together([host, late], game)
    assert [each.get("/api/me")["stats"]["levels"]["easy"]["matches"] for each in (host, late)] == [1, 0]
    assert refusal(sqlite_world.player().attempt(game, "ask")) == (409, "table_started")


def test_nobody_is_seated_who_left_was_turned_down_went_quiet_or_was_erased(world):
    host, leaves, refused, quiet, erased = world.players(5)
    game = seat_friends(host)
    requests = [ask(player, game) for player in (leaves, refused, quiet, erased)]
    for each in requests[1:]:
        host.act(game, "admit", player=each)
    assert refusal(host.attempt(game, "admit", player=requests[0])) == (409, "no_free_seat")
    leaves.act(game, "leave")
    host.act(game, "remove", player=requests[1])
    assert erased.http.delete("/api/me").is_success
    world.now += 85

    state = host.play_hands(host.state(game))
    assert [each["kind"] for each in state["players"]] == ["person", "bot", "bot", "bot"]
    assert [(each["id"], each["connected"]) for each in state["latecomers"]] == [(requests[2], False)]


def test_the_line_has_a_limit_and_those_who_have_gone_make_room(sqlite_world):
    host, last, *others = sqlite_world.players(MOST_WAITING + 2)
    game = seat_friends(host)
    for player in others:
        ask(player, game)
    assert refusal(last.attempt(game, "ask")) == (409, "too_many_waiting")
    sqlite_world.now += 60
    others[0].act(game, "watch")
    sqlite_world.now += 25
    assert len(last.act(game, "ask")["latecomers"]) == 2
    assert refusal(last.attempt(host.create(), "ask")) == (404, "unknown_table")
