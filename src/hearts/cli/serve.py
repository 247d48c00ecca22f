"""`hearts serve` and its options. Bare `hearts` is the same command, and also opens the browser."""

import gc
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

OPEN = "open"
DEFAULT_PORT = 8026


def _option(name: str, metavar: str | None, text: str, **more: Any) -> Any:
    variable = f"HEARTS_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, metavar=metavar, help=text, **more)


def serve(
    context: typer.Context,
    host: Annotated[str | None, _option("host", "H", "The address to listen on, if not loopback.")] = None,
    port: Annotated[int, _option("port", "P", "0 takes any free port.", min=0, max=65535)] = DEFAULT_PORT,
    data: Annotated[
        Path | None, _option("data", "DIR", "Where games are kept, if not your data folder.")
    ] = None,
    database: Annotated[
        str | None, _option("database", "URL", "A postgresql:// address, for hosting.")
    ] = None,
    lan: Annotated[bool, _option("lan", None, "Let phones on this network join, by a QR code.")] = False,
    public_url: Annotated[
        str | None, _option("public-url", "URL", "The address for invitations, such as a tunnel's.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, _option("allow-host", "NAME", "A host name to answer to.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None, _option("trusted-proxy", "IP", "A proxy whose X-Forwarded headers are believed.")
    ] = None,
    timezone: Annotated[
        str | None, _option("timezone", "TZ", "Where the day turns, such as Europe/London, if not here.")
    ] = None,
    limit: Annotated[list[str] | None, _option("limit", "NAME=N", "Change one of the limits.")] = None,
    access_log: Annotated[bool, _option("access-log", None, "Log every request.")] = False,
    lazy_compile: Annotated[
        bool, _option("lazy-compile", None, "Compile Expert and Master when first needed, not at start-up.")
    ] = False,
) -> None:
    """Serve the game without opening a browser."""
    # What is imported lives for ever, so the collector needn't walk it now, or pause requests for it later.
    gc.disable()
    from hearts.cli import launch

    gc.freeze()
    # Small collections often, so that no pause is long. A full one walks every game and socket, so is rare.
    gc.set_threshold(700, 0, 5_000)
    gc.enable()
    # The thread that commits gives up the GIL at every row, and by default could wait 5 ms to get it back.
    sys.setswitchinterval(0.0005)

    options = launch.Options(
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        data=data,
        database=database,
        lan=lan,
        public_url=public_url,
        host_names=_split(allow_host),
        trusted_proxies=_split(trusted_proxy),
        timezone=timezone,
        limits=_split(limit),
        access_log=access_log,
        lazy_compile=lazy_compile,
    )
    if context.info_name == OPEN:
        launch.open_game(options)
    else:
        launch.serve(options)


def _split(values: list[str] | None) -> list[str]:
    """An option can be repeated, or given a list with commas, which suits a variable."""
    return [item for value in values or () for item in value.replace(",", " ").split()]
