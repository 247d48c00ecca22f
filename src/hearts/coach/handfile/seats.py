"""Whose hand a file is, and each way in which its players could be sitting."""

from dataclasses import dataclass
from itertools import permutations, product

from hearts.coach.handfile.card_lines import Kind
from hearts.coach.handfile.record import NAME_LIMIT, STOCK_NAMES, YOU
from hearts.coach.handfile.roster import COMPASS, ME, Roster, roster_of
from hearts.coach.handfile.text import HandFileError
from hearts.coach.handfile.transcript import Said, Transcript
from hearts.rules.errors import quoted
from hearts.words import msg


@dataclass(frozen=True)
class Seating:
    roster: Roster
    seats: dict[str, int]
    """By the roster's keys."""
    names: tuple[str, ...]
    places: tuple[str, ...]

    def seat(self, label: str) -> int:
        return self.seats[self.roster.key(label)]

    def find(self, label: str) -> int | None:
        return self.seats.get(self.roster.key(label))

    @property
    def own(self) -> int:
        return self.seats[ME]

    @property
    def listed(self) -> list[int]:
        """The seats in the order that a row of four figures would follow. Empty if that isn't clear."""
        if numbers := self.roster.numbers:
            return [0, 1, 2, 3] if "0" in numbers or "4" in numbers else []
        order = list(dict.fromkeys(self.seats[key] for key in self.roster.mentions))
        return order if len(order) == 4 else []


def seatings(transcript: Transcript) -> list[Seating]:
    """The likeliest first. There are several only when a name has no place, and the cards must place it."""
    roster = roster_of(transcript)
    if said := _own_seat(transcript, roster):
        roster, own = roster.mentioning(said), roster.key(said.value)
    else:
        own = _usual_seat(transcript, roster)
    fixed = _fixed_seats(roster)
    loose = [key for key in roster.mentions if key != ME and key not in fixed]
    unnamed = [seat for seat in range(4) if seat not in (fixed[key] for key in roster.names)]
    if len(loose) > len(unnamed):
        raise _no_such_seat(roster.mentions[loose[len(unnamed)]])
    found = []
    for guess, order in product(range(4) if own == ME else [0], permutations(unnamed, len(loose))):
        seats = fixed | dict(zip(loose, order, strict=True))
        found.append(_seating(roster, seats | {ME: seats.get(own, guess)}, loose))
    return found


def _own_seat(transcript: Transcript, roster: Roster) -> Said | None:
    """As the file states it, if it does."""
    said = transcript.terms.get("Seat")
    if said is None:
        notes = ((note, roster.key(note.value)) for note in transcript.own_seats())
        return next(
            (note for note, key in notes if key and (key in roster.mentions or roster.knows(key))), None
        )
    if roster.key(said.value) not in roster.mentions:
        said = said._replace(value=said.value.partition("(")[0])
    key = roster.key(said.value)
    if key == ME and roster.yours:
        return said._replace(value=roster.names[roster.yours[0]])
    if key in roster.mentions or key in COMPASS:
        return said
    if key.isdecimal():
        return said._replace(value=_unused_number(said, key, roster))
    if ME in roster.mentions:
        return said
    raise _no_such_seat(said)


def _unused_number(said: Said, number: str, roster: Roster) -> str:
    """The label that a Seat line means by a number which no other line uses."""
    if number == "0" and "4" in roster.numbers:
        return "1"
    if int(number) > (3 if "0" in roster.numbers else 4):
        raise _no_such_seat(said)
    if roster.numbers or not (roster.points or roster.mentions.keys() - {ME}):
        return number
    if number in ("0", "1") and roster.yours:
        return roster.names[roster.yours[0]]
    if ME in roster.mentions and not roster.points:
        return number
    if number == "0" and roster.points[:1] in ([], ["south"]):
        return next(iter(roster.points or roster.mentions))
    raise said.line.error(
        msg("The other lines don't number the seats, so give this one by name or compass point.")
    )


def _usual_seat(transcript: Transcript, roster: Roster) -> str:
    """The key of the seat to review, when the file doesn't say."""
    holdings = transcript.holdings
    dealt = {roster.key(each.label) for each in holdings if each.kind is Kind.DEAL}
    if dealt == set("0123"):
        return "0"
    yours = roster.yours + [
        roster.key(each.label) for each in holdings if each.alias.lower() in ("me", "you")
    ]
    if yours or ME in roster.mentions:
        return yours[0] if yours else ME
    if len(speakers := dealt or {roster.key(each.label) for each in holdings}) == 1:
        return speakers.pop()
    if roster.numbers:
        return min(roster.numbers)
    return "south" if roster.points else next(iter(roster.mentions), "0")


def _fixed_seats(roster: Roster) -> dict[str, int]:
    numbers, points = roster.numbers, roster.points
    lowest = 1 if numbers and "0" not in numbers else 0
    for key in numbers:
        if int(key) - lowest not in range(4):
            raise roster.mentions[key].line.error(
                msg("A line takes a seat from 0 to 3, or every line one from 1 to 4.")
            )
    if numbers and points and points[0] != "south":
        raise roster.mentions[points[0]].line.error(
            msg("Some seats are numbers and some are compass points, which could pair up in several ways.")
        )
    return {key: seat for seat, point in enumerate(COMPASS) for key in (str(seat + lowest), point)}


def _seating(roster: Roster, seats: dict[str, int], loose: list[str]) -> Seating:
    if not roster.numbers:
        # With no numbers to keep to, the seat under review is seat 0, as at the table.
        seats = {key: seat if key.isdecimal() else (seat - seats[ME]) % 4 for key, seat in seats.items()}
    if roster.points and not roster.numbers:
        places = [point.title() for point in sorted(COMPASS, key=seats.__getitem__)]
    else:
        places = [key for key in seats if key.isdecimal()]
    names = [f"Seat {place}" if place.isdecimal() else place for place in places]
    if ME in roster.mentions:
        names[seats[ME]] = YOU
    for key, name in ({key: key.title()[:NAME_LIMIT] for key in loose} | roster.names).items():
        names[seats[key]] = name
    return Seating(roster, seats, tuple(STOCK_NAMES.get(name, name) for name in names), tuple(places))


def _no_such_seat(said: Said) -> HandFileError:
    return said.line.error(
        msg("A seat is a number, a compass point or one player's name, not {text}.", text=quoted(said.value))
    )
