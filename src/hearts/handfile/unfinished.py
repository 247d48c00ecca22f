"""A file that stops before the last card. Its tricks don't tell the hands, so only its lines do."""

from typing import Self

from hearts.handfile import faults
from hearts.handfile.doubts import ask
from hearts.handfile.fitting import Reading, fit
from hearts.handfile.lines import Transcript
from hearts.handfile.record import find_seat
from hearts.handfile.seats import is_you
from hearts.handfile.text import HandFileError
from hearts.handfile.tokens import Key
from hearts.handfile.tricks import all_tricks
from hearts.rules import Card, Passing
from hearts.rules.cards import to_cards, to_set
from hearts.rules.errors import ImpossiblePlayError, InvalidPositionError
from hearts.rules.position import Move, Position
from hearts.rules.view import SEAT_NAMES, check_seat

Cards = frozenset[Card]


class OpenReading(Reading):
    @classmethod
    def likeliest(cls, fitting: list[Self]) -> list[Self]:
        """Before the writer's first card any seat could have led, so it is taken to be their turn."""
        if fitting and len({each.passing for each in fitting}) == 1:
            # Without the writer's cards, nothing else can be told apart, so that fault comes first.
            fitting = [each for each in fitting if each.deal(each.own)] or fitting[:1]
        to_play = [each for each in fitting if 0 < len(each.plays) == (each.own - each.plays[0].seat) % 4]
        return to_play or fitting

    @property
    def own(self) -> int:
        return self.seating.seats[self.roster.own]

    def deal(self, seat: int) -> Cards:
        """As dealt, or empty if the file doesn't tell that, or doesn't tell what the seat played from."""
        given, got = (self.passes.get(each, frozenset()) for each in (seat, self.passing.giver(seat)))
        listed, is_keep = self._stated(Key.DEAL, seat), self.passing is Passing.KEEP
        if listed and (not given or given <= listed):
            needed = (given, got) if seat == self.own else (given,)
            return listed if is_keep or not self.plays or all(needed) else frozenset()
        held = listed or self._stated(Key.UNPLAYED, seat) | self.held[seat]
        return held - got | given if len(held) == 13 and (is_keep or (given and got)) else frozenset()

    def position(self, seat: int) -> Position:
        names = self.seating.names
        if not self.deal(seat):
            has_cards = self._stated(Key.DEAL, seat) and self.passing is not Passing.KEEP
            raise HandFileError(faults.OPEN_PASS if has_cards else faults.NO_CARDS)
        passers = dict.fromkeys([seat, self.passing.giver(seat), *range(4)])
        moves = [Move(each, _ordered(self.passes[each])) for each in passers if each in self.passes]
        moves += [Move(each, (card,)) for each, card in self.plays]
        unplayed = [self._stated(Key.UNPLAYED, each) for each in range(4)]
        totals, target = self._match()
        try:
            return Position(
                seat=seat,
                passing=self.passing,
                deal=tuple(_ordered(self.deal(each)) for each in range(4)),
                moves=tuple(moves),
                held=tuple(
                    _ordered(cards and cards | self.held[each]) for each, cards in enumerate(unplayed)
                ),
                rules=self.file.rules,
                totals=totals,
                target=target,
                names=tuple(
                    name if not is_you(name) else "" if each == seat else SEAT_NAMES[each]
                    for each, name in enumerate(names)
                ),
            )
        except InvalidPositionError as error:
            line = self.tricks[error.at // 4].line if isinstance(error, ImpossiblePlayError) else None
            raise HandFileError(error.sentence, line) from None

    def _stated(self, key: Key, seat: int) -> Cards:
        return frozenset(self.stated[key, seat].cards if (key, seat) in self.stated else ())

    def _find_passes(self) -> HandFileError | None:
        self.passes = {seat: cards for seat in range(4) if (cards := self._stated(Key.PASS, seat))}
        # The plays so far are in no other seat's hand, and now each must be in its own.
        for at, (seat, card) in enumerate(self.plays):
            given, got = (self.passes.get(each) for each in (seat, self.passing.giver(seat)))
            is_told = self.passing is Passing.KEEP or (given and got)
            if is_told and (dealt := self.deal(seat)) and card not in dealt.union(got or ()):
                self.progress = at
                return self._misplay(at, faults.NOT_AMONG)
        return None


def is_one(file: Transcript) -> bool:
    played = sum(len(each.cards) for each in file.of(Key.TRICK))
    return any(each.cards for each in file.statements) and played < 52


def read(file: Transcript, seat: int | str | None) -> Position:
    reading = fit(file, all_tricks(file, is_open=True), OpenReading)
    reading.made_up = frozenset(each for each in range(4) if not reading.deal(each))
    ask(reading, is_chosen=seat is not None)
    if isinstance(seat, str):
        seat = find_seat(seat, reading.seating.names, reading.seating.places)
    return reading.position(reading.own if seat is None else check_seat(seat))


def _ordered(cards: Cards) -> tuple[Card, ...]:
    return to_cards(to_set(cards))
