from datetime import date

import pytest

from hearts import Rules
from hearts.progression.scores import daily_score, match_score, standing
from hearts.progression.wording import daily_share, parts

LEVELS = ["easy", "medium", "hard", "expert", "master"]


@pytest.mark.parametrize(
    ("totals", "by_level"),
    [
        pytest.param([40, 60, 80, 103], [191, 287, 382, 478, 573], id="a win, with halves rounded up"),
        pytest.param([70, 40, 60, 104], [48, 72, 96, 120, 144], id="a loss"),
        pytest.param([110, 20, 30, 37], [-31, -47, -62, -78, -93], id="negative, with halves rounded down"),
        pytest.param([40, 60, 80, 104], [191, 287, 383, 478, 574], id="a third, rounded only at the end"),
        pytest.param([100, 49, 50, 52], [0, 1, 1, 1, 1], id="a third that becomes exactly a half"),
    ],
)
def test_match_scores(totals, by_level):
    assert [match_score(totals, 0, level).value for level in LEVELS] == by_level


def test_a_match_score_shows_how_it_adds_up():
    score = match_score([60, 80, 40, 103], 2, "hard")
    assert ([part.value for part in parts(score.terms)], score.factor, score.value) == ([100, 50, 41], 2, 382)


@pytest.mark.parametrize(
    ("sheet", "score"),
    [
        pytest.param([[3, 13, 10, 0], [0, 13, 13, 0], [14, 4, 4, 4]], 61, id="no moon"),
        pytest.param([[0, 26, 26, 26], [0, 13, 13, 0], [14, 4, 4, 4]], 84, id="your moon"),
        pytest.param([[26, 0, 26, 26], [0, 13, 13, 0], [14, 4, 4, 4]], 38, id="another's moon"),
        pytest.param([[0, 26, 26, 26]] * 3, 138, id="three moons"),
    ],
)
def test_daily_scores(sheet, score):
    found = daily_score(sheet, 0)
    assert found.value == score == sum(part.value for part in parts(found.terms))


def test_the_shared_result_has_scores_and_no_cards():
    text = daily_share(
        date(2027, 1, 2), [[0, 26, 26, 26], [0, 13, 13, 0], [14, 4, 4, 4]], 0, "https://hearts.test"
    )
    assert (
        text
        == "Hearts Hollow Daily Deal, 2027-01-02\nScore 84\nHands: moon! · 0 · 14\nhttps://hearts.test/daily"
    )


def test_ties_share_a_place_and_have_no_winner():
    assert [standing([5, 30, 5, 38], seat, Rules()) for seat in range(4)] == [
        (1, False),
        (3, False),
        (1, False),
        (4, False),
    ]
