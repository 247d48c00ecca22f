"""A person at a browser, who can also reach the API to skip ahead to the moment under test."""

from playwright.sync_api import expect

from hearts import coach
from tools.harness import reading

SIZES = {
    "small": (320, 568),
    "phone": (390, 844),
    "short-phone": (390, 720),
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
  if ("settling" in document.documentElement.dataset) return false;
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
    def __init__(self, browser, server, size="phone", host="127.0.0.1", art=True, language="en", **options):
        width, height = SIZES[size]
        self.url = f"http://{host}:{server.port}"
        self.language = language
        if language != "en":
            options["locale"] = language
        self.context = browser.new_context(
            base_url=self.url, viewport={"width": width, "height": height}, **options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults = []
        self._server = server
        self._api = None
        self._art = art
        if not art:
            self.context.add_init_script(EMPTY_SHEETS)
        self._open_page()

    def _open_page(self):
        self.page = self.new_tab()
        self.devtools = self.context.new_cdp_session(self.page)
        if not self._art:
            self.devtools.send("Network.enable")
            self.devtools.send("Network.setBlockedURLs", {"urls": ["*/art/*"]})

    def reopen(self, path):
        """Close the tab, and open another."""
        self.page.close()
        self._open_page()
        self.page.goto(path)

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        return page

    @property
    def api(self):
        """A client of the API with this browser's profile."""
        if self._api is None:
            self._api = self._server.player({each["name"]: each["value"] for each in self.context.cookies()})
            self._api.get("/api/me")
            jar = self._api.http.cookies.items()
            self.context.add_cookies([{"name": name, "value": value, "url": self.url} for name, value in jar])
        return self._api

    @property
    def state(self):
        return self.api.get(f"/api/games/{self.page.url.rsplit('/', 1)[1]}")

    def change_settings(self, **settings):
        self.api.patch("/api/me", settings=settings)

    def keep_to_http(self):
        """From the next page on no socket opens, so that a test can watch or hold each move's request."""
        self.page.add_init_script(
            "WebSocket = class extends EventTarget { static OPEN = 1; readyState = 0; close() {} }"
        )

    def sit_connected(self, game, pace=HURRIED):
        """Like `sit`, and then wait for the state that the page asks for once its socket has opened."""
        with self.page.expect_response(lambda answer: "?after=" in answer.url):
            self.sit(game, pace)

    def open_lobby(self, game):
        self.page.goto(f"/games/{game['id']}")
        expect(self.page.locator("#lobby")).to_be_visible()

    def set_pace(self, rate):
        """Run this page's animations, and so the table's delays, at a multiple of their real speed."""
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def switch(self, name, is_on=True):
        """Set a switch in this page's settings, without opening them."""
        self.page.evaluate(SWITCH, [name, is_on])

    def set_look(self, look):
        is_easy, pixels = LOOKS[look]
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})
        self.switch("easy_to_see", is_easy)

    def settle(self):
        """Wait for pictures to load and for things to stop moving."""
        self.page.evaluate("""async () => {
          await Promise.allSettled([...document.images].map((image) => image.decode()));
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          for (const each of document.getAnimations()) if (each.playState === "running") each.finish();
        }""")

    def sit(self, game, pace=HURRIED):
        """Open a game's table, and say what it first asks for."""
        self.page.goto(f"/games/{game['id']}")
        return self.arrive(pace)

    def see_result(self, game):
        """Open a finished game, and go past its last summary."""
        self.sit(game)
        self.play_until("result")

    def arrive(self, pace=HURRIED):
        self.page.wait_for_url("**/games/*")
        self.set_pace(pace)
        return self.next_thing()

    def imported(self, hand, seat=0, names=("South", "West", "North", "East")):
        """The token of a link to this finished hand."""
        text = coach.write_hand(coach.HandRecord(hand, names, seat))
        return self.api.http.post("/api/hands", content=text).raise_for_status().json()["token"]

    def replay(self, hand, at):
        """A game that stands where `hand` did after `at` plays, with this person to play."""
        token = self.imported(hand, hand.table.plays[at].seat)
        return self.api.post(f"/api/hands/{token}/replay", at=at)

    def await_calm(self):
        """Wait until a new screen takes presses."""
        self.page.wait_for_selector("html:not([data-settling])", state="attached")

    def next_thing(self):
        return self.page.wait_for_function(NEXT_THING).json_value()

    def hand(self, mark=""):
        return self.page.eval_on_selector_all(
            f"button[data-card]{mark}", "all => all.map((one) => one.dataset.card)"
        )

    def card(self, name):
        return self.page.locator(f"button[data-card='{name}']")

    def label(self, english):
        return reading.label(english, self.language)

    def button(self, name, within=":root"):
        return self.page.locator(within).get_by_role("button", name=self.label(name))

    def click(self, selector):
        """A real click, without Playwright's wait for two still frames, which makes a match slow."""
        self.page.locator(selector).first.click(force=True)

    def do(self, thing):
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

    def play_until(self, goal, do=None):
        while (thing := self.next_thing()) != goal:
            (do or self.do)(thing)
