"""Finds a Chrome or Chromium. `python -m tools.harness.chromium` tries to download one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP hollow.test 127.0.0.1",
]
MISSING = "No Chrome or Chromium was found. Install one, or name it in HEARTS_TEST_BROWSER."


def find(playwright: Playwright) -> str | None:
    for name in [os.environ.get("HEARTS_TEST_BROWSER", ""), *NAMES]:
        if path := shutil.which(name):
            return path
    downloaded = playwright.chromium.executable_path
    return downloaded if Path(downloaded).exists() else None


def launch(playwright: Playwright) -> Browser:
    """A browser in which `hollow.test` names this machine, like a host on a home network."""
    return playwright.chromium.launch(executable_path=find(playwright), args=ARGUMENTS)


def main() -> None:
    with sync_playwright() as playwright:
        if not find(playwright):
            install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            if subprocess.run(install, capture_output=True).returncode:
                print(f"{MISSING} The browser tests will be skipped.", file=sys.stderr)


if __name__ == "__main__":
    main()
