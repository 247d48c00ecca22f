import pytest

from hearts.live.workers import Workers


@pytest.fixture(autouse=True)
def compiled_here(monkeypatch):
    """An answer needs the engine, and another process to compile it would only take longer."""
    monkeypatch.setattr(Workers, "await_kernels", lambda self, level: None)
