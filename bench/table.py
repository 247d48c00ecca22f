"""The page's weight, and how soon a tapped card moves on a slow processor. Needs the `test` extra."""

import argparse
import statistics
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.support.server import Server

# From the moment of the tap's last event to the first frame in which the card is on its way.
WATCH_TAPS = """() => {
  window.delays = [];
  addEventListener("click", (tap) => {
    if (!tap.target.closest?.(".is-playable")) return;
    requestAnimationFrame(() => {
      const moving = tap.target.closest("button").getAnimations().length > 0;
      // A message posted now is heard once this frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => delays.push(moving ? performance.now() - tap.timeStamp : Infinity);
      port2.postMessage(null);
    });
  }, true);
}"""


def cold_bytes(visitor: Any) -> int:
    """All that crosses the wire, headers included, for the home page and then a table."""
    sizes: list[int] = []
    visitor.devtools.send("Network.enable")
    visitor.devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    visitor.page.goto("/", wait_until="networkidle")
    visitor.page.get_by_role("button", name="Play", exact=True).tap()
    visitor.arrive()
    visitor.page.wait_for_load_state("networkidle")
    return sum(sizes)


def tap_delays(visitor: Any, taps: int, slowdown: int) -> list[float]:
    visitor.page.evaluate(WATCH_TAPS)
    while len(delays := visitor.page.evaluate("delays")) < taps:
        if (thing := visitor.next_thing()) != "play":
            visitor.do(thing)
            continue
        visitor.set_pace(1)
        box = visitor.page.locator(".is-playable").first.bounding_box()
        visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        visitor.page.wait_for_timeout(400)
        visitor.page.touchscreen.tap(box["x"] + 20, box["y"] + 30)
        visitor.page.wait_for_function("(count) => delays.length > count", arg=len(delays), polling=200)
        visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        visitor.set_pace(20)
    return sorted(delays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=39)
    parser.add_argument("--slowdown", type=int, default=4)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data")) as server,
        sync_playwright() as driver,
    ):
        visitor = Visitor(chromium.launch(driver), server, "phone", has_touch=True, is_mobile=True)
        print(f"Home and a table, cold: {cold_bytes(visitor) / 1000:.1f} kB")
        delays = tap_delays(visitor, options.taps, options.slowdown)
    print(
        f"Tap to first moving frame, CPU slowed {options.slowdown}×, {len(delays)} taps: "
        f"median {statistics.median(delays):.0f} ms, from {delays[0]:.0f} to {delays[-1]:.0f}"
    )


if __name__ == "__main__":
    main()
