"""The Caddyfile and the systemd unit's settings, together, on loopback and with a local certificate."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.sockets import hear
from tools.harness.player import Player, eventually, first_choice, refusal
from tools.harness.postgres import free_port
from tools.harness.server import Server

CADDY = shutil.which("caddy")
DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "hearts.test"
CONFINED = f"""{{
    admin off
    debug
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
}}
import "{DEPLOY / "Caddyfile"}"
"""

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CADDY, reason="Caddy isn't installed.")]


@contextmanager
def caddy(folder, port, upstream):
    """Gives a TLS context that trusts this Caddy's own authority, and no other."""
    folder.mkdir()
    (folder / "Caddyfile").write_text(CONFINED)
    env = {"HOME": str(folder), "HEARTS_DOMAIN": f"{NAME}:{port}", "HEARTS_UPSTREAM": f"127.0.0.1:{upstream}"}
    adapted = subprocess.check_output([CADDY, "adapt", "--config", "Caddyfile"], cwd=folder, env=env)
    assert_confined(json.loads(adapted), port)
    (folder / "caddy.json").write_bytes(adapted)

    log = folder / "log"
    with (
        log.open("wb") as output,
        subprocess.Popen([CADDY, "run", "--config", "caddy.json"], cwd=folder, env=env, stderr=output) as run,
    ):
        try:
            eventually(lambda: run.poll() is not None or "certificate obtained" in log.read_text())
            assert run.poll() is None, log.read_text()
            yield ssl.create_default_context(cafile=next(folder.rglob("root.crt")))
        finally:
            run.kill()


def assert_confined(config, port):
    """Before Caddy runs, so that no edit of the Caddyfile can make this test reach beyond its machine."""
    apps = config["apps"]
    assert config["admin"] == {"disabled": True}
    assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
    for policy in apps["tls"]["automation"]["policies"]:
        assert policy["issuers"] == [{"module": "internal"}]
    (server,) = apps["http"]["servers"].values()
    assert server["listen"] == [f"127.0.0.1:{port}"]
    assert server["automatic_https"]["disable_redirects"] is True


def browser(port, trust):
    """It speaks to the site's name, which no DNS knows, at the loopback address."""
    return httpx.Client(
        base_url=f"https://127.0.0.1:{port}",
        headers={"host": f"{NAME}:{port}", "origin": f"https://{NAME}:{port}"},
        event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=NAME)]},
        verify=trust,
        trust_env=False,
        timeout=60,
    )


def is_answering(http):
    try:
        return http.get("/healthz").is_success
    except httpx.ConnectError:
        return False


@pytest.fixture
def hosted(tmp_path):
    port = free_port()
    site = f"https://{NAME}:{port}"
    unit = dict(re.findall(r"^Environment=(HEARTS_\w+)=(.*)", (DEPLOY / "hearts.service").read_text(), re.M))
    settings = unit | {"HEARTS_PUBLIC_URL": site, "HEARTS_DATA": str(tmp_path / "data")}
    with (
        Server(tmp_path / "data", "--access-log", env=settings) as server,
        caddy(tmp_path / "caddy", port, server.port) as trust,
        browser(port, trust) as http,
    ):
        eventually(lambda: is_answering(http))
        yield server, http, port, trust


def test_a_hand_over_https_and_wss(hosted):
    server, http, port, trust = hosted
    site = f"https://{NAME}:{port}"
    player, home = Player(http), http.get("/", headers={"x-forwarded-for": "192.0.2.7"})
    assert home.headers["set-cookie"].endswith("; Secure")
    assert player.create("friends", name="Ada")["lobby"]["url"].startswith(f"{site}/join/")
    assert refusal(http.post("/api/games", headers={"origin": "https://other.test"}))[1] == "cross_site"

    state = player.move(player.create())
    with connect(
        f"wss://{NAME}:{port}/api/games/{state['id']}/live",
        sock=socket.create_connection(("127.0.0.1", port)),
        ssl=trust,
        origin=site,
        additional_headers={"cookie": home.headers["set-cookie"].partition(";")[0]},
        proxy=None,
    ) as live:
        for number in range(13):
            move = {"type": "move", "id": number, "step": state["step"], "cards": first_choice(state)}
            live.send(json.dumps(move))
            state = hear(live, type="state", id=number)["state"]

    assert len(state["sheet"]) == 1
    assert player.state(state)["sheet"] == state["sheet"]
    # A visitor can't choose the address that the limits count.
    assert '"GET / HTTP/1.1" 200' in server.output
    assert "192.0.2.7" not in server.output


def test_a_move_sent_during_a_restart_waits_for_the_server(hosted, tmp_path):
    server, http, *_ = hosted
    player = Player(http)
    state = player.create()
    server.stop()
    with ThreadPoolExecutor() as threads:
        moved = threads.submit(player.move, state)
        eventually(lambda: "connection refused" in (tmp_path / "caddy" / "log").read_text())
        server.start()
        assert moved.result()["version"] > state["version"]
