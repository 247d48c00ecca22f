"""Private files, written whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PRIVATE = 0o600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft that only its owner can read, which takes the file's place if the block succeeds."""
    # On Windows, `tempfile` retries a folder that it may not write for hours (python/cpython#66305).
    folder = path.with_name(f".hearts-{secrets.token_hex(8)}")
    folder.mkdir(mode=0o700)
    try:
        draft = folder / "draft"
        draft.touch(PRIVATE)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    _sync_folder(path.parent)


def make_private(path: Path) -> None:
    """Take away everyone else's access to a file, if it exists and is this user's to change."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & PRIVATE)


def _sync_folder(folder: Path) -> None:
    """A power cut can undo a rename until this is done. Windows and some network disks can't do it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
