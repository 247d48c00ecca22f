"""A match's summary, waited for or left to idle time. The engine is a stand-in here."""

import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from hearts.live.queue import Asker, FairQueue, Job
from tests.support.reviews import stored_review
from tools.harness.player import eventually, refusal

HANDS = 7


@pytest.fixture
def engine(sqlite_world, monkeypatch):
    """Waits for `go`, and notes the order of its work. A profile's backlog is cut to fit a short match."""
    engine = SimpleNamespace(go=threading.Event(), deals=[])

    def review_hand(hand, seat, names, progress, skip):
        progress(0, 1)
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


def test_a_polled_summary_waits_for_other_work_and_holds_up_none(sqlite_world, engine, match):
    (player, state, path), hint_is_done = match, threading.Event()
    engine.go.set()
    sqlite_world.services.workers.hints.submit(Job("a hint", Asker("", None), lambda _: hint_is_done.wait()))
    for _ in range(2):
        assert player.get(f"{path}/summary", wait=False) == {"done": 0, "total": HANDS}
    assert engine.deals == []
    assert player.get(f"{path}/hands/{HANDS}/review")["avoidable"] == 1
    assert player.get(f"{path}/summary", wait=False) == {"done": 1, "total": HANDS}

    hint_is_done.set()
    eventually(lambda: "hands" in player.get(f"{path}/summary", wait=False))
    assert_whole(player.get(f"{path}/summary", wait=False), state)
    assert len(engine.deals) == HANDS


def test_idle_time_waits_while_the_tables_keep_the_processor_busy(sqlite_world, monkeypatch):
    shares, used = [1, 0.9, 0.6, 0.2, 1], [0.0]

    def sleep(seconds):
        used[0] += shares.pop(0) * seconds

    clock = SimpleNamespace(sleep=sleep, process_time=lambda: used[0])
    monkeypatch.setattr("hearts.live.workers.time", clock)
    sqlite_world.services.workers.await_idle()
    assert shares == [1]


def test_a_profiles_backlog_still_has_an_end(engine, match):
    player, _, path = match
    player.get(f"{path}/hands/1/review", wait=False)
    eventually(lambda: engine.deals)
    answers = [player.http.get(f"{path}/hands/{number}/review?wait=false") for number in range(2, 7)]
    assert [answer.status_code for answer in answers[:4]] == [202] * 4
    assert refusal(answers[4]) == (429, "rate_limited")


@pytest.mark.slow
def test_68_hands_are_summed_up(sqlite_world, engine):
    player = sqlite_world.player()
    state = player.play_hands(player.create(target=500, rules={"jack_of_diamonds": True}), 68)
    path = f"/api/games/{state['id']}/summary"
    assert player.get(path, wait=False) == {"done": 0, "total": 68}
    engine.go.set()
    assert_whole(player.get(path), state)
