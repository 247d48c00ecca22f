"""Every finished game that someone played can be found in My Hollow, and its hands opened from there."""

import re

import pytest

from hearts.features.progress import hollow
from hearts.game.modes import Mode
from tests.support.pages import hollow_of
from tools.harness.player import play_together, seat_friends

PRACTICE = "/api/daily/2027-03-09/practice"


def replay(player):
    return player.act(player.play_hands(player.create()), "hands/1/replay", at=40)


def open_table(world, player):
    table = player.post("/api/games", mode="public")
    for _ in range(2):
        world.let_pass(10)
        table = player.state(table)
    return table


STARTS = {
    "solo": lambda world, player: player.create(target=25),
    "shared": lambda world, player: player.create("shared", players=["Ada", "Bo"], target=25),
    "daily": lambda world, player: player.create("daily"),
    "challenge": lambda world, player: player.post(
        "/api/games", mode="challenge", challenge=player.post("/api/challenges")["id"]
    ),
    "friends": lambda world, player: seat_friends(player, target=25),
    "public": open_table,
    "practice": lambda world, player: player.post(PRACTICE),
    "replay": lambda world, player: replay(player),
}


def test_every_mode_that_a_person_plays_is_tried_here():
    assert set(STARTS) == set(Mode) - {Mode.PAR, Mode.IMPORTED}


def hands_linked(player, game):
    """The numbers of a game's hands that links lead to from My Hollow. Each link must work."""
    base = f"/games/{game['id']}/hands"
    (link,) = re.findall(f'href="({base}[^"]*)"', player.http.get("/hollow").text)
    found = [player.http.get(link).url.path.removeprefix(f"{base}/")]
    for number in found:
        page = player.http.get(f"{base}/{number}").raise_for_status().text
        found += set(re.findall(r'href="(\d+)"', page)) - set(found)
    return sorted(map(int, found))


@pytest.mark.slow
@pytest.mark.parametrize("mode", STARTS)
def test_a_finished_game_of_each_mode_is_listed_once_with_all_its_hands(sqlite_world, mode):
    player, stranger = sqlite_world.players(2)
    state = STARTS[mode](sqlite_world, player)
    assert hollow_of(player)["history"] == []
    state = player.play(state)
    player.act(state, "seen", hands=len(state["sheet"]), result=True)

    (listed,) = hollow_of(player)["history"]
    assert (listed["id"], listed["mode"], listed["day"]) == (state["id"], mode, state["day"])
    assert (listed["total"], listed["hands"]) == (state["totals"][0], len(state["sheet"]))
    assert (listed["place"], listed["score"]) == (state["result"]["place"], state["result"]["score"])
    assert hands_linked(player, state) == list(range(1, len(state["sheet"]) + 1))
    assert hollow_of(stranger)["history"] == []


def test_games_with_and_without_rewards_share_pages_in_the_order_that_they_ended(world, monkeypatch):
    monkeypatch.setattr(hollow, "PAGE", 2)
    player, ended = world.player(), []
    for start in (replay, lambda player: player.create(target=25), replay):
        world.now += 60
        ended.insert(0, (player.play(start(player))["id"], world.now))
    world.now += 60
    player.act({"id": ended[-1][0]}, "seen", hands=1, result=True)

    pages = [hollow_of(player, page) for page in (1, 2)]
    assert [(game["id"], game["finished_at"]) for page in pages for game in page["history"]] == ended
    assert [page["older"] for page in pages] == [2, None]


def test_a_replay_from_a_guests_seat_is_listed_with_that_seats_points(sqlite_world):
    host, guest = players = sqlite_world.players(2)
    game = play_together(players, seat_friends(host, guest), until=lambda state: state["sheet"])
    state = guest.play(guest.act(game, "hands/1/replay", at=40))
    (listed,) = hollow_of(guest)["history"]
    assert state["totals"][0] != state["totals"][1] == listed["total"]
