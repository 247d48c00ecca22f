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


@pytest.mark.slow
def test_a_rematch_seats_only_those_who_stayed_and_can_be_declined(sqlite_world):
    world = sqlite_world
    host, gone, early, late = players = world.players(4)
    old = seat_friends(*players, target=25, clock=True)
    assert refusal(early.attempt(old, "decline")) == (409, "game_not_over")
    play_together(players, old)
    world.now += 30
    early.act(old, "abandon")
    assert [each["left"] for each in late.state(old)["players"]] == [False, False, True, False]

    new = host.act(old, "rematch")
    assert (names(new), new["clock"]["seconds_left"]) == (["Host", "Fennel", "Olwen", "Guest 3"], 45)
    late.act(old, "decline")
    assert host.state(new)["waiting_for"] == [0]

    assert gone.act(old, "rematch")["latecomers"][0]["admitted"]
    assert names(host.play_hands(host.state(new))) == ["Host", "Guest 1", "Olwen", "Pip"]
    assert gone.act(old, "rematch")["phase"] == "pass"


@pytest.mark.parametrize("mover", ["clock", "person"])
def test_only_ones_own_move_counts_as_having_joined_a_rematch(sqlite_world, mover):
    host, guest = players = sqlite_world.players(2)
    old = seat_friends(*players, target=25, clock=True)
    play_together(players, old)
    new = host.move(host.act(old, "rematch"))
    if mover == "person":
        guest.move(guest.state(new))
    else:
        sqlite_world.let_pass(45)
    assert len(guest.state(new)["view"]["passed"]) == 3
    guest.act(old, "decline")
    assert names(host.state(new))[1] == ("Guest 1" if mover == "person" else "Fennel")
