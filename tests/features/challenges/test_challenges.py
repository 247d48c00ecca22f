"""Making a challenge, playing it once, its standings, and what its maker can do."""

import csv
import io
from functools import partial

import pytest

from hearts.features.challenges import queries
from hearts.features.profiles.erasing import UNUSED_SECONDS, clear_unused
from tests.support.pages import hollow_of, news_of
from tools.harness.player import at_once, refusal
from tools.tour.challenges import play_out

HOUR = 3600


def make(player, **terms):
    return player.post("/api/challenges", **{"level": "easy"} | terms)["id"]


def start(player, challenge):
    return player.post("/api/games", mode="challenge", challenge=challenge)


def refused_start(player, challenge):
    return refusal(player.http.post("/api/games", json={"mode": "challenge", "challenge": challenge}))


def shown(player, challenge):
    return player.get(f"/api/challenges/{challenge}")


def own_scores(state):
    return [scores[0] for scores in state["sheet"]]


def test_everyone_plays_the_same_hands_once_and_ties_share_a_place(world):
    ada, bo, cy, di = players = world.players(4)
    made = ada.post("/api/challenges", hands=4, level="medium", rules={"jack_of_diamonds": True})
    challenge = made["id"]
    assert (made["url"].endswith(f"/challenges/{challenge}"), made["standings"]) == (True, [])
    first = start(ada, challenge)
    assert (first["level"], first["rules"]["jack_of_diamonds"], first["rated"]) == ("medium", True, False)
    assert refusal(ada.http.get(f"/api/games/{first['id']}/hint")) == (403, "no_hints")
    assert refusal(ada.attempt(first, "undo", step=first["step"])) == (403, "no_undo")
    ends = [ada.play(first), bo.play(start(bo, challenge)), play_out(cy, challenge, seed=1)]
    assert ends[0]["sheet"] == ends[1]["sheet"] != ends[2]["sheet"]
    assert start(ada, challenge)["id"] == first["id"]
    play_out(di, challenge, seed=2, hands=3)

    found, totals = shown(ada, challenge), [end["totals"][0] for end in ends]
    expected = sorted((sum(other < total for other in totals) + 1, total) for total in totals)
    assert [(row["place"], row["total"]) for row in found["standings"]] == expected
    assert [row["hands"] for row in found["standings"] if row["you"]] == [own_scores(ends[0])]
    assert [(row["name"], row["hands"]) for row in found["playing"]] == [(di.get("/api/me")["name"], 3)]
    assert all(player.get("/api/me")["xp"] > 0 for player in players)
    assert start(bo, make(bo))["view"]["hand"] != first["view"]["hand"]


def test_a_hands_replies_dont_depend_on_the_hands_before_it(sqlite_world):
    ada, bo = sqlite_world.players(2)
    challenge = make(ada)
    sheets = [
        each.play(play_out(each, challenge, seed, hands=1))["sheet"] for seed, each in enumerate((ada, bo))
    ]
    assert sheets[0][0] != sheets[1][0]
    assert sheets[0][1:] == sheets[1][1:]


def test_tabs_that_start_at_once_share_one_attempt_and_the_last_place_is_given_once(world, monkeypatch):
    monkeypatch.setattr(queries, "MOST_ENTRIES", 3)
    ada, *others = world.players(6)
    challenge = make(ada)
    assert len({state["id"] for state in at_once(*[partial(start, ada, challenge)] * 4)}) == 1
    body = {"mode": "challenge", "challenge": challenge}
    answers = at_once(*(partial(each.http.post, "/api/games", json=body) for each in others))
    assert [refusal(each) for each in answers if not each.is_success] == [(409, "challenge_full")] * 3


@pytest.mark.parametrize("level", ["easy", "hard", pytest.param("expert", marks=pytest.mark.slow)])
def test_played_hands_are_their_makers_entry_and_meet_the_same_replies(world, level):
    ada, bo, cy = world.players(3)
    match = ada.play_hands(ada.create(level=level, target=100, rules={"safe_moon": True}), 2)
    xp, history = ada.get("/api/me")["xp"], hollow_of(ada)["history"]
    made = ada.post("/api/challenges", game=match["id"])
    assert (made["hands"], made["level"], made["standings"][0]["hands"]) == (2, level, own_scores(match))
    assert start(ada, made["id"])["phase"] == "over"
    assert (ada.get("/api/me")["xp"], hollow_of(ada)["history"]) == (xp, history)
    assert bo.play(start(bo, made["id"]))["sheet"] == match["sheet"]
    assert len(play_out(cy, made["id"], seed=3)["sheet"]) == 2

    second = start(bo, ada.post("/api/challenges", game=match["id"], hand=2)["id"])
    assert (second["view"]["passing"], bo.play(second)["sheet"]) == ("right", match["sheet"][1:])
    assert (
        ada.http.post("/api/me/import", content=ada.http.get("/api/me/export").content).json()["hands"] == 0
    )


def test_only_ones_own_unaided_solo_hands_can_be_a_challenge(sqlite_world):
    ada, bo = sqlite_world.players(2)
    fresh, daily = ada.create(), ada.play(ada.create("daily"))
    aided = ada.move(ada.create())
    aided = ada.play_hands(ada.act(aided, "undo", step=aided["step"]))
    for body, expected in [
        ({"game": fresh["id"]}, (404, "unknown_hand")),
        ({"game": daily["id"]}, (409, "conflict")),
        ({"game": aided["id"]}, (409, "conflict")),
        ({"game": bo.create()["id"]}, (404, "unknown_game")),
        ({"game": fresh["id"], "hands": 4}, (422, "invalid_input")),
        ({"hands": 5}, (422, "invalid_input")),
        ({"level": "wizard"}, (422, "invalid_input")),
        ({"closes_at": sqlite_world.now - 1}, (422, "invalid_input")),
    ]:
        assert refusal(ada.http.post("/api/challenges", json=body)) == expected, body
    for unknown in ("abc", "2999-01-01", "é\u0000"):
        assert refused_start(ada, unknown) == (404, "unknown_challenge")


def test_a_club_night_counts_only_those_who_finish_in_time(world):
    maker, early, late, absent = world.players(4)
    challenge = make(maker, hands=1, closes_at=world.now + HOUR)
    early.play(start(early, challenge))
    begun = start(late, challenge)
    world.now += HOUR + 1
    assert refused_start(absent, challenge) == (409, "challenge_closed")
    assert late.play(start(late, challenge))["id"] == begun["id"]
    early.act(start(early, challenge), "seen", hands=1, result=True)
    found = shown(maker, challenge)
    assert (found["closed"], len(found["standings"]), len(found["playing"])) == (True, 1, 1)
    assert found["standings"][0]["hands"] == [found["standings"][0]["total"]]


def test_only_the_maker_closes_it_removes_an_entry_and_saves_the_standings(world):
    maker, *players = world.players(7)
    names = ["=1+1", "-2", 'Zoë, "Z"', "a;=B1", "May 5", "Ada"]
    challenge = make(maker, hands=1)
    path = f"/api/challenges/{challenge}"
    for player, name in zip(players, names, strict=True):
        player.patch("/api/me", name=name)
        end = player.play(start(player, challenge))
    gone, entry = players[-1], f"{path}/entries/{shown(maker, challenge)['standings'][-1]['player']}"
    for answer in (
        gone.http.post(f"{path}/close"),
        gone.http.delete(entry),
        gone.http.get(f"{path}/standings.csv"),
    ):
        assert refusal(answer) == (403, "not_host")
    assert maker.http.delete(entry).status_code == 204
    assert refusal(maker.http.delete(f"{path}/entries/999")) == (404, "unknown_player")
    assert (start(gone, challenge)["phase"], shown(gone, challenge)["removed"]) == ("over", True)
    assert maker.post(f"{path}/close")["closed"]

    saved = maker.http.get(f"{path}/standings.csv").content.decode("utf-8-sig")
    points = str(end["totals"][0])
    assert list(csv.reader(io.StringIO(saved))) == [
        ["Place", "Player", "Total", "Hand 1"],
        *(["1", name, points, points] for name in ("'=1+1", "'-2", names[2], "a;'=B1", "'May 5")),
    ]


def test_a_code_or_a_link_leads_to_the_page(sqlite_world):
    ada, bo = sqlite_world.players(2)
    ada.patch("/api/me", name="<b>Ada</b>")
    made = ada.post("/api/challenges")
    for typed in (made["code"].lower(), f" {made['url']} "):
        page = bo.http.get("/join", params={"code": typed}, follow_redirects=True)
        assert page.url.path == f"/challenges/{made['id']}"
        assert "&lt;b&gt;Ada&lt;/b&gt;</bdi>’s challenge" in page.text
    assert "no such challenge" in bo.http.get("/join/BBBBBBB").text
    assert bo.http.get(f"/api/challenges/{made['id']}/qr.svg").text.count("<svg") == 1


def test_home_lists_what_waits_for_you_and_what_has_a_new_result(world):
    ada, bo, cy = world.players(3)
    challenge = make(ada, hands=1)
    seen = f"/api/challenges/{challenge}/seen"

    def listed(player):
        world.now += 1
        return [each["results"] for each in news_of(player)]

    assert (listed(ada), listed(bo)) == ([0], [])
    for friend in (bo, cy):
        friend.post(seen)
    ada.play(start(ada, challenge))
    assert (listed(ada), listed(bo), listed(cy)) == ([], [0], [0])
    cy.http.delete(seen)
    bo.play(start(bo, challenge))
    assert (listed(ada), listed(bo), listed(cy)) == ([1], [], [])
    assert "1 new result" in ada.http.get("/").text
    ada.post(seen)
    assert listed(ada) == []


def test_deleting_a_profile_removes_its_entry_and_leaves_the_others_whole(world):
    ada, bo, cy = world.players(3)
    match = ada.play_hands(ada.create())
    challenge = ada.post("/api/challenges", game=match["id"])["id"]
    end = play_out(bo, challenge, seed=1)
    assert ada.http.delete("/api/me").is_success
    found = shown(bo, challenge)
    assert (found["maker"], [row["total"] for row in found["standings"]]) == (None, end["totals"][:1])
    assert cy.play(start(cy, challenge))["sheet"] == match["sheet"]
    world.now += UNUSED_SECONDS
    world.run(clear_unused)
    assert world.count("challenges") == 1
    for player in (bo, cy):
        player.http.delete("/api/me")
    world.run(clear_unused)
    assert (world.count("challenges"), world.count("games")) == (0, 0)


def test_an_attempt_moves_with_a_profile_but_not_its_entry(sqlite_world):
    ada, bo = sqlite_world.players(2)
    challenge = make(ada)
    end = ada.play(start(ada, challenge))
    added = bo.http.post("/api/me/import", content=ada.http.get("/api/me/export").content).json()
    assert (added["hands"], added["xp"]) == (4, ada.get("/api/me")["xp"])
    assert [(each["mode"], each["total"]) for each in hollow_of(bo)["history"]] == [
        ("challenge", end["totals"][0])
    ]
    assert (len(shown(bo, challenge)["standings"]), shown(bo, challenge)["attempt"]) == (1, None)


def test_a_daily_deal_is_the_challenge_that_its_date_names(world):
    ada, bo = world.players(2)
    today = ada.get("/api/daily")["today"]
    end = ada.play(start(ada, today))
    assert (end["mode"], end["id"]) == ("daily", ada.create("daily")["id"])
    [row] = shown(ada, today)["standings"]
    assert (row["score"], row["hands"]) == (end["result"]["score"], own_scores(end))
    assert shown(bo, today)["standings"][0]["hands"] is None
    assert refused_start(bo, "2027-03-09") == (409, "challenge_closed")


def test_a_crowds_page_lists_its_leaders_and_the_reader_until_asked_for_everyone(sqlite_world):
    players = sqlite_world.players(23)
    challenge = make(players[0], hands=1)
    for player in players:
        player.play(start(player, challenge))
        sqlite_world.now += 1
    few, everyone = (
        players[-1].http.get(f"/challenges/{challenge}{query}").text for query in ("", "?everyone=true")
    )
    assert [page.count('class="place ') for page in (few, everyone)] == [21, 23]
    assert ["Show all 23" in page for page in (few, everyone)] == [True, False]
