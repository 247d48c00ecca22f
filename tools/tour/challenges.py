"""The tour of a challenge, from its making to its standings on a projector."""

import random
from collections.abc import Iterator

from tools.harness.player import Player, State
from tools.harness.server import Server
from tools.harness.visitor import NAMES, Visitor


def play_out(player: Player, challenge_id: str, seed: int, hands: int | None = None) -> State:
    """At random, to the end or for some hands."""
    rng, game = random.Random(seed), player.post("/api/games", mode="challenge", challenge=challenge_id)
    return player.play(
        game,
        until=lambda state: len(state["sheet"]) == hands,
        choose=lambda state: rng.sample(state["legal"], 3 if state["phase"] == "pass" else 1),
    )


def challenges(visitor: Visitor, server: Server) -> Iterator[str]:
    api, page = visitor.api, visitor.page
    page.goto("/")
    page.click("[data-opens=challenge]")
    yield "new-challenge"
    page.check("#make [name=hands][value='8']")
    page.click("#make summary")
    page.fill("#make [name=closes]", page.evaluate("new Date(Date.now() + 3e8).toISOString().slice(0, 16)"))
    page.click("#make .primary")
    page.wait_for_selector("#enter")
    yield "own-challenge"

    challenge_id = page.url.rsplit("/", 1)[1]
    for seed, name in enumerate(NAMES):
        friend = server.player()
        friend.patch("/api/me", name=name)
        play_out(friend, challenge_id, seed, hands=None if seed else 2)
    page.goto("/")
    yield "home-challenge"
    visitor.see_result(play_out(api, challenge_id, seed=9))
    yield "challenge-result"
    page.click(".result a.primary")
    page.wait_for_selector(".is-par")
    yield "standings"
    visitor.await_calm()
    page.click("#hosting summary")
    page.click("#edit")
    yield "standings-editing"
    page.click(".hands [href*=beside]")
    page.wait_for_selector(".rival")
    yield "side-by-side"
    page.goto(f"http://hollow.test:{server.port}/challenges/{challenge_id}?screen=true")
    yield "projector"
    page.goto(f"http://hollow.test:{server.port}/challenges/{challenge_id}")
    yield "invited"
