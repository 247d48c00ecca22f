"""Whose hand it is and under which rules: read right, or asked."""

import random
import re

import pytest

from hearts import InvalidInputError, Rules, coach
from hearts.coach.review import choices_made
from tests.coach.sample import NAMES, open_spiel_game
from tests.handfile.test_typed_hands import BARE, MY_CARDS, TRICKS, WHOLE, items, seats_as, sub, without

NAMED = without("Seat|Rules")
NUMBERED = without("Name", NAMED)
COMPASS = seats_as("{key} {seat}:", ["South", "West", "North", "East"], text=NUMBERED)
JACK = Rules(jack_of_diamonds=True)

SEAT_LINES = items("""
Asiento: 2|Sitz 2|Place n° 2|Joueur: 2|Je suis le joueur 2|Me: 2|Player: 2|POV = 2|Note: I had seat 2
12.12.2026, Platz 2|Hand 3, seat 2|Title: from seat 2|Played by Sam|Sam (me)
""")
NAME_LINES = items("Recorded by: Olwen|Gespielt von Olwen|Olwen's hand|Yo = Olwen|Analyse for olwen please")
RULE_LINES = items("""
Omnibus|Hearts (omnibus)|Type: Omnibus Hearts|Spot Hearts|JD = -10|J♦ −10|The jack counts|Bonus: 10
Le valet de carreau vaut -10|Karo-Bube zählt 10 Minuspunkte|Q♠ breaks hearts|Moon: subtract 26
House rules apply|Title: Omnibus night|Note: J♦ is worth minus ten|Scores: 19 -7 0 4|25 Dec 2026, omnibus
Variant Black Maria|Mit Karobube|Avec le valet de carreau|Teams: 0/2 v 1/3|Équipes : 0 et 2, 1 et 3
""")
UNKNOWN_LINES = items("Siège: nord|Regeln: mit Bube|Место: север|Modalidad: con jota|Options: bonus")
HARMLESS = items("""
Date: 25 Dec 2026|Datum: 12.12.2026|2026-12-25 19:30|Saturday 4 May|3 de mayo de 2026
Played: 25 Dec 2026, 8 pm|Hand 3 of 8|Final scores:|Friday night Hearts|Standard rules
Hand 3|Game 2, hand 1|Scores: 19 3 0 4|Punkte: 19 3 0 4|Ana 19, Bo 3, Cy 0, Di 4|Final score: 19|Target: 100
Totals: 45 62 30 71|Score after hand 3: 45-62-30-71|Title: A night in|-----|Tricks:|# Omnibus, from seat 2
""")
TITLES = items(
    "Kitchen table|Pass and play at Mum’s|Soirée chez Léa|=== Hearts ===|Friday Hearts|A hand of Hearts"
)


def everywhere(line, text):
    return f"{line}\n{text}", text.replace("Trick 1:", f"{line}\nTrick 1:"), f"{text}{line}"


def asked(text, **choices):
    with pytest.raises(coach.HandFileError, match=r"Add a|Put the rule") as caught:
        coach.read_hand(text, **choices)
    return str(caught.value)


@pytest.mark.parametrize(
    ("line", "file"), [*((line, NUMBERED) for line in SEAT_LINES), *((line, NAMED) for line in NAME_LINES)]
)
def test_a_line_that_could_name_the_seat_is_asked_about_until_a_seat_is_given(line, file):
    for text in everywhere(line, file):
        assert re.match(
            rf"Line \d+: .{re.escape(line)}.*Add a 'Seat:' line with one of 0, 1, 2, 3", asked(text)
        )
        assert coach.read_hand(f"{text}\nSeat: 2").seat == coach.read_hand(text, seat="2").seat == 2


@pytest.mark.parametrize("line", RULE_LINES)
def test_a_line_that_could_name_a_rule_is_asked_about_until_rules_are_given(line):
    for text in (*everywhere(line, NUMBERED), *everywhere(line, f"Seat: 0\n{NAMED}")):
        assert re.match(rf"Line \d+: .{re.escape(line)}.*'Rules: standard'", asked(text))
        assert coach.read_hand(text, rules=JACK).hand.scores == (9, 0, 3, 4)
        assert coach.read_hand(f"{text}\nRules: omnibus").hand.scores == (9, 0, 3, 4)
        assert coach.read_hand(text, rules=Rules()).hand.scores == (19, 0, 3, 4)


@pytest.mark.parametrize("line", UNKNOWN_LINES)
def test_a_line_of_no_known_kind_is_asked_about_until_both_are_given(line):
    for text in everywhere(line, COMPASS):
        assert re.search("one of South, West, North, East.*'Rules: standard'", asked(text))
        assert "Seat:" not in asked(text, seat="north")
        assert "Rules:" not in asked(text, rules=JACK)
        assert coach.read_hand(f"{text}\nSeat: North\nRules: standard").names[0] == "North"


@pytest.mark.parametrize("file", [NUMBERED, NAMED, COMPASS, f"My hand: {MY_CARDS}\n{TRICKS}"], ids=range(4))
def test_titles_dates_and_scores_need_no_seat_or_rules_line(file):
    clean = coach.write_hand(coach.read_hand(file))
    texts = [text for line in HARMLESS for text in everywhere(line, file)]
    for text in (*texts, *(f"{title}\n{file}" for title in TITLES)):
        assert coach.write_hand(coach.read_hand(text)) == clean


@pytest.mark.parametrize(
    "text",
    [
        seats_as("{seat}:", ["Ann", "Bo", "Ich", "Di"], "Deal|Pass", NUMBERED),
        NAMED.replace("You", "Ann").replace("Olwen", "Yo"),
        NUMBERED.replace("Deal 2:", "Deal 2 (moi):"),
        NUMBERED.replace("Deal 2:", "Deal 2 io:"),
        sub("^(Deal 2.*)", r"\1 <- ich", NUMBERED),
        NAMED.replace("Olwen", "Me"),
    ],
    ids=range(6),
)
def test_nobody_is_taken_for_the_writer_by_coming_first(text):
    assert "Add a 'Seat:' line" in asked(text)
    record = coach.read_hand(text, seat=2)
    assert record.hand.scores[record.seat] == WHOLE.hand.scores[2]


@pytest.mark.parametrize(
    "text",
    [
        NAMED.replace("You", "Ann").replace("Olwen", "You"),
        NUMBERED.replace("Deal 2:", "Deal 2 (me):"),
        f"Player 2: me\n{NUMBERED}",
        f"I was Olwen\n{NAMED}",
        "Seat: Olwen\n" + seats_as("{seat}:", WHOLE.names, "Deal|Pass", NUMBERED),
    ],
    ids=range(5),
)
def test_a_seat_that_is_marked_as_the_writers_is_the_one_reviewed(text):
    record = coach.read_hand(text)
    assert record.hand.deal[record.seat] == WHOLE.hand.deal[2]


def test_a_rule_is_asked_about_wherever_it_hides():
    assert "Line 18" in asked(sub("^(Trick 4.*)", r"\1 (J♦ -10)", NUMBERED))
    assert "Line 2" in asked(f"Rules:\n- J♦ counts -10\n{NUMBERED}")
    assert "Line 1" in asked(f"Variant - Black Lady\n{NUMBERED}")


def test_the_callers_choices_overrule_the_file():
    record = coach.read_hand(BARE.replace("standard", "jokers") + "Shoot the sun", seat="Pip", rules=JACK)
    assert (record.seat, record.hand.rules) == (3, JACK)
    with pytest.raises(InvalidInputError, match="A seat is"):
        coach.read_hand(BARE, seat=4)


def test_open_spiels_actions_take_a_seat_and_rules_too():
    actions = open_spiel_game(random.Random(0)).history_str()
    record = coach.read_hand(f"Seat: 2\nRules: omnibus queen_breaks_hearts\n{actions}")
    assert (record.seat, record.hand.rules.in_force) == (2, ["jack_of_diamonds", "queen_breaks_hearts"])
    assert "Omnibus" in asked(f"Omnibus\n{actions}")


def test_a_heading_in_another_language_isnt_taken_for_a_name():
    tricks = TRICKS.replace("Trick", "Pli")
    record = coach.read_hand(f"Ma main: {MY_CARDS}\nDonné à gauche: TC 3D AD\n{tricks}")
    assert (record.names[record.seat], record.hand.scores) == ("You", WHOLE.hand.scores)


@pytest.mark.parametrize("keys", [("Deal", "Pass", "Trick"), ("Main", "Écart", "Pli")])
@pytest.mark.parametrize(
    ("card", "typed"), [("QS", "D♠"), ("JC", "♣V"), ("KH", "RH"), ("AD", "1D"), ("TC", "10X"), ("QH", "DH")]
)
def test_an_unknown_card_is_named_as_the_cause(keys, card, typed):
    text = without("Passing", NUMBERED)
    for english, key in zip(("Deal", "Pass", "Trick"), keys, strict=True):
        text = text.replace(english, key)
    for found in re.finditer(card, text):
        line = text[: found.start()].count("\n") + 1
        with pytest.raises(coach.HandFileError, match=f"^Line {line}: '{typed}' is not a card"):
            coach.read_hand(text[: found.start()] + typed + text[found.end() :])


def test_pbn_is_refused_by_name():
    with pytest.raises(coach.HandFileError, match="PBN"):
        coach.read_hand(f'[Deal "N:AK98.A42.T5.9653 - - -"]\n{TRICKS}')


def test_a_pass_that_the_reader_made_up_is_no_choice_to_review():
    hand = coach.read_hand(f"Deal 0: {MY_CARDS}\n{TRICKS}").hand
    has_pass = [any(view.must_pass for view, _ in choices_made(hand, seat)) for seat in range(4)]
    assert has_pass == [True, False, False, False]


@pytest.mark.parametrize("seat", range(4))
def test_a_file_as_the_first_release_wrote_it_is_read_with_no_question(seat):
    text = BARE.replace("Seat: 0", f"Seat: {seat}").replace("standard", "jack_of_diamonds moon_subtracts")
    record = coach.read_hand(text.replace("You", NAMES[0]))
    assert (record.seat, record.names, record.hand.scores[0]) == (seat, NAMES, 9)
