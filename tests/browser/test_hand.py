"""Choosing cards."""

import pytest
from playwright.sync_api import expect

from tools.harness.deals import deal_with, suit
from tools.harness.hands import moon_hand, played_out
from tools.harness.reading import as_shown
from tools.tour.screens import find_moment

pytestmark = pytest.mark.slow

# Seat 0 leads the first trick, seat 1 wins it, and seat 3 has no clubs.
REFUSING = deal_with(
    suit("C", "23456789TJ") + " 2H 2S 3S", "AC KC 3H", "QC", suit("H", "456789TJQK") + " QS AD KD"
)

EARLY_POINTS = deal_with(suit("C"), "2D 2H 4H 7H TH KH", "2S 3H 5H 8H JH AH", "3D QS 6H 9H QH 4D")


def own_plays(visitor):
    state = visitor.state
    return [card for seat, card in state["view"]["plays"] if seat == state["seat"]]


def test_a_pass_is_exactly_three_cards_and_what_comes_in_stays_marked(visitor):
    visitor.sit(visitor.api.create())
    cards, button = visitor.hand(), visitor.button("Pass to Fennel")
    for name in [*cards[:3], cards[0]]:
        expect(button).to_be_enabled(enabled=visitor.page.locator(".is-chosen").count() == 3)
        visitor.card(name).click()
    expect(button).to_be_disabled()
    expect(visitor.card(cards[0])).to_have_attribute("aria-pressed", "false")
    for name in cards[3:5]:
        visitor.card(name).click()
    expect(visitor.page.locator("#prompt")).to_contain_text("three already")
    button.click()

    assert visitor.next_thing() == "play"
    view = visitor.state["view"]
    assert view["passed"] == cards[1:4]
    assert visitor.hand(".is-received") == view["received"]
    assert visitor.hand(".is-playable") == visitor.state["legal"]
    visitor.button("Last trick").click()
    expect(visitor.page.locator(".passes section").first).to_contain_text("Passed to Fennel")
    assert visitor.page.locator(".passes .card").count() == 6
    visitor.button("Close").click()
    visitor.do("play")
    expect(visitor.page.locator(".is-received")).to_have_count(0)


@pytest.mark.parametrize(
    ("at", "card", "reason"),
    [
        (0, "3C", "2♣ leads"),
        (1, "3H", "must follow suit: clubs"),
        (3, "QS", "on the first trick"),
        (4, "3H", "Hearts aren't broken"),
    ],
)
def test_a_refused_card_gives_its_reason(visitor, at, card, reason):
    visitor.sit(visitor.replay(played_out(REFUSING, "2C AC QC AD"), at))
    before = visitor.state
    visitor.card(card).click()
    expect(visitor.page.locator("#prompt")).to_contain_text(as_shown(reason))
    expect(visitor.page.get_by_role("log")).to_contain_text(as_shown(reason))
    assert (visitor.state, visitor.hand()) == (before, before["view"]["hand"])


def test_touch_with_tap_twice(visit):
    visitor = visit("phone", has_touch=True, is_mobile=True)
    visitor.keep_to_http()
    game = find_moment(visitor, lambda view: len(view["plays"]) == 4)
    visitor.sit(game)
    visitor.button("Pause").tap()
    visitor.button("Settings").tap()
    with visitor.page.expect_response("**/api/me"):
        visitor.page.get_by_label("Tap twice").tap()
    visitor.sit(game)

    first, *_, last = visitor.hand(".is-playable")
    for name in (first, last):
        visitor.card(name).tap()
        assert (visitor.hand(".is-chosen"), len(own_plays(visitor))) == ([name], 1)
    with visitor.page.expect_response("**/moves*"):
        visitor.card(last).tap()
    assert own_plays(visitor)[1:] == [last]


def test_fast_double_taps_never_play_two_cards(visitor):
    """The worst case: every card is legal, every trick comes back to the player, and pauses are skipped."""
    visitor.change_settings(speed="fast")
    visitor.sit(visitor.replay(moon_hand(), 4), pace=1)
    for played in (2, 3):
        visitor.card(visitor.hand()[2]).click(click_count=3, delay=20)
        visitor.next_thing()
        assert len(own_plays(visitor)) == played


def test_a_card_leaves_the_hand_before_the_server_answers(visitor):
    visitor.keep_to_http()
    visitor.sit(visitor.replay(moon_hand(), 4))
    visitor.page.route("**/moves*", lambda route: None)
    visitor.card("9C").click()
    expect(visitor.page.locator(".slot.south .card")).to_have_attribute("aria-label", "9 of clubs")
    assert own_plays(visitor) == ["2C"]


def test_forced_cards_play_themselves_when_asked_to(visitor):
    visitor.change_settings(auto_play=True)
    visitor.page.goto(f"/games/{visitor.replay(moon_hand(), 0)['id']}")
    visitor.set_pace(20)
    expect(visitor.page.locator(".is-playable")).to_have_count(12)
    assert own_plays(visitor) == ["2C"]


def test_one_tap_finishes_a_hand_with_no_points_left(visitor):
    hand = played_out(EARLY_POINTS, "2C 2D 2S 3D 3C 2H 3H QS 4C 4H 5H 6H 5C 7H 8H 9H 6C TH JH QH 7C KH AH 4D")
    visitor.sit(visitor.replay(hand, 20))
    expect(visitor.button("finish the hand")).to_be_hidden()
    visitor.sit(visitor.replay(hand, 24))
    visitor.button("finish the hand").click()
    assert (visitor.next_thing(), visitor.state["sheet"]) == ("summary", [[0, 26, 26, 26]])


def test_a_hint_marks_cards_and_gives_a_reason_but_not_in_the_daily_deal(visitor):
    visitor.sit(visitor.api.create())
    visitor.button("Hint").click()
    expect(visitor.page.get_by_role("dialog")).to_contain_text("no place on the leaderboard")
    visitor.button("Cancel").click()
    assert (visitor.next_thing(), visitor.state["assisted"]) == ("pass", False)
    visitor.button("Hint").click()
    visitor.button("Show the hint").click()
    expect(visitor.page.locator(".is-suggested")).to_have_count(3)
    hint = visitor.api.get(f"/api/games/{visitor.state['id']}/hint")
    assert sorted(visitor.hand(".is-suggested")) == sorted(hint["cards"])
    expect(visitor.page.locator("#prompt")).to_contain_text(as_shown(hint["reason"]))
    visitor.sit(visitor.api.create("daily"))
    expect(visitor.button("Hint")).to_have_count(0)
