"""What Pyodide lacks, and what stands in for it. `js/python.js` runs this before it imports the app."""

import gc
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from types import ModuleType
from typing import Any

from hearts.device import absent

_SLOW_IMPORTS = (
    *("sqlalchemy", "pydantic", "fastapi", "alembic.command"),
    *("hearts.live.services", "hearts.web.rendering", "hearts.device.app"),
)


def prepare(fingerprint: str) -> Iterator[float]:
    """Do all of a start that needs no data, so that a snapshot of memory can replace it. Yields its progress.

    `fingerprint` is that of the static files, which Python doesn't have here.
    """
    _stand_in("hearts.web.fingerprint", FINGERPRINT=fingerprint)
    for name in absent.MODULES:
        _stand_in(name, __getattr__=_nothing)
    sys.modules["hearts.engine.jit"] = import_module("hearts.device.kernels")
    vars(import_module("anyio.to_thread"))["run_sync"] = _without_a_thread
    # First, as reading them takes memory for a moment, which the imports can then use.
    import_module("hearts.engine.weights").shipped()
    for done, name in enumerate(_SLOW_IMPORTS):
        yield done / len(_SLOW_IMPORTS) / 2
        import_module(name)
    steps = list(import_module("hearts.device.warming").steps())
    for done, step in enumerate(steps, len(steps)):
        yield done / len(steps) / 2
        step()
    gc.collect()
    gc.freeze()


async def answer(device: Any, method: str, address: str, headers: Any, body: Any) -> Any:
    """`Device.answer`, for arguments from JavaScript."""
    return await device.answer(method, address, headers.to_py(), body.to_bytes())


def _stand_in(name: str, **contents: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents)


def _nothing(name: str) -> None:
    """Any name can be imported from an absent module, and using it then fails."""
    if name.startswith("__"):
        raise AttributeError(name)


async def _without_a_thread(function: Callable[..., Any], *arguments: Any, **_options: Any) -> Any:
    """Pyodide's event loop does the same for `run_in_executor`."""
    return function(*arguments)
