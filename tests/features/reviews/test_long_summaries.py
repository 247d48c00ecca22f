"""A match with more hands than one profile may have in the queue. The engine is a stand-in here."""

import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from hearts.live.queue import FairQueue
from hearts.live.workers import Workers
from tests.support.reviews import stored_review
from tools.harness.player import eventually, refusal

HANDS = 7


@pytest.fixture
def engine(sqlite_world, monkeypatch):
    """Waits for `go`, and notes the order of its work. A profile's backlog is cut to fit a short match."""
    engine = SimpleNamespace(go=threading.Event(), deals=[])

    def review_hand(hand, seat, names, progress, skip):
        engine.deals.append(hand.table.plays)
        engine.go.wait()
        return SimpleNamespace(to_stored=lambda: stored_review(avoidable=1.0, score=hand.scores[seat]))

    workers = sqlite_world.services.workers
    workers.await_kernels, workers.reviews = lambda level: None, FairQueue("test", 1, 100, backlog=4)
    monkeypatch.setattr("hearts.coach.review_hand", review_hand)
    yield engine
    engine.go.set()


@pytest.fixture
def match(sqlite_world):
    player = sqlite_world.player()
    state = player.play_hands(player.create(target=500), HANDS)
    return player, state, f"/api/games/{state['id']}"


def assert_whole(summary, state):
    scores = [(number, scores[0]) for number, scores in enumerate(state["sheet"], 1)]
    assert [(hand["number"], hand["score"]) for hand in summary["hands"]] == scores
    assert summary["avoidable"] == len(scores)


def test_a_summary_can_be_waited_for(engine, match):
    player, state, path = match
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(player.get, f"{path}/summary")
        eventually(lambda: engine.deals)
        engine.go.set()
    assert_whole(answer.result(), state)
    assert len(engine.deals) == HANDS


def test_a_polled_summary_leaves_room_in_the_queue_and_takes_turns(sqlite_world, engine, match):
    (player, state, path), other = match, sqlite_world.player()
    for _ in range(2):
        assert player.get(f"{path}/summary", wait=False) == {"done": 0, "total": HANDS}
    eventually(lambda: engine.deals)
    assert player.http.get(f"{path}/hands/{HANDS}/review?wait=false").status_code == 202
    others_hand = f"/api/games/{other.play_hands(other.create())['id']}/hands/1"
    assert other.http.get(f"{others_hand}/review?wait=false").status_code == 202

    engine.go.set()
    eventually(lambda: "hands" in player.get(f"{path}/summary", wait=False))
    assert_whole(player.get(f"{path}/summary", wait=False), state)
    assert len(engine.deals) == HANDS + 1
    assert list(map(list, engine.deals[2])) == other.get(others_hand)["plays"]


def test_a_profiles_backlog_still_has_an_end(engine, match):
    player, _, path = match
    player.get(f"{path}/summary", wait=False)
    eventually(lambda: engine.deals)
    answers = [player.http.get(f"{path}/hands/{number}/review?wait=false") for number in range(2, 7)]
    assert [answer.status_code for answer in answers[:4]] == [202] * 4
    assert refusal(answers[4]) == (429, "rate_limited")


@pytest.mark.slow
def test_68_hands_fit_the_real_queue(sqlite_world, engine):
    sqlite_world.services.workers.reviews = Workers().reviews
    player = sqlite_world.player()
    state = player.play_hands(player.create(target=500, rules={"jack_of_diamonds": True}), 68)
    path = f"/api/games/{state['id']}/summary"
    assert player.get(path, wait=False) == {"done": 0, "total": 68}
    engine.go.set()
    assert_whole(player.get(path), state)
