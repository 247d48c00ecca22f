"""A hash of the static files. Pages link to them under it, so a browser keeps each until an upgrade."""

import hashlib
from pathlib import Path

from hearts.i18n import catalogues

FOLDER = Path(__file__).parent / "static"


def fingerprint_of(*folders: Path) -> str:
    """One for all the files, as modules and stylesheets reach each other by relative addresses."""
    digest = hashlib.sha256()
    for folder in folders:
        for name in sorted(
            path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
        ):
            digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return f"v{digest.hexdigest()[:10]}"


FINGERPRINT = fingerprint_of(FOLDER, catalogues.FOLDER)
