"""Options that have an environment variable too, and those that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def setting(name: str, metavar: str | None, text: str, **more: Any) -> Any:
    variable = f"HEARTS_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, metavar=metavar, help=text, **more)


def _folder(typed: str) -> Path:
    """An unset shell variable gives an empty value, which as a path would mean the current folder."""
    if not typed:
        raise typer.BadParameter("It is empty. If it came from a shell variable, that isn't set.")
    return Path(typed)


Data = Annotated[
    Path | None, setting("data", "DIR", "Where games are kept, if not your data folder.", parser=_folder)
]
DatabaseUrl = Annotated[str | None, setting("database", "URL", "A postgresql:// address, for hosting.")]
