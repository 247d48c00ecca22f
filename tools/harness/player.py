"""A visitor who plays through the HTTP API, as an outside script would."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import httpx

State = Any
"""A game's state, as the API's JSON."""
Condition = Callable[[State], object]
Chooser = Callable[[State], Sequence[str]]
T = TypeVar("T")


def first_choice(state: State) -> list[str]:
    """The first legal card, or the first three for a pass."""
    return list(state["legal"][: 3 if state["phase"] == "pass" else 1])


def refusal(response: httpx.Response) -> tuple[int, str]:
    """The status and slug of a refusal, which must also carry a sentence."""
    body = response.json()
    assert set(body) == {"detail", "code"}, body
    assert body["detail"].endswith("."), body
    return response.status_code, body["code"]


def at_once(*actions: Callable[[], T]) -> list[T]:
    """Run functions on threads that all start together, and give their results."""
    barrier = threading.Barrier(len(actions))

    def run(action: Callable[[], T]) -> T:
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def eventually(check: Callable[[], T], seconds: float = 30) -> T:
    """Call `check` until its result is truthy, and give that result."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, f"It didn't happen within {seconds} s."
        time.sleep(0.02)
    return found


def events(state: State, kind: str) -> list[dict[str, Any]]:
    return [event for event in state["events"] if event["type"] == kind]


class Player:
    """`get`, `post` and `patch` assert success and give the JSON. Use `http` for refusals."""

    def __init__(self, http: httpx.Client) -> None:
        self.http = http

    @property
    def cookies(self) -> dict[str, str]:
        return dict(self.http.cookies)

    def get(self, path: str, **params: Any) -> Any:
        return _json(self.http.get(path, params=params))

    def post(self, path: str, **body: Any) -> Any:
        return _json(self.http.post(path, json=body))

    def patch(self, path: str, **body: Any) -> Any:
        return _json(self.http.patch(path, json=body))

    def create(self, mode: str = "solo", **options: Any) -> State:
        defaults = {} if mode == "daily" else {"level": "easy", "target": 50}
        return self.post("/api/games", mode=mode, **defaults | options)

    def state(self, game: State, **params: Any) -> State:
        """`game` is any of its states."""
        return self.get(f"/api/games/{game['id']}", **params)

    def act(self, game: State, action: str, **body: Any) -> State:
        return self.post(f"/api/games/{game['id']}/{action}", **body)

    def attempt(self, game: State, action: str, **body: Any) -> httpx.Response:
        """Like `act`, but gives the response, whatever it is."""
        return self.http.post(f"/api/games/{game['id']}/{action}", json=body)

    def move(self, state: State, cards: Sequence[str] | None = None) -> State:
        return self.act(state, "moves", step=state["step"], cards=cards or first_choice(state))

    def play(
        self, state: State, until: Condition = lambda state: False, choose: Chooser = first_choice
    ) -> State:
        """Play on alone, lifting covers and waiting for bots, to the end or until a condition holds."""
        deadline = time.monotonic() + 300
        while state["phase"] != "over" and not until(state):
            assert time.monotonic() < deadline, f"Stuck in the phase {state['phase']}."
            if state["phase"] == "cover":
                state = self.act(state, "reveal")
            elif state["phase"] == "wait":
                time.sleep(0.02)
                state = self.state(state)
            else:
                state = self.move(state, choose(state))
        return state

    def play_hands(self, state: State, count: int = 1) -> State:
        """Play until the sheet has this many hands."""
        return self.play(state, until=lambda state: len(state["sheet"]) >= count)


def seat_friends(host: Player, *guests: Player, start: bool = True, **options: Any) -> State:
    """The host's state at a new table with these guests."""
    state = host.create("friends", name="Host", **options)
    for number, guest in enumerate(guests, 1):
        guest.act(state, "join", name=f"Guest {number}")
    return host.act(state, "start") if start else host.state(state)


def play_together(
    players: Sequence[Player],
    game: State,
    until: Condition = lambda state: False,
    choose: Chooser = first_choice,
) -> State:
    """Have friends, given in seat order, play to the end or until a condition holds. Gives the last state."""
    state = players[0].state(game)
    while state["phase"] != "over" and not until(state):
        player = players[state["waiting_for"][0]]
        state = player.state(game)
        state = player.move(state, choose(state))
    return state


def _json(response: httpx.Response) -> Any:
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None
