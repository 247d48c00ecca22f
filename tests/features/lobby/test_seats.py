"""Who sits where at a table of friends: the host's say, and rematches."""

import pytest

from tools.harness.player import play_together, refusal, seat_friends


def names(state):
    return [each["name"] for each in state["players"]]


def ids(state):
    return [each["id"] for each in state["players"]]


def test_a_newcomer_in_the_first_seat_isnt_the_host(sqlite_world):
    host, guest, newcomer = sqlite_world.players(3)
    lobby = seat_friends(host, guest, start=False)
    host.act(lobby, "leave")
    state = newcomer.act(lobby, "join")
    assert (state["seat"], state["lobby"]["host"]) == (0, 1)
    assert refusal(newcomer.attempt(lobby, "start")) == (403, "not_host")


def test_the_host_reorders_people_and_stays_the_host(world):
    host, *guests = world.players(3)
    lobby = seat_friends(host, *guests, start=False)
    first, second, third, _ = ids(lobby)
    order = [third, first, None, second]
    assert refusal(guests[0].attempt(lobby, "arrange", order=order)) == (403, "not_host")
    for wrong in ([first, second, None, None], [first, second, third, third], [first, second, third, 99]):
        assert refusal(host.attempt(lobby, "arrange", order=wrong)) == (409, "conflict")
    assert refusal(host.attempt(lobby, "arrange", order=order[:3])) == (422, "invalid_input")
    assert host.act(lobby, "arrange", order=order) == host.act(lobby, "arrange", order=order)

    world.restart()
    host = world.player(host.cookies)
    state = host.act(lobby, "start")
    assert (names(state), state["seat"], state["lobby"]["host"]) == (
        ["Guest 2", "Host", "Olwen", "Guest 1"],
        1,
        1,
    )
    assert refusal(host.attempt(lobby, "arrange", order=order)) == (409, "table_started")


def test_a_freed_seat_goes_to_the_fifth_friend(world):
    host, *guests, fifth = world.players(5)
    lobby = seat_friends(host, *guests, start=False)
    invitation = f"/join/{lobby['lobby']['code']}"
    assert "Wait for a seat" in fifth.http.get(invitation).text
    assert fifth.act(lobby, "ask", name="Eve")["watching"]
    assert fifth.http.get(invitation).url.path == f"/games/{lobby['id']}/watch"
    assert fifth.get("/api/me/games") == []

    absent = ids(lobby)[2]
    assert refusal(guests[0].attempt(lobby, "remove", player=absent)) == (403, "not_host")
    assert refusal(host.attempt(lobby, "remove", player=ids(lobby)[0])) == (409, "conflict")
    for _ in range(2):
        assert names(host.act(lobby, "remove", player=absent)) == ["Host", "Guest 1", "Eve", "Guest 3"]
    assert (fifth.state(lobby)["seat"], fifth.act(lobby, "watch")["watching"]) == (2, False)
    assert refusal(guests[1].http.get(f"/api/games/{lobby['id']}")) == (404, "unknown_game")

    host.act(lobby, "start")
    assert refusal(host.attempt(lobby, "remove", player=ids(lobby)[1])) == (409, "table_started")


def test_a_name_adopted_at_a_table_reaches_earlier_games(sqlite_world):
    host, guest, refused = sqlite_world.players(3)
    solo, before = guest.create(), refused.get("/api/me")["name"]
    game = seat_friends(host, guest)
    assert names(guest.state(solo))[0] == "Guest 1"
    assert refusal(refused.attempt(game, "join", name="Late")) == (409, "table_started")
    assert refused.get("/api/me")["name"] == before


def test_the_wait_for_someone_who_has_gone_is_counted_down(sqlite_world):
    host, guest = sqlite_world.players(2)
    game = host.move(seat_friends(host, guest))
    seen = []
    for seconds in (10, 20, 30):
        sqlite_world.now += seconds
        seen += [(each["replaceable_in"], each["replaceable"]) for each in host.state(game)["players"][1:2]]
    assert seen == [(None, False), (30, False), (0, True)]


def finished(players, **options):
    game = seat_friends(*players, target=25, **options)
    play_together(players, game)
    return game


@pytest.mark.slow
def test_a_rematch_seats_only_those_who_ask_and_waits_for_those_still_there(sqlite_world):
    world = sqlite_world
    host, gone, eager, unwilling = players = world.players(4)
    assert refusal(host.attempt(seat_friends(host), "decline")) == (409, "game_not_over")
    old = finished(players, clock=True, clock_speed="slow")
    world.now += 30
    for player in (eager, unwilling):
        player.state(old)

    new = host.act(old, "rematch")
    assert (new["phase"], names(new), unwilling.state(old)["rematch"]) == (
        "lobby",
        ["Host", "", "", ""],
        new["id"],
    )
    assert names(eager.act(old, "rematch")) == ["Host", "", "Guest 2", ""]
    unwilling.act(old, "decline")
    assert [each["left"] for each in eager.state(old)["players"]] == [False, False, False, True]
    new = host.state(new)
    assert (names(new), new["clock"]["seconds_left"]) == (["Host", "Fennel", "Guest 2", "Pip"], 90)

    assert gone.act(old, "rematch")["latecomers"][0]["admitted"]
    play_together([host, None, eager], new, until=lambda state: state["sheet"])
    assert names(gone.act(old, "rematch")) == ["Host", "Guest 1", "Guest 2", "Pip"]


def test_declining_after_all_gives_up_the_seat(sqlite_world):
    host, guest, _ = players = sqlite_world.players(3)
    old = finished(players)
    new = host.act(old, "rematch")
    guest.act(old, "rematch")
    guest.act(old, "decline")
    assert names(host.state(new)) == ["Host", "", "", ""]


def test_one_link_serves_every_rematch_even_after_one_was_left(world):
    host, guest = players = world.players(2)
    first = finished(players)
    host.act(host.act(first, "rematch"), "leave")
    second = guest.act(first, "rematch")
    assert (second["phase"], second["lobby"]["url"]) == ("lobby", first["lobby"]["url"])
    assert host.act(first, "rematch")["phase"] == "pass"
    play_together(players, second)
    third = host.act(second, "rematch")

    assert host.http.get(first["lobby"]["url"]).url.path == f"/games/{third['id']}"
    for link in (first["lobby"]["url"], f"/games/{first['id']}"):
        assert f'data-id="{third["id"]}"' in world.player().http.get(link).text
