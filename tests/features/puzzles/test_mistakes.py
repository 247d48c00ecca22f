"""A reviewed hand's costly choices come back as puzzles."""

import pytest

from hearts.bots.master import Option
from hearts.coach.choice import Choice
from hearts.coach.hints import Answer
from hearts.coach.review import Review, choices_made
from tools.harness.player import play_together, refusal, seat_friends
from tools.harness.puzzles import answer
from tools.harness.world import DAY

MISTAKE = "/api/puzzles/next?mistakes"


@pytest.fixture
def engine(world, monkeypatch):
    """A stand-in, which faults a seat's pass by 5 points and its first play by 1.4."""

    def judged(view, cards, loss):
        best = view.hand[-3:] if view.must_pass else view.legal_cards()[-1:]
        loss *= set(cards) != set(best)
        options = (
            Option(tuple(best), 0, 0, 0),
            Option(tuple(cards), loss, loss, 0, score=loss, hand_loss=loss),
        )
        return Choice(None if view.must_pass else len(view.plays), options[1], options, plan="make_void")

    def review_hand(hand, seat, names, progress, skip):
        made, losses = choices_made(hand, seat, skip=skip), iter([1.4])
        choices = [judged(view, cards, 5 if view.must_pass else next(losses, 0)) for view, cards in made]
        return Review(seat, tuple(choices), hand.scores[seat], "a stand-in")

    monkeypatch.setattr(
        "hearts.features.puzzles.solving.ask", lambda view, cards: Answer(judged(view, cards, 5))
    )
    world.services.workers.await_kernels = lambda level: None
    monkeypatch.setattr("hearts.coach.review_hand", review_hand)


def reviewed(player, state, **params):
    return player.get(f"/api/games/{state['id']}/hands/1/review", **params)["choices"]


def next_mistake(player):
    return player.get("/api/puzzles/next", mistakes="")


def counts(player):
    progress = player.get("/api/puzzles")
    return progress["mistakes_due"], progress["mistakes_waiting"]


def test_a_costly_choice_comes_back_until_it_is_right_twice_running(world, engine):
    player = world.player()
    state = player.play_hands(player.create())
    assert refusal(player.http.get(MISTAKE)) == (404, "no_mistakes")
    choice, ids = reviewed(player, state)[0], set()
    for cards, days, rest in [
        ("cards", 0, 600),
        ("best", 3, 3 * DAY),
        ("cards", 0, 600),
        ("best", 3, 3 * DAY),
    ]:
        assert counts(player) == (1, 0)
        puzzle = next_mistake(player)
        ids.add(puzzle["id"])
        assert (puzzle["own"], puzzle["phase"], puzzle["theme"]) == (True, "pass", None)
        given = answer(player, puzzle, choice[cards])
        assert (given["correct"], given["returns_in_days"]) == (cards == "best", days)
        world.now += rest - 1
        assert answer(player, puzzle, choice[cards]) == given
        assert counts(player) == (0, 1)
        assert refusal(player.http.get(MISTAKE)) == (404, "no_mistakes_due")
        assert refusal(player.http.get(f"/api/puzzles/{min(ids)}-{len(ids) + 1}")) == (404, "unknown_puzzle")
        world.now += 1
    assert answer(player, next_mistake(player), choice["best"])["returns_in_days"] is None
    assert refusal(player.http.get(MISTAKE)) == (404, "no_mistakes")
    assert (len(ids), counts(player), player.get("/api/puzzles")["tried"]) == (4, (0, 0), 0)


def test_a_mistake_is_kept_once_for_its_maker_alone(world, engine):
    player, stranger = world.players(2)
    state = player.play_hands(player.create())
    path = f"/api/games/{state['id']}/hands/1"
    stranger.get(f"/api/hands/{player.post(f'{path}/share')['token']}/review")
    player.post(f"{path}/review")
    assert (counts(player), counts(stranger)) == ((1, 0), (0, 0))
    assert refusal(stranger.http.get(f"/api/puzzles/{next_mistake(player)['id']}")) == (404, "unknown_puzzle")
    assert [each["theme"] for each in player.get("/api/me/export")["puzzles"]["mistakes"]] == ["make_void"]
    assert player.http.delete("/api/me").is_success
    assert world.count("mistakes") == 0


@pytest.mark.slow
def test_a_guest_meets_the_animals_from_their_own_seat(world, engine):
    host, guest = friends = world.players(2)
    state = play_together(friends, seat_friends(host, guest), until=lambda state: state["sheet"])
    reviewed(guest, state)
    puzzle = next_mistake(guest)
    assert (puzzle["view"]["seat"], counts(host)) == (1, (0, 0))
    assert [each["name"] for each in puzzle["players"]] == ["Pip", "You", "Fennel", "Olwen"]


@pytest.mark.slow
def test_other_peoples_choices_are_not_kept(world, engine):
    player = world.player()
    shared = player.play_hands(player.create("shared", players=["Ada", "Bo"]))
    reviewed(
        player,
        shared,
        seat=max(seat for seat, each in enumerate(shared["players"]) if each["kind"] == "person"),
    )
    reviewed(player, player.play(player.post(f"/api/games/{shared['id']}/hands/1/replay", at=0)))
    assert counts(player) == (0, 0)


@pytest.mark.slow
def test_a_daily_deal_waits_for_its_day_to_end(world, engine):
    player = world.player()
    reviewed(player, player.play(player.create("daily")))
    key = player.get("/api/me/export")["puzzles"]["mistakes"][0]["key"]
    world.set_time("2027-03-10 23:59")
    assert refusal(player.http.get(MISTAKE)) == (404, "no_mistakes_due")
    assert refusal(player.http.get(f"/api/puzzles/{key}")) == (404, "unknown_puzzle")
    world.set_time("2027-03-11 00:01")
    assert next_mistake(player)["id"] == key


@pytest.mark.slow
def test_the_real_coach_finds_mistakes_and_judges_other_answers(sqlite_world):
    player = sqlite_world.player()

    def recklessly(state):
        by_rank = sorted(state["legal"], key=lambda card: "23456789TJQKA".index(card[0]))
        return by_rank[:3] if state["phase"] == "pass" else by_rank[-1:]

    choices = reviewed(player, player.play(player.create(), lambda state: state["sheet"], recklessly))
    costly = [each for each in choices if min(each["cost"], each["loss"]) >= 2]
    assert counts(player)[0] == len(costly) > 0
    for _ in costly:
        puzzle = next_mistake(player)
        cards = puzzle["legal"][-3 if puzzle["phase"] == "pass" else -1 :]
        given = answer(player, puzzle, cards)
        why = player.get(f"/api/puzzles/{puzzle['id']}/why", cards=cards)
        assert given["correct"] is not why["choice"]["mistake"]
        assert given["made"] in [each["cards"] for each in choices if each["mistake"]]
