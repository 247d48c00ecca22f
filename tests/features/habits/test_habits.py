"""Recent hands are reviewed on idle time, and their habits shown. The engine is a stand-in here."""

from tests.features.puzzles.test_mistakes import engine  # noqa: F401
from tools.harness.player import eventually

HABITS = "/api/me/habits"


def test_habits_fill_in_and_lead_to_their_hands_and_a_drill(world, engine):  # noqa: F811
    player, stranger = world.players(2)
    assert player.get(HABITS) == {"hands": 0, "waiting": 0, "habits": []}
    state = player.play_hands(player.create(target=500), 8)
    assert player.get(HABITS)["waiting"] == 8
    eventually(lambda: not player.get(HABITS)["waiting"])
    found = player.get(HABITS)
    (habit,) = found["habits"]
    assert (found["hands"], habit["plan"], habit["title"]) == (8, "make_void", "Make a void")
    assert habit["cost"] >= 30
    assert [each["url"] for each in habit["examples"]] == [
        f"/games/{state['id']}/hands/{n}?seat=0#trick-0" for n in (7, 6)
    ]
    assert all(player.http.get(url).is_success for url in (habit["drill"], habit["examples"][0]["url"]))
    assert stranger.get(HABITS)["hands"] == 0


def test_a_daily_deal_in_progress_is_left_alone(world, engine):  # noqa: F811
    player = world.player()
    player.play_hands(player.create("daily"), 2)
    assert (player.get(HABITS), world.count("reviews")) == ({"hands": 0, "waiting": 0, "habits": []}, 0)
