"""Schemathesis sends what the spec allows and what it doesn't. No answer is a 5xx, or unlike the spec."""

import itertools
from types import SimpleNamespace

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from hearts import bots
from tests.support.reviews import stock_answer, stored_review
from tools.harness.player import seat_friends
from tools.harness.world import DAY

pytestmark = pytest.mark.slow

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def without_the_engine(world, monkeypatch):
    world.services.workers.await_kernels = lambda level: None
    world.services.dealer.bot = lambda level: bots.create("medium")
    monkeypatch.setattr("hearts.features.play.hints.ask", stock_answer)
    monkeypatch.setattr("hearts.coach.review_hand", lambda *_, **__: SimpleNamespace(to_stored=stored_review))


def real_parameters(world, player):
    """Made-up ids only ever find a 404, so most requests are aimed at real things instead."""
    solo, lobby = player.play_hands(player.create()), player.create("friends")
    games = [solo, lobby, seat_friends(player, world.player()), player.create("shared", players=["A", "B"])]
    games.append(player.play(player.create("daily")))
    known = {"n": 1, "code": lobby["lobby"]["code"], "token": player.act(solo, "hands/1/share")["token"]}
    known["cards"] = player.get(f"/api/games/{solo['id']}/hands/1")["passes"][0]
    known["day"] = games[-1]["day"]
    known["puzzle_id"] = player.get("/api/puzzles/next")["id"]
    # Until its day is over, a Daily Deal can't be practised or exported.
    world.now += DAY
    own = player.post("/api/challenges", game=solo["id"])
    known["player"] = own["standings"][0]["player"]
    challenges = itertools.cycle([own["id"], known["day"]])
    return itertools.cycle(
        [{}, *({"game_id": game["id"], "challenge_id": next(challenges), **known} for game in games)]
    )


def test_generated_requests(world, monkeypatch):
    without_the_engine(world, monkeypatch)
    player = world.player()
    aims = real_parameters(world, player)
    spec = schemathesis.openapi.from_dict(player.get("/openapi.json"))
    succeeded = set()

    def fuzz(operation, mode):
        @settings(
            max_examples=4,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            aim = next(aims)
            case.path_parameters |= {
                name: value for name, value in aim.items() if name in case.path_parameters
            }
            if aim and mode is GenerationMode.POSITIVE and operation.path.endswith("/why"):
                case.query = {"cards": aim["cards"]}
            sent = requests.Request(**case.as_transport_kwargs("http://localhost")).prepare()
            headers = {"content-type": sent.headers.get("content-type", "")}
            response = player.http.request(sent.method, sent.url, content=sent.body, headers=headers)
            case.validate_response(response, checks=CHECKS)
            if response.is_success:
                succeeded.add(operation.label)

        send()

    # The requests that take games and the profile away go last.
    operations = [result.ok() for result in spec.get_all_operations()]
    operations.sort(
        key=lambda each: (each.method.upper() == "DELETE", each.path.endswith(("leave", "abandon", "/me")))
    )
    for operation in operations:
        fuzz(operation, GenerationMode.POSITIVE)
        if operation.body or operation.query:
            fuzz(operation, GenerationMode.NEGATIVE)
    assert len(succeeded) > len(operations) * 2 / 3, {each.label for each in operations} - succeeded
