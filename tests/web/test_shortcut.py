from tools.harness.player import first_choice


def test_a_move_gets_the_same_answers_by_the_shortcut_and_the_usual_way(sqlite_world):
    player = sqlite_world.player()
    state = player.create()
    path, usual_way = (
        f"/api/games/{state['id']}/moves?after=3",
        {"content-type": "application/json; charset=utf-8"},
    )
    statuses = []
    for cards in (["2X"], state["legal"][:2], first_choice(state), state["legal"][-3:]):
        move = {"step": state["step"], "cards": cards}
        short, usual = player.http.post(path, json=move), player.http.post(path, json=move, headers=usual_way)
        assert (short.status_code, short.headers, short.json()) == (
            usual.status_code,
            usual.headers,
            usual.json(),
        )
        statuses.append(short.status_code)
    assert statuses == [422, 422, 200, 409]
