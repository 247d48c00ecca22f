"""Each player reads their own language."""

import re

import pytest
from playwright.sync_api import expect

from tools.harness.hands import sample_hand
from tools.harness.player import eventually, seat_friends
from tools.harness.reading import as_shown

pytestmark = pytest.mark.slow


def be_refused(visitor, state):
    """Tap a card that can't be played, and read why in the visitor's own language."""
    card, english = next(iter(state["refusals"].items()))
    own = visitor.api.http.get(f"/api/games/{state['id']}", headers={"accept-language": visitor.language})
    reason = own.json()["refusals"][card]
    assert reason != english
    visitor.card(card).click()
    expect(visitor.page.locator("#prompt")).to_have_text(
        as_shown(reason.replace("Q♠", "D♠") if visitor.language == "de" else reason)
    )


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
        expect(visitor.page.locator("#summary")).to_contain_text(visitor.label("these mistakes"))
        expect(visitor.page.locator("#lesson h3")).to_contain_text(visitor.label("cost about"))


def test_a_link_sets_the_language_for_later_pages(visitor):
    page = visitor.page
    page.goto("/help?lang=fr#rules")
    page.wait_for_url(f"{visitor.url}/help#rules")
    page.goto("/")
    assert page.get_attribute("html", "lang") == visitor.api.get("/api/me")["settings"]["language"] == "fr"


@pytest.mark.parametrize(("language", "letters"), [("de", "BDK"), ("fr", "VDR")])
def test_court_cards_have_the_languages_letters_unless_the_setting_says_otherwise(visit, language, letters):
    visitor = visit(art=True, language=language)
    page = visitor.page
    page.goto(f"/hands/{visitor.imported(sample_hand(), names=('Q♠', 'B', 'C', 'D'))}")
    for jack, queen, king in (letters, "JQK"):
        page.wait_for_selector("#lessons .tabs")
        page.keyboard.press("Home")
        drawn = [page.locator(f"#deck-{card}S use[href*=rank]").first.get_attribute("href") for card in "JQK"]
        assert drawn == [f"#deck-rank-{letter}" for letter in (jack, queen, king)]
        ranks = set(page.locator(".diagram b").all_inner_texts())
        assert {rank for rank in ranks if rank.isalpha()} == {jack, queen, king, "A"}
        expect(page.locator(".south .seat-name")).to_have_text("Q♠")
        if jack != "J":
            with page.expect_navigation():
                page.locator("[name=courts][value=english]").dispatch_event("click")


def test_a_pages_own_text_has_the_letters_and_no_suit_sign_that_could_be_an_emoji(visit):
    page = visit(language="de").page
    page.goto("/help")
    text = page.locator("main").inner_text()
    assert (as_shown("D♠") in text, re.findall("[QJ][♣♦♠♥]|[♣♦♠♥](?!\ufe0e)", text)) == (True, [])
