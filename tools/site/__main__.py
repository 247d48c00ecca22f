"""Builds the device edition, a folder of static files: `scripts/site DIR`."""

import argparse
import base64
import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import hearts.device
from hearts.features.exports.file_reader import MOST_BYTES
from hearts.i18n import catalogues
from hearts.web.assets import bundled
from hearts.web.fingerprint import FINGERPRINT, FOLDER
from tools.site import pages, python

Files = dict[str, bytes]

_WORKER = 'import {{ serve }} from "./runtime/{id}/worker.js";\n\nserve({build});\n'
_OURS = re.compile(r"\w+\.html|sw\.js|licences\.txt|static|runtime")


def build(folder: Path) -> int:
    """Gives the size of a first visit's download, gzipped."""
    with TemporaryDirectory() as scratch:
        homes = {name: page.encode() for name, page in pages.first_visit(Path(scratch))}
        standard, packs, licences = python.build(Path(scratch))
    runtime, scripts, static = _runtime(standard, packs), _worker_scripts(), _static()
    digests = [_digest(data) for data in (runtime | scripts | static).values()]
    build_id = hashlib.sha256("".join(digests).encode()).hexdigest()[:12]
    kept = _in(f"runtime/{build_id}", runtime) | _in(f"static/{FINGERPRINT}", static)
    described = {
        "id": build_id,
        "fingerprint": FINGERPRINT,
        "pyodide": json.loads((python.PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packs": [name.removesuffix(".bin") for name in runtime if ".tar" in name],
        "mostBytes": MOST_BYTES,
        "files": {path: (len(data), _digest(data)) for path, data in kept.items()},
    }
    worker = {"sw.js": _WORKER.format(id=build_id, build=json.dumps(described)).encode()}
    fetched = (
        kept | worker | _in(f"runtime/{build_id}", scripts) | _for_first_visit(homes["index.html"], static)
    )
    _write(
        folder, fetched | homes | {"licences.txt": licences.encode(), "404.html": pages.not_found().encode()}
    )
    return sum(len(gzip.compress(data)) for data in (*fetched.values(), homes["index.html"]))


def _runtime(standard: bytes, packs: list[bytes]) -> Files:
    """Gzipped here, as some hosts wouldn't. Others would have the browser unpack a file named `.gz`."""
    large = {
        "pyodide.asm.wasm": (python.PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": standard,
        "troubles.json": json.dumps(pages.troubles()).encode(),
        **{f"{number}.tar": pack for number, pack in enumerate(packs)},
    }
    return {f"{name}.bin": gzip.compress(data, mtime=0) for name, data in large.items()}


def _worker_scripts() -> Files:
    """The browser keeps these with the worker."""
    own = sorted((Path(hearts.device.__file__).parent / "js").glob("*.js"))
    theirs = [python.PYODIDE / f"{name}.mjs" for name in ("pyodide", "pyodide.asm")]
    return {f"{path.stem}.js": path.read_bytes() for path in (*own, *theirs)}


def _static() -> Files:
    """Scripts go unbundled, as nothing here waits for a network."""
    files = {name: data for name, data in python.files_in(FOLDER).items() if not name.endswith(".ts")}
    # It lies in `static/`, and its addresses are read from there.
    files["app.webmanifest"] = files["app.webmanifest"].replace(b'"/static/', b'"').replace(b'"/"', b'"../"')
    return files | {f"words/{code}.js": catalogues.script(code) for code in catalogues.FILES}


def _for_first_visit(home: bytes, static: Files) -> Files:
    """What the home page asks the host for, and the worker later makes from the static files."""
    sheets = re.findall(r"css/[\w,]+,\w+\.css", home.decode())
    joined = {name: str(bundled(name, None)).encode() for name in sheets}
    named = ["app.webmanifest", *(icon["src"] for icon in json.loads(static["app.webmanifest"])["icons"])]
    return _in(f"static/{FINGERPRINT}", joined) | _in("static", {name: static[name] for name in named})


def _in(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _check(folder: Path) -> None:
    """Only an earlier build is replaced, and other files are left alone."""
    if folder.exists() and not folder.is_dir():
        raise SystemExit(f"{folder} is a file. Name a folder.")
    is_a_build = (folder / "sw.js").is_file() and (folder / "runtime").is_dir()
    if not is_a_build and any(_OURS.fullmatch(path.name) for path in folder.glob("*")):
        raise SystemExit(f"{folder} has files that the build would replace. Name an empty folder.")


def _write(folder: Path, files: Files) -> None:
    for name in ("static", "runtime"):
        shutil.rmtree(folder / name, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description="Build the device edition.")
    parser.add_argument("folder", metavar="DIR", type=Path, help="where its files go")
    folder = parser.parse_args().folder
    _check(folder)
    print(f"Built in {folder}. A first visit downloads {build(folder) / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
