"""A visitor who plays through the HTTP API, as an outside script would."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor


def first_choice(state):
    """The lowest cards that will do."""
    return state["legal"][: 3 if state["phase"] == "pass" else 1]


def refusal(response):
    """The status and slug of a refusal, which must also carry a sentence."""
    body = response.json()
    assert set(body) == {"detail", "code"}, body
    assert body["detail"].endswith("."), body
    return response.status_code, body["code"]


def at_once(*actions):
    """Run functions on threads that all start together, and give their results."""
    barrier = threading.Barrier(len(actions))

    def run(action):
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def eventually(check, seconds=30):
    """What `check` gives, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, f"It didn't happen within {seconds} s."
        time.sleep(0.02)
    return found


def events(state, kind):
    return [event for event in state["events"] if event["type"] == kind]


class Player:
    """`get`, `post` and `patch` insist on success and give the JSON. Use `http` for refusals."""

    def __init__(self, http):
        self.http = http

    @property
    def cookies(self):
        return dict(self.http.cookies)

    def get(self, path, **params):
        return _json(self.http.get(path, params=params))

    def post(self, path, **body):
        return _json(self.http.post(path, json=body))

    def patch(self, path, **body):
        return _json(self.http.patch(path, json=body))

    def create(self, mode="solo", **options):
        defaults = {} if mode == "daily" else {"level": "easy", "target": 50}
        return self.post("/api/games", mode=mode, **defaults | options)

    def state(self, game, **params):
        """`game` is any of its states."""
        return self.get(f"/api/games/{game['id']}", **params)

    def act(self, game, action, **body):
        return self.post(f"/api/games/{game['id']}/{action}", **body)

    def attempt(self, game, action, **body):
        """Like `act`, but gives the response, whatever it is."""
        return self.http.post(f"/api/games/{game['id']}/{action}", json=body)

    def move(self, state, cards=None):
        return self.act(state, "moves", step=state["step"], cards=cards or first_choice(state))

    def play(self, state, until=lambda state: False, choose=first_choice):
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

    def play_hands(self, state, count=1):
        """Play until the sheet has this many hands."""
        return self.play(state, until=lambda state: len(state["sheet"]) >= count)


def seat_friends(host, *guests, start=True, **options):
    """The host's state at a new table with these guests."""
    state = host.create("friends", name="Host", **options)
    for number, guest in enumerate(guests, 1):
        guest.act(state, "join", name=f"Guest {number}")
    return host.act(state, "start") if start else host.state(state)


def play_together(players, game, until=lambda state: False, choose=first_choice):
    """Have friends, given in seat order, play to the end or until a condition holds. Gives the last state."""
    state = players[0].state(game)
    while state["phase"] != "over" and not until(state):
        player = players[state["waiting_for"][0]]
        state = player.state(game)
        state = player.move(state, choose(state))
    return state


def _json(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None
