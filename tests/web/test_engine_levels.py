"""The compiled levels, hints and reviews, for real, from a server that compiles them in the background."""

import pytest
from pydantic import TypeAdapter

from hearts import Hand
from hearts.features.reviews.schemas import Review
from tools.harness.player import refusal
from tools.harness.server import Server

pytestmark = pytest.mark.slow


def test_a_hand_against_each_compiled_level_with_a_hint_and_a_review(tmp_path):
    with Server(tmp_path / "data", env={"HEARTS_LAZY_COMPILE": "0"}) as server:
        player = server.player()
        for level in ("expert", "master"):
            state = player.create(level=level)
            game = f"/api/games/{state['id']}"
            hint = player.get(f"{game}/hint")
            assert hint["reason"].endswith(".")
            state = player.play_hands(player.move(state, hint["cards"]))

        hand, review = player.get(f"{game}/hands/1"), player.get(f"{game}/hands/1/review")
        referee = Hand(hand["deal"], hand["passing"])
        for seat, cards in enumerate(hand["passes"]):
            referee.pass_cards(seat, cards)
        for _, card in hand["plays"]:
            referee.play(card)
        assert list(referee.scores) == state["sheet"][0]
        assert TypeAdapter(Review).validate_python(review).score == referee.scores[0]
        assert sorted(review["choices"][0]["cards"]) == sorted(hint["cards"])
        assert all(choice["loss"] >= 0 and choice["best"] for choice in review["choices"])
        assert player.get(f"{game}/summary")["avoidable"] == review["avoidable"]

        covered = player.create("shared", players=["Ada", "Bea"])
        assert refusal(player.http.get(f"/api/games/{covered['id']}/hint")) == (409, "not_your_turn")
    assert "Traceback" not in server.output
