import pytest

from hearts.game.lobby.latecomers import MOST_WAITING
from tools.harness.player import play_together, refusal, seat_friends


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
    assert (in_the_browser.get("/api/me")["xp"], world.count("seats")) == (0, 3)


def lose_a_seat(world):
    """Guest 1 plays the first hand and leaves in the second, and Late has the seat from the third."""
    host, guest, late = players = world.players(3)
    game = seat_friends(host, guest, target=200)
    play_together(players, game, until=lambda state: state["sheet"])
    guest.act(game, "abandon")
    host.act(game, "admit", player=ask(late, game, name="Late"), seat=1)
    play_together([host, late], game, until=lambda state: len(state["sheet"]) == 3)
    return players, game


def names_in_hand(player, game, number):
    return player.get(f"/api/games/{game['id']}/hands/{number}")["names"][:3]


def test_a_friend_whose_seat_goes_to_a_latecomer_keeps_their_hands_under_their_name(world):
    players, game = lose_a_seat(world)
    world.restart()
    host, guest, late = (world.player(each.cookies) for each in players)
    guest.patch("/api/me", name="Bea")
    assert [names_in_hand(host, game, number)[1] for number in (1, 2, 3)] == ["Bea", "Bea", "Late"]
    assert names_in_hand(guest, game, 1) == ["Host", "Bea", "Olwen"]
    for player, number in ((guest, 3), (late, 1)):
        assert refusal(player.http.get(f"/api/games/{game['id']}/hands/{number}")) == (409, "not_your_seat")
    firsts = [each.http.get(f"/games/{game['id']}/hands").url.path[-1] for each in (guest, late)]
    assert firsts == ["1", "3"]
    archive = guest.get("/api/me/export")
    assert len(archive["games"][0]["hands"]) == 2
    total = sum(scores[1] for scores in host.state(game)["sheet"][:2])
    assert [(each["id"], each["total"], each["won"]) for each in archive["results"]] == [
        (game["id"], total, False)
    ]
    assert guest.get("/api/me/games") == []

    assert guest.http.delete("/api/me").is_success
    assert names_in_hand(host, game, 1) == ["Host", "Fennel", "Olwen"]


@pytest.mark.slow
def test_a_friend_who_lost_a_seat_can_take_another_and_has_one_result(world):
    (host, guest, late), game = lose_a_seat(world)
    host.act(game, "admit", player=ask(guest, game), seat=2)
    state = play_together([host, late, guest], game)
    seats = [guest.get(f"/api/games/{game['id']}/hands/{number}")["seat"] for number in (1, 5)]
    assert (seats, names_in_hand(host, game, 4)[2]) == ([1, 2], "Olwen")
    assert [each["total"] for each in guest.get("/api/me/export")["results"]] == [state["totals"][2]]


def test_a_former_players_hands_outlive_everyone_elses_profiles(world):
    (host, guest, late), game = lose_a_seat(world)
    for player in (host, late):
        assert player.http.delete("/api/me").is_success
    assert names_in_hand(guest, game, 1)[1] == "Guest 1"
    assert guest.http.delete("/api/me").is_success
    assert world.count("games") == 0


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
