"""Choosing house rules, and seeing what they do to the figures."""

import pytest
from playwright.sync_api import expect

from hearts.game.creation import TARGETS
from tools.harness.deals import SUN, finished, rules_of
from tools.harness.player import seat_friends

pytestmark = pytest.mark.slow

OUT_OF_RANGE = f"from {TARGETS[0]} to {TARGETS[-1]}"


def test_a_target_and_rules_are_checked_shown_and_remembered(visitor):
    page = visitor.page
    page.goto("/")
    solo = page.locator("#solo")
    for summary in solo.locator("summary").all():
        summary.click()
    solo.get_by_label("No passing").check()
    for wrong in [TARGETS[0] - 1, TARGETS[-1] + 1, "75.5", "lots"]:
        solo.get_by_label("Another target").fill(str(wrong))
        page.evaluate("document.querySelector('.notice[role=alert]')?.remove()")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(OUT_OF_RANGE)
    solo.get_by_label("Another target").fill("75")
    expect(solo.locator("[name=target]:checked")).to_have_count(0)
    page.get_by_role("button", name="Play", exact=True).click()
    assert (visitor.arrive(), visitor.state["target"]) == ("play", 75)
    visitor.button("House rules: To 75, No passing").click()
    assert "passes three" not in page.locator("#rules").inner_text()

    page.goto("/")
    expect(page.locator(":is(#solo, #shared) .house-rules summary")).to_have_text(
        ["House rules: To 75, No passing"] * 2
    )
    solo.get_by_text("Medium, to 75 · 1 house rule").click()
    solo.get_by_label("Quick").click()
    expect(solo.locator(".house-rules summary")).to_have_text("House rules: No passing")
    visitor.button("Friends").click()
    visitor.button("Host a table").click()
    expect(page.locator("#lobby summary")).to_have_text("House rules: No passing")


def test_a_host_types_a_target_while_a_guest_arrives(visitor, site):
    page = visitor.page
    game = seat_friends(visitor.api, start=False)
    page.goto(f"/games/{game['id']}")
    page.click("#lobby summary")
    field = page.get_by_label("Another target")
    field.fill("75")
    site.player().act(game, "join", name="Bea")
    expect(page.locator("#lobby-seats")).to_contain_text("Bea")
    with page.expect_response("**/options*"):
        field.press("Enter")
    field.fill("7")
    field.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="put back")).to_contain_text(OUT_OF_RANGE)
    expect(field).to_have_value("75")
    expect(page.locator("#lobby summary")).to_have_text("House rules: To 75")
    assert visitor.state["target"] == 75


def test_a_sun_and_a_safe_moon_are_explained(visitor):
    hand = finished(SUN, rules_of("shoot_the_sun", "safe_moon"), (90, 10, 60, 60), 100)
    visitor.sit(visitor.replay(hand, 48))
    visitor.play_until("summary")
    notes = ["You took all 13 tricks, which doubles the moon to 52.", "You scored −52 by the safe moon rule"]
    expect(visitor.page.locator(".summary h2")).to_have_text("You shot the sun!")
    expect(visitor.page.locator(".summary .house-rule")).to_contain_text(notes)


def test_the_score_sheet_adds_up_after_a_halving(visitor):
    api, page = visitor.api, visitor.page
    state = {"halved": []}
    while not any(state["halved"]):
        state = api.play(api.create(target=25, rules={"exact_target": True}))
    visitor.see_result(state)
    visitor.open_details()
    visitor.button("Score sheet").click()
    rows = page.locator(".sheet tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.querySelectorAll('td')].map((cell) => +cell.textContent.replace('−', '-')))"
    )
    assert [sum(column) for column in zip(*rows, strict=True)] == state["totals"]
    expect(page.locator(".sheet ~ .house-rule").first).to_contain_text("exactly 25, which is halved to 12")
