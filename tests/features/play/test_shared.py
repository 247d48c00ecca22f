import pytest

from tools.harness.player import events, first_choice, refusal


@pytest.mark.parametrize("count", [2, 3, 4])
def test_the_cover_goes_up_whenever_the_device_changes_hands(world, count):
    player, names = world.player(), ["Ada", "Bea", "Cy", "Dot"][:count]
    state = player.create("shared", players=names)
    assert [each["kind"] for each in state["players"]] == ["person"] * count + ["bot"] * (4 - count)
    assert state["level"] == "medium"

    holder = None
    while not state["sheet"]:
        if state["phase"] == "cover":
            assert (state["view"], state["legal"], state["refusals"], state["step"]) == (None, [], {}, None)
            assert not any(event.get("cards") for event in state["events"])
            assert state["next"] == {"seat": state["seat"], "name": names[state["seat"]]} != holder
            holder = state["next"]
            state = player.act(state, "reveal")
        assert state["view"]["seat"] == holder["seat"]
        state = player.move(state)

    assert state["phase"] == "cover"
    assert events(state, "hand_end")[0]["reward"]["xp"] == player.get("/api/me")["xp"]
    assert player.get("/api/me")["stats"]["mean_points"] == state["sheet"][0][0]


def test_no_move_is_taken_under_cover_but_a_retry_is_harmless(world):
    player = world.player()
    ada = player.act(player.create("shared", players=["Ada", "Bea"]), "reveal")
    covered = player.move(ada)
    assert player.move(ada) == covered

    bea = player.act(ada, "reveal")
    assert player.act(ada, "reveal") == bea
    assert player.act(ada, "cover")["phase"] == player.state(ada)["phase"] == "cover"
    assert refusal(player.attempt(bea, "moves", step=bea["step"], cards=first_choice(bea))) == (
        409,
        "not_your_turn",
    )


def test_a_shared_match_has_no_score_and_counts_no_win(world):
    player = world.player()
    state = player.play(player.create("shared", players=["Ada", "Bea"]))
    stats = player.get("/api/me")["stats"]
    assert (state["result"]["score"], stats["matches"], stats["hands"]) == (None, 0, len(state["sheet"]))
    assert player.act(state, "reveal") == state
    assert refusal(player.attempt(player.create(), "reveal")) == (409, "wrong_mode")
