"""Being given a shipped puzzle, answering it, and what is kept of that."""

import pytest

from hearts.features.profiles.erasing import clear_unused
from hearts.features.puzzles import queries
from hearts.puzzles import library
from hearts.puzzles.themes import THEMES
from tools.harness.player import at_once, events, refusal
from tools.harness.puzzles import a_pass, answer, right, solve, wrong
from tools.harness.world import DAY

NEXT = "/api/puzzles/next"


@pytest.fixture
def few(monkeypatch):
    """A library of two puzzles a theme."""
    kept = {puzzle.key: puzzle for theme in THEMES for puzzle in library.of_theme(theme)[:2]}
    monkeypatch.setattr(library, "shipped", lambda: kept)
    return kept


@pytest.mark.parametrize("theme", ["duck", "dump_queen", "play_the_score"])
def test_a_puzzle_is_solved_or_failed_with_a_reason(sqlite_world, theme):
    player = sqlite_world.player()
    for choose in (right, wrong):
        puzzle = player.get(NEXT, theme=theme)
        given = answer(player, puzzle, choose(puzzle))
        assert (given["correct"], given["best"]) == (choose is right, right(puzzle))
        assert given["reason"].endswith(".")
        assert given["choice"]["cards"] == choose(puzzle)
        assert "Seat" not in given["reason"]
        assert given["theme"]["id"] == puzzle["theme"]["id"] == theme
    record = next(each for each in given["progress"]["themes"] if each["id"] == theme)
    assert (record["tried"], record["solved"], given["progress"]["streak"]) == (2, 1, 0)


def test_nothing_shows_the_answer_before_an_attempt(sqlite_world):
    player, other = sqlite_world.players(2)
    puzzle = player.get(NEXT)
    path = f"/api/puzzles/{puzzle['id']}"
    assert puzzle == player.get(NEXT) == player.get(path)
    assert (puzzle["theme"], puzzle["attempt"]) == (None, None)
    assert not {"best", "accepted", "reason", "choice"} & set(puzzle)
    assert puzzle["legal"] == [card for card in puzzle["view"]["hand"] if card not in puzzle["refusals"]]
    answer(other, puzzle, right(puzzle))
    assert refusal(player.http.get(f"{path}/why", params={"cards": right(puzzle)})) == (409, "not_attempted")


def test_the_events_tell_the_story_of_the_view(sqlite_world, few):
    player = sqlite_world.player()
    for key in few:
        puzzle = player.get(f"/api/puzzles/{key}")
        view, plays = puzzle["view"], [[each["seat"], each["card"]] for each in events(puzzle, "play")]
        held = set(events(puzzle, "deal")[0]["cards"])
        assert len(held) == 13
        held -= {card for each in events(puzzle, "pass") for card in each["cards"]}
        held |= {card for each in events(puzzle, "receive") for card in each["cards"]}
        assert held - {card for _, card in plays} == set(view["hand"])
        assert (plays, len(events(puzzle, "trick"))) == (view["plays"], len(plays) // 4)


def test_every_card_that_plays_alike_is_right(sqlite_world):
    puzzle = next(each for each in library.of_theme("duck") if len(each.accepted) > 1)
    for cards in puzzle.accepted:
        assert answer(sqlite_world.player(), {"id": puzzle.key}, [cards[0].lower()])["attempt"]["correct"]


def test_an_illegal_card_is_refused_and_is_no_attempt(world):
    player = world.player()
    play = player.get(f"/api/puzzles/{library.of_theme('duck')[0].key}")
    giving = player.get(f"/api/puzzles/{a_pass().key}")
    barred, sentence = next(iter(play["refusals"].items()))

    def send(puzzle, cards, **more):
        return player.http.post(f"/api/puzzles/{puzzle['id']}/answer", json={"cards": cards, **more})

    assert send(play, [barred]).json()["detail"] == sentence
    for cards in ([barred], [], ["ZZ"], play["legal"][:2], ["2C"], "QS", [7], None):
        assert refusal(send(play, cards))[0] == 422
    for cards in (giving["legal"][:2], giving["legal"][:1] * 3, giving["legal"][:4]):
        assert refusal(send(giving, cards))[0] == 422
    assert refusal(send(play, wrong(play), correct=True))[0] == 422
    assert world.count("puzzle_attempts") == 0
    assert answer(player, play, right(play))["attempt"]["correct"]


def test_an_unknown_id_or_theme_is_refused(sqlite_world):
    player = sqlite_world.player()
    key = player.get(NEXT)["id"]
    for name in ("nope", "0" * 12, f"{key}-1", f"{key}-2", f"{key}-{10**30}", "%00"):
        assert refusal(player.http.get(f"/api/puzzles/{name}")) == (404, "unknown_puzzle")
    assert "Choose from duck, shed_winner" in player.http.get(f"{NEXT}?theme=trumps").json()["detail"]
    assert refusal(player.http.get(f"{NEXT}?theme=duck&mistakes"))[0] == 422


def test_only_the_first_answer_counts_however_it_is_sent_again(world):
    player = world.player()
    puzzle = player.get(NEXT)
    first, *twins = at_once(*[lambda: answer(player, puzzle, wrong(puzzle))] * 4)
    assert twins == [first] * 3
    world.restart()
    player = world.player(player.cookies)
    assert answer(player, puzzle, wrong(puzzle)) == first
    later = answer(player, puzzle, right(puzzle))
    assert (later["correct"], later["attempt"], later["progress"]) == (
        True,
        first["attempt"],
        first["progress"],
    )
    assert player.get(f"/api/puzzles/{puzzle['id']}")["attempt"] == first["attempt"]
    assert world.count("puzzle_attempts") == 1


@pytest.mark.slow
def test_an_attempt_that_fails_halfway_leaves_nothing(world, monkeypatch):
    player, record = world.player(), queries.record
    puzzle = player.get(NEXT)

    def fail(*arguments):
        record(*arguments)
        raise ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr(queries, "record", fail)
        with pytest.raises(ConnectionError):
            answer(player, puzzle, wrong(puzzle))
    assert world.count("puzzle_attempts") == 0
    assert answer(player, puzzle, right(puzzle))["progress"]["solved"] == 1


@pytest.mark.slow
def test_none_repeats_until_all_are_seen(sqlite_world, few):
    player = sqlite_world.player()
    ids = [solve(player, wrong if number % 2 else right)[0]["id"] for number in range(2 * len(few))]
    assert sorted(ids[: len(few)]) == sorted(few)
    assert sorted(ids[len(few) :]) == sorted(f"{key}-2" for key in few)
    assert player.get("/api/puzzles")["tried"] == len(few)


@pytest.mark.slow
def test_puzzles_get_harder_when_solved_and_easier_when_failed(sqlite_world):
    player = sqlite_world.player()
    rising = [solve(player, right)[0]["difficulty"] for _ in range(11)]
    assert player.get("/api/puzzles")["streak"] == 11
    falling = [solve(player, wrong)[0]["difficulty"] for _ in range(9)]
    assert (rising[0], rising[-1], falling[-1]) == (2, 4, 1)


def test_puzzles_that_are_no_longer_shipped_still_count(sqlite_world, few):
    player = sqlite_world.player()
    for choose in (right, wrong):
        del few[solve(player, choose)[0]["id"]]
    progress = player.get("/api/puzzles")
    assert (progress["tried"], progress["solved"], sum(each["tried"] for each in progress["themes"])) == (
        2,
        1,
        0,
    )


def test_attempts_are_exported_and_last_as_long_as_the_profile(world):
    player = world.player()
    made = [solve(player, choose) for choose in (right, wrong)]
    world.now += 30 * DAY
    world.run(clear_unused)
    exported = player.get("/api/me/export")["puzzles"]["attempts"]
    assert [(each["puzzle"], each["cards"], each["correct"]) for each in exported] == [
        (puzzle["id"], *given["attempt"].values()) for puzzle, given in made
    ]
    assert player.http.delete("/api/me").is_success
    assert world.count("puzzle_attempts") == 0


@pytest.mark.slow
def test_the_coach_says_why_a_wrong_answer_is_wrong(sqlite_world):
    player = sqlite_world.player()
    for theme in THEMES:
        puzzle, given = solve(player, wrong, theme=theme)
        why = player.get(f"/api/puzzles/{puzzle['id']}/why", cards=wrong(puzzle))
        assert why["choice"]["mistake"], theme
        assert why["choice"]["best"] in given["accepted"]
        assert why["choice"] == given["choice"]
        assert why["choice"]["shows"] == (why["show"] is not None)


@pytest.mark.slow
def test_the_coach_agrees_with_a_match_puzzle_about_every_card(sqlite_world):
    player = sqlite_world.player()
    for _ in range(4):
        puzzle, given = solve(player, right, theme="play_the_score")
        for card in puzzle["legal"]:
            choice = player.get(f"/api/puzzles/{puzzle['id']}/why", cards=card)["choice"]
            assert (choice["cards"], choice["mistake"]) == ([card], [card] not in given["accepted"])
            assert choice["best"] in given["accepted"]
