"""The one hand that fits all that a file states.

Each seating, pass direction and first leader is tried. If none fits, the reading that lasted longest names
the fault. If several do, the file is ambiguous.
"""

import re
from itertools import product
from typing import Self, TypeVar

from hearts.handfile import faults
from hearts.handfile.cards import Statement
from hearts.handfile.lines import Transcript
from hearts.handfile.record import YOU, HandRecord, ReadHand, with_receivers
from hearts.handfile.seats import Roster, Seating
from hearts.handfile.text import HandFileError, blaming
from hearts.handfile.tokens import Key
from hearts.handfile.tricks import plays_of
from hearts.i18n.formats import listed
from hearts.rules import Card, HeartsError, Passing
from hearts.rules.cards import first_repeat
from hearts.rules.errors import quoted
from hearts.rules.table import Play
from hearts.rules.view import check_target, check_totals


class Reading:
    """One way to read a file, with its first `fault` if the cards disagree, and how far it got."""

    def __init__(
        self, roster: Roster, tricks: list[Statement], seating: Seating, passing: Passing, plays: list[Play]
    ) -> None:
        self.file, self.roster, self.tricks, self.seating = roster.file, roster, tricks, seating
        self.passing, self.plays, self.progress = passing, plays, -2
        self.held = [frozenset(card for player, card in plays if player == seat) for seat in range(4)]
        self.stated: dict[tuple[Key, int], Statement] = {}
        """By seat. What a seat received is filed as its giver's pass."""
        self.passes: dict[int, frozenset[Card]] = {}
        """Those that are stated, or that follow from a deal."""
        self.fault = self._file_holdings() or self._check_plays() or self._find_passes()
        self.unknown = frozenset(() if passing is Passing.KEEP else range(4) - self.passes.keys())
        self.made_up = with_receivers(self.unknown, passing)

    @classmethod
    def likeliest(cls, fitting: list[Self]) -> list[Self]:
        return fitting

    def seat(self, label: str) -> int | None:
        return self.seating.seats.get(self.roster.key(label))

    def record(self) -> HandRecord:
        """The hand as the referee plays it."""
        passing, (seats, names, places) = self.passing, self.seating
        # Any three cards of the receiver's fit the tricks.
        passes = {seat: frozenset(sorted(self.held[passing.receiver(seat)])[:3]) for seat in self.unknown}
        passes |= self.passes
        deal = [
            held.difference(passes.get(passing.giver(seat), ())).union(passes.get(seat, ()))
            for seat, held in enumerate(self.held)
        ]
        hand = ReadHand(deal, passing, self.file.rules, *self._match())
        hand.made_up = self.made_up
        for seat in hand.to_pass:
            hand.pass_cards(seat, passes[seat])
        for at, (seat, card) in enumerate(self.plays):
            try:
                hand.play(card)
            except HeartsError as error:
                cause, legal = (
                    faults.YOU_ILLEGAL if names[seat] == YOU else faults.ILLEGAL,
                    hand.legal_cards(),
                )
                raise self._misplay(
                    at, cause, cause=error.sentence, cards=listed(c.label for c in legal)
                ) from None
        return HandRecord(hand, names, seats[self.roster.own], self.unknown, places)

    def _file_holdings(self) -> HandFileError | None:
        for each in self.roster.holdings:
            key, seat = each.key, self.seating.seats[self.roster.key(each.label)]
            if key in (Key.PASS, Key.RECEIVED) and self.passing is Passing.KEEP:
                self.progress = -2
                return HandFileError(faults.KEEP_HAND, each.line)
            self.progress = -1
            filed = (Key.PASS, self.passing.giver(seat)) if key is Key.RECEIVED else (key, seat)
            if set(self.stated.setdefault(filed, each).cards) != set(each.cards):
                return each.repeats(self.stated[filed])
        return None

    def _check_plays(self) -> HandFileError | None:
        holders: list[tuple[int, set[Card], set[int]]] = []
        for (key, seat), each in self.stated.items():
            cards, line, receiver = set(each.cards), each.line.number, self.passing.receiver(seat)
            if key is Key.UNPLAYED:
                holders.append((line, cards, set()))
            elif key is Key.PASS or not (given := self.stated.get((Key.PASS, seat))):
                holders.append((line, cards, {receiver} if key is Key.PASS else {seat, receiver}))
            elif len(strays := [card.label for card in given.cards if card not in cards]) in (0, 3):
                # With none of its pass in it, this is the hand after the pass.
                holders.append((line, cards - set(given.cards), {seat}))
            else:
                return HandFileError(faults.NOT_DEALT, given.line, card=strays[0], line=line)
        for at, (seat, card) in enumerate(self.plays):
            self.progress, players = at, self.tricks[at // 4].players
            if players and self.seat(players[at % 4]) != seat:
                return self._misplay(at, faults.WRONG_PLAYER)
            if lines := [line for line, cards, seats in holders if card in cards and seat not in seats]:
                is_you = self.seating.names[seat] == YOU
                return self._misplay(at, faults.YOU_NOT_HELD if is_you else faults.NOT_HELD, line=lines[0])
        return None

    def _find_passes(self) -> HandFileError | None:
        self.passes = {
            seat: frozenset(each.cards) for (key, seat), each in self.stated.items() if key is Key.PASS
        }
        for (key, seat), each in self.stated.items():
            dealt, held = frozenset(each.cards), self.held[seat]
            exchanges = ((seat, dealt - held), (self.passing.giver(seat), held - dealt))
            for giver, cards in exchanges if key is Key.DEAL and dealt != held else ():
                if len(cards) != 3 or self.passes.setdefault(giver, cards) != cards:
                    self.progress = len(self.plays) - len(cards)
                    return HandFileError(faults.PASSES_MISFIT, each.line)
        return None

    def _misplay(self, at: int, cause: str, /, **blanks: object) -> HandFileError:
        (seat, card), line = self.plays[at], self.tricks[at // 4].line
        return HandFileError(cause, line, name=self.seating.names[seat], card=card.label, **blanks)

    def _match(self) -> tuple[tuple[int, ...] | None, int | None]:
        """The totals before the hand, and the target. One alone is a score, unless the rules need both."""
        totals, target = next(iter(self.file.of(Key.TOTALS)), None), self.file.one(Key.TARGET)
        if not (totals and target):
            if (totals or target) and self.file.rules.use_totals:
                raise HandFileError(faults.NO_LINE, key=Key.TARGET if totals else Key.TOTALS)
            return None, None
        with blaming(target.line):
            limit = check_target(_number(" ".join(re.findall(r"-?\d+", target.value)) or target.value))
        # Each total goes with the label before it, or else they follow the file's order of seats.
        pairs = re.findall(r"(\D+?)(-?\d+)", text := totals.value.replace("−", "-"))
        order, figures = [self.seat(label) for label, _ in pairs], [figure for _, figure in pairs]
        if len(pairs) != 4 or set(order) != {0, 1, 2, 3}:
            numbers, figures = set(self.roster.numbers), re.findall(r"""[^\s,;"'/]+""", text)
            order = list(dict.fromkeys(self.seating.seats[key] for key in self.roster.mentions))
            order = [0, 1, 2, 3] if numbers & {"0", "4"} else [] if numbers else order
        with blaming(totals.line):
            listed_totals = check_totals([_number(figure) for figure in figures])
        if len(order) != 4:
            raise HandFileError(faults.WHOSE_TOTALS, totals.line)
        with blaming(totals.line):
            return check_totals(
                [listed_totals[order.index(seat)] for seat in range(4)], self.file.rules
            ), limit


AnyReading = TypeVar("AnyReading", bound=Reading)


def fit(file: Transcript, tricks: list[Statement], kind: type[AnyReading]) -> AnyReading:
    roster, said = Roster(file), file.one(Key.PASSING)
    _check_deals(roster.holdings)
    if said and file.rules.passing(said.value) != said.value:
        raise HandFileError(faults.NO_PASSING, said.line, passing=said.value)
    directions = dict.fromkeys(map(file.rules.passing, [said.value] if said else Passing))
    ways = list(product(directions, [plays_of(tricks, leader) for leader in range(4 if tricks else 1)]))
    misfits = []
    for seating in roster.seatings():
        tried = [kind(roster, tricks, seating, passing, plays) for passing, plays in ways]
        found = kind.likeliest([each for each in tried if not each.fault])
        if len({each.passing for each in found}) > 1:
            raise HandFileError(faults.WHICH_WAY if roster.holdings else faults.ONLY_TRICKS)
        if len(found) > 1:
            raise HandFileError(faults.WHICH_LEADER, tricks[0].line)
        if found:
            return found[0]
        misfits += [(each.progress, each.fault) for each in tried if each.fault]
    raise max(misfits, key=lambda misfit: misfit[0])[1]


def _check_deals(holdings: list[Statement]) -> None:
    seen: dict[Card, Statement] = {}
    for each in holdings:
        if repeat := first_repeat(each.cards):
            raise HandFileError(faults.LISTED_TWICE, each.line, card=repeat.label)
        for card in each.cards if each.key is Key.DEAL else ():
            if seen.setdefault(card, each).label != each.label:
                raise HandFileError(
                    faults.DEALT_TWICE, each.line, card=card.label, line=seen[card].line.number
                )


def _number(word: str) -> int:
    if not re.fullmatch(r"[-+]?\d+", word):
        raise HandFileError(faults.NOT_A_NUMBER, text=quoted(word))
    return int(word)
