from functools import partial

import pytest

from hearts import bots
from hearts.i18n import catalogues
from hearts.progression.scores import daily_score
from tools.harness.player import at_once, events, refusal
from tools.harness.world import DAY

TODAY = "/api/daily/2027-03-10"
SECRET = (403, "daily_secret")


@pytest.fixture
def world(world):
    """Medium plays for Master, so that nothing is compiled."""
    world.services.workers.await_kernels = lambda level: None
    bot = world.services.dealer.bot
    world.services.dealer.bot = lambda level: bot("medium" if level == "master" else level)
    return world


def test_par_is_the_same_cards_against_the_same_bots(world):
    players, medium = world.players(3), bots.create("medium")
    for player in players:
        state = player.play(player.create("daily"), choose=lambda state: medium.choose(state["view"]))
    par = {"score": state["result"]["score"], "hands": [scores[0] for scores in state["sheet"]]}
    assert at_once(*(partial(player.get, f"{TODAY}/par") for player in players)) == [par] * 3

    own, shown = player.get(f"/api/games/{state['id']}/hands/3"), player.get(f"{TODAY}/par/3")
    assert shown == own | {"names": ["Master", *own["names"][1:]], "yours": False}
    in_french = player.http.get(f"{TODAY}/par/3", headers={"accept-language": "fr"}).json()
    assert in_french["names"][0] == catalogues.language("fr").translations.pgettext("level", "Master")
    assert "Master’s hand 3" in player.http.get("/daily/2027-03-10/par/3").text
    assert (world.count("games"), player.get("/api/daily")["board"]["players"]) == (4, 3)
    assert refusal(player.http.get(f"{TODAY}/par/4")) == (404, "unknown_hand")
    assert refusal(player.http.get(f"{TODAY}/par/1/export")) == SECRET

    world.now += DAY
    assert player.post(f"{TODAY}/par/1/replay")["replay"]["hand_url"] == "/daily/2027-03-10/par/1"


def test_par_is_secret_until_the_deal_has_been_played(world):
    first, player = world.players(2)
    first.play(first.create("daily"))
    first.get(f"{TODAY}/par")
    player.play_hands(player.create("daily"), 2)
    for _ in range(2):
        for path in ["par", "par/1", "par/1/review", "par/1/export"]:
            assert refusal(player.http.get(f"{TODAY}/{path}")) == SECRET
        assert refusal(player.http.post(f"{TODAY}/practice")) == SECRET
        world.now += DAY


def test_a_past_day_is_practice_and_off_the_boards(world):
    first, player = world.players(2)
    real = first.state(first.play(first.create("daily")), after=0)
    for day in ["2027-03-10", "2027-03-11", "9999-12-31"]:
        assert refusal(player.http.post(f"/api/daily/{day}/practice")) == SECRET
    world.now += DAY
    before = player.get("/api/me"), player.get("/api/daily", day="2027-03-10")

    for who in (player, player, first):
        state = who.state(who.play(who.post(f"{TODAY}/practice")), after=0)
        assert events(state, "deal") == events(real, "deal")
        assert state["result"]["score"] == daily_score(real["sheet"], 0).value
        assert (state["ranked"], state["result"]["share"]) == (False, None)
    assert (player.get("/api/me"), player.get("/api/daily", day="2027-03-10")) == before
    assert first.get("/api/daily", day="2027-03-10")["attempt"]["id"] == real["id"]
    assert len(player.get(f"{TODAY}/par")["hands"]) == 3

    player.http.delete("/api/me")
    assert world.count("games") == 3
