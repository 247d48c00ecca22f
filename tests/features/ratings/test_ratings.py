from functools import partial

import pytest

from hearts.hollow import rating
from hearts.hollow.rating import Skill
from tests.support.player import at_once, play_together, refusal, seat_friends
from tests.support.reviews import stock_advice

NEW = {"value": 1500, "provisional": True}


def value(player):
    return player.get("/api/me")["rating"]["value"]


def expected(sheet, level="easy"):
    skill = Skill()
    for scores in sheet:
        skill = rating.after_hand([skill, *[rating.of_level(level)] * 3], scores, 0)
    return round(skill.mean)


def forfeited(level="easy"):
    return round(1500 + rating.forfeit(Skill(), rating.ANCHORS[level]))


def midway(player, *mode, **options):
    return player.play(player.create(*mode, **options), until=lambda state: len(state["view"]["plays"]) > 8)


@pytest.fixture
def hinting(sqlite_world, monkeypatch):
    """A world whose coach answers at once."""
    sqlite_world.services.thinking.await_kernels = lambda level: None
    monkeypatch.setattr("hearts.features.play.hints.advise", stock_advice)
    return sqlite_world


def test_each_hand_of_a_match_moves_the_rating(world):
    player = world.player()
    assert player.get("/api/me")["rating"] == NEW
    state = player.play(player.create(level="medium"))
    now = {"value": expected(state["sheet"], "medium"), "provisional": True}
    assert player.get(f"/api/games/{state['id']}/rating") == {
        "rating": now,
        "hands": len(state["sheet"]),
        "change": now["value"] - 1500,
    }
    exported = player.get("/api/me/export")
    assert exported["profile"]["rating"] == now
    assert exported["rated_hands"] == player.get("/api/me/hollow")["ratings"]
    assert [hand["value"] for hand in exported["rated_hands"]] == [
        expected(state["sheet"][:count], "medium") for count in range(1, len(state["sheet"]) + 1)
    ]
    assert refusal(world.player().http.get(f"/api/games/{state['id']}/rating")) == (404, "unknown_game")

    player.http.delete("/api/me")
    assert (world.count("rated_hands"), player.get("/api/me")["rating"]) == (0, NEW)


def test_a_hand_is_rated_once_under_races_and_retries(world):
    player = world.player()
    state = player.play(player.create(), until=lambda state: len(state["view"]["hand"]) == 1)
    at_once(*(partial(world.player(player.cookies).move, state) for _ in range(6)))
    assert value(player) == expected(player.move(state)["sheet"])


@pytest.mark.parametrize(
    "options",
    [{"target": 75}, {"rules": {"jack_of_diamonds": True}}, {"mode": "shared", "players": ["Ada", "Bo"]}],
)
def test_other_games_are_unrated(sqlite_world, options):
    player = sqlite_world.player()
    player.act(player.play_hands(player.create(**options)), "abandon")
    assert (player.get("/api/me")["rating"], sqlite_world.count("rated_hands")) == (NEW, 0)


AIDS = {
    "hint": lambda player, state: player.get(f"/api/games/{state['id']}/hint"),
    "undo": lambda player, state: player.act(state, "undo", step=state["step"]),
    "counter": lambda player, _: [player.patch("/api/me", settings={"counter": on}) for on in (True, False)],
}


@pytest.mark.parametrize("aid", AIDS)
def test_help_leaves_out_that_hand_alone(hinting, aid):
    player = hinting.player()
    state = midway(player)
    AIDS[aid](player, state)
    state = player.play_hands(player.state(state))
    assert value(player) == 1500
    assert 1500 != expected(player.play_hands(state, 2)["sheet"][1:]) == value(player)


def test_a_hint_before_the_first_move_counts_too(hinting):
    player = hinting.player()
    state = player.create()
    AIDS["hint"](player, state)
    player.play_hands(state)
    assert value(player) == 1500


def test_the_counter_matters_only_where_it_shows(sqlite_world):
    player = sqlite_world.player()
    player.patch("/api/me", settings={"counter": True})
    player.play_hands(player.create())
    assert value(player) == 1500
    state = midway(player, "daily")
    player.patch("/api/me", settings={"counter": True})
    assert expected(player.play(state)["sheet"], "hard") == value(player)


@pytest.mark.parametrize("way_out", ["abandon", "another game"])
def test_walking_out_is_a_loss_until_the_hand_is_finished(world, way_out):
    player = world.player()
    state = midway(player)
    assert [game["at_stake"] for game in player.get("/api/me/games")] == [True]
    for _ in range(2):
        if way_out == "abandon":
            player.act(state, "abandon")
        else:
            other = player.create(target=100)
            player.act(player.move(other), "undo", step=player.state(other)["step"])
        assert value(player) == forfeited()
    assert [hand["forfeited"] for hand in player.get("/api/me/hollow")["ratings"]] == [True]

    assert expected(player.play_hands(state)["sheet"]) == value(player)
    assert [hand["forfeited"] for hand in player.get("/api/me/hollow")["ratings"]] == [False]


def test_a_hint_doesnt_buy_back_a_forfeit(hinting):
    player = hinting.player()
    state = midway(player)
    player.act(state, "abandon")
    AIDS["hint"](player, state)
    player.play_hands(state)
    assert value(player) == forfeited()


def test_stopping_between_hands_is_free(sqlite_world):
    player = sqlite_world.player()
    state = player.play_hands(player.create())
    assert [game["at_stake"] for game in player.get("/api/me/games")] == [False]
    player.act(state, "abandon")
    assert value(player) == expected(state["sheet"])


def test_people_are_rated_against_each_other(world):
    players = world.players(2)
    state = play_together(players, seat_friends(*players), until=lambda state: state["sheet"])
    table = [Skill(), Skill(), *[rating.of_level("easy")] * 2]
    assert list(map(value, players)) == [
        round(rating.after_hand(table, state["sheet"][0], seat).mean) for seat in range(2)
    ]


def test_quitting_a_table_costs_one_hand_and_the_stand_ins_results_dont_count(world):
    host, guest = world.players(2)
    game = seat_friends(host, guest)
    guest.move(guest.state(game))
    guest.act(game, "abandon")
    host.play(host.state(game))
    opponents = (1500 + 2 * rating.ANCHORS["easy"]) / 3
    assert value(guest) == round(1500 + rating.forfeit(Skill(), opponents))


def test_quitting_an_open_table_counts_even_before_a_move(sqlite_world):
    players = sqlite_world.players(4)
    (game,) = {player.post("/api/games", mode="public")["id"] for player in players}
    assert [each["at_stake"] for each in players[0].get("/api/me/games")] == [True]
    players[0].act({"id": game}, "abandon")
    assert list(map(value, players)) == [forfeited("hard"), 1500, 1500, 1500]


def test_no_request_sets_a_rating(sqlite_world):
    player = sqlite_world.player()
    for body in [{"rating": {"value": 3000}}, {"skill": {"mean": 3000}}, {"settings": {"rating": 3000}}]:
        player.http.patch("/api/me", json=body)
    assert player.get("/api/me")["rating"] == NEW
