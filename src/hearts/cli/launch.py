"""Starting the server: check the options, open the database, listen, and say where."""

import logging
import secrets
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import segno
import uvicorn

from hearts.cli import event_loop, network, server_file
from hearts.features.limits import Limits
from hearts.features.site import Site
from hearts.live.clock import Clock
from hearts.live.engines import Offer
from hearts.live.services import Services
from hearts.rules import InvalidInputError
from hearts.rules.errors import quoted
from hearts.store.errors import DatabaseInUseError
from hearts.store.opening import data_folder, open_database, sqlite_file
from hearts.web.app import create_app
from hearts.web.offline import check_edition
from hearts.web.protocol import HEADER_BYTES

_START_SECONDS = 2
_OPEN_FILES = 65_536


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    data: Path | None
    database: str | None
    lan: bool
    public_url: str | None
    host_names: list[str]
    trusted_proxies: list[str]
    timezone: str | None
    limits: list[str]
    bots: list[str]
    bot_timeout: float
    access_log: bool
    lazy_compile: bool
    device_edition: Path | None

    @property
    def folder(self) -> Path:
        return data_folder(self.data)


def open_game(options: Options) -> None:
    """Serve and open the browser, or open the game that is already running."""
    deadline = time.monotonic() + _START_SECONDS
    while not (server := server_file.find(options.folder)):
        try:
            return serve(options, when_ready=_browse)
        except (network.ListenError, DatabaseInUseError):
            # After a double click, the other copy has the port and the database but isn't answering yet.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)
    print(f"Hearts Hollow is already running at {server.url}", flush=True)
    if new := "--public-url" if options.public_url else options.bots and "--bot":
        print(f"It keeps the options that it started with. For a new {new}, stop it first.", flush=True)
    webbrowser.open(server.url)
    return None


def serve(options: Options, when_ready: Callable[[str], None] | None = None) -> None:
    clock = Clock(_zone(options.timezone))
    public_url = None if options.public_url is None else network.public_url(options.public_url)
    loop = event_loop.choose(sys.platform, Limits.parse(options.limits, is_public=public_url is not None))
    proxies = network.trusted_proxies(options.trusted_proxies, public_url)
    offer = Offer.parse(options.bots, options.bot_timeout)
    edition = options.device_edition and check_edition(options.device_edition.expanduser())
    with ExitStack() as undo:
        listener = undo.enter_context(network.listen(options.host, options.port))
        services = Services(*open_database(options.folder, options.database), clock, offer=offer)
        undo.callback(services.close)
        port = listener.getsockname()[1]
        url = network.own_url(options.host, port)
        lan_urls = network.lan_urls(options.host, port) if options.lan else []
        names = network.host_names([*options.host_names, options.host], options.lan)
        file = sqlite_file(options.folder, options.database)
        key = secrets.token_hex(32) if file else None
        site = Site(services, loop.limits, names, lan_urls[0] if lan_urls else None, public_url, key, edition)
        config = _configure(site, loop, proxies, options.access_log)

        server = server_file.RunningServer(url, site.instance, server_file.store_name(file), key)
        server_file.write(options.folder, server)
        print(f"Hearts Hollow is running at {url}\nPress Ctrl+C to stop. Every move is saved.", flush=True)
        if public_url:
            print(f"Friends can join at {public_url}", flush=True)
        if options.lan:
            _invite_phones(lan_urls)
        if not options.lazy_compile:
            services.workers.warm_up()
        if when_ready:
            when_ready(url)
        _run(config, listener)


def _configure(
    site: Site, loop: event_loop.EventLoop, proxies: list[str], access_log: bool
) -> uvicorn.Config:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    # Uvicorn warns of each malformed request and each offer of h2c, so any client could fill the log.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)
    return uvicorn.Config(
        create_app(site),
        loop=loop.name,
        http=loop.protocol,
        h11_max_incomplete_event_size=HEADER_BYTES,
        log_config=None,
        access_log=access_log,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        # Longer than a person takes over a move, so that one isn't sent just as its connection closes.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        ws_max_size=site.limits.message_bytes,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        ws_per_message_deflate=False,
    )


def _run(config: uvicorn.Config, listener: socket.socket) -> None:
    if sys.platform != "win32":
        import resource

        # The usual allowance of 256 or 1,024 files would run out long before the limit on sockets.
        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(ceiling, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _zone(name: str | None) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InvalidInputError(
            f"{quoted(name, 60)} is not a time zone. Try one like Europe/London."
        ) from None


def _invite_phones(urls: list[str]) -> None:
    if not urls:
        print("This machine isn't on a network, so phones can't reach it yet.", flush=True)
        return
    print(f"\nOn a phone on the same network, scan this code or open {urls[0]}")
    code = segno.make_qr(urls[0])
    try:
        code.terminal(compact=True, border=2)
    except UnicodeEncodeError:
        code.terminal(border=2)
    if urls[1:]:
        print(f"If that doesn't open, try {' or '.join(urls[1:])}")
    sys.stdout.flush()


def _browse(url: str) -> None:
    # On a thread, since a text-mode browser doesn't return until it is closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
