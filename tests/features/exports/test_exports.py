import threading
from concurrent.futures import ThreadPoolExecutor

from hearts.features.exports import exporting
from tools.harness.player import eventually


def test_exports_wait_in_their_own_lane_and_hold_up_nobody(world, monkeypatch):
    heavy, other = world.players(2)
    heavy.play_hands(heavy.create())
    write, release, writes = exporting._write, threading.Event(), []
    monkeypatch.setattr(
        exporting, "_write", lambda caller: (writes.append(caller), release.wait(60), write(caller))[2]
    )
    submit, asked = world.services.workers.exports.submit, []
    monkeypatch.setattr(
        world.services.workers.exports, "submit", lambda job: asked.append(job) or submit(job)
    )

    with ThreadPoolExecutor(16) as pool:
        exports = [pool.submit(world.player(heavy.cookies).get, "/api/me/export") for _ in range(16)]
        eventually(lambda: len(asked) == 16)
        assert other.play_hands(other.create())["sheet"]
        assert all(other.http.get(path).is_success for path in ("/", "/healthz", "/static/js/lib/api.js"))
        assert not any(export.done() for export in exports)
        release.set()
    assert (len(writes), {len(export.result()["games"][0]["hands"]) for export in exports}) == (1, {1})
