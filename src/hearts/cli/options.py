"""Options that have a variable too, and those that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def setting(name: str, metavar: str | None, text: str, **more: Any) -> Any:
    variable = f"HEARTS_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, metavar=metavar, help=text, **more)


Data = Annotated[Path | None, setting("data", "DIR", "Where games are kept, if not your data folder.")]
DatabaseUrl = Annotated[str | None, setting("database", "URL", "A postgresql:// address, for hosting.")]
