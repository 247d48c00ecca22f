"""The page's weight, and how soon a tapped card moves on a slow processor: `python -m bench.table`."""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.harness import chromium
from tools.harness.page_weight import cold_bytes
from tools.harness.server import Server
from tools.harness.visitor import Visitor

# Both clocks start at the tap's own time stamp, so they include the wait for the main thread.
WATCH_TAPS = """() => {
  window.frames_ms = [];
  window.paints_ms = [];
  let tappedAt;
  addEventListener("click", (tap) => {
    const card = tap.target.closest?.(".is-playable");
    if (!card) return;
    tappedAt = tap.timeStamp;
    // The browser reports no event that was painted in under 16 ms.
    paints_ms.push(16);
    requestAnimationFrame(() => {
      frames_ms.push(card.getAnimations().length > 0 ? performance.now() - tap.timeStamp : Infinity);
    });
  }, true);
  new PerformanceObserver((entries) => {
    for (const { name, startTime, duration } of entries.getEntries()) {
      if (name === "click" && Math.abs(startTime - tappedAt) < 1) paints_ms.splice(-1, 1, duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
}"""


def tap_delays(visitor: Visitor, taps: int, slowdown: int) -> dict[str, list[float]]:
    visitor.page.evaluate(WATCH_TAPS)
    while visitor.page.evaluate("frames_ms.length") < taps:
        if (thing := visitor.next_thing()) != "play":
            visitor.do(thing)
            continue
        visitor.set_pace(1)
        box = visitor.page.locator(".is-playable").first.bounding_box()
        assert box
        visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        visitor.page.wait_for_timeout(400)
        visitor.page.touchscreen.tap(box["x"] + 20, box["y"] + 30)
        # Asking the page anything now would hold up the very frame that is being timed.
        visitor.page.wait_for_timeout(400)
        visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        visitor.set_pace(20)
    return {
        "the first frame in which the card moves": visitor.page.evaluate("frames_ms"),
        "the next picture on screen, to 8 ms": visitor.page.evaluate("paints_ms"),
    }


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
    print(f"{options.taps} taps, with the processor slowed {options.slowdown}×:")
    for name, times in delays.items():
        print(f"  to {name}: median {statistics.median(times):.0f} ms, {min(times):.0f} to {max(times):.0f}")


if __name__ == "__main__":
    main()
