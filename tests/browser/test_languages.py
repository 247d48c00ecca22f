"""Each player reads their own language."""

import pytest
from playwright.sync_api import expect

from tools.harness.hands import sample_hand
from tools.harness.player import eventually, seat_friends

pytestmark = pytest.mark.slow


def be_refused(visitor, state):
    """Tap a card that can't be played, and read why in the visitor's own language."""
    card, english = next(iter(state["refusals"].items()))
    own = visitor.api.http.get(f"/api/games/{state['id']}", headers={"accept-language": visitor.language})
    reason = own.json()["refusals"][card]
    assert reason != english
    visitor.card(card).click()
    expect(visitor.page.locator("#prompt")).to_have_text(reason)


def take_turn(visitor, thing, held):
    visitor.do(thing)
    eventually(lambda: visitor.state["view"]["hand"] != held)


def test_two_people_play_a_hand_in_two_languages(visit):
    host, guest = friends = [visit(language=code, reduced_motion="reduce") for code in ("de", "es")]
    game = seat_friends(host.api, guest.api)
    for friend in friends:
        friend.sit(game)
    guest.button("React").click()
    guest.button("Well played").click()
    for friend in friends:
        expect(friend.page.get_by_role("log")).to_contain_text(friend.label("Well played"))

    refused = set()
    while not (state := host.state)["sheet"]:
        friend = friends[state["waiting_for"][0]]
        thing, state = friend.next_thing(), friend.state
        if state["refusals"] and friend not in refused:
            be_refused(friend, state)
            refused.add(friend)
        take_turn(friend, thing, state["view"]["hand"])
    assert len(refused) == 2
    for friend in friends:
        expect(friend.page.locator("dialog.summary .primary")).to_have_text(friend.label("Next hand"))


def test_the_language_is_changed_in_settings_and_the_game_goes_on(visit):
    visitor = visit(language="es")
    page = visitor.page
    visitor.sit(visitor.api.create())
    held = visitor.hand()
    for choice, language in [("Français", "fr"), ("English", "en"), ("Automatic", "es")]:
        visitor.button("Pause").click()
        visitor.button("Settings").click()
        with page.expect_navigation():
            page.get_by_label(choice).click()
        visitor.language = language
        assert (visitor.arrive(), visitor.hand()) == ("pass", held)
        assert page.get_attribute("html", "lang") == language
        expect(page.locator("#pass-count")).to_contain_text(visitor.label("of 3 chosen"))


def test_a_stored_review_reads_in_whichever_language_opens_it(visit):
    maker = visit(language="de")
    token = maker.imported(sample_hand())
    for visitor in [maker, visit(language="fr"), visit()]:
        visitor.page.goto(f"/hands/{token}")
        expect(visitor.page.locator("#summary")).to_contain_text(visitor.label("You scored"))
        expect(visitor.page.locator("#lesson h3")).to_contain_text(visitor.label("cost about"))
