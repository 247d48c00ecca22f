from functools import partial

from hearts import Match, View
from hearts.progression.scores import match_score
from tools.harness.player import at_once, events, first_choice, refusal


def test_a_whole_match_agrees_with_the_rules_and_with_its_events(world):
    player = world.player()
    state = player.create(level="HARD")
    heard = list(state["events"])
    while state["phase"] != "over":
        view = View.from_json(state["view"])
        assert state["legal"] == (list(view.hand) if view.must_pass else view.legal_cards())
        assert sorted([*state["legal"], *state["refusals"]]) == sorted(view.hand)
        path = f"/api/games/{state['id']}/moves?after={state['last_event']}"
        state = player.post(path, step=state["step"], cards=first_choice(state))
        heard += state["events"]

    match, whole = Match(50, sheet=state["sheet"]), player.state(state, after=0)
    assert state["result"]["winner"] == match.winner is not None
    assert state["result"]["score"] == match_score(match.totals, 0, "hard").value
    assert heard == whole["events"]
    assert [event["n"] for event in heard] == list(range(1, state["last_event"] + 1))
    assert [event["scores"] for event in events(whole, "hand_end")] == state["sheet"]
    assert len(events(whole, "play")) == 52 * len(state["sheet"]) == 4 * len(events(whole, "trick"))
    assert [event["passing"] for event in events(whole, "deal")][:3] == ["left", "right", "across"][
        : len(state["sheet"])
    ]
    assert refusal(player.attempt(state, "moves", step=99_010, cards=["2C"])) == (409, "not_your_turn")

    again = player.act(state, "rematch")
    assert (again["level"], again["sheet"], player.state(state)["rematch"]) == ("hard", [], again["id"])


def test_by_default_the_events_start_at_the_last_hands_end(sqlite_world):
    player = sqlite_world.player()
    state = player.play_hands(player.create())
    assert [event["type"] for event in state["events"]][:7] == ["play"] * 4 + ["trick", "hand_end", "deal"]
    assert player.state(state, after=10**30)["events"] == []


def test_a_repeated_move_is_harmless_and_a_changed_one_is_stale(world):
    player = world.player()
    first = player.create()
    latest = player.play_hands(player.move(first), 2)
    stored = world.everything_stored()

    assert player.move(first, [card.lower() for card in reversed(first_choice(first))]) == latest
    assert refusal(player.attempt(first, "moves", step=first["step"], cards=first["legal"][-3:])) == (
        409,
        "stale_step",
    )
    assert world.everything_stored() == stored


def test_bad_moves_are_refused_and_change_nothing(world):
    player = world.player()
    passing = player.create()
    playing = player.play(
        player.create(), until=lambda state: state["refusals"] and state["view"]["plays"][4:]
    )
    held, stored = passing["legal"], world.everything_stored()
    not_held = next(card for card in (rank + suit for rank in "234A" for suit in "CDSH") if card not in held)

    def refused(state, cards, step=None):
        return refusal(
            player.attempt(state, "moves", step=state["step"] if step is None else step, cards=cards)
        )

    assert refused(passing, held[:2]) == refused(passing, held[:1] * 3) == (422, "pass_three_cards")
    assert refused(passing, [*held[:2], not_held]) == (422, "card_not_held")
    assert refused(passing, ["1X", "2C", "3C"]) == (422, "invalid_card")
    assert refused(playing, []) == refused(playing, playing["view"]["hand"][:2]) == (422, "play_one_card")
    assert refused(playing, playing["legal"][:1], playing["step"] + 10) == (409, "not_your_turn")
    assert refused(playing, playing["legal"][:1], playing["step"] + 1) == (409, "not_your_seat")
    for cards, step in [
        ("2C", None),
        ([2], None),
        (held * 2, None),
        (held[:3], "1"),
        (held[:3], 10**30),
        (held[:3], -1),
    ]:
        assert refused(passing, cards, step) == (422, "invalid_input")
    for card, sentence in playing["refusals"].items():
        assert (
            player.attempt(playing, "moves", step=playing["step"], cards=[card]).json()["detail"] == sentence
        )
    assert world.everything_stored() == stored


def test_a_strangers_game_looks_like_no_game(world):
    game, stranger = world.player().create(), world.player()
    answers = [
        stranger.http.get(f"/api/games/{game_id}{path}")
        for game_id in (game["id"], "0" * 20, "no%00game")
        for path in ("", "/hint", "/summary", "/hands/1", "/hands/1/review", "/qr.svg")
    ]
    answers += [
        stranger.attempt(game, action) for action in ("reveal", "cover", "start", "rematch", "abandon")
    ]
    answers.append(stranger.attempt(game, "moves", step=game["step"], cards=first_choice(game)))
    assert {refusal(answer) for answer in answers} == {(404, "unknown_game")}
    assert refusal(stranger.attempt(game, "join")) == (404, "unknown_table")


def test_two_tabs_racing_make_one_move(world):
    player = world.player()
    state = player.create()
    tabs = [world.player(player.cookies) for _ in range(6)]
    passes = [state["legal"][start : start + 3] for start in range(6)]
    answers = at_once(
        *(
            partial(tab.attempt, state, "moves", step=state["step"], cards=cards)
            for tab, cards in zip(tabs, passes, strict=True)
        )
    )
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200] + [409] * 5
    assert player.state(state)["view"]["passed"] == passes[statuses.index(200)]


def test_games_are_listed_until_abandoned_and_resume_after_a_restart(world):
    player = world.player()
    first = player.move(player.create())
    world.now += 1
    second = player.create(level="normal", rules={"jack_of_diamonds": True})
    world.restart()
    player = world.player(player.cookies)

    def listed():
        return [game["id"] for game in player.get("/api/me/games")]

    assert (player.state(first), player.state(second)) == (first, second)
    assert listed() == [second["id"], first["id"]]
    player.act(first, "abandon")
    assert listed() == [second["id"]]
    player.move(first)
    assert first["id"] in listed()


def test_bad_new_games(sqlite_world):
    player = sqlite_world.player()
    for body, cause in [
        ({"mode": "chess"}, "mode"),
        ({"level": "brutal"}, "'brutal' is not a level"),
        ({"target": 24}, "from 25 to 500"),
        ({"target": 501}, "from 25 to 500"),
        ({"target": 75.5}, "valid integer"),
        ({"rules": {"jokers": True}}, "jokers"),
        ({"mode": "daily", "rules": {"moon_subtracts": True}}, "without house rules"),
        ({"mode": "shared", "players": ["Ada"]}, "2, 3 or 4"),
        ({"mode": "shared", "players": ["Ada", " "]}, "visible"),
        ({"seed": 1}, "seed"),
    ]:
        answer = player.http.post("/api/games", json=body)
        assert refusal(answer)[0] == 422
        assert cause in answer.json()["detail"]
    assert sqlite_world.count("games") == 0
