"""A hosted site whose server stops: our own page, or the device edition where that is kept."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import faults_of
from tools.harness.device import INSTALL_MS
from tools.harness.player import eventually
from tools.harness.server import Server

pytestmark = pytest.mark.slow

IS_PREPARED = "navigator.serviceWorker.ready.then(({ active }) => active.state)"


def open_home(visitor):
    visitor.page.goto("/")
    while visitor.page.evaluate(IS_PREPARED) != "activated":
        pass


def keep(visitor):
    visitor.button("Settings").click()
    visitor.page.get_by_label("Keep on this device").check()
    expect(visitor.page.locator(".notice")).to_contain_text("now opens on this device", timeout=INSTALL_MS)


def play_a_hand_offline(visitor):
    visitor.page.click("#solo .primary")
    visitor.arrive()
    visitor.play_until("summary")


def test_an_offline_reload_gets_our_page_which_returns_to_the_game(on_device, tmp_path):
    with Server(tmp_path / "data") as server:
        visitor = on_device(f"{server.url}/", locale="fr")
        page = visitor.page
        open_home(visitor)
        expect(page.locator("#keeping")).to_have_count(0)
        page.click("#solo .primary")
        visitor.arrive()
        cards = visitor.hand()
        server.stop()
        visitor.devtools.send("Network.clearBrowserCache")
        page.reload()
        expect(page.locator("h1")).to_have_text("Pas de connexion")
        assert faults_of(visitor, "error") == []
        server.start()
        assert (visitor.next_thing(), visitor.hand()) == ("pass", cards)


def test_a_kept_edition_opens_with_no_signal_and_its_hands_join_the_profile(on_device, edition, tmp_path):
    with Server(tmp_path / "data", "--device-edition", edition) as server:
        visitor = on_device(f"{server.url}/")
        open_home(visitor)
        visitor.ask("PATCH", "api/me", {"name": "Ada", "settings": {"four_colour": True}})
        keep(visitor)
        assert faults_of(visitor, "settings") == []
        visitor.page.reload()
        visitor.page.click("#solo .primary")
        visitor.arrive()
        table = visitor.page.url
        server.stop()

        visitor.restart()
        page = visitor.page
        page.goto(table)
        expect(page.get_by_role("link", name="Play offline meanwhile")).to_be_visible()
        page.goto("/")
        assert page.url == f"{server.url}/device/"
        expect(page.locator("body.four-colour #shared [name=players]").first).to_have_value("Ada")
        expect(page.locator("#away")).to_have_text(
            re.compile("^This is the offline game.*signal.$"), use_inner_text=True
        )
        assert faults_of(visitor, "home") == []
        visitor.reseed(3)
        page.click("#choices > summary")
        page.locator("#solo .house-rules summary").click()
        page.locator("#solo [name=other_target]").fill("25")
        page.click("#solo .primary")
        visitor.arrive()
        visitor.play_until("result")
        hands = len(visitor.ask("GET", f"device/api/games/{page.url.rsplit('/', 1)[1]}")[1]["sheet"])

        server.start()
        page.get_by_role("link", name="Home").click()
        expect(page.locator(".notice")).to_contain_text("joined your profile")
        page.get_by_role("link", name="Back to playing online").click()
        page.wait_for_url(f"{server.url}/")
        stats = visitor.ask("GET", "api/me")[1]["stats"]
        assert (stats["matches"], stats["hands"]) == (1, hands)

        page.goto("/device/")
        play_a_hand_offline(visitor)
        page.goto("/help")
        visitor.button("Settings").click()
        page.get_by_label("Keep on this device").click()
        visitor.await_calm()
        visitor.button("Remove").click()
        eventually(lambda: page.evaluate("indexedDB.databases()") == [], 120)
        expect(page.locator("#keeping input")).not_to_have_attribute("aria-busy", "true")
        assert visitor.ask("GET", "api/me")[1]["stats"]["hands"] == hands + 1
        assert page.evaluate("caches.keys()") == ["offline page"]


def test_deleting_a_profile_erases_what_the_device_kept_of_it(on_device, edition, tmp_path):
    with Server(tmp_path / "data", "--device-edition", edition) as server:
        visitor = on_device(f"{server.url}/")
        page = visitor.page
        open_home(visitor)
        keep(visitor)
        page.goto("/device/")
        play_a_hand_offline(visitor)
        page.goto("/hollow/profile")
        expect(page.locator(".notice")).to_contain_text("1 hand that you played offline")
        visitor.button("Delete profile").click()
        visitor.await_calm()
        visitor.button("Delete everything").click()
        page.wait_for_url(f"{server.url}/")
        assert (page.evaluate("indexedDB.databases()"), page.evaluate("caches.keys()")) == (
            [],
            ["offline page"],
        )
        assert visitor.ask("GET", "api/me")[1]["xp"] == 0
