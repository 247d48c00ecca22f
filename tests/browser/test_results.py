"""No summary or result is missed, and a replay is compared honestly."""

import json
import re

import pytest
from playwright.sync_api import expect

from tools.harness.hands import moon_hand

pytestmark = pytest.mark.slow


def is_last_card(state):
    return state["phase"] == "play" and len(state["view"]["hand"]) == 1


def test_a_summary_stays_until_it_is_dismissed_on_any_device(visit):
    visitor, other = visit(), visit()
    page = visitor.page
    game = visitor.api.play(visitor.api.create(), until=is_last_card)
    visitor.sit(game)
    visitor.play_until("summary")
    words = page.locator(".summary").inner_text()

    def escape():
        for _ in range(3):
            page.keyboard.press("Escape")

    def review_and_back():
        page.get_by_role("link", name="Review").click()
        page.wait_for_selector(".held .card")
        page.go_back()

    for wander in [escape, page.reload, review_and_back]:
        wander()
        assert (visitor.arrive(), page.locator(".summary").inner_text()) == ("summary", words)
        assert visitor.hand() == []

    other.context.add_cookies(visitor.context.cookies())
    assert other.sit(game) == "summary"
    with other.page.expect_response("**/seen"):
        other.do("summary")
    assert (other.next_thing(), visitor.sit(game)) == ("pass", "pass")


def test_a_match_that_ended_unwatched_waits_at_home(visitor):
    page = visitor.page
    over = visitor.api.play(visitor.api.create())
    page.goto("/")
    page.get_by_role("link", name="See the result").click()
    assert visitor.arrive() == "summary"
    with page.expect_response(
        lambda answer: answer.url.endswith("/seen") and answer.request.post_data_json["result"]
    ):
        visitor.do("summary")
    expect(page.locator(".result h2")).to_contain_text("won the match!")
    place = ["You won", "second", "third", "fourth"][over["result"]["place"] - 1]
    expect(page.locator(".result h2")).to_contain_text(place)
    expect(page.locator(".result footer > *")).to_have_text(["Play again", "Details and review", "Home"])

    visitor.open_details()
    visitor.button("Score sheet").click()
    expect(page.locator(".sheet tbody tr")).to_have_count(len(over["sheet"]))
    expect(page.locator(".sheet tfoot td")).to_have_text([str(total) for total in over["totals"]])
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(1)
    assert visitor.sit(over) == "result"
    page.get_by_role("link", name="Home").click()
    expect(page.locator("#solo")).to_be_visible()
    expect(page.get_by_role("link", name="See the result")).to_have_count(0)


def test_a_tie_past_the_target_says_why_play_goes_on(visitor):
    game = visitor.api.play_hands(visitor.api.create())

    def tie(route):
        answer, state = route.fetch(), visitor.api.state(game)
        for told in [state, *(event for event in state["events"] if event["type"] == "hand_end")]:
            told |= {"totals": [42, 47, 42, 51], "tied": [0, 2]}
        page = re.sub(r'(?<=id="state-data">).*(?=</script>)', lambda _: json.dumps(state), answer.text())
        route.fulfill(response=answer, body=page)

    visitor.page.route(f"{visitor.url}/games/{game['id']}", tie)
    assert visitor.sit(game) == "summary"
    reason = "You and Olwen are tied for lowest, so the match goes on past 50."
    expect(visitor.page.locator(".summary")).to_contain_text(reason)


@pytest.mark.parametrize(
    ("source", "heading", "headline", "title"),
    [
        ("own", "First time", "The same as last time", "Hand 1"),
        ("shared", "Original", "The same as the shared hand", "A shared hand"),
        ("imported", "Original", "The same as the imported hand", "South’s hand"),
    ],
)
def test_a_replay_says_whose_hand_it_is_compared_with(visitor, site, source, heading, headline, title):
    api, page = visitor.api, visitor.page
    if source == "imported":
        hand = f"/api/hands/{visitor.imported(moon_hand())}"
    else:
        owner = api if source == "own" else site.player()
        game = owner.play_hands(owner.create())
        hand = f"/api/games/{game['id']}/hands/1"
        if source == "shared":
            hand = f"/api/hands/{owner.post(f'{hand}/share')['token']}"
    replay = api.play(api.post(f"{hand}/replay", at=48))
    visitor.see_result(replay)
    expect(page.locator(".result h2")).to_have_text(headline)
    expect(page.locator(".result thead")).to_contain_text(heading)

    visitor.button("Try again").click()
    page.wait_for_url(lambda url: replay["id"] not in url)
    assert (visitor.arrive(), len(visitor.hand())) == ("play", 1)
    page.go_back()
    visitor.open_details()
    page.get_by_role("link", name="Back to the hand").click()
    expect(page.locator("h1")).to_have_text(title)


def test_an_imported_hand_is_found_again_and_names_its_bots(visitor):
    page = visitor.page
    visitor.imported(moon_hand(), seat=1)
    page.goto("/hollow/matches")
    expect(page.locator("#imported")).to_contain_text("West’s hand")
    page.locator("#imported a").click()
    expect(page.locator("#uses")).to_contain_text("against Hard bots")
