"""The play that fills a release's sample: a little of everything that the product stores."""

from collections.abc import Sequence
from typing import Any

from tools.harness import puzzles
from tools.harness.player import Player, State, play_together, seat_friends
from tools.harness.world import World

Games = dict[str, State]
"""By a name that says what each is a sample of."""


def recklessly(state: State) -> list[str]:
    """Choices that give the coach mistakes to find."""
    by_rank = sorted(state["legal"], key=lambda card: "23456789TJQKA".index(card[0]))
    return by_rank[:3] if state["phase"] == "pass" else by_rank[-1:]


def is_midway(state: State) -> bool:
    return len(state["view"]["plays"]) > 8


def take_back(player: Player, state: State) -> State:
    """Play into the hand, and undo the last choice."""
    state = player.play(state, until=is_midway)
    return player.act(state, "undo", step=state["step"])


def rated_match(player: Player, level: str) -> State:
    """A rated match with one hand finished, and the next begun."""
    state = player.play_hands(player.create(level=level, target=100, rated=True))
    return player.play(state, until=is_midway)


def finished_games(world: World, zoe: Player, bea: Player) -> Games:
    """They finish in this order, a minute apart."""
    games = {"solo": zoe.play(zoe.create(level="medium"), choose=recklessly)}
    world.let_pass(60)
    games["daily"] = zoe.play(zoe.create("daily"))
    world.let_pass(60)
    games["practice"] = zoe.play(zoe.post("/api/daily/2027-03-09/practice"))
    world.let_pass(60)
    games["replay"] = zoe.play(zoe.act(games["solo"], "hands/1/replay", at=40))
    world.let_pass(60)
    games["resigned"] = zoe.act(rated_match(zoe, "hard"), "resign")
    world.let_pass(60)

    table, *_ = [each.post("/api/games", mode="public") for each in (zoe, bea)]
    for _ in range(2):
        # An open table deals after 20 s, and only to those who have polled in the last 15.
        for each in (zoe, bea):
            each.state(table)
        world.let_pass(10)
    bea.act(bea.move(bea.state(table)), "abandon")
    games["open table"] = zoe.play(zoe.state(table), choose=recklessly)
    world.let_pass(60)
    return games


def friends_table(world: World, zoe: Player, bea: Player, cy: Player, ed: Player) -> State:
    """Ed quits after the first hand. Cy takes his seat, and times out on a pass. Di asks for a seat."""
    table = seat_friends(zoe, bea, ed, clock=True, target=100)
    play_together([zoe, bea, ed], table, until=lambda state: state["sheet"])
    ed.act(table, "abandon")
    zoe.act(table, "admit", player=cy.act(table, "ask", name="Cy")["latecomers"][0]["id"], seat=2)
    state = play_together([zoe, bea], table, until=lambda state: len(state["sheet"]) == 2)
    for each in (zoe, bea):
        each.move(each.state(table))
    world.let_pass(state["clock"]["seconds_left"])
    assert cy.state(table)["players"][2]["timeouts"] == 1
    world.player().act(table, "ask", name="Di")
    return table


def unfinished_games(world: World, zoe: Player, others: Sequence[Player], solo: State) -> Games:
    friends = friends_table(world, zoe, *others)
    world.let_pass(1)
    table, *_ = [each.post("/api/games", mode="public") for each in (zoe, *others)]
    play_together([zoe, *others], table, until=is_midway)
    world.let_pass(1)
    return {
        "friends": friends,
        "open table": table,
        "rated solo": rated_match(zoe, "medium"),
        "solo with an undo": take_back(zoe, zoe.play_hands(take_back(zoe, zoe.create()))),
        "solo with a house rule": zoe.move(zoe.create(rules={"jack_of_diamonds": True})),
        "pass and play": zoe.move(zoe.act(zoe.create("shared", players=["Ada", "Bo"]), "reveal")),
        "practice": zoe.move(zoe.post("/api/daily/2027-03-08/practice")),
        "replay": zoe.act(solo, "hands/2/replay", at=20),
    }


def study(zoe: Player, solo: State) -> list[str]:
    """Review, share and import a hand, and try some puzzles. Gives the paths that show them."""
    hand = f"/api/games/{solo['id']}/hands/1"
    zoe.get(f"{hand}/review")
    shared = zoe.post(f"{hand}/share")["token"]
    file = zoe.http.get(f"/api/games/{solo['id']}/hands/2/export").text
    imported = zoe.http.post("/api/hands", content=file).json()["token"]
    tried = [puzzles.solve(zoe, choose)[0] for choose in (puzzles.right, puzzles.wrong)]
    mistake = zoe.get("/api/puzzles/next", mistakes="")
    puzzles.answer(zoe, mistake, mistake["legal"][: 3 if mistake["phase"] == "pass" else 1])
    paths = [f"/api/hands/{shared}", f"/api/hands/{shared}/review", f"/api/hands/{imported}"]
    return [*paths, "/api/puzzles", *(f"/api/puzzles/{each['id']}" for each in (tried[1], mistake))]


def import_profile(world: World, source: Player) -> Player:
    """A new profile that has imported the export of `source`."""
    player = world.player()
    export = source.http.get("/api/me/export").raise_for_status().content
    assert player.http.post("/api/me/import", content=export).raise_for_status().json()["games"]
    return player


def record(player: Player, paths: Sequence[str]) -> dict[str, Any]:
    return {"cookies": player.cookies, "answers": {path: player.get(path) for path in paths}}


def play_every_mode(world: World) -> dict[str, Any]:
    """Gives the players' cookies, their games' ids, and the answers that a later release must still give."""
    zoe, bea, cy, ed, phone = world.players(5)
    finished = finished_games(world, zoe, bea)
    paths = study(zoe, finished["solo"])
    unfinished = unfinished_games(world, zoe, [bea, cy, ed], finished["solo"])
    importer = import_profile(world, bea)
    zoe.patch("/api/me", name="Zoë 🦊", settings={"tap": "twice"})
    phone.post("/api/me/transfer", code=zoe.post("/api/me/code")["code"])
    zoe.get("/healthz")
    for page in ("/daily", "/hollow"):
        zoe.http.get(page).raise_for_status()

    profile = ["/api/me", "/api/me/games", "/api/me/export"]
    paths += [*profile, "/api/daily", "/api/daily/2027-03-10/par", "/api/daily/2027-03-10/par/3"]
    for game in (*finished.values(), *unfinished.values()):
        paths += [f"/api/games/{game['id']}?after={max(0, zoe.state(game)['last_event'] - 2)}"]
    return {
        "now": world.now,
        "transferred": phone.cookies,
        "finished": {name: game["id"] for name, game in finished.items()},
        "unfinished": {name: game["id"] for name, game in unfinished.items()},
        "code": zoe.post("/api/me/code")["code"],
        "others": [{"cookies": each.cookies, "me": each.get("/api/me")} for each in (bea, cy, ed)],
        "former": record(ed, [*profile, f"/api/games/{unfinished['friends']['id']}/hands/1"]),
        "imported": record(importer, profile),
        **record(zoe, paths),
    }
