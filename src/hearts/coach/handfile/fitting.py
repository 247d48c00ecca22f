"""The one hand that fits all that a file states.

Each seating, pass direction and first leader is tried. If none fits, the reading that lasted longest names
the fault. If several do, the file is ambiguous.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from hearts.coach.handfile.card_lines import CardLine, Kind
from hearts.coach.handfile.record import YOU, HandRecord
from hearts.coach.handfile.roster import named
from hearts.coach.handfile.seats import Seating, seatings
from hearts.coach.handfile.terms import directions, match_of
from hearts.coach.handfile.text import HandFileError, Line
from hearts.coach.handfile.transcript import Transcript
from hearts.coach.handfile.tricks import all_tricks, order_fault, plays_of
from hearts.coach.wording import labels
from hearts.rules import Card, Hand, HeartsError, Passing
from hearts.rules.table import Play
from hearts.words import msg

_LEADER = re.compile(
    r"(?:led by|leader|lead:)\W+(?:seat |player )?(\w+)|\b(\w+) (?:leads?|led|to lead)\b", re.I
)


@dataclass(frozen=True)
class _Reading:
    seating: Seating
    passing: Passing
    plays: Sequence[Play]
    passes: dict[int, frozenset[Card]]
    """Those that are stated, or that follow from a deal."""


class _MisfitError(Exception):
    def __init__(self, plays: int, line: Line, cause: str) -> None:
        self.plays, self.error = plays, line.error(cause)


def fit(transcript: Transcript) -> HandRecord:
    tricks = all_tricks(transcript)
    transcript = replace(transcript, holdings=_in_turn(_holdings(transcript)))
    _check_deals(transcript.holdings)
    ways = seatings(transcript)
    try:
        reading = _only(_readings(transcript, tricks, ways), transcript, tricks)
        record = _record(reading, transcript, tricks)
    except HandFileError as error:
        raise order_fault(tricks) or error from None
    if not record.known_deal[record.seat]:
        raise _unknown_seat(record, transcript)
    return record


def _holdings(transcript: Transcript) -> list[CardLine]:
    """Without any line, such as `Worst: QS KH AH`, that has a pass's length but nobody's name."""
    roster = named(transcript.names or transcript.sitters())
    sure = [each for each in transcript.holdings if each.has_keyword or each.kind is Kind.DEAL]
    seats = {each.label for each in sure}
    unsure = [each for each in transcript.holdings if each not in sure]
    if sum(each.kind is Kind.PASS for each in sure) == 4:
        return sure
    if len(unsure) == 4:
        return transcript.holdings
    return sure + [each for each in unsure if each.label in seats or roster.knows(each.label)]


def _in_turn(holdings: list[CardLine]) -> list[CardLine]:
    """Four deals or four passes with no seats go round the table."""
    for kind in Kind:
        bare = [each for each in holdings if each.kind is kind and not each.label]
        if len(bare) == 4:
            holdings = [
                replace(each, label=str(bare.index(each))) if each in bare else each for each in holdings
            ]
    return holdings


def _check_deals(holdings: Sequence[CardLine]) -> None:
    seen: dict[Card, CardLine] = {}
    for each in holdings:
        for index, card in enumerate(each.cards):
            earlier = seen.setdefault(card, each) if each.kind is Kind.DEAL else each
            if card in each.cards[:index]:
                raise each.line.error(msg("The {card} is on this line twice.", card=card.label))
            if earlier.label != each.label:
                raise each.line.error(
                    msg(
                        "The {card} is dealt twice: it is already on line {line}.",
                        card=card.label,
                        line=earlier.line.number,
                    )
                )


def _readings(transcript: Transcript, tricks: Sequence[CardLine], ways: Sequence[Seating]) -> list[_Reading]:
    """Those of the first seating that has any."""
    plays = [plays_of(tricks, leader) for leader in range(4)]
    misfits = []
    for seating in ways:
        found = []
        for passing, played in product(directions(transcript), plays):
            try:
                stated = _by_seat(transcript.holdings, seating, passing)
                _check_plays(played, tricks, seating, _holders(stated, passing))
                found.append(_Reading(seating, passing, played, _passes(stated, passing, played)))
            except _MisfitError as misfit:
                misfits.append(misfit)
        if found:
            return found
    raise max(misfits, key=lambda misfit: misfit.plays).error


def _by_seat(
    holdings: Sequence[CardLine], seating: Seating, passing: Passing
) -> dict[tuple[Kind, int], CardLine]:
    """What a seat received is filed as its giver's pass."""
    found: dict[tuple[Kind, int], CardLine] = {}
    for each in holdings:
        kind, seat = each.kind, seating.seat(each.label)
        if kind is not Kind.DEAL and passing is Passing.KEEP:
            raise _MisfitError(-2, each.line, msg("This is a keep hand, so nobody passes."))
        if kind is Kind.RECEIVED:
            kind, seat = Kind.PASS, passing.giver(seat)
        earlier = found.setdefault((kind, seat), each)
        if set(earlier.cards) != set(each.cards):
            cause = msg(
                "{key} was already given on line {line}, with other cards.",
                key=each.title,
                line=earlier.line.number,
            )
            raise _MisfitError(-1, each.line, cause)
    return found


def _holders(
    stated: dict[tuple[Kind, int], CardLine], passing: Passing
) -> list[tuple[CardLine, set[Card], set[int]]]:
    """For each line, cards of it and the seats that may hold them after the pass."""
    found = []
    for (kind, seat), each in stated.items():
        cards, given = set(each.cards), stated.get((Kind.PASS, seat))
        if kind is Kind.PASS:
            found.append((each, cards, {passing.receiver(seat)}))
        elif given is None:
            found.append((each, cards, {seat, passing.receiver(seat)}))
        elif len(strays := [card for card in given.cards if card not in cards]) in (0, 3):
            # With none of its pass in it, this is the hand after the pass.
            found.append((each, cards - set(given.cards), {seat}))
        else:
            cause = msg(
                "The {card} can't be passed: it isn't dealt on line {line}.",
                card=strays[0].label,
                line=each.line.number,
            )
            raise _MisfitError(-1, given.line, cause)
    return found


def _check_plays(
    plays: Sequence[Play],
    tricks: Sequence[CardLine],
    seating: Seating,
    holders: list[tuple[CardLine, set[Card], set[int]]],
) -> None:
    for index, (seat, card) in enumerate(plays):
        trick, name = tricks[index // 4], seating.names[seat]
        if trick.players and seating.seat(trick.players[index % 4]) != seat:
            # Translators: {name} is a seat's label, which may be the one for "You".
            cause = msg(
                "The {card} falls on the turn of {name}, who isn't named with it.", card=card.label, name=name
            )
            raise _MisfitError(index, trick.line, cause)
        for each, cards, seats in holders:
            if card in cards and seat not in seats:
                raise _MisfitError(index, trick.line, _not_held(name, card, each.line))


def _not_held(name: str, card: Card, line: Line) -> str:
    values = {"card": card.label, "line": line.number}
    if name == YOU:
        return msg("You can't play the {card}: by line {line}, another seat holds it.", **values)
    return msg("{name} can't play the {card}: by line {line}, another seat holds it.", name=name, **values)


def _passes(
    stated: dict[tuple[Kind, int], CardLine], passing: Passing, plays: Sequence[Play]
) -> dict[int, frozenset[Card]]:
    passes = {seat: frozenset(each.cards) for (kind, seat), each in stated.items() if kind is Kind.PASS}
    for (kind, seat), each in stated.items():
        dealt, held = frozenset(each.cards), _held(plays, seat)
        if kind is Kind.PASS or dealt == held:
            continue
        for giver, cards in ((seat, dealt - held), (passing.giver(seat), held - dealt)):
            if len(cards) != 3 or passes.setdefault(giver, cards) != cards:
                cause = msg("These cards don't fit the passes, and the cards that the tricks give this seat.")
                raise _MisfitError(len(plays) - len(cards), each.line, cause)
    return passes


def _held(plays: Sequence[Play], seat: int) -> frozenset[Card]:
    return frozenset(card for player, card in plays if player == seat)


def _only(readings: list[_Reading], transcript: Transcript, tricks: Sequence[CardLine]) -> _Reading:
    """Remarks count only where the cards leave a choice."""
    mentioned = transcript.mentioned_passing()
    readings = [each for each in readings if {each.passing} == mentioned] or readings
    readings = [each for each in readings if all(_leads_agree(each, tricks))] or readings
    if len({each.passing for each in readings}) > 1:
        raise HandFileError(
            msg(
                "The file has no 'Passing' line, and its cards don't show which way they went. "
                "Add 'Passing: left', right, across or keep."
            )
            if transcript.holdings
            else msg(
                "The tricks alone don't tell which seat was yours or what you passed. "
                "Add the 13 cards that you were dealt, as 'Deal: 2C 7C …'."
            )
        )
    if len(readings) > 1:
        raise tricks[0].line.error(
            msg(
                "Nothing tells which seat led the 2♣. "
                "Add the 13 cards that you were dealt, as 'Deal: 2C 7C …'."
            )
        )
    return readings[0]


def _leads_agree(reading: _Reading, tricks: Sequence[CardLine]) -> Iterator[bool]:
    for trick, lead in zip(tricks, reading.plays[::4], strict=True):
        if found := _LEADER.search(trick.line.text):
            yield reading.seating.find(found[1] or found[2]) in (None, lead.seat)


def _record(reading: _Reading, transcript: Transcript, tricks: Sequence[CardLine]) -> HandRecord:
    seating, passing = reading.seating, reading.passing
    held = [_held(reading.plays, seat) for seat in range(4)]
    unknown = frozenset(() if passing is Passing.KEEP else range(4) - reading.passes.keys())
    # Any three cards of the receiver's fit the tricks, and no seat that can be reviewed sees them.
    passes = reading.passes | {seat: frozenset(sorted(held[passing.receiver(seat)])[:3]) for seat in unknown}
    deal = [
        held[seat].difference(passes.get(passing.giver(seat), ())).union(passes.get(seat, ()))
        for seat in range(4)
    ]
    hand = Hand(deal, passing, transcript.rules, *match_of(transcript, seating))
    for seat in hand.to_pass:
        hand.pass_cards(seat, passes[seat])
    for index, (seat, card) in enumerate(reading.plays):
        try:
            hand.play(card)
        except HeartsError as error:
            raise tricks[index // 4].line.error(_illegal(seating.names[seat], card, error, hand)) from None
    return HandRecord(hand, seating.names, seating.own, unknown, seating.places)


def _illegal(name: str, card: Card, error: HeartsError, hand: Hand) -> str:
    values = {"card": card.label, "cause": error.sentence, "cards": labels(hand.legal_cards())}
    if name == YOU:
        return msg("You can't play the {card}. {cause} Legal: {cards}.", **values)
    return msg("{name} can't play the {card}. {cause} Legal: {cards}.", name=name, **values)


def _unknown_seat(record: HandRecord, transcript: Transcript) -> HandFileError:
    cause = msg(
        "The file doesn't tell both what seat {seat} passed and what it received. "
        "Give its 13 cards as they were dealt, before the pass, or its Pass and Received lines.",
        seat=record.places[record.seat],
    )
    said = transcript.terms.get("Seat")
    return said.line.error(cause) if said else HandFileError(cause)
