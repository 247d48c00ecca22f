"""The device edition in Chromium, as a phone: `python -m bench.device DIR`, after `scripts/site DIR`."""

import argparse
import gzip
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean as average

import psutil
from playwright.sync_api import sync_playwright

from bench.figures import mean, spread
from tools.harness import chromium, workload
from tools.harness.device import SUBPATH, DeviceVisitor, StaticHost, seed
from tools.harness.server import Server
from tools.harness.visitor import Visitor

PAGES = {
    "": "#solo",
    "hollow": "#habits",
    "hollow/matches": "#history",
    "help": "#rules",
    "board": "[data-key]",
    "lesson#pass": "button[data-card]",
    "puzzles": "button[data-card]",
}
TIME_FRAMES = """() => {
  let last = performance.now();
  window.gaps = [];
  requestAnimationFrame(function frame(now) {
    gaps.push((now - last) / 1000);
    last = now;
    requestAnimationFrame(frame);
  });
}"""
TIME_MOVES = """() => performance.getEntriesByType("resource")
  .filter(({ name }) => name.includes("/moves")).map(({ duration }) => duration / 1000)"""


@contextmanager
def memory(label: str) -> Iterator[None]:
    """The proportional set size of the process that runs the page and the worker."""
    samples, done = [], threading.Event()

    def sample() -> None:
        while not done.wait(0.25):
            with suppress(psutil.Error):
                ours = psutil.Process().children(recursive=True)
                renderers = [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]
                samples.append(max((each.memory_full_info().pss for each in renderers), default=0) / 1e6)

    threading.Thread(target=sample).start()
    try:
        yield
    finally:
        done.set()
    print(f"Memory {label}: at most {max(samples):.0f} MB, and {samples[-1]:.0f} MB at the end")


def first_visit(visitor: DeviceVisitor, host: StaticHost) -> None:
    start = time.perf_counter()
    visitor.page.goto("")
    shown = time.perf_counter() - start
    visitor.await_installed()
    print(f"First visit: home in {shown:.1f} s, and ready in {time.perf_counter() - start:.1f} s")
    files = {
        host.folder / (path.partition("?")[0].removeprefix(SUBPATH) or "index.html") for path in host.asked
    }
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    stored = visitor.page.evaluate("navigator.storage.estimate()")["usage"]
    print(f"Download, gzipped: {size / 1e6:.2f} MB. Stored: {stored / 1e6:.0f} MB")


def cold_start(visitor: DeviceVisitor) -> float:
    """Seconds from opening it in a browser that has just started, by way of Play, to 13 cards."""
    visitor.restart()
    time.sleep(2)
    start = time.perf_counter()
    visitor.page.goto("")
    visitor.click("#solo .primary")
    visitor.page.locator("button[data-card]").nth(12).wait_for()
    return time.perf_counter() - start


def later_pages(visitor: DeviceVisitor, seconds: dict[str, list[float]]) -> None:
    for address, content in PAGES.items():
        start = time.perf_counter()
        visitor.page.goto(address, wait_until="commit")
        visitor.page.wait_for_function("(content) => document.querySelector(content)", arg=content)
        seconds.setdefault(address or "home", []).append(time.perf_counter() - start)
        visitor.page.wait_for_load_state("networkidle")


def hand_against_master(visitor: Visitor, label: str) -> None:
    """At the table's own pace."""
    visitor.set_pace(1)
    visitor.play_until("play")
    visitor.page.evaluate(TIME_FRAMES)
    start = time.perf_counter()
    visitor.play_until("summary")
    took, gaps = time.perf_counter() - start, visitor.page.evaluate("gaps")[1:]
    print(f"A hand {label} takes {took:.1f} s. Frames: {spread(gaps)}, longest {1000 * max(gaps):.0f} ms")
    if answers := visitor.page.evaluate(TIME_MOVES):
        print(f"A move is stored and answered in {mean(answers)}, longest {1000 * max(answers):.0f} ms")


def master(visitor: DeviceVisitor, host: StaticHost, hands: int) -> None:
    """Each side first plays some hands that aren't counted, as a browser compiles what it finds in use."""
    call = f"[choices(range(-3, 0)), choices(range({hands}))][1]"
    workload.choices(range(-3, 0))
    here, there = workload.choices(range(hands)), visitor.run_workload(host, call)
    native, browser = ([seconds for _, seconds in made] for made in (here, there))
    print(f"Master's choice: {mean(browser)}, longest {1000 * max(browser):.0f} ms. Natively {mean(native)}")
    agree = sum(ours[0] == theirs[0] for ours, theirs in zip(here, there, strict=True))
    print(f"That is {average(browser) / average(native):.2f} times as long. {agree} of {len(here)} agree")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=8)
    parser.add_argument("--hands", type=int, default=30)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        with StaticHost(seed(shutil.copytree(arguments.folder, Path(scratch, "site")))) as host:
            visitor = DeviceVisitor(playwright, Path(scratch, "browser"), host.url)
            with memory("on a first visit"):
                first_visit(visitor, host)
            visitor.restart()
            master(visitor, host, arguments.hands)

        starts: list[float] = []
        pages: dict[str, list[float]] = {}
        for _ in range(arguments.runs):
            starts.append(cold_start(visitor))
            later_pages(visitor, pages)
        for name, seconds in ({"From opening it offline to cards": starts} | pages).items():
            print(f"{name}: {mean(seconds)}")

        visitor.restart()
        with memory("over a start, a hand against Master and its review"):
            visitor.page.goto("")
            visitor.begin(level="master")
            hand_against_master(visitor, "on the device")
            start = time.perf_counter()
            visitor.page.get_by_role("link", name="Review").press("Enter")
            visitor.page.wait_for_selector(".options")
            print(f"A review: {time.perf_counter() - start:.1f} s")
        visitor.context.close()

        with Server(Path(scratch, "data")) as server:
            online = Visitor(chromium.launch(playwright), server)
            online.sit(online.api.create(level="master"))
            hand_against_master(online, "with a server")


if __name__ == "__main__":
    main()
