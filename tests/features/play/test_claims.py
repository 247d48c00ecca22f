import pytest

from tools.harness.player import events, refusal, seat_friends
from tools.harness.world import one_suit_each

KEEP = {"no_passing": True}


@pytest.mark.parametrize("level", ["easy", "master"])
def test_a_claim_takes_the_rest_and_scores_the_hand_once(world, level):
    player = world.player()
    world.always_deal(one_suit_each(offset=0))
    state = player.create(level=level, target=100, rules=KEEP | {"shoot_the_sun": True})
    assert state["can_claim"]
    claimed = player.act(state, "claim", step=state["step"])
    assert (claimed["sheet"], claimed["assisted"]) == ([[0, 52, 52, 52]], False)
    assert [trick["winner"] for trick in events(player.state(state, after=0), "trick")] == [0] * 13
    assert player.act(state, "claim", step=state["step"]) == claimed
    assert player.get("/api/me")["stats"]["hands"] == 1


def test_a_false_or_late_claim_changes_nothing(sqlite_world):
    player = sqlite_world.player()
    passing = player.create()
    assert refusal(player.attempt(passing, "claim", step=passing["step"])) == (409, "false_claim")
    state = player.move(passing)
    stored = sqlite_world.everything_stored()
    assert not state["can_claim"]
    assert refusal(player.attempt(state, "claim", step=state["step"])) == (409, "false_claim")
    assert refusal(player.attempt(state, "claim", step=passing["step"])) == (409, "stale_step")
    assert sqlite_world.everything_stored() == stored


def test_a_claim_among_friends_plays_their_cards_and_credits_them(sqlite_world):
    host, guest = sqlite_world.players(2)
    sqlite_world.always_deal(one_suit_each(offset=0))
    state = seat_friends(host, guest, rules=KEEP)
    assert not guest.state(state)["can_claim"]
    assert refusal(guest.attempt(state, "claim", step=state["step"])) == (409, "not_your_seat")
    host.act(state, "claim", step=state["step"])
    assert guest.state(state)["sheet"] == [[0, 26, 26, 26]]
    assert guest.get("/api/me")["stats"]["hands"] == 1


def test_a_cover_hides_whether_the_next_person_can_claim(sqlite_world):
    player = sqlite_world.player()
    sqlite_world.always_deal(one_suit_each(offset=0))
    covered = player.create("shared", players=["Ada", "Bea"], rules=KEEP)
    state = player.act(covered, "reveal")
    assert (covered["can_claim"], state["can_claim"]) == (False, True)
    claimed = player.act(state, "claim", step=state["step"])
    assert (claimed["phase"], claimed["sheet"]) == ("cover", [[0, 26, 26, 26]])


def test_the_daily_deal_can_be_claimed_and_stays_ranked(sqlite_world):
    player = sqlite_world.player()
    state = player.play(player.create("daily"), until=lambda state: state["can_claim"], choose=highest_card)
    claimed = player.act(state, "claim", step=state["step"])
    assert (len(claimed["sheet"]), claimed["ranked"]) == (len(state["sheet"]) + 1, True)


def highest_card(state):
    return state["legal"][:3] if state["phase"] == "pass" else state["legal"][-1:]
