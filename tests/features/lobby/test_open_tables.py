from functools import partial

import pytest

from hearts.game.lobby.matchmaking import NEAR
from hearts.store import schema
from tools.harness.player import at_once, eventually, play_together, refusal


def sit(player, **options):
    return player.post("/api/games", mode="public", **options)


def kinds(state):
    return [each["kind"] for each in state["players"]]


def rated(world, value):
    player = world.player()
    player.get("/api/me")
    with world.services.database.writing() as tx:
        newest = max(tx.scalars(schema.profiles.select().with_only_columns(schema.profiles.c.id)))
        tx.execute(
            schema.profiles.update().filter_by(id=newest).values(skill={"mean": value, "deviation": 90})
        )
    return player


def test_bots_fill_the_table_after_twenty_seconds(world):
    ada, bea = world.players(2)
    first = sit(ada, name="Ada")
    assert (first["phase"], first["starts_in"], first["lobby"]) == ("lobby", 20, None)
    world.let_pass(19)
    ada.state(first)
    second = sit(bea)
    assert (second["id"], second["seat"], second["starts_in"]) == (first["id"], 1, 1)
    assert first["id"] not in ada.http.get("/watch").text

    world.let_pass(1)
    state = ada.state(first)
    assert kinds(state) == ["person", "person", "bot", "bot"]
    assert (state["phase"], state["target"], state["level"], state["starts_in"]) == ("pass", 50, "hard", None)
    assert state["clock"] == {
        "pass_seconds": 45,
        "card_seconds": 20,
        "seconds_left": 45,
        "speed": "normal",
        "stopped": False,
    }
    listed = ada.http.get("/watch").text
    assert (listed.count(f"/games/{first['id']}/watch"), "2 people" in listed) == (1, True)
    assert sit(world.player())["id"] != first["id"]


def test_nobody_is_dealt_to_whose_page_never_came(world):
    gone, stays = world.players(2)
    table = [sit(gone), sit(stays)][0]
    world.let_pass(10)
    stays.state(table)
    world.let_pass(10)
    assert kinds(stays.state(table)) == ["bot", "person", "bot", "bot"]
    assert refusal(gone.http.get(f"/api/games/{table['id']}")) == (404, "unknown_game")

    sit(gone)
    world.let_pass(20)
    assert (world.count("games"), gone.get("/api/me")["rating"]["value"]) == (1, 1500)


def test_someone_who_has_closed_the_waiting_room_doesnt_fill_the_table(world):
    gone, *others = world.players(5)
    table = sit(gone)
    with gone.http.websocket_connect(f"ws://localhost/api/games/{table['id']}/live") as socket:
        socket.receive_json()
    sit(others[0])
    eventually(lambda: not others[0].state(table)["players"][0]["connected"])
    sit(others[1])
    assert kinds(sit(others[2])) == ["empty", "person", "person", "person"]
    last = sit(others[3])
    assert (last["id"], last["seat"], last["phase"]) == (table["id"], 0, "pass")


@pytest.mark.slow
def test_a_server_deals_to_someone_whose_page_is_at_another_server(make_world, postgres_url):
    with make_world(postgres_url) as one, make_world(postgres_url) as two:
        ada = one.player()
        table = sit(ada)
        one.now = two.now = one.now + 10
        two.player(ada.cookies).state(table)
        one.let_pass(10)
        assert ada.state(table)["phase"] == "pass"


def test_strangers_who_come_at_once_each_get_one_seat(world):
    players = world.players(6)
    for player in players:
        player.get("/api/me")
    answers = at_once(*(partial(sit, player) for player in players * 2))
    places = [(state["id"], state["seat"]) for state in answers]
    assert places[:6] == places[6:]
    assert (len(set(places)), world.count("seats"), world.count("games")) == (6, 6, 2)
    phases = [player.state(state)["phase"] for player, state in zip(players, answers, strict=False)]
    assert sorted(phases) == ["lobby"] * 2 + ["pass"] * 4


def test_any_company_beats_bots_but_a_busy_site_sorts_by_rating(sqlite_world):
    world, weak, strong = sqlite_world, 1500 - NEAR, 1500 + NEAR
    for _ in range(2):
        assert len({sit(rated(world, value))["id"] for value in (strong, weak, weak, weak)}) == 1
    weak_table = sit(rated(world, weak))["id"]
    strong_table = sit(rated(world, strong))["id"]
    assert strong_table != weak_table
    assert [sit(rated(world, value))["id"] for value in (1510, 1490)] == [strong_table, weak_table]


def test_nobody_runs_an_open_table_or_chooses_one(sqlite_world):
    ada, other = sqlite_world.players(2)
    table = sit(ada)
    refused = [other.attempt(table, "join"), other.attempt(table, "ask"), ada.attempt(table, "start")]
    refused += [ada.attempt(table, "options", clock=False), ada.attempt(table, "remove", player=0)]
    refused += [ada.http.get(f"/api/games/{table['id']}/qr.svg")]
    assert {refusal(each) for each in refused} == {(409, "wrong_mode")}
    for body in ({"mode": "public", "rules": {"moon_subtracts": True}}, {"mode": "solo", "clock": True}):
        assert refusal(other.http.post("/api/games", json=body)) == (422, "invalid_input")

    ada.act(table, "leave")
    assert (sqlite_world.count("games"), sit(other)["seat"]) == (0, 0)


def test_quitting_costs_rating_and_frees_one_to_sit_elsewhere(world):
    players = world.players(4)
    table = [sit(player) for player in players][-1]
    players[1].act(table, "abandon")
    assert players[1].get("/api/me")["rating"]["value"] < 1500
    assert [each["left"] for each in players[0].state(table)["players"]] == [False, True, False, False]
    assert sit(players[1])["id"] != table["id"]
    assert play_together(players, table, until=lambda state: state["sheet"])["players"][1]["stand_in"]


@pytest.mark.parametrize("returns", [False, True])
def test_a_table_that_everyone_has_left_waits_a_minute_and_then_finishes(sqlite_world, returns):
    world, ada = sqlite_world, sqlite_world.player()
    table = sit(ada)
    world.let_pass(10)
    ada.state(table)
    for seconds in (10, 45, 20, 59):
        world.let_pass(seconds)
    state = ada.state(table)
    assert (state["players"][0]["stand_in"], state["sheet"], state["clock"]["seconds_left"]) == (
        True,
        [],
        None,
    )

    if returns:
        assert sit(ada)["phase"] == "play"
    world.let_pass(1)
    assert ada.state(table)["phase"] == ("play" if returns else "over")
    assert ada.get("/api/me")["xp"] == 0
