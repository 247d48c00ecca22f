"""The analysis board's routes, and `hearts hint`'s agreement with them."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from hearts import Card, InvalidInputError, coach
from hearts.cli import app
from hearts.features.analysis.schemas import BoardPosition
from hearts.handfile import write_position
from tests.coach.sample import SAMPLE
from tests.support.pages import hollow_of
from tests.support.positions import cut, rewound
from tools.harness.hands import sample_hand
from tools.harness.player import refusal, seat_friends

HAND = sample_hand()
AT = next(at for at in range(12, 52) if len(rewound(HAND, at).view(0).legal_cards()) > 2)
VIEW = rewound(HAND, AT).view(0)


def body(position):
    return BoardPosition.of(position).model_dump()


@pytest.fixture
def player(sqlite_world):
    return sqlite_world.player()


def test_a_position_gives_the_next_taps_and_the_movers_view(player):
    own = player.post("/api/board", **body(cut(HAND, AT)))
    assert (own["to_move"], own["possible"], own["view"]) == ([0], VIEW.legal_cards(), VIEW.to_json())
    other = player.post("/api/board", **body(cut(HAND, AT + 1)) | {"names": [""] * 4})
    assert [seat["name"] for seat in other["seats"]] == ["South", "West", "North", "East"]
    assert other["view"] is None
    assert HAND.table.plays[AT + 1].card in set(other["possible"]) - set(VIEW.hand)
    end = player.post("/api/board", **body(cut(HAND, 52)))
    assert (end["to_move"], end["scores"]) == ([], list(HAND.scores))


def test_an_impossible_position_gets_its_cause_in_the_readers_language(player):
    position = body(cut(HAND, 0))
    position["moves"] += [{"seat": 0, "cards": ["2C"]}, {"seat": 1, "cards": ["2C"]}]
    english = player.http.post("/api/board", json=position)
    assert refusal(english) == (422, "invalid_position")
    assert english.json()["detail"] == "The 2♣ at trick 1 is impossible. It was played at trick 1."
    german = player.http.post("/api/board", json=position, headers={"accept-language": "de"})
    assert german.json()["detail"].count("Stich 1") == 2


def test_analysis_ranks_every_card_as_a_hint_and_the_command_do(player):
    found, hint = player.post("/api/analysis", view=VIEW.to_json()), coach.hint(VIEW)
    assert (found["cards"], found["reason"], found["plan"]) == (list(hint.cards), hint.reason, hint.plan)
    assert sorted(each["cards"][0] for each in found["options"]) == sorted(VIEW.legal_cards())
    assert [each["loss"] for each in found["options"]] == sorted(each["loss"] for each in found["options"])

    def command(*options):
        return CliRunner().invoke(app, ["hint", "-", *options], input=write_position(cut(HAND, AT))).stdout

    printed = json.loads(command("--json"))
    assert [printed[name] for name in ("cards", "plan", "options")] == [
        found[name] for name in ("cards", "plan", "options")
    ]
    assert command().startswith("You to ")
    assert f"Best: {hint.cards[0].label}. {printed['reason']}" in command()

    worst = found["options"][-1]["cards"]
    asked = player.post("/api/analysis", view=VIEW.to_json(), cards=worst)
    assert (asked["cards"], asked["best"], asked["options"]) == (worst, found["cards"], found["options"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [(SAMPLE.read_text("utf-8"), "Try hearts review"), (write_position(cut(HAND, 1)), "Fennel is next")],
    ids=["finished", "another's turn"],
)
def test_the_command_says_why_it_has_no_hint(text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        CliRunner().invoke(app, ["hint", "-"], input=text, catch_exceptions=False)


def test_the_unseen_cards_lie_only_where_they_can(player):
    view = rewound(HAND, next(at for at in range(20, 52) if HAND.table.plays[at].seat == 0)).view(0)
    unseen = player.post("/api/analysis", view=view.to_json())["unseen"]
    assert len(unseen) == 52 - len(view.plays) - len(view.hand)
    for each in unseen:
        assert sum(each["chances"]) == pytest.approx(1)
        for seat, chance in enumerate(each["chances"]):
            assert bool(chance) == bool(view.knowledge.possible[seat] & Card(each["card"]).bit)
    for seat in (1, 2, 3):
        assert sum(each["chances"][seat] for each in unseen) == pytest.approx(
            view.knowledge.sizes[seat], abs=0.05
        )
    assert player.post("/api/analysis", view=rewound(HAND, 1).view(1).to_json())["unseen"][0]["card"] == "QS"


def test_a_view_with_no_choice_or_no_sense_is_refused(player):
    for view in (rewound(HAND, 1).view(0).to_json(), {"seat": 0}):
        assert refusal(player.http.post("/api/analysis", json={"view": view})) == (422, "invalid_view")


def test_master_plays_on_only_with_four_hands_and_as_the_coach_would(player):
    start = cut(HAND, 36, knows="all")
    played = player.post("/api/board/play-on", **body(start))
    assert played["moves"][:40] == body(start)["moves"]
    assert played["moves"][40]["cards"] == list(coach.hint(start.view(start.to_move[0])).cards)
    assert player.post("/api/board", **played)["scores"]
    assert refusal(player.http.post("/api/board/play-on", json=body(cut(HAND, 8)))) == (422, "invalid_input")


@pytest.mark.parametrize("kind", ["rated", "daily", "friends"])
def test_cards_held_in_a_game_without_hints_are_refused(world, kind):
    player, friend = world.players(2)
    starts = {"rated": lambda: player.create(rated=True), "daily": lambda: player.create("daily")}
    state = starts.get(kind, lambda: seat_friends(player, friend))()
    view = state["view"]
    spare = next(card for card in HAND.deal[0] + HAND.deal[1] if card not in view["hand"])
    disguised = view | {"seat": 2, "hand": [spare, *view["hand"][1:]]}
    position = {"seat": 0, "passing": "left", "deal": [view["hand"], [], [], []]}
    for path, sent in [
        ("analysis", {"view": view}),
        ("analysis", {"view": disguised}),
        ("board", position),
        ("board/play-on", position),
    ]:
        assert refusal(player.http.post(f"/api/{path}", json=sent)) == (403, "no_hints")
    assert player.post("/api/board", **body(cut(HAND, 0)))["to_move"]
    assert friend.post("/api/board", **position)["to_move"] == [0]


def test_a_casual_games_cards_and_a_finished_hands_are_allowed(player):
    casual, rated = player.create(), player.create(rated=True)
    player.play_hands(rated)
    for state in (casual, rated):
        assert player.post("/api/board", seat=0, passing="left", deal=[state["view"]["hand"], [], [], []])


def test_an_unfinished_file_gives_its_position_and_keeps_nothing(player):
    position = replace(cut(HAND, AT), totals=(1, 2, 3, 4), target=50)
    assert player.http.post("/api/hands", content=write_position(position)).json() == body(position)
    assert hollow_of(player)["imported"] == []


def test_only_its_importer_can_remove_a_hand(world):
    owner, other = world.players(2)
    hand = f"/api/hands/{owner.http.post('/api/hands', content=SAMPLE.read_bytes()).json()['token']}"
    game = owner.play_hands(owner.create())
    shared = f"/api/hands/{owner.act(game, 'hands/1/share')['token']}"
    assert refusal(other.http.delete(hand)) == refusal(owner.http.delete(shared)) == (403, "forbidden")
    replay = other.post(f"{hand}/replay")
    assert owner.http.delete(hand).status_code == 204
    assert refusal(other.http.get(hand)) == (404, "unknown_hand")
    assert other.play(replay)["phase"] == "over"
