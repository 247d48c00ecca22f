"""Random hands in mixed spellings, OpenSpiel's games, and junk."""

import random
import re

import pytest

from hearts import coach
from hearts.coach.review import choices_made
from tests.coach.sample import open_spiel_game
from tools.harness.deals import random_positions

SYMBOLS = dict(zip("CDSH", "♣♦♠♥", strict=True))
# Several are made of the letters of cards.
NAMES = [
    "Ann",
    "Dad",
    "Kat",
    "Jack",
    "Ace",
    "Chad",
    "Aunt May",
    "Mary-Jo",
    "Zoë",
    "O'Neil",
    "Юля",
    "🦊",
    "Al",
]
NOTES = ["Pass and play", "Date: 4th May", "Scores: 1 2 3 20", "Hand 2: Dad's deal", "Trick or treat", "# ok"]


def spell(cards, rng):
    suit = rng.choice([str, SYMBOLS.get])
    rank = rng.choice([str, lambda letter: letter.replace("T", "10")])
    if len(cards) == 13 and rng.random() < 0.5:
        gap, void = rng.choice(["", " "]), rng.choice(["", "-", "—"])
        held = {s: gap.join(rank(card[0]) for card in cards if card[1] == s) for s in rng.sample("CDSH", 4)}
        return rng.choice([" ", ", ", gap]).join(suit(s) + gap + (ranks or void) for s, ranks in held.items())
    form = rng.choice(["{0}{1}", "{1}{0}", "{0} {1}", "{1} {0}"])
    text = rng.choice([" ", ",", " - ", "-", "/", "; "]).join(form.format(rank(r), suit(s)) for r, s in cards)
    return rng.choice([str, str.lower])(text)


def typed(hand, seat, names, rng):
    """A file for this seat, and whether it tells every pass."""
    turn = rng.randrange(4)
    points = (["North", "East", "South", "West"] * 2)[turn : turn + 4]
    places = rng.choice(["0123", "1234", points, [point[0] for point in points]])
    tells = rng.choice(["all", "deals", "own", "passes" if hand.passing != "keep" else "own"])

    def line(keys, label, value):
        return rng.choice(keys).format(label) + rng.choice([": ", " - ", ":", " = ", ":\t"]) + value

    def who(index):
        return rng.choice([places, names])[index]

    way = rng.choice(["Passing: {}", "Pass: {}", "Passing to the {}", "PASS DIRECTION - {}"])
    lines = [way.format(hand.passing), f"Rules: {', '.join(hand.rules.in_force)}", f"Seat: {who(seat)}"]
    lines += [line(["Name {}"], place, name) for place, name in zip(places, names, strict=True)]
    for each in [seat] if tells == "own" else range(4):
        if tells != "passes":
            lines.append(line(["Deal {}", "Hand {}", "{}"], who(each), spell(hand.deal[each], rng)))
        if tells != "deals" and hand.passes[each]:
            lines.append(
                line(["Pass {}", "{} passed", "{}'s pass"], who(each), spell(hand.passes[each], rng))
            )
    for number, trick in enumerate(hand.table.tricks, 1):
        cards = spell([card for _, card in trick.plays], rng)
        lines.append(line(["Trick {}", "Trick #{}", "trick{}", "{}"], number, cards))
    lines += rng.sample(NOTES, 2)
    if rng.random() < 0.3:
        rng.shuffle(lines)
    return rng.choice(["\n", "\r\n", "\n\n"]).join(lines), tells != "own"


def typed_hands(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        *_, hand = random_positions(rng)
        seat, names = rng.randrange(4), rng.sample(NAMES, 4)
        yield hand, seat, names, *typed(hand, seat, names, rng)


def turned(values, turn):
    return [*values[turn:], *values[:turn]]


def check_reads_back(hand, seat, names, text, is_whole):
    record = coach.read_hand(text)
    turn, read = seat - record.seat, record.hand
    assert list(record.names) == turned(names, turn)
    assert (read.passing, read.rules) == (hand.passing, hand.rules)
    assert list(read.scores) == turned(hand.scores, turn)
    assert [card for _, card in read.table.plays] == [card for _, card in hand.table.plays]
    for known, true in [(record.known_deal, hand.deal), (record.known_passes, hand.passes)]:
        assert all(cards == real for cards, real in zip(known, turned(true, turn), strict=True) if cards)
    assert all(record.known_deal) if is_whole else record.known_deal[record.seat]
    if not turn:
        assert list(choices_made(read, seat)) == list(choices_made(hand, seat))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
def test_any_hand_reads_back_from_mixed_spellings(seed):
    for case in typed_hands(seed, 50):
        check_reads_back(*case)


def junk(rng, text):
    pieces = re.findall(r"\w+|\W", text)
    extras = [
        "Seat",
        "Name 9",
        "Players:",
        "Totals:",
        "Target:",
        "me",
        "(",
        ")",
        "²",
        "٣",
        "9" * 5000,
        "\n",
        "S",
    ]
    if rng.random() < 0.2:
        return rng.choice([rng.randbytes(200), "".join(rng.choices(pieces + extras, k=300))])
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.randrange(4)] = rng.choices(rng.choice([pieces, extras]), k=rng.randrange(3))
    return "".join(pieces)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 4))])
def test_junk_gets_a_hand_file_error_or_leaves_the_cards_played_as_they_were(seed):
    rng, refused = random.Random(seed), 0
    for hand, _, _, text, _ in typed_hands(seed, 10):
        for _ in range(15):
            try:
                read = coach.read_hand(junk(rng, text)).hand
            except coach.HandFileError:
                refused += 1
            else:
                assert [card for _, card in read.table.plays] == [card for _, card in hand.table.plays]
    assert refused > 50


def test_open_spiels_games_read_back_with_the_same_scores():
    rng = random.Random(0)
    for index in range(100):
        state = open_spiel_game(rng)
        actions = state.history()
        spellings = [
            " ".join(map(str, actions)),
            f"history = {actions}",
            state.history_str(),
            state.serialize(),
        ]
        record = coach.read_hand(spellings[index % 4])
        assert (list(record.hand.scores), record.seat) == ([26 - value for value in state.returns()], 0)
        assert record.hand.rules.in_force == ["queen_breaks_hearts"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda actions: actions[:-1], r"has \d+ actions, not"),
        (lambda actions: [7, *actions[1:]], "pass direction, 0 to 3, not 7"),
        (lambda actions: [*actions[:-1], 52], "0 to 51, not 52"),
        (lambda actions: [*actions[:-52], *actions[:-53:-1]], r"Action \d+ breaks OpenSpiel's default rules"),
        (lambda actions: f"{actions}\n{actions}", "Line 2: This is a second"),
    ],
)
def test_open_spiels_actions_are_refused_with_the_cause(change, cause):
    with pytest.raises(coach.HandFileError, match=cause):
        coach.read_hand(str(change(open_spiel_game(random.Random(0)).history())))
