"""The device's app, run here with no browser."""

import asyncio
import json
import re
from html import unescape

import pytest

from hearts.device.app import Device
from hearts.device.troubles import TROUBLES
from hearts.features.exports.file_reader import MOST_BYTES
from hearts.web.fingerprint import FOLDER

URL = "https://pages.test/someone/hearts/"


class Player:
    def __init__(self, file):
        self.file, self.changes = file, []
        self.device = Device(str(file), URL, lambda *change: self.changes.append(change))

    async def send(self, method, address, body=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        return await self.device.answer(method, address, [("content-type", "application/json")], data)

    async def ask(self, method, address, body=None):
        answer = await self.send(method, address, body)
        assert answer.status == 200, answer
        return json.loads(answer.body)

    async def play_a_hand(self, level="easy"):
        state = await self.ask("POST", "/api/games", {"mode": "solo", "level": level})
        return await self.play_to(state, 1)

    async def play_to(self, state, hands):
        while len(state["sheet"]) < hands:
            address, size = f"/api/games/{state['id']}", 3 if state["phase"] == "pass" else 1
            if state["phase"] == "wait":
                await asyncio.sleep(0.01)
                state = await self.ask("GET", address)
            else:
                move = {"step": state["step"], "cards": state["legal"][:size]}
                state = await self.ask("POST", f"{address}/moves", move)
        return state


@pytest.fixture
def run(tmp_path):
    def run(scenario, name="hearts.db"):
        async def whole():
            player = Player(tmp_path / name)
            try:
                return await scenario(player)
            finally:
                player.device.close()

        return asyncio.run(whole())

    return run


def test_the_file_alone_holds_all_that_has_been_answered(run, tmp_path):
    async def play(player):
        state = await player.play_a_hand()
        (tmp_path / "copy.db").write_bytes(player.file.read_bytes())
        assert player.changes[-1] == (state["id"], state["version"])
        return state

    state = run(play)
    resumed = run(lambda player: player.ask("GET", f"/api/games/{state['id']}"), "copy.db")
    assert (resumed["view"], resumed["sheet"]) == (state["view"], state["sheet"])


def test_links_and_redirects_lead_into_the_folder_and_a_name_stays_as_typed(run):
    async def check(player):
        name = 'A href="/x" src="/y"'
        await player.ask("PATCH", "/api/me", {"name": name})
        table = f"/games/{(await player.play_a_hand())['id']}"
        pages = ["/", "/help", "/board", "/lesson", "/puzzles", "/hollow/profile", table, f"{table}/hands/1"]
        for address in pages:
            page = (await player.send("GET", address)).body.decode()
            links = re.findall(r'\b(?:href|src|action)="(/[^"]*)', page)
            assert links
            assert [link for link in links if not link.startswith("/someone/hearts/")] == []
            assert address not in ("/", "/hollow/profile") or name in unescape(page)
        moved = dict((await player.send("GET", f"{table}/hands")).headers)
        assert moved["location"] == f"/someone/hearts{table}/hands/1"

    run(check)


@pytest.mark.parametrize(
    "address", ["/daily", "/watch", "/join", "/api/daily", "/api/challenges/1", "/healthz"]
)
def test_what_needs_other_people_is_absent(run, address):
    assert run(lambda player: player.send("GET", address)).status == 404


def test_no_page_speaks_of_what_is_absent(run):
    async def check(player):
        table = f"/games/{(await player.play_a_hand())['id']}"
        tabs = [f"/hollow/{tab}" for tab in ("progress", "prizes", "matches", "profile")]
        for address in ["/", "/help", "/board", "/lesson", "/puzzles", table, f"{table}/hands/1", *tabs]:
            answer = await player.send("GET", address)
            shown = re.sub(r"(?s)<script.*?</script>|<[^>]* hidden>.*?</|<[^>]*>", "", answer.body.decode())
            said = re.findall(
                r"(?i)leaderboard|on a board|daily|open table|friend|challenge|share and", shown
            )
            assert (address, answer.status, said) == (address, 200, [])

    run(check)


def test_a_body_past_the_limit_is_refused(run):
    answer = run(lambda player: player.send("POST", "/api/me/import", bytes(MOST_BYTES + 1)))
    assert (answer.status, json.loads(answer.body)["code"]) == (413, "body_too_large")


@pytest.mark.slow
def test_slow_work_runs_between_requests_and_idle_work_only_while_it_is_asked_for(run):
    async def check(player):
        await player.play_to(await player.play_a_hand("expert"), 2)
        counts = []
        for _ in range(3):
            counts.append((await player.ask("GET", "/api/me/habits"))["waiting"])
            # The job's pause is shorter, so it has run by the end of this one.
            await asyncio.sleep(0.1)
        assert counts == [2, 1, 0]

    run(check)


def test_the_first_page_has_the_same_words_for_each_trouble():
    script = (FOLDER / "js/device/worker.js").read_text(encoding="utf-8")
    assert dict(re.findall(r'^  (\w+): t\(\s*"(.*)"', script, re.M)) == {
        name: TROUBLES[name] for name in TROUBLES.keys() - {"damaged", "newer"}
    }
