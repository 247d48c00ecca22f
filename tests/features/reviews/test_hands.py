"""Opening, sharing, saving and replaying hands, and storing their reviews. The engine is a stand-in here."""

import random
import re
import threading
from types import SimpleNamespace

import pytest

from hearts import HeartsError
from hearts.coach.review import engine_name
from tests.coach.sample import open_spiel_game
from tests.support.pages import hollow_of
from tests.support.reviews import stored_review
from tools.harness.player import events, eventually, refusal, seat_friends


@pytest.fixture
def played(world):
    """A player, their state after one hand, and that hand's address."""
    player = world.player()
    state = player.play_hands(player.create())
    return player, state, f"/api/games/{state['id']}/hands/1"


@pytest.fixture
def engine(world, monkeypatch):
    """Reviews halfway, waits for `go`, and then calls 2.5 points avoidable."""
    engine = SimpleNamespace(go=threading.Event(), seats=[])

    def review_hand(hand, seat, names, progress, skip):
        engine.seats.append(seat)
        progress(5, 10)
        engine.go.wait()
        return SimpleNamespace(to_stored=lambda: stored_review(avoidable=2.5, score=hand.scores[seat]))

    world.services.workers.await_kernels = lambda level: None
    monkeypatch.setattr("hearts.coach.review_hand", review_hand)
    yield engine
    engine.go.set()


def test_only_ones_own_finished_hand_opens(world, played):
    player, state, path = played
    hand, story = player.get(path), player.state(state, after=0)
    assert (hand["scores"], hand["deal"][0]) == (state["sheet"][0], events(story, "deal")[0]["cards"])
    assert hand["plays"] == [[event["seat"], event["card"]] for event in events(story, "play")[:52]]

    def refusals(player, path):
        answers = [player.http.get(f"{path}{more}") for more in ("", "/review", "/export")]
        return set(
            map(refusal, answers + [player.http.post(f"{path}/{more}") for more in ("share", "replay")])
        )

    assert refusals(player, f"{path[:-1]}2") == {(409, "hand_not_over")}
    assert refusals(player, f"{path[:-1]}0") == refusals(player, f"{path}{10**30}") == {(404, "unknown_hand")}
    assert refusals(world.player(), path) == {(404, "unknown_game")}
    assert refusal(player.http.get(f"{path}?seat=1")) == (409, "not_your_seat")


def test_a_link_and_a_file_carry_the_same_hand(world, played):
    (player, _, path), friend = played, world.player()
    link = player.post(f"{path}/share")
    assert player.post(f"{path}/share") == link
    assert friend.get(f"/api/hands/{link['token']}") == player.get(path) | {"yours": False}

    text = player.http.get(f"{path}/export").text
    for data in (text.encode(), text.replace("\n", "\r\n").encode("utf-16")):
        token = friend.http.post("/api/hands", content=data).json()["token"]
        assert player.get(f"/api/hands/{token}") == player.get(path) | {
            "characters": [None] * 4,
            "imported": True,
            "level": "hard",
            "yours": False,
        }
    assert (friend.get("/api/me/games"), friend.get("/api/me")["xp"]) == ([], 0)

    gapped = friend.http.post("/api/hands", content=re.sub("Trick 12.*", "", text))
    assert refusal(gapped)[0] == 422
    assert "Trick 12" in gapped.json()["detail"]
    assert refusal(friend.http.post("/api/hands", content=text * 100)) == (413, "body_too_large")


def test_an_import_shows_and_saves_no_pass_that_its_file_didnt_tell(played):
    player, _, path = played
    whole, text = player.get(path), player.http.get(f"{path}/export").text
    own = re.sub(r"(Deal|Pass) [123].*\n", "", text)
    imported = f"/api/hands/{player.http.post('/api/hands', content=own).json()['token']}"

    shown = player.get(imported)
    assert shown["deal"] == [whole["deal"][0], [], [], []]
    assert shown["passes"] == [whole["passes"][0], [], [], whole["passes"][3]]
    assert (shown["plays"], shown["scores"]) == (whole["plays"], whole["scores"])
    assert player.http.get(f"{imported}/export").text == re.sub(r"(Deal [123]|Pass [12]).*\n", "", text)
    assert player.post(f"{imported}/replay")["view"]["hand"] == whole["deal"][0]


def test_open_spiels_actions_are_imported(world):
    game = open_spiel_game(random.Random(0))
    player = world.player()
    token = player.http.post("/api/hands", content=game.history_str()).json()["token"]
    assert player.get(f"/api/hands/{token}")["scores"] == [26 - value for value in game.returns()]


def test_a_replay_starts_anywhere_and_earns_nothing(world, played):
    player, _, path = played
    hand, me = player.get(path), player.get("/api/me")
    assert player.http.post(f"{path}/replay").json()["view"]["hand"] == hand["deal"][0]

    at = [index for index, (seat, _) in enumerate(hand["plays"]) if seat == 0][7]
    state = player.post(f"{path}/replay", at=at)
    assert (state["phase"], state["view"]["plays"]) == ("play", hand["plays"][:at])
    state = player.play(state)
    assert (len(state["sheet"]), state["result"]["original"]) == (1, hand["scores"])
    assert events(state, "hand_end")[0]["reward"] is None
    assert (player.get("/api/me"), world.count("results")) == (me, 0)


def test_a_guest_replays_from_their_own_seat(sqlite_world):
    host, guest = sqlite_world.players(2)
    game = seat_friends(host, guest)
    host.act(game, "abandon")
    guest.play_hands(guest.state(game))
    state = guest.act(game, "hands/1/replay")
    assert (state["seat"], [each["character"] for each in state["players"]]) == (
        1,
        ["fennel", None, "olwen", "pip"],
    )


def test_a_review_shows_progress_is_made_once_and_feeds_the_trend(world, played, engine):
    player, state, path = played
    eventually(lambda: player.get(f"{path}/review", wait=False) == {"done": 5, "total": 10})
    waiting = player.http.get(f"{path}/review?wait=false")
    assert waiting.status_code == 202

    engine.go.set()
    review, score = player.get(f"{path}/review"), state["sheet"][0][0]
    assert player.get(f"/api/games/{state['id']}/summary") == {
        "hands": [{"number": 1, "score": score, "avoidable": 2.5, "cost": 2}],
        "score": score,
        "avoidable": 2.5,
        "luck": score - 2.5,
        "cost": 2,
    }
    assert [hand["avoidable"] for hand in hollow_of(player)["trend"]] == [2]

    token = player.post(f"{path}/share")["token"]
    world.restart()
    assert world.player().get(f"/api/hands/{token}/review", wait=False) == review
    assert engine.seats == [0]


def test_a_review_by_another_engine_is_made_again_only_on_request(world, played, engine, monkeypatch):
    engine.go.set()
    player, _, path = played
    assert player.get(f"{path}/review")["outdated"]

    newer = stored_review(engine=engine_name(), avoidable=4.0)
    monkeypatch.setattr("hearts.coach.review_hand", lambda *_, **__: SimpleNamespace(to_stored=lambda: newer))
    assert player.get(f"{path}/review")["avoidable"] == 2.5
    renewed = player.post(f"{path}/review")
    assert (renewed["outdated"], renewed["avoidable"]) == (False, 4.0)
    assert [hand["avoidable"] for hand in hollow_of(player)["trend"]] == [4.0]

    monkeypatch.delattr("hearts.coach.review_hand")
    assert player.post(f"{path}/review") == player.get(f"{path}/review") == renewed


def test_each_person_on_a_shared_device_has_a_review(world, engine):
    engine.go.set()
    player = world.player()
    state = player.play_hands(player.create("shared", players=["Ada", "Bea"]))
    scores = [player.get(f"/api/games/{state['id']}/hands/1/review", seat=seat)["score"] for seat in (0, 1)]
    assert (scores, engine.seats) == (state["sheet"][0][:2], [0, 1])


def test_a_page_that_polls_hears_that_the_engine_failed(world, played, engine, monkeypatch):
    def fail(*_, **__):
        raise HeartsError("Master's weights are damaged.")

    monkeypatch.setattr("hearts.coach.review_hand", fail)
    player, _, path = played
    eventually(
        lambda: (
            player.http.get(f"{path}/review?wait=false").json().get("detail")
            == "Master's weights are damaged."
        )
    )
