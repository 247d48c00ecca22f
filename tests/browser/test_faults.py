"""Whatever goes wrong, the table ends up showing the true state."""

import pytest
from playwright.sync_api import expect

from tools.harness.hands import moon_hand
from tools.tour.screens import find_moment

pytestmark = pytest.mark.slow


def assert_true_to_the_server(visitor):
    assert visitor.next_thing() == "play"
    state = visitor.state
    plays = state["view"]["plays"]
    assert (visitor.hand(), visitor.hand(".is-playable")) == (state["view"]["hand"], state["legal"])
    assert visitor.page.locator(".slot .card").count() == len(plays) % 4
    return plays


def test_a_killed_server_loses_no_acknowledged_move(visitor, site):
    visitor.sit(find_moment(visitor, lambda view: len(view["plays"]) > 12, level="hard"))
    visitor.do("play")
    acknowledged = assert_true_to_the_server(visitor)
    site.kill()
    try:
        card = visitor.hand(".is-playable")[0]
        visitor.card(card).click()
        expect(visitor.page.locator("#offline")).to_contain_text("Connection lost")
    finally:
        site.start()
    plays = assert_true_to_the_server(visitor)
    assert plays[: len(acknowledged) + 1] == [*acknowledged, [0, card]]
    expect(visitor.page.locator("#offline")).to_be_hidden()


def test_a_move_whose_answer_is_lost_is_made_once(visitor):
    visitor.keep_to_http()
    visitor.sit(visitor.replay(moon_hand(), 4))
    visitor.page.route("**/moves*", lambda route: (route.fetch(), route.abort()), times=1)
    visitor.do("play")
    assert len(assert_true_to_the_server(visitor)) == 8


def test_a_reload_in_mid_animation(visitor):
    visitor.keep_to_http()
    visitor.sit(visitor.replay(moon_hand(), 4), pace=0)
    with visitor.page.expect_response("**/moves*"):
        visitor.do("play")
    assert visitor.page.evaluate("document.querySelector('#hand button').getAnimations().length") > 0
    visitor.page.reload()
    visitor.set_pace(10)
    assert len(assert_true_to_the_server(visitor)) == 8


def test_a_second_tab_follows_the_first(visitor):
    visitor.sit(visitor.replay(moon_hand(), 4))
    other = visitor.new_tab()
    other.goto(visitor.page.url)
    other.locator(".is-playable[data-card='5C']").click()
    expect(visitor.card("5C")).to_have_count(0)
    assert assert_true_to_the_server(visitor)[4] == [0, "5C"]


def test_a_stale_tab_is_put_right(visitor):
    game = visitor.replay(moon_hand(), 4)
    visitor.page.route_web_socket("**/live*", lambda socket: None)
    visitor.sit(game)
    visitor.api.move(game, ["5C"])
    visitor.card("9C").click()
    expect(visitor.page.get_by_text("that choice came too late")).to_be_visible()
    assert assert_true_to_the_server(visitor)[4] == [0, "5C"]


def test_with_a_socket_moves_and_news_need_no_request(visitor):
    game, requests = visitor.replay(moon_hand(), 4), []
    visitor.sit_connected(game)
    visitor.page.on("request", lambda request: "/api/games/" in request.url and requests.append(request.url))
    visitor.do("play")
    assert len(assert_true_to_the_server(visitor)) == 8
    visitor.api.move(visitor.state, ["9C"])
    expect(visitor.card("9C")).to_have_count(0)
    assert (len(assert_true_to_the_server(visitor)), requests) == (12, [])


@pytest.mark.parametrize("lost", ["move", "answer"])
def test_a_move_or_answer_that_the_socket_loses_goes_again_by_http(visitor, lost):
    def relay(page_side):
        server = page_side.connect_to_server()
        page_side.on_message(lambda text: lost == "move" or server.send(text))
        server.on_message(lambda text: '"state"' in text or page_side.send(text))

    visitor.page.route_web_socket("**/live*", relay)
    visitor.sit_connected(visitor.replay(moon_hand(), 4))
    with visitor.page.expect_response("**/moves*"):
        visitor.do("play")
    assert len(assert_true_to_the_server(visitor)) == 8


def test_a_move_refused_over_the_socket_is_taken_back(visitor):
    def relay(page_side):
        server = page_side.connect_to_server()
        page_side.on_message(lambda text: server.send(text.replace('"9C"', '"AH"')))

    visitor.page.route_web_socket("**/live*", relay)
    visitor.sit_connected(visitor.replay(moon_hand(), 4))
    visitor.card("9C").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("A♥")
    assert len(assert_true_to_the_server(visitor)) == 4


def test_with_no_socket_the_table_polls(visitor):
    game = visitor.replay(moon_hand(), 4)
    visitor.keep_to_http()
    visitor.sit(game)
    visitor.api.move(game, ["5C"])
    expect(visitor.card("5C")).to_have_count(0)
    assert len(assert_true_to_the_server(visitor)) == 8


def test_a_strangers_game_gets_a_sentence(visitor, site):
    answer = visitor.page.goto(f"/games/{site.player().create()['id']}")
    assert answer.status == 404
    expect(visitor.page.get_by_role("main")).to_contain_text("You have no seat")
