"""A person at a browser, who can also reach the API to skip ahead to the moment under test."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Locator, Page, ViewportSize, expect

from hearts import Hand, coach
from tools.harness import reading
from tools.harness.player import Player, State
from tools.harness.server import Server

SIZES = {
    "small": (320, 568),
    "phone": (390, 844),
    "short-phone": (390, 664),
    "small-sideways": (568, 320),
    "sideways": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}
# Whether "Easy to see" is on, and the browser's text size. In this order, the deck is swapped only twice.
LOOKS = {"plain": (False, 16), "large": (False, 32), "easy-large": (True, 32), "easy": (True, 16)}
PATIENCE_MS = 60_000
HURRIED = 40
NAMES = ["Zoë 🦊", "مريم", "<b>Bo</b>", "Wilhelmina Wolkenkuckucksheim II"]

# What the table is waiting for the person to do, if anything.
NEXT_THING = """() => {
  const shown = (selector) => document.querySelector(selector)?.checkVisibility();
  if (document.querySelector("html[data-settling]")) return false;
  if (shown("dialog.result")) return "result";
  if (shown("dialog.summary")) return "summary";
  if (shown("#cover")) return "cover";
  return shown("#table") && document.querySelector("#table").dataset.asking;
}"""

# A table waits for its sheets of sprites, so a visitor who wants no art is given empty ones.
EMPTY_SHEETS = """{
  const { fetch } = window;
  const empty = async () => new Response('<svg xmlns="http://www.w3.org/2000/svg"/>');
  window.fetch = (address, options) => (address.endsWith(".svg") ? empty() : fetch(address, options));
}"""

SWITCH = """async ([name, isOn]) => {
  const input = document.querySelector(`#settings [name=${name}]`);
  if (!input || input.checked === isOn) return;
  const deck = document.querySelector("[data-sheet=deck]");
  input.checked = isOn;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  const isLoading = () => input.form.ariaBusy || (name === "easy_to_see" && deck?.isConnected)
    || [...document.querySelectorAll("link[data-settings]")].some((link) => !link.disabled && !link.sheet);
  while (isLoading()) await new Promise((resolve) => setTimeout(resolve, 10));
}"""

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    def __init__(
        self,
        browser: Browser,
        server: Server,
        size: str = "phone",
        host: str = "127.0.0.1",
        art: bool = True,
        language: str = "en",
        **options: Any,
    ) -> None:
        width, height = SIZES[size]
        self.url = f"http://{host}:{server.port}"
        self.language = language
        if language != "en":
            options["locale"] = language
        # Playwright can't hold or slow a page's request that a service worker has taken.
        options.setdefault("service_workers", "block")
        self._server = server
        self._api: Player | None = None
        viewport: ViewportSize = {"width": width, "height": height}
        self._enter(browser.new_context(base_url=self.url, viewport=viewport, **options), art)

    def _enter(self, context: BrowserContext, art: bool) -> None:
        self.context = context
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults: list[str] = []
        self._art = art
        if not art:
            self.context.add_init_script(EMPTY_SHEETS)
        self._open_page()

    def _open_page(self) -> None:
        self.page = self.new_tab()
        self.devtools = self.context.new_cdp_session(self.page)
        if not self._art:
            self.devtools.send("Network.enable")
            self.devtools.send("Network.setBlockedURLs", {"urls": ["*/art/*"]})

    def reopen(self, path: str) -> None:
        """Close the tab, and open another."""
        self.page.close()
        self._open_page()
        self.page.goto(path)

    def new_tab(self) -> Page:
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_policy_violation)
        return page

    def _note_policy_violation(self, line: ConsoleMessage) -> None:
        if "Content Security" in line.text:
            self.faults.append(line.text)

    @property
    def api(self) -> Player:
        """A client of the API with this browser's profile."""
        if self._api is None:
            self._api = self._server.player({each["name"]: each["value"] for each in self.context.cookies()})
            self._api.get("/api/me")
            jar = self._api.http.cookies.items()
            self.context.add_cookies([{"name": name, "value": value, "url": self.url} for name, value in jar])
        return self._api

    @property
    def state(self) -> State:
        return self.api.get(f"/api/games/{self.page.url.rsplit('/', 1)[1]}")

    def change_settings(self, **settings: object) -> None:
        self.api.patch("/api/me", settings=settings)

    def keep_to_http(self) -> None:
        """From the next page on no socket opens, so that a test can watch or hold each move's request."""
        self.page.add_init_script(
            "WebSocket = class extends EventTarget { static OPEN = 1; readyState = 0; close() {} }"
        )

    def sit_connected(self, game: State, pace: float = HURRIED) -> None:
        """Like `sit`, and then wait for the state that the page asks for once its socket has opened."""
        with self.page.expect_response(lambda answer: "?after=" in answer.url):
            self.sit(game, pace)

    def open_lobby(self, game: State) -> None:
        self.page.goto(f"/games/{game['id']}")
        expect(self.page.locator("#lobby")).to_be_visible()

    def set_pace(self, rate: float) -> None:
        """Run this page's animations, and so the table's delays, at a multiple of their real speed."""
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})

    def resize(self, size: str) -> None:
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def switch(self, name: str, is_on: bool = True) -> None:
        """Set a switch in this page's settings, without opening them."""
        self.page.evaluate(SWITCH, [name, is_on])

    def set_look(self, look: str) -> None:
        is_easy, pixels = LOOKS[look]
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})
        self.switch("easy_to_see", is_easy)

    def settle(self) -> None:
        """Wait for pictures to load and for things to stop moving."""
        self.page.evaluate("""async () => {
          await Promise.allSettled([...document.images].map((image) => image.decode()));
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          for (const each of document.getAnimations()) if (each.playState === "running") each.finish();
        }""")

    def sit(self, game: State, pace: float = HURRIED) -> str:
        """Open a game's table, and say what it first asks for."""
        self.page.goto(f"/games/{game['id']}")
        return self.arrive(pace)

    def see_result(self, game: State) -> None:
        """Open a finished game, and go past its last summary."""
        self.sit(game)
        self.play_until("result")

    def open_details(self) -> None:
        """Of a result, once its hands are reviewed."""
        self.button("Details and review").click()
        expect(self.page.locator(".result-details [aria-busy]")).to_have_count(0)

    def arrive(self, pace: float = HURRIED) -> str:
        self.page.wait_for_url("**/games/*")
        self.set_pace(pace)
        return self.next_thing()

    def imported(
        self, hand: Hand, seat: int = 0, names: tuple[str, ...] = ("South", "West", "North", "East")
    ) -> str:
        """The token of a link to this finished hand."""
        text = coach.write_hand(coach.HandRecord(hand, names, seat))
        return str(self.api.http.post("/api/hands", content=text).raise_for_status().json()["token"])

    def replay(self, hand: Hand, at: int) -> State:
        """A game that stands where `hand` did after `at` plays, with this person to play."""
        token = self.imported(hand, hand.table.plays[at].seat)
        return self.api.post(f"/api/hands/{token}/replay", at=at)

    def await_calm(self) -> None:
        """Wait out the moment in which a new screen ignores presses."""
        self.page.wait_for_selector("html:not([data-settling])", state="attached")

    def next_thing(self) -> str:
        """Wait until the table asks for something: pass, play, summary, cover or result."""
        return str(self.page.wait_for_function(NEXT_THING).json_value())

    def hand(self, mark: str = "") -> list[str]:
        cards = self.page.locator(f"button[data-card]{mark}")
        return list(cards.evaluate_all("all => all.map((one) => one.dataset.card)"))

    def card(self, name: str) -> Locator:
        return self.page.locator(f"button[data-card='{name}']")

    def label(self, english: str) -> str | re.Pattern[str]:
        return reading.label(english, self.language)

    def button(self, name: str, within: str = ":root") -> Locator:
        return self.page.locator(within).get_by_role("button", name=self.label(name))

    def click(self, selector: str) -> None:
        """A real click, without Playwright's wait for two still frames, which makes a match slow."""
        self.page.locator(selector).first.click(force=True)

    def do(self, thing: str) -> None:
        """Do what the table asks, by clicking."""
        if thing == "pass":
            for name in self.hand()[-3:]:
                self.card(name).click()
            self.page.click("#pass")
        elif thing == "play":
            self.click("#finish:visible, .is-playable")
        elif thing == "summary":
            self.page.click("dialog.summary .primary")
        elif thing == "cover":
            self.page.click("#reveal")
            expect(self.page.locator("#cover")).to_be_hidden()

    def play_until(self, goal: str, do: Callable[[str], object] | None = None) -> None:
        while (thing := self.next_thing()) != goal:
            (do or self.do)(thing)
