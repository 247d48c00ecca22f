"""Faults of the file system that permissions can't cause here, since they don't stop root."""

import errno
import itertools
import os
from pathlib import Path
from types import SimpleNamespace

import pytest


def forbid_writing_as_on_windows(monkeypatch, folder):
    """Nothing can be made in the folder, and `tempfile` takes each refusal for a name that is in use."""
    refusals = itertools.count()

    def guarded(create, is_write):
        def attempt(path, *arguments, **options):
            if isinstance(path, str | Path) and Path(path).is_relative_to(folder) and is_write(*arguments):
                if next(refusals) > 100:
                    pytest.fail("It keeps trying.")
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return create(path, *arguments, **options)

        return attempt

    monkeypatch.setattr("os.mkdir", guarded(os.mkdir, lambda *_: True))
    monkeypatch.setattr("os.open", guarded(os.open, lambda flags, *_: flags & (os.O_WRONLY | os.O_RDWR)))
    monkeypatch.setattr("builtins.open", guarded(open, lambda mode="r", *_: "w" in mode))
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
