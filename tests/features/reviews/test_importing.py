"""Importing a hand file: its seat, its rules and its match."""

import re

import pytest

from tests.coach.sample import SAMPLE
from tests.support.pages import hollow_of
from tools.harness.player import refusal

CLEAN = SAMPLE.read_text(encoding="utf-8")
UNCLEAR = "Asiento: 2\nSpot Hearts\n" + re.sub(r"(Seat|Rules):.*\n", "", CLEAN)


def send(player, text, **query):
    return player.http.post("/api/hands", content=text, params=query)


def path_of(answer):
    return f"/api/hands/{answer.raise_for_status().json()['token']}"


def test_a_doubt_is_refused_or_asked_and_the_answer_settles_it(world):
    player = world.player()
    assert refusal(send(player, UNCLEAR)) == (422, "invalid_hand_file")
    assert send(player, UNCLEAR, ask=True).json() == {
        "doubts": [
            "'Asiento: 2' wasn't understood, and could say whose hand it is.",
            "'Spot Hearts' wasn't understood, and could name a house rule.",
        ],
        "names": ["You", "Fennel", "Olwen", "Pip"],
        "seat": None,
        "rules": [],
    }
    assert hollow_of(player)["imported"] == []

    hand = player.get(path_of(send(player, UNCLEAR, seat=2, rules="jack_of_diamonds")))
    assert (hand["seat"], hand["scores"], hand["rule_titles"]) == (2, [9, 0, 3, 4], ["Jack of diamonds"])
    assert hand["names"] == ["Seat 0", "Fennel", "Olwen", "Pip"]
    assert "'jokers' is not a house rule" in send(player, UNCLEAR, rules="jokers").json()["detail"]


def test_an_import_is_amended_under_a_new_link_and_the_old_one_stands(world):
    player, friend = world.players(2)
    path = path_of(send(player, CLEAN))
    before = player.get(path)
    assert path_of(player.http.post(f"{path}/amend?seat=0&rules=standard")) == path

    amended = friend.get(path_of(friend.http.post(f"{path}/amend?seat=3&rules=omnibus")))
    assert (amended["seat"], amended["yours"], amended["scores"]) == (3, False, [9, 0, 3, 4])
    assert (amended["plays"], player.get(path)) == (before["plays"], before)
    assert [each["house_rules"] for each in hollow_of(friend)["imported"]] == [True]


@pytest.mark.parametrize(
    ("query", "cause"), [("seat=2", "Olwen can't be reviewed"), ("rules=no_passing", "Under no_passing")]
)
def test_an_amendment_that_the_cards_dont_allow_gets_its_cause(world, query, cause):
    player = world.player()
    path = path_of(send(player, re.sub(r"(Deal|Pass) [123].*\n", "", CLEAN)))
    assert player.http.post(f"{path}/amend?{query}").json()["detail"].startswith(cause)


def test_only_an_import_is_amended(world):
    player = world.player()
    token = player.act(player.play_hands(player.create()), "hands/1/share")["token"]
    assert refusal(player.http.post(f"/api/hands/{token}/amend?seat=1")) == (422, "invalid_input")


def test_saving_importing_and_amending_keep_the_matchs_totals(world):
    player = world.player()
    state = player.play_hands(player.create(target=75), 2)
    text = player.http.get(f"/api/games/{state['id']}/hands/2/export").text
    standing = f"Totals: {' '.join(map(str, state['sheet'][0]))}\nTarget: 75\n"
    assert standing in text

    path = path_of(send(player, text))
    world.restart()
    player = world.player()
    assert player.http.get(f"{path}/export").text == text
    assert standing in player.http.get(f"{path_of(player.http.post(f'{path}/amend?seat=1'))}/export").text


@pytest.mark.parametrize(
    ("label", "title"),
    [("My hand", "Your hand"), ("Me", "Your hand"), ("Pip's hand", "<bdi>Pip</bdi>’s hand")],
)
def test_an_import_is_listed_by_whose_hand_it_is(world, label, title):
    player = world.player()
    lines = re.findall(r"(?:Deal 0|Trick).*\n", CLEAN)
    path_of(send(player, "".join(lines).replace("Deal 0", label)))
    assert f"<b>{title}</b>" in player.http.get("/hollow/matches").text
