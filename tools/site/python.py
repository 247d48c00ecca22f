"""The Python that runs in the browser: the standard library, our package and those that it imports."""

import io
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution, distributions, packages_distributions, version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from hearts.device import absent
from hearts.device.kernels import LIBRARY
from hearts.i18n import catalogues
from tools.site import kernels

_ROOT = Path(__file__).parents[2]
PYODIDE = _ROOT / "node_modules" / "pyodide"

_WHEELS = ("numpy==2.6.0", f"pydantic-core=={version('pydantic-core')}")
_WHEELS_FOR = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--ignore-requires-python")
_PURE = """
    alembic annotated_doc annotated_types anyio babel cachetools charset_normalizer fastapi hearts jinja2
    markupsafe openskill opentelemetry pydantic sqlalchemy starlette typing_extensions typing_inspection
""".split()  # noqa: SIM905
"""Copied from this environment, whose versions are pinned. Each works without its compiled parts."""
_UNUSED = """
    **/*.pyi **/*.pxd **/*.pyx **/*.h **/*.a **/*.txt **/py.typed **/tests **/testing *.dist-info bin
    alembic/templates anyio/_backends/_trio.py anyio/pytest_plugin.py babel/messages/frontend.py
    babel/messages/extract.py charset_normalizer/cli starlette/testclient.py
    hearts/batch hearts/cli hearts/device/js hearts/web/static pydantic/experimental pydantic/mypy.py
    pydantic/v1 numpy/_core/_*_tests.* numpy/_core/_simd.* numpy/_core/include numpy/_core/lib
    numpy/_pyinstaller numpy/conftest.py numpy/core numpy/f2py numpy/fft numpy/lib/recfunctions.py
    numpy/linalg/lapack_lite.* numpy/ma numpy/polynomial numpy/random/_examples numpy/random/lib
    sqlalchemy/connectors/*odbc.py sqlalchemy/dialects/m* sqlalchemy/dialects/oracle sqlalchemy/ext/[!_c]*
    sqlalchemy/orm
""".split()  # noqa: SIM905
_UNUSED_STANDARD = """
    _pydatetime.py _pyio.py _pyrepl asyncio/proactor_events.py asyncio/windows_* bdb.py cProfile.py cmd.py
    compileall.py concurrent/futures/process.py concurrent/interpreters doctest.py ftplib.py
    email/_header_value_parser.py email/headerregistry.py http/cookiejar.py http/server.py imaplib.py
    logging/config.py logging/handlers.py mailbox.py modulefinder.py multiprocessing optparse.py pdb.py
    pickletools.py plistlib.py poplib.py profile.py pstats.py pydoc.py pyodide/console.py smtplib.py
    socketserver.py symtable.py tarfile.py trace.py unittest urllib/request.py wave.py wsgiref xml xmlrpc
""".split()  # noqa: SIM905
_RUNTIME_TERMS = """Pyodide is under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide
It holds Python, under the Python Software Foundation License: https://docs.python.org/3/license.html"""
_PACK_BYTES = 8_000_000
"""A download that is cut short carries on from the last whole file."""


class Python(NamedTuple):
    standard: bytes
    """The standard library, as a zip that isn't compressed."""
    packs: list[bytes]
    """The packages, as tar files."""
    licences: str


def build(scratch: Path) -> Python:
    standard, packages = scratch / "standard", scratch / "packages"
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", standard)
    _remove(standard, _UNUSED_STANDARD)
    _collect(packages)
    licences = _licences(packages)
    _trim(packages)
    kernels.build(packages / "hearts" / "device" / LIBRARY.name, scratch)
    subprocess.run(["node", Path(__file__).with_name("bytecode.js"), standard, packages], check=True)
    # Alembic reads a migration's source.
    for source in (*standard.rglob("*.py"), *packages.rglob("*.py")):
        (source.with_suffix(".pyc") if "migrations" in source.parts[-3:] else source).unlink()
    files = files_in(packages)
    # Ours go apart, as they are what most builds change.
    ours = {name: files.pop(name) for name in list(files) if name.startswith("hearts/")}
    return Python(_zipped(standard), [*_packs(files), *_packs(ours)], licences)


def _collect(folder: Path) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--only-binary=:all:", *_WHEELS_FOR, f"--target={folder}", *_WHEELS], check=True)
    for name in _PURE:
        spec = find_spec(name)
        assert spec
        if spec.submodule_search_locations:
            skip = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c")
            shutil.copytree(spec.submodule_search_locations[0], folder / name, ignore=skip)
        else:
            shutil.copy(str(spec.origin), folder)


def _licences(wheels: Path) -> str:
    """Those of the packages, which ask to go with any copy."""
    owners = packages_distributions()
    names = {each for name in _PURE if name != "hearts" for each in owners[name]}
    texts = [
        f"{package.name} {package.version}: {file.name}\n\n{file.read_text('utf-8')}"
        for package in (*distributions(path=[str(wheels)]), *map(distribution, sorted(names)))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN|COPYING|NOTICE", file.name)
    ]
    return f"\n\n{'-' * 80}\n".join([(_ROOT / "LICENSE").read_text("utf-8"), _RUNTIME_TERMS, *texts])


def _trim(folder: Path) -> None:
    _remove(folder, [*_UNUSED, *(f"{name.replace('.', '/')}.*" for name in absent.MODULES)])
    locales = {"root", "en_001", "en_GB", "en_US", "en_US_POSIX", *catalogues.codes()}
    for data in (folder / "babel" / "locale-data").glob("*.dat"):
        if data.stem not in locales:
            data.unlink()


def _remove(folder: Path, patterns: list[str]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _zipped(folder: Path) -> bytes:
    """With no dates, like the packs, so that the same sources give the same build."""
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name, data in files_in(folder).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return written.getvalue()


def _packs(files: dict[str, bytes]) -> Iterator[bytes]:
    waiting = list(files.items())
    while waiting:
        written = io.BytesIO()
        with tarfile.open(fileobj=written, mode="w", format=tarfile.USTAR_FORMAT) as archive:
            while waiting and written.tell() < _PACK_BYTES:
                name, data = waiting.pop(0)
                entry = tarfile.TarInfo(name)
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
        yield written.getvalue()
