"""Who a file speaks of, by number, compass point or name, and each way in which they could be sitting."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from hearts.handfile import faults
from hearts.handfile.cards import Statement
from hearts.handfile.lines import Transcript
from hearts.handfile.record import NAME_LIMIT, STOCK_NAMES, YOU
from hearts.handfile.text import HandFileError
from hearts.handfile.tokens import Key, label_of, tokenize
from hearts.rules.errors import quoted

ME = ""
_COMPASS = ("south", "west", "north", "east")
_POINTS = {spelling: point for point in _COMPASS for spelling in (point, point[0])}
_SELF = {"me", "my", "i", "mine", "myself", "my own", "you", "your", "yours", "own", "hero"}
_PLACE = re.compile(r"(?:\D* )?([0-9]{1,4})(?: .*)?|(?:(?:in|at|as) )?(?:(?:seat|player) )?(\w+)(?: seat)?")


class Seating(NamedTuple):
    seats: dict[str, int]
    """By the roster's keys."""
    names: tuple[str, ...]
    places: tuple[str, ...]


def is_you(name: str) -> bool:
    """Whether a name means the file's writer, as `Me` does."""
    return name.casefold() in _SELF


class Roster:
    """Labels that mean one seat share a key: a number, a compass point, `ME`, or a name with no place."""

    def __init__(self, file: Transcript) -> None:
        self.file = file
        self.names: dict[str, str] = {}
        self.mentions: dict[str, Statement] = {}
        """Where each key first appears, in that order."""
        self.yours: list[str] = []
        """The keys that are marked as the writer's, as by `You` or `Sam (me)`."""
        self.unread: list[Statement] = []
        """Lines that turn out to be notes."""
        self._read_names()
        self.holdings = self._holdings()
        self._read_labels()
        self.stated = self._stated_seat()
        """The key of the seat that the file says is under review, if it does."""
        self.own = self._usual_seat() if self.stated is None else self.stated

    def key(self, label: str) -> str:
        typed, text = label.casefold().strip(' ,;"'), _simplified(label)
        exact = [key for key, name in self.names.items() if name.casefold() == typed]
        alike = [key for key, name in self.names.items() if text and _simplified(name) == text]
        if len(found := exact or alike) == 1 and not typed.isdecimal():
            return found[0]
        return ME if is_you(text) else _place(text) or text

    @property
    def numbers(self) -> list[str]:
        return [key for key in self.mentions if key.isdecimal()]

    @property
    def points(self) -> list[str]:
        return [key for key in self.mentions if key in _COMPASS]

    @property
    def loose(self) -> list[str]:
        """The names with no place, which the cards must place."""
        return [key for key in self.mentions if key not in (ME, *_COMPASS) and not key.isdecimal()]

    def seatings(self) -> Iterator[Seating]:
        """The likeliest first."""
        numbers, points, loose = self.numbers, self.points, self.loose
        lowest = 1 if numbers and "0" not in numbers else 0
        if strays := [key for key in numbers if int(key) - lowest > 3]:
            raise HandFileError(faults.SEAT_NUMBER, self.mentions[strays[0]].line)
        if numbers and points and points[0] != "south":
            raise HandFileError(faults.MIXED_SEATS, self.mentions[points[0]].line)
        fixed = {key: seat for seat, point in enumerate(_COMPASS) for key in (str(seat + lowest), point)}
        free = [seat for seat in range(4) if seat not in map(fixed.get, self.names)]
        if len(loose) > len(free):
            raise _no_such_seat(self.mentions[loose[len(free)]])
        named = ({ME: YOU} if ME in self.mentions else {}) | {key: key.title() for key in loose} | self.names
        for shift, order in product(range(4 if ME in self.mentions else 1), permutations(free, len(loose))):
            seats = fixed | dict(zip(loose, order, strict=True))
            seats[ME] = (seats.get(self.own, 0) + shift) % 4
            # With no numbers to keep to, the seat under review is seat 0, as at the table.
            turn = 0 if numbers else seats[self.own]
            seats = {key: seat if key.isdecimal() else (seat - turn) % 4 for key, seat in seats.items()}
            places = [str(seat + lowest) for seat in range(4)]
            if points and not numbers:
                places = [point.title() for point in sorted(_COMPASS, key=seats.__getitem__)]
            names = {seat: f"Seat {each}" if each.isdecimal() else each for seat, each in enumerate(places)}
            names |= {seats[key]: name[:NAME_LIMIT] for key, name in named.items()}
            yield Seating(seats, tuple(STOCK_NAMES.get(name, name) for name in names.values()), tuple(places))

    def _name(self, said: Statement, place: str, name: str) -> Statement:
        """Gives the first line that spoke of the place."""
        key = _place(place) or _simplified(place)
        if name:
            self.names.setdefault(key, name)
        if is_you(name.split("(")[-1].rstrip(")")):
            self.yours.append(key)
        return self.mentions.setdefault(key, said)

    def _read_names(self) -> None:
        for each in self.file.of(Key.NAME):
            if (
                earlier := self._name(each, each.label, each.value)
            ).value.casefold() != each.value.casefold():
                raise each.repeats(earlier)
        sitters = self.file.of(Key.SITTER)
        for each in sitters:
            if is_you(each.value) or (len(sitters) > 1 and not self.file.of(Key.NAME)):
                self._name(each, each.label, each.value)
            else:
                self.unread.append(each)

    def _holdings(self) -> list[Statement]:
        """Each deal and pass once, less any such as `Worst: QS KH AH`, whose label is nobody's."""
        listed = self.file.of(Key.DEAL, Key.PASS, Key.RECEIVED, Key.UNPLAYED)
        sure = [each for each in listed if each.has_keyword or each.key is Key.DEAL]
        unsure = [each for each in listed if each not in sure]
        known = {ME, *self.names, *_COMPASS, *"01234", *(self.key(each.label) for each in sure)}
        if sum(each.key is Key.PASS for each in sure) == 4:
            self.unread += unsure
        elif len(unsure) != 4:
            self.unread += [each for each in unsure if self.key(each.label) not in known]
        kept = [each for each in listed if each not in self.unread]
        for key in (Key.DEAL, Key.PASS, Key.RECEIVED):
            # Four deals or four passes with no seats go round the table.
            if len(bare := [each for each in kept if each.key is key and not each.label]) == 4:
                kept = [each._replace(label=str(bare.index(each))) if each in bare else each for each in kept]
        return list({(each.key, each.label, frozenset(each.cards)): each for each in kept}.values())

    def _read_labels(self) -> None:
        for each in self.holdings:
            place, name = (each.label, each.value) if _place(each.label) else (each.value, each.label.title())
            if _place(place) and not _place(name) and name.istitle():
                self._name(each, place, name)
            if is_you(each.value) and each.label:
                self.yours.append(self.key(each.label))
        labels = [(each.label, each) for each in self.holdings]
        labels += [(player, each) for each in self.file.of(Key.TRICK) for player in each.players]
        for each in self.file.of(Key.PLAYERS):
            self._read_players(
                each, list(dict.fromkeys(filter(None, (_place(label) for label, _ in labels))))
            )
        for label, each in labels:
            self.mentions.setdefault(self.key(label), each._replace(value=label))
        is_lone = len(labels) == len(self.mentions) == len(self.loose) == 1 and not self.file.of(Key.SEAT)
        if is_lone and not re.search("^deal|['’]s", self.holdings[0].line.text, re.IGNORECASE):
            # A lone heading, such as "Mi mano", may be no name at all.
            self.holdings, self.mentions = [self.holdings[0]._replace(label=ME)], {ME: self.holdings[0]}

    def _read_players(self, players: Statement, used: list[str]) -> None:
        """Four names, each with its place, or else in the order of the places `used`, or round the table."""
        entries = re.split(r"[,;/|&]| and | - ", players.value)
        names = [
            name for each in (entries if entries[1:] else entries[0].split()) if (name := each.strip(' ."'))
        ]
        places = (
            list("0123" if "0" in used else "1234") if any(map(str.isdecimal, used)) else used or _COMPASS
        )
        split = [[token.text for token in tokenize(name) if token.text != ":"] for name in names]
        if all(words[1:] and (_place(words[0]) or _place(words[-1])) for words in split):
            places = [words.pop(0 if _place(words[0]) else -1) for words in split]
            names = [" ".join(words) for words in split]
        if self.names or len(names) != 4 or len(places) != 4:
            self.unread.append(players)
            return
        for place, name in zip(places, names, strict=True):
            self._name(players, place, name)

    def _stated_seat(self) -> str | None:
        known, claims = {*self.mentions, *_COMPASS, *"01234"} - {ME}, self.file.of(Key.CLAIM)
        # "Me and Pip" is a title.
        clear = [
            each for each in claims if self.key(each.value) in known and not each.value.startswith("and ")
        ]
        self.unread += [each for each in claims if each not in clear]
        if not (said := self.file.one(Key.SEAT) or next(iter(clear), None)):
            return None
        key = self.key(said.value if self.key(said.value) in known else said.value.partition("(")[0])
        if self.yours and (key == ME or (key in ("0", "1") and not self.numbers)):
            key = self.yours[0]
        elif key == "0" and "4" in self.numbers:
            key = "1"
        elif (
            key.isdecimal() and not self.numbers and (self.points or (self.loose and ME not in self.mentions))
        ):
            if key != "0" or self.points[:1] not in ([], ["south"]):
                raise HandFileError(faults.UNNUMBERED, said.line)
            key = (self.points or self.loose)[0]
        elif (key == "4" and "0" in self.numbers) or (key not in known and ME not in self.mentions):
            raise _no_such_seat(said)
        self.mentions.setdefault(key, said)
        return key

    def _usual_seat(self) -> str:
        """The one marked as the writer's, or the only one with cards, or the first. `doubts` may object."""
        if self.yours or ME in self.mentions:
            return self.yours[0] if self.yours else ME
        dealt = [each for each in self.holdings if each.key is Key.DEAL]
        if len(speakers := {self.key(each.label) for each in dealt or self.holdings}) == 1:
            return speakers.pop()
        return min(self.numbers, default="south" if self.points else next(iter(self.mentions), "0"))


@lru_cache(512)
def _simplified(label: str) -> str:
    return label_of(tokenize(label))


def _place(label: str) -> str | None:
    found = _PLACE.fullmatch(_simplified(label))
    return found and (found[1] or _POINTS.get(found[2]))


def _no_such_seat(said: Statement) -> HandFileError:
    return HandFileError(faults.NO_SUCH_SEAT, said.line, text=quoted(said.value))
