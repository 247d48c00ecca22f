"""The first visit over a link with a long round trip: `python -m bench.slow_link`.

A proxy delays every byte, and charges each new connection a round trip. The cache is cold, and Play is
pressed as soon as the home page has loaded.
"""

import argparse
import asyncio
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.figures import mean
from tools.harness import chromium
from tools.harness.server import Server
from tools.harness.visitor import Visitor

# A page's own clock times it, so that Playwright's polling adds nothing.
WATCH = """{
  addEventListener("click", () => (sessionStorage.pressed = Date.now()), true);
  const cards = new MutationObserver(() => {
    if (!document.querySelector("#table:not([hidden]) [data-card]")) return;
    cards.disconnect();
    requestAnimationFrame(() => (window.toCards = Date.now() - sessionStorage.pressed));
  });
  cards.observe(document, { subtree: true, childList: true });
}"""


def start_proxy(port: int, round_trip: float) -> int:
    """Relay to a port on this machine, from a thread. Returns the proxy's own port."""
    loop = asyncio.new_event_loop()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                loop.call_later(round_trip / 2, writer.write, data)
        loop.call_later(round_trip, writer.close)

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(round_trip)
        answers, requests = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(relay(reader, requests), relay(answers, writer))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    proxy = asyncio.run_coroutine_threadsafe(asyncio.start_server(serve, "127.0.0.1", 0), loop).result()
    return int(proxy.sockets[0].getsockname()[1])


def first_visit(visitor: Visitor, url: str) -> tuple[float, float]:
    """The seconds until the home page has loaded, and from Play until the cards show."""
    page = visitor.page
    page.add_init_script(WATCH)
    page.goto(url)
    home = page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart")
    page.locator("#solo .primary").tap()
    page.wait_for_url("**/games/*", wait_until="commit")
    cards = page.wait_for_function("() => window.toCards", polling=500).json_value()
    visitor.context.close()
    return home / 1000, cards / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=10)
    parser.add_argument("--round-trip", type=float, default=0.4, help="in seconds")
    parser.add_argument("--language", default="en")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data")) as server,
        sync_playwright() as driver,
    ):
        browser = chromium.launch(driver)
        url = f"http://127.0.0.1:{start_proxy(server.port, options.round_trip)}"
        # The first visit of all warms the server, and isn't counted.
        _, *visits = (
            first_visit(Visitor(browser, server, language=options.language, has_touch=True), url)
            for _ in range(options.visits + 1)
        )
    home, cards = zip(*visits, strict=True)
    print(f"The home page: {mean(list(home))}\nFrom Play to the cards: {mean(list(cards))}")


if __name__ == "__main__":
    main()
