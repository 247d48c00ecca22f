"""Which files an import takes, and how it refuses the rest."""

import json

import pytest

from hearts.features.exports import file_reader
from tests.features.exports.test_imports import NOTHING, merge, released, send
from tools.harness.player import refusal

pytestmark = pytest.mark.slow


def altered(*path, to):
    file = part = released()
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = to(part[path[-1]]) if callable(to) else to
    return file


LAST_HAND = ("games", 3, "hands", 0)
BAD_FILES = {
    "isn't JSON": b"# A hand of Hearts",
    "cut short": json.dumps(released()).encode()[:-99],
    "isn't a whole profile export": b"[" * 100_000,
    "isn't a profile export": {"mode": "solo"},
    "games is missing": altered("games", to=None),
    "games[3].hands[0].plays is": altered(*LAST_HAND, "plays", to=lambda plays: plays[:-1]),
    "games[3].hands[0].names[1]": altered(*LAST_HAND, "names", 1, to="\0"),
    "games[3].hands[0].seat": altered(*LAST_HAND, "seat", to=4),
    "games[3].created_at": altered("games", 3, "created_at", to=float("nan")),
    "games[3].level": altered("games", 3, "level", to="\ud800"),
    ".day is": altered("games", 1, "day", to="2027-03-10"),
    ".target is": altered("games", 1, "target", to=None),
    ".rules is": altered(*LAST_HAND, "rules", to={"trumps": True}),
    "is not a card": altered(*LAST_HAND, "plays", 9, 1, to="1X"),
    "is dealt twice": altered(*LAST_HAND, "deal", to=lambda deal: [deal[0], *deal[:3]]),
    "out of turn": altered(*LAST_HAND, "plays", to=lambda plays: [plays[1], plays[0], *plays[2:]]),
    "hand 1 of game": altered(*LAST_HAND, "plays", 51, 1, to="2C"),
    "The match is over": altered("games", 1, "hands", to=lambda hands: hands * 2),
    "profile.settings.tap": altered("profile", "settings", "tap", to="thrice"),
    "puzzles.attempts[2].cards": altered("puzzles", "attempts", 2, "cards", to=["1X"]),
    "“hands” is 30000": altered("games", to=[{"deal": 0}] * 30_001),
    "“puzzles.attempts” is 50000": altered("puzzles", "attempts", to=[0] * 50_001),
    "too large": b"[]" * 6_000_001,
}


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(sqlite_world):
    players = sqlite_world.players(len(BAD_FILES))
    for player in players:
        player.get("/api/me")
    before = sqlite_world.everything_stored()
    for player, (cause, file) in zip(players, BAD_FILES.items(), strict=True):
        response = send(player, file)
        assert refusal(response) == (422, "invalid_export"), cause
        assert cause in response.json()["detail"]
    assert sqlite_world.everything_stored() == before


def test_an_export_that_an_editor_saved_again_reads_the_same(sqlite_world):
    text = json.dumps(released(), indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    expected = merge(sqlite_world.player(), released())
    for encoding in ("utf-8-sig", "utf-16"):
        assert merge(sqlite_world.player(), text.encode(encoding)) == expected


def test_a_file_past_the_size_limit_is_refused_unread(sqlite_world):
    too_long = {"content-length": str(file_reader.MOST_BYTES + 1)}
    response = sqlite_world.player().http.post("/api/me/import", content=b"{}", headers=too_long)
    assert refusal(response) == (413, "body_too_large")
    assert "64,000,000 bytes" in response.json()["detail"]


def test_uploads_share_a_bounded_room_which_each_gives_back(make_world, monkeypatch):
    size = len(json.dumps(released()))
    monkeypatch.setattr("hearts.web.guard._UPLOADS_HELD", 1.5 * size / file_reader.MOST_BYTES)
    with make_world() as world:
        player = world.player()
        assert refusal(send(player, b" " * 2 * size)) == (429, "rate_limited")
        assert [merge(player, released()) == NOTHING for _ in range(3)] == [False, True, True]
