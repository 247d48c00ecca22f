"""The device edition when a download or the store fails, and when a new build arrives."""

import base64
import gzip
import hashlib
import io
import json
import shutil
import tarfile
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from hearts.store.opening import known_revisions
from tests.browser.test_screens import faults_of
from tools.harness.device import INSTALL_MS
from tools.harness.player import eventually

pytestmark = pytest.mark.slow

MIGRATION = f"""
from alembic import op
revision, down_revision = "9999", "{known_revisions()[-1]}"
def upgrade():
    op.execute("UPDATE profiles SET name = 'Migrated'")
"""
HAS_WAITING_BUILD = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 100));
  return worker?.state === "installed";
}"""
REPLACE_IN_STORE = """async ([name, old, put]) => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open(name));
  const transaction = database.transaction("blocks", "readwrite");
  const blocks = transaction.objectStore("blocks");
  let changed = 0;
  for (const [index, block] of (await result(blocks.getAll())).entries()) {
    const text = String.fromCharCode(...block);
    changed += text.includes(old);
    blocks.put(Uint8Array.from(text.replaceAll(old, put), (each) => each.charCodeAt()), index);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  return changed;
}"""


def test_a_first_visit_shows_home_at_once_and_carries_on_after_a_failed_download(on_device, host):
    visitor, host.withheld = on_device(host.url, locale="de"), "/0.tar"
    page = visitor.page
    visitor.context.add_init_script(
        "navigator.storage.persist = () => { localStorage.asked = 'to persist'; }"
    )
    page.goto("")
    expect(page.locator("#solo .primary")).to_have_text("Spielen")
    expect(page.locator("#installing [role=alert]")).to_contain_text("Download")
    assert faults_of(visitor, "home") == []

    host.withheld = None
    host.asked.clear()
    visitor.button("Try again").click()
    expect(page.get_by_role("progressbar")).not_to_have_attribute("aria-valuenow", "0")
    page.dblclick("#solo .primary")
    page.wait_for_url("**/games/*", timeout=INSTALL_MS)
    assert visitor.arrive() == "pass"
    assert (len(visitor.ask("GET", "api/me/games")[1]), page.evaluate("localStorage.asked")) == (
        1,
        "to persist",
    )
    assert not any(path.endswith("js/table/table.js") for path in host.asked)
    page.go_back()
    expect(page.locator(".unfinished")).to_be_visible()
    assert faults_of(visitor, "home") == []


def test_a_move_that_cannot_be_stored_is_refused_with_the_cause_and_nothing_is_lost(on_device, host):
    visitor = on_device(host.url)
    page = visitor.page
    visitor.install()
    visitor.begin(level="easy")
    visitor.play_until("play")
    before, table, origin = visitor.state, page.url, f"http://127.0.0.1:{host.port}"

    # A running browser remembers that there was room.
    visitor.restart()
    page = visitor.page
    visitor.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(table)
    visitor.do(visitor.arrive())
    expect(page.locator("#offline")).to_contain_text("This device has no room left")
    # The table keeps trying, and a read that meets one of its tries is refused along with it.
    assert eventually(lambda: visitor.state.get("view"), 60) == before["view"]
    assert (
        eventually(lambda: visitor.ask("GET", "api/me/export")[1].get("games"), 60)[0]["id"] == before["id"]
    )
    visitor.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(page.locator("#offline")).to_be_hidden()
    assert (visitor.next_thing(), len(visitor.state["view"]["hand"])) == ("play", 12)

    worker = visitor.context.service_workers[-1]
    worker.evaluate("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; null")
    assert visitor.ask("PATCH", "api/me", {"name": "Ada"})[1]["code"] == "device_refused"
    page.reload()
    expect(page.locator("main")).to_contain_text("This browser won't let the game save.")
    assert faults_of(visitor, "error") == []
    worker.evaluate("delete indexedDB.open")
    page.get_by_role("link", name="Try again").click()
    assert (visitor.arrive(), len(visitor.hand())) == ("play", 12)


def test_a_first_visit_or_a_forced_reload_at_any_address_arrives_there(on_device, host):
    visitor = on_device(host.url, locale="es")
    page = visitor.page
    page.goto("help?lang=de#rating", wait_until="commit")
    expect(page.locator("#rating h2")).to_have_text("Wertung", timeout=INSTALL_MS)
    assert page.url == f"{host.url}help?lang=de#rating"

    visitor.begin(level="easy")
    visitor.play_until("summary")
    page.goto(review := f"{page.url}/hands/1")
    host.asked.clear()
    visitor.devtools.send("Page.reload", {"ignoreCache": True})
    eventually(lambda: any(path.endswith("/lost.js") for path in host.asked))
    page.wait_for_selector(".options")
    assert page.url == review
    page.go_back()
    assert visitor.arrive() == "summary"


def test_a_store_that_cannot_be_opened_is_left_as_it_is_with_the_cause(on_device, host):
    visitor = on_device(host.url)
    page = visitor.page
    visitor.install()
    visitor.begin(level="easy")
    table, cards = page.url, visitor.hand()
    revision = known_revisions()[-1]
    for found, put, said in [("SQLite", "Broken", "are damaged"), (revision, "9999", "from a newer version")]:
        for old, new in [(found, put), (put, found)]:
            page.goto(f"http://127.0.0.1:{host.port}/else/where/than/the/edition")
            visitor.stop_workers()
            assert page.evaluate(REPLACE_IN_STORE, [host.url, old, new])
            page.goto(table)
            if new == put:
                expect(page.locator("main")).to_contain_text(said)
        assert (visitor.arrive(), visitor.hand()) == ("pass", cards)


def with_a_migration(host, folder):
    """Have the host serve a later build, which has one more pack."""
    build, packed = host.build, io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        entry = tarfile.TarInfo("hearts/store/migrations/versions/9999_later.py")
        entry.size = len(MIGRATION)
        archive.addfile(entry, io.BytesIO(MIGRATION.encode()))
    data, runtime = gzip.compress(packed.getvalue()), f"runtime/{build['id']}"
    shutil.copytree(host.folder, folder)
    (folder / runtime / "later.tar.bin").write_bytes(data)
    (folder / runtime).rename(folder / "runtime/later")
    build["packs"].append("later.tar")
    build["files"][f"{runtime}/later.tar.bin"] = (
        len(data),
        base64.b64encode(hashlib.sha256(data).digest()).decode(),
    )
    worker = f"{(folder / 'sw.js').read_text().partition('serve(')[0]}serve({json.dumps(build)});"
    (folder / "sw.js").write_text(worker.replace(build["id"], "later"))
    host.folder = folder


def test_a_new_build_arrives_whole_between_games_and_migrates_the_data(on_device, host, tmp_path):
    visitor = on_device(host.url)
    page = visitor.page
    visitor.install()
    visitor.begin(level="easy")
    visitor.play_until("play")
    table, cards = page.url, visitor.hand()

    with_a_migration(host, tmp_path / "later")
    host.asked.clear()
    host.withheld = "later.tar"
    assert not page.evaluate(HAS_WAITING_BUILD)
    host.withheld = None
    # The browser's own check may have begun while the file was withheld.
    assert page.evaluate(HAS_WAITING_BUILD) or page.evaluate(HAS_WAITING_BUILD)
    assert {path.rsplit("/", 1)[1] for path in host.asked if path.endswith(".bin")} == {"later.tar.bin"}
    page.reload()
    assert visitor.arrive() == "play"
    home = visitor.new_tab()
    home.goto("", wait_until="networkidle")
    home.wait_for_timeout(2000)
    assert visitor.ask("GET", "api/me")[1]["name"] != "Migrated"

    home.close()
    host.stop()
    page.goto("")
    name = page.locator("#shared [name=players]").first
    # Under test, Chromium doesn't stop an idle worker. If it has missed its moment, it waits for that.
    with suppress(AssertionError):
        expect(name).to_have_value("Migrated", timeout=15_000)
    visitor.stop_workers()
    expect(name).to_have_value("Migrated")
    assert page.evaluate("caches.keys()") == [f"{host.url} later"]
    page.goto(table)
    assert (visitor.arrive(), visitor.hand()) == ("play", cards)
