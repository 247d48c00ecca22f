"""Firefox and WebKit as Debian ships them, which Playwright can't drive. Each can go, run and click."""

import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tools.harness.player import eventually

PATIENCE = 120


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} isn't installed.")


@contextmanager
def running(command, folder):
    """A program with a home of its own, which is ended along with all that it starts. Gives its log."""
    log = folder / "log"
    home = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env=home | {"HOME": str(folder)}, start_new_session=True
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def click_at(x, y):
    move = {"type": "pointerMove", "x": round(x), "y": round(y)}
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": [move, *press]}]


class Firefox:
    """Speaks WebDriver BiDi, which needs no driver."""

    def __init__(self, wire):
        self._wire, self._ids = wire, itertools.count()
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        wanted = next(self._ids)
        self._wire.send(json.dumps({"id": wanted, "method": method, "params": params}))
        while (answer := json.loads(self._wire.recv(PATIENCE))).get("id") != wanted:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def run(self, function):
        script, target = f"JSON.stringify(({function})() ?? null)", {"context": self._context}
        answer = self._call("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._call("input.performActions", context=self._context, actions=click_at(x, y))


class WebKit:
    """Speaks classic WebDriver."""

    def __init__(self, http, binary):
        self._http, self._session = http, ""
        wanted = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        self._session = "/" + self._call("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def _call(self, route, **body):
        answer = self._http.post(f"/session{self._session}{route}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def go(self, url):
        self._call("/url", url=url)

    def run(self, function):
        return self._call("/execute/sync", script=f"return ({function})()", args=[])

    def click(self, x, y):
        self._call("/actions", actions=click_at(x, y))


@contextmanager
def firefox(folder):
    program = installed("firefox-esr", "firefox")
    (profile := folder / "profile").mkdir()
    # With no names resolved, Firefox can't call on its makers' services.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with running(command, folder) as log:
        address = eventually(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()), PATIENCE)[1]
        with connect(f"{address}/session", proxy=None, max_size=None) as wire:
            yield Firefox(wire)


@contextmanager
def webkit(folder):
    binary = installed("MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [installed("xvfb-run"), "--auto-servernum", installed("WebKitWebDriver"), f"--port={port}"]
    with (
        running(command, folder),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as http,
    ):

        def is_listening():
            with suppress(httpx.ConnectError):
                return http.get("/status")

        eventually(is_listening, PATIENCE)
        yield WebKit(http, binary)
