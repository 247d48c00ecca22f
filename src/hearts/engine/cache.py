"""The kernels' disk cache.

This extends Numba's private cache classes, since with `cache=True` alone a kernel goes stale when another
file changes, a damaged entry can crash the process, and an unwritable folder hangs it on Windows. The public
way to move the cache, NUMBA_CACHE_DIR, would move the user's own functions too.
"""

import contextlib
import hashlib
import pickle
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core.caching import CompileResultCacheImpl, FunctionCache, UserProvidedCacheLocator
from numba.core.serialize import dumps

from hearts.rules import bits, laws


def _folder() -> Path:
    """Numba notices changes only in a kernel's own file, so the folder is named for all the sources."""
    sources = [Path(bits.__file__), Path(laws.__file__), *sorted(Path(__file__).parent.rglob("*.py"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    if chosen := numba.config.CACHE_DIR:
        return Path(chosen, "hearts-hollow", "kernels", digest[:16]).absolute()
    return platformdirs.user_cache_path("hearts-hollow", appauthor=False) / "kernels" / digest[:16]


FOLDER = _folder()


def keep_on_disk(dispatcher: Any) -> None:
    dispatcher._cache = _SelfRepairingCache(dispatcher.py_func)


class _Locator(UserProvidedCacheLocator):  # type: ignore[misc]
    """Puts kernels in `FOLDER` without changing Numba's setting, which the user's own functions follow."""

    @classmethod
    def from_function(cls, function: Any, file: str) -> "_Locator":
        return cls(function, file)

    def get_cache_path(self) -> str:
        return str(FOLDER / self.get_suitable_cache_subpath(self._py_file))

    def ensure_cache_path(self) -> None:
        # Numba's own tries `tempfile`, which on Windows hangs in an unwritable folder (python/cpython#66305).
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)


class _Checksummed(CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code can unpickle without complaint, and then crash the process."""

    _locator_classes = (_Locator,)

    def reduce(self, compiled: Any) -> tuple[bytes, bytes]:
        data = dumps(super().reduce(compiled))
        return hashlib.sha256(data).digest(), data

    def rebuild(self, context: Any, entry: tuple[bytes, bytes]) -> Any:
        checksum, data = entry
        if hashlib.sha256(data).digest() != checksum:
            raise ValueError("The cached kernel doesn't match its checksum.")
        return super().rebuild(context, pickle.loads(data))


class _SelfRepairingCache(FunctionCache):  # type: ignore[misc]
    """Whatever can't be used counts as missing, so it is compiled and saved afresh."""

    _impl_class = _Checksummed

    def load_overload(self, arguments: Any, context: Any) -> Any:
        try:
            # The public method loads the whole compiler first, which costs each process 47 MiB and 0.4 s.
            compiled = self._load_overload(arguments, context)
        except Exception:  # Unpickling damaged bytes can raise almost anything.
            with contextlib.suppress(OSError):
                self.flush()
            return None
        # Two processes that save one kernel for different policies at once can pick the same file name.
        return compiled if compiled and tuple(compiled.signature.args) == tuple(arguments) else None

    def save_overload(self, arguments: Any, compiled: Any) -> None:
        # A full disk or an unwritable folder only costs the next process a compile.
        with contextlib.suppress(Exception):
            super().save_overload(arguments, compiled)
