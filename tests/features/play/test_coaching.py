"""Why not this one, the verdict on the last choice, and the same question in review."""

import pytest

from hearts import View
from hearts.coach.hints import ask
from hearts.coach.plans import PLANS
from tools.harness.player import refusal, seat_friends


@pytest.fixture
def player(sqlite_world):
    sqlite_world.services.workers.await_kernels = lambda level: None
    return sqlite_world.player()


def has_a_choice(state):
    return state["phase"] == "play" and len(state["legal"]) > 1 and len(state["view"]["hand"]) < 9


def test_the_table_is_answered_from_the_view_alone_before_and_after_a_card(player):
    state = player.play(player.create(), until=has_a_choice)
    path, card = f"/api/games/{state['id']}", state["legal"][-1]
    names = [each["name"] for each in state["players"]]
    asked = player.get(f"{path}/why", cards=card)
    assert asked == ask(View.from_json(state["view"]), [card]).worded(names)

    hint = player.get(f"{path}/hint")
    assert " ".join(fact["text"] for fact in hint["facts"]) == hint["reason"]
    assert not player.get(f"{path}/why", cards=hint["cards"])["costly"]
    assert {fact["idea"] for fact in hint["facts"]} == {hint["plan"]} <= set(PLANS)
    assert (hint["cards"], hint["forced"]) == (asked["choice"]["best"], False)

    player.move(state, [card])
    assert player.get(f"{path}/verdict") == asked


def test_a_review_answers_for_any_pass_and_only_at_a_real_choice(player, sqlite_world):
    state = player.play_hands(player.create())
    path = f"/api/games/{state['id']}/hands/1"
    hand = player.get(path)
    shared = f"/api/hands/{player.post(f'{path}/share')['token']}"
    asked = sqlite_world.player().get(f"{shared}/why", cards=hand["deal"][0][-3:])
    assert (asked["choice"]["cards"], asked["choice"]["at"]) == (hand["deal"][0][-3:], None)
    assert asked["choice"]["shows"] == (asked["show"] is not None)

    anothers = next(at for at, (seat, _) in enumerate(hand["plays"]) if seat)
    for query in (f"at={anothers}&cards=2C", "cards=ZZ", "", "cards=2C&cards=3C&cards=4C&cards=5C"):
        assert refusal(player.http.get(f"{path}/why?{query}"))[0] == 422
    assert refusal(player.http.get(f"{path}/why?cards=2C"))[1] == "pass_three_cards"
    assert refusal(player.http.get(f"{path[:-1]}2/why?cards=2C")) == (409, "hand_not_over")


def test_the_coach_is_silent_where_there_are_no_hints_and_under_the_cover(player, sqlite_world):
    def refusals(who, game):
        return {
            refusal(who.http.get(f"/api/games/{game['id']}/{path}")) for path in ("why?cards=2C", "verdict")
        }

    for game in (player.create("daily"), seat_friends(player, sqlite_world.player())):
        assert refusals(player, game) == {(403, "no_hints")}
    solo = player.create()
    assert refusals(sqlite_world.player(), solo) == {(404, "unknown_game")}
    assert refusal(player.http.get(f"/api/games/{solo['id']}/verdict")) == (409, "not_your_turn")

    shared = player.play(player.create("shared", players=["Ada", "Bea"]), until=has_a_choice)
    assert refusals(player, player.act(shared, "cover")) == {(409, "not_your_turn")}


@pytest.mark.parametrize("advice", ["hint", "verdict", "why"])
def test_any_advice_makes_a_match_assisted_and_keeps_it_off_the_board(player, sqlite_world, advice):
    state = player.play(player.create(), until=has_a_choice)
    assert refusal(player.http.get(f"/api/games/{state['id']}/why?cards=ZZ"))[0] == 422
    assert not player.state(state)["assisted"]
    player.get(f"/api/games/{state['id']}/{advice}", cards=state["legal"][0])
    over = player.play(state)
    assert (over["assisted"], over["ranked"], sqlite_world.count("tallies")) == (True, False, 0)
    assert player.get("/api/me")["stats"]["matches"] == 0


def test_a_verdict_on_a_match_that_is_over_leaves_it_on_the_board(player):
    over = player.play(player.create())
    player.get(f"/api/games/{over['id']}/verdict")
    assert (player.state(over)["assisted"], player.state(over)["ranked"]) == (False, True)
