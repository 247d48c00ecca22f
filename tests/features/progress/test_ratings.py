from functools import partial

import pytest

from hearts.progression import rating
from hearts.progression.rating import Skill
from tools.harness.player import at_once, play_together, refusal, seat_friends

NEW = {"value": 1500, "provisional": True}
ALL_26 = [26, 0, 0, 0]


def value(player):
    return player.get("/api/me")["rating"]["value"]


def history(player):
    return player.get("/api/me/export")["rated_hands"]


def expected(sheet, level="easy"):
    skill = Skill()
    for scores in sheet:
        skill = rating.after_hand([skill, *[rating.of_level(level)] * 3], scores, 0)
    return round(skill.mean)


def midway(player, state):
    return player.play(state, until=lambda state: len(state["view"]["plays"]) > 8)


def open_table(world, count=4):
    players = world.players(count)
    (game,) = {player.post("/api/games", mode="public")["id"] for player in players}
    if count < 4:
        world.let_pass(10)
        for player in players:
            player.state({"id": game})
        world.let_pass(10)
    return players, {"id": game}


def test_each_hand_of_a_rated_match_moves_the_rating(world):
    player = world.player()
    assert player.get("/api/me")["rating"] == NEW
    state = player.play(player.create(level="medium", rated=True))
    now = {"value": expected(state["sheet"], "medium"), "provisional": True}
    assert player.get(f"/api/games/{state['id']}/rating") == {
        "rating": now,
        "hands": len(state["sheet"]),
        "resigned": 0,
        "change": now["value"] - 1500,
    }
    assert [hand["value"] for hand in history(player)] == [
        expected(state["sheet"][:count], "medium") for count in range(1, len(state["sheet"]) + 1)
    ]
    assert (state["rated"], state["ranked"], player.act(state, "rematch")["rated"]) == (True, True, True)
    assert refusal(world.player().http.get(f"/api/games/{state['id']}/rating")) == (404, "unknown_game")

    player.http.delete("/api/me")
    assert (world.count("rated_hands"), player.get("/api/me")["rating"]) == (0, NEW)


def test_a_hand_is_rated_once_under_races_and_retries(world):
    player = world.player()
    state = player.play(player.create(rated=True), until=lambda state: len(state["view"]["hand"]) == 1)
    at_once(*(partial(world.player(player.cookies).move, state) for _ in range(6)))
    assert value(player) == expected(player.move(state)["sheet"])


@pytest.mark.parametrize("options", [{}, {"mode": "daily"}, {"mode": "shared", "players": ["Ada", "Bo"]}])
def test_other_games_are_casual_however_they_end(sqlite_world, options):
    player = sqlite_world.player()
    state = player.play_hands(player.create(**options))
    player.act(state, "abandon")
    player.attempt(state, "resign")
    assert (state["rated"], state["at_stake"], value(player), history(player)) == (False, False, 1500, [])


def test_friends_are_casual(sqlite_world):
    players = sqlite_world.players(2)
    state = play_together(players, seat_friends(*players), until=lambda state: state["sheet"])
    players[1].act(state, "abandon")
    assert (state["rated"], sqlite_world.count("rated_hands")) == (False, 0)


@pytest.mark.parametrize(
    "options",
    [
        {"target": 75},
        {"rules": {"jack_of_diamonds": True}},
        {"mode": "shared", "players": ["Ada", "Bo"]},
        {"mode": "daily"},
        {"mode": "friends"},
        {"mode": "public", "rated": False},
    ],
)
def test_a_game_that_cant_be_as_asked_is_refused(sqlite_world, options):
    answer = sqlite_world.player().http.post("/api/games", json={"rated": True} | options)
    assert (refusal(answer), sqlite_world.count("games")) == ((422, "invalid_input"), 0)


def test_a_rated_match_has_no_help_and_the_counter_changes_nothing(sqlite_world):
    player = sqlite_world.player()
    state = midway(player, player.create(rated=True))
    assert not any(state["traits"][aid] for aid in ("hints", "undo", "aids"))
    assert (state["hints"], state["can_undo"], state["undo_step"]) == (False, False, None)
    for path in ("hint", "verdict", f"why?cards={state['legal'][0]}"):
        assert refusal(player.http.get(f"/api/games/{state['id']}/{path}")) == (403, "no_hints")
    assert refusal(player.attempt(state, "undo", step=state["step"])) == (403, "no_undo")
    for is_on in (True, False):
        player.patch("/api/me", settings={"counter": is_on})
    assert expected(player.play_hands(state)["sheet"]) == value(player) != 1500


def test_a_rated_match_waits_for_free(sqlite_world):
    player = sqlite_world.player()
    state = midway(player, player.create(rated=True))
    for other in (player.create(), player.create("daily")):
        player.play_hands(other)
    sqlite_world.let_pass(400 * 24 * 60 * 60)
    assert value(player) == 1500
    assert expected(player.play_hands(player.state(state))["sheet"]) == value(player)


def test_there_is_one_rated_solo_match_at_a_time(world):
    player = world.player()
    finished = player.act(player.create(rated=True), "resign")
    twins = [world.player(player.cookies) for _ in range(4)]
    answers = at_once(*(partial(each.http.post, "/api/games", json={"rated": True}) for each in twins))
    assert [refusal(each) for each in answers if not each.is_success] == [(409, "rated_game_open")] * 3
    assert refusal(player.attempt(finished, "rematch")) == (409, "rated_game_open")

    (listed,) = player.get("/api/me/games")
    assert (listed["rated"], listed["at_stake"]) == (True, True)
    player.act(listed, "resign")
    assert player.act(finished, "rematch")["rated"]


@pytest.mark.parametrize("way_out", ["resign", "abandon"])
def test_resigning_scores_the_hand_in_play_as_26_once_and_finally(world, way_out):
    player = world.player()
    state = midway(player, player.play_hands(player.create(rated=True)))
    before = history(player)
    at_once(*(partial(world.player(player.cookies).act, state, way_out) for _ in range(3)))
    assert value(player) == expected([*state["sheet"], ALL_26])
    assert (history(player)[:-1], history(player)[-1]["resigned"]) == (before, True)

    over = player.state(state)
    assert (over["phase"], over["sheet"], over["ranked"]) == ("over", state["sheet"], False)
    assert [over["result"][name] for name in ("resigned", "place", "score")] == [True, 4, None]
    move = player.attempt(state, "moves", step=state["step"], cards=state["legal"][:1])
    assert refusal(move) == (409, "not_your_turn")
    assert refusal(player.http.get(f"/api/games/{state['id']}/hands/2")) == (409, "hand_not_over")
    stats = player.get("/api/me")["stats"]
    assert (stats["matches"], stats["wins"], stats["hands"], stats["best_score"]) == (1, 0, 1, None)
    assert (player.get("/api/me/games"), world.count("tallies")) == ([], 0)


def test_resigning_before_a_move_counts_and_nobody_wins_by_it(sqlite_world):
    player = sqlite_world.player()
    over = player.act(player.create(rated=True), "resign")
    assert (value(player), over["result"]["winner"], over["result"]["place"]) == (expected([ALL_26]), None, 4)
    assert player.http.get(f"/games/{over['id']}/hands").url.path == f"/games/{over['id']}"


def test_only_its_player_resigns_and_only_a_solo_match(sqlite_world):
    player, other = sqlite_world.players(2)
    assert refusal(other.attempt(player.create(rated=True), "resign")) == (404, "unknown_game")
    assert refusal(player.attempt(player.create("daily"), "resign")) == (409, "wrong_mode")
    assert player.act(player.create(), "resign")["phase"] == "over"
    assert value(player) == 1500


def test_people_at_an_open_table_are_rated_against_each_other(world):
    players, game = open_table(world, 2)
    state = play_together(players, game, until=lambda state: state["sheet"])
    table = [Skill(), Skill(), *[rating.of_level("hard")] * 2]
    assert state["rated"]
    assert list(map(value, players)) == [
        round(rating.after_hand(table, state["sheet"][0], seat).mean) for seat in range(2)
    ]


def test_quitting_an_open_table_costs_one_hand_and_the_stand_ins_results_dont_count(world):
    (quitter, *others), game = open_table(world)
    assert [each["at_stake"] for each in quitter.get("/api/me/games")] == [True]
    quitter.act(game, "abandon")
    lost = round(rating.after_hand([Skill()] * 4, ALL_26, 0).mean)
    assert list(map(value, [quitter, *others])) == [lost, 1500, 1500, 1500]
    play_together([quitter, *others], game, until=lambda state: len(state["sheet"]) == 2)
    assert [(hand["value"], hand["resigned"]) for hand in history(quitter)] == [(lost, True)]


@pytest.mark.parametrize("hand_of_return", [1, 2])
def test_coming_back_for_the_last_cards_rates_only_the_hands_dealt_afterwards(sqlite_world, hand_of_return):
    players, game = open_table(sqlite_world, 2)
    players[0].act(game, "abandon")
    play_together(
        players,
        game,
        until=lambda now: now["hand_number"] == hand_of_return and len(now["view"]["hand"]) == 2,
    )
    assert not players[0].act(game, "reclaim")["at_stake"]
    players[0].act(game, "abandon")
    players[0].act(game, "reclaim")
    play_together(players, game, until=lambda state: len(state["sheet"]) == hand_of_return + 1)
    rated = [(hand["hand_number"], hand["resigned"]) for hand in history(players[0])]
    assert rated == [(1, True), (hand_of_return + 1, False)]


def test_someone_whom_the_clock_replaces_loses_one_hand_and_is_shown_the_result(sqlite_world):
    (player,), game = open_table(sqlite_world, 1)
    for seconds in (45, 20, 60):
        sqlite_world.let_pass(seconds)
    assert value(player) == expected([ALL_26], "hard")
    assert f'href="/games/{game["id"]}"' in player.http.get("/").text
    assert player.get(f"/api/games/{game['id']}/rating")["resigned"] == 1


def test_no_request_sets_a_rating(sqlite_world):
    player = sqlite_world.player()
    for body in [{"rating": {"value": 3000}}, {"skill": {"mean": 3000}}, {"settings": {"rating": 3000}}]:
        player.http.patch("/api/me", json=body)
    assert player.get("/api/me")["rating"] == NEW
