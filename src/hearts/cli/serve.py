"""`hearts serve` and its options. Bare `hearts` is the same command, and also opens the browser."""

import gc
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from hearts.cli.options import Data, DatabaseUrl, setting

OPEN = "open"
DEFAULT_PORT = 8026


def serve(
    context: typer.Context,
    host: Annotated[str | None, setting("host", "H", "The address to listen on, if not loopback.")] = None,
    port: Annotated[int, setting("port", "P", "0 takes any free port.", min=0, max=65535)] = DEFAULT_PORT,
    data: Data = None,
    database: DatabaseUrl = None,
    lan: Annotated[bool, setting("lan", None, "Let phones on this network join, by a QR code.")] = False,
    public_url: Annotated[
        str | None, setting("public-url", "URL", "The address for invitations, such as a tunnel's.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, setting("allow-host", "NAME", "A host name to answer to.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None, setting("trusted-proxy", "IP", "A proxy whose X-Forwarded headers are believed.")
    ] = None,
    timezone: Annotated[
        str | None, setting("timezone", "TZ", "Where the day turns, such as Europe/London, if not here.")
    ] = None,
    limit: Annotated[list[str] | None, setting("limit", "NAME=N", "Change one of the limits.")] = None,
    # No environment variable, as Typer would split a command at its spaces.
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME=cmd:COMMAND", help="Offer an outside engine as a level.")
    ] = None,
    bot_timeout: Annotated[float, setting("bot-timeout", "S", "Seconds for one of its answers.")] = 30,
    device_edition: Annotated[
        Path | None, setting("device-edition", "DIR", "Offer this build of scripts/site, for offline play.")
    ] = None,
    access_log: Annotated[bool, setting("access-log", None, "Log every request.")] = False,
    lazy_compile: Annotated[
        bool, setting("lazy-compile", None, "Compile Expert and Master when first needed, not at start-up.")
    ] = False,
) -> None:
    """Serve the game without opening a browser."""
    # Imported objects are never freed, so they are frozen: the garbage collector then never scans them.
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
        # Typer ignores the variable when the option is given, which would drop the variable's other limits.
        limits=_split([os.environ.get("HEARTS_LIMIT", ""), *(limit or ())]),
        bots=bot or [],
        bot_timeout=bot_timeout,
        access_log=access_log,
        lazy_compile=lazy_compile,
        device_edition=device_edition,
    )
    if context.info_name == OPEN:
        launch.open_game(options)
    else:
        launch.serve(options)


def _split(values: list[str] | None) -> list[str]:
    """An option can be repeated, or given a list with commas, which suits an environment variable."""
    return [item for value in values or () for item in value.replace(",", " ").split()]
