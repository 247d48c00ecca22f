"""Hand files that stop before the last card."""

import re
from dataclasses import replace

import pytest

from hearts import coach
from hearts.handfile import read_file, write_position
from tests.coach.sample import SAMPLE
from tests.support.positions import cut, random_hand, rewound

HAND = coach.read_hand(SAMPLE.read_bytes()).hand
TRICKS = [" ".join(card for _, card in trick.plays) for trick in HAND.table.tricks]
AT = next(at for at, (seat, _) in enumerate(HAND.table.plays) if seat == 0 and at % 4 == 3 and at > 8)
NUMBER, OPEN = AT // 4 + 1, TRICKS[AT // 4][:8]
MINE = f"My hand: {' '.join(HAND.deal[0])}\n"
PASSED = f"I passed {' '.join(HAND.passes[0])} to the left\n"
GOT = f"Got {' '.join(HAND.passes[3])}\n"
START = MINE + PASSED + GOT


def tricks(head, last=OPEN):
    return "".join(f"{head.format(n)}{cards}\n" for n, cards in enumerate([*TRICKS[: NUMBER - 1], last], 1))


@pytest.mark.parametrize("knows", ["own", "all", "held"])
@pytest.mark.parametrize("seed", range(4))
def test_a_saved_position_reads_back_the_same(seed, knows):
    hand = random_hand(seed)
    for at in (0, 1, 2, 3, 4, 5, 18, 31, 51):
        position = cut(hand, at, (seed + at) % 4, knows)
        again = read_file(write_position(position))
        for name in ("seat", "passing", "passes", "rules", "names", "hands", "may_hold", "to_move"):
            assert getattr(again, name) == getattr(position, name), (at, name)
        assert again.table.plays == position.table.plays
        assert again.deal[again.seat] == position.deal[again.seat]


def test_a_position_in_the_pass_reads_back_with_its_match():
    whole = replace(cut(HAND, 0), totals=(60, 74, 33, 50), target=100)
    for count in (0, 1):
        position = replace(whole, moves=whole.moves[:count])
        assert read_file(write_position(position)) == position


@pytest.mark.parametrize("knows", ["own", "all", "held"])
def test_a_position_that_is_played_out_is_a_finished_hand(knows):
    record = coach.read_hand(write_position(cut(HAND, 52, 2, knows)))
    assert (record.seat, record.hand.scores, record.hand.deal[2]) == (2, HAND.scores, HAND.deal[2])


@pytest.mark.parametrize(
    "text",
    [
        START + tricks("Trick {}: "),
        START + tricks("{}. "),
        START + tricks(""),
        START + tricks("T{} - ", f"{OPEN} ?"),
        START + tricks("Trick {}: ", f"{OPEN.lower().replace(' ', ', ')}  # what now"),
        START + tricks("Trick {}: ", "West {}, North {}, East {}".format(*OPEN.split())),
        "Tuesday's game\n" + START + "-----\n" + tricks("Trick {}: ") + "-----\nWhat now?\nRules: standard",
        f"Unplayed: {' '.join(rewound(HAND, AT).view(0).hand)}\n" + PASSED + GOT + tricks("{}. "),
    ],
    ids=range(8),
)
def test_as_people_type_it(text):
    assert read_file(text).view(0) == rewound(HAND, AT).view(0)


def test_in_the_first_trick_the_turn_is_the_writers():
    for seed in range(12):
        hand = random_hand(seed)
        at = seed % 3 + 1
        seat = hand.table.plays[at].seat
        text = re.sub(r"seat \d (\w\w)", r"\1", write_position(cut(hand, at, seat)))
        assert read_file(text).view(seat) == rewound(hand, at).view(seat)


def test_a_trick_with_no_cards_is_the_next_lead():
    position = read_file(START + tricks("Trick {}: ", "?"))
    assert position.table.plays == HAND.table.plays[: AT - 3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MINE, "Add 'Passing: left'"),
        (MINE + PASSED + tricks("{}. "), "Add its Pass and Received lines"),
        ("Passing: keep\n" + tricks("{}. "), "doesn't give this seat's cards"),
        (START + tricks("Trick {}: ", f"{OPEN[:5]} 1X"), "'1X' is not a card"),
        (START + tricks("", f"after that came {OPEN[:5]}") + "Rules: standard", "weren't understood"),
        (
            START + tricks("Trick {}: ").replace(TRICKS[0], TRICKS[0][:8]),
            "Line 4: Trick 1 needs 4 cards, not 3",
        ),
        (START + tricks("Trick {}: ").replace(f"Trick 2: {TRICKS[1]}\n", ""), "Trick"),
        (START + tricks("Trick {}: ", "2C"), "The 2♣ is played twice, here and on line 4"),
        (
            "Passing: keep\nDeal: 2C 5C 2D 4D 7D 2S 3S 4S 5S QS 2H 5H 8H\nPlayers: Me, Fennel, Olwen, Pip\n"
            "1. 2C AC 3D KC\n2. QC JC",
            "Line 5: The J♣ at trick 2 is impossible. Olwen showed no clubs at trick 1.",
        ),
    ],
    ids=range(9),
)
def test_a_fault_gets_its_cause(text, cause):
    with pytest.raises(coach.HandFileError) as raised:
        read_file(text)
    assert cause in str(raised.value)
