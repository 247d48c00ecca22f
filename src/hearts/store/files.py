"""Writing a private file whole, or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft that only its owner can read, which takes the file's place if the block succeeds."""
    with tempfile.TemporaryDirectory(prefix=".hearts-", dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
