"""Merging an export into a profile. `exports/` holds one that each release wrote."""

import json
from copy import deepcopy
from functools import partial
from pathlib import Path

import pytest

from hearts.game.log import Mover
from hearts.puzzles import library
from hearts.store import games
from tests.features.puzzles.test_mistakes import counts, engine, next_mistake, reviewed  # noqa: F401
from tests.support.pages import hollow_of, leaderboard_of
from tools.harness.player import at_once, first_choice, play_together, refusal, seat_friends
from tools.harness.puzzles import answer, right, solve, wrong
from tools.harness.world import DAY

pytestmark = pytest.mark.slow

EXPORTS = Path(__file__).parent / "releases"
NOTHING = {"games": 0, "hands": 0, "xp": 0, "puzzles": 0, "settings": 0}


def export(player):
    return player.get("/api/me/export")


def released(commit="416355b"):
    return json.loads((EXPORTS / f"{commit}.json").read_bytes())


def send(player, file):
    return player.http.post("/api/me/import", content=file if isinstance(file, bytes) else json.dumps(file))


def merge(player, file):
    response = send(player, file)
    assert response.is_success, response.text
    return response.json()


def progress(me):
    """All that an import should bring of what `/api/me` shows."""
    return me["xp"], me["stats"] | {"best_score": None}, me["scene"], me["back"]


def history(results):
    fields = ("mode", "level", "target", "day", "score", "total", "place", "won", "finished_at", "hands")
    return [{name: each[name] for name in fields} for each in results]


def cards(file):
    """Of each game that has hands, whatever its id."""
    fields = ("seat", "passing", "deal", "passes", "plays", "scores", "characters")
    found = [[[hand[name] for name in fields] for hand in game["hands"]] for game in file["games"]]
    return sorted(filter(None, found), key=str)


def test_an_import_brings_everything_but_the_rating_and_the_boards(world):
    ada, bea, new = world.players(3)
    ada.patch("/api/me", settings={"tap": "twice", "prompts_seen": ["pass"]})
    ada.play(ada.create("daily"))
    world.now += DAY
    ada.play(ada.create(rated=True))
    world.now += DAY
    ada.act(ada.play_hands(ada.create(rated=True)), "resign")
    world.now += 1
    ada.act(ada.create(), "resign")
    world.now += 1
    play_together([bea, ada], seat_friends(bea, ada, target=25, rules={"safe_moon": True}))
    for choose in (right, wrong, right):
        solve(ada, choose)
    file, unrated = export(ada), new.get("/api/me")["rating"]
    boards = [leaderboard_of(bea), bea.get("/api/daily?day=2027-03-10")]

    added, me = merge(new, file), new.get("/api/me")
    hands = file["profile"]["stats"]["hands"]
    assert added == {"games": 5, "hands": hands, "xp": file["profile"]["xp"], "puzzles": 3, "settings": 2}
    assert (progress(me), me["settings"]) == (progress(file["profile"]), file["profile"]["settings"])
    again = export(new)
    assert (history(again["results"]), cards(again)) == (history(file["results"]), cards(file))
    assert again["puzzles"] == file["puzzles"]

    assert file["rated_hands"]
    assert file["profile"]["stats"]["best_score"] is not None
    assert (me["rating"], me["stats"]["best_score"], again["rated_hands"]) == (unrated, None, [])
    assert [leaderboard_of(bea), bea.get("/api/daily?day=2027-03-10")] == boards
    for game in again["games"]:
        state = new.state(game, after=0)
        assert (state["phase"], state["rated"], state["ranked"]) == ("over", False, False)
        assert refusal(new.attempt(game, "rematch"))[0] == 409
        assert new.http.get(f"/games/{game['id']}/hands").is_success
    assert "Daily Deal, " in new.http.get("/hollow/matches").text
    assert "Resume" not in new.http.get("/").text

    new.http.delete("/api/me")
    assert [leaderboard_of(bea), bea.get("/api/daily?day=2027-03-10")] == boards
    assert (world.count("games"), export(ada)) == (5, file)


@pytest.mark.parametrize("commit", ["1ed4747", "416355b"])
def test_an_export_of_each_release_is_read_whole(sqlite_world, commit):
    sqlite_world.now += 2 * DAY
    player, file = sqlite_world.player(), released(commit)
    merge(player, file)
    me, again = player.get("/api/me"), export(player)
    assert progress(me) == progress(file["profile"])
    assert me["settings"].items() >= file["profile"]["settings"].items()
    assert (history(again["results"]), cards(again)) == (history(file["results"]), cards(file))
    assert len(again["puzzles"]["attempts"]) == {"1ed4747": 0, "416355b": 3}[commit]
    assert all(player.http.get(f"/games/{game['id']}").is_success for game in again["games"])


def test_no_way_of_merging_twice_adds_anything(world):
    ada, bea, cy = world.players(3)
    ada.play_hands(ada.create())
    solve(ada, right)
    file = export(ada)
    bea.get("/api/me")
    answers = at_once(*[partial(merge, world.player(bea.cookies), file)] * 4)
    assert {name: sum(each[name] for each in answers) for name in NOTHING} == merge(cy, file) != NOTHING

    before = world.everything_stored()
    for player, again in [(bea, file), (ada, file), (ada, export(bea)), (cy, export(bea)), (bea, export(cy))]:
        assert merge(player, again) == NOTHING
    assert merge(bea, file | {"games": file["games"] * 2}) == NOTHING
    assert world.everything_stored() == before


def test_a_later_export_adds_only_its_new_hands_and_then_the_match(world):
    ada, new = world.players(2)
    state = ada.play_hands(ada.create())
    early = export(ada)
    merge(new, early)
    copy = export(new)["games"][0]
    assert new.state(copy)["sheet"] == state["sheet"]
    assert new.http.get(f"/games/{copy['id']}").url.path == "/hollow/matches"

    world.now += DAY
    state = ada.play(state)
    assert merge(new, export(ada))["hands"] == len(state["sheet"]) - 1
    assert merge(new, early) == NOTHING
    assert progress(new.get("/api/me")) == progress(ada.get("/api/me"))
    assert (new.state(copy)["sheet"], history(export(new)["results"])) == (
        state["sheet"],
        history(export(ada)["results"]),
    )


def test_a_day_has_one_first_hand_however_its_hands_came(sqlite_world):
    ada, bea, cy = sqlite_world.players(3)
    for player in (ada, bea):
        player.play_hands(player.create())
    file = export(ada)
    assert merge(bea, file)["xp"] == file["profile"]["xp"] - 25
    merge(cy, file)
    cy.play_hands(cy.create())
    assert cy.get("/api/me")["xp"] - file["profile"]["xp"] in (10, 20)


def test_stated_scores_and_progress_are_ignored(sqlite_world):
    honest, cheat = sqlite_world.players(2)
    file = released()
    # The release's wrong answer was to a puzzle that no longer ships, and so can't be judged again.
    [missed] = [each for each in file["puzzles"]["attempts"] if not each["correct"]]
    puzzle = next(each for each in library.shipped().values() if len(each.accepted[0]) == 1)
    missed |= {
        "puzzle": puzzle.key,
        "cards": [next(c for c in puzzle.view.legal_cards() if not puzzle.accepts([c]))],
    }
    forged = deepcopy(file)
    forged["profile"] |= {"xp": 9999, "scene": "starlit-hollow", "back": "oak"}
    forged["profile"]["stats"]["wins"] = 99
    for result in forged["results"]:
        result |= {"won": True, "score": 500, "total": 0, "place": 1}
    for game in forged["games"]:
        game["sheet"] = [[0, 26, 26, 26] for _ in game["sheet"]]
        for hand in game["hands"]:
            hand |= {"scores": [0, 26, 26, 26], "moon": 0}
    for attempt in forged["puzzles"]["attempts"]:
        attempt["correct"] = True
    assert merge(cheat, forged) == merge(honest, file)
    ours, theirs = export(honest), export(cheat)
    assert progress(theirs["profile"]) == progress(ours["profile"])
    assert (history(theirs["results"]), theirs["puzzles"]) == (history(ours["results"]), ours["puzzles"])


def test_an_imported_daily_deal_neither_takes_the_days_attempt_nor_opens_its_par(world):
    player, file = world.player(), released()
    daily = file["games"][0]
    assert daily["day"] == player.get("/api/daily")["today"]
    merge(player, file)
    today = player.get("/api/daily")
    assert (today["attempt"], today["board"]["rows"], today["streak"]["best"]) == (None, [], 0)
    assert refusal(player.http.get(f"/api/daily/{daily['day']}/par")) == (403, "daily_secret")

    attempt = player.create("daily")
    assert attempt["phase"] == "pass"
    merge(player, file | {"games": [daily | {"id": "another"}]})
    score = player.play(attempt)["result"]["score"]
    assert [row["score"] for row in player.get("/api/daily")["board"]["rows"]] == [score]


def test_moves_that_were_not_the_players_own_stay_so(world):
    ada, bea, new = world.players(3)
    game = seat_friends(bea, ada, clock=True)
    bea.move(game)
    world.let_pass(46)
    play_together([bea, ada], game, until=lambda state: state["sheet"])
    merge(new, export(ada))
    with world.services.database.reading() as tx:
        played, copy = (games.load(tx, each["id"]) for each in (game, export(new)["games"][0]))
    assert set(copy.log[0][1:]) == set(played.log[0][1:])
    assert [move.seat for move in copy.log[0][1:] if move.by is Mover.CLOCK] == [1]


def test_a_latecomer_brings_their_own_hands_and_no_win(sqlite_world):
    host, late, new, third = sqlite_world.players(4)
    game = seat_friends(host, target=25, rules={"safe_moon": True})
    late.act(game, "ask", name="Late")
    host.act(game, "admit", player=host.state(game)["latecomers"][0]["id"])
    host.play_hands(host.state(game))
    play_together([host, late], game)
    file = export(late)
    assert 0 < len(file["games"][0]["hands"]) < len(file["games"][0]["sheet"])
    merge(new, file)
    merge(third, export(new))
    for player in (new, third):
        again = export(player)
        assert (progress(again["profile"]), cards(again)) == (progress(file["profile"]), cards(file))
        assert [result["won"] for result in again["results"]] == [False]
    assert merge(host, file) == NOTHING


def test_each_hand_keeps_the_names_of_those_who_played_it(sqlite_world):
    host, late, new = sqlite_world.players(3)
    game = seat_friends(host)
    late.act(game, "ask", name="Late")
    host.act(game, "admit", player=host.state(game)["latecomers"][0]["id"])
    host.play_hands(host.state(game))
    play_together([host, late], game, until=lambda state: len(state["sheet"]) == 2)
    new.patch("/api/me", name="New")
    merge(new, export(host))
    names = [hand["names"][:2] for hand in export(new)["games"][0]["hands"]]
    assert names == [["New", "Fennel"], ["New", "Late"]]


def test_a_hand_from_a_file_is_exported_and_comes_back_with_a_link_of_its_own(world):
    ada, bea, new = world.players(3)
    text = bea.http.get(f"/api/games/{bea.play_hands(bea.create())['id']}/hands/1/export").text
    # With two seats' passes and the deal unknown.
    kept = [line for line in text.splitlines() if not line.startswith(("Deal", "Pass 1", "Pass 2"))]
    token = ada.http.post("/api/hands", content="\n".join(kept)).json()["token"]
    assert merge(new, export(ada)) == NOTHING | {"games": 1, "hands": 1}
    (copied,) = hollow_of(new)["imported"]
    assert copied["token"] != token
    hand = new.get(f"/api/hands/{copied['token']}")
    assert hand == ada.get(f"/api/hands/{token}")
    assert [] in hand["passes"]
    assert merge(ada, export(new)) == NOTHING


def test_imported_hands_can_be_reviewed_and_mistakes_keep_their_pace(world, engine):  # noqa: F811
    ada, new = world.players(2)
    for state in [ada.play_hands(ada.create()) for _ in range(2)]:
        choices = reviewed(ada, state)
    answer(ada, next_mistake(ada), first_choice(next_mistake(ada)))
    file = export(ada)
    assert merge(new, file)["puzzles"] == 3
    assert (counts(new), next_mistake(new)) == (counts(ada), next_mistake(ada))
    assert counts(new) == (1, 1)
    assert answer(new, next_mistake(new), first_choice(next_mistake(new)))["best"]
    assert choices in [reviewed(new, game) for game in export(new)["games"]]

    del file["puzzles"]["mistakes"][0]["puzzle"]["position"]["hand"]
    assert "puzzles.mistakes[0].puzzle" in send(world.player(), file).json()["detail"]


def test_an_export_holds_no_card_of_todays_daily_deal(world, engine):  # noqa: F811
    player = world.player()
    reviewed(player, player.play(player.create("daily")))
    for is_secret in (True, False):
        file = export(player)
        (mistake,), (game,) = file["puzzles"]["mistakes"], file["games"]
        assert (mistake["puzzle"] is None, game["hands"] == []) == (is_secret, is_secret)
        world.now += DAY


def test_a_profiles_own_settings_and_latest_puzzle_streak_stand(sqlite_world):
    old, player = sqlite_world.players(2)
    old.patch("/api/me", settings={"speed": "fast", "sound": False, "prompts_seen": ["lead"]})
    solve(old, wrong, theme=old.get("/api/puzzles")["themes"][0]["id"])
    sqlite_world.now += DAY
    player.patch("/api/me", settings={"speed": "normal", "prompts_seen": ["pass"]})
    solve(player, right, theme=old.get("/api/puzzles")["themes"][1]["id"])
    merge(player, export(old))
    settings, puzzles = player.get("/api/me")["settings"], player.get("/api/puzzles")
    assert (settings["speed"], settings["sound"]) == ("normal", False)
    assert (settings["prompts_seen"], puzzles["tried"], puzzles["streak"]) == (["pass", "lead"], 2, 1)
