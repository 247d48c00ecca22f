from types import SimpleNamespace

import pytest

from tools.harness.player import events, first_choice, refusal, seat_friends
from tools.harness.world import keep_own_suit, one_suit_each


def undo(player, state):
    return player.act(state, "undo", step=state["step"])


def as_told(view):
    foreign = [card for card in view.hand if card.suit != view.seat]
    return foreign if view.must_pass else view.legal_cards()[:1]


def has_choice(state):
    return state["phase"] == "play" and len(state["legal"]) > 1


def test_undo_takes_back_a_choice_and_its_replies(world):
    player = world.player()
    before = player.play(
        player.create(), until=lambda state: has_choice(state) and state["view"]["plays"][8:]
    )
    moved = player.move(before)
    back = undo(player, moved)

    assert (back["view"], back["legal"]) == (before["view"], before["legal"])
    assert back["step"] not in (before["step"], moved["step"])
    assert [(each["assisted"], each["ranked"]) for each in (moved, back)] == [(False, True), (True, False)]
    (event,) = player.state(back, after=moved["last_event"])["events"]
    assert (event["type"], event["n"], event["plays"]) == (
        "undo",
        moved["last_event"] + 1,
        len(before["view"]["plays"]),
    )

    world.restart()
    player = world.player(player.cookies)
    assert player.state(back) == undo(player, moved) == back
    for state in (before, moved):
        assert refusal(player.attempt(back, "moves", step=state["step"], cards=first_choice(state))) == (
            409,
            "stale_step",
        )
    assert refusal(player.attempt(back, "undo", step=before["step"])) == (409, "stale_step")


@pytest.mark.parametrize(
    "level",
    [
        "easy",
        "medium",
        "hard",
        *(pytest.param(each, marks=pytest.mark.slow) for each in ("expert", "master")),
    ],
)
def test_the_same_cards_meet_the_same_replies_back_to_the_pass(sqlite_world, level):
    player = sqlite_world.player()
    sqlite_world.services.workers.await_kernels = lambda level: None
    start = player.create(level=level)

    def on_to_the_fifth_trick(state):
        return player.play(state, until=lambda state: state["step"] and len(state["view"]["hand"]) == 9)

    state = first = on_to_the_fifth_trick(start)
    while state["can_undo"]:
        state = undo(player, state)
    assert (state["phase"], state["view"]) == ("pass", start["view"])
    assert refusal(player.attempt(state, "undo", step=state["step"])) == (422, "nothing_to_undo")
    assert on_to_the_fifth_trick(state)["view"] == first["view"]


def test_forced_cards_go_back_with_the_choice_before_them(sqlite_world):
    player = sqlite_world.player()
    state = player.create()
    while len(state["legal"]) > 1:
        chosen_at, state = state, player.move(state)
    assert undo(player, player.move(state))["view"] == chosen_at["view"]


def test_a_forced_lead_alone_is_nothing_to_take_back(sqlite_world):
    player = sqlite_world.player()
    sqlite_world.always_deal(one_suit_each(offset=0))
    state = player.move(player.create(rules={"no_passing": True}))
    assert (len(state["view"]["plays"]), state["can_undo"], state["undo_step"]) == (4, False, None)


def test_a_finished_hand_stays_finished(sqlite_world):
    player = sqlite_world.player()
    moved = player.move(player.create())
    state = player.play_hands(undo(player, moved))
    stored = sqlite_world.everything_stored()
    assert not state["can_undo"]
    assert refusal(player.attempt(state, "undo", step=state["step"])) == (422, "nothing_to_undo")
    assert undo(player, moved)["step"] == state["step"]
    assert sqlite_world.everything_stored() == stored


def test_a_replay_keeps_the_moves_that_it_began_with(sqlite_world):
    player = sqlite_world.player()
    game = player.play_hands(player.create())
    start = player.play(player.act(game, "hands/1/replay", at=12), until=has_choice)
    assert (start["traits"]["undo"], start["can_undo"]) == (True, False)
    back = undo(player, player.move(start, start["legal"][-1:]))
    assert (back["view"], back["can_undo"]) == (start["view"], False)
    assert player.play(back)["sheet"] == game["sheet"]


def test_there_is_no_undo_in_the_daily_deal_or_with_other_people(sqlite_world):
    player, guest = sqlite_world.players(2)
    shared = player.act(player.create("shared", players=["Ada", "Bea"]), "reveal")
    for state in (player.create("daily"), shared, seat_friends(player, guest)):
        moved = player.move(state)
        assert not any(
            [moved["can_undo"], moved["undo_step"], moved["traits"]["undo"], moved["traits"]["aids"]]
        )
        assert refusal(player.attempt(state, "undo", step=moved["step"] or state["step"])) == (403, "no_undo")
    assert refusal(guest.attempt(player.create(), "undo", step=1000)) == (404, "unknown_game")


def test_a_hand_has_only_so_many_undos(sqlite_world, monkeypatch):
    monkeypatch.setattr("hearts.game.commands.undo.MOST_IN_A_HAND", 2)
    player = sqlite_world.player()
    state = player.move(undo(player, player.move(undo(player, player.move(player.create())))))
    assert not state["can_undo"]
    assert refusal(player.attempt(state, "undo", step=state["step"])) == (403, "no_undo")


@pytest.mark.parametrize("assisted", [False, True])
def test_an_assisted_win_earns_xp_but_no_place_and_no_back(world, assisted):
    player = world.player()
    # The others pass away what isn't of their own suit too, so seat 0 shoots the moon twice.
    world.services.dealer.bot = lambda level: SimpleNamespace(choose=as_told)
    world.services.dealer.deal = lambda day, number: one_suit_each(offset=[1, 3][number - 1])
    state = player.create(level="hard")
    if assisted:
        state = undo(player, player.move(state))
    state = player.state(player.play(state, choose=keep_own_suit), after=0)

    prizes = {prize["id"] for ending in events(state, "hand_end") for prize in ending["reward"]["unlocked"]}
    assert (state["result"]["winner"], player.get("/api/me")["xp"]) == (0, 65)
    assert prizes == ({"moon"} if assisted else {"moon", "toadstool", "fox"})
    (profile,) = world.everything_stored()["profiles"]
    assert (profile.wins, world.count("tallies")) == (({}, 0) if assisted else ({"hard": 1}, 1))
    archive = player.get("/api/me/export")
    assert archive["games"][0]["assisted"] == archive["results"][0]["assisted"] == assisted
    assert not player.act(state, "rematch")["assisted"]
