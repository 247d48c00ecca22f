from functools import partial

from tests.support.pages import hollow_of
from tools.harness.player import at_once, first_choice, play_together, refusal, seat_friends


def test_from_lobby_to_rematch(world):
    host, guest = players = world.players(2)
    lobby = host.create("friends", name=" Ada ")
    code = lobby["lobby"]["code"]
    assert (lobby["phase"], lobby["view"], lobby["lobby"]["url"]) == (
        "lobby",
        None,
        f"http://localhost/join/{code}",
    )
    invitation = guest.http.get(f"/join/ {code[:3].lower()}-{code[3:]} ").text
    assert f'data-id="{lobby["id"]}"' in invitation
    assert "<bdi>Ada</bdi> saved you a seat" in invitation
    assert host.http.get(f"/api/games/{lobby['id']}/qr.svg").headers["content-type"] == "image/svg+xml"

    guest.act(lobby, "join", name="B")
    joined = guest.act(lobby, "join", name="Bea")
    assert (joined["seat"], [each["name"] for each in joined["players"]]) == (1, ["Ada", "Bea", "", ""])
    assert (host.get("/api/me")["name"], guest.get("/api/me")["name"]) == ("Ada", "B")
    assert {refusal(guest.attempt(lobby, action)) for action in ("start", "options")} == {(403, "not_host")}
    assert refusal(guest.attempt(lobby, "moves", step=1001, cards=["2C"])) == (409, "not_your_turn")

    host.act(lobby, "options", level="hard", rules={"queen_breaks_hearts": True})
    state = host.act(lobby, "start")
    assert host.act(lobby, "start") == state
    assert (state["level"], state["target"], state["view"]["rules"]["queen_breaks_hearts"]) == (
        "hard",
        50,
        True,
    )
    assert [each["name"] for each in state["players"]] == ["Ada", "Bea", "Olwen", "Pip"]
    assert refusal(host.attempt(state, "options", target=100)) == (409, "table_started")
    assert refusal(host.attempt(state, "rematch")) == (409, "game_not_over")
    assert refusal(host.http.get(f"/api/games/{state['id']}/hint")) == (403, "no_hints")

    state = play_together(players, state)
    for seat, player in enumerate(players):
        stats = player.get("/api/me")["stats"]
        assert stats["levels"]["hard"] == {"matches": 1, "wins": state["result"]["winner"] == seat}
        assert (stats["hands"], stats["best_score"]) == (len(state["sheet"]), None)

    again = at_once(*(partial(player.act, state, "rematch") for player in players))
    assert [(each["id"], each["seat"]) for each in again] == [(again[0]["id"], seat) for seat in (0, 1)]
    assert host.state(again[0])["phase"] == "pass"


def test_a_table_says_whether_it_is_full_started_or_unknown(world):
    host, *guests = world.players(7)
    lobby = host.create("friends")
    answers = at_once(*(partial(guest.attempt, lobby, "join") for guest in guests))
    assert sorted(answer.json()["seat"] for answer in answers if answer.is_success) == [1, 2, 3]
    assert {refusal(answer) for answer in answers if not answer.is_success} == {(409, "table_full")}

    late, path = world.player(), f"/join/{lobby['lobby']['code']}"
    assert "table is full" in late.http.get(path).text
    host.act(lobby, "start")
    assert "table has started" in late.http.get(path).text
    assert refusal(late.attempt(lobby, "join")) == (409, "table_started")
    for unknown in (late.http.get("/join/AAAAAA"), late.http.get("/join/%00")):
        assert (unknown.status_code, "There is no such table" in unknown.text) == (404, True)
    assert host.http.get(path).url.path == f"/games/{lobby['id']}"


def test_four_people_pass_at_once_and_none_can_act_for_another(world):
    players = world.players(4)
    game = seat_friends(*players)
    states = [player.state(game) for player in players]

    def act_for_seat_1(cards):
        return refusal(players[0].attempt(game, "moves", step=states[1]["step"], cards=cards))

    assert act_for_seat_1(first_choice(states[1])) == (409, "not_your_seat")
    at_once(*(partial(player.move, state) for player, state in zip(players, states, strict=True)))
    assert [player.state(game)["view"]["received"] for player in players] == [
        first_choice(states[seat - 1]) for seat in range(4)
    ]
    assert (
        act_for_seat_1(first_choice(states[1]))
        == act_for_seat_1(states[1]["legal"][-3:])
        == (409, "not_your_seat")
    )


def test_a_bot_stands_in_after_a_minute_until_the_seat_is_taken_back(world):
    host, guest = world.players(2)
    game = host.move(seat_friends(host, guest, target=100))
    world.now += 59
    assert guest.state(game)["players"][1]["connected"]
    assert refusal(host.attempt(game, "stand-in", seat=1)) == (409, "not_replaceable")

    world.now += 1
    assert [each["replaceable"] for each in host.state(game)["players"]] == [False, True, False, False]
    for player, seat in [(guest, 1), (guest, 0), (host, 2)]:
        assert refusal(player.attempt(game, "stand-in", seat=seat)) == (409, "not_replaceable")
    host.play_hands(host.act(game, "stand-in", seat=1))
    assert (guest.state(game)["phase"], guest.get("/api/me")["xp"]) == ("wait", 0)

    assert not guest.act(game, "reclaim")["players"][1]["stand_in"]
    play_together([host, guest], game, until=lambda state: len(state["sheet"]) == 2)
    assert guest.get("/api/me")["stats"]["hands"] == 1


def test_the_table_outlives_its_host(world):
    host, guest = world.players(2)
    lobby = seat_friends(host, guest, start=False)
    world.now += 25 + 60
    assert guest.state(lobby)["lobby"]["host"] == 1
    assert guest.act(lobby, "start")["players"][0]["replaceable"]
    assert guest.play(guest.act(lobby, "stand-in", seat=0))["result"]["winner"] is not None
    assert [game["id"] for game in hollow_of(host)["history"]] == [lobby["id"]]


def test_leaving(world):
    host, guest = world.players(2)
    lobby = seat_friends(host, guest, start=False)
    host.act(lobby, "leave")
    assert guest.act(lobby, "start")["players"][0]["character"] == "fennel"
    assert refusal(guest.attempt(lobby, "leave")) == (409, "table_started")

    guest.act(lobby, "abandon")
    assert guest.state(lobby)["waiting_for"] == [1], "bots don't play on with nobody there"

    host.act(host.create("friends"), "leave")
    assert world.count("games") == 1
