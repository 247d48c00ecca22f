"""Raw bytes, against a real server on a thread, so that its deadlines can be made short."""

import asyncio
import json
import select
import socket
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse
from types import SimpleNamespace

import pytest
import uvicorn
from fastapi import FastAPI, Request, WebSocket
from websockets.sync.client import connect as open_socket

from hearts.cli import event_loop
from hearts.features.limits import Limits
from hearts.web.guard import Guard
from tools.harness.player import eventually

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: localhost\r\n"
H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAAAAIAAAAB\r\n"
BY_LENGTH = (b"Content-Length: 8\r\n\r\n", b'{"a": 1}')
CHUNKED = (b"Transfer-Encoding: chunked\r\n\r\n", b'3\r\n{"a\r\n5\r\n": 1}\r\n0\r\n\r\n')
SHORT = 0.2

app = FastAPI()


@app.api_route("/", methods=["GET", "POST"])
async def echo(request: Request, wait: float = 0):
    await asyncio.sleep(wait)
    return (await request.body()).decode()


@app.websocket("/")
async def echo_once(websocket: WebSocket):
    await websocket.accept()
    await websocket.send_text(await websocket.receive_text())


@contextmanager
def serving(platform):
    loop = event_loop.choose(platform, Limits())
    guarded = Guard(
        app, SimpleNamespace(limits=loop.limits, cookie_name="token", serves=bool, public_url=None)
    )
    config = uvicorn.Config(
        guarded,
        loop=loop.name,
        http=loop.protocol,
        log_config=None,
        timeout_keep_alive=600,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as clients:
        address = listener.getsockname()
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        eventually(lambda: server.started)
        try:
            yield SimpleNamespace(
                connect=lambda: clients.enter_context(socket.create_connection(address, timeout=20)),
                open_socket=lambda: clients.enter_context(
                    open_socket("ws://localhost/", sock=socket.create_connection(address))
                ),
                loop=server.servers[0].get_loop(),
                connections=server.server_state.connections,
            )
        finally:
            clients.close()
            server.should_exit = True
            thread.join()


@pytest.fixture
def server():
    with serving(sys.platform) as server:
        yield server


def ask(connection, request):
    connection.sendall(request)
    response = HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize(("framing", "body"), [BY_LENGTH, CHUNKED], ids=["by length", "chunked"])
def test_an_offer_of_h2c_is_served_as_http_1(server, framing, body):
    connection, echoed = server.connect(), (200, '{"a": 1}')
    assert ask(connection, POST + H2C + framing + body) == echoed
    assert ask(connection, GET[:-2] + H2C + b"\r\n") == (200, "")

    # Waiting for the server's word makes sure that the body comes in a later packet.
    connection.sendall(POST + H2C + b"Expect: 100-continue\r\n" + framing)
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    assert ask(connection, body) == echoed

    assert ask(connection, POST + framing + body) == echoed
    assert ask(connection, POST + H2C + b"Connection: close\r\n" + framing + body) == echoed
    assert is_closed(connection)


def test_the_body_of_an_offer_is_never_taken_for_a_request(server):
    connection = server.connect()
    offer = POST + H2C + b"Content-Length: %d\r\n\r\n" % len(GET) + GET
    connection.sendall(offer + GET[:-2] + b"Connection: close\r\n\r\n")
    answers = connection.makefile("rb").read()
    assert answers.count(b"HTTP/1.1 200 OK") == 2
    assert json.dumps(GET.decode()).encode() in answers


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"CONNECT / HTTP/1.1\r\nHost: localhost\r\n\r\n", b"405"),
        (b"Hello!\r\n\r\n", b"400"),
        (b"\n", b"400"),
    ],
)
def test_what_is_not_for_us_is_refused(server, sent, status):
    connection = server.connect()
    connection.sendall(sent)
    assert connection.recv(12) == b"HTTP/1.1 " + status


def test_a_malformed_body_after_its_answer_closes_the_connection_quietly(server, caplog):
    connection = server.connect()
    assert ask(connection, POST + b"Origin: http://other.test\r\n" + CHUNKED[0])[0] == 403
    connection.sendall(b"not a chunk\r\n")
    assert is_closed(connection)
    assert "Traceback" not in caplog.text


def test_head_gets_the_headers_alone(server):
    connection = server.connect()
    connection.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
    head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert (head[:12], b"content-length: 2\r\n" in head, body) == (b"HTTP/1.1 200", True, b"")


@pytest.mark.parametrize("sent", [b"", GET[:-2]], ids=["nothing", "half"])
def test_a_connection_that_never_finishes_its_headers_is_closed(server, monkeypatch, sent):
    monkeypatch.setattr("hearts.web.protocol._HEADER_SECONDS", SHORT)
    connection = server.connect()
    connection.sendall(sent)
    assert is_closed(connection)


@pytest.mark.parametrize(
    ("earlier", "start", "drip"),
    [
        (None, GET[:-4], b"x"),
        (GET, GET[:-4], b"x"),
        (POST + b"Content-Length: 40000\r\n\r\n", b"", b"x"),
    ],
    ids=["first headers", "later headers", "an unread body"],
)
def test_dripping_bytes_does_not_put_the_deadline_off(server, monkeypatch, earlier, start, drip):
    if earlier:
        connection = server.connect()
        ask(connection, earlier)
    monkeypatch.setattr("hearts.web.protocol._HEADER_SECONDS", SHORT)
    if not earlier:
        connection = server.connect()
    with suppress(ConnectionError):
        connection.sendall(start)
        for _ in range(1000):
            connection.sendall(drip)
            if select.select([connection], [], [], SHORT / 10)[0]:
                break
        else:
            pytest.fail("The connection is still open.")
    assert is_closed(connection)


def test_the_deadline_spares_slow_answers_idle_connections_and_sockets(server, monkeypatch):
    monkeypatch.setattr("hearts.web.protocol._HEADER_SECONDS", 1)
    websocket, idle = server.open_socket(), server.connect()
    assert ask(idle, GET)[0] == 200
    # Timers fire in order, so this answer comes after any deadline that is wrongly still running.
    assert ask(server.connect(), GET.replace(b"/ ", b"/?wait=1.1 "))[0] == 200
    assert ask(idle, GET)[0] == 200
    websocket.send("still here")
    assert websocket.recv() == "still here"


@pytest.mark.parametrize(("framing", "body"), [BY_LENGTH, CHUNKED], ids=["by length", "chunked"])
def test_a_slow_body_is_refused(server, monkeypatch, framing, body):
    monkeypatch.setattr("hearts.web.body._BODY_SECONDS", 0.01)
    status, found = ask(server.connect(), POST + framing + body[:4])
    assert (status, found["code"]) == (408, "body_too_slow")


def test_a_body_declared_too_large_is_refused_before_it_is_sent(server):
    status, found = ask(server.connect(), POST + b"Content-Length: 40000\r\n\r\n")
    assert (status, found["code"]) == (413, "body_too_large")


def test_only_windows_has_its_sockets_capped():
    def sockets(platform, wanted):
        return event_loop.choose(platform, Limits(sockets=wanted)).limits.sockets

    assert [sockets(platform, 10_000) for platform in ("linux", "darwin", "win32")] == [10_000, 10_000, 71]
    assert sockets("win32", 7) == 7


def test_windows_gets_the_selector_loop_and_no_more_connections_than_it_can_watch(monkeypatch):
    monkeypatch.setattr("hearts.web.protocol.SELECT_CONNECTIONS", 2)
    with serving("win32") as server:
        assert type(server.loop) is asyncio.SelectorEventLoop
        server.open_socket()
        first = server.connect()
        assert ask(first, GET)[0] == 200
        assert is_closed(server.connect())
        first.close()
        eventually(lambda: len(server.connections) == 1)
        assert ask(server.connect(), GET)[0] == 200
