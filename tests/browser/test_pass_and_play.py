import json
import re

import pytest
from playwright.sync_api import expect

from tools.harness.player import eventually
from tools.harness.visitor import NAMES

pytestmark = pytest.mark.slow

# "Jack of diamonds" is also the title of a house rule, which every table's page holds.
ANY_CARD = re.compile(
    r'data-card|#deck-[2-9TJQKA][CDSH]"|(?<!data-title=")\b\w+ of (clubs|diamonds|spades|hearts)'
)


def assert_covered(visitor):
    state = visitor.state
    assert (state["phase"], state["view"]) == ("cover", None)
    assert not ANY_CARD.search(visitor.page.content())
    expect(visitor.page.locator("#cover-title bdi")).to_have_text(NAMES[state["seat"]])
    return state["seat"]


@pytest.mark.parametrize("people", [2, 3, 4])
def test_no_card_is_in_the_page_while_the_cover_is_up(visitor, people):
    page = visitor.page
    page.goto("/")
    visitor.button("Pass and play").click()
    for number, name in enumerate(NAMES[:people], 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_role("button", name="Deal", exact=True).click()
    visitor.arrive()

    covered_for = []
    while (thing := visitor.next_thing()) != "play" or len(visitor.hand()) > 12:
        if thing == "cover":
            covered_for.append(assert_covered(visitor))
        else:
            assert visitor.hand() == visitor.state["view"]["hand"]
        visitor.do(thing)
    assert covered_for[:people] == list(range(people))

    state = visitor.state
    seats = [seat for seat, _ in state["view"]["plays"]]
    expect(page.locator("#prompt")).to_contain_text("Since your turn")
    assert page.locator(".recap .token").count() == seats[::-1].index(state["seat"])

    page.reload()
    assert (visitor.arrive(), assert_covered(visitor)) == ("cover", state["seat"])


def test_a_hand_ends_in_a_summary_and_a_match_in_a_result(visitor):
    api = visitor.api
    state = api.create("shared", players=NAMES[:2])
    state = api.play(state, until=lambda state: state["phase"] == "play" and len(state["view"]["hand"]) == 1)
    visitor.sit(state)
    visitor.play_until("summary")
    assert visitor.hand() == []
    visitor.do("summary")
    assert visitor.next_thing() == "cover"
    assert_covered(visitor)

    over = api.play(visitor.state)
    visitor.see_result(over)
    winner = over["players"][over["result"]["winner"]]["name"]
    expect(visitor.page.locator(".result h2")).to_have_text(f"{winner} won the match!")
    visitor.open_details()
    visitor.page.get_by_role("link", name="Review").click()
    visitor.page.get_by_role("link", name=NAMES[1]).click()
    expect(visitor.page.locator(".open-table .south .seat-name")).to_have_text(NAMES[1])


def test_a_second_tab_stays_covered_when_the_first_is_lifted(visitor):
    game = visitor.api.create("shared", players=NAMES[:2])
    frames = []
    visitor.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    visitor.sit_connected(game)
    visitor.api.act(visitor.api.move(visitor.api.act(game, "reveal")), "reveal")
    held = json.dumps(visitor.state["view"]["hand"], separators=(",", ":"))
    eventually(lambda: visitor.next_thing() == "cover" and any(held in frame for frame in frames))
    expect(visitor.page.locator("#cover-title bdi")).to_have_text(NAMES[1])
    assert not ANY_CARD.search(visitor.page.content())
