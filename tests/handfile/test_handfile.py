import random
import re

import pytest

from hearts import Hand, coach
from hearts.rules.errors import HandNotOverError
from tests.coach.sample import SAMPLE
from tools.harness.deals import MOON, finished, random_positions, rules_of

CLEAN = SAMPLE.read_text(encoding="utf-8")
SYMBOLS = dict(zip("CDSH", "♣♦♠♥", strict=True))


def cards_as(change):
    return re.sub(r"\b([2-9TJQKA])([CDSH])\b", lambda found: change(*found.groups()), CLEAN)


def between_cards(separator):
    return re.sub(r"(?<=[CDSH]) (?=[2-9TJQKA][CDSH])", separator, CLEAN)


def with_line(key, text):
    """The sample with one line changed, and that line's number."""
    lines = CLEAN.split("\n")
    index = next(index for index, line in enumerate(lines) if line.startswith(f"{key}:"))
    lines[index] = text(lines[index]) if callable(text) else text
    return "\n".join(lines), index + 1


def test_a_file_carries_the_totals_of_its_match():
    def text_of(*rules):
        return coach.write_hand(coach.HandRecord(finished(MOON, rules_of(*rules), (60, 74, -3, 50), 100)))

    plain = coach.read_hand(text_of()).hand
    assert (plain.totals, plain.target, plain.scores) == ((60, 74, -3, 50), 100, (0, 26, 26, 26))
    for text in (text_of("safe_moon"), text_of("safe_moon").replace("Totals:", "totals").replace("-3", "−3")):
        hand = coach.read_hand(text).hand
        assert (hand.totals, hand.target, hand.scores) == ((60, 74, -3, 50), 100, (-26, 0, 0, 0))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Rules: safe_moon\nTotals: 1 2 3 4", "no 'Target' line"),
        ("Rules: exact_target\nTarget: 100", "no 'Totals' line"),
        ("Totals: 1 2 3\nTarget: 100", "four whole numbers"),
        ("Totals: 1 2 3 x\nTarget: 100", "'x' is not a whole number"),
        ("Totals: 1 2 3 4\nTarget 0", "A target is a whole number"),
        ("Rules: no_passing", "the passing is keep"),
    ],
)
def test_terms_that_dont_fit_are_refused(lines, cause):
    with pytest.raises(coach.HandFileError, match=cause):
        coach.read_hand(with_line("Rules", lines)[0])


def test_any_hand_survives_writing_and_reading():
    rng = random.Random(0)
    for seat in [0, 1, 2, 3] * 5:
        *_, hand = random_positions(rng)
        names = ("Zoë 🦊", "#1, <b>: 2C", "سلمى", '"Pip"')
        record = coach.read_hand(coach.write_hand(coach.HandRecord(hand, names, seat)).encode())
        assert (record.names, record.seat, record.hand.deal) == (names, seat, hand.deal)
        assert [record.hand.view(each) for each in range(4)] == [hand.view(each) for each in range(4)]


def test_a_name_cant_add_a_line_or_command_a_terminal():
    record = coach.HandRecord(coach.read_hand(CLEAN).hand, ("a\nSeat: 2", "\x1b[31mb", "c", "d"))
    assert coach.read_hand(coach.write_hand(record)).names[:2] == ("a Seat: 2", "[31mb")


VARIANTS = {
    "lower case": cards_as(lambda rank, suit: (rank + suit).lower()).replace("Trick", "trick"),
    "upper case": CLEAN.replace("Passing: left", "PASSING: LEFT").replace("Deal", "DEAL"),
    "tens and symbols": cards_as(lambda rank, suit: rank.replace("T", "10") + SYMBOLS[suit]),
    "a phone's symbols": cards_as(lambda rank, suit: f"{rank} {SYMBOLS[suit]}\ufe0f"),
    "commas": between_cards(","),
    "commas and spaces": between_cards(" , "),
    "tabs and hard spaces": between_cards("\t\u00a0"),
    "no colons": CLEAN.replace(":", ""),
    "blank lines and indents": CLEAN.replace("\n", " \n\n  "),
    "a title": "Friday night\n" + CLEAN,
    "lines in another order": "\n".join(reversed(CLEAN.split("\n"))),
    "a seat by name": CLEAN.replace("Seat: 0", "Seat: you"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(name):
    assert coach.write_hand(coach.read_hand(VARIANTS[name])) == CLEAN


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Zoë José Søren François O’Neil"),
        ("cp1251", "Иван Ольга Пётр Олексій"),
        *(
            (name, "Zoë Юля 太郎 سلمى Nguyễn ★ Ω 🦊 ★Ace★ ÅÄÖ 👨\u200d👩\u200d👧")
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")
        ),
    ],
)
def test_a_name_reads_right_in_each_encoding(encoding, names):
    for name in names.split():
        assert coach.read_hand(CLEAN.replace("Pip", name).encode(encoding)).names[3] == name


def first_card(key):
    return re.search(f"{key}: (..)", CLEAN)[1]


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("Deal 1", lambda line: line[:-2] + first_card("Deal 0"), r"dealt twice: it is already on line \d+"),
        ("Deal 1", lambda line: line[:-2], "Deal 1 needs 13 cards, not 12"),
        ("Deal 1", lambda line: line[:-2] + "1X", "'1X' is not a card"),
        ("Deal 3", lambda line: line.replace("3", "4", 1), "seat from 0 to 3"),
        ("Deal 3", lambda line: line.replace("3", "2", 1), r"Deal 2 was already given on line \d+"),
        ("Pass 0", "Pass 0: 2C 3C", "exactly three"),
        ("Passing", "Passing: up", "left, right, across or keep"),
        ("Rules", "Rules: jokers", "'jokers' is not a house rule"),
        ("Rules", "Rulez: jack_of_diamonds", "doesn't start with"),
        ("Seat", "Seat: 4", "A seat is"),
        ("Name 1", "Name 1: " + "x" * 41, "at most 40"),
        ("Trick 1", "Trick 1: AS KS QS JS", "can't play the A♠"),
        ("Trick 2", "Trick 2: 2C 3C 4C 5C", "The 2♣ is played twice"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(key, text, cause):
    broken, number = with_line(key, text)
    with pytest.raises(coach.HandFileError, match=f"^Line {number}: .*{cause}"):
        coach.read_hand(broken)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no hand"),
        (CLEAN.encode("utf-16")[:-1], "cut short"),
        (CLEAN + "\n" * coach.FILE_LIMIT, "too large"),
        (CLEAN + "A remark\n" * 300, "too long"),
        (with_line("Trick 13", "")[0], "Only a finished hand"),
        (with_line("Trick 7", "")[0], "no 'Trick 7' line"),
        (with_line("Passing", "Passing: keep")[0], "nobody passes"),
    ],
    ids=range(7),
)
def test_a_file_that_isnt_a_whole_hand_is_refused(data, cause):
    with pytest.raises(coach.HandFileError, match=cause):
        coach.read_hand(data)


def test_random_damage_is_refused_or_read_but_never_crashes():
    rng, refused = random.Random(0), 0
    for _ in range(300):
        data = bytearray(CLEAN.encode())
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            assert coach.read_hand(bytes(data)).hand.is_over
        except coach.HandFileError:
            refused += 1
    assert refused > 100


def test_an_unfinished_hand_cant_be_written():
    with pytest.raises(HandNotOverError):
        coach.write_hand(coach.HandRecord(Hand(coach.read_hand(CLEAN).hand.deal)))
