"""A match of two against two, from its start to the history."""

from tests.support.pages import hollow_of
from tools.harness.player import events, refusal

PARTNERS = {"partners": True}


def test_a_side_shares_its_score_its_place_and_its_win(world):
    player = world.player()
    over = player.play(player.create(rules=PARTNERS | {"no_keep_hand": True}, level="medium"))
    assert all(scores[:2] == scores[2:] for scores in (*over["sheet"], over["totals"]))
    assert [each["side"] for each in over["players"]] == [[0, 2], [1, 3]] * 2
    winner = over["totals"].index(min(over["totals"]))
    assert (over["result"]["winner"], over["result"]["place"], over["tied"]) == (winner, 1 + winner, [])
    assert (over["ranked"], over["rated"], world.count("tallies")) == (False, False, 0)
    (past,) = hollow_of(player)["history"]
    assert (past["place"], past["won"]) == (1 + winner, winner == 0)
    assert "keep" not in [each["passing"] for each in events(player.state(over, after=0), "deal")]
    replay = player.play(player.act(over, "hands/1/replay"))
    assert (replay["rules"]["partners"], replay["totals"][:2]) == (True, replay["totals"][2:])


def test_resigning_loses_for_the_whole_side(sqlite_world):
    player = sqlite_world.player()
    result = player.act(player.create(rules=PARTNERS), "resign")["result"]
    assert (result["winner"], result["place"]) == (1, 2)
    assert refusal(player.http.post("/api/games", json={"rules": PARTNERS, "rated": True}))[0] == 422


def test_two_people_on_one_device_can_be_partners_and_still_see_only_their_own_cards(sqlite_world):
    player = sqlite_world.player()
    state = player.create("shared", players=["Ada", None, "Bo"], rules=PARTNERS)
    assert [each["kind"] for each in state["players"]] == ["person", "bot"] * 2
    first = player.play(state, until=lambda state: state["phase"] == "pass")
    covered = player.move(first)
    assert (covered["phase"], covered["view"], covered["next"]["name"]) == ("cover", None, "Bo")
    assert not set(player.act(covered, "reveal")["view"]["hand"]) & set(first["view"]["hand"])
    for names in ([None, "Ada", "Bo"], ["Ada", None], ["Ada", None, None, None, "Bo"]):
        assert refusal(player.http.post("/api/games", json={"mode": "shared", "players": names}))[0] == 422
