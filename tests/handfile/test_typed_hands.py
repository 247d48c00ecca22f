"""The sample hand as people type it."""

import re

import pytest

from hearts import InvalidInputError, coach
from hearts.coach.review import choices_made
from tests.coach.sample import SAMPLE

CLEAN = SAMPLE.read_text(encoding="utf-8")
BARE = re.sub(r" +#.*", "", CLEAN)
WHOLE = coach.read_hand(CLEAN)
NAMES = WHOLE.names
COMPASS = ["South", "West", "North", "East"]
TRICKS = "".join(re.findall(r"Trick.*\n", BARE))
MY_CARDS = " ".join(WHOLE.hand.deal[0])


def held_by(seat):
    return " ".join(card for player, card in WHOLE.hand.table.plays if player == seat)


def items(text):
    return re.split(r"[|\n]", text.strip("\n"))


def sub(pattern, change, text=BARE):
    changed, count = re.subn(pattern, change, text, flags=re.MULTILINE)
    assert count
    return changed


def without(keys, text=BARE):
    return sub(rf"^(?:{keys})\b.*\n", "", text)


def seats_as(form, labels, keys="Name|Deal|Pass", text=BARE):
    return sub(rf"^({keys}) (\d):", lambda m: form.format(key=m[1], seat=labels[int(m[2])]), text)


def by_suit(form, between="", order="SHDC", suits="♠♥♦♣", gap=" "):
    def holding(found):
        held = [[card[0] for card in found[2].split()[::-1] if card[1] == suit] for suit in order]
        groups = (form.format(suit=s, ranks=between.join(r)) for s, r in zip(suits, held, strict=True))
        return found[1] + gap.join(groups)

    return sub(r"^(Deal \d: )(.*)", holding)


def tricks_as(form, labels=NAMES, gap=" ", play="{card}", by_seat=False, text=BARE):
    def trick(found):
        taken = WHOLE.hand.table.tricks[int(found[1]) - 1]
        plays = sorted(taken.plays) if by_seat else taken.plays
        cards = gap.join(play.format(card=card, seat=labels[seat]) for seat, card in plays)
        seats = {"leader": labels[taken.plays[0].seat], "winner": labels[taken.winner]}
        return form.format(n=int(found[1]), cards=cards, points=taken.points, **seats)

    return sub(r"^Trick (\d+):.*", trick, text)


def cards_as(form):
    ranks = dict(zip("23456789TJQKA", [*"23456789", "10", "Jack", "Queen", "King", "Ace"], strict=True))
    suits = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}
    return sub(r"\b([2-9TJQKA])([CDSH])\b", lambda m: form.format(*m.groups(), ranks[m[1]], suits[m[2]]))


NOTES = items("""
Pass and play at Mum’s|Deal of the century|Trick or treat: 31 October|Rules are rules|Name that tune
Seat of the pants|Passing the time|Target practice|Hand 3|Deal 7: Friday night
Hand 3: As played at Mum's|Round 2|Game 3, hand 1: passing left|Date: 25 Dec 2026|2026-12-25 19:30
25/12/2026|SAT 26 DEC|25.12.2026|Saturday: Hearts at Dad's|North London Hearts Club: round 2
The night I took the QS|Score: 19 3 0 4|Table 4D|Scores - You 19, Fennel 3, Olwen 0, Pip 4
Totals: 45 62 30 71|Total: You 19|Final score: S 19 W 3 N 0 E 4|You: 19|Seat 1: 3 points|South: 19
Player 2: 0|Tricks: 5 2 4 2|Tricks won: You 5|Result: You took QS 3H 5H 6H
Trick 10 was where I threw the AC|Note: I should have passed 2C KC QS|Pip took 7H TH 2H|Winner: Olwen
Worst: QS KH AH|Dealer: Pip|Passed out laughing|Deal me in!|-----|=== Hearts ===|Target: 100
Location: West|Title: Shoot the sun|I was robbed|Deal: Christmas Eve|Pass the port: Boxing Day
Hand 2 of Hearts|19 3 0 4|Names have been changed|Seats were drawn|Rules of the house
Passing fancy: a hand|[Event "Club night"]|Played: 25 Dec 2026, 8 pm|Queen of spades night
Trick 13: what a finish|Seat belts on|Me and Pip|Christmas, 24th|East Coast open: day 2
Pass 2 was a shocker|Score after hand 3: 45-62-30-71|Time: 2h 5s|Totals after this hand: 19 3 0 4
""")

SPELLINGS = {
    **{
        form: tricks_as(form)
        for form in items("""
Trick #{n}: {cards}|Trick # {n} - {cards}|Trick{n} {cards}|Trick no. {n}: {cards}|Trick {n:02}) {cards}
{n}. {cards}|{n}) {cards}|{n}: {cards}|{n} {cards}|T{n}: {cards}|Round {n} – {cards}|{cards}
- Trick {n}: {cards}|**Trick {n}:** {cards}|Trick {n} = [{cards}]|Trick {n} -> {cards}|Trick: {cards}.
Trick {n} ({leader} leads): {cards}|Trick {n}: {cards} ({winner} wins, {points} pts)
Trick {n}: {cards} {points}|Trick {n}: {cards} -> {winner}|Trick {n}: {cards} - won by {winner}
Trick {n}: {leader} leads {cards}|Trick {n}, led by {leader}: {cards}
Trick {n}: {cards} // {points} points|{n}th trick: {cards}|- {cards}
Trick {n}: {cards} = {points} points
""")
    },
    **{
        f"{gap!r} between": tricks_as("Trick {n}: {cards}", gap=gap)
        for gap in items("-| - |/||.| > | → |–| then ")
    },
    **{
        f"{play} {labels[1]} {by_seat}": tricks_as("Trick {n}: {cards}", labels, gap, play, by_seat)
        for play, labels, gap in [
            ("{seat} {card}", NAMES, ", "),
            ("{seat}: {card}", NAMES, " "),
            ("{seat} played {card}", NAMES, "; "),
            ("{seat}:{card}", "0123", " "),
            ("{seat}={card}", "SWNE", " "),
            ("{seat}{card}", "SWNE", " "),
        ]
        for by_seat in (False, True)
    },
    "players in brackets": tricks_as("Trick {n}: {cards}", play="{card} ({seat})"),
    "a table": tricks_as("| {n} | {cards} | {winner} |", gap=" | "),
    "tricks below their numbers": tricks_as("Trick {n}\n{cards}"),
    "a card a line": tricks_as("Trick {n}:\n{cards}", gap="\n", play="  {seat}: {card}"),
    "a spreadsheet": sub(r":? ", ",", sub(r"^(\w+) (\d+)", r"\1\2")).replace("#,", "# "),
    **{
        form: cards_as(form)
        for form in ["{1}{0}", "{1} {0}", "{1}-{0}", "{2} of {3},", "{2} {3},", "{0}-{1}"]
    },
    "symbols first": sub(
        r"\b([2-9TJQKA])([CDSH])\b", lambda m: "♣♦♠♥"["CDSH".index(m[2])] + m[1].replace("T", "10")
    ),
    "both orders": sub(r"\b([2-9])([CDSH])\b", r"\2\1"),
    "holdings": by_suit("{suit}{ranks}"),
    "holdings, unspaced": by_suit("{suit}{ranks}", gap=""),
    "holdings, spaced": by_suit("{suit} {ranks}", " "),
    "holdings with tens": sub("T(?=[2-9♠♥♦♣ ])", "10", by_suit("{suit}{ranks}")),
    "holdings with letters": by_suit("{suit}{ranks}", suits="SHDC"),
    "holdings in lower case": by_suit("{suit} {ranks}", suits="SHDC").lower().replace("you", "You"),
    "holdings with colons": by_suit("{suit}: {ranks}", ",", suits="SHDC", gap=" | "),
    "holdings with words": by_suit("{suit}: {ranks}", " ", suits=["Spades", "Hearts", "Diamonds", "Clubs"]),
    "holdings, ranks first": by_suit("{ranks}{suit}", " "),
    "holdings with dots": by_suit("{ranks}", gap="."),
    "a suit a line": by_suit("\n{suit} {ranks}", " "),
    "a letter a line": by_suit("\n{suit}: {ranks}", suits="SHDC"),
    **{
        line: BARE.replace("Passing: left", line)
        for line in items("""
Pass: left|Pass left|Passing: to the left|Passing to the left.|Pass direction: Left|Passing - L
We passed left|Direction: left|Pass 3 cards to the left|Left pass|Passed: left|Pass: L
Passing: left (hand 1)|Passing: left, 3 cards|
""")
    },
    **{
        form: seats_as(form, "0123", "Name")
        for form in [
            "Name {seat} -",
            "Name {seat} —",
            "Name #{seat}:",
            "Name {seat} =",
            "Player {seat}:",
            "Seat {seat}:",
        ]
    },
    **{
        form: seats_as(form, NAMES, "Deal|Pass")
        for form in [
            "{key} {seat}:",
            "{key} {seat}",
            "{seat}'s {key}:",
            "{seat}:",
            "{key} for {seat} -",
            "{key} ({seat}):",
        ]
    },
    "sentences": seats_as("{seat} passed", NAMES, "Pass", seats_as("{seat} was dealt", NAMES, "Deal")),
    "passes with receivers": sub(r"^Pass (\d):", lambda m: f"{NAMES[int(m[1])]} to {NAMES[int(m[1]) - 3]}:"),
    "headings": sub(
        r"^(?:Deal|Pass) (\d)", lambda m: NAMES[int(m[1])], sub(r"^(Deal|Pass)(?= 0)", r"\1:\n\1")
    ),
    "names alone": without("Name", seats_as("{key} {seat}:", NAMES)).replace("Seat: 0", "Seat: You"),
    "names alone, seat 0": without("Name", seats_as("{key} {seat}:", NAMES)),
    "a list of players": sub("^Rules", "Players: You, Fennel, Olwen and Pip\nRules", without("Name")),
    "a list in another order": "Players: Olwen, Pip, You, Fennel\n"
    + without("Name|Seat", seats_as("{key} {seat}:", NAMES)),
    "compass words": seats_as("{key} {seat}:", COMPASS),
    "compass letters": seats_as("{key} {seat}:", "SWNE").replace("Seat: 0", "Seat: S"),
    "compass letters, no colons": seats_as("{key} {seat}", "SWNE", text=cards_as("{1}{0}")),
    "compass from North": seats_as("{key} {seat}:", "NESW"),
    "compass from West": seats_as("{key} {seat}:", "WNES").replace("Seat: 0", "I sat West"),
    "compass alone": seats_as("{seat}:", COMPASS).replace("Seat: 0", "My seat: south"),
    "compass with numbered names": seats_as("{key} {seat}:", COMPASS, "Deal|Pass"),
    "compass with names in brackets": without(
        "Name|Seat",
        seats_as("{key} {seat}:", [f"{p} ({n})" for p, n in zip("NESW", NAMES, strict=True)], "Deal|Pass"),
    ),
    "1 to 4": seats_as("{key} {seat}:", "1234").replace("Seat: 0", "Seat: 1"),
    "1 to 4, seat 0": seats_as("{key} {seat}:", "1234"),
    "players 1 to 4": without("Seat", seats_as("Player {seat}:", "1234")),
    "bold keys": sub(r"^(\w+ ?\d*):", r"> **\1:**"),
    "colons with dashes": BARE.replace(":", ":-"),
    "the direction in words": without("Deal").replace(
        "Passing: left", "Pass: three to the player on my left"
    ),
    "Arabic digits": seats_as("{key} {seat}:", "٠١٢٣", "Deal|Pass"),
    "no deal": without("Deal"),
    "no passes": without(r"Pass \d"),
    "no direction": without("Passing"),
    "no deal, by name": without("Deal", seats_as("{key} {seat}:", NAMES, "Deal|Pass")),
    "four deals with no seats": without(r"Pass \d", sub(r"^Deal \d", "Deal")),
    "the hands after the pass": sub(r"^Deal (\d).*", lambda m: f"Hand {m[1]}: {held_by(int(m[1]))}"),
    "terms straight above seats": seats_as("{seat}:", "SWNE")
    .replace("\n\n", "\n")
    .replace("Seat: 0", "Seat: S"),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_each_spelling_reads_like_the_clean_file(name):
    assert coach.write_hand(coach.read_hand(SPELLINGS[name])).lower() == CLEAN.lower()


@pytest.mark.parametrize("note", NOTES)
def test_titles_dates_and_scores_change_nothing(note):
    for text in (f"{note}\n{BARE}", f"{BARE}{note}", BARE.replace("Trick 1:", f"{note}\nTrick 1:")):
        assert coach.write_hand(coach.read_hand(text)) == CLEAN


@pytest.mark.parametrize("title", ["I passed QS AS KS", "Round 1 2C 3C 4C 5C", "Variant - Black Lady"])
def test_a_title_above_a_whole_hand_may_even_list_cards(title):
    assert coach.write_hand(coach.read_hand(f"{title}\n{CLEAN}")) == CLEAN


@pytest.mark.parametrize("name", ["P1", "4th", "West", "JD", "Pass 1", "Seat 3", "Pip!", "Me"])
def test_the_seat_line_takes_any_name(name):
    assert coach.read_hand(CLEAN.replace("Olwen", name).replace("Seat: 0", f"Seat: {name}")).seat == 2


OWN = [
    f"Passing: left\nDeal 0: {MY_CARDS}\nPass 0: TC 3D AD",
    f"Deal: {MY_CARDS}",
    f"Deal 1: {MY_CARDS}\nPass 1: TC 3D AD",
    f"North: {MY_CARDS}",
    f"Hand 3\nMy hand: {MY_CARDS}\nMy pass: TC 3D AD",
    f"My cards\n{MY_CARDS}\nI passed the 10 of clubs, 3♦ and A♦ to the left",
    f"Seat: Sam\nDealt: {MY_CARDS}\nPassed to Fennel: TC 3D AD\nReceived from Pip: 8C JC AC",
    f"Players: Ann, Me, Bob, Cy\nI was dealt {MY_CARDS}\nPass left: TC 3D AD\nAnn passed me 8C JC AC",
    "Passed TC 3D AD, got 8C JC AC",
    f"Hand after the pass: {held_by(0)}\nGave: TC 3D AD\nReceived: 8C JC AC",
    f"South: {MY_CARDS}\nPassed: TC 3D AD",
]


@pytest.mark.parametrize("lines", OWN)
def test_ones_own_cards_give_the_same_choices_from_the_same_views(lines):
    record = coach.read_hand(f"{lines}\n{TRICKS}")
    assert list(choices_made(record.hand, record.seat)) == list(choices_made(WHOLE.hand, 0))
    assert (record.hand.scores, record.unknown_passes) == (WHOLE.hand.scores, {1, 2})


def test_what_isnt_known_is_neither_reviewed_nor_written():
    record = coach.read_hand(without("Deal [123]|Pass [123]"))
    assert record.find_seat("you") == 0
    for seat in ("1", "Olwen", "3"):
        with pytest.raises(InvalidInputError, match="can't be reviewed"):
            record.find_seat(seat)
    assert coach.write_hand(record) == without("Deal [123]|Pass [12]", CLEAN)


def test_a_seat_is_found_as_the_file_calls_it():
    assert coach.read_hand(SPELLINGS["1 to 4"]).find_seat("2") == 1
    assert coach.read_hand(SPELLINGS["compass from North"]).find_seat("east") == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tricks_as("Trick {n}: {cards}", by_seat=True), "Line 22: .*seat order"),
        (without("Deal", tricks_as("Trick {n}: {cards}", by_seat=True)), "Line 18: .*seat order"),
        (TRICKS, "tricks alone don't tell which seat was yours"),
        (f"Passing: keep\n{TRICKS}", "Line 2: Nothing tells which seat led"),
        (without("Passing|Deal"), "no 'Passing' line"),
        (f"Passing: left\nPass: TC 3D AD\n{TRICKS}", "what seat 0 passed and what it received"),
        (without("Deal [023]|Pass [023]"), "Line 4: .*what seat 0 passed"),
        (without("Name", seats_as("{key} {seat}:", "NESW")), "Line 4: .*don't number the seats"),
        (seats_as("{key} {seat}:", "NESW", "Deal|Pass"), "Line 11: Some seats are numbers"),
        (BARE.replace("Deal 1", "Deal Fenel"), "Line 12: A seat is .* not 'fenel'"),
        (BARE.replace("Passing: left", "Passing: right"), "Line 21: Fennel can't play the 10♣"),
        (BARE.replace("8C 4C 9C KS", "8C 9C 4C KS"), "Line 25: Fennel can't play the 9♣: by line 13"),
        (BARE.replace("8C 4C 9C KS", "8C 4C 9C"), "Line 25: Trick 5 needs 4 cards, not 3"),
        (BARE.replace("8C 4C 9C KS", "8C 4C 9C KS 2D"), "Line 25: Trick 5 needs 4 cards, not 5"),
        (
            BARE.replace("Trick 5", "Trik 5 maybe so").replace("8C 4C 9C KS", "8C 4C 9C"),
            "Line 25: Trick 5 is missing",
        ),
        (BARE.replace("Pass 0: TC", "Pass 0: 4C"), "Line 16: The 4♣ can't be passed"),
        (BARE + "We played the jack of diamonds rule", "Line 34: .*names a house rule"),
        (BARE + "Pass: right", "Line 34: Passing was already given on line 2"),
        (BARE + "Trick 14: 2C TC QC AS", "Line 34: A file holds one hand"),
    ],
    ids=lambda value: value[-30:],
)
def test_what_is_ambiguous_or_wrong_gets_its_cause(text, cause):
    with pytest.raises(coach.HandFileError, match=cause):
        coach.read_hand(text)


def test_totals_follow_their_seats():
    turned = seats_as("{key} {seat}:", "NESW").replace("Seat: 0", "Seat: East")
    for totals in ("60 74 33 50", "Pip 50, You 60, Olwen 33, Fennel 74"):
        record = coach.read_hand(f"{turned}Totals: {totals}\nTarget: 100")
        assert dict(zip(record.names, record.hand.totals, strict=True)) == dict(
            zip(NAMES, (60, 74, 33, 50), strict=True)
        )
