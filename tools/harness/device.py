"""The device edition on a plain static host, and a person at a browser that keeps its data between runs."""

import inspect
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Playwright

from tools.harness import chromium, workload
from tools.harness.player import State
from tools.harness.visitor import SIZES, Visitor

SUBPATH = "/someone/hearts/"
INSTALL_MS = 240_000
INSTALLED = "html[data-root]:not([data-first-visit]) #solo"

_ASK = """async ([method, address, body]) => {
  const response = await fetch(address, { method, body, headers: { "Content-Type": "application/json" } });
  return [response.status, await response.text()];
}"""

# The seed lasts until the worker stops. If each start had the same one, games would get the same ids.
_SEED = """self.seed = (state) => {
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) bytes[index] = (state = (state * 48271) % 2147483647) >> 8;
    return bytes;
  };
};
addEventListener("activate", () => seed(2));
"""

_RUN_PYTHON = """async ([folder, build, source]) => {
  const runtime = `${folder}runtime/${build.id}`;
  const files = (await import(`${runtime}/files.js`)).createFiles(build, folder);
  const python = await (await import(`${runtime}/python.js`)).restore(build, files);
  return python.runPython(source);
}"""


def seed(folder: Path) -> Path:
    """Change a build so that, once installed, it deals the same cards in every run and every browser."""
    worker = folder / "sw.js"
    worker.write_text(_SEED + worker.read_text())
    return folder


class StaticHost:
    """Serves a folder at `SUBPATH` with no special header, and its `404.html` for what is missing.

    After `stop`, `start` takes the same port.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, 0
        self.asked: list[str] = []
        self.withheld: str | None = None
        """Files with this in their path aren't found."""

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{SUBPATH}"

    @property
    def build(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / "sw.js").read_text().partition("serve(")[2].rstrip(");\n")))

    def start(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: StaticHost, *request: Any) -> None:
        self._host = host
        super().__init__(*request, directory=host.folder)

    def translate_path(self, path: str) -> str:
        self._host.asked.append(path)
        is_there = path.startswith(SUBPATH) and not (self._host.withheld and self._host.withheld in path)
        return super().translate_path(path.removeprefix(SUBPATH) if is_there else "/nowhere")

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        self.error_message_format = (self._host.folder / "404.html").read_text().replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, *_: object) -> None:
        pass


class DeviceVisitor(Visitor):
    """`url` is that of the home page, and a path that doesn't start with a slash lies under it."""

    def __init__(
        self, playwright: Playwright, profile: Path, url: str, size: str = "phone", **options: Any
    ) -> None:
        self.url, self.language = url, options.get("locale", "en")
        width, height = SIZES[size]
        self._launch = partial(
            playwright.chromium.launch_persistent_context,
            profile,
            executable_path=chromium.find(playwright),
            args=chromium.ARGUMENTS,
            base_url=url,
            viewport={"width": width, "height": height},
            **options,
        )
        self._enter(self._launch(), art=True)

    def restart(self) -> None:
        """Quit the browser, and start it again with an empty tab."""
        self.context.close()
        faults = self.faults
        self._enter(self._launch(), art=True)
        self.faults += faults

    def install(self) -> None:
        """A first visit, up to the home page that the device itself draws."""
        self.page.goto("")
        self.await_installed()

    def await_installed(self) -> None:
        self.page.wait_for_selector(INSTALLED, timeout=INSTALL_MS)

    def ask(self, method: str, path: str, body: object = None) -> tuple[int, Any]:
        """A request by the open page."""
        text = None if body is None else json.dumps(body)
        status, answer = self.page.evaluate(_ASK, [method, self.url + path, text])
        return status, json.loads(answer or "null")

    @property
    def state(self) -> State:
        return dict(self.ask("GET", f"api/games/{self.page.url.rsplit('/', 1)[1]}")[1])

    def begin(self, **terms: object) -> str:
        """Sit at a new solo match, and say what it first asks for."""
        self.page.goto(f"games/{self.ask('POST', 'api/games', {'mode': 'solo'} | terms)[1]['id']}")
        return self.arrive()

    def run_workload(self, host: StaticHost, call: str) -> Any:
        """What a call to `workload.py` gives in the installed edition's Python, restored in a tab of its own."""
        source = f"{inspect.getsource(workload)}\nimport json\njson.dumps({call})"
        with self.context.new_page() as page:
            # The edition's own pages may not compile WebAssembly.
            page.goto(f"http://127.0.0.1:{host.port}/elsewhere")
            return json.loads(page.evaluate(_RUN_PYTHON, [host.url, host.build, source]))

    def reseed(self, number: int) -> None:
        """For deals after a restart."""
        workers = [each for each in self.context.service_workers if each.url.endswith("/sw.js")]
        workers[-1].evaluate("(number) => seed(number)", number)

    def stop_workers(self) -> None:
        """As a browser does when they are idle, or its memory is short."""
        self.devtools.send("ServiceWorker.enable")
        self.devtools.send("ServiceWorker.stopAllWorkers")
