from datetime import date
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from hearts.game.dealer import Dealer
from hearts.live.clock import Clock
from hearts.progression.scores import daily_score
from tools.harness.player import at_once, events, refusal
from tools.harness.world import DAY

LONDON = ZoneInfo("Europe/London")


def play_daily(player):
    return player.play(player.create("daily"))


def test_everyone_gets_the_same_cards_and_replies_across_a_restart(world):
    first = world.player()
    one = first.state(play_daily(first), after=0)
    world.restart()
    second = world.player()
    two = second.state(play_daily(second), after=0)

    assert one["events"] == two["events"]
    assert [event["passing"] for event in events(two, "deal")] == ["left", "right", "across"]
    assert (two["level"], two["result"]["score"]) == ("hard", daily_score(two["sheet"], 0).value)
    board = second.get("/api/daily")["board"]
    assert [(row["place"], row["you"]) for row in sorted(board["rows"], key=lambda row: row["you"])] == [
        (1, False),
        (1, True),
    ]

    assert second.create("daily")["id"] == two["id"]
    world.now += DAY
    assert second.create("daily")["view"]["hand"] != events(two, "deal")[0]["cards"]
    assert second.get("/api/daily")["board"]["players"] == 0
    assert second.get("/api/daily")["past"][0] == {"day": "2027-03-10", "score": two["result"]["score"]}
    assert second.get("/api/daily", day="2027-03-10")["board"] == board
    assert refusal(second.http.get("/api/daily?day=2027-03-12")) == (422, "invalid_input")


def test_the_deal_depends_on_the_secret_and_never_changes():
    day = date(2027, 3, 10)
    assert Dealer("one").deal(day, 1) != Dealer("another").deal(day, 1)
    assert " ".join(Dealer("one").deal(day, 1)[0]) == "8C JC 2D 6S 8S 9S TS JS 4H 5H 9H TH AH"


def test_tabs_that_start_at_once_share_one_attempt(world):
    player = world.player()
    player.get("/api/me")
    states = at_once(*(partial(world.player(player.cookies).create, "daily") for _ in range(6)))
    assert len({state["id"] for state in states}) == world.count("games") == 1


def test_a_daily_begun_at_a_minute_to_midnight_counts_for_that_day(make_world, database_url):
    with make_world(database_url, zone=ZoneInfo("Pacific/Auckland")) as world:
        player = world.player()
        world.set_time("2026-12-31 23:59")
        state = player.create("daily")
        assert player.get("/api/daily")["seconds_to_next"] == 60
        world.set_time("2027-01-01 00:10")
        player.play(state)
        assert player.get("/api/daily", day="2026-12-31")["board"]["players"] == 1
        assert player.get("/api/daily")["attempt"] is None

        assert play_daily(player)["day"] == "2027-01-01"
        assert player.get("/api/me")["streak"] == {"current": 2, "best": 2}


def test_a_streak_over_a_change_of_clocks_and_a_missed_day(make_world):
    with make_world(zone=LONDON) as world:
        player = world.player()

        def streak_at(time, play=False):
            world.set_time(time)
            if play:
                play_daily(player)
            return tuple(player.get("/api/daily")["streak"].values())

        assert streak_at("2027-03-28 00:30", play=True) == (1, 1)
        # 23 hours later, and still the 28th in UTC.
        assert streak_at("2027-03-29 00:30", play=True) == (2, 2)
        assert streak_at("2027-03-30 23:59") == (2, 2)
        assert streak_at("2027-03-31 00:00") == (0, 2)
        assert streak_at("2027-03-31 00:01", play=True) == (1, 2)


@pytest.mark.parametrize(("midnight", "hours"), [(1806192000, 23), (1824937200, 25), (1798675200, 24)])
def test_the_time_to_the_next_deal_follows_the_clocks(midnight, hours):
    assert Clock(LONDON, lambda: midnight).seconds_to_midnight() == hours * 3600


def test_a_daily_stays_secret_until_its_day_is_over(world):
    player = world.player()
    state = player.play_hands(player.create("daily"))
    game = f"/api/games/{state['id']}"

    def ways_out():
        answers = [player.attempt(state, f"hands/1/{action}") for action in ("share", "replay")]
        return [*answers, player.http.get(f"{game}/hands/1/export")]

    assert refusal(player.http.get(f"{game}/hint")) == (403, "no_hints")
    for path in ("hands/1", "hands/1/review", "summary"):
        assert refusal(player.http.get(f"{game}/{path}")) == (403, "daily_secret")

    player.play(state)
    assert player.get(f"{game}/hands/1")["shareable"] is False
    assert {refusal(answer) for answer in ways_out()} == {(403, "daily_secret")}
    assert player.get("/api/me/export")["games"][0]["hands"] == []
    assert refusal(player.attempt(state, "rematch")) == (409, "wrong_mode")

    world.now += DAY
    assert all(answer.is_success for answer in ways_out())
    assert len(player.get("/api/me/export")["games"][0]["hands"]) == 3
