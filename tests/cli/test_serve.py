import os
import signal
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import httpx
import pytest

from hearts.cli import network
from hearts.features.limits import Limits
from tools.harness.player import eventually
from tools.harness.server import HEARTS, Server, clean_environment

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("command", [["serve"], []], ids=["hearts serve", "hearts"])
def test_a_busy_port(complaint, command, monkeypatch, tmp_path):
    monkeypatch.setattr("hearts.cli.launch._START_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert (
            complaint(*command, "--port", port)
            == f"Port {port} is already in use. Choose another with --port."
        )
    assert not (tmp_path / "data").exists()


def test_a_missing_argument_is_named(complaint, capsys):
    assert complaint("review") == 2
    assert "Missing argument" in capsys.readouterr().err


def test_unusable_data(complaint, tmp_path):
    (tmp_path / "file").write_text("")
    assert "can't be written" in complaint("serve", "--data", tmp_path / "file")
    assert "can't be written" in complaint("serve", "--data", tmp_path / "file" / "below")
    (tmp_path / "hearts.db").write_text("Not a database at all.")
    assert "is damaged" in complaint("serve", "--data", tmp_path)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("timezone", "Mars/Olympus", "is not a time zone"),
        ("timezone", "../..", "is not a time zone"),
        ("trusted-proxy", "proxy", "IP address"),
        ("public-url", "hearts.test", "doesn't begin with https://"),
        ("public-url", "ftp://hearts.test", "doesn't begin with https://"),
        ("public-url", "https://", "no valid host name"),
        ("public-url", "https://*.hearts.test", "no valid host name"),
        ("public-url", "https://hearts.test:99999", "or port"),
        ("public-url", "https://hearts.test/hearts", "served at the root"),
        ("public-url", "https://ada:secret@hearts.test", "a password"),
        ("database", "mysql://localhost/hearts", "postgresql://"),
        ("device-edition", "nowhere", "holds no device edition"),
        ("limit", "sockets=1,fun=2", "'fun' is not a limit"),
    ],
)
def test_a_bad_option_or_variable(complaint, option, value, cause):
    assert cause in complaint("serve", f"--{option}", value)
    os.environ[f"HEARTS_{option.upper().replace('-', '_')}"] = value
    assert cause in complaint()


@pytest.mark.skipif(os.name != "posix", reason="The stand-in browser is a shell script.")
def test_hearts_opens_the_browser_and_run_twice_opens_the_running_game(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    opened.touch()
    with Server(tmp_path / "data", command=HEARTS, env={"BROWSER": str(browser)}) as server:
        eventually(opened.read_text)
        env = clean_environment(BROWSER=str(browser), HEARTS_DATA=str(server.data))
        second = subprocess.run(HEARTS, env=env, capture_output=True, text=True, timeout=60, check=True)
        assert second.stdout == f"Hearts Hollow is already running at {server.url}\n"
        assert opened.read_text().split() == [server.url] * 2

        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.output


def test_hosting_options_from_variables(tmp_path):
    env = {
        "HEARTS_LAN": "1",
        "HEARTS_HOST": "127.0.0.1",
        "HEARTS_ALLOW_HOST": "one.test, https://Two.test/",
        "HEARTS_TRUSTED_PROXY": "127.0.0.1",
        "HEARTS_TIMEZONE": "Pacific/Kiritimati",
        "HEARTS_LIMIT": "profiles_per_address=1",
        "HEARTS_ACCESS_LOG": "true",
        "PYTHONUTF8": "1",
    }
    with Server(tmp_path / "data", env=env) as server:
        assert f"scan this code or open {server.url}\n" in server.output
        assert server.output.count("█") > 100

        def visit(client):
            headers = {"host": "two.test", "x-forwarded-for": client, "x-forwarded-proto": "https"}
            return server.player().http.get("/api/daily", headers=headers)

        first, second, third = visit("192.0.2.1"), visit("192.0.2.2"), visit("192.0.2.2")
        assert [answer.status_code for answer in (first, second, third)] == [200, 200, 429]
        assert first.headers["set-cookie"].endswith("; Secure")
        midnight = time.time() + first.json()["seconds_to_next"]
        assert (midnight + 14 * 3600 + 60) % 86400 < 120
        assert '"GET /api/daily HTTP/1.1" 429' in eventually(lambda: "429" in server.output and server.output)


def test_forwarded_addresses_are_ignored_unless_the_proxy_is_trusted(tmp_path):
    with Server(tmp_path / "data", "--limit", "profiles_per_address=1") as server:
        answers = [
            server.player().http.get("/api/me", headers={"x-forwarded-for": f"192.0.2.{n}"}) for n in (1, 2)
        ]
        assert [answer.status_code for answer in answers] == [200, 429]


def test_friends_through_a_tunnel_are_counted_apart_and_cant_choose_their_address(tmp_path):
    with Server(tmp_path / "data", "--public-url", "https://family.tunnel.test") as server:
        code = server.player().create("friends", name="Host")["lobby"]["url"].rpartition("/")[2]

        def join(code, address, claimed):
            # A tunnel adds the visitor's address to the end of any that the visitor sent.
            headers = {"x-forwarded-for": f"{claimed}, {address}"}
            return http.get(f"/join/{code}", headers=headers).status_code

        http = server.player().http
        assert [join("WRONG", "192.0.2.1", f"198.51.100.{n}") for n in range(31)] == [404] * 30 + [429]
        assert join(code, "192.0.2.1", "127.0.0.1") == 429
        assert join(code, "192.0.2.2", "192.0.2.1") < 400


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have only one loopback address.")
def test_a_public_server_believes_no_other_machine(tmp_path):
    options = ["--public-url", "https://hearts.test", "--limit", "profiles_per_address=1"]
    with Server(tmp_path / "data", *options) as server:

        def visit(claimed):
            with httpx.Client(
                transport=httpx.HTTPTransport(local_address="127.0.0.2"), trust_env=False
            ) as http:
                return http.get(f"{server.url}/api/me", headers={"x-forwarded-for": claimed}).status_code

        assert [visit("192.0.2.1"), visit("192.0.2.2")] == [200, 429]


def test_no_proxy_is_assumed_for_a_forwarded_port_or_beside_a_named_one():
    assert network.trusted_proxies([], "http://hearts.test:8026") == []
    assert network.trusted_proxies(["192.0.2.9"], "https://hearts.test") == ["192.0.2.9"]


def test_a_public_url_brings_the_public_limits_and_each_setting_changes_one(complaint, monkeypatch):
    monkeypatch.setattr("hearts.cli.launch._configure", lambda site, *_: sys.exit(site.limits))
    public = {"games_per_profile": 30, "games_per_address": 300, "profiles_per_address": 120}
    assert complaint("serve", "--limit", "sockets=9") == Limits(sockets=9)
    os.environ["HEARTS_PUBLIC_URL"] = "https://hearts.test"
    assert complaint("serve", "--limit", "sockets=9") == Limits(**public, sockets=9)
    os.environ["HEARTS_LIMIT"] = "sockets=5,games_per_profile=50"
    assert complaint("serve", "--limit", "sockets=9") == Limits(
        **public | {"games_per_profile": 50}, sockets=9
    )


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Hearts.Test.:443/\n", "https://hearts.test"),
        ("http://hearts.test:443", "http://hearts.test:443"),
        ("https://cœur.test", "https://xn--cur-fya.test"),
        ("http://[2001:DB8::1]:8026", "http://[2001:db8::1]:8026"),
    ],
)
def test_a_public_url_is_read_as_a_browser_reads_it(typed, origin):
    assert network.public_url(typed) == origin


def test_the_likeliest_home_address_comes_first(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "10.8.0.2", "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert network.lan_urls("0.0.0.0", 80) == [
        "http://192.168.1.20:80",
        "http://10.8.0.2:80",
        "http://172.17.0.1:80",
    ]


def test_starting_loads_neither_numba_nor_alembic():
    script = "import sys, hearts.cli.launch; sys.exit(bool({'numba', 'alembic'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
