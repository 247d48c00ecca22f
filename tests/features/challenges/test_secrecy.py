"""Until a player has finished a challenge, nothing gives them its cards or a hand's score."""

import json
import re
from html import unescape

import pytest

from tests.features.challenges.test_challenges import make, own_scores, shown, start
from tools.harness.player import refusal
from tools.tour.challenges import play_out

SECRET = (403, "daily_secret")


def lines_of(page):
    return json.loads(unescape(re.search(r'id="side-by-side">(.*?)</script>', page.text)[1]))


@pytest.mark.parametrize("has_begun", [False, True])
def test_no_route_spoils_it(world, has_begun):
    ada, bo = world.players(2)
    challenge = make(ada)
    end = play_out(ada, challenge, seed=1)
    hand = f"/api/games/{end['id']}/hands/4"
    replay = ada.play(ada.post(f"{hand}/replay"))
    links = [ada.post(f"{each}/share")["token"] for each in (hand, f"/api/games/{replay['id']}/hands/1")]
    own = play_out(bo, challenge, seed=2, hands=1) if has_begun else None
    bo.http.post(f"/api/challenges/{challenge}/seen")

    [row] = shown(bo, challenge)["standings"]
    assert (row["total"], row["hands"]) == (end["totals"][0], None)
    page = f"/challenges/{challenge}"
    assert 'class="hands"' not in bo.http.get(page).text + bo.http.get(f"{page}/standings").text
    assert bo.http.get(f"{page}/hands/1?beside={row['player']}").status_code == 403
    assert refusal(bo.http.get(hand)) == (404, "unknown_game")
    paths = [f"/api{page}/par", f"/api{page}/par/1", f"/api{page}/par/1/review"]
    paths += [f"/api/hands/{token}{more}" for token in links for more in ("", "/review", "/export")]
    assert {refusal(bo.http.get(path)) for path in paths} == {SECRET}
    assert refusal(bo.http.post(f"/api/hands/{links[0]}/replay")) == SECRET
    if own:
        assert refusal(bo.http.get(f"/api/games/{own['id']}/hands/1")) == SECRET
        assert bo.get("/api/me/export")["games"][0]["hands"] == []
        assert bo.get("/api/me/habits")["waiting"] == 0
    file = ada.http.get(f"{hand}/export").content
    assert refusal(bo.http.post("/api/hands", content=file)) == SECRET
    copy = ada.http.post("/api/hands", content=file).json()["token"]
    assert refusal(bo.http.get(f"/api/hands/{copy}")) == SECRET
    west = {"seat": 0, "passing": "keep", "deal": [ada.get(hand)["deal"][1], [], [], []]}
    assert refusal(bo.http.post("/api/board", json=west)) == SECRET

    bo.play(start(bo, challenge))
    assert own_scores(end) in [each["hands"] for each in shown(bo, challenge)["standings"]]
    assert all(bo.get(f"/api/hands/{token}")["deal"] for token in links)


def test_a_link_to_a_played_hand_waits_while_a_challenge_made_of_it_is_open(world):
    ada, bo, cy = world.players(3)
    match = ada.play_hands(ada.create(level="easy"), 1)
    token = ada.post(f"/api/games/{match['id']}/hands/1/share")["token"]
    link = f"/api/hands/{token}"
    assert bo.get(link)["deal"]

    challenge = ada.post("/api/challenges", game=match["id"], hand=1)["id"]
    assert [player.http.get(link).status_code for player in (ada, bo, cy)] == [200, 403, 403]
    bo.play(start(bo, challenge))
    assert [player.http.get(link).status_code for player in (bo, cy)] == [200, 403]
    ada.post(f"/api/challenges/{challenge}/close")
    assert cy.get(link)["deal"]


def test_the_total_of_one_hand_is_hidden_too_and_a_projector_shows_no_hand(sqlite_world):
    ada, bo = sqlite_world.players(2)
    challenge = make(ada, hands=1)
    total = ada.play(start(ada, challenge))["totals"][0]
    assert [(row["place"], row["total"]) for row in shown(bo, challenge)["standings"]] == [(1, None)]
    assert f"<td>{total}</td>" in ada.http.get(f"/challenges/{challenge}").text
    assert f"<td>{total}</td>" not in ada.http.get(f"/challenges/{challenge}?screen=true").text
    ada.post(f"/api/challenges/{challenge}/close")
    assert f"<td>{total}</td>" in bo.http.get(f"/challenges/{challenge}?screen=true").text


@pytest.mark.parametrize("is_daily", [False, True])
def test_whoever_has_finished_sees_any_hand_beside_anothers_and_masters(sqlite_world, is_daily):
    ada, bo, cy = sqlite_world.players(3)
    bo.patch("/api/me", name="</script>")
    challenge = ada.get("/api/daily")["today"] if is_daily else make(ada, hands=1, level="medium")
    ends = [play_out(player, challenge, seed) for seed, player in enumerate((ada, bo))]
    start(cy, challenge)
    [other] = [row["player"] for row in shown(ada, challenge)["standings"] if not row["you"]]
    page = f"/challenges/{challenge}/hands/1"
    own, theirs = lines_of(ada.http.get(f"{page}?beside={other}"))
    assert [own["points"], theirs["points"]] == [end["sheet"][0][0] for end in ends]
    assert [line["position"]["names"][0] for line in (own, theirs)] == ["", "</script>"]
    assert own["position"]["deal"] == theirs["position"]["deal"]
    assert ada.post("/api/board", **theirs["position"])["scores"] == ends[1]["sheet"][0]
    unfinished = 3
    assert ada.http.get(f"{page}?beside={unfinished}").status_code == 404

    assert shown(ada, challenge)["par"] is None
    par = ada.get(f"/api/challenges/{challenge}/par")
    assert (shown(ada, challenge)["par"], shown(cy, challenge)["par"]) == (par, None)
    assert lines_of(ada.http.get(page))[1]["points"] == par["hands"][0]
