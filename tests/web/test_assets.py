"""A browser may keep what a page links to for good, and yet an upgrade never leaves it with a stale file."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from hearts.i18n.catalogues import FILES
from hearts.web import assets
from hearts.web.fingerprint import FINGERPRINT, fingerprint_of
from tests.page.test_modules import NODE


def test_all_that_a_page_links_to_is_kept_for_good(sqlite_world):
    player = sqlite_world.player()
    pages = ["/", "/help", "/hollow", "/daily", f"/games/{player.create()['id']}"]
    addresses = set(re.findall(r'"(/static/[^"#]+)', "".join(player.http.get(page).text for page in pages)))
    # An installed app is known by the address of its manifest.
    addresses.remove("/static/app.webmanifest")
    assert len(addresses) > 15
    for address in addresses:
        answer = player.http.get(address)
        assert (answer.status_code, answer.headers["cache-control"]) == (200, "max-age=31536000, immutable")


def test_an_address_without_the_fingerprint_is_revalidated(sqlite_world):
    http = sqlite_world.player().http
    answer = http.get("/static/art/deck.svg")
    assert answer.content == http.get(f"/static/{FINGERPRINT}/art/deck.svg").content
    assert (answer.headers["cache-control"], answer.headers["content-type"]) == ("no-cache", "image/svg+xml")
    assert http.get(answer.url, headers={"if-none-match": answer.headers["etag"]}).status_code == 304


def test_another_fingerprint_is_not_served(sqlite_world):
    assert sqlite_world.player().http.get("/static/v0123456789/art/deck.svg").status_code == 404


@pytest.mark.parametrize("path", ["", "missing.js", "art", "%2e%2e/assets.py", "/etc/passwd"])
def test_a_fingerprint_holds_nothing_but_the_static_files(sqlite_world, path):
    assert sqlite_world.player().http.get(f"/static/{FINGERPRINT}/{path}").status_code == 404


def test_any_change_to_the_files_makes_a_new_fingerprint(tmp_path):
    file = tmp_path / "js" / "one.js"
    file.parent.mkdir()
    file.write_text("1")
    first = fingerprint_of(tmp_path)
    file.touch()
    assert fingerprint_of(tmp_path) == first
    file.write_text("2")
    second = fingerprint_of(tmp_path)
    file.rename(file.with_name("two.js"))
    assert len({first, second, fingerprint_of(tmp_path)}) == 3


def test_each_script_is_sent_with_its_imports_and_without_comments_and_parses(sqlite_world):
    http, folder = sqlite_world.player().http, Path(assets.__file__).parent / "static"
    names = [path.relative_to(folder).as_posix() for path in folder.glob("js/*/*.js")]
    sent = {
        name: http.get(f"/static/{FINGERPRINT}/{name}").text
        for name in [*names, *(f"words/{code}.js" for code in FILES)]
    }
    assert [name for name, text in sent.items() if re.search(r'@param|from ?"\.', text)] == []
    parse = """for (const [identifier, text] of Object.entries(JSON.parse(fs.readFileSync(0))))
      new vm.SourceTextModule(text, { identifier })"""
    done = subprocess.run(
        [NODE, "--experimental-vm-modules", "--eval", parse],
        input=json.dumps(sent),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


def test_stylesheets_are_sent_together_and_each_only_once(sqlite_world):
    http = sqlite_world.player().http
    base, home, both = (
        http.get(f"/static/{FINGERPRINT}/css/{names}.css") for names in ("base", "home", "base,home,base")
    )
    assert (both.text, both.headers["content-type"]) == (
        f"{base.text}\n{home.text}",
        "text/css; charset=utf-8",
    )
    assert http.get(f"/static/{FINGERPRINT}/css/base,missing.css").status_code == 404
