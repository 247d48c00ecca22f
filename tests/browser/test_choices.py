"""A choice that can't be saved is put back, with a message that can be read."""

import pytest
from playwright.sync_api import expect

from tools.harness.player import seat_friends

pytestmark = pytest.mark.slow

# Notices let taps through, so this makes one solid in order to ask what is on top.
IS_ON_TOP = """(notice) => {
  notice.style.pointerEvents = "auto";
  const { x, y, width, height } = notice.getBoundingClientRect();
  return notice.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def assert_put_back(visitor):
    notice = visitor.page.get_by_role("alert").filter(has_text="put back")
    expect(notice).to_be_visible()
    assert notice.evaluate(IS_ON_TOP)


def test_settings_chosen_offline_are_put_back_over_two_dialogs(visitor):
    page = visitor.page
    visitor.sit(visitor.api.create())
    visitor.button("Pause").click()
    visitor.button("Settings").click()
    with page.expect_response("**/api/me"):
        page.get_by_label("Suit, A to 2").click()
    order = visitor.hand()
    visitor.context.set_offline(True)
    for label in ["Rank", "Four-colour deck"]:
        page.locator("#settings").get_by_label(label).click()
    assert_put_back(visitor)
    expect(page.get_by_label("Suit, A to 2")).to_be_checked()
    expect(page.get_by_label("Four-colour deck")).not_to_be_checked()
    expect(page.locator(".four-colour")).to_have_count(0)
    assert visitor.hand() == order


def test_a_table_or_card_back_chosen_offline_is_put_back(visitor, site):
    page = visitor.page
    visitor.api.patch("/api/me", name="Collector")
    site.set_record("Collector", xp=250, moons=1)
    page.goto("/hollow/prizes")
    visitor.context.set_offline(True)
    for wanted, saved in [("autumn-glade", "mossy-stump"), ("moon", "acorn")]:
        page.click(f"[value={wanted}]")
        assert_put_back(visitor)
        expect(page.locator(f"[value={saved}]")).to_be_checked()


def test_a_hosts_choice_made_offline_is_sent_on_reconnecting(visitor):
    page = visitor.page
    game = seat_friends(visitor.api, start=False)
    page.goto(f"/games/{game['id']}")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    visitor.context.set_offline(True)
    page.get_by_label("Hard").click()
    expect(page.locator("#offline")).to_be_visible()
    visitor.context.set_offline(False)
    expect(page.locator("#lobby-seats")).to_contain_text("Hard bot")
    expect(page.get_by_label("Hard")).to_be_checked()
